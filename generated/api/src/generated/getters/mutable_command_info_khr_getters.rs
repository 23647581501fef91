// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `mutable_command_info_khr_getters`.

use super::*;

/// A method per query of `clGetMutableCommandInfoKHR`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetMutableCommandInfoKHR.html).
#[doc(alias = "clGetMutableCommandInfoKHR")]
#[cfg(feature = "experimental")]
pub trait GetMutableCommandInfoKhr: InfoSource<MutableCommandInfoKhr> {
    /// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`, a `cl_command_queue` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    fn command_queue_khr(&self) -> Result<sys::cl_command_queue, Self::Error> {
        mutable_command_info_khr::COMMAND_QUEUE_KHR.get(self)
    }

    /// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`, a `cl_command_buffer_khr` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    fn command_buffer_khr(&self) -> Result<sys::cl_command_buffer_khr, Self::Error> {
        mutable_command_info_khr::COMMAND_BUFFER_KHR.get(self)
    }

    /// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`, a `cl_command_properties_khr[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    fn properties_array_khr(&self) -> Result<Vec<CommandPropertiesKhr>, Self::Error> {
        mutable_command_info_khr::PROPERTIES_ARRAY_KHR.get(self)
    }

    /// `CL_MUTABLE_DISPATCH_KERNEL_KHR`, a `cl_kernel` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_KERNEL_KHR")]
    #[cfg(feature = "experimental")]
    fn dispatch_kernel_khr(&self) -> Result<sys::cl_kernel, Self::Error> {
        mutable_command_info_khr::DISPATCH_KERNEL_KHR.get(self)
    }

    /// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`, a `cl_uint` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
    #[cfg(feature = "experimental")]
    fn dispatch_dimensions_khr(&self) -> Result<u32, Self::Error> {
        mutable_command_info_khr::DISPATCH_DIMENSIONS_KHR.get(self)
    }

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`, a `size_t[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
    #[cfg(feature = "experimental")]
    fn dispatch_global_work_offset_khr(&self) -> Result<Vec<usize>, Self::Error> {
        mutable_command_info_khr::DISPATCH_GLOBAL_WORK_OFFSET_KHR.get(self)
    }

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`, a `size_t[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    fn dispatch_global_work_size_khr(&self) -> Result<Vec<usize>, Self::Error> {
        mutable_command_info_khr::DISPATCH_GLOBAL_WORK_SIZE_KHR.get(self)
    }

    /// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`, a `size_t[]` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    fn dispatch_local_work_size_khr(&self) -> Result<Vec<usize>, Self::Error> {
        mutable_command_info_khr::DISPATCH_LOCAL_WORK_SIZE_KHR.get(self)
    }

    /// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`, a `cl_command_type` in C. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
    #[cfg(feature = "experimental")]
    fn command_type_khr(&self) -> Result<CommandType, Self::Error> {
        mutable_command_info_khr::COMMAND_TYPE_KHR.get(self)
    }
}

#[cfg(feature = "experimental")]
impl<S: InfoSource<MutableCommandInfoKhr> + ?Sized> GetMutableCommandInfoKhr for S {}
