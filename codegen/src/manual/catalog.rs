//! Which pages the manual has, where each one is, and where a reference leads.

use std::collections::{BTreeMap, HashMap};

use clspec_registry::Model;
use clspec_registry::model::Source;
use clspec_registry::prose::{Block, Edition, Inline, Page, Prose, Target, plain_text};

use super::builtin_texts::BuiltinTexts;
use super::rust_names::RustFunctions;

/// The parts of the table of contents, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Commands,
    Extensions,
    Builtins,
    Language,
    Chapters,
}

/// One name, with its text in each edition.
pub(super) struct Entry<'a> {
    pub name: &'a str,
    pub part: Part,
    /// Empty if only the model knows the name.
    pub editions: BTreeMap<Edition, &'a Page>,
}

impl<'a> Entry<'a> {
    pub fn newest(&self) -> Option<&'a Page> {
        self.editions.values().next_back().copied()
    }

    /// The sentence that says what the name is in `page`, and the other edition that it is from, if any.
    ///
    /// A text that several commands share opens with a sentence on the first of them alone.
    pub fn purpose(&self, page: &'a Page) -> (Vec<Inline>, Option<&'a Page>) {
        let is_own = |page: &Page| page.name.eq_ignore_ascii_case(self.name);
        if is_own(page) {
            return (page.purpose.clone(), None);
        }
        match self.editions.values().rev().find(|other| is_own(other)) {
            Some(other) => (other.purpose.clone(), Some(other)),
            None => (
                vec![Inline::text("Described with "), Inline::code(&page.name), Inline::text(".")],
                None,
            ),
        }
    }

    /// The path of an edition, less its extension. The newest stands in for one that the name lacks.
    pub fn path(&self, edition: Edition) -> String {
        let is_earlier = self.editions.contains_key(&edition)
            && self.newest().is_some_and(|newest| newest.edition != edition);
        if is_earlier {
            format!("{edition}/{}", self.name)
        } else {
            format!("reference/{}", self.name)
        }
    }
}

/// An anchor: the page that has it, and the title that it stands on.
struct Place<'a> {
    page: &'a Page,
    title: String,
}

pub(super) struct Catalog<'a> {
    pub model: &'a Model,
    pub rust_functions: &'a RustFunctions,
    pub builtin_texts: BuiltinTexts<'a>,
    /// By name in lower case, since editions differ in case and some file systems do not.
    entries: BTreeMap<String, Entry<'a>>,
    /// The page of each name that has none of its own.
    aliases: HashMap<&'a str, &'a str>,
    anchors: HashMap<(Edition, &'a str), Vec<Place<'a>>>,
}

impl<'a> Catalog<'a> {
    pub fn new(model: &'a Model, prose: &'a Prose, rust_functions: &'a RustFunctions) -> Self {
        let mut this = Self {
            model,
            rust_functions,
            builtin_texts: BuiltinTexts::new(prose),
            entries: BTreeMap::new(),
            aliases: HashMap::new(),
            anchors: HashMap::new(),
        };
        for command in &model.commands {
            this.add(&command.name, Part::Commands);
        }
        for extension in &model.extensions {
            this.add(&extension.name, Part::Extensions);
        }
        for function in &model.builtins.functions {
            this.add(&function.name, Part::Builtins);
        }
        for page in &prose.pages {
            let part = if page.is_chapter { Part::Chapters } else { Part::Language };
            let editions = &mut this.add(&page.name, part).editions;
            if editions.contains_key(&page.edition) {
                continue;
            }
            editions.insert(page.edition, page);
            this.aliases.extend(page.aliases.iter().map(|alias| (&**alias, &*page.name)));
            for block in page.synopsis.iter().chain(&page.body) {
                block.walk(&mut |block| this.add_anchors(page, block));
            }
        }
        // Commands that share a text each get it under their own name.
        for page in &prose.pages {
            let declared = page.body.iter().filter_map(|block| match block {
                Block::Declaration(name) => Some(name),
                _ => None,
            });
            for name in page.aliases.iter().chain(declared) {
                if model.command(name).is_some() {
                    this.add(name, Part::Commands).editions.entry(page.edition).or_insert(page);
                }
            }
        }
        this
    }

    fn add(&mut self, name: &'a str, part: Part) -> &mut Entry<'a> {
        let entry = Entry { name, part, editions: BTreeMap::new() };
        self.entries.entry(name.to_ascii_lowercase()).or_insert(entry)
    }

    fn add_anchors(&mut self, page: &'a Page, block: &'a Block) {
        for name in block.anchors() {
            let title = Some(plain_text(block.content())).filter(|title| title.len() < 120);
            let place = Place { page, title: title.unwrap_or_default() };
            self.anchors.entry((page.edition, name)).or_default().push(place);
        }
    }

    /// Every name, in alphabetical order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.values()
    }

    /// The page that documents a name, which may be shared with others.
    pub fn entry(&self, name: &str) -> Option<&Entry<'a>> {
        let own = |name: &str| self.entries.get(&name.to_ascii_lowercase());
        own(name).or_else(|| own(self.aliases.get(name)?))
    }

    /// Like [`Self::entry`], but passes over a page that has only the model's facts.
    pub fn entry_with_text(&self, name: &str) -> Option<&Entry<'a>> {
        let own = self.entry(name).filter(|entry| !entry.editions.is_empty());
        own.or_else(|| self.entry(self.aliases.get(name)?))
    }

    /// The names that have no page of their own, but that another page documents.
    pub fn aliases(&self) -> Vec<&'a str> {
        let mut names: Vec<_> = self.aliases.keys().copied().collect();
        names.retain(|name| !self.entries.contains_key(&name.to_ascii_lowercase()));
        names.sort();
        names
    }

    /// The text under the heading that has this anchor in the unified edition, up to the next heading.
    pub fn section(&self, anchor: &str) -> Option<(&'a Page, &'a [Block])> {
        let is_heading = |block: &Block| matches!(block, Block::Heading(..));
        let places = self.anchors.get(&(Edition::Unified, anchor))?;
        places.iter().filter(|place| place.page.name != anchor).find_map(|place| {
            let body = &place.page.body;
            let at = body.iter().position(|it| is_heading(it) && it.anchors().contains(&anchor))?;
            Some((place.page, body[at + 1..].split(is_heading).next()?))
        })
    }

    /// The address of a target from the site's root, and its title, for a link in `edition`.
    pub fn resolve(&self, target: &Target, edition: Edition) -> Option<(String, String)> {
        match target {
            Target::Url(_) => None,
            Target::Page(name, anchor) => {
                let entry = self.entry(name)?;
                let page = entry.editions.get(&edition).copied().or(entry.newest());
                let anchor = anchor.as_deref().zip(page).filter(|(anchor, page)| {
                    let places = self.anchors.get(&(page.edition, anchor));
                    places.into_iter().flatten().any(|place| place.page.name == page.name)
                });
                let fragment = anchor.map(|(anchor, _)| format!("#{}", id(anchor)));
                let address =
                    format!("{}.html{}", entry.path(edition), fragment.unwrap_or_default());
                Some((address, name.clone()))
            }
            Target::Anchor(name) => {
                // A reference page comes before a chapter that repeats its rows.
                let places = self.anchors.get(&(edition, name)).into_iter().flatten();
                let Some(place) = places.min_by_key(|place| place.page.is_chapter) else {
                    return self.resolve(&Target::Page(name.clone(), None), edition);
                };
                let path = self.entry(&place.page.name)?.path(edition);
                let title = if place.title.trim().is_empty() { name } else { &place.title };
                Some((format!("{path}.html#{}", id(name)), title.clone()))
            }
        }
    }

    /// Where a name of the API leads when the text only mentions it.
    pub fn mention(&self, name: &str) -> Option<Target> {
        let model = self.model;
        if model.constant(name).is_some() {
            let is_defined = self.anchors.contains_key(&(Edition::Unified, name));
            return is_defined.then(|| Target::Anchor(name.into()));
        }
        let is_api = model.command(name).is_some()
            || model.extension(name).is_some()
            || model.ty(name).is_some();
        (is_api && self.entry(name).is_some()).then(|| Target::Page(name.into(), None))
    }
}

/// An anchor's name as an HTML id, which cannot be one that mdBook's scripts look for.
pub(super) fn id(anchor: &str) -> String {
    let is_plain = |c: &char| c.is_ascii_alphanumeric() || "_-.".contains(*c);
    "at-".chars().chain(anchor.chars().filter(is_plain)).collect()
}

/// `clFinish` for `docbook:1.2/clFinish.xml`.
pub(super) fn page_name(source: &Source) -> &str {
    let file = source.file().rsplit('/').next().unwrap_or_default();
    file.split('.').next().unwrap_or_default()
}
