//! Hands a turn's memory to the executor.

use clspec_api::driver::{Refusal, Result};
use clspec_executor::{Argument, Error, Kernel, Launch, Memory, NdRange, Output};
use clspec_image::{Layout, Sampler};

use super::turn::{Turn, Use};
use super::window::Window;
use crate::workers;

/// An argument of a compiled kernel.
pub(crate) enum Binding {
    Value(Vec<u8>),
    Null,
    Local(usize),
    Sampler(Sampler),
    /// A buffer, or an image if it has a layout.
    Memory {
        window: Window,
        layout: Option<Layout>,
        is_writable: bool,
    },
}

impl Binding {
    pub fn usage(&self) -> Option<Use> {
        match self {
            Self::Memory { window, is_writable: true, .. } => Some(Use::write(window)),
            Self::Memory { window, .. } => Some(Use::read(window)),
            _ => None,
        }
    }

    /// Adds to this binding's argument what the checks know of its memory.
    fn watched(&self, argument: Argument) -> Argument {
        let Self::Memory { window, layout, is_writable } = self else { return argument };
        let Some(shadow) = window.shadow() else { return argument };
        // The checks do not follow which pixels a kernel writes, so all count as set.
        if *is_writable && layout.is_some() {
            shadow.write(window.rect());
        }
        Argument::Watched(Box::new(argument), shadow.watch(window.rect()))
    }

    fn writes_to(&self, other: &Window) -> bool {
        match self {
            Self::Memory { window, is_writable: true, .. } => {
                window.addresses().span_meets(other.addresses())
            }
            _ => false,
        }
    }
}

pub(crate) fn executor_refusal(error: Error) -> Refusal {
    match error {
        Error::OutOfMemory => refusal!(OUT_OF_HOST_MEMORY, "{error}"),
        _ => refusal!(OUT_OF_RESOURCES, "{error}"),
    }
}

impl Turn<'_> {
    /// Runs `kernel` over `range`, on up to `threads` threads.
    pub fn launch(
        &mut self,
        kernel: &Kernel,
        bindings: &[Binding],
        range: NdRange,
        threads: usize,
    ) -> Result<Output> {
        let mut copies = Vec::new();
        let mut arguments = Vec::with_capacity(bindings.len());
        for binding in bindings {
            let argument = match binding {
                Binding::Value(bytes) => Argument::Value(bytes.clone()),
                Binding::Null => Argument::Null,
                Binding::Local(bytes) => Argument::Local(*bytes),
                Binding::Sampler(sampler) => Argument::Sampler(*sampler),
                Binding::Memory { window, layout: Some(layout), is_writable: false }
                    if bindings.iter().any(|other| other.writes_to(window)) =>
                {
                    let mut copy = self.copy_of(window)?;
                    let memory =
                        Memory { start: copy.as_mut_ptr(), len: copy.len(), is_writable: false };
                    copies.push(copy);
                    Argument::Image(memory, *layout)
                }
                Binding::Memory { window, layout, is_writable } => {
                    let memory = self.memory(window, *is_writable);
                    layout
                        .map_or(Argument::Buffer(memory), |layout| Argument::Image(memory, layout))
                }
            };
            arguments.push(binding.watched(argument));
        }
        // SAFETY: the windows and the copies outlive the launch, which ends in this function. The turn holds the write
        // lock of all that is writable and a lock of the rest, and `&mut self` keeps it from lending them meanwhile.
        // Each read-only image that something writable meets has been replaced by a copy.
        let launch = unsafe { Launch::new(kernel, arguments, range) }.map_err(executor_refusal)?;
        let threads = threads.min(launch.useful_threads());
        workers::on_threads(threads, || launch.work().map_err(executor_refusal))?;
        Ok(launch.take_output())
    }

    fn memory(&self, window: &Window, is_writable: bool) -> Memory {
        let is_declared = if is_writable { self.can_write(window) } else { self.can_read(window) };
        assert!(is_declared, "the command did not declare this use");
        Memory { start: window.start(), len: window.span().len(), is_writable }
    }
}
