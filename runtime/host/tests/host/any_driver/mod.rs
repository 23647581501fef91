//! Cases that hold on every driver. Whoever includes this module defines `cases!`, which says where they run.

pub mod aliases;
pub mod buffers;
pub mod endings;
pub mod events;
pub mod hazards;
pub mod host_memory;
pub mod images;
pub mod mappings;
pub mod random_programs;

use std::fmt::Debug;
use std::time::{Duration, Instant};

use clspec::prelude::*;
use clspec::{Error, ErrorKind, Result};

/// The error of a call that must fail in this way, with each of `words` in its message.
#[track_caller]
pub fn refused<T: Debug>(result: Result<T>, kind: ErrorKind, words: &[&str]) -> Error {
    let error = result.expect_err("the call must fail");
    assert_eq!(error.kind(), kind, "{error}");
    assert!(
        words.iter().all(|word| error.to_string().contains(word)),
        "{error} lacks one of {words:?}"
    );
    error
}

#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Time for what must not happen to happen.
pub fn pause() {
    std::thread::sleep(Duration::from_millis(30));
}

pub fn second_queue(queue: &Queue) -> Result<Queue> {
    Queue::with_properties(queue.context(), queue.device(), CommandQueueProperties::empty())
}

pub fn out_of_order_queue(queue: &Queue) -> Result<Queue> {
    let properties = CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
    Queue::with_properties(queue.context(), queue.device(), properties)
}

/// Runs a case that would hang if it were wrong, and fails instead.
pub fn within_deadline(queue: &Queue, case: fn(&Queue) -> Result<()>) -> Result<()> {
    let queue = queue.clone();
    let runner = std::thread::spawn(move || case(&queue));
    eventually(|| runner.is_finished());
    runner.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

pub fn contents<T: clspec::Pod + Send>(queue: &Queue, buffer: &Buffer<T>) -> Result<Vec<T>> {
    queue.start_read(buffer, .., vec![T::zeroed(); buffer.len()])?.wait()
}

/// The bytes that a sub-buffer's start is a multiple of.
pub fn alignment(queue: &Queue) -> Result<usize> {
    Ok(queue.device().mem_base_addr_align()? as usize / 8)
}

/// Every position in a box, along x first.
pub fn positions([width, height, depth]: [usize; 3]) -> impl Iterator<Item = [usize; 3]> {
    (0..depth).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}
