//! OpenCL C through the API: building, linking, describing and launching kernels.

mod devices;
mod launches;
mod programs;

use std::ffi::{CStr, CString};

use bytemuck::{Pod, pod_collect_to_vec};

use crate::rig::*;

const CL3: &CStr = c"-cl-std=CL3.0";

impl Rig {
    fn source(&self, text: &str) -> cl_program {
        let text = CString::new(text).unwrap();
        made(|code| unsafe {
            CL.clCreateProgramWithSource(self.context, 1, &mut text.as_ptr(), null(), code)
        })
        .unwrap()
    }

    /// The kernel `k` of a source that must build.
    #[track_caller]
    fn compiled(&self, text: &str, options: &CStr) -> cl_kernel {
        let program = self.source(text);
        assert_eq!(build(program, options), CL_SUCCESS, "{}", self.build_log(program));
        kernel_of(program).unwrap()
    }

    fn build_info<T: Default>(&self, program: cl_program, name: u32) -> T {
        let mut value = T::default();
        ok(unsafe {
            CL.clGetProgramBuildInfo(
                program,
                self.device,
                name,
                size_of::<T>(),
                (&raw mut value).cast(),
                null_mut(),
            )
        });
        value
    }

    /// Launches a kernel. An empty offset or local size is passed as null.
    fn launch(
        &self,
        kernel: cl_kernel,
        offset: &[usize],
        global: &[usize],
        local: &[usize],
    ) -> cl_int {
        let pointer = |sizes: &[usize]| if sizes.is_empty() { null() } else { sizes.as_ptr() };
        let (dimensions, offset, local) = (global.len() as u32, pointer(offset), pointer(local));
        unsafe {
            CL.clEnqueueNDRangeKernel(
                self.queue,
                kernel,
                dimensions,
                offset,
                global.as_ptr(),
                local,
                0,
                null(),
                null_mut(),
            )
        }
    }

    /// A buffer of zeroed `int`s, which becomes the kernel's first argument.
    fn output(&self, kernel: cl_kernel, count: usize) -> cl_mem {
        let buffer = self.buffer(&vec![0; count * 4]);
        ok(set(kernel, 0, &buffer));
        buffer
    }

    fn values<T: Pod>(&self, buffer: cl_mem) -> Vec<T> {
        pod_collect_to_vec(&self.contents(buffer))
    }

    /// What `count` work-items write to the kernel's first argument.
    #[track_caller]
    fn results(&self, kernel: cl_kernel, count: usize) -> Vec<i32> {
        let output = self.output(kernel, count);
        ok(self.launch(kernel, &[], &[count], &[]));
        self.values(output)
    }
}

fn build(program: cl_program, options: &CStr) -> cl_int {
    unsafe { CL.clBuildProgram(program, 0, null(), options.as_ptr(), None, null_mut()) }
}

fn kernel_of(program: cl_program) -> Result<cl_kernel, cl_int> {
    made(|code| unsafe { CL.clCreateKernel(program, c"k".as_ptr(), code) })
}

fn set<T>(kernel: cl_kernel, index: u32, value: &T) -> cl_int {
    unsafe { CL.clSetKernelArg(kernel, index, size_of::<T>(), std::ptr::from_ref(value).cast()) }
}

fn set_local(kernel: cl_kernel, index: u32, bytes: usize) -> cl_int {
    unsafe { CL.clSetKernelArg(kernel, index, bytes, null()) }
}
