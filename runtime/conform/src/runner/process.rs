//! One worker process, seen from its parent.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::protocol::{MARK, Reply, Request};

/// A wait is counted in steps, so that a machine which stalls or sleeps does not look like a hang.
const STEP: Duration = Duration::from_millis(50);

/// Why a worker gave no reply.
pub(super) enum Lost {
    Hung(Duration),
    Died { how: String, last_words: String },
    Refused(String),
}

impl fmt::Display for Lost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hung(limit) => write!(f, "no answer in {limit:?}"),
            Self::Died { how, last_words } if last_words.is_empty() => {
                write!(f, "the process ended ({how})")
            }
            Self::Died { how, last_words } => {
                write!(f, "the process ended ({how}) after printing: {last_words}")
            }
            Self::Refused(why) => f.write_str(why),
        }
    }
}

pub(super) struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<Reply>,
    /// The worker's standard error. A file, unlike a pipe, cannot fill up or be held open against us.
    log: File,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let log = tempfile::tempfile().map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", std::env::temp_dir().display()))
        })?;
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log.try_clone()?)
            .spawn()?;
        let (requests, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
                let line = String::from_utf8_lossy(&line);
                if let Some(reply) =
                    line.split_once(MARK).and_then(|(_, json)| serde_json::from_str(json).ok())
                {
                    _ = sender.send(reply);
                }
            }
        });
        Ok(Self { child, requests, replies, log })
    }

    pub fn send(&mut self, request: &Request) {
        let line = serde_json::to_string(request).expect("a request is plain data") + "\n";
        // If the worker has died, the next `receive` says how.
        _ = self.requests.write_all(line.as_bytes());
    }

    pub fn receive(&mut self, limit: Duration) -> Result<Reply, Lost> {
        let mut steps = (0..limit.as_millis().div_ceil(STEP.as_millis()))
            .map(|_| self.replies.recv_timeout(STEP));
        let end = steps.find(|step| !matches!(step, Err(RecvTimeoutError::Timeout)));
        match end.unwrap_or(Err(RecvTimeoutError::Timeout)) {
            Ok(Reply::Refused(why)) => Err(Lost::Refused(why)),
            Ok(reply) => Ok(reply),
            Err(RecvTimeoutError::Timeout) => Err(Lost::Hung(limit)),
            Err(RecvTimeoutError::Disconnected) => {
                let how =
                    self.end().map_or_else(|error| error.to_string(), |status| status.to_string());
                Err(Lost::Died { how, last_words: self.last_words() })
            }
        }
    }

    fn end(&mut self) -> io::Result<std::process::ExitStatus> {
        // A process that is already dying keeps its own status.
        _ = self.child.kill();
        self.child.wait()
    }

    /// What the worker printed to its standard error in its last case. It must not be running one.
    pub fn printed(&mut self) -> String {
        let mut log = Vec::new();
        _ = self.log.rewind().and_then(|()| self.log.read_to_end(&mut log));
        String::from_utf8_lossy(&log).rsplit(MARK).next().unwrap_or_default().to_owned()
    }

    /// The end of that.
    fn last_words(&mut self) -> String {
        let printed = self.printed();
        let tail = &printed[printed.ceil_char_boundary(printed.len().saturating_sub(600))..];
        let lines: Vec<_> = tail.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        lines[lines.len().saturating_sub(3)..].join(" / ")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.end();
    }
}
