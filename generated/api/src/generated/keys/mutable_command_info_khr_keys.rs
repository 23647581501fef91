// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `mutable_command_info_khr_keys`.

use super::*;

/// The typed keys of `clGetMutableCommandInfoKHR`.
#[cfg(feature = "experimental")]
pub mod mutable_command_info_khr {
    use super::*;

    /// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`, a `cl_command_queue` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_QUEUE_KHR: Key<MutableCommandInfoKhr, sys::cl_command_queue> = Key::new(
        MutableCommandInfoKhr::COMMAND_QUEUE_KHR,
    );

    /// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`, a `cl_command_buffer_khr` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_KHR: Key<
        MutableCommandInfoKhr,
        sys::cl_command_buffer_khr,
    > = Key::new(MutableCommandInfoKhr::COMMAND_BUFFER_KHR);

    /// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`, a `cl_command_properties_khr[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES_ARRAY_KHR: Key<
        MutableCommandInfoKhr,
        Vec<CommandPropertiesKhr>,
    > = Key::new(MutableCommandInfoKhr::PROPERTIES_ARRAY_KHR);

    /// `CL_MUTABLE_DISPATCH_KERNEL_KHR`, a `cl_kernel` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_KERNEL_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_KERNEL_KHR: Key<MutableCommandInfoKhr, sys::cl_kernel> = Key::new(
        MutableCommandInfoKhr::DISPATCH_KERNEL_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_DIMENSIONS_KHR: Key<MutableCommandInfoKhr, u32> = Key::new(
        MutableCommandInfoKhr::DISPATCH_DIMENSIONS_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`, a `size_t[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_GLOBAL_WORK_OFFSET_KHR: Key<MutableCommandInfoKhr, Vec<usize>> = Key::new(
        MutableCommandInfoKhr::DISPATCH_GLOBAL_WORK_OFFSET_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`, a `size_t[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_GLOBAL_WORK_SIZE_KHR: Key<MutableCommandInfoKhr, Vec<usize>> = Key::new(
        MutableCommandInfoKhr::DISPATCH_GLOBAL_WORK_SIZE_KHR,
    );

    /// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`, a `size_t[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_LOCAL_WORK_SIZE_KHR: Key<MutableCommandInfoKhr, Vec<usize>> = Key::new(
        MutableCommandInfoKhr::DISPATCH_LOCAL_WORK_SIZE_KHR,
    );

    /// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`, a `cl_command_type` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_TYPE_KHR: Key<MutableCommandInfoKhr, CommandType> = Key::new(
        MutableCommandInfoKhr::COMMAND_TYPE_KHR,
    );
}
