//! Families of builtins: what the placeholders in the generic prototypes stand for.

use std::collections::{BTreeMap, HashSet};

use regex::Regex;
use serde::Deserialize;

use super::prototype::Place;
use crate::model::Version;
use crate::pages::prose;
use crate::{Correction, Corrections, Result};

/// How many overloads one prototype may stand for. The conversions, the most, have 5,280.
const MAX_OVERLOADS: usize = 20_000;

/// Letters, and the values that they take.
type Choices = BTreeMap<String, String>;

/// `[[builtin-grammar]]`: what holds for every family.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Grammar {
    /// Older pages only date the overloads that these declare.
    pub reliable_since: Version,
    words: BTreeMap<String, String>,
    each: Choices,
}

/// `[[builtin-family]]`; `registry/corrections/builtin-families.toml` explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fields {
    pub name: String,
    #[serde(default)]
    pages: String,
    #[serde(default)]
    tables: String,
    #[serde(default)]
    listings: String,
    when: Option<String>,
    #[serde(default)]
    words: BTreeMap<String, String>,
    #[serde(default)]
    each: Vec<Choices>,
    #[serde(default)]
    also: BTreeMap<String, String>,
    #[serde(default)]
    pub needs: Vec<String>,
    #[serde(default)]
    pub forms: Vec<String>,
    /// The first version that has the `forms`, and the overloads that no page has.
    pub since: Option<Version>,
    /// Its pages declare overloads however old they are.
    #[serde(default)]
    pub reliable: bool,
    #[serde(default)]
    pub skip: bool,
}

pub(super) struct Family {
    pub fields: Correction<Fields>,
    when: Option<Regex>,
    pages: HashSet<String>,
}

impl Family {
    pub fn all(corrections: &Corrections) -> Result<Vec<Self>> {
        let family = |fields: Correction<Fields>| {
            let when = fields
                .when
                .as_deref()
                .map(Regex::new)
                .transpose()
                .map_err(|error| fields.at().error(error))?;
            let pages = fields.pages.split_whitespace().map(str::to_owned).collect();
            Ok(Self { fields, when, pages })
        };
        corrections.of("builtin-family")?.into_iter().map(family).collect()
    }

    /// Whether it has the page, table or listing of this name.
    pub fn has(&self, place: Place, name: &str) -> bool {
        let lists = |names: &str| names.split_whitespace().any(|own| own == name);
        match place {
            Place::Page | Place::PageTable => self.pages.contains(name),
            Place::Table => lists(&self.fields.tables),
            Place::Listing => lists(&self.fields.listings),
        }
    }

    pub fn lists_tables(&self) -> bool {
        !self.fields.tables.is_empty()
    }

    /// Whether its `when` fits the generic `signature`.
    pub fn takes(&self, signature: &str) -> bool {
        self.when.as_ref().is_none_or(|when| when.is_match(signature))
    }

    /// Every signature that the generic `signature` stands for.
    pub fn expand(&self, signature: &str, grammar: &Grammar) -> Result<Vec<String>, String> {
        let inherited =
            grammar.words.iter().filter(|(word, _)| !self.fields.words.contains_key(*word));
        let mut template = signature.to_owned();
        for (word, meaning) in self.fields.words.iter().chain(inherited) {
            template = prose::replace_words(&template, word, meaning);
        }
        let mut all = Vec::new();
        let no_choices = [Choices::new()];
        for choices in if self.fields.each.is_empty() { &no_choices[..] } else { &self.fields.each }
        {
            let mut texts = vec![template.clone()];
            for (letters, values) in choices.iter().chain(&grammar.each) {
                for letters in letters.split(',') {
                    texts = choose(texts, letters, values)?;
                }
            }
            all.append(&mut texts);
        }
        if !self.fields.also.is_empty() {
            let twin = |text: &String| {
                self.fields
                    .also
                    .iter()
                    .fold(text.clone(), |text, (from, to)| text.replace(from, to))
            };
            let twins: Vec<String> = all.iter().map(twin).collect();
            all.extend(twins);
        }
        match all.iter().find(|text| text.contains(['{', '<'])) {
            Some(text) => {
                Err(format!("the family `{}` leaves a placeholder in `{text}`", self.fields.name))
            }
            None => Ok(all),
        }
    }
}

/// Each text with each of the values for `letters`, if the texts have any of those letters.
fn choose(texts: Vec<String>, letters: &str, values: &str) -> Result<Vec<String>, String> {
    let holes: Vec<String> = letters.split('/').map(|letter| format!("{{{letter}}}")).collect();
    if !texts.first().is_some_and(|text| holes.iter().any(|hole| text.contains(hole))) {
        return Ok(texts);
    }
    if texts.len().saturating_mul(values.split_whitespace().count()) > MAX_OVERLOADS {
        return Err(format!("this prototype has more overloads than the limit of {MAX_OVERLOADS}"));
    }
    let fill = |text: &String, values: &str| {
        let pairs = holes.iter().zip(values.split('/'));
        pairs.fold(text.clone(), |text, (hole, value)| {
            text.replace(hole, if value == "-" { "" } else { value })
        })
    };
    Ok(texts
        .iter()
        .flat_map(|text| values.split_whitespace().map(|values| fill(text, values)))
        .collect())
}
