//! The tree of an AsciiDoc file's blocks. Its text is borrowed from the file, with the inline markup left in.

/// A line that survives preprocessing, or the part of one that lies in a table's cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: usize,
    /// The text with its indentation.
    pub raw: &'a str,
    /// The condition of the innermost `ifdef` block around the line.
    pub guard: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// The text without its indentation.
    pub fn text(self) -> &'a str {
        self.raw.trim_ascii()
    }

    /// Whether it is a comment. Only those in listings, and the mark of a list of errors, get this far.
    pub fn is_comment(self) -> bool {
        self.text().starts_with("//")
    }
}

/// A block, with the anchors, title and attributes that stand before it.
#[derive(Debug)]
pub(crate) struct Node<'a> {
    /// The line that its content starts on.
    pub line: usize,
    /// The condition of the innermost `ifdef` block around that line.
    pub guard: Option<&'a str>,
    pub labels: Vec<Label<'a>>,
    /// Its lists of attributes, such as `[cols="1,2"]`, joined.
    pub attributes: String,
    pub content: Content<'a>,
}

/// A name for a block.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Label<'a> {
    /// `[[name]]` or `[#name]`.
    Anchor(&'a str),
    /// `.Title`.
    Title(&'a str),
}

/// The kinds of block.
#[derive(Debug)]
pub(crate) enum Content<'a> {
    /// A page break, a rule, or the end of the text after some labels.
    Nothing,
    Heading {
        depth: usize,
        title: &'a str,
    },
    Paragraph(Vec<Line<'a>>),
    List(List<'a>),
    /// The lines of a listing, a literal block or a passthrough block.
    Listing(Vec<Line<'a>>),
    Table(Table<'a>),
    /// An open block, a sidebar, an example or a quotation.
    Group(Vec<Node<'a>>),
    /// A block whose attributes have `refpage='…'`.
    ReferencePage(Vec<Node<'a>>),
    /// The path after `include::`. The file is not read.
    Include(&'a str),
    /// What follows `image::`.
    Image(&'a str),
    /// Khronos's mark for the start of a command's errors.
    ErrorsMark,
    /// `:name: value`.
    Definition {
        name: &'a str,
        value: String,
    },
}

/// A list with bullets, numbers or terms.
#[derive(Debug)]
pub(crate) struct List<'a> {
    /// What its items start with, such as `**`. It is `1.` for any number, and `::` after a term.
    pub marker: &'a str,
    pub items: Vec<Item<'a>>,
}

/// An item of a [`List`].
#[derive(Debug)]
pub(crate) struct Item<'a> {
    /// The lines of its first paragraph, marker and term included.
    pub lines: Vec<Line<'a>>,
    pub term: Option<&'a str>,
    /// Its first line after the marker or term.
    pub opening: &'a str,
    /// The lists and other blocks that are attached to it.
    pub blocks: Vec<Node<'a>>,
}

/// A table, whose cells are not yet put into rows.
#[derive(Debug)]
pub(crate) struct Table<'a> {
    /// The number of columns, which is at least 1.
    pub width: usize,
    /// Whether the first row is marked as titles.
    pub has_head: bool,
    pub cells: Vec<Cell<'a>>,
}

/// A cell of a [`Table`].
#[derive(Debug)]
pub(crate) struct Cell<'a> {
    /// The line that its bar is on.
    pub start: Line<'a>,
    /// How many columns it covers.
    pub columns: usize,
    /// How many rows it covers.
    pub rows: usize,
    pub blocks: Vec<Node<'a>>,
}
