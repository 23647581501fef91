//! The checker: the rules of the language beyond its grammar.
//!
//! C cannot be parsed without knowing which names are types, so there is no unchecked syntax tree. The parser calls
//! the checker for each construct that it has read, and gets back a checked, folded piece of the [`Tree`].

mod assignments;
mod calls;
mod conditionals;
mod conversions;
mod declarations;
mod derived_types;
mod functions;
mod initializers;
mod intrinsics;
mod literals;
mod operators;
mod overloads;
mod places;
mod records;
mod scopes;
mod statements;
mod static_data;
mod vectors;

use std::rc::Rc;
use std::sync::Arc;

use clspec_api::ScalarType;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::declarations::{Attributes, Declaration, Specifiers, Storage};
pub(crate) use self::initializers::{Designator, Initializer};
use self::overloads::Candidate;
pub(crate) use self::records::TagKind;
use self::scopes::{Binding, Scopes, Tag};
use self::statements::FunctionState;
use crate::diagnostics::Reported;
use crate::limits;
use crate::names::Symbol;
use crate::session::Session;
use crate::source::Position;
use crate::tree::{Expr, ExprId, ExprKind, FunctionId, Lanes, Tree, Type, VariableId, number};

pub(crate) struct Checker<'a, 'options> {
    pub session: &'a mut Session<'options>,
    pub tree: Tree,
    names: Scopes<Binding>,
    tags: Scopes<Tag>,
    /// The variables that `extern` can name, in whichever scope they were declared.
    linked_variables: FxHashMap<Symbol, VariableId>,
    /// The program's own functions. A name has several if they are `overloadable`.
    functions: FxHashMap<Symbol, Vec<FunctionId>>,
    /// The overloads of each builtin that has been called.
    builtins: FxHashMap<Symbol, Rc<[Candidate]>>,
    /// The types that the language names, such as `float4`, once they have been looked up.
    predefined_types: FxHashMap<Symbol, Option<Type>>,
    /// Names that have been reported as undeclared, or whose declaration was refused. One error is enough for each.
    broken_names: FxHashSet<Symbol>,
    strings: FxHashMap<Arc<[u8]>, VariableId>,
    static_bytes: u64,
    /// Whether the pragma for `cl_khr_fp16` is in force.
    pub is_half_enabled: bool,
    has_refused_half: bool,
    /// The function whose body is being read.
    current: Option<FunctionState>,
}

impl<'a, 'options> Checker<'a, 'options> {
    pub fn new(session: &'a mut Session<'options>) -> Self {
        Self {
            session,
            tree: Tree::default(),
            names: Scopes::new(),
            tags: Scopes::new(),
            linked_variables: FxHashMap::default(),
            functions: FxHashMap::default(),
            builtins: FxHashMap::default(),
            predefined_types: FxHashMap::default(),
            broken_names: FxHashSet::default(),
            strings: FxHashMap::default(),
            static_bytes: 0,
            is_half_enabled: false,
            has_refused_half: false,
            current: None,
        }
    }

    pub fn error(&mut self, position: Position, message: impl Into<String>) -> Reported {
        self.session.error(position, message)
    }

    /// Logs an error about an expression.
    fn error_at(&mut self, id: ExprId, message: impl Into<String>) -> Reported {
        self.error(self.tree[id].position, message)
    }

    fn note(&mut self, position: Position, message: &str) -> Reported {
        self.session.diagnostics.note(Some(position), message)
    }

    pub fn ty(&self, id: ExprId) -> Type {
        self.tree[id].ty
    }

    /// A type for a message.
    fn spell(&self, ty: Type) -> String {
        self.tree.types.spell(ty)
    }

    /// The type of an expression's value, for a message.
    fn spell_type_of(&self, id: ExprId) -> String {
        self.spell(self.ty(id).unqualified())
    }

    fn add(&mut self, kind: ExprKind, ty: Type, position: Position) -> ExprId {
        let depth = self.depth_of(&kind);
        self.add_with_depth(Expr { kind, ty, position, depth })
    }

    /// Adds an expression that holds statements or initializers, made of the expressions from number `first` on.
    fn add_enclosing(
        &mut self,
        kind: ExprKind,
        ty: Type,
        position: Position,
        first: usize,
    ) -> ExprId {
        let deepest = self.tree.expressions[first..].iter().map(|inner| inner.depth).max();
        self.add_with_depth(Expr {
            kind,
            ty,
            position,
            depth: deepest.unwrap_or(0).saturating_add(2),
        })
    }

    fn add_with_depth(&mut self, expression: Expr) -> ExprId {
        if expression.depth > limits::EXPRESSION_DEPTH {
            let message =
                format!("this expression nests more than {} deep", limits::EXPRESSION_DEPTH);
            self.session.diagnostics.fatal(expression.position, message);
        }
        self.tree.expressions.push(expression);
        ExprId(self.tree.expressions.len() as u32 - 1)
    }

    fn depth_of(&self, kind: &ExprKind) -> u16 {
        use ExprKind::*;
        let above = |ids: &[ExprId]| {
            ids.iter().map(|&id| self.tree[id].depth.saturating_add(1)).max().unwrap_or(0)
        };
        let recursive = match *kind {
            Dereference(inner) | Member(inner, _) | Swizzle(inner, _) | AddressOf(inner) => {
                above(&[inner])
            }
            Binary(_, _, right) | Offset(_, right) | Logical { right, .. } | Comma(_, right) => {
                above(&[right])
            }
            // A chain of `?:` with scalar conditions is walked in a loop too.
            Conditional { condition, then, otherwise } => match self.tree[otherwise].kind {
                Conditional { condition: next, .. }
                    if !self.ty(condition).is_vector() && !self.ty(next).is_vector() =>
                {
                    above(&[condition, then]).max(self.tree[otherwise].depth)
                }
                _ => above(&[condition, then, otherwise]),
            },
            Assign { target, value } => above(&[target, value]),
            Update { target, operand, combined, .. } => above(&[target, operand, combined]),
            WriteBytes { target, source, count } => above(&[target, source, count]),
            Vector(ref operands) | Call(_, ref operands) | Builtin(_, ref operands) => {
                above(operands)
            }
            _ => 0,
        };
        let first = kind.first_operand().map_or(0, |first| {
            let starts_chain = self.tree[first].kind.first_operand().is_none();
            self.tree[first].depth.saturating_add(starts_chain.into())
        });
        recursive.max(first)
    }

    fn constant(&mut self, lanes: Lanes, ty: Type, position: Position) -> ExprId {
        self.add(ExprKind::Constant(lanes), ty.unqualified(), position)
    }

    /// A constant that has the integer `value` in every lane.
    pub fn integer(&mut self, value: i64, ty: impl Into<Type>, position: Position) -> ExprId {
        let ty = ty.into();
        let bits = number::convert(value as u64, ScalarType::Long, ty.element());
        self.constant(Lanes::from_elem(bits, ty.lanes().into()), ty, position)
    }
}
