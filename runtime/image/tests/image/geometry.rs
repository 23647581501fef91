//! Seeded fuzzing of layouts, pitches and regions. `CLSPEC_FUZZ_ROUNDS` makes it run longer.

use bytemuck::cast;
use clspec_image::builtins::NoSampler;
use clspec_image::kind::*;
use clspec_image::*;
use fastrand::Rng;

use crate::support::*;

/// Each round has its own seed, which a failure prints.
fn fuzz(usual_rounds: u64, round: impl Fn(&mut Rng) + std::panic::RefUnwindSafe) {
    for seed in 0..std::env::var("CLSPEC_FUZZ_ROUNDS")
        .map_or(usual_rounds, |rounds| rounds.parse().unwrap())
    {
        assert!(
            std::panic::catch_unwind(|| round(&mut Rng::with_seed(seed))).is_ok(),
            "seed {seed} failed"
        );
    }
}

/// The offset that OpenCL's rules give.
fn offset(layout: &Layout, [x, y, z]: [usize; 3]) -> usize {
    let y_pitch = if layout.image_type() == MemObjectType::IMAGE1D_ARRAY {
        layout.slice_pitch()
    } else {
        layout.row_pitch()
    };
    x * layout.pixel_size() + y * y_pitch + z * layout.slice_pitch()
}

#[test]
fn an_operation_on_a_region_changes_its_pixels_and_nothing_else() {
    fuzz(600, |rng| {
        let format = rng.choice(formats()).unwrap();
        let set = rng.choice(InstructionSet::available().collect::<Vec<_>>()).unwrap();
        let layout = random_layout(rng, format, 80).with_instructions(set);
        let origin = layout.size().map(|side| rng.usize(..side) * rng.usize(..2));
        let size = [0, 1, 2]
            .map(|axis| (layout.size()[axis] - origin[axis]).min(rng.usize(1..160 >> (2 * axis))));
        let skew = rng.usize(..16);
        let mut memory = random_bytes(rng, skew + layout.byte_len());
        let mut expected = memory.clone();

        let operation = rng.u8(..4);
        let related: Vec<_> =
            formats().filter(|&other| ColorKind::of(other) == ColorKind::of(format)).collect();
        let source_format = if operation == 0 { format } else { rng.choice(related).unwrap() };
        let source = with_random_pitches(
            rng,
            Layout::of_type(MemObjectType::IMAGE3D, source_format, size).unwrap(),
        );
        let source = Image::from_bytes(source, random_bytes(rng, source.byte_len())).unwrap();
        let source_pixel =
            |at| &source.bytes()[offset(source.layout(), at)..][..source.layout().pixel_size()];
        let source_pixels: Vec<u8> = positions(size).flat_map(source_pixel).copied().collect();
        let mut colors = reference_colors(source_format, &source_pixels);
        assert_eq!(read_bits(&source), colors);

        let mut image = Image::from_bytes(layout, &mut memory[skew..]).unwrap();
        let mut part = image.region_mut(Region::at(origin, size)).unwrap();
        match operation {
            0 => part.copy_from(&source).unwrap(),
            1 => part.convert_from(&source).unwrap(),
            2 => write_bits(&mut part, &colors),
            _ => {
                colors = vec![colors[0]; colors.len()];
                with_color!(format, C => part.fill::<C>(cast(colors[0])).unwrap());
            }
        }

        let pixels = if operation == 0 { source_pixels } else { reference_pixels(format, &colors) };
        for (at, pixel) in positions(size).zip(pixels.chunks(layout.pixel_size())) {
            let start = skew + offset(&layout, [0, 1, 2].map(|axis| origin[axis] + at[axis]));
            expected[start..][..pixel.len()].copy_from_slice(pixel);
        }
        assert!(
            memory == expected,
            "operation {operation} on {size:?} at {origin:?} of {layout:?} with {set:?}"
        );
    });
}

#[test]
fn wild_numbers_are_refused_or_stay_in_bounds() {
    fuzz(20_000, |rng| {
        let wild = |rng: &mut Rng| match rng.u8(..12) {
            0 => usize::MAX - rng.usize(..3),
            1 => (1 << rng.u32(..usize::BITS)) - rng.usize(..2),
            2 => rng.usize(..600),
            3..7 => rng.usize(..5),
            _ => 1,
        };
        let (image_type, format) = (IMAGE_TYPES[rng.usize(..6)].0, rng.choice(formats()).unwrap());
        let Ok(layout) = Layout::of_type(image_type, format, [(); 3].map(|()| wild(rng))) else {
            return;
        };
        let [row, slice] = [(); 2].map(|()| wild(rng) * rng.usize(..2));
        let Ok(layout) = layout.with_pitches(row, slice) else { return };
        assert_eq!(
            offset(&layout, layout.size().map(|side| side - 1)) + layout.pixel_size(),
            layout.byte_len()
        );

        let [origin, size] = [1, 0].map(|less| [(); 3].map(|()| wild(rng).wrapping_sub(less)));
        let fits = |axis: usize| {
            size[axis] > 0
                && origin[axis] as u128 + size[axis] as u128 <= layout.size()[axis] as u128
        };
        let region = layout.region(Region::at(origin, size));
        assert_eq!(region.is_ok(), (0..3).all(fits));
        assert!(
            region.is_err()
                || region.is_ok_and(|(start, part)| start + part.byte_len() <= layout.byte_len())
        );

        let mut memory = [0; 2048];
        let image = Image::from_bytes(layout, &mut memory[..]);
        assert_eq!(image.is_ok(), layout.byte_len() <= 2048);
        if let Ok(mut image) = image.and_then(Image::cast::<D3>) {
            let at = [(); 4].map(|()| wild(rng) as i32);
            write_one(&mut image, at, [1; 4]);
            read_one(&image, NoSampler, at);
            read_one(&image, Sampler::LINEAR_MIRRORED_REPEAT, [(); 4].map(|()| awkward_float(rng)));
        }
    });
}

#[test]
fn bad_arguments_are_errors_and_write_nothing() {
    let (format, size) = (ImageFormat::RGBA_UNORM_INT8, [100, 200, 50]);
    let layout = Layout::<D3>::new(format, size).unwrap();
    assert_eq!(
        Image::from_bytes(layout, [0; 16]).unwrap_err(),
        Error::TooShort { needed: 4_000_000, given: 16 }
    );
    assert_eq!(
        layout.with_pitches(399, 0),
        Err(Error::Pitch { which: "row", given: 399, least: 400 })
    );
    assert_eq!(
        layout.region([0..100, 0..201]),
        Err(Error::Region { axis: 1, start: 0, end: 201, side: 200 })
    );
    assert_eq!(Layout::<D3>::new(format, [MAX_SIDE; 3]), Err(Error::Overflow));
    assert!(matches!(Layout::<D2>::new(format, [0, 1]), Err(Error::Size { .. })));
    assert!(matches!(Layout::<D2Depth>::new(format, [1, 1]), Err(Error::Kind { .. })));
    #[cfg(target_pointer_width = "64")]
    assert!(matches!(Image::<D2>::new(format, [MAX_SIDE; 2]), Err(Error::OutOfMemory { .. })));

    let mut image = Image::<D2>::new(format, [2, 2]).unwrap();
    let other = |format, size| {
        Image::<D2>::from_bytes(Layout::new(format, size).unwrap(), vec![1; 64]).unwrap()
    };
    assert_eq!(image.write_colors(&[[1.0; 4]; 3]), Err(Error::Count { needed: 4, given: 3 }));
    assert!(matches!(image.fill([1; 4]), Err(Error::ColorKind { .. })));
    assert!(matches!(image.copy_from(&other(format, [2, 3])), Err(Error::SizeMismatch { .. })));
    assert!(matches!(
        image.copy_from(&other(ImageFormat::R_FLOAT, [2, 2])),
        Err(Error::FormatMismatch { .. })
    ));
    assert!(matches!(
        image.convert_from(&other(ImageFormat::R_SIGNED_INT8, [2, 2])),
        Err(Error::ColorKind { .. })
    ));
    assert_eq!(image.bytes(), [0; 16]);
}

#[test]
fn a_foreign_image_that_is_too_short_is_never_read_past_its_end() {
    struct Short(Layout<D2>);
    impl HasLayout for Short {
        type Kind = D2;
        fn layout(&self) -> &Layout<D2> {
            &self.0
        }
    }
    impl Readable for Short {
        fn bytes(&self) -> &[u8] {
            &[0; 4]
        }
    }
    let short = Short(Layout::new(ImageFormat::R_FLOAT, [9, 9]).unwrap());
    assert!(matches!(
        Image::zeroed(short.0).unwrap().convert_from(&short),
        Err(Error::TooShort { .. })
    ));
    let read = std::panic::catch_unwind(|| {
        builtins::read_imagef(&short, Sampler::LINEAR_CLAMP, [8.0, 8.0])
    });
    assert!(read.is_err());
}

#[test]
fn jobs_large_enough_to_share_and_stream() {
    let layout = Layout::<D3>::new(ImageFormat::RGBA_UNORM_INT16, [501, 300, 7]).unwrap();
    let source =
        Image::from_bytes(layout, random_bytes(&mut Rng::with_seed(8), layout.byte_len())).unwrap();
    let mut padded = Image::zeroed(layout.with_pitches(4099, 0).unwrap()).unwrap();
    padded.copy_from(&source).unwrap();
    let mut swapped = Image::<D3>::new(ImageFormat::ABGR_UNORM_INT16, [501, 300, 7]).unwrap();
    swapped.convert_from(&padded).unwrap();
    let reversed = |pixel: &[u8; 8]| [6, 7, 4, 5, 2, 3, 0, 1].map(|i| pixel[i]);
    assert!(
        source.bytes().as_chunks().0.iter().map(reversed).eq(swapped
            .bytes()
            .as_chunks()
            .0
            .iter()
            .copied())
    );

    swapped.fill([1.0, 0.0, 0.0, 0.0]).unwrap();
    assert!(swapped.bytes() == [0, 0, 0, 0, 0, 0, 255, 255].repeat(layout.pixel_count()));
}

#[test]
fn plain_bytes_are_filled_and_copied() {
    fuzz(200, |rng| {
        let (skew, len, pattern_len) = (rng.usize(..64), rng.usize(..3000), 1 << rng.u8(..8));
        let (pattern, source) = (random_bytes(rng, pattern_len), random_bytes(rng, len));
        let mut memory = vec![7; skew + len + 1];
        as_part_of(rng.usize(..2) << 30, || {
            memory::fill(&mut memory[skew..skew + len], &pattern);
            assert!(memory[skew..skew + len].iter().eq(pattern.iter().cycle().take(len)));
            memory::copy(&mut memory[skew..skew + len], &source);
        });
        assert_eq!(memory, [vec![7; skew], source, vec![7]].concat());
    });
}
