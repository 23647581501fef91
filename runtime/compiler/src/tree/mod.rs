//! The checked program, which the checker builds and lowering reads.

mod expression;
pub(crate) mod number;
mod types;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use clspec_api::opencl_c::Overload;

pub(crate) use self::expression::{Expr, ExprId, ExprKind, Lanes, Operator, Picks};
pub(crate) use self::types::{
    Alias, Kind, Member, Qualifiers, Record, RecordBody, RecordId, Type, Types,
};
use crate::ir::Linkage;
use crate::source::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct VariableId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FunctionId(pub u32);

/// A place in a function that control can jump to. Each function numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LabelId(pub u32);

/// A translation unit.
#[derive(Default)]
pub(crate) struct Tree {
    pub types: Types,
    pub expressions: Vec<Expr>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
}

/// A variable, a parameter, a compound literal or a string literal.
pub(crate) struct Variable {
    pub name: Arc<str>,
    /// This has the address space, which also decides how long the variable lives.
    pub ty: Type,
    pub linkage: Linkage,
    pub is_defined: bool,
    pub is_address_taken: bool,
    pub is_compound_literal: bool,
    pub initializer: Option<Vec<Write>>,
    /// What the initializer comes to, if it is constant and the variable is not just a private value.
    pub data: Option<Data>,
    pub position: Position,
}

/// One step of an initializer. What no step writes is zero.
#[derive(Clone)]
pub(crate) struct Write {
    pub offset: u64,
    pub content: Content,
}

#[derive(Clone)]
pub(crate) enum Content {
    Value(ExprId),
    Bytes(Arc<[u8]>),
    /// This many bytes, which an earlier step may have written.
    Zeros(u64),
}

/// The contents of a variable, as known before the program runs.
#[derive(Clone, Default)]
pub(crate) struct Data {
    /// The first bytes. The rest are zero.
    pub bytes: Vec<u8>,
    /// Each offset that holds a pointer, with the variable and the offset that it points to.
    pub pointers: std::collections::BTreeMap<u64, (VariableId, i64)>,
}

pub(crate) struct Function {
    pub name: Arc<str>,
    pub result: Type,
    pub parameters: Vec<Type>,
    pub is_static: bool,
    /// Whether other units may define it too.
    pub is_weak: bool,
    pub is_overloadable: bool,
    /// The functions that its body calls.
    pub callees: Vec<FunctionId>,
    pub kernel: Option<KernelAttributes>,
    /// The builtin with the same name and parameters, which serves if the program only declares this function.
    pub builtin: Option<Overload>,
    pub body: Option<Body>,
    pub position: Position,
}

#[derive(Clone, Default)]
pub(crate) struct KernelAttributes {
    /// Each attribute as it was written.
    pub spellings: Vec<String>,
    pub required_group_size: Option<[usize; 3]>,
}

#[derive(Default)]
pub(crate) struct Body {
    pub parameters: Vec<VariableId>,
    pub statements: Vec<Statement>,
}

/// `break` and `continue` are jumps, and every kind of label is a statement of its own.
pub(crate) enum Statement {
    Expression(ExprId),
    Initialize(VariableId),
    /// Each arm is a condition and its statements. All arms after the first come from `else if`.
    If {
        arms: Vec<(ExprId, Vec<Statement>)>,
        otherwise: Vec<Statement>,
    },
    Loop(Loop),
    /// The jump at the top of a `switch`. The cases are in ascending order.
    Switch {
        value: ExprId,
        cases: Vec<Case>,
        otherwise: LabelId,
    },
    Label(LabelId),
    Jump(LabelId),
    Return(Option<ExprId>),
}

pub(crate) struct Loop {
    pub condition: Option<ExprId>,
    /// False for `do`.
    pub tests_first: bool,
    pub body: Vec<Statement>,
    pub step: Option<ExprId>,
    pub labels: LoopLabels,
}

#[derive(Clone, Copy)]
pub(crate) struct LoopLabels {
    pub on_continue: LabelId,
    pub on_break: LabelId,
}

/// The values from `first` to `last` lead to `label`.
#[derive(Clone, Copy)]
pub(crate) struct Case {
    pub first: i128,
    pub last: i128,
    pub label: LabelId,
    pub position: Position,
}

impl Tree {
    pub fn constant(&self, id: ExprId) -> Option<&Lanes> {
        let ExprKind::Constant(lanes) = &self[id].kind else { return None };
        Some(lanes)
    }

    /// The value of an integer constant.
    pub fn integer(&self, id: ExprId) -> Option<i128> {
        let ty = self[id].ty;
        self.constant(id)
            .filter(|_| ty.is_integer())
            .map(|lanes| number::integer(lanes[0], ty.element()))
    }
}

impl Index<ExprId> for Tree {
    type Output = Expr;

    fn index(&self, id: ExprId) -> &Expr {
        &self.expressions[id.0 as usize]
    }
}

impl Index<VariableId> for Tree {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.variables[id.0 as usize]
    }
}

impl IndexMut<VariableId> for Tree {
    fn index_mut(&mut self, id: VariableId) -> &mut Variable {
        &mut self.variables[id.0 as usize]
    }
}

impl Index<FunctionId> for Tree {
    type Output = Function;

    fn index(&self, id: FunctionId) -> &Function {
        &self.functions[id.0 as usize]
    }
}

impl IndexMut<FunctionId> for Tree {
    fn index_mut(&mut self, id: FunctionId) -> &mut Function {
        &mut self.functions[id.0 as usize]
    }
}
