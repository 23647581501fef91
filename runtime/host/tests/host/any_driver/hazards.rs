//! What waits for what, and what does not: the rules of `docs/hazards.md`, one case at a time.

use std::sync::mpsc;
use std::time::Duration;

use clspec::ErrorKind::{InUse, InvalidArgument};
use clspec::prelude::*;
use clspec::{Memory, Part, Result};

use super::{
    alignment, contents, out_of_order_queue, pause, refused, second_queue, within_deadline,
};

cases! {
    a_waiting_map_outlives_another_at_its_address,
    a_map_waits_for_its_hazard_and_nothing_later,
    an_out_of_order_queue_waits_for_nothing_unrelated,
    the_next_use_follows_an_unmap,
    disjoint_sub_buffers_are_mapped_and_used_at_once,
    a_copy_between_a_buffer_and_its_sub_buffer_works,
    a_mapped_region_reaches_no_other_pixel,
    a_callback_can_wait_for_another,
    empty_work_does_nothing_and_keeps_its_wait_list,
}

fn a_waiting_map_outlives_another_at_its_address(queue: &Queue) -> Result<()> {
    fn check<M: Memory>(
        queue: &Queue,
        memory: &M,
        is_right: impl Fn(&clspec::Mapped<'_, M>) -> bool,
    ) -> Result<()>
    where
        std::ops::RangeFull: Part<M>,
    {
        let (other, gate) = (second_queue(queue)?, UserEvent::new(queue.context())?);
        let waiting = queue.after([&gate]).start_map(memory, ..)?;
        drop(other.map(memory, ..)?);
        // Neither the unmap's event nor its queue waits for the gate.
        other.map(memory, ..)?.unmap()?.wait()?;
        other.finish()?;
        gate.complete()?;
        assert!(is_right(&waiting.wait()?));
        queue.finish()
    }
    within_deadline(queue, |queue| {
        let values: Vec<u32> = (0..1 << 16).collect();
        check(queue, &Buffer::from_slice(queue.context(), &values)?, |mapped| **mapped == values)?;
        let format = ImageFormat::R_UNSIGNED_INT32;
        let image = Image2d::from_slice(queue.context(), format, [256, 256], &values)?;
        check(queue, &image, |mapped| mapped.pixel([1, 2, 0]) == Some(&513u32.to_ne_bytes()))
    })
}

fn a_map_waits_for_its_hazard_and_nothing_later(queue: &Queue) -> Result<()> {
    within_deadline(queue, |queue| {
        let new = || Buffer::<u8>::new(queue.context(), 4);
        let (mut submitted, mut started, mut unrelated) = (new()?, new()?, new()?);
        let gate = UserEvent::new(queue.context())?;
        queue.submit_write(&mut submitted, .., [1; 4])?;
        queue.start_fill(&mut started, .., 2)?;
        queue.after([&gate]).submit_fill(&mut unrelated, .., 3)?;

        let other = second_queue(queue)?;
        assert_eq!(*other.map(&submitted, ..)?, [1; 4]);
        assert_eq!(*other.map_mut(&mut started, ..)?, [2; 4]);
        gate.complete()?;
        assert_eq!(*other.map(&unrelated, ..)?, [3; 4]);
        Ok(())
    })
}

fn an_out_of_order_queue_waits_for_nothing_unrelated(queue: &Queue) -> Result<()> {
    within_deadline(queue, |queue| {
        let (queue, gate) = (out_of_order_queue(queue)?, UserEvent::new(queue.context())?);
        let new = || Buffer::<u8>::new(queue.context(), 4);
        let (mut written, mut unrelated) = (new()?, new()?);
        queue.after([&gate]).submit_fill(&mut unrelated, .., 3)?;
        queue.submit_fill(&mut written, .., 1)?;
        assert_eq!(*queue.map(&written, ..)?, [1; 4]);
        let mut host = [0; 2];
        queue.write(&mut written, 1..2, &[2])?;
        queue.read(&written, ..2, &mut host)?;
        assert_eq!(host, [1, 2]);
        gate.complete()?;
        queue.finish()
    })
}

fn the_next_use_follows_an_unmap(queue: &Queue) -> Result<()> {
    let (other, gate) = (second_queue(queue)?, UserEvent::new(queue.context())?);
    let (mut written, mut read) =
        (Buffer::<u8>::new(queue.context(), 4)?, Buffer::<u8>::new(queue.context(), 4)?);
    let (mut writing, reading) = (queue.map_mut(&mut written, ..)?, queue.map(&read, ..)?);
    writing.fill(5);
    queue.after([&gate]).barrier()?;
    drop((writing, reading));

    // Reading needs no wait for a mapping that only read.
    assert_eq!(contents(&other, &read)?, [0; 4]);
    let filled = second_queue(queue)?.start_fill(&mut read, .., 1)?;
    let pending = other.start_read(&written, .., [0; 4])?;
    pause();
    assert!(!pending.event().is_complete()? && !filled.is_complete()?);
    gate.complete()?;
    assert_eq!(pending.wait()?, [5; 4]);
    filled.wait()
}

fn disjoint_sub_buffers_are_mapped_and_used_at_once(queue: &Queue) -> Result<()> {
    within_deadline(queue, |queue| {
        let (step, other) = (alignment(queue)?, second_queue(queue)?);
        let whole = Buffer::<u8>::new(queue.context(), 3 * step)?;
        let block = |index: usize| whole.sub_buffer(index * step..(index + 1) * step);
        let (mut first, mut second, mut third) = (block(0)?, block(1)?, block(2)?);
        let gate = UserEvent::new(queue.context())?;
        other.after([&gate]).submit_fill(&mut third, .., 3)?;

        let (mut left, mut right) =
            (queue.map_mut(&mut first, ..)?, queue.map_mut(&mut second, ..)?);
        left.fill(1);
        right.fill(2);
        other.submit_fill(&mut third, ..1, 4)?;
        refused(other.read(&whole, 2 * step..=2 * step, &mut [0]), InUse, &["mapped"]);
        refused(other.map(&whole.sub_buffer(step..)?, step..), InUse, &["mapped"]);
        drop((left, right));
        gate.complete()?;

        let mut expected = [[1], [2], [3]].map(|value| value.repeat(step)).concat();
        expected[2 * step] = 4;
        assert_eq!(*queue.map(&whole, ..)?, expected);
        Ok(())
    })
}

fn a_copy_between_a_buffer_and_its_sub_buffer_works(queue: &Queue) -> Result<()> {
    let step = alignment(queue)?;
    let mut expected: Vec<u8> = (0..3 * step).map(|index| index as u8 ^ 0x55).collect();
    let mut whole = Buffer::from_slice(queue.context(), &expected)?;
    let (mut front, back) = (whole.sub_buffer(..2 * step)?, whole.sub_buffer(step..)?);
    queue.copy(&back, 1..4, &mut whole, 0..3)?;
    expected.copy_within(step + 1..step + 4, 0);
    queue.copy(&back, step + 5..step + 9, &mut front, step..step + 4)?;
    expected.copy_within(2 * step + 5..2 * step + 9, step);
    assert_eq!(contents(queue, &whole)?, expected);
    Ok(())
}

fn a_mapped_region_reaches_no_other_pixel(queue: &Queue) -> Result<()> {
    let (format, size) = (ImageFormat::R_UNSIGNED_INT32, [5, 4, 3]);
    let mut image = Image3d::from_slice(queue.context(), format, size, &[7u32; 60])?;
    let mut mapped = queue.map_mut(&mut image, [1..3, 1..3, 1..3])?;
    assert_eq!(mapped.pixel([1, 1, 1]), Some(&7u32.to_ne_bytes()[..]));
    mapped.bytes_mut().fill(0);
    drop(mapped);
    // One that is dropped before it is used must write nothing back.
    drop(queue.start_map_mut(&mut image, [3..5, 0..4, 0..3])?);

    let is_inside = |at: [usize; 3]| at.iter().all(|side| (1..3).contains(side));
    let expected: Vec<u32> =
        super::positions(size).map(|at| if is_inside(at) { 0 } else { 7 }).collect();
    assert_eq!(queue.start_read(&image, .., vec![9u32; 60])?.wait()?, expected);
    Ok(())
}

fn a_callback_can_wait_for_another(queue: &Queue) -> Result<()> {
    const CHAIN: usize = 4;
    let gate = UserEvent::new(queue.context())?;
    let (mut pass_on, result) = mpsc::channel();
    // Each blocks until the one that is registered after it has run.
    for _ in 0..CHAIN {
        let (next, given) = mpsc::channel::<usize>();
        let sender = std::mem::replace(&mut pass_on, next);
        gate.on_complete(move |_| sender.send(given.recv().unwrap() + 1).unwrap())?;
    }
    gate.on_complete(move |_| pass_on.send(0).unwrap())?;
    gate.complete()?;
    assert_eq!(result.recv_timeout(Duration::from_secs(30)), Ok(CHAIN));
    Ok(())
}

fn empty_work_does_nothing_and_keeps_its_wait_list(queue: &Queue) -> Result<()> {
    let mut buffer = Buffer::from_slice(queue.context(), &[1u32, 2])?;
    let mut image = Image2d::from_slice(queue.context(), ImageFormat::R_FLOAT, [2, 1], &[1f32; 2])?;
    let (source, no_rect) = (buffer.clone(), Rect::new([0; 3], [2, 0, 1], 0, 0));
    for queue in [queue.clone(), out_of_order_queue(queue)?] {
        queue.write(&mut buffer, 2.., &[])?;
        queue.read(&buffer, ..0, &mut [])?;
        queue.read(&buffer, Pitched::new(no_rect, 16, 0), &mut [])?;
        queue.submit_write(&mut buffer, 1..1, Vec::new())?;
        assert!(queue.start_read(&buffer, 1..1, Vec::<u32>::new())?.wait()?.is_empty());
        queue.start_fill(&mut buffer, 1..1, 9)?.wait()?;
        queue.copy(&source, 1..1, &mut buffer, 1..1)?;
        queue.write::<_, f32>(&mut image, [0..2, 1..1], &[])?;
        queue.fill(&mut image, 1..1, [0.0; 4])?;
        queue.copy(&image, 2..2, &mut buffer, ..0)?;
        assert!(queue.map(&buffer, 1..1)?.is_empty());
        queue.map_mut(&mut buffer, 2..)?.unmap()?.wait()?;

        let gate = UserEvent::new(queue.context())?;
        let nothing = queue.after([&gate]).start_fill(&mut buffer, ..0, 9)?;
        assert!(!nothing.is_complete()?);
        gate.complete()?;
        nothing.wait()?;
    }
    refused(queue.write(&mut buffer, .., &[]), InvalidArgument, &["8 bytes are needed"]);
    refused(queue.copy(&source, ..0, &mut buffer, 1..), InvalidArgument, &["4 bytes"]);
    refused(queue.fill(&mut image, [0..0, 0..9], [0.0; 4]), InvalidArgument, &["0..9"]);
    refused(queue.map(&image, 0..0), InvalidArgument, &["empty region"]);
    refused(buffer.sub_buffer(0..0), InvalidArgument, &["empty"]);
    assert_eq!(contents(queue, &buffer)?, [1, 2]);
    assert_eq!(queue.start_read(&image, .., [0f32; 2])?.wait()?, [1.0; 2]);
    Ok(())
}
