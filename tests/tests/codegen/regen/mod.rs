//! `regen`, `fetch` and `diff` on the real sources and on copies of the project.

mod fetch;
mod other_specs;

use std::fs;
use std::path::Path;

use anyhow::Result;
use clspec_codegen::{Files, Options, regen};
use clspec_registry::{CL_XML, Project, SourceFile, Spec};
use clspec_tests::outside;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    let own = clspec_tests::tests![
        the_committed_model_gives_the_committed_crates,
        only_extensions_with_a_chapter_link_to_a_reference_page,
        the_sources_give_the_committed_output_however_they_were_saved,
        editing_the_corrections_without_a_spec_says_to_fetch,
        a_partial_or_broken_spec_leaves_the_output_whole,
    ];
    [own, fetch::tests(), other_specs::tests()].into_iter().flatten().collect()
}

/// Copies what is under `from`, but for fetched sources and build output.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !["spec", "target"].map(Some).contains(&entry.file_name().to_str())
    };
    for entry in walkdir::WalkDir::new(from).into_iter().filter_entry(wanted) {
        let path = entry?.into_path();
        let target = to.join(path.strip_prefix(from)?);
        if path.is_dir() { fs::create_dir_all(target)? } else { _ = fs::copy(path, target)? }
    }
    Ok(())
}

/// A checkout with the project's `registry/` and generated code, and no fetched sources.
fn project_copy() -> Result<(tempfile::TempDir, Project)> {
    let folder = tempfile::Builder::new().prefix("a checkout ").tempdir()?;
    for part in ["registry", "generated", "runtime/builtins"] {
        copy(&outside::project_root().join(part), &folder.path().join(part))?;
    }
    let project = Project::at(folder.path());
    Ok((folder, project))
}

fn real_spec() -> Result<Spec> {
    Ok(Project::this().open_spec(&outside::spec()?)?)
}

fn save<'a>(
    files: impl Iterator<Item = &'a SourceFile>,
    folder: &Path,
    as_saved: fn(&str) -> String,
) -> Result<()> {
    files
        .map(|file| (file.name().to_owned(), as_saved(file.text())))
        .collect::<Files>()
        .write(folder)?;
    Ok(())
}

fn only_extensions_with_a_chapter_link_to_a_reference_page() -> Result<()> {
    let model = Project::this().committed_model()?;
    let link = |name| model.page_url(name).unwrap();
    assert!(link("cl_khr_fp16").ends_with("/man/html/cl_khr_fp16.html"));
    assert_eq!(link("cl_intel_unified_shared_memory"), "https://registry.khronos.org/OpenCL/");
    Ok(())
}

fn the_committed_model_gives_the_committed_crates() -> Result<()> {
    let (_folder, project) = project_copy()?;
    let summary = regen(&project, &Options { check: true, ..Options::default() })?.to_string();
    assert!(
        summary.starts_with("No spec folder") && summary.ends_with("files are up to date."),
        "{summary}"
    );
    Ok(())
}

fn the_sources_give_the_committed_output_however_they_were_saved() -> Result<()> {
    let spec = tempfile::Builder::new().prefix("a Windows checkout ").tempdir()?;
    save(real_spec()?.files(), spec.path(), |text| {
        format!("\u{feff}{}", text.replace('\n', "\r\n").replace("\n    <", "\n\t<"))
    })?;
    let outcome = regen(
        &Project::this(),
        &Options { spec: Some(spec.path().into()), check: true, ..Options::default() },
    )?;
    let summary = outcome.to_string();
    assert!(
        outcome.changes.is_empty() && outcome.report.warnings.is_empty(),
        "{summary}\n{:?}",
        outcome.report.warnings
    );
    assert!(
        summary.starts_with(
            "Read 155 extensions, 252 commands, 1333 constants, 18 structs, 1683 DocBook pages"
        ),
        "{summary}"
    );
    Ok(())
}

fn editing_the_corrections_without_a_spec_says_to_fetch() -> Result<()> {
    let (folder, project) = project_copy()?;
    let idle = "format = 1\n[[constant]]\nnames = ['CL_ABSENT']\ntype = 'int'\nwhy = 'A test.'";
    fs::write(folder.path().join("registry/corrections/idle.toml"), idle)?;
    let error = regen(&project, &Options::default()).unwrap_err().to_string();
    assert!(error.contains("cargo xtask fetch"), "{error}");

    // With the pinned sources that correction is an error, and with any others a warning.
    let mut spec = real_spec()?;
    let error = project.build(&spec).unwrap_err().to_string();
    assert!(
        error.starts_with("registry/corrections/idle.toml:2: this [[constant]] changes nothing"),
        "{error}"
    );
    let edited =
        spec.file(CL_XML).unwrap().text().replace("</registry>", "<!-- edited --></registry>");
    spec.insert(SourceFile::new(CL_XML, &edited));
    assert_eq!(project.build(&spec)?.1.warnings.len(), 1);
    Ok(())
}

fn a_partial_or_broken_spec_leaves_the_output_whole() -> Result<()> {
    let (folder, project) = project_copy()?;
    let spec = folder.path().join("partial");
    let sources = real_spec()?;
    let options = Options { spec: Some(spec.clone()), ..Options::default() };

    save(sources.matching(CL_XML), &spec, str::to_owned)?;
    let error = regen(&project, &options).unwrap_err().to_string();
    assert!(error.contains("sources are missing") && error.contains("--out"), "{error}");

    save(sources.matching(CL_XML), &spec, |text| {
        text.lines().take(3000).collect::<Vec<_>>().join("\n")
    })?;
    let error = regen(&project, &options).unwrap_err().to_string();
    assert!(error.starts_with("OpenCL-Docs/xml/cl.xml:3000: the file ends inside"), "{error}");

    assert!(regen(&project, &Options { check: true, ..Options::default() })?.changes.is_empty());
    Ok(())
}
