//! A valid argument for each parameter of the core commands, found by its name.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use clspec::api::{GetDeviceInfo, GetProgramInfo};
use clspec::sys::*;
use clspec_cases::Command;

use super::features::stem;
use super::scene::*;
use super::value::NULL;
use super::value::Value::{self, Is, ListOf, Longs, Made, Number, Scratch, Sizes, Text};
use crate::progress::with_long_timeout;
use crate::rule::{Check, UNWRITTEN, expect_success, needs, skip};

/// The parameters that count a list of one entry.
const COUNTS: &[&str] = &[
    "count",
    "num_devices",
    "num_entries",
    "num_events",
    "num_input_programs",
    "num_kernels",
    "num_svm_pointers",
    "work_dim",
];

/// The parameters that point to memory which may hold zeros, or which the driver writes.
const POINTERS: &[&str] = &[
    "binary_status",
    "event",
    "fill_color",
    "image_formats",
    "num_image_formats",
    "num_platforms",
    "param_value",
    "pattern",
    "platforms",
    "ptr",
    "src_ptr",
    "suggested_local_work_size",
];

/// The parameters that may be null or 0.
const OPTIONAL: &[&str] = &[
    "alignment",
    "args",
    "args_mem_loc",
    "cb_args",
    "event_wait_list",
    "header_include_names",
    "host_ptr",
    "input_headers",
    "lengths",
    "local_work_size",
    "mem_list",
    "normalized_coords",
    "num_events_in_wait_list",
    "num_input_headers",
    "num_mem_objects",
    "options",
    "pfn_free_func",
    "pfn_notify",
    "properties",
    "sizes",
    "user_data",
];

const HANDLE_SIZE: Value = Number(size_of::<usize>() as u64);

extern "system" fn ignore_arguments(_: *mut c_void) {}
extern "system" fn ignore_object(_: *mut c_void, _: *mut c_void) {}
extern "system" fn ignore_status(_: *mut c_void, _: cl_int, _: *mut c_void) {}

pub(super) fn valid_argument(command: &Command, param: &str, c_type: &str) -> Option<Value> {
    for_command(command, param).or_else(|| object(param, c_type)).or_else(|| plain_data(param))
}

/// The parameters that take another argument in this command than in the rest.
fn for_command(command: &Command, param: &str) -> Option<Value> {
    let name = stem(command);
    Some(match (name, param) {
        ("BuildProgram" | "CompileProgram", "program") => Is(Fixture::UnbuiltProgram),
        ("SetUserEventStatus", "event") => Is(Fixture::UserEvent),
        ("SetKernelArgSVMPointer", "arg_value") => Is(Fixture::SharedMemory),
        ("SetKernelExecInfo", "param_name") => Number(CL_KERNEL_EXEC_INFO_SVM_PTRS.into()),
        ("SetKernelExecInfo", "param_value") => ListOf(Fixture::SharedMemory),
        ("SetKernelExecInfo", "param_value_size") => HANDLE_SIZE,
        ("GetKernelSubGroupInfo", "param_name") => {
            Number(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE.into())
        }
        ("GetKernelSubGroupInfo", "input_value_size") => Number(size_of::<usize>() as u64),
        ("CreateSubDevices", "properties") => Sizes(&[CL_DEVICE_PARTITION_EQUALLY as usize, 1, 0]),
        ("CreateSubDevices", "num_devices" | "out_devices") => NULL,
        ("CreateContext" | "CreateContextFromType", "properties") => Made(context_properties),
        ("CreateKernelsInProgram", "kernels") => Scratch,
        ("CreateProgramWithBinary", "lengths") => {
            Made(|scene| Ok(scene.store(&[binary(scene)?.len()])))
        }
        ("GetDeviceIDs", "devices" | "num_devices") => Scratch,
        ("GetDeviceIDs", "device_type") => Number(CL_DEVICE_TYPE_ALL),
        ("GetSupportedImageFormats", "flags") => Number(CL_MEM_READ_ONLY),
        ("MigrateMemObjects" | "SVMMigrateMem", "flags") => Number(0),
        ("MigrateMemObjects", "num_mem_objects") => Number(1),
        ("MapImage", "image_row_pitch" | "image_slice_pitch") => Scratch,
        ("SVMMap", "flags") => Number(CL_MAP_READ),
        ("SVMFree", "svm_pointer") => NULL,
        ("SVMFree", "svm_pointers") => {
            Made(|scene| Ok(scene.store_address(scene.allocate_shared_memory()?)))
        }
        ("SVMUnmap", "svm_ptr") => Made(mapped_shared_memory),
        ("SetEventCallback", "pfn_notify") => Number(ignore_status as *const () as u64),
        (_, "pfn_notify") if name.ends_with("Callback") => {
            Number(ignore_object as *const () as u64)
        }
        (_, "param_name") => Number(plain_query(command)?.into()),
        _ => return None,
    })
}

fn object(param: &str, c_type: &str) -> Option<Value> {
    Some(match param {
        "platform" => Is(Fixture::Platform),
        "device" | "in_device" => Is(Fixture::Device),
        "devices" | "device_list" => ListOf(Fixture::Device),
        "context" => Is(Fixture::Context),
        "command_queue" => Is(Fixture::Queue),
        "buffer" | "src_buffer" | "memobj" => Is(Fixture::Buffer),
        "dst_buffer" => Is(Fixture::SecondBuffer),
        "mem_objects" | "arg_value" => ListOf(Fixture::Buffer),
        "image" | "src_image" => Is(Fixture::Image),
        "dst_image" => Is(Fixture::SecondImage),
        "sampler" => Is(Fixture::Sampler),
        "pipe" => Is(Fixture::Pipe),
        "program" => Is(Fixture::Program),
        "input_programs" => ListOf(Fixture::CompiledProgram),
        "kernel" | "source_kernel" => Is(Fixture::Kernel),
        "event" if c_type == "cl_event" => Is(Fixture::Event),
        "event_list" => ListOf(Fixture::Event),
        "mapped_ptr" => Is(Fixture::Mapping),
        "svm_ptr" | "dst_ptr" => Is(Fixture::SharedMemory),
        "svm_pointers" => ListOf(Fixture::SharedMemory),
        _ => return None,
    })
}

fn plain_data(param: &str) -> Option<Value> {
    let ends_with_any = |endings: &[&str]| endings.iter().any(|ending| param.ends_with(ending));
    Some(match param {
        "errcode_ret" => Made(|scene| Ok(scene.store(&[UNWRITTEN]))),
        "device_type" => {
            Made(|scene| Ok(scene.device.limit(CL_DEVICE_TYPE) & !CL_DEVICE_TYPE_DEFAULT))
        }
        "flags" => Number(CL_MEM_READ_WRITE),
        "map_flags" => Number(CL_MAP_READ),
        "param_value_size" => Number(SCRATCH_SIZE as u64),
        "size" => Number(RANGE_SIZE as u64),
        "pattern_size" | "pipe_packet_size" | "pipe_max_packets" => Number(4),
        "arg_index" => Number(2),
        "arg_size" => HANDLE_SIZE,
        "region" => Sizes(&[4, 4, 1]),
        "global_work_size" | "input_value" => Sizes(&[4, 1, 1, 1]),
        "buffer_create_type" => Number(CL_BUFFER_CREATE_TYPE_REGION.into()),
        "buffer_create_info" => Sizes(&[0, BUFFER_SIZE / 2]),
        "image_type" => Number(CL_MEM_OBJECT_IMAGE2D.into()),
        "image_format" => Made(|scene| Ok(scene.store(&[RGBA8]))),
        "image_desc" => Made(|scene| Ok(scene.store(&[image_desc()]))),
        "image_width" | "image_height" | "image_depth" => Number(IMAGE_SIDE as u64),
        "addressing_mode" => Number(CL_ADDRESS_CLAMP.into()),
        "filter_mode" => Number(CL_FILTER_NEAREST.into()),
        "sampler_properties" => {
            Longs(&[CL_SAMPLER_FILTER_MODE as u64, CL_FILTER_NEAREST as u64, 0])
        }
        "strings" => Made(|scene| Ok(scene.store_address(scene.store_text(SOURCE)))),
        "il" => Made(intermediate_language),
        "length" => Number(size_of_val(&empty_spirv(64)) as u64),
        "kernel_name" => Text(KERNEL_C_NAME),
        "kernel_names" => Made(built_in_kernel_name),
        "func_name" => Text(c"clIcdGetPlatformIDsKHR"),
        "binaries" => Made(|scene| Ok(scene.store_address(scene.store(&binary(scene)?)))),
        "user_func" => Number(ignore_arguments as *const () as u64),
        "command_exec_callback_type" | "execution_status" => Number(CL_COMPLETE as u64),
        _ if COUNTS.contains(&param) => Number(1),
        _ if param.starts_with("blocking_") => Number(CL_TRUE.into()),
        _ if POINTERS.contains(&param) || ends_with_any(&["origin", "_ret", "_timestamp"]) => {
            Scratch
        }
        _ if OPTIONAL.contains(&param) || ends_with_any(&["offset", "pitch"]) => NULL,
        _ => return None,
    })
}

/// A query that every object of the getter's kind answers.
fn plain_query(command: &Command) -> Option<u32> {
    let mut queries = clspec_cases::queries();
    queries
        .find(|query| query.getter == command.name && query.since.is_some())
        .map(|query| query.value)
}

fn context_properties(scene: &Scene<'_>) -> Check<u64> {
    Ok(scene.store(&[CL_CONTEXT_PLATFORM, scene.get(Fixture::Platform)? as isize, 0]))
}

fn mapped_shared_memory(scene: &Scene<'_>) -> Check<u64> {
    let queue = scene.queue()?.as_raw();
    let address = scene.get(Fixture::SharedMemory)?;
    // SAFETY: the scene keeps the queue and the allocation, which is larger than the range.
    let status = unsafe {
        scene.device.api.clEnqueueSVMMap(
            queue,
            CL_TRUE,
            CL_MAP_READ,
            address as _,
            RANGE_SIZE,
            0,
            null(),
            null_mut(),
        )
    };
    expect_success("clEnqueueSVMMap", status)?;
    Ok(address)
}

fn built_in_kernel_name(scene: &Scene<'_>) -> Check<u64> {
    match scene.device.built_in_kernels().first() {
        Some(name) => Ok(scene.store_text(name)),
        None => skip("needs built-in kernels"),
    }
}

fn binary(scene: &Scene<'_>) -> Check<Vec<u8>> {
    scene.device.needs_compiler()?;
    let program = scene.program()?;
    let binary = with_long_timeout(|| program.binaries())?.pop().unwrap_or_default();
    needs(!binary.is_empty(), "program binaries")?;
    Ok(binary)
}

fn intermediate_language(scene: &Scene<'_>) -> Check<u64> {
    let languages = scene.device.handle.il_version().unwrap_or_default();
    needs(languages.trim().is_empty() || languages.contains("SPIR-V_1.0"), "SPIR-V 1.0")?;
    Ok(scene.store(&empty_spirv(scene.device.limit(CL_DEVICE_ADDRESS_BITS))))
}

/// A SPIR-V 1.0 module with nothing in it.
fn empty_spirv(address_bits: u64) -> [u32; 14] {
    const MAGIC: u32 = 0x0723_0203;
    const VERSION: u32 = 0x0001_0000;
    const OP_CAPABILITY: u32 = 0x0002_0011;
    const OP_MEMORY_MODEL: u32 = 0x0003_000E;
    const ADDRESSES: u32 = 4;
    const LINKAGE: u32 = 5;
    const KERNEL: u32 = 6;
    const OPENCL: u32 = 2;
    let addressing = if address_bits == 32 { 1 } else { 2 };
    let header = [MAGIC, VERSION, 0, 1, 0];
    let capabilities = [OP_CAPABILITY, ADDRESSES, OP_CAPABILITY, LINKAGE, OP_CAPABILITY, KERNEL];
    let memory_model = [OP_MEMORY_MODEL, addressing, OPENCL];
    [&header[..], &capabilities, &memory_model]
        .concat()
        .try_into()
        .expect("the parts have 14 words")
}
