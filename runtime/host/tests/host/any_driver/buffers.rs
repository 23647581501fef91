//! Buffers, and the checks that come before the driver.

use clspec::ErrorKind::InvalidArgument;
use clspec::prelude::*;
use clspec::vector::Float3;
use clspec::{ErrorCode, Result};

use super::{alignment, contents, out_of_order_queue, refused, second_queue};

cases! {
    new_memory_is_zero_where_old_memory_was_not,
    every_form_of_transfer_moves_the_same_elements,
    sub_buffers_nest_and_share_memory,
    rects_step_by_both_sides_pitches,
    an_element_of_any_size_fills_a_range,
    bad_parts_and_lengths_are_refused,
    bad_sizes_and_flags_are_refused,
    copies_must_not_overlap_even_through_sub_buffers,
    objects_of_another_context_are_refused,
    raw_handles_go_out_and_come_back,
    handles_describe_themselves,
}

fn new_memory_is_zero_where_old_memory_was_not(queue: &Queue) -> Result<()> {
    for len in [1, 7, 4096, 100_003] {
        drop(Buffer::from_slice(queue.context(), &vec![0xAAu8; len])?);
        assert!(
            contents(queue, &Buffer::<u8>::new(queue.context(), len)?)?
                .iter()
                .all(|&byte| byte == 0)
        );
    }
    let mut hidden = Buffer::<u32>::with_flags(queue.context(), 3, MemFlags::HOST_NO_ACCESS)?;
    let mut visible = Buffer::from_slice(queue.context(), &[1u32; 3])?;
    queue.copy(&hidden, .., &mut visible, ..)?;
    assert_eq!(contents(queue, &visible)?, [0; 3]);
    assert_eq!(
        queue.write(&mut hidden, .., &[1; 3]).unwrap_err().code(),
        ErrorCode::INVALID_OPERATION
    );
    Ok(())
}

fn every_form_of_transfer_moves_the_same_elements(queue: &Queue) -> Result<()> {
    let (mut a, mut b) =
        (Buffer::<u16>::new(queue.context(), 9)?, Buffer::<u16>::new(queue.context(), 9)?);
    queue.write(&mut a, ..2, &[1, 2])?;
    assert_eq!(queue.start_write(&mut a, 2..=3, vec![3, 4])?.wait()?, [3, 4]);
    queue.submit_write(&mut a, 4..6, [5, 6])?;
    queue.fill(&mut a, 6..7, 7)?;
    queue.start_fill(&mut a, 7..8, 8)?.wait()?;
    queue.submit_fill(&mut a, 8.., 9)?;
    queue.copy(&a, 6.., &mut b, ..3)?;
    queue.start_copy(&a, 3..6, &mut b, 3..6)?.wait()?;
    queue.submit_copy(&a, ..3, &mut b, 6..)?;

    let mut tail = [0; 2];
    queue.read(&b, 7.., &mut tail)?;
    assert_eq!(tail, [2, 3]);
    assert_eq!(contents(queue, &b)?, [7, 8, 9, 4, 5, 6, 1, 2, 3]);
    assert_eq!(queue.submit_read(&a, .., [0; 9])?.finish()?, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    Ok(())
}

fn sub_buffers_nest_and_share_memory(queue: &Queue) -> Result<()> {
    let step = alignment(queue)? / 4;
    let whole = Buffer::<u32>::new(queue.context(), 3 * step)?;
    let mut inner = whole.sub_buffer(step..)?.sub_buffer(step..step + 2)?;
    assert_eq!((inner.len(), inner.offset()?, inner.size()?), (2, 8 * step, 8));
    queue.write(&mut inner, .., &[5, 6])?;
    assert_eq!(contents(queue, &whole)?[2 * step - 1..][..4], [0, 5, 6, 0]);
    let error = refused(whole.sub_buffer(1..), InvalidArgument, &["byte 4"]);
    assert_eq!(error.code(), ErrorCode::MISALIGNED_SUB_BUFFER_OFFSET);
    drop(whole);
    assert_eq!(contents(queue, &inner)?, [5, 6]);
    Ok(())
}

fn rects_step_by_both_sides_pitches(queue: &Queue) -> Result<()> {
    // Four elements a row and three rows a slice, each holding its own index.
    let grid = Buffer::from_slice(queue.context(), &(0..36).collect::<Vec<u16>>())?;
    let part = Rect::new([1, 1, 1], [2, 2, 2], 8, 24);
    let mut host = [99; 14];
    queue.read(&grid, Pitched::new(part, 6, 18), &mut host)?;
    assert_eq!(host, [17, 18, 99, 21, 22, 99, 99, 99, 99, 29, 30, 99, 33, 34]);

    let (mut packed, whole) =
        (Buffer::<u16>::new(queue.context(), 8)?, Rect::new([0; 3], [2, 2, 2], 0, 0));
    queue.copy(&grid, part, &mut packed, whole)?;
    assert_eq!(contents(queue, &packed)?, [17, 18, 21, 22, 29, 30, 33, 34]);
    host[13] = 1;
    queue.write(&mut packed, Pitched::new(whole, 6, 18), &host)?;
    assert_eq!(contents(queue, &packed)?, [17, 18, 21, 22, 29, 30, 33, 1]);
    Ok(())
}

fn an_element_of_any_size_fills_a_range(queue: &Queue) -> Result<()> {
    fn check<const N: usize>(queue: &Queue, len: usize, value: [u8; N]) -> Result<()>
    where
        [u8; N]: clspec::Pod,
    {
        let context = queue.context();
        let mut hidden = Buffer::<[u8; N]>::with_flags(context, len + 2, MemFlags::HOST_NO_ACCESS)?;
        let (mut visible, gate) =
            (Buffer::<[u8; N]>::new(context, len + 2)?, UserEvent::new(context)?);
        let filled = queue.after([&gate]).start_fill(&mut hidden, 1..=len, value)?;
        assert!(!filled.is_complete()?);
        gate.complete()?;
        queue.after([&filled]).copy(&hidden, .., &mut visible, ..)?;
        let expected = [vec![[0; N]], vec![value; len], vec![[0; N]]].concat();
        assert!(contents(queue, &visible)? == expected, "{len} elements of {N} bytes");
        Ok(())
    }
    for queue in [queue.clone(), out_of_order_queue(queue)?] {
        for len in [1, 2, 30_011] {
            check(&queue, len, [1, 2, 3])?;
            check(&queue, len, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])?;
            check(&queue, len, [1, 2, 1, 2, 1, 2])?;
        }
        check::<256>(&queue, 700, std::array::from_fn(|index| index as u8))?;
        queue.finish()?;
    }
    let mut triples = Buffer::<[f32; 3]>::new(queue.context(), 2)?;
    queue.fill(&mut triples, ..1, [1.0, 2.0, 3.0])?;
    queue.submit_fill(&mut triples, 1.., [4.0, 5.0, 6.0])?;
    assert_eq!(contents(queue, &triples)?, [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]);
    Ok(())
}

#[allow(clippy::reversed_empty_ranges)]
fn bad_parts_and_lengths_are_refused(queue: &Queue) -> Result<()> {
    let mut buffer = Buffer::<u32>::new(queue.context(), 8)?;
    let error = refused(
        queue.read(&buffer, .., &mut [0; 7]),
        InvalidArgument,
        &["32 bytes are needed", "28"],
    );
    assert_eq!(
        (error.call(), error.argument(), error.code()),
        ("clEnqueueReadBuffer", Some("host"), ErrorCode::INVALID_VALUE)
    );
    refused(queue.start_write(&mut buffer, .., vec![0; 9]), InvalidArgument, &["36"]);
    for range in [4..9, 9..9, 5..4, usize::MAX - 1..usize::MAX] {
        refused(queue.submit_fill(&mut buffer, range.clone(), 0), InvalidArgument, &["0..8"]);
        refused(queue.map(&buffer, range), InvalidArgument, &["clEnqueueMapBuffer(part)"]);
    }
    refused(queue.fill(&mut buffer, ..=usize::MAX, 0), InvalidArgument, &["0..8"]);
    for (rect, word) in [
        (Rect::new([0, 1, 0], [2, 2, 1], 16, 0), "ends at byte 40"),
        (Rect::new([0; 3], [2, 2, 1], 4, 0), "row pitch"),
        (Rect::new([0; 3], [1, 2, 2], 4, 10), "slice pitch"),
        (Rect::new([0; 3], [4, 0, 1], 0, 0), "0 bytes are needed"),
        (Rect::new([0, usize::MAX, 0], [2, 2, 1], 8, 0), "overflows"),
        (Rect::new([usize::MAX / 4 + 1, 0, 0], [4, 1, 1], 0, 0), "overflows"),
    ] {
        refused(queue.read(&buffer, rect, &mut [0; 4]), InvalidArgument, &[word]);
    }
    let rect = Rect::new([0; 3], [2, 2, 1], 0, 0);
    refused(
        queue.read(&buffer, Pitched::new(rect, 12, 0), &mut [0; 4]),
        InvalidArgument,
        &["20 bytes"],
    );
    refused(queue.map(&buffer, rect), InvalidArgument, &["Rect"]);
    refused(queue.copy(&buffer.clone(), rect, &mut buffer, 4..), InvalidArgument, &["Rect"]);
    refused(
        queue.copy(&buffer.clone(), ..2, &mut buffer, 4..),
        InvalidArgument,
        &["16 bytes", "8"],
    );
    let wider = Rect::new([4, 0, 0], [2, 2, 1], 8, 32);
    refused(queue.copy(&buffer.clone(), rect, &mut buffer, wider), InvalidArgument, &["pitches"]);
    Ok(())
}

fn bad_sizes_and_flags_are_refused(queue: &Queue) -> Result<()> {
    let context = queue.context();
    refused(Buffer::<u8>::new(context, 0), InvalidArgument, &["CL_INVALID_BUFFER_SIZE"]);
    refused(Buffer::<()>::new(context, 4), InvalidArgument, &["CL_INVALID_BUFFER_SIZE"]);
    refused(Buffer::<Float3>::new(context, usize::MAX / 16 + 2), InvalidArgument, &["16 bytes"]);
    for flags in [MemFlags::USE_HOST_PTR, MemFlags::COPY_HOST_PTR, MemFlags(1 << 29)] {
        refused(
            Buffer::<u8>::with_flags(context, 4, flags),
            InvalidArgument,
            &["clCreateBuffer(flags)"],
        );
    }
    Ok(())
}

fn copies_must_not_overlap_even_through_sub_buffers(queue: &Queue) -> Result<()> {
    let step = alignment(queue)?;
    let whole = Buffer::from_slice(queue.context(), &vec![1u8; 2 * step])?;
    let mut second = whole.sub_buffer(step..)?;
    refused(
        queue.copy(&whole, 1..=step, &mut second, ..),
        InvalidArgument,
        &["CL_MEM_COPY_OVERLAP"],
    );
    queue.fill(&mut whole.clone(), ..step, 2)?;
    queue.copy(&whole.sub_buffer(..step)?, .., &mut second, ..)?;
    assert_eq!(contents(queue, &whole)?, vec![2; 2 * step]);
    Ok(())
}

fn objects_of_another_context_are_refused(queue: &Queue) -> Result<()> {
    // With an installed driver this is another driver altogether, which would crash on the handles.
    let other = Queue::new(&Device::embedded()?)?;
    let (mut ours, mut theirs) =
        (Buffer::<u8>::new(queue.context(), 4)?, Buffer::<u8>::new(other.context(), 4)?);
    refused(queue.fill(&mut theirs, .., 1), InvalidArgument, &["CL_INVALID_CONTEXT"]);
    refused(queue.map(&theirs, ..), InvalidArgument, &["CL_INVALID_CONTEXT"]);
    refused(queue.copy(&ours, .., &mut theirs, ..), InvalidArgument, &["(target)"]);
    refused(queue.after([&other.marker()?]).fill(&mut ours, .., 1), InvalidArgument, &["(events)"]);
    refused(queue.after([&other.marker()?]).map(&ours, ..), InvalidArgument, &["(events)"]);
    // No refusal may leave a claim behind.
    assert_eq!(*queue.map_mut(&mut ours, ..)?, [0; 4]);
    Ok(())
}

fn raw_handles_go_out_and_come_back(queue: &Queue) -> Result<()> {
    let buffer = Buffer::from_slice(queue.context(), &[1u8, 0, 2, 0, 3])?;
    let image = Image2d::new(queue.context(), ImageFormat::RGBA_FLOAT, [3, 2])?;
    let (spare, marker) = (second_queue(queue)?, queue.marker()?);
    // SAFETY: each handle is alive and of the parent that it is adopted into, and nothing is mapped.
    let (adopted_queue, adopted) = unsafe {
        let platform = Platform::from_raw(
            queue.device().platform().dispatch(),
            queue.device().platform().as_raw(),
        )?;
        let context = Context::from_raw(&platform, queue.context().as_raw())?;
        assert_eq!(context.devices(), [queue.device().clone()]);
        Event::from_raw(&context, marker.as_raw())?.wait()?;
        assert_eq!(Image2d::from_raw(&context, image.as_raw())?.layout(), image.layout());
        refused(Image3d::from_raw(&context, image.as_raw()), InvalidArgument, &["image3d_t"]);
        refused(
            Buffer::<u8>::from_raw(&context, image.as_raw()),
            InvalidArgument,
            &["not a buffer"],
        );
        (
            Queue::from_raw(&context, spare.as_raw())?,
            Buffer::<[u8; 2]>::from_raw(&context, buffer.as_raw())?,
        )
    };
    assert_eq!(adopted.reference_count()?, 2);
    drop((buffer, spare));
    assert_eq!(adopted.reference_count()?, 1);
    assert_eq!(contents(&adopted_queue, &adopted)?, [[1, 0], [2, 0]]);
    Ok(())
}

fn handles_describe_themselves(queue: &Queue) -> Result<()> {
    fn text(handle: &(impl std::fmt::Debug + Clone + Send + Sync + 'static)) -> String {
        format!("{handle:?}")
    }
    let (context, name) = (queue.context(), queue.device().name()?);
    assert!(text(queue).contains(&name) && text(context).contains(&name));
    assert!(text(&Buffer::<f32>::new(context, 5)?).contains("\"f32\", len: 5"));
    assert!(
        text(&Image2d::new(context, ImageFormat::RGBA_FLOAT, [3, 2])?)
            .contains("CL_RGBA/CL_FLOAT, size: [3, 2, 1]")
    );
    assert!(
        text(&DeviceSampler::new(context, Sampler::LINEAR_CLAMP)?)
            .contains("CL_ADDRESS_CLAMP, filter: CL_FILTER_LINEAR")
    );
    assert!(text(&*UserEvent::new(context)?).contains("CL_COMMAND_USER, status: CL_SUBMITTED"));
    Ok(())
}
