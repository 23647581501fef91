//! Choosing among the overloads of a function, by the rules that clang applies to `overloadable` functions in C.

use std::rc::Rc;

use clspec_api::ClType;
use clspec_api::opencl_c::{Builtin, Overload};
use smallvec::SmallVec;

use super::Checker;
use super::conversions::Fit;
use crate::diagnostics::Reported;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{ExprId, FunctionId, Type};

/// How many candidates a message shows.
const SHOWN_CANDIDATES: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Callee {
    Function(FunctionId),
    Builtin(Overload),
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub callee: Callee,
    pub result: Type,
    pub parameters: SmallVec<[Type; 3]>,
    pub is_variadic: bool,
}

impl Checker<'_, '_> {
    /// The overloads that the builtin called `name` has in this dialect.
    pub(super) fn builtin_candidates(&mut self, name: Symbol) -> Rc<[Candidate]> {
        if let Some(known) = self.builtins.get(&name) {
            return known.clone();
        }
        let compiler = self.session.dialect.compiler();
        let builtin = clspec_api::opencl_c::builtin(&self.session.names[name])
            .filter(|builtin| !is_absent(builtin));
        let overloads = builtin.into_iter().flat_map(Builtin::overloads);
        let overloads: Vec<_> = overloads.filter(|overload| compiler.has(overload)).collect();
        let candidates = self.candidates_from(overloads);
        self.builtins.insert(name, candidates.clone());
        candidates
    }

    pub(super) fn candidates_from(
        &mut self,
        overloads: impl IntoIterator<Item = Overload>,
    ) -> Rc<[Candidate]> {
        let candidate = |overload: Overload| {
            let all = overload.parameter_types();
            let fixed = all.strip_suffix(&[ClType::Variadic]).unwrap_or(all);
            Some(Candidate {
                callee: Callee::Builtin(overload),
                result: self.type_from_table(overload.result_type())?,
                parameters: fixed
                    .iter()
                    .map(|&ty| self.type_from_table(ty))
                    .collect::<Option<_>>()?,
                is_variadic: fixed.len() < all.len(),
            })
        };
        overloads.into_iter().filter_map(candidate).collect()
    }

    pub(super) fn same_parameters(&self, a: &[Type], b: &[Type]) -> bool {
        a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.tree.types.same(a, b))
    }

    fn same_but_for_spaces(&self, a: &[Type], b: &[Type]) -> bool {
        let types = &self.tree.types;
        let bare = |&ty: &Type| (ty.is_pointer(), types.pointee(ty).unwrap_or(ty));
        let is_same = |(a, b): ((bool, Type), (bool, Type))| a.0 == b.0 && types.same(a.1, b.1);
        a.iter().map(bare).zip(b.iter().map(bare)).all(is_same)
    }

    fn fits(&self, candidate: &Candidate, arguments: &[ExprId]) -> Option<SmallVec<[Fit; 8]>> {
        let count = candidate.parameters.len();
        if arguments.len() < count || (arguments.len() > count && !candidate.is_variadic) {
            return None;
        }
        arguments
            .iter()
            .zip(&candidate.parameters)
            .map(|(&argument, &ty)| self.fit(argument, ty))
            .collect()
    }

    /// The candidate that fits each argument at least as well as any other does. Among those whose parameters
    /// differ in no more than where pointers point, the first wins. The error holds the ones that fit, if any do.
    pub(super) fn best_candidate<'c>(
        &self,
        candidates: &[&'c Candidate],
        arguments: &[ExprId],
    ) -> Result<&'c Candidate, Vec<&'c Candidate>> {
        let mut viable: Vec<_> = candidates
            .iter()
            .filter_map(|&candidate| Some((candidate, self.fits(candidate, arguments)?)))
            .collect();
        // A pointer of the wrong type counts for more than all other arguments together.
        let abuse =
            |fits: &[Fit]| fits.iter().copied().filter(|&fit| fit >= Fit::DropsQualifiers).max();
        let least_abuse = viable.iter().map(|(_, fits)| abuse(fits)).min().flatten();
        viable.retain(|(_, fits)| abuse(fits) == least_abuse);
        viable.sort_by_key(|(_, fits)| fits.iter().map(|&fit| fit as usize).sum::<usize>());

        let Some(((best, best_fits), others)) = viable.split_first() else {
            return Err(Vec::new());
        };
        let beats = |(other, fits): &(&Candidate, SmallVec<[Fit; 8]>)| {
            best_fits.iter().zip(fits).all(|(best, other)| best <= other)
                && (best_fits != fits
                    || self.same_but_for_spaces(&best.parameters, &other.parameters))
        };
        let rivals: Vec<_> =
            others.iter().filter(|other| !beats(other)).map(|(rival, _)| *rival).collect();
        if rivals.is_empty() { Ok(best) } else { Err([*best].into_iter().chain(rivals).collect()) }
    }

    /// Reports a call that `rivals` fit equally well, or that no candidate fits if there are no rivals.
    pub(super) fn report_overloads<'c>(
        &mut self,
        (name, position): (Symbol, Position),
        arguments: &[ExprId],
        mut candidates: Vec<&'c Candidate>,
        rivals: Vec<&'c Candidate>,
    ) -> Reported {
        let name = self.session.names.shared(name);
        let given: Vec<_> =
            arguments.iter().map(|&argument| self.spell_type_of(argument)).collect();
        let call = format!("{name}({})", given.join(", "));
        if rivals.is_empty() {
            self.error(position, format!("no overload matches the call '{call}'"));
            candidates.sort_by_cached_key(|candidate| self.distance(candidate, arguments));
        } else {
            self.error(position, format!("the call '{call}' is ambiguous"));
            candidates = rivals;
        }
        for candidate in candidates.into_iter().take(SHOWN_CANDIDATES) {
            let (prototype, declared_at) = match candidate.callee {
                Callee::Builtin(overload) => (overload.to_string(), None),
                Callee::Function(function) => {
                    let parameters: Vec<_> =
                        candidate.parameters.iter().map(|&ty| self.spell(ty)).collect();
                    let prototype = format!(
                        "{} {name}({})",
                        self.spell(candidate.result),
                        parameters.join(", ")
                    );
                    (prototype, Some(self.tree[function].position))
                }
            };
            self.session.diagnostics.note(declared_at, format!("candidate: {prototype}"));
        }
        Reported
    }

    /// How far a candidate is from fitting, for the order in which a message shows them.
    fn distance(&self, candidate: &Candidate, arguments: &[ExprId]) -> usize {
        let shape = |ty: Type| self.tree.types.pointee(ty).unwrap_or(ty).representation();
        let distance =
            |(&argument, &parameter): (&ExprId, &Type)| match self.fit(argument, parameter) {
                Some(fit) => fit as usize,
                None => {
                    let (given, wanted) = (shape(self.ty(argument)), shape(parameter));
                    10 + 5 * usize::from(given.0 != wanted.0) + 5 * usize::from(given.1 != wanted.1)
                }
            };
        let missing = arguments.len().abs_diff(candidate.parameters.len());
        30 * missing + arguments.iter().zip(&candidate.parameters).map(distance).sum::<usize>()
    }
}

/// Whether a builtin belongs to pipes or device-side enqueue, which OpenCL C 2.0 counts as always present.
pub(super) fn is_absent(builtin: &Builtin) -> bool {
    matches!(builtin.family(), "pipe" | "enqueue")
}
