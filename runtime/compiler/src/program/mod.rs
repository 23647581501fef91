//! Programs: compiling, linking, and storing them as binaries.

mod binary;
mod error;
mod inputs;
mod link;
mod measure;

use std::fmt;
use std::sync::Arc;

pub use self::error::{Error, ErrorKind};
use self::inputs::Inputs;
pub use self::inputs::Source;
pub use self::link::Linked;
pub use self::measure::LinkedKernel;
use crate::KernelSignature;
use crate::ir::{self, Location};
use crate::options::Options;
use crate::source::SourceMap;
use crate::translate::Extent;

/// Link options that only permit less exact results. The results stay exact.
const IGNORED_LINK_OPTIONS: &[&str] = &[
    "-cl-denorms-are-zero",
    "-cl-fast-relaxed-math",
    "-cl-finite-math-only",
    // OpenCL 1.2 spells it so.
    "-cl-no-signed-zeroes",
    "-cl-no-signed-zeros",
    "-cl-no-subgroup-ifp",
    "-cl-unsafe-math-optimizations",
];

/// Compiled OpenCL C. Clones share it.
#[derive(Clone)]
pub struct Program(Arc<Contents>);

/// How far a [`Program`] has been linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramKind {
    /// One compiled source.
    Object,
    /// Compiled sources that are to be linked with others.
    Library,
    /// A whole program, whose kernels can run.
    Executable,
}

struct Contents {
    kind: ProgramKind,
    parts: Vec<Arc<Part>>,
    log: String,
    linked: Option<Linked>,
}

/// One source, compiled.
struct Part {
    inputs: Inputs,
    unit: ir::Unit,
    sources: SourceMap,
}

impl Program {
    /// Compiles and links one source, with the options of `clBuildProgram`.
    pub fn build(source: Source<'_>, options: &str) -> Result<Self, Error> {
        let (part, log) = Inputs::compile(source, options, &[], Extent::Whole)?;
        Self::assemble(ProgramKind::Executable, vec![Arc::new(part)], log)
    }

    /// Compiles one source, with the options of `clCompileProgram`. `#include` looks among `headers` before it looks
    /// on disk.
    pub fn compile(
        source: Source<'_>,
        options: &str,
        headers: &[Source<'_>],
    ) -> Result<Self, Error> {
        let (part, log) = Inputs::compile(source, options, headers, Extent::Part)?;
        Self::assemble(ProgramKind::Object, vec![Arc::new(part)], log)
    }

    /// Links objects and libraries, with the options of `clLinkProgram`.
    pub fn link(inputs: &[Self], options: &str) -> Result<Self, Error> {
        let is_library = options.split_whitespace().any(|option| option == "-create-library");
        for option in
            options.split_whitespace().filter(|option| !IGNORED_LINK_OPTIONS.contains(option))
        {
            let problem = match option {
                "-create-library" => continue,
                "-enable-link-options" if is_library => continue,
                "-enable-link-options" => "needs '-create-library'",
                _ => "is not a link option",
            };
            return Err(Error::new(
                ErrorKind::InvalidOptions,
                format!("error: '{option}' {problem}\n"),
            ));
        }
        if inputs.iter().any(|input| input.kind() == ProgramKind::Executable) {
            return Err(Error::new(
                ErrorKind::Link,
                "error: an executable cannot be linked again\n".into(),
            ));
        }
        let parts = inputs.iter().flat_map(|input| &input.0.parts).cloned().collect();
        Self::assemble(
            if is_library { ProgramKind::Library } else { ProgramKind::Executable },
            parts,
            String::new(),
        )
    }

    /// Loads what [`to_binary`](Self::to_binary) gave, in this release or an earlier one. It reads no file.
    pub fn from_binary(bytes: &[u8]) -> Result<Self, Error> {
        let (kind, inputs) = binary::read(bytes)?;
        let is_whole = kind == ProgramKind::Executable && inputs.len() == 1;
        let extent = if is_whole { Extent::Whole } else { Extent::Part };
        let parts = inputs
            .into_iter()
            .map(|inputs| inputs.replay(extent).map(Arc::new))
            .collect::<Result<_, _>>();
        let program = parts.and_then(|parts| Self::assemble(kind, parts, String::new()));
        program.map_err(|error| {
            binary::invalid(&format!("its program does not build:\n{}", error.log().trim_end()))
        })
    }

    /// The program as bytes. They hold its sources, headers and options, so they work on any machine.
    pub fn to_binary(&self) -> Vec<u8> {
        binary::write(self.kind(), self.0.parts.iter().map(|part| &part.inputs))
    }

    /// How far it has been linked.
    pub fn kind(&self) -> ProgramKind {
        self.0.kind
    }

    /// The warnings from making it.
    pub fn log(&self) -> &str {
        &self.0.log
    }

    /// The kernels of an executable, in the order of the sources.
    pub fn kernels(&self) -> impl Iterator<Item = &KernelSignature> {
        self.linked().into_iter().flat_map(|linked| &linked.kernels).map(|kernel| &kernel.signature)
    }

    #[doc(hidden)]
    pub fn linked(&self) -> Option<&Linked> {
        self.0.linked.as_ref()
    }

    /// A message about a place in the sources, in the form of a build log.
    #[doc(hidden)]
    pub fn describe(&self, level: &str, location: Location, message: &str) -> String {
        describe(&self.0.parts, level, location, message)
    }

    /// The file, line and column that [`describe`](Self::describe) names, and the text of that line.
    #[doc(hidden)]
    pub fn locate(&self, location: Location) -> Option<(&str, u32, u32, &str)> {
        let sources = &self.0.parts[location.unit as usize].sources;
        let place = sources.locate(sources.outermost(sources.marked(location.position)?));
        Some((place.file, place.line, place.column, place.text))
    }

    fn assemble(kind: ProgramKind, parts: Vec<Arc<Part>>, log: String) -> Result<Self, Error> {
        let units: Vec<&ir::Unit> = parts.iter().map(|part| &part.unit).collect();
        let linked = match kind {
            ProgramKind::Executable => link::link(&units).map(Some),
            _ => link::check_names(&units).map(|()| None),
        };
        match linked {
            Ok(linked) => Ok(Self(Arc::new(Contents { kind, parts, log, linked }))),
            Err(problems) => {
                let errors =
                    problems.iter().map(|it| describe(&parts, "error", it.location, &it.message));
                Err(Error::new(ErrorKind::Link, std::iter::once(log).chain(errors).collect()))
            }
        }
    }
}

fn describe(parts: &[Arc<Part>], level: &str, location: Location, message: &str) -> String {
    parts[location.unit as usize].sources.render(level, location.position, message)
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kernels: Vec<&str> = self.kernels().map(|kernel| &*kernel.name).collect();
        f.debug_struct("Program")
            .field("kind", &self.kind())
            .field("kernels", &kernels)
            .finish_non_exhaustive()
    }
}

/// Checks the options of `clBuildProgram`, for a program that has no source to apply them to.
pub fn check_build_options(options: &str) -> Result<(), Error> {
    parse_options(options).map(drop)
}

fn parse_options(options: &str) -> Result<Options, Error> {
    Options::parse(options)
        .map_err(|problem| Error::new(ErrorKind::InvalidOptions, format!("error: {problem}\n")))
}
