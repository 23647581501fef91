//! The tables behind `clspec_api::opencl_c`.
//!
//! They are written as text, a row to a line: a formatter would be slow on them, and would spread each row out.

mod bounds;
mod constants;
mod overloads;

use clspec_registry::model::Version;
use clspec_registry::{Model, Result};
use quote::quote;

use crate::{Files, rust};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut files = Files::default();
    files.rust(
        "opencl_c/mod.rs",
        quote! {
            //! The tables of OpenCL C.
            #![cfg(feature = "opencl-c")]
            #![allow(dead_code, unused_imports, reason = "what is needed depends on the model")]
            pub mod bounds;
            pub mod constants;
            pub mod features;
            pub mod functions;
            mod overloads;
            pub mod types;
        },
    )?;
    overloads::emit(model, &mut files)?;
    bounds::emit(model, &mut files)?;
    constants::emit(model, &mut files)?;
    features(model, &mut files)?;
    Ok(files)
}

fn features(model: &Model, files: &mut Files) -> Result<()> {
    let rows = model.builtins.features.iter().map(|feature| {
        let name = &feature.name;
        let also_named = rust::option(feature.also_named.as_ref());
        let required_since = rust::option(feature.required_since.map(rust::version));
        let optional_since = rust::option(feature.optional_since.map(rust::version));
        quote!(Feature {
            name: #name,
            also_named: #also_named,
            required_since: #required_since,
            optional_since: #optional_since,
        })
    });
    files.rust(
        "opencl_c/features.rs",
        quote! {
            //! What a compiler can have without naming it.
            use crate::Version;
            use crate::opencl_c::Feature;
            pub static FEATURES: &[Feature] = &[#(#rows),*];
        },
    )
}

/// The `since` and `needs` fields of a row.
fn support_fields(since: Version, needs: &[String]) -> String {
    format!("since: Version::new({}, {}, 0), needs: &{needs:?}", since.major, since.minor)
}

/// An `f64` as Rust writes it.
fn float(value: f64) -> String {
    match value {
        f64::INFINITY => "f64::INFINITY".to_owned(),
        f64::NEG_INFINITY => "f64::NEG_INFINITY".to_owned(),
        _ if value.is_nan() => "f64::NAN".to_owned(),
        _ => format!("{value:?}"),
    }
}
