//! The step for `printf`, which keeps each work-item's text until the launch is done.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use clspec_compiler::ir::{Location, Printed, pointer};

use super::collective::to_double;
use super::{Operation, Step};
use crate::PRINTF_BUFFER;
use crate::printf::{self, Scalar};
use crate::run::{Batch, Context};

pub(super) fn step(it: &Operation<'_>, arguments: &Arc<[Printed]>) -> Step {
    let (operands, types, arguments) =
        (it.operands.clone(), it.operand_types.clone(), arguments.clone());
    let (result, location) = (it.results[0], it.location);
    Box::new(move |batch, context| {
        for lane in batch.mask.lanes() {
            let mut scalars = operands.iter().zip(&types).skip(1).map(|(&operand, &ty)| {
                let bits = batch.registers.bits(operand, lane);
                if ty.is_float() {
                    Scalar::Float(to_double(bits, ty))
                } else {
                    Scalar::Integer { bits, width: ty.bits() }
                }
            });
            let values: Vec<Vec<Scalar>> = arguments
                .iter()
                .map(|it| scalars.by_ref().take(it.components.into()).collect())
                .collect();
            let has_room = context.launch.printed.load(Relaxed) <= PRINTF_BUFFER;
            let mut read =
                |start: u64, most: usize| read_string(start, most, lane, location, batch, context);
            let format =
                has_room.then(|| read(batch.registers.lane(operands[0], lane), PRINTF_BUFFER));
            let text = format.and_then(|format| printf::format(&format, &values, &mut read));
            let text = text.filter(|text| {
                context.launch.printed.fetch_add(text.len(), Relaxed) + text.len() <= PRINTF_BUFFER
            });
            batch.registers.set_lane(result, lane, if text.is_some() { 0 } else { -1i32 });
            let moment = (context.tile.number, context.barriers_passed, batch.first_item + lane);
            context.journal.print(moment, &text.unwrap_or_default());
        }
    })
}

/// A string that runs off the end of its allocation ends there, since the next byte reads as zero.
fn read_string(
    start: u64,
    most: usize,
    lane: usize,
    location: Location,
    batch: &Batch,
    context: &mut Context,
) -> Vec<u8> {
    let bytes = (0..most as u64)
        .map(|offset| context.load(batch, lane, pointer::add(start, offset), location));
    bytes.take_while(|&byte| byte != 0).collect()
}
