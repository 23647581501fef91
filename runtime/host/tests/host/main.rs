//! The safe API on the embedded driver, and on copies of it that misbehave.
#![allow(unsafe_code)]

/// Runs each case of `any_driver` on the embedded device.
macro_rules! cases {
    ($($case:ident),* $(,)?) => {
        mod embedded {$(
            #[test]
            fn $case() -> clspec::Result<()> {
                super::$case(&clspec::Queue::new(&clspec::Device::embedded()?)?)
            }
        )*}
    };
}

mod any_driver;
mod built_in;
mod failures;
mod faulty_drivers;
mod mock;
mod out_of_memory;
mod selection;
