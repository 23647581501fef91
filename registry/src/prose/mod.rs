//! The specification's text, as a tree that is the same for DocBook and AsciiDoc.
//!
//! Unlike the model, this holds Khronos's sentences: it is made for `cargo xtask docs`, and never stored.

mod asciidoc;
mod descriptions;
mod docbook;
mod tree;

use std::collections::BTreeMap;
use std::fmt;

pub use self::descriptions::Description;
pub use self::tree::{Block, Cell, Inline, Style, Table, Target, plain_text};
pub use crate::asciidoc::MAX_NESTING;
use crate::model::{Source, Version};
use crate::{Result, Spec};

/// All the text of a spec folder that may be shown.
#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// The pages, oldest edition first.
    pub pages: Vec<Page>,
    /// The files that state no open licence. None of their text is here.
    pub withheld: Vec<Source>,
}

/// A reference page in one edition, or a chapter of a specification less its reference pages.
#[derive(Clone, Debug)]
pub struct Page {
    /// What links call it. It has only letters, digits, `_` and `-`, so it can name a file.
    pub name: String,
    /// Its heading.
    pub title: String,
    /// The other names that it documents.
    pub aliases: Vec<String>,
    /// Whether it is a whole file of a specification.
    pub is_chapter: bool,
    /// Which edition it belongs to.
    pub edition: Edition,
    /// One sentence on what it is about; may be empty.
    pub purpose: Vec<Inline>,
    /// The prototypes or syntax that it opens with.
    pub synopsis: Vec<Block>,
    /// The rest of its text.
    pub body: Vec<Block>,
    /// The names of related pages, where the body does not list them.
    pub see_also: Vec<String>,
    /// The file that it is from.
    pub source: Source,
    /// What must be shown with it.
    pub notice: Notice,
}

/// A set of pages that were published together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    /// The DocBook pages of one version.
    Version(Version),
    /// The AsciiDoc specifications, which cover every version.
    Unified,
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => version.fmt(f),
            Self::Unified => f.write_str("unified"),
        }
    }
}

/// A file's copyright line and the terms on which its text may be shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Notice {
    /// The terms.
    pub licence: Licence,
    /// The line as the file gives it, from the word "Copyright".
    pub copyright: String,
}

/// The open licences that the sources use.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Licence {
    /// Creative Commons Attribution 4.0, which asks for credit and a note of changes.
    CcBy4,
    /// An MIT-style grant, which must be repeated in these words.
    Permission(String),
}

impl Prose {
    /// Reads every page and chapter of `spec`.
    ///
    /// # Errors
    /// A file that is malformed, nests too deep, or gives a page a name that no file can have.
    pub fn read(spec: &Spec) -> Result<Self> {
        let (older, unified) = rayon::join(|| docbook::read(spec), || asciidoc::read(spec));
        let mut prose = Self::default();
        for file in older?.into_iter().chain(unified?) {
            match file {
                Read::Open(pages) => prose.pages.extend(pages),
                Read::Withheld(source) => prose.withheld.push(source),
            }
        }
        prose.part_namesakes();
        Ok(prose)
    }

    /// Two files may have one name, as an extension and the stub that points to it do. The longer keeps it.
    fn part_namesakes(&mut self) {
        let mut namesakes = BTreeMap::<_, Vec<&mut Page>>::new();
        for page in &mut self.pages {
            namesakes.entry((page.edition, page.name.to_ascii_lowercase())).or_default().push(page);
        }
        for pages in namesakes.values_mut() {
            pages.sort_by_key(|page| std::cmp::Reverse(page.body.len()));
            let Some((first, others)) = pages.split_first_mut() else { continue };
            for (number, other) in (2..).zip(others) {
                other.name = format!("{}-{number}", other.name);
                other.see_also.push(first.name.clone());
                first.see_also.push(other.name.clone());
            }
        }
    }

    /// What the tables and lists say about each name that they define, from the newest edition that does.
    pub fn descriptions(&self) -> BTreeMap<&str, Description<'_>> {
        descriptions::collect(&self.pages)
    }
}

/// What one file gives.
enum Read {
    Open(Vec<Page>),
    Withheld(Source),
}

fn checked_name(name: &str) -> Result<String, String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    if (1..=128).contains(&name.len()) && name.chars().all(is_plain) {
        Ok(name.to_owned())
    } else {
        Err(format!("`{name}` cannot name a page: use 1 to 128 letters, digits, `_` and `-`"))
    }
}

/// What stands for a picture, since the pinned sources have none.
fn missing_figure(about: &str) -> Block {
    let text = Inline::text(format!("The original has a figure here: {about}"));
    Block::Paragraph(vec![Inline::Styled(Style::Emphasis, vec![text])])
}
