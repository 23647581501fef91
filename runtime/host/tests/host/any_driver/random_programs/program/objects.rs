//! The steps that make and drop queues, gates and memory.

use clspec::Result;
use clspec::prelude::*;

use super::super::memory::{FORMAT, Handle, View};
use super::super::model::{Gates, ModelQueue, Order};
use super::{BLOCKS, IMAGE_SIDE, QUEUES, RandomProgram};

impl RandomProgram<'_> {
    pub(super) fn new_queue(&mut self) -> Result<ModelQueue> {
        let in_order = self.random.u8(..3) > 0;
        let properties = if in_order {
            CommandQueueProperties::empty()
        } else {
            CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE
        };
        let queue = Queue::with_properties(&self.context, &self.context.devices()[0], properties)?;
        Ok(ModelQueue { queue, in_order, gates: 0 })
    }

    pub(super) fn replace_queue(&mut self) -> Result<()> {
        let slot = self.random.usize(..QUEUES);
        self.order_by_marker(slot)?;
        for map in self.maps.iter_mut().filter(|map| map.slot == Some(slot)) {
            map.slot = None;
            map.gates_of_old_queue = self.queues[slot].inherited_gates();
        }
        self.queues[slot] = self.new_queue()?;
        Ok(())
    }

    pub(super) fn finish_queue(&mut self) -> Result<()> {
        let slot = &self.queues[self.random.usize(..QUEUES)];
        if self.is_held_up(slot.gates) { Ok(()) } else { slot.queue.finish() }
    }

    /// Gives the commands without an event on this queue a marker to be ordered by.
    pub(super) fn order_by_marker(&mut self, slot: usize) -> Result<()> {
        let order = Order::Event(self.queues[slot].queue.marker()?, self.queues[slot].gates);
        for record in &mut self.records {
            if matches!(record.order, Order::Queue(own) if own == slot) {
                record.order = order.clone();
            }
        }
        Ok(())
    }

    pub(super) fn close_gate(&mut self) -> Result<(Event, Gates)> {
        let (gate, bit) = (UserEvent::new(&self.context)?, 1 << self.gates_made);
        let event = Event::clone(&gate);
        self.gates_made += 1;
        self.closed_gates.push((gate, bit));
        Ok((event, bit))
    }

    pub(super) fn open_gate(&mut self) -> Result<()> {
        let Some(index) = self.random.choice(0..self.closed_gates.len()) else { return Ok(()) };
        let (gate, _) = self.closed_gates.swap_remove(index);
        // Dropping it completes it too.
        if self.random.bool() { gate.complete() } else { Ok(()) }
    }

    /// Puts a command that uses no memory behind a gate.
    pub(super) fn hold_up_queue(&mut self) -> Result<()> {
        let (gate, bit) = self.close_gate()?;
        let slot = &mut self.queues[self.random.usize(..QUEUES)];
        slot.gates |= bit;
        slot.queue.after([&gate]).marker().map(drop)
    }

    pub(super) fn add_allocation(&mut self, handle: Handle, values: Vec<u32>, width: usize) {
        let (allocation, footprint) = (self.contents.len(), 0..values.len());
        self.views.push(View { handle, allocation, footprint, width });
        self.contents.push(values);
    }

    pub(super) fn add_buffer(&mut self) -> Result<()> {
        let values = self.random_values(BLOCKS * self.block);
        let buffer = match self.random.u8(..3) {
            0 => Buffer::from_host_memory(&self.context, values.clone(), MemFlags::READ_WRITE)?,
            _ => Buffer::from_slice(&self.context, &values)?,
        };
        self.add_allocation(Handle::Buffer(buffer), values, BLOCKS * self.block);
        Ok(())
    }

    pub(super) fn add_view(&mut self) -> Result<()> {
        let parent = self.random_place().view;
        match (self.random.u8(..10), &parent.handle) {
            (0, _) => self.add_buffer()?,
            (1 | 2, _) => {
                let values = self.random_values(IMAGE_SIDE * IMAGE_SIDE);
                let image = Image2d::from_slice(&self.context, FORMAT, [IMAGE_SIDE; 2], &values)?;
                self.add_allocation(Handle::Image(image.cast()?), values, IMAGE_SIDE);
            }
            // PoCL makes no image from a sub-buffer.
            (3, Handle::Buffer(buffer)) if buffer.associated_memobject()?.is_null() => {
                let image = Image1dBuffer::from_buffer(buffer, FORMAT)?.cast()?;
                self.views.push(View { handle: Handle::Image(image), ..parent });
            }
            (_, Handle::Buffer(buffer)) => {
                let blocks = parent.width / self.block;
                let first = self.random.usize(..blocks);
                let end = self.random.usize(first + 1..=blocks.min(first + 2));
                let (start, width) = (first * self.block, (end - first) * self.block);
                let handle = Handle::Buffer(buffer.sub_buffer(start..start + width)?);
                let start = parent.footprint.start + start;
                self.views.push(View { handle, footprint: start..start + width, width, ..parent });
            }
            (_, Handle::Image(_)) => {}
        }
        Ok(())
    }

    pub(super) fn drop_view(&mut self) -> Result<()> {
        self.views.swap_remove(self.random.usize(..self.views.len()));
        if self.views.is_empty() { self.add_buffer() } else { Ok(()) }
    }
}
