//! `overload/...`: an image builtin compiles. `image/FUNCTION/...`: its results match the scalar reference.
//!
//! A device without a compiler is given the same data through the embedded driver's built-in kernels, if it has them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use clspec::MemFlags;
use clspec_cases::{OVERLOADS, Overload};

use super::builtin::{CONVERT_IMAGE, ImageBuiltin, SAMPLE_IMAGE};
use super::coordinates::Sampling;
use super::kind::{KINDS, Kind};
use super::reads::check_read;
use super::shape::Shape;
use super::source::{self, Parameters, split_vector_type};
use crate::builds::Batch;
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, needs};

/// What a case does with an overload.
#[derive(Clone, Copy)]
enum Action {
    Query,
    Write,
    Read(Sampling),
}

pub(crate) fn plan(device: &Device, plan: &mut Plan) {
    let mut programs = BTreeMap::<_, Vec<_>>::new();
    for overload in OVERLOADS {
        programs.entry((overload.image, overload.access)).or_default().push(overload);
    }
    for ((image, access), overloads) in programs.into_iter().rev() {
        plan.start_group();
        plan_program(device, plan, image, access, &overloads);
    }
}

/// The overloads that share an image type and an access qualifier share a kernel.
fn plan_program(
    device: &Device,
    plan: &mut Plan,
    image: &str,
    access: &str,
    overloads: &[&'static Overload],
) {
    let mut members = overloads.to_vec();
    members.retain(|overload| needs_overload(device, overload).is_ok());
    let sources = members.clone();
    let batch = Rc::new(Batch {
        name: format!("{access} {image}"),
        len: members.len(),
        options: device.compiler().option(),
        source: Box::new(move |range: Range<usize>| {
            source::kernel(range.map(|index| (index, sources[index])))
        }),
    });
    let kind = KINDS.iter().find(|kind| kind.name == image);
    let any_shape = kind.and_then(|kind| {
        let mut formats = kind.formats(device, listing_flags(access)).into_iter();
        formats.find_map(|format| Shape::new(kind, format, creation_flags(access)).ok())
    });
    for &overload in overloads {
        let index = members.iter().position(|member| std::ptr::eq(*member, overload));
        let builtin =
            ImageBuiltin { overload, compiled: index.map(|index| (batch.clone(), index)) };
        if let Some(kind) = kind.filter(|_| index.is_some() || has_stand_in(device, overload)) {
            plan_results(device, plan, kind, &builtin);
        }
        let name =
            [&["overload", overload.name, image, access], overload.params].concat().join("/");
        plan.add(name, move |device| {
            needs_overload(device, overload)?;
            builtin.check_compiles(device, any_shape)
        });
    }
}

fn needs_overload(device: &Device, overload: &Overload) -> Check {
    device.needs_compiler()?;
    needs(device.has_images, "images")?;
    let since = overload.since;
    needs(device.language >= since, format_args!("OpenCL C {}.{}", since.major(), since.minor()))?;
    overload.needs.iter().try_for_each(|need| needs(device.has(need), need))
}

/// Whether a built-in kernel does what this overload does.
fn has_stand_in(device: &Device, overload: &Overload) -> bool {
    let parameters = Parameters::of(overload);
    let kernel = if parameters.color.is_some() { CONVERT_IMAGE } else { SAMPLE_IMAGE };
    !device.has_compiler
        && device.has_built_in_kernel(kernel)
        && parameters.coordinate.is_some()
        && parameters.extras.is_empty()
        && overload.access != "read_write"
        && overload.needs.iter().all(|need| device.has(need))
}

/// The flags with which an image is made for an access qualifier.
fn creation_flags(access: &str) -> MemFlags {
    match access {
        "read_only" => MemFlags::READ_ONLY,
        "write_only" => MemFlags::WRITE_ONLY,
        _ => MemFlags::READ_WRITE,
    }
}

/// The flags with which the formats for an access qualifier are listed.
fn listing_flags(access: &str) -> MemFlags {
    match creation_flags(access) {
        MemFlags::READ_WRITE => MemFlags::KERNEL_READ_AND_WRITE,
        flags => flags,
    }
}

fn plan_results(device: &Device, plan: &mut Plan, kind: &'static Kind, builtin: &ImageBuiltin) {
    let overload = builtin.overload;
    let actions = actions(overload);
    let mut formats = kind.formats(device, listing_flags(overload.access));
    formats.retain(|format| {
        overload.channel_types.is_empty() || overload.channel_types.contains(&format.channel_type)
    });
    for format in formats {
        for &(ref variant, action) in &actions {
            let builtin = builtin.clone();
            plan.add(
                format!("image/{}/{}/{format}{variant}", overload.name, kind.name),
                move |device| {
                    let shape = Shape::new(kind, format, creation_flags(overload.access))?;
                    run(&builtin, device, &shape, action).map_err(|stop| stop.about(shape))
                },
            );
        }
    }
}

/// The cases of an overload for one format, each with the end of its name.
fn actions(overload: &Overload) -> Vec<(String, Action)> {
    let parameters = Parameters::of(overload);
    let usual_access = if parameters.color.is_some() { "write_only" } else { "read_only" };
    let mut variant = if overload.access == usual_access {
        String::new()
    } else {
        format!("/{}", overload.access)
    };
    variant += match parameters.extras.len() {
        0 => "",
        1 => "/lod",
        _ => "/gradients",
    };
    let coordinate = match parameters.coordinate {
        None => return vec![(variant, Action::Query)],
        Some(_) if parameters.color.is_some() => return vec![(variant, Action::Write)],
        Some(_) if !parameters.sampler => return vec![(variant, Action::Read(Sampling::NONE))],
        Some(coordinate) => coordinate,
    };
    let returns_integers = split_vector_type(overload.returns).0.ends_with("int");
    let is_defined = |sampling: &Sampling| match split_vector_type(coordinate).0 {
        "int" => sampling.is_exact(),
        _ if !parameters.extras.is_empty() && !sampling.normalized => false,
        _ => !(sampling.is_linear() && returns_integers),
    };
    let samplings = Sampling::all().into_iter().filter(is_defined);
    samplings
        .map(|sampling| (format!("{variant}/{coordinate}/{sampling}"), Action::Read(sampling)))
        .collect()
}

fn run(builtin: &ImageBuiltin, device: &Device, shape: &Shape, action: Action) -> Check {
    match action {
        Action::Read(sampling) => {
            announce_input(format_args!("{} on {shape}, sampled {sampling}", builtin.prototype()))
        }
        _ => announce_input(format_args!("{} on {shape}", builtin.prototype())),
    }
    match action {
        Action::Query => builtin.check_query(device, shape),
        Action::Write => builtin.check_write(device, shape),
        Action::Read(sampling) => check_read(builtin, device, shape, sampling),
    }
}
