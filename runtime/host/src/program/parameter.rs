//! What a driver says of a kernel's parameter, and whether an argument fits it.

use std::any::TypeId;

use super::argument::{Bound, Rust};
use crate::api::vector::*;
use crate::api::{
    ErrorCode, GetKernelArgInfo, KernelArgAccessQualifier, KernelArgAddressQualifier,
    KernelArgTypeQualifier, MemObjectType,
};
use crate::memory::usage::Access;
use crate::{ParameterInfo, Result};

pub(super) struct Parameter {
    /// What errors call it.
    pub label: String,
    pub access: Access,
    /// The type as the driver writes it, and what that means.
    described: Option<(String, Wants)>,
}

enum Wants {
    /// A type that is not built in is `None`.
    Value(Option<Number>),
    Local(Option<Number>),
    Pointer(Option<Number>),
    Image(MemObjectType),
    Sampler,
}

/// A scalar or a vector of OpenCL C.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Number {
    scalar: &'static str,
    lanes: usize,
}

const SCALARS: [(&str, usize); 11] = [
    ("char", 1),
    ("uchar", 1),
    ("short", 2),
    ("ushort", 2),
    ("half", 2),
    ("int", 4),
    ("uint", 4),
    ("float", 4),
    ("long", 8),
    ("ulong", 8),
    ("double", 8),
];

const IMAGES: [(&str, MemObjectType); 6] = [
    ("image1d_t", MemObjectType::IMAGE1D),
    ("image1d_buffer_t", MemObjectType::IMAGE1D_BUFFER),
    ("image1d_array_t", MemObjectType::IMAGE1D_ARRAY),
    ("image2d_t", MemObjectType::IMAGE2D),
    ("image2d_array_t", MemObjectType::IMAGE2D_ARRAY),
    ("image3d_t", MemObjectType::IMAGE3D),
];

impl Number {
    fn parse(name: &str) -> Option<Self> {
        let letters = name.trim_end_matches(|last: char| last.is_ascii_digit());
        let scalar = SCALARS.iter().find(|(scalar, _)| *scalar == letters)?.0;
        let lanes = if letters == name {
            1
        } else {
            name[letters.len()..].parse().ok().filter(|lanes| [2, 3, 4, 8, 16].contains(lanes))?
        };
        Some(Self { scalar, lanes })
    }

    fn of(rust: Rust) -> Option<Self> {
        macro_rules! known {
            ($($scalar:literal $ty:ty: $($vector:ty)*;)*) => {[$(
                (TypeId::of::<$ty>(), $scalar, 1),
                $(
                    (TypeId::of::<$vector>(), $scalar, <$vector>::LANES),
                    (TypeId::of::<[$ty; <$vector>::LANES]>(), $scalar, <$vector>::LANES),
                )*
            )*]};
        }
        const KNOWN: &[(TypeId, &str, usize)] = &known! {
            "char" i8: Char2 Char3 Char4 Char8 Char16;
            "uchar" u8: Uchar2 Uchar3 Uchar4 Uchar8 Uchar16;
            "short" i16: Short2 Short3 Short4 Short8 Short16;
            "ushort" u16: Ushort2 Ushort3 Ushort4 Ushort8 Ushort16;
            "int" i32: Int2 Int3 Int4 Int8 Int16;
            "uint" u32: Uint2 Uint3 Uint4 Uint8 Uint16;
            "long" i64: Long2 Long3 Long4 Long8 Long16;
            "ulong" u64: Ulong2 Ulong3 Ulong4 Ulong8 Ulong16;
            "float" f32: Float2 Float3 Float4 Float8 Float16;
            "double" f64: Double2 Double3 Double4 Double8 Double16;
        };
        #[cfg(feature = "half")]
        if rust.id() == TypeId::of::<clspec_image::f16>() {
            return Some(Self { scalar: "half", lanes: 1 });
        }
        KNOWN
            .iter()
            .find(|(id, ..)| *id == rust.id())
            .map(|&(_, scalar, lanes)| Self { scalar, lanes })
    }

    fn size(self) -> usize {
        SCALARS
            .iter()
            .find(|(scalar, _)| *scalar == self.scalar)
            .map_or(0, |(_, size)| size * self.lanes.next_power_of_two())
    }

    /// The bits of a half may come as a `u16`.
    fn takes_scalar_of(self, given: Self) -> bool {
        self.scalar == given.scalar || (self.scalar, given.scalar) == ("half", "ushort")
    }
}

impl Parameter {
    pub fn new(kernel: &str, index: u32, info: ParameterInfo<'_>) -> Self {
        let name = info.name().map_or(String::new(), |name| format!(" `{name}`"));
        let (described, access) = Self::describe(info)
            .map_or((None, Access::Write), |(described, access)| (Some(described), access));
        Self { label: format!("argument {index}{name} of `{kernel}`"), access, described }
    }

    fn describe(info: ParameterInfo<'_>) -> Result<((String, Wants), Access)> {
        let (written, address) = (info.type_name()?, info.address_qualifier()?);
        // Some drivers leave qualifiers in, and some spell `uint` out.
        let plain = written.replace("unsigned ", "u").replace("_depth_t", "_t");
        let (pointer, base) = (
            plain.contains('*'),
            plain.trim_end_matches(['*', ' ']).rsplit(' ').next().unwrap_or_default(),
        );
        let number = Number::parse(base).filter(|_| plain.matches('*').count() <= 1);
        let image =
            IMAGES.iter().find(|(name, _)| *name == base).map(|(_, image_type)| *image_type);
        let qualified = info.access_qualifier()?;
        let wants = match (image, address) {
            (Some(image_type), _) => Wants::Image(image_type),
            _ if base == "sampler_t" => Wants::Sampler,
            (_, KernelArgAddressQualifier::LOCAL) => Wants::Local(number),
            _ if pointer => Wants::Pointer(number),
            (_, KernelArgAddressQualifier::PRIVATE) if number.is_some() => Wants::Value(number),
            // A typedef may hide a sampler, an image or a pointer as well as a struct.
            _ => Wants::Value(None),
        };
        let read_only = match wants {
            Wants::Image(_) => qualified == KernelArgAccessQualifier::READ_ONLY,
            _ => {
                address == KernelArgAddressQualifier::CONSTANT
                    || info.type_qualifier()?.contains(KernelArgTypeQualifier::CONST)
            }
        };
        Ok(((written, wants), if read_only { Access::Read } else { Access::Write }))
    }

    /// The error is the code and the rule.
    #[cold]
    pub fn check(&self, argument: Bound<'_>) -> Result<(), (ErrorCode, String)> {
        let Some((written, wants)) = &self.described else { return Ok(()) };
        let refuse = |code| {
            let written = match wants {
                Wants::Local(_) => &format!("local {written}, which is a `Local`"),
                _ => written,
            };
            Err((code, format!("the kernel takes {written}, and was given {}", describe(argument))))
        };
        let elements_fit = |wanted: Option<Number>, rust| match wanted.zip(Number::of(rust)) {
            // A vector of three has the room of four, and an array of three does not.
            Some((wanted, given)) if wanted == given => wanted.size() == rust.size(),
            Some((wanted, given)) => {
                wanted.takes_scalar_of(given)
                    || wanted.scalar.ends_with("char")
                    || given == Number { scalar: "uchar", lanes: 1 }
            }
            None => true,
        };
        let fits = match (wants, argument) {
            (Wants::Value(Some(wanted)), Bound::Value(bytes, _))
                if bytes.len() != wanted.size() =>
            {
                return refuse(ErrorCode::INVALID_ARG_SIZE);
            }
            (Wants::Value(Some(wanted)), Bound::Value(_, given)) => {
                Number::of(given).is_none_or(|given| wanted.takes_scalar_of(given))
            }
            (Wants::Value(None), argument) => !matches!(argument, Bound::Local(..)),
            (Wants::Local(wanted), Bound::Local(_, given))
            | (Wants::Pointer(wanted), Bound::Pointer(_, given)) => elements_fit(*wanted, given),
            (Wants::Image(wanted), Bound::Image(_, given)) => *wanted == given,
            (Wants::Sampler, Bound::Sampler(_)) => true,
            _ => false,
        };
        if fits { Ok(()) } else { refuse(ErrorCode::INVALID_ARG_VALUE) }
    }
}

fn describe(argument: Bound<'_>) -> String {
    match argument {
        Bound::Value(bytes, rust) => format!("{} of {} bytes", rust.name(), bytes.len()),
        Bound::Local(_, rust) => format!("local memory of {}", rust.name()),
        Bound::Pointer(_, rust) => format!("a buffer of {}", rust.name()),
        Bound::Image(_, image_type) => format!("a {image_type}"),
        Bound::Sampler(_) => "a sampler".into(),
        Bound::Indirect(_) => "`Indirect` memory, which goes last".into(),
    }
}

/// All that [`Parameter::check`] looks at, so that an argument like the last one need not be checked again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signature {
    Value(TypeId),
    Local(TypeId),
    Pointer(TypeId),
    Image(MemObjectType),
    Sampler,
    Indirect,
}

impl Signature {
    #[inline]
    pub fn of(argument: Bound<'_>) -> Self {
        match argument {
            Bound::Value(_, rust) => Self::Value(rust.id()),
            Bound::Local(_, rust) => Self::Local(rust.id()),
            Bound::Pointer(_, rust) => Self::Pointer(rust.id()),
            Bound::Image(_, image_type) => Self::Image(image_type),
            Bound::Sampler(_) => Self::Sampler,
            Bound::Indirect(_) => Self::Indirect,
        }
    }
}
