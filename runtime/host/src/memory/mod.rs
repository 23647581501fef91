//! Buffers, images and shared virtual memory, and what they have in common.

#[allow(unsafe_code)]
pub(crate) mod buffer;
mod footprint;
pub(crate) mod grid;
mod history;
#[allow(unsafe_code)]
pub(crate) mod image;
#[allow(unsafe_code)]
mod image_creation;
#[allow(unsafe_code)]
pub(crate) mod object;
pub(crate) mod part;
#[allow(unsafe_code)]
pub(crate) mod pinned;
#[allow(unsafe_code)]
pub(crate) mod svm;
pub(crate) mod usage;
#[allow(unsafe_code)]
mod zero_copy;

use clspec_image::Layout;

use self::object::Object;
use crate::api::GetDeviceInfo;
use crate::{Context, Device, DeviceType, Error, MemFlags, Result};

/// A [`Buffer`](crate::Buffer), an [`Image`](crate::Image) or an [`SvmBuffer`](crate::SvmBuffer).
///
/// While it is mapped, it cannot be written; while it is mapped for writing, it cannot be used at all. That holds too
/// for all that shares bytes with it: its clones, its parent, overlapping sub-buffers and images over any of those.
pub trait Memory: Stored {}

/// Memory that is read and written as slices of `T`: a buffer of `T`, or an image, as any [`Pod`](crate::Pod).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not read or written as slices of `{T}`",
    note = "a buffer takes its own element type, and an image any `Pod` type"
)]
pub trait Holds<T>: Memory + Element<T> {}

#[diagnostic::do_not_recommend]
impl<M: Memory + Element<T>, T> Holds<T> for M {}

/// Seals [`Holds`].
pub trait Element<T> {}

/// Seals [`Memory`].
pub trait Stored {
    const CALLS: Calls;

    /// What a guard knows of its mapping.
    type Extent: std::fmt::Debug + Send + Sync;

    /// The extent of a mapping of nothing, if this kind of memory has one.
    const EMPTY_EXTENT: Option<Self::Extent>;

    fn object(&self) -> &Object;

    /// The extent of a mapping of `bytes` at `address`, which has a layout if it is of an image.
    ///
    /// The error says what is wrong with the driver's mapping.
    fn extent(address: usize, bytes: usize, layout: Option<Layout>)
    -> Result<Self::Extent, String>;
}

/// The functions that errors name, for one kind of memory.
pub struct Calls {
    pub(crate) read: &'static str,
    pub(crate) write: &'static str,
    pub(crate) copy: &'static str,
    pub(crate) fill: &'static str,
    pub(crate) map: &'static str,
}

/// The extent of a mapped array.
pub(crate) fn count_elements<T>(address: usize, bytes: usize) -> Result<usize, String> {
    if address.is_multiple_of(align_of::<T>()) {
        return Ok(bytes / size_of::<T>());
    }
    Err(format!(
        "the driver mapped it at {address:#x}, and the elements need an alignment of {}",
        align_of::<T>()
    ))
}

/// Refuses the flags that make a driver read a pointer, known or not.
pub(crate) fn check_flags(call: &'static str, flags: MemFlags) -> Result<()> {
    let kernel = MemFlags::READ_WRITE | MemFlags::READ_ONLY | MemFlags::WRITE_ONLY;
    let host = MemFlags::HOST_READ_ONLY | MemFlags::HOST_WRITE_ONLY | MemFlags::HOST_NO_ACCESS;
    let others = flags.difference(kernel | host | MemFlags::ALLOC_HOST_PTR);
    if others.is_empty() {
        return Ok(());
    }
    Err(Error::value(
        call,
        "flags",
        format_args!("{others} is neither an access flag nor CL_MEM_ALLOC_HOST_PTR"),
    ))
}

/// The flags to add to `flags`, so that a lack of memory fails the creation and not the first use.
///
/// PoCL allocates on first use and aborts the process if it cannot. `ALLOC_HOST_PTR` makes it
/// allocate at once, and changes nothing else on a CPU, whose memory is the host's anyway.
pub(crate) fn flags_for_early_allocation(context: &Context, flags: MemFlags) -> MemFlags {
    let is_cpu =
        |device: &Device| device.device_type().is_ok_and(|it| it.contains(DeviceType::CPU));
    if !context.platform().is_embedded() && context.devices().iter().all(is_cpu) {
        MemFlags::ALLOC_HOST_PTR.difference(flags)
    } else {
        MemFlags::empty()
    }
}

/// The size of `len` elements, which is more than nothing and fits a slice.
pub(crate) fn size_of_many<T>(call: &'static str, len: usize) -> Result<usize> {
    let bytes = len
        .checked_mul(size_of::<T>())
        .filter(|&bytes| bytes > 0 && isize::try_from(bytes).is_ok());
    bytes.ok_or_else(|| {
        let fault = if len == 0 || size_of::<T>() == 0 { "empty" } else { "too large for a slice" };
        let rule =
            format!("{len} elements of {} bytes are {fault}, and memory cannot be", size_of::<T>());
        Error::invalid(call, crate::api::ErrorCode::INVALID_BUFFER_SIZE, "len", rule)
    })
}

/// The longest run of zeros that a fill of `bytes` can repeat.
pub(crate) fn zeros_for(bytes: usize) -> &'static [u8] {
    #[repr(align(128))]
    struct Pattern([u8; 128]);
    static ZEROS: Pattern = Pattern([0; 128]);
    &ZEROS.0[..1 << bytes.trailing_zeros().min(7)]
}
