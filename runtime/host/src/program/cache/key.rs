//! The name of a program's entry: a hash of all that can change what the compiler makes.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::entry::FORMAT;
use crate::Context;
use crate::api::{GetDeviceInfo, GetPlatformInfo};
use crate::program::build::Recipe;
use crate::program::directives::directives;
use crate::program::source::without_bom;

/// `recipe` was made from `files`. There is no key if the headers cannot be listed.
pub(super) fn of(context: &Context, files: &[(&str, &str)], recipe: &Recipe) -> Option<String> {
    let mut hash = Sha256::new();
    // Each field has its length first, so that no two lists of fields have the same bytes.
    let mut add = |label: &str, field: &[u8]| {
        hash.update(format!("{label} {}\n", field.len()));
        hash.update(field);
    };
    add("format", FORMAT.as_bytes());
    add("platform", context.platform().name().ok()?.as_bytes());
    add("platform version", context.platform().version().ok()?.as_bytes());
    for device in context.devices() {
        add("device", device.name().ok()?.as_bytes());
        add("device version", device.version().ok()?.as_bytes());
        add("driver version", device.driver_version().ok()?.as_bytes());
        add("extensions", device.extensions().ok()?.as_bytes());
        add("address bits", device.address_bits().ok()?.to_string().as_bytes());
    }
    add("options", recipe.options.as_bytes());
    for (name, text) in files {
        add("name", name.as_bytes());
        add("text", text.as_bytes());
    }
    for (path, content) in reachable_headers(recipe)? {
        add("header", path.as_os_str().as_encoded_bytes());
        add("content", &content);
    }
    Some(format!("{:x}", hash.finalize()))
}

/// Every file that an `#include` could name, whatever the conditions and the order of the search.
fn reachable_headers(recipe: &Recipe) -> Option<BTreeMap<PathBuf, Vec<u8>>> {
    let folders = include_folders(&recipe.options)?;
    let mut found = BTreeMap::new();
    // Some drivers search the working folder.
    let mut unread = vec![(PathBuf::from("."), recipe.source.text.clone())];
    while let Some((beside, text)) = unread.pop() {
        for name in included_names(without_bom(&text))? {
            for folder in folders.iter().chain([&beside, &PathBuf::from(".")]) {
                let path = folder.join(name);
                if !path.is_file() {
                    continue;
                }
                // One spelling of each folder ends cycles. A linked file still has its own neighbours.
                let parent = path.parent()?.canonicalize().ok()?;
                let path = parent.join(path.file_name()?);
                if let Entry::Vacant(entry) = found.entry(path) {
                    let content = fs::read(entry.key()).ok()?;
                    unread.push((parent, String::from_utf8_lossy(&content).into_owned()));
                    entry.insert(content);
                }
            }
        }
    }
    Some(found)
}

/// `None` if the text reaches files in a way that only a preprocessor could follow.
fn included_names(text: &str) -> Option<Vec<&Path>> {
    // `%:` and `??=` are other spellings of `#`.
    let hides_directive = |line: &str| ["%:", "??="].iter().any(|it| line.trim().starts_with(it));
    if text.contains("__has_include") || text.lines().any(hides_directive) {
        return None;
    }
    let mut names = Vec::new();
    for directive in directives(text) {
        if ["include", "include_next", "import", "embed"].contains(&directive.name) {
            names.push(Path::new(directive.header?.name));
        }
    }
    Some(names)
}

/// The folders of the `-I` options. `None` if another option reads files, as `-include` does.
fn include_folders(options: &str) -> Option<Vec<PathBuf>> {
    let mut words = split_options(options).into_iter();
    let mut folders = Vec::new();
    while let Some(word) = words.next() {
        match word.strip_prefix("-I") {
            Some("") => folders.extend(words.next().map(PathBuf::from)),
            Some(folder) => folders.push(folder.into()),
            None if ["-i", "--include", "@"].iter().any(|it| word.starts_with(it)) => return None,
            None => {}
        }
    }
    Some(folders)
}

/// Splits at spaces outside double quotes. A backslash is no escape, as it is in Windows's paths.
fn split_options(options: &str) -> Vec<String> {
    let mut is_quoted = false;
    let is_gap = |character: char| {
        is_quoted ^= character == '"';
        character.is_whitespace() && !is_quoted
    };
    options
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .map(|word| word.replace('"', ""))
        .collect()
}
