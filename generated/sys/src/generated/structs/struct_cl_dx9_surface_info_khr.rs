// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_dx9_surface_info_khr`.

use super::*;

/// A C struct of size 16 (8 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Needs `cl_khr_dx9_media_sharing`.
///
/// ```c
/// typedef struct {
///     IDirect3DSurface9* resource;
///     HANDLE shared_handle;
/// } cl_dx9_surface_info_khr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `resource` | 0 |
/// | `shared_handle` | 8 (4 with 32-bit pointers) |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_dx9_surface_info_khr {
    /// `IDirect3DSurface9* resource`
    pub resource: *mut IDirect3DSurface9,
    /// `HANDLE shared_handle`
    pub shared_handle: HANDLE,
}

impl cl_dx9_surface_info_khr {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 16 } else { 8 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `resource` in bytes.
    pub const OFFSET_RESOURCE: usize = 0;

    /// The value of `resource`.
    pub const fn resource(&self) -> *mut IDirect3DSurface9 {
        self.resource
    }

    /// A copy with this `resource`.
    #[must_use]
    pub const fn with_resource(mut self, value: *mut IDirect3DSurface9) -> Self {
        self.resource = value;
        self
    }

    /// The offset of `shared_handle` in bytes.
    pub const OFFSET_SHARED_HANDLE: usize = if cfg!(target_pointer_width = "64") {
        8
    } else {
        4
    };

    /// The value of `shared_handle`.
    pub const fn shared_handle(&self) -> HANDLE {
        self.shared_handle
    }

    /// A copy with this `shared_handle`.
    #[must_use]
    pub const fn with_shared_handle(mut self, value: HANDLE) -> Self {
        self.shared_handle = value;
        self
    }
}

crate::support::zeroable!(cl_dx9_surface_info_khr);
const _: () = {
    assert!(size_of:: < cl_dx9_surface_info_khr > () == cl_dx9_surface_info_khr::SIZE);
    assert!(align_of:: < cl_dx9_surface_info_khr > () == cl_dx9_surface_info_khr::ALIGN);
    assert!(
        offset_of!(cl_dx9_surface_info_khr, resource) ==
        cl_dx9_surface_info_khr::OFFSET_RESOURCE
    );
    assert!(
        offset_of!(cl_dx9_surface_info_khr, shared_handle) ==
        cl_dx9_surface_info_khr::OFFSET_SHARED_HANDLE
    );
};
