//! Values of a fixed size, to and from the bytes that C gives them.

use alloc::string::{String, ToString};
use core::ptr;

use super::Value;
use crate::sys::{cl_image_format, cl_name_version};
use crate::{ChannelOrder, ChannelType, ImageFormat, NameVersion, Named, Version};

/// `read` and `write` use the first `BYTES` of their slice.
pub trait Element: Sized {
    const BYTES: usize;
    fn read(bytes: &[u8]) -> Self;
    fn write(&self, bytes: &mut [u8]);
    fn value(&self) -> Value;

    fn list_value(list: &[Self]) -> Value {
        Value::List(list.iter().map(Self::value).collect())
    }
}

/// An enum or a set of flags.
pub trait Newtype: Copy {
    type Raw: Element;
    fn wrap(raw: Self::Raw) -> Self;
    fn raw(self) -> Self::Raw;
}

/// Text up to the first NUL, so that padding after it is dropped. Bytes that are not UTF-8 become U+FFFD.
pub(super) fn text_of(bytes: &[u8]) -> String {
    let text = core::ffi::CStr::from_bytes_until_nul(bytes).map_or(bytes, |text| text.to_bytes());
    // The strict check takes a word at a time, and the lossy one a byte.
    str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text).into_owned(), String::from)
}

macro_rules! numbers {
    ($($number:ty => $variant:ident $({ $($more:tt)* })?),*) => {$(
        impl Element for $number {
            const BYTES: usize = size_of::<Self>();

            #[inline]
            fn read(bytes: &[u8]) -> Self {
                bytemuck::pod_read_unaligned(&bytes[..Self::BYTES])
            }

            #[inline]
            fn write(&self, bytes: &mut [u8]) {
                bytes[..Self::BYTES].copy_from_slice(&self.to_ne_bytes());
            }

            fn value(&self) -> Value {
                Value::$variant(*self as _)
            }

            $($($more)*)?
        }
    )*};
}

numbers! {
    u8 => Unsigned {
        fn list_value(list: &[u8]) -> Value {
            Value::Bytes(list.into())
        }
    },
    u16 => Unsigned, u32 => Unsigned, u64 => Unsigned, usize => Unsigned,
    i8 => Signed, i16 => Signed, i32 => Signed, i64 => Signed, isize => Signed,
    f32 => Float, f64 => Float
}

/// An element that is stored as another: how to wrap that, how to get it back, and how to show it.
macro_rules! stored_as {
    ([$($generics:tt)*] $ty:ty, $raw:ty, $wrap:expr, $unwrap:expr, $value:expr) => {
        impl<$($generics)*> Element for $ty {
            const BYTES: usize = <$raw>::BYTES;

            #[inline]
            fn read(bytes: &[u8]) -> Self {
                $wrap(<$raw>::read(bytes))
            }

            fn write(&self, bytes: &mut [u8]) {
                <$raw>::write(&$unwrap(*self), bytes);
            }

            fn value(&self) -> Value {
                $value(*self)
            }
        }
    };
}

stored_as!([] bool, u32, |raw| raw != 0, u32::from, Value::Bool);
stored_as!([] Version, u32, Version, |version: Self| version.0, Value::Version);
stored_as!([T: Newtype + Named] T, T::Raw, T::wrap, T::raw, |named: T| Value::Named(named.to_string()));
stored_as!(
    [T] *mut T,
    usize,
    ptr::with_exposed_provenance_mut,
    Self::expose_provenance,
    |at: Self| Value::Address(at.addr())
);
stored_as!(
    [T] *const T,
    usize,
    ptr::with_exposed_provenance,
    Self::expose_provenance,
    |at: Self| Value::Address(at.addr())
);
stored_as!(
    [] ImageFormat,
    [u32; cl_image_format::SIZE / 4],
    |[order, channel_type]: [u32; 2]| ImageFormat::new(ChannelOrder(order), ChannelType(channel_type)),
    |format: Self| [format.order.0, format.channel_type.0],
    |format: Self| Value::Named(format.to_string())
);

impl<T: Element, const N: usize> Element for [T; N] {
    const BYTES: usize = N * T::BYTES;

    fn read(bytes: &[u8]) -> Self {
        core::array::from_fn(|index| T::read(&bytes[index * T::BYTES..]))
    }

    fn write(&self, bytes: &mut [u8]) {
        self.iter()
            .zip(bytes.chunks_mut(T::BYTES))
            .for_each(|(element, bytes)| element.write(bytes));
    }

    fn value(&self) -> Value {
        T::list_value(self)
    }
}

impl Element for NameVersion {
    const BYTES: usize = cl_name_version::SIZE;

    fn read(bytes: &[u8]) -> Self {
        Self {
            version: Version::read(bytes),
            name: text_of(&bytes[cl_name_version::OFFSET_NAME..Self::BYTES]),
        }
    }

    fn write(&self, bytes: &mut [u8]) {
        self.version.write(bytes);
        let room = &mut bytes[cl_name_version::OFFSET_NAME..Self::BYTES];
        let kept = self.name.floor_char_boundary(room.len() - 1);
        room[..kept].copy_from_slice(&self.name.as_bytes()[..kept]);
        room[kept..].fill(0);
    }

    fn value(&self) -> Value {
        Value::Record(
            [("name", Value::Text(self.name.clone())), ("version", Value::Version(self.version))]
                .into(),
        )
    }
}
