//! Seeded random markup gives a book or an error with its file, and never a panic or a tag of its own.
//!
//! `CLSPEC_FUZZ_ROUNDS` sets how many texts are tried.

use anyhow::{Result, ensure};
use clspec_codegen::manual;
use clspec_registry::SourceFile;
use fastrand::Rng;
use libtest_mimic::Trial;

use crate::fixtures::{self, asciidoc, docbook};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![random_asciidoc_is_shown_or_refused, random_docbook_is_shown_or_refused]
}

/// Separated by `¦`.
const ASCIIDOC: &str = "\n¦\n\n¦ ¦a¦é¦…¦*¦**¦_¦__¦`¦+¦++¦^¦~¦#¦[¦]¦[[¦]]¦<<¦>>¦{¦}¦(¦)¦,¦\"¦'¦\\¦&¦;¦&#x¦&#¦\
    99999999999¦<marquee>¦\
    \n* ¦\n** ¦\n. ¦\n1. ¦\n+\n¦:: ¦\n= ¦\n====== ¦\n.¦\n[source,c]\n¦\n[NOTE]\n¦NOTE: ¦\n[cols=\"2,0\"]\n¦\
    \n--\na\n--\n¦\n----\n¦\n====\n¦\n|===\n| a | b\n|===\n¦\n|===\n¦|¦2+|¦.3+|¦a|¦\\|¦\n:a: {a}{a}\n¦{a}¦{clFinish}¦\
    {CL_RGBA_anchor}¦footnote:[¦link:¦https://¦pass:[¦image::¦\ninclude::¦[eq]#¦latexmath:[¦\n// ¦\n// refError\n¦\
    \n[open,refpage='clFinish',desc='a',xrefs='clFlush']\n--\nb\n--\n¦Copyright¦following errors";

const ELEMENTS: &str = "anchor bridgehead citerefentry code constant emphasis entry errorname funcdef funcparams \
    funcprototype function imagedata informalequation informaltable itemizedlist link listitem literallayout \
    orderedlist para paramdef parameter programlisting refentrytitle refsect1 refsect2 refsynopsisdiv row subscript \
    synopsis table tbody term tgroup thead title ulink variablelist varlistentry";

const ATTRIBUTES: [&str; 8] = [
    "",
    "",
    " id='a\"&lt;marquee>'",
    " href='clFlush'",
    " href='é#'",
    " url='https://a\"&lt;marquee>'",
    " morerows='99999999999' cols='0'",
    " frame='none'",
];

fn pick<'a>(random: &mut Rng, choices: impl Iterator<Item = &'a str>) -> &'a str {
    random.choice(choices.collect::<Vec<_>>()).unwrap_or_default()
}

fn element(random: &mut Rng, depth: u8) -> String {
    if depth == 0 || random.u8(..4) == 0 {
        return pick(random, ["", " ", "é\n", "CL_RGBA", "&lt;marquee>"].into_iter()).to_owned();
    }
    let name = pick(random, ELEMENTS.split(' '));
    let attributes = pick(random, ATTRIBUTES.into_iter());
    let children: String = (0..random.u8(..4)).map(|_| element(random, depth - 1)).collect();
    format!("<{name}{attributes}>{children}</{name}>")
}

fn try_many(source: impl Fn(&mut Rng) -> SourceFile) -> Result<()> {
    let rounds = std::env::var("CLSPEC_FUZZ_ROUNDS").map_or(Ok(100), |rounds| rounds.parse())?;
    let model = fixtures::model()?;
    let mut shown = 0;
    for seed in 0..rounds {
        let file = source(&mut Rng::with_seed(seed));
        match fixtures::prose([file.clone()]) {
            Ok(prose) => {
                for (path, page) in manual::book(&model, &prose, &Default::default())?.iter() {
                    ensure!(!page.contains("<marquee"), "seed {seed}, {path}:\n{}", file.text());
                }
                shown += 1;
            }
            Err(error) => ensure!(error.to_string().starts_with("OpenCL-"), "seed {seed}: {error}"),
        }
    }
    ensure!(shown > rounds / 4, "only {shown} of {rounds} were shown: the texts test too little");
    Ok(())
}

fn random_asciidoc_is_shown_or_refused() -> Result<()> {
    try_many(|random| {
        let text: String =
            (0..random.u8(..40)).map(|_| pick(random, ASCIIDOC.split('¦'))).collect();
        asciidoc("chapter", &text)
    })
}

fn random_docbook_is_shown_or_refused() -> Result<()> {
    try_many(|random| {
        let body: String = (0..8).map(|_| element(random, 6)).collect();
        docbook("1.2", "clFinish", "Waits.", &body)
    })
}
