//! `clspec-api`: the typed layer over the bindings.

pub(crate) mod answers;
pub(crate) mod driver;
pub(crate) mod enums;
mod format_rules;
pub(crate) mod image_builtins;
mod info;
mod kernel_constants;
mod kernel_types;
mod opencl_c;
mod pixel_layouts;
mod vectors;

use crate::Emitter;

pub(crate) const EMITTERS: &[Emitter] = &[
    enums::emit,
    driver::emit,
    info::emit,
    answers::emit,
    kernel_types::emit,
    vectors::emit,
    pixel_layouts::emit,
    image_builtins::emit,
    format_rules::emit,
    kernel_constants::emit,
    opencl_c::emit,
];
