//! Compiles the code of many cases as one program, and halves a program that fails until the culprit stands alone.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::ffi::CString;
use std::ops::Range;
use std::ptr::null_mut;
use std::rc::Rc;

use clspec_api::sys::CL_PROGRAM_BUILD_LOG;

use super::{Device, Program, describe};
use crate::runner::protocol::{Pace, Reply};
use crate::worker::send;

/// The code of some cases, any range of which makes a program.
pub(crate) struct Batch {
    pub name: String,
    pub len: usize,
    pub options: String,
    pub source: Box<dyn Fn(Range<usize>) -> String>,
}

pub(crate) struct Built {
    pub name: String,
    pub program: Program,
    /// Whether a kernel of it has run. Some drivers finish compiling only then.
    pub launched: Cell<bool>,
}

/// A program, or what the compiler said.
type Attempt = Result<Rc<Built>, String>;

#[derive(Default)]
pub(crate) struct Builds {
    attempts: RefCell<HashMap<String, Attempt>>,
}

/// Tells the runner that the compiler is at work on the program `name` during `work`.
pub(crate) fn compiling<T>(name: &str, work: impl FnOnce() -> T) -> T {
    send(&Reply::Building(name.to_owned()));
    let result = work();
    send(&Reply::Pace(Pace::Usual));
    result
}

/// Gives `work` a compiler's time.
pub(crate) fn patiently<T>(work: impl FnOnce() -> T) -> T {
    send(&Reply::Pace(Pace::Slow));
    let result = work();
    send(&Reply::Pace(Pace::Usual));
    result
}

impl Builds {
    /// Counts these programs as failed without trying them. Each comes with how it lost an earlier worker.
    pub fn avoid(&self, programs: BTreeMap<String, String>) {
        let failed = programs.into_iter().map(|(name, how)| (name, Err(how)));
        self.attempts.borrow_mut().extend(failed);
    }

    /// A program that has item `index` of the batch in it.
    pub fn containing(&self, device: &Device, batch: &Batch, index: usize) -> Attempt {
        let mut range = 0..batch.len;
        loop {
            let name = format!("{} {range:?}", batch.name);
            let mut attempts = self.attempts.borrow_mut();
            let attempt = attempts.entry(name).or_insert_with_key(|name| {
                let program = compiling(name, || {
                    build(device, &(batch.source)(range.clone()), &batch.options)
                })?;
                Ok(Rc::new(Built { name: name.clone(), program, launched: Cell::new(false) }))
            });
            if attempt.is_ok() || range.len() == 1 {
                return attempt.clone();
            }
            let middle = range.start.midpoint(range.end);
            range = if index < middle { range.start..middle } else { middle..range.end };
        }
    }
}

fn build(device: &Device, source: &str, options: &str) -> Result<Program, String> {
    let program = device
        .source_program(device.context.raw, source)
        .map_err(|_| "clCreateProgramWithSource failed")?;
    let options = CString::new(options).expect("our options have no NUL");
    let status = call!(
        device.api,
        clBuildProgram(program.raw, 1, &device.id, options.as_ptr(), None, null_mut())
    );
    if status == 0 {
        return Ok(program);
    }
    let log = getter!(device.api, clGetProgramBuildInfo(program.raw, device.id))
        .text(CL_PROGRAM_BUILD_LOG)
        .unwrap_or_default();
    let lines = || log.lines().map(str::trim).filter(|line| !line.is_empty());
    // What comes before the word is the name of a temporary file.
    let error = lines().find_map(|line| Some(&line[line.to_ascii_lowercase().find("error")?..]));
    Err(format!("{}: {}", describe(status), error.or(lines().next()).unwrap_or("the log is empty")))
}
