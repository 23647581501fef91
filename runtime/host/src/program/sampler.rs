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
pub struct DeviceSampler(Arc<Inner>);

struct Inner {
    handle: Handle<cl_sampler>,
    context: Context,
}

impl DeviceSampler {
    /// Makes the driver's object for `sampler`.
    #[doc(alias = "clCreateSampler")]
    #[allow(deprecated, reason = "every version has this call")]
    pub fn new(context: &Context, sampler: Sampler) -> Result<Self> {
        let (cl, normalized) = (context.cl(), sampler.normalized_coords().into());
        let (addressing, filter) = (sampler.addressing_mode().0, sampler.filter_mode().0);
        let raw = context.attempt("clCreateSampler", 0, || {
            // SAFETY: the context is alive, and the other arguments are plain numbers.
            returned(|status| unsafe {
                cl.clCreateSampler(context.as_raw(), normalized, addressing, filter, status)
            })
        })?;
        // SAFETY: the call has just made the sampler, so its one reference is this function's.
        let handle = unsafe { Handle::own(cl, raw) };
        Ok(Self(Arc::new(Inner { handle, context: context.clone() })))
    }

    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live sampler of `context`.
    pub unsafe fn from_raw(context: &Context, raw: cl_sampler) -> Result<Self> {
        // SAFETY: the caller says that it is a live sampler of this context's driver.
        let handle = unsafe { Handle::retain(context.cl(), raw) }?;
        Ok(Self(Arc::new(Inner { handle, context: context.clone() })))
    }

    /// The handle, which lives as long as this value.
    #[inline]
    pub fn as_raw(&self) -> cl_sampler {
        self.0.handle.raw
    }

    /// The context that the sampler belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.context
    }
}

info_source!([] DeviceSampler, SamplerInfo, clGetSamplerInfo, |sampler| sampler.0.handle.cl, sampler.as_raw());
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
