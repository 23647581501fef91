//! How the tables that state facts are recognised, from the corrections.

use serde::Deserialize;

use crate::resolve::Patterns;
use crate::{Correction, Corrections, Result};

/// `[[minimum-format-tables]]`: the tables of formats that a device must support.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct FormatTables {
    anchors: Patterns,
    order_column: Patterns,
    type_column: Patterns,
}

/// `[[pairing-tables]]`: the tables that describe each channel order or type.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct PairingTables {
    first_column: Patterns,
}

/// `[[repeated-queries]]`: tables of queries that only repeat the rows of another.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RepeatedQueries {
    anchors: Patterns,
}

/// `[[image-tables]]`: the tables, by anchor, and the pages, by name, that are about OpenCL C's images.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ImageTables {
    functions: Patterns,
    constants: Patterns,
}

/// Tells what a table is about from its anchor and the titles of its columns.
pub(super) struct TableRules {
    formats: Vec<Correction<FormatTables>>,
    pairings: Vec<Correction<PairingTables>>,
    repeats: Vec<Correction<RepeatedQueries>>,
    images: Vec<Correction<ImageTables>>,
}

impl TableRules {
    pub fn new(corrections: &Corrections) -> Result<Self> {
        Ok(Self {
            formats: corrections.of("minimum-format-tables")?,
            pairings: corrections.of("pairing-tables")?,
            repeats: corrections.of("repeated-queries")?,
            images: corrections.of("image-tables")?,
        })
    }

    /// Whether an AsciiDoc table with this anchor lists minimum formats.
    pub fn lists_minimum_formats(&self, anchor: &str) -> bool {
        any_applies(&self.formats, |rule| rule.anchors.matches(anchor))
    }

    /// The columns of the orders and of the types, if a table has both.
    pub fn format_columns(&self, titles: &[String]) -> Option<(usize, usize)> {
        let column = |patterns: &Patterns| titles.iter().position(|title| patterns.matches(title));
        self.formats.iter().find_map(|rule| {
            let columns = column(&rule.order_column).zip(column(&rule.type_column))?;
            rule.used();
            Some(columns)
        })
    }

    /// Whether a table describes channel orders or types, a row for each.
    pub fn describes_channels(&self, titles: &[String]) -> bool {
        let [first, _] = titles else { return false };
        any_applies(&self.pairings, |rule| rule.first_column.matches(first))
    }

    /// Whether the table with this anchor declares image functions.
    pub fn declares_image_functions(&self, anchor: &str) -> bool {
        any_applies(&self.images, |rule| rule.functions.matches(anchor))
    }

    /// Whether the page or table of this name lists the constants of samplers or image formats.
    pub fn lists_image_constants(&self, name: &str) -> bool {
        any_applies(&self.images, |rule| rule.constants.matches(name))
    }

    /// Whether the table of queries with this anchor only repeats another.
    pub fn repeats_queries(&self, anchor: &str) -> bool {
        any_applies(&self.repeats, |rule| rule.anchors.matches(anchor))
    }
}

/// Whether one of the rules applies. That one is marked as used.
fn any_applies<T>(rules: &[Correction<T>], applies: impl Fn(&T) -> bool) -> bool {
    rules.iter().find(|rule| applies(rule)).map(Correction::used).is_some()
}
