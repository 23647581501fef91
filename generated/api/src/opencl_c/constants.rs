//! The macros and enumerators that have the same value in every program.

use crate::generated::opencl_c::constants::CONSTANTS;
use crate::{ClType, Version};

/// Every predefined macro and enumerator that stands for a number, sorted by name.
///
/// Where the specification leaves a value to the compiler, as for `CLK_LOCAL_MEM_FENCE`, it is clang's.
pub fn constants() -> &'static [Constant] {
    CONSTANTS
}

/// The constant of this name.
///
/// ```
/// use clspec_api::opencl_c::{self, Value};
///
/// let least = opencl_c::constant("INT_MIN").unwrap();
/// assert_eq!(least.value(), Value::Integer(i32::MIN.into()));
/// assert_eq!(least.text(), "(-2147483647 - 1)");
/// ```
pub fn constant(name: &str) -> Option<&'static Constant> {
    CONSTANTS
        .binary_search_by(|constant| constant.name.cmp(name))
        .ok()
        .map(|index| &CONSTANTS[index])
}

/// A predefined macro or enumerator, such as `FLT_MAX` or `memory_order_relaxed`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constant {
    pub(crate) name: &'static str,
    pub(crate) ty: ClType,
    pub(crate) value: Value,
    pub(crate) text: &'static str,
    pub(crate) since: Version,
    pub(crate) needs: &'static [&'static str],
}

/// The value of a [`Constant`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// An integer of any type.
    Integer(i128),
    /// A `double`, or a `float` or `half` that is widened without loss.
    Float(f64),
}

impl Constant {
    /// Its name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Its type: a [`ClType::Scalar`] for a macro, and a [`ClType::Enum`] for an enumerator.
    pub const fn ty(&self) -> ClType {
        self.ty
    }

    /// Its value.
    pub const fn value(&self) -> Value {
        self.value
    }

    /// An expression with its value that names nothing else, and so can replace it. A macro's has its type too.
    pub const fn text(&self) -> &'static str {
        self.text
    }

    /// Whether the preprocessor knows it, or it is an enumerator.
    pub const fn is_macro(&self) -> bool {
        !matches!(self.ty, ClType::Enum(_))
    }

    /// The first version of OpenCL C that must have it. Compilers often define it for earlier ones too.
    pub const fn since(&self) -> Version {
        self.since
    }

    /// The extensions and optional features that it needs, by the names of their macros.
    pub const fn needs(&self) -> &'static [&'static str] {
        self.needs
    }
}
