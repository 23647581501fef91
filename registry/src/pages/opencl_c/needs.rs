//! What an OpenCL C overload needs because of the types in it, such as `cl_khr_fp64` for `double`.

use regex::{Regex, RegexSet};
use serde::Deserialize;

use crate::model::Version;
use crate::pages::claims::push_new;
use crate::{Correction, Corrections, Error, Result};

/// `[[builtin-need]]`: what every signature that fits a regular expression needs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    when: String,
    needs: Option<String>,
    since: Option<Version>,
}

pub(super) struct Rules {
    rules: Vec<Correction<Rule>>,
    patterns: RegexSet,
}

impl Rules {
    pub fn new(corrections: &Corrections) -> Result<Self> {
        let rules = corrections.of::<Rule>("builtin-need")?;
        let patterns = RegexSet::new(rules.iter().map(|rule| &rule.when)).map_err(|error| {
            let broken = rules.iter().find(|rule| Regex::new(&rule.when).is_err());
            broken.map_or_else(|| Error::new(&error), |rule| rule.at().error(&error))
        })?;
        Ok(Self { rules, patterns })
    }

    /// Raises `since` and adds to `needs` as the rules ask for `signature`.
    pub fn apply(&self, signature: &str, since: &mut Version, needs: &mut Vec<String>) {
        for index in self.patterns.matches(signature) {
            let rule = &self.rules[index];
            rule.used();
            *since = rule.since.map_or(*since, |version| version.max(*since));
            rule.needs.iter().for_each(|need| push_new(needs, need.clone()));
        }
        needs.sort();
    }
}
