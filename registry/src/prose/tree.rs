//! The nodes of a page. Every string in them is plain text, never markup.

/// A part of a page that stands on lines of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Running text.
    Paragraph(Vec<Inline>),
    /// A title with its depth, from 1.
    Heading(usize, Vec<Inline>),
    /// A listing in C or OpenCL C.
    Code(String),
    /// Text whose line breaks and spaces matter.
    Lines(Vec<Inline>),
    /// A list.
    List {
        /// Whether its items are numbered.
        ordered: bool,
        /// Its items.
        items: Vec<Vec<Block>>,
    },
    /// Terms, each with what is said about it.
    Definitions(Vec<(Vec<Inline>, Vec<Block>)>),
    /// A table.
    Table(Table),
    /// An aside.
    Note(Vec<Block>),
    /// The place for the declaration of this command or struct, which the model has.
    Declaration(String),
}

/// Rows of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The rows of titles.
    pub head: Vec<Vec<Cell>>,
    /// The other rows.
    pub body: Vec<Vec<Cell>>,
}

/// A cell of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// What it holds.
    pub blocks: Vec<Block>,
    /// How many columns it covers.
    pub columns: usize,
    /// How many rows it covers.
    pub rows: usize,
}

impl From<Vec<Block>> for Cell {
    fn from(blocks: Vec<Block>) -> Self {
        Self { blocks, columns: 1, rows: 1 }
    }
}

/// A part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inline {
    /// Words.
    Text(String),
    /// Content that is set apart.
    Styled(Style, Vec<Inline>),
    /// A reference. With no content it reads as its target's title.
    Link(Target, Vec<Inline>),
    /// A place that links can name. One that has a constant's name marks its definition.
    Anchor(String),
    /// A remark that belongs below the text.
    Footnote(Vec<Inline>),
    /// The end of a line.
    Break,
}

impl Inline {
    /// Words.
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    /// A name or expression.
    pub fn code(text: impl Into<String>) -> Self {
        Self::Styled(Style::Code, vec![Self::text(text)])
    }

    /// A link to the page of this name, which reads as the name.
    pub fn page(name: &str) -> Self {
        Self::Link(Target::Page(name.into(), None), vec![Self::code(name)])
    }
}

/// How [`Inline::Styled`] content is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// As code.
    Code,
    /// In italics, as parameters are.
    Emphasis,
    /// In bold.
    Strong,
    /// Raised.
    Superscript,
    /// Lowered.
    Subscript,
}

/// Where an [`Inline::Link`] leads. The sources name some pages and anchors that do not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A page, and perhaps an anchor in it.
    Page(String, Option<String>),
    /// An anchor in any page of the same edition.
    Anchor(String),
    /// An address as a browser reads it. Those from the sources are all `http` or `https`.
    Url(String),
}

impl Target {
    pub(super) fn web(address: &str) -> Option<Self> {
        (address.starts_with("https://") || address.starts_with("http://"))
            .then(|| Self::Url(address.into()))
    }
}

/// The words of `content` without their styles and footnotes.
pub fn plain_text(content: &[Inline]) -> String {
    let piece = |inline: &Inline| match inline {
        Inline::Text(text) => text.clone(),
        Inline::Styled(Style::Superscript, inner) => match plain_text(inner) {
            power if power.contains(char::is_alphanumeric) => format!("^{power}"),
            sign => sign,
        },
        Inline::Styled(_, inner) | Inline::Link(_, inner) => plain_text(inner),
        Inline::Break => " ".into(),
        Inline::Anchor(_) | Inline::Footnote(_) => String::new(),
    };
    content.iter().map(piece).collect()
}

impl Block {
    /// Calls `visit` on this block, then on each one inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Block)) {
        visit(self);
        let inner: Vec<&Block> = match self {
            Self::List { items, .. } => items.iter().flatten().collect(),
            Self::Definitions(entries) => entries.iter().flat_map(|(_, blocks)| blocks).collect(),
            Self::Table(Table { head, body }) => {
                head.iter().chain(body).flatten().flat_map(|cell| &cell.blocks).collect()
            }
            Self::Note(blocks) => blocks.iter().collect(),
            _ => return,
        };
        inner.into_iter().for_each(|block| block.walk(visit));
    }

    /// The text of a paragraph, a heading or lines; nothing for other blocks.
    pub fn content(&self) -> &[Inline] {
        match self {
            Self::Paragraph(content) | Self::Heading(_, content) | Self::Lines(content) => content,
            _ => &[],
        }
    }

    /// The anchors in the block's own text, less those of blocks inside it.
    pub fn anchors(&self) -> Vec<&str> {
        match self {
            Self::Definitions(entries) => {
                entries.iter().flat_map(|(term, _)| anchors(term)).collect()
            }
            block => anchors(block.content()),
        }
    }
}

pub(super) fn anchors(content: &[Inline]) -> Vec<&str> {
    let within = content.iter().flat_map(|inline| match inline {
        Inline::Anchor(name) => vec![name.as_str()],
        Inline::Styled(_, inner) | Inline::Link(_, inner) => anchors(inner),
        _ => Vec::new(),
    });
    within.collect()
}

/// Removes the indentation that all lines share, and blank lines at both ends.
pub(super) fn dedent(content: &mut [Inline]) {
    fn texts<'a>(content: &'a mut [Inline], found: &mut Vec<&'a mut String>) {
        for inline in content {
            match inline {
                Inline::Text(text) => found.push(text),
                Inline::Styled(_, inner) | Inline::Link(_, inner) => texts(inner, found),
                _ => {}
            }
        }
    }
    let mut pieces = Vec::new();
    texts(content, &mut pieces);
    pieces.iter_mut().for_each(|piece| **piece = piece.replace('\t', "    "));
    let whole: String = pieces.iter().map(|piece| piece.as_str()).collect();
    let lines = whole.lines().filter(|line| !line.trim().is_empty());
    let indent = lines.map(|line| line.len() - line.trim_start_matches(' ').len()).min();
    let indent = indent.unwrap_or(0);

    let blank_start = whole.len() - whole.trim_start().len();
    let kept = whole[..blank_start].rfind('\n').map_or(0, |at| at + 1)..whole.trim_end().len();
    let mut offset = 0;
    let mut column = 0;
    for piece in pieces {
        piece.retain(|c| {
            let keep = kept.contains(&offset) && (c != ' ' || column >= indent);
            offset += c.len_utf8();
            column = if c == '\n' { 0 } else { column + 1 };
            keep
        });
    }
}
