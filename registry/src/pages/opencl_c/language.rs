//! The types and optional features of OpenCL C. This is the only place where a type is parsed from text.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::prototype::split_parameters;
use crate::model::{
    AddressSpace, BuiltinSignature, Builtins, ClType, Feature, ImageAccess, KernelType, Version,
};
use crate::{Correction, Corrections, Result, SourceFile};

/// The project's own description of the language, for models that are older than that file.
const STANDARD: &str = include_str!("../../../corrections/kernel-language.toml");

/// `[[kernel-types]]`: types that one word names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Types {
    types: Vec<KernelType>,
    /// The widths of the vectors of each.
    #[serde(default)]
    lanes: Vec<u8>,
    /// What a kernel needs to declare an image of these types.
    #[serde(default)]
    needs: Vec<String>,
}

/// `[[kernel-feature]]`: what a compiler can have without naming it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Features {
    names: Vec<String>,
    also_named: Option<String>,
    required_since: Option<Version>,
    optional_since: Option<Version>,
}

/// The named types, and each type that has been made from them so far.
#[derive(Default)]
pub(crate) struct Language {
    types: BTreeMap<String, KernelType>,
    /// The spelling of each text that has been parsed.
    spellings: HashMap<String, String>,
    needs: HashMap<String, Vec<String>>,
    features: Vec<Feature>,
}

impl Language {
    pub fn standard() -> Result<Self> {
        Self::described_by(&Corrections::parse(&[SourceFile::new(
            "kernel-language.toml",
            STANDARD,
        )])?)
    }

    pub fn described_by(corrections: &Corrections) -> Result<Self> {
        let mut language = Self::default();
        for entry in corrections.of::<Types>("kernel-types")? {
            language.define(&entry)?;
            entry.used();
        }
        for entry in corrections.of::<Features>("kernel-feature")? {
            language.features.extend(entry.names.iter().map(|name| Feature {
                name: name.clone(),
                also_named: entry.also_named.clone(),
                required_since: entry.required_since,
                optional_since: entry.optional_since,
                sources: vec![entry.used()],
            }));
        }
        language.features.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(language)
    }

    fn define(&mut self, entry: &Correction<Types>) -> Result<()> {
        for ty in &entry.types {
            let name = &ty.name;
            if !ty.definition.is_one_word() || !crate::c::is_identifier(name) {
                return Err(entry
                    .at()
                    .error(format!("`{name}` is not a type that one word names")));
            }
            // Each part is defined before its whole, so no type can hold itself.
            if let ClType::Atomic { of: part }
            | ClType::Enum { scalar: part }
            | ClType::Vector { element: part, .. } = &ty.definition
            {
                self.named(part).map_err(|why| entry.at().error(why))?;
            }
            if self.types.insert(name.clone(), ty.clone()).is_some() {
                return Err(entry.at().error(format!("`{name}` is defined twice")));
            }
            self.needs.insert(name.clone(), entry.needs.clone());
            for &lanes in &entry.lanes {
                self.add(format!("{name}{lanes}"), ClType::Vector { element: name.clone(), lanes });
            }
        }
        Ok(())
    }

    /// What a kernel needs to declare a value of the named type.
    pub fn needs(&self, name: &str) -> &[String] {
        self.needs.get(name).map_or(&[], Vec::as_slice)
    }

    /// The name and the signature in `result name(type, type)`, where every pointer has its address space.
    pub fn signature(&mut self, prototype: &str) -> Result<(String, BuiltinSignature), String> {
        let malformed = || format!("`{prototype}` is not a prototype");
        let parts = prototype.strip_suffix(')').and_then(|rest| rest.split_once('('));
        let (head, params) = parts.ok_or_else(malformed)?;
        let (returns, name) = head.rsplit_once(' ').ok_or_else(malformed)?;
        if !crate::c::is_identifier(name) {
            return Err(malformed());
        }
        let params = split_parameters(params).filter(|param| !param.is_empty());
        let params = params.map(|param| self.spelling(param)).collect::<Result<_, _>>()?;
        Ok((
            name.to_owned(),
            BuiltinSignature { returns: self.spelling(returns)?, params, image: None },
        ))
    }

    /// Parses a type, adds it if it is new, and returns its one spelling.
    fn spelling(&mut self, text: &str) -> Result<String, String> {
        if let Some(spelling) = self.spellings.get(text) {
            return Ok(spelling.clone());
        }
        let spelling = self.parse(text.trim())?;
        self.spellings.insert(text.to_owned(), spelling.clone());
        Ok(spelling)
    }

    fn parse(&mut self, text: &str) -> Result<String, String> {
        if text == "..." {
            return Ok(self.add(text.to_owned(), ClType::Variadic));
        }
        if text.contains('^') {
            let has_local_arguments = text.contains("...");
            let arguments = if has_local_arguments { "local void*, ..." } else { "void" };
            return Ok(
                self.add(format!("void (^)({arguments})"), ClType::Block { has_local_arguments })
            );
        }
        let pointee = text.strip_suffix('*');
        let mut qualifiers: Vec<&str> = pointee.unwrap_or(text).split_whitespace().collect();
        let name = qualifiers.pop().unwrap_or_default().to_owned();
        let is_image = matches!(self.named(&name)?, ClType::ImageKind { .. });
        let is_const = qualifiers.contains(&"const");
        let is_volatile = qualifiers.contains(&"volatile");
        qualifiers.retain(|word| !["const", "volatile"].contains(word));

        let unknown = || format!("`{text}` is not a type of OpenCL C");
        Ok(match qualifiers[..] {
            [space] if pointee.is_some() => {
                let constant = if is_const { "const " } else { "" };
                let volatile = if is_volatile { "volatile " } else { "" };
                let spelling = format!("{constant}{volatile}{space} {name}*");
                let space = AddressSpace::named(space).ok_or_else(unknown)?;
                self.add(spelling, ClType::Pointer { to: name, space, is_const, is_volatile })
            }
            _ if pointee.is_some() => return Err(unknown()),
            [qualifier] if is_image => {
                let access = ImageAccess::named(qualifier).ok_or_else(unknown)?;
                self.add(format!("{qualifier} {name}"), ClType::Image { image: name, access })
            }
            [qualifier, "pipe"] => {
                let access = ImageAccess::named(qualifier).ok_or_else(unknown)?;
                self.add(format!("{qualifier} pipe {name}"), ClType::Pipe { of: name, access })
            }
            // A `const` on the parameter itself is no part of a function's type.
            [] if !is_image => name,
            _ => return Err(unknown()),
        })
    }

    fn named(&self, name: &str) -> Result<&ClType, String> {
        let ty = self.types.get(name).map(|ty| &ty.definition);
        ty.filter(|ty| ty.is_one_word())
            .ok_or_else(|| format!("no [[kernel-types]] has the type `{name}`"))
    }

    fn add(&mut self, name: String, definition: ClType) -> String {
        self.types.entry(name.clone()).or_insert(KernelType {
            name: name.clone(),
            camel_case: None,
            definition,
        });
        name
    }

    /// The types and the features, with no functions yet.
    pub fn into_builtins(self) -> Builtins {
        Builtins {
            types: self.types.into_values().collect(),
            features: self.features,
            ..Builtins::default()
        }
    }
}
