// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Every builtin function of OpenCL C, with `gentype` and its kin expanded. Needs the feature `opencl-c`.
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

mod compiler;
#[allow(non_upper_case_globals, reason = "each list has the name of its function")]
mod overloads;
mod table;

use core::fmt;

pub use self::compiler::Compiler;
use crate::Version;

/// Every function, sorted by name.
pub fn builtins() -> &'static [Builtin] {
    table::BUILTINS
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

/// Overloads that need the same support, each as `result(parameter, parameter)`.
struct Group {
    since: Version,
    needs: &'static [&'static str],
    signatures: &'static [&'static str],
}

impl Builtin {
    #[allow(dead_code, reason = "a model without the reference pages has no builtins")]
    const fn new(name: &'static str, family: &'static str, groups: &'static [Group]) -> Self {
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
            group.signatures.iter().map(move |&signature| Overload { name, signature, group })
        })
    }

    /// The overload with exactly these parameter types, spelt as [`Overload::parameters`] gives them.
    pub fn overload(&self, parameters: &[&str]) -> Option<Overload> {
        self.overloads().find(|overload| overload.parameters().eq(parameters.iter().copied()))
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
    signature: &'static str,
    group: &'static Group,
}

impl Overload {
    /// The function's name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The result type.
    pub fn returns(&self) -> &'static str {
        self.parts().0
    }

    /// The parameter types, such as `float4`, `const global half*` or `read_only image2d_t`.
    ///
    /// Every pointer names its address space, `generic` included. A variadic function ends in `...`.
    pub fn parameters(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let mut depth = 0;
        let parameters = self.parts().1.split(move |c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        });
        parameters.map(str::trim_start).filter(|parameter| !parameter.is_empty())
    }

    /// The first version of OpenCL C whose reference pages have it.
    pub const fn since(&self) -> Version {
        self.group.since
    }

    /// The extensions and optional features that it needs, by the names of their macros.
    pub const fn needs(&self) -> &'static [&'static str] {
        self.group.needs
    }

    fn parts(&self) -> (&'static str, &'static str) {
        self.signature
            .strip_suffix(')')
            .and_then(|signature| signature.split_once('('))
            .unwrap_or_default()
    }
}

impl fmt::Display for Overload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (returns, parameters) = self.parts();
        write!(f, "{returns} {}({parameters})", self.name)
    }
}

impl fmt::Debug for Overload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
