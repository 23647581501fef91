//! The safe API on PoCL and with Mesa. `CLSPEC_TEST_DEVICE=name` runs the driver's cases on that device instead.
#![allow(unsafe_code)]

use std::process::ExitCode;

use clspec::prelude::*;
use clspec_tests::outside::{self, Missing};
use libtest_mimic::Trial;

/// Lists a module's cases, each with a queue of the installed device.
macro_rules! cases {
    ($($case:ident),* $(,)?) => {
        pub fn tests() -> Vec<libtest_mimic::Trial> {
            vec![$(crate::on_installed(concat!(module_path!(), "::", stringify!($case)), $case)),*]
        }
    };
}

#[path = "../../../runtime/host/tests/host/any_driver/mod.rs"]
mod any_driver;
mod arguments;
mod cache;
mod checks;
mod command_buffers;
mod compile_errors;
mod exhaustion;
mod includes;
mod kernels;
#[path = "../../../runtime/host/tests/host/mock.rs"]
mod mock;
mod odd_calls;
mod opengl;
mod processes;
mod programs;
mod random_kernels;
mod safe_launch;
mod shared_memory;
mod starvation;
mod stored_cache;
mod typed;
mod typed_errors;

fn chosen_name() -> Option<String> {
    std::env::var("CLSPEC_TEST_DEVICE").ok()
}

fn installed_name() -> String {
    chosen_name().unwrap_or("Portable Computing Language".into())
}

fn installed() -> anyhow::Result<Device> {
    match Device::named(&installed_name()) {
        Err(_) if chosen_name().is_none() => {
            Err(Missing("PoCL, from pocl-opencl-icd".into()).into())
        }
        found => Ok(found?),
    }
}

fn on_installed(path: &str, case: fn(&Queue) -> clspec::Result<()>) -> Trial {
    outside::test(path.trim_start_matches("host::"), move || Ok(case(&Queue::new(&installed()?)?)?))
}

fn main() -> ExitCode {
    processes::run_if_child().unwrap_or_else(|| {
        outside::main([
            any_driver::aliases::tests(),
            any_driver::buffers::tests(),
            any_driver::endings::tests(),
            any_driver::events::tests(),
            any_driver::hazards::tests(),
            any_driver::host_memory::tests(),
            any_driver::images::tests(),
            any_driver::mappings::tests(),
            any_driver::random_programs::tests(),
            arguments::tests(),
            cache::tests(),
            checks::tests(),
            command_buffers::tests(),
            compile_errors::tests(),
            exhaustion::tests(),
            includes::tests(),
            kernels::tests(),
            odd_calls::tests(),
            opengl::tests(),
            processes::tests(),
            programs::tests(),
            random_kernels::tests(),
            safe_launch::tests(),
            shared_memory::tests(),
            stored_cache::tests(),
            typed::tests(),
            typed::tests_on_embedded(),
            typed_errors::tests(),
        ])
    })
}
