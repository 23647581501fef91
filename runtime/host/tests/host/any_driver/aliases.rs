//! Seeded commands through every kind of alias of one allocation, beside the same work on a `Vec`.

use std::ops::Range;

use clspec::ErrorKind::InvalidArgument;
use clspec::Result;
use clspec::prelude::*;
use fastrand::Rng;

use super::{alignment, contents, refused};

cases! {
    every_alias_reaches_its_own_elements,
    rects_overlap_exactly_when_they_share_an_element,
}

const FORMAT: ImageFormat = ImageFormat::R_UNSIGNED_INT32;
const LEN: usize = 16;

/// A run of `len` elements somewhere in an alias.
fn run(random: &mut Rng, len: usize) -> Range<usize> {
    let start = random.usize(..=LEN - len);
    start..start + len
}

fn every_alias_reaches_its_own_elements(queue: &Queue) -> Result<()> {
    let (context, step, random) = (queue.context(), alignment(queue)? / 4, &mut Rng::with_seed(5));
    let mut model: Vec<u32> = (0..3 * step as u32).collect();
    let whole = Buffer::from_slice(context, &model)?;
    let buffers = [whole.clone(), whole.sub_buffer(step..)?, whole.sub_buffer(2 * step..)?];
    let images = buffers.each_ref().map(|buffer| Image1dBuffer::from_buffer(buffer, FORMAT));
    // PoCL makes no image from a sub-buffer, so there the whole image stands in.
    let first = images[0].clone()?;
    let image_of = |alias: usize, run: &Range<usize>| match &images[alias] {
        Ok(image) => (image.clone(), run.clone()),
        Err(_) => (first.clone(), alias * step + run.start..alias * step + run.end),
    };
    let plain = Image1d::new(context, FORMAT, LEN)?;

    for round in 0..400 {
        let (source, len) = (random.usize(..3), random.usize(1..=LEN));
        let target = (source + random.usize(1..3)) % 3;
        let (from, to) = (run(random, len), run(random, len));
        let ((read, pixels), (mut image, place)) = (image_of(source, &from), image_of(target, &to));
        let mut buffer = buffers[target].clone();
        let mut values = model[source * step..][from.clone()].to_vec();
        let [from_rect, to_rect] =
            [&from, &to].map(|run| Rect::new([run.start, 0, 0], [len, 1, 1], 4 * LEN, 0));
        let (way, mut host, span) = (round % 13, vec![0u32; len], to.clone());
        match way {
            0 => queue.copy(&buffers[source], from, &mut buffer, to)?,
            1 => queue.copy(&buffers[source], from, &mut image, place)?,
            2 => queue.copy(&read, pixels, &mut buffer, to)?,
            3 => queue.copy(&read, pixels, &mut image, place)?,
            4 => queue.copy(&buffers[source], from_rect, &mut buffer, to_rect)?,
            5 => {
                queue.copy(&buffers[source], from, &mut plain.clone(), 0..len)?;
                queue.copy(&plain, 0..len, &mut image, place)?;
            }
            6 => {
                queue.copy(&read, pixels, &mut plain.clone(), 0..len)?;
                queue.copy(&plain, 0..len, &mut buffer, to)?;
            }
            7 => {
                queue.read(&buffers[source], from_rect, &mut host)?;
                queue.write(&mut image, place, &host)?;
            }
            8 => {
                queue.read(&read, pixels, &mut host)?;
                queue.write(&mut buffer, to_rect, &host)?;
            }
            9 => {
                host.copy_from_slice(&queue.map(&buffers[source], from)?);
                queue
                    .map_mut(&mut image, place)?
                    .bytes_mut()
                    .copy_from_slice(bytemuck::cast_slice(&host));
            }
            10 => {
                bytemuck::cast_slice_mut(&mut host)
                    .copy_from_slice(queue.map(&read, pixels)?.bytes());
                queue.map_mut(&mut buffer, to)?.copy_from_slice(&host);
            }
            11 => queue.fill(&mut buffer, to, round).map(|()| values.fill(round))?,
            _ => queue.fill(&mut image, place, [round; 4]).map(|()| values.fill(round))?,
        }
        model[target * step..][span].copy_from_slice(&values);
        assert!(contents(queue, &whole)? == model, "way {way}, from alias {source} to {target}");
    }
    Ok(())
}

fn rects_overlap_exactly_when_they_share_an_element(queue: &Queue) -> Result<()> {
    const ROW: usize = 5;
    const SLICE: usize = 4 * ROW;
    let (random, mut model) = (&mut Rng::with_seed(6), (0..=255).collect::<Vec<u8>>());
    let (buffer, mut overlaps) = (Buffer::from_slice(queue.context(), &model)?, 0);
    for _ in 0..300 {
        let size = [ROW, 4, 3].map(|most| random.usize(1..=most));
        let [from, to] = [(); 2].map(|()| [ROW, 4, 3].map(|side| random.usize(..side)));
        let [read, written] = [from, to].map(|[x, y, z]| {
            super::positions(size)
                .map(|at| x + at[0] + (y + at[1]) * ROW + (z + at[2]) * SLICE)
                .collect::<Vec<_>>()
        });
        let [from, to] = [from, to].map(|origin| Rect::new(origin, size, ROW, SLICE));
        let copied = queue.copy(&buffer, from, &mut buffer.clone(), to);
        if read.iter().any(|index| written.contains(index)) {
            refused(copied, InvalidArgument, &["CL_MEM_COPY_OVERLAP"]);
            overlaps += 1;
        } else if copied.as_ref().is_err_and(|error| error.kind() == clspec::ErrorKind::Driver) {
            // The specification's own test is coarser, and refuses some boxes that interleave.
            refused(copied, clspec::ErrorKind::Driver, &["CL_MEM_COPY_OVERLAP"]);
        } else {
            copied?;
            read.into_iter().zip(written).for_each(|(from, to)| model[to] = model[from]);
        }
    }
    assert!((50..250).contains(&overlaps) && contents(queue, &buffer)? == model);
    Ok(())
}
