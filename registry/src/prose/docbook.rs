//! A DocBook reference page as a [`Page`]. An element that is not known here keeps its text.

use super::tree::dedent;
use super::{
    Block, Cell, Edition, Inline, Licence, Notice, Page, Read, Style, Table, Target, checked_name,
    plain_text,
};
use crate::docbook::{self, Node, children, descendants, text};
use crate::{Result, Spec};

const GRANT: &str = "Permission is hereby granted";

/// Sections that hold only a logo, or a link into a PDF file that is not published with the pages.
const FURNITURE: [&str; 2] = ["Copyright", "specification"];

pub(super) fn read(spec: &Spec) -> Result<Vec<Read>> {
    docbook::map_pages(spec, |page| {
        let root = page.root();
        let Some(notice) = notice(root) else { return Ok(Read::Withheld(page.source())) };
        let name = checked_name(page.name()).map_err(|why| page.location(root).error(why))?;
        let title = descendants(root, "refname").next().map_or_else(|| name.clone(), text);
        let declared = descendants(root, "funcdef").flat_map(|node| children(node, "function"));
        let listed = title.split(',').map(|alias| alias.trim().to_owned());
        let mut aliases: Vec<_> = listed.chain(declared.map(text)).collect();
        aliases.retain(|alias| *alias != name && checked_name(alias).is_ok());
        aliases.sort();
        aliases.dedup();

        let mut synopsis = Flow::default();
        let mut body = Flow::default();
        for part in root.children() {
            match (part.tag_name().name(), part.attribute("id").unwrap_or_default()) {
                ("refentryinfo" | "refmeta", _) => {}
                (_, id) if FURNITURE.contains(&id) => {}
                ("refsynopsisdiv", _) | ("refsect2", "synopsis") => synopsis.node(part),
                _ => body.node(part),
            }
        }
        let purpose = descendants(root, "refpurpose").next();
        Ok(Read::Open(vec![Page {
            name,
            title,
            aliases,
            is_chapter: false,
            edition: Edition::Version(page.version()),
            purpose: purpose.map(|node| inlines(node, Spaces::Fold)).unwrap_or_default(),
            synopsis: synopsis.finish(),
            body: body.finish(),
            see_also: Vec::new(),
            source: page.source(),
            notice,
        }]))
    })
}

fn notice(root: Node) -> Option<Notice> {
    let field = |name| descendants(root, "copyright").flat_map(|at| children(at, name)).next();
    let year = text(field("year")?);
    let holder = text(field("holder")?);
    let (owner, grant) = holder.split_at(holder.find(GRANT)?);
    Some(Notice {
        licence: Licence::Permission(grant.into()),
        copyright: format!("Copyright {year} {}", owner.trim()),
    })
}

/// Gathers blocks from mixed content, in which a `para` may hold lists and a cell bare text.
#[derive(Default)]
struct Flow {
    blocks: Vec<Block>,
    line: Vec<Inline>,
}

impl Flow {
    fn of(node: Node) -> Vec<Block> {
        let mut flow = Self::default();
        node.children().for_each(|child| flow.node(child));
        flow.finish()
    }

    fn finish(mut self) -> Vec<Block> {
        self.end_paragraph();
        self.blocks
    }

    fn end_paragraph(&mut self) {
        let paragraph = Block::Paragraph(std::mem::take(&mut self.line));
        if !is_blank(&paragraph) {
            self.blocks.push(paragraph);
        }
    }

    fn push(&mut self, block: Block) {
        self.end_paragraph();
        match (self.blocks.last_mut(), block) {
            (Some(Block::Code(above)), Block::Code(code)) => above.extend(["\n", &code]),
            (_, block @ (Block::Heading(..) | Block::Lines(_))) if is_blank(&block) => {}
            (_, block) => self.blocks.push(block),
        }
    }

    fn node(&mut self, node: Node) {
        match node.tag_name().name() {
            "refname" | "refpurpose" | "indexterm" => {}
            "title" => {
                let is_main = node.parent().is_some_and(|parent| parent.parent() == root(node));
                self.push(Block::Heading(if is_main { 1 } else { 2 }, inlines(node, Spaces::Fold)));
            }
            "bridgehead" => self.push(Block::Paragraph(vec![Inline::Styled(
                Style::Strong,
                inlines(node, Spaces::Fold),
            )])),
            "literallayout" | "programlisting" => self.push(lines(node)),
            "funcprototype" => self.push(Block::Code(prototype(node))),
            name @ ("itemizedlist" | "orderedlist") => {
                let items = parts(node, "listitem").into_iter().map(|(blocks, _)| blocks).collect();
                self.push(Block::List { ordered: name == "orderedlist", items });
            }
            "variablelist" => {
                let entries = children(node, "varlistentry").map(definition).collect();
                self.push(Block::Definitions(entries));
            }
            "informaltable" | "table" => self.table(node),
            "imagedata" => {
                self.push(super::missing_figure(node.attribute("fileref").unwrap_or("")))
            }
            _ if is_container(node) => {
                self.end_paragraph();
                node.children().for_each(|child| self.node(child));
                self.end_paragraph();
            }
            _ => inline(node, Spaces::Fold, &mut self.line),
        }
    }

    fn table(&mut self, node: Node) {
        let rows = |part| -> Vec<Node> {
            let parts = children(node, "tgroup").flat_map(|group| children(group, part));
            parts.flat_map(|part| children(part, "row")).collect()
        };
        let head = rows("thead");
        let body = rows("tbody");
        // The pages set examples and syntax in a frameless table of one column.
        let is_layout = node.attribute("frame") == Some("none")
            && head.is_empty()
            && body.iter().all(|row| children(*row, "entry").count() <= 1);
        if is_layout {
            for entry in body.into_iter().flat_map(|row| children(row, "entry")) {
                if entry.descendants().any(is_structure) {
                    Self::of(entry).into_iter().for_each(|block| self.push(block));
                } else {
                    self.push(lines(entry));
                }
            }
            return;
        }
        let cells =
            |rows: Vec<Node>| rows.into_iter().map(row).filter(|row| !row.is_empty()).collect();
        self.push(Block::Table(Table { head: cells(head), body: cells(body) }));
    }
}

fn root<'a, 'i>(node: Node<'a, 'i>) -> Option<Node<'a, 'i>> {
    Some(node.document().root_element())
}

fn is_blank(block: &Block) -> bool {
    plain_text(block.content()).trim().is_empty() && block.anchors().is_empty()
}

fn is_structure(node: Node) -> bool {
    let name = node.tag_name().name();
    name.ends_with("list") || ["informaltable", "funcprototype", "imagedata"].contains(&name)
}

fn is_container(node: Node) -> bool {
    let name = node.tag_name().name();
    name.starts_with("refs")
        || ["refnamediv", "para", "listitem", "informalequation"].contains(&name)
        || node.descendants().any(is_structure)
}

/// The blocks of each child called `name` (true), and of the text that some pages leave between them (false).
fn parts(node: Node, name: &str) -> Vec<(Vec<Block>, bool)> {
    let mut parts = Vec::new();
    let mut stray = Flow::default();
    for child in node.children() {
        if child.has_tag_name(name) {
            parts.extend([(std::mem::take(&mut stray).finish(), false), (Flow::of(child), true)]);
        } else {
            stray.node(child);
        }
    }
    parts.push((stray.finish(), false));
    parts.retain(|(blocks, is_child)| *is_child || !blocks.is_empty());
    parts
}

fn row(node: Node) -> Vec<Cell> {
    // One line is set literally only to keep it from wrapping.
    let unwrapped = |block| match block {
        Block::Lines(line) if !plain_text(&line).contains('\n') => Block::Paragraph(line),
        block => block,
    };
    let mut cells: Vec<Cell> = Vec::new();
    for (blocks, is_entry) in parts(node, "entry") {
        let blocks = blocks.into_iter().map(unwrapped);
        match cells.last_mut() {
            Some(last) if !is_entry => last.blocks.extend(blocks),
            _ => cells.push(blocks.collect::<Vec<_>>().into()),
        }
    }
    cells
}

fn definition(entry: Node) -> (Vec<Inline>, Vec<Block>) {
    let terms: Vec<_> = children(entry, "term").map(|term| inlines(term, Spaces::Fold)).collect();
    let mut flow = Flow::default();
    entry.children().filter(|node| !node.has_tag_name("term")).for_each(|node| flow.node(node));
    (terms.join(&Inline::text(", ")), flow.finish())
}

fn lines(node: Node) -> Block {
    let mut content = inlines(node, Spaces::Keep);
    dedent(&mut content);
    Block::Lines(content)
}

fn prototype(node: Node) -> String {
    /// A type and a name are often parted by tags alone, while a width belongs to the word before it.
    fn words(node: Node) -> String {
        let inner = || node.children().map(words).collect::<String>();
        match node.tag_name().name() {
            _ if node.is_text() => node.text().unwrap_or_default().into(),
            "replaceable" => inner(),
            "funcparams" => format!("({})", inner()),
            _ if node.next_sibling().is_some_and(|next| next.has_tag_name("replaceable")) => {
                format!(" {}", inner().trim_end())
            }
            _ => format!(" {} ", inner()),
        }
    }
    let parts = |name| -> Vec<String> {
        let tidy = |part| words(part).split_whitespace().collect::<Vec<_>>().join(" ");
        children(node, name).map(tidy).collect()
    };
    let head = parts("funcdef").join(" ");
    let params = parts("paramdef");
    let line = format!("{head}({})", params.join(", "));
    if line.len() <= 90 { line } else { format!("{head}(\n    {})", params.join(",\n    ")) }
}

#[derive(Clone, Copy, PartialEq)]
enum Spaces {
    Fold,
    Keep,
}

fn inlines(node: Node, spaces: Spaces) -> Vec<Inline> {
    let mut content = Vec::new();
    node.children().for_each(|child| inline(child, spaces, &mut content));
    content
}

fn inline(node: Node, spaces: Spaces, line: &mut Vec<Inline>) {
    if node.is_text() {
        let text = node.text().unwrap_or_default();
        return line.push(Inline::Text(if spaces == Spaces::Keep {
            text.into()
        } else {
            fold(text)
        }));
    }
    let content = inlines(node, spaces);
    let style = match node.tag_name().name() {
        "constant" | "function" | "type" | "errorname" | "code" | "literal" | "structfield" => {
            Style::Code
        }
        "varname" | "parameter" | "replaceable" | "emphasis" => Style::Emphasis,
        "superscript" => Style::Superscript,
        "subscript" => Style::Subscript,
        "anchor" => return line.extend(node.attribute("id").map(|id| Inline::Anchor(id.into()))),
        _ => {
            return match target(node) {
                Some(target) => line.push(Inline::Link(target, content)),
                None => line.extend(content),
            };
        }
    };
    line.push(Inline::Styled(style, content));
}

fn target(node: Node) -> Option<Target> {
    let address = node.attributes().find(|attribute| ["href", "url"].contains(&attribute.name()));
    let address = match address {
        Some(address) => address.value().trim().to_owned(),
        None => node.has_tag_name("citerefentry").then(|| text(node))?,
    };
    Target::web(&address).or_else(|| {
        let (page, anchor) = address.split_once('#').unzip();
        let page = page.unwrap_or(&address).trim_end_matches(".html");
        Some(Target::Page(page.into(), anchor.map(str::to_owned)))
    })
}

/// Each run of white space as one space.
fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        if !c.is_ascii_whitespace() {
            folded.push(c);
        } else if !folded.ends_with(' ') {
            folded.push(' ');
        }
    }
    folded
}
