//! Asking a getter, without trusting the size of its answer.

use std::ffi::c_void;
use std::ptr::null_mut;

use clspec_api::sys;

use super::{Device, Host, accepted, returned};
use crate::case::{Check, Link, Rule, skip};

/// No real answer is this large, and a driver that claims so must not exhaust our memory.
const MAX_ANSWER: usize = 64 << 20;

type Call<'a> = dyn Fn(u32, usize, *mut c_void, *mut usize) -> i32 + 'a;

/// A getter, bound to an object.
pub(crate) struct Getter<'a> {
    pub command: &'static str,
    pub call: Box<Call<'a>>,
}

impl<'a> Getter<'a> {
    pub fn new(
        command: &'static str,
        call: impl Fn(u32, usize, *mut c_void, *mut usize) -> i32 + 'a,
    ) -> Self {
        Self { command, call: Box::new(call) }
    }

    /// What a call without a buffer says that the size is.
    pub fn size(&self, name: u32) -> Check<usize> {
        let mut size = usize::MAX;
        accepted(self.command, (self.call)(name, 0, null_mut(), &raw mut size))?;
        if size <= MAX_ANSWER {
            return Ok(size);
        }
        let cause = format!("{} gives no size", self.command);
        let rule = Rule::new(
            cause,
            "A call without a buffer gives the size of the answer.",
            Link::Command(self.command),
        );
        let actual =
            if size == usize::MAX { "nothing was written".into() } else { size.to_string() };
        Err(rule.broken(
            format_args!("query {name:#X} with a null param_value"),
            "a size in param_value_size_ret",
            actual,
        ))
    }

    pub fn bytes(&self, name: u32) -> Check<Vec<u8>> {
        let size = self.size(name)?;
        let host = Host::blank(size);
        if size > 0 {
            accepted(self.command, (self.call)(name, size, host.pointer(), null_mut()))?;
        }
        host.after(self.command)
    }

    /// An answer of up to eight bytes. Whether it has the right size is the matter of another case.
    pub fn number(&self, name: u32) -> Check<u64> {
        let bytes = self.bytes(name)?;
        match bytes.len() {
            4 => Ok(bytemuck::pod_read_unaligned::<u32>(&bytes).into()),
            8 => Ok(bytemuck::pod_read_unaligned(&bytes)),
            size => {
                let cause = format!("{} gives an answer of the wrong size", self.command);
                let rule = Rule::new(
                    cause,
                    "An answer has the size of its type.",
                    Link::Command(self.command),
                );
                Err(rule.broken(
                    format_args!("query {name:#X}"),
                    "4 or 8 bytes",
                    format_args!("{size} bytes"),
                ))
            }
        }
    }

    pub fn text(&self, name: u32) -> Check<String> {
        self.bytes(name).map(|bytes| text_of(&bytes))
    }

    /// An array of `cl_name_version`.
    pub fn versions(&self, name: u32) -> Check<Vec<(String, clspec_api::Version)>> {
        let bytes = self.bytes(name)?;
        let entries = bytes
            .chunks_exact(size_of::<clspec_api::sys::cl_name_version>())
            .map(|entry| entry.split_at(4));
        Ok(entries
            .map(|(version, name)| {
                (text_of(name), clspec_api::Version(bytemuck::pod_read_unaligned(version)))
            })
            .collect())
    }
}

/// The getter of a new command buffer on `queue`. These three functions are the same in every revision.
pub(crate) fn command_buffer_getter(
    device: &Device,
    queue: sys::cl_command_queue,
) -> Check<Getter<'static>> {
    struct Owned(sys::cl_command_buffer_khr, sys::clReleaseCommandBufferKHR);

    impl Drop for Owned {
        fn drop(&mut self) {
            // SAFETY: it is released once, by its own driver.
            unsafe { self.1(self.0) };
        }
    }

    let addresses =
        ["clCreateCommandBufferKHR", "clGetCommandBufferInfoKHR", "clReleaseCommandBufferKHR"]
            .map(|name| device.function_address(name));
    #[repr(C)]
    struct Functions(
        Option<sys::clCreateCommandBufferKHR>,
        Option<sys::clGetCommandBufferInfoKHR>,
        Option<sys::clReleaseCommandBufferKHR>,
    );
    // SAFETY: each address is null or that of the function of this name.
    let Functions(Some(create), Some(get), Some(release)) =
        (unsafe { std::mem::transmute::<[*mut c_void; 3], Functions>(addresses) })
    else {
        return skip("the functions of cl_khr_command_buffer do not resolve");
    };
    let mut status = super::UNWRITTEN;
    // SAFETY: the arguments are valid.
    let buffer = unsafe { create(1, &queue, std::ptr::null(), &raw mut status) };
    let owned = Owned(returned("clCreateCommandBufferKHR", status, buffer)?, release);
    Ok(Getter::new("clGetCommandBufferInfoKHR", move |name, size, value, size_ret| {
        let owned = &owned;
        // SAFETY: as for `call!`.
        unsafe { get(owned.0, name, size, value, size_ret) }
    }))
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
}
