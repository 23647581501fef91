//! What a single line of AsciiDoc starts or ends. Each function takes a line without its indentation.

use std::sync::LazyLock;

use regex::Regex;

use super::syntax::Label;

/// The comment with which Khronos marks the start of a command's errors.
pub(super) const ERRORS_MARK: &str = "// refError";

/// The delimiter of an open block.
pub(super) const OPEN_BLOCK: &str = "--";

/// The line that attaches the next block to a list's item.
pub(super) const CONTINUATION: &str = "+";

/// Whether the line is four or more of one of these marks.
fn repeats(text: &str, marks: &[u8]) -> bool {
    let [first, rest @ ..] = text.as_bytes() else { return false };
    marks.contains(first) && rest.len() >= 3 && rest.iter().all(|byte| byte == first)
}

/// Whether the line opens or closes a block whose lines are not markup.
pub(super) fn is_fence(text: &str) -> bool {
    repeats(text, b"-.+")
}

/// Whether the line opens or closes a table.
pub(super) fn is_table_edge(text: &str) -> bool {
    text.starts_with("|===")
}

/// Whether the line opens or closes any kind of block.
pub(super) fn is_delimiter(text: &str) -> bool {
    text == OPEN_BLOCK || is_table_edge(text) || repeats(text, b"-.+=*_")
}

/// Whether the line is an anchor or a list of attributes for the next block.
pub(super) fn is_header(text: &str) -> bool {
    static HEADER: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"^\[(\[[^\[\]]+\]|[#.%][[:word:]-].*|[A-Za-z]+|[a-z_-]+ *[,=%].*)\]$";
        Regex::new(pattern).expect("the pattern is valid")
    });
    text.starts_with('[') && HEADER.is_match(text)
}

/// The anchor or title that the line gives to the next block.
pub(super) fn label(text: &str) -> Option<Label<'_>> {
    if let Some(title) = text.strip_prefix('.') {
        let first = title.chars().next()?;
        let is_title = first != '.' && first != ' ' && !first.is_ascii_digit();
        return is_title.then_some(Label::Title(title));
    }
    let anchor = text.strip_prefix("[[").or(text.strip_prefix("[#")).filter(|_| is_header(text))?;
    anchor.split([',', ']']).next().map(Label::Anchor)
}

/// The depth and title of `=== Title`.
pub(super) fn heading(text: &str) -> Option<(usize, &str)> {
    let title = text.trim_start_matches('=');
    let depth = text.len() - title.len();
    (depth > 0 && title.starts_with(' ')).then(|| (depth, title.trim()))
}

/// The name and the rest of `:name: value`.
pub(super) fn definition(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.strip_prefix(':')?.split_once(':')?;
    (!name.is_empty() && !name.contains(' ')).then_some((name, value))
}

/// The value of `name='…'` in a list of attributes.
pub(crate) fn quoted_attribute(attributes: &str, name: &str) -> Option<String> {
    let (_, rest) = attributes.split_once(&format!("{name}='"))?;
    let (end, _) = rest.match_indices('\'').find(|(at, _)| !rest[..*at].ends_with('\\'))?;
    Some(rest[..end].replace("\\'", "'"))
}

/// The first line of a list's item.
pub(super) struct ItemStart<'a> {
    /// The same for all the items of one list.
    pub marker: &'a str,
    pub term: Option<&'a str>,
    pub text: &'a str,
}

/// Reads `* text`, `. text`, `1. text` or `term:: text`.
pub(super) fn item_start(line: &str) -> Option<ItemStart<'_>> {
    let (first, text) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let is_run_of = |mark| (1..=5).contains(&first.len()) && first.chars().all(|c| c == mark);
    if !text.is_empty() && (first == "-" || is_run_of('*') || is_run_of('.')) {
        return Some(ItemStart { marker: first, term: None, text });
    }
    let is_number = first.strip_suffix('.').is_some_and(|digits| digits.parse::<u8>().is_ok());
    if !text.is_empty() && is_number {
        return Some(ItemStart { marker: "1.", term: None, text });
    }
    if !line.contains("::") {
        return None;
    }
    let (term, text) = line.split_once(":: ").or_else(|| Some((line.strip_suffix("::")?, "")))?;
    let marker = if term.ends_with(':') { ":::" } else { "::" };
    Some(ItemStart { marker, term: Some(term.trim_end_matches(':')), text })
}
