//! Finds where the sources describe each builtin, since most share a page with their whole family.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use clspec_registry::model::Builtin;
use clspec_registry::prose::{Block, Cell, Edition, Page, Prose, plain_text};
use regex::Regex;

/// A row of a table of functions: prototypes, and what they do.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub page: &'a Page,
    pub cells: &'a [Cell],
}

#[derive(Default)]
pub(super) struct BuiltinTexts<'a> {
    /// The rows of the unified edition, by each name that they declare.
    rows: HashMap<String, Vec<Row<'a>>>,
    /// The pages of any edition, by each other name that they document.
    pages: HashMap<&'a str, Vec<&'a Page>>,
}

impl<'a> BuiltinTexts<'a> {
    pub fn new(prose: &'a Prose) -> Self {
        let mut texts = Self::default();
        for page in &prose.pages {
            for alias in &page.aliases {
                texts.pages.entry(alias).or_default().push(page);
            }
            if page.edition == Edition::Unified {
                for block in &page.body {
                    block.walk(&mut |block| texts.add_rows(page, block));
                }
            }
        }
        texts
    }

    fn add_rows(&mut self, page: &'a Page, block: &'a Block) {
        let Block::Table(table) = block else { return };
        for cells in &table.body {
            let [prototypes, _] = &cells[..] else { continue };
            for name in declared_names(prototypes) {
                self.rows.entry(name).or_default().push(Row { page, cells });
            }
        }
    }

    /// The rows that declare a function, by its name or with `n` for its number of lanes.
    pub fn rows(&self, function: &Builtin) -> Vec<Row<'a>> {
        static LANES: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("[0-9]+").expect("the pattern is valid"));
        let generic = LANES.replace(&function.name, "n");
        let rows = self.rows.get(&function.name).or_else(|| self.rows.get(&*generic));
        let rows = rows.into_iter().flatten().copied();
        rows.filter(|row| function.sources.contains(&row.page.source)).collect()
    }

    /// The names of the other pages that describe a function.
    pub fn page_names<'f>(&self, function: &'f Builtin) -> BTreeSet<&'f str>
    where
        'a: 'f,
    {
        let listing = self.pages.get(&*function.name).into_iter().flatten().copied();
        let declaring = self.rows(function).into_iter().map(|row| row.page);
        let mut names: BTreeSet<_> = listing.chain(declaring).map(|page| &*page.name).collect();
        // A page for a scheme of names, such as the conversions, lists none of them.
        let sources = function.sources.iter().filter(|source| source.kind() == "docbook");
        names.extend(sources.map(super::catalog::page_name));
        names.remove(&*function.name);
        names
    }
}

/// The names that stand between a type and an opening bracket.
fn declared_names(cell: &Cell) -> BTreeSet<String> {
    static DECLARED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[[:word:]][ *]+([[:word:]]+) ?\(").expect("the pattern is valid")
    });
    let mut names = BTreeSet::new();
    for block in &cell.blocks {
        let text = match block {
            Block::Code(code) => code.clone(),
            block => plain_text(block.content()),
        };
        names.extend(DECLARED.captures_iter(&text).map(|found| found[1].to_owned()));
    }
    names
}
