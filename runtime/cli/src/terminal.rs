//! Printing to streams whose reader may have gone.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Writes to a reader that may stop early, as `head` does.
pub fn write_to(mut stream: impl Write, text: &str) -> io::Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn print(text: &str) -> Result<()> {
    write_to(io::stdout(), text).context("cannot print")
}

/// Like `eprintln!`, which would panic once its reader has gone.
pub fn note(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}
