// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The tables of OpenCL C.

#![cfg(feature = "opencl-c")]
#![allow(dead_code, unused_imports, reason = "what is needed depends on the model")]
pub mod bounds;
pub mod constants;
pub mod features;
pub mod functions;
mod overloads;
pub mod types;
