//! Images of all six types, and colours.

use clspec::ErrorKind::{Driver, InvalidArgument};
use clspec::image::{Layout, f16};
use clspec::prelude::*;
use clspec::{ErrorCode, MemObjectType, Result};

use super::{contents, positions, refused};

cases! {
    every_type_is_written_read_mapped_filled_and_copied,
    every_listed_format_starts_as_zeros,
    an_image_shares_the_memory_of_its_buffer,
    a_2d_image_lies_in_a_buffer_at_its_pitch,
    a_fill_rounds_to_nearest,
    colors_convert_across_many_strips,
    short_memory_is_refused_before_the_driver_sees_it,
    three_byte_pixels_are_refused_with_advice,
    mismatched_images_and_colors_are_refused,
    a_size_past_the_devices_limit_is_refused,
}

const BYTES: ImageFormat = ImageFormat::RGBA_UNSIGNED_INT8;

fn every_type_is_written_read_mapped_filled_and_copied(queue: &Queue) -> Result<()> {
    for (image_type, size) in [
        (MemObjectType::IMAGE1D, [7, 1, 1]),
        (MemObjectType::IMAGE1D_BUFFER, [7, 1, 1]),
        (MemObjectType::IMAGE1D_ARRAY, [7, 5, 1]),
        (MemObjectType::IMAGE2D, [7, 5, 1]),
        (MemObjectType::IMAGE2D_ARRAY, [7, 5, 4]),
        (MemObjectType::IMAGE3D, [7, 5, 4]),
    ] {
        let new = || {
            Image::with_layout(
                queue.context(),
                Layout::of_type(image_type, BYTES, size)?,
                MemFlags::READ_WRITE,
            )
        };
        let (mut image, mut other) = (new()?, new()?);
        assert_eq!((image.mem_type()?, image.width()?, image.format()?), (image_type, 7, BYTES));
        let pixel = |[x, y, z]: [usize; 3]| [x as u8, y as u8, z as u8, 200];
        queue.write(&mut image, .., &positions(size).map(pixel).collect::<Vec<_>>())?;

        let (origin, sides) = (
            size.map(|side| usize::from(side > 1)),
            size.map(|side| side.saturating_sub(2).max(1)),
        );
        let (region, inside) = (Region::at(origin, sides), |at: [usize; 3]| {
            pixel([0, 1, 2].map(|axis| at[axis] + origin[axis]))
        });
        // Eight pixels a row, and 32 a slice, which is what the layers of a 1D array step by.
        let steps =
            if image_type == MemObjectType::IMAGE1D_ARRAY { [1, 32, 0] } else { [1, 8, 32] };
        let index = |at: [usize; 3]| (0..3).map(|axis| at[axis] * steps[axis]).sum::<usize>();
        let mut expected = vec![[9u8; 4]; index(sides.map(|side| side - 1)) + 1];
        let mut host = expected.clone();
        positions(sides).for_each(|at| expected[index(at)] = inside(at));
        queue.read(&image, Pitched::new(region, 32, 128), &mut host)?;
        assert_eq!(host, expected, "a pitched read of a {image_type}");

        let mapped = queue.map(&image, region)?;
        positions(sides).for_each(|at| {
            assert_eq!(mapped.pixel(at), Some(&inside(at)[..]), "a mapped {image_type}")
        });
        assert_eq!(mapped.pixel([sides[0], 0, 0]), None);
        drop(mapped);

        let all = |image: &Image| {
            queue.start_read(image, .., vec![[0u8; 4]; size.iter().product()])?.wait()
        };
        let within = |at: [usize; 3]| {
            (0..3).all(|axis| (origin[axis]..origin[axis] + sides[axis]).contains(&at[axis]))
        };
        let framed: Vec<_> =
            positions(size).map(|at| if within(at) { pixel(at) } else { [1, 2, 3, 255] }).collect();
        let mut staging = Buffer::<[u8; 4]>::new(queue.context(), sides.iter().product())?;
        let copied = queue.copy(&image, region, &mut staging, ..);
        // NVIDIA's driver refuses every copy between a 1D array and a buffer.
        let through_buffers = copied.is_ok()
            || image_type != MemObjectType::IMAGE1D_ARRAY
            || !queue.device().vendor()?.contains("NVIDIA");
        if through_buffers {
            copied?;
        } else {
            refused(copied, Driver, &["CL_INVALID_VALUE"]);
        }
        for way in ["write", "copy", "copy from a buffer", "map"] {
            queue.fill(&mut other, .., [1u32, 2, 3, 1000])?;
            match way {
                "write" => {
                    queue.submit_write(&mut other, Pitched::new(region, 32, 128), host.clone())?
                }
                "copy" => queue.submit_copy(&image, region, &mut other, region)?,
                "copy from a buffer" if !through_buffers => continue,
                "copy from a buffer" => queue.submit_copy(&staging, .., &mut other, region)?,
                _ => queue
                    .map_mut(&mut other, region)?
                    .view_mut()
                    .copy_from(&queue.map(&image, region)?)?,
            }
            assert_eq!(all(&other)?, framed, "a {way} to a {image_type}");
        }
    }
    Ok(())
}

fn every_listed_format_starts_as_zeros(queue: &Queue) -> Result<()> {
    let formats = queue.context().image_formats(MemObjectType::IMAGE2D, MemFlags::READ_WRITE)?;
    assert!(formats.contains(&ImageFormat::RGBA_UNORM_INT8));
    for format in formats {
        let Ok(pixel) = clspec::image::pixel_size(format) else { continue };
        drop(Image2d::from_slice(queue.context(), format, [9, 7], &vec![0xAAu8; 63 * pixel])?);
        let image = Image2d::new(queue.context(), format, [9, 7])?;
        assert_eq!(
            queue.start_read(&image, .., vec![1u8; 63 * pixel])?.wait()?,
            vec![0; 63 * pixel],
            "{format}"
        );
    }
    Ok(())
}

fn an_image_shares_the_memory_of_its_buffer(queue: &Queue) -> Result<()> {
    let mut buffer = Buffer::from_slice(queue.context(), &[[1u8, 2, 3, 4], [5, 6, 7, 8]])?;
    let mut image = Image1dBuffer::from_buffer(&buffer, BYTES)?;
    queue.write_colors(&mut image, 1..2, &[[9u32; 4]])?;
    assert_eq!(contents(queue, &buffer)?, [[1, 2, 3, 4], [9; 4]]);
    let _mapped = queue.map(&image, ..)?;
    refused(queue.fill(&mut buffer, .., [0; 4]), clspec::ErrorKind::InUse, &["mapped"]);
    Ok(())
}

fn a_2d_image_lies_in_a_buffer_at_its_pitch(queue: &Queue) -> Result<()> {
    let (context, format) = (queue.context(), ImageFormat::R_UNSIGNED_INT32);
    let alignment = queue.device().image_pitch_alignment().unwrap_or(0) as usize;
    let pitch = 5usize.next_multiple_of(alignment.max(1));
    let mut expected: Vec<u32> = (0..3 * pitch as u32).collect();
    let mut buffer = Buffer::from_slice(context, &expected)?;
    let image = Image2d::over_buffer(&buffer, format, [3, 3], 4 * pitch);
    if alignment == 0 {
        refused(image, clspec::ErrorKind::Unsupported, &["cl_khr_image2d_from_buffer"]);
        return Ok(());
    }
    let mut image = image?;
    let column = [1, 1 + pitch as u32, 1 + 2 * pitch as u32];
    assert_eq!(queue.start_read(&image, 1..2, [0u32; 3])?.wait()?, column);

    // What lies between the rows is the buffer's, and stays.
    queue.map_mut(&mut image, ..)?.bytes_mut().fill(0);
    (0..3).for_each(|y| expected[y * pitch..][..3].fill(0));
    queue.fill(&mut image, [2..3, 0..2], [77u32; 4])?;
    (expected[2], expected[pitch + 2]) = (77, 77);
    queue.copy(&Buffer::from_slice(context, &[88u32, 99])?, .., &mut image, [0..1, 1..3])?;
    (expected[pitch], expected[2 * pitch]) = (88, 99);
    assert_eq!(contents(queue, &buffer)?, expected);

    refused(queue.copy(&image, [0..1, 0..1], &mut buffer, 4..5), InvalidArgument, &["other views"]);
    refused(
        Image2d::over_buffer(&buffer, format, [3, 4], 4 * pitch),
        InvalidArgument,
        &["(buffer)"],
    );
    refused(Image2d::over_buffer(&buffer, format, [3, 3], 8), InvalidArgument, &["(row_pitch)"]);
    let _mapped = queue.map(&image, ..)?;
    refused(queue.fill(&mut buffer, .., 0), clspec::ErrorKind::InUse, &["mapped"]);
    Ok(())
}

/// PoCL 3.1 truncates: <https://github.com/pocl/pocl/pull/2206>.
fn a_fill_rounds_to_nearest(queue: &Queue) -> Result<()> {
    fn filled<P: clspec::Pod + Send>(
        queue: &Queue,
        format: ImageFormat,
        color: [f32; 4],
    ) -> Result<P> {
        let mut image = Image2d::new(queue.context(), format, [1, 1])?;
        queue.fill(&mut image, .., color)?;
        Ok(queue.start_read(&image, .., vec![P::zeroed()])?.wait()?[0])
    }
    let color = [0.5, 0.25, 0.999, 1.0];
    assert_eq!(filled::<[u8; 4]>(queue, ImageFormat::RGBA_UNORM_INT8, color)?, [128, 64, 255, 255]);
    assert_eq!(filled::<[u8; 4]>(queue, ImageFormat::BGRA_UNORM_INT8, color)?, [255, 64, 128, 255]);
    assert_eq!(
        filled::<[u16; 4]>(queue, ImageFormat::RGBA_UNORM_INT16, color)?,
        [32768, 16384, 65469, 65535]
    );
    assert_eq!(
        filled::<[i8; 4]>(queue, ImageFormat::RGBA_SNORM_INT8, [0.5, -0.25, f32::NAN, 7.0])?,
        [64, -32, 0, 127]
    );
    assert_eq!(
        filled::<[f16; 4]>(queue, ImageFormat::RGBA_HALF_FLOAT, color)?,
        color.map(f16::from_f32)
    );
    for first in (0..=252u8).step_by(4) {
        let levels = [0, 1, 2, 3].map(|next| first + next);
        let just_below = levels.map(|level| (f32::from(level) - 0.4) / 255.0);
        assert_eq!(filled::<[u8; 4]>(queue, ImageFormat::RGBA_UNORM_INT8, just_below)?, levels);
    }
    Ok(())
}

fn colors_convert_across_many_strips(queue: &Queue) -> Result<()> {
    // Strips of whole slices, strips of rows within each slice, and a region that has no gaps.
    for ([width, height, depth], left) in [([64, 64, 40], 1), ([400, 340, 3], 1), ([64, 64, 40], 0)]
    {
        let size = [width + left, height, depth + 1];
        let mut image = Image3d::new(queue.context(), ImageFormat::RGBA_FLOAT, size)?;
        let region = Region::from([left..width + left, 0..height, 1..depth + 1]);
        let colors: Vec<_> =
            (0..width * height * depth).map(|index| [index as f32, 1.0, 2.0, 3.0]).collect();
        queue.write_colors(&mut image, region, &colors)?;
        assert!(queue.start_read(&image, region, vec![[0f32; 4]; colors.len()])?.wait()? == colors);
        let mut back = vec![[0.0; 4]; colors.len()];
        queue.read_colors(&image, region, &mut back)?;
        assert!(back == colors);
    }
    let mut image = Image1d::new(queue.context(), ImageFormat::BGRA_UNORM_INT8, 1)?;
    queue.write_colors(&mut image, .., &[[0.5, 0.25, 0.999, 0.2]])?;
    assert_eq!(queue.start_read(&image, .., [0u8; 4])?.wait()?, [255, 64, 128, 51]);
    Ok(())
}

/// <https://github.com/kenba/opencl3/issues/52>
fn short_memory_is_refused_before_the_driver_sees_it(queue: &Queue) -> Result<()> {
    let (format, size, words) =
        (ImageFormat::RGBA_UNORM_INT8, [100, 200, 50], ["4000000 bytes are needed", "16"]);
    refused(
        Image3d::from_slice(queue.context(), format, size, &[0u8; 16]),
        InvalidArgument,
        &words,
    );
    let mut image = Image3d::new(queue.context(), format, size)?;
    refused(queue.read(&image, .., &mut [0u8; 16]), InvalidArgument, &words);
    refused(queue.start_read(&image, .., [0u8; 16]), InvalidArgument, &words);
    refused(queue.submit_read(&image, .., [0u8; 16]), InvalidArgument, &words);
    refused(queue.write(&mut image, .., &[0u8; 16]), InvalidArgument, &words);
    refused(queue.start_write(&mut image, .., [0u8; 16]), InvalidArgument, &words);
    refused(queue.submit_write(&mut image, .., [0u8; 16]), InvalidArgument, &words);
    let corner = Region::from([0..2, 0..2, 0..2]);
    refused(
        queue.read(&image, Pitched::new(corner, 16, 64), &mut [0u8; 87]),
        InvalidArgument,
        &["88 bytes"],
    );
    refused(
        queue.read(&image, Pitched::new(corner, 4, 0), &mut [0u8; 99]),
        InvalidArgument,
        &["row pitch"],
    );
    refused(
        queue.read(&image, Pitched::new(corner, usize::MAX, 0), &mut [0u8; 99]),
        InvalidArgument,
        &["overflows"],
    );
    refused(queue.map(&image, [0..2, 0..201]), InvalidArgument, &["0..200"]);
    refused(
        queue.copy(&image, corner, &mut Buffer::<u8>::new(queue.context(), 31)?, ..),
        InvalidArgument,
        &["31", "32"],
    );
    Ok(())
}

/// <https://github.com/inducer/pyopencl/issues/805>
fn three_byte_pixels_are_refused_with_advice(queue: &Queue) -> Result<()> {
    let format = "CL_RGB/CL_UNORM_INT8".parse().unwrap();
    let error = refused(
        Image2d::new(queue.context(), format, [4, 4]),
        InvalidArgument,
        &["(format)", "24 bits", "power of two", "RGBA"],
    );
    assert_eq!(error.code(), ErrorCode::INVALID_IMAGE_FORMAT_DESCRIPTOR);
    Ok(())
}

fn mismatched_images_and_colors_are_refused(queue: &Queue) -> Result<()> {
    let mut image = Image2d::new(queue.context(), BYTES, [4, 4])?;
    refused(
        queue.write_colors(&mut image, .., &[[0f32; 4]; 16]),
        InvalidArgument,
        &["(colors)", "unsigned"],
    );
    refused(queue.read_colors(&image, .., &mut [[0u32; 4]; 15]), InvalidArgument, &["16 colours"]);
    refused(queue.fill(&mut image, .., [0f32; 4]), InvalidArgument, &["(value)", "unsigned"]);
    let floats = Image2d::new(queue.context(), ImageFormat::RGBA_UNORM_INT8, [4, 4])?;
    refused(
        queue.copy(&floats, .., &mut image, ..),
        InvalidArgument,
        &["CL_IMAGE_FORMAT_MISMATCH"],
    );
    let same = image.clone();
    refused(
        queue.copy(&same, [0..1, 0..2], &mut image, [2..4, 0..1]),
        InvalidArgument,
        &["[2, 1, 1]"],
    );
    refused(
        queue.copy(&same, [0..2, 0..2], &mut image, [1..3, 1..3]),
        InvalidArgument,
        &["CL_MEM_COPY_OVERLAP"],
    );
    queue.copy(&same, 0..2, &mut image, 2..4)?;
    Ok(())
}

fn a_size_past_the_devices_limit_is_refused(queue: &Queue) -> Result<()> {
    let device = queue.device();
    let (width, layers) = (device.image2d_max_width()?, device.image_max_array_size()?);
    Image2d::new(queue.context(), BYTES, [width, 1])?;
    for (image_type, size) in [
        (MemObjectType::IMAGE1D, [width + 1, 1, 1]),
        (MemObjectType::IMAGE1D_ARRAY, [1, layers + 1, 1]),
        (MemObjectType::IMAGE2D, [1, device.image2d_max_height()? + 1, 1]),
        (MemObjectType::IMAGE2D_ARRAY, [1, 1, layers + 1]),
        (MemObjectType::IMAGE3D, [1, 1, device.image3d_max_depth()? + 1]),
    ] {
        let image = Image::with_layout(
            queue.context(),
            Layout::of_type(image_type, BYTES, size)?,
            MemFlags::READ_WRITE,
        );
        refused(image, InvalidArgument, &["clCreateImage(size): CL_INVALID_IMAGE_SIZE", "at most"]);
    }
    Ok(())
}
