//! Reads a model of format 1, which had OpenCL C's types as text and the image functions in a table of their own.
//!
//! The result has every fact of the old model. It has no error bounds, and no constants but those for images.

use std::collections::HashMap;

use serde::Deserialize;

use super::{Builtins, Definition, ImageAccess, ImageFacts, Model, Source, Type, Version};
use crate::pages::opencl_c::{ImageConstant, Language, Overload, OverloadTable};
use crate::{Error, Result, SourceFile, stored};

/// The parts of a model of format 1 that format 2 stores in another way.
#[derive(Default)]
pub(super) struct Format1 {
    builtins: OldBuiltins,
    images: OldImages,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldBuiltins {
    functions: Vec<OldFunction>,
}

#[derive(Deserialize)]
struct OldFunction {
    name: String,
    family: String,
    same_as: Option<String>,
    #[serde(default)]
    overloads: Vec<OldGroup>,
    sources: Vec<Source>,
}

#[derive(Deserialize)]
struct OldGroup {
    since: Version,
    #[serde(default)]
    needs: Vec<String>,
    /// Each as `result(parameter, parameter)`.
    signatures: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldImages {
    constants: Vec<ImageConstant>,
    builtins: Vec<OldImageBuiltin>,
}

#[derive(Deserialize)]
struct OldImageBuiltin {
    name: String,
    access: ImageAccess,
    image: String,
    #[serde(default)]
    params: Vec<OldParam>,
    #[serde(flatten)]
    facts: ImageFacts,
}

#[derive(Deserialize)]
struct OldParam {
    #[serde(rename = "type")]
    ty: String,
    name: String,
}

impl Format1 {
    /// Keeps what the file of the model's `field` has in the old form. Returns whether that is all of the file.
    pub fn read(&mut self, field: &str, file: &SourceFile) -> Result<bool> {
        match field {
            "builtins" => self.builtins = stored::parse_json(file)?,
            "images" => self.images = stored::parse_json(file)?,
            _ => {}
        }
        Ok(field == "builtins")
    }

    /// The OpenCL C of format 2. `model` has the rest already.
    pub fn into_builtins(self, model: &Model) -> Result<Builtins> {
        let functions = &self.builtins.functions;
        // Every model of OpenCL has vector types, with or without the pages, and no other has any OpenCL C.
        let is_vector = |ty: &Type| matches!(ty.definition, Definition::Vector { .. });
        if functions.is_empty() && !model.types.iter().any(is_vector) {
            return Ok(Builtins::default());
        }
        let image_facts: HashMap<_, _> =
            self.images.builtins.into_iter().map(OldImageBuiltin::into_entry).collect();
        let by_name: HashMap<_, _> =
            functions.iter().map(|function| (&function.name, function)).collect();

        let mut table = OverloadTable::new(Language::standard()?);
        for function in functions {
            let failed =
                |why: String| Error::new(format!("builtins.json: `{}`: {why}", function.name));
            let holder = function.same_as.as_ref().unwrap_or(&function.name);
            let holder =
                by_name.get(holder).ok_or_else(|| failed(format!("there is no `{holder}`")))?;
            for group in &holder.overloads {
                for text in &group.signatures {
                    let prototype = text.replacen('(', &format!(" {}(", function.name), 1);
                    let (name, mut signature) =
                        table.language.signature(&prototype).map_err(failed)?;
                    let facts = image_facts.get(&(name.clone(), signature.params.clone()));
                    signature.image = facts.cloned().map(Box::new);
                    let overload =
                        Overload { signature, since: group.since, needs: group.needs.clone() };
                    table.function(name, &function.family, &function.sources).insert(overload);
                }
            }
        }
        let mut builtins = table.into_builtins();
        let constants = self.images.constants.into_iter();
        builtins.constants = constants.map(|constant| constant.into_constant(model)).collect();
        Ok(builtins)
    }
}

impl OldImageBuiltin {
    /// Its facts, under its name and the types of its parameters.
    fn into_entry(self) -> ((String, Vec<String>), ImageFacts) {
        let (mut types, param_names): (Vec<_>, Vec<_>) =
            self.params.into_iter().map(|param| (param.ty, param.name)).unzip();
        types.insert(0, format!("{} {}", self.access.qualifier(), self.image));
        ((self.name, types), ImageFacts { param_names, ..self.facts })
    }
}
