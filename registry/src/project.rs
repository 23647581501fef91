//! The files of the `registry/` folder, and which of them each model is built from.

use std::path::{Path, PathBuf};

use crate::{
    CL_XML, Corrections, Error, Model, Pin, Released, Report, Result, SourceFile, Spec, build,
};

/// The name of the model that comes from the Khronos sources.
pub const OPENCL: &str = "opencl";

/// The list of released names, relative to a checkout.
pub const RELEASED: &str = "registry/released.json";

/// A checkout of clspec.
#[derive(Clone, Debug)]
pub struct Project {
    root: PathBuf,
}

impl Project {
    /// The checkout in this folder.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The checkout that this crate was built in.
    pub fn this() -> Self {
        let registry = Path::new(env!("CARGO_MANIFEST_DIR"));
        Self::at(registry.parent().unwrap_or(registry))
    }

    /// The checkout's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The pin's file.
    pub fn pin_path(&self) -> PathBuf {
        self.root.join("registry/pin.toml")
    }

    /// Where `fetch` puts the sources.
    pub fn fetched_spec(&self) -> PathBuf {
        self.root.join("registry/spec")
    }

    /// The folder of a model, relative to a checkout.
    pub fn model_folder(name: &str) -> String {
        format!("registry/model/{name}")
    }

    /// The pin.
    pub fn pin(&self) -> Result<Pin> {
        Pin::load(&self.pin_path())
    }

    /// Reads a spec folder or a lone `cl.xml`.
    pub fn open_spec(&self, path: &Path) -> Result<Spec> {
        Spec::open(path, &self.pin()?)
    }

    /// The corrections to the Khronos sources.
    pub fn corrections(&self) -> Result<Corrections> {
        Corrections::load(&self.root, "registry/corrections/*.toml")
    }

    /// Builds the OpenCL model. A correction that changes nothing is an error if `spec` is the pinned one.
    pub fn build(&self, spec: &Spec) -> Result<(Model, Report)> {
        let (mut model, report) = self.build_as_specified(spec)?;
        self.released()?.keep_in(&mut model);
        Ok((model, report))
    }

    /// The names that clspec has released.
    pub fn released(&self) -> Result<Released> {
        Released::load(&self.root.join(RELEASED))
    }

    /// The OpenCL model in or from a path: a model's folder or one above it, a spec folder, or a `cl.xml`.
    pub fn model_at(&self, path: &Path) -> Result<Model> {
        let folder = path
            .parent()
            .filter(|_| path.extension().is_some_and(|end| end == "json"))
            .unwrap_or(path);
        let candidates =
            [folder.to_owned(), folder.join(OPENCL), folder.join(Self::model_folder(OPENCL))];
        match candidates.iter().find(|folder| folder.join("about.json").is_file()) {
            Some(folder) => Model::load(folder),
            None => match self.open_spec(path).and_then(|spec| self.build_as_specified(&spec)) {
                Ok((model, _)) => Ok(model),
                Err(error) => Err(Error::new(format!("reading {}: {error}", path.display()))),
            },
        }
    }

    /// The model without the released names that the sources have dropped.
    fn build_as_specified(&self, spec: &Spec) -> Result<(Model, Report)> {
        let corrections = self.corrections()?;
        let registry =
            spec.file(CL_XML).ok_or_else(|| Error::new(format!("the sources have no {CL_XML}")))?;
        let (model, mut report) = build(registry, spec, &corrections)?;
        report_unused(&corrections, spec.digest() == self.pin()?.digest, &mut report)?;
        Ok((model, report))
    }

    /// The committed OpenCL model, unless the corrections have changed since it was built.
    pub fn committed_model(&self) -> Result<Model> {
        let model = Model::load(&self.root.join(Self::model_folder(OPENCL)))?;
        if model.about.corrections != self.corrections()?.hash() {
            let advice = "applying them needs the specification: run `cargo xtask fetch`, or pass --spec DIR";
            return Err(Error::about(
                "registry/corrections",
                format!("changed since the model was built; {advice}"),
            ));
        }
        Ok(model)
    }

    /// Builds a model from each `registry/NAME.xml`, with the corrections in `registry/corrections/NAME/`.
    pub fn build_own_registries(&self, report: &mut Report) -> Result<Vec<(String, Model)>> {
        let mut models = Vec::new();
        for path in crate::spec::matching_names(&self.root, "registry/*.xml")? {
            let file = SourceFile::read(&self.root.join(&path), &path)?;
            let name = file.base_name().trim_end_matches(".xml");
            let corrections =
                Corrections::load(&self.root, &format!("registry/corrections/{name}/*.toml"))?;
            let (model, own_report) = build(&file, &Spec::default(), &corrections)?;
            report.warnings.extend(own_report.warnings);
            report_unused(&corrections, true, report)?;
            models.push((name.to_owned(), model));
        }
        Ok(models)
    }
}

fn report_unused(corrections: &Corrections, pinned: bool, report: &mut Report) -> Result<()> {
    if let Some((at, kind)) = corrections.of_unknown_kinds().next() {
        let message = format!("[[{kind}]] is no kind of correction; docs/extending.md lists them");
        if pinned {
            return Err(at.error(message));
        }
        report.warn(at, message);
    }
    for (at, kind) in corrections.unused() {
        if pinned {
            return Err(at.error(format!("this [[{kind}]] changes nothing; correct or remove it")));
        }
        report.warn(at, format!("this [[{kind}]] changes nothing in these sources"));
    }
    Ok(())
}
