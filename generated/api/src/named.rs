//! What all enums and flags share: they print as their C names, and parse from them.

use alloc::string::{String, ToString};
use core::fmt;

/// The integer inside an enum or a set of flags. Other crates cannot name it, which seals [`Named`].
pub trait Integer: Copy + Eq + 'static {
    fn integer(self) -> i128;
    fn from_integer(value: i128) -> Option<Self>;
}

/// An enum or a set of flags, with the C name of each value that the specification defines.
pub trait Named: Integer + fmt::Display {
    /// The C type of the values.
    const C_TYPE: &'static str;

    /// Each value with its C name. Where names share a value, the current one comes first.
    const NAMES: &'static [(Self, &'static str)];
}

/// Text that is not a value of the type that it was parsed as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    text: String,
    wanted: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, wanted: &'static str) -> Self {
        Self { text: text.to_string(), wanted }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a known {}", self.text, self.wanted)
    }
}

impl core::error::Error for ParseError {}

pub(crate) fn name_of<T: Named>(value: T) -> Option<&'static str> {
    T::NAMES.iter().find(|(known, _)| *known == value).map(|(_, name)| *name)
}

pub(crate) fn write_choice(
    name: Option<&str>,
    value: i128,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match name {
        Some(name) => f.pad(name),
        None if value <= 0 => fmt::Display::fmt(&value, f),
        None => f.pad(&alloc::format!("{value:#X}")),
    }
}

pub(crate) fn write_flags<T: Named>(flags: T, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    fn write(
        mut rest: i128,
        names: &mut dyn Iterator<Item = (i128, &str)>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let mut text = String::new();
        for (bit, name) in names {
            if bit.count_ones() == 1 && rest & bit != 0 {
                text.extend([name, " | "]);
                rest &= !bit;
            }
        }
        if rest != 0 {
            f.pad(&alloc::format!("{text}{rest:#X}"))
        } else {
            f.pad(text.strip_suffix(" | ").unwrap_or("0"))
        }
    }
    match name_of(flags) {
        Some(name) => f.pad(name),
        None => write(
            flags.integer(),
            &mut T::NAMES.iter().map(|&(flag, name)| (flag.integer(), name)),
            f,
        ),
    }
}

/// Parses a C name, or a number as [`write_choice`] prints it.
pub(crate) fn parse_choice<T: Named>(text: &str) -> Result<T, ParseError> {
    fn number(text: &str) -> Option<i128> {
        text.strip_prefix("0x")
            .map_or_else(|| text.parse().ok(), |digits| i128::from_str_radix(digits, 16).ok())
    }
    let text = text.trim();
    let named = T::NAMES.iter().find(|(_, name)| *name == text).map(|(value, _)| *value);
    named.or_else(|| T::from_integer(number(text)?)).ok_or_else(|| ParseError::new(text, T::C_TYPE))
}

/// What an enum and a set of flags both have.
macro_rules! named {
    ($name:ident, $raw:ty) => {
        impl $name {
            /// The C name, if this exact value has one.
            #[inline]
            pub fn name(self) -> Option<&'static str> {
                crate::named::name_of(self)
            }
        }

        impl crate::named::Integer for $name {
            #[inline]
            fn integer(self) -> i128 {
                self.0 as i128
            }

            #[inline]
            fn from_integer(value: i128) -> Option<Self> {
                value.try_into().ok().map(Self)
            }
        }

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }

        impl crate::info::element::Newtype for $name {
            type Raw = $raw;

            #[inline]
            fn wrap(raw: $raw) -> Self {
                Self(raw)
            }

            #[inline]
            fn raw(self) -> $raw {
                self.0
            }
        }
    };
}

/// An enum: one value at a time.
macro_rules! choices {
    ($name:ident, $raw:ty) => {
        crate::named::named!($name, $raw);

        impl core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                crate::named::write_choice(self.name(), self.0 as i128, f)
            }
        }

        impl core::str::FromStr for $name {
            type Err = crate::ParseError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                crate::named::parse_choice(text)
            }
        }
    };
}

/// The enum of status codes.
macro_rules! error_codes {
    ($name:ident, $raw:ty) => {
        crate::named::choices!($name, $raw);

        impl $name {
            /// What a call returned, as a result.
            ///
            /// # Errors
            ///
            /// Any status but zero.
            #[inline]
            pub const fn check(status: $raw) -> Result<(), Self> {
                if status == 0 { Ok(()) } else { Err(Self(status)) }
            }
        }

        impl core::error::Error for $name {}
    };
}

/// A set of flags.
macro_rules! flags {
    ($name:ident, $raw:ty) => {
        crate::named::named!($name, $raw);

        impl $name {
            /// No flag.
            #[inline]
            pub const fn empty() -> Self {
                Self(0)
            }

            /// Every flag that has a name. It grows with the specification.
            #[inline]
            pub const fn all() -> Self {
                let (names, mut all, mut index) = (<Self as crate::Named>::NAMES, 0, 0);
                while index < names.len() {
                    all |= names[index].0.0;
                    index += 1;
                }
                Self(all)
            }

            /// Whether no flag is set.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether all of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether any of `other` is set.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The flags of either: `|` for constants.
            #[inline]
            #[must_use]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// These flags without those of `other`.
            #[inline]
            #[must_use]
            pub const fn difference(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        crate::named::operator!($name, BitOr, bitor, BitOrAssign, bitor_assign);
        crate::named::operator!($name, BitAnd, bitand, BitAndAssign, bitand_assign);

        impl core::ops::Not for $name {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self(0)
            }
        }

        impl core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                crate::named::write_flags(*self, f)
            }
        }

        impl core::str::FromStr for $name {
            type Err = crate::ParseError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.split('|')
                    .try_fold(Self(0), |flags, part| Ok(flags | crate::named::parse_choice(part)?))
            }
        }
    };
}

macro_rules! operator {
    ($name:ident, $operator:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl core::ops::$operator for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(core::ops::$operator::$method(self.0, other.0))
            }
        }

        impl core::ops::$assign for $name {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                core::ops::$assign::$assign_method(&mut self.0, other.0);
            }
        }
    };
}

pub(crate) use {choices, error_codes, flags, named, operator};
