//! `clspec-api`: the typed layer over the bindings.

pub(crate) mod answers;
mod driver;
mod enums;
mod format_rules;
pub(crate) mod image_builtins;
mod info;
mod kernel_constants;
mod opencl_c;
mod pixel_layouts;
mod vectors;

use clspec_registry::{Model, Result};

use crate::{Emitter, Files};

pub(crate) const EMITTERS: &[Emitter] = &[
    verbatim,
    enums::emit,
    driver::emit,
    info::emit,
    answers::emit,
    vectors::emit,
    pixel_layouts::emit,
    image_builtins::emit,
    format_rules::emit,
    kernel_constants::emit,
    opencl_c::emit,
];

macro_rules! verbatim_files {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("../../verbatim/api/", $path)))),*] };
}

/// The hand-written files of the crate. `lib.rs` declares the emitted modules too.
const VERBATIM: &[(&str, &str)] = verbatim_files![
    "clk/mod.rs",
    "format/layout.rs",
    "format/minimum/mod.rs",
    "driver/mod.rs",
    "format/mod.rs",
    "format/pairing/mod.rs",
    "image_format.rs",
    "info/answer.rs",
    "info/element.rs",
    "info/error.rs",
    "info/mod.rs",
    "info/value.rs",
    "lib.rs",
    "named.rs",
    "opencl_c/compiler.rs",
    "opencl_c/mod.rs",
    "vector/lanes.rs",
    "version.rs",
];

fn verbatim(_: &Model) -> Result<Files> {
    let mut files = Files::default();
    VERBATIM.iter().for_each(|(path, code)| files.verbatim(*path, code));
    Ok(files)
}
