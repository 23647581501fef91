//! The table of OpenCL C's functions against clang's front end.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::Result;
use clspec_api::Version;
use clspec_api::opencl_c::{Builtin, Compiler, Overload, builtins};
use clspec_tests::outside::{program, run};
use libtest_mimic::Trial;
use regex::Regex;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        every_overload_compiles,
        overloads_are_exactly_as_clang_declares_them,
        most_of_clangs_core_is_there
    ]
}

/// clang 14 declares this core function only when 3D images can be written.
const FORGOTTEN: &str = "int __attribute__((overloadable)) get_image_width(read_only image3d_t);\n";

/// The least with which clang 14 can parse its own header as OpenCL C 3.0.
const FEWEST: &str = "-all,+__opencl_c_images,+__opencl_c_read_write_images";

fn overloads() -> impl Iterator<Item = Overload> {
    builtins().iter().flat_map(Builtin::overloads)
}

/// Every extension and feature that some overload needs.
fn everything() -> String {
    let needs: BTreeSet<&str> =
        overloads().flat_map(|overload| overload.needs()).copied().collect();
    Vec::from_iter(needs).join(" ")
}

/// clang with its header of declarations, and with `extensions` as its `-cl-ext`.
fn clang(standard: &str, extensions: &str) -> Result<Command> {
    let mut clang = program("clang")?;
    clang.args([
        "-x",
        "cl",
        "-target",
        "spir64",
        "-fsyntax-only",
        "-cl-no-stdinc",
        &format!("-cl-std=CL{standard}"),
    ]);
    clang.args([
        "-Xclang",
        "-finclude-default-header",
        "-Xclang",
        &format!("-cl-ext={extensions}"),
    ]);
    Ok(clang)
}

fn every_overload_compiles() -> Result<()> {
    let (everything, folder) = (everything(), tempfile::tempdir()?);
    let mut called = BTreeSet::new();
    // With no extension, a need that the table leaves out shows as an error.
    for (standard, all) in [
        ("1.0", false),
        ("1.1", false),
        ("1.2", false),
        ("3.0", false),
        ("1.2", true),
        ("2.0", true),
    ] {
        let version: Version = standard.parse()?;
        let compiler = Compiler::new(version, if all { &everything } else { "" }).with_images(true);
        let path = folder.path().join("calls.cl");
        let calls: String =
            builtins().iter().filter_map(|builtin| builtin.calling_source(&compiler)).collect();
        std::fs::write(&path, [FORGOTTEN, &calls].concat())?;
        let warnings = ["-Werror", "-Wconversion", "-Wno-ignored-pragmas", "-Wno-unknown-pragmas"];
        run(clang(standard, if all { "+all" } else { FEWEST })?.args(warnings).arg(path))?;
        called.extend(
            overloads()
                .filter(|overload| compiler.has(overload))
                .map(|overload| overload.to_string()),
        );
    }
    assert_eq!(called.len(), overloads().count());
    Ok(())
}

/// clang's prototypes by function, spelt as the table spells them.
fn declared(standard: &str, extensions: &str) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let dump = run(clang(standard, extensions)?.args([
        "-Xclang",
        "-ast-dump",
        "-fno-color-diagnostics",
        "/dev/null",
    ]))?;
    let function = Regex::new(r"-FunctionDecl .* (\w+) '([^'(]+)\(([^']*)\)")?;
    let mut declared: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for line in dump.lines().filter(|line| line.contains("-FunctionDecl")) {
        let Some((_, [name, returns, parameters])) =
            function.captures(line).map(|found| found.extract())
        else {
            continue;
        };
        let parameters: Vec<String> =
            parameters.split(", ").map(respelt).filter(|ty| ty != "void").collect();
        declared.entry(name.into()).or_default().insert(format!(
            "{} {name}({})",
            respelt(returns),
            parameters.join(", ")
        ));
    }
    Ok(declared)
}

fn respelt(ty: &str) -> String {
    // clang shows the address space of the parameter itself, which is always private.
    let ty = ty.split_once('*').map_or_else(
        || ty.replace("__private ", ""),
        |(pointee, _)| format!("{}*", pointee.trim_end()),
    );
    ty.trim().replace("__", "").replace("unsigned ", "u")
}

fn overloads_are_exactly_as_clang_declares_them() -> Result<()> {
    let (old, new) = (declared("1.2", "+all")?, declared("2.0", "+all")?);
    let (mut exact, mut others) = (0, Vec::new());
    for overload in overloads() {
        let candidates: Vec<_> =
            [&old, &new].iter().filter_map(|declared| declared.get(overload.name())).collect();
        if candidates.iter().any(|prototypes| prototypes.contains(&overload.to_string())) {
            exact += 1;
        } else if !candidates.is_empty() {
            others.push(overload.to_string());
        }
    }
    println!("{exact} of {} overloads equal a declaration of clang's", overloads().count());
    // clang adds a `const`, which the constant address space implies.
    assert_eq!(others, ["int printf(constant char*, ...)"]);
    assert!(exact > 12_000);
    Ok(())
}

fn most_of_clangs_core_is_there() -> Result<()> {
    let ours: BTreeSet<String> = overloads()
        .filter(|overload| overload.since() <= Version::new(1, 2, 0))
        .map(|overload| overload.to_string())
        .collect();
    let theirs: BTreeSet<String> =
        declared("1.2", "-all,+cl_khr_fp64")?.into_values().flatten().collect();
    let missing: Vec<_> = theirs.difference(&ours).collect();
    let found = theirs.len() - missing.len();
    println!(
        "the table has {found} of clang's {} overloads of OpenCL C 1.2; it lacks {missing:?}",
        theirs.len()
    );
    assert!(theirs.len() > 8000 && found * 100 >= theirs.len() * 90);
    Ok(())
}
