//! `clspec compile`, as a script or an editor runs it.
#![cfg(feature = "compiler")]

use std::fs::{self, File};
use std::process::Command;

const FILES: [(&str, &str); 7] = [
    ("right.cl", "kernel void right(global int* x) { *x = 1; }"),
    ("wrong.cl", "\u{feff}kernel void wrong(global int* x) {\r\n    *x = y;\r\n}\r\n"),
    ("warns.cl", "#warning careful\n"),
    ("calls.cl", "int two(void);\nkernel void calls(global int* x) { *x = two(); }"),
    ("src/two.cl", "#include \"near.h\"\n#include <far.h>\nint two(void) { return ONE + OTHER; }"),
    ("src/near.h", "#define ONE 1"),
    ("my headers/far.h", "constant char greeting[] = TEXT;\n#define OTHER (LETTER == 'a')"),
];

/// The exit status and the log. Standard input is `wrong.cl`.
fn compile(arguments: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in FILES {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_clspec"));
    command.arg("compile").args(arguments).current_dir(&folder);
    let output =
        command.stdin(File::open(folder.path().join("wrong.cl")).unwrap()).output().unwrap();
    assert!(output.stdout.is_empty());
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn assert_says(arguments: &[&str], status: i32, words: &[&str]) {
    let (found, log) = compile(arguments);
    let says_all = words.iter().all(|word| log.contains(word));
    assert!(found == status && says_all, "{arguments:?} gave {found}:\n{log}");
}

#[test]
fn every_file_is_checked_and_an_error_has_its_place() {
    assert_eq!(compile(&["right.cl"]), (0, String::new()));
    let places = ["wrong.cl:2:10: error:", "*x = y;", "warns.cl:1:2: warning:"];
    assert_says(&["wrong.cl", "right.cl", "warns.cl"], 1, &places);
    assert_says(&["-"], 1, &["<stdin>:2:10: error:"]);
}

#[test]
fn options_are_those_of_a_build_in_any_place() {
    assert_says(&["warns.cl"], 0, &["careful"]);
    assert_says(&["warns.cl", "-Werror"], 1, &["careful"]);
    assert_eq!(compile(&["-w", "warns.cl", "-cl-std=CL3.0"]), (0, String::new()));
    assert_eq!(compile(&["-Dy=1", "wrong.cl"]), (0, String::new()));
}

#[test]
fn files_can_be_parts_of_one_program() {
    assert_says(&["calls.cl"], 1, &["calls.cl:", "'two'"]);
    assert_eq!(compile(&["-c", "calls.cl"]), (0, String::new()));
    assert_says(&["--link", "calls.cl", "right.cl"], 1, &["'two'"]);
    let options = ["-I", "my headers", "-D", "TEXT=\"a b\"", "-DLETTER='a'"];
    let arguments = [&["calls.cl", "src/two.cl", "--link"], &options[..]].concat();
    assert_eq!(compile(&arguments), (0, String::new()));
}

#[test]
fn a_bad_request_is_explained() {
    assert_says(&["missing.cl"], 2, &["cannot read missing.cl"]);
    assert_says(&["src"], 2, &["cannot read src"]);
    assert_says(&["-fast", "right.cl"], 2, &["error: unknown option '-fast'"]);
    assert_says(&["right.cl", "-I"], 2, &["-I needs a value"]);
    assert_says(&["-w"], 2, &["no file"]);
    assert_says(&["-c", "--link", "right.cl"], 2, &["exclude"]);
}
