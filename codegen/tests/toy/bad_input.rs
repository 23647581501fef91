//! Bad input is refused with its file and line, and never panics or hangs.

use clspec_registry::{Corrections, SourceFile};

use crate::{CORRECTIONS, XML, build, edit};

fn error(xml: &str, corrections: &str) -> String {
    build(xml, corrections)
        .and_then(|(model, _)| clspec_codegen::opencl_crates(&model))
        .unwrap_err()
        .to_string()
}

#[test]
fn each_fault_in_a_registry_names_its_line() {
    let deep = format!("{}1{}", "(".repeat(10_000), ")".repeat(10_000));
    let nested = format!("{}</commands>", "<a>".repeat(10_000));
    for (from, to, line, message) in [
        ("</types>", "</typos>", 20, "typos"),
        (
            "<type>ty_box_flags</type> <name>flags",
            "<type>ty_mystery</type> <name>flags",
            34,
            "unknown type `ty_mystery`",
        ),
        ("TY_SAMPLE", "TY_BROKEN", 30, "`TY_BROKEN` is already defined at line 23"),
        ("TY_SAMPLE", "TY SAMPLE */", 30, "needs a C name"),
        ("TY_BOX_COLOUR_ACME", "TY_WIDTH", 29, "collides with `TY_BOX_WIDTH` (toy.xml:28)"),
        (r#"value="1""#, r#"value="TY_SAMPLE""#, 30, "defined by itself"),
        (r#"value="1""#, r#"value="TY_NOWHERE""#, 30, "unknown constant `TY_NOWHERE`"),
        (r#"value="1""#, r#"value="1 +""#, 30, "expected a value"),
        (r#"value="1""#, r#"value="1 &lt;&lt; 64""#, 30, "out of range"),
        (r#"value="1""#, r#"value="0x10000000000000000""#, 30, "fits 64 bits"),
        (r#"value="1""#, &format!(r#"value="{deep}""#), 30, "limit of 256 tokens"),
        (r#"value="0x100""#, r#"value="-1""#, 28, "does not fit its type"),
        (r#"bitpos="40""#, r#"bitpos="64""#, 27, "below 64"),
        (r#"value="5""#, r#"value="2000000000""#, 12, "larger than the limit"),
        (
            "<type>ty_ulong</type> <name>type",
            "<type>ty_label</type> <name>type",
            12,
            "holds itself",
        ),
        (
            "<type>ty_ulong</type> <name>ty_bitfield",
            "<type>ty_box_flags</type> <name>ty_bitfield",
            8,
            "defined by itself",
        ),
        ("ty_box cover", "ty_int cover", 12, "share one type"),
        ("<name>size_ret</name>", "<name>size</name>", 39, "`size` is used twice"),
        (
            r#"<enum name="TY_BOX_WIDTH"/>"#,
            r#"<enum name="TY_LOST"/>"#,
            53,
            "required but not defined",
        ),
        (r#"revision="1.0.0""#, r#"revision="`[x](y)""#, 60, "not a valid `revision`"),
        ("A made-up", "&laugh; made-up", 3, "not one of XML's own entities"),
        ("</commands>", &nested, 50, "limit of 32"),
    ] {
        let found = error(&edit(XML, from, to), CORRECTIONS);
        assert!(
            found.starts_with(&format!("toy.xml:{line}: ")) && found.contains(message),
            "{from}: {found}"
        );
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused() {
    for end in 0..XML.trim_end().len() {
        assert!(
            build(&XML[..end], CORRECTIONS).unwrap_err().to_string().starts_with("toy.xml:"),
            "cut at {end}"
        );
    }
}

#[test]
fn each_fault_in_a_correction_names_its_line() {
    for (from, to, line, message) in [
        ("format = 2", "format = 3", 1, "format 3 is unknown"),
        ("format = 2", "", 1, "missing field `format`"),
        (r#"why = "To have flags.""#, "", 16, "needs a `why`"),
        ("\nparameter =", "\nparamter =", 20, "unknown field `paramter`"),
        (r#"kind = "errors""#, "kind = ", 27, ""),
        (r#"type = "ty_int""#, r#"type = "float""#, 24, "an integer type"),
        ("[[bitfield]]", "[bitfield]", 16, "as a [[bitfield]] table"),
    ] {
        let found = error(XML, &edit(CORRECTIONS, from, to));
        assert!(
            found.starts_with(&format!("toy.toml:{line}: ")) && found.contains(message),
            "{from}: {found}"
        );
    }
}

#[test]
fn a_correction_that_changes_nothing_is_found() {
    let idle = "[[constant]]\nnames = ['TY_BOX_WIDTH']\njoin = 'ty_box_info'\nwhy = 'Already so.'\n\
        [[grope]]\nwhy = 'A slip.'";
    let corrections =
        Corrections::parse(&[SourceFile::new("toy.toml", &format!("{CORRECTIONS}{idle}"))])
            .unwrap();
    clspec_registry::build(&SourceFile::new("toy.xml", XML), &Default::default(), &corrections)
        .unwrap();
    let mut unused: Vec<_> = corrections.unused().map(|(at, kind)| (at.line, kind)).collect();
    unused.sort();
    assert_eq!(unused, [(30, "constant"), (34, "grope")]);
    let unknown: Vec<_> = corrections.of_unknown_kinds().map(|(_, kind)| kind).collect();
    assert_eq!(unknown, ["grope"]);
}

/// Replaces, drops or repeats a few words. Whole words keep most inputs well-formed enough to get far.
fn mutate(text: &str, random: &mut fastrand::Rng) -> String {
    const ODD: &[&str] = &[
        "",
        "0",
        "_",
        "__",
        "self",
        "void",
        "é",
        "-",
        "*",
        "[]",
        "[0]",
        "(",
        "struct",
        "1e9",
        "4294967296",
        "long",
        ".",
    ];
    let mut words: Vec<_> = text
        .split_inclusive([' ', '>', '<', '"', '(', ')'])
        .flat_map(|word| <[_; 2]>::from(word.split_at(word.len() - 1)))
        .collect();
    for _ in 0..random.usize(1..4) {
        let at = 2 * random.usize(..words.len() / 2);
        words[at] = if random.bool() {
            ODD[random.usize(..ODD.len())]
        } else {
            words[2 * random.usize(..words.len() / 2)]
        };
    }
    words.concat()
}

/// `CLSPEC_FUZZ_ROUNDS` makes the run longer.
#[test]
fn mutated_inputs_give_an_error_with_a_line_or_output_that_parses() {
    let rounds = std::env::var("CLSPEC_FUZZ_ROUNDS").map_or(600, |rounds| rounds.parse().unwrap());
    let mut built = 0;
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed);
        let (xml, corrections) = match seed % 4 {
            0 => (XML.to_owned(), mutate(CORRECTIONS, &mut random)),
            _ => (mutate(XML, &mut random), CORRECTIONS.to_owned()),
        };
        match build(&xml, &corrections)
            .and_then(|(model, _)| clspec_codegen::bindings("toy", &model))
        {
            Ok(_) => built += 1,
            Err(error) => {
                let error = error.to_string();
                assert!(
                    error.starts_with("toy.") || error.starts_with("the corrections need"),
                    "seed {seed}: {error}"
                );
            }
        }
    }
    assert!(built > rounds / 20, "only {built} inputs got as far as the emitters");
}
