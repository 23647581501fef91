//! The safe API on the embedded driver, and on copies of it that misbehave.
#![allow(unsafe_code)]

/// Runs each case of `any_driver` on the embedded device, or on the one that `CLSPEC_TEST_DEVICE` names.
macro_rules! cases {
    ($($case:ident),* $(,)?) => {
        mod embedded {$(
            #[test]
            fn $case() -> clspec::Result<()> {
                let name = std::env::var("CLSPEC_TEST_DEVICE");
                let device = name.map_or_else(|_| clspec::Device::embedded(), |name| clspec::Device::named(&name));
                super::$case(&clspec::Queue::new(&device?)?)
            }
        )*}
    };
}

mod any_driver;
mod built_in;
mod failures;
mod faulty_drivers;
mod mock;
mod no_threads;
mod odd_platforms;
mod out_of_memory;
mod pixels;
mod selection;
mod strict_driver;
