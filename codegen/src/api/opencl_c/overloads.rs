//! The functions and their overloads. Each type is one constant, and functions with the same overloads share a list.

use std::collections::{BTreeMap, HashMap};

use clspec_registry::model::{BuiltinSignature, ClType, KernelType, OverloadGroup};
use clspec_registry::{Error, Model, Result};
use quote::quote;

use super::support_fields;
use crate::Files;
use crate::api::kernel_types;
use crate::names::ident;

/// The name of each type's constant, by the type's name.
type Constants<'a> = HashMap<&'a str, String>;

pub(super) fn emit(model: &Model, files: &mut Files) -> Result<()> {
    let constants = types(model, files)?;
    let mut families = BTreeMap::<String, String>::new();
    let mut rows = String::new();
    for function in &model.builtins.functions {
        let name = &function.name;
        let family = &function.family;
        let list = ident(function.same_as.as_ref().unwrap_or(name));
        rows += &format!("    Builtin::new({name:?}, {family:?}, {list}),\n");
        if function.same_as.is_none() {
            let text = families.entry(ident(&family.to_lowercase()).to_string()).or_default();
            *text += &format!("\npub static {list}: &[Group] = &[\n");
            for group in &function.overloads {
                write_group(group, &constants, text)?;
            }
            *text += "];\n";
        }
    }

    files.laid_out_rust(
        "opencl_c/functions.rs",
        &format!(
            "//! Every function, sorted by name.\n\n\
             use super::overloads::*;\nuse crate::opencl_c::Builtin;\n\n\
             pub static BUILTINS: &[Builtin] = &[\n{rows}];\n"
        ),
    );
    let modules: Vec<_> = families.keys().map(|family| ident(family)).collect();
    files.rust(
        "opencl_c/overloads/mod.rs",
        quote! {
            //! Lists of overloads, named after the first function that has them.
            #![allow(non_upper_case_globals)]
            #(mod #modules;)*
            #(pub use self::#modules::*;)*
            use super::types::*;
            use crate::Version;
            use crate::opencl_c::Group;
        },
    )?;
    for (family, lists) in families {
        let about =
            format!("//! The family `{family}`. Each line is a result and then the parameters.");
        files.laid_out_rust(
            format!("opencl_c/overloads/{family}.rs"),
            &format!("{about}\n\nuse super::*;\n{lists}"),
        );
    }
    Ok(())
}

/// Writes one `Group` for each number of parameters among the overloads.
fn write_group(group: &OverloadGroup, constants: &Constants, text: &mut String) -> Result<()> {
    let mut signatures: Vec<&BuiltinSignature> = group.signatures.iter().collect();
    signatures.sort_by_key(|signature| signature.params.len());
    for alike in signatures.chunk_by(|a, b| a.params.len() == b.params.len()) {
        let support = support_fields(group.since, &group.needs);
        let count = alike[0].params.len();
        *text += &format!("    Group {{ {support}, parameters: {count}, types: &[\n");
        for signature in alike {
            *text += "       ";
            for ty in [&signature.returns].into_iter().chain(&signature.params) {
                let missing = || Error::new(format!("the model has no OpenCL C type `{ty}`"));
                text.extend([" ", constants.get(ty.as_str()).ok_or_else(missing)?, ","]);
            }
            *text += "\n";
        }
        *text += "    ] },\n";
    }
    Ok(())
}

/// Writes a constant for each type, and the list of their spellings.
fn types<'a>(model: &'a Model, files: &mut Files) -> Result<Constants<'a>> {
    let mut constants = Constants::new();
    let mut items = Vec::new();
    for ty in &model.builtins.types {
        let name = ident(&constant_name(ty));
        let value = kernel_types::expression(model, &ty.name)?;
        items.push(quote!(pub const #name: ClType = #value;));
        constants.insert(&ty.name, name.to_string());
    }
    let spellings = model.builtins.types.iter().map(|ty| &ty.name);
    files.rust(
        "opencl_c/types.rs",
        quote! {
            //! Every type that the tables use.
            use crate::types::*;
            #(#items)*
            /// How each of them prints, sorted.
            pub static SPELLINGS: &[&str] = &[#(#spellings),*];
        },
    )?;
    Ok(constants)
}

/// The name of the constant that stands for `ty`, such as `CONST_GLOBAL_HALF_PTR`.
pub(super) fn constant_name(ty: &KernelType) -> String {
    match ty.definition {
        ClType::Block { has_local_arguments: false } => "BLOCK".to_owned(),
        ClType::Block { has_local_arguments: true } => "BLOCK_WITH_LOCAL_ARGUMENTS".to_owned(),
        ClType::Variadic => "VARIADIC".to_owned(),
        _ => ident(&ty.name.replace('*', "_ptr").to_uppercase()).to_string(),
    }
}
