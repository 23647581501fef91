//! Which channel orders and channel types go together, and which types are packed.

use std::collections::BTreeMap;

use super::claims::{Judge, Origin};
use super::tables::TableRules;
use super::{SourceClaims, prose};
use crate::asciidoc::Document;
use crate::docbook::{Page, Table, descendants, spaced_text};
use crate::model::{PairingRule, Source, Topic};
use crate::{Model, Result};

/// How the tables of orders and of types introduce the partners that a row allows.
const RULE_OPENINGS: [&str; 2] = ["can only be used if", "channel order must be"];

/// The end of the sentence that lists the packed types.
const PACKED: &str = "are special cases of packed";

fn read_row(names: &str, description: &str, origin: &Origin, stated: &mut SourceClaims) {
    let rule = prose::sentences(description)
        .find_map(|sentence| RULE_OPENINGS.iter().find_map(|opening| sentence.split_once(opening)));
    // A row without a rule is a claim too: that the source sets no limit there.
    let partners: Vec<String> =
        prose::constants(rule.map_or("", |(_, rest)| rest)).map(str::to_owned).collect();
    stated
        .pairings
        .extend(prose::constants(names).map(|name| origin.claims(name, partners.clone())));
}

fn read_packed(paragraph: &str, origin: impl FnOnce() -> Origin, stated: &mut SourceClaims) {
    if let Some((types, _)) = paragraph.split_once(PACKED) {
        stated
            .packed_types
            .push(origin().claims("", prose::constants(types).map(str::to_owned).collect()));
    }
}

pub(super) fn from_page(
    page: &Page,
    tables: &[Table],
    rules: &TableRules,
    stated: &mut SourceClaims,
) {
    for row in tables
        .iter()
        .filter(|table| rules.describes_channels(&table.titles))
        .flat_map(|table| &table.rows)
    {
        let description = row.get(1).map(|&cell| spaced_text(cell)).unwrap_or_default();
        read_row(&spaced_text(row[0]), &description, &Origin::in_page(page, row[0]), stated);
    }
    if !stated.pairings.is_empty() {
        descendants(page.root(), "para").for_each(|para| {
            read_packed(&spaced_text(para), || Origin::in_page(page, para), stated)
        });
    }
}

pub(super) fn from_document(
    document: &Document,
    rules: &TableRules,
    stated: &mut SourceClaims,
) -> Result<()> {
    for section in &document.sections {
        for table in section.tables.iter().filter(|table| rules.describes_channels(&table.titles()))
        {
            for row in table.rows(&document.path)? {
                let cell = row[0].text();
                let names: Vec<&str> =
                    prose::words(&cell).filter(|word| word.ends_with("_anchor")).collect();
                read_row(
                    &names.join(" "),
                    &row[1].text(),
                    &Origin::in_document(document, row[0].line),
                    stated,
                );
            }
        }
        for paragraph in &section.paragraphs {
            read_packed(&paragraph.text, || Origin::in_document(document, paragraph.line), stated);
        }
    }
    Ok(())
}

pub(super) fn resolve(stated: &SourceClaims, model: &Model, judge: &mut Judge) -> Vec<PairingRule> {
    let mut claims: BTreeMap<String, Vec<(Vec<String>, Source)>> = BTreeMap::new();
    for claim in &stated.pairings {
        let mut constant =
            |name: &String| judge.constant(model, Topic::Pairing, name, &claim.origin);
        if let Some(subject) = constant(&claim.subject) {
            let mut partners: Vec<String> = claim.value.iter().filter_map(constant).collect();
            partners.sort();
            claims.entry(subject).or_default().push((partners, claim.origin.source.clone()));
        }
    }
    let describe = |partners: &Vec<String>| {
        if partners.is_empty() { "no limit".to_owned() } else { partners.join(", ") }
    };
    let rule = |(name, claims): (String, Vec<(Vec<String>, Source)>)| {
        let dropped = judge.settle(Topic::Pairing, &name, &claims, describe)?.0.is_empty();
        let (partners, _) = claims.iter().rfind(|(partners, _)| !partners.is_empty())?;
        let sources =
            claims.iter().filter(|(other, _)| other == partners).map(|(_, source)| source.clone());
        Some(PairingRule { name, only_with: partners.clone(), dropped, sources: sources.collect() })
    };
    claims.into_iter().filter_map(rule).collect()
}
