//! Compiles the code of many cases as one program, and halves a program that fails until the culprit stands alone.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

use clspec::{Context, Program};

use crate::progress::while_compiling;
use crate::rule::Check;

/// The code of some cases, any range of which makes a program.
pub(crate) struct Batch {
    pub name: String,
    pub len: usize,
    pub options: String,
    pub source: Box<dyn Fn(Range<usize>) -> String>,
}

/// A program that was built from a range of a batch.
pub(crate) struct Built {
    pub program: Program,
    name: String,
    has_run: Cell<bool>,
}

impl Built {
    /// Calls `launch` unless a kernel of the program has run before.
    ///
    /// Some drivers finish compiling only at the first launch. `launch` should call no builtin, so that a crash in it
    /// can only be the compiler's.
    pub fn finish_compiling(&self, launch: impl FnOnce() -> Check) -> Check {
        if self.has_run.replace(true) { Ok(()) } else { while_compiling(&self.name, launch) }
    }

    pub fn has_run(&self) -> bool {
        self.has_run.get()
    }
}

/// A program, or what the compiler said.
type Attempt = Result<Rc<Built>, String>;

/// Every program that has been tried in one context.
pub(crate) struct Builds {
    context: Context,
    attempts: RefCell<HashMap<String, Attempt>>,
}

impl Builds {
    pub fn new(context: &Context) -> Self {
        Self { context: context.clone(), attempts: RefCell::default() }
    }

    /// Counts these programs as failed without trying them. Each comes with how it lost an earlier worker.
    pub fn avoid(&self, programs: BTreeMap<String, String>) {
        let failed = programs.into_iter().map(|(name, how)| (name, Err(how)));
        self.attempts.borrow_mut().extend(failed);
    }

    /// A program that has item `index` of the batch in it.
    pub fn containing(&self, batch: &Batch, index: usize) -> Attempt {
        let mut range = 0..batch.len;
        loop {
            let mut attempts = self.attempts.borrow_mut();
            let entry = attempts.entry(format!("{} {range:?}", batch.name));
            let attempt = entry.or_insert_with_key(|name| self.build(name, batch, range.clone()));
            if attempt.is_ok() || range.len() == 1 {
                return attempt.clone();
            }
            let middle = range.start.midpoint(range.end);
            range = if index < middle { range.start..middle } else { middle..range.end };
        }
    }

    fn build(&self, name: &str, batch: &Batch, range: Range<usize>) -> Attempt {
        let source = (batch.source)(range);
        match while_compiling(name, || Program::from_source(&self.context, &source, &batch.options))
        {
            Ok(program) => {
                Ok(Rc::new(Built { program, name: name.to_owned(), has_run: Cell::new(false) }))
            }
            Err(error) => Err(format!(
                "{}: {}",
                error.code(),
                first_error(error.build_log().unwrap_or_default())
            )),
        }
    }
}

/// The first error of a build log, without the name of the temporary file that comes before it.
fn first_error(log: &str) -> String {
    let start = log.to_ascii_lowercase().find("error").unwrap_or(0);
    let mut lines = log[start..].lines().map(str::trim).filter(|line| !line.is_empty());
    match (lines.next(), lines.next()) {
        (Some(heading), Some(detail)) if heading.ends_with(':') => format!("{heading} {detail}"),
        (first, _) => first.unwrap_or("the log is empty").to_owned(),
    }
}
