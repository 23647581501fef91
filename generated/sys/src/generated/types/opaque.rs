// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `opaque`.

use super::*;

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D10Buffer(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D10Resource(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D10Texture2D(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D10Texture3D(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D11Buffer(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D11Resource(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D11Texture2D(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct ID3D11Texture3D(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct IDirect3DResource9(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct IDirect3DSurface9(crate::support::Opaque);

/// Only ever used through a pointer.
#[repr(C)]
#[derive(Debug)]
pub struct VAImageFormat(crate::support::Opaque);

/// What a `cl_GLsync` points to.
#[repr(C)]
#[derive(Debug)]
pub struct __GLsync(crate::support::Opaque);

/// What a `cl_accelerator_intel` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_accelerator_intel(crate::support::Opaque);

/// What a `cl_command_buffer_khr` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_command_buffer_khr(crate::support::Opaque);

/// What a `cl_command_queue` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_command_queue(crate::support::Opaque);

/// What a `cl_context` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_context(crate::support::Opaque);

/// What a `cl_device_id` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_device_id(crate::support::Opaque);

/// What a `cl_event` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_event(crate::support::Opaque);

/// What a `cl_kernel` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_kernel(crate::support::Opaque);

/// What a `cl_mem` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_mem(crate::support::Opaque);

/// What a `cl_mutable_command_khr` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_mutable_command_khr(crate::support::Opaque);

/// What a `cl_platform_id` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_platform_id(crate::support::Opaque);

/// What a `cl_program` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_program(crate::support::Opaque);

/// What a `cl_sampler` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_sampler(crate::support::Opaque);

/// What a `cl_semaphore_khr` points to.
#[repr(C)]
#[derive(Debug)]
pub struct _cl_semaphore_khr(crate::support::Opaque);
