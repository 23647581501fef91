//! Seeded mutation of the fixtures: whatever the sources become, the passes answer and never panic.
//!
//! `CLSPEC_FUZZ_ROUNDS` sets how many mutants are tried.

use super::{fixtures, resolve};

/// Text that means something to one of the parsers.
const TOKENS: &[&str] = &[
    "<",
    ">",
    "/>",
    "&",
    ";",
    "\"",
    "<!--",
    "-->",
    "<![CDATA[",
    "]]>",
    "<?",
    "?>",
    "&rows;",
    "<!ENTITY",
    "<row/>",
    "<entry/>",
    "<replaceable/>",
    "|",
    "\\",
    "\n",
    "\n|====\n",
    "\n--\n",
    "\n----\n",
    "\n:a: \\\n",
    "ifdef::",
    "endif::[]",
    "[",
    "]",
    "cols=\"0\"",
    "(",
    ")",
    ",",
    "*",
    "^",
    "_",
    "{",
    "}",
    "{n}",
    ". ",
    " or ",
    "unsigned",
    "é",
    "≥",
    "\u{a0}",
    "\0",
    "99999999999999999999",
];

fn mutate(text: &mut String, random: &mut fastrand::Rng) {
    let start = text.floor_char_boundary(random.usize(..=text.len()));
    let end = text.floor_char_boundary(start + random.usize(..40));
    match random.u8(..5) {
        0 => text.replace_range(start..end, ""),
        1 => text.insert_str(start, &text[start..end].repeat(random.usize(1..4))),
        2 => text.replace_range(start..end, TOKENS[random.usize(..TOKENS.len())]),
        _ => text.insert_str(start, TOKENS[random.usize(..TOKENS.len())]),
    }
}

#[test]
fn mutants_are_read_or_refused_with_a_file_and_line() {
    let rounds = std::env::var("CLSPEC_FUZZ_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap());
    let located = regex::Regex::new(r"^OpenCL-[^:]+:[1-9][0-9]*: ").unwrap();
    let mut refused = 0;
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut files = fixtures();
        let file = random.usize(..files.len());
        (0..random.u8(1..4)).for_each(|_| mutate(&mut files[file].1, &mut random));
        let result = std::panic::catch_unwind(|| resolve(&files).map(drop));
        if let Err(error) =
            result.unwrap_or_else(|_| panic!("seed {seed} panics on:\n{}", files[file].1))
        {
            assert!(located.is_match(&error.to_string()), "seed {seed}: {error}");
            refused += 1;
        }
    }
    assert!(
        refused > rounds / 10 && refused < rounds * 9 / 10,
        "{refused} of {rounds} were refused: the mutants test too little"
    );
}

/// Each shape would take minutes if its reader went back over the text for every piece of it.
#[test]
fn long_runs_of_one_construct_are_read() {
    for run in [
        "(",
        "a, ",
        "f() ",
        "| ",
        ". ",
        "CL_FLOAT ",
        "ifdef::a[b]\n",
        "[x=y]\n",
        "\n\n",
        "* CL_INVALID_VALUE\n",
    ] {
        for (file, place) in [
            (5, "| Either"),
            (5, "  * {CL_OUT_OF_HOST"),
            (6, "  int2 _coord_, float4"),
            (6, "{CL_HALF_FLOAT}"),
        ] {
            let mut files = fixtures();
            let at = files[file].1.find(place).unwrap();
            files[file].1.insert_str(at, &run.repeat(20_000));
            let typed = |model: crate::Model| model.queries.iter().any(|query| query.ty.is_some());
            assert!(resolve(&files).map_or_else(
                |error| error.to_string().starts_with(&files[file].0),
                |(model, _)| typed(model)
            ));
        }
    }
}
