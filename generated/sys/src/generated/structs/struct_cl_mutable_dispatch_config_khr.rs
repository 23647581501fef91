// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_mutable_dispatch_config_khr`.

use super::*;

/// A C struct of size 72 (44 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
///
/// ```c
/// typedef struct {
///     cl_mutable_command_khr command;
///     cl_uint num_args;
///     cl_uint num_svm_args;
///     cl_uint num_exec_infos;
///     cl_uint work_dim;
///     const cl_mutable_dispatch_arg_khr* arg_list;
///     const cl_mutable_dispatch_arg_khr* arg_svm_list;
///     const cl_mutable_dispatch_exec_info_khr* exec_info_list;
///     const size_t* global_work_offset;
///     const size_t* global_work_size;
///     const size_t* local_work_size;
/// } cl_mutable_dispatch_config_khr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `command` | 0 |
/// | `num_args` | 8 (4 with 32-bit pointers) |
/// | `num_svm_args` | 12 (8 with 32-bit pointers) |
/// | `num_exec_infos` | 16 (12 with 32-bit pointers) |
/// | `work_dim` | 20 (16 with 32-bit pointers) |
/// | `arg_list` | 24 (20 with 32-bit pointers) |
/// | `arg_svm_list` | 32 (24 with 32-bit pointers) |
/// | `exec_info_list` | 40 (28 with 32-bit pointers) |
/// | `global_work_offset` | 48 (32 with 32-bit pointers) |
/// | `global_work_size` | 56 (36 with 32-bit pointers) |
/// | `local_work_size` | 64 (40 with 32-bit pointers) |
#[cfg(feature = "experimental")]
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_mutable_dispatch_config_khr {
    /// `cl_mutable_command_khr command`
    pub command: cl_mutable_command_khr,
    /// `cl_uint num_args`
    pub num_args: cl_uint,
    /// `cl_uint num_svm_args`
    pub num_svm_args: cl_uint,
    /// `cl_uint num_exec_infos`
    pub num_exec_infos: cl_uint,
    /// `cl_uint work_dim`
    pub work_dim: cl_uint,
    /// `const cl_mutable_dispatch_arg_khr* arg_list`
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    /// `const cl_mutable_dispatch_arg_khr* arg_svm_list`
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    /// `const cl_mutable_dispatch_exec_info_khr* exec_info_list`
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    /// `const size_t* global_work_offset`
    pub global_work_offset: *const usize,
    /// `const size_t* global_work_size`
    pub global_work_size: *const usize,
    /// `const size_t* local_work_size`
    pub local_work_size: *const usize,
}

#[cfg(feature = "experimental")]
impl cl_mutable_dispatch_config_khr {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 72 } else { 44 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `command` in bytes.
    pub const OFFSET_COMMAND: usize = 0;

    /// The value of `command`.
    pub const fn command(&self) -> cl_mutable_command_khr {
        self.command
    }

    /// A copy with this `command`.
    #[must_use]
    pub const fn with_command(mut self, value: cl_mutable_command_khr) -> Self {
        self.command = value;
        self
    }

    /// The offset of `num_args` in bytes.
    pub const OFFSET_NUM_ARGS: usize = if cfg!(target_pointer_width = "64") {
        8
    } else {
        4
    };

    /// The value of `num_args`.
    pub const fn num_args(&self) -> cl_uint {
        self.num_args
    }

    /// A copy with this `num_args`.
    #[must_use]
    pub const fn with_num_args(mut self, value: cl_uint) -> Self {
        self.num_args = value;
        self
    }

    /// The offset of `num_svm_args` in bytes.
    pub const OFFSET_NUM_SVM_ARGS: usize = if cfg!(target_pointer_width = "64") {
        12
    } else {
        8
    };

    /// The value of `num_svm_args`.
    pub const fn num_svm_args(&self) -> cl_uint {
        self.num_svm_args
    }

    /// A copy with this `num_svm_args`.
    #[must_use]
    pub const fn with_num_svm_args(mut self, value: cl_uint) -> Self {
        self.num_svm_args = value;
        self
    }

    /// The offset of `num_exec_infos` in bytes.
    pub const OFFSET_NUM_EXEC_INFOS: usize = if cfg!(target_pointer_width = "64") {
        16
    } else {
        12
    };

    /// The value of `num_exec_infos`.
    pub const fn num_exec_infos(&self) -> cl_uint {
        self.num_exec_infos
    }

    /// A copy with this `num_exec_infos`.
    #[must_use]
    pub const fn with_num_exec_infos(mut self, value: cl_uint) -> Self {
        self.num_exec_infos = value;
        self
    }

    /// The offset of `work_dim` in bytes.
    pub const OFFSET_WORK_DIM: usize = if cfg!(target_pointer_width = "64") {
        20
    } else {
        16
    };

    /// The value of `work_dim`.
    pub const fn work_dim(&self) -> cl_uint {
        self.work_dim
    }

    /// A copy with this `work_dim`.
    #[must_use]
    pub const fn with_work_dim(mut self, value: cl_uint) -> Self {
        self.work_dim = value;
        self
    }

    /// The offset of `arg_list` in bytes.
    pub const OFFSET_ARG_LIST: usize = if cfg!(target_pointer_width = "64") {
        24
    } else {
        20
    };

    /// The value of `arg_list`.
    pub const fn arg_list(&self) -> *const cl_mutable_dispatch_arg_khr {
        self.arg_list
    }

    /// A copy with this `arg_list`.
    #[must_use]
    pub const fn with_arg_list(
        mut self,
        value: *const cl_mutable_dispatch_arg_khr,
    ) -> Self {
        self.arg_list = value;
        self
    }

    /// The offset of `arg_svm_list` in bytes.
    pub const OFFSET_ARG_SVM_LIST: usize = if cfg!(target_pointer_width = "64") {
        32
    } else {
        24
    };

    /// The value of `arg_svm_list`.
    pub const fn arg_svm_list(&self) -> *const cl_mutable_dispatch_arg_khr {
        self.arg_svm_list
    }

    /// A copy with this `arg_svm_list`.
    #[must_use]
    pub const fn with_arg_svm_list(
        mut self,
        value: *const cl_mutable_dispatch_arg_khr,
    ) -> Self {
        self.arg_svm_list = value;
        self
    }

    /// The offset of `exec_info_list` in bytes.
    pub const OFFSET_EXEC_INFO_LIST: usize = if cfg!(target_pointer_width = "64") {
        40
    } else {
        28
    };

    /// The value of `exec_info_list`.
    pub const fn exec_info_list(&self) -> *const cl_mutable_dispatch_exec_info_khr {
        self.exec_info_list
    }

    /// A copy with this `exec_info_list`.
    #[must_use]
    pub const fn with_exec_info_list(
        mut self,
        value: *const cl_mutable_dispatch_exec_info_khr,
    ) -> Self {
        self.exec_info_list = value;
        self
    }

    /// The offset of `global_work_offset` in bytes.
    pub const OFFSET_GLOBAL_WORK_OFFSET: usize = if cfg!(target_pointer_width = "64") {
        48
    } else {
        32
    };

    /// The value of `global_work_offset`.
    pub const fn global_work_offset(&self) -> *const usize {
        self.global_work_offset
    }

    /// A copy with this `global_work_offset`.
    #[must_use]
    pub const fn with_global_work_offset(mut self, value: *const usize) -> Self {
        self.global_work_offset = value;
        self
    }

    /// The offset of `global_work_size` in bytes.
    pub const OFFSET_GLOBAL_WORK_SIZE: usize = if cfg!(target_pointer_width = "64") {
        56
    } else {
        36
    };

    /// The value of `global_work_size`.
    pub const fn global_work_size(&self) -> *const usize {
        self.global_work_size
    }

    /// A copy with this `global_work_size`.
    #[must_use]
    pub const fn with_global_work_size(mut self, value: *const usize) -> Self {
        self.global_work_size = value;
        self
    }

    /// The offset of `local_work_size` in bytes.
    pub const OFFSET_LOCAL_WORK_SIZE: usize = if cfg!(target_pointer_width = "64") {
        64
    } else {
        40
    };

    /// The value of `local_work_size`.
    pub const fn local_work_size(&self) -> *const usize {
        self.local_work_size
    }

    /// A copy with this `local_work_size`.
    #[must_use]
    pub const fn with_local_work_size(mut self, value: *const usize) -> Self {
        self.local_work_size = value;
        self
    }
}

#[cfg(feature = "experimental")]
crate::support::zeroable!(cl_mutable_dispatch_config_khr);

#[cfg(feature = "experimental")]
const _: () = {
    assert!(
        size_of:: < cl_mutable_dispatch_config_khr > () ==
        cl_mutable_dispatch_config_khr::SIZE
    );
    assert!(
        align_of:: < cl_mutable_dispatch_config_khr > () ==
        cl_mutable_dispatch_config_khr::ALIGN
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, command) ==
        cl_mutable_dispatch_config_khr::OFFSET_COMMAND
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, num_args) ==
        cl_mutable_dispatch_config_khr::OFFSET_NUM_ARGS
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, num_svm_args) ==
        cl_mutable_dispatch_config_khr::OFFSET_NUM_SVM_ARGS
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, num_exec_infos) ==
        cl_mutable_dispatch_config_khr::OFFSET_NUM_EXEC_INFOS
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, work_dim) ==
        cl_mutable_dispatch_config_khr::OFFSET_WORK_DIM
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, arg_list) ==
        cl_mutable_dispatch_config_khr::OFFSET_ARG_LIST
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, arg_svm_list) ==
        cl_mutable_dispatch_config_khr::OFFSET_ARG_SVM_LIST
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, exec_info_list) ==
        cl_mutable_dispatch_config_khr::OFFSET_EXEC_INFO_LIST
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, global_work_offset) ==
        cl_mutable_dispatch_config_khr::OFFSET_GLOBAL_WORK_OFFSET
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, global_work_size) ==
        cl_mutable_dispatch_config_khr::OFFSET_GLOBAL_WORK_SIZE
    );
    assert!(
        offset_of!(cl_mutable_dispatch_config_khr, local_work_size) ==
        cl_mutable_dispatch_config_khr::OFFSET_LOCAL_WORK_SIZE
    );
};
