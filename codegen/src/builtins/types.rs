//! The list of scalars, each with its vectors.

use clspec_registry::model::Builtins;

use super::overloads::{Class, Element, Value};
use crate::Files;

const HEADER: &str = "\
//! Each scalar, with its class, the integers of its size, and its vectors.

use half::f16;

use super::swizzles::*;
use crate::types::implement::{scalar, shape, vector};
use crate::types::*;

";

pub(super) fn emit(builtins: &Builtins, files: &mut Files) {
    let mut values: Vec<_> =
        builtins.types.iter().filter_map(|ty| Value::named(builtins, &ty.name)).collect();
    values.sort();
    let mut text = HEADER.to_owned();
    for alike in values.chunk_by(|a, b| a.element == b.element) {
        let scalar = alike[0].element;
        let class = if scalar.class == Class::Float { "Float" } else { "Integer" };
        let [signed, unsigned] =
            [Class::Signed, Class::Unsigned].map(|class| Element { class, ..scalar });
        let vectors: Vec<_> = alike[1..].iter().map(|vector| vector.rust_name()).collect();
        text += &format!(
            "scalar!({scalar}: {class}, {signed}, {unsigned}, [{}]);\n",
            vectors.join(", ")
        );
    }
    files.laid_out_rust("types.rs", &text);
}
