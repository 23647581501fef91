//! What Rust calls each name of OpenCL, and where rustdoc shows it.

use std::collections::BTreeMap;

use clspec_registry::model::{Constant, Group, GroupKind};
use clspec_registry::prose::{Inline, Target};
use clspec_registry::{Error, Model, Project, Result};
use quote::quote;

use super::{RUSTDOC, crates};
use crate::{api, names, rust};

/// The folders whose public functions are builtins, each with the module that exports them.
const FUNCTION_FOLDERS: [(&str, &str); 2] = [
    ("runtime/builtins/src/generated/functions/", "clspec_builtins"),
    ("runtime/image/src/builtins/", "clspec_image::builtins"),
];

/// An item of a crate that has rustdoc in the site.
#[derive(Clone, Debug)]
pub(super) struct RustItem {
    /// The item as a reader knows it, such as `ChannelOrder::RGBA`.
    pub label: String,
    /// Its address in the rustdoc's folder.
    address: String,
}

impl RustItem {
    /// An item with a page of its own. `kind` is rustdoc's word for it, such as `fn`.
    pub fn with_page(module: &str, kind: &str, name: &str) -> Self {
        let folder = module.replace("::", "/");
        Self { label: format!("{module}::{name}"), address: format!("{folder}/{kind}.{name}.html") }
    }

    /// A constant as a member of one of its groups, or else by its C name.
    pub fn constant(constant: &Constant, group: Option<&Group>) -> Self {
        let Some(group) = group.filter(|group| group.kind != GroupKind::Bool) else {
            return Self::with_page("clspec_sys", "constant", &constant.name);
        };
        let newtype = names::group_type(group);
        let member = names::member(group, constant);
        Self {
            label: format!("{newtype}::{member}"),
            address: format!("clspec_api/struct.{newtype}.html#associatedconstant.{member}"),
        }
    }

    /// The methods that read a query: one for each getter that answers it.
    pub fn getters(model: &Model, name: &str) -> Vec<Self> {
        let Some(constant) = model.constant(name) else { return Vec::new() };
        let groups = constant.groups.iter().filter_map(|group| model.group(group));
        groups.filter_map(|group| Self::getter(model, group, constant)).collect()
    }

    /// The method that reads a query of `group`, if the constant is one.
    pub fn getter(model: &Model, group: &Group, constant: &Constant) -> Option<Self> {
        let mut queries = model.queries.iter();
        let query = queries.find(|it| it.name == constant.name && it.group == group.name)?;
        let suffix = if api::answers::answer_type(model, query).is_some() { "" } else { "_bytes" };
        let method = names::ident(&(names::getter(group, constant) + suffix));
        let getters = names::command_stem(group.getters.first().unwrap_or(&group.name));
        Some(Self {
            label: format!("{method}()"),
            address: format!("clspec_api/getters/trait.{getters}.html#method.{method}"),
        })
    }

    /// Its address from a page that is one folder below the site's root, as all with text are.
    pub fn href(&self) -> String {
        format!("../{RUSTDOC}/{}", self.address)
    }

    pub fn link(&self) -> Inline {
        Inline::Link(Target::Url(self.href()), vec![Inline::code(&self.label)])
    }
}

/// A builtin of OpenCL C as a function of Rust.
#[derive(Clone, Debug)]
pub(super) struct RustFunction {
    pub item: RustItem,
    pub signature: String,
}

/// The builtins that the runtime's crates offer as functions.
///
/// Some are written by hand, so the model cannot tell which exist. The crates' sources do.
#[derive(Clone, Debug, Default)]
pub struct RustFunctions(BTreeMap<String, RustFunction>);

impl RustFunctions {
    /// Finds them in a checkout.
    ///
    /// # Errors
    /// A source file that cannot be read or parsed.
    pub fn of(project: &Project) -> Result<Self> {
        let mut functions = BTreeMap::new();
        for (path, source) in crates::runtime_sources(project)?.iter() {
            let folder = FUNCTION_FOLDERS.iter().find(|(folder, _)| path.starts_with(folder));
            let Some((_, module)) = folder else { continue };
            let file = syn::parse_file(source).map_err(|error| Error::about(path, error))?;
            for item in file.items {
                if let syn::Item::Fn(syn::ItemFn { vis: syn::Visibility::Public(_), sig, .. }) =
                    item
                {
                    let name = sig.ident.to_string();
                    let text = rust::format(quote!(pub #sig {})).map_err(Error::new)?;
                    let signature = text.trim_end().trim_end_matches("{}").trim().to_owned();
                    let item = RustItem::with_page(module, "fn", &name);
                    functions.insert(name, RustFunction { item, signature });
                }
            }
        }
        Ok(Self(functions))
    }

    pub(super) fn get(&self, builtin: &str) -> Option<&RustFunction> {
        self.0.get(&names::ident(builtin).to_string())
    }
}
