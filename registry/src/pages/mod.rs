//! The facts that `cl.xml` lacks, read from the reference pages and the AsciiDoc specifications.
//!
//! Each topic is one module with three steps: `from_page` and `from_document` collect [`Claim`]s,
//! and `resolve` settles them into the model.

mod builtins;
mod claims;
mod command_errors;
mod image_builtins;
mod kernel_constants;
mod minimum_formats;
mod needs;
mod pairing;
mod prose;
mod prototype;
mod query_types;
mod roles;
mod tables;
#[cfg(test)]
mod tests;

use self::claims::{Claim, Judge, Origin};
use self::tables::TableRules;
use crate::docbook::{self, Page, Table};
use crate::{Corrections, Model, Report, Result, Spec, asciidoc};

/// What the sources say, before it is checked against `cl.xml` and against each other.
#[derive(Default)]
struct Stated {
    pages: Vec<Origin>,
    /// Prototypes that could not be parsed.
    unreadable: Vec<Origin>,
    query_types: Vec<Claim<String>>,
    errors: Vec<Claim<command_errors::Statement>>,
    roles: Vec<Claim<roles::Statement>>,
    minimum_formats: Vec<Claim<minimum_formats::Listed>>,
    pairings: Vec<Claim<Vec<String>>>,
    packed_types: Vec<Claim<Vec<String>>>,
    prototypes: Vec<Claim<prototype::Written>>,
    image_prototypes: Vec<Claim<image_builtins::Declared>>,
    channel_types: Vec<Claim<Vec<String>>>,
    kernel_constants: Vec<Claim<()>>,
}

impl Stated {
    fn from_page(page: &Page, model: &Model, rules: &TableRules) -> Self {
        let mut stated =
            Self { pages: vec![Origin::in_page(page, page.root())], ..Self::default() };
        let tables: Vec<Table> = Table::all(page.root()).collect();
        minimum_formats::from_page(page, &tables, rules, &mut stated);
        // One page's name differs from its command's in case.
        if let Some(command) =
            model.commands.iter().find(|command| command.name.eq_ignore_ascii_case(page.name()))
        {
            query_types::from_page(page, &tables, &mut stated);
            command_errors::from_page(page, &command.name, &mut stated);
        } else {
            pairing::from_page(page, &tables, rules, &mut stated);
            kernel_constants::from_page(page, &mut stated);
            prototype::from_page(page, &tables, &mut stated);
            image_builtins::from_page(page, &mut stated);
        }
        stated
    }

    fn append(&mut self, other: Self) {
        self.pages.extend(other.pages);
        self.unreadable.extend(other.unreadable);
        self.query_types.extend(other.query_types);
        self.errors.extend(other.errors);
        self.minimum_formats.extend(other.minimum_formats);
        self.pairings.extend(other.pairings);
        self.packed_types.extend(other.packed_types);
        self.prototypes.extend(other.prototypes);
        self.image_prototypes.extend(other.image_prototypes);
        self.channel_types.extend(other.channel_types);
        self.kernel_constants.extend(other.kernel_constants);
    }

    /// Reads every source, oldest first: so of two claims, the later one wins.
    fn read(spec: &Spec, model: &Model, rules: &TableRules, report: &mut Report) -> Result<Self> {
        let mut stated = Self::default();
        let pages = docbook::map_pages(spec, |page| Ok(Self::from_page(page, model, rules)))?;
        report.count(pages.len(), "DocBook pages");
        pages.into_iter().for_each(|page| stated.append(page));

        let documents = asciidoc::load(spec)?;
        report.count(documents.len(), "AsciiDoc files");
        for document in &documents {
            query_types::from_document(document, rules, &mut stated)?;
            command_errors::from_document(document, model, &mut stated);
            stated.roles.extend(roles::from_document(document, model));
            minimum_formats::from_document(document, rules, &mut stated)?;
            pairing::from_document(document, rules, &mut stated)?;
            kernel_constants::from_document(document, &mut stated)?;
            image_builtins::from_document(document, &mut stated)?;
        }
        Ok(stated)
    }
}

/// Adds query types, error codes, image facts and builtins to a model that has its queries listed.
pub(crate) fn resolve(
    spec: &Spec,
    corrections: &Corrections,
    model: &mut Model,
    report: &mut Report,
) -> Result<()> {
    let stated = Stated::read(spec, model, &TableRules::new(corrections)?, report)?;
    stated
        .unreadable
        .iter()
        .for_each(|origin| report.warn(&origin.at, "skipped a prototype that cannot be read"));
    let needs = needs::Rules::new(corrections)?;
    let mut judge = Judge::new(corrections, report)?;
    query_types::resolve(&stated, corrections, model, &mut judge)?;
    command_errors::resolve(&stated, model, &mut judge);
    roles::resolve(&stated.roles, corrections, model)?;
    model.images.minimum_tables =
        minimum_formats::resolve(&stated, corrections, model, &mut judge)?;
    model.images.pairing_rules = pairing::resolve(&stated, model, &mut judge);
    model.images.constants = kernel_constants::resolve(&stated, corrections, model, &mut judge)?;
    model.images.builtins = image_builtins::resolve(&stated, &needs, model, &mut judge);
    model.builtins = builtins::resolve(&stated, corrections, &needs, model, &mut judge)?;
    model.conflicts = judge.into_conflicts();
    Ok(())
}
