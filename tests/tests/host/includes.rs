//! Where `#include` finds a header, and what the log calls it.

use std::fs;

use clspec::ErrorKind::{Build, InvalidArgument};
use clspec::Result;
use clspec::prelude::*;

use crate::any_driver::refused;
use crate::programs::answer;

cases! {
    a_header_beside_the_source_is_found_and_named,
    a_text_can_include_another_in_either_order,
    lines_are_counted_in_each_text,
    what_only_looks_like_an_include_is_left_alone,
    copying_texts_into_each_other_has_a_limit,
}

const ANSWER: &str = "kernel void answer(global uint* out) { *out = ANSWER; }";

fn a_header_beside_the_source_is_found_and_named(queue: &Queue) -> Result<()> {
    let (context, folder) =
        (queue.context(), tempfile::Builder::new().prefix("my kernels").tempdir().unwrap());
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("lib")).unwrap();
    write("lib/outer.h", "#include \"inner.h\"\n");
    write("lib/inner.h", "#define ANSWER 4\n");
    write("broken.h", "\nwrong type;\n");
    let name = folder.path().join("main.cl").display().to_string();

    let source = format!("  # include \"lib/outer.h\" // beside\r\n{ANSWER}");
    assert_eq!(answer(queue, &Program::from_files(context, &[(&name, &source)], "")?)?, 4);
    let part = Program::compile(context, (&name, &source), &[], "")?;
    assert_eq!(answer(queue, &Program::link(context, &[&part], "")?)?, 4);
    let part =
        Program::compile(context, (&name, &source), &[("lib/outer.h", "#define ANSWER 5")], "")?;
    assert_eq!(answer(queue, &Program::link(context, &[&part], "")?)?, 5);

    let broken = (&name[..], "#include \"broken.h\"");
    refused(Program::from_files(context, &[broken], ""), Build, &["broken.h:2:1"]);
    let given = Program::compile(context, broken, &[("broken.h", "\n\nwrong type;")], "");
    assert!(!refused(given, Build, &["broken.h:3:1"]).to_string().contains("/broken.h"));
    Ok(())
}

fn a_text_can_include_another_in_either_order(queue: &Queue) -> Result<()> {
    let source = format!("#include \"../lib/six.h\"\n#include \"lib/six.h\"\n{ANSWER}");
    let main = ("src/main.cl", &source[..]);
    let header = "\u{feff}#pragma once\n#include \"src/main.cl\"\nuint six(void) { return 6; }";
    let after = Program::from_files(
        queue.context(),
        &[main, ("lib/six.h", header)],
        "-D ANSWER=six() -Werror",
    )?;
    assert_eq!(answer(queue, &after)?, 6);
    let header = ("./lib/six.h", "uint six(void) { return 6; }");
    assert_eq!(
        answer(queue, &Program::from_files(queue.context(), &[header, main], "-D ANSWER=six()")?)?,
        6
    );

    // A text whose `#include` is skipped still has its turn, and one with no guard can come twice.
    let main = "#if 0\n#include \"answer.cl\"\n#endif\nenum { ANSWER = 0\n#include \"two\"\n#include \"two\"\n};";
    let files = [("main.cl", main), ("two", "+ 2"), ("answer.cl", ANSWER)];
    assert_eq!(answer(queue, &Program::from_files(queue.context(), &files, "")?)?, 4);
    Ok(())
}

fn lines_are_counted_in_each_text(queue: &Queue) -> Result<()> {
    let main = "#include \"a.h\" /* two\nlines */\nthree x;\n#if 0\n#include \"a.h\"\n#else\nseven y;\n#endif\nnine z;";
    for line_break in ["\n", "\r\n"] {
        let (main, header) = (main.replace('\n', line_break), format!("{line_break}two w;"));
        let built =
            Program::from_files(queue.context(), &[("main.cl", &main), ("a.h", &header)], "");
        refused(built, Build, &["a.h:2:1", "main.cl:3:1", "main.cl:7:1", "main.cl:9:1"]);
    }
    Ok(())
}

fn what_only_looks_like_an_include_is_left_alone(queue: &Queue) -> Result<()> {
    let main = "/*\n#include \"late.h\"\n*/\n// \\\n#include \"late.h\"\n\
                constant char text[] = \"\\\"/*\";\n#include \"early.h\"\n";
    let late = format!("/**/ enum {{ ANSWER = EARLY }};\n{ANSWER}");
    let files = [("main.cl", main), ("late.h", &late), ("early.h", "enum { EARLY = 3 };")];
    assert_eq!(answer(queue, &Program::from_files(queue.context(), &files, "")?)?, 3);
    Ok(())
}

fn copying_texts_into_each_other_has_a_limit(queue: &Queue) -> Result<()> {
    let names: Vec<_> = (0..300).map(|index| index.to_string()).collect();
    let texts: Vec<_> = (1..=300).map(|next| format!("#include \"{next}\"\n").repeat(2)).collect();
    let files: Vec<_> =
        names.iter().zip(&texts).map(|(name, text)| (&name[..], &text[..])).collect();
    refused(Program::from_files(queue.context(), &files, ""), InvalidArgument, &["200 levels"]);
    // Forty levels that each double the text.
    refused(Program::from_files(queue.context(), &files[..40], ""), InvalidArgument, &["copies"]);
    Ok(())
}
