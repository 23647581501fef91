//! Reads a model of format 1, which had OpenCL C's types as text and the image functions in a table of their own.
//!
//! The result has every fact of the old model. It has no error bounds, and no constants but those for images.

use serde::Deserialize;

use super::{Builtins, Definition, ImageAccess, ImageFacts, Model, Source, Type, Version};
use crate::pages::opencl_c::{IMAGE_FAMILY, ImageConstant, Language, Overload, OverloadTable};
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
    returns: String,
    since: Version,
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
        let mut table = OverloadTable::new(Language::standard()?);
        for function in functions {
            let holder = function
                .same_as
                .as_ref()
                .map(|name| functions.iter().find(|other| other.name == *name));
            let added = match holder.unwrap_or(Some(function)) {
                Some(holder) => function.add_to(&mut table, &holder.overloads),
                None => Err("the function that it is `same_as` is missing".to_owned()),
            };
            added
                .map_err(|why| Error::new(format!("builtins.json: `{}`: {why}", function.name)))?;
        }
        for builtin in &self.images.builtins {
            let added = builtin.add_to(&mut table);
            added.map_err(|why| Error::new(format!("images.json: `{}`: {why}", builtin.name)))?;
        }
        let mut builtins = table.into_builtins();
        let constants = self.images.constants.into_iter();
        builtins.constants = constants.map(|constant| constant.into_constant(model)).collect();
        Ok(builtins)
    }
}

impl OldFunction {
    fn add_to(&self, table: &mut OverloadTable, groups: &[OldGroup]) -> Result<(), String> {
        for group in groups {
            for text in &group.signatures {
                let prototype = text.replacen('(', &format!(" {}(", self.name), 1);
                let (name, signature) = table.language.signature(&prototype)?;
                let overload =
                    Overload { signature, since: group.since, needs: group.needs.clone() };
                table.function(name, &self.family, &self.sources).insert(overload);
            }
        }
        Ok(())
    }
}

impl OldImageBuiltin {
    /// Gives its facts to its overload, and adds that if the table of all functions did not have it too.
    fn add_to(&self, table: &mut OverloadTable) -> Result<(), String> {
        let Self { name, returns, since, access, image, params, facts } = self;
        let types: String = params.iter().flat_map(|param| [", ", &param.ty]).collect();
        let prototype = format!("{returns} {name}({} {image}{types})", access.qualifier());
        let (name, mut signature) = table.language.signature(&prototype)?;
        let param_names = params.iter().map(|param| param.name.clone()).collect();
        signature.image = Some(Box::new(ImageFacts { param_names, ..facts.clone() }));

        let needs = [table.language.needs(image), &facts.needs].concat();
        let function = table.function(name, IMAGE_FAMILY, &facts.sources);
        match function.get_mut(&signature.params) {
            Some(known) => known.signature = signature,
            None => function.insert(Overload { signature, since: *since, needs }),
        }
        Ok(())
    }
}
