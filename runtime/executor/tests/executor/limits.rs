//! Linking, binaries, and the programs that are past a limit.

use clspec_compiler::{ErrorKind, Program, ProgramKind, Source};
use clspec_executor::Settings;

use crate::rig::{line, run};

fn source(text: &str) -> Source<'_> {
    Source { name: "k.cl", text: text.as_bytes() }
}

fn link(texts: &[&str]) -> Result<Program, clspec_compiler::Error> {
    let objects = texts
        .iter()
        .map(|text| Program::compile(source(text), "", &[]))
        .collect::<Result<Vec<_>, _>>()?;
    Program::link(&objects, "")
}

fn result(program: &Program) -> u32 {
    let mut out = [0];
    run(program, Settings::default(), "k", line(1, 1), &mut [&mut out]);
    out[0]
}

const CALLER: &str = "extern constant int base; int twice(int); static int own(void) { return 1; }
    kernel void k(global int* out) { *out = twice(base) + own(); }";
const CALLEE: &str = "constant int base = 20; static int own(void) { return 2; }
    int twice(int x) { return x * own(); }";

#[test]
fn units_share_what_is_not_static() {
    assert_eq!(result(&link(&[CALLER, CALLEE]).unwrap()), 41);
    let library =
        Program::link(&[Program::compile(source(CALLEE), "", &[]).unwrap()], "-create-library")
            .unwrap();
    let library = Program::from_binary(&library.to_binary()).unwrap();
    assert_eq!(library.kind(), ProgramKind::Library);
    assert_eq!(
        result(
            &Program::link(&[library, Program::compile(source(CALLER), "", &[]).unwrap()], "")
                .unwrap()
        ),
        41
    );
}

#[test]
fn a_binary_of_version_1_loads() {
    let program = Program::from_binary(include_bytes!("program-v1.bin")).unwrap();
    assert_eq!((program.kind(), result(&program)), (ProgramKind::Executable, 42));
}

#[test]
fn what_cannot_run_is_refused_with_its_place() {
    let mut doubling = String::from("int f0(int x) { return x * x; }\n");
    doubling.extend(
        (1..60)
            .map(|level| format!("int f{level}(int x) {{ return f{0}(f{0}(x)); }}\n", level - 1)),
    );
    doubling += "kernel void k(global int* out) { *out = f59(*out); }";
    let cases: [(&[&str], &str); 6] = [
        (&[CALLER], "'twice' is used but never defined"),
        (&[CALLER, CALLEE, CALLEE], "'base' is defined in more than one"),
        (
            &[CALLER, "constant int base = 1; long twice(long x) { return x; }"],
            "declared here with other types",
        ),
        (
            &[
                "int g(int); int f(int x) { return g(x); }",
                "int f(int); int g(int x) { return f(x); }",
            ],
            "is recursive",
        ),
        (&[&doubling], "more than the limit of 2097152 instructions"),
        (
            &["kernel void k(global int* out) { int big[200000]; *out = big[*out]; }"],
            "800000 bytes of private memory",
        ),
    ];
    for (texts, message) in cases {
        let error = link(texts).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Link, "{error}");
        assert!(error.log().starts_with("k.cl:") && error.log().contains(message), "{error}");
    }
}
