//! What clspec calls the items of C, in both directions.

use clspec_cases::RUST_NAMES;

/// The items of the safe API, each with what it stands for. A test compares this with their `doc(alias)` attributes.
const SAFE_API: &[(&str, &[&str])] = &[
    ("Buffer", &["cl_mem"]),
    ("Buffer::from_gl_buffer", &["clCreateFromGLBuffer"]),
    ("Buffer::from_host_memory", &["CL_MEM_USE_HOST_PTR"]),
    ("Buffer::new", &["clCreateBuffer"]),
    ("Buffer::sub_buffer", &["clCreateSubBuffer"]),
    ("CommandBuffer", &["cl_command_buffer_khr"]),
    ("Context", &["cl_context"]),
    ("Context::image_formats", &["clGetSupportedImageFormats"]),
    ("Context::new", &["clCreateContext"]),
    ("Device", &["cl_device_id"]),
    ("Device::partition", &["clCreateSubDevices"]),
    ("DeviceSampler", &["cl_sampler"]),
    ("DeviceSampler::new", &["clCreateSampler"]),
    ("Event", &["cl_event"]),
    ("Event::duration", &["clGetEventProfilingInfo"]),
    ("Event::on_complete", &["clSetEventCallback"]),
    ("Event::wait", &["clWaitForEvents"]),
    ("GlGuard::release", &["clEnqueueReleaseGLObjects"]),
    ("Image2d::over_buffer", &["cl_khr_image2d_from_buffer"]),
    ("Image::from_gl_texture", &["clCreateFromGLTexture"]),
    ("Image::new", &["clCreateImage"]),
    ("Indirect", &["clSetKernelExecInfo"]),
    ("Kernel", &["cl_kernel"]),
    ("Kernel::parameter", &["clGetKernelArgInfo"]),
    ("Kernel::work_group", &["clGetKernelWorkGroupInfo"]),
    ("Mapped::unmap", &["clEnqueueUnmapMemObject", "clEnqueueSVMUnmap"]),
    ("PinnedSlice", &["CL_MEM_ALLOC_HOST_PTR"]),
    ("Platform", &["cl_platform_id"]),
    ("Platform::all", &["clGetPlatformIDs"]),
    ("Platform::devices", &["clGetDeviceIDs"]),
    ("Platform::function_address", &["clGetExtensionFunctionAddressForPlatform"]),
    ("Program", &["cl_program"]),
    ("Program::build_info", &["clGetProgramBuildInfo"]),
    ("Program::compile", &["clCompileProgram"]),
    ("Program::from_binaries", &["clCreateProgramWithBinary"]),
    ("Program::from_built_in", &["clCreateProgramWithBuiltInKernels"]),
    ("Program::from_source", &["clCreateProgramWithSource", "clBuildProgram"]),
    ("Program::from_spirv", &["clCreateProgramWithIL"]),
    ("Program::kernel", &["clCreateKernel"]),
    ("Program::link", &["clLinkProgram"]),
    ("Queue", &["cl_command_queue"]),
    ("Queue::acquire_gl", &["clEnqueueAcquireGLObjects"]),
    ("Queue::barrier", &["clEnqueueBarrierWithWaitList"]),
    (
        "Queue::copy",
        &[
            "clEnqueueCopyBuffer",
            "clEnqueueCopyBufferRect",
            "clEnqueueCopyImage",
            "clEnqueueCopyImageToBuffer",
            "clEnqueueCopyBufferToImage",
        ],
    ),
    ("Queue::fill", &["clEnqueueFillBuffer", "clEnqueueFillImage"]),
    ("Queue::finish", &["clFinish"]),
    ("Queue::flush", &["clFlush"]),
    ("Queue::launch", &["clEnqueueNDRangeKernel", "clSetKernelArg"]),
    ("Queue::map", &["clEnqueueMapBuffer", "clEnqueueMapImage", "clEnqueueSVMMap"]),
    ("Queue::marker", &["clEnqueueMarkerWithWaitList"]),
    ("Queue::read", &["clEnqueueReadBuffer", "clEnqueueReadBufferRect", "clEnqueueReadImage"]),
    ("Queue::record", &["clCreateCommandBufferKHR"]),
    ("Queue::replay", &["clEnqueueCommandBufferKHR"]),
    ("Queue::with_properties", &["clCreateCommandQueue", "clCreateCommandQueueWithProperties"]),
    ("Queue::write", &["clEnqueueWriteBuffer", "clEnqueueWriteBufferRect", "clEnqueueWriteImage"]),
    ("Recorder::copy", &["clCommandCopyBufferKHR"]),
    ("Recorder::fill", &["clCommandFillBufferKHR"]),
    ("Recorder::finish", &["clFinalizeCommandBufferKHR"]),
    ("Recorder::launch", &["clCommandNDRangeKernelKHR"]),
    ("SvmBuffer::new", &["clSVMAlloc"]),
    ("UserEvent::complete", &["clSetUserEventStatus"]),
    ("UserEvent::new", &["clCreateUserEvent"]),
];

fn safe_api() -> impl Iterator<Item = (&'static str, &'static str)> {
    SAFE_API.iter().flat_map(|&(path, c_names)| c_names.iter().map(move |&c_name| (c_name, path)))
}

fn generated() -> impl Iterator<Item = (&'static str, &'static str)> {
    RUST_NAMES.iter().map(|name| (name.c_name, name.path))
}

/// Each C name with a path that stands for it, without the crate.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    safe_api().chain(generated())
}

/// The whole paths of the items that stand for a C name.
pub fn paths_of(c_name: &str) -> Vec<String> {
    let safe = safe_api().map(|(name, path)| (name, "clspec", path));
    let generated = generated().map(|(name, path)| (name, "clspec::api", path));
    let matching = safe.chain(generated).filter(|(name, ..)| *name == c_name);
    matching.map(|(_, root, path)| format!("{root}::{path}")).collect()
}

/// The C names for a Rust path, which may have its crate in front, or for the bare name of a method.
pub fn c_names_of(wanted: &str) -> Vec<&'static str> {
    let wanted = wanted.trim_end_matches("()");
    let is_method = wanted.starts_with(|first: char| first.is_ascii_lowercase());
    let ends_in = |long: &str, short: &str| {
        long.strip_suffix(short).is_some_and(|start| start.ends_with("::"))
    };
    let is_meant = |path: &str| {
        let is_short_form = (is_method || path.starts_with("vector::")) && ends_in(path, wanted);
        path == wanted || ends_in(wanted, path) || is_short_form
    };
    all().filter(|(_, path)| is_meant(path)).map(|(c_name, _)| c_name).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn sources(folder: &Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| std::fs::read_to_string(&path).unwrap_or_else(|_| sources(&path)))
            .collect()
    }

    #[test]
    fn each_item_of_the_safe_api_has_its_c_names_as_aliases() {
        let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../host/src"));
        for (c_name, path) in safe_api() {
            let name = path.rsplit("::").next().unwrap();
            let declares_it = |after_alias: &str| {
                let declaration = after_alias.split_once("pub ").unwrap_or_default().1;
                let start = declaration.split(['(', '<', '{']).next().unwrap_or_default();
                start.split_whitespace().last() == Some(name)
            };
            let alias = format!("alias = \"{c_name}\"");
            assert!(source.split(&alias).skip(1).any(declares_it), "{path} is not {c_name}");
        }
    }
}
