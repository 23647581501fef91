//! Loads.
//!
//! Whether lanes read one run of memory, or all the same place, is found as they run, a span at a time. That also
//! catches what no analysis could, such as the inside of a stencil whose coordinates are clamped.

use clspec_compiler::ir::Indexed;

use super::address::{Address, Index, Origin, all_equal};
use super::{Operation, RegisterList, private};
use crate::isa::{Isa, Step};
use crate::mask::{Bits, Mask, SPAN, STRIP};
use crate::memory::{Place, View};
use crate::registers::{Register, Registers, Word};
use crate::run::{Batch, Context};

/// Stands for a number of components that has no vector path.
pub(super) const ANY: usize = 0;

pub(super) fn step(isa: impl Isa, it: &Operation<'_>, form: Indexed) -> Step {
    let results = it.results.clone();
    let address = Address::new(it, form, results.len() * results[0].size());
    match address.index.size() {
        4 => with_index::<u32>(isa, address, results),
        _ => with_index::<u64>(isa, address, results),
    }
}

fn with_index<X: Index>(isa: impl Isa, address: Address, results: RegisterList) -> Step {
    match (results[0].size(), results.len(), results[0].is_varying()) {
        (1, _, false) => once::<u8, X>(isa, address, results),
        (2, _, false) => once::<u16, X>(isa, address, results),
        (4, _, false) => once::<u32, X>(isa, address, results),
        (_, _, false) => once::<u64, X>(isa, address, results),
        (1, 1, _) => by_spans::<u8, X, 1>(isa, address, results),
        (1, 4, _) => by_spans::<u8, X, 4>(isa, address, results),
        (1, _, _) => by_spans::<u8, X, ANY>(isa, address, results),
        (2, 1, _) => by_spans::<u16, X, 1>(isa, address, results),
        (2, _, _) => by_spans::<u16, X, ANY>(isa, address, results),
        (4, 1, _) => by_spans::<u32, X, 1>(isa, address, results),
        (4, 2, _) => by_spans::<u32, X, 2>(isa, address, results),
        (4, 4, _) => by_spans::<u32, X, 4>(isa, address, results),
        (4, _, _) => by_spans::<u32, X, ANY>(isa, address, results),
        (_, 1, _) => by_spans::<u64, X, 1>(isa, address, results),
        _ => by_spans::<u64, X, ANY>(isa, address, results),
    }
}

/// A load that is the same for all lanes.
fn once<T: Word, X: Index>(isa: impl Isa, address: Address, results: RegisterList) -> Step {
    isa.step(
        #[inline(always)]
        move |batch, context| {
            let origin = address.origin::<X>(batch);
            let view =
                context.scratch.view(context.launch.arguments.allocations.of(origin.allocation), 0);
            let mut offset = batch.registers.lane::<X>(address.index, 0).offset(&origin);
            for &result in &results {
                let Some(value) = view.and_then(|view| view.read::<T>(offset)) else {
                    return by_lanes::<T, X>(
                        &address,
                        &origin,
                        &results,
                        batch.one_lane(),
                        batch,
                        context,
                    );
                };
                batch.registers.set_strip(result, 0, [value; STRIP]);
                offset = offset.wrapping_add(size_of::<T>() as u64);
            }
        },
    )
}

fn by_spans<T: Word, X: Index, const N: usize>(
    isa: impl Isa,
    address: Address,
    results: RegisterList,
) -> Step {
    isa.step(
        #[inline(always)]
        move |batch, context| {
            let (origin, results) = (address.origin::<X>(batch), &results[..]);
            let allocation = context.launch.arguments.allocations.of(origin.allocation);
            let left = match context
                .scratch
                .view(allocation, 0)
                .filter(|_| address.is_common(allocation))
            {
                Some(view)
                    if N == 1
                        && address.is_linear
                        && row::<T, X>(isa, &address, &origin, view, results[0], batch) =>
                {
                    return;
                }
                Some(view) => spans::<T, X, N>(isa, &address, &origin, view, results, batch),
                None if matches!(allocation.place, Place::Private(_))
                    && !address.index.is_varying() =>
                {
                    let offset = batch.registers.lane::<X>(address.index, 0).offset(&origin);
                    if private::load::<T>(allocation, offset, results, batch, &mut context.scratch)
                    {
                        return;
                    }
                    batch.mask
                }
                None => batch.mask,
            };
            if !left.is_empty() {
                by_lanes::<T, X>(&address, &origin, results, left, batch, context);
            }
        },
    )
}

/// The whole batch reads one run. Returns false if a strip of that is not inside the allocation.
#[inline(always)]
fn row<T: Word, X: Index>(
    isa: impl Isa,
    address: &Address,
    origin: &Origin,
    view: View<'_>,
    result: Register,
    batch: &mut Batch,
) -> bool {
    let Some(start) = address.row::<X>(origin, batch, size_of::<T>()) else { return false };
    for strip in Bits(batch.strips) {
        let mut values = [T::zeroed(); STRIP];
        if view
            .read_run(isa, start.wrapping_add((strip * size_of_val(&values)) as u64), &mut values)
            .is_none()
        {
            return false;
        }
        batch.registers.set_strip(result, strip, values);
    }
    true
}

/// Returns the lanes that are outside `view`.
#[inline(always)]
fn spans<T: Word, X: Index, const N: usize>(
    isa: impl Isa,
    address: &Address,
    origin: &Origin,
    view: View<'_>,
    results: &[Register],
    batch: &mut Batch,
) -> Mask {
    let mut outside = Mask::default();
    for span in Bits(batch.mask.spans()) {
        let indices = batch.registers.span::<X>(address.index, span);
        let mut items = [[T::zeroed(); N]; SPAN];
        if N != ANY
            && let Some(start) = address.run(origin, &indices, N * size_of::<T>())
            && view.read_run(isa, start, items.as_flattened_mut()).is_some()
        {
            for (component, &result) in results[..N].iter().enumerate() {
                let mut values = [T::zeroed(); SPAN];
                for lane in 0..SPAN {
                    values[lane] = items[lane][component];
                }
                batch.registers.set_span(result, span, values);
            }
            continue;
        }
        let is_one_place = all_equal(&indices);
        for (component, &result) in results.iter().enumerate() {
            let origin = origin.shifted(component * size_of::<T>());
            if is_one_place && let Some(value) = view.read::<T>(indices[0].offset(&origin)) {
                batch.registers.set_span(result, span, [value; SPAN]);
            } else {
                let lanes = batch.mask.span(span);
                let missed = scattered::<T, X>(
                    &origin,
                    view,
                    address.index,
                    result,
                    span,
                    lanes,
                    &mut batch.registers,
                );
                outside.add_span(span, missed);
            }
        }
    }
    outside
}

/// Returns the lanes that are outside `view`.
#[inline(never)]
fn scattered<T: Word, X: Index>(
    origin: &Origin,
    view: View<'_>,
    index: Register,
    result: Register,
    span: usize,
    lanes: u16,
    registers: &mut Registers,
) -> u16 {
    let indices = registers.span::<X>(index, span);
    let values = registers.span_mut::<T>(result, span);
    let mut outside = 0;
    let mut read = |lane: usize| match view.read(indices[lane % SPAN].offset(origin)) {
        Some(value) => values[lane % SPAN] = value,
        None => outside |= 1 << lane,
    };
    if lanes == u16::MAX {
        (0..SPAN).for_each(read)
    } else {
        Bits(lanes.into()).for_each(&mut read)
    }
    outside
}

/// The way that always works, and that reports what is outside its allocation.
#[inline(never)]
fn by_lanes<T: Word, X: Index>(
    address: &Address,
    origin: &Origin,
    results: &[Register],
    lanes: Mask,
    batch: &mut Batch,
    context: &mut Context,
) {
    for lane in lanes.lanes() {
        let index = batch.registers.lane::<X>(address.index, lane);
        for (component, &result) in results.iter().enumerate() {
            let pointer = origin.shifted(component * size_of::<T>()).pointer(index);
            let value = context.load::<T>(batch, lane, pointer, address.location);
            batch.registers.set_lane(result, lane, value);
        }
    }
}
