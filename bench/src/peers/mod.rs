//! What clspec is measured against.

pub mod instant;
pub mod limit;
pub mod opencl;
pub mod opencv;
pub mod sleef;
