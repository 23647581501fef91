//! Renders a turned slice of a volume to a PNG: `cargo run -p clspec-image --example slice --
//! slice.png`.

use std::error::Error;
use std::fs::File;

use clspec_image::builtins::{get_image_dim, read_imagef, write_imagef};
use clspec_image::kind::{D2, D3};
use clspec_image::{Image, ImageFormat, Sampler, run_kernel};

const VOLUME: usize = 64;
const PICTURE: usize = 384;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("give the path of the PNG to write")?;

    // A gyroid, coloured by position.
    let mut volume = Image::<D3>::new(ImageFormat::RGBA_HALF_FLOAT, [VOLUME; 3])?;
    run_kernel(&mut volume, [VOLUME; 3], |id, out| {
        let [x, y, z, _] = id.map(|index| index as f32 / VOLUME as f32);
        let wave = |a: f32, b: f32| (a * 20.0).sin() * (b * 20.0).cos();
        let density = (1.0 - (wave(x, y) + wave(y, z) + wave(z, x)).abs()).max(0.02);
        write_imagef(out, id, [density * x, density * y, density * z, 1.0]);
    })?;

    // The plane through the centre that these two directions span.
    let (right, down) = ([0.8, 0.0, 0.6, 0.0], [-0.36, 0.8, 0.48, 0.0]);
    let mut picture = Image::<D2>::new(ImageFormat::SRGBA_UNORM_INT8, [PICTURE; 2])?;
    run_kernel(&mut picture, [PICTURE; 2], |[x, y, ..], out| {
        let [width, height] = get_image_dim(out);
        let (u, v) =
            (1.5 * (x as f32 / width as f32 - 0.5), 1.5 * (y as f32 / height as f32 - 0.5));
        let coord = [0, 1, 2, 3].map(|axis| 0.5 + u * right[axis] + v * down[axis]);
        write_imagef(out, [x, y], read_imagef(&volume, Sampler::LINEAR_CLAMP.normalized(), coord));
    })?;

    let mut encoder = png::Encoder::new(File::create(&path)?, PICTURE as u32, PICTURE as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.bytes())?;
    writer.finish()?;
    println!("wrote {}", path.display());
    Ok(())
}
