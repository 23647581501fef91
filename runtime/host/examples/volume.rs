//! Halves a volume with an OpenCL C kernel. It runs on the embedded driver if none is installed.

use clspec::image::f16;
use clspec::prelude::*;

pub(crate) fn main() -> clspec::Result<()> {
    let queue = Queue::new(&Device::preferred()?)?;
    let (context, format) = (queue.context(), ImageFormat::RGBA_HALF_FLOAT);
    let colors: Vec<_> = (0..100 * 200 * 50)
        .map(|i| [i % 100, i / 100 % 200, i / 20_000, 1].map(|side| side as f32))
        .collect();
    let mut volume = Image3d::new(context, format, [100, 200, 50])?;
    queue.write_colors(&mut volume, .., &colors)?;

    let mut small = Image3d::new(context, format, [50, 100, 25])?;
    let program = Program::from_source(context, include_str!("resample.cl"), "")?;
    let (kernel, arguments) = (program.kernel("resample")?, (&volume, &mut small, 2f32));
    #[allow(unsafe_code)]
    // SAFETY: each work-item writes its own pixel of `small`.
    let resampled = unsafe { queue.start_launch(&kernel, [50, 100, 25], arguments) }?;

    let pixels = vec![[f16::ZERO; 4]; 50 * 100 * 25];
    let pending = queue.after([&resampled]).start_read(&small, .., pixels)?;
    let part = queue.map(&small, [0..8, 0..8, 10..12])?;
    assert_eq!(read_imagef(&part, NoSampler, [3, 4, 1, 0]), [6.5, 8.5, 22.5, 1.0]);
    for (i, pixel) in pending.wait()?.into_iter().enumerate() {
        let [x, y, z] = [i % 50, i / 50 % 100, i / 5000].map(|side| side as f32 * 2.0 + 0.5);
        assert_eq!(pixel.map(f32::from), [x, y, z, 1.0]);
    }

    let (width, height, depth) = (small.width()?, small.height()?, small.depth()?);
    println!("{width} x {height} x {depth}, {} bytes a pixel", small.element_size()?);
    Ok(())
}
