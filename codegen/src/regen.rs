//! The whole of `regen`: sources to models, models to files, files to the disk.

use std::fmt;
use std::path::PathBuf;

use clspec_registry::{Error, Model, OPENCL, Project, RELEASED, Released, Report, Result};

use crate::{Changes, Files};

/// What to read, and where the output goes.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The spec folder. Without one, the fetched sources serve, or else the committed model.
    pub spec: Option<PathBuf>,
    /// Where `generated/` and `registry/model/` go, instead of the project.
    pub out: Option<PathBuf>,
    /// Compare only.
    pub check: bool,
    /// Also record the model's names as released.
    pub release: bool,
}

/// What `regen` read and changed. It prints as the summary.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// Warnings, and what was read.
    pub report: Report,
    /// What differed from the output.
    pub changes: Changes,
    /// How many facts each kind of source states; none if the committed model was used.
    facts: Option<Vec<(String, usize)>>,
    checked: bool,
}

/// Regenerates the models and the crates, or checks them.
pub fn regen(project: &Project, options: &Options) -> Result<Outcome> {
    let fetched = Some(project.fetched_spec()).filter(|folder| folder.is_dir());
    let (model, mut report, facts) = match options.spec.clone().or(fetched) {
        Some(folder) => {
            let spec = project.open_spec(&folder)?;
            let missing = project.pin()?.missing_from(&spec).join(", ");
            let (model, report) = project.build(&spec)?;
            if !missing.is_empty() && options.out.is_none() {
                let advice = "a partial spec may not replace the model, so pass --out DIR";
                return Err(Error::about(
                    folder,
                    format!("sources are missing: {missing}; {advice}"),
                ));
            }
            let facts = model.facts_by_source()?.into_iter().collect();
            (model, report, Some(facts))
        }
        None => (project.committed_model()?, Report::default(), None),
    };

    let (crates, stored) =
        rayon::join(|| crate::opencl_crates(&model), || model_files(OPENCL, &model));
    let mut parts = vec![crates, crate::builtins::emit(&model), stored];
    for (name, model) in project.build_own_registries(&mut report)? {
        parts.extend([crate::bindings(&name, &model), model_files(&name, &model)]);
    }
    if options.release {
        parts.push(
            Released::of(&model)
                .to_json()
                .map(|text| Files::from_iter([(RELEASED.to_owned(), text)])),
        );
    }
    let files = Files::merged(parts)?;

    let root = options.out.as_deref().unwrap_or(project.root());
    let changes = if options.check { files.compare(root)? } else { files.write(root)? };
    Ok(Outcome { report, changes, facts, checked: options.check })
}

fn model_files(name: &str, model: &Model) -> Result<Files> {
    Ok(Files::from_iter(model.to_files()?).into_folder(&Project::model_folder(name)))
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.facts {
            Some(facts) => {
                let read: Vec<_> = self
                    .report
                    .read
                    .iter()
                    .map(|(count, what)| format!("{count} {what}"))
                    .collect();
                let facts: Vec<_> =
                    facts.iter().map(|(kind, count)| format!("{kind} {count}")).collect();
                writeln!(f, "Read {}.\nFacts by source: {}.", read.join(", "), facts.join(", "))?;
            }
            None => writeln!(f, "No spec folder, so generating from the committed model.")?,
        }
        let Changes { stale, missing, leftover, unchanged } = &self.changes;
        if !self.checked {
            let changed = stale.len();
            let added = missing.len();
            let removed = leftover.len();
            return write!(
                f,
                "Files: {changed} changed, {added} added, {removed} removed, {unchanged} unchanged."
            );
        }
        for (state, paths) in [("stale", stale), ("missing", missing), ("leftover", leftover)] {
            paths.iter().try_for_each(|path| writeln!(f, "{state}: {path}"))?;
        }
        if self.changes.is_empty() {
            write!(f, "All {unchanged} files are up to date.")
        } else {
            write!(f, "Out of date: run `cargo xtask regen`.")
        }
    }
}
