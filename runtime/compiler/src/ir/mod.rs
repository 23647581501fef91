//! The intermediate representation, which the front end writes and the executor runs.
//!
//! It is no part of the public API, and is never stored: a program binary holds sources.
//!
//! - Every [`Value`] is one scalar. A vector is one value for each component.
//! - The front end may assign to a value any number of times, in any block, so a variable whose address is not taken
//!   is just a value. The optimizer renames them so that each is assigned once.
//! - Arrays, structs, unions and variables whose address is taken are [`Object`]s. The optimizer turns a private
//!   object into values if every access has a constant offset.
//! - Any graph of blocks is allowed, unreachable ones included. A `switch` is a binary search made of branches.
//! - A pointer is an `I64` (see [`mod@pointer`]), and so are `size_t`, images, samplers and events. Null is zero, and a
//!   cast between address spaces changes no bit. A sampler is its `CLK_*` bits.

#![allow(missing_docs, reason = "the IR is private to the compiler and the executor")]

mod batch;
mod function;
mod op;
pub mod pointer;
mod print;
mod unit;

pub use self::batch::{Field, Indexed, Lane, SUB_GROUP_SIZE, Window};
pub use self::function::{Block, BlockId, Exit, Function, Instruction, Phi, Value, Values};
pub use self::op::{
    Access, Atomic, AtomicOp, BinaryOp, Collective, Combine, Comparison, ImageQuery, Misuse, Op,
    Printed, PureCall, Query, Scope, UnaryOp,
};
pub use self::unit::{Linkage, Object, ObjectId, Relocation, Routine, RoutineId, Unit};

/// The type of a [`Value`]. Integers have no sign: operations do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// 0 or 1. It is never loaded or stored: C's `bool` is an `I8` in memory.
    Bool,
    I8,
    I16,
    I32,
    I64,
    F16,
    F32,
    F64,
}

impl Type {
    /// The size in bytes.
    pub const fn size(self) -> usize {
        match self {
            Self::Bool | Self::I8 => 1,
            Self::I16 | Self::F16 => 2,
            Self::I32 | Self::F32 => 4,
            Self::I64 | Self::F64 => 8,
        }
    }

    pub const fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            _ => self.size() as u32 * 8,
        }
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }

    /// The integer type of this size in bytes.
    pub const fn integer(size: usize) -> Self {
        match size {
            1 => Self::I8,
            2 => Self::I16,
            4 => Self::I32,
            _ => Self::I64,
        }
    }

    /// The value whose bits are all set.
    pub const fn all_ones(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }

    /// Reads the low bits of `bits` as a signed integer of this type.
    pub const fn signed(self, bits: u64) -> i64 {
        let unused = 64 - self.bits();
        (bits << unused).cast_signed() >> unused
    }
}

/// An address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Private,
    Local,
    Global,
    Constant,
    Generic,
}

/// A place in the source, for reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Location {
    /// Which of the linked units it is in. The front end leaves this zero.
    pub unit: u32,
    /// A position that the unit's source map can turn into a file, line and column.
    pub position: u32,
}
