//! The result type of each info query, from the tables of the getters.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::claims::{Judge, Origin};
use super::tables::TableRules;
use super::{SourceClaims, prose};
use crate::asciidoc::Document;
use crate::c::parse_type;
use crate::docbook::{Page, Table, spaced_text};
use crate::model::{Availability, CType, Definition, Source, Topic, Type};
use crate::{Correction, Corrections, Model, Result};

/// `[[query-type]]`: the type of queries that no source has a table for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct QueryType {
    #[serde(rename = "type")]
    ty: String,
    queries: Vec<String>,
}

/// `[[type-synonym]]`: what `cl.xml` calls a type that the tables name otherwise.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Synonym {
    name: String,
    means: String,
}

/// `[[opaque-answer]]`: types of another API that only the answers of queries point to.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OpaqueAnswer {
    names: Vec<String>,
}

fn type_column(titles: &[String]) -> Option<usize> {
    titles.iter().position(|title| title.eq_ignore_ascii_case("return type"))
}

pub(super) fn from_page(page: &Page, tables: &[Table], stated: &mut SourceClaims) {
    static LABELLED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r"^Return [Tt]ype ?: ?((?:const |unsigned )*[A-Za-z0-9_]+[ *]*(?:\[[A-Z0-9_]*\])?)",
        )
        .expect("a valid pattern")
    });
    for table in tables {
        let column = type_column(&table.titles);
        for row in &table.rows {
            let Some(cell) = row.get(column.unwrap_or(1)).map(|&cell| spaced_text(cell)) else {
                continue;
            };
            let ty = LABELLED
                .captures(&cell)
                .map(|found| found.extract::<1>().1[0])
                .or(column.map(|_| &*cell));
            let Some(ty) = ty else { continue };
            let origin = Origin::in_page(page, row[0]);
            let names = rejoined_names(&spaced_text(row[0]));
            stated
                .query_types
                .extend(names.into_iter().map(|name| origin.claims(name, ty.to_owned())));
        }
    }
}

/// The names in a cell, where long ones are broken by spaces and hyphens to fit the column.
fn rejoined_names(cell: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for word in prose::words(cell) {
        match names.last_mut() {
            Some(name) if !word.starts_with("CL_") => name.push_str(word),
            _ => names.push(word.to_owned()),
        }
    }
    names
}

pub(super) fn from_document(
    document: &Document,
    rules: &TableRules,
    stated: &mut SourceClaims,
) -> Result<()> {
    for table in document.tables() {
        let Some(column) = type_column(&table.titles()) else { continue };
        if rules.repeats_queries(&table.anchor) {
            continue;
        }
        for row in table.rows(&document.path)? {
            let cell = row[0].text();
            let mut names: Vec<&str> =
                prose::words(&cell).filter_map(|word| word.strip_suffix("_anchor")).collect();
            if names.is_empty() {
                names.extend(prose::constants(&cell));
            }
            let types = without_markup(&row[column].text());
            // In "A or B", B is the type for the extension's name of a promoted query, which comes last.
            let (first, second) = types.split_once(" or ").unwrap_or((&types, &types));
            let origin = Origin::in_document(document, row[column].line);
            for (index, name) in names.iter().enumerate() {
                let ty = if index > 0 && index + 1 == names.len() { second } else { first };
                stated.query_types.push(origin.claims(*name, ty.trim().to_owned()));
            }
        }
    }
    Ok(())
}

fn without_markup(cell: &str) -> String {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"footnote:[^\[]*\[[^\]]*\]|\{zwsp\}|_TYPE\}|[{}`\\+]").expect("a valid pattern")
    });
    MARKUP.replace_all(cell, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn resolve(
    stated: &SourceClaims,
    corrections: &Corrections,
    model: &mut Model,
    judge: &mut Judge,
) -> Result<()> {
    let synonyms = corrections.of("type-synonym")?;
    for opaque in corrections.of::<OpaqueAnswer>("opaque-answer")? {
        let unknown = opaque.names.iter().filter(|name| !model.knows_type(name));
        let opaque_type = |name: &String| Type {
            name: name.clone(),
            definition: Definition::Opaque,
            meaning: None,
            availability: Availability::default(),
            sources: vec![opaque.used()],
        };
        let types: Vec<Type> = unknown.map(opaque_type).collect();
        model.types.extend(types);
        model.sort();
    }
    let mut claims: BTreeMap<String, Vec<(CType, Source)>> =
        model.queries.iter().map(|query| (query.name.clone(), Vec::new())).collect();
    for claim in &stated.query_types {
        let origin = &claim.origin;
        let Some(name) = judge.constant(model, Topic::QueryType, &claim.subject, origin) else {
            continue;
        };
        let Some(claims) = claims.get_mut(&name) else {
            judge
                .report
                .warn(&origin.at, format!("skipped `{name}`, which cl.xml gives to no getter"));
            continue;
        };
        let text = rejoined_type(&claim.value, model);
        let text = judge.mend(Topic::QueryType, Some(&name), &text, origin);
        match known_type(&text, &synonyms, model) {
            Ok(ty) => claims.push((ty, origin.source.clone())),
            // Older versions of cl.xml have some extensions' queries without their typedefs.
            Err(why) if is_extensions_own(&text, &name, model) => {
                judge.report.warn(&origin.at, format!("skipped the type of {name}: {why}"));
            }
            Err(why) => return Err(origin.at.error(format!("the type of {name}: {why}"))),
        }
    }
    for correction in corrections.of::<QueryType>("query-type")? {
        for name in &correction.queries {
            match claims.get_mut(name) {
                Some(claims) if claims.is_empty() => {
                    match known_type(&correction.ty, &synonyms, model) {
                        Ok(ty) => claims.push((ty, correction.used())),
                        // An older cl.xml may have the query without its type.
                        Err(why) => judge
                            .report
                            .warn(correction.at(), format!("left {name} untyped: {why}")),
                    }
                }
                Some(_) => judge.report.warn(correction.at(), format!("{name} has a type already")),
                None => judge.report.warn(correction.at(), format!("cl.xml has no query {name}")),
            }
        }
    }
    for query in &mut model.queries {
        if let Some((ty, sources)) =
            judge.settle(Topic::QueryType, &query.name, &claims[&query.name], CType::to_string)
        {
            query.ty = Some(ty.clone());
            query.sources = sources;
        }
    }
    Ok(())
}

/// Whether a type's name ends in the same vendor tag as the name of the query.
fn is_extensions_own(ty: &str, query: &str, model: &Model) -> bool {
    let tag = |name: &str| name.rsplit_once('_').map(|(_, tag)| tag.to_ascii_lowercase());
    let of_extension =
        model.constant(query).is_some_and(|query| query.availability.since.is_none());
    of_extension && prose::words(ty).next().is_some_and(|ty| tag(ty) == tag(query))
}

/// Undoes the line breaks in a type. A hyphen marks one, and may stand in for an underscore.
fn rejoined_type(text: &str, model: &Model) -> String {
    let text =
        text.trim().replace("- ", "-").replace(" -", "-").replace(" *", "*").replace(" [", "[");
    let underscored = text.replace('-', "_");
    if prose::words(&underscored).next().is_some_and(|name| model.knows_type(name)) {
        underscored
    } else {
        text.replace('-', "")
    }
}

fn known_type(
    text: &str,
    synonyms: &[Correction<Synonym>],
    model: &Model,
) -> Result<CType, String> {
    let synonym = synonyms
        .iter()
        .find(|synonym| synonym.name == text)
        .inspect(|synonym| drop(synonym.used()));
    let ty = parse_type(synonym.map_or(text, |synonym| &synonym.means))?;
    if let Some(name) = ty.names().into_iter().find(|name| !model.knows_type(name)) {
        return Err(format!("unknown type `{name}`"));
    }
    match &ty {
        CType::Array { len: Some(len), .. }
            if len.parse::<u32>().is_err() && model.constant(len).is_none() =>
        {
            Err(format!("unknown length `{len}`"))
        }
        CType::Callback { .. } => Err(format!("`{text}` is a function")),
        _ => Ok(ty),
    }
}
