//! Which overloads a compiler must have, and source code that calls them.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Builtin, Overload};
use crate::Version;

/// The macro that every image function needs.
const IMAGES: &str = "__IMAGE_SUPPORT__";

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
    /// parted by spaces. OpenCL C 2.0 has every such feature, named or not.
    pub const fn new(version: Version, names: &'a str) -> Self {
        Self { version, names, images: false }
    }

    /// The same compiler on a device whose `CL_DEVICE_IMAGE_SUPPORT` is `images`.
    pub const fn with_images(self, images: bool) -> Self {
        Self { images, ..self }
    }

    /// Whether the compiler must have `overload`.
    pub fn has(&self, overload: &Overload) -> bool {
        let meets = |&need: &&str| match need {
            IMAGES => self.images,
            _ if need.starts_with("__opencl_c_") && self.version.major() == 2 => true,
            _ => self.names.split_whitespace().any(|name| name == need),
        };
        overload.since() <= self.version && overload.needs().iter().all(meets)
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
        // Some drivers refuse a program without a kernel.
        let kernel = format!("kernel void calls_{}(void) {{}}\n", self.name);
        (!overloads.is_empty()).then(|| pragmas.chain(callers).chain([kernel]).collect())
    }
}

fn caller(overload: &Overload, index: usize) -> String {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for (position, ty) in overload.parameters().enumerate() {
        match ty {
            "..." => {}
            // Blocks and format strings must be literals.
            "void (^)(void)" => arguments.push(String::from("^{}")),
            "void (^)(local void*, ...)" => arguments.push(String::from("^(local void* p) {}")),
            "constant char*" => arguments.push(String::from("\"text\"")),
            _ => {
                // The generic address space has no keyword.
                parameters.push(format!("{} a{position}", ty.replace("generic ", "")));
                arguments.push(format!("a{position}"));
            }
        }
    }
    let parameters =
        if parameters.is_empty() { String::from("void") } else { parameters.join(", ") };
    let (name, returns, arguments) = (overload.name(), overload.returns(), arguments.join(", "));
    let keyword = if returns == "void" { "" } else { "return " };
    format!("{returns} call_{name}_{index}({parameters}) {{ {keyword}{name}({arguments}); }}\n")
}
