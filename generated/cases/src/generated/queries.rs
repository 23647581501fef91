// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The queries of all the getters.

use crate::Query;

/// Every info query, getter by getter.
pub fn queries() -> impl Iterator<Item = Query> {
    core::iter::empty()
        .chain(Query::of_group::<clspec_api::AcceleratorInfoIntel>(|name| name.0))
        .chain(Query::of_group::<clspec_api::CommandBufferInfoKhr>(|name| name.0))
        .chain(Query::of_group::<clspec_api::CommandQueueInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::ContextInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::DeviceInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::EventInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::GlContextInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::GlTextureInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::IcdlInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::ImageInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::ImagePitchInfoQcom>(|name| name.0))
        .chain(Query::of_group::<clspec_api::ImageRequirementsInfoExt>(|name| name.0))
        .chain(Query::of_group::<clspec_api::KernelArgInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::KernelInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::KernelSubGroupInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::KernelWorkGroupInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::LayerInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::MemInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::MemInfoIntel>(|name| name.0))
        .chain(Query::of_group::<clspec_api::MutableCommandInfoKhr>(|name| name.0))
        .chain(Query::of_group::<clspec_api::PipeInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::PlatformInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::ProfilingInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::ProgramBuildInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::ProgramInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::SamplerInfo>(|name| name.0))
        .chain(Query::of_group::<clspec_api::SemaphoreInfoKhr>(|name| name.0))
        .chain(Query::of_group::<clspec_api::SvmPointerInfoKhr>(|name| name.0))
}
