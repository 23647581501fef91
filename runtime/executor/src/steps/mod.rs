//! The steps: for each operation, a closure that does it for a whole batch.
//!
//! Arithmetic writes every lane of a strip, running or not. Anything with an effect looks at the mask.

mod address;
mod atomic;
mod builtin;
mod collective;
mod convert;
mod copy_memory;
mod divide;
mod float;
mod gather;
mod image;
mod integer;
mod map;
mod moves;
mod print;
mod private;
mod scatter;
mod sources;

use std::sync::atomic::{Ordering, fence};

use clspec_compiler::ir::{Location, Op, Type};
use clspec_compiler::optimize::batch::Arrangement;
use smallvec::SmallVec;

pub(crate) use self::collective::contribute;
pub(crate) use self::moves::{copy, test};
use crate::Kernel;
use crate::isa::{Isa, Step};
use crate::mask::MAX_LANES;
use crate::registers::Register;

pub(crate) type RegisterList = SmallVec<[Register; 4]>;

/// An instruction, with registers in place of values.
pub(crate) struct Operation<'a> {
    pub op: &'a Op,
    pub operands: RegisterList,
    pub results: RegisterList,
    pub operand_types: SmallVec<[Type; 4]>,
    pub result_types: SmallVec<[Type; 4]>,
    /// The operation that makes each operand, unless a phi does.
    pub makers: SmallVec<[Option<&'a Op>; 4]>,
    pub location: Location,
    pub kernel: &'a Kernel,
    pub arrangement: Arrangement,
}

/// The room in [`Context::stage`](crate::run::Context::stage) for one register.
const STAGED_REGISTER: usize = MAX_LANES * size_of::<u64>();

impl Operation<'_> {
    /// How much of the stage its step may use.
    pub fn stage_bytes(&self) -> usize {
        match self.op {
            Op::Pure(_) | Op::Convert { .. } => {
                (self.operands.len() + self.results.len()) * STAGED_REGISTER
            }
            Op::ReadImage { .. } | Op::WriteImage => image::STAGE_BYTES,
            _ => 0,
        }
    }

    fn constant(&self, operand: usize) -> Option<u64> {
        match self.makers[operand] {
            Some(&Op::Constant(bits)) => Some(bits),
            _ => None,
        }
    }
}

/// The step for an operation, or `None` if it needs none.
pub(crate) fn step<I: Isa>(isa: I, it: &Operation<'_>) -> Option<Step> {
    Some(match *it.op {
        Op::Constant(bits) => sources::constant(it, bits),
        Op::AddressOf(object) => sources::constant(it, it.kernel.address_of(object)),
        Op::Argument(index) => sources::argument(it, index),
        Op::ArgumentPart { index, offset } => sources::argument_part(it, index, offset),
        Op::Field(field) => sources::field(isa, it, field),
        Op::Lane(lane) => sources::lane(isa, it, lane),

        Op::Copy => copy(isa, it.results[0], it.operands[0], false),
        Op::Retain => copy(isa, it.results[0], it.operands[0], true),
        Op::Select => moves::select(isa, it),
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) if it.operand_types[0].is_float() => {
            float::step(isa, it)
        }
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::PointerAdd => integer::step(isa, it),
        Op::Convert { signed } => convert::step(isa, it, signed),
        Op::Pure(call) => builtin::step(isa, it, call),

        Op::IsInSpace(space) => address::is_in_space(it, space),
        Op::Gather(form) => gather::step(isa, it, form),
        Op::Scatter(form) => scatter::step(isa, it, form),
        Op::CopyMemory { size } => copy_memory::for_each_item(it, size),
        Op::ZeroMemory { size } => copy_memory::for_each_item(it, size),
        Op::GroupCopy { element_size } => copy_memory::for_the_group(it, element_size),
        Op::Atomic(atomic) => atomic::step(it, atomic.op),
        Op::Fence => Box::new(|_, _| fence(Ordering::SeqCst)),
        Op::Barrier(_) | Op::WaitForCopies => return None,
        Op::Collective(scope, collective) => collective::step(it, scope, collective),

        Op::ReadImage { has_sampler: true } => image::sample(it),
        Op::ReadImage { has_sampler: false } => image::read(it),
        Op::WriteImage => image::write(it),
        Op::QueryImage(query) => image::query(it, query),
        Op::Print(ref arguments) => print::step(it, arguments),

        Op::Call(_) | Op::WorkItem(_) | Op::Load(_) | Op::Store(_) => {
            unreachable!("the optimizer replaces {:?}", it.op)
        }
    })
}
