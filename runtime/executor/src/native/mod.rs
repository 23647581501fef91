//! Machine code for the blocks of a plan, on x86-64 with AVX2.
//!
//! Steps pay for a trip through memory with every operation. Machine code takes a *run* of operations and goes through
//! the batch once, a span at a time, with the values in vector registers. It works on the same registers and masks as
//! the steps, so the two can take turns. It never calls anything: whatever it cannot do, it returns to Rust for.
//!
//! Every access is checked against a [window](crate::memory::Window), which only Rust makes.

mod access;
mod blocks;
mod cache;
mod code;
mod convert;
mod emitter;
mod float;
mod frame;
mod integer;
mod runs;
mod x86;

use clspec_compiler::ir::{
    Atomic, AtomicOp, BinaryOp, Indexed, Instruction, Op, Scope, Space, Type,
};

pub(crate) use self::blocks::generate;
pub(crate) use self::code::Code;
pub use self::code::InstructionSet;
pub(crate) use self::frame::Frame;
use crate::plan::Facts;

/// Whether there is machine code for `instruction`.
pub(crate) fn can_translate(instruction: &Instruction, facts: &Facts<'_>) -> bool {
    use BinaryOp::{Divide, DivideUnsigned, Remainder, RemainderUnsigned};
    let Instruction { op, operands, results, .. } = instruction;
    match *op {
        Op::Binary(Divide | DivideUnsigned | Remainder | RemainderUnsigned) => {
            matches!(facts[results[0]].ty, Type::F32 | Type::F64)
        }
        Op::Copy | Op::Retain | Op::Select | Op::Test | Op::Barrier(Scope::SubGroup) => true,
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::MultiplyAdd | Op::PointerAdd => true,
        Op::Convert { signed } => {
            convert::can_translate(facts[operands[0]].ty, facts[results[0]].ty, signed)
        }
        Op::Gather(_) | Op::Scatter(_) => access::can_translate(instruction, facts),
        // A step adds to a single global counter only once for the whole batch, which is quicker.
        Op::Update(_, Atomic { op: AtomicOp::Add, space, .. }) => {
            let is_spread = facts[operands[Indexed::INDEX]].register.is_varying();
            (space == Space::Local || space == Space::Global && is_spread)
                && access::can_translate(instruction, facts)
        }
        _ => false,
    }
}
