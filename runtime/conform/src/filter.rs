//! Choosing cases by name.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::error::Error;

/// Selects the cases whose names match any of some patterns, or all cases if there are none.
///
/// A plain pattern matches anywhere in a name. One with `*`, `?` or `{a,b}` is a glob over the whole
/// name, in which `*` also matches slashes.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    patterns: Vec<Pattern>,
}

#[derive(Clone, Debug)]
struct Pattern {
    text: String,
    matching: Matching,
}

#[derive(Clone, Debug)]
enum Matching {
    Anywhere,
    WholeName,
    Glob(GlobSet),
}

impl Pattern {
    fn parse(text: String) -> Result<Self, Error> {
        let is_glob = text.contains(['*', '?', '{']);
        let matching =
            if is_glob { Matching::Glob(glob_set([&text])?) } else { Matching::Anywhere };
        Ok(Self { text, matching })
    }

    fn matches(&self, name: &str) -> bool {
        match &self.matching {
            Matching::Anywhere => name.contains(&self.text),
            Matching::WholeName => name == self.text,
            Matching::Glob(glob) => glob.is_match(name),
        }
    }
}

impl Filter {
    /// Reads the patterns.
    pub fn new(patterns: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, Error> {
        let patterns = patterns.into_iter().map(|text| Pattern::parse(text.into()));
        Ok(Self { patterns: patterns.collect::<Result<_, _>>()? })
    }

    /// Selects the cases that have exactly these names.
    pub fn exact(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let patterns = names
            .into_iter()
            .map(|name| Pattern { text: name.into(), matching: Matching::WholeName });
        Self { patterns: patterns.collect() }
    }

    /// Whether the case of this name is selected.
    pub fn matches(&self, name: &str) -> bool {
        self.patterns.is_empty() || self.patterns.iter().any(|pattern| pattern.matches(name))
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = String> {
        self.patterns.iter().map(|pattern| pattern.text.clone())
    }

    /// The patterns that match none of `names`.
    pub(crate) fn unmatched(&self, names: &[&str]) -> Vec<String> {
        let is_unmatched = |pattern: &&Pattern| !names.iter().any(|name| pattern.matches(name));
        self.patterns.iter().filter(is_unmatched).map(|pattern| pattern.text.clone()).collect()
    }
}

pub(crate) fn glob_set<'a>(
    patterns: impl IntoIterator<Item = &'a String>,
) -> Result<GlobSet, Error> {
    let bad = |error: globset::Error| Error::Pattern(error.to_string());
    let mut set = GlobSetBuilder::new();
    for pattern in patterns {
        set.add(GlobBuilder::new(pattern).empty_alternates(true).build().map_err(bad)?);
    }
    set.build().map_err(bad)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_patterns_match_anywhere_and_globs_match_whole_names() {
        let name = "image/write_imagef/image3d_t/CL_RGBA/CL_UNORM_INT8";
        let matches =
            |patterns: &[&str]| Filter::new(patterns.iter().copied()).unwrap().matches(name);
        assert!(
            matches(&[])
                && matches(&["image3d_t/CL_RGBA"])
                && matches(&["info", "*/CL_{R,RGBA}/*"])
        );
        assert!(!matches(&["info"]) && !matches(&["image3d_t/*"]));
        assert!(Filter::new(["image/{a"]).is_err());
    }

    #[test]
    fn each_pattern_that_matches_nothing_is_named() {
        let names = ["event/order/wait_list", "event/order/wait_list/more"];
        let filter = Filter::new(["typo", "event/", "image/*"]).unwrap();
        assert_eq!(filter.unmatched(&names), ["typo", "image/*"]);
        let exact = Filter::exact([names[0], "event/"]);
        assert_eq!(names.map(|name| exact.matches(name)), [true, false]);
        assert_eq!(exact.unmatched(&names), ["event/"]);
    }
}
