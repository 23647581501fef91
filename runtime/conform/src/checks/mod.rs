//! The checks, which turn the rows of `clspec-cases` and the answers of a device into cases.
//!
//! A module that makes the calls under test has `unsafe` allowed.

#[allow(unsafe_code)]
mod buffers;
mod builtins;
mod calls;
#[allow(unsafe_code)]
mod events;
mod extensions;
mod formats;
mod image;
mod info;
#[allow(unsafe_code)]
mod memory;
mod results;

pub(crate) use self::calls::cases::mistakes;
use crate::device::Device;
use crate::plan::Plan;

/// Cases that are planned together.
pub(crate) struct Section {
    pub name: &'static str,
    pub plan: fn(&Device, &mut Plan),
    /// A failure may leave the driver in a state that would fail other cases, so its worker is replaced.
    pub retires_after_failure: bool,
}

/// The slowest come first, so that no worker is left with a long group at the end.
pub(crate) const SECTIONS: &[Section] = &[
    Section { name: "kernels", plan: image::kernels::plan, retires_after_failure: false },
    Section { name: "results", plan: results::plan, retires_after_failure: false },
    Section { name: "builtins", plan: builtins::plan, retires_after_failure: false },
    Section { name: "errors", plan: calls::cases::plan, retires_after_failure: true },
    Section { name: "events", plan: events::plan, retires_after_failure: true },
    Section { name: "transfers", plan: image::transfers::plan, retires_after_failure: false },
    Section { name: "info", plan: info::plan, retires_after_failure: false },
    Section { name: "memory", plan: memory::plan, retires_after_failure: false },
    Section { name: "buffers", plan: buffers::plan, retires_after_failure: true },
    Section { name: "formats", plan: formats::plan, retires_after_failure: false },
    Section { name: "extensions", plan: extensions::plan, retires_after_failure: false },
];
