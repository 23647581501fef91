//! What clspec is measured against.

pub mod limit;
pub mod opencl;
pub mod opencv;
