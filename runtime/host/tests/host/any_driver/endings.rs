//! Handles that are dropped while commands still need them.

use clspec::Result;
use clspec::prelude::*;

use super::pause;

cases! {
    a_dropped_gate_lets_its_commands_run,
    every_handle_can_go_before_its_commands,
}

fn a_dropped_gate_lets_its_commands_run(queue: &Queue) -> Result<()> {
    let (mut buffer, gate) =
        (Buffer::<u8>::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
    queue.after([&gate]).submit_fill(&mut buffer, .., 1)?;
    let mapped = queue.start_map(&buffer, ..)?;
    drop(gate);
    assert_eq!(*mapped.wait()?, [1; 4]);
    Ok(())
}

fn every_handle_can_go_before_its_commands(queue: &Queue) -> Result<()> {
    let queue = Queue::new(queue.device())?;
    let (context, format) = (queue.context().clone(), ImageFormat::R_UNSIGNED_INT32);
    let whole = Buffer::from_slice(&context, &vec![3u32; 1 << 16])?;
    let over = Image1dBuffer::from_buffer(&whole, format)?;
    let (mut plain, gate) = (Image1d::new(&context, format, 4)?, UserEvent::new(&context)?);
    queue.after([&gate]).submit_copy(&over, 0..4, &mut plain, ..)?;
    drop(queue.start_map(&over, ..)?);
    let read = queue.start_read(&plain, .., [0u32; 4])?;
    drop((whole, over, plain, context));
    std::thread::scope(|scope| {
        // A driver may block in the release of a queue.
        scope.spawn(move || drop(queue));
        pause();
        gate.complete()
    })?;
    drop(gate);
    assert_eq!(read.wait()?, [3; 4]);
    Ok(())
}
