//! Recording and replaying commands.

use clspec::ErrorKind::{InUse, InvalidArgument, Unsupported};
use clspec::Result;
use clspec::prelude::*;

use crate::any_driver::{alignment, contents, pause, refused, second_queue};

cases! {
    a_replay_runs_the_commands_in_order_with_their_own_arguments,
    a_replay_keeps_what_it_needs_and_respects_mappings,
    bad_commands_are_refused_and_leave_the_recorder_usable,
}

/// Whether the device has command buffers. One that has none must say so.
fn records(queue: &Queue) -> bool {
    let has_extension = queue.device().has_extension("cl_khr_command_buffer");
    if !has_extension {
        assert!(!queue.device().platform().name().unwrap().contains("Portable"), "PoCL has it");
        refused(queue.record(), Unsupported, &["does not advertise"]);
    }
    has_extension
}

fn affine(queue: &Queue) -> Result<Kernel> {
    let source = "kernel void affine(global uint* x, uint times, uint plus) {
        x[get_global_id(0)] = x[get_global_id(0)] * times + plus;
    }";
    Program::from_source(queue.context(), source, "")?.kernel("affine")
}

fn a_replay_runs_the_commands_in_order_with_their_own_arguments(queue: &Queue) -> Result<()> {
    if !records(queue) {
        return Ok(());
    }
    let (kernel, start) = (affine(queue)?, alignment(queue)? / 4);
    let mut state = Buffer::from_slice(queue.context(), &[1u32, 2])?;
    let log = Buffer::<u32>::new(queue.context(), start + 4)?;
    let mut tail = log.sub_buffer(start..)?;

    let mut recorder = queue.record()?;
    recorder.fill(&mut tail, .., 9)?;
    // SAFETY: each work-item has an element.
    unsafe {
        recorder.launch(&kernel, 2, (&mut state, 10u32, 0u32))?;
        recorder.launch(&kernel, 1, (&mut state, 1u32, 3u32))?;
    }
    recorder.copy(&state, .., &mut tail, 1..3)?;
    let commands = recorder.finish()?;
    assert_eq!(contents(queue, &state)?, [1, 2]);

    // SAFETY: each work-item has an element.
    unsafe { queue.launch(&kernel, 4, (&mut tail, 0u32, 0u32)) }?;
    queue.replay(&commands)?;
    assert_eq!(contents(queue, &log)?[start - 1..], [0, 9, 13, 20, 9]);
    queue.submit_fill(&mut tail, .., 0)?;
    queue.submit_replay(&commands)?;
    queue.submit_replay(&commands)?;
    assert_eq!(contents(queue, &tail)?, [9, 1333, 2000, 9]);
    Ok(())
}

fn a_replay_keeps_what_it_needs_and_respects_mappings(queue: &Queue) -> Result<()> {
    if !records(queue) {
        return Ok(());
    }
    let (context, other) = (queue.context(), second_queue(queue)?);
    let (mut source, mut target) =
        (Buffer::from_slice(context, &[4u32])?, Buffer::new(context, 1)?);
    let mut recorder = queue.record()?;
    // SAFETY: the one work-item has an element.
    unsafe { recorder.launch(&affine(queue)?, 1, (&mut source, 2u32, 0u32)) }?;
    recorder.copy(&source, .., &mut target, ..)?;
    let commands = recorder.finish()?;
    drop(source);

    let mapped = queue.map(&target, ..)?;
    refused(queue.replay(&commands), InUse, &["(target)", "mapped"]);
    drop(mapped);
    refused(other.replay(&commands), InvalidArgument, &["another queue"]);

    let gate = UserEvent::new(context)?;
    queue.after([&gate]).submit_replay(&commands)?;
    drop(commands);
    let pending = other.start_map(&target, ..)?;
    pause();
    assert!(!pending.event().is_complete()?);
    gate.complete()?;
    assert_eq!(*pending.wait()?, [8]);
    Ok(())
}

fn bad_commands_are_refused_and_leave_the_recorder_usable(queue: &Queue) -> Result<()> {
    if !records(queue) {
        return Ok(());
    }
    let mut buffer = Buffer::from_slice(queue.context(), &[1u32, 2, 3, 4])?;
    let mut foreign = Buffer::<u32>::new(&Context::new(queue.device())?, 4)?;
    let mut triples = Buffer::<[u8; 3]>::new(queue.context(), 4)?;
    let (alias, kernel, mut recorder) = (buffer.clone(), affine(queue)?, queue.record()?);
    refused(recorder.fill(&mut buffer, ..5, 0), InvalidArgument, &["(range)"]);
    refused(recorder.fill(&mut foreign, .., 0), InvalidArgument, &["another context"]);
    refused(recorder.fill(&mut triples, .., [0; 3]), InvalidArgument, &["3 bytes"]);
    refused(recorder.copy(&alias, ..1, &mut buffer, 2..), InvalidArgument, &["8 bytes"]);
    refused(recorder.copy(&alias, ..2, &mut buffer, 1..3), InvalidArgument, &["overlaps"]);
    // SAFETY: it is refused.
    refused(
        unsafe { recorder.launch(&kernel, 1, (&buffer, 1f32, 0u32)) },
        InvalidArgument,
        &["`times`"],
    );
    recorder.fill(&mut buffer, 4.., 0)?;
    recorder.copy(&alias, ..2, &mut buffer, 2..)?;
    queue.replay(&recorder.finish()?)?;
    queue.replay(&queue.record()?.finish()?)?;
    assert_eq!(contents(queue, &buffer)?, [1, 2, 1, 2]);
    Ok(())
}
