//! Faults of particular drivers that programs and kernels have to avoid.

use crate::api::GetPlatformInfo;
use crate::{Error, Platform};

/// PoCL 3 names a file after each kernel, and aborts the process if the name is too long for one.
pub(super) const LONGEST_POCL_KERNEL_NAME: usize = 252;

/// Whether launching a kernel of this name, or asking for its program's binaries, would abort.
pub(super) fn aborts_on_kernel_name(platform: &Platform, name: &str) -> bool {
    name.len() > LONGEST_POCL_KERNEL_NAME && is_pocl_3(platform)
}

/// Whether a parameter whose type is a typedef of `sampler_t` is taken for a buffer, which crashes.
pub(super) fn crashes_on_sampler_typedef(platform: &Platform) -> bool {
    is_pocl_3(platform)
}

fn is_pocl_3(platform: &Platform) -> bool {
    platform.version().is_ok_and(|version| version.contains("PoCL 3."))
}

/// Whether the compiler's log counts a `#line` directive as a line, and otherwise ignores it.
pub(super) fn ignores_line_directives(platform: &Platform) -> bool {
    is_nvidia(platform)
}

/// Whether a build failed because it was asked to describe the parameters of a kernel that has none. NVIDIA's compiler
/// then writes code that its own assembler refuses.
pub(super) fn failed_to_describe(platform: &Platform, error: &Error) -> bool {
    error.build_log().is_some_and(|log| log.contains("ptxas application")) && is_nvidia(platform)
}

fn is_nvidia(platform: &Platform) -> bool {
    platform.vendor().is_ok_and(|vendor| vendor.starts_with("NVIDIA"))
}
