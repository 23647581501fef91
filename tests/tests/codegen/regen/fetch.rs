//! `fetch` against local repositories.

use std::fs;
use std::path::Path;

use anyhow::Result;
use clspec_registry::{CL_XML, Project};
use clspec_tests::outside;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![fetch_gets_the_pinned_commit_and_update_moves_the_pin]
}

/// Commits these files to the repository in a folder, and returns the commit.
fn commit(repository: &Path, files: &[(&str, &str)]) -> Result<String> {
    files
        .iter()
        .map(|&(name, text)| (name.to_owned(), text.to_owned()))
        .collect::<clspec_codegen::Files>()
        .write(repository)?;
    let git = |arguments: &[&str]| {
        let identity = [
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ];
        outside::run(
            outside::program("git")?.current_dir(repository).args(identity).args(arguments),
        )
    };
    git(&["init", "--quiet"])?;
    git(&["add", "."])?;
    git(&["commit", "--quiet", "--message=sources"])?;
    Ok(git(&["rev-parse", "HEAD"])?.trim().to_owned())
}

fn fetch_gets_the_pinned_commit_and_update_moves_the_pin() -> Result<()> {
    let folder = tempfile::Builder::new().prefix("with spaces ").tempdir()?;
    let upstream = folder.path().join("upstream");
    let project = Project::at(folder.path().join("checkout"));
    let first = commit(
        &upstream,
        &[("xml/cl.xml", "first"), ("api/a.asciidoc", ""), ("images/large.png", "")],
    )?;
    let second = commit(&upstream, &[("xml/cl.xml", "second"), ("api/b.asciidoc", "")])?;
    let pin = |commit: &str| {
        let files = "{ 'xml/cl.xml' = 1, 'api/*.asciidoc' = 1 }";
        let repository =
            format!("url = '{}'\ncommit = '{commit}'\nfiles = {files}", upstream.display());
        fs::write(
            project.pin_path(),
            format!("format = 1\ndigest = ''\n[repository.OpenCL-Docs]\n{repository}"),
        )
    };
    let fetched = || fs::read_to_string(project.fetched_spec().join(CL_XML));
    fs::create_dir_all(project.root().join("registry"))?;

    pin(&first)?;
    project.fetch(false)?;
    assert_eq!(fetched()?, "first");
    assert!(
        !project.fetched_spec().join("OpenCL-Docs/images").exists(),
        "only what is read is checked out"
    );

    pin(&"1".repeat(40))?;
    assert!(project.fetch(false).unwrap_err().to_string().contains("git fetch failed"));
    assert_eq!(fetched()?, "first", "a failed fetch keeps the old sources");

    project.fetch(true)?;
    let moved = project.pin()?;
    assert_eq!(
        (fetched()?, &moved.repository["OpenCL-Docs"].commit),
        ("second".to_owned(), &second)
    );
    assert_eq!(moved.repository["OpenCL-Docs"].files["api/*.asciidoc"], 2);
    assert_eq!(moved.digest, project.open_spec(&project.fetched_spec())?.digest());
    Ok(())
}
