//! OpenCL C prototypes, as loosely as the specifications write them.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

use super::Statements;
use crate::Result;
use crate::asciidoc::Document;
use crate::docbook::{self, Node, Page, Table, children, descendants};
use crate::pages::claims::Origin;

/// The words that are never a whole type or a parameter's name.
const QUALIFIERS: [&str; 14] = [
    "const",
    "volatile",
    "restrict",
    "unsigned",
    "global",
    "local",
    "constant",
    "private",
    "generic",
    "read_only",
    "write_only",
    "read_write",
    "aQual",
    "pipe",
];

/// The longest text that is taken for one prototype.
const MAX_PROTOTYPE_BYTES: usize = 1024;

/// A prototype in one spelling: `uint` for `unsigned int`, no `__` on qualifiers, and `*` on its type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Prototype {
    pub returns: String,
    pub name: String,
    pub params: Vec<Parameter>,
}

/// A parameter of a [`Prototype`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Parameter {
    pub ty: String,
    /// Empty if the source gives none.
    pub name: String,
}

/// A prototype, and the kind of place that has it.
pub(super) struct Written {
    pub prototype: Prototype,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// A reference page, which tags it as a prototype.
    Page,
    /// A table of a reference page, where it is plain text.
    PageTable,
    /// A table of functions in the specification.
    Table,
    /// A listing in the specification.
    Listing,
}

impl Prototype {
    /// Every prototype in `text`, which may have other words between them.
    pub fn all(text: &str) -> Vec<Self> {
        let mut found = Vec::new();
        let mut start = 0;
        let mut open = 0;
        let mut depth = 0_usize;
        for (at, mark) in text.match_indices(['(', ')', ':', ';']) {
            match (mark, depth) {
                ("(", 0) => (open, depth) = (at, 1),
                ("(", _) => depth += 1,
                (")", 1) => {
                    if at - start <= MAX_PROTOTYPE_BYTES {
                        found.extend(Self::new(&text[start..open], &text[open + 1..at]));
                    }
                    (start, depth) = (at + 1, 0);
                }
                (_, 0) => start = at + 1,
                (")", _) => depth -= 1,
                _ => {}
            }
        }
        found
    }

    fn new(head: &str, params: &str) -> Option<Self> {
        let head = declaration(head);
        let types = head.ty.split(' ').filter(|word| !QUALIFIERS.contains(word));
        if head.name.is_empty() || types.count() != 1 {
            return None;
        }
        let params = split_parameters(params)
            .map(declaration)
            .filter(|param| !matches!(&*param.ty, "" | "void"));
        Some(Self { returns: head.ty, name: head.name, params: params.collect() })
    }

    /// The prototype without the names of its parameters.
    pub fn signature(&self) -> String {
        let types: Vec<&str> = self.params.iter().map(|param| &*param.ty).collect();
        format!("{} {}({})", self.returns, self.name, types.join(", "))
    }
}

impl fmt::Display for Prototype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<String> = self
            .params
            .iter()
            .map(|param| format!("{} {}", param.ty, param.name).trim_end().to_owned())
            .collect();
        write!(f, "{} {}({})", self.returns, self.name, params.join(", "))
    }
}

/// Splits a list of parameters at the commas that are not inside a block's own list.
pub(super) fn split_parameters(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    list.split(move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    })
}

/// Splits a declaration into its type and its name, if it has one.
fn declaration(text: &str) -> Parameter {
    if let Some((_, block)) = text.split_once('^') {
        let arguments = if block.contains("...") { "local void*, ..." } else { "void" };
        return Parameter { ty: format!("void (^)({arguments})"), name: String::new() };
    }
    // An array parameter points to the caller's own memory.
    let (text, array) = text.split_once('[').map_or((text, false), |(text, _)| (text, true));
    let mut words: Vec<String> = Vec::new();
    for word in text.replace('*', " * ").split_whitespace().filter(|word| *word != "restrict") {
        let word = word.strip_prefix("__").filter(|word| QUALIFIERS.contains(word)).unwrap_or(word);
        match words.last_mut() {
            Some(last) if last == "unsigned" => *last = format!("u{word}"),
            // Some pages put the width outside the type's tag.
            Some(last) if word == "*" || word.bytes().all(|byte| byte.is_ascii_digit()) => {
                last.push_str(word)
            }
            Some(last) if word == ">" || last.ends_with('<') => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    let named = words.iter().rev().skip(1).any(|word| !QUALIFIERS.contains(&&**word));
    let name = words.pop_if(|word| named && !word.ends_with('*')).unwrap_or_default();
    if let Some(last) = words.last_mut().filter(|_| array) {
        *last = format!("private {last}*");
    }
    Parameter { ty: words.join(" "), name }
}

/// The text of a prototype's part. Tags alone may part a type from a name, but never a name from its width.
fn markup_text(node: Node, text: &mut String) {
    let name = node.tag_name().name();
    if name == "replaceable"
        || (name == "varname" && node.parent().is_some_and(|parent| parent.has_tag_name("link")))
    {
        text.truncate(text.trim_end().len());
        // A width is one letter, and a few pages let the tag run on over what follows it.
        let content = docbook::text(node);
        let (letter, rest) = content.split_at(content.find('_').unwrap_or(content.len()));
        return text.push_str(&if letter.len() == 1 {
            format!("{{{letter}}}{rest}")
        } else {
            content.clone()
        });
    }
    let gap = if matches!(name, "function" | "parameter" | "varname" | "para") { " " } else { "" };
    text.push_str(gap);
    text.push_str(node.text().filter(|_| node.is_text()).unwrap_or_default());
    node.children().for_each(|child| markup_text(child, text));
    text.push_str(gap);
}

pub(super) fn from_page(page: &Page, tables: &[Table], statements: &mut Statements) {
    let text = |node| {
        let mut text = String::new();
        markup_text(node, &mut text);
        text
    };
    let tagged = descendants(page.root(), "funcprototype").map(|node| {
        let head: String = children(node, "funcdef").map(text).collect();
        let params: Vec<String> = children(node, "paramdef").map(text).collect();
        (format!("{head}({})", params.join(",")), node, Place::Page)
    });
    let is_synopsis = |table: &&Table| {
        table.node.ancestors().any(|node| node.attribute("id") == Some("synopsis"))
    };
    let first_title = |table: &Table| {
        table.titles.first().cloned().or_else(|| Some(docbook::text(table.rows.first()?[0])))
    };
    let lists_functions = |table: &&Table| {
        is_synopsis(table) || first_title(table).is_some_and(|title| title == "Function")
    };
    let cells = tables
        .iter()
        .filter(lists_functions)
        .flat_map(|table| &table.rows)
        .map(|row| (text(row[0]), row[0], Place::PageTable));
    for (text, node, place) in tagged.chain(cells) {
        let origin = Origin::in_page(page, node);
        let prototypes = Prototype::all(&text);
        if prototypes.is_empty() && place == Place::Page {
            statements.unreadable.push(origin.clone());
        }
        let written = prototypes
            .into_iter()
            .map(|prototype| origin.claims(page.name(), Written { prototype, place }));
        statements.prototypes.extend(written);
    }
}

/// Reads the first column of each table of functions, and the listings of each section that is a reference page.
pub(super) fn from_document(document: &Document, statements: &mut Statements) -> Result<()> {
    let mut add = |text: &str, line, name: &str, place| {
        for prototype in Prototype::all(text) {
            let origin = Origin::in_document(document, line);
            statements.prototypes.push(origin.claims(name, Written { prototype, place }));
        }
    };
    for table in document.tables() {
        // Such a table has two columns: the prototypes, and what they do.
        if !matches!(&table.titles()[..], [title, _] if title.trim_end_matches('*').ends_with("Function"))
        {
            continue;
        }
        for paragraph in table.rows(&document.path)?.flat_map(|row| &row[0].paragraphs) {
            add(&without_markup(&paragraph.text), paragraph.line, &table.anchor, Place::Table);
        }
    }
    for section in &document.sections {
        let Some(page) = &section.refpage else { continue };
        for listing in &section.listings {
            add(&listing.text, listing.line, page, Place::Listing);
        }
    }
    Ok(())
}

/// AsciiDoc's inline markup in a prototype, and what each piece becomes, in the order of replacing.
static MARKUP: LazyLock<[(Regex, &str); 6]> = LazyLock::new(|| {
    let pieces = [
        // An attribute stands for its own name: as a word, or as the suffix of a name.
        (r"([ (*,]|^)\{([a-z_]+)\}", "$1$2"),
        (r"\{([a-z_]+)\}", "_$1"),
        // An italic letter inside a word is a width.
        (r"__([a-z])__", "{$1}"),
        // The function's name is bold.
        (r"\*+([A-Za-z][0-9A-Za-z_{}<>]*)\*+ *\(", " $1("),
        // A parameter's name is italic, at times together with the star of its pointer.
        (r"([ (*,])_(\*?[A-Za-z][0-9A-Za-z_]*)_", "$1$2"),
        // A plus sign breaks the line.
        (r"\+", " "),
    ];
    pieces.map(|(pattern, meaning)| (Regex::new(pattern).expect("the pattern is valid"), meaning))
});

/// The prototypes in a cell of a table, as plain text.
pub(super) fn without_markup(text: &str) -> String {
    let replace = |text: String, (markup, meaning): &(Regex, &str)| {
        markup.replace_all(&text, *meaning).into_owned()
    };
    MARKUP.iter().fold(text.to_owned(), replace)
}
