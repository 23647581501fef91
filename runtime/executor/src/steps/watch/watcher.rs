//! Checks the lanes of one access against what is mapped, and against the history of their allocation.

use clspec_compiler::ir::pointer;

use crate::check::{Problem, Site, Sites, Target, Touch};
use crate::mask::Mask;
use crate::memory::View;
use crate::registers::{Register, Registers, Word};
use crate::run::{Batch, Context};
use crate::steps::RegisterList;

pub(super) struct Watcher {
    site: Site,
    number: usize,
    /// What a plain store writes. Work-items that write the same value are not reported.
    values: RegisterList,
    /// The bytes in each of them, or zero if there are none.
    value_size: usize,
}

impl Watcher {
    pub fn new(site: Site, sites: &mut Sites) -> Self {
        Self { site, number: sites.number(site), values: RegisterList::new(), value_size: 0 }
    }

    pub fn set_values(&mut self, values: &[Register]) {
        (self.values, self.value_size) = (values.into(), self.site.size / values.len());
    }

    pub fn touch(&self, pointer: u64) -> Touch {
        Touch {
            is_write: self.site.is_write,
            pointer,
            target: Target::Bytes(self.site.size as u64),
        }
    }

    pub fn watch_one(&self, pointer: u64, lane: usize, batch: &Batch, context: &mut Context) {
        let start = pointer::to_allocation(pointer::allocation(pointer));
        let lanes = std::iter::once(lane).collect();
        self.watch(start, lanes, |_| pointer::offset(pointer).cast_unsigned(), batch, context);
    }

    /// Each of `lanes` accesses the bytes at its `offset` from `start`.
    pub fn watch(
        &self,
        start: u64,
        lanes: Mask,
        offset: impl Fn(usize) -> u64,
        batch: &Batch,
        context: &mut Context,
    ) {
        let Context { launch, checker: Some(checker), scratch, .. } = &*context else { return };
        let Some(guards) = &launch.arguments.guards else { return };
        let (guard, allocation) = (guards.of(start), launch.arguments.allocations.of(start));
        if !guard.has_history() && !guard.has_mappings() {
            return;
        }
        let Site { is_write, size, location, .. } = self.site;
        // What is outside the allocation is reported when it is refused.
        let (Some(view), Some(last)) =
            (scratch.common_view(allocation), allocation.len.checked_sub(size))
        else {
            return;
        };
        let first_item = batch.first_item;
        let accesses = || {
            let all = lanes.lanes().map(|lane| (first_item + lane, offset(lane)));
            all.map(|(item, offset)| (item, usize::try_from(offset).unwrap_or(usize::MAX)))
        };

        let touch = |offset: usize| self.touch(pointer::add(start, offset as u64));
        let mut problems = Vec::new();
        if guard.has_mappings() {
            let mapped = accesses().filter(|&(_, offset)| {
                offset <= last && guard.forbids(offset..offset + size, is_write)
            });
            problems.extend(mapped.map(|(item, offset)| (item, Problem::Mapped(touch(offset)))));
        }
        let store =
            |item, offset| self.store(view, offset as u64, &batch.registers, item - first_item);
        checker.visit(
            guards,
            (start, self.number, self.site),
            (accesses(), last),
            store,
            |item, offset, earlier, lacks_fence| {
                let location = launch.plan.sites.of(earlier).location;
                let touch = touch(offset);
                problems.push((item, Problem::Race { touch, earlier, location, lacks_fence }));
            },
        );
        for (item, problem) in problems {
            context.note(batch, item - first_item, location, problem);
        }
    }

    /// Makes a plain store, and says whether the memory held its values already.
    #[inline(always)]
    fn store(&self, view: View<'_>, offset: u64, registers: &Registers, lane: usize) -> bool {
        match self.value_size {
            0 => false,
            1 => self.store_words::<u8>(view, offset, registers, lane),
            2 => self.store_words::<u16>(view, offset, registers, lane),
            4 => self.store_words::<u32>(view, offset, registers, lane),
            _ => self.store_words::<u64>(view, offset, registers, lane),
        }
    }

    #[inline(always)]
    fn store_words<T: Word>(
        &self,
        view: View<'_>,
        first: u64,
        registers: &Registers,
        lane: usize,
    ) -> bool {
        let mut is_same = true;
        for (index, &value) in self.values.iter().enumerate() {
            let (offset, new) = (
                first + (index * size_of::<T>()) as u64,
                T::from_bits(registers.bits(value, lane)),
            );
            is_same &= view.read(offset) == Some(new);
            view.write(offset, new);
        }
        is_same
    }
}
