//! The builtins that are pure functions, which `clspec-builtins` computes over lists of values.

use std::ops::Range;

use clspec_api::ClType;
use clspec_builtins::batch::{self, BatchFn};
use clspec_compiler::ir::Type;
use smallvec::SmallVec;

use super::{Operation, STAGED_REGISTER, Step};
use crate::registers::{Register, Registers, Word};

/// A register, and the bytes of each value in the list that the builtin has for it.
type Column = (Register, usize);

pub(super) fn call(it: &Operation<'_>, name: &str, parameters: &[ClType]) -> Step {
    let function = batch::find(name, parameters);
    let function = function.unwrap_or_else(|| {
        unreachable!("{name}{parameters:?} is in the table, so it is implemented")
    });
    let columns = |registers: &[Register], types: &[Type]| -> Vec<Column> {
        registers.iter().zip(types).map(|(&register, ty)| (register, ty.size())).collect()
    };
    let operands = columns(&it.operands, &it.operand_types);
    let results = columns(&it.results, &it.result_types);
    Box::new(move |batch, context| {
        let stage = bytemuck::cast_slice_mut(&mut context.stage);
        for lanes in batch.lanes_of(results[0].0).runs() {
            call_for(function, &operands, &results, &mut batch.registers, stage, &lanes);
        }
    })
}

fn call_for(
    function: BatchFn,
    operands: &[Column],
    results: &[Column],
    registers: &mut Registers,
    stage: &mut [u8],
    lanes: &Range<usize>,
) {
    let mut rooms = stage.chunks_exact_mut(STAGED_REGISTER);
    let mut room_for = |size: usize| {
        &mut rooms.next().expect("the plan made room for each register")[..lanes.len() * size]
    };
    let mut outputs: SmallVec<[&mut [u8]; 4]> =
        results.iter().map(|&(_, size)| room_for(size)).collect();
    let inputs = operands.iter().map(|&(operand, size)| match size {
        1 => list::<u8>(registers, operand, lanes, room_for(size)),
        2 => list::<u16>(registers, operand, lanes, room_for(size)),
        4 => list::<u32>(registers, operand, lanes, room_for(size)),
        _ => list::<u64>(registers, operand, lanes, room_for(size)),
    });
    function(&inputs.collect::<SmallVec<[&[u8]; 8]>>(), &mut outputs);

    for (&(result, size), output) in results.iter().zip(outputs) {
        match size {
            1 => set::<u8>(registers, result, lanes, output),
            2 => set::<u16>(registers, result, lanes, output),
            4 => set::<u32>(registers, result, lanes, output),
            _ => set::<u64>(registers, result, lanes, output),
        }
    }
}

/// The values of `lanes`, one after another. They are copied to `room` unless the register has them so.
fn list<'a, T: Word>(
    registers: &'a Registers,
    operand: Register,
    lanes: &Range<usize>,
    room: &'a mut [u8],
) -> &'a [u8] {
    let values: &mut [T] = bytemuck::cast_slice_mut(room);
    if !operand.is_varying() {
        values.fill(T::from_bits(registers.bits(operand, 0)));
    } else if operand.size() == size_of::<T>() {
        return bytemuck::cast_slice(registers.lanes::<T>(operand, lanes.start, lanes.len()));
    } else {
        let words = registers.lanes::<u32>(operand, lanes.start, lanes.len());
        values.iter_mut().zip(words).for_each(|(value, &word)| *value = T::from_bits(word.into()));
    }
    room
}

fn set<T: Word>(registers: &mut Registers, result: Register, lanes: &Range<usize>, output: &[u8]) {
    let values: &[T] = bytemuck::cast_slice(output);
    if !result.is_varying() {
        registers.set_bits(result, 0, values[0].into());
    } else if result.size() == size_of::<T>() {
        registers.lanes_mut(result, lanes.start, lanes.len()).copy_from_slice(values);
    } else {
        let words = registers.lanes_mut::<u32>(result, lanes.start, lanes.len());
        words.iter_mut().zip(values).for_each(|(word, &value)| *word = value.into() as u32);
    }
}
