//! The lines of the trace.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use super::{open_to_append, thread_number};
use crate::lock;

pub struct Log {
    /// The lock keeps a long entry whole, which one write to a pipe does not.
    file: Mutex<Box<dyn Write + Send>>,
    /// The number of the process, unless it is the first of a traced command.
    process: Option<u32>,
}

impl Log {
    /// A file that cannot be opened is reported on standard error, and the log goes there instead.
    pub fn open(path: Option<&Path>, process: Option<u32>) -> Self {
        let file = path.and_then(|path| {
            let complain = |error: &io::Error| {
                _ = writeln!(
                    io::stderr(),
                    "clspec trace: cannot write {}: {error}",
                    path.display()
                );
            };
            open_to_append(path).inspect_err(complain).ok()
        });
        let file: Box<dyn Write + Send> = match file.or_else(own_standard_error) {
            Some(file) => Box::new(file),
            None => Box::new(io::stderr()),
        };
        Self { file: Mutex::new(file), process }
    }

    /// What begins each line of this thread's. The first thread of the first process has nothing.
    pub fn prefix(&self) -> String {
        match (self.process, thread_number()) {
            (None, 1) => String::new(),
            (None, thread) => format!("[thread {thread}] "),
            (Some(process), 1) => format!("[process {process}] "),
            (Some(process), thread) => format!("[process {process}, thread {thread}] "),
        }
    }

    /// Writes lines that belong together. A log that cannot be written is no reason to stop the program.
    pub fn write(&self, lines: impl IntoIterator<Item = String>) {
        let (prefix, mut text) = (self.prefix(), String::new());
        lines.into_iter().for_each(|line| text.extend([&prefix, &line, "\n"]));
        _ = lock(&self.file).write_all(text.as_bytes());
    }
}

/// A program may later point its standard error elsewhere, and must not find the trace in what it captures there.
fn own_standard_error() -> Option<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stderr()).try_clone_to_owned().ok().map(File::from);
    #[cfg(not(unix))]
    None
}
