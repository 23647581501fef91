//! Faults that real drivers have had, or could have, with images and samplers.
#![allow(unsafe_code, deprecated)]

use clspec_api::sys::*;
use clspec_driver::dispatch as real;

use super::injection::Verdict::*;
use super::injection::{Fault, Replacement, replace};

const FILL: &str = "image/clEnqueueFillImage/image2d_t/CL_BGRA/CL_UNORM_INT8*";
const SAMPLE: &str = "image/read_imagef/image2d_t/CL_RGBA/CL_FLOAT*";

fn swap_red_and_blue([red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
    [blue, green, red, alpha]
}

fn truncate(color: [f32; 4]) -> [f32; 4] {
    color.map(|lane| (lane * 255.0).trunc() / 255.0)
}

fn wrap_around(color: [f32; 4]) -> [f32; 4] {
    color.map(|lane| if lane > 1.0 { lane.fract() } else { lane })
}

fn nan_to_one(color: [f32; 4]) -> [f32; 4] {
    color.map(|lane| lane.min(1.0))
}

const PAD_ROW_PITCH: Replacement =
    replace!(clGetImageInfo, |image, name, size, value, size_ret| {
        let status = real().clGetImageInfo(image, name, size, value, size_ret);
        if name == CL_IMAGE_ROW_PITCH && !value.is_null() {
            let pitch = value.cast::<usize>();
            pitch.write_unaligned(pitch.read_unaligned().next_multiple_of(256));
        }
        status
    });

const CLAIM_VERSION_1_2: Replacement =
    replace!(clGetDeviceInfo, |device, name, size, value, size_ret| {
        const VERSION: &str = "OpenCL 1.2";
        let status = real().clGetDeviceInfo(device, name, size, value, size_ret);
        if name == CL_DEVICE_VERSION && size >= VERSION.len() && !value.is_null() {
            value.copy_from(VERSION.as_ptr().cast(), VERSION.len());
        }
        status
    });

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "missing_format",
        cases: "format/*/image2d_t/*",
        verdict: Fails("required image format is missing"),
        replacements: &[replace!(
            clGetSupportedImageFormats,
            |context, flags, kind, room, formats, count| {
                let status =
                    real().clGetSupportedImageFormats(context, flags, kind, room, formats, count);
                for at in 0..room as usize {
                    if (*formats.add(at)).image_channel_order == CL_RGBA {
                        (*formats.add(at)).image_channel_order = CL_BGRA
                    }
                }
                status
            }
        )],
    },
    Fault {
        name: "depth_of_one",
        cases: "image/clGetImageInfo/image2d_t/CL_R/CL_FLOAT",
        verdict: Fails("wrong CL_IMAGE_DEPTH"),
        replacements: &[replace!(clGetImageInfo, |image, name, size, value, size_ret| {
            let status = real().clGetImageInfo(image, name, size, value, size_ret);
            if name == CL_IMAGE_DEPTH && !value.is_null() {
                *value.cast() = 1usize
            }
            status
        })],
    },
    Fault {
        name: "swapped_channels",
        cases: FILL,
        verdict: Fails("stores the wrong value"),
        replacements: &[replace!(
            clEnqueueFillImage,
            |queue, image, color, origin, region, count, list, event| {
                let changed = swap_red_and_blue(*color.cast());
                real().clEnqueueFillImage(
                    queue,
                    image,
                    changed.as_ptr().cast(),
                    origin,
                    region,
                    count,
                    list,
                    event,
                )
            }
        )],
    },
    Fault {
        name: "truncation",
        cases: FILL,
        verdict: Noted("rounds wrongly"),
        replacements: &[replace!(
            clEnqueueFillImage,
            |queue, image, color, origin, region, count, list, event| {
                let changed = truncate(*color.cast());
                real().clEnqueueFillImage(
                    queue,
                    image,
                    changed.as_ptr().cast(),
                    origin,
                    region,
                    count,
                    list,
                    event,
                )
            }
        )],
    },
    Fault {
        name: "no_saturation",
        cases: FILL,
        verdict: Noted("does not saturate"),
        replacements: &[replace!(
            clEnqueueFillImage,
            |queue, image, color, origin, region, count, list, event| {
                let changed = wrap_around(*color.cast());
                real().clEnqueueFillImage(
                    queue,
                    image,
                    changed.as_ptr().cast(),
                    origin,
                    region,
                    count,
                    list,
                    event,
                )
            }
        )],
    },
    Fault {
        name: "nan_becomes_one",
        cases: FILL,
        verdict: Noted("mishandles NaN"),
        replacements: &[replace!(
            clEnqueueFillImage,
            |queue, image, color, origin, region, count, list, event| {
                let changed = nan_to_one(*color.cast());
                real().clEnqueueFillImage(
                    queue,
                    image,
                    changed.as_ptr().cast(),
                    origin,
                    region,
                    count,
                    list,
                    event,
                )
            }
        )],
    },
    Fault {
        name: "row_pitch_ignored",
        cases: "image/clEnqueueReadImage/image2d_t/CL_R/CL_FLOAT*",
        verdict: Fails("moves the wrong pixels"),
        replacements: &[replace!(
            clEnqueueReadImage,
            |queue, image, blocking, origin, region, row, slice, host, count, list, event| {
                real().clEnqueueReadImage(
                    queue, image, blocking, origin, region, 0, slice, host, count, list, event,
                )
            }
        )],
    },
    Fault {
        name: "slice_pitch_ignored",
        cases: "image/clEnqueueWriteImage/image1d_array_t/CL_R/CL_FLOAT*",
        verdict: Fails("moves the wrong pixels"),
        replacements: &[replace!(
            clEnqueueWriteImage,
            |queue, image, blocking, origin, region, row, slice, host, count, list, event| {
                real().clEnqueueWriteImage(
                    queue, image, blocking, origin, region, row, 0, host, count, list, event,
                )
            }
        )],
    },
    Fault {
        name: "copy_origins_mixed_up",
        cases: "image/clEnqueueCopyImage/image3d_t/CL_R/CL_FLOAT",
        verdict: Fails("moves the wrong pixels"),
        replacements: &[replace!(
            clEnqueueCopyImage,
            |queue, source, target, from, to, region, count, list, event| {
                real()
                    .clEnqueueCopyImage(queue, source, target, to, from, region, count, list, event)
            }
        )],
    },
    Fault {
        name: "map_pitch_of_the_region",
        cases: "image/clEnqueueMapImage/image2d_t/CL_R/CL_FLOAT",
        verdict: Fails("moves the wrong pixels"),
        replacements: &[replace!(
            clEnqueueMapImage,
            |queue,
             image,
             blocking,
             flags,
             origin,
             region,
             row,
             slice,
             count,
             list,
             event,
             status| {
                let pointer = real().clEnqueueMapImage(
                    queue, image, blocking, flags, origin, region, row, slice, count, list, event,
                    status,
                );
                *row = *region * 4;
                pointer
            }
        )],
    },
    Fault {
        name: "no_border_colour",
        cases: SAMPLE,
        verdict: Fails("past the edge with CL_ADDRESS_CLAMP"),
        replacements: &[replace!(
            clCreateSampler,
            |context, normalized, addressing, filter, status| {
                let addressing = if addressing == CL_ADDRESS_CLAMP {
                    CL_ADDRESS_CLAMP_TO_EDGE
                } else {
                    addressing
                };
                real().clCreateSampler(context, normalized, addressing, filter, status)
            }
        )],
    },
    Fault {
        name: "no_mirroring",
        cases: SAMPLE,
        verdict: Fails("past the edge with CL_ADDRESS_MIRRORED_REPEAT"),
        replacements: &[replace!(
            clCreateSampler,
            |context, normalized, addressing, filter, status| {
                let addressing = if addressing == CL_ADDRESS_MIRRORED_REPEAT {
                    CL_ADDRESS_REPEAT
                } else {
                    addressing
                };
                real().clCreateSampler(context, normalized, addressing, filter, status)
            }
        )],
    },
    Fault {
        name: "layers_scaled",
        cases: "image/read_imagef/image1d_array_t/CL_RGBA/CL_FLOAT/*/CL_FILTER_NEAREST",
        verdict: Fails("reads the wrong layer"),
        replacements: &[replace!(clCreateBuffer, |context, flags, size, host, status| {
            let coords = std::slice::from_raw_parts(host.cast::<[f32; 4]>(), size / 16);
            let mut scaled: Vec<_> =
                coords.iter().map(|&[x, layer, z, w]| [x, 4.0 * layer, z, w]).collect();
            real().clCreateBuffer(context, flags, size, scaled.as_mut_ptr().cast(), status)
        })],
    },
    Fault {
        name: "nearest_for_linear",
        cases: SAMPLE,
        verdict: Fails("filters wrongly"),
        replacements: &[replace!(
            clCreateSampler,
            |context, normalized, addressing, filter, status| {
                real().clCreateSampler(context, normalized, addressing, CL_FILTER_NEAREST, status)
            }
        )],
    },
    Fault {
        name: "last_work_item_lost",
        cases: "image/write_imagef/image3d_t/CL_RGBA/CL_UNORM_INT8",
        verdict: Fails("write_imagef stores the wrong value"),
        replacements: &[replace!(
            clEnqueueNDRangeKernel,
            |queue, kernel, dimensions, offset, global, local, count, list, event| {
                let mut global = std::slice::from_raw_parts(global, dimensions as usize).to_vec();
                let last = dimensions as usize - 1;
                global[last] = (global[last] - 1).max(1);
                real().clEnqueueNDRangeKernel(
                    queue,
                    kernel,
                    dimensions,
                    offset,
                    global.as_ptr(),
                    local,
                    count,
                    list,
                    event,
                )
            }
        )],
    },
    Fault {
        name: "crash",
        cases: FILL,
        verdict: Crashes("the driver crashes", "a CL_BGRA/CL_UNORM_INT8 image2d_t of size"),
        replacements: &[replace!(
            clEnqueueFillImage,
            |queue, image, color, origin, region, count, list, event| {
                eprintln!("assertion <script> failed");
                std::process::abort()
            }
        )],
    },
    Fault {
        name: "crash_while_listing",
        cases: "format/list/image2d_t/*",
        verdict: Fails("the driver crashes (transfers)"),
        replacements: &[replace!(
            clGetSupportedImageFormats,
            |context, flags, kind, room, formats, count| std::process::abort()
        )],
    },
    Fault {
        name: "padded_pitch",
        cases: "image/clGetImageInfo/image2d_t/CL_R/CL_FLOAT*",
        verdict: Fails("wrong CL_IMAGE_ROW_PITCH"),
        replacements: &[PAD_ROW_PITCH],
    },
    Fault {
        name: "padded_pitch_in_1_2",
        cases: "image/clGetImageInfo/image2d_t/CL_R/CL_FLOAT*",
        verdict: Passes,
        replacements: &[PAD_ROW_PITCH, CLAIM_VERSION_1_2],
    },
];
