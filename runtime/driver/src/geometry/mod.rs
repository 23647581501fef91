//! Where bytes and pixels lie in linear memory. Nothing here touches memory.

pub(crate) mod image;
pub(crate) mod rect;
