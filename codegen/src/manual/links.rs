//! Checks that every link inside a site leads to a file, and to an anchor that the file has.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use clspec_registry::{Error, Result};
use rayon::prelude::*;
use regex::Regex;
use walkdir::WalkDir;

/// How many broken links an error lists.
const SHOWN: usize = 20;

#[derive(Default)]
struct Scanned {
    ids: HashSet<String>,
    links: BTreeSet<String>,
    /// Where the page sends its reader, as rustdoc's do from the private path of a re-exported item.
    redirect: Option<String>,
}

/// Checks the HTML files under `site`, and counts their internal links (once for each page that has them).
///
/// # Errors
/// The links that are broken, each with its page.
pub fn check_links(site: &Path) -> Result<usize> {
    // Text has `<` escaped, so these match only in tags.
    let pattern = |pattern| Regex::new(pattern).map_err(Error::new);
    let patterns = [
        pattern(r#"<\w+ (?:[^<>]* )?id=(?:"[^"]*"|\d+)"#)?,
        pattern(r#"<a (?:[^<>]* )?href="[^"]*""#)?,
    ];
    let refresh = pattern(r#"<meta http-equiv="refresh" content="0;URL=([^"]*)""#)?;
    let entries =
        WalkDir::new(site).into_iter().collect::<Result<Vec<_>, _>>().map_err(Error::new)?;
    let files = entries.par_iter().filter(|entry| entry.file_type().is_file()).map(|entry| {
        let parts = entry.path().strip_prefix(site).map_err(Error::new)?.iter();
        let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        if !name.ends_with(".html") {
            return Ok((name, Scanned::default()));
        }
        let html = std::fs::read_to_string(entry.path())
            .map_err(|error| Error::about(entry.path(), error))?;
        let [ids, links] = patterns
            .each_ref()
            .map(|pattern| pattern.find_iter(&html).filter_map(|tag| last_value(tag.as_str())));
        let links = links.filter(|link| {
            !link.split(['/', '#', '?']).next().is_some_and(|start| start.contains(':'))
        });
        let redirect = refresh.captures(&html).map(|found| found[1].to_owned());
        Ok((name, Scanned { ids: ids.collect(), links: links.collect(), redirect }))
    });
    let files: BTreeMap<String, Scanned> = files.collect::<Result<_>>()?;

    let broken = files.par_iter().flat_map_iter(|(page, scanned)| {
        let broken = scanned.links.iter().filter(|link| !works(&files, page, link));
        broken.map(move |link| format!("\n  {page}: {link}"))
    });
    let broken: Vec<_> = broken.collect();
    if broken.is_empty() {
        return Ok(files.values().map(|scanned| scanned.links.len()).sum());
    }
    let shown = broken[..broken.len().min(SHOWN)].concat();
    Err(Error::new(format!("{} links are broken:{shown}", broken.len())))
}

/// The value that `tag` ends with. Rustdoc does not quote the numbers of source lines.
fn last_value(tag: &str) -> Option<String> {
    let value = match tag.strip_suffix('"') {
        Some(quoted) => quoted.rsplit('"').next(),
        None => tag.rsplit('=').next(),
    };
    value.map(str::to_owned)
}

/// The file that `path` names when it is written in `page`. None if it leaves the site.
fn resolve(page: &str, path: &str) -> Option<String> {
    let mut parts: Vec<_> = page.split('/').collect();
    if !path.is_empty() {
        parts.pop();
        for part in path.split('/') {
            match part {
                "." => {}
                ".." => _ = parts.pop()?,
                part => parts.push(part),
            }
        }
    }
    Some(parts.join("/"))
}

/// The page at which a reader ends up.
fn destination<'a>(
    files: &'a BTreeMap<String, Scanned>,
    page: &str,
    path: &str,
) -> Option<&'a Scanned> {
    let name = resolve(page, path)?;
    let first = files.get(&name)?;
    match &first.redirect {
        Some(onward) => files.get(&resolve(&name, onward)?),
        None => Some(first),
    }
}

fn works(files: &BTreeMap<String, Scanned>, page: &str, link: &str) -> bool {
    let (path, fragment) = link.split_once('#').unwrap_or((link, ""));
    let path = path.split('?').next().unwrap_or_default();
    // Rustdoc links to a range of source lines as `#12-20`.
    let first_line =
        fragment.split_once('-').map(|(line, _)| line).filter(|line| line.parse::<u32>().is_ok());
    destination(files, page, path).is_some_and(|target| {
        fragment.is_empty()
            || [Some(fragment), first_line].iter().flatten().any(|id| target.ids.contains(*id))
    })
}
