//! The steps that write, fill, copy and read.

use std::ops::Range;

use clspec::prelude::*;
use clspec::{ErrorKind, Result};

use super::super::memory::{Handle, Place, with_part};
use super::super::model::{Order, Record, Use};
use super::{Form, Plan, QUEUES, RandomProgram, Read};
use crate::any_driver::refused;

impl RandomProgram<'_> {
    pub(super) fn plan(&mut self, uses: &[Use], may_be_gated: bool) -> Result<Plan> {
        let slot = self.random.usize(..QUEUES);
        let (mut wait_list, mut gates) = (Vec::new(), self.queues[slot].inherited_gates());
        for index in 0..self.records.len() {
            let record = &self.records[index];
            if uses.iter().any(|used| used.is_hazard_for(&record.used)) {
                gates |= record.gates;
            }
            if !uses.iter().any(|used| used.races(&record.used)) {
                continue;
            }
            if let Order::Queue(other) = record.order
                && !(other == slot && self.queues[slot].in_order)
            {
                self.order_by_marker(other)?;
            }
            if let Order::Event(event, its_gates) = &self.records[index].order {
                gates |= its_gates;
                if !wait_list.contains(event) {
                    wait_list.push(event.clone());
                }
            }
        }
        if may_be_gated && self.random.u8(..8) == 0 {
            let (gate, bit) = self.close_gate()?;
            wait_list.push(gate);
            gates |= bit;
        }
        let form = match self.random.u8(..3) {
            0 if !self.is_held_up(gates) => Form::Block,
            1 => Form::Start,
            _ => Form::Submit,
        };
        Ok(Plan { slot, wait_list, gates, form })
    }

    /// Makes a call, which must be refused exactly if a mapping is in its way. Gives its result if it is not.
    pub(super) fn call<T>(
        &mut self,
        plan: &Plan,
        uses: &[Use],
        call: impl FnOnce(&Queue) -> Result<T>,
    ) -> Result<Option<T>> {
        let is_refused =
            self.maps.iter().any(|map| uses.iter().any(|used| used.is_hazard_for(&map.used)));
        let slot = &mut self.queues[plan.slot];
        let result = call(&slot.queue.after(&plan.wait_list));
        if is_refused {
            refused(result.map(drop), ErrorKind::InUse, &["mapped"]);
            self.counts.refusals += 1;
            return Ok(None);
        }
        slot.gates |= plan.gates;
        result.map(Some)
    }

    /// Enqueues a command in a random form, in which it gives an event if that is `Start`. Returns whether it ran.
    pub(super) fn command(
        &mut self,
        uses: &[Use],
        enqueue: impl FnOnce(&Queue, Form) -> Result<Option<Event>>,
    ) -> Result<bool> {
        let plan = self.plan(uses, true)?;
        let Some(event) = self.call(&plan, uses, |queue| enqueue(queue, plan.form))? else {
            return Ok(false);
        };
        let order = match (event, plan.form) {
            (Some(event), _) => Order::Event(event, plan.gates),
            (None, Form::Submit) => Order::Queue(plan.slot),
            (None, _) => {
                self.count_wait();
                Order::Unneeded
            }
        };
        for used in uses {
            self.records.push(Record {
                used: used.clone(),
                gates: plan.gates,
                order: order.clone(),
            });
        }
        Ok(true)
    }

    pub(super) fn write(&mut self) -> Result<()> {
        let place = self.random_place();
        let indices = place.indices();
        let values = self.random_values(indices.len());
        let host = values.clone();
        let ran = self.command(&[place.used(false, true)], |queue, form| {
            with_part!(place, |memory, part| match form {
                Form::Block => queue.write(memory, part, &host).map(|()| None),
                Form::Start => Ok(Some(queue.start_write(memory, part, host)?.event().clone())),
                Form::Submit => queue.submit_write(memory, part, host).map(|()| None),
            })
        })?;
        if ran {
            self.store(place.view.allocation, &indices, &values);
        }
        Ok(())
    }

    pub(super) fn fill(&mut self) -> Result<()> {
        let (place, value) = (self.random_place(), self.random.u32(..));
        let ran = self.command(&[place.used(false, true)], |queue, form| {
            match &mut place.view.handle.clone() {
                Handle::Buffer(buffer) => fill(queue, form, buffer, place.columns.clone(), value),
                Handle::Image(image) => fill(queue, form, image, place.region(), [value; 4]),
            }
        })?;
        if ran {
            let indices = place.indices();
            self.store(place.view.allocation, &indices, &vec![value; indices.len()]);
        }
        Ok(())
    }

    /// Copies between any place and a range of a buffer, in either direction.
    pub(super) fn copy(&mut self) -> Result<()> {
        let (any, view) = (self.random_place(), self.random_place().view);
        let len = any.indices().len();
        if !matches!(view.handle, Handle::Buffer(_)) || view.width < len {
            return Ok(());
        }
        let start = self.random.usize(..=view.width - len);
        let range = Place { view, columns: start..start + len, rows: 0..1 };
        let (from, to) = if self.random.bool() { (any, range) } else { (range, any) };
        let (read, written) = (from.indices(), to.indices());
        if from.view.allocation == to.view.allocation && read.iter().any(|at| written.contains(at))
        {
            return Ok(());
        }

        let mut uses = [from.used(false, false), to.used(false, true)];
        let names_own_handles = match (&from.view.handle, &to.view.handle) {
            (Handle::Buffer(source), Handle::Buffer(target)) => {
                source.as_raw() == target.as_raw() || !uses[0].overlaps(&uses[1])
            }
            _ => false,
        };
        if !names_own_handles {
            for used in &mut uses {
                used.footprint = self.whole(used.allocation);
            }
        }
        let ran = self.command(&uses, |queue, form| {
            with_part!(from, |source, from| with_part!(to, |target, to| match form {
                Form::Block => queue.copy(&*source, from, target, to).map(|()| None),
                Form::Start => queue.start_copy(&*source, from, target, to).map(Some),
                Form::Submit => queue.submit_copy(&*source, from, target, to).map(|()| None),
            }))
        })?;
        if ran {
            let values = self.values(from.view.allocation, &read);
            self.store(to.view.allocation, &written, &values);
        }
        Ok(())
    }

    pub(super) fn whole(&self, allocation: usize) -> Range<usize> {
        0..self.contents[allocation].len()
    }

    pub(super) fn read(&mut self) -> Result<()> {
        let place = self.random_place();
        let expected = self.values(place.view.allocation, &place.indices());
        let (mut host, mut started) = (vec![0u32; expected.len()], None);
        self.command(&[place.used(false, false)], |queue, form| {
            with_part!(place, |memory, part| match form {
                Form::Block => {
                    queue.read(&*memory, part, &mut host)?;
                    assert_eq!(host, expected);
                    Ok(None)
                }
                Form::Start => {
                    let pending = started.insert(queue.start_read(&*memory, part, host)?);
                    Ok(Some(pending.event().clone()))
                }
                Form::Submit => queue.submit_read(&*memory, part, host).map(|_| None),
            })
        })?;
        if let (Some(pending), Some(record)) = (started, self.records.last()) {
            self.reads.push(Read { pending, expected, gates: record.gates });
        }
        Ok(())
    }

    /// Waits for a read, awaits it, or, if it is held up, may drop it.
    pub(super) fn check_read(&mut self) -> Result<()> {
        let Some(index) = self.random.choice(0..self.reads.len()) else { return Ok(()) };
        if self.is_held_up(self.reads[index].gates) {
            if self.random.bool() {
                self.reads.swap_remove(index);
            }
            return Ok(());
        }
        let Read { pending, expected, .. } = self.reads.swap_remove(index);
        let values = if self.random.bool() { pending.wait() } else { pollster::block_on(pending) };
        assert_eq!(values?, expected);
        self.count_wait();
        self.counts.checked_values += 1;
        Ok(())
    }
}

fn fill<M: clspec::FillsWith<V>, V>(
    queue: &Queue,
    form: Form,
    memory: &mut M,
    part: impl clspec::Part<M>,
    value: V,
) -> Result<Option<Event>> {
    match form {
        Form::Block => queue.fill(memory, part, value).map(|()| None),
        Form::Start => queue.start_fill(memory, part, value).map(Some),
        Form::Submit => queue.submit_fill(memory, part, value).map(|()| None),
    }
}
