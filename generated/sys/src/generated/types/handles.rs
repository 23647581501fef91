// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `handles`.

use super::*;

/// A handle. Needs `cl_khr_gl_event`.
pub type cl_GLsync = *mut __GLsync;

/// A handle. Needs `cl_intel_accelerator`.
pub type cl_accelerator_intel = *mut _cl_accelerator_intel;

/// A handle. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_command_buffer_khr = *mut _cl_command_buffer_khr;

/// A handle. Since OpenCL 1.0.
pub type cl_command_queue = *mut _cl_command_queue;

/// A handle. Since OpenCL 1.0.
pub type cl_context = *mut _cl_context;

/// A handle. Since OpenCL 1.0.
pub type cl_device_id = *mut _cl_device_id;

/// A handle. Since OpenCL 1.0.
pub type cl_event = *mut _cl_event;

/// A handle. Since OpenCL 1.0.
pub type cl_kernel = *mut _cl_kernel;

/// A handle. Since OpenCL 1.0.
pub type cl_mem = *mut _cl_mem;

/// A handle. Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_mutable_command_khr = *mut _cl_mutable_command_khr;

/// A handle. Since OpenCL 1.0.
pub type cl_platform_id = *mut _cl_platform_id;

/// A handle. Since OpenCL 1.0.
pub type cl_program = *mut _cl_program;

/// A handle. Since OpenCL 1.0.
pub type cl_sampler = *mut _cl_sampler;

/// A handle. Needs `cl_khr_external_semaphore`, `cl_khr_semaphore`.
pub type cl_semaphore_khr = *mut _cl_semaphore_khr;
