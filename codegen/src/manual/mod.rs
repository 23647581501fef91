//! The whole of `docs`: the manual and the crates' rustdoc, which alone show Khronos's prose.

mod blocks;
mod book;
mod builtin_texts;
mod builtins;
mod catalog;
mod crates;
mod declarations;
mod extensions;
mod formats;
mod html;
mod links;
mod name_index;
mod overviews;
mod page;
mod publish;
mod rust_names;
mod rustdoc;
mod tools;

use std::fmt;
use std::path::PathBuf;

use clspec_registry::prose::Prose;
use clspec_registry::{Error, Project, Report, Result};

pub use self::book::book;
pub use self::links::check_links;
pub use self::publish::publish;
pub use self::rust_names::RustFunctions;
pub use self::rustdoc::{Described, describe};

/// The folder of the rustdoc inside the manual.
const RUSTDOC: &str = "rustdoc";

/// What to read, and where the site goes.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The spec folder. Without one, the fetched sources serve.
    pub spec: Option<PathBuf>,
    /// The site's folder, instead of `target/docs`.
    pub out: Option<PathBuf>,
}

/// What `docs` built. It prints as the summary.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// Warnings about the sources.
    pub report: Report,
    out: PathBuf,
    pages: usize,
    described: usize,
    links: usize,
}

/// Builds the site, checks its links and only then puts it in place of the last one.
pub fn build(project: &Project, options: &Options) -> Result<Outcome> {
    let fetched = Some(project.fetched_spec()).filter(|folder| folder.is_dir());
    let folder = options.spec.clone().or(fetched).ok_or_else(|| {
        Error::new(
            "the manual needs the specification: run `cargo xtask fetch`, or pass --spec DIR",
        )
    })?;
    let spec = project.open_spec(&folder)?;
    tools::require_mdbook()?;
    let (built, prose) = rayon::join(|| project.build(&spec), || Prose::read(&spec));
    let (model, report) = built?;
    let prose = prose?;
    let (book, described) = rayon::join(
        || book(&model, &prose, &RustFunctions::of(project)?),
        || describe(&model, &prose, &crates::described_sources(project, &model)?),
    );
    let book = book?;
    let described = described?;
    let workspace = crates::workspace(project, described.files)?;

    let out = options.out.clone().unwrap_or_else(|| project.root().join("target/docs"));
    let links = publish(&out, |site| {
        let (manual, rustdoc) =
            rayon::join(|| tools::mdbook(&book, site), || tools::cargo_doc(project, &workspace));
        manual?;
        rustdoc?.copy_to(&site.join(RUSTDOC))?;
        check_links(site)
    })?;
    let pages = book.iter().filter(|(path, _)| path.ends_with(".md")).count() - 1;
    Ok(Outcome { report, out, pages, described: described.items, links })
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pages, described, links, .. } = self;
        writeln!(f, "Built {pages} pages, and rustdoc with {described} items described.")?;
        write!(f, "All {links} links work. Open {}", self.out.join("index.html").display())
    }
}
