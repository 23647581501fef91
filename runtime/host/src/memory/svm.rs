//! Coarse-grained shared virtual memory.

use std::fmt;
use std::marker::PhantomData;
use std::ptr::{NonNull, null};

use bytemuck::Pod;
use clspec_image::Layout;

use super::object::{Object, Storage};
use super::{Calls, Element, Memory, Stored, count_elements, size_of_many, zeros_for};
use crate::api::{DeviceSvmCapabilities, ErrorCode, GetDeviceInfo, SvmMemFlags};
use crate::platform::require;
use crate::{Context, Error, Result};

const CALL: &str = "clSVMAlloc";

/// An array of `T` that has the same address on the host and on the device, so that it can hold pointers.
///
/// It is read, written, copied, filled and mapped as a [`Buffer`](crate::Buffer) is, except that any mapping keeps out
/// all other use. A clone is another handle to the same memory, which is freed when the last is gone and its commands
/// have ended.
#[derive(Clone)]
pub struct SvmBuffer<T: Pod> {
    object: Object,
    element: PhantomData<T>,
}

pub(crate) struct Allocation {
    address: NonNull<u8>,
    context: Context,
}

// SAFETY: this only frees the memory, which any thread may do.
unsafe impl Send for Allocation {}
// SAFETY: a shared reference gives only the address.
unsafe impl Sync for Allocation {}

impl Allocation {
    #[inline]
    pub fn address(&self) -> *mut u8 {
        self.address.as_ptr()
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        // SAFETY: this context allocated it, and `Root` keeps it until its commands have ended.
        unsafe { self.context.cl().clSVMFree(self.context.as_raw(), self.address().cast()) };
    }
}

impl<T: Pod> SvmBuffer<T> {
    /// An array of `len` zeros. Every device of the context must have coarse-grained shared virtual memory.
    #[doc(alias = "clSVMAlloc")]
    pub fn new(context: &Context, len: usize) -> Result<Self> {
        require(CALL, context.api_version(), [2, 0])?;
        let bytes = size_of_many::<T>(CALL, len)?;
        for device in context.devices() {
            if !device.svm_capabilities()?.contains(DeviceSvmCapabilities::COARSE_GRAIN_BUFFER) {
                return Err(Error::unsupported(
                    CALL,
                    format_args!("{} has no shared virtual memory", device.name()?),
                ));
            }
            // The call gives no code, and this one would pass for a lack of memory.
            let most = device.max_mem_alloc_size()?;
            if bytes as u64 > most {
                let rule = format!(
                    "{bytes} bytes are more than the device's largest allocation, of {most}"
                );
                return Err(Error::invalid(CALL, ErrorCode::INVALID_BUFFER_SIZE, "len", rule));
            }
        }
        let (cl, zeros) = (context.cl(), zeros_for(bytes));
        let allocation = context.attempt(CALL, bytes, || {
            // SAFETY: the version check above shows that the driver has this call.
            let address =
                unsafe { cl.clSVMAlloc(context.as_raw(), SvmMemFlags::READ_WRITE.0, bytes, 0) };
            let allocation = NonNull::new(address.cast())
                .map(|address| Allocation { address, context: context.clone() });
            let allocation = allocation.ok_or(ErrorCode::MEM_OBJECT_ALLOCATION_FAILURE)?;
            let (pattern, step) = (zeros.as_ptr().cast(), zeros.len());
            // SAFETY: the pattern has `step` bytes, which divide the size, and the default alignment
            // of the allocation is that of the largest pattern.
            context.run_now(|queue, event| unsafe {
                cl.clEnqueueSVMMemFill(queue, address, pattern, step, bytes, 0, null(), event)
            })?;
            Ok(allocation)
        })?;
        Ok(Self {
            object: Object::new(context, Storage::Svm(allocation), bytes, None),
            element: PhantomData,
        })
    }

    /// The number of elements, which is never zero.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.object.bytes / size_of::<T>()
    }

    /// The context that the memory belongs to.
    pub fn context(&self) -> &Context {
        self.object.context()
    }

    /// The address of the first element.
    ///
    /// A kernel that follows it from other memory needs [`Indirect`](crate::Indirect).
    pub fn as_ptr(&self) -> *mut T {
        self.object.address().unwrap_or_default().cast()
    }
}

impl<T: Pod> Stored for SvmBuffer<T> {
    const CALLS: Calls = Calls {
        read: "clEnqueueSVMMemcpy",
        write: "clEnqueueSVMMemcpy",
        copy: "clEnqueueSVMMemcpy",
        fill: "clEnqueueSVMMemFill",
        map: "clEnqueueSVMMap",
    };

    type Extent = usize;

    const EMPTY_EXTENT: Option<usize> = Some(0);

    fn extent(address: usize, bytes: usize, _: Option<Layout>) -> Result<usize, String> {
        count_elements::<T>(address, bytes)
    }

    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl<T: Pod> Memory for SvmBuffer<T> {}
impl<T: Pod> Element<T> for SvmBuffer<T> {}

impl<T: Pod> fmt::Debug for SvmBuffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SvmBuffer")
            .field("element", &std::any::type_name::<T>())
            .field("len", &self.len())
            .field("address", &self.as_ptr())
            .finish()
    }
}
