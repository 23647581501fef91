//! OpenCL C, read from the reference pages and from its own specification.
//!
//! | module | reads or decides |
//! |---|---|
//! | [`language`] | the types, which are parsed here and nowhere else |
//! | [`prototype`] | prototypes, as loosely as the sources write them |
//! | [`generic`], [`family`] | what `gentype` and its kin stand for |
//! | [`images`] | the prototypes of the image functions, with the channel types that they allow |
//! | [`needs`] | what an overload needs because of its types |
//! | [`table`] | the one table that all overloads go into |
//! | [`constants`], [`image_constants`], [`numbers`] | macros and enumerators |
//! | [`bounds`] | the tables of error bounds |

mod bounds;
mod constants;
mod family;
mod generic;
mod image_constants;
mod images;
mod language;
mod needs;
mod numbers;
mod prototype;
mod table;

use self::family::Grammar;
pub(crate) use self::image_constants::ImageConstant;
pub(crate) use self::images::IMAGE_FAMILY;
pub(crate) use self::language::Language;
pub(crate) use self::table::{Overload, OverloadTable};
use super::claims::{Claim, Judge, Origin};
use super::tables::TableRules;
use crate::asciidoc::Document;
use crate::docbook::{Page, Table};
use crate::model::{Builtins, Version};
use crate::{Corrections, Model, Result};

/// The version that has everything which no source dates later.
const FIRST_VERSION: Version = Version { major: 1, minor: 0 };

/// The file name of the language's specification.
const SPECIFICATION: &str = "OpenCL_C.txt";

/// What the sources say about OpenCL C, oldest first.
#[derive(Default)]
pub(super) struct Statements {
    /// Every reference page that is not about a command.
    pages: Vec<Origin>,
    /// Prototypes that could not be parsed.
    unreadable: Vec<Origin>,
    /// Prototypes, by the name of their page, the anchor of their table or the page of their listing.
    prototypes: Vec<Claim<prototype::Written>>,
    image_prototypes: Vec<Claim<images::Declared>>,
    /// The channel types that the pages allow an image function.
    channel_types: Vec<Claim<Vec<String>>>,
    image_constants: Vec<Claim<()>>,
    constants: Vec<Claim<constants::Definition>>,
    /// The cells of the tables of bounds, by the anchor of their table.
    bounds: Vec<Claim<bounds::Row>>,
}

impl Statements {
    pub fn read_page(&mut self, page: &Page, tables: &[Table], rules: &TableRules) {
        self.pages.push(Origin::in_page(page, page.root()));
        image_constants::from_page(page, rules, self);
        prototype::from_page(page, tables, self);
        images::from_page(page, self);
    }

    pub fn read_document(&mut self, document: &Document, rules: &TableRules) -> Result<()> {
        image_constants::from_document(document, rules, self)?;
        images::from_document(document, rules, self)?;
        if document.path.ends_with(SPECIFICATION) {
            prototype::from_document(document, self)?;
            constants::from_document(document, self)?;
            bounds::from_document(document, self)?;
        }
        Ok(())
    }

    pub fn append(&mut self, other: Self) {
        self.pages.extend(other.pages);
        self.unreadable.extend(other.unreadable);
        self.prototypes.extend(other.prototypes);
        self.image_prototypes.extend(other.image_prototypes);
        self.channel_types.extend(other.channel_types);
        self.image_constants.extend(other.image_constants);
        self.constants.extend(other.constants);
        self.bounds.extend(other.bounds);
    }

    /// Settles the statements. `packed_types` are the channel types that the sources call the packed formats.
    pub fn resolve(
        &self,
        packed_types: &[String],
        corrections: &Corrections,
        model: &Model,
        judge: &mut Judge,
    ) -> Result<Builtins> {
        // The registry of another API has neither prototypes of OpenCL C nor a grammar for them.
        if self.prototypes.is_empty() && corrections.one::<Grammar>("builtin-grammar")?.is_none() {
            return Ok(Builtins::default());
        }
        for origin in &self.unreadable {
            judge.report.warn(&origin.at, "skipped a prototype that cannot be read");
        }
        let rules = needs::Rules::new(corrections)?;
        let mut table = OverloadTable::new(Language::described_by(corrections)?);
        generic::add_overloads(self, corrections, &rules, model, judge, &mut table)?;
        images::add_overloads(self, packed_types, &rules, model, judge, &mut table)?;

        let mut builtins = table.into_builtins();
        let mut constants = image_constants::resolve(self, corrections, model, judge)?;
        constants.extend(constants::resolve(self, corrections, &builtins, model, judge)?);
        // Of two with one name the first stays, so that a correction cannot take a name from `clspec_api::clk`.
        constants.sort_by(|a, b| a.name.cmp(&b.name));
        constants.dedup_by(|a, b| a.name == b.name);
        builtins.constants = constants;
        builtins.bounds = bounds::resolve(self, corrections, &builtins, judge)?;
        Ok(builtins)
    }
}
