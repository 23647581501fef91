//! Declarations of variables and of `typedef` names.

use std::sync::Arc;

use clspec_api::AddressSpace;

use super::Checker;
use super::scopes::Binding;
use crate::diagnostics::Result;
use crate::ir::Linkage;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{Alias, KernelAttributes, Kind, Type, Variable, VariableId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storage {
    Typedef,
    Extern,
    Static,
}

/// What `__attribute__` has said.
#[derive(Clone, Default)]
pub(crate) struct Attributes {
    pub aligned: Option<u32>,
    pub is_packed: bool,
    pub is_overloadable: bool,
    pub is_weak: bool,
    pub has_unroll_hint: bool,
    pub vector_lanes: Option<u32>,
    pub vector_bytes: Option<u32>,
    pub kernel: KernelAttributes,
}

/// The part of a declaration that all its names share.
pub(crate) struct Specifiers {
    pub ty: Type,
    pub storage: Option<Storage>,
    pub is_inline: bool,
    pub is_kernel: bool,
    pub attributes: Attributes,
}

/// One declared name, or the place where an abstract declarator would have it.
pub(crate) struct Declaration {
    pub name: Option<Symbol>,
    pub position: Position,
    /// For a function, its result.
    pub ty: Type,
    /// Only a function has these.
    pub parameters: Option<Vec<Declaration>>,
    /// These include the attributes among the specifiers.
    pub attributes: Attributes,
}

impl Checker<'_, '_> {
    pub fn declare_typedef(&mut self, name: Symbol, declaration: &Declaration) -> Result<()> {
        if declaration.parameters.is_some() {
            return Err(
                self.error(declaration.position, "a typedef cannot name the type of a function")
            );
        }
        let inner = self.tree.types.alias(declaration.ty);
        let alias = Alias {
            name: self.session.names.shared(name),
            align: declaration.attributes.aligned.or(inner.and_then(|inner| inner.align)),
            is_address_sized: inner.is_some_and(|inner| inner.is_address_sized),
        };
        let ty = self.tree.types.with_alias(declaration.ty, alias);
        self.bind(name, Binding::Typedef(ty), declaration.position)
    }

    pub(super) fn add_variable(
        &mut self,
        name: Arc<str>,
        ty: Type,
        position: Position,
    ) -> VariableId {
        self.tree.variables.push(Variable {
            name,
            ty,
            linkage: Linkage::Internal,
            is_defined: true,
            is_address_taken: false,
            is_compound_literal: false,
            initializer: None,
            data: None,
            position,
        });
        VariableId(self.tree.variables.len() as u32 - 1)
    }

    /// Declares a variable, whose initializer is still to be read.
    pub fn declare_variable(
        &mut self,
        name: Symbol,
        specifiers: &Specifiers,
        declaration: &Declaration,
        has_initializer: bool,
    ) -> Result<VariableId> {
        let position = declaration.position;
        if specifiers.is_kernel || specifiers.is_inline {
            return Err(self.error(position, "only a function can be 'kernel' or 'inline'"));
        }
        self.require_half_pragma(declaration.ty, position);
        let is_linked = self.current.is_none() || specifiers.storage == Some(Storage::Extern);
        let is_definition = has_initializer || specifiers.storage != Some(Storage::Extern);
        let space =
            self.space_of_variable(declaration.ty, is_linked || specifiers.storage.is_some());
        let ty = declaration.ty.in_space(space.map_err(|why| self.error(position, why))?);
        let problem = match (ty.space(), has_initializer) {
            _ if !is_linked
                && specifiers.storage.is_some()
                && !self.session.dialect.is_modern() =>
            {
                Some("a variable in a function cannot be static before OpenCL C 2.0")
            }
            (AddressSpace::Private, true) if matches!(ty.kind, Kind::Atomic(_)) => {
                Some("only a global atomic variable can have an initializer: use atomic_init")
            }
            (AddressSpace::Local, true) => {
                Some("a variable in the local address space cannot have an initializer")
            }
            (AddressSpace::Constant, false) if is_definition => {
                Some("a variable in the constant address space needs an initializer")
            }
            (_, true) if is_linked && self.current.is_some() => {
                Some("an extern variable in a function cannot have an initializer")
            }
            _ => None,
        };
        if let Some(problem) = problem {
            return Err(self.error(position, problem));
        }
        if is_definition && !(has_initializer && ty.is_array()) {
            self.complete_size(ty, position)?;
        }

        let variable = match self.linked_variables.get(&name).filter(|_| is_linked) {
            Some(&earlier) => {
                self.redeclare_variable(name, earlier, ty, has_initializer, position)?
            }
            None => {
                let variable = self.add_variable(self.session.names.shared(name), ty, position);
                self.tree[variable].is_defined = false;
                if is_linked {
                    self.linked_variables.insert(name, variable);
                    self.tree[variable].linkage = match specifiers.storage {
                        Some(Storage::Static) => Linkage::Internal,
                        // Headers often define a sampler, and each unit that includes them has its own.
                        _ if declaration.attributes.is_weak || ty.kind == Kind::Sampler => {
                            Linkage::Weak
                        }
                        _ => Linkage::External,
                    };
                }
                variable
            }
        };
        self.tree[variable].is_defined |= is_definition;
        self.bind(name, Binding::Variable(variable), position)?;
        Ok(variable)
    }

    fn redeclare_variable(
        &mut self,
        name: Symbol,
        earlier: VariableId,
        ty: Type,
        has_initializer: bool,
        position: Position,
    ) -> Result<VariableId> {
        let old = &self.tree[earlier];
        let agrees = self.tree.types.same(old.ty, ty) && old.ty.space() == ty.space();
        if !agrees || (has_initializer && old.initializer.is_some()) {
            return Err(self.redefinition(name, position, old.position));
        }
        if matches!(old.ty.kind, Kind::Array(_, None)) {
            self.tree[earlier].ty = ty;
        }
        if has_initializer {
            self.tree[earlier].position = position;
        }
        Ok(earlier)
    }

    /// The address space of a variable of type `ty`, or the rule that it breaks.
    fn space_of_variable(
        &self,
        ty: Type,
        is_static: bool,
    ) -> std::result::Result<AddressSpace, &'static str> {
        use AddressSpace::*;
        let is_modern = self.session.dialect.is_modern();
        let is_top_of_kernel = self.is_in_kernel() && self.names.depth() == 1;
        match (self.tree.types.innermost_element(ty).kind, ty.qualifiers.space) {
            (Kind::Image(..), _) => Err("an image can only be a parameter of a function"),
            (Kind::Sampler, Some(Global | Local)) => {
                Err("a sampler cannot be in the global or local address space")
            }
            (Kind::Sampler, _) if is_static && !ty.is_read_only() => {
                Err("a sampler at program scope must be const")
            }
            (Kind::Sampler, None | Some(Constant)) if is_static || ty.space() == Constant => {
                Ok(Constant)
            }
            (Kind::Event, space) if is_static || space.is_some_and(|space| space != Private) => {
                Err("an event can only be in the private address space")
            }
            (_, Some(Constant)) if is_static || is_top_of_kernel => Ok(Constant),
            (_, None | Some(Global)) if is_static && is_modern => Ok(Global),
            _ if is_static && is_modern => Err(
                "a program-scope or static variable must be in the global or constant address space",
            ),
            _ if is_static => Err(
                "a program-scope or static variable must be in the constant address space before OpenCL C 2.0",
            ),
            (_, None | Some(Private)) => Ok(Private),
            (_, Some(Local)) if is_top_of_kernel => Ok(Local),
            (_, Some(Local | Constant)) => Err(
                "a local or constant variable must be declared in the outermost scope of a kernel",
            ),
            (_, Some(Global | Generic)) => {
                Err("a variable in a function cannot be global or generic")
            }
        }
    }
}
