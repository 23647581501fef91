//! The `CLK_*` constants of OpenCL C that describe samplers and image formats.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{FIRST_VERSION, Statements, numbers};
use crate::asciidoc::Document;
use crate::docbook::{Page, spaced_text};
use crate::model::{KernelConstant, Source, Topic};
use crate::pages::claims::{Judge, Origin, push_new};
use crate::pages::prose;
use crate::pages::tables::TableRules;
use crate::{Corrections, Model, Result};

/// `[[sampler-field]]`: the bits of the constants that set one property of a sampler.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SamplerField {
    name: String,
    bits: BTreeMap<String, u32>,
    /// The API's constant for a name, where it is not that name with `CL_` for `CLK_`.
    #[serde(default)]
    api: BTreeMap<String, String>,
}

/// A constant that stands for one of the API's. A model of format 1 stores it in this form.
#[derive(Deserialize)]
pub(crate) struct ImageConstant {
    name: String,
    api: String,
    /// The value of the API's constant, or this one's bits in a sampler.
    value: u32,
    sampler_field: Option<String>,
    sources: Vec<Source>,
}

impl ImageConstant {
    /// The record of the constant, which exists wherever the API's does.
    pub fn into_constant(self, model: &Model) -> KernelConstant {
        let availability =
            model.constant(&self.api).map(|api| api.availability.clone()).unwrap_or_default();
        let extension =
            availability.extensions.into_iter().next().filter(|_| availability.since.is_none());
        KernelConstant {
            name: self.name,
            ty: numbers::INT.to_owned(),
            value: self.value.to_string(),
            text: self.value.to_string(),
            since: availability.since.unwrap_or(FIRST_VERSION),
            needs: extension.into_iter().collect(),
            api: Some(self.api),
            sampler_field: self.sampler_field,
            sources: self.sources,
        }
    }
}

fn read(text: &str, origin: &Origin, statements: &mut Statements) {
    let names = prose::words(text)
        .filter(|word| word.strip_prefix("CLK_").is_some_and(|rest| !rest.is_empty()));
    statements.image_constants.extend(names.map(|name| origin.claims(name, ())));
}

pub(super) fn from_page(page: &Page, rules: &TableRules, statements: &mut Statements) {
    if rules.lists_image_constants(page.name()) {
        read(&spaced_text(page.root()), &Origin::in_page(page, page.root()), statements);
    }
}

pub(super) fn from_document(
    document: &Document,
    rules: &TableRules,
    statements: &mut Statements,
) -> Result<()> {
    for table in document.tables().filter(|table| rules.lists_image_constants(&table.anchor)) {
        for paragraph in table.rows(&document.path)?.flatten().flat_map(|cell| &cell.paragraphs) {
            read(&paragraph.text, &Origin::in_document(document, paragraph.line), statements);
        }
    }
    Ok(())
}

pub(super) fn resolve(
    statements: &Statements,
    corrections: &Corrections,
    model: &Model,
    judge: &mut Judge,
) -> Result<Vec<KernelConstant>> {
    let fields = corrections.of::<SamplerField>("sampler-field")?;
    let mut constants: BTreeMap<String, ImageConstant> = BTreeMap::new();
    for claim in &statements.image_constants {
        let name = judge.mend(Topic::KernelConstant, None, &claim.subject, &claim.origin);
        let field = fields.iter().find(|field| field.bits.contains_key(&name));
        let api = field
            .and_then(|field| field.api.get(&name).cloned())
            .unwrap_or_else(|| name.replacen("CLK_", "CL_", 1));
        let api_value =
            model.constant(&api).and_then(|constant| u32::try_from(constant.integer()?).ok());
        let Some(api_value) = api_value else {
            judge.report.warn(
                &claim.origin.at,
                format!("skipped `{name}`, since cl.xml does not define {api}"),
            );
            continue;
        };
        let constant = constants.entry(name.clone()).or_insert_with(|| ImageConstant {
            value: field.map_or(api_value, |field| field.bits[&name]),
            name,
            api,
            sampler_field: field.map(|field| field.name.clone()),
            sources: field.iter().map(|field| field.used()).collect(),
        });
        push_new(&mut constant.sources, claim.origin.source.clone());
    }
    Ok(constants.into_values().map(|constant| constant.into_constant(model)).collect())
}
