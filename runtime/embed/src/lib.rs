#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

use std::path::{Path, PathBuf};

use proc_macro::{Literal, TokenStream};

/// Takes the name of a dependency, and gives the bytes of its shared library as an `Option<&[u8]>`.
///
/// It is `None` if Cargo built no such library, as under `cargo check` or for a target that links statically.
#[doc(hidden)]
#[proc_macro]
pub fn shared_library(name: TokenStream) -> TokenStream {
    let expression = match rust_library(&name.to_string()).and_then(|path| shared_twin(&path)) {
        Some(path) => format!("Some(include_bytes!({}))", Literal::string(&path.to_string_lossy())),
        None => "None".to_owned(),
    };
    expression.parse().expect("it is an expression")
}

/// The file in the compiler's argument `--extern NAME=FILE`. A macro runs in the compiler's process.
fn rust_library(name: &str) -> Option<PathBuf> {
    let mut arguments = Vec::new();
    for argument in std::env::args_os() {
        let argument = argument.to_string_lossy().into_owned();
        // Cargo moves a long command line into a file, with an argument on each line.
        let listed = argument.strip_prefix('@').and_then(|file| std::fs::read_to_string(file).ok());
        arguments.extend(listed.unwrap_or(argument).lines().map(str::to_owned));
    }
    let prefix = format!("{name}=");
    let mut files = arguments.iter().filter_map(|argument| argument.strip_prefix(&prefix));
    std::path::absolute(files.find(|file| file.ends_with(".rlib"))?).ok()
}

/// The shared library that was built with an `rlib`. Its name depends on the target, which a macro is not told.
fn shared_twin(rlib: &Path) -> Option<PathBuf> {
    let name = rlib.file_stem()?.to_str()?.strip_prefix("lib")?;
    let names = [format!("lib{name}.so"), format!("lib{name}.dylib"), format!("{name}.dll")];
    names.into_iter().map(|name| rlib.with_file_name(name)).find(|path| path.is_file())
}
