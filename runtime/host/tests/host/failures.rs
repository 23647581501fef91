//! Commands that fail, on the embedded driver, which defines what follows.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use clspec::ErrorKind::{Driver, InvalidArgument};
use clspec::prelude::*;
use clspec::{ErrorCode, Result};

use crate::any_driver::{eventually, pause, refused, second_queue};

fn start() -> Result<(Queue, Buffer<u8>, UserEvent)> {
    let queue = Queue::new(&Device::embedded()?)?;
    let (buffer, gate) = (Buffer::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
    Ok((queue, buffer, gate))
}

fn fail(event: &UserEvent, code: ErrorCode) -> Result<()> {
    // SAFETY: the embedded driver goes on working.
    unsafe { event.fail(code) }
}

/// Puts a command that has failed behind those that are on the queue.
fn fail_a_command(queue: &Queue) -> Result<()> {
    let doomed = UserEvent::new(queue.context())?;
    queue.after([&doomed]).submit_fill(&mut Buffer::<u8>::new(queue.context(), 4)?, .., 1)?;
    fail(&doomed, ErrorCode::INVALID_VALUE)
}

#[test]
fn a_failed_event_fails_what_waits_for_it() -> Result<()> {
    let (queue, mut buffer, gate) = start()?;
    let (memory, (report, reports)) = (Arc::<[u8]>::from([1; 4]), mpsc::channel());
    let written = queue.after([&gate]).start_write(&mut buffer, .., memory.clone())?;
    written.event().on_complete(move |outcome| report.send(outcome.is_err()).unwrap())?;
    let mapped = queue.after([&gate]).start_map(&buffer, ..)?;
    refused(fail(&gate, ErrorCode(1)), InvalidArgument, &["negative"]);
    fail(&gate, ErrorCode::INVALID_VALUE)?;
    refused(pollster::block_on(written), Driver, &["CL_COMMAND_WRITE_BUFFER failed"]);
    refused(mapped.wait(), Driver, &["CL_COMMAND_MAP_BUFFER failed"]);
    assert_eq!(
        (reports.recv_timeout(Duration::from_secs(30)), Arc::strong_count(&memory)),
        (Ok(true), 1)
    );

    refused(queue.after([&gate]).fill(&mut buffer, .., 1), Driver, &["clEnqueueFillBuffer"]);
    refused(queue.after([&gate]).read(&buffer, .., &mut [0; 4]), Driver, &["clEnqueueReadBuffer"]);
    assert_eq!(*queue.map_mut(&mut buffer, ..)?, [0; 4]);
    Ok(())
}

#[test]
fn a_failed_transfer_gives_its_memory_back() -> Result<()> {
    let (queue, mut buffer, gate) = start()?;
    let written = queue.after([&gate]).start_write(&mut buffer, .., vec![1; 4])?;
    fail(&gate, ErrorCode::INVALID_VALUE)?;
    assert_eq!(written.wait().unwrap_err().take_host_memory(), Some(vec![1u8; 4]));
    Ok(())
}

#[test]
fn a_failed_command_does_not_let_a_map_overtake() -> Result<()> {
    let (queue, mut buffer, gate) = start()?;
    queue.after([&gate]).submit_fill(&mut buffer, .., 7)?;
    fail_a_command(&queue)?;
    let maps = [queue.start_map(&buffer, ..)?, second_queue(&queue)?.start_map(&buffer, ..)?];
    pause();
    assert!(!maps[0].event().is_complete()? && !maps[1].event().is_complete()?);
    gate.complete()?;
    maps.into_iter().try_for_each(|map| map.wait().map(|mapped| assert_eq!(*mapped, [7; 4])))
}

#[test]
fn a_failed_command_does_not_free_an_earlier_ones_memory() -> Result<()> {
    let ((queue, mut buffer, gate), memory) = (start()?, Arc::<[u8]>::from([1; 4]));
    queue.after([&gate]).submit_write(&mut buffer, .., memory.clone())?;
    fail_a_command(&queue)?;
    drop(queue);
    pause();
    assert_eq!(Arc::strong_count(&memory), 2);
    gate.complete()?;
    eventually(|| Arc::strong_count(&memory) == 1);
    Ok(())
}

#[test]
fn commands_that_nothing_orders_are_no_data_race() -> Result<()> {
    const LEN: usize = 4 << 20;
    let context = &Context::new(&Device::embedded()?)?;
    let buffers = [Buffer::<u8>::new(context, LEN)?, Buffer::<u8>::new(context, LEN)?];
    let race = |value: u8| -> Result<()> {
        let queue = Queue::with_properties(
            context,
            &context.devices()[0],
            CommandQueueProperties::empty(),
        )?;
        let [mut from, mut to] =
            [value, 1 - value].map(|index| buffers[usize::from(index)].clone());
        let mut seen = vec![0; LEN];
        for _ in 0..50 {
            queue.submit_fill(&mut from, .., value)?;
            queue.submit_copy(&from, .., &mut to, ..)?;
            queue.read(&to, .., &mut seen)?;
            assert!(seen[1..] == seen[..LEN - 1], "a command saw another half done");
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let other = scope.spawn(|| race(1));
        race(0).and(other.join().unwrap())
    })
}
