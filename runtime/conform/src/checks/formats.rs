//! `format/...`: the lists of image formats hold the required ones, and nothing impossible.

use clspec_api::format::minimum::{self, Access, Profile};
use clspec_api::format::pairing::{self, Pairing};
use clspec_api::sys::*;
use clspec_api::{ImageFormat, MemFlags, MemObjectType};

use super::image::KINDS;
use crate::case::{Check, Link, Plan, Rule, needs};
use crate::raw::Device;

pub(super) fn plan(device: &Device, plan: &mut Plan) {
    let profile = if device.embedded_profile { Profile::Embedded } else { Profile::Full };
    let names = device.extension_names();
    let described = minimum::Device::new(device.version, profile, &names);
    let mut accesses = vec![(Access::Read, CL_MEM_READ_ONLY), (Access::Write, CL_MEM_WRITE_ONLY)];
    if device.version.major() >= 2 && device.limit(CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS) > 0 {
        accesses.push((Access::ReadAndWrite, CL_MEM_KERNEL_READ_AND_WRITE));
    }
    for kind in KINDS.iter().filter(|kind| !kind.depth) {
        for &(access, flags) in &accesses {
            let (image_type, path) =
                (kind.image_type, format!("{}/{}", kind.name, MemFlags(flags)));
            plan.add(format!("format/list/{path}"), move |device| {
                kind.needs(device)?;
                sound(device, image_type, flags)
            });
            for format in minimum::required(&described, image_type, access) {
                plan.add(format!("format/minimum/{path}/{format}"), move |device| {
                    kind.needs(device)?;
                    let optional = device.embedded_profile
                        && device.version.major() < 2
                        && access == Access::Write;
                    let arrays = "cles_khr_2d_image_array_writes";
                    needs(
                        !optional
                            || image_type != MemObjectType::IMAGE2D_ARRAY
                            || device.has(arrays),
                        arrays,
                    )?;
                    required(device, image_type, flags, format)
                });
            }
        }
    }
}

fn question(image_type: MemObjectType, flags: cl_mem_flags) -> String {
    format!("clGetSupportedImageFormats({}, {image_type})", MemFlags(flags))
}

fn sound(device: &Device, image_type: MemObjectType, flags: cl_mem_flags) -> Check {
    let formats = device.formats(image_type.0, flags)?;
    let Some(format) = formats.iter().find(|&&format| pairing::check(format) == Pairing::Forbidden)
    else {
        return Ok(());
    };
    let rule = Rule::new(
        "an impossible image format is listed",
        "Some channel orders go only with some channel types.",
        Link::Api("image-format-descriptor"),
    );
    Err(rule.broken(question(image_type, flags), "valid pairs of an order and a type", format))
}

fn required(
    device: &Device,
    image_type: MemObjectType,
    flags: cl_mem_flags,
    format: ImageFormat,
) -> Check {
    let formats = device.formats(image_type.0, flags)?;
    if formats.contains(&format) {
        return Ok(());
    }
    let rule = Rule::new(
        format!("a required image format is missing for {}", MemFlags(flags)),
        "A device with images supports the minimum list for its version, profile and extensions.",
        Link::Api("minimum-list-of-supported-image-formats"),
    );
    Err(rule.broken(
        question(image_type, flags),
        format_args!("a list with {format}"),
        format_args!("{} other formats", formats.len()),
    ))
}
