//! Faults that real drivers have had, or could have, each in one function.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use clspec_api::sys::*;
use clspec_driver::dispatch as real;

use super::Fault;

/// Replaces a slot with a body that sees its arguments. Each argument's name also stands for its type.
macro_rules! replace {
    ($slot:ident($($argument:ident),*) $body:block) => {
        |table| {
            #[allow(non_camel_case_types, clippy::type_complexity)]
            fn entry<F: Fn($($argument),*) -> R, R, $($argument),*>(slot: &mut Option<unsafe extern "system" fn($($argument),*) -> R>, _: F) {
                unsafe extern "system" fn call<F: Fn($($argument),*) -> R, R, $($argument),*>($($argument: $argument),*) -> R {
                    const { assert!(size_of::<F>() == 0) };
                    // SAFETY: the closure has no bytes, and `entry` was given one.
                    (unsafe { std::mem::zeroed::<F>() })($($argument),*)
                }
                *slot = Some(call::<F, R, $($argument),*>);
            }
            #[allow(unused_mut, unused_variables, unused_unsafe)]
            // SAFETY: the arguments are those of a call of the slot, in a worker that has no other job.
            entry(&mut table.$slot, |$(mut $argument),*| unsafe { $body });
        }
    };
}

const fn fault(
    name: &'static str,
    cases: &'static str,
    cause: &'static str,
    inject: fn(&mut cl_icd_dispatch),
) -> Fault {
    Fault { name, cases, cause, culprit: None, inject }
}

const FILL: &str = "image/clEnqueueFillImage/image2d_t/CL_BGRA/CL_UNORM_INT8*";
const SAMPLE: &str = "image/read_imagef/image2d_t/CL_RGBA/CL_FLOAT*";

/// A fill whose colour goes through `$change` first.
macro_rules! fill_with {
    ($change:expr) => {
        replace!(clEnqueueFillImage(queue, image, color, origin, region, count, list, event) {
            let change: fn([f32; 4]) -> [f32; 4] = $change;
            real().clEnqueueFillImage(queue, image, change(*color.cast()).as_ptr().cast(), origin, region, count, list, event)
        })
    };
}

/// Whether the newest program calls the function that the false compiler lacks.
static CALLS_ACOSPI: AtomicBool = AtomicBool::new(false);

/// Claims a compiler, which takes any source without `acospi` and answers the rest with `$refusal`.
macro_rules! compiler_without_acospi {
    ($name:literal, $refusal:expr) => {{
        const SLOTS: [fn(&mut cl_icd_dispatch); 3] = [
            replace!(clGetDeviceInfo(device, name, size, value, size_ret) {
                let name = if name == CL_DEVICE_COMPILER_AVAILABLE { CL_DEVICE_AVAILABLE } else { name };
                real().clGetDeviceInfo(device, name, size, value, size_ret)
            }),
            replace!(clCreateProgramWithSource(context, count, strings, lengths, status) {
                CALLS_ACOSPI.store(CStr::from_ptr(*strings).to_string_lossy().contains("acospi"), Ordering::Relaxed);
                real().clCreateProgramWithSource(context, count, strings, lengths, status)
            }),
            replace!(clBuildProgram(program, count, devices, options, callback, data) {
                if CALLS_ACOSPI.load(Ordering::Relaxed) { $refusal } else { CL_SUCCESS }
            }),
        ];
        let inject = |table: &mut _| SLOTS.iter().for_each(|replace| replace(table));
        Fault { culprit: Some("builtin/acospi"), ..fault($name, "builtin/a{cos,sin}*", "do not compile", inject) }
    }};
}

#[rustfmt::skip]
pub(super) const FAULTS: &[Fault] = &[
    fault("wrong_size", "info/*/CL_DEVICE_SVM_CAPABILITIES/*", "CL_DEVICE_SVM_CAPABILITIES has the wrong size",
        replace!(clGetDeviceInfo(device, name, size, value, size_ret) {
            real().clGetDeviceInfo(device, if name == CL_DEVICE_SVM_CAPABILITIES { CL_DEVICE_MAX_PIPE_ARGS } else { name }, size, value, size_ret)
        })),
    fault("refused_query", "info/*/CL_DEVICE_PIPE_SUPPORT/*", "refuses a query",
        replace!(clGetDeviceInfo(device, name, size, value, size_ret) {
            if name == CL_DEVICE_PIPE_SUPPORT { CL_INVALID_VALUE } else { real().clGetDeviceInfo(device, name, size, value, size_ret) }
        })),
    fault("short_buffer_taken", "info/clGetSamplerInfo/*", "too short",
        replace!(clGetSamplerInfo(sampler, name, size, value, size_ret) { real().clGetSamplerInfo(sampler, name, size + 8, value, size_ret) })),
    fault("text_without_nul", "info/*/CL_PLATFORM_VENDOR/*", "text without an end",
        replace!(clGetPlatformInfo(platform, name, size, value, size_ret) {
            let status = real().clGetPlatformInfo(platform, name, size, value, size_ret);
            if name == CL_PLATFORM_VENDOR && !size_ret.is_null() { *size_ret -= 1 }
            status
        })),
    fault("markup_in_a_name", "info/*/CL_KERNEL_FUNCTION_NAME/value", "CL_KERNEL_FUNCTION_NAME has the wrong value",
        replace!(clGetKernelInfo(kernel, name, size, value, size_ret) {
            let status = real().clGetKernelInfo(kernel, name, size, value, size_ret);
            if !value.is_null() { value.copy_from(c"<script>&\x1b\"".as_ptr().cast(), 12) }
            status
        })),
    fault("wrong_buffer_size", "memory/buffer/CL_MEM_READ_ONLY/*", "wrong CL_MEM_SIZE",
        replace!(clCreateBuffer(context, flags, size, host, status) { real().clCreateBuffer(context, flags, size + 64, host, status) })),
    fault("flags_not_inherited", "memory/sub_buffer/CL_MEM_HOST_READ_ONLY/*", "wrong CL_MEM_FLAGS",
        replace!(clGetMemObjectInfo(memory, name, size, value, size_ret) {
            let status = real().clGetMemObjectInfo(memory, name, size, value, size_ret);
            if name == CL_MEM_FLAGS && !value.is_null() { *value.cast::<u64>() &= !CL_MEM_HOST_READ_ONLY }
            status
        })),
    fault("sub_buffer_origin_ignored", "buffer/clEnqueueWriteBuffer/*", "moves the wrong bytes",
        replace!(clCreateSubBuffer(buffer, flags, kind, info, status) {
            let region = cl_buffer_region { origin: 0, ..*info.cast() };
            real().clCreateSubBuffer(buffer, flags, kind, (&raw const region).cast(), status)
        })),
    fault("overrun", "buffer/clEnqueueReadBuffer/buffer", "writes outside",
        replace!(clEnqueueReadBuffer(queue, buffer, blocking, offset, size, host, count, list, event) {
            host.byte_add(size).write_bytes(0, 1);
            real().clEnqueueReadBuffer(queue, buffer, blocking, offset, size, host, count, list, event)
        })),
    fault("missing_format", "format/*/image2d_t/*", "required image format is missing",
        replace!(clGetSupportedImageFormats(context, flags, kind, room, formats, count) {
            let status = real().clGetSupportedImageFormats(context, flags, kind, room, formats, count);
            for at in 0..room as usize {
                if (*formats.add(at)).image_channel_order == CL_RGBA { (*formats.add(at)).image_channel_order = CL_BGRA }
            }
            status
        })),
    fault("depth_of_one", "image/clGetImageInfo/image2d_t/CL_R/CL_FLOAT", "wrong CL_IMAGE_DEPTH",
        replace!(clGetImageInfo(image, name, size, value, size_ret) {
            let status = real().clGetImageInfo(image, name, size, value, size_ret);
            if name == CL_IMAGE_DEPTH && !value.is_null() { *value.cast() = 1usize }
            status
        })),
    fault("swapped_channels", FILL, "stores the wrong value", fill_with!(|[r, g, b, a]| [b, g, r, a])),
    fault("truncation", FILL, "rounds wrongly", fill_with!(|color| color.map(|lane| (lane * 255.0).trunc() / 255.0))),
    fault("no_saturation", FILL, "does not saturate", fill_with!(|color| color.map(|lane| if lane > 1.0 { lane.fract() } else { lane }))),
    fault("nan_becomes_one", FILL, "mishandles NaN", fill_with!(|color| color.map(|lane| lane.min(1.0)))),
    fault("row_pitch_ignored", "image/clEnqueueReadImage/image2d_t/CL_R/CL_FLOAT*", "moves the wrong pixels",
        replace!(clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, count, list, event) {
            real().clEnqueueReadImage(queue, image, blocking, origin, region, 0, slice, host, count, list, event)
        })),
    fault("slice_pitch_ignored", "image/clEnqueueWriteImage/image1d_array_t/CL_R/CL_FLOAT*", "moves the wrong pixels",
        replace!(clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, count, list, event) {
            real().clEnqueueWriteImage(queue, image, blocking, origin, region, row, 0, host, count, list, event)
        })),
    fault("copy_origins_mixed_up", "image/clEnqueueCopyImage/image3d_t/CL_R/CL_FLOAT", "moves the wrong pixels",
        replace!(clEnqueueCopyImage(queue, source, target, from, to, region, count, list, event) {
            real().clEnqueueCopyImage(queue, source, target, to, from, region, count, list, event)
        })),
    fault("map_pitch_of_the_region", "image/clEnqueueMapImage/image2d_t/CL_R/CL_FLOAT", "moves the wrong pixels",
        replace!(clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, count, list, event, status) {
            let pointer = real().clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, count, list, event, status);
            *row = *region * 4;
            pointer
        })),
    fault("no_border_colour", SAMPLE, "past the edge with CL_ADDRESS_CLAMP",
        replace!(clCreateSampler(context, normalized, addressing, filter, status) {
            let addressing = if addressing == CL_ADDRESS_CLAMP { CL_ADDRESS_CLAMP_TO_EDGE } else { addressing };
            real().clCreateSampler(context, normalized, addressing, filter, status)
        })),
    fault("no_mirroring", SAMPLE, "past the edge with CL_ADDRESS_MIRRORED_REPEAT",
        replace!(clCreateSampler(context, normalized, addressing, filter, status) {
            real().clCreateSampler(context, normalized, if addressing == CL_ADDRESS_MIRRORED_REPEAT { CL_ADDRESS_REPEAT } else { addressing }, filter, status)
        })),
    fault("layers_scaled", "image/read_imagef/image1d_array_t/CL_RGBA/CL_FLOAT/*/CL_FILTER_NEAREST", "reads the wrong layer",
        replace!(clCreateBuffer(context, flags, size, host, status) {
            let coords = std::slice::from_raw_parts(host.cast::<[f32; 4]>(), size / 16);
            let mut scaled: Vec<_> = coords.iter().map(|&[x, layer, z, w]| [x, 4.0 * layer, z, w]).collect();
            real().clCreateBuffer(context, flags, size, scaled.as_mut_ptr().cast(), status)
        })),
    fault("nearest_for_linear", SAMPLE, "filters wrongly",
        replace!(clCreateSampler(context, normalized, addressing, filter, status) {
            real().clCreateSampler(context, normalized, addressing, CL_FILTER_NEAREST, status)
        })),
    fault("last_work_item_lost", "image/write_imagef/image3d_t/CL_RGBA/CL_UNORM_INT8", "write_imagef stores the wrong value",
        replace!(clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, list, event) {
            let global = [*global, *global.add(1), *global.add(2) - 1];
            real().clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global.as_ptr(), local, count, list, event)
        })),
    fault("wrong_error_code", "error/clWaitForEvents/*", "CL_INVALID_EVENT_WAIT_LIST, not CL_INVALID_EVENT",
        replace!(clWaitForEvents(count, list) {
            match real().clWaitForEvents(count, list) { CL_INVALID_EVENT => CL_INVALID_EVENT_WAIT_LIST, status => status }
        })),
    fault("overlap_not_checked", "error/clEnqueueCopyBuffer/CL_MEM_COPY_OVERLAP/*", "accepted with a copy onto its own source",
        replace!(clEnqueueCopyBuffer(queue, source, target, from, to, size, count, list, event) { CL_SUCCESS })),
    fault("status_not_written", "command/clCreateUserEvent", "no code in errcode_ret",
        replace!(clCreateUserEvent(context, status) { real().clCreateUserEvent(context, null_mut()) })),
    fault("wrong_command_type", "command/clEnqueueBarrierWithWaitList", "wrong command type",
        replace!(clEnqueueBarrierWithWaitList(queue, count, list, event) { real().clEnqueueMarkerWithWaitList(queue, count, list, event) })),
    fault("barrier_holds_nothing", "event/order/clEnqueueBarrierWithWaitList/*", "wrong order",
        replace!(clEnqueueBarrierWithWaitList(queue, count, list, event) { real().clEnqueueMarkerWithWaitList(queue, count, list, event) })),
    fault("wait_list_ignored", "event/order/wait_list", "wrong order",
        replace!(clEnqueueFillBuffer(queue, buffer, pattern, step, offset, size, count, list, event) {
            real().clEnqueueFillBuffer(queue, buffer, pattern, step, offset, size, 0, null(), event)
        })),
    fault("failure_swallowed", "event/status/failure_reaches_dependants", "does not fail its dependants",
        replace!(clSetUserEventStatus(event, status) { real().clSetUserEventStatus(event, CL_COMPLETE) })),
    fault("lost_callback", "event/clSetEventCallback/CL_COMPLETE/user_event", "is lost",
        replace!(clSetEventCallback(event, status, callback, data) { CL_SUCCESS })),
    fault("callback_twice", "event/clSetEventCallback/CL_COMPLETE/user_event", "more than once",
        replace!(clSetEventCallback(event, status, callback, data) {
            real().clSetEventCallback(event, status, callback, data) | real().clSetEventCallback(event, status, callback, data)
        })),
    fault("early_destructor", "event/clSetMemObjectDestructorCallback/*", "too early",
        replace!(clSetMemObjectDestructorCallback(memory, callback, data) { callback.map_or(CL_INVALID_VALUE, |call| { call(memory, data); CL_SUCCESS }) })),
    fault("time_runs_backwards", "event/profiling/*", "is before",
        replace!(clGetEventProfilingInfo(event, name, size, value, size_ret) {
            let status = real().clGetEventProfilingInfo(event, name, size, value, size_ret);
            if name == CL_PROFILING_COMMAND_END && !value.is_null() { *value.cast() = 0u64 }
            status
        })),
    fault("unresolved_function", "extension/cl_khr_icd/*", "does not resolve",
        replace!(clGetExtensionFunctionAddressForPlatform(platform, name) {
            if CStr::from_ptr(name) == c"clIcdGetPlatformIDsKHR" { null_mut::<c_void>() } else { real().clGetExtensionFunctionAddressForPlatform(platform, name) }
        })),
    compiler_without_acospi!("missing_builtin", CL_BUILD_PROGRAM_FAILURE),
    compiler_without_acospi!("compiler_crash", std::process::abort()),
    fault("crash", FILL, "the driver crashes",
        replace!(clEnqueueFillImage(queue, image, color, origin, region, count, list, event) {
            eprintln!("assertion <script> failed");
            std::process::abort()
        })),
    fault("exit", "command/clFlush", "the driver crashes", replace!(clFlush(queue) { print!("half a line"); std::process::exit(0) })),
    fault("crash_while_listing", "format/list/image2d_t/*", "the driver crashes (transfers)",
        replace!(clGetSupportedImageFormats(context, flags, kind, room, formats, count) { std::process::abort() })),
    fault("hang", "command/clFlush", "the driver hangs", replace!(clFlush(queue) { loop { std::thread::park() } })),
];
