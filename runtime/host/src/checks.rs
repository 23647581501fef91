//! Contexts that check their kernels, and the turning of what they find into errors.

use std::io::Write;

use crate::context::Inner;
use crate::{CommandQueueProperties, Context, Device, Error, Queue, Result};

const ENABLE: &str = "clspec_driver::enable_checks";

impl Context {
    /// A context of the [embedded](Device::embedded) device that checks its kernels as `clspec check` does.
    ///
    /// A faulty kernel still runs to its end. Then the next call that waits for a command of this context
    /// returns an error of the kind [`Finding`](crate::ErrorKind::Finding): that is the launch itself if it
    /// blocks, or else a wait, a `finish`, a read or a map. What no call has returned when the context is
    /// dropped goes to standard error.
    pub fn with_checks() -> Result<Self> {
        let context = Self::new(&Device::embedded()?)?;
        // SAFETY: the context is alive.
        unsafe { clspec_driver::enable_checks(context.as_raw()) }
            .map_err(|code| Error::driver(ENABLE, code))?;
        context.0.has_checks.get_or_init(|| ());
        Ok(context)
    }
}

impl Queue {
    /// An in-order queue, in a new [`Context::with_checks`].
    ///
    /// ```
    /// use clspec::prelude::*;
    ///
    /// let queue = Queue::with_checks()?;
    /// let source = "kernel void clear(global int* values) { values[get_global_id(0)] = 0; }";
    /// let clear = Program::from_source(queue.context(), source, "")?.kernel("clear")?;
    /// let mut values = Buffer::<i32>::new(queue.context(), 3)?;
    ///
    /// queue.launch_embedded(&clear, 3, (&mut values,))?;
    /// let error = queue.launch_embedded(&clear, 4, (&mut values,)).unwrap_err();
    /// assert_eq!(error.findings()[0].kind, clspec::FindingKind::OutOfBounds);
    /// # Ok::<(), clspec::Error>(())
    /// ```
    pub fn with_checks() -> Result<Self> {
        let context = Context::with_checks()?;
        Self::with_properties(&context, &context.devices()[0], CommandQueueProperties::empty())
    }
}

impl Inner {
    /// Fails with what the completed launches have found since the last call.
    #[inline]
    pub(crate) fn report_findings(&self, call: &'static str) -> Result<()> {
        if self.has_checks.get().is_none() {
            return Ok(());
        }
        // SAFETY: the context is alive.
        let findings = unsafe { clspec_driver::take_findings(self.handle.raw) }.unwrap_or_default();
        if findings.is_empty() { Ok(()) } else { Err(Error::found(call, findings)) }
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        if let Err(error) = self.report_findings("clReleaseContext") {
            // `eprintln!` would panic if the stream is closed.
            let _ = writeln!(std::io::stderr(), "clspec: {error}");
        }
    }
}
