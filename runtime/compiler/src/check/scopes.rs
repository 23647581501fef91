//! What names mean, scope by scope, and the types that the language names itself.

use clspec_api::types::OpaqueType;
use clspec_api::{ClType, ScalarType};
use rustc_hash::FxHashMap;

use super::{Checker, TagKind};
use crate::diagnostics::{Reported, Result};
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{Alias, Kind, Type, VariableId};

/// What an ordinary identifier names.
#[derive(Clone, Copy)]
pub(super) enum Binding {
    Variable(VariableId),
    Function,
    Typedef(Type),
    Enumerator(i128, ScalarType),
}

#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub kind: TagKind,
    pub ty: Type,
    /// Whether its `{` has been read.
    pub has_body: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<T> {
    pub meaning: T,
    pub position: Position,
    depth: usize,
}

/// One name space of C. Looking a name up takes the same time at any depth.
pub(super) struct Scopes<T> {
    visible: FxHashMap<Symbol, Entry<T>>,
    /// For each open scope but the file's, the names that it has declared and the entries that they hide.
    hidden: Vec<Vec<(Symbol, Option<Entry<T>>)>>,
}

impl<T: Copy> Scopes<T> {
    pub fn new() -> Self {
        Self { visible: FxHashMap::default(), hidden: Vec::new() }
    }

    /// Zero at file scope.
    pub fn depth(&self) -> usize {
        self.hidden.len()
    }

    pub fn get(&self, name: Symbol) -> Option<T> {
        self.visible.get(&name).map(|entry| entry.meaning)
    }

    pub fn get_in_innermost(&self, name: Symbol) -> Option<Entry<T>> {
        self.visible.get(&name).copied().filter(|entry| entry.depth == self.depth())
    }

    pub fn insert(&mut self, name: Symbol, meaning: T, position: Position) {
        let previous =
            self.visible.insert(name, Entry { meaning, position, depth: self.hidden.len() });
        if let Some(hidden) = self.hidden.last_mut() {
            hidden.push((name, previous));
        }
    }

    fn leave(&mut self) {
        for (name, previous) in self.hidden.pop().into_iter().flatten().rev() {
            match previous {
                Some(entry) => self.visible.insert(name, entry),
                None => self.visible.remove(&name),
            };
        }
    }
}

impl Checker<'_, '_> {
    pub fn enter_scope(&mut self) {
        self.names.hidden.push(Vec::new());
        self.tags.hidden.push(Vec::new());
    }

    pub fn leave_scope(&mut self) {
        self.names.leave();
        self.tags.leave();
    }

    /// Declares `name` in the innermost scope, which may only repeat what it already says.
    pub(super) fn bind(
        &mut self,
        name: Symbol,
        binding: Binding,
        position: Position,
    ) -> Result<()> {
        if let Some(previous) = self.names.get_in_innermost(name) {
            let agrees = match (previous.meaning, binding) {
                (Binding::Function, Binding::Function) => true,
                (Binding::Variable(old), Binding::Variable(new)) => old == new,
                (Binding::Typedef(old), Binding::Typedef(new)) => {
                    old.qualifiers == new.qualifiers && self.tree.types.same(old, new)
                }
                _ => false,
            };
            if !agrees {
                return Err(self.redefinition(name, position, previous.position));
            }
        }
        self.names.insert(name, binding, position);
        Ok(())
    }

    pub(super) fn redefinition(
        &mut self,
        name: Symbol,
        position: Position,
        previous: Position,
    ) -> Reported {
        self.error(position, format!("redefinition of '{}'", &self.session.names[name]));
        self.note(previous, "the previous definition is here")
    }

    /// Keeps the uses of a name from being reported after its declaration was.
    pub fn mark_broken(&mut self, name: Symbol) {
        self.broken_names.insert(name);
    }

    /// Logs `message` unless `name` has been complained about already.
    pub fn report_name(&mut self, name: Symbol, position: Position, message: String) -> Reported {
        if self.broken_names.insert(name) {
            self.error(position, message)
        } else {
            self.session.diagnostics.repeated_error()
        }
    }

    pub fn is_declared(&self, name: Symbol) -> bool {
        self.names.get(name).is_some()
    }

    /// The type that `name` stands for here, if it is the name of one.
    pub fn type_named(&mut self, name: Symbol) -> Option<Type> {
        match self.names.get(name) {
            Some(Binding::Typedef(ty)) => return Some(ty),
            Some(_) => return None,
            None => {}
        }
        if let Some(&known) = self.predefined_types.get(&name) {
            return known;
        }
        let found = self.predefined_type(name);
        self.predefined_types.insert(name, found);
        found
    }

    fn predefined_type(&mut self, name: Symbol) -> Option<Type> {
        let name = self.session.names.shared(name);
        let named = ClType::named(&name)?;
        let is_modern_only = match named {
            ClType::Enum(_) => &*name != "cl_mem_fence_flags",
            _ => name.starts_with("atomic_"),
        };
        if is_modern_only && !self.session.dialect.is_modern() {
            return None;
        }
        let ty = self.type_from_table(named)?;
        Some(match named {
            ClType::Scalar(_) | ClType::Vector(..) => ty,
            _ => {
                let is_address_sized = matches!(named, ClType::Size(_));
                self.tree.types.with_alias(ty, Alias { name, align: None, is_address_sized })
            }
        })
    }

    /// A type of the generated table, unless it belongs to a feature that is absent.
    pub(super) fn type_from_table(&mut self, ty: ClType) -> Option<Type> {
        let kind = match ty {
            ClType::Void => Kind::Void,
            ClType::Bool => Kind::Bool,
            ClType::Scalar(scalar) => Kind::Number(scalar, 1),
            ClType::Vector(element, lanes) => Kind::Number(element, lanes),
            ClType::Size(size) => Kind::Number(size.scalar(64), 1),
            ClType::Enum(named) => Kind::Number(named.scalar(), 1),
            ClType::Atomic(&inner) => Kind::Atomic(self.type_from_table(inner)?.element()),
            ClType::Opaque(OpaqueType::AtomicFlag) => Kind::Atomic(ScalarType::Int),
            ClType::Opaque(OpaqueType::Sampler) => Kind::Sampler,
            ClType::Opaque(OpaqueType::Event) => Kind::Event,
            ClType::Image(image, access) if !image.is_multisample() => Kind::Image(image, access),
            ClType::Pointer { to, space, is_const, is_volatile } => {
                let mut pointee = self.type_from_table(*to)?.in_space(space);
                (pointee.qualifiers.is_const, pointee.qualifiers.is_volatile) =
                    (is_const, is_volatile);
                return Some(self.tree.types.pointer_to(pointee));
            }
            _ => return None,
        };
        Some(kind.into())
    }
}
