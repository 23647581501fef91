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
