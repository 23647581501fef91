//! Mappings never race commands.

use std::ops::{Range, RangeFull};

use clspec::ErrorKind::InUse;
use clspec::prelude::*;
use clspec::{Mapped, Memory, Part, Result};

use super::{alignment, contents, pause, refused, second_queue};

cases! {
    a_mapping_is_a_slice_and_unmaps_on_drop,
    a_mapping_excludes_commands_through_every_alias,
    a_mapping_outlives_another_of_the_same_part,
    a_forgotten_mapping_stays_in_force,
    a_started_map_neither_blocks_nor_completes_early,
    a_map_waits_for_other_queues,
    a_map_waits_in_an_out_of_order_queue,
    a_map_does_not_wait_for_finished_work,
    threads_never_see_a_mapping_change,
}

fn a_mapping_is_a_slice_and_unmaps_on_drop(queue: &Queue) -> Result<()> {
    let mut buffer = Buffer::from_slice(queue.context(), &[1u64, 2, 3, 4])?;
    queue.map_mut(&mut buffer, 1..3)?.swap(0, 1);
    assert_eq!(contents(queue, &buffer)?, [1, 3, 2, 4]);
    assert_eq!(buffer.map_count()?, 0);
    let (first, second) = (queue.map(&buffer, ..2)?, queue.map(&buffer, 1..)?);
    assert_eq!((&*first, &*second), (&[1, 3][..], &[3, 2, 4][..]));
    first.unmap()?.wait()
}

fn a_mapping_excludes_commands_through_every_alias(queue: &Queue) -> Result<()> {
    let (other, step) = (second_queue(queue)?, alignment(queue)?);
    let mut whole = Buffer::<u8>::new(queue.context(), 2 * step)?;
    let (mut aliases, mut spare) =
        ([whole.clone(), whole.sub_buffer(step..)?], Buffer::<u8>::new(queue.context(), 1)?);

    let reading = queue.map(&whole, ..)?;
    for (queue, index) in [(queue, 0), (queue, 1), (&other, 0), (&other, 1)] {
        let alias = &mut aliases[index];
        refused(queue.submit_fill(alias, .., 1), InUse, &["mapped"]);
        refused(queue.start_write(alias, ..1, [1]), InUse, &["mapped"]);
        refused(queue.copy(&spare, .., alias, ..1), InUse, &["(target)"]);
        refused(queue.map_mut(alias, ..), InUse, &["mapped"]);
        queue.read(alias, ..1, &mut [0])?;
    }
    drop(reading);

    let writing = queue.map_mut(&mut whole, ..)?;
    for alias in &aliases {
        refused(other.read(alias, ..1, &mut [0]), InUse, &["mapped for writing"]);
        refused(other.copy(alias, ..1, &mut spare, ..), InUse, &["(source)"]);
        refused(other.start_map(alias, ..), InUse, &["mapped for writing"]);
    }
    writing.unmap()?.wait()?;
    other.fill(&mut aliases[1], .., 1)
}

/// Maps all of `memory` twice and a part once, and gives the guard that is left when the other two are unmapped.
fn last_of_three<'a, M: Memory>(queue: &Queue, memory: &'a M) -> Result<Mapped<'a, M>>
where
    RangeFull: Part<M>,
    Range<usize>: Part<M>,
{
    let (first, kept) = (queue.map(memory, ..)?, second_queue(queue)?.map(memory, ..)?);
    let part = queue.map(memory, 0..2)?;
    first.unmap()?.wait()?;
    part.unmap()?.wait().map(|()| kept)
}

fn a_mapping_outlives_another_of_the_same_part(queue: &Queue) -> Result<()> {
    let values: Vec<u32> = (0..1 << 18).collect();
    let buffer = Buffer::from_slice(queue.context(), &values)?;
    assert!(*last_of_three(queue, &buffer)? == values);
    let image =
        Image2d::from_slice(queue.context(), ImageFormat::R_UNSIGNED_INT32, [512, 512], &values)?;
    let colors = last_of_three(queue, &image)?.view().to_colors::<[u32; 4]>()?;
    assert!(colors.iter().map(|color| color[0]).eq(values));
    Ok(())
}

fn a_forgotten_mapping_stays_in_force(queue: &Queue) -> Result<()> {
    let mut buffer = Buffer::<u8>::new(queue.context(), 4)?;
    std::mem::forget(queue.map_mut(&mut buffer, ..)?);
    refused(queue.fill(&mut buffer, .., 1), InUse, &["mapped"]);
    Ok(())
}

fn a_started_map_neither_blocks_nor_completes_early(queue: &Queue) -> Result<()> {
    let (mut buffer, gate) =
        (Buffer::<u8>::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
    queue.after([&gate]).submit_fill(&mut buffer, .., 7)?;
    // One that is dropped before it completes must not block either.
    drop(queue.start_map(&buffer, ..)?);
    let pending = queue.start_map_mut(&mut buffer, ..)?;
    pause();
    assert!(!pending.event().is_complete()?);
    gate.complete()?;
    assert_eq!(*pollster::block_on(pending)?, [7; 4]);
    Ok(())
}

fn a_map_waits_for_other_queues(queue: &Queue) -> Result<()> {
    let whole = Buffer::<u8>::new(queue.context(), 2 * alignment(queue)?)?;
    let (mut part, gate, other) =
        (whole.sub_buffer(..4)?, UserEvent::new(queue.context())?, second_queue(queue)?);
    other.after([&gate]).submit_fill(&mut part, .., 7)?;
    let pending = queue.start_map(&whole, ..4)?;
    pause();
    assert!(!pending.event().is_complete()?);
    gate.complete()?;
    // The queue's commands outlive it.
    drop(other);
    assert_eq!(*pending.wait()?, [7; 4]);
    Ok(())
}

fn a_map_waits_in_an_out_of_order_queue(queue: &Queue) -> Result<()> {
    let queue = Queue::with_properties(
        queue.context(),
        queue.device(),
        CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE,
    )?;
    let (mut buffer, gate) =
        (Buffer::from_slice(queue.context(), &[1u8; 4])?, UserEvent::new(queue.context())?);
    let read = queue.after([&gate]).start_read(&buffer, .., [0; 4])?;
    let pending = queue.start_map_mut(&mut buffer, ..)?;
    pause();
    assert!(!pending.event().is_complete()?);
    gate.complete()?;
    pending.wait()?.fill(2);
    assert_eq!(read.wait()?, [1; 4]);
    assert_eq!(*queue.map(&buffer, ..)?, [2; 4]);
    // Intel's CPU driver hangs if such a queue is released before its last command, here the unmap.
    queue.finish()
}

fn a_map_does_not_wait_for_finished_work(queue: &Queue) -> Result<()> {
    let (other, gate) = (second_queue(queue)?, UserEvent::new(queue.context())?);
    let (mut done, mut gated) =
        (Buffer::<u8>::new(queue.context(), 4)?, Buffer::<u8>::new(queue.context(), 4)?);
    other.submit_fill(&mut done, .., 1)?;
    other.finish()?;
    other.fill(&mut done, 1.., 2)?;
    other.after([&gate]).submit_fill(&mut gated, .., 3)?;
    assert_eq!(*queue.map(&done, ..)?, [1, 2, 2, 2]);
    gate.complete()?;
    other.finish()
}

fn threads_never_see_a_mapping_change(queue: &Queue) -> Result<()> {
    let (buffer, other) = (Buffer::<u32>::new(queue.context(), 1 << 14)?, second_queue(queue)?);
    let unless_in_use = |error: clspec::Error| assert_eq!(error.kind(), InUse, "{error}");
    std::thread::scope(|scope| {
        let mut alias = buffer.clone();
        scope.spawn(move || {
            let mut fills = 0;
            while fills < 200 {
                fills += u32::from(
                    other.submit_fill(&mut alias, .., fills).map_err(unless_in_use).is_ok(),
                );
                std::thread::yield_now();
            }
        });
        let mut maps = 0;
        while maps < 50 {
            if let Ok(mapped) = queue.map(&buffer, ..).map_err(unless_in_use) {
                let first = mapped[0];
                assert!(mapped.iter().all(|&value| value == first));
                maps += 1;
            }
            std::thread::yield_now();
        }
    });
    Ok(())
}
