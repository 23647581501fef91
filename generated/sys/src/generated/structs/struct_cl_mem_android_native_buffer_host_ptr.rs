// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_mem_android_native_buffer_host_ptr`.

use super::*;

/// A C struct of size 16 (12 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Needs `cl_qcom_android_native_buffer_host_ptr`.
///
/// ```c
/// typedef struct {
///     cl_mem_ext_host_ptr ext_host_ptr;
///     void* anb_ptr;
/// } cl_mem_android_native_buffer_host_ptr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `ext_host_ptr` | 0 |
/// | `anb_ptr` | 8 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_mem_android_native_buffer_host_ptr {
    /// `cl_mem_ext_host_ptr ext_host_ptr`
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    /// `void* anb_ptr`
    pub anb_ptr: *mut c_void,
}

impl cl_mem_android_native_buffer_host_ptr {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 16 } else { 12 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `ext_host_ptr` in bytes.
    pub const OFFSET_EXT_HOST_PTR: usize = 0;

    /// The value of `ext_host_ptr`.
    pub const fn ext_host_ptr(&self) -> cl_mem_ext_host_ptr {
        self.ext_host_ptr
    }

    /// A copy with this `ext_host_ptr`.
    #[must_use]
    pub const fn with_ext_host_ptr(mut self, value: cl_mem_ext_host_ptr) -> Self {
        self.ext_host_ptr = value;
        self
    }

    /// The offset of `anb_ptr` in bytes.
    pub const OFFSET_ANB_PTR: usize = 8;

    /// The value of `anb_ptr`.
    pub const fn anb_ptr(&self) -> *mut c_void {
        self.anb_ptr
    }

    /// A copy with this `anb_ptr`.
    #[must_use]
    pub const fn with_anb_ptr(mut self, value: *mut c_void) -> Self {
        self.anb_ptr = value;
        self
    }
}

crate::support::zeroable!(cl_mem_android_native_buffer_host_ptr);
const _: () = {
    assert!(
        size_of:: < cl_mem_android_native_buffer_host_ptr > () ==
        cl_mem_android_native_buffer_host_ptr::SIZE
    );
    assert!(
        align_of:: < cl_mem_android_native_buffer_host_ptr > () ==
        cl_mem_android_native_buffer_host_ptr::ALIGN
    );
    assert!(
        offset_of!(cl_mem_android_native_buffer_host_ptr, ext_host_ptr) ==
        cl_mem_android_native_buffer_host_ptr::OFFSET_EXT_HOST_PTR
    );
    assert!(
        offset_of!(cl_mem_android_native_buffer_host_ptr, anb_ptr) ==
        cl_mem_android_native_buffer_host_ptr::OFFSET_ANB_PTR
    );
};
