//! An argument of a call, before a scene turns it into the word that the driver gets.

use std::ffi::CStr;
use std::fmt;

use super::scene::{Fixture, Scene};
use crate::rule::Check;

/// An argument.
#[derive(Clone, Copy)]
pub(crate) enum Value {
    Number(u64),
    /// The handle or the address of a fixture.
    Is(Fixture),
    /// A pointer to one handle.
    ListOf(Fixture),
    /// A pointer to words as wide as a `size_t`.
    Sizes(&'static [usize]),
    /// A pointer to 64-bit words.
    Longs(&'static [u64]),
    Text(&'static CStr),
    /// A pointer to zeros that may be overwritten.
    Scratch,
    /// Whatever this function makes in the scene.
    Made(fn(&Scene<'_>) -> Check<u64>),
}

pub(crate) const NULL: Value = Value::Number(0);

impl Value {
    pub fn word(self, scene: &Scene<'_>) -> Check<u64> {
        Ok(match self {
            Self::Number(number) => number,
            Self::Is(fixture) => scene.get(fixture)?,
            Self::ListOf(fixture) => scene.store_address(scene.get(fixture)?),
            Self::Sizes(words) => scene.store(words),
            Self::Longs(words) => scene.store(words),
            Self::Text(text) => text.as_ptr() as u64,
            Self::Scratch => scene.scratch(),
            Self::Made(make) => make(scene)?,
        })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number @ 0..0x1000) => write!(f, "{number}"),
            Self::Number(number) => write!(f, "{number:#X}"),
            Self::Is(fixture) => write!(f, "{fixture:?}"),
            Self::ListOf(fixture) => write!(f, "[{fixture:?}]"),
            Self::Sizes(words) => write!(f, "{words:?}"),
            Self::Longs(words) => write!(f, "{words:?}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Scratch => f.write_str("[0, ...]"),
            Self::Made(_) => f.write_str("..."),
        }
    }
}
