//! Rules about programs, kernels and events.

use clspec::api::GetDeviceInfo;
use clspec::sys::*;
use clspec::{MemFlags, Program};

use crate::checks::calls::breach::{Breach, UNKNOWN_NAME, breach};
use crate::checks::calls::scene::*;
use crate::checks::calls::value::NULL;
use crate::checks::calls::value::Value::*;
use crate::progress::with_long_timeout;
use crate::rule::{Check, needs};

pub(super) const BREACHES: &[Breach] = &[
    breach(CL_INVALID_VALUE, "zero", "a program made of nothing")
        .set("count num_input_programs", Number(0)),
    breach(CL_INVALID_VALUE, "null", "a program made of nothing")
        .set("strings binaries kernel_names input_programs", NULL),
    breach(CL_INVALID_VALUE, "null", "a program made of nothing").set("il", NULL),
    breach(CL_INVALID_VALUE, "null_entry", "a null string of source").set("strings", Sizes(&[0])),
    breach(CL_INVALID_VALUE, "malformed", "IL that is all zeros").set("il", Scratch),
    breach(CL_INVALID_VALUE, "unknown", "an unknown built-in kernel")
        .set("kernel_names", Text(c"no_such_kernel")),
    breach(CL_INVALID_BINARY, "malformed", "a binary that is all zeros")
        .set("binaries", ListOf(Fixture::HostMemory))
        .also(&[("lengths", Sizes(&[64]))]),
    breach(CL_INVALID_VALUE, "null", "a count of headers but no list")
        .set("input_headers", NULL)
        .also(&[("num_input_headers", Number(1))]),
    breach(CL_BUILD_PROGRAM_FAILURE, "malformed", "source that does not parse")
        .set("program", Is(Fixture::MalformedProgram)),
    breach(CL_COMPILE_PROGRAM_FAILURE, "malformed", "source that does not parse")
        .set("program", Is(Fixture::MalformedProgram)),
    breach(CL_LINK_PROGRAM_FAILURE, "undefined", "a function that no program defines")
        .set("input_programs", Made(program_that_calls_an_absent_function)),
    breach(CL_INVALID_BUILD_OPTIONS, "unknown", "an unknown option")
        .set("options", Text(c"-no-such-option"))
        .or(&[CL_BUILD_PROGRAM_FAILURE]),
    breach(CL_INVALID_COMPILER_OPTIONS, "unknown", "an unknown option")
        .set("options", Text(c"-no-such-option"))
        .or(&[CL_COMPILE_PROGRAM_FAILURE]),
    breach(CL_INVALID_LINKER_OPTIONS, "unknown", "an unknown option")
        .set("options", Text(c"-no-such-option"))
        .or(&[CL_LINK_PROGRAM_FAILURE]),
    breach(CL_INVALID_OPERATION, "has_kernels", "a program that has kernels")
        .only("BuildProgram CompileProgram")
        .set("program", Made(program_with_a_kernel)),
    breach(CL_INVALID_PROGRAM_EXECUTABLE, "unbuilt", "a program that was never built")
        .set("program", Is(Fixture::UnbuiltProgram))
        .also(&[("param_name", Number(CL_PROGRAM_NUM_KERNELS as u64))]),
    breach(CL_INVALID_VALUE, "null", "no name of a kernel").set("kernel_name", NULL),
    breach(CL_INVALID_KERNEL_NAME, "unknown", "an unknown name of a kernel")
        .set("kernel_name", Text(c"no_such_kernel")),
    breach(CL_INVALID_ARG_INDEX, "too_large", "an argument that the kernel lacks")
        .set("arg_index", Number(4)),
    breach(CL_INVALID_ARG_SIZE, "wrong", "an argument of the wrong size")
        .set("arg_size", Number(2)),
    breach(CL_INVALID_ARG_VALUE, "null_sampler", "no value for a sampler argument")
        .only("SetKernelArg")
        .or(&[CL_INVALID_SAMPLER])
        .set("arg_value", Made(no_value_for_an_image_kernel))
        .also(&[("arg_index", Number(1))]),
    breach(CL_INVALID_ARG_VALUE, "write_only_image", "a write-only image for a read-only argument")
        .only("SetKernelArg")
        .set("arg_value", ListOf(Fixture::ImageWith(MemFlags::WRITE_ONLY)))
        .also(&[("arg_index", Number(0))]),
    breach(CL_INVALID_MEM_OBJECT, "null_image", "a null image for an argument")
        .only("SetKernelArg")
        .or(&[CL_INVALID_ARG_VALUE])
        .set("arg_value", Made(null_handle_for_an_image_kernel))
        .also(&[("arg_index", Number(0))]),
    breach(CL_INVALID_SAMPLER, "null_sampler", "a null sampler for an argument")
        .only("SetKernelArg")
        .or(&[CL_INVALID_ARG_VALUE])
        .set("arg_value", Made(null_handle_for_an_image_kernel))
        .also(&[("arg_index", Number(1))]),
    breach(CL_INVALID_KERNEL_ARGS, "unset", "arguments that were never set")
        .set("kernel", Is(Fixture::KernelWithoutArguments)),
    breach(CL_INVALID_WORK_DIMENSION, "zero", "a range of no dimensions")
        .set("work_dim", Number(0)),
    breach(CL_INVALID_WORK_DIMENSION, "too_many", "more dimensions than the device has").set(
        "work_dim",
        Made(|scene| Ok(scene.device.limit(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS) + 1)),
    ),
    breach(CL_INVALID_GLOBAL_OFFSET, "overflow", "a range whose end overflows")
        .set("global_work_offset", Sizes(&[usize::MAX - 1])),
    breach(CL_INVALID_WORK_GROUP_SIZE, "not_a_divisor", "work-groups that do not divide the range")
        .set("local_work_size", Sizes(&[3])),
    breach(CL_INVALID_WORK_GROUP_SIZE, "too_many_items", "a work-group with too many items")
        .set("local_work_size", Made(group_of_longest_sides))
        .also(&[("global_work_size", Made(group_of_longest_sides)), ("work_dim", Number(2))]),
    breach(
        CL_INVALID_WORK_GROUP_SIZE,
        "not_the_required",
        "another local size than the required one",
    )
    .only("NDRangeKernel")
    .set("local_work_size", Sizes(&[1]))
    .also(&[("kernel", Made(kernel_that_requires_pairs))]),
    breach(CL_INVALID_WORK_ITEM_SIZE, "too_large", "a work-group above the device's limit")
        .or(&[CL_INVALID_WORK_GROUP_SIZE])
        .set("local_work_size", Made(oversized_group))
        .also(&[("global_work_size", Made(oversized_group))]),
    breach(CL_INVALID_VALUE, "null", "no function for a native kernel").set("user_func", NULL),
    breach(CL_INVALID_VALUE, "null", "a size of arguments but no arguments")
        .set("args", NULL)
        .also(&[("cb_args", Number(8))]),
    breach(CL_INVALID_VALUE, "unsized", "arguments but no size").set("args", Scratch),
    breach(CL_INVALID_MEM_OBJECT, "image", "an image for a buffer")
        .set("mem_list", ListOf(Fixture::Image))
        .also(&[
            ("num_mem_objects", Number(1)),
            ("cb_args", Number(8)),
            ("args", Is(Fixture::HostMemory)),
            ("args_mem_loc", ListOf(Fixture::HostMemory)),
        ]),
    breach(CL_INVALID_VALUE, "running", "a user event's status that is not an end")
        .set("execution_status", Number(CL_RUNNING as u64)),
    breach(CL_INVALID_OPERATION, "already_set", "a user event that was set before")
        .set("event", Is(Fixture::CompletedUserEvent))
        .only("SetUserEventStatus"),
    breach(CL_INVALID_VALUE, "unknown", "a callback for an unknown status")
        .set("command_exec_callback_type", Number(UNKNOWN_NAME)),
    breach(CL_PROFILING_INFO_NOT_AVAILABLE, "unprofiled", "an event of a queue without profiling")
        .set("event", Is(Fixture::UnprofiledEvent)),
    breach(CL_PROFILING_INFO_NOT_AVAILABLE, "user_event", "a user event to profile")
        .set("event", Is(Fixture::CompletedUserEvent)),
];

fn program_that_calls_an_absent_function(scene: &Scene<'_>) -> Check<u64> {
    let source = "int absent(int); kernel void caller(global int *out) { *out = absent(*out); }";
    Ok(scene.store_address(scene.compiled_program(source)?))
}

fn program_with_a_kernel(scene: &Scene<'_>) -> Check<u64> {
    scene.get(Fixture::KernelWithoutArguments)?;
    scene.get(Fixture::Program)
}

/// The scene's kernel takes an image and a sampler only on a device that has images.
fn no_value_for_an_image_kernel(scene: &Scene<'_>) -> Check<u64> {
    needs(scene.device.has_images, "images")?;
    Ok(0)
}

fn null_handle_for_an_image_kernel(scene: &Scene<'_>) -> Check<u64> {
    needs(scene.device.has_images, "images")?;
    Ok(scene.store_address(0))
}

fn oversized_group(scene: &Scene<'_>) -> Check<u64> {
    let widest = scene.device.handle.max_work_item_sizes()?.first().copied().unwrap_or(1);
    Ok(scene.store(&[widest.saturating_add(1)]))
}

/// Each side is allowed, and their product is not.
fn group_of_longest_sides(scene: &Scene<'_>) -> Check<u64> {
    let sides = scene.device.handle.max_work_item_sizes()?;
    let items = sides.iter().take(2).fold(1, |items, &side| side.saturating_mul(items));
    let is_too_many = items as u64 > scene.device.limit(CL_DEVICE_MAX_WORK_GROUP_SIZE);
    needs(sides.len() >= 2 && is_too_many, "sides that can make too large a work-group")?;
    Ok(scene.store(&sides))
}

fn kernel_that_requires_pairs(scene: &Scene<'_>) -> Check<u64> {
    const SOURCE: &str =
        "__attribute__((reqd_work_group_size(2, 1, 1))) kernel void pairs(void) {}";
    scene.device.needs_compiler()?;
    needs(scene.device.limit(CL_DEVICE_MAX_WORK_GROUP_SIZE) >= 2, "work-groups of two items")?;
    let program = with_long_timeout(|| Program::from_source(scene.device.context(), SOURCE, ""))?;
    let kernel = program.kernel("pairs")?;
    let address = kernel.as_raw() as u64;
    scene.keep(kernel);
    Ok(address)
}
