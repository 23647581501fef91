//! What a kernel object runs, be it built in or compiled: a signature, and a way to make a task of a call.

use std::collections::HashMap;
use std::sync::Arc;

use clspec_api::driver::Result;
use clspec_api::{KernelArgTypeQualifier, MemObjectType};

use super::context::Context;
use super::memory::{Access, Memory};
use super::range::GroupRules;
use super::sampler::Sampling;
use super::task::Task;
use crate::object::Ref;

pub(crate) trait Code: Send + Sync {
    fn signature(&self) -> &Signature;

    /// Checks what the signature cannot express, and returns the work of the call. The range is not empty.
    fn prepare(&self, call: Call) -> Result<Box<dyn Task>>;
}

/// The kernels of a program that is ready to run on a device.
pub(crate) struct Executable {
    kernels: Vec<Arc<dyn Code>>,
    by_name: HashMap<String, usize>,
    /// What the program's variables in global memory take.
    pub variable_bytes: usize,
}

impl Executable {
    pub fn new(kernels: Vec<Arc<dyn Code>>, variable_bytes: usize) -> Self {
        let by_name = kernels.iter().map(|code| code.signature().name.clone()).zip(0..).collect();
        Self { kernels, by_name, variable_bytes }
    }

    pub fn kernel(&self, name: &str) -> Option<&Arc<dyn Code>> {
        self.by_name.get(name).map(|&index| &self.kernels[index])
    }

    pub fn kernel_names(&self) -> Vec<&str> {
        self.kernels.iter().map(|code| code.signature().name.as_str()).collect()
    }
}

pub(crate) struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// As `CL_KERNEL_ATTRIBUTES` lists them.
    pub attributes: String,
    pub groups: GroupRules,
    pub preferred_group_multiple: usize,
    /// The local memory that the kernel's own variables take in each group.
    pub local_bytes: usize,
    /// The private memory of each work-item.
    pub private_bytes: usize,
    /// Only a built-in kernel has this limit.
    pub max_global_size: Option<[usize; 3]>,
}

impl Signature {
    pub fn takes_same_arguments(&self, other: &Self) -> bool {
        let kind = |parameter: &Parameter| parameter.kind;
        self.parameters.iter().map(kind).eq(other.parameters.iter().map(kind))
    }
}

pub(crate) struct Parameter {
    pub name: String,
    /// As `CL_KERNEL_ARG_TYPE_NAME` gives it.
    pub type_name: String,
    pub qualifiers: KernelArgTypeQualifier,
    pub kind: ParameterKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "compiler"), expect(dead_code, reason = "built-in kernels use only some"))]
pub(crate) enum ParameterKind {
    /// A scalar, vector or struct.
    Value {
        size: usize,
    },
    /// A pointer to global memory.
    Global,
    /// A pointer to constant memory.
    Constant,
    /// A pointer to local memory.
    Local,
    /// An image of one type, or of any.
    Image {
        access: Access,
        image_type: Option<MemObjectType>,
    },
    Sampler,
}

/// The value of a parameter. `M` is the way in which a memory object is held.
#[derive(Clone)]
pub(crate) enum Argument<M = Ref<Memory>> {
    Value(Vec<u8>),
    Memory(M),
    NullBuffer,
    Local { bytes: usize },
    Sampler(Sampling),
}

/// One launch. The arguments fit the signature, and unused dimensions have an offset of 0 and sizes of 1.
#[cfg_attr(not(feature = "compiler"), expect(dead_code, reason = "built-in kernels use only some"))]
pub(crate) struct Call {
    pub context: Ref<Context>,
    pub arguments: Vec<Argument>,
    pub dimensions: u32,
    pub offset: [usize; 3],
    pub global: [usize; 3],
    pub local: [usize; 3],
    /// The compute units of the queue's device.
    pub threads: usize,
}

impl Call {
    /// The image or buffer that is argument `index`.
    pub fn memory(&self, index: usize) -> Result<&Ref<Memory>> {
        match &self.arguments[index] {
            Argument::Memory(memory) => Ok(memory),
            _ => refuse!(INVALID_KERNEL_ARGS, "argument {index} is null"),
        }
    }
}
