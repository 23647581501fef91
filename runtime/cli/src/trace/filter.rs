//! Turns `--only` and `--skip` into the names of the commands to show.

use anyhow::{Result, ensure};
use clspec_cases::COMMANDS;

/// None if every command is shown.
pub fn names(only: &[String], skip: &[String]) -> Result<Option<Vec<&'static str>>> {
    if only.is_empty() && skip.is_empty() {
        return Ok(None);
    }
    let (wanted, skipped) = (matching_any(only, "--only")?, matching_any(skip, "--skip")?);
    let is_shown =
        |name: &&str| (only.is_empty() || wanted.contains(name)) && !skipped.contains(name);
    Ok(Some(all().filter(is_shown).collect()))
}

fn all() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|command| command.name)
}

fn matching_any(words: &[String], option: &str) -> Result<Vec<&'static str>> {
    let mut names = Vec::new();
    for word in words {
        let found = matching(word.trim());
        ensure!(
            !found.is_empty(),
            "{option} {word:?} is no part of the name of an OpenCL function"
        );
        names.extend(found);
    }
    Ok(names)
}

/// A whole name means that command alone, so `clEnqueueReadBuffer` leaves out `clEnqueueReadBufferRect`.
fn matching(word: &str) -> Vec<&'static str> {
    match all().find(|name| name.eq_ignore_ascii_case(word)) {
        Some(name) => vec![name],
        None => {
            let part = word.trim_matches('*').to_lowercase();
            all().filter(|name| name.to_lowercase().contains(&part)).collect()
        }
    }
}
