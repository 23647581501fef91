//! Declarations and definitions of functions, and the rules for kernels.

use clspec_api::AddressSpace;

use super::overloads::Callee;
use super::scopes::Binding;
use super::statements::FunctionState;
use super::{Checker, Declaration, Specifiers, Storage};
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{Body, ExprId, Function, FunctionId, Kind, Statement, Type};

impl Checker<'_, '_> {
    /// Gives a parameter the type that it has inside its function.
    pub fn adjust_parameter(&mut self, parameter: &mut Declaration) -> Result<()> {
        if let Some(element) = self.tree.types.array_element(parameter.ty) {
            parameter.ty = self.pointer_to(element, parameter.position)?;
        }
        self.require_half_pragma(parameter.ty, parameter.position);
        let message = match parameter.ty.space() {
            _ if parameter.parameters.is_some() => "OpenCL C has no pointers to functions".into(),
            _ if parameter.ty.is_void() => "a parameter cannot be void".into(),
            AddressSpace::Private => return Ok(()),
            space => format!("a parameter cannot itself be in the {space} address space"),
        };
        Err(self.error(parameter.position, message))
    }

    pub fn declare_function(
        &mut self,
        name: Symbol,
        specifiers: &Specifiers,
        declaration: &Declaration,
    ) -> Result<FunctionId> {
        let Declaration { ty: result, position, ref attributes, .. } = *declaration;
        let is_static = specifiers.storage == Some(Storage::Static);
        let problem = match result.kind {
            _ if &self.session.names[name] == "main" => Some("a function cannot be called 'main'"),
            _ if result.qualifiers.space.is_some() => {
                Some("a function's result cannot have an address space")
            }
            _ if specifiers.is_kernel && !result.is_void() => Some("a kernel must return void"),
            _ if specifiers.is_kernel && is_static => Some("a kernel cannot be static"),
            Kind::Array(..) | Kind::Image(..) | Kind::Sampler => {
                Some("a function cannot return an array, an image or a sampler")
            }
            _ => None,
        };
        if let Some(problem) = problem {
            self.error(position, problem);
        }
        self.require_half_pragma(result, position);
        let declared = declaration.parameters.as_deref().unwrap_or_default();
        for parameter in declared.iter().filter(|_| specifiers.is_kernel) {
            self.check_kernel_parameter(parameter);
        }
        let parameters: Vec<_> =
            declared.iter().map(|parameter| parameter.ty.unqualified()).collect();
        let id = match self.earlier_declaration(name, &parameters, declaration)? {
            Some(id) if is_static && !self.tree[id].is_static => {
                self.error(
                    position,
                    "a function that was declared without 'static' cannot become static",
                );
                return Err(self.note(self.tree[id].position, "the previous declaration is here"));
            }
            Some(id) => id,
            None => self.add_function(name, parameters, declaration),
        };
        let function = &mut self.tree[id];
        function.is_static |= is_static;
        function.is_weak |= specifiers.is_inline || attributes.is_weak;
        if specifiers.is_kernel {
            function.kernel.get_or_insert_default();
        }
        match &mut function.kernel {
            Some(kernel) if !attributes.kernel.spellings.is_empty() => {
                *kernel = attributes.kernel.clone()
            }
            None if !attributes.kernel.spellings.is_empty() => {
                self.error(
                    position,
                    format!("'{}' is only for kernels", attributes.kernel.spellings[0]),
                );
            }
            _ => {}
        }
        self.bind(name, Binding::Function, position)?;
        Ok(id)
    }

    fn earlier_declaration(
        &mut self,
        name: Symbol,
        parameters: &[Type],
        declaration: &Declaration,
    ) -> Result<Option<FunctionId>> {
        let earlier = self.functions.get(&name).map_or(&[][..], Vec::as_slice);
        let same =
            earlier.iter().find(|&&id| self.same_parameters(&self.tree[id].parameters, parameters));
        let conflicting = match same {
            Some(&id) if self.tree.types.same(self.tree[id].result, declaration.ty) => {
                return Ok(Some(id));
            }
            Some(id) => Some(id),
            None if declaration.attributes.is_overloadable => None,
            None => earlier.iter().find(|&&id| !self.tree[id].is_overloadable),
        };
        let Some(&conflicting) = conflicting else { return Ok(None) };
        self.error(
            declaration.position,
            format!("conflicting types for '{}'", &self.session.names[name]),
        );
        Err(self.note(self.tree[conflicting].position, "the previous declaration is here"))
    }

    fn add_function(
        &mut self,
        name: Symbol,
        parameters: Vec<Type>,
        declaration: &Declaration,
    ) -> FunctionId {
        let builtin =
            self.builtin_candidates(name).iter().find_map(|candidate| match candidate.callee {
                Callee::Builtin(overload)
                    if self.same_parameters(&candidate.parameters, &parameters)
                        && self.tree.types.same(candidate.result, declaration.ty) =>
                {
                    Some(overload)
                }
                _ => None,
            });
        let id = FunctionId(self.tree.functions.len() as u32);
        self.functions.entry(name).or_default().push(id);
        self.tree.functions.push(Function {
            name: self.session.names.shared(name),
            result: declaration.ty.unqualified(),
            parameters,
            is_static: false,
            is_weak: false,
            is_overloadable: declaration.attributes.is_overloadable,
            callees: Vec::new(),
            kernel: None,
            builtin,
            body: None,
            position: declaration.position,
        });
        id
    }

    fn check_kernel_parameter(&mut self, parameter: &Declaration) {
        let message = match (self.tree.types.pointee(parameter.ty), self.unportable_part(parameter.ty)) {
            (Some(pointee), _) if matches!(pointee.space(), AddressSpace::Private | AddressSpace::Generic) => {
                "a kernel's pointer parameter must point into the global, local or constant address space".into()
            }
            (Some(pointee), _) if pointee.is_pointer() && !self.session.dialect.is_modern() => {
                "a kernel's parameter cannot be a pointer to a pointer before OpenCL C 2.0".into()
            }
            (None, Some(part)) => format!("a kernel's parameter cannot be or contain a '{}'", self.spell(part)),
            _ => return,
        };
        self.error(parameter.position, message);
    }

    /// Opens the scope of a function's body, with its parameters in it.
    pub fn begin_body(&mut self, name: Symbol, id: FunctionId, declaration: &Declaration) {
        if self.tree[id].body.is_some() {
            self.redefinition(name, declaration.position, self.tree[id].position);
        }
        if !declaration.ty.is_void() {
            self.complete_size(declaration.ty, declaration.position).ok();
        }
        self.enter_scope();
        let mut body = Body::default();
        for parameter in declaration.parameters.iter().flatten() {
            self.complete_size(parameter.ty, parameter.position).ok();
            let spelling = self.session.names.shared(parameter.name.unwrap_or(Symbol::EMPTY));
            let variable = self.add_variable(
                spelling,
                parameter.ty.in_space(AddressSpace::Private),
                parameter.position,
            );
            body.parameters.push(variable);
            if let Some(name) = parameter.name {
                self.bind(name, Binding::Variable(variable), parameter.position).ok();
            }
        }
        self.tree[id].position = declaration.position;
        self.tree[id].body = Some(body);
        self.current = Some(FunctionState::new(id));
    }

    pub fn finish_body(&mut self, id: FunctionId, statements: Vec<Statement>) {
        self.report_missing_labels();
        self.current = None;
        self.leave_scope();
        self.tree[id].body.get_or_insert_default().statements = statements;
    }

    pub(super) fn is_in_kernel(&self) -> bool {
        self.current.as_ref().is_some_and(|current| self.tree[current.id].kernel.is_some())
    }

    pub fn is_in_function(&self) -> bool {
        self.current.is_some()
    }

    /// `__func__`.
    pub fn function_name(&mut self, position: Position) -> Result<ExprId> {
        let name = self.current.as_ref().map_or("", |current| &self.tree[current.id].name);
        self.string(name.into(), position)
    }
}
