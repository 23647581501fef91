//! The builtin functions of OpenCL C, their error bounds, and its constants. Needs the feature `opencl-c`.
//!
//! Each function is listed with every overload: `gentype` and its kin are expanded.
//!
//! ```
//! use clspec_api::Version;
//! use clspec_api::opencl_c::{self, Compiler};
//!
//! let dot = opencl_c::builtin("dot").unwrap();
//! let wide = dot.overload(&["double4", "double4"]).unwrap();
//! assert_eq!(wide.to_string(), "double dot(double4, double4)");
//! assert_eq!(wide.needs(), ["cl_khr_fp64"]);
//!
//! let plain = Compiler::new(Version::new(1, 2, 0), "");
//! assert_eq!(dot.overloads().filter(|overload| plain.has(overload)).count(), 4);
//! ```

mod bounds;
mod compiler;
mod constants;

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

pub(crate) use self::bounds::BoundRow;
pub use self::bounds::{Accuracy, Bound, error_bound};
pub use self::compiler::Compiler;
pub(crate) use self::compiler::Feature;
pub use self::constants::{Constant, Value, constant, constants};
use crate::generated::opencl_c::{functions::BUILTINS, types::SPELLINGS};
use crate::types::OpaqueType;
use crate::{ClType, ScalarType, Version};

/// Every function, sorted by name.
pub fn builtins() -> &'static [Builtin] {
    BUILTINS
}

/// The function of this name.
pub fn builtin(name: &str) -> Option<&'static Builtin> {
    builtins().binary_search_by(|builtin| builtin.name.cmp(name)).ok().map(|at| &builtins()[at])
}

/// One name of OpenCL C, such as `acos` or `convert_int4_sat`.
#[derive(Clone, Copy)]
pub struct Builtin {
    name: &'static str,
    family: &'static str,
    groups: &'static [Group],
}

/// Overloads that need the same support and have the same number of parameters.
pub(crate) struct Group {
    pub since: Version,
    pub needs: &'static [&'static str],
    pub parameters: usize,
    /// Each overload's result and then its parameters. One flat list compiles much faster than a list for each.
    pub types: &'static [ClType],
}

impl Builtin {
    #[allow(dead_code, reason = "a model without the reference pages has no builtins")]
    pub(crate) const fn new(
        name: &'static str,
        family: &'static str,
        groups: &'static [Group],
    ) -> Self {
        Self { name, family, groups }
    }

    /// Its name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The kind of function, such as `math`, `conversion` or `image`.
    pub const fn family(&self) -> &'static str {
        self.family
    }

    /// All its overloads, of every version and extension.
    pub fn overloads(&self) -> impl Iterator<Item = Overload> + Clone + use<> {
        let name = self.name;
        self.groups.iter().flat_map(move |group| {
            let signatures = group.types.chunks_exact(1 + group.parameters);
            signatures.map(move |signature| Overload { name, signature, group })
        })
    }

    /// The overload with exactly these parameter types, spelt as [`Overload::parameters`] gives them.
    pub fn overload(&self, parameters: &[&str]) -> Option<Overload> {
        self.overloads().find(|overload| overload.parameters().eq(parameters.iter().copied()))
    }

    /// The overload with exactly these parameter types.
    pub fn overload_for(&self, parameters: &[ClType]) -> Option<Overload> {
        self.overloads().find(|overload| overload.parameter_types() == parameters)
    }

    /// How far its results may be from the exact ones; see [`error_bound`].
    pub fn error_bound(&self, scalar: ScalarType, accuracy: Accuracy) -> Option<Bound> {
        error_bound(self.name, scalar, accuracy)
    }
}

impl fmt::Debug for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// One overload of a [`Builtin`]. It prints as its prototype.
#[derive(Clone, Copy)]
pub struct Overload {
    name: &'static str,
    /// The result and then the parameters.
    signature: &'static [ClType],
    group: &'static Group,
}

impl Overload {
    /// The function's name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The result type.
    pub const fn result_type(&self) -> ClType {
        self.signature[0]
    }

    /// The parameter types. Those of a variadic function end in [`ClType::Variadic`].
    pub const fn parameter_types(&self) -> &'static [ClType] {
        self.signature.split_at(1).1
    }

    /// The result type, as text.
    pub fn returns(&self) -> &'static str {
        spelling(self.result_type())
    }

    /// The parameter types as text, such as `float4`, `const global half*` or `read_only image2d_t`.
    ///
    /// Every pointer names its address space, `generic` included. A variadic function ends in `...`.
    pub fn parameters(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.parameter_types().iter().map(|&ty| match ty {
            // The specification declares these parameters `const`, which is no part of a function's type.
            ClType::Opaque(OpaqueType::Ndrange) => "const ndrange_t",
            ty => spelling(ty),
        })
    }

    /// The first version of OpenCL C that can have it.
    pub const fn since(&self) -> Version {
        self.group.since
    }

    /// The extensions and optional features that it needs, by the names of their macros.
    pub const fn needs(&self) -> &'static [&'static str] {
        self.group.needs
    }
}

/// How a type of the table prints, as text that lives for ever.
fn spelling(ty: ClType) -> &'static str {
    let index = SPELLINGS.binary_search(&ty.to_string().as_str());
    SPELLINGS[index.expect("the table lists the spelling of each of its types")]
}

impl fmt::Display for Overload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters: Vec<&str> = self.parameters().collect();
        write!(f, "{} {}({})", self.result_type(), self.name, parameters.join(", "))
    }
}

impl fmt::Debug for Overload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
