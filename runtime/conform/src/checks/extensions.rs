//! `extension/NAME/...`: an advertised extension is listed with a version, and its functions resolve.

use std::ffi::CString;

use clspec::Version;
use clspec_cases::{EXTENSIONS, Extension};

use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, needs};

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    for extension in EXTENSIONS {
        plan.add(format!("extension/{}/listed", extension.name), |device| {
            listed(device, extension)
        });
        for command in extension.commands {
            plan.add(format!("extension/{}/{command}", extension.name), |device| {
                resolves(device, extension, command)
            });
        }
    }
}

fn listed(device: &Device, extension: &Extension) -> Check {
    announce_input(format_args!("the lists of extensions, to look for {}", extension.name));
    let versioned = device.revision(extension.name).is_some();
    needs(device.has(extension.name) || versioned, "an extension that the device lacks")?;
    device.needs_version(Version::new(3, 0, 0))?;
    let rule = Rule::new(
        "the two lists of extensions differ",
        "The list of extensions with versions has the same names as the list without.",
        Link::Command("clGetDeviceInfo"),
    );
    let place = if versioned {
        "only in the list with versions"
    } else {
        "only in the list without versions"
    };
    if versioned == device.has(extension.name) {
        Ok(())
    } else {
        Err(rule.broken(extension.name, "in both lists", place))
    }
}

fn resolves(device: &Device, extension: &Extension, command: &str) -> Check {
    needs(device.has(extension.name), "an extension that the device lacks")?;
    let input = format!("clGetExtensionFunctionAddressForPlatform({command:?})");
    announce_input(&input);
    let is_found = |command: &str| {
        let name = CString::new(command).expect("a C name has no NUL");
        device.platform().function_address(&name).is_some()
    };
    if is_found(command) {
        return Ok(());
    }
    // An older revision may lack some of the functions, but not all.
    if extension.commands.iter().any(|other| is_found(other)) {
        needs_revision(device, extension)?;
    }
    let rule = Rule::new(
        format!("a function of {} does not resolve", extension.name),
        "A platform gives the address of every function of each extension that it or its devices advertise.",
        extension.link.map_or(Link::Command("clGetExtensionFunctionAddressForPlatform"), Link::Url),
    );
    Err(rule.broken(input, "an address", "null"))
}

/// Skips a case that a device may fail because it has another revision than the specification describes.
pub(super) fn needs_revision(device: &Device, extension: &Extension) -> Check {
    let Some(described) = extension.revision else { return Ok(()) };
    let advertised = device.revision(extension.name).unwrap_or(Version::new(1, 0, 0));
    let covered = if extension.experimental {
        advertised == described
    } else {
        (advertised.major(), advertised.minor()) >= (described.major(), described.minor())
    };
    needs(covered, format_args!("revision {described} of {}, not {advertised}", extension.name))
}
