//! The model on disk: a JSON file per field, a record to a line, so that a diff shows what changed.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value};

use super::migrate::Format1;
use super::{About, FORMAT, Model};
use crate::{Error, Result, SourceFile, spec, stored};

impl Model {
    /// The name and text of each JSON file. Empty lists get none.
    pub fn to_files(&self) -> Result<Vec<(String, String)>> {
        let fields = self
            .fields()?
            .into_iter()
            .filter(|(_, value)| value.as_array().is_none_or(|list| !list.is_empty()));
        Ok(fields.map(|(field, value)| (format!("{field}.json"), json_text(&value))).collect())
    }

    /// Reads a folder of the files that [`Self::to_files`] gives, or that an earlier release wrote.
    pub fn load(folder: &Path) -> Result<Self> {
        let read = |name: &str| {
            SourceFile::read(&folder.join(name), &folder.join(name).display().to_string())
        };
        let about: About = stored::from_json(&read("about.json")?, FORMAT)?;
        let mut format1 = (about.format == 1).then(Format1::default);
        let mut fields = Map::new();
        for name in spec::matching_names(folder, "*.json")? {
            let file = read(name.trim_start_matches("./"))?;
            let field = name.trim_start_matches("./").trim_end_matches(".json");
            if let Some(format1) = &mut format1
                && format1.read(field, &file)?
            {
                continue;
            }
            // Each file is typed alone first, so that an error has its name and line.
            stored::parse_json::<Self>(&SourceFile::new(
                file.name(),
                &format!("{{{field:?}:{}}}", file.text()),
            ))?;
            fields.insert(field.to_owned(), stored::parse_json(&file)?);
        }
        let mut model: Self =
            serde_json::from_value(fields.into()).map_err(|error| Error::about(folder, error))?;
        model.sort();
        if let Some(format1) = format1 {
            model.builtins =
                format1.into_builtins(&model).map_err(|error| Error::about(folder, error))?;
            model.about.format = FORMAT;
        }
        Ok(model)
    }

    /// How many facts each kind of source states. A fact is a record with `sources`, and may count for several.
    pub fn facts_by_source(&self) -> Result<BTreeMap<String, usize>> {
        let mut counts = BTreeMap::new();
        count_facts(&self.fields()?.into(), &mut counts);
        Ok(counts)
    }

    fn fields(&self) -> Result<Map<String, Value>> {
        match serde_json::to_value(self).map_err(Error::new)? {
            Value::Object(fields) => Ok(fields),
            _ => Err(Error::new("the model did not serialise as an object")),
        }
    }
}

/// JSON with each element of a list, and each field of the top object, on a line of its own.
pub(crate) fn json_text(value: &Value) -> String {
    let list = |value: &Value| match value {
        Value::Array(items) if !items.is_empty() => {
            format!("[\n{}\n]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"))
        }
        other => other.to_string(),
    };
    match value {
        Value::Object(fields) => {
            let lines: Vec<_> = fields
                .iter()
                .map(|(key, value)| format!("{}:{}", Value::from(&**key), list(value)))
                .collect();
            format!("{{\n{}\n}}\n", lines.join(",\n"))
        }
        other => list(other) + "\n",
    }
}

fn count_facts(value: &Value, counts: &mut BTreeMap<String, usize>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| count_facts(item, counts)),
        Value::Object(fields) => {
            let sources = fields.get("sources").and_then(Value::as_array).into_iter().flatten();
            let kinds: std::collections::BTreeSet<_> =
                sources.filter_map(|source| source.as_str()?.split(':').next()).collect();
            kinds.into_iter().for_each(|kind| *counts.entry(kind.to_owned()).or_default() += 1);
            fields.values().for_each(|field| count_facts(field, counts));
        }
        _ => {}
    }
}
