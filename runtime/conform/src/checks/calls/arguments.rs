//! Valid arguments for any core command, found by the names of its parameters.

use std::ffi::{CStr, c_void};

use clspec_api::Version;
use clspec_api::sys::*;
use clspec_cases::{CALLS, Command};

use self::Value::{Is, ListOf, Made, Number, Scratch, Sizes, Text};
use super::scene::{
    BUFFER_SIZE, IMAGE_SIDE, KERNEL_NAME, RGBA8, SCRATCH_SIZE, SOURCE, Scene, Thing, image_desc,
};
use crate::case::{Check, needs, skip};
use crate::raw::{self, Device};

/// An argument.
#[derive(Clone, Copy)]
pub(crate) enum Value {
    Number(u64),
    Is(Thing),
    /// A pointer to one handle.
    ListOf(Thing),
    /// A pointer to words as wide as a `size_t`.
    Sizes(&'static [usize]),
    /// A pointer to 64-bit words.
    Longs(&'static [u64]),
    Text(&'static CStr),
    /// A pointer to zeros that may be overwritten.
    Scratch,
    Made(fn(&Scene<'_>) -> Check<u64>),
}

pub(crate) const NULL: Value = Number(0);

impl Value {
    pub fn word(self, scene: &Scene<'_>) -> Check<u64> {
        Ok(match self {
            Number(number) => number,
            Is(thing) => scene.get(thing)?,
            ListOf(thing) => scene.store(&[scene.get(thing)? as usize]),
            Sizes(words) => scene.store(words),
            Self::Longs(words) => scene.store(words),
            Text(text) => text.as_ptr() as u64,
            Scratch => scene.scratch(),
            Made(make) => make(scene)?,
        })
    }
}

/// The name of a command without what nearly all of them start with.
pub(crate) fn stem(command: &Command) -> &'static str {
    command.name.trim_start_matches("cl").trim_start_matches("Enqueue")
}

/// The optional feature that a command belongs to, if the device lacks it.
pub(crate) fn missing_feature(device: &Device, command: &Command) -> Option<&'static str> {
    let (name, lacks) = (stem(command), |query| device.limit(query) == 0);
    let (feature, missing) = match name {
        _ if name.contains("SVM") || name == "SetKernelExecInfo" => {
            ("shared virtual memory", lacks(CL_DEVICE_SVM_CAPABILITIES))
        }
        _ if name.contains("Pipe") => ("pipes", lacks(CL_DEVICE_MAX_PIPE_ARGS)),
        _ if name.contains("Image") || name.contains("Sampler") => ("images", !device.images),
        "NativeKernel" => (
            "native kernels",
            device.limit(CL_DEVICE_EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL == 0,
        ),
        "GetKernelSubGroupInfo" => ("sub-groups", lacks(CL_DEVICE_MAX_NUM_SUB_GROUPS)),
        "SetDefaultDeviceCommandQueue" => {
            ("queues on the device", lacks(CL_DEVICE_MAX_ON_DEVICE_QUEUES))
        }
        "BuildProgram" | "CompileProgram" | "GetKernelArgInfo" => {
            ("an OpenCL C compiler", !device.compiler)
        }
        "LinkProgram" => ("a linker", lacks(CL_DEVICE_LINKER_AVAILABLE)),
        "GetHostTimer" | "GetDeviceAndHostTimer" => (
            "a host timer",
            device.platform_info().number(CL_PLATFORM_HOST_TIMER_RESOLUTION).unwrap_or(0) == 0,
        ),
        "CreateProgramWithIL" | "SetProgramSpecializationConstant" => (
            "an intermediate language",
            device.info().text(CL_DEVICE_IL_VERSION).unwrap_or_default().trim().is_empty(),
        ),
        "CreateSubDevices" => {
            let schemes = device.info().bytes(CL_DEVICE_PARTITION_PROPERTIES).unwrap_or_default();
            let equally = schemes
                .chunks(size_of::<isize>())
                .any(|scheme| scheme == CL_DEVICE_PARTITION_EQUALLY.to_ne_bytes());
            ("sub-devices", !equally || device.limit(CL_DEVICE_PARTITION_MAX_SUB_DEVICES) < 2)
        }
        "SetProgramReleaseCallback" => {
            ("OpenCL 2.2 itself", (device.version.major(), device.version.minor()) != (2, 2))
        }
        "SetCommandQueueProperty" => ("OpenCL 1.0 itself", true),
        _ => return None,
    };
    missing.then_some(feature)
}

/// Skips the case unless the device has this command.
pub(crate) fn needs_command(device: &Device, command: &Command) -> Check {
    device.needs_version(command.since.unwrap_or(Version::new(1, 0, 0)))?;
    missing_feature(device, command).map_or(Ok(()), |feature| needs(false, feature))
}

extern "system" fn ignore_arguments(_: *mut c_void) {}
extern "system" fn ignore_object(_: *mut c_void, _: *mut c_void) {}
extern "system" fn ignore_status(_: *mut c_void, _: cl_int, _: *mut c_void) {}

/// A query that every object of the getter's kind answers.
fn plain_query(command: &Command) -> Option<u32> {
    clspec_cases::queries()
        .find(|query| query.getter == command.name && query.since.is_some())
        .map(|query| query.value)
}

fn valid(command: &Command, param: &str, c_type: &str) -> Option<Value> {
    let name = stem(command);
    Some(match (name, param) {
        ("BuildProgram" | "CompileProgram", "program") => Is(Thing::Unbuilt),
        ("SetUserEventStatus", "event") => Is(Thing::UserEvent),
        ("SetKernelArgSVMPointer", "arg_value") => Is(Thing::Svm),
        ("SetKernelExecInfo", "param_name") => Number(CL_KERNEL_EXEC_INFO_SVM_PTRS.into()),
        ("SetKernelExecInfo", "param_value") => ListOf(Thing::Svm),
        ("SetKernelExecInfo", "param_value_size") | (_, "arg_size") => {
            Number(size_of::<usize>() as u64)
        }
        ("GetKernelSubGroupInfo", "input_value_size") => Number(size_of::<usize>() as u64),
        ("CreateSubDevices", "properties") => Sizes(&[CL_DEVICE_PARTITION_EQUALLY as usize, 1, 0]),
        ("CreateSubDevices", "num_devices" | "out_devices") => NULL,
        ("CreateContext" | "CreateContextFromType", "properties") => {
            Made(|scene| Ok(scene.store(&[CL_CONTEXT_PLATFORM, scene.device.platform as isize, 0])))
        }
        ("GetDeviceIDs", "devices" | "num_devices") | ("CreateKernelsInProgram", "kernels") => {
            Scratch
        }
        ("GetDeviceIDs", "device_type") => Number(CL_DEVICE_TYPE_ALL),
        ("GetSupportedImageFormats", "flags") => Number(CL_MEM_READ_ONLY),
        ("MigrateMemObjects" | "SVMMigrateMem", "flags") => Number(0),
        ("MigrateMemObjects", "num_mem_objects") => Number(1),
        ("MapImage", "image_row_pitch" | "image_slice_pitch") => Scratch,
        ("SVMMap", "flags") | (_, "map_flags") => Number(CL_MAP_READ),
        ("SVMFree", "svm_pointer") => NULL,
        ("SVMFree", "svm_pointers") => {
            Made(|scene| Ok(scene.store(&[scene.shared_memory()? as usize])))
        }
        ("SVMUnmap", "svm_ptr") => Made(mapped_svm),
        ("SetEventCallback", "pfn_notify") => Number(ignore_status as *const () as u64),
        (_, "pfn_notify") if name.ends_with("Callback") => {
            Number(ignore_object as *const () as u64)
        }

        (_, "platform") => Is(Thing::Platform),
        (_, "device" | "in_device") => Is(Thing::Device),
        (_, "devices" | "device_list") => ListOf(Thing::Device),
        (_, "context") => Is(Thing::Context),
        (_, "command_queue") => Is(Thing::Queue),
        (_, "buffer" | "src_buffer" | "memobj") => Is(Thing::Buffer),
        (_, "dst_buffer") => Is(Thing::SecondBuffer),
        (_, "mem_objects" | "arg_value") => ListOf(Thing::Buffer),
        (_, "image" | "src_image") => Is(Thing::Image),
        (_, "dst_image") => Is(Thing::SecondImage),
        (_, "sampler") => Is(Thing::Sampler),
        (_, "pipe") => Is(Thing::Pipe),
        (_, "program") => Is(Thing::Program),
        (_, "input_programs") => ListOf(Thing::Compiled),
        (_, "kernel" | "source_kernel") => Is(Thing::Kernel),
        (_, "event") if c_type == "cl_event" => Is(Thing::Event),
        (_, "event_list") => ListOf(Thing::Event),
        (_, "mapped_ptr") => Is(Thing::Mapping),
        (_, "svm_ptr" | "dst_ptr") => Is(Thing::Svm),
        (_, "svm_pointers") => ListOf(Thing::Svm),

        (_, "errcode_ret") => Made(|scene| Ok(scene.store(&[raw::UNWRITTEN]))),
        (_, "device_type") => {
            Made(|scene| Ok(scene.device.limit(CL_DEVICE_TYPE) & !CL_DEVICE_TYPE_DEFAULT))
        }
        (_, "flags") => Number(CL_MEM_READ_WRITE),
        (_, "param_name") => Number(plain_query(command)?.into()),
        (_, "param_value_size") => Number(SCRATCH_SIZE as u64),
        (_, "size") => Number(64),
        (_, "pattern_size" | "pipe_packet_size" | "pipe_max_packets") => Number(4),
        (_, "arg_index") => Number(2),
        (_, "region") => Sizes(&[4, 4, 1]),
        (_, "global_work_size" | "input_value") => Sizes(&[4, 1, 1, 1]),
        (_, "buffer_create_type") => Number(CL_BUFFER_CREATE_TYPE_REGION.into()),
        (_, "buffer_create_info") => Sizes(&[0, BUFFER_SIZE / 2]),
        (_, "image_type") => Number(CL_MEM_OBJECT_IMAGE2D.into()),
        (_, "image_format") => Made(|scene| Ok(scene.store(&[RGBA8]))),
        (_, "image_desc") => Made(|scene| Ok(scene.store(&[image_desc()]))),
        (_, "image_width" | "image_height" | "image_depth") => Number(IMAGE_SIDE as u64),
        (_, "addressing_mode") => Number(CL_ADDRESS_CLAMP.into()),
        (_, "filter_mode") => Number(CL_FILTER_NEAREST.into()),
        (_, "sampler_properties") => {
            Value::Longs(&[CL_SAMPLER_FILTER_MODE as u64, CL_FILTER_NEAREST as u64, 0])
        }
        (_, "strings") => Made(|scene| {
            Ok(scene.store(&[scene.store(&[SOURCE.as_bytes(), &[0]].concat()) as usize]))
        }),
        (_, "kernel_name") => Text(KERNEL_NAME),
        (_, "kernel_names") => Made(built_in_kernel),
        (_, "func_name") => Text(c"clIcdGetPlatformIDsKHR"),
        ("CreateProgramWithBinary", "lengths") => {
            Made(|scene| Ok(scene.store(&[binary(scene)?.len()])))
        }
        (_, "binaries") => Made(|scene| Ok(scene.store(&[scene.store(&binary(scene)?) as usize]))),
        (_, "user_func") => Number(ignore_arguments as *const () as u64),

        (
            _,
            "num_devices" | "num_entries" | "num_events" | "num_kernels" | "num_input_programs"
            | "num_svm_pointers",
        ) => Number(1),
        (_, "count" | "work_dim") => Number(1),
        (_, _) if param.starts_with("blocking_") => Number(CL_TRUE.into()),
        (_, _)
            if param.ends_with("origin")
                || param.ends_with("_ret")
                || param.ends_with("_timestamp") =>
        {
            Scratch
        }
        (
            _,
            "event"
            | "ptr"
            | "src_ptr"
            | "pattern"
            | "fill_color"
            | "param_value"
            | "suggested_local_work_size",
        ) => Scratch,
        (
            _,
            "platforms" | "num_platforms" | "image_formats" | "num_image_formats" | "binary_status",
        ) => Scratch,
        (_, _) if param.ends_with("offset") || param.ends_with("pitch") => NULL,
        (
            _,
            "num_events_in_wait_list"
            | "event_wait_list"
            | "properties"
            | "host_ptr"
            | "options"
            | "lengths"
            | "sizes",
        ) => NULL,
        (
            _,
            "pfn_notify" | "pfn_free_func" | "user_data" | "local_work_size" | "normalized_coords"
            | "alignment",
        ) => NULL,
        (_, "num_input_headers" | "input_headers" | "header_include_names") => NULL,
        (_, "args" | "cb_args" | "num_mem_objects" | "mem_list" | "args_mem_loc") => NULL,
        (_, "command_exec_callback_type" | "execution_status") => Number(CL_COMPLETE as u64),
        _ => return None,
    })
}

fn mapped_svm(scene: &Scene<'_>) -> Check<u64> {
    let (queue, pointer) = (scene.get(Thing::Queue)?, scene.get(Thing::Svm)?);
    enqueue!(
        scene.device.api,
        clEnqueueSVMMap(queue as _, CL_TRUE, CL_MAP_READ, pointer as _, 64)
    )?;
    Ok(pointer)
}

fn built_in_kernel(scene: &Scene<'_>) -> Check<u64> {
    let names = scene.device.info().text(CL_DEVICE_BUILT_IN_KERNELS)?;
    let first = names.split(';').next().unwrap_or_default().trim();
    needs(!first.is_empty(), "built-in kernels")?;
    Ok(scene.store(&[first.as_bytes(), &[0]].concat()))
}

fn binary(scene: &Scene<'_>) -> Check<Vec<u8>> {
    scene.device.needs_compiler()?;
    let program = scene.get(Thing::Program)? as cl_program;
    let getter = getter!(scene.device.api, clGetProgramInfo(program));
    let size = getter.number(CL_PROGRAM_BINARY_SIZES)?;
    needs((1..1 << 26).contains(&size), "program binaries")?;
    let host = raw::Host::blank(size as usize);
    let places = scene.store(&[host.pointer()]);
    raw::accepted(
        getter.command,
        (getter.call)(CL_PROGRAM_BINARIES, size_of::<usize>(), places as _, std::ptr::null_mut()),
    )?;
    host.after(getter.command)
}

/// The arguments of one call.
pub(crate) struct Arguments {
    command: &'static Command,
    words: Vec<u64>,
}

impl Arguments {
    /// Valid arguments, but for those that `changes` gives.
    pub fn new(
        scene: &Scene<'_>,
        command: &'static Command,
        changes: &[(&str, Value)],
    ) -> Check<Self> {
        let words = command.params.iter().map(|&(param, c_type)| {
            let changed = changes.iter().find(|(name, _)| *name == param).map(|(_, value)| *value);
            match changed.or_else(|| valid(command, param, c_type)) {
                Some(value) => value.word(scene),
                None => skip(format!("the suite cannot make a valid {param}")),
            }
        });
        Ok(Self { command, words: words.collect::<Check<_>>()? })
    }

    fn position(&self, param: &str) -> Option<usize> {
        self.command.params.iter().position(|(name, _)| *name == param)
    }

    pub fn get(&self, param: &str) -> Option<u64> {
        self.position(param).map(|at| self.words[at])
    }

    /// The status and the result of a call, in which `changes` replace some arguments.
    pub fn call(&self, device: &Device, changes: &[(&str, u64)]) -> (i32, u64) {
        let mut words = self.words.clone();
        for &(param, word) in changes {
            self.position(param).into_iter().for_each(|at| words[at] = word);
        }
        let call = CALLS
            .iter()
            .find(|call| call.command == self.command.name)
            .expect("only callable commands are planned");
        let result = raw::call_with(device.api, call, &words);
        let status = match self.get("errcode_ret") {
            Some(address) => bytemuck::pod_read_unaligned(&raw::peek(address as _, 4)),
            None if self.command.returns == "cl_int" => result as i32,
            None => 0,
        };
        (status, result)
    }
}
