//! Handles that release themselves.

use clspec_api::sys::{self, cl_command_queue, cl_event, cl_kernel, cl_mem, cl_program};

use super::Api;

pub(crate) trait Handle: Copy {
    fn release(self, api: Api);
    fn address(self) -> u64;
    fn at(address: u64) -> Self;
}

macro_rules! handles {
    ($($handle:ident => $release:ident,)*) => {$(
        impl Handle for sys::$handle {
            fn release(self, api: Api) {
                call!(api, $release(self));
            }

            fn address(self) -> u64 {
                self as u64
            }

            fn at(address: u64) -> Self {
                address as Self
            }
        }
    )*};
}

handles! {
    cl_command_queue => clReleaseCommandQueue,
    cl_context => clReleaseContext,
    cl_event => clReleaseEvent,
    cl_kernel => clReleaseKernel,
    cl_mem => clReleaseMemObject,
    cl_program => clReleaseProgram,
    cl_sampler => clReleaseSampler,
}

pub(crate) struct Object<H: Handle> {
    api: Api,
    pub raw: H,
}

pub(crate) type Event = Object<cl_event>;
pub(crate) type Kernel = Object<cl_kernel>;
pub(crate) type Memory = Object<cl_mem>;
pub(crate) type Program = Object<cl_program>;
pub(crate) type Queue = Object<cl_command_queue>;

impl<H: Handle> Object<H> {
    pub fn adopt(api: Api, raw: H) -> Self {
        Self { api, raw }
    }

    pub fn address(&self) -> u64 {
        self.raw.address()
    }
}

impl<H: Handle> Drop for Object<H> {
    fn drop(&mut self) {
        self.raw.release(self.api);
    }
}
