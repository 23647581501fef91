//! Faults that real drivers have had, or could have, in queries, buffers, errors, events and the compiler.
#![allow(unsafe_code, deprecated)]

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use clspec_api::sys::*;
use clspec_driver::dispatch as real;

use super::injection::Verdict::*;
use super::injection::{Fault, Replacement, replace};

/// Whether the newest program calls the function that the false compiler lacks.
static CALLS_ACOSPI: AtomicBool = AtomicBool::new(false);

const CLAIM_A_COMPILER: Replacement =
    replace!(clGetDeviceInfo, |device, name, size, value, size_ret| {
        let name = if name == CL_DEVICE_COMPILER_AVAILABLE { CL_DEVICE_AVAILABLE } else { name };
        real().clGetDeviceInfo(device, name, size, value, size_ret)
    });

const NOTE_CALLS_OF_ACOSPI: Replacement =
    replace!(clCreateProgramWithSource, |context, count, strings, lengths, status| {
        let source = CStr::from_ptr(*strings).to_string_lossy();
        CALLS_ACOSPI.store(source.contains("acospi"), Ordering::Relaxed);
        real().clCreateProgramWithSource(context, count, strings, lengths, status)
    });

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "wrong_size",
        cases: "info/*/CL_DEVICE_SVM_CAPABILITIES/*",
        verdict: Fails("CL_DEVICE_SVM_CAPABILITIES has the wrong size"),
        replacements: &[replace!(clGetDeviceInfo, |device, name, size, value, size_ret| {
            let name =
                if name == CL_DEVICE_SVM_CAPABILITIES { CL_DEVICE_MAX_PIPE_ARGS } else { name };
            real().clGetDeviceInfo(device, name, size, value, size_ret)
        })],
    },
    Fault {
        name: "refused_query",
        cases: "info/*/CL_DEVICE_PIPE_SUPPORT/*",
        verdict: Fails("refuses a query"),
        replacements: &[replace!(clGetDeviceInfo, |device, name, size, value, size_ret| {
            if name == CL_DEVICE_PIPE_SUPPORT {
                CL_INVALID_VALUE
            } else {
                real().clGetDeviceInfo(device, name, size, value, size_ret)
            }
        })],
    },
    Fault {
        name: "short_buffer_taken",
        cases: "info/clGetSamplerInfo/*",
        verdict: Fails("too short"),
        replacements: &[replace!(clGetSamplerInfo, |sampler, name, size, value, size_ret| {
            real().clGetSamplerInfo(sampler, name, size + 8, value, size_ret)
        })],
    },
    Fault {
        name: "text_without_nul",
        cases: "info/*/CL_PLATFORM_VENDOR/*",
        verdict: Fails("text without an end"),
        replacements: &[replace!(clGetPlatformInfo, |platform, name, size, value, size_ret| {
            let status = real().clGetPlatformInfo(platform, name, size, value, size_ret);
            if name == CL_PLATFORM_VENDOR && !size_ret.is_null() {
                *size_ret -= 1
            }
            status
        })],
    },
    Fault {
        name: "markup_in_a_name",
        cases: "info/*/CL_KERNEL_FUNCTION_NAME/value",
        verdict: Fails("CL_KERNEL_FUNCTION_NAME has the wrong value"),
        replacements: &[replace!(clGetKernelInfo, |kernel, name, size, value, size_ret| {
            let status = real().clGetKernelInfo(kernel, name, size, value, size_ret);
            if name == CL_KERNEL_FUNCTION_NAME && !value.is_null() {
                value.copy_from(c"<script>&\x1b\"".as_ptr().cast(), 12)
            }
            status
        })],
    },
    Fault {
        name: "wrong_buffer_size",
        cases: "memory/buffer/CL_MEM_READ_ONLY/*",
        verdict: Fails("wrong CL_MEM_SIZE"),
        replacements: &[replace!(clCreateBuffer, |context, flags, size, host, status| {
            real().clCreateBuffer(context, flags, size + 64, host, status)
        })],
    },
    Fault {
        name: "flags_not_inherited",
        cases: "memory/sub_buffer/CL_MEM_HOST_READ_ONLY/*",
        verdict: Fails("wrong CL_MEM_FLAGS"),
        replacements: &[replace!(clGetMemObjectInfo, |memory, name, size, value, size_ret| {
            let status = real().clGetMemObjectInfo(memory, name, size, value, size_ret);
            if name == CL_MEM_FLAGS && !value.is_null() {
                *value.cast::<u64>() &= !CL_MEM_HOST_READ_ONLY
            }
            status
        })],
    },
    Fault {
        name: "sub_buffer_origin_ignored",
        cases: "buffer/clEnqueueWriteBuffer/*",
        verdict: Fails("moves the wrong bytes"),
        replacements: &[replace!(clCreateSubBuffer, |buffer, flags, kind, info, status| {
            let region = cl_buffer_region { origin: 0, ..*info.cast() };
            real().clCreateSubBuffer(buffer, flags, kind, (&raw const region).cast(), status)
        })],
    },
    Fault {
        name: "overrun",
        cases: "buffer/clEnqueueReadBuffer/buffer",
        verdict: Fails("writes outside"),
        replacements: &[replace!(
            clEnqueueReadBuffer,
            |queue, buffer, blocking, offset, size, host, count, list, event| {
                host.byte_add(size).write_bytes(0, 1);
                real().clEnqueueReadBuffer(
                    queue, buffer, blocking, offset, size, host, count, list, event,
                )
            }
        )],
    },
    Fault {
        name: "wrong_error_code",
        cases: "error/clWaitForEvents/*",
        verdict: Fails("CL_INVALID_EVENT_WAIT_LIST, not CL_INVALID_EVENT"),
        replacements: &[replace!(clWaitForEvents, |count, list| {
            match real().clWaitForEvents(count, list) {
                CL_INVALID_EVENT => CL_INVALID_EVENT_WAIT_LIST,
                status => status,
            }
        })],
    },
    Fault {
        name: "overlap_not_checked",
        cases: "error/clEnqueueCopyBuffer/CL_MEM_COPY_OVERLAP/*",
        verdict: Fails("accepted with a copy onto its own source"),
        replacements: &[replace!(
            clEnqueueCopyBuffer,
            |queue, source, target, from, to, size, count, list, event| CL_SUCCESS
        )],
    },
    Fault {
        name: "status_not_written",
        cases: "command/clCreateUserEvent",
        verdict: Fails("no code in errcode_ret"),
        replacements: &[replace!(clCreateUserEvent, |context, status| {
            real().clCreateUserEvent(context, null_mut())
        })],
    },
    Fault {
        name: "wrong_command_type",
        cases: "command/clEnqueueBarrierWithWaitList",
        verdict: Fails("wrong command type"),
        replacements: &[replace!(clEnqueueBarrierWithWaitList, |queue, count, list, event| {
            real().clEnqueueMarkerWithWaitList(queue, count, list, event)
        })],
    },
    Fault {
        name: "barrier_holds_nothing",
        cases: "event/order/clEnqueueBarrierWithWaitList/*",
        verdict: Fails("wrong order"),
        replacements: &[replace!(clEnqueueBarrierWithWaitList, |queue, count, list, event| {
            real().clEnqueueMarkerWithWaitList(queue, count, list, event)
        })],
    },
    Fault {
        name: "wait_list_ignored",
        cases: "event/order/wait_list",
        verdict: Fails("wrong order"),
        replacements: &[replace!(
            clEnqueueFillBuffer,
            |queue, buffer, pattern, step, offset, size, count, list, event| {
                real().clEnqueueFillBuffer(
                    queue,
                    buffer,
                    pattern,
                    step,
                    offset,
                    size,
                    0,
                    null(),
                    event,
                )
            }
        )],
    },
    Fault {
        name: "failure_swallowed",
        cases: "event/status/failure_reaches_dependants",
        verdict: Fails("does not fail its dependants"),
        replacements: &[replace!(clSetUserEventStatus, |event, status| {
            real().clSetUserEventStatus(event, CL_COMPLETE)
        })],
    },
    Fault {
        name: "lost_callback",
        cases: "event/clSetEventCallback/CL_COMPLETE/user_event",
        verdict: Fails("is lost"),
        replacements: &[replace!(clSetEventCallback, |event, status, callback, data| {
            CL_SUCCESS
        })],
    },
    Fault {
        name: "callback_twice",
        cases: "event/clSetEventCallback/CL_COMPLETE/user_event",
        verdict: Fails("more than once"),
        replacements: &[replace!(clSetEventCallback, |event, status, callback, data| {
            real().clSetEventCallback(event, status, callback, data)
                | real().clSetEventCallback(event, status, callback, data)
        })],
    },
    Fault {
        name: "early_destructor",
        cases: "event/clSetMemObjectDestructorCallback/*",
        verdict: Fails("too early"),
        replacements: &[replace!(clSetMemObjectDestructorCallback, |memory, callback, data| {
            callback.map_or(CL_INVALID_VALUE, |call| {
                call(memory, data);
                CL_SUCCESS
            })
        })],
    },
    Fault {
        name: "time_runs_backwards",
        cases: "event/profiling/*",
        verdict: Fails("is before"),
        replacements: &[replace!(clGetEventProfilingInfo, |event, name, size, value, size_ret| {
            let status = real().clGetEventProfilingInfo(event, name, size, value, size_ret);
            if name == CL_PROFILING_COMMAND_END && !value.is_null() {
                *value.cast() = 0u64
            }
            status
        })],
    },
    Fault {
        name: "unresolved_function",
        cases: "extension/cl_khr_icd/*",
        verdict: Fails("does not resolve"),
        replacements: &[replace!(clGetExtensionFunctionAddressForPlatform, |platform, name| {
            if CStr::from_ptr(name) == c"clIcdGetPlatformIDsKHR" {
                null_mut::<c_void>()
            } else {
                real().clGetExtensionFunctionAddressForPlatform(platform, name)
            }
        })],
    },
    Fault {
        name: "exit",
        cases: "command/clFlush",
        verdict: Crashes("the driver crashes", "clFlush(command_queue: Queue)"),
        replacements: &[replace!(clFlush, |queue| {
            print!("half a line");
            std::process::exit(0)
        })],
    },
    Fault {
        name: "hang",
        cases: "command/clFlush",
        verdict: Fails("the driver hangs"),
        replacements: &[replace!(clFlush, |queue| {
            loop {
                std::thread::park()
            }
        })],
    },
    Fault {
        name: "sub_buffer_flags_ignored",
        cases: "error/clCreateSubBuffer/*/flags/{unknown,*_and_*}",
        verdict: Noted("no error of clCreateSubBuffer"),
        replacements: &[replace!(clCreateSubBuffer, |buffer, flags, kind, info, status| real()
            .clCreateSubBuffer(buffer, 0, kind, info, status))],
    },
    Fault {
        name: "crash_where_not_required",
        cases: "error/clEnqueueMarker/CL_INVALID_VALUE/event/null",
        verdict: Noted("the driver crashes"),
        replacements: &[replace!(clEnqueueMarker, |queue, event| std::process::abort())],
    },
    Fault {
        name: "no_language_without_compiler",
        cases: "info/*/CL_DEVICE_OPENCL_C_VERSION/*",
        verdict: Noted("need not answer"),
        replacements: &[replace!(clGetDeviceInfo, |device, name, size, value, size_ret| {
            let name = match name {
                CL_DEVICE_COMPILER_AVAILABLE => CL_DEVICE_ERROR_CORRECTION_SUPPORT,
                CL_DEVICE_OPENCL_C_VERSION => CL_DEVICE_IL_VERSION,
                other => other,
            };
            real().clGetDeviceInfo(device, name, size, value, size_ret)
        })],
    },
    Fault {
        name: "missing_builtin",
        cases: "builtin/a{cos,sin}*",
        verdict: FailsAlone("do not compile", "builtin/acospi"),
        replacements: &[
            CLAIM_A_COMPILER,
            NOTE_CALLS_OF_ACOSPI,
            replace!(clBuildProgram, |program, count, devices, options, callback, data| {
                if CALLS_ACOSPI.load(Ordering::Relaxed) {
                    CL_BUILD_PROGRAM_FAILURE
                } else {
                    CL_SUCCESS
                }
            }),
        ],
    },
    Fault {
        name: "compiler_crash",
        cases: "builtin/a{cos,sin}*",
        verdict: FailsAlone("do not compile", "builtin/acospi"),
        replacements: &[
            CLAIM_A_COMPILER,
            NOTE_CALLS_OF_ACOSPI,
            replace!(clBuildProgram, |program, count, devices, options, callback, data| {
                if CALLS_ACOSPI.load(Ordering::Relaxed) {
                    std::process::abort()
                } else {
                    CL_SUCCESS
                }
            }),
        ],
    },
];
