// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Opens the system's library at run time, so that a program starts without it.
#![cfg(feature = "loading")]

use std::error::Error;
use std::ffi::c_void;
use std::fmt;
use std::sync::OnceLock;

use libloading::Library;

use crate::generated::dispatch::{LIBRARY_FILES, Table};

/// The functions of the system's library, which is opened on the first call and never closed.
///
/// # Errors
///
/// If no file of the library's usual names could be opened.
pub fn library() -> Result<&'static Table, &'static LoadError> {
    static LIBRARY: OnceLock<Result<Table, LoadError>> = OnceLock::new();
    LIBRARY.get_or_init(|| open(LIBRARY_FILES)).as_ref()
}

fn open(files: &[&'static str]) -> Result<Table, LoadError> {
    let mut attempts = Vec::new();
    for &file in files {
        // SAFETY: a library of this name is the system's own, whose start-up code asks nothing of its caller.
        match unsafe { Library::new(file) } {
            Ok(library) => return Ok(functions(Box::leak(Box::new(library)))),
            Err(error) => attempts.push((file, error.source().unwrap_or(&error).to_string())),
        }
    }
    Err(LoadError { attempts })
}

fn functions(library: &'static Library) -> Table {
    // SAFETY: the library exports each function under its C name with its C type, and stays open.
    unsafe {
        Table::load(&mut |name| {
            library.get::<*const c_void>(name).map_or(std::ptr::null(), |symbol| *symbol)
        })
    }
}

/// The library could not be opened. The message names each file that was tried, with the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    attempts: Vec<(&'static str, String)>,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no library could be opened")?;
        self.attempts.iter().try_for_each(|(file, reason)| write!(f, "; tried {file} ({reason})"))
    }
}

impl Error for LoadError {}

#[cfg(test)]
mod tests {
    #[test]
    fn the_error_names_every_file_in_the_order_tried() {
        let message =
            super::open(&["absent-library.so.1", "absent-library.so"]).unwrap_err().to_string();
        let (versioned, plain) = (
            message.find("tried absent-library.so.1 ("),
            message.find("tried absent-library.so ("),
        );
        assert!(versioned.is_some() && versioned < plain, "{message}");
    }
}
