//! The safe core: objects, their rules and the scheduling of commands. It reads no pointer of the application's.

pub(crate) mod budget;
pub(crate) mod builtin;
pub(crate) mod checks;
pub(crate) mod code;
pub(crate) mod compiler;
pub(crate) mod context;
pub(crate) mod destructors;
pub(crate) mod device;
pub(crate) mod event;
pub(crate) mod kernel;
mod mappings;
pub(crate) mod memory;
pub(crate) mod program;
pub(crate) mod queue;
pub(crate) mod range;
pub(crate) mod sampler;
pub(crate) mod task;
pub(crate) mod transfer;
