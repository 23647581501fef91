//! Text that looks like markup stays text, as judged by mdBook and rustdoc themselves.

use std::fs;

use anyhow::Result;
use clspec_codegen::{Files, manual};
use clspec_registry::prose::Prose;
use clspec_tests::outside::{program, run};
use libtest_mimic::Trial;

use crate::fixtures::{self, asciidoc, assert_has, docbook, squeezed, visible};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![mdbook_shows_it_as_text, rustdoc_shows_it_as_text_and_finds_no_doctest]
}

const LINE: &str = "1. <marquee>x</marquee> [a](b.md) [Vec] *c* `d` &amp; {{#include book.toml}} {% raw %} */ \"q\" \\";
const LINES: &str = "start\n\n```\npanic!();\n```\n\n        panic!();\n\n# title\n</pre><marquee>";

fn prose() -> Result<Prose> {
    let [line, lines] = [LINE, LINES].map(|text| text.replace('&', "&amp;").replace('<', "&lt;"));
    let body = format!(
        "<refsect1><title>{line}</title><para>{line}</para><literallayout>{lines}</literallayout>\
         <para><ulink url=\"javascript:go()\">link</ulink></para></refsect1>"
    );
    let chapter = format!(
        "= <marquee>] (x.md)\n\n[source,c]\n----\n{LINES}\n----\n\nlink:javascript:go()[link]"
    );
    fixtures::prose([docbook("1.2", "clFinish", &line, &body), asciidoc("chapter", &chapter)])
}

/// The line stands in the purpose, a title and a paragraph.
fn assert_shows_all(html: &str) {
    let text = visible(html);
    assert_eq!(text.matches(&squeezed(LINE)).count(), 3, "{text}");
    assert_has(&text, &[&squeezed(LINES)]);
}

fn mdbook_shows_it_as_text() -> Result<()> {
    let folder = tempfile::tempdir()?;
    manual::book(&fixtures::model()?, &prose()?, &Default::default())?.write(folder.path())?;
    run(program("mdbook")?.arg("build").arg(folder.path()))?;
    let read = |path: &str| fs::read_to_string(folder.path().join("book").join(path));
    assert_shows_all(&read("reference/clFinish.html")?);
    assert_has(&visible(&read("reference/chapter.html")?), &[&squeezed(LINES), "<marquee>](x.md)"]);
    for path in
        ["reference/clFinish.html", "reference/chapter.html", "contents/commands.html", "toc.html"]
    {
        let html = read(path)?;
        assert!(!html.contains("<marquee") && !html.contains("javascript:go"), "{path}:\n{html}");
    }
    Ok(())
}

fn rustdoc_shows_it_as_text_and_finds_no_doctest() -> Result<()> {
    let source = ("demo/src/lib.rs".to_owned(), "/// Ours.\npub fn clFinish() {}".to_owned());
    let folder = tempfile::tempdir()?;
    let described = manual::describe(&fixtures::model()?, &prose()?, &Files::from_iter([source]))?;
    described.files.write(folder.path())?;
    let rustdoc = |args: &[&str]| -> Result<String> {
        run(program("rustdoc")?
            .current_dir(&folder)
            .args(["--edition=2024", "demo/src/lib.rs"])
            .args(args))
    };
    assert_has(&rustdoc(&["--test"])?, &["running 0 tests"]);
    rustdoc(&["-Dwarnings"])?;
    let html = fs::read_to_string(folder.path().join("doc/lib/fn.clFinish.html"))?;
    // Rustdoc curls the quotes of a summary.
    assert_shows_all(&html.split_once("<main>").unwrap().1.replace(['“', '”'], "\""));
    assert!(!html.contains("<marquee"));
    Ok(())
}
