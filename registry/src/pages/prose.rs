//! Finds names and versions in running text, whatever markup is around them.

use crate::model::Version;

pub(super) fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The identifiers of `text`. AsciiDoc's `_anchor`, `_TYPE` and `_EXT` endings are left on.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word(c)).filter(|word| !word.is_empty())
}

/// The API constants that `text` names.
pub(super) fn constants(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| word.starts_with("CL_")).map(|word| word.trim_end_matches("_anchor"))
}

/// The extensions that `text` names: `{cl_x_EXT}` in AsciiDoc, and "the cl_x extension" in DocBook.
pub(super) fn extensions(text: &str) -> impl Iterator<Item = &str> {
    let pairs = words(text).zip(words(text).skip(1).chain([""]));
    let names = pairs.filter_map(|(word, next)| {
        word.strip_suffix("_EXT").or((next == "extension").then_some(word))
    });
    names.filter(|name| name.starts_with("cl_"))
}

/// The versions that `text` names.
pub(super) fn versions(text: &str) -> impl Iterator<Item = Version> {
    text.split(|c| !is_word(c) && c != '.')
        .filter_map(|word| word.trim_end_matches('.').parse().ok())
}

/// The sentences of `text`. A full stop ends one unless a number, a bracket or another stop is near.
pub(super) fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let stops = text.match_indices(". ").map(|(at, _)| at + 2);
    let ends = stops.filter(|&end| {
        !text[..end].ends_with(".. ") && !text[end..].starts_with(|c: char| c.is_ascii_digit())
    });
    let mut start = 0;
    ends.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// Where `words` first stands in `text`, other than as a part of a longer word.
pub(super) fn find_words(text: &str, words: &str) -> Option<usize> {
    let apart =
        |before: &str, after: &str| !(before.ends_with(is_word) && after.starts_with(is_word));
    if !text.contains(words) {
        return None;
    }
    text.match_indices(words)
        .map(|(at, _)| at)
        .find(|&at| apart(&text[..at], words) && apart(words, &text[at + words.len()..]))
}

/// `text` with `meaning` wherever [`find_words`] finds `words`.
pub(super) fn replace_words(mut text: &str, words: &str, meaning: &str) -> String {
    let mut replaced = String::new();
    while let Some(at) = find_words(text, words).filter(|_| !words.is_empty()) {
        replaced.extend([&text[..at], meaning]);
        text = &text[at + words.len()..];
    }
    replaced + text
}
