//! Who owns the host's memory, and memory that the host and the device share.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use clspec::ErrorKind::{InUse, InvalidArgument};
use clspec::prelude::*;
use clspec::{PinnedSlice, Result};

use super::{contents, eventually, out_of_order_queue, pause, refused, second_queue};

cases! {
    a_refused_transfer_gives_its_memory_back,
    a_pool_of_four_never_starves,
    a_finish_drops_what_was_submitted,
    a_buffer_lives_in_the_hosts_memory_until_its_commands_end,
    pinned_memory_is_a_slice_that_transfers_take,
    host_write_only_memory_is_mapped_for_writing,
    flags_are_reported_as_they_were_given,
}

fn a_refused_transfer_gives_its_memory_back(queue: &Queue) -> Result<()> {
    let mut buffer = Buffer::<u8>::new(queue.context(), 2)?;
    let errors = [
        queue.start_write(&mut buffer, .., vec![1, 2, 3]).unwrap_err(),
        queue.submit_write(&mut buffer, .., vec![1, 2, 3]).unwrap_err(),
        queue.start_read(&buffer, .., vec![1, 2, 3]).unwrap_err(),
        queue.submit_read(&buffer, .., vec![1, 2, 3]).unwrap_err(),
        Buffer::<u8>::from_host_memory(queue.context(), vec![1, 2, 3], MemFlags::COPY_HOST_PTR)
            .unwrap_err(),
    ];
    for error in errors {
        assert_eq!(error.take_host_memory::<Vec<i8>>(), None);
        assert_eq!(error.take_host_memory::<Vec<u8>>(), Some(vec![1, 2, 3]));
        assert_eq!(error.take_host_memory::<Vec<u8>>(), None);
    }
    let alias = buffer.clone();
    let _mapped = queue.map(&alias, ..)?;
    let error = refused(queue.start_write(&mut buffer, .., [4, 5]), InUse, &["mapped"]);
    assert_eq!(error.take_host_memory(), Some([4u8, 5]));
    Ok(())
}

/// Memory that goes back to its pool when it is dropped.
struct Pooled(Vec<u8>, mpsc::Sender<Vec<u8>>);

impl AsRef<[u8]> for Pooled {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl AsMut<[u8]> for Pooled {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl Drop for Pooled {
    fn drop(&mut self) {
        let _ = self.1.send(std::mem::take(&mut self.0));
    }
}

fn a_pool_of_four_never_starves(queue: &Queue) -> Result<()> {
    for queue in [second_queue(queue)?, out_of_order_queue(queue)?] {
        let (give_back, pool) = mpsc::channel();
        (0..4).for_each(|_| give_back.send(vec![1; 4]).unwrap());
        let take = || pool.recv_timeout(Duration::from_secs(30)).expect("the pool is empty");
        let mut buffer = Buffer::<u8>::new(queue.context(), 4 * 20)?;
        for start in (0..buffer.len()).step_by(4) {
            queue.submit_write(&mut buffer, start..start + 4, Pooled(take(), give_back.clone()))?;
        }
        // A later command that waits does not keep the memory of those before it.
        let gate = UserEvent::new(queue.context())?;
        queue.after([&gate]).marker()?;
        assert_eq!([take(), take(), take(), take()], [[1; 4]; 4]);
        gate.complete()?;
        queue.finish()?;
        assert_eq!(contents(&queue, &buffer)?, [1; 80]);
    }
    Ok(())
}

fn a_finish_drops_what_was_submitted(queue: &Queue) -> Result<()> {
    let (mut buffer, memory) = (Buffer::<u8>::new(queue.context(), 4)?, Arc::<[u8]>::from([1; 4]));
    for queue in [second_queue(queue)?, out_of_order_queue(queue)?] {
        for _ in 0..50 {
            queue.submit_write(&mut buffer, .., memory.clone())?;
            queue.finish()?;
            assert_eq!(Arc::strong_count(&memory), 1);
        }
    }
    Ok(())
}

fn a_buffer_lives_in_the_hosts_memory_until_its_commands_end(queue: &Queue) -> Result<()> {
    let (give_back, pool) = mpsc::channel();
    let host = Pooled(vec![1, 2, 3, 4], give_back);
    let address = host.0.as_ptr();
    let mut buffer = Buffer::from_host_memory(queue.context(), host, MemFlags::READ_WRITE)?;
    queue.fill(&mut buffer, 2.., 9)?;
    let mapped = queue.map(&buffer, ..)?;
    assert_eq!((&*mapped, mapped.as_ptr()), (&[1, 2, 9, 9][..], address));
    drop(mapped);

    let gate = UserEvent::new(queue.context())?;
    let read = queue.after([&gate]).start_read(&buffer, .., [0; 4])?;
    drop(buffer);
    pause();
    assert!(pool.try_recv().is_err());
    gate.complete()?;
    assert_eq!(read.wait()?, [1, 2, 9, 9]);
    eventually(|| pool.try_recv().is_ok());

    let empty = Buffer::<u8>::from_host_memory(queue.context(), Vec::new(), MemFlags::READ_WRITE);
    refused(empty, InvalidArgument, &["CL_INVALID_BUFFER_SIZE"]);
    Ok(())
}

fn pinned_memory_is_a_slice_that_transfers_take(queue: &Queue) -> Result<()> {
    let mut buffer = Buffer::<u32>::new(queue.context(), 3)?;
    let gate = UserEvent::new(queue.context())?;
    queue.after([&gate]).barrier()?;
    let mut pinned = PinnedSlice::<u32>::new(queue.context(), 3)?;
    assert_eq!(*pinned, [0; 3]);
    pinned.copy_from_slice(&[1, 2, 3]);
    let written = queue.start_write(&mut buffer, .., pinned)?;
    gate.complete()?;

    queue.fill(&mut buffer, 1..2, 7)?;
    let pinned = queue.start_read(&buffer, .., written.wait()?)?.wait()?;
    assert_eq!(*pinned, [1, 7, 3]);
    queue.fill(&mut buffer, .., 0)?;
    queue.submit_write(&mut buffer, .., pinned)?;
    assert_eq!(contents(queue, &buffer)?, [1, 7, 3]);
    queue.finish()
}

fn host_write_only_memory_is_mapped_for_writing(queue: &Queue) -> Result<()> {
    let (context, flags) = (queue.context(), MemFlags::HOST_WRITE_ONLY);
    let mut visible = Buffer::<u32>::new(context, 2)?;

    let mut buffer = Buffer::<u32>::with_flags(context, 2, flags)?;
    queue.map_mut(&mut buffer, ..)?[0] = 1;
    queue.map_mut(&mut buffer.sub_buffer(..)?, ..)?[1] = 2;
    queue.copy(&buffer, .., &mut visible, ..)?;
    assert_eq!(contents(queue, &visible)?, [1, 2]);

    let layout = clspec::image::Layout::new(ImageFormat::R_UNSIGNED_INT32, [2, 1])?;
    let mut image = Image2d::with_layout(context, layout, flags)?;
    write_imageui(&mut queue.map_mut(&mut image, ..)?, [1, 0], [3, 0, 0, 0]);
    queue.copy(&image, .., &mut visible, ..)?;
    assert_eq!(contents(queue, &visible)?, [0, 3]);
    Ok(())
}

fn flags_are_reported_as_they_were_given(queue: &Queue) -> Result<()> {
    for flags in [MemFlags::READ_ONLY, MemFlags::READ_WRITE | MemFlags::ALLOC_HOST_PTR] {
        let buffer = Buffer::<u8>::with_flags(queue.context(), 4, flags)?;
        assert_eq!((buffer.flags()?, buffer.sub_buffer(..2)?.flags()?), (flags, flags));
    }
    let image = Image2d::new(queue.context(), ImageFormat::R_FLOAT, [2, 2])?;
    assert_eq!(image.flags()?, MemFlags::READ_WRITE);
    Ok(())
}
