//! Which overloads a compiler must have, and source code that calls them.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Builtin, Constant, Overload};
use crate::generated::opencl_c::features::FEATURES;
use crate::{AddressSpace, ClType, ScalarType, Version};

/// The macro that every image function needs.
const IMAGES: &str = "__IMAGE_SUPPORT__";

/// An extension or optional feature that a compiler can have without naming it.
pub(crate) struct Feature {
    pub name: &'static str,
    /// The other macro that stands for the same thing.
    pub also_named: Option<&'static str>,
    /// The first version that must have it.
    pub required_since: Option<Version>,
    /// The later version in which it became optional.
    pub optional_since: Option<Version>,
}

/// An OpenCL C compiler, as far as that decides which overloads it has.
#[derive(Clone, Copy, Debug)]
pub struct Compiler<'a> {
    version: Version,
    names: &'a str,
    images: bool,
}

impl<'a> Compiler<'a> {
    /// A compiler for this version of OpenCL C, on a device without images.
    ///
    /// `names` are the device's extensions and, from OpenCL C 3.0, its `__opencl_c_*` features,
    /// parted by spaces. What `version` requires need not be named: OpenCL C 2.0 has most of those features.
    pub const fn new(version: Version, names: &'a str) -> Self {
        Self { version, names, images: false }
    }

    /// The same compiler on a device whose `CL_DEVICE_IMAGE_SUPPORT` is `images`.
    pub const fn with_images(self, images: bool) -> Self {
        Self { images, ..self }
    }

    /// Whether the compiler must have `overload`.
    pub fn has(&self, overload: &Overload) -> bool {
        self.supports(overload.since(), overload.needs())
    }

    /// Whether the compiler must define `constant`.
    pub fn defines(&self, constant: &Constant) -> bool {
        self.supports(constant.since(), constant.needs())
    }

    fn supports(&self, since: Version, needs: &[&str]) -> bool {
        since <= self.version && needs.iter().all(|need| self.meets(need))
    }

    fn meets(&self, need: &str) -> bool {
        if need == IMAGES {
            return self.images;
        }
        let names = |wanted: &str| self.names.split_whitespace().any(|name| name == wanted);
        let reached =
            |version: Option<Version>| version.is_some_and(|version| version <= self.version);
        let implies = |feature: &Feature| {
            let is_required = reached(feature.required_since) && !reached(feature.optional_since);
            is_required || feature.also_named.is_some_and(names)
        };
        names(need) || FEATURES.iter().find(|feature| feature.name == need).is_some_and(implies)
    }

    /// The build option that selects this version, such as `-cl-std=CL1.2`. OpenCL C 1.0 has none.
    pub fn option(&self) -> String {
        match (self.version.major(), self.version.minor()) {
            (1, 0) => String::new(),
            (major, minor) => format!("-cl-std=CL{major}.{minor}"),
        }
    }
}

impl Builtin {
    /// A program that calls each overload that `compiler` must have, or `None` if there is none.
    ///
    /// Each call is on a line of its own, in a function that takes and returns the overload's types.
    /// Build it with [`Compiler::option`].
    pub fn calling_source(&self, compiler: &Compiler) -> Option<String> {
        let overloads: Vec<Overload> =
            self.overloads().filter(|overload| compiler.has(overload)).collect();
        let needs: BTreeSet<&str> = overloads.iter().flat_map(Overload::needs).copied().collect();
        let extensions = needs.iter().filter(|need| !need.starts_with("__"));
        let pragmas = extensions.map(|name| format!("#pragma OPENCL EXTENSION {name} : enable\n"));
        let callers = overloads.iter().enumerate().map(|(index, overload)| caller(overload, index));
        // Some drivers refuse a program without a kernel, and one cannot describe a kernel without parameters.
        let kernel = format!("kernel void calls_{}(int unused) {{}}\n", self.name);
        (!overloads.is_empty()).then(|| pragmas.chain(callers).chain([kernel]).collect())
    }
}

/// The first parameter of `printf`.
const FORMAT_STRING: ClType = ClType::Pointer {
    to: &ClType::Scalar(ScalarType::Char),
    space: AddressSpace::Constant,
    is_const: false,
    is_volatile: false,
};

fn caller(overload: &Overload, index: usize) -> String {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for (position, &ty) in overload.parameter_types().iter().enumerate() {
        match ty {
            ClType::Variadic => {}
            // Blocks and format strings must be literals.
            ClType::Block { has_local_arguments: false } => arguments.push(String::from("^{}")),
            ClType::Block { has_local_arguments: true } => {
                arguments.push(String::from("^(local void* p) {}"))
            }
            FORMAT_STRING => arguments.push(String::from("\"text\"")),
            _ => {
                // The generic address space has no keyword.
                parameters.push(format!("{ty} a{position}").replace("generic ", ""));
                arguments.push(format!("a{position}"));
            }
        }
    }
    let parameters =
        if parameters.is_empty() { String::from("void") } else { parameters.join(", ") };
    let (name, returns, arguments) =
        (overload.name(), overload.result_type(), arguments.join(", "));
    let keyword = if returns == ClType::Void { "" } else { "return " };
    format!("{returns} call_{name}_{index}({parameters}) {{ {keyword}{name}({arguments}); }}\n")
}
