//! The macros and enumerators of OpenCL C, but for those that describe images and samplers.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;
use wildmatch::WildMatch;

use super::numbers::{Known, Number};
use super::{FIRST_VERSION, Statements};
use crate::asciidoc::Document;
use crate::model::{Builtins, Constant, KernelConstant, Source, Version};
use crate::pages::claims::{Judge, Origin};
use crate::pages::prose;
use crate::{Correction, Corrections, Location, Model, Result};

/// What the specification says of a constant besides its name.
#[derive(Default)]
pub(super) struct Definition {
    expression: Option<String>,
    since: Option<Version>,
}

/// `[[kernel-constants]]`; `registry/corrections/kernel-constants.toml` explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Fields {
    #[serde(default)]
    names: String,
    #[serde(default)]
    values: BTreeMap<String, String>,
    api_prefix: Option<String>,
    #[serde(default)]
    own_suffix: String,
    #[serde(rename = "type")]
    ty: Option<String>,
    since: Option<Version>,
    #[serde(default)]
    needs: Vec<String>,
}

/// A paragraph that defines a macro as an integer.
static SUBSTITUTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^`([0-9A-Z_]+)` :: Substitutes the integer ([0-9]+)")
        .expect("the pattern is valid")
});

/// Reads the `#define` lines of listings, the tables of constants, and the paragraphs that define a macro.
pub(super) fn from_document(document: &Document, statements: &mut Statements) -> Result<()> {
    let mut add = |line, name: &str, definition| {
        statements.constants.push(Origin::in_document(document, line).claims(name, definition));
    };
    for section in &document.sections {
        for listing in &section.listings {
            let defines = listing.text.lines().filter_map(|line| line.strip_prefix("#define "));
            for (name, expression) in
                defines.filter_map(|define| define.split_once(char::is_whitespace))
            {
                add(
                    listing.line,
                    name,
                    Definition { expression: Some(expression.trim().into()), since: None },
                );
            }
        }
        for paragraph in &section.paragraphs {
            let Some(found) = SUBSTITUTION.captures(&paragraph.text) else { continue };
            let requirement = paragraph.text.split_once("equires>>");
            let since = requirement.and_then(|(_, text)| prose::versions(text).next());
            add(paragraph.line, &found[1], Definition { expression: Some(found[2].into()), since });
        }
        for table in &section.tables {
            if table.titles().first().is_some_and(|title| title.starts_with("Constant")) {
                for row in table.rows(&document.path)? {
                    add(row[0].line, row[0].text().trim_matches('`'), Definition::default());
                }
            }
        }
    }
    Ok(())
}

/// A constant that is not evaluated yet.
struct Draft<'a> {
    entry: &'a Correction<Fields>,
    expression: Option<&'a str>,
    since: Option<Version>,
    at: &'a Location,
    sources: Vec<Source>,
}

pub(super) fn resolve(
    statements: &Statements,
    corrections: &Corrections,
    builtins: &Builtins,
    model: &Model,
    judge: &mut Judge,
) -> Result<Vec<KernelConstant>> {
    let entries = corrections.of::<Fields>("kernel-constants")?;
    let drafts = drafts(statements, &entries);

    // One macro may be defined as another that comes later, so those that name no other are evaluated first.
    let mut known = Known::default();
    for (name, draft) in &drafts {
        if let Ok(number) = draft.evaluate(name, &Known::default(), builtins, model) {
            known.0.insert(name.to_string(), number);
        }
    }
    let mut constants = Vec::new();
    for (name, draft) in drafts {
        let number = match draft.evaluate(name, &known, builtins, model) {
            Ok(number) => number,
            Err(why) => {
                judge.report.warn(draft.at, format!("skipped `{name}`: {why}"));
                continue;
            }
        };
        let Some(ty) = draft.entry.ty.as_deref().or(number.type_name(builtins)) else { continue };
        let mut sources = draft.sources.clone();
        if let Some(api) = draft.api_constant(name, model).filter(|_| draft.expression.is_none()) {
            sources.extend(api.sources.clone());
        }
        sources.push(draft.entry.used());
        constants.push(KernelConstant {
            name: name.to_owned(),
            ty: ty.to_owned(),
            value: number.value(),
            text: number.text(),
            since: draft.since.max(draft.entry.since).unwrap_or(FIRST_VERSION),
            needs: draft.entry.needs.clone(),
            api: None,
            sampler_field: None,
            sources,
        });
    }
    Ok(constants)
}

/// The constants of the specification that an entry names, and those to which an entry gives a value.
fn drafts<'a>(
    statements: &'a Statements,
    entries: &'a [Correction<Fields>],
) -> BTreeMap<&'a str, Draft<'a>> {
    let mut drafts = BTreeMap::new();
    for claim in statements.constants.iter().filter(|claim| crate::c::is_identifier(&claim.subject))
    {
        let fits = |pattern: &str| WildMatch::new(pattern).matches(&claim.subject);
        // What no entry names is part of an example.
        let Some(entry) = entries.iter().find(|entry| entry.names.split_whitespace().any(fits))
        else {
            continue;
        };
        let Definition { expression, since } = &claim.value;
        let at = &claim.origin.at;
        let sources = vec![claim.origin.source.clone()];
        drafts.insert(
            &*claim.subject,
            Draft { entry, expression: expression.as_deref(), since: *since, at, sources },
        );
    }
    for entry in entries {
        for (name, expression) in &entry.values {
            let draft = Draft {
                entry,
                expression: Some(expression),
                since: None,
                at: entry.at(),
                sources: Vec::new(),
            };
            drafts.insert(&**name, draft);
        }
    }
    drafts
}

impl Draft<'_> {
    /// The API's constant that has its value.
    fn api_constant<'m>(&self, name: &str, model: &'m Model) -> Option<&'m Constant> {
        model.constant(
            &[self.entry.api_prefix.as_deref()?, name.strip_suffix(&self.entry.own_suffix)?]
                .concat(),
        )
    }

    fn evaluate(
        &self,
        name: &str,
        known: &Known,
        builtins: &Builtins,
        model: &Model,
    ) -> Result<Number, String> {
        let number = match self.expression {
            Some(expression) => Number::evaluate(expression, known)?,
            None => {
                let api = self.api_constant(name, model);
                let typed = api.and_then(|api| Some((&api.value, model.scalar(&api.ty)?)));
                let (value, scalar) = typed.ok_or("no source gives its value")?;
                Number::parse(value, scalar)?
            }
        };
        self.entry.ty.as_ref().map_or(Ok(number), |ty| number.convert(ty, builtins))
    }
}
