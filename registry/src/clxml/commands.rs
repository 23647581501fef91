//! `<command>`: function prototypes.

use super::tree::Element;
use super::{Draft, check_distinct};
use crate::model::{Availability, Command, Param, Signature, Version};
use crate::{Result, c};

pub(super) fn read(element: &Element, draft: &mut Draft) -> Result<()> {
    let proto =
        element.all("proto").next().ok_or_else(|| element.error("<command> has no <proto>"))?;
    let Param { name, ty: returns, .. } = named_param(proto)?;
    draft.define(&name, proto)?;
    // Older registries spell an empty list as a lone `void`.
    let params = element.all("param").filter(|param| param.text.trim() != "void");
    let params: Vec<_> = params.map(named_param).collect::<Result<_>>()?;
    check_distinct(params.iter().map(|param| &param.name), element)?;

    let last_current = element.get("suffix").and_then(last_version_before_deprecation);
    let deprecated = last_current
        .and_then(|last| draft.model.versions.iter().copied().find(|&version| version > last));
    let availability = Availability { deprecated, ..Availability::default() };
    let sources = draft.sources();
    draft.model.commands.push(Command {
        name,
        signature: Signature { returns, params },
        result: None,
        availability,
        errors: Vec::new(),
        sources,
    });
    Ok(())
}

fn named_param(element: &Element) -> Result<Param> {
    let param = c::parse_param(&element.text).map_err(|error| element.error(error))?;
    if param.name.is_empty() {
        Err(element.error(format!("<{}> has no name", element.name)))
    } else {
        Ok(param)
    }
}

/// Reads `..._1_1_DEPRECATED`. The `prefix` attribute says the same, but is wrong or absent on several commands.
fn last_version_before_deprecation(suffix: &str) -> Option<Version> {
    super::requirements::trailing_version(suffix.strip_suffix("_DEPRECATED")?)
}
