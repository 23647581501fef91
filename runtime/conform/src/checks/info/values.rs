//! `info/GETTER/QUERY/value`: the answers that an object's creation, or another answer, fixes.

use clspec::Version;
use clspec::sys::*;
use clspec_cases::Query;

use self::Answer::{Bytes, Form, HandleOf, Number, Text, VersionIn};
use super::asking::{ask, needs_answer};
use crate::checks::calls::arguments::{Arguments, create_by};
use crate::checks::calls::scene::{
    Fixture, KERNEL_NAME, PIPE_PACKET_SIZE, PIPE_PACKETS, RGBA8, SOURCE, Scene,
};
use crate::checks::calls::value::Value::{self, Is, Longs, Made};
use crate::plan::Plan;
use crate::rule::{self, Check, Link, Rule, expect_success, needs};
use crate::under_test::getter::Getter;

/// What a query must answer.
#[derive(Clone, Copy)]
enum Answer {
    Number(u64),
    HandleOf(Fixture),
    Text(&'static str),
    Bytes(fn(&Scene<'_>) -> Vec<u8>),
    /// What the text must look like, and whether it does.
    Form(&'static str, fn(&str) -> bool),
    /// The version in the text that this other query gives.
    VersionIn(u32),
}

#[derive(Clone, Copy)]
struct Row {
    query: u32,
    answer: Answer,
    /// The object to ask, if it is not the scene's plain one.
    object: Option<Value>,
    /// The end of the case's name.
    variant: &'static str,
}

const fn row(query: u32, answer: Answer) -> Row {
    Row { query, answer, object: None, variant: "" }
}

impl Row {
    const fn of(self, object: Value) -> Self {
        Self { object: Some(object), ..self }
    }

    /// Asks another object than an earlier row of the same query, and names the case for it.
    const fn variant(self, (variant, object): (&'static str, Value)) -> Self {
        Self { variant, ..self.of(object) }
    }
}

const NOTHING: Answer = Bytes(|_| Vec::new());
const PROFILE: Answer = Form("FULL_PROFILE or EMBEDDED_PROFILE", is_profile);
const VERSION: Answer =
    Form("OpenCL MAJOR.MINOR, a space and any text", |text| has_version(text, "OpenCL "));
const LANGUAGE_VERSION: Answer =
    Form("OpenCL C MAJOR.MINOR, a space and any text", |text| has_version(text, "OpenCL C "));

const BUILD_OPTIONS: &str = "-cl-kernel-arg-info";
const QUEUE_PROPERTIES: &[u64] = &[CL_QUEUE_PROPERTIES as u64, CL_QUEUE_PROFILING_ENABLE, 0];
const SAMPLER_PROPERTIES: &[u64] = &[
    CL_SAMPLER_FILTER_MODE as u64,
    CL_FILTER_LINEAR as u64,
    CL_SAMPLER_NORMALIZED_COORDS as u64,
    0,
    0,
];

// Where the answer depends on which call made the object, that call is made directly.
const NEW_CONTEXT: Value = Made(|scene| create_by(scene, "clCreateContext", &[]));
const QUEUE_WITHOUT_LIST: Value = Made(|scene| create_by(scene, "clCreateCommandQueue", &[]));
const SAMPLER_WITHOUT_LIST: Value = Made(|scene| create_by(scene, "clCreateSampler", &[]));
const QUEUE_WITH_LIST: (&str, Value) = ("/with_properties", Made(queue_with_list));
const SAMPLER_WITH_LIST: (&str, Value) = ("/with_properties", Made(sampler_with_list));
const BUFFER_WITH_LIST: (&str, Value) = ("/with_properties", Made(buffer_with_list));
const VOLUME: (&str, Value) = ("/100x200x50", Made(volume));
const MAPPED: (&str, Value) = ("/mapped", Made(mapped_buffer));
const UNBUILT: (&str, Value) = ("/unbuilt", Is(Fixture::UnbuiltProgram));
const COMPILED: (&str, Value) = ("/compiled", Is(Fixture::CompiledProgram));
const USER_EVENT: (&str, Value) = ("/user_event", Is(Fixture::UserEvent));
const SOURCE_PROGRAM: Value = Made(|scene| from_source(scene, Fixture::Program));
const SOURCE_KERNEL: Value = Made(|scene| from_source(scene, Fixture::Kernel));

const ROWS: &[Row] = &[
    // Platforms and devices
    row(CL_PLATFORM_PROFILE, PROFILE),
    row(CL_PLATFORM_VERSION, VERSION),
    row(CL_PLATFORM_NUMERIC_VERSION, VersionIn(CL_PLATFORM_VERSION)),
    row(CL_DEVICE_PROFILE, PROFILE),
    row(CL_DEVICE_VERSION, VERSION),
    row(CL_DEVICE_NUMERIC_VERSION, VersionIn(CL_DEVICE_VERSION)),
    row(CL_DEVICE_OPENCL_C_VERSION, LANGUAGE_VERSION),
    row(CL_DEVICE_PLATFORM, HandleOf(Fixture::Platform)),
    row(CL_DEVICE_PARENT_DEVICE, Number(0)),
    row(CL_DEVICE_REFERENCE_COUNT, Number(1)),
    // Contexts
    row(CL_CONTEXT_NUM_DEVICES, Number(1)),
    row(CL_CONTEXT_DEVICES, HandleOf(Fixture::Device)),
    row(CL_CONTEXT_REFERENCE_COUNT, Number(1)).of(NEW_CONTEXT),
    row(CL_CONTEXT_PROPERTIES, Bytes(context_properties)).of(NEW_CONTEXT),
    // Queues
    row(CL_QUEUE_CONTEXT, HandleOf(Fixture::Context)),
    row(CL_QUEUE_DEVICE, HandleOf(Fixture::Device)),
    row(CL_QUEUE_REFERENCE_COUNT, Number(1)).of(QUEUE_WITHOUT_LIST),
    row(CL_QUEUE_PROPERTIES, Number(CL_QUEUE_PROFILING_ENABLE)),
    row(CL_QUEUE_PROPERTIES, Number(CL_QUEUE_PROFILING_ENABLE)).variant(QUEUE_WITH_LIST),
    row(CL_QUEUE_PROPERTIES_ARRAY, NOTHING).of(QUEUE_WITHOUT_LIST),
    row(CL_QUEUE_PROPERTIES_ARRAY, Bytes(|_| bytes_of(QUEUE_PROPERTIES))).variant(QUEUE_WITH_LIST),
    row(CL_QUEUE_DEVICE_DEFAULT, Number(0)),
    // Memory
    row(CL_MEM_PROPERTIES, Bytes(|_| bytes_of(&[0u64]))).variant(BUFFER_WITH_LIST),
    row(CL_MEM_MAP_COUNT, Number(1)).variant(MAPPED),
    row(CL_IMAGE_WIDTH, Number(100)).variant(VOLUME),
    row(CL_IMAGE_HEIGHT, Number(200)).variant(VOLUME),
    row(CL_IMAGE_DEPTH, Number(50)).variant(VOLUME),
    row(CL_IMAGE_FORMAT, Bytes(image_format)).variant(VOLUME),
    row(CL_PIPE_PACKET_SIZE, Number(PIPE_PACKET_SIZE as u64)),
    row(CL_PIPE_MAX_PACKETS, Number(PIPE_PACKETS as u64)),
    row(CL_PIPE_PROPERTIES, NOTHING),
    // Samplers
    row(CL_SAMPLER_CONTEXT, HandleOf(Fixture::Context)),
    row(CL_SAMPLER_REFERENCE_COUNT, Number(1)).of(SAMPLER_WITHOUT_LIST),
    row(CL_SAMPLER_NORMALIZED_COORDS, Number(1)),
    row(CL_SAMPLER_NORMALIZED_COORDS, Number(0)).variant(SAMPLER_WITH_LIST),
    row(CL_SAMPLER_ADDRESSING_MODE, Number(CL_ADDRESS_REPEAT as u64)),
    row(CL_SAMPLER_ADDRESSING_MODE, Number(CL_ADDRESS_CLAMP as u64)).variant(SAMPLER_WITH_LIST),
    row(CL_SAMPLER_FILTER_MODE, Number(CL_FILTER_LINEAR as u64)),
    row(CL_SAMPLER_PROPERTIES, NOTHING).of(SAMPLER_WITHOUT_LIST),
    row(CL_SAMPLER_PROPERTIES, Bytes(|_| bytes_of(SAMPLER_PROPERTIES))).variant(SAMPLER_WITH_LIST),
    // Programs
    row(CL_PROGRAM_CONTEXT, HandleOf(Fixture::Context)),
    row(CL_PROGRAM_NUM_DEVICES, Number(1)),
    row(CL_PROGRAM_DEVICES, HandleOf(Fixture::Device)),
    row(CL_PROGRAM_NUM_KERNELS, Number(1)),
    row(CL_PROGRAM_KERNEL_NAMES, Text(KERNEL_NAME)),
    row(CL_PROGRAM_REFERENCE_COUNT, Number(1)).of(Is(Fixture::UnbuiltProgram)),
    row(CL_PROGRAM_SOURCE, Text(SOURCE)).of(Is(Fixture::UnbuiltProgram)),
    row(CL_PROGRAM_IL, NOTHING).of(Is(Fixture::UnbuiltProgram)),
    row(CL_PROGRAM_BUILD_STATUS, Number(CL_BUILD_SUCCESS as u64)).of(SOURCE_PROGRAM),
    row(CL_PROGRAM_BUILD_STATUS, Number(CL_BUILD_NONE as u32 as u64)).variant(UNBUILT),
    row(CL_PROGRAM_BUILD_OPTIONS, Text(BUILD_OPTIONS)).of(Made(program_built_with_options)),
    row(CL_PROGRAM_BINARY_TYPE, Number(CL_PROGRAM_BINARY_TYPE_EXECUTABLE as u64))
        .of(SOURCE_PROGRAM),
    row(CL_PROGRAM_BINARY_TYPE, Number(CL_PROGRAM_BINARY_TYPE_NONE as u64)).variant(UNBUILT),
    row(CL_PROGRAM_BINARY_TYPE, Number(CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT as u64))
        .variant(COMPILED),
    // Kernels
    row(CL_KERNEL_FUNCTION_NAME, Text(KERNEL_NAME)),
    row(CL_KERNEL_NUM_ARGS, Number(4)),
    row(CL_KERNEL_REFERENCE_COUNT, Number(1)),
    row(CL_KERNEL_CONTEXT, HandleOf(Fixture::Context)),
    row(CL_KERNEL_PROGRAM, HandleOf(Fixture::Program)),
    row(CL_KERNEL_COMPILE_WORK_GROUP_SIZE, Bytes(|_| bytes_of(&[0usize; 3]))),
    row(CL_KERNEL_ARG_NAME, Text("coords")).of(SOURCE_KERNEL),
    row(CL_KERNEL_ARG_TYPE_NAME, Text("float4*")).of(SOURCE_KERNEL),
    row(CL_KERNEL_ARG_ADDRESS_QUALIFIER, Number(CL_KERNEL_ARG_ADDRESS_GLOBAL as u64))
        .of(SOURCE_KERNEL),
    row(CL_KERNEL_ARG_ACCESS_QUALIFIER, Number(CL_KERNEL_ARG_ACCESS_NONE as u64)).of(SOURCE_KERNEL),
    row(CL_KERNEL_ARG_TYPE_QUALIFIER, Number(CL_KERNEL_ARG_TYPE_CONST)).of(SOURCE_KERNEL),
    // Events
    row(CL_EVENT_CONTEXT, HandleOf(Fixture::Context)),
    row(CL_EVENT_CONTEXT, HandleOf(Fixture::Context)).variant(USER_EVENT),
    row(CL_EVENT_COMMAND_QUEUE, HandleOf(Fixture::Queue)),
    row(CL_EVENT_COMMAND_QUEUE, Number(0)).variant(USER_EVENT),
    row(CL_EVENT_COMMAND_TYPE, Number(CL_COMMAND_FILL_BUFFER as u64)),
    row(CL_EVENT_COMMAND_TYPE, Number(CL_COMMAND_USER as u64)).variant(USER_EVENT),
    row(CL_EVENT_COMMAND_EXECUTION_STATUS, Number(CL_COMPLETE as u64)),
    row(CL_EVENT_REFERENCE_COUNT, Number(1)).variant(("/user_event", Made(new_user_event))),
];

pub(super) fn plan(plan: &mut Plan, path: &str, query: Query) {
    let is_about_query = |row: &&Row| row.query == query.value && query.since.is_some();
    for &Row { answer, object, variant, .. } in ROWS.iter().filter(is_about_query) {
        plan.add(format!("{path}/value{variant}"), move |device| {
            // A device without a compiler need not state a version of OpenCL C, but is checked if it does.
            if query.value != CL_DEVICE_OPENCL_C_VERSION {
                needs_answer(device, &query)?;
            }
            ask(device, &query, object, |scene, getter| check(scene, getter, &query, answer))
        });
    }
}

fn check(scene: &Scene<'_>, getter: &Getter<'_>, query: &Query, answer: Answer) -> Check {
    let rule = Rule::new(
        format!("{} has the wrong value", query.name),
        "An answer has its documented form, and agrees with how the object was made.",
        Link::Command(query.getter),
    );
    let input = format!("{}({})", query.getter, query.name);
    match answer {
        Number(number) => rule.expect(input, number, getter.number(query.value)?),
        HandleOf(fixture) => {
            let input = format!("{input}, which is its {fixture:?}");
            rule.expect(input, scene.get(fixture)?, getter.number(query.value)?)
        }
        Text(text) => rule.expect(input, text, &getter.text(query.value)?),
        Bytes(bytes) => rule.expect(input, bytes(scene), getter.bytes(query.value)?),
        Form(form, fits) => {
            let text = getter.text(query.value)?;
            if fits(&text) {
                Ok(())
            } else {
                Err(rule.broken(input, form, format_args!("{text:?}")))
            }
        }
        VersionIn(other) => {
            let in_text: Version = getter.text(other)?.parse().unwrap_or_default();
            let actual = Version(getter.number(query.value)? as u32);
            rule.expect(input, (in_text.major(), in_text.minor()), (actual.major(), actual.minor()))
        }
    }
}

fn is_profile(text: &str) -> bool {
    matches!(text, "FULL_PROFILE" | "EMBEDDED_PROFILE")
}

/// Whether `prefix` is followed by `MAJOR.MINOR` and a space.
fn has_version(text: &str, prefix: &str) -> bool {
    let number = text.strip_prefix(prefix).and_then(|rest| rest.split_once(' ')?.0.split_once('.'));
    number
        .is_some_and(|(major, minor)| major.parse::<u32>().is_ok() && minor.parse::<u32>().is_ok())
}

fn bytes_of<T: bytemuck::Pod>(items: &[T]) -> Vec<u8> {
    bytemuck::cast_slice(items).to_vec()
}

fn context_properties(scene: &Scene<'_>) -> Vec<u8> {
    bytes_of(&[CL_CONTEXT_PLATFORM, scene.device.platform().as_raw() as isize, 0])
}

fn image_format(_: &Scene<'_>) -> Vec<u8> {
    bytes_of(&[RGBA8.image_channel_order, RGBA8.image_channel_data_type])
}

fn queue_with_list(scene: &Scene<'_>) -> Check<u64> {
    create_by(
        scene,
        "clCreateCommandQueueWithProperties",
        &[("properties", Longs(QUEUE_PROPERTIES))],
    )
}

fn sampler_with_list(scene: &Scene<'_>) -> Check<u64> {
    create_by(
        scene,
        "clCreateSamplerWithProperties",
        &[("sampler_properties", Longs(SAMPLER_PROPERTIES))],
    )
}

fn buffer_with_list(scene: &Scene<'_>) -> Check<u64> {
    create_by(scene, "clCreateBufferWithProperties", &[("properties", Longs(&[0]))])
}

fn new_user_event(scene: &Scene<'_>) -> Check<u64> {
    create_by(scene, "clCreateUserEvent", &[])
}

fn mapped_buffer(scene: &Scene<'_>) -> Check<u64> {
    scene.get(Fixture::Mapping)?;
    scene.get(Fixture::Buffer)
}

fn volume(scene: &Scene<'_>) -> Check<u64> {
    fn descriptor(scene: &Scene<'_>) -> Check<u64> {
        Ok(scene.store(&[cl_image_desc {
            image_type: CL_MEM_OBJECT_IMAGE3D,
            image_width: 100,
            image_height: 200,
            image_depth: 50,
            ..Default::default()
        }]))
    }
    needs(scene.device.limit(CL_DEVICE_IMAGE3D_MAX_DEPTH) > 0, "3D images")?;
    create_by(
        scene,
        "clCreateImage",
        &[("flags", Value::Number(CL_MEM_READ_ONLY)), ("image_desc", Made(descriptor))],
    )
}

/// A program or a kernel that is not built in.
fn from_source(scene: &Scene<'_>, fixture: Fixture) -> Check<u64> {
    scene.device.needs_compiler()?;
    scene.get(fixture)
}

fn program_built_with_options(scene: &Scene<'_>) -> Check<u64> {
    scene.device.needs_compiler()?;
    let build = rule::command("clBuildProgram").expect("every version has it");
    let options = Made(|scene| Ok(scene.store_text(BUILD_OPTIONS)));
    expect_success(
        build.name,
        Arguments::new(scene, build, &[("options", options)])?.call().status,
    )?;
    scene.get(Fixture::UnbuiltProgram)
}
