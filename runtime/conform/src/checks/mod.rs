//! The checks, which turn the rows of `clspec-cases` and the answers of a device into cases.

mod buffers;
mod builtins;
mod calls;
mod events;
mod extensions;
mod formats;
mod image;
mod info;
mod memory;

use crate::case::Plan;
use crate::raw::Device;

/// Cases that are planned together.
pub(crate) struct Section {
    pub name: &'static str,
    pub plan: fn(&Device, &mut Plan),
    /// A failure may leave the driver in a state that would fail other cases, so its worker is replaced.
    pub taints: bool,
}

/// The slowest come first, so that no worker is left with a long group at the end.
pub(crate) const SECTIONS: &[Section] = &[
    Section { name: "kernels", plan: image::kernels::plan, taints: false },
    Section { name: "builtins", plan: builtins::plan, taints: false },
    Section { name: "errors", plan: calls::plan, taints: true },
    Section { name: "events", plan: events::plan, taints: true },
    Section { name: "transfers", plan: image::transfers::plan, taints: false },
    Section { name: "info", plan: info::plan, taints: false },
    Section { name: "memory", plan: memory::plan, taints: false },
    Section { name: "buffers", plan: buffers::plan, taints: true },
    Section { name: "formats", plan: formats::plan, taints: false },
    Section { name: "extensions", plan: extensions::plan, taints: false },
];
