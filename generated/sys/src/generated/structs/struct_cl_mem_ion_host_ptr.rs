// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_mem_ion_host_ptr`.

use super::*;

/// A C struct of size 24 (16 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Needs `cl_qcom_ion_host_ptr`.
///
/// ```c
/// typedef struct {
///     cl_mem_ext_host_ptr ext_host_ptr;
///     int ion_filedesc;
///     void* ion_hostptr;
/// } cl_mem_ion_host_ptr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `ext_host_ptr` | 0 |
/// | `ion_filedesc` | 8 |
/// | `ion_hostptr` | 16 (12 with 32-bit pointers) |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_mem_ion_host_ptr {
    /// `cl_mem_ext_host_ptr ext_host_ptr`
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    /// `int ion_filedesc`
    pub ion_filedesc: i32,
    /// `void* ion_hostptr`
    pub ion_hostptr: *mut c_void,
}

impl cl_mem_ion_host_ptr {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 24 } else { 16 };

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

    /// The offset of `ion_filedesc` in bytes.
    pub const OFFSET_ION_FILEDESC: usize = 8;

    /// The value of `ion_filedesc`.
    pub const fn ion_filedesc(&self) -> i32 {
        self.ion_filedesc
    }

    /// A copy with this `ion_filedesc`.
    #[must_use]
    pub const fn with_ion_filedesc(mut self, value: i32) -> Self {
        self.ion_filedesc = value;
        self
    }

    /// The offset of `ion_hostptr` in bytes.
    pub const OFFSET_ION_HOSTPTR: usize = if cfg!(target_pointer_width = "64") {
        16
    } else {
        12
    };

    /// The value of `ion_hostptr`.
    pub const fn ion_hostptr(&self) -> *mut c_void {
        self.ion_hostptr
    }

    /// A copy with this `ion_hostptr`.
    #[must_use]
    pub const fn with_ion_hostptr(mut self, value: *mut c_void) -> Self {
        self.ion_hostptr = value;
        self
    }
}

crate::support::zeroable!(cl_mem_ion_host_ptr);
const _: () = {
    assert!(size_of:: < cl_mem_ion_host_ptr > () == cl_mem_ion_host_ptr::SIZE);
    assert!(align_of:: < cl_mem_ion_host_ptr > () == cl_mem_ion_host_ptr::ALIGN);
    assert!(
        offset_of!(cl_mem_ion_host_ptr, ext_host_ptr) ==
        cl_mem_ion_host_ptr::OFFSET_EXT_HOST_PTR
    );
    assert!(
        offset_of!(cl_mem_ion_host_ptr, ion_filedesc) ==
        cl_mem_ion_host_ptr::OFFSET_ION_FILEDESC
    );
    assert!(
        offset_of!(cl_mem_ion_host_ptr, ion_hostptr) ==
        cl_mem_ion_host_ptr::OFFSET_ION_HOSTPTR
    );
};
