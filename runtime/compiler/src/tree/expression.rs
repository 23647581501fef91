//! Checked expressions. Every conversion is explicit, and constants are already folded.

use clspec_api::opencl_c::Overload;
use smallvec::SmallVec;

use super::{FunctionId, Statement, Type, VariableId};
use crate::source::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExprId(pub u32);

/// The bits of each lane of a constant. Those that its type has no room for are zero.
pub(crate) type Lanes = SmallVec<[u64; 1]>;

/// The lanes that a swizzle picks. The undefined fourth lane of a three-lane vector may be among them.
pub(crate) type Picks = SmallVec<[u8; 16]>;

/// An operator whose two operands have one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Operator {
    pub fn is_comparison(self) -> bool {
        use Operator::*;
        matches!(self, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
    }
}

pub(crate) struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub position: Position,
    /// How deeply lowering recurses for it.
    pub depth: u16,
}

pub(crate) enum ExprKind {
    Constant(Lanes),

    // These name a place. Where a value is wanted, it is read from there.
    Variable(VariableId),
    /// An unnamed variable, which is initialized each time that this is evaluated.
    CompoundLiteral(VariableId),
    Dereference(ExprId),
    /// A record, and an offset into it.
    Member(ExprId, u64),
    Swizzle(ExprId, Picks),

    /// The address of a place. It is also what an array becomes as a value.
    AddressOf(ExprId),
    /// A cast of each lane, or of a scalar to the element type and then to every lane.
    Convert(ExprId),
    /// The same bytes as another type.
    Reinterpret(ExprId),
    Negate(ExprId),
    Complement(ExprId),
    Binary(Operator, ExprId, ExprId),
    /// A pointer, and a `long` number of bytes.
    Offset(ExprId, ExprId),
    /// `&&` or `||` of scalars.
    Logical {
        is_and: bool,
        left: ExprId,
        right: ExprId,
    },
    Comma(ExprId, ExprId),
    /// `?:`. With a vector for a condition, it evaluates both arms and picks lane by lane.
    Conditional {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    /// The lanes of all the parts, in order.
    Vector(Vec<ExprId>),

    Assign {
        target: ExprId,
        value: ExprId,
    },
    /// A compound assignment, increment or decrement. `combined` is made of the next two kinds.
    Update {
        target: ExprId,
        operand: ExprId,
        combined: ExprId,
        yields_old_value: bool,
    },
    UpdatedValue,
    UpdateOperand,

    Call(FunctionId, Vec<ExprId>),
    Builtin(Overload, Vec<ExprId>),
    /// `memcpy`, or `memset` if `source` is a byte.
    WriteBytes {
        target: ExprId,
        source: ExprId,
        count: ExprId,
    },
    /// GNU C's `({ statements; value; })`.
    Statements(Vec<Statement>, Option<ExprId>),
}

impl ExprKind {
    /// The operand that is evaluated before anything else happens. Lowering walks these in a loop, so that a chain
    /// such as `a + b + c` can be of any length.
    pub fn first_operand(&self) -> Option<ExprId> {
        match *self {
            Self::Convert(first)
            | Self::Reinterpret(first)
            | Self::Negate(first)
            | Self::Complement(first)
            | Self::Binary(_, first, _)
            | Self::Offset(first, _)
            | Self::Logical { left: first, .. }
            | Self::Comma(first, _) => Some(first),
            _ => None,
        }
    }
}
