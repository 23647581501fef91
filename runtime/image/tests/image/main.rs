//! Tests of the public API that need nothing outside Rust.

mod conversions;
mod exhaustive;
mod geometry;
mod host_pixels;
mod interop;
mod kernels;
mod overloads;
mod pixels;
mod sampling;
mod support;
mod vectors;
