//! `<enums>`: constants with their C expressions, which are evaluated later.

use super::tree::Element;
use super::{Draft, Hint};
use crate::model::{Availability, Constant, PerWidth};
use crate::{Result, c};

pub(super) fn read_block(block: &Element, draft: &mut Draft) -> Result<()> {
    for element in block.all("enum") {
        let text = match (element.get("value"), element.get("bitpos")) {
            (Some(value), None) => value.to_owned(),
            (None, Some(bit)) if bit.parse::<u8>().is_ok_and(|bit| bit < 64) => {
                format!("1 << {bit}")
            }
            (None, Some(bit)) => {
                return Err(element.error(format!("the bitpos `{bit}` is not a number below 64")));
            }
            _ => return Err(element.error("<enum> needs either `value` or `bitpos`")),
        };
        let text = PerWidth { bits32: text.clone(), bits64: text };
        add(
            element.require("name")?,
            &text,
            Some(block.get("name").unwrap_or("")),
            element,
            draft,
        )?;
    }
    Ok(())
}

pub(super) fn add(
    name: &str,
    text: &PerWidth<String>,
    block: Option<&str>,
    element: &Element,
    draft: &mut Draft,
) -> Result<()> {
    draft.define(name, element)?;
    let parse = |text| {
        c::parse_expression(text).map_err(|error| element.error(format!("`{name}`: {error}")))
    };
    let expression = PerWidth { bits32: parse(&text.bits32)?, bits64: parse(&text.bits64)? };
    draft.hints.insert(
        name.to_owned(),
        Hint { expression, block: block.map(str::to_owned), comments: Vec::new() },
    );
    draft.model.constants.push(Constant {
        name: name.to_owned(),
        ty: String::new(),
        value: String::new(),
        value32: None,
        expression: text.bits64.clone(),
        groups: Vec::new(),
        availability: Availability::default(),
        sources: draft.sources(),
    });
    Ok(())
}
