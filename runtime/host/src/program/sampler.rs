//! Samplers as kernel arguments.

use std::fmt;
use std::sync::Arc;

use crate::api::GetSamplerInfo;
use crate::handle::{Handle, info_source, returned, same_if_same_handle};
use crate::sys::cl_sampler;
use crate::{Context, Result, Sampler};

/// A [`Sampler`] that a kernel can take. Its getters are those of [`GetSamplerInfo`].
#[doc(alias = "cl_sampler")]
#[derive(Clone)]
pub struct DeviceSampler(Arc<(Handle<cl_sampler>, Context)>);

impl DeviceSampler {
    /// Makes the driver's object for `sampler`.
    #[doc(alias = "clCreateSampler")]
    #[allow(deprecated, reason = "every version has this call")]
    pub fn new(context: &Context, sampler: Sampler) -> Result<Self> {
        let (cl, normalized) = (context.cl(), sampler.normalized_coords().into());
        let (addressing, filter) = (sampler.addressing_mode().0, sampler.filter_mode().0);
        // SAFETY: the context is alive, and the handle is new.
        let handle = unsafe {
            let create = || {
                returned(|status| {
                    cl.clCreateSampler(context.as_raw(), normalized, addressing, filter, status)
                })
            };
            Handle::own(cl, context.attempt("clCreateSampler", 0, create)?)
        };
        Ok(Self(Arc::new((handle, context.clone()))))
    }

    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live sampler of `context`.
    pub unsafe fn from_raw(context: &Context, raw: cl_sampler) -> Result<Self> {
        // SAFETY: the caller's promise.
        Ok(Self(Arc::new((unsafe { Handle::retain(context.cl(), raw) }?, context.clone()))))
    }

    /// The handle, which lives as long as this value.
    #[inline]
    pub fn as_raw(&self) -> cl_sampler {
        self.0.0.raw
    }

    /// The context that the sampler belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.1
    }
}

info_source!([] DeviceSampler, SamplerInfo, clGetSamplerInfo, |sampler| sampler.0.0.cl, sampler.as_raw());
same_if_same_handle!(DeviceSampler);

impl fmt::Debug for DeviceSampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sampler = f.debug_struct("DeviceSampler");
        if let (Ok(normalized), Ok(addressing), Ok(filter)) =
            (self.normalized_coords(), self.addressing_mode(), self.filter_mode())
        {
            sampler
                .field("normalized", &normalized)
                .field("addressing", &addressing)
                .field("filter", &filter);
        }
        sampler.finish()
    }
}
