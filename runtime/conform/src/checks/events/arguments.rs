//! `event/arguments/...`: a command that waits keeps its own copy of the arguments that the caller may change.

use std::ffi::c_void;
use std::hint::black_box;

use clspec::sys::*;

use super::gated::{GatedQueue, LEN};
use crate::device::Device;
use crate::plan::Plan;
use crate::rule::{Check, Link, Rule, needs};
use crate::under_test::created::Created;

pub(super) fn plan(plan: &mut Plan) {
    plan.add("event/arguments/clEnqueueFillBuffer", fill_pattern);
    plan.add("event/arguments/clEnqueueNativeKernel", native_kernel);
}

fn rule(command: &'static str) -> Rule {
    let text = "The command takes a copy of this argument, so the caller may change it once the call returns.";
    Rule::new(format!("{command} does not keep its arguments"), text, Link::Command(command))
}

fn fill_pattern(device: &Device) -> Check {
    let gated = GatedQueue::new(device, "a pattern of 1 that becomes 2 before the fill runs")?;
    let mut pattern = 1;
    let event = gated.gated_fill(&pattern)?;
    *black_box(&mut pattern) = 2;
    gated.open_gate()?;
    gated.wait(&event)?;
    gated.expect_filled_with(1, rule("clEnqueueFillBuffer"))
}

/// What `native_fill` is given.
#[repr(C)]
struct NativeArguments {
    /// The handle of a buffer, which the driver replaces with its address.
    buffer: *mut c_void,
    byte: usize,
}

unsafe extern "system" fn native_fill(arguments: *mut c_void) {
    // SAFETY: the driver passes its copy of `NativeArguments`, which need not be aligned.
    let arguments = unsafe { arguments.cast::<NativeArguments>().read_unaligned() };
    // SAFETY: the driver has put the address of a buffer of `LEN` bytes there.
    unsafe { arguments.buffer.write_bytes(arguments.byte as u8, LEN) };
}

fn native_kernel(device: &Device) -> Check {
    needs(
        device.limit(CL_DEVICE_EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL != 0,
        "native kernels",
    )?;
    let gated = GatedQueue::new(device, "an argument of 1 that becomes 2 before the kernel runs")?;
    let buffer = gated.buffer.as_raw();
    let mut arguments = NativeArguments { buffer: buffer.cast(), byte: 1 };
    let start: *mut c_void = (&raw mut arguments).cast();
    let mut buffer_place = start.cast_const();
    // SAFETY: the handle is the first member of `arguments`, which the call copies. Each list has one entry.
    let event = unsafe {
        Created::event_of(device.api, "clEnqueueNativeKernel", |event| {
            device.api.clEnqueueNativeKernel(
                gated.queue.as_raw(),
                Some(native_fill),
                start,
                size_of::<NativeArguments>(),
                1,
                &buffer,
                &raw mut buffer_place,
                1,
                &gated.gate.as_raw(),
                event,
            )
        })
    }?;
    black_box(&mut arguments).byte = 2;
    gated.open_gate()?;
    gated.wait(&event)?;
    gated.expect_filled_with(1, rule("clEnqueueNativeKernel"))
}
