//! A valid argument for each parameter of the core commands, found by its name.

use std::ffi::c_void;

use clspec_api::sys::*;
use clspec_cases::Command;

use super::arguments::NULL;
use super::arguments::Value::{self, Is, ListOf, Made, Number, Scratch, Sizes, Text};
use super::features::stem;
use super::scene::*;
use crate::case::{Check, needs};
use crate::raw;

extern "system" fn ignore_arguments(_: *mut c_void) {}
extern "system" fn ignore_object(_: *mut c_void, _: *mut c_void) {}
extern "system" fn ignore_status(_: *mut c_void, _: cl_int, _: *mut c_void) {}

/// A query that every object of the getter's kind answers.
fn plain_query(command: &Command) -> Option<u32> {
    clspec_cases::queries()
        .find(|query| query.getter == command.name && query.since.is_some())
        .map(|query| query.value)
}

pub(super) fn valid(command: &Command, param: &str, c_type: &str) -> Option<Value> {
    let name = stem(command);
    let among = |names: &str| names.split(' ').any(|name| name == param);
    let ends_with = |ends: &str| ends.split(' ').any(|end| param.ends_with(end));
    Some(match (name, param) {
        ("BuildProgram" | "CompileProgram", "program") => Is(Thing::Unbuilt),
        ("SetUserEventStatus", "event") => Is(Thing::UserEvent),
        ("SetKernelArgSVMPointer", "arg_value") => Is(Thing::Svm),
        ("SetKernelExecInfo", "param_name") => Number(CL_KERNEL_EXEC_INFO_SVM_PTRS.into()),
        ("SetKernelExecInfo", "param_value") => ListOf(Thing::Svm),
        ("SetKernelExecInfo", "param_value_size") | (_, "arg_size") => {
            Number(size_of::<usize>() as u64)
        }
        ("GetKernelSubGroupInfo", "param_name") => {
            Number(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE.into())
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
        (_, "il") => Made(|scene| {
            let languages = scene.device.info().text(CL_DEVICE_IL_VERSION).unwrap_or_default();
            needs(languages.trim().is_empty() || languages.contains("SPIR-V_1.0"), "SPIR-V 1.0")?;
            Ok(scene.store(&empty_spirv(scene.device.limit(CL_DEVICE_ADDRESS_BITS))))
        }),
        (_, "length") => Number(size_of_val(&empty_spirv(64)) as u64),
        (_, "kernel_name") => Text(KERNEL_NAME),
        (_, "kernel_names") => Made(built_in_kernel),
        (_, "func_name") => Text(c"clIcdGetPlatformIDsKHR"),
        ("CreateProgramWithBinary", "lengths") => {
            Made(|scene| Ok(scene.store(&[binary(scene)?.len()])))
        }
        (_, "binaries") => Made(|scene| Ok(scene.store(&[scene.store(&binary(scene)?) as usize]))),
        (_, "user_func") => Number(ignore_arguments as *const () as u64),

        _ if among("num_devices num_entries num_events num_kernels num_input_programs") => {
            Number(1)
        }
        _ if among("num_svm_pointers count work_dim") => Number(1),
        _ if param.starts_with("blocking_") => Number(CL_TRUE.into()),
        _ if ends_with("origin _ret _timestamp") => Scratch,
        _ if among("event ptr src_ptr pattern fill_color param_value binary_status") => Scratch,
        _ if among("platforms num_platforms image_formats num_image_formats") => Scratch,
        (_, "suggested_local_work_size") => Scratch,
        _ if ends_with("offset pitch") => NULL,
        _ if among("num_events_in_wait_list event_wait_list properties host_ptr options") => NULL,
        _ if among("lengths sizes pfn_notify pfn_free_func user_data local_work_size") => NULL,
        _ if among("num_input_headers input_headers header_include_names alignment") => NULL,
        _ if among("args cb_args num_mem_objects mem_list args_mem_loc normalized_coords") => NULL,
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
    let size = raw::patiently(|| getter.number(CL_PROGRAM_BINARY_SIZES))?;
    needs((1..1 << 26).contains(&size), "program binaries")?;
    let host = raw::Host::blank(size as usize);
    let places = scene.store(&[host.pointer()]);
    raw::accepted(
        getter.command,
        (getter.call)(CL_PROGRAM_BINARIES, size_of::<usize>(), places as _, std::ptr::null_mut()),
    )?;
    host.after(getter.command)
}
