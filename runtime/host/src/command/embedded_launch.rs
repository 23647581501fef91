//! Launching with no `unsafe`, on the one device where no kernel can corrupt the program.
//!
//! The embedded driver checks each access against its allocation, gives everything that OpenCL C leaves
//! undefined some harmless value, and lets racing work-items cause wrong values at worst. Two things
//! are left for this module: no plain bytes may be taken for a handle, and no memory that the host has
//! mapped may be written.

use super::enqueue::Mode;
use super::launch::CALL;
use crate::program::binding::Constness;
use crate::{Arguments, Error, Event, Kernel, Queue, Result, WorkSize};

impl Queue {
    /// As [`launch`](Self::launch), but safe, and only for the [embedded](crate::Device::embedded)
    /// device.
    ///
    /// A read outside a buffer gives zero, and a write there is dropped. A kernel can cast `const` away,
    /// so a buffer counts as written, and cannot be mapped meanwhile, unless its parameter is `constant`.
    ///
    /// # Errors
    /// [`Unsupported`](crate::ErrorKind::Unsupported) on any other device, and then nothing runs.
    pub fn launch_embedded(
        &self,
        kernel: &Kernel,
        size: impl Into<WorkSize>,
        arguments: impl Arguments,
    ) -> Result<()> {
        let launched = self.start_launch_embedded(kernel, size, arguments)?;
        launched.wait().map_err(|error| error.during(CALL))
    }

    /// Starts a [`launch_embedded`](Self::launch_embedded).
    pub fn start_launch_embedded(
        &self,
        kernel: &Kernel,
        size: impl Into<WorkSize>,
        arguments: impl Arguments,
    ) -> Result<Event> {
        self.launch_embedded_as(Mode::Start, kernel, size.into(), arguments).map(Mode::event)
    }

    /// Enqueues a [`launch_embedded`](Self::launch_embedded) with no event.
    pub fn submit_launch_embedded(
        &self,
        kernel: &Kernel,
        size: impl Into<WorkSize>,
        arguments: impl Arguments,
    ) -> Result<()> {
        self.launch_embedded_as(Mode::Submit, kernel, size.into(), arguments).map(drop)
    }

    fn launch_embedded_as(
        &self,
        mode: Mode,
        kernel: &Kernel,
        size: WorkSize,
        arguments: impl Arguments,
    ) -> Result<Option<Event>> {
        if !self.context().platform().is_embedded() {
            let reason = "only the embedded device keeps a kernel inside its memory: use \
                          `Device::embedded`, or the unsafe `launch`";
            return Err(Error::unsupported(CALL, reason));
        }
        self.context().check_owns(CALL, "kernel", kernel.context())?;
        kernel.check_kinds_are_known()?;
        // SAFETY: the device is the embedded one, where no kernel has undefined behaviour. Every
        // parameter's kind is known, so `bind` checks each argument's. `const` is not relied on.
        arguments.with_list(|list| unsafe {
            self.launch_as(mode, kernel, size, list, Constness::MayBeCastAway)
        })
    }
}
