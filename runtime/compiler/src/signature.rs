//! What the host needs to know about a kernel in order to call it.

use clspec_api::{
    KernelArgAccessQualifier, KernelArgAddressQualifier, KernelArgTypeQualifier, MemObjectType,
};

/// A kernel's name, parameters and attributes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct KernelSignature {
    /// The name in the source.
    pub name: String,
    /// The parameters, in order.
    pub parameters: Vec<Parameter>,
    /// The attributes, as `CL_KERNEL_ATTRIBUTES` spells them.
    pub attributes: String,
    /// The sizes in `reqd_work_group_size`.
    pub required_group_size: Option<[usize; 3]>,
    /// Whether the local size must divide the global size, by the language version or a build option.
    pub needs_uniform_groups: bool,
}

/// One parameter of a kernel, as `clGetKernelArgInfo` describes it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parameter {
    /// The name in the source.
    pub name: String,
    /// The type without qualifiers or spaces, such as `float4*`. A `typedef` keeps its own name.
    pub type_name: String,
    /// What the host passes.
    pub kind: ParameterKind,
    /// The address space that a pointer points into.
    pub address: KernelArgAddressQualifier,
    /// The access of an image.
    pub access: KernelArgAccessQualifier,
    /// `const`, `restrict` and `volatile`.
    pub qualifiers: KernelArgTypeQualifier,
    /// The shape of the value, or of what a pointer points to.
    #[doc(hidden)]
    pub layout: crate::layout::Layout,
}

/// What the host passes for a [`Parameter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParameterKind {
    /// A buffer or null, for a `global` or `constant` pointer.
    Buffer,
    /// A size, for a `local` pointer.
    Local,
    /// An image of this type.
    Image(MemObjectType),
    /// A sampler.
    Sampler,
    /// The bytes of a scalar, vector, struct or union.
    Value {
        /// How many bytes, padding included.
        size: usize,
    },
}
