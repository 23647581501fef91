// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `svm_pointer_info_khr_keys`.

use super::*;

/// The typed keys of `clGetSVMPointerInfoKHR`.
#[cfg(feature = "experimental")]
pub mod svm_pointer_info_khr {
    use super::*;
}
