//! The `CLK_*` constants of OpenCL C that describe samplers and image formats.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::claims::{Judge, Origin, push_new};
use super::{Stated, prose};
use crate::asciidoc::Document;
use crate::docbook::{Page, spaced_text};
use crate::model::{KernelConstant, Topic};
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

/// Whether a page's name or a table's anchor is that of the sampler type or the image queries.
fn defines_constants(name: &str) -> bool {
    name.contains("sampler") || name.contains("image_channel") || name.ends_with("image-query")
}

fn read(text: &str, origin: &Origin, stated: &mut Stated) {
    let names = prose::words(text)
        .filter(|word| word.strip_prefix("CLK_").is_some_and(|rest| !rest.is_empty()));
    stated.kernel_constants.extend(names.map(|name| origin.claims(name, ())));
}

pub(super) fn from_page(page: &Page, stated: &mut Stated) {
    if defines_constants(page.name()) {
        read(&spaced_text(page.root()), &Origin::in_page(page, page.root()), stated);
    }
}

pub(super) fn from_document(document: &Document, stated: &mut Stated) -> Result<()> {
    for table in document.tables().filter(|table| defines_constants(&table.anchor)) {
        for paragraph in table.rows(&document.path)?.flatten().flat_map(|cell| &cell.paragraphs) {
            read(&paragraph.text, &Origin::in_document(document, paragraph.line), stated);
        }
    }
    Ok(())
}

pub(super) fn resolve(
    stated: &Stated,
    corrections: &Corrections,
    model: &Model,
    judge: &mut Judge,
) -> Result<Vec<KernelConstant>> {
    let fields = corrections.of::<SamplerField>("sampler-field")?;
    let mut constants: BTreeMap<String, KernelConstant> = BTreeMap::new();
    for claim in &stated.kernel_constants {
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
        let constant = constants.entry(name.clone()).or_insert_with(|| KernelConstant {
            value: field.map_or(api_value, |field| field.bits[&name]),
            name,
            api,
            sampler_field: field.map(|field| field.name.clone()),
            sources: field.iter().map(|field| field.used()).collect(),
        });
        push_new(&mut constant.sources, claim.origin.source.clone());
    }
    Ok(constants.into_values().collect())
}
