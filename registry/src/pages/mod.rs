//! The facts that `cl.xml` lacks, read from the reference pages and the AsciiDoc specifications.
//!
//! Each topic is one module with three steps: `from_page` and `from_document` collect [`Claim`]s,
//! and `resolve` settles them into the model.

mod claims;
mod command_errors;
mod minimum_formats;
pub(crate) mod opencl_c;
mod pairing;
mod prose;
mod query_types;
mod roles;
mod tables;
#[cfg(test)]
mod tests;

use self::claims::{Claim, Judge};
use self::tables::TableRules;
use crate::docbook::{self, Page, Table};
use crate::{Corrections, Model, Report, Result, Spec, asciidoc};

/// What the sources say, before it is checked against `cl.xml` and against each other.
#[derive(Default)]
struct SourceClaims {
    query_types: Vec<Claim<String>>,
    errors: Vec<Claim<command_errors::Statement>>,
    roles: Vec<Claim<roles::Statement>>,
    minimum_formats: Vec<Claim<minimum_formats::FormatList>>,
    pairings: Vec<Claim<Vec<String>>>,
    packed_types: Vec<Claim<Vec<String>>>,
    opencl_c: opencl_c::Statements,
}

impl SourceClaims {
    fn from_page(page: &Page, model: &Model, rules: &TableRules) -> Self {
        let mut claims = Self::default();
        let tables: Vec<Table> = Table::all(page.root()).collect();
        minimum_formats::from_page(page, &tables, rules, &mut claims);
        // One page's name differs from its command's in case.
        if let Some(command) =
            model.commands.iter().find(|command| command.name.eq_ignore_ascii_case(page.name()))
        {
            query_types::from_page(page, &tables, &mut claims);
            command_errors::from_page(page, &command.name, &mut claims);
        } else {
            pairing::from_page(page, &tables, rules, &mut claims);
            claims.opencl_c.read_page(page, &tables, rules);
        }
        claims
    }

    fn append(&mut self, other: Self) {
        self.query_types.extend(other.query_types);
        self.errors.extend(other.errors);
        self.minimum_formats.extend(other.minimum_formats);
        self.pairings.extend(other.pairings);
        self.packed_types.extend(other.packed_types);
        self.opencl_c.append(other.opencl_c);
    }

    /// Reads every source, oldest first: so of two claims, the later one wins.
    fn read(spec: &Spec, model: &Model, rules: &TableRules, report: &mut Report) -> Result<Self> {
        let mut claims = Self::default();
        let pages = docbook::map_pages(spec, |page| Ok(Self::from_page(page, model, rules)))?;
        report.count(pages.len(), "DocBook pages");
        pages.into_iter().for_each(|page| claims.append(page));

        let documents = asciidoc::load(spec)?;
        report.count(documents.len(), "AsciiDoc files");
        for document in &documents {
            query_types::from_document(document, rules, &mut claims)?;
            command_errors::from_document(document, model, &mut claims);
            claims.roles.extend(roles::from_document(document, model));
            minimum_formats::from_document(document, rules, &mut claims)?;
            pairing::from_document(document, rules, &mut claims)?;
            claims.opencl_c.read_document(document, rules)?;
        }
        Ok(claims)
    }
}

/// Adds query types, error codes, image facts and builtins to a model that has its queries listed.
pub(crate) fn resolve(
    spec: &Spec,
    corrections: &Corrections,
    model: &mut Model,
    report: &mut Report,
) -> Result<()> {
    let claims = SourceClaims::read(spec, model, &TableRules::new(corrections)?, report)?;
    let mut judge = Judge::new(corrections, report)?;
    query_types::resolve(&claims, corrections, model, &mut judge)?;
    command_errors::resolve(&claims, model, &mut judge);
    roles::resolve(&claims.roles, corrections, model)?;
    model.images.minimum_tables =
        minimum_formats::resolve(&claims, corrections, model, &mut judge)?;
    model.images.pairing_rules = pairing::resolve(&claims, model, &mut judge);
    let packed_types = claims.packed_types.last().map_or(&[][..], |claim| &claim.value);
    model.builtins = claims.opencl_c.resolve(packed_types, corrections, model, &mut judge)?;
    model.conflicts = judge.into_conflicts();
    Ok(())
}
