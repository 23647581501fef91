//! Host calls and device commands in Chrome's trace format: a JSON array, an event to a line.
//!
//! The format lets the array stay open, so the file can be used after a crash. `clspec trace` closes it.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;
use std::time::Instant;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::{open_to_append, thread_number};
use crate::call::CallId;
use crate::lock;
use crate::objects::Name;

/// The tracks of queues are numbered from here, apart from those of threads.
const FIRST_QUEUE_TRACK: u32 = 1 << 30;

/// Times are nanoseconds since the file was made, so that those of several processes agree.
pub struct Timeline {
    file: File,
    opened: Instant,
    opened_at: i64,
    queues: Mutex<Queues>,
}

#[derive(Default)]
struct Queues {
    by_name: FxHashMap<Name, Queue>,
    track_count: u32,
}

struct Queue {
    /// The time of the timeline less that of the device's clock.
    clock_offset: i64,
    /// Commands that overlap need a track each. These are each track's number, and when its last command ends.
    tracks: Vec<(u32, i64)>,
}

/// A command that has run.
pub struct Span<'a> {
    pub name: &'a str,
    pub call: CallId,
    pub queue: Name,
    pub bytes: Option<u64>,
    /// When the call that enqueued it began.
    pub called: Instant,
    /// These two are by the device's clock.
    pub queued: u64,
    pub running: Range<u64>,
}

impl Timeline {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut file = open_to_append(path)?;
        let metadata = file.metadata()?;
        if metadata.len() == 0 {
            file.write_all(b"[\n")?;
        }
        let age = metadata.created().ok().and_then(|created| created.elapsed().ok());
        let opened_at = age.unwrap_or_default().as_nanos() as i64;
        let timeline = Self { file, opened: Instant::now(), opened_at, queues: Mutex::default() };
        let program = std::env::current_exe().unwrap_or_default();
        timeline.name(
            "process_name",
            0,
            &program.file_name().unwrap_or_default().to_string_lossy(),
        );
        Ok(timeline)
    }

    pub fn add_call(&self, call: CallId, time: Range<Instant>, line: &str) {
        thread_local!(static IS_NAMED: Cell<bool> = const { Cell::new(false) });
        let track = thread_number();
        if !IS_NAMED.replace(true) {
            self.name("thread_name", track, &format!("thread {track}"));
        }
        let time = self.time(time.start)..self.time(time.end);
        self.slice(call.command.name, "host", track, time, json!({ "call": line }));
    }

    pub fn add_command(&self, span: Span<'_>) {
        let Queues { by_name, track_count } = &mut *lock(&self.queues);
        // A command is queued after its call begins, so the largest such difference is the closest to the truth.
        let offset = self.time(span.called).wrapping_sub(span.queued.cast_signed());
        let queue =
            by_name.entry(span.queue).or_insert(Queue { clock_offset: offset, tracks: Vec::new() });
        queue.clock_offset = queue.clock_offset.max(offset);
        let [start, end] = [span.running.start, span.running.end]
            .map(|time| time.cast_signed().wrapping_add(queue.clock_offset));

        let free = queue.tracks.iter().position(|&(_, busy_until)| busy_until <= start);
        let index = free.unwrap_or_else(|| {
            let track = FIRST_QUEUE_TRACK + *track_count;
            *track_count += 1;
            self.name("thread_name", track, &span.queue.to_string());
            queue.tracks.push((track, end));
            queue.tracks.len() - 1
        });
        queue.tracks[index].1 = end;

        let mut details = json!({ "call": span.call.to_string() });
        if let Some(bytes) = span.bytes {
            details["bytes"] = bytes.into();
        }
        self.slice(span.name, "device", queue.tracks[index].0, start..end, details);
    }

    fn time(&self, instant: Instant) -> i64 {
        self.opened_at + instant.saturating_duration_since(self.opened).as_nanos() as i64
    }

    fn name(&self, what: &str, track: u32, name: &str) {
        let process = std::process::id();
        self.write(&json!({ "name": what, "ph": "M", "pid": process, "tid": track, "args": { "name": name } }));
    }

    fn slice(&self, name: &str, category: &str, track: u32, time: Range<i64>, details: Value) {
        let microseconds = |nanoseconds: i64| nanoseconds as f64 / 1000.0;
        self.write(&json!({
            "name": name,
            "cat": category,
            "ph": "X",
            "pid": std::process::id(),
            "tid": track,
            "ts": microseconds(time.start),
            "dur": microseconds(time.end.wrapping_sub(time.start)),
            "args": details,
        }));
    }

    fn write(&self, event: &Value) {
        _ = (&self.file).write_all(format!("{event},\n").as_bytes());
    }
}
