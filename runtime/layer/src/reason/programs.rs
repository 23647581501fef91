//! Twins of programs and kernels.
//!
//! The real source may be missing, huge, or beyond the embedded compiler. So a twin is built from a few lines that
//! declare only what the failed call depends on.

use std::ffi::CString;
use std::ptr::{null, null_mut};

use clspec_api::{
    BuildStatus, ClType, KernelArgAccessQualifier as Access, KernelArgAddressQualifier as Address,
    ProgramBinaryType, device_info, kernel_arg_info, kernel_info, kernel_work_group_info,
    program_build_info, program_info,
};
use clspec_driver::dispatch as embedded;

use super::limits::device_of;
use super::twins::Twins;
use crate::next::Live;
use crate::objects::{Argument, Kind};
use crate::peek::{pointer, word};
use crate::plan::Purpose;

/// A program with kernels of the same names, which is built if the real one is.
pub fn program<'a>(twins: &mut Twins<'a>, real: Live<'a>) -> Option<u64> {
    let context = real.related(program_info::CONTEXT)?;
    let on_device = real.on(*real.all_related(program_info::DEVICES).first()?);
    let is_built = on_device.get(program_build_info::STATUS)? == BuildStatus::SUCCESS;
    if !is_built {
        return from_source(twins, context, "kernel void twin(void) {}");
    }
    if on_device.get(program_build_info::BINARY_TYPE)? != ProgramBinaryType::EXECUTABLE {
        return None;
    }
    let names = real.get(program_info::KERNEL_NAMES)?;
    let kernels = names.split(';').filter(|name| !name.is_empty());
    let source: String = kernels.map(|name| format!("kernel void {name}(void) {{}}\n")).collect();
    built(twins, context, &source, "")
}

/// A kernel that takes arguments, or is launched, as the real one is.
pub fn kernel<'a>(twins: &mut Twins<'a>, real: Live<'a>) -> Option<u64> {
    let state = twins.tracer.objects().get(real.handle)?.kernel.clone()?;
    let context = real.related(kernel_info::CONTEXT)?;
    let mut types = vec!["int".to_owned(); state.arguments.len()];
    match twins.call.plan.purpose {
        Purpose::Launch => return launched(twins, real, &state.name, &state.arguments),
        Purpose::SetArgument => {
            let index = twins.call.arguments[1];
            if let Some(ty) = types.get_mut(index as usize) {
                let Some(declared) = declared_type(real.argument(index)) else {
                    return from_real_source(
                        twins,
                        real.related(kernel_info::PROGRAM)?,
                        &state.name,
                    );
                };
                *ty = declared;
            }
        }
        _ => {}
    }
    let twin = built(twins, context, &declaration("", &state.name, &types), "")?;
    kernel_in(twins, twin, &state.name)
}

/// The type of an argument, if the driver tells it and it needs no declaration.
fn declared_type(argument: Live<'_>) -> Option<String> {
    let name = argument.get(kernel_arg_info::TYPE_NAME)?;
    let qualifier = match (argument.get(kernel_arg_info::ADDRESS_QUALIFIER)?, name.ends_with('*')) {
        (Address::LOCAL, true) => return Some("local char*".to_owned()),
        (_, true) => return Some("global char*".to_owned()),
        _ => match argument.get(kernel_arg_info::ACCESS_QUALIFIER)? {
            Access::WRITE_ONLY => "write_only",
            Access::READ_WRITE => "read_write",
            _ => "",
        },
    };
    ClType::named(&name).map(|_| format!("{qualifier} {name}"))
}

/// The real program is compiled only as a last resort, to learn the size of a type of its own.
fn from_real_source<'a>(twins: &mut Twins<'a>, program: Live<'a>, name: &str) -> Option<u64> {
    let device = *program.all_related(program_info::DEVICES).first()?;
    let options = program.on(device).get(program_build_info::OPTIONS)?;
    let context = program.related(program_info::CONTEXT)?;
    let twin = built(twins, context, &program.get(program_info::SOURCE)?, &options)?;
    kernel_in(twins, twin, name)
}

/// A kernel with the real one's rules for work-groups, its need for local memory, and the same arguments unset.
fn launched<'a>(
    twins: &mut Twins<'a>,
    real: Live<'a>,
    name: &str,
    arguments: &[Argument],
) -> Option<u64> {
    let (program, context) =
        (real.related(kernel_info::PROGRAM)?, real.related(kernel_info::CONTEXT)?);
    let (mut attribute, mut options, mut local_bytes) = (String::new(), "", 0);
    if let Some(device) = device_of(twins.tracer, twins.call) {
        if let Some([x @ (1..), y, z]) =
            real.on(device).get(kernel_work_group_info::COMPILE_WORK_GROUP_SIZE)
        {
            attribute = format!("__attribute__((reqd_work_group_size({x}, {y}, {z})))");
        }
        if allows_partial_groups(program, device) {
            options = "-cl-std=CL3.0";
        }
        local_bytes = real.on(device).get(kernel_work_group_info::LOCAL_MEM_SIZE).unwrap_or(0);
    }
    let mut types = vec!["int".to_owned(); arguments.len()];
    types.extend((local_bytes > 0).then(|| "local char*".to_owned()));
    let twin = built(twins, context, &declaration(&attribute, name, &types), options)?;
    let twin = kernel_in(twins, twin, name)?;
    // SAFETY: the kernel is a twin, and each value is null or has its size.
    let set = |index: usize, size, value: *const i32| unsafe {
        embedded().clSetKernelArg(pointer(twin), index as u32, size, value.cast())
    };
    for (index, argument) in arguments.iter().enumerate() {
        if !matches!(argument, Argument::Unset { .. }) {
            set(index, size_of::<i32>(), &0);
        }
    }
    if local_bytes > 0 {
        set(arguments.len(), local_bytes as usize, null());
    }
    Some(twin)
}

/// Whether the local size need not divide the global size.
fn allows_partial_groups(program: Live<'_>, device: Live<'_>) -> bool {
    let options = program.on(device).get(program_build_info::OPTIONS).unwrap_or_default();
    // The query came with OpenCL 3.0, and every 2.x device has the feature.
    device.get(device_info::NON_UNIFORM_WORK_GROUP_SUPPORT).unwrap_or(true)
        && (options.contains("-cl-std=CL2") || options.contains("-cl-std=CL3"))
        && !options.contains("-cl-uniform-work-group-size")
}

fn declaration(attribute: &str, name: &str, types: &[String]) -> String {
    let parameters: Vec<_> =
        types.iter().enumerate().map(|(index, ty)| format!("{ty} a{index}")).collect();
    format!("kernel {attribute} void {name}({}) {{}}", parameters.join(", "))
}

/// A program in the twin of a real context.
fn from_source<'a>(twins: &mut Twins<'a>, context: Live<'a>, source: &str) -> Option<u64> {
    let context = twins.of_live(Kind::CONTEXT, context)?;
    let source = CString::new(source).ok()?;
    // SAFETY: the context is a twin, and the list has one C string.
    let twin = unsafe {
        embedded().clCreateProgramWithSource(
            pointer(context),
            1,
            &mut source.as_ptr(),
            null(),
            null_mut(),
        )
    };
    twins.adopt(Kind::PROGRAM, word(twin))
}

fn built<'a>(twins: &mut Twins<'a>, context: Live<'a>, source: &str, options: &str) -> Option<u64> {
    let (twin, options) = (from_source(twins, context, source)?, CString::new(options).ok()?);
    // SAFETY: the program is a twin, and the options are a C string.
    let status = unsafe {
        embedded().clBuildProgram(pointer(twin), 0, null(), options.as_ptr(), None, null_mut())
    };
    (status == 0).then_some(twin)
}

fn kernel_in(twins: &mut Twins<'_>, program: u64, name: &str) -> Option<u64> {
    let name = CString::new(name).ok()?;
    // SAFETY: the program is a twin, and the name is a C string.
    let twin = unsafe { embedded().clCreateKernel(pointer(program), name.as_ptr(), null_mut()) };
    twins.adopt(Kind::KERNEL, word(twin))
}
