//! `format/...`: the lists of image formats hold the required ones, and nothing impossible.

use clspec::api::format::minimum::{self, Access, Profile};
use clspec::api::format::pairing::{self, Pairing};
use clspec::sys::CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS;
use clspec::{ImageFormat, MemFlags, MemObjectType};

use super::image::kind::{KINDS, Kind};
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, needs};

pub(super) fn plan(device: &Device, plan: &mut Plan) {
    let profile = if device.is_embedded_profile { Profile::Embedded } else { Profile::Full };
    let described = minimum::Device::new(device.version, profile, &device.supported_names);
    let mut accesses =
        vec![(Access::Read, MemFlags::READ_ONLY), (Access::Write, MemFlags::WRITE_ONLY)];
    if device.version.major() >= 2 && device.limit(CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS) > 0 {
        accesses.push((Access::ReadAndWrite, MemFlags::KERNEL_READ_AND_WRITE));
    }
    for kind in KINDS.iter().filter(|kind| !kind.is_depth) {
        for &(access, flags) in &accesses {
            let path = format!("{}/{flags}", kind.name);
            plan.add(format!("format/list/{path}"), move |device| {
                lists_nothing_impossible(device, kind, flags)
            });
            for format in minimum::required(&described, kind.image_type, access) {
                let name = format!("format/minimum/{path}/{format}");
                plan.add(name, move |device| lists_required(device, kind, flags, format));
            }
        }
    }
}

/// Announces the call that gives a list, and returns it as text.
fn announce_call(kind: &Kind, flags: MemFlags) -> String {
    let call = format!("clGetSupportedImageFormats({flags}, {})", kind.image_type);
    announce_input(&call);
    call
}

fn lists_nothing_impossible(device: &Device, kind: &Kind, flags: MemFlags) -> Check {
    kind.needs(device)?;
    let input = announce_call(kind, flags);
    let formats = device.formats(kind.image_type, flags)?;
    let Some(format) = formats.iter().find(|&&format| pairing::check(format) == Pairing::Forbidden)
    else {
        return Ok(());
    };
    let rule = Rule::new(
        "an impossible image format is listed",
        "Some channel orders go only with some channel types.",
        Link::Api("image-format-descriptor"),
    );
    Err(rule.broken(input, "valid pairs of an order and a type", format))
}

fn lists_required(device: &Device, kind: &Kind, flags: MemFlags, format: ImageFormat) -> Check {
    const ARRAY_WRITES: &str = "cles_khr_2d_image_array_writes";
    kind.needs(device)?;
    let writes_an_array =
        flags == MemFlags::WRITE_ONLY && kind.image_type == MemObjectType::IMAGE2D_ARRAY;
    if writes_an_array && device.is_embedded_profile && device.version.major() < 2 {
        needs(device.has(ARRAY_WRITES), ARRAY_WRITES)?;
    }
    let input = announce_call(kind, flags);
    let formats = device.formats(kind.image_type, flags)?;
    if formats.contains(&format) {
        return Ok(());
    }
    let rule = Rule::new(
        format!("a required image format is missing for {flags}"),
        "A device with images supports the minimum list for its version, profile and extensions.",
        Link::Api("minimum-list-of-supported-image-formats"),
    );
    Err(rule.broken(
        input,
        format_args!("a list with {format}"),
        format_args!("{} other formats", formats.len()),
    ))
}
