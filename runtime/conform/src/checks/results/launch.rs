//! Runs the kernel of [`source`](super::source), with one work-item for each call.

use clspec::{Buffer, Program, WorkSize};

use super::call::{Call, Operand};
use super::inputs::Operands;
use super::source::KERNEL;
use super::value::Value;
use crate::device::Device;
use crate::rule::Check;

/// The number that selects no overload.
const NO_OVERLOAD: i32 = -1;
/// What a result holds until the kernel writes it.
const UNWRITTEN: u8 = 0xA5;

/// The bytes of the kernel's buffers. One that a call does not use has a single byte.
struct Memory {
    inputs: [Vec<u8>; 4],
    table: Vec<u8>,
    outputs: [Vec<u8>; 2],
}

impl Memory {
    fn unused() -> Self {
        Self {
            inputs: [(); 4].map(|()| vec![0]),
            table: vec![0],
            outputs: [(); 2].map(|()| vec![0]),
        }
    }
}

/// Starts the kernel without calling any builtin.
pub(super) fn run_nothing(device: &Device, program: &Program) -> Check {
    launch(device, program, NO_OVERLOAD, 1, &mut Memory::unused())
}

/// Calls overload `index` of the program with each of `arguments`, and gives the outputs of each call.
pub(super) fn run(
    device: &Device,
    program: &Program,
    index: usize,
    call: &Call,
    arguments: &[Operands],
) -> Check<Vec<Operands>> {
    let mut memory = Memory::unused();
    for (position, &operand) in call.inputs.iter().enumerate() {
        memory.inputs[position] =
            arguments.iter().flat_map(|call| encode(operand, &call[position])).collect();
    }
    if call.constant_memory().is_some() {
        memory.table = memory.inputs[call.inputs.len() - 1].clone();
    }
    for (bytes, operand) in memory.outputs.iter_mut().zip(&call.outputs) {
        *bytes = vec![UNWRITTEN; arguments.len() * operand.byte_len()];
    }
    launch(device, program, index as i32, arguments.len(), &mut memory)?;

    let outputs_of = |item: usize| -> Operands {
        let outputs = call.outputs.iter().zip(&memory.outputs);
        outputs
            .map(|(&operand, bytes)| decode(operand, &bytes[item * operand.byte_len()..]))
            .collect()
    };
    Ok((0..arguments.len()).map(outputs_of).collect())
}

fn encode(operand: Operand, lanes: &[Value]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(operand.byte_len());
    for lane in lanes {
        bytes.extend_from_slice(&lane.bits.to_le_bytes()[..operand.ty.size()]);
    }
    bytes.resize(operand.byte_len(), 0);
    bytes
}

fn decode(operand: Operand, bytes: &[u8]) -> Vec<Value> {
    let value = |lane: &[u8]| {
        let mut bits = [0; 8];
        bits[..lane.len()].copy_from_slice(lane);
        Value { ty: operand.ty, bits: u64::from_le_bytes(bits) }
    };
    bytes.chunks(operand.ty.size()).take(operand.lanes).map(value).collect()
}

fn launch(
    device: &Device,
    program: &Program,
    which: i32,
    items: usize,
    memory: &mut Memory,
) -> Check {
    let upload = |bytes: &Vec<u8>| Buffer::from_slice(device.context(), bytes);
    let [in0, in1, in2, in3] = memory.inputs.each_ref().map(upload);
    let (out0, out1) = (upload(&memory.outputs[0])?, upload(&memory.outputs[1])?);
    let arguments = (&in0?, &in1?, &in2?, &in3?, &upload(&memory.table)?, &out0, &out1, which);
    let kernel = program.kernel(KERNEL)?;
    // SAFETY: each buffer that this overload uses has an operand for each item, which touches only its own. The offset
    // of a load or a store is 0 or 1, which stays in the item's window. A group of one item has no race on `shared`.
    unsafe { device.queue.launch(&kernel, WorkSize::new(items).local(1), arguments) }?;
    memory.outputs = [device.contents(&out0)?, device.contents(&out1)?];
    Ok(())
}
