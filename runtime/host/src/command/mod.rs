//! Queues, and the commands that go on them.

mod colors;
#[allow(unsafe_code)]
mod copy;
#[cfg(feature = "embedded")]
#[allow(unsafe_code)]
mod embedded_launch;
#[allow(unsafe_code)]
pub(crate) mod enqueue;
#[allow(unsafe_code)]
pub(crate) mod fill;
#[allow(unsafe_code)]
pub(crate) mod launch;
mod map;
#[allow(unsafe_code)]
pub(crate) mod mapped;
#[allow(unsafe_code)]
pub(crate) mod mapping;
#[allow(unsafe_code)]
pub(crate) mod queue;
#[cfg(feature = "experimental")]
#[allow(unsafe_code)]
pub(crate) mod recording;
#[cfg(feature = "experimental")]
#[allow(unsafe_code)]
pub(crate) mod replay;
#[allow(unsafe_code)]
mod shadow;
#[allow(unsafe_code)]
mod transfer;
#[allow(unsafe_code)]
pub(crate) mod unmap;
pub(crate) mod work_size;
