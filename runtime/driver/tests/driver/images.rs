//! Formats, geometry, pitches and fill colours.

use crate::rig::*;

const TYPES: [(u32, [usize; 3]); 6] = [
    (CL_MEM_OBJECT_IMAGE1D, [5, 1, 1]),
    (CL_MEM_OBJECT_IMAGE1D_BUFFER, [5, 1, 1]),
    (CL_MEM_OBJECT_IMAGE1D_ARRAY, [5, 3, 1]),
    (CL_MEM_OBJECT_IMAGE2D, [5, 4, 1]),
    (CL_MEM_OBJECT_IMAGE2D_ARRAY, [5, 4, 3]),
    (CL_MEM_OBJECT_IMAGE3D, [5, 4, 2]),
];

fn formats(rig: &Rig, flags: u64, image_type: u32) -> Vec<cl_image_format> {
    let (mut formats, mut count) = (vec![format(0, 0); 999], 0);
    ok(unsafe {
        CL.clGetSupportedImageFormats(
            rig.context,
            flags,
            image_type,
            999,
            formats.as_mut_ptr(),
            &mut count,
        )
    });
    formats[..count as usize].to_vec()
}

#[test]
fn every_listed_format_of_every_type_holds_its_bytes_and_can_be_filled() {
    let (rig, origin) = (Rig::new(0), [0; 3]);
    for (image_type, size) in TYPES {
        let formats = formats(&rig, CL_MEM_WRITE_ONLY, image_type);
        assert!(formats.len() >= 120, "{}", formats.len());
        for format in formats {
            let mut shape = shape(image_type, size);
            if image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER {
                shape.buffer = rig.buffer(&[0; 80]);
            }
            let (image, bytes) = (rig.image(0, format, shape, null()).unwrap(), noise(2, 960));
            let (origin, region) = (origin.as_ptr(), size.as_ptr());
            ok(unsafe {
                CL.clEnqueueWriteImage(
                    rig.queue,
                    image,
                    CL_FALSE,
                    origin,
                    region,
                    0,
                    0,
                    bytes.as_ptr().cast(),
                    0,
                    null(),
                    null_mut(),
                )
            });
            assert!(bytes.starts_with(&rig.pixels(image, size)));
            ok(unsafe {
                CL.clEnqueueFillImage(
                    rig.queue,
                    image,
                    [0u32; 4].as_ptr().cast(),
                    origin,
                    region,
                    0,
                    null(),
                    null_mut(),
                )
            });
            assert!(rig.pixels(image, size).iter().all(|&byte| byte == 0));
        }
    }
    let count = |flags| formats(&rig, flags, CL_MEM_OBJECT_IMAGE2D).len();
    let read_and_written = if cfg!(feature = "compiler") { count(CL_MEM_READ_WRITE) } else { 0 };
    assert_eq!(count(CL_MEM_KERNEL_READ_AND_WRITE), read_and_written);
}

#[test]
fn fill_colours_are_reordered_rounded_and_saturated() {
    let rig = Rig::new(0);
    let real = [0.5f32, 0.25, 0.999, 1.0].map(f32::to_bits);
    let cases: [(_, _, &[u32], &[u8]); 14] = [
        (CL_ARGB, CL_UNORM_INT8, &real, &[255, 128, 64, 255]),
        (CL_ABGR, CL_UNSIGNED_INT8, &[1, 2, 3, 4], &[4, 3, 2, 1]),
        (CL_A, CL_UNSIGNED_INT8, &[1, 2, 3, 4], &[4]),
        (CL_LUMINANCE, CL_SNORM_INT8, &[(-1f32).to_bits(); 4], &[0x81]),
        (CL_RGBx, CL_UNORM_SHORT_555, &real, &(16u16 << 10 | 8 << 5 | 31).to_ne_bytes()),
        (CL_RGB, CL_UNORM_INT_101010, &real, &(512u32 << 20 | 256 << 10 | 1022).to_ne_bytes()),
        (
            CL_RGBA,
            CL_UNORM_INT_101010_2,
            &real,
            &(512u32 << 22 | 256 << 12 | 1022 << 2 | 3).to_ne_bytes(),
        ),
        (
            CL_ABGR,
            CL_UNORM_INT_2_101010_EXT,
            &real,
            &(3u32 << 30 | 1022 << 20 | 256 << 10 | 512).to_ne_bytes(),
        ),
        (CL_RGBA, CL_UNORM_INT8, &real, &[128, 64, 255, 255]),
        (CL_BGRA, CL_UNORM_INT8, &real, &[255, 64, 128, 255]),
        (CL_sRGBA, CL_UNORM_INT8, &real, &[188, 137, 255, 255]),
        (CL_RGB, CL_UNORM_SHORT_565, &real, &(16u16 << 11 | 16 << 5 | 31).to_ne_bytes()),
        (CL_DEPTH, CL_UNORM_INT16, &real[..1], &32768u16.to_ne_bytes()),
        (CL_RA, CL_SIGNED_INT8, &[-300, 1, 2, 300].map(i32::cast_unsigned), &[0x80, 0x7F]),
    ];
    for (order, channel_type, color, pixel) in cases {
        let (origin, size) = ([0; 3], [3, 2, 1]);
        let image = rig
            .image(0, format(order, channel_type), shape(CL_MEM_OBJECT_IMAGE2D, size), null())
            .unwrap();
        ok(unsafe {
            CL.clEnqueueFillImage(
                rig.queue,
                image,
                color.as_ptr().cast(),
                origin.as_ptr(),
                size.as_ptr(),
                0,
                null(),
                null_mut(),
            )
        });
        assert_eq!(rig.pixels(image, size), pixel.repeat(6));
    }
}

#[test]
fn a_1d_array_steps_by_its_slice_pitch() {
    let (rig, host) = (Rig::new(0), Vec::from_iter(0..36));
    let mut layers = shape(CL_MEM_OBJECT_IMAGE1D_ARRAY, [3, 3, 1]);
    (layers.image_row_pitch, layers.image_slice_pitch) = (4, 12);
    for (flags, pitches) in [(CL_MEM_USE_HOST_PTR, [4, 12]), (CL_MEM_COPY_HOST_PTR, [3, 3])] {
        let image =
            rig.image(flags, format(CL_R, CL_UNSIGNED_INT8), layers, host.as_ptr()).unwrap();
        assert_eq!(rig.pixels(image, [3, 3, 1]), [0, 1, 2, 12, 13, 14, 24, 25, 26]);
        let names = [
            CL_IMAGE_ROW_PITCH,
            CL_IMAGE_SLICE_PITCH,
            CL_IMAGE_HEIGHT,
            CL_IMAGE_DEPTH,
            CL_IMAGE_ARRAY_SIZE,
        ];
        assert_eq!(
            names.map(|name| info::<_, usize>(CL.clGetImageInfo, image, name)),
            [4, 12, 0, 0, 3]
        );

        let ([mut row, mut slice], origin, region) = ([0; 2], [1, 1, 0], [2, 2, 1]);
        let mapped = made(|code| unsafe {
            CL.clEnqueueMapImage(
                rig.queue,
                image,
                CL_TRUE,
                CL_MAP_READ,
                origin.as_ptr(),
                region.as_ptr(),
                &mut row,
                &mut slice,
                0,
                null(),
                null_mut(),
                code,
            )
        });
        assert_eq!(
            ([row, slice], unsafe { *mapped.unwrap().cast::<u8>().add(slice) }),
            (pitches, 25)
        );
    }
}

#[test]
fn images_share_the_bytes_of_their_parents() {
    let (rig, bytes) = (Rig::new(0), noise(3, 256));
    let (buffer, mut plane) = (rig.buffer(&bytes), shape(CL_MEM_OBJECT_IMAGE2D, [2, 2, 1]));
    (plane.buffer, plane.image_row_pitch) = (rig.sub_buffer(buffer, 0, 128, 24).unwrap(), 12);
    let linear = rig.image(0, format(CL_RGBA, CL_UNORM_INT8), plane, null()).unwrap();
    ok(unsafe { CL.clReleaseMemObject(std::mem::replace(&mut plane.buffer, linear)) });
    ok(unsafe { CL.clReleaseMemObject(buffer) });
    let encoded = rig.image(0, format(CL_sRGBA, CL_UNORM_INT8), plane, null()).unwrap();
    assert_eq!(rig.pixels(encoded, [2, 2, 1]), [&bytes[128..136], &bytes[140..148]].concat());
    assert_eq!(
        rig.image(0, format(CL_BGRA, CL_UNORM_INT8), plane, null()),
        Err(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR)
    );
    (plane.buffer, plane.image_row_pitch) = (rig.buffer(&[0; 23]), 12);
    assert_eq!(
        rig.image(0, format(CL_RGBA, CL_UNORM_INT8), plane, null()),
        Err(CL_INVALID_IMAGE_SIZE)
    );
}

/// The specification wants this pitch to be 0, but the Khronos tests give one.
#[test]
fn a_1d_buffer_image_may_have_a_row_pitch() {
    let (rig, bytes, size) = (Rig::new(0), noise(5, 64), [3, 1, 1]);
    let mut line = shape(CL_MEM_OBJECT_IMAGE1D_BUFFER, size);
    (line.buffer, line.image_row_pitch) = (rig.buffer(&bytes), 64);
    let image = rig.image(0, format(CL_RGBA, CL_UNORM_INT8), line, null()).unwrap();
    assert_eq!(rig.pixels(image, size), bytes[..12]);
    assert_eq!(info::<_, cl_mem>(CL.clGetImageInfo, image, CL_IMAGE_BUFFER), line.buffer);
}

#[test]
fn each_advertised_limit_can_be_reached_and_not_passed() {
    let rig = Rig::new(0);
    let limits = [
        (CL_MEM_OBJECT_IMAGE1D, 0, CL_DEVICE_IMAGE2D_MAX_WIDTH, 16384),
        (CL_MEM_OBJECT_IMAGE1D_BUFFER, 0, CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, 65536),
        (CL_MEM_OBJECT_IMAGE1D_ARRAY, 1, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, 2048),
        (CL_MEM_OBJECT_IMAGE2D, 0, CL_DEVICE_IMAGE2D_MAX_WIDTH, 16384),
        (CL_MEM_OBJECT_IMAGE2D, 1, CL_DEVICE_IMAGE2D_MAX_HEIGHT, 16384),
        (CL_MEM_OBJECT_IMAGE2D_ARRAY, 2, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, 2048),
        (CL_MEM_OBJECT_IMAGE3D, 0, CL_DEVICE_IMAGE3D_MAX_WIDTH, 2048),
        (CL_MEM_OBJECT_IMAGE3D, 1, CL_DEVICE_IMAGE3D_MAX_HEIGHT, 2048),
        (CL_MEM_OBJECT_IMAGE3D, 2, CL_DEVICE_IMAGE3D_MAX_DEPTH, 2048),
    ];
    for (image_type, axis, query, least) in limits {
        let limit: usize = info(CL.clGetDeviceInfo, rig.device, query);
        assert!(limit >= least, "{query:#x}");
        let outcomes = [limit, limit + 1].map(|side| {
            let size = std::array::from_fn(|index| if index == axis { side } else { 1 });
            let mut shape = shape(image_type, size);
            if image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER {
                shape.buffer = rig.try_buffer(0, side, null_mut()).unwrap();
            }
            rig.image(0, format(CL_R, CL_UNORM_INT8), shape, null()).map(drop)
        });
        assert_eq!(outcomes, [Ok(()), Err(CL_INVALID_IMAGE_SIZE)], "{query:#x}");
    }
}

#[test]
fn bad_images_get_their_own_codes() {
    let (rig, rgba) = (Rig::new(0), format(CL_RGBA, CL_UNORM_INT8));
    let volume =
        |format, size| rig.image(0, format, shape(CL_MEM_OBJECT_IMAGE3D, size), null()).map(drop);
    assert_eq!(volume(rgba, [1, 1, 0]), Err(CL_INVALID_IMAGE_SIZE));
    assert_eq!(volume(format(CL_DEPTH, CL_FLOAT), [1; 3]), Err(CL_IMAGE_FORMAT_NOT_SUPPORTED));
    for malformed in [
        format(CL_RGB, CL_UNORM_INT8),
        format(CL_RGBA, CL_UNORM_SHORT_565),
        format(1, CL_FLOAT),
        format(CL_R, 1),
    ] {
        assert_eq!(volume(malformed, [1; 3]), Err(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR));
    }
    let mut pitched = shape(CL_MEM_OBJECT_IMAGE2D, [2, 2, 1]);
    for (pitch, flags, host) in [
        (8, 0, null()),
        (4, CL_MEM_COPY_HOST_PTR, c"".as_ptr()),
        (9, CL_MEM_COPY_HOST_PTR, c"".as_ptr()),
        (usize::MAX - 3, CL_MEM_USE_HOST_PTR, c"".as_ptr()),
    ] {
        pitched.image_row_pitch = pitch;
        assert_eq!(rig.image(flags, rgba, pitched, host.cast()), Err(CL_INVALID_IMAGE_DESCRIPTOR));
    }
}
