//! A fault to put into a driver's table, and what the suite must make of it.
#![allow(unsafe_code)]

use clspec_api::sys::cl_icd_dispatch;

/// Changes one function of a table.
pub type Replacement = fn(&mut cl_icd_dispatch);

pub struct Fault {
    pub name: &'static str,
    /// The cases to run, all of which pass without the fault.
    pub cases: &'static str,
    pub verdict: Verdict,
    pub replacements: &'static [Replacement],
}

#[derive(Clone, Copy)]
pub enum Verdict {
    /// Some case fails, and its cause contains this.
    Fails(&'static str),
    /// Likewise, and only the second, a case's name, fails, though others share its program.
    FailsAlone(&'static str, &'static str),
    /// Likewise for a crash, whose input contains the second.
    Crashes(&'static str, &'static str),
    /// The specification allows it. No case fails, and some case is skipped with a note that contains this.
    Noted(&'static str),
    /// The specification allows it, and every case passes.
    Passes,
}

/// A [`Replacement`] of a function by a closure, whose body may be unsafe.
///
/// This is a macro because each function has its own type. Each argument's name also stands for its type.
macro_rules! replace {
    ($function:ident, |$($argument:ident),*| $body:expr) => {
        |table| {
            #[allow(non_camel_case_types, clippy::type_complexity)]
            fn install<F: Fn($($argument),*) -> R, R, $($argument),*>(
                slot: &mut Option<unsafe extern "system" fn($($argument),*) -> R>,
                _: F,
            ) {
                unsafe extern "system" fn call<F: Fn($($argument),*) -> R, R, $($argument),*>(
                    $($argument: $argument),*
                ) -> R {
                    const { assert!(size_of::<F>() == 0) };
                    // SAFETY: the closure has no bytes, and `install` was given one.
                    (unsafe { std::mem::zeroed::<F>() })($($argument),*)
                }
                *slot = Some(call::<F, R, $($argument),*>);
            }
            #[allow(unused_variables, unused_unsafe)]
            // SAFETY: the body gets the arguments of a valid call of this function, in a worker that has no other job.
            install(&mut table.$function, |$($argument),*| unsafe { $body });
        }
    };
}

pub(super) use replace;
