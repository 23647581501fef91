//! Closures run as kernels.

use std::sync::atomic::{AtomicUsize, Ordering};

use clspec_image::builtins::*;
use clspec_image::kind::*;
use clspec_image::*;

use crate::support::*;

#[test]
fn each_item_runs_once_and_may_write_anywhere() {
    let mut image = Image::<D3>::new(ImageFormat::RGBA_SIGNED_INT16, [9, 31, 70]).unwrap();
    let calls = AtomicUsize::new(0);
    run_kernel(&mut image, [70, 31, 9], |id @ [x, y, z, _], out| {
        calls.fetch_add(1, Ordering::Relaxed);
        write_imagei(out, [z, y, x, 0], id);
    })
    .unwrap();
    assert_eq!(calls.into_inner(), 70 * 31 * 9);
    let expected: Vec<_> =
        positions([9, 31, 70]).map(|[x, y, z]| [z as i32, y as i32, x as i32, 0]).collect();
    assert_eq!(image.to_colors::<[i32; 4]>().unwrap(), expected);
}

#[test]
fn every_format_is_written_at_every_alignment() {
    let mut rng = fastrand::Rng::with_seed(9);
    for format in formats() {
        let (colors, layout) =
            (awkward_colors(&mut rng, format, 5), line(format, 5, InstructionSet::best()));
        for skew in 0..4 {
            let mut memory = vec![0xEE; skew + layout.byte_len() + 3];
            let mut image = Image::from_bytes(layout, &mut memory[skew..]).unwrap();
            run_kernel(&mut image, 5, |id, out| write_one(out, id, colors[id[0] as usize]))
                .unwrap();
            assert_eq!(
                memory,
                [vec![0xEE; skew], reference_pixels(format, &colors), vec![0xEE; 3]].concat(),
                "{format:?}"
            );
        }
    }
}

#[test]
fn an_empty_range_does_nothing_and_a_huge_one_is_refused() {
    let mut image = Image::<D1>::new(ImageFormat::R_FLOAT, 1).unwrap();
    assert_eq!(run_kernel(&mut image, [MAX_SIDE, 0], |_, _| unreachable!()), Ok(()));
    assert!(matches!(
        run_kernel(&mut image, usize::MAX, |_, _| unreachable!()),
        Err(Error::GlobalSize(_))
    ));
}

#[test]
fn a_part_of_a_job_stays_on_its_thread() {
    let (mut image, caller) =
        (Image::<D1>::new(ImageFormat::R_FLOAT, 1).unwrap(), std::thread::current().id());
    as_part_of(0, || {
        run_kernel(&mut image, 20_000, |_, _| assert_eq!(std::thread::current().id(), caller))
    })
    .unwrap();
}

#[test]
fn buffers_are_read_written_and_counted_in() {
    const WIDTH: usize = 300;
    let (mut triples, mut counts) = (vec![[7u8; 3]; WIDTH * 50], [0u32; 3]);
    let (mut doubles, mut total) = (vec![0.5f64; WIDTH * 50], [0i32]);
    let (bytes, sums) = (Global::new(&mut triples), Global::new(&mut doubles));
    let (bins, down) = (Global::new(&mut counts).atomics(), Global::new(&mut total).atomics());
    for_each_item([WIDTH, 50], |[x, y, _]| {
        let index = y * WIDTH + x;
        bytes.store(index, [x as u8, y as u8, bytes.load(index)[2] + 1]);
        sums.store(index, sums.load(index) + index as f64);
        bins[x % 3].fetch_add(1, Ordering::Relaxed);
        down[0].fetch_sub(1, Ordering::Relaxed);
    })
    .unwrap();
    for index in 0..WIDTH * 50 {
        assert_eq!(triples[index], [(index % WIDTH) as u8, (index / WIDTH) as u8, 8]);
        assert_eq!(doubles[index], index as f64 + 0.5);
    }
    assert_eq!((counts, total), ([5000; 3], [-15_000]));
}

#[test]
fn outside_a_buffer_reads_are_zero_and_writes_are_lost() {
    let mut memory = [1u16, 2, 3, 4];
    let middle = Global::new(&mut memory[1..3]);
    for index in [2, usize::MAX / 2 + 1, usize::MAX] {
        middle.store(index, 9);
        assert_eq!(middle.load(index), 0);
    }
    assert_eq!((middle.load(1), middle.len()), (3, 2));
    assert_eq!(memory, [1, 2, 3, 4]);
    Global::new(&mut [(); 2]).store(1, ());
    assert!(Global::<u32>::new(&mut []).atomics().is_empty());
}
