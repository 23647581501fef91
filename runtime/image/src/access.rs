//! OpenCL C's access qualifiers as traits. Implement them to use your own type with the builtins.

use crate::kind::Kind;
use crate::{Image, ImageView, ImageViewMut, Layout};

/// An image of any access: enough for the `get_image_*` builtins.
#[diagnostic::on_unimplemented(
    note = "the pixels must be in this process: map an image that is on a device"
)]
pub trait HasLayout {
    /// The kind of image.
    type Kind: Kind;

    /// Where the pixels lie.
    fn layout(&self) -> &Layout<Self::Kind>;
}

/// An image that can be read: `read_only`, or `read_write` if it is also [`Writable`].
#[diagnostic::on_unimplemented(
    note = "the pixels must be in this process: map an image that is on a device"
)]
pub trait Readable: HasLayout {
    /// The memory, from the first pixel on. If it is shorter than [`Layout::byte_len`], using the
    /// image may panic.
    fn bytes(&self) -> &[u8];

    /// A read-only view, which has the bulk operations.
    fn view(&self) -> ImageView<'_, Self::Kind> {
        Image::from_bytes(*self.layout(), self.bytes()).expect("`bytes` must cover `layout`")
    }
}

/// An image that can be written.
#[diagnostic::on_unimplemented(
    note = "the pixels must be in this process: map an image that is on a device"
)]
pub trait Writable: HasLayout {
    /// The memory, from the first pixel on. If it is shorter than [`Layout::byte_len`], using the
    /// image may panic.
    fn bytes_mut(&mut self) -> &mut [u8];

    /// A writable view, which has the bulk operations.
    fn view_mut(&mut self) -> ImageViewMut<'_, Self::Kind> {
        Image::from_bytes(*self.layout(), self.bytes_mut())
            .expect("`bytes_mut` must cover `layout`")
    }
}
