//! Calls of the program's functions and of builtins.

use std::rc::Rc;

use clspec_api::{ClType, ScalarType, opencl_c};

use super::Checker;
use super::conversions::promoted;
use super::overloads::{Callee, Candidate, is_absent};
use super::scopes::Binding;
use crate::diagnostics::{Reported, Result, counted};
use crate::gnu;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, FunctionId, Type};

impl Checker<'_, '_> {
    pub fn call(
        &mut self,
        name: Symbol,
        mut arguments: Vec<ExprId>,
        position: Position,
    ) -> Result<ExprId> {
        let spelling = self.session.names.shared(name);
        let own: Vec<_> = match self.names.get(name) {
            Some(Binding::Function) => {
                self.functions[&name].iter().map(|&id| self.candidate_for(id)).collect()
            }
            Some(_) => return Err(self.error(position, format!("'{spelling}' is not a function"))),
            None => Vec::new(),
        };
        for argument in &mut arguments {
            *argument = self.value(*argument);
        }
        // These take any type of the right size, so they are operators rather than sets of overloads.
        if own.is_empty()
            && let Some(target) = spelling.strip_prefix("as_").and_then(ClType::named)
            && matches!(target, ClType::Scalar(_) | ClType::Vector(..) | ClType::Size(_))
            && let (Some(target), &[operand]) = (self.type_from_table(target), &arguments[..])
        {
            return self.reinterpret(operand, target, position);
        }

        let builtins =
            self.gnu_candidates(&spelling).unwrap_or_else(|| self.builtin_candidates(name));
        let candidates: Vec<_> = own.iter().chain(&*builtins).collect();
        let is_plain = |own: &Candidate| matches!(own.callee, Callee::Function(id) if !self.tree[id].is_overloadable);
        let chosen = match (self.best_candidate(&candidates, &arguments), &own[..], &candidates[..])
        {
            (Ok(best), _, _) => best,
            (_, _, []) => return Err(self.report_unknown_function(name, position)),
            // A function without rivals gets the more exact messages of an ordinary call.
            (_, [only], _) if is_plain(only) => only,
            (_, _, [only]) => only,
            (Err(rivals), _, _) => {
                return Err(self.report_overloads(
                    (name, position),
                    &arguments,
                    candidates,
                    rivals,
                ));
            }
        };
        self.apply_call(&spelling, chosen, arguments, position)
    }

    fn candidate_for(&self, id: FunctionId) -> Candidate {
        let function = &self.tree[id];
        let parameters = function.parameters[..].into();
        Candidate {
            callee: Callee::Function(id),
            result: function.result,
            parameters,
            is_variadic: false,
        }
    }

    /// The overloads behind a `__builtin_*` name.
    fn gnu_candidates(&mut self, name: &str) -> Option<Rc<[Candidate]>> {
        let is_scalar = |overload: &opencl_c::Overload| overload.result_type().lanes() == Some(1);
        if let Some(builtin) = name.strip_prefix(gnu::OPENCL_PREFIX).and_then(opencl_c::builtin) {
            let is_pure = matches!(builtin.family(), "integer" | "relational");
            return is_pure.then(|| self.candidates_from(builtin.overloads().filter(is_scalar)));
        }
        let (builtin, scalar) = gnu::maths_function(name)?;
        let of_scalar = |ty: &ClType| *ty == ClType::Scalar(scalar);
        let overloads = builtin.overloads().filter(is_scalar);
        Some(self.candidates_from(
            overloads.filter(|overload| overload.parameter_types().first().is_some_and(of_scalar)),
        ))
    }

    fn report_unknown_function(&mut self, name: Symbol, position: Position) -> Reported {
        let spelling = &self.session.names[name];
        let builtin = opencl_c::builtin(spelling);
        let why = match builtin
            .and_then(|builtin| builtin.overloads().min_by_key(|overload| overload.since()))
        {
            None => String::new(),
            Some(_) if builtin.is_some_and(is_absent) => {
                ": pipes and device-side enqueue are not supported".into()
            }
            Some(overload) => {
                let is_known =
                    |need: &&&str| crate::EXTENSIONS.contains(need) || need.starts_with("__");
                match (overload.needs().iter().find(|need| !is_known(need)), overload.since()) {
                    (Some(need), _) => format!(": it needs {need}, which is not supported"),
                    (None, since) if since.major() == 1 && since > self.session.dialect.version => {
                        ": it needs -cl-std=CL1.2".into()
                    }
                    (None, _) => ": it needs -cl-std=CL3.0".into(),
                }
            }
        };
        self.report_name(name, position, format!("call to undeclared function '{spelling}'{why}"))
    }

    fn apply_call(
        &mut self,
        name: &str,
        chosen: &Candidate,
        mut arguments: Vec<ExprId>,
        position: Position,
    ) -> Result<ExprId> {
        let (wanted, given) = (chosen.parameters.len(), arguments.len());
        if given < wanted || (given > wanted && !chosen.is_variadic) {
            let reported = self.error(
                position,
                format!("'{name}' takes {}, but is given {given}", counted(wanted, "argument")),
            );
            let Callee::Function(function) = chosen.callee else { return Err(reported) };
            return Err(self.note(self.tree[function].position, "it is declared here"));
        }
        let result = self.result_of(chosen, &arguments);
        if matches!(chosen.callee, Callee::Builtin(_))
            && result.is_pointer()
            && self.ty(arguments[0]).is_pointer()
        {
            // The result keeps the qualifiers too, so none is lost.
            arguments[0] = self.cast(chosen.parameters[0], arguments[0], position)?;
        }
        for (index, argument) in arguments.iter_mut().enumerate() {
            *argument = match chosen.parameters.get(index) {
                Some(&parameter) => self.convert_implicitly(*argument, parameter, "an argument")?,
                None => self.variadic_argument(*argument)?,
            };
        }
        let kind = match chosen.callee {
            Callee::Builtin(overload) => ExprKind::Builtin(overload, arguments),
            Callee::Function(function) => {
                if !chosen.result.is_void() {
                    self.complete_size(chosen.result, position)?;
                }
                if let Some(caller) = &self.current {
                    self.tree[caller.id].callees.push(function);
                }
                ExprKind::Call(function, arguments)
            }
        };
        Ok(self.add(kind, result, position))
    }

    /// `to_global` and its kin, the only builtins that return a pointer, keep the type that their argument points to.
    fn result_of(&mut self, chosen: &Candidate, arguments: &[ExprId]) -> Type {
        let types = &self.tree.types;
        let given = arguments.first().and_then(|&first| types.pointee(self.ty(first)));
        match (chosen.callee, types.pointee(chosen.result), given) {
            (Callee::Builtin(_), Some(declared), Some(given)) => {
                self.tree.types.pointer_to(given.in_space(declared.space()))
            }
            _ => chosen.result,
        }
    }

    fn variadic_argument(&mut self, argument: ExprId) -> Result<ExprId> {
        let ty = self.ty(argument);
        if ty.number().is_none() && !ty.is_pointer() {
            return Err(self.error_at(
                argument,
                format!("'{}' cannot be printed", self.spell_type_of(argument)),
            ));
        }
        let promoted: ScalarType = promoted(ty);
        Ok(if ty.is_integer() { self.convert(argument, promoted) } else { argument })
    }
}
