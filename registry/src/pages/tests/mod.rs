//! The loaders and passes on small sources of our own, over the committed model's names.

mod facts;
mod loading;
mod mutation;
mod opencl_c;

use std::sync::LazyLock;

use crate::{Corrections, Model, OPENCL, Project, Report, Result, SourceFile, Spec};

const MAN: &str = "OpenCL-Registry/sdk/1.2/docs/man";
const API: &str = "OpenCL-Docs/api/layer.asciidoc";
const KERNEL_LANGUAGE: &str = "OpenCL-Docs/OpenCL_C.txt";

/// Each fixture, under the name that it has in a spec folder.
fn fixtures() -> Vec<(String, String)> {
    let pages = [
        ("clGetDeviceInfo.xml", include_str!("fixtures/getter.xml")),
        ("rowsInc.xml", include_str!("fixtures/rows.xml")),
        ("cl_khr_3d_image_writes.xml", include_str!("fixtures/writes.xml")),
        ("cl_image_format.xml", include_str!("fixtures/formats.xml")),
        ("blur.xml", include_str!("fixtures/builtin.xml")),
    ];
    let documents = [
        (API, include_str!("fixtures/layer.asciidoc")),
        (KERNEL_LANGUAGE, include_str!("fixtures/language.asciidoc")),
    ];
    let pages = pages.into_iter().map(|(name, text)| (format!("{MAN}/{name}"), text.to_owned()));
    pages
        .chain(documents.into_iter().map(|(name, text)| (name.to_owned(), text.to_owned())))
        .collect()
}

/// The fixtures with `from` replaced by `to` in the one whose name ends in `file`.
fn edited(file: &str, from: &str, to: &str) -> Vec<(String, String)> {
    let mut files = fixtures();
    let (_, text) = files.iter_mut().find(|(name, _)| name.ends_with(file)).unwrap();
    assert!(text.contains(from), "{file} has no `{from}`");
    *text = text.replacen(from, to, 1);
    files
}

fn resolve(files: &[(String, String)]) -> Result<(Model, Report)> {
    static NAMES: LazyLock<Model> = LazyLock::new(|| {
        let mut model =
            Model::load(&Project::this().root().join(Project::model_folder(OPENCL))).unwrap();
        model.queries.iter_mut().for_each(|query| (query.ty, query.sources) = Default::default());
        model.commands.iter_mut().for_each(|command| command.errors.clear());
        (model.images, model.builtins, model.conflicts) = Default::default();
        model
    });
    let corrections = Corrections::parse(&[
        SourceFile::new("fixes.toml", include_str!("fixtures/fixes.toml")),
        SourceFile::new("language.toml", include_str!("../../../corrections/kernel-language.toml")),
        SourceFile::new("tables.toml", include_str!("../../../corrections/tables.toml")),
    ])?;
    let spec: Spec = files.iter().map(|(name, text)| SourceFile::new(name, text)).collect();
    let mut model = NAMES.clone();
    let mut report = Report::default();
    super::resolve(&spec, &corrections, &mut model, &mut report)?;
    Ok((model, report))
}

fn error(files: &[(String, String)]) -> String {
    resolve(files).map(drop).expect_err("the sources should be refused").to_string()
}
