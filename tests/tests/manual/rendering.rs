//! No page of the real manual shows raw markup, and its signatures are the model's.

use std::collections::BTreeSet;

use anyhow::Result;
use clspec_registry::Model;
use libtest_mimic::Trial;
use regex::Regex;

use crate::fixtures::{squeezed, without_tags};
use crate::pinned::pinned;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        no_page_shows_raw_markup,
        the_pattern_finds_raw_markup,
        every_declared_command_is_the_models,
        every_prototype_of_a_builtin_fits_an_overload,
    ]
}

/// AsciiDoc's markup, and what an error in escaping leaves.
const RAW_MARKUP: [&str; 12] = [
    r"__[a-z]__",
    r"\b_[a-z]\w*_\b",
    r"(?:^|[ (])\*\*?[A-Za-z]\w*\*\*?[ (.,]",
    r"`[\w{]",
    r"\{(?:CL|[a-z])\w*[_-][\w-]+\}",
    r"\b(?:image|link|footnote|pass|include|ifdef|ifndef|endif|latexmath)::?[[:graph:]]*\[",
    r"<<[a-z][\w-]+[,>]",
    r"\[\[[\w-]+[\],]",
    r"\[[a-z]+\]#",
    r"\|===",
    r"&(?:#[0-9x]\w*|amp|lt|gt|nbsp);",
    r"</?(?:wbr|sup|sub|em|para)>",
];

/// The pages with their paths.
fn pages() -> Result<impl Iterator<Item = (&'static str, &'static str)>> {
    Ok(pinned()?.book.iter().filter(|(path, _)| path.ends_with(".md")))
}

fn no_page_shows_raw_markup() -> Result<()> {
    let raw = Regex::new(&format!("(?-u){}", RAW_MARKUP.join("|")))?;
    // A listing is shown as its source has it, stars and all.
    let listing = Regex::new(r#"<pre><code[^<]*<|<pre class="lines">[^<]*</pre"#)?;
    let mut found = BTreeSet::new();
    for (path, page) in pages()?.filter(|(path, _)| path.matches('/').count() > 1) {
        let text = without_tags(&listing.replace_all(page, "<").replace("</p>", "\n"));
        for markup in raw.find_iter(&text) {
            let with_context: String = text[markup.start()..].chars().take(80).collect();
            found.insert(format!("{path}: {with_context}"));
        }
    }
    assert_eq!(found, BTreeSet::new());
    Ok(())
}

fn the_pattern_finds_raw_markup() -> Result<()> {
    let samples = [
        "float__n__",
        "the _x_ of",
        "int *abs*(",
        "`int`",
        "{CL_TRUE}",
        "image:a.png[]",
        "<<types, Types>>",
        "[[types]]",
        "[eq]#x#",
        "|====",
        "&#8203;",
        "<wbr>",
    ];
    for (pattern, sample) in RAW_MARKUP.iter().zip(samples) {
        assert!(Regex::new(pattern)?.is_match(sample), "{pattern}");
    }
    Ok(())
}

fn every_declared_command_is_the_models() -> Result<()> {
    let model = &pinned()?.model;
    let declaration = Regex::new(r#"<p>C</p><pre><code class="language-c">([^<]*)<"#)?;
    let name = Regex::new(r"([[:word:]]+)\(")?;
    let mut checked = 0;
    for (path, page) in pages()? {
        for found in declaration.captures_iter(page) {
            let shown = without_tags(&found[1]);
            if shown.starts_with("typedef") {
                continue;
            }
            let command = name.captures(&shown).and_then(|name| model.command(&name[1]));
            let expected = command.map(|command| squeezed(&command.prototype()));
            assert_eq!(Some(squeezed(&shown)), expected, "{path}");
            checked += 1;
        }
    }
    assert!(checked > 600, "{checked}");
    Ok(())
}

/// A type as the model spells it, from a type or a parameter as a page has it.
fn respelt(model: &Model, declared: &str) -> String {
    // An array parameter is a pointer.
    let declared = match declared.split_once('[').and_then(|(named, _)| named.rsplit_once(' ')) {
        Some((element, _)) => format!("{element}*"),
        None => declared.to_owned(),
    };
    let declared = declared.replace("unsigned ", "u").replace('*', " * ");
    let mut words: Vec<_> =
        declared.split_whitespace().map(|it| it.trim_start_matches('_')).collect();
    let is_type = |word: &str| word == "*" || model.builtins.ty(word).is_some();
    if words.len() > 1 && words.last().is_some_and(|last| !is_type(last)) {
        words.pop();
    }
    words.join(" ").replace(" *", "*")
}

/// Whether a type on a page can stand for one of the model.
///
/// A type of the model must be the same. A generic one, or one that leaves out a qualifier, must have as many stars.
fn fits(model: &Model, shown: &str, actual: &str) -> bool {
    if model.builtins.ty(shown).is_some() && model.builtins.ty(actual).is_some() {
        let is_qualified_form = actual.ends_with(&format!(" {shown}"));
        return shown == actual || is_qualified_form;
    }
    shown.matches('*').count() == actual.matches('*').count()
}

fn every_prototype_of_a_builtin_fits_an_overload() -> Result<()> {
    let model = &pinned()?.model;
    // A prototype starts a line, which tells it from a call.
    let prototype =
        Regex::new(r"(?m)^ *([[:word:]][[:word:] ]*[ *]+)([[:word:]]+) ?\(([^()]*)\)[; ]*$")?;
    let lanes = Regex::new(r"^(v(?:load|store)a?(?:_half)?)n")?;
    let mut unfit = BTreeSet::new();
    let mut checked = 0;
    for (path, page) in pages()?.filter(|(_, page)| !page.contains("Permission is hereby")) {
        let lines = page.replace("<br>", "\n").replace("</p>", "\n").replace("</pre>", "\n");
        for found in prototype.captures_iter(&without_tags(&lines)) {
            let (whole, [returns, name, params]) = found.extract();
            let Some(function) = model.builtins.function(&lanes.replace(name, "${1}4")) else {
                continue;
            };
            if params.contains('+') {
                // It is a formula, such as `p * rsqrt(x + y)`.
                continue;
            }
            let returns = respelt(model, &format!("{returns} name"));
            let params = params.split(',').map(|param| respelt(model, param));
            let params: Vec<_> = params.filter(|ty| !ty.is_empty() && ty != "void").collect();
            let groups = model.builtins.overloads(function).iter();
            let fits_one = groups.flat_map(|group| &group.signatures).any(|overload| {
                fits(model, &returns, &overload.returns)
                    && params.len() == overload.params.len()
                    && params.iter().zip(&overload.params).all(|(a, b)| fits(model, a, b))
            });
            let whole = whole.split_whitespace().collect::<Vec<_>>().join(" ");
            if !fits_one {
                unfit.insert(format!("{path}: {whole}"));
            }
            checked += 1;
        }
    }
    assert_eq!(unfit, BTreeSet::new());
    assert!(checked > 14_000, "{checked}");
    Ok(())
}
