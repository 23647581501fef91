//! The builtins that are pure functions.

use std::ops::Range;

use clspec_api::ClType;
use clspec_api::ScalarType::{Double, Float, Int, UInt};
use clspec_builtins::batch::{self, BatchFn};
use clspec_compiler::ir::PureCall;
use smallvec::SmallVec;

use super::map::{map1, map2, map3};
use super::{Operation, STAGED_REGISTER};
use crate::isa::{Isa, Step};
use crate::registers::{Register, Registers};

/// A builtin that is one instruction would spend most of its time in a call, so those get steps of their own. Each
/// has only one right result.
pub(super) fn step(
    isa: impl Isa,
    it: &Operation<'_>,
    PureCall { name, parameters }: PureCall,
) -> Step {
    let ClType::Scalar(scalar) = parameters[0] else { return call(it, name, parameters) };
    match (name, scalar) {
        ("fma" | "mad", Float) => map3(isa, it, f32::mul_add),
        ("fma" | "mad", Double) => map3(isa, it, f64::mul_add),
        ("sqrt", Float) => map1(isa, it, f32::sqrt),
        ("fabs", Float) => map1(isa, it, f32::abs),
        ("floor", Float) => map1(isa, it, f32::floor),
        ("min", Int) => map2(isa, it, i32::min),
        ("max", Int) => map2(isa, it, i32::max),
        ("min", UInt) => map2(isa, it, u32::min),
        ("max", UInt) => map2(isa, it, u32::max),
        ("rotate", Int | UInt) => map2(isa, it, u32::rotate_left),
        _ => call(it, name, parameters),
    }
}

pub(super) fn call(it: &Operation<'_>, name: &str, parameters: &[ClType]) -> Step {
    let function = batch::find(name, parameters);
    let function = function.unwrap_or_else(|| {
        unreachable!("{name}{parameters:?} is in the table, so it is implemented")
    });
    let (operands, results) = (it.operands.clone(), it.results.clone());
    Box::new(move |batch, context| {
        let stage = bytemuck::cast_slice_mut(&mut context.stage);
        for lanes in batch.lanes_of(results[0]).runs() {
            call_for(function, &operands, &results, &mut batch.registers, stage, &lanes);
        }
    })
}

fn call_for(
    function: BatchFn,
    operands: &[Register],
    results: &[Register],
    registers: &mut Registers,
    stage: &mut [u8],
    lanes: &Range<usize>,
) {
    let mut rooms = stage.chunks_exact_mut(STAGED_REGISTER);
    let mut room_for = |register: Register| {
        &mut rooms.next().expect("the plan made room for each register")
            [..lanes.len() * register.size()]
    };
    let mut outputs: SmallVec<[&mut [u8]; 4]> =
        results.iter().map(|&result| room_for(result)).collect();
    let inputs = operands.iter().map(|&operand| match operand.is_varying() {
        true => registers.bytes(operand, lanes),
        false => repeat(registers.bits(operand, 0), operand.size(), room_for(operand)),
    });
    function(&inputs.collect::<SmallVec<[&[u8]; 8]>>(), &mut outputs);

    for (&result, output) in results.iter().zip(outputs) {
        if result.is_varying() {
            registers.bytes_mut(result, lanes).copy_from_slice(output);
        } else {
            registers.set_bits(
                result,
                0,
                output.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
            );
        }
    }
}

fn repeat(bits: u64, size: usize, room: &mut [u8]) -> &[u8] {
    match size {
        1 => room.fill(bits as u8),
        2 => bytemuck::cast_slice_mut(room).fill(bits as u16),
        4 => bytemuck::cast_slice_mut(room).fill(bits as u32),
        _ => bytemuck::cast_slice_mut(room).fill(bits),
    }
    room
}
