//! The predefined macros and enumerators.

use clspec_registry::model::{ClType, KernelConstant};
use clspec_registry::{Error, Model, Result};

use super::{float, overloads, support_fields};
use crate::Files;

pub(super) fn emit(model: &Model, files: &mut Files) -> Result<()> {
    let mut rows = String::new();
    for constant in &model.builtins.constants {
        let KernelConstant { name, text, .. } = constant;
        let (ty, value) = typed_value(model, constant).ok_or_else(|| {
            Error::new(format!("the value of `{name}` is no `{}` of the model", constant.ty))
        })?;
        let support = support_fields(constant.since, &constant.needs);
        rows += &format!(
            "    Constant {{ name: {name:?}, ty: {ty}, value: {value}, text: {text:?}, {support} }},\n"
        );
    }
    files.laid_out_rust(
        "opencl_c/constants.rs",
        &format!(
            "//! Every constant, sorted by name.\n\n\
             use super::types::*;\nuse crate::Version;\nuse crate::opencl_c::{{Constant, Value::*}};\n\n\
             pub static CONSTANTS: &[Constant] = &[\n{rows}];\n"
        ),
    );
    Ok(())
}

/// The constant of its type, and its `Value`.
fn typed_value(model: &Model, constant: &KernelConstant) -> Option<(String, String)> {
    let ty = model.builtins.kernel_type(&constant.ty)?;
    let value = match ty.definition {
        ClType::Scalar { is_float: true, .. } => {
            format!("Float({})", float(constant.value.parse().ok()?))
        }
        _ => format!("Integer({})", constant.integer()?),
    };
    Some((overloads::constant_name(ty), value))
}
