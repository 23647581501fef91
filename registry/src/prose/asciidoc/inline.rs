//! AsciiDoc's markup inside a paragraph: styles, attributes, references, links and footnotes.

use std::collections::BTreeMap;

use crate::prose::{Inline, Style, Target, missing_figure, plain_text};

/// The values of `:name: value` entries.
pub(super) type Attributes = BTreeMap<String, String>;

/// Markup inside more markup than this stays text.
const MAX_DEPTH: usize = 8;

/// A mark that is not closed within this many bytes stays text, which keeps reading linear.
const MAX_SPAN: usize = 2000;

/// Attributes that Asciidoctor or Khronos's build configuration defines, and that are not names.
const CHARACTERS: &[(&str, &str)] = &[
    ("cpp", "C++"),
    ("cpp11", "C++11"),
    ("docdate", ""),
    ("empty", ""),
    ("geq", "≥"),
    ("gt", ">"),
    ("inf", "∞"),
    ("leq", "≤"),
    ("lt", "<"),
    ("nbsp", "\u{a0}"),
    ("pi", "π"),
    ("plus", "+"),
    ("plusmn", "±"),
    ("pp", "++"),
    ("reg", "®"),
    ("rightarrow", "→"),
    ("rte", "_rte"),
    ("rtn", "_rtn"),
    ("rtp", "_rtp"),
    ("rtz", "_rtz"),
    ("sqrt", "√"),
    ("times", "×"),
    ("zwsp", ""),
];

const REPLACEMENTS: [(&str, &str); 7] = [
    ("(R)", "®"),
    ("(TM)", "™"),
    ("\"`", "“"),
    ("`\"", "”"),
    ("\\|", "|"),
    (" -- ", " — "),
    ("\n", " "),
];

pub(super) fn parse(text: &str, attributes: &Attributes) -> Vec<Inline> {
    Reader { attributes, depth: 0, in_attribute: false }.read(text)
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    attributes: &'a Attributes,
    depth: usize,
    /// An attribute's value does not expand others that a file defines, so it cannot multiply.
    in_attribute: bool,
}

/// What some markup means, and the text after it.
type Parsed<'t> = Option<(Vec<Inline>, &'t str)>;

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn near(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_SPAN)]
}

/// Splits `text` around the first `end`.
fn until<'t>(text: &'t str, end: &str) -> Option<(&'t str, &'t str)> {
    near(text).find(end).map(|at| (&text[..at], &text[at + end.len()..]))
}

/// Splits `target[content]rest`, where the content may have brackets of its own.
fn macro_parts(text: &str) -> Option<(&str, &str, &str)> {
    let (target, text) = until(text, "[").filter(|(target, _)| !target.contains([' ', '\n']))?;
    let mut open = 1;
    let end = near(text).find(|c| {
        open += i32::from(c == '[') - i32::from(c == ']');
        open == 0
    })?;
    Some((target, &text[..end], &text[end + 1..]))
}

impl Reader<'_> {
    fn read(self, text: &str) -> Vec<Inline> {
        let inner = Self { depth: self.depth + 1, ..self };
        let mut content = Vec::new();
        let mut rest = text;
        let mut after_word = false;
        while let Some(first) = rest.chars().next() {
            let markup = (self.depth < MAX_DEPTH).then(|| inner.markup(rest, after_word)).flatten();
            if let Some((parsed, after)) = markup {
                parsed.into_iter().for_each(|inline| append(&mut content, inline));
                (rest, after_word) = (after, false);
                continue;
            }
            let replaced = REPLACEMENTS.iter().find(|(from, _)| rest.starts_with(from));
            let (taken, shown) = replaced.copied().unwrap_or_else(|| {
                let run = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
                // A footnote may touch the word before it.
                let run = if rest[run..].starts_with(":[") && rest[..run].ends_with("footnote") {
                    run - "footnote".len()
                } else {
                    run
                };
                let piece = &rest[..run.max(first.len_utf8())];
                (piece, piece)
            });
            append(&mut content, Inline::text(shown));
            (rest, after_word) = (&rest[taken.len()..], taken.ends_with(is_word));
        }
        content
    }

    fn markup(self, text: &str, after_word: bool) -> Parsed<'_> {
        match text.as_bytes() {
            [b'\\', ..] => {
                let escaped = text.trim_start_matches('\\');
                let mark = escaped.chars().next().filter(|&mark| "*_`{[]<(^~+#".contains(mark))?;
                let (marks, rest) =
                    escaped.split_at(escaped.len() - escaped.trim_start_matches(mark).len());
                Some((vec![Inline::text(marks)], rest))
            }
            [b' ', b'+'] | [b' ', b'+', b'\n', ..] => Some((vec![Inline::Break], &text[2..])),
            [b'{', ..] => self.attribute(&text[1..]),
            [b'&', ..] => character(&text[1..]),
            [b'<', b'<', ..] => self.reference(&text[2..]),
            [b'<', ..] => text.strip_prefix("<wbr>").map(|rest| (Vec::new(), rest)),
            [b'[', b'[', ..] => {
                let (inside, rest) = until(&text[2..], "]]")?;
                let name = inside.split(',').next().filter(|name| is_id(name))?;
                Some((vec![Inline::Anchor(name.into())], rest))
            }
            // A role, as in `[eq]#x + y#`, changes only the font.
            [b'[', ..] => {
                let (_, rest) = until(&text[1..], "]#").filter(|(role, _)| is_id(role))?;
                until(rest, "#").map(|(content, rest)| (self.read(content), rest))
            }
            [b'`', b'"', ..] if after_word => None,
            [b'`', ..] => self.styled(Style::Code, text, after_word),
            [b'*', ..] => self.styled(Style::Strong, text, after_word),
            [b'_', ..] => self.styled(Style::Emphasis, text, after_word),
            [b'+', ..] => {
                enclosed(text, after_word).map(|(raw, rest)| (vec![Inline::text(raw)], rest))
            }
            [mark @ (b'^' | b'~'), ..] => {
                let (content, rest) = until(&text[1..], &text[..1])
                    .filter(|(content, _)| !content.is_empty() && !content.contains([' ', '\n']))?;
                let style = if *mark == b'^' { Style::Superscript } else { Style::Subscript };
                Some((vec![Inline::Styled(style, self.read(content))], rest))
            }
            [b'i', ..] => self.figure(text),
            [b'f' | b'h' | b'l' | b'p', ..] => self.named_macro(text),
            _ => None,
        }
    }

    fn styled(self, style: Style, text: &str, after_word: bool) -> Parsed<'_> {
        let (content, rest) = enclosed(text, after_word)?;
        // In C, stars and underscores are rarely meant as markup.
        let is_literal = style == Style::Code
            && (content.contains("__") || content.contains("**"))
            && !content.contains(['{', '+', '\\'])
            && !has_placeholder(content);
        let content = if is_literal { vec![Inline::text(content)] } else { self.read(content) };
        Some((vec![Inline::Styled(style, content)], rest))
    }

    fn attribute(self, text: &str) -> Parsed<'_> {
        let (name, rest) = until(text, "}").filter(|(name, _)| is_id(name))?;
        // `{address}/12[label]` is a link to an address that only Khronos's build knows.
        if let Some((_, label, rest)) =
            rest.strip_prefix('/').and_then(macro_parts).filter(|_| name.contains('-'))
        {
            return Some((self.read(label), rest));
        }
        let content =
            if let Some((_, character)) = CHARACTERS.iter().find(|(known, _)| *known == name) {
                vec![Inline::text(*character)]
            } else if let Some(value) = self.attributes.get(name).filter(|_| !self.in_attribute) {
                Self { in_attribute: true, ..self }.read(value)
            } else if let Some(name) = name.strip_suffix("_anchor") {
                vec![Inline::Anchor(name.into()), Inline::code(name)]
            } else if let Some(name) =
                name.strip_suffix("_TYPE").filter(|name| name.contains(char::is_lowercase))
            {
                vec![Inline::code(name.replace("unsigned_", "unsigned "))]
            } else if let Some(name) =
                name.strip_suffix("_EXT").filter(|name| name.starts_with(char::is_lowercase))
            {
                vec![Inline::code(name)]
            } else {
                // Khronos's build defines an attribute for each name of the API and each feature macro.
                let underscores = if name.starts_with("opencl_c_") { "__" } else { "" };
                vec![Inline::code(format!("{underscores}{name}"))]
            };
        Some((content, rest))
    }

    fn reference(self, text: &str) -> Parsed<'_> {
        let (inside, rest) = until(text, ">>")
            .filter(|(inside, _)| inside.starts_with(|c| is_word(c) || c == '{'))?;
        let (id, label) = inside.split_once(',').unwrap_or((inside, ""));
        let target = Target::Anchor(id.trim().trim_matches(['{', '}']).into());
        Some((vec![Inline::Link(target, self.read(label.trim()))], rest))
    }

    /// Reads `image:file.png[title="…"]`.
    fn figure(self, text: &str) -> Parsed<'_> {
        let (file, attributes, rest) =
            macro_parts(text.strip_prefix("image:")?).filter(|(file, ..)| file.contains('.'))?;
        let about = plain_text(&self.read(figure_title(attributes).unwrap_or(file)));
        Some((missing_figure(&about).content().to_vec(), rest))
    }

    fn named_macro(self, text: &str) -> Parsed<'_> {
        if let Some(text) = text.strip_prefix("footnote:") {
            let (_, content, rest) = macro_parts(text)?;
            return Some((vec![Inline::Footnote(self.read(content.trim()))], rest));
        }
        if let Some(text) = text.strip_prefix("pass:") {
            let (substitutions, content, rest) = macro_parts(text)?;
            let raw = substitutions.is_empty().then(|| vec![Inline::text(content)]);
            return Some((raw.unwrap_or_else(|| self.read(content.trim())), rest));
        }
        let is_marked = text.starts_with("link:");
        if !is_marked && !text.starts_with("http") {
            return None;
        }
        let text = text.trim_start_matches("link:");
        let (address, label, rest) = macro_parts(text).unwrap_or_else(|| {
            let address = text.split([' ', '\n']).next().unwrap_or_default();
            let address = address.trim_end_matches(['.', ',', ';', ')', '>']);
            (address, address, &text[address.len()..])
        });
        let content = if label == address || label.is_empty() {
            vec![Inline::text(address)]
        } else {
            self.read(label.trim_end_matches('^'))
        };
        // An address that is an attribute names another of the specifications.
        let anchor = address.split_once("}#").map(|(_, id)| Target::Anchor(id.into()));
        match Target::web(address).or(anchor) {
            Some(target) => Some((vec![Inline::Link(target, content)], rest)),
            None => is_marked.then_some((content, rest)),
        }
    }
}

/// Keeps a word in one piece, even where an attribute stands in it.
fn append(content: &mut Vec<Inline>, inline: Inline) {
    match (content.last_mut(), inline) {
        (Some(Inline::Text(text)), Inline::Text(more)) => text.push_str(&more),
        (_, inline) => content.push(inline),
    }
}

/// The title among the attributes of a figure.
pub(super) fn figure_title(attributes: &str) -> Option<&str> {
    attributes.split_once("title=\"")?.1.split('"').next()
}

/// Whether code has a part in italics, as `float__n__` and `cl_<__name__>` do. No name of C looks like these.
fn has_placeholder(code: &str) -> bool {
    let is_letter = |run: &[u8]| matches!(run, [b'_', b'_', b'a'..=b'z', b'_', b'_']);
    code.contains("<__") || code.as_bytes().windows(5).any(is_letter)
}

/// Whether a star in `text` could start bold text.
fn has_opening_star(text: &str) -> bool {
    let mut words = text.split([' ', '\n']).skip(1);
    words.any(|word| word.len() > 1 && word.starts_with('*'))
}

fn is_id(text: &str) -> bool {
    text.starts_with(is_word) && text.chars().all(|c| is_word(c) || "-.".contains(c))
}

/// Splits `*content*rest` or `**content**rest`, for the mark that `text` starts with.
fn enclosed(text: &str, after_word: bool) -> Option<(&str, &str)> {
    let (mark, text) = text.split_at(1);
    let doubled = text.strip_prefix(mark).and_then(|text| until(text, &mark.repeat(2)));
    if let Some(found) = doubled.filter(|(content, rest)| is_span(mark, content, rest)) {
        return Some(found);
    }
    if (after_word && mark != "`") || text.starts_with([' ', '\n']) || text.starts_with(mark) {
        return None;
    }
    let closes = |&at: &usize| {
        let is_free = mark == "`" || !text[at + 1..].starts_with(is_word);
        is_free && at > 0 && !text[..at].ends_with([' ', '\n', '\\'])
    };
    let end = near(text).match_indices(mark).map(|(at, _)| at).find(closes)?;
    // In `float *_p_) float *sin*(`, the last star closes the one nearest to it. The first is a pointer's.
    if mark == "*" && has_opening_star(&text[..=end]) {
        return None;
    }
    Some((&text[..end], &text[end + 1..]))
}

/// Whether doubled marks around `content` are markup. `__global and __local` is two names, but `**inf **or` is bold.
fn is_span(mark: &str, content: &str, rest: &str) -> bool {
    let words = content.trim_end();
    if words.is_empty() || words.starts_with(char::is_whitespace) {
        return false;
    }
    let is_one_word = !words.contains([' ', '\n', ',']);
    let could_be_two_names = mark == "_" && words.len() > 1 && rest.starts_with(is_word);
    words == content || (is_one_word && !could_be_two_names)
}

/// Reads `#8805;` or `amp;`.
fn character(text: &str) -> Parsed<'_> {
    let (name, rest) = until(text, ";")?;
    let character = match name {
        // It only lets a long name wrap.
        "#8203" => return Some((Vec::new(), rest)),
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "nbsp" => '\u{a0}',
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        })?,
    };
    Some((vec![Inline::text(character)], rest))
}
