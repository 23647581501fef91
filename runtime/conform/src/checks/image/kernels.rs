//! `overload/...`: an image builtin compiles. `image/FUNCTION/...`: its results match the scalar reference.
//!
//! A device without a compiler is given the same data through the embedded driver's built-in kernels, if it has them.

use std::collections::BTreeMap;
use std::rc::Rc;

use clspec_api::opencl_c::Compiler;
use clspec_api::sys::*;
use clspec_cases::{OVERLOADS, Overload};

use super::coordinates::Sampling;
use super::source::{self, Parameters, lanes};
use super::subject::{CONVERT_IMAGE, SAMPLE_IMAGE, Subject};
use super::{KINDS, Kind, Shape};
use crate::case::{Check, Plan, needs};
use crate::raw::{Batch, Device};

type Method = dyn Fn(&Subject, &Device, &Shape) -> Check;

pub(crate) fn plan(device: &Device, plan: &mut Plan) {
    let mut programs = BTreeMap::<_, Vec<_>>::new();
    OVERLOADS.iter().for_each(|overload| {
        programs.entry((overload.image, overload.access)).or_default().push(overload)
    });
    for ((image, access), overloads) in programs.into_iter().rev() {
        plan.start_group();
        let members: Vec<_> = overloads
            .iter()
            .copied()
            .filter(|overload| promised(device, overload).is_ok())
            .collect();
        let sources = members.clone();
        let batch = Rc::new(Batch {
            name: format!("{access} {image}"),
            len: members.len(),
            options: Compiler::new(device.language, "").option(),
            source: Box::new(move |range| {
                source::kernel(range.clone().zip(sources[range].iter().copied()))
            }),
        });
        let kind = KINDS.iter().find(|kind| kind.name == image);
        let (listed_for, flags) = flags_of(access);
        let any_shape = kind.and_then(|kind| {
            kind.formats(device, listed_for)
                .into_iter()
                .find_map(|format| Shape::new(kind, format, flags).ok())
        });
        for overload in overloads {
            let index = members.iter().position(|member| std::ptr::eq(*member, overload));
            let subject = Subject { overload, compiled: index.map(|index| (batch.clone(), index)) };
            if let Some(kind) = kind.filter(|_| index.is_some() || has_stand_in(device, overload)) {
                plan_results(device, plan, kind, &subject);
            }
            let name =
                [&["overload", overload.name, image, access], overload.params].concat().join("/");
            plan.add(name, move |device| {
                promised(device, overload).and_then(|()| subject.check_compiles(device, any_shape))
            });
        }
    }
}

fn promised(device: &Device, overload: &Overload) -> Check {
    device.needs_compiler()?;
    needs(device.images, "images")?;
    needs(
        device.language >= overload.since,
        format_args!("OpenCL C {}.{}", overload.since.major(), overload.since.minor()),
    )?;
    overload.needs.iter().try_for_each(|need| needs(device.has(need), need))
}

/// Whether a built-in kernel does what this overload does.
fn has_stand_in(device: &Device, overload: &Overload) -> bool {
    let parameters = Parameters::of(overload);
    let kernel = if parameters.color.is_some() { CONVERT_IMAGE } else { SAMPLE_IMAGE };
    !device.compiler
        && device.has_built_in_kernel(kernel)
        && parameters.coordinate.is_some()
        && parameters.extras.is_empty()
        && overload.access != "read_write"
        && overload.needs.iter().all(|need| device.has(need))
}

/// The flags with which formats are listed for an access qualifier, and those with which an image is made.
fn flags_of(access: &str) -> (cl_mem_flags, cl_mem_flags) {
    match access {
        "read_only" => (CL_MEM_READ_ONLY, CL_MEM_READ_ONLY),
        "write_only" => (CL_MEM_WRITE_ONLY, CL_MEM_WRITE_ONLY),
        _ => (CL_MEM_KERNEL_READ_AND_WRITE, CL_MEM_READ_WRITE),
    }
}

fn plan_results(device: &Device, plan: &mut Plan, kind: &'static Kind, subject: &Subject) {
    let (overload, parameters) = (subject.overload, Parameters::of(subject.overload));
    let (listed_for, access) = flags_of(overload.access);
    let usual_access = if parameters.color.is_some() { "write_only" } else { "read_only" };
    let mut variant = if overload.access == usual_access {
        String::new()
    } else {
        format!("/{}", overload.access)
    };
    variant += ["", "/lod", "/gradients"][parameters.extras.len().min(2)];

    let mut formats = kind.formats(device, listed_for);
    formats.retain(|format| {
        overload.channel_types.is_empty() || overload.channel_types.contains(&format.channel_type)
    });
    for format in formats {
        let name = format!("image/{}/{}/{format}{variant}", overload.name, kind.name);
        let mut add = |name: String, check: Box<Method>| {
            let subject = subject.clone();
            plan.add(name, move |device| {
                let shape = Shape::new(kind, format, access)?;
                check(&subject, device, &shape).map_err(|stop| stop.about(shape))
            });
        };
        match parameters.coordinate {
            None => add(name, Box::new(Subject::check_query)),
            Some(_) if parameters.color.is_some() => add(name, Box::new(Subject::check_write)),
            Some(_) if !parameters.sampler => add(
                name,
                Box::new(|subject, device, shape| {
                    subject.check_read(device, shape, Sampling::NONE)
                }),
            ),
            Some(coordinate) => {
                let defined = |sampling: &Sampling| match lanes(coordinate).0 {
                    "int" => sampling.exact(),
                    _ if !parameters.extras.is_empty() && !sampling.normalized => false,
                    _ => !sampling.linear() || !lanes(overload.returns).0.ends_with("int"),
                };
                for sampling in Sampling::all().filter(defined) {
                    let check = move |subject: &Subject, device: &Device, shape: &Shape| {
                        subject.check_read(device, shape, sampling)
                    };
                    add(format!("{name}/{coordinate}/{sampling}"), Box::new(check));
                }
            }
        }
    }
}
