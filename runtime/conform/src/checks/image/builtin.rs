//! Runs one overload of an image builtin, and checks its answer to a query or the pixels that it writes.

use std::rc::Rc;

use clspec::api::ChannelType;
use clspec::api::format::Numeric;
use clspec::{Buffer, DeviceSampler, Image, ImageFormat, Kernel, MemFlags, Program, WorkSize};
use clspec_cases::Overload;

use super::colors::{self, Color};
use super::coordinates::Sampling;
use super::kind::{Kind, positions};
use super::shape::Shape;
use super::source::{self, Parameters, split_vector_type};
use super::writes::{Conversion, check_writes};
use crate::builds::{Batch, Built};
use crate::device::Device;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, needs, skip};

/// The built-in kernels that stand in for reads and for writes on a device without a compiler.
pub(super) const SAMPLE_IMAGE: &str = "sample_image";
pub(super) const CONVERT_IMAGE: &str = "convert_image";

/// The number that selects no overload in a compiled kernel.
const NO_OVERLOAD: i32 = -1;

/// An overload, and the means to run it.
#[derive(Clone)]
pub(super) struct ImageBuiltin {
    pub overload: &'static Overload,
    /// The batch that it is part of, and its number there; none on a device without a compiler.
    pub compiled: Option<(Rc<Batch>, usize)>,
}

/// The calls that a kernel is to make: one for each coordinate, with the colour beside it.
pub(super) struct Calls<'a> {
    pub image: &'a Image,
    pub sampling: Sampling,
    pub coords: &'a [[f32; 4]],
    pub colors: &'a [Color],
}

impl<'a> Calls<'a> {
    fn one_at_origin(image: &'a Image) -> Self {
        Self { image, sampling: Sampling::NONE, coords: &[[0.0; 4]], colors: &[[u32::MAX; 4]] }
    }
}

fn built_in_kernel(device: &Device, name: &str) -> Check<Kernel> {
    Ok(Program::from_built_in(device.context(), &[name])?.kernel(name)?)
}

impl ImageBuiltin {
    pub fn prototype(&self) -> String {
        let Overload { name, returns, access, image, params, .. } = self.overload;
        format!("{returns} {name}({access} {})", [&[*image], *params].concat().join(", "))
    }

    fn program(&self, device: &Device) -> Check<(Rc<Built>, usize)> {
        let Some((batch, index)) = &self.compiled else {
            return skip("needs an OpenCL C compiler");
        };
        let built = device.builds.containing(batch, *index).map_err(|log| {
            let rule = Rule::new(
                format!("an overload of {} does not compile", self.overload.name),
                "A compiler has every image function of its version of OpenCL C and of its extensions.",
                Link::Language("image-read-and-write-functions"),
            );
            let input = format!("a kernel that calls {}, with {}", self.prototype(), batch.options);
            rule.broken(input, "CL_SUCCESS", log)
        })?;
        Ok((built, *index))
    }

    /// The overload builds, and a kernel with it starts on an image of `shape`. Some drivers link only then.
    pub fn check_compiles(&self, device: &Device, shape: Option<Shape>) -> Check {
        announce_input(format_args!("a kernel that calls {}", self.prototype()));
        let (built, _) = self.program(device)?;
        let Some(shape) = shape.filter(|_| !built.has_run()) else { return Ok(()) };
        let image = shape.image_of(device, &vec![0; shape.layout.byte_len()])?;
        finish_compiling(device, &built, &image)
    }

    /// Makes the calls, and gives what they return.
    pub fn run(&self, device: &Device, calls: &Calls<'_>) -> Check<Vec<Color>> {
        if self.compiled.is_none() {
            return launch(device, &built_in_kernel(device, SAMPLE_IMAGE)?, calls, None);
        }
        let (built, index) = self.program(device)?;
        finish_compiling(device, &built, calls.image)?;
        launch(device, &built.program.kernel(source::KERNEL)?, calls, Some(index as i32))
    }

    pub fn check_query(&self, device: &Device, shape: &Shape) -> Check {
        let Kind { size, dimensions, .. } = *shape.kind;
        let [width, height, depth] = size.map(|side| side as u32);
        let expected = match self.overload.name {
            "get_image_width" => vec![width],
            "get_image_height" => vec![height],
            "get_image_depth" => vec![depth],
            "get_image_array_size" => vec![size[dimensions] as u32],
            "get_image_dim" if dimensions == 3 => vec![width, height, depth, 0],
            "get_image_dim" => vec![width, height],
            "get_image_channel_order" => vec![shape.pixel.format.order.0],
            "get_image_channel_data_type" => vec![shape.pixel.format.channel_type.0],
            _ => return skip("the suite has no reference for this function"),
        };
        let image = shape.image_of(device, &vec![0; shape.layout.byte_len()])?;
        let actual = self.run(device, &Calls::one_at_origin(&image))?[0];
        let rule = Rule::new(
            format!("{} gives the wrong answer", self.overload.name),
            "A kernel sees the size and the format that an image was created with.",
            Link::Language("built-in-image-query-functions"),
        );
        rule.expect(
            format_args!("{} on {shape}", self.prototype()),
            &expected[..],
            &actual[..expected.len()],
        )
    }

    pub fn check_write(&self, device: &Device, shape: &Shape) -> Check {
        const SRGB_WRITES: &str = "cl_khr_srgb_image_writes";
        needs(!shape.pixel.srgb || !device.has_compiler || device.has(SRGB_WRITES), SRGB_WRITES)?;
        let is_half =
            Parameters::of(self.overload).color.is_some_and(|ty| split_vector_type(ty).0 == "half");
        let mut colors: Vec<_> = (0..shape.layout.pixel_count())
            .map(|index| colors::to_write(shape.pixel, index))
            .collect();
        if is_half {
            for component in colors.as_flattened_mut() {
                *component = half::f16::from_f32(f32::from_bits(*component)).to_f32().to_bits();
            }
        }
        let image = shape.image_of(device, &colors::ordinary_pixels(shape, 1))?;
        if self.compiled.is_some() {
            let coords: Vec<_> = positions(shape.kind.size)
                .map(|[x, y, z]| [x as f32, y as f32, z as f32, 0.0])
                .collect();
            self.run(
                device,
                &Calls {
                    image: &image,
                    sampling: Sampling::NONE,
                    coords: &coords,
                    colors: &colors,
                },
            )?;
        } else {
            write_with_built_in_kernel(device, shape, &colors, &image)?;
        }
        let conversion = if is_half { Conversion::FromHalf } else { Conversion::LikeWriteImage };
        check_writes(
            self.overload.name,
            shape.pixel,
            conversion,
            &colors,
            &shape.pixels_of(device, &image)?,
        )
    }
}

fn finish_compiling(device: &Device, built: &Built, image: &Image) -> Check {
    built.finish_compiling(|| {
        let kernel = built.program.kernel(source::KERNEL)?;
        launch(device, &kernel, &Calls::one_at_origin(image), Some(NO_OVERLOAD)).map(drop)
    })
}

/// `overload` is the last argument of a compiled kernel, which the built-in one does not have.
fn launch(
    device: &Device,
    kernel: &Kernel,
    calls: &Calls<'_>,
    overload: Option<i32>,
) -> Check<Vec<Color>> {
    let sampler = DeviceSampler::new(device.context(), calls.sampling.sampler())?;
    let coords = Buffer::from_slice(device.context(), calls.coords)?;
    let colors = Buffer::from_slice(device.context(), calls.colors)?;
    assert_eq!(coords.len(), colors.len());
    // Groups always have one item, so that a driver compiles the kernel only once.
    let size = WorkSize::new(coords.len()).local(1);
    // SAFETY: each item uses only its own element of the two buffers. Writes go to different pixels inside the image,
    // and reads leave it only under a sampler that defines the result.
    unsafe {
        match overload {
            Some(overload) => device.queue.launch(
                kernel,
                size,
                (calls.image, &sampler, &coords, &colors, overload),
            ),
            None => device.queue.launch(kernel, size, (calls.image, &sampler, &coords, &colors)),
        }
    }?;
    let mut results = calls.colors.to_vec();
    device.queue.read(&colors, .., &mut results)?;
    Ok(results)
}

/// Writes `colors` to `image`, by converting an image that holds them as they are.
fn write_with_built_in_kernel(
    device: &Device,
    shape: &Shape,
    colors: &[Color],
    image: &Image,
) -> Check {
    let channel_type = match shape.pixel.numeric {
        Numeric::Sint => ChannelType::SIGNED_INT32,
        Numeric::Uint => ChannelType::UNSIGNED_INT32,
        _ => ChannelType::FLOAT,
    };
    let format = ImageFormat { channel_type, ..ImageFormat::RGBA_FLOAT };
    let source = Shape::new(shape.kind, format, MemFlags::READ_ONLY)?
        .image_of(device, bytemuck::cast_slice(colors))?;
    let kernel = built_in_kernel(device, CONVERT_IMAGE)?;
    let [width, height, depth] = shape.kind.size;
    let size = match shape.kind.axes() {
        1 => WorkSize::new(width),
        2 => WorkSize::new([width, height]),
        _ => WorkSize::new([width, height, depth]),
    };
    // SAFETY: the range is the size of both images, and each item converts its own pixel.
    Ok(unsafe { device.queue.launch(&kernel, size, (&source, image)) }?)
}
