//! The link check, and the replacing of a site.

use std::fs;
use std::path::Path;

use anyhow::Result;
use clspec_codegen::{Files, manual};
use clspec_registry::Error;
use libtest_mimic::Trial;

use crate::fixtures::assert_has;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![broken_links_are_listed, a_site_replaces_only_the_last_one]
}

fn write(folder: &Path, files: &[(&str, &str)]) -> clspec_registry::Result<()> {
    let files = files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned()));
    files.collect::<Files>().write(folder).map(drop)
}

fn broken_links_are_listed() -> Result<()> {
    let site = tempfile::tempdir()?;
    let good = r##"<a href="../top.html#here">a</a> <a class="x" href="../top.html#7-9">b</a>
        <a href="https://example.org/no.html">c</a> &lt;a href="text.html"&gt;"##;
    write(site.path(), &[("top.html", r#"<p id="here"><a id=7>"#), ("in/page.html", good)])?;
    assert_eq!(manual::check_links(site.path())?, 2);

    let moved = r#"<meta http-equiv="refresh" content="0;URL=../top.html">"#;
    let to_moved = r#"<a href="in/moved.html#here">"#;
    write(site.path(), &[("in/moved.html", moved), ("other.html", to_moved)])?;
    assert_eq!(manual::check_links(site.path())?, 3);

    let bad = r##"<a href="top.html"></a><a href="../top.html#gone"></a>
        <a href="#here"></a><a href="../../top.html">"##;
    write(site.path(), &[("in/bad.html", bad)])?;
    let error = manual::check_links(site.path()).unwrap_err().to_string();
    assert_has(&error, &["4 links are broken", "in/bad.html: ../top.html#gone"]);
    Ok(())
}

fn a_site_replaces_only_the_last_one() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let out = folder.path();
    let publish = |files: &[(&str, &str)]| manual::publish(out, |site| write(site, files));
    let read = |path: &str| fs::read_to_string(out.join(path)).ok();
    write(out, &[("mine.txt", "mine")])?;
    publish(&[("index.html", "first"), ("old/page.html", "")])?;
    publish(&[("index.html", "second")])?;
    assert!(!out.join("old").exists());

    let in_the_way = publish(&[("index.html", "third"), ("mine.txt", "")]).unwrap_err();
    assert_has(&in_the_way.to_string(), &["mine.txt", "--out"]);
    let failing =
        |site: &Path| write(site, &[("index.html", "half")]).and(Err::<(), _>(Error::new("no")));
    assert!(manual::publish(out, failing).is_err());
    assert_eq!(
        [read("index.html"), read("mine.txt")],
        [Some("second".into()), Some("mine".into())]
    );
    assert_eq!(out.read_dir()?.count(), 3, "the two files and the record");
    Ok(())
}
