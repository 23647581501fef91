//! Mutated programs never cause a panic, and each is either translated or explained.
//!
//! Set `CLSPEC_FUZZ_ROUNDS` for a longer run.

use super::cases::{ACCEPTED, REFUSED, cases};
use super::translate_with_headers;

const PREPROCESSOR_PIECES: &[&str] = &[
    "\n#define ",
    "\n#undef ",
    "\n#if ",
    "\n#ifdef ",
    "\n#elif ",
    "\n#else",
    "\n#endif",
    "\n#include ",
    "\n#line ",
    "\n#pragma ",
    "\n#define a(b, ...) ",
    "\n#define b ",
    "\n",
    "\\\n",
    "a",
    "b",
    "a(",
    "(",
    ")",
    ",",
    "#",
    "##",
    "...",
    "__VA_ARGS__",
    "defined",
    "__has_include",
    "_Pragma",
    "__LINE__",
    "\"h\"",
    "<h>",
    "\"",
    "'",
    "\\",
    "/*",
    "*/",
    "//",
    "0",
    "1",
    "-",
    "/",
    "<<",
    "?",
    ":",
    "??/",
    "é",
    "\r",
    "pack",
    "once",
    " ",
    " ",
];

fn rounds() -> u64 {
    std::env::var("CLSPEC_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap())
}

fn check(source: &str, options: &str) {
    let headers = [("h", "#pragma once\n#define b a\n")];
    let translation =
        std::panic::catch_unwind(|| translate_with_headers(source, options, &headers));
    let translation =
        translation.unwrap_or_else(|_| panic!("a panic with '{options}' on:\n{source}"));
    assert_eq!(
        translation.unit.is_none(),
        translation.log.contains(": error: "),
        "{source}\n{}",
        translation.log
    );
}

/// Splits at the edges of words, and around every other character.
fn pieces(source: &str) -> Vec<&str> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    source
        .as_bytes()
        .chunk_by(|a, b| is_word(a) && is_word(b))
        .map(|piece| str::from_utf8(piece).unwrap())
        .collect()
}

#[test]
fn the_preprocessor_survives_soup() {
    for seed in 0..rounds() {
        let mut random = fastrand::Rng::with_seed(seed);
        let source: String = (0..random.usize(1..40))
            .map(|_| *random.choice(PREPROCESSOR_PIECES).unwrap())
            .collect();
        check(&source, "");
    }
}

#[test]
fn the_parser_survives_mutations() {
    let programs: Vec<_> =
        cases(ACCEPTED).chain(cases(REFUSED)).map(|case| (case.1, pieces(case.2))).collect();
    for seed in 0..rounds() {
        let mut random = fastrand::Rng::with_seed(seed);
        let (options, mut program) = random.choice(&programs).unwrap().clone();
        for _ in 0..random.usize(1..4) {
            let donor = &random.choice(&programs).unwrap().1;
            let (from, at) = (random.usize(..donor.len()), random.usize(..=program.len()));
            let graft = donor[from..].iter().take(random.usize(..5)).copied();
            program.splice(at..program.len().min(at + random.usize(..3)), graft);
        }
        check(&program.concat(), if seed % 4 == 0 { "-cl-std=CL3.0" } else { options });
    }
}
