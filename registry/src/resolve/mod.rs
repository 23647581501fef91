//! The passes that turn what the sources say into a whole model. [`crate::build`] gives their order.

pub(crate) mod experimental;
pub(crate) mod groups;
pub(crate) mod layouts;
pub(crate) mod library;
pub(crate) mod pixels;
pub(crate) mod queries;
pub(crate) mod types;
pub(crate) mod values;

use wildmatch::WildMatch;

/// Names in a correction, where `*` stands for any run of characters.
#[derive(Debug, Default, serde::Deserialize)]
#[serde(from = "Vec<String>")]
pub(crate) struct Patterns(Vec<WildMatch>);

impl From<Vec<String>> for Patterns {
    fn from(patterns: Vec<String>) -> Self {
        Self(patterns.iter().map(|pattern| WildMatch::new(pattern)).collect())
    }
}

impl Patterns {
    pub(crate) fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| pattern.matches(name))
    }
}
