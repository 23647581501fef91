//! What can be passed to a kernel.

use std::any::TypeId;
use std::marker::PhantomData;

use bytemuck::Pod;
use clspec_image::kind::Kind;

use crate::api::{ClType, MemObjectType};
use crate::memory::Stored;
use crate::memory::object::Object;
use crate::{Buffer, DeviceSampler, Image, SvmBuffer};

/// A value for one of a kernel's parameters.
///
/// | parameter | argument |
/// |---|---|
/// | `float`, `uint`, `float4`, a struct | `1.5f32`, `7u32`, `[f32; 4]` or a [`vector`](crate::vector), any [`Pod`] |
/// | `global T*`, `constant T*` | a reference to a [`Buffer`] or an [`SvmBuffer`]; one of `u8` passes for any `T` |
/// | the same, or null | [`Nullable`] |
/// | `local T*` | [`Local`] |
/// | `image2d_t`, ... | a reference to an [`Image`] |
/// | `sampler_t` | a reference to a [`DeviceSampler`] |
///
/// Memory counts as written, whichever reference is passed, unless the driver says that the parameter is read-only.
/// A pointer is not an argument, so none can be forged:
///
/// ```compile_fail,E0277
/// # use clspec::prelude::*;
/// # fn forge(queue: &Queue, kernel: &Kernel, raw: clspec::sys::cl_mem) {
/// unsafe { queue.launch(kernel, 1, (raw,)) };
/// # }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a kernel argument",
    note = "put a slice into a `Buffer` and a `Sampler` into a `DeviceSampler`, and derive `Pod` for a struct"
)]
pub trait Argument: Bind {}

#[diagnostic::do_not_recommend]
impl<A: Bind> Argument for A {}

/// All the arguments of a launch: a tuple of up to 24 [`Argument`]s, or a slice of any number of `&dyn Argument`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of kernel arguments",
    note = "pass a tuple, such as `(&buffer,)`",
    note = "it holds `Pod` values, `Local`s, and references to buffers, images and `DeviceSampler`s",
    note = "an `Option` of a buffer goes in a `Nullable`"
)]
pub trait Arguments: List {}

#[diagnostic::do_not_recommend]
impl<A: List> Arguments for A {}

/// Room for `len` values of `T` in the local memory of each work-group.
#[derive(Clone, Copy, Debug)]
pub struct Local<T> {
    len: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Local<T> {
    /// Room for `len` values, which start out undefined.
    pub const fn new(len: usize) -> Self {
        Self { len, element: PhantomData }
    }
}

/// Shared virtual memory that the kernel reaches only through pointers in other memory.
///
/// It stands among the arguments, after the last of those, and matches no parameter.
#[doc(alias = "clSetKernelExecInfo")]
#[derive(Clone, Copy, Debug)]
pub struct Indirect<'a, T: Pod>(pub &'a SvmBuffer<T>);

/// A buffer, or for `None` a null pointer: `Nullable(mask.as_ref())`, `Nullable::<f32>(None)`.
///
/// A bare `Option` cannot be an argument, because some options are [`Pod`] and so are values.
#[derive(Clone, Copy, Debug)]
pub struct Nullable<'a, T: Pod>(pub Option<&'a Buffer<T>>);

/// Seals [`Argument`].
pub trait Bind {
    fn bound(&self) -> Bound<'_>;
}

/// An argument without its type.
#[derive(Clone, Copy)]
pub enum Bound<'a> {
    Value(&'a [u8], HostType),
    /// The size is `None` if it overflows.
    Local(Option<usize>, HostType),
    Pointer(&'a Object, HostType),
    Null,
    Image(&'a Object, MemObjectType),
    Sampler(&'a DeviceSampler),
    Indirect(&'a Object),
}

/// The Rust type of an argument or of its elements, for checks and error messages.
#[derive(Clone, Copy)]
pub struct HostType(fn() -> (TypeId, &'static str, usize));

impl HostType {
    #[inline]
    fn of<T: 'static>() -> Self {
        Self(|| (TypeId::of::<T>(), std::any::type_name::<T>(), size_of::<T>()))
    }

    #[inline]
    pub(super) fn id(self) -> TypeId {
        self.0().0
    }

    /// The scalar or vector of OpenCL C that it stands for, if any.
    pub(super) fn cl_type(self) -> Option<ClType> {
        ClType::of_rust_type(self.id())
    }

    pub(super) fn name(self) -> &'static str {
        self.0().1
    }

    pub(super) fn size(self) -> usize {
        self.0().2
    }
}

impl<T: Pod> Bind for T {
    #[inline]
    fn bound(&self) -> Bound<'_> {
        Bound::Value(bytemuck::bytes_of(self), HostType::of::<T>())
    }
}

impl<T: Pod> Bind for Local<T> {
    #[inline]
    fn bound(&self) -> Bound<'_> {
        Bound::Local(self.len.checked_mul(size_of::<T>()), HostType::of::<T>())
    }
}

impl<T: Pod> Bind for Nullable<'_, T> {
    #[inline]
    fn bound(&self) -> Bound<'_> {
        self.0.map_or(Bound::Null, Bind::bound)
    }
}

impl<T: Pod> Bind for Indirect<'_, T> {
    fn bound(&self) -> Bound<'_> {
        Bound::Indirect(self.0.object())
    }
}

/// A handle is an argument by itself, which `&dyn Argument` needs, and through either reference.
macro_rules! handles {
    ($([$($generics:tt)*] $ty:ty, |$this:ident| $bound:expr;)*) => {$(
        handles!(@one [$($generics)*] $ty, |$this| $bound);
        handles!(@one [$($generics)*] &$ty, |$this| $bound);
        handles!(@one [$($generics)*] &mut $ty, |$this| $bound);
    )*};
    (@one [$($generics:tt)*] $ty:ty, |$this:ident| $bound:expr) => {
        impl<$($generics)*> Bind for $ty {
            #[inline]
            fn bound(&self) -> Bound<'_> {
                let $this = self;
                $bound
            }
        }
    };
}

handles! {
    [T: Pod] Buffer<T>, |buffer| Bound::Pointer(buffer.object(), HostType::of::<T>());
    [T: Pod] SvmBuffer<T>, |buffer| Bound::Pointer(buffer.object(), HostType::of::<T>());
    [K: Kind] Image<K>, |image| Bound::Image(image.object(), image.layout().image_type());
    [] DeviceSampler, |sampler| Bound::Sampler(sampler);
}

/// Seals [`Arguments`].
pub trait List {
    fn with_list<R>(&self, use_list: impl FnOnce(&[&dyn Argument]) -> R) -> R;
}

impl List for &[&dyn Argument] {
    #[inline]
    fn with_list<R>(&self, use_list: impl FnOnce(&[&dyn Argument]) -> R) -> R {
        use_list(self)
    }
}

/// Makes a list of each tuple that has these element types, or a tail of them.
macro_rules! tuples {
    ($($first:ident $($rest:ident)*)?) => {
        impl<$($first: Argument, $($rest: Argument),*)?> List for ($($first, $($rest),*)?) {
            #[inline]
            #[allow(non_snake_case)]
            fn with_list<Out>(&self, use_list: impl FnOnce(&[&dyn Argument]) -> Out) -> Out {
                let ($($first, $($rest),*)?) = self;
                use_list(&[$($first, $($rest),*)?])
            }
        }
        $(tuples!($($rest)*);)?
    };
}

tuples!(A B C D E F G H I J K L M N O P Q R S T U V W X);
