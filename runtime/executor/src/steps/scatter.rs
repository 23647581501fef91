//! Stores. They take the same paths as [loads](super::gather), but touch only the bytes of the running lanes.

use clspec_compiler::ir::Indexed;

use super::address::{Address, Index, Origin};
use super::gather::ANY;
use super::{Operation, RegisterList, private};
use crate::isa::{Isa, Step};
use crate::mask::{Bits, Mask, SPAN, STRIP};
use crate::memory::{Place, View};
use crate::registers::{Register, Registers, Word};
use crate::run::{Batch, Context};

pub(super) fn step(isa: impl Isa, it: &Operation<'_>, form: Indexed) -> Step {
    let values = RegisterList::from_slice(&it.operands[3..]);
    let address = Address::new(it, form, values.len() * values[0].size());
    match address.index.size() {
        4 => with_index::<u32>(isa, address, values),
        _ => with_index::<u64>(isa, address, values),
    }
}

fn with_index<X: Index>(isa: impl Isa, address: Address, values: RegisterList) -> Step {
    match (values[0].size(), values.len()) {
        (1, 1) => by_spans::<u8, X, 1>(isa, address, values),
        (1, 4) => by_spans::<u8, X, 4>(isa, address, values),
        (1, _) => by_spans::<u8, X, ANY>(isa, address, values),
        (2, 1) => by_spans::<u16, X, 1>(isa, address, values),
        (2, _) => by_spans::<u16, X, ANY>(isa, address, values),
        (4, 1) => by_spans::<u32, X, 1>(isa, address, values),
        (4, 2) => by_spans::<u32, X, 2>(isa, address, values),
        (4, 4) => by_spans::<u32, X, 4>(isa, address, values),
        (4, _) => by_spans::<u32, X, ANY>(isa, address, values),
        (_, 1) => by_spans::<u64, X, 1>(isa, address, values),
        _ => by_spans::<u64, X, ANY>(isa, address, values),
    }
}

fn by_spans<T: Word, X: Index, const N: usize>(
    isa: impl Isa,
    address: Address,
    values: RegisterList,
) -> Step {
    isa.step(
        #[inline(always)]
        move |batch, context| {
            let (origin, values) = (address.origin::<X>(batch), &values[..]);
            let allocation = context.launch.arguments.allocations.of(origin.allocation);
            let left = match context
                .scratch
                .view(allocation, 0)
                .filter(|_| address.is_common(allocation))
            {
                // When all lanes write to one place, one of them is enough.
                Some(_) if !address.index.is_varying() => batch.one_lane(),
                Some(view) => {
                    let mut left = batch.mask;
                    if N == 1 && address.is_linear {
                        row::<T, X>(isa, &address, &origin, view, values[0], batch, &mut left);
                    }
                    spans::<T, X, N>(isa, &address, &origin, view, values, &batch.registers, left)
                }
                None if matches!(allocation.place, Place::Private(_))
                    && !address.index.is_varying() =>
                {
                    let offset = batch.registers.lane::<X>(address.index, 0).offset(&origin);
                    if private::store::<T>(allocation, offset, values, batch, &mut context.scratch)
                    {
                        return;
                    }
                    batch.mask
                }
                None => batch.mask,
            };
            if !left.is_empty() {
                by_lanes::<T, X>(&address, &origin, values, left, batch, context);
            }
        },
    )
}

/// The whole batch writes one run. Does the full strips that are inside the allocation, and takes them from `left`.
#[inline(always)]
fn row<T: Word, X: Index>(
    isa: impl Isa,
    address: &Address,
    origin: &Origin,
    view: View<'_>,
    value: Register,
    batch: &Batch,
    left: &mut Mask,
) {
    let Some(start) = address.row::<X>(origin, batch, size_of::<T>()) else { return };
    let mut done = 0;
    for strip in Bits(batch.strips).filter(|&strip| batch.mask.strip(strip) == u32::MAX) {
        let offset = start.wrapping_add((strip * STRIP * size_of::<T>()) as u64);
        let is_written =
            view.write_run(isa, offset, &batch.registers.strip::<T>(value, strip)).is_some();
        done |= u32::from(is_written) << strip;
    }
    *left = left.without_strips(done);
}

/// Returns those of `lanes` that are outside `view`.
#[inline(always)]
fn spans<T: Word, X: Index, const N: usize>(
    isa: impl Isa,
    address: &Address,
    origin: &Origin,
    view: View<'_>,
    values: &[Register],
    registers: &Registers,
    lanes: Mask,
) -> Mask {
    let mut outside = Mask::default();
    if lanes.is_empty() {
        return outside;
    }
    for span in Bits(lanes.spans()) {
        if N != ANY
            && lanes.span(span) == u16::MAX
            && let Some(start) =
                address.run(origin, &registers.span::<X>(address.index, span), N * size_of::<T>())
        {
            let mut items = [[T::zeroed(); N]; SPAN];
            for (component, &value) in values[..N].iter().enumerate() {
                let values = registers.span::<T>(value, span);
                for lane in 0..SPAN {
                    items[lane][component] = values[lane];
                }
            }
            if view.write_run(isa, start, items.as_flattened()).is_some() {
                continue;
            }
        }
        for (component, &value) in values.iter().enumerate() {
            let origin = origin.shifted(component * size_of::<T>());
            outside.add_span(
                span,
                scattered::<T, X>(
                    &origin,
                    view,
                    address.index,
                    value,
                    span,
                    lanes.span(span),
                    registers,
                ),
            );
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
    value: Register,
    span: usize,
    lanes: u16,
    registers: &Registers,
) -> u16 {
    let (indices, values) = (registers.span::<X>(index, span), registers.span::<T>(value, span));
    let mut outside = 0;
    let mut write = |lane: usize| {
        if view.write(indices[lane % SPAN].offset(origin), values[lane % SPAN]).is_none() {
            outside |= 1 << lane;
        }
    };
    if lanes == u16::MAX {
        (0..SPAN).for_each(write)
    } else {
        Bits(lanes.into()).for_each(&mut write)
    }
    outside
}

/// The way that always works, and that reports what is outside its allocation.
#[inline(never)]
fn by_lanes<T: Word, X: Index>(
    address: &Address,
    origin: &Origin,
    values: &[Register],
    lanes: Mask,
    batch: &Batch,
    context: &mut Context,
) {
    for lane in lanes.lanes() {
        let index = batch.registers.lane::<X>(address.index, lane);
        for (component, &value) in values.iter().enumerate() {
            let pointer = origin.shifted(component * size_of::<T>()).pointer(index);
            context.store(
                batch,
                lane,
                pointer,
                batch.registers.lane::<T>(value, lane),
                address.location,
            );
        }
    }
}
