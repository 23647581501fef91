//! Packed RGB and single values, to and from an image on the device.

use clspec::ErrorKind::InvalidArgument;
use clspec::prelude::*;
use clspec::{Result, Scale};

use crate::any_driver::refused;

cases! {
    packed_rgb_fills_a_region,
    a_volume_of_several_strips_keeps_its_order,
    an_empty_region_takes_no_pixel,
}

fn packed_rgb_fills_a_region(queue: &Queue) -> Result<()> {
    let mut image = Image2d::new(queue.context(), ImageFormat::RGBA_UNORM_INT8, [2, 2])?;
    queue.write_pixels(&mut image, [1..2, 0..2], &[[1u8, 2, 3], [4, 5, 6]], Scale::Normalized)?;
    let (mut stored, mut reds) = ([[9u8; 4]; 4], [9u8; 4]);
    queue.read(&image, .., &mut stored)?;
    assert_eq!(stored, [[0; 4], [1, 2, 3, 255], [0; 4], [4, 5, 6, 255]]);
    queue.read_pixels(&image, .., &mut reds, Scale::Normalized)?;
    assert_eq!(reds, [0, 1, 0, 4]);
    let short = queue.write_pixels(&mut image, .., &reds[1..], Scale::Normalized);
    refused(short, InvalidArgument, &["(pixels)", "there are 3"]);
    Ok(())
}

fn a_volume_of_several_strips_keeps_its_order(queue: &Queue) -> Result<()> {
    let size = [250, 200, 3];
    let values: Vec<_> =
        (0..size.iter().product::<usize>()).map(|index| (index / 3) as i16).collect();
    let mut volume = Image3d::new(queue.context(), ImageFormat::RGBA_FLOAT, size)?;
    queue.write_pixels(&mut volume, .., &values, Scale::Plain)?;
    let mut stored = vec![[0f32; 4]; values.len()];
    queue.read(&volume, .., &mut stored)?;
    assert!(values.iter().zip(stored).all(|(&value, color)| color[0] == f32::from(value)));
    Ok(())
}

fn an_empty_region_takes_no_pixel(queue: &Queue) -> Result<()> {
    let mut image = Image2d::new(queue.context(), ImageFormat::R_FLOAT, [2, 2])?;
    queue.write_colors::<_, [f32; 4]>(&mut image, [2..2, 0..2], &[])?;
    queue.read_pixels::<_, f32>(&image, [0..2, 1..1], &mut [], Scale::Plain)?;
    refused(queue.write_colors(&mut image, 0..0, &[[0f32; 4]]), InvalidArgument, &["(colors)"]);
    refused(
        queue.write_colors::<_, [f32; 4]>(&mut image, 3..3, &[]),
        InvalidArgument,
        &["(region)"],
    );
    Ok(())
}
