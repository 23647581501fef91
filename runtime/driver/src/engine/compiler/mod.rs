//! The driver's view of the OpenCL C compiler: a stand-in that refuses everything.

mod absent;

pub(crate) use absent::*;
