//! `info/GETTER/QUERY/value`: the answers that an object's creation, or another answer, fixes.

use std::ptr::null_mut;

use clspec_api::Version;
use clspec_api::sys::*;
use clspec_cases::Query;

use self::Want::{Bytes, Number, Same, Test, Text};
use super::{ask, promised};
use crate::case::{self, Check, Link, Plan, Rule};
use crate::checks::calls::arguments::Arguments;
use crate::checks::calls::arguments::Value::{self, Is, Made};
use crate::checks::calls::features::needs_command;
use crate::checks::calls::scene::{OPTIONS, RGBA8, SOURCE, Scene, Thing};
use crate::raw::{self, Getter, Handle, Object};

#[derive(Clone, Copy)]
enum Want {
    Number(u64),
    /// The handle of this object.
    Same(Thing),
    Text(&'static str),
    Bytes(fn(&Scene<'_>) -> Vec<u8>),
    /// What the text must look like, and whether it does.
    Test(&'static str, fn(&str) -> bool),
    /// The version in the text that this other query gives.
    VersionIn(u32),
}

/// A query, the end of the case's name, the object if it is not the plain one, and the answer.
struct Row(u32, &'static str, Option<Value>, Want);

const fn plain(query: u32, want: Want) -> Row {
    Row(query, "", None, want)
}

const NOTHING: Want = Bytes(|_| Vec::new());
const QUEUE_PROPERTIES: &[u64] = &[CL_QUEUE_PROPERTIES as u64, CL_QUEUE_PROFILING_ENABLE, 0];
const SAMPLER_PROPERTIES: &[u64] = &[
    CL_SAMPLER_FILTER_MODE as u64,
    CL_FILTER_LINEAR as u64,
    CL_SAMPLER_NORMALIZED_COORDS as u64,
    0,
    0,
];
const PROFILE: Want = Test("FULL_PROFILE or EMBEDDED_PROFILE", |text| {
    matches!(text, "FULL_PROFILE" | "EMBEDDED_PROFILE")
});
const VERSION: Want =
    Test("OpenCL MAJOR.MINOR, a space and any text", |text| versioned(text, "OpenCL "));

const CONTEXT: Option<Value> =
    Some(Made(|scene| made::<cl_context>(scene, "clCreateContext", &[])));
const QUEUE: Option<Value> = Some(Made(|scene| {
    made::<cl_command_queue>(
        scene,
        "clCreateCommandQueueWithProperties",
        &[("properties", Value::Longs(QUEUE_PROPERTIES))],
    )
}));
const SAMPLER: Option<Value> = Some(Made(|scene| {
    made::<cl_sampler>(
        scene,
        "clCreateSamplerWithProperties",
        &[("sampler_properties", Value::Longs(SAMPLER_PROPERTIES))],
    )
}));
const BUFFER: Option<Value> = Some(Made(|scene| {
    made::<cl_mem>(scene, "clCreateBufferWithProperties", &[("properties", Value::Longs(&[0]))])
}));
const VOLUME: Option<Value> = Some(Made(|scene| {
    let desc = cl_image_desc {
        image_type: CL_MEM_OBJECT_IMAGE3D,
        image_width: 100,
        image_height: 200,
        image_depth: 50,
        ..Default::default()
    };
    case::needs(scene.device.limit(CL_DEVICE_IMAGE3D_MAX_DEPTH) > 0, "3D images")?;
    Ok(scene.keep(create!(
        scene.device.api,
        clCreateImage(scene.device.context.raw, CL_MEM_READ_ONLY, &RGBA8, &desc, null_mut())
    )?))
}));
const COMPILED_PROGRAM: Option<Value> =
    Some(Made(|scene| scene.device.needs_compiler().and_then(|()| scene.get(Thing::Program))));
const COMPILED_KERNEL: Option<Value> =
    Some(Made(|scene| scene.device.needs_compiler().and_then(|()| scene.get(Thing::Kernel))));
const UNBUILT: Option<Value> = Some(Is(Thing::Unbuilt));
const USER_EVENT: Option<Value> = Some(Is(Thing::UserEvent));

#[rustfmt::skip]
const ROWS: &[Row] = &[
    plain(CL_PLATFORM_PROFILE, PROFILE),
    plain(CL_PLATFORM_VERSION, VERSION),
    plain(CL_PLATFORM_NUMERIC_VERSION, Want::VersionIn(CL_PLATFORM_VERSION)),
    plain(CL_DEVICE_PROFILE, PROFILE),
    plain(CL_DEVICE_VERSION, VERSION),
    plain(CL_DEVICE_NUMERIC_VERSION, Want::VersionIn(CL_DEVICE_VERSION)),
    plain(CL_DEVICE_OPENCL_C_VERSION, Test("OpenCL C MAJOR.MINOR, a space and any text", |text| versioned(text, "OpenCL C "))),
    plain(CL_DEVICE_PLATFORM, Same(Thing::Platform)),
    plain(CL_DEVICE_PARENT_DEVICE, Number(0)),
    plain(CL_DEVICE_REFERENCE_COUNT, Number(1)),

    plain(CL_CONTEXT_NUM_DEVICES, Number(1)),
    plain(CL_CONTEXT_DEVICES, Same(Thing::Device)),
    Row(CL_CONTEXT_REFERENCE_COUNT, "", CONTEXT, Number(1)),
    Row(CL_CONTEXT_PROPERTIES, "", CONTEXT, Bytes(|scene| bytes_of(&[CL_CONTEXT_PLATFORM, scene.device.platform as isize, 0]))),

    plain(CL_QUEUE_CONTEXT, Same(Thing::Context)),
    plain(CL_QUEUE_DEVICE, Same(Thing::Device)),
    plain(CL_QUEUE_REFERENCE_COUNT, Number(1)),
    plain(CL_QUEUE_PROPERTIES, Number(CL_QUEUE_PROFILING_ENABLE)),
    Row(CL_QUEUE_PROPERTIES, "/with_properties", QUEUE, Number(CL_QUEUE_PROFILING_ENABLE)),
    plain(CL_QUEUE_PROPERTIES_ARRAY, NOTHING),
    Row(CL_QUEUE_PROPERTIES_ARRAY, "/with_properties", QUEUE, Bytes(|_| bytes_of(QUEUE_PROPERTIES))),
    plain(CL_QUEUE_DEVICE_DEFAULT, Number(0)),

    Row(CL_MEM_PROPERTIES, "/with_properties", BUFFER, Bytes(|_| vec![0; 8])),
    Row(CL_MEM_MAP_COUNT, "/mapped", Some(Made(|scene| scene.get(Thing::Mapping).and_then(|_| scene.get(Thing::Buffer)))), Number(1)),
    Row(CL_IMAGE_WIDTH, "/100x200x50", VOLUME, Number(100)),
    Row(CL_IMAGE_HEIGHT, "/100x200x50", VOLUME, Number(200)),
    Row(CL_IMAGE_DEPTH, "/100x200x50", VOLUME, Number(50)),
    Row(CL_IMAGE_FORMAT, "/100x200x50", VOLUME, Bytes(|_| bytes_of(&[RGBA8.image_channel_order, RGBA8.image_channel_data_type]))),
    plain(CL_PIPE_PACKET_SIZE, Number(4)),
    plain(CL_PIPE_MAX_PACKETS, Number(16)),
    plain(CL_PIPE_PROPERTIES, NOTHING),

    plain(CL_SAMPLER_CONTEXT, Same(Thing::Context)),
    plain(CL_SAMPLER_REFERENCE_COUNT, Number(1)),
    plain(CL_SAMPLER_NORMALIZED_COORDS, Number(1)),
    plain(CL_SAMPLER_ADDRESSING_MODE, Number(CL_ADDRESS_REPEAT as u64)),
    plain(CL_SAMPLER_FILTER_MODE, Number(CL_FILTER_LINEAR as u64)),
    plain(CL_SAMPLER_PROPERTIES, NOTHING),
    Row(CL_SAMPLER_NORMALIZED_COORDS, "/with_properties", SAMPLER, Number(0)),
    Row(CL_SAMPLER_ADDRESSING_MODE, "/with_properties", SAMPLER, Number(CL_ADDRESS_CLAMP as u64)),
    Row(CL_SAMPLER_PROPERTIES, "/with_properties", SAMPLER, Bytes(|_| bytes_of(SAMPLER_PROPERTIES))),

    plain(CL_PROGRAM_CONTEXT, Same(Thing::Context)),
    plain(CL_PROGRAM_NUM_DEVICES, Number(1)),
    plain(CL_PROGRAM_DEVICES, Same(Thing::Device)),
    plain(CL_PROGRAM_NUM_KERNELS, Number(1)),
    plain(CL_PROGRAM_KERNEL_NAMES, Text("sample_image")),
    Row(CL_PROGRAM_REFERENCE_COUNT, "", UNBUILT, Number(1)),
    Row(CL_PROGRAM_SOURCE, "", UNBUILT, Text(SOURCE)),
    Row(CL_PROGRAM_IL, "", UNBUILT, NOTHING),
    Row(CL_PROGRAM_BUILD_STATUS, "", COMPILED_PROGRAM, Number(CL_BUILD_SUCCESS as u64)),
    Row(CL_PROGRAM_BUILD_STATUS, "/unbuilt", UNBUILT, Number(CL_BUILD_NONE as u32 as u64)),
    Row(CL_PROGRAM_BUILD_OPTIONS, "", COMPILED_PROGRAM, Text(OPTIONS)),
    Row(CL_PROGRAM_BINARY_TYPE, "", COMPILED_PROGRAM, Number(CL_PROGRAM_BINARY_TYPE_EXECUTABLE as u64)),
    Row(CL_PROGRAM_BINARY_TYPE, "/unbuilt", UNBUILT, Number(CL_PROGRAM_BINARY_TYPE_NONE as u64)),
    Row(CL_PROGRAM_BINARY_TYPE, "/compiled", Some(Is(Thing::Compiled)), Number(CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT as u64)),

    plain(CL_KERNEL_FUNCTION_NAME, Text("sample_image")),
    plain(CL_KERNEL_NUM_ARGS, Number(4)),
    plain(CL_KERNEL_REFERENCE_COUNT, Number(1)),
    plain(CL_KERNEL_CONTEXT, Same(Thing::Context)),
    plain(CL_KERNEL_PROGRAM, Same(Thing::Program)),
    plain(CL_KERNEL_COMPILE_WORK_GROUP_SIZE, Bytes(|_| bytes_of(&[0usize; 3]))),
    Row(CL_KERNEL_ARG_NAME, "", COMPILED_KERNEL, Text("coords")),
    Row(CL_KERNEL_ARG_TYPE_NAME, "", COMPILED_KERNEL, Text("float4*")),
    Row(CL_KERNEL_ARG_ADDRESS_QUALIFIER, "", COMPILED_KERNEL, Number(CL_KERNEL_ARG_ADDRESS_GLOBAL as u64)),
    Row(CL_KERNEL_ARG_ACCESS_QUALIFIER, "", COMPILED_KERNEL, Number(CL_KERNEL_ARG_ACCESS_NONE as u64)),
    Row(CL_KERNEL_ARG_TYPE_QUALIFIER, "", COMPILED_KERNEL, Number(CL_KERNEL_ARG_TYPE_CONST)),

    plain(CL_EVENT_CONTEXT, Same(Thing::Context)),
    plain(CL_EVENT_COMMAND_QUEUE, Same(Thing::Queue)),
    plain(CL_EVENT_COMMAND_TYPE, Number(CL_COMMAND_FILL_BUFFER as u64)),
    plain(CL_EVENT_COMMAND_EXECUTION_STATUS, Number(CL_COMPLETE as u64)),
    Row(CL_EVENT_CONTEXT, "/user_event", USER_EVENT, Same(Thing::Context)),
    Row(CL_EVENT_COMMAND_QUEUE, "/user_event", USER_EVENT, Number(0)),
    Row(CL_EVENT_COMMAND_TYPE, "/user_event", USER_EVENT, Number(CL_COMMAND_USER as u64)),
    Row(CL_EVENT_REFERENCE_COUNT, "/user_event", USER_EVENT, Number(1)),
];

pub(super) fn plan(plan: &mut Plan, path: &str, query: Query) {
    for &Row(_, variant, subject, want) in
        ROWS.iter().filter(|row| row.0 == query.value && query.since.is_some())
    {
        plan.add(format!("{path}/value{variant}"), move |device| {
            promised(device, &query)?;
            ask(device, &query, subject, |scene, getter| check(scene, getter, &query, want))
        });
    }
}

/// The object that a valid call of `command` makes.
fn made<H: Handle + 'static>(
    scene: &Scene<'_>,
    command: &'static str,
    changes: &[(&str, Value)],
) -> Check<u64> {
    let Some(command) = case::command(command) else {
        return case::skip("the specification has no such command");
    };
    needs_command(scene.device, command)?;
    let (status, result) = Arguments::new(scene, command, changes)?.call(scene.device, &[]);
    raw::returned(command.name, status, result as *mut ())?;
    Ok(scene.keep(Object::adopt(scene.device.api, H::at(result))))
}

fn bytes_of<T: bytemuck::Pod>(items: &[T]) -> Vec<u8> {
    bytemuck::cast_slice(items).to_vec()
}

fn versioned(text: &str, prefix: &str) -> bool {
    let number = text.strip_prefix(prefix).and_then(|rest| rest.split_once(' ')?.0.split_once('.'));
    number
        .is_some_and(|(major, minor)| major.parse::<u32>().is_ok() && minor.parse::<u32>().is_ok())
}

fn check(scene: &Scene<'_>, getter: &Getter<'_>, query: &Query, want: Want) -> Check {
    let text = "An answer has its documented form, and agrees with how the object was made.";
    let rule =
        Rule::new(format!("{} has the wrong value", query.name), text, Link::Command(query.getter));
    let (input, name) = (format!("{}({})", query.getter, query.name), query.value);
    match want {
        Number(number) => rule.expect(input, number, getter.number(name)?),
        Same(thing) => rule.expect(
            format_args!("{input}, which is its {thing:?}"),
            scene.get(thing)?,
            getter.number(name)?,
        ),
        Text(text) => rule.expect(input, text, &getter.text(name)?),
        Bytes(bytes) => rule.expect(input, bytes(scene), getter.bytes(name)?),
        Test(form, fits) => {
            let text = getter.text(name)?;
            if fits(&text) {
                Ok(())
            } else {
                Err(rule.broken(input, form, format_args!("{text:?}")))
            }
        }
        Want::VersionIn(other) => {
            let (stated, actual) = (
                getter.text(other)?.parse::<Version>().unwrap_or_default(),
                Version(getter.number(name)? as u32),
            );
            rule.expect(input, (stated.major(), stated.minor()), (actual.major(), actual.minor()))
        }
    }
}
