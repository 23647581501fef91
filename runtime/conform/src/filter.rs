//! Choosing cases by name.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::Error;

/// Selects the cases whose names match any of some patterns, or all cases if there are none.
///
/// A plain pattern matches anywhere in a name. One with `*`, `?` or `{a,b}` is a glob over the whole
/// name, in which `*` also matches slashes.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    parts: Vec<String>,
    globs: GlobSet,
}

impl Filter {
    /// Reads the patterns.
    pub fn new(patterns: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, Error> {
        let (globs, parts): (Vec<String>, _) = patterns
            .into_iter()
            .map(Into::into)
            .partition(|pattern| pattern.contains(['*', '?', '{']));
        Ok(Self { parts, globs: glob_set(&globs)? })
    }

    /// Whether the case of this name is selected.
    pub fn matches(&self, name: &str) -> bool {
        (self.parts.is_empty() && self.globs.is_empty())
            || self.parts.iter().any(|part| name.contains(part))
            || self.globs.is_match(name)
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
}
