//! Making programs from OpenCL C.

use std::ffi::c_char;
use std::ptr::{null, null_mut};

use super::build::{Origin, Recipe, build_error, c_text, describing, describing_if_allowed};
use super::quirks::{failed_to_describe, ignores_line_directives};
use super::source::{Source, without_bom};
use crate::api::{ErrorCode, GetProgramBuildInfo, ProgramBinaryType};
use crate::handle::{Handle, counted_list};
use crate::{Context, Error, Program, Result};

const LINK: &str = "clLinkProgram";

impl Program {
    /// Builds OpenCL C with the compiler's `options`. An error shows the log, which calls the text
    /// `source`.
    #[doc(alias = "clCreateProgramWithSource", alias = "clBuildProgram")]
    pub fn from_source(context: &Context, source: &str, options: &str) -> Result<Self> {
        Self::build_recipe(context, Recipe::new(Source::alone("source", source), options))
    }

    /// Builds several texts as one, in order. Each is `(name, text)`, and the log counts lines
    /// within each.
    ///
    /// `#include "x.h"` finds the text of that name, else the file beside the includer, whose name
    /// is taken as a path, else what the `-I` options do. A text that comes before its includer is
    /// not included again, and one that has been included is not repeated.
    pub fn from_files(context: &Context, files: &[(&str, &str)], options: &str) -> Result<Self> {
        Self::build_recipe(context, Recipe::new(Source::join(files)?, options))
    }

    /// Compiles one `(name, text)` for [`link`](Self::link).
    ///
    /// It can `#include` the `headers` by their names, and other files that lie beside it.
    #[doc(alias = "clCompileProgram")]
    pub fn compile(
        context: &Context,
        file: (&str, &str),
        headers: &[(&str, &str)],
        options: &str,
    ) -> Result<Self> {
        let names: Vec<_> = headers.iter().map(|(name, _)| *name).collect();
        let mut recipe = Recipe::new(Source::with_headers(file, &names)?, options);
        for (name, text) in headers {
            // Drivers store a header under a name of their own, which the log would show.
            let text = if ignores_line_directives(context.platform()) {
                without_bom(text).to_owned()
            } else {
                Source::alone(name, text).text
            };
            recipe.headers.push((name.to_string(), text));
        }
        Self::compile_recipe(context, recipe)
    }

    /// Links compiled programs and libraries. The option `-create-library` makes another library.
    #[doc(alias = "clLinkProgram")]
    pub fn link(context: &Context, programs: &[&Self], options: &str) -> Result<Self> {
        if programs.is_empty() {
            return Err(Error::value(LINK, "programs", "there is none"));
        }
        let mut parts = Vec::new();
        for &program in programs {
            context.check_owns(LINK, "programs", program.context())?;
            program.check_is_part()?;
            match &program.0.origin {
                Origin::Linked(library) => parts.extend_from_slice(library),
                _ => parts.push(program.clone()),
            }
        }
        let mut linked =
            describing_if_allowed(options, |options| Self::link_parts(context, programs, options))?;
        linked.inner_mut().origin = Origin::Linked(parts);
        Ok(linked)
    }

    pub(super) fn build_recipe(context: &Context, recipe: Recipe) -> Result<Self> {
        let build = |options: &str| {
            let mut program = Self::unbuilt(context, &recipe.source.text)?;
            program.inner_mut().origin = Origin::Built(recipe.clone());
            program.build(options).map(|()| program)
        };
        match build(&describing(&recipe.options)) {
            Err(error) if failed_to_describe(context.platform(), &error) => build(&recipe.options),
            outcome => outcome,
        }
    }

    pub(super) fn compile_recipe(context: &Context, recipe: Recipe) -> Result<Self> {
        const CALL: &str = "clCompileProgram";
        let mut program = Self::unbuilt(context, &recipe.source.text)?;
        let options = c_text(CALL, "options", &describing(&recipe.options))?;
        let (mut names, mut headers) = (Vec::new(), Vec::new());
        for (name, text) in &recipe.headers {
            names.push(c_text(CALL, "headers", name)?);
            headers.push(Self::unbuilt(context, text)?);
        }
        program.inner_mut().origin = Origin::Compiled(recipe);

        let raw_headers: Vec<_> = headers.iter().map(Self::as_raw).collect();
        let raw_names: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        let (count, raw_headers) = counted_list(CALL, &raw_headers)?;
        let (_, raw_names) = counted_list(CALL, &raw_names)?;
        // SAFETY: both lists have `count` items, which outlive the call: with no callback it blocks.
        let status = unsafe {
            context.cl().clCompileProgram(
                program.as_raw(),
                0,
                null(),
                options.as_ptr(),
                count,
                raw_headers,
                raw_names.cast_mut(),
                None,
                null_mut(),
            )
        };
        program.check_step(CALL, status).map(|()| program)
    }

    /// `parts` are compiled programs or libraries of `context`.
    fn link_parts(context: &Context, parts: &[&Self], options: &str) -> Result<Self> {
        let options = c_text(LINK, "options", options)?;
        let raw_parts: Vec<_> = parts.iter().map(|part| part.as_raw()).collect();
        let (count, raw_parts) = counted_list(LINK, &raw_parts)?;
        let mut status = 0;
        // SAFETY: the programs are alive and of this context, and with no callback the call blocks.
        let raw = unsafe {
            context.cl().clLinkProgram(
                context.as_raw(),
                0,
                null(),
                options.as_ptr(),
                count,
                raw_parts,
                None,
                null_mut(),
                &mut status,
            )
        };
        if raw.is_null() {
            let code = ErrorCode::check(status).err().unwrap_or(ErrorCode::LINK_PROGRAM_FAILURE);
            return Err(build_error(LINK, code, String::new()));
        }
        // SAFETY: the call has just made the program. A link that fails may make one too, for its log.
        let program =
            Self::wrap(context, unsafe { Handle::own(context.cl(), raw) }, Origin::NoSource);
        program.check_step(LINK, status).map(|()| program)
    }

    /// NVIDIA's linker aborts the process when it is given an executable.
    fn check_is_part(&self) -> Result<()> {
        for device in self.context().devices() {
            let stage = self.build_info(device)?.binary_type()?;
            if ![ProgramBinaryType::COMPILED_OBJECT, ProgramBinaryType::LIBRARY].contains(&stage) {
                let rule =
                    format!("one is a {stage}, and not from `Program::compile` or a library");
                return Err(Error::invalid(LINK, ErrorCode::INVALID_OPERATION, "programs", rule));
            }
        }
        Ok(())
    }

    fn unbuilt(context: &Context, text: &str) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithSource";
        let text = c_text(CALL, "source", text)?;
        let strings: [*const c_char; 1] = [text.as_ptr()];
        let strings = strings.as_ptr().cast_mut();
        // SAFETY: there is one string, which ends with a NUL.
        Self::create(CALL, context, |status| unsafe {
            context.cl().clCreateProgramWithSource(context.as_raw(), 1, strings, null(), status)
        })
    }
}
