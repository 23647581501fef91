//! Gathers a file and its headers into texts that build with no file at hand.
//!
//! Each header gets a name without a folder, which every driver can look up, and each `#include` is
//! changed to use it. Conditions are not evaluated, because another device may take other branches.

use std::path::{Path, PathBuf};

use clspec_compiler::{Error, Program, Source};

use crate::request::Request;

/// The compiler recurses as deeply as the source nests, and in a macro it is not optimized.
const STACK_BYTES: usize = 64 << 20;

/// A file as the compiler is given it.
#[derive(Default)]
pub struct Text {
    pub name: String,
    pub text: String,
}

pub struct Sources {
    pub main: Text,
    pub headers: Vec<Text>,
    /// The whole path of each file that was read.
    pub paths: Vec<String>,
}

impl Sources {
    pub fn gather(request: &Request, root: &Path) -> Result<Self, String> {
        let given = request.file.value();
        let main = locate(&root.join(&given)).ok_or_else(|| {
            format!("there is no file {given} in the crate's root, which is {}", root.display())
        })?;
        let mut finder = Finder {
            root: root.canonicalize().unwrap_or_else(|_| root.to_owned()),
            folders: request.include.iter().map(|folder| root.join(folder)).collect(),
            files: vec![main],
            main_is_header: false,
        };
        let mut texts = Vec::new();
        while texts.len() < finder.files.len() {
            texts.push(finder.read(texts.len())?);
        }

        let mut main = Text { name: finder.name_in_log(0), text: String::new() };
        main.text += "#line 1 \"<defines>\"\n";
        for (name, value) in &request.defines {
            main.text += &format!("#define {name} {value}\n");
        }
        main.text += &texts[0].text;
        let headers = texts.split_off(usize::from(!finder.main_is_header));
        let paths = finder.files.iter().map(|path| path.to_string_lossy().into_owned()).collect();
        Ok(Self { main, headers, paths })
    }

    /// Builds the texts as a driver will.
    pub fn build(&self, options: &str) -> Result<Program, Error> {
        let headers: Vec<_> = self.headers.iter().map(Text::as_source).collect();
        let build =
            || Program::link(&[Program::compile(self.main.as_source(), options, &headers)?], "");
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            let built = thread.spawn_scoped(scope, build).expect("a thread can be started").join();
            built.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

impl Text {
    fn as_source(&self) -> Source<'_> {
        Source { name: &self.name, text: self.text.as_bytes() }
    }
}

struct Finder {
    root: PathBuf,
    folders: Vec<PathBuf>,
    /// The main file, and then each header that has been met.
    files: Vec<PathBuf>,
    /// Whether the main file is included too, as one that serves as its own template is.
    main_is_header: bool,
}

impl Finder {
    /// Reads one of the files, and adds the headers that it names.
    fn read(&mut self, index: usize) -> Result<Text, String> {
        let name = self.name_in_log(index);
        let bytes = std::fs::read(&self.files[index])
            .map_err(|error| format!("cannot read {name}: {error}"))?;
        let original = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let mut text = format!("#line 1 \"{name}\"\n");
        for line in original.trim_start_matches('\u{feff}').lines() {
            match include_operand(line) {
                Some(operand) => text += &self.redirect(index, operand),
                None => text += line,
            }
            text.push('\n');
        }
        Ok(Text { name: header_name(index), text })
    }

    /// The line that replaces an `#include`. It keeps the end of the line, which may close a comment.
    ///
    /// What cannot be embedded becomes an `#error`, which is harmless in a comment or a skipped branch.
    fn redirect(&mut self, includer: usize, operand: &str) -> String {
        let closer = if operand.starts_with('<') { '>' } else { '"' };
        let header = operand.strip_prefix(['"', '<']).and_then(|inside| inside.split_once(closer));
        let Some((name, rest)) = header else {
            return format!("#error a header that a macro names cannot be embedded: {operand}");
        };
        let beside = self.files[includer].parent().filter(|_| closer == '"');
        let mut folders = beside.into_iter().chain(self.folders.iter().map(PathBuf::as_path));
        let Some(path) = folders.find_map(|folder| locate(&folder.join(name))) else {
            return format!("#error there is no header {operand}");
        };
        let index = self.files.iter().position(|known| *known == path).unwrap_or_else(|| {
            self.files.push(path);
            self.files.len() - 1
        });
        self.main_is_header |= index == 0;
        format!("#include \"{}\"{rest}", header_name(index))
    }

    /// A file's path from the crate's root, in a form that can stand in a `#line`.
    fn name_in_log(&self, index: usize) -> String {
        let path = &self.files[index];
        let path = path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy();
        // `?` could start a trigraph.
        path.replace('\\', "/").replace(['"', '?'], "_").replace(char::is_control, " ")
    }
}

fn header_name(index: usize) -> String {
    format!("clspec_header_{index}.h")
}

/// One spelling of the path of a file, if there is such a file. A linked file keeps its own neighbours.
fn locate(path: &Path) -> Option<PathBuf> {
    let whole = path.parent()?.canonicalize().ok()?.join(path.file_name()?);
    whole.is_file().then_some(whole)
}

/// What follows `#include`, if the line starts with that.
fn include_operand(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    rest.starts_with([' ', '\t', '"', '<']).then(|| rest.trim_start())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use quote::quote;

    use super::*;

    /// Gathers `src/main.cl` from a crate of these files, and builds it once they are gone.
    fn build(files: &[(&str, &str)]) -> Result<Vec<String>, String> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let arguments = quote!(clspec "src/main.cl", include = ["lib"], defines = ["PAIR(x)=x, x"]);
        let sources = Sources::gather(&syn::parse2(arguments).unwrap(), root.path())?;
        root.close().unwrap();
        let program = sources.build("").map_err(|error| error.to_string())?;
        Ok(program.kernels().map(|kernel| kernel.name.clone()).collect())
    }

    #[test]
    fn headers_are_found_beside_their_includer_and_then_in_the_folders() {
        let kernels = build(&[
            (
                "src/main.cl",
                "\u{feff}#include \"a.h\"\r\n # include <a.h> // far\r\n#include \"b.h\"",
            ),
            ("src/a.h", "#pragma once\n#include \"../src/a.h\"\nkernel void near() {}"),
            ("lib/a.h", "kernel void far() {}"),
            ("lib/b.h", "kernel void only(global int2* x) { *x = (int2)(PAIR(1)); }"),
        ]);
        assert_eq!(kernels.unwrap(), ["near", "far", "only"]);
    }

    #[test]
    fn a_file_can_include_itself() {
        let text = "#ifdef NAME\nkernel void NAME() {}\n#else\n#define NAME f\n#include \"main.cl\"\n#endif";
        assert_eq!(build(&[("src/main.cl", text)]).unwrap(), ["f"]);
    }

    #[test]
    fn an_include_that_is_never_reached_needs_no_header() {
        let text = "#if 0\n#include \"no.h\"\n#include NO\n#endif\n/*\n#include \"no.h\" */ kernel void f() {}";
        assert_eq!(build(&[("src/main.cl", text)]).unwrap(), ["f"]);
    }

    #[test]
    fn an_error_has_the_file_and_its_own_line() {
        for (main, place, words) in [
            ("\n#include \"a.h\"\n", "src/a.h:3:1: error", "wrong"),
            ("\r\n\r\nwrong x;", "src/main.cl:3:1: error", "wrong"),
            ("\n#include <a.h>", "src/main.cl:2:", "there is no header <a.h>"),
            ("#define A \"a.h\"\n#include A", "src/main.cl:2:", "a macro names"),
            ("void f(void);\nkernel void g() { f(); }", "src/main.cl:", "'f'"),
        ] {
            let log = build(&[("src/main.cl", main), ("src/a.h", "\n\nwrong x;")]).unwrap_err();
            assert!(log.contains(place) && log.contains(words), "{log}");
        }
        assert!(build(&[]).unwrap_err().contains("there is no file src/main.cl"));
    }
}
