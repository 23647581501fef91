//! `clspec compile`: the embedded driver's compiler, for editors and CI.

use std::fs::File;
use std::io::Read;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clspec_compiler::{Error, Program, Source};

use crate::note;

/// The compiler recurses as deeply as the source nests.
const STACK_BYTES: usize = 64 << 20;
/// More than the compiler accepts, so that it refuses a stream that never ends.
const READ_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
#[command(override_usage = "clspec compile [OPTIONS] <FILE>...")]
pub struct Options {
    /// Files, or - for standard input, and options in any order:
    ///   -D NAME[=VALUE], -U NAME   define or undefine a macro
    ///   -I FOLDER                  look for headers there
    ///   -cl-std=CL3.0              choose the language's version; the default is CL1.2
    ///   -w, -Werror                hide warnings, or make them errors
    ///   -c                         allow calls of functions that another file defines
    ///   --link                     check the files as one program
    /// The other options of clBuildProgram are accepted too.
    #[arg(required = true, allow_hyphen_values = true, verbatim_doc_comment, value_name = "FILE")]
    words: Vec<String>,
}

/// What the files are checked as.
#[derive(Clone, Copy, Default, PartialEq)]
enum Goal {
    #[default]
    ProgramEach,
    ObjectEach,
    OneProgram,
}

#[derive(Default)]
struct Request<'a> {
    files: Vec<&'a str>,
    /// As `clBuildProgram` takes them.
    options: String,
    goal: Goal,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let request = Request::parse(&options.words)?;
    let is_right = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let checked = thread.spawn_scoped(scope, || request.check())?.join();
        checked.map_err(|_| anyhow!("the compiler panicked"))?
    })?;
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl<'a> Request<'a> {
    fn parse(words: &'a [String]) -> Result<Self> {
        let mut request = Self::default();
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            match word {
                "-c" => request.set_goal(Goal::ObjectEach)?,
                "--link" => request.set_goal(Goal::OneProgram)?,
                "-D" | "-U" | "-I" => {
                    request.add_option(word);
                    request.add_option(words.next().context(format!("{word} needs a value"))?);
                }
                "--" => request.files.extend(&mut words),
                _ if word.starts_with('-') && word != "-" => request.add_option(word),
                _ => request.files.push(word),
            }
        }
        clspec_compiler::check_build_options(&request.options)
            .map_err(|error| anyhow!("{}", error.to_string().trim_start_matches("error: ")))?;
        ensure!(!request.files.is_empty(), "no file was given");
        Ok(request)
    }

    fn set_goal(&mut self, goal: Goal) -> Result<()> {
        ensure!([Goal::ProgramEach, goal].contains(&self.goal), "-c and --link exclude each other");
        self.goal = goal;
        Ok(())
    }

    /// Quotes `word` so that the compiler sees it as the shell gave it.
    fn add_option(&mut self, word: &str) {
        // A backslash before the closing quote would escape it.
        let (inside, backslashes) = word.split_at(word.trim_end_matches('\\').len());
        self.options += &format!("\"{}\"{backslashes}\n", inside.replace('"', "\\\""));
    }

    /// Prints every log, and returns whether none has an error.
    fn check(&self) -> Result<bool> {
        let mut programs = Vec::new();
        for &file in &self.files {
            let text = read(file).with_context(|| format!("cannot read {file}"))?;
            let source = Source { name: if file == "-" { "<stdin>" } else { file }, text: &text };
            programs.extend(print_log(match self.goal {
                Goal::ProgramEach => Program::build(source, &self.options),
                _ => Program::compile(source, &self.options, &[]),
            }));
        }
        let all_compiled = programs.len() == self.files.len();
        if all_compiled && self.goal == Goal::OneProgram {
            return Ok(print_log(Program::link(&programs, "")).is_some());
        }
        Ok(all_compiled)
    }
}

fn read(file: &str) -> std::io::Result<Vec<u8>> {
    let reader: Box<dyn Read> =
        if file == "-" { Box::new(std::io::stdin()) } else { Box::new(File::open(file)?) };
    let mut text = Vec::new();
    reader.take(READ_BYTES).read_to_end(&mut text)?;
    Ok(text)
}

fn print_log(made: Result<Program, Error>) -> Option<Program> {
    let log = made.as_ref().map_or_else(Error::log, Program::log).trim_end();
    if !log.is_empty() {
        note(log);
    }
    made.ok()
}
