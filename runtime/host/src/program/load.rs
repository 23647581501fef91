//! Making programs without source: from binaries, from SPIR-V, and from built-in kernels.

use std::ptr::null_mut;

use super::build::{Origin, c_text, describing_if_allowed};
use crate::api::{GetDeviceInfo, context_info};
use crate::handle::counted_list;
use crate::platform::require;
use crate::sys::cl_device_id;
use crate::{Context, Device, Error, Program, Result};

impl Program {
    /// Builds what [`binaries`](crate::api::GetProgramInfo::binaries) gave for a context of the same
    /// devices, or else one binary for each of the context's devices, in order.
    ///
    /// # Safety
    /// Drivers trust a binary, and may run it while loading. Each must be whole, and made by the same
    /// driver.
    #[doc(alias = "clCreateProgramWithBinary")]
    pub unsafe fn from_binaries(
        context: &Context,
        binaries: &[impl AsRef<[u8]>],
        options: &str,
    ) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithBinary";
        let binaries: Vec<&[u8]> = binaries.iter().map(AsRef::as_ref).collect();
        let lengths: Vec<_> = binaries.iter().map(|binary| binary.len()).collect();
        let starts: Vec<_> = binaries.iter().map(|binary| binary.as_ptr()).collect();
        let mut devices = raw_devices(context);
        if binaries.len() != devices.len() {
            // PoCL counts sub-devices as their one parent, and so gives one binary for them all.
            devices = context_info::DEVICES.get(context)?;
        }
        if binaries.len() != devices.len() || lengths.contains(&0) {
            let count = devices.len();
            let rule =
                format!("each of {count} devices needs one, and their sizes are {lengths:?}");
            return Err(Error::value(CALL, "binaries", rule));
        }
        let (count, raw_devices) = counted_list(CALL, &devices)?;
        describing_if_allowed(options, |options| {
            // SAFETY: the three lists have `count` items, and the caller vouches for the bytes.
            let program = Self::create(CALL, context, |status| unsafe {
                context.cl().clCreateProgramWithBinary(
                    context.as_raw(),
                    count,
                    raw_devices,
                    lengths.as_ptr(),
                    starts.as_ptr().cast_mut(),
                    null_mut(),
                    status,
                )
            })?;
            program.build(options).map(|()| program)
        })
    }

    /// Builds a SPIR-V module. It needs OpenCL 2.1, and devices that have an
    /// [`il_version`](GetDeviceInfo::il_version).
    ///
    /// # Safety
    /// The module must be valid, since drivers need not check it.
    #[doc(alias = "clCreateProgramWithIL")]
    pub unsafe fn from_spirv(context: &Context, module: &[u8], options: &str) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithIL";
        const MAGIC: u32 = 0x0723_0203;
        const HEADER_WORDS: usize = 5;

        require(CALL, context.api_version(), [2, 1])?;
        for device in context.devices() {
            if !device.il_version()?.contains("SPIR-V") {
                return Err(Error::unsupported(
                    CALL,
                    format!("{} takes no SPIR-V", device.name()?),
                ));
            }
        }
        // The copy is aligned for drivers that read words.
        let (words, rest) = module.as_chunks();
        let words: Vec<u32> = words.iter().map(|&word| u32::from_ne_bytes(word)).collect();
        let has_header =
            words.len() >= HEADER_WORDS && [MAGIC, MAGIC.swap_bytes()].contains(&words[0]);
        if !has_header || !rest.is_empty() {
            let rule = "it is not whole words that start with a SPIR-V header";
            return Err(Error::value(CALL, "module", rule));
        }
        describing_if_allowed(options, |options| {
            let start = words.as_ptr().cast();
            // SAFETY: an OpenCL 2.1 driver has the call, the length is the module's, and the caller
            // vouches for its contents.
            let program = Self::create(CALL, context, |status| unsafe {
                context.cl().clCreateProgramWithIL(context.as_raw(), start, module.len(), status)
            })?;
            program.build(options).map(|()| program)
        })
    }

    /// A program of kernels that the devices [have built in](GetDeviceInfo::built_in_kernels).
    #[doc(alias = "clCreateProgramWithBuiltInKernels")]
    pub fn from_built_in(context: &Context, names: &[&str]) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithBuiltInKernels";
        let mut known = Vec::new();
        for device in context.devices() {
            let list = device.built_in_kernels()?;
            known.extend(list.split(';').map(|name| name.trim().to_owned()));
        }
        known.retain(|name| !name.is_empty());
        if names.is_empty() || names.iter().any(|name| !known.iter().any(|known| known == name)) {
            let rule = format!("{names:?} must be some of the devices' {known:?}");
            return Err(Error::value(CALL, "names", rule));
        }
        let (names, devices) = (c_text(CALL, "names", &names.join(";"))?, raw_devices(context));
        let (count, devices) = counted_list(CALL, &devices)?;
        // SAFETY: the devices are the context's, and the names end with a NUL.
        let mut program = Self::create(CALL, context, |status| unsafe {
            context.cl().clCreateProgramWithBuiltInKernels(
                context.as_raw(),
                count,
                devices,
                names.as_ptr(),
                status,
            )
        })?;
        program.inner_mut().origin = Origin::BuiltIn;
        // The specification asks for no build, and most drivers refuse one. PoCL makes no kernel
        // without it.
        let _ = program.build("");
        Ok(program)
    }
}

fn raw_devices(context: &Context) -> Vec<cl_device_id> {
    context.devices().iter().map(Device::as_raw).collect()
}
