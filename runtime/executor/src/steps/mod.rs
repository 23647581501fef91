//! The steps: for each operation, a closure that does it for a whole batch, on any CPU.
//!
//! Arithmetic writes every lane of a strip, running or not. Anything with an effect looks at the mask.

mod access;
mod address;
mod atomic;
mod builtin;
mod collective;
mod convert;
mod copy_memory;
mod float;
mod image;
mod integer;
mod map;
mod moves;
mod print;
mod sources;
mod watch;

use std::sync::atomic::{Ordering, fence};

use clspec_compiler::ir::{Instruction, Location, Op, Type, Value};
use smallvec::SmallVec;

pub(crate) use self::collective::contribute;
pub(crate) use self::watch::watch;
use crate::Kernel;
use crate::mask::MAX_LANES;
use crate::plan::Facts;
use crate::registers::Register;
use crate::run::{Batch, Context};

/// One operation on a batch, with its registers chosen.
pub(crate) type Step = Box<dyn Fn(&mut Batch, &mut Context) + Send + Sync>;

pub(crate) type RegisterList = SmallVec<[Register; 4]>;

/// An instruction, with registers in place of values.
pub(crate) struct Operation<'a> {
    pub op: &'a Op,
    pub operands: RegisterList,
    pub results: RegisterList,
    pub operand_types: SmallVec<[Type; 4]>,
    pub result_types: SmallVec<[Type; 4]>,
    /// Whether it must be done for each lane, and not just for one.
    pub varies: bool,
    /// Whether something uses its first result.
    pub is_used: bool,
    pub location: Location,
    pub kernel: &'a Kernel,
}

/// The room in [`Context::stage`] for one register.
const STAGED_REGISTER: usize = MAX_LANES * size_of::<u64>();

impl<'a> Operation<'a> {
    pub fn new(instruction: &'a Instruction, facts: &Facts<'_>, kernel: &'a Kernel) -> Self {
        let Instruction { op, operands, results, location } = instruction;
        let registers = |values: &[Value]| values.iter().map(|&it| facts[it].register).collect();
        let types = |values: &[Value]| values.iter().map(|&it| facts[it].ty).collect();
        Self {
            op,
            operands: registers(operands),
            results: registers(results),
            operand_types: types(operands),
            result_types: types(results),
            varies: facts.varies(instruction),
            is_used: results.first().is_some_and(|&result| facts[result].uses > 0),
            location: *location,
            kernel,
        }
    }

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
}

/// The step for an operation, or `None` if it needs none.
pub(crate) fn step(it: &Operation<'_>) -> Option<Step> {
    Some(match *it.op {
        Op::Constant(bits) => sources::constant(it, bits),
        Op::AddressOf(object) => sources::constant(it, it.kernel.address_of(object)),
        Op::Argument(index) => sources::argument(it, index),
        Op::ArgumentPart { index, offset } => sources::argument_part(it, index, offset),
        Op::Field(field) => sources::field(it, field),
        Op::Lane(lane) => sources::lane(it, lane),

        Op::Copy => moves::copy(it),
        Op::Retain => moves::retain(it),
        Op::Select => moves::select(it),
        Op::Test => moves::test(it),
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) if !it.operand_types[0].is_float() => {
            integer::step(it)
        }
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) | Op::MultiplyAdd => float::step(it),
        Op::PointerAdd => integer::step(it),
        Op::Convert { signed } => convert::step(it, signed),
        Op::Pure(call) => builtin::call(it, call.name, call.parameters),

        Op::IsInSpace(space) => address::is_in_space(it, space),
        Op::Window(window) => address::window(it, window),
        Op::Gather(form) | Op::Scatter(form) => access::step(it, form),
        Op::Update(form, atomic) => atomic::step(it, form, atomic.op),
        Op::CopyMemory { size } | Op::ZeroMemory { size } => copy_memory::for_each_item(it, size),
        Op::GroupCopy { element_size } => copy_memory::for_the_group(it, element_size),
        Op::Fence => Box::new(|_, _| fence(Ordering::SeqCst)),
        Op::Barrier(_) | Op::WaitForCopies | Op::ReportUnset(_) => return None,
        Op::Collective(scope, collective) => collective::step(it, scope, collective),

        Op::ReadImage { has_sampler: true } => image::sample(it),
        Op::ReadImage { has_sampler: false } => image::read(it),
        Op::WriteImage => image::write(it),
        Op::QueryImage(query) => image::query(it, query),
        Op::Print(ref arguments) => print::step(it, arguments),

        Op::Call(_) | Op::WorkItem(_) | Op::Load(_) | Op::Store(_) | Op::Atomic(_) | Op::Unset => {
            unreachable!("the optimizer replaces {:?}", it.op)
        }
    })
}
