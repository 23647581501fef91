//! The table of OpenCL C's functions and constants against clang's front end.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::Result;
use clspec_api::Version;
use clspec_api::opencl_c::{Builtin, Compiler, Overload, Value, builtins, constants};
use clspec_tests::outside::{program, run};
use libtest_mimic::Trial;
use regex::{Regex, RegexSet};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        every_overload_compiles,
        overloads_are_exactly_as_clang_declares_them,
        what_clang_alone_declares_is_accounted_for,
        constants_have_clangs_values_and_types,
    ]
}

/// clang 14 declares this core function only when 3D images can be written.
const FORGOTTEN: &str = "int __attribute__((overloadable)) get_image_width(read_only image3d_t);\n";

/// The least with which clang 14 can parse its own header as OpenCL C 3.0.
const FEWEST: &str = "-all,+__opencl_c_images,+__opencl_c_read_write_images";

fn overloads() -> impl Iterator<Item = Overload> {
    builtins().iter().flat_map(Builtin::overloads)
}

/// The extensions that are newer than clang 14, the oldest that these tests run with.
const TOO_NEW: [&str; 5] = [
    "cl_khr_async_work_group_copy_fence",
    "cl_khr_extended_async_copies",
    "cl_khr_kernel_clock",
    "cl_khr_subgroup_rotate",
    "cl_khr_work_group_uniform_arithmetic",
];

fn is_too_new(overload: &Overload) -> bool {
    overload.needs().iter().any(|need| TOO_NEW.contains(need))
}

/// Every extension and feature that some overload needs, and that clang has in `version`.
fn everything(version: Version) -> String {
    let known = overloads().filter(|overload| !is_too_new(overload));
    let mut needs: BTreeSet<&str> = known.flat_map(|overload| overload.needs()).copied().collect();
    // The specification offers these in every version, and clang from 2.0.
    if version.major() < 2 {
        needs.retain(|need| !need.contains("extended_bit_ops") && !need.contains("dot_product"));
    }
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
    // clang 14 has these functions, but forgets their macro in OpenCL C 3.0.
    if extensions == "+all" && standard == "3.0" {
        clang.arg("-D__opencl_c_work_group_collective_functions=1");
    }
    Ok(clang)
}

fn every_overload_compiles() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut called = BTreeSet::new();
    // With no extension, a need that the table leaves out shows as an error.
    for (standard, all) in [
        ("1.0", false),
        ("1.1", false),
        ("1.2", false),
        ("3.0", false),
        ("1.2", true),
        ("2.0", true),
        ("3.0", true),
    ] {
        let version: Version = standard.parse()?;
        let names = if all { everything(version) } else { String::new() };
        let compiler = Compiler::new(version, &names).with_images(true);
        let path = folder.path().join("calls.cl");
        // With the extensions, only a function that gains an overload is worth compiling again.
        let is_new =
            |overload: Overload| compiler.has(&overload) && !called.contains(&prototype(overload));
        let wanted = builtins().iter().filter(|builtin| !all || builtin.overloads().any(is_new));
        let calls: String =
            wanted.filter_map(|builtin| builtin.calling_source(&compiler)).collect();
        std::fs::write(&path, [FORGOTTEN, &calls].concat())?;
        let warnings = ["-Werror", "-Wconversion", "-Wno-ignored-pragmas", "-Wno-unknown-pragmas"];
        run(clang(standard, if all { "+all" } else { FEWEST })?.args(warnings).arg(path))?;
        called.extend(overloads().filter(|overload| compiler.has(overload)).map(prototype));
    }
    println!("clang compiles {} of {} overloads", called.len(), overloads().count());
    assert_eq!(called.len(), overloads().filter(|overload| !is_too_new(overload)).count());
    Ok(())
}

/// clang's prototypes of every version by function, spelt as the table spells them.
fn declared() -> Result<&'static BTreeMap<String, BTreeSet<String>>> {
    static DECLARED: OnceLock<BTreeMap<String, BTreeSet<String>>> = OnceLock::new();
    if let Some(declared) = DECLARED.get() {
        return Ok(declared);
    }
    let function = Regex::new(r" ([0-9A-Za-z_]+) '([^'(]+)\(([^']*)\)")?;
    let mut declared: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    // Between them, these two have every declaration of the other versions.
    for standard in ["1.2", "3.0"] {
        let arguments = ["-Xclang", "-ast-dump", "-fno-color-diagnostics", "/dev/null"];
        let dump = run(clang(standard, "+all")?.args(arguments))?;
        let lines = dump.lines().filter(|line| line.contains("-FunctionDecl"));
        for found in lines.filter_map(|line| function.captures(line)) {
            let (_, [name, returns, parameters]) = found.extract();
            let parameters: Vec<String> =
                parameters.split(", ").map(respelt).filter(|ty| ty != "void").collect();
            let prototype = format!("{} {name}({})", respelt(returns), parameters.join(", "));
            declared.entry(name.into()).or_default().insert(prototype);
        }
    }
    Ok(DECLARED.get_or_init(|| declared))
}

fn respelt(ty: &str) -> String {
    // clang shows the address space of the parameter itself, which is always private.
    let ty = ty.split_once('*').map_or_else(
        || ty.replace("__private ", ""),
        |(pointee, _)| format!("{}*", pointee.trim_end()),
    );
    ty.trim().replace("__", "").replace("unsigned ", "u")
}

/// The prototype of an overload, without the `const` that the released text keeps on `ndrange_t`.
fn prototype(overload: Overload) -> String {
    let parameters: Vec<String> =
        overload.parameter_types().iter().map(ToString::to_string).collect();
    format!("{} {}({})", overload.result_type(), overload.name(), parameters.join(", "))
}

fn overloads_are_exactly_as_clang_declares_them() -> Result<()> {
    let declared = declared()?;
    let mut exact = 0;
    let mut others = Vec::new();
    for overload in overloads() {
        match declared.get(overload.name()) {
            Some(prototypes) if prototypes.contains(&prototype(overload)) => exact += 1,
            Some(_) => others.push(prototype(overload)),
            None => {}
        }
    }
    println!("{exact} of {} overloads equal a declaration of clang's", overloads().count());
    // clang adds a `const`, which the constant address space implies.
    assert_eq!(others, ["int printf(constant char*, ...)"]);
    assert!(exact > 13_000);
    Ok(())
}

/// Patterns for what clang declares and the table does not, each with the reason.
const CLANG_ALONE: [(&str, &str); 9] = [
    (" (amd|arm|intel)_", "a vendor's extension"),
    (r"atomic_half|atomic_fetch_.*atomic_(float|double)", "cl_ext_float_atomics"),
    (r"atomic_fetch_.*atomic_u?intptr_t", "these types are the atomic integers of the same width"),
    (r" printf\(", "the table has it without the `const`"),
    (r"^half\d* fast_", "the specification has these for float alone"),
    (r" v(load|store)\(", "the specification has no scalar form"),
    (
        r"read_image.*\(read_write .*(sampler_t|_msaa_)",
        "the specification samples only read-only images",
    ),
    (
        r"write_image.*\(read_write \w+, \w+, int, ",
        "the specification writes mip levels of write-only images alone",
    ),
    (
        r"get_image_array_size\(\w+ image2d_array_msaa_t",
        "the specification has only the depth form",
    ),
];

fn what_clang_alone_declares_is_accounted_for() -> Result<()> {
    let ours: BTreeSet<String> = overloads().map(prototype).collect();
    let accounted = RegexSet::new(CLANG_ALONE.map(|(pattern, _)| pattern))?;
    let theirs = declared()?.values().flatten();
    let missing: Vec<_> =
        theirs.filter(|theirs| !ours.contains(*theirs) && !accounted.is_match(theirs)).collect();
    assert_eq!(missing, [""; 0]);
    Ok(())
}

fn constants_have_clangs_values_and_types() -> Result<()> {
    let macros = run(clang("3.0", "+all")?.args(["-E", "-dM", "/dev/null"]))?;
    let macros: BTreeSet<&str> = macros.lines().filter_map(|line| line.split(' ').nth(1)).collect();
    let mut source = String::from("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n");
    let mut checked = 0;
    for constant in constants() {
        let name = constant.name();
        let text = constant.text();
        let ty = constant.ty();
        if constant.is_macro() && !macros.contains(name) {
            let is_new = constant.since() > Version::new(2, 0, 0) || name.ends_with("_EXT");
            assert!(is_new, "clang does not define {name}");
            continue;
        }
        let mut claims = match constant.value() {
            // clang's NaN is a reinterpreted integer, which it cannot evaluate here.
            Value::Float(value) if value.is_nan() => Vec::new(),
            Value::Float(value) if value.is_infinite() => {
                vec![format!("{name} == {text} && {name} > DBL_MAX")]
            }
            Value::Float(value) => vec![format!("{name} == {text} && (double){name} == {value:?}")],
            Value::Integer(value) => {
                vec![format!("{name} == {text} && (double){name} == {value}.0")]
            }
            other => anyhow::bail!("{name} has the value {other:?}"),
        };
        if constant.is_macro() {
            claims.extend(
                [name, text]
                    .map(|it| format!("__builtin_types_compatible_p(__typeof__({it}), {ty})")),
            );
        }
        // This builtin lets floating-point numbers into an integer constant expression.
        for claim in claims {
            source +=
                &format!("_Static_assert(__builtin_constant_p(0) ? {claim} : 0, \"{name}\");\n");
        }
        checked += 1;
    }
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("constants.cl");
    std::fs::write(&path, source)?;
    run(clang("3.0", "+all")?.args(["-w", "-ferror-limit=0"]).arg(path))?;
    println!("clang agrees with {checked} of {} constants", constants().len());
    assert!(checked > 150);
    Ok(())
}
