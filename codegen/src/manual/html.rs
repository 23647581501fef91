//! Prose as HTML that Markdown passes through untouched.
//!
//! Each block is one line that starts with a block-level tag, so to mdBook and to rustdoc nothing in it is
//! markup, a link or a doctest.

use std::collections::HashSet;
use std::fmt::Write;

use clspec_registry::prose::{Block, Cell, Edition, Inline, Style, Table, Target, plain_text};

use super::catalog::{self, Catalog};
use super::declarations::Declaration;
use super::rust_names::RustItem;

/// Text for use inside HTML.
pub(super) fn escape(text: &str) -> String {
    escape_if(text, |c| "&<>\"".contains(c))
}

/// Text for use anywhere in Markdown, HTML included.
pub(super) fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    let mut after_word = false;
    for word in text.split_inclusive(|c: char| c.is_ascii_punctuation()) {
        let has_letters = word.contains(char::is_alphabetic);
        // These mean something only at the start of a line, or after a number there.
        let is_harmless =
            |c| ",;/'".contains(c) || ((after_word || has_letters) && ".-()".contains(c));
        escaped += &escape_if(word, |c| c.is_ascii_punctuation() && !is_harmless(c));
        after_word |= has_letters;
    }
    escaped
}

fn escape_if(text: &str, is_special: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || is_special(c) {
            _ = write!(escaped, "&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// The page of the manual that is being written. It is one folder below the site's root.
#[derive(Clone, Copy)]
pub(super) struct Here<'a> {
    pub catalog: &'a Catalog<'a>,
    pub name: &'a str,
    pub edition: Edition,
}

/// Writes the blocks of one page or one item.
#[derive(Default)]
pub(super) struct Writer<'a> {
    /// None in rustdoc, which shows an item's text in several folders, and so gets no internal links.
    here: Option<Here<'a>>,
    html: String,
    footnotes: Vec<&'a [Inline]>,
    ids: HashSet<String>,
    in_link: bool,
    in_code: bool,
    /// Outside a block-level tag, Markdown reads the text between the tags.
    in_markdown: bool,
}

impl<'a> Writer<'a> {
    pub fn for_page(here: Here<'a>) -> Self {
        Self { here: Some(here), ..Self::default() }
    }

    /// Has the links of the blocks that follow lead into `edition`.
    pub fn link_into(&mut self, edition: Edition) {
        self.here = self.here.map(|here| Here { edition, ..here });
    }

    /// Blocks as Markdown. Only headings use its syntax, so that search and the sidebar see them.
    pub fn markdown(&mut self, blocks: &'a [Block]) -> String {
        let depths = blocks.iter().filter_map(|block| match block {
            Block::Heading(depth, _) => Some(*depth),
            _ => None,
        });
        let top = depths.min().unwrap_or(1);
        let mut parts = Vec::new();
        for block in blocks {
            match block {
                Block::Heading(depth, content) if self.here.is_some() => {
                    block.anchors().into_iter().for_each(|name| self.anchor(name));
                    parts.extend(self.take_line());
                    let marks = "#".repeat((depth - top + 2).min(6));
                    parts.push(format!("{marks} {}", escape_markdown(plain_text(content).trim())));
                }
                block => {
                    self.block(block);
                    parts.extend(self.take_line());
                }
            }
        }
        parts.join("\n\n")
    }

    /// The footnotes of all that was written.
    pub fn footnotes(&mut self) -> String {
        let mut done = 0;
        while let Some(&content) = self.footnotes.get(done) {
            done += 1;
            self.wrap("p", |this| {
                _ = write!(this.html, "<sup>{done}</sup> ");
                this.inlines(content);
            });
        }
        self.take_line().unwrap_or_default()
    }

    /// Part of a line, for use inside a block-level tag.
    pub fn line(&mut self, content: &'a [Inline]) -> String {
        self.inlines(content);
        std::mem::take(&mut self.html)
    }

    /// A Markdown paragraph, which is what rustdoc takes for an item's summary.
    pub fn paragraph(&mut self, content: &'a [Inline]) -> String {
        self.in_markdown = true;
        let line = self.line(content);
        self.in_markdown = false;
        line.trim().to_owned()
    }

    fn text(&mut self, text: &str) {
        self.html += &if self.in_markdown { escape_markdown(text) } else { escape(text) };
    }

    fn take_line(&mut self) -> Option<String> {
        let html = std::mem::take(&mut self.html);
        (!html.is_empty()).then(|| format!("<div>{html}</div>"))
    }

    /// `tag` may have attributes.
    fn wrap(&mut self, tag: &str, content: impl FnOnce(&mut Self)) {
        self.html.extend(["<", tag, ">"]);
        content(self);
        self.html.extend(["</", tag.split(' ').next().unwrap_or(tag), ">"]);
    }

    fn blocks(&mut self, tag: &str, blocks: &'a [Block]) {
        self.wrap(tag, |this| blocks.iter().for_each(|block| this.block(block)));
    }

    fn block(&mut self, block: &'a Block) {
        match block {
            Block::Paragraph(content) => self.wrap("p", |this| this.inlines(content)),
            Block::Heading(_, content) => {
                self.wrap("p", |this| this.wrap("strong", |this| this.inlines(content)))
            }
            Block::Code(code) => self.code("c", code),
            Block::Lines(content) => self.wrap("pre class=\"lines\"", |this| {
                this.in_code = true;
                this.inlines(content);
                this.in_code = false;
            }),
            Block::List { ordered, items } => self
                .wrap(if *ordered { "ol" } else { "ul" }, |this| {
                    items.iter().for_each(|item| this.blocks("li", item))
                }),
            Block::Definitions(entries) => self.wrap("dl", |this| {
                for (term, blocks) in entries {
                    this.wrap("dt", |this| this.inlines(term));
                    this.blocks("dd", blocks);
                }
            }),
            Block::Table(table) => self.wrap("div class=\"table-wrapper\"", |this| {
                this.wrap("table", |this| this.table(table))
            }),
            Block::Note(blocks) => self.blocks("blockquote", blocks),
            Block::Declaration(name) => self.declaration(name),
        }
    }

    fn code(&mut self, language: &str, code: &str) {
        let tag = format!("code class=\"language-{language}\"");
        self.wrap("pre", |this| this.wrap(&tag, |this| this.html += &escape(code)));
    }

    fn declaration(&mut self, name: &str) {
        let Some(Declaration { c, rust, rustdoc }) =
            self.here.and_then(|here| Declaration::of(here.catalog.model, name))
        else {
            return self.wrap("p", |this| this.wrap("code", |this| this.html += &escape(name)));
        };
        self.wrap("div class=\"declaration\"", |this| {
            this.wrap("div", |this| {
                this.html += "<p>C</p>";
                this.code("c", &c);
            });
            this.wrap("div", |this| {
                _ = write!(this.html, "<p><a href=\"../{}\">Rust</a></p>", escape(&rustdoc));
                this.code("rust", &rust);
            });
        });
    }

    fn table(&mut self, Table { head, body }: &'a Table) {
        for (part, kind, rows) in [("thead", "th", head), ("tbody", "td", body)] {
            if !rows.is_empty() {
                self.wrap(part, |this| {
                    rows.iter().for_each(|cells| this.wrap("tr", |this| this.row(kind, cells)))
                });
            }
        }
    }

    /// `kind` is the tag of its cells.
    fn row(&mut self, kind: &str, cells: &'a [Cell]) {
        for (index, cell @ Cell { blocks, columns, rows }) in cells.iter().enumerate() {
            let tag = match (columns, rows) {
                (1, 1) => kind.to_owned(),
                _ => format!("{kind} colspan=\"{columns}\" rowspan=\"{rows}\""),
            };
            self.wrap(&tag, |this| {
                blocks.iter().for_each(|block| this.block(block));
                if index == 0 {
                    this.getters(cell);
                }
            });
        }
    }

    /// Links to the Rust methods of the queries that a row is about.
    fn getters(&mut self, first_cell: &Cell) {
        // The overviews have a column for that.
        let Some(here) = self.here.filter(|here| !here.name.is_empty()) else { return };
        let mut queries = Vec::new();
        for block in &first_cell.blocks {
            let text = plain_text(block.content());
            let words = text.split([' ', ',', '\n']).filter(|word| !word.is_empty());
            let names = words.take_while(|word| here.catalog.model.constant(word).is_some());
            queries.extend(names.map(str::to_owned));
        }
        queries.dedup();
        for getter in queries.iter().flat_map(|name| RustItem::getters(here.catalog.model, name)) {
            let href = escape(&getter.href());
            let label = escape(&getter.label);
            _ = write!(
                self.html,
                "<p class=\"getter\">Rust: <a href=\"{href}\"><code>{label}</code></a></p>"
            );
        }
    }

    /// The page of the builtin that `name` is, if a bracket follows it as in a prototype or a call.
    fn builtin_address(&self, name: &[Inline], next: Option<&Inline>) -> Option<String> {
        let here = self.here.filter(|here| here.edition == Edition::Unified)?;
        let is_called = matches!(next, Some(Inline::Text(text)) if text.starts_with('('));
        let name = plain_text(name);
        here.catalog.model.builtins.function(&name).filter(|_| is_called && name != here.name)?;
        Some(format!("../{}.html", here.catalog.entry(&name)?.path(here.edition)))
    }

    fn inlines(&mut self, content: &'a [Inline]) {
        for (index, inline) in content.iter().enumerate() {
            match inline {
                Inline::Styled(Style::Strong, inner) => {
                    let address = self.builtin_address(inner, content.get(index + 1));
                    self.link(address, |this| this.wrap("strong", |this| this.inlines(inner)));
                }
                Inline::Text(text) => self.text(text),
                Inline::Styled(Style::Code, inner) => self.name(inner),
                Inline::Styled(style, inner) => {
                    let tag = match style {
                        Style::Superscript => "sup",
                        Style::Subscript => "sub",
                        _ => "em",
                    };
                    self.wrap(tag, |this| this.inlines(inner));
                }
                Inline::Link(target, inner) => self.reference(target, inner),
                Inline::Anchor(name) => self.anchor(name),
                Inline::Footnote(inner) => {
                    let known = self.footnotes.iter().position(|known| *known == &inner[..]);
                    let number = 1 + known.unwrap_or(self.footnotes.len());
                    self.footnotes.extend(known.is_none().then_some(&inner[..]));
                    let tag = format!("sup title=\"{}\"", escape(&plain_text(inner)));
                    self.wrap(&tag, |this| this.text(&format!("[{number}]")));
                }
                Inline::Break => self.html += "<br>",
            }
        }
    }

    /// Code, which is a link if it names something that is documented.
    fn name(&mut self, content: &'a [Inline]) {
        let text = plain_text(content);
        let name = text.trim();
        let is_definition = self.html.ends_with(&format!("\"{}\"></span>", catalog::id(name)));
        let here = self.here.filter(|here| here.name != name && !is_definition);
        let address = here.and_then(|here| {
            let target = here.catalog.mention(name)?;
            let edition = match target {
                // The pages of a version have no anchors for constants, and the newest text may differ.
                Target::Anchor(_) => Some(here.edition).filter(|&at| at == Edition::Unified)?,
                _ => here.edition,
            };
            here.catalog.resolve(&target, edition)
        });
        self.link(address.map(|(address, _)| format!("../{address}")), |this| {
            if this.in_code {
                return this.inlines(content);
            }
            this.in_code = true;
            this.wrap("code", |this| this.inlines(content));
            this.in_code = false;
        });
    }

    fn reference(&mut self, target: &Target, content: &'a [Inline]) {
        let found = self.here.and_then(|here| here.catalog.resolve(target, here.edition));
        let (address, title) = match (target, found) {
            (Target::Url(address), _) => (Some(address.clone()), address.clone()),
            (_, Some((address, title))) => (Some(format!("../{address}")), title),
            (Target::Page(name, _) | Target::Anchor(name), None) => (None, name.clone()),
        };
        self.link(address, |this| match content {
            [] => this.text(&title),
            content => this.inlines(content),
        });
    }

    fn link(&mut self, address: Option<String>, content: impl FnOnce(&mut Self)) {
        let Some(address) = address.filter(|_| !self.in_link) else { return content(self) };
        self.in_link = true;
        self.wrap(&format!("a href=\"{}\"", escape(&address)), content);
        self.in_link = false;
    }

    fn anchor(&mut self, name: &str) {
        let id = catalog::id(name);
        if self.here.is_some() && self.ids.insert(id.clone()) {
            _ = write!(self.html, "<span id=\"{id}\"></span>");
        }
    }
}
