//! Creating samplers, and their queries.

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{self, cl_bool, cl_context, cl_sampler, cl_sampler_properties};
use clspec_api::{AddressingMode as Addressing, ErrorCode, FilterMode, SamplerInfo};

use super::arguments::{properties, property};
use super::handle;
use crate::engine::context::Context;
use crate::engine::sampler::{Sampler, Sampling};
use crate::object::{Object, Ref};

fn create(
    context: Ref<Context>,
    normalized: cl_bool,
    addressing: Addressing,
    filter: FilterMode,
    properties: Vec<u64>,
) -> Result<cl_sampler> {
    let modes = [
        Addressing::NONE,
        Addressing::CLAMP_TO_EDGE,
        Addressing::CLAMP,
        Addressing::REPEAT,
        Addressing::MIRRORED_REPEAT,
    ];
    ensure!(
        normalized <= 1,
        INVALID_VALUE,
        "normalized_coords must be CL_TRUE or CL_FALSE, not {normalized}"
    );
    ensure!(modes.contains(&addressing), INVALID_VALUE, "{addressing:?} is not an addressing mode");
    ensure!(
        matches!(filter, FilterMode::NEAREST | FilterMode::LINEAR),
        INVALID_VALUE,
        "{filter:?} is not a filter mode"
    );
    let sampling = Sampling { normalized: normalized != 0, addressing, filter };
    Ok(context.clone().create(Sampler { context, sampling, properties }).retained())
}

pub(super) unsafe fn create_sampler(
    context: cl_context,
    normalized: cl_bool,
    addressing: Addressing,
    filter: FilterMode,
) -> Result<cl_sampler> {
    // SAFETY: the context handle is null or alive.
    create(unsafe { Object::get(context) }?, normalized, addressing, filter, Vec::new())
}

pub(super) unsafe fn create_sampler_with_properties(
    context: cl_context,
    list: *const cl_sampler_properties,
) -> Result<cl_sampler> {
    let names = [
        sys::CL_SAMPLER_NORMALIZED_COORDS,
        sys::CL_SAMPLER_ADDRESSING_MODE,
        sys::CL_SAMPLER_FILTER_MODE,
    ]
    .map(u64::from);
    // SAFETY: the context handle is null or alive, and the properties are null or terminated.
    let (context, list) =
        unsafe { (Object::get(context)?, properties(list, &names, ErrorCode::INVALID_VALUE)?) };
    let [normalized, addressing, filter] =
        names.map(|name| property(&list, name).map(|value| value.try_into().unwrap_or(u32::MAX)));
    let (addressing, filter) = (
        addressing.map_or(Addressing::CLAMP, Addressing),
        filter.map_or(FilterMode::NEAREST, FilterMode),
    );
    create(context, normalized.unwrap_or(sys::CL_TRUE), addressing, filter, list)
}

pub(super) unsafe fn retain_sampler(sampler: cl_sampler) -> Result<()> {
    // SAFETY: the sampler handle is null or alive.
    unsafe { handle::retain::<Sampler>(sampler) }
}

pub(super) unsafe fn release_sampler(sampler: cl_sampler) -> Result<()> {
    // SAFETY: the sampler handle is null or alive.
    unsafe { handle::release::<Sampler>(sampler) }
}

pub(super) unsafe fn get_sampler_info(
    sampler: cl_sampler,
    name: SamplerInfo,
) -> Result<Reply<SamplerInfo>> {
    // SAFETY: the sampler handle is null or alive.
    let sampler = unsafe { Object::<Sampler>::get(sampler) }?;
    answer!(name, sampler_info {
        REFERENCE_COUNT => sampler.reference_count(),
        CONTEXT => sampler.context.handle(),
        NORMALIZED_COORDS => sampler.sampling.normalized,
        ADDRESSING_MODE => sampler.sampling.addressing,
        FILTER_MODE => sampler.sampling.filter,
        PROPERTIES => sampler.properties.iter().copied().map(clspec_api::SamplerProperties).collect(),
    })
}
