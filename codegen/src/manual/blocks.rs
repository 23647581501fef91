//! Makes the blocks of the text that clspec composes itself.

use clspec_registry::Model;
use clspec_registry::model::Availability;
use clspec_registry::prose::{Block, Cell, Inline, Table};

pub(super) fn heading(title: impl Into<String>) -> Block {
    Block::Heading(1, vec![Inline::text(title)])
}

pub(super) fn sentence(text: &str) -> Block {
    Block::Paragraph(vec![Inline::text(text)])
}

/// A paragraph of `content` after the words `label`.
pub(super) fn labelled(label: &str, mut content: Vec<Inline>) -> Block {
    content.insert(0, Inline::text(label));
    Block::Paragraph(content)
}

/// Items parted by commas.
pub(super) fn listed<T>(
    items: impl IntoIterator<Item = T>,
    show: impl Fn(T) -> Inline,
) -> Vec<Inline> {
    items.into_iter().flat_map(|item| [Inline::text(", "), show(item)]).skip(1).collect()
}

pub(super) fn table(
    titles: impl IntoIterator<Item = impl Into<String>>,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = Vec<Inline>>>,
) -> Block {
    let cell = |content| Cell::from(vec![Block::Paragraph(content)]);
    Block::Table(Table {
        head: vec![titles.into_iter().map(|title| cell(vec![Inline::text(title)])).collect()],
        body: rows.into_iter().map(|row| row.into_iter().map(cell).collect()).collect(),
    })
}

/// Sentences that say when an item exists, with the extensions as names.
pub(super) fn versions(model: &Model, availability: &Availability) -> Vec<Inline> {
    let text = crate::docs::availability(model, availability);
    let piece = |(index, piece): (usize, &str)| {
        let is_between_ticks = index % 2 == 1;
        if is_between_ticks { Inline::code(piece) } else { Inline::text(piece) }
    };
    text.split('`').enumerate().map(piece).collect()
}
