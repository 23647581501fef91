//! The steps that map, use and drop mappings.

use clspec::Result;

use super::super::memory::Place;
use super::super::model::{Order, Record};
use super::{Map, RandomProgram};

impl RandomProgram<'_> {
    pub(super) fn map(&mut self) -> Result<()> {
        let (place, writable) = (self.random_place(), self.random.u8(..3) == 0);
        self.map_place(&place, writable, true)
    }

    pub(super) fn map_place(
        &mut self,
        place: &Place,
        writable: bool,
        may_be_gated: bool,
    ) -> Result<()> {
        let uses = [place.used(true, writable)];
        let plan = self.plan(&uses, may_be_gated)?;
        if let Some(open) = self.call(&plan, &uses, |queue| place.start_map(queue, writable))? {
            let ([used], indices, gates) = (uses, place.indices(), plan.gates);
            self.records.push(Record { used: used.clone(), gates, order: Order::Unneeded });
            self.maps.push(Map {
                open,
                used,
                indices,
                gates,
                slot: Some(plan.slot),
                gates_of_old_queue: 0,
            });
        }
        Ok(())
    }

    /// Checks what a mapping shows, and changes it if it is writable.
    pub(super) fn use_map(&mut self) -> Result<()> {
        let Some(index) = self.random.choice(0..self.maps.len()) else { return Ok(()) };
        if self.is_held_up(self.maps[index].gates) {
            return Ok(());
        }
        let (allocation, indices) =
            (self.maps[index].used.allocation, self.maps[index].indices.clone());
        let (expected, byte) = (self.values(allocation, &indices), self.random.u8(..));
        let guard = self.maps[index].open.guard()?;
        assert_eq!(guard.values(), expected);
        if guard.set_bytes(byte) {
            self.store(allocation, &indices, &vec![u32::from_ne_bytes([byte; 4]); indices.len()]);
        }
        self.count_wait();
        self.counts.checked_values += 1;
        Ok(())
    }

    /// Drops a mapping, whether or not its map has completed.
    pub(super) fn unmap(&mut self) -> Result<()> {
        let Some(index) = self.random.choice(0..self.maps.len()) else { return Ok(()) };
        let Map { open, used, mut gates, slot, gates_of_old_queue, .. } =
            self.maps.swap_remove(index);
        drop(open);
        gates |= slot.map_or(gates_of_old_queue, |slot| self.queues[slot].inherited_gates());
        // It may wait for other maps at its address, though without holding up its queue.
        for record in &self.records {
            if record.used.access.maps && record.used.overlaps(&used) {
                gates |= record.gates;
            }
        }
        self.records.push(Record { used, gates, order: Order::Unneeded });
        Ok(())
    }
}
