//! Coarse-grained shared virtual memory.

use clspec::ErrorKind::{InUse, InvalidArgument};
use clspec::prelude::*;
use clspec::{Indirect, Result};

use crate::any_driver::{contents, pause, refused, second_queue};

cases! {
    it_is_transferred_and_mapped_as_a_buffer_is,
    it_is_filled_with_an_element_of_any_size,
    it_has_one_mapping_at_a_time,
    a_kernel_follows_pointers_into_memory_that_was_dropped,
}

fn it_is_transferred_and_mapped_as_a_buffer_is(queue: &Queue) -> Result<()> {
    let (mut a, mut b) =
        (SvmBuffer::<u32>::new(queue.context(), 5)?, SvmBuffer::<u32>::new(queue.context(), 5)?);
    queue.submit_write(&mut a, 1..3, [1, 2])?;
    queue.submit_fill(&mut a, 3..4, 3)?;
    queue.map_mut(&mut a, 4..)?[0] = 4;
    queue.copy(&a, 1.., &mut b, ..4)?;
    assert_eq!(queue.start_read(&a, .., [9; 5])?.wait()?, [0, 1, 2, 3, 4]);
    refused(queue.copy(&a.clone(), ..3, &mut a, 2..), InvalidArgument, &["CL_MEM_COPY_OVERLAP"]);
    refused(
        queue.copy(&a, .., &mut Buffer::<u32>::new(queue.context(), 5)?, ..),
        InvalidArgument,
        &["its own kind"],
    );
    refused(queue.read(&a, .., &mut [0; 4]), InvalidArgument, &["clEnqueueSVMMemcpy(host)"]);
    let mapped = queue.map(&b, ..)?;
    assert_eq!((&*mapped, mapped.as_ptr()), (&[1, 2, 3, 4, 0][..], b.as_ptr().cast_const()));
    refused(queue.fill(&mut b.clone(), .., 0), InUse, &["mapped"]);
    Ok(())
}

fn it_is_filled_with_an_element_of_any_size(queue: &Queue) -> Result<()> {
    let mut triples = SvmBuffer::<[u32; 3]>::new(queue.context(), 20_000)?;
    queue.submit_fill(&mut triples, 1.., [1, 2, 3])?;
    queue.fill(&mut triples, 5..5, [4; 3])?;
    let mapped = queue.map(&triples, ..)?;
    assert!(mapped[0] == [0; 3] && mapped[1..].iter().all(|&triple| triple == [1, 2, 3]));
    Ok(())
}

fn it_has_one_mapping_at_a_time(queue: &Queue) -> Result<()> {
    let (shared, gate) =
        (SvmBuffer::<u32>::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
    let (first, other) = (queue.map(&shared, ..)?, second_queue(queue)?);
    refused(other.map(&shared, ..), InUse, &["shared virtual memory"]);
    // The next must also follow the unmap of the first.
    queue.after([&gate]).barrier()?;
    drop(first);
    let second = other.start_map(&shared, ..)?;
    pause();
    assert!(!second.event().is_complete()?);
    gate.complete()?;
    let second = second.wait()?;
    assert_eq!(*second, [0; 4]);
    second.unmap()?.wait()
}

fn a_kernel_follows_pointers_into_memory_that_was_dropped(queue: &Queue) -> Result<()> {
    let source =
        "kernel void follow(global ulong* link, global uint* out) { *out = *(global uint*)*link; }";
    let (context, gate) = (queue.context(), UserEvent::new(queue.context())?);
    let follow = Program::from_source(context, source, "")?.kernel("follow")?;
    // Large enough that a free gives the pages back.
    let (mut target, mut link) =
        (SvmBuffer::<u32>::new(context, 1 << 24)?, SvmBuffer::<u64>::new(context, 1)?);
    let mut out = Buffer::<u32>::new(context, 1)?;
    queue.write(&mut target, ..1, &[77])?;
    queue.write(&mut link, .., &[target.as_ptr() as u64])?;
    // SAFETY: the link points into `target`, which the launch names.
    unsafe {
        let mapped = queue.map(&target, ..1)?;
        refused(
            queue.launch(&follow, 1, (&link, &mut out, Indirect(&target))),
            InUse,
            &["(Indirect)"],
        );
        drop(mapped);
        refused(
            queue.launch(&follow, 1, (&link, Indirect(&target))),
            InvalidArgument,
            &["goes last"],
        );
        queue.after([&gate]).submit_launch(&follow, 1, (&link, &mut out, Indirect(&target)))?;
    }
    drop((target, link, follow));
    gate.complete()?;
    assert_eq!(contents(queue, &out)?, [77]);
    Ok(())
}
