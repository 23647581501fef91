//! What the built-in kernels share: the form of their signatures, and inputs that the output overwrites.

use clspec_api::KernelArgTypeQualifier;
use clspec_api::driver::Result;

use crate::engine::budget::Charge;
use crate::engine::code::{Parameter, ParameterKind, Signature};
use crate::engine::context::Context;
use crate::engine::memory::{Access, Memory};
use crate::engine::range::GroupRules;
use crate::geometry::image::Image;
use crate::machine::MAX_WORK_GROUP_SIZE;
use crate::raw::{Turn, Window};

pub(super) fn signature(name: &str, parameters: Vec<Parameter>, largest: [usize; 3]) -> Signature {
    Signature {
        name: name.into(),
        parameters,
        attributes: String::new(),
        // Work-groups mean nothing to these kernels, but a size that is given must obey the rules.
        groups: GroupRules { max_items: MAX_WORK_GROUP_SIZE, required_size: None, uniform: true },
        preferred_group_multiple: 1,
        local_bytes: 0,
        private_bytes: 0,
        max_global_size: Some(largest),
    }
}

pub(super) fn parameter(name: &str, type_name: &str, kind: ParameterKind) -> Parameter {
    let qualifiers = KernelArgTypeQualifier::NONE;
    Parameter { name: name.into(), type_name: type_name.into(), qualifiers, kind }
}

/// OpenCL C has no type for an image of any kind, so this one has a name of its own.
pub(super) fn any_image(name: &str, access: Access) -> Parameter {
    parameter(name, "image_t", ParameterKind::Image { access, image_type: None })
}

pub(super) fn image_of(memory: &Memory) -> Result<Image> {
    memory.image.ok_or_else(|| refusal!(INVALID_KERNEL_ARGS, "the argument is not an image"))
}

/// Lends the bytes of `inputs` and `output` to `task`. An input that the output would overwrite is copied first.
pub(super) fn with_bytes<const N: usize>(
    turn: &mut Turn<'_>,
    context: &Context,
    inputs: [&Window; N],
    output: &Window,
    task: impl FnOnce([&[u8]; N], &mut [u8]) -> Result<()>,
) -> Result<()> {
    let mut in_place = inputs.map(Some);
    let mut copies = [const { Vec::new() }; N];
    let mut charges: Vec<Charge> = Vec::new();
    for (index, input) in inputs.into_iter().enumerate() {
        if input.addresses().span_meets(output.addresses()) {
            charges.extend(context.budget.charge(turn.read(input).len())?);
            copies[index] = turn.copy_of(input)?;
            in_place[index] = None;
        }
    }
    let (lent, output) = turn.lend(in_place, output);
    task(std::array::from_fn(|index| lent[index].unwrap_or(&copies[index])), output)
}
