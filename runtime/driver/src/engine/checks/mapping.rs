//! Tells the checks what the host has mapped, at the moment when each map and unmap takes its place in a queue.

use clspec_api::driver::Result;

use crate::engine::memory::{Access, Memory};
use crate::engine::task::Task;
use crate::geometry::rect::Rect;
use crate::object::Ref;
use crate::raw::{Turn, Use, Window};

pub(crate) struct MappingTask {
    /// The address of the memory object.
    object: usize,
    window: Window,
    /// `None` for an unmap, whose window is only the start of the mapping.
    access: Option<Access>,
}

impl MappingTask {
    pub fn map(memory: &Ref<Memory>, window: Window, access: Access) -> Self {
        Self { object: memory.handle().addr(), window, access: Some(access) }
    }

    /// `address` is that of one of the object's mappings.
    pub fn unmap(memory: &Ref<Memory>, address: usize) -> Result<Self> {
        let window = memory.window(Rect::linear(address - memory.start().addr(), 0))?;
        Ok(Self { object: memory.handle().addr(), window, access: None })
    }
}

impl Task for MappingTask {
    fn uses(&self) -> Vec<Use> {
        Vec::new()
    }

    fn is_brief(&self) -> bool {
        true
    }

    fn run(&mut self, _: &mut Turn<'_>) -> Result<()> {
        let Some(shadow) = self.window.shadow() else { return Ok(()) };
        match self.access {
            Some(access) => {
                shadow.map(self.object, self.window.rect(), access.write);
                // The driver cannot see which of the bytes the host writes.
                if access.write {
                    shadow.write(self.window.rect());
                }
            }
            None => shadow.unmap(self.object, self.window.rect().start()),
        }
        Ok(())
    }
}
