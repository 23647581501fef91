//! What the driver says of a program.

use std::ffi::c_void;
use std::fmt;

use super::quirks::aborts_on_kernel_name;
use crate::api::{GetProgramBuildInfo, GetProgramInfo, InfoSource, ProgramInfo};
use crate::handle::{info_source, same_if_same_handle};
use crate::sys::{CL_INVALID_OPERATION, CL_SUCCESS};
use crate::{Device, Error, Program, Result};

impl Program {
    /// How the build went on one device, with its warnings in the [`log`](BuildInfo::log).
    #[doc(alias = "clGetProgramBuildInfo")]
    pub fn build_info<'a>(&'a self, device: &'a Device) -> Result<BuildInfo<'a>> {
        self.context()
            .check_has("clGetProgramBuildInfo", device)
            .map(|()| BuildInfo { program: self, device })
    }
}

/// A program on one device. Its getters are those of [`GetProgramBuildInfo`].
#[derive(Clone, Copy, Debug)]
pub struct BuildInfo<'a> {
    program: &'a Program,
    device: &'a Device,
}

impl BuildInfo<'_> {
    /// What the compiler said, with the names and line numbers of the texts that it was given.
    pub fn log(&self) -> Result<String> {
        let log = GetProgramBuildInfo::log(self)?;
        Ok(match self.program.0.origin.recipe() {
            Some(recipe) => recipe.source.lines.restore(&log),
            None => log,
        })
    }
}

info_source!(
    [] BuildInfo<'_>, ProgramBuildInfo, clGetProgramBuildInfo,
    |info| info.program.context().cl(), info.program.as_raw(), info.device.as_raw()
);

// SAFETY: this is the driver's own getter, but for one answer, which is written only if there is room.
unsafe impl InfoSource<ProgramInfo> for Program {
    type Error = Error;

    unsafe fn get_info(
        &self,
        name: ProgramInfo,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        if [ProgramInfo::BINARIES, ProgramInfo::BINARY_SIZES].contains(&name) {
            let (platform, kernels) = (self.context().platform(), self.kernel_names());
            let aborts = |kernel| aborts_on_kernel_name(platform, kernel);
            if kernels.as_deref().unwrap_or_default().split(';').any(aborts) {
                return CL_INVALID_OPERATION;
            }
        }
        // NVIDIA's driver crashes when it has no names to list.
        let nameless =
            name == ProgramInfo::KERNEL_NAMES && self.num_kernels().is_ok_and(|count| count == 0);
        // SAFETY: the program is alive, and the caller vouches for the pointers.
        unsafe {
            if !nameless {
                return self.context().cl().clGetProgramInfo(
                    self.as_raw(),
                    name.0,
                    size,
                    value,
                    size_ret,
                );
            }
            if !value.is_null() && size > 0 {
                value.cast::<u8>().write(0);
            }
            if !size_ret.is_null() {
                size_ret.write(1);
            }
        }
        CL_SUCCESS
    }
}

same_if_same_handle!(Program);

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Program")
            .field("kernels", &self.kernel_names().unwrap_or_default())
            .finish()
    }
}
