//! The manual's source for mdBook: every page through its template.

use std::collections::{BTreeMap, BTreeSet};

use clspec_registry::prose::{Edition, Licence, Prose, plain_text};
use clspec_registry::{Error, Model, Result};
use rayon::prelude::*;
use serde::Serialize;
use tera::{Context, Tera};

use super::catalog::{Catalog, Entry, Part};
use super::page::View;
use super::rust_names::RustFunctions;
use super::{html, name_index, overviews};
use crate::Files;

const TEMPLATES: [(&str, &str); 6] = [
    ("SUMMARY.md", include_str!("templates/SUMMARY.md")),
    ("book.toml", include_str!("templates/book.toml")),
    ("contents.md", include_str!("templates/contents.md")),
    ("index.md", include_str!("templates/index.md")),
    ("notices.md", include_str!("templates/notices.md")),
    ("page.md", include_str!("templates/page.md")),
];

/// The files that go into the book's folder as they are.
const ASSETS: [(&str, &str); 2] = [
    ("manual.css", include_str!("templates/manual.css")),
    ("search.js", include_str!("templates/search.js")),
];

/// The file name and title of each part's list of pages.
const PARTS: [(Part, &str, &str); 5] = [
    (Part::Commands, "commands", "Commands"),
    (Part::Extensions, "extensions", "Extensions"),
    (Part::Builtins, "builtins", "Builtin functions"),
    (Part::Language, "language", "OpenCL C and data types"),
    (Part::Chapters, "chapters", "Chapters of the specifications"),
];

/// A page in a list. Paths are from the site's root, without an extension.
#[derive(Serialize)]
struct Listed {
    path: String,
    title: String,
    purpose: String,
}

/// A list of pages, which is a page itself.
#[derive(Serialize)]
struct Contents {
    path: String,
    title: String,
    pages: Vec<Listed>,
}

/// What the templates of the whole site see.
#[derive(Serialize)]
struct Site {
    overviews: Vec<Listed>,
    parts: Vec<Contents>,
    earlier: Vec<Contents>,
    /// The folders and files that the search of the text leaves out.
    unsearched: Vec<String>,
    cc_by: BTreeSet<String>,
    /// The copyright lines of the pages that have each grant.
    permissions: BTreeMap<String, BTreeSet<String>>,
    withheld: Vec<String>,
}

/// A folder for `mdbook build`: `book.toml`, a style sheet, a script and the pages in `src/`.
pub fn book(model: &Model, prose: &Prose, rust_functions: &RustFunctions) -> Result<Files> {
    let catalog = Catalog::new(model, prose, rust_functions);
    let templates = Templates::new()?;
    let site = site(&catalog, prose);

    let mut references = Vec::new();
    for entry in catalog.entries() {
        references.extend(entry.editions.values().map(|&page| (entry, Some(page))));
        references.extend(entry.editions.is_empty().then_some((entry, None)));
    }
    let references = references.into_par_iter().map(|(entry, page)| {
        let path = entry.path(page.map_or(Edition::Unified, |page| page.edition));
        templates.page("page.md", &path, &View::reference(&catalog, entry, page))
    });
    let mut files: Vec<_> = references.collect();
    for ((_, title, blocks), listed) in overviews::ALL.iter().zip(&site.overviews) {
        let view = View::overview(&catalog, title, &blocks(&catalog));
        files.push(templates.page("page.md", &listed.path, &view));
    }
    for contents in site.parts.iter().chain(&site.earlier) {
        files.push(templates.page("contents.md", &contents.path, contents));
    }
    for name in ["SUMMARY", "index", "notices"] {
        files.push(templates.page(&format!("{name}.md"), name, &site));
    }
    files.push(Ok(("book.toml".into(), templates.render("book.toml", &site)?)));
    files.push(Ok(("src/names.js".into(), name_index::script(&catalog)?)));
    files.extend(ASSETS.map(|(name, text)| Ok((name.into(), text.into()))));
    files.into_iter().collect()
}

fn site(catalog: &Catalog, prose: &Prose) -> Site {
    let listed = |entry: &Entry, edition: Edition| {
        let page = entry.editions.get(&edition).copied().or(entry.newest());
        let chapter = page.filter(|_| entry.part == Part::Chapters);
        // The unified specification gives extensions no such sentence, but their older pages do.
        let purposes = page.into_iter().chain(entry.editions.values().rev().copied());
        let mut purposes =
            purposes.map(|page| plain_text(&entry.purpose(page).0).trim().to_owned());
        Listed {
            path: entry.path(edition),
            title: chapter.map_or(entry.name, |page| &page.title).into(),
            purpose: purposes.find(|purpose| !purpose.is_empty()).unwrap_or_default(),
        }
    };
    let parts = PARTS.map(|(part, name, title)| {
        let entries = catalog.entries().filter(|entry| entry.part == part);
        let pages = entries.map(|entry| listed(entry, Edition::Unified)).collect();
        Contents { path: format!("contents/{name}"), title: title.into(), pages }
    });
    let mut earlier = BTreeMap::<_, Vec<_>>::new();
    for entry in catalog.entries() {
        for &edition in entry.editions.keys().rev().skip(1) {
            earlier.entry(edition).or_default().push(listed(entry, edition));
        }
    }
    let mut cc_by = BTreeSet::new();
    let mut permissions = BTreeMap::<_, BTreeSet<_>>::new();
    for notice in prose.pages.iter().map(|page| &page.notice) {
        let lines = match &notice.licence {
            Licence::CcBy4 => &mut cc_by,
            Licence::Permission(grant) => permissions.entry(grant.clone()).or_default(),
        };
        lines.insert(notice.copyright.clone());
    }
    let overview = |&(name, title, _): &(&str, &str, _)| Listed {
        path: format!("overview/{name}"),
        title: title.into(),
        purpose: String::new(),
    };
    let superseded = |(edition, pages)| Contents {
        path: format!("contents/{edition}"),
        title: format!("{} {edition}", catalog.model.about.library.title),
        pages,
    };
    Site {
        overviews: overviews::ALL.iter().map(overview).collect(),
        parts: parts.into(),
        unsearched: earlier.keys().map(Edition::to_string).chain(repetitions(catalog)).collect(),
        earlier: earlier.into_iter().rev().map(superseded).collect(),
        cc_by,
        permissions,
        withheld: prose.withheld.iter().map(|source| source.file().into()).collect(),
    }
}

/// The pages that only repeat words of others. The index of names finds them.
fn repetitions(catalog: &Catalog) -> Vec<String> {
    let builtins = catalog.entries().filter(|entry| entry.part == Part::Builtins);
    let without_text = builtins.filter(|entry| entry.editions.is_empty());
    let paths = without_text.map(|entry| entry.path(Edition::Unified));
    let paths = paths.chain([format!("overview/{}", overviews::CONSTANTS)]);
    paths.map(|path| format!("{path}.md")).collect()
}

/// The templates, in whose Markdown every value is escaped unless it is marked `safe`.
struct Templates(Tera);

impl Templates {
    fn new() -> Result<Self> {
        let mut tera = Tera::new();
        tera.autoescape_on([".md"]);
        tera.set_escape_fn(|text, out| out.write_all(html::escape_markdown(text).as_bytes()));
        tera.add_raw_templates(TEMPLATES).map_err(Error::new)?;
        Ok(Self(tera))
    }

    fn render(&self, template: &str, view: &impl Serialize) -> Result<String> {
        let rendered =
            Context::from_serialize(view).and_then(|view| self.0.render(template, &view));
        rendered.map_err(|error| Error::about(template, error))
    }

    fn page(&self, template: &str, path: &str, view: &impl Serialize) -> Result<(String, String)> {
        Ok((format!("src/{path}.md"), self.render(template, view)?))
    }
}
