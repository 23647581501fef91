//! `<feature>` and `<extension>`: which versions and extensions have each name.

use std::collections::HashMap;

use super::Draft;
use super::tree::Element;
use crate::Result;
use crate::model::{Availability, Definition, Extension, Version};

/// What a `<require>` is part of.
enum Owner<'a> {
    Core(Version),
    Extension(&'a mut Extension),
}

pub(super) fn read_versions(root: &Element, draft: &mut Draft) -> Result<()> {
    draft.model.versions = root.all("feature").map(version_of).collect::<Result<_>>()?;
    draft.model.versions.sort();
    draft.model.versions.dedup();
    Ok(())
}

pub(super) fn read(root: &Element, draft: &mut Draft) -> Result<()> {
    let mut required = HashMap::new();
    for feature in root.all("feature") {
        read_owner(feature, Owner::Core(version_of(feature)?), draft, &mut required)?;
    }
    for element in root.all("extensions").flat_map(|list| list.all("extension")) {
        if element.get("supported") != Some("disabled") {
            let mut extension = extension(element)?;
            draft.define(&extension.name, element)?;
            read_owner(element, Owner::Extension(&mut extension), draft, &mut required)?;
            draft.model.extensions.push(extension);
        }
    }

    let model = &mut draft.model;
    let types = model.types.iter_mut().map(|item| (&item.name, &mut item.availability));
    let constants = model.constants.iter_mut().map(|item| (&item.name, &mut item.availability));
    let macros = model.macros.iter_mut().map(|item| (&item.name, &mut item.availability));
    let commands = model.commands.iter_mut().map(|item| (&item.name, &mut item.availability));
    for (name, availability) in types.chain(constants).chain(macros).chain(commands) {
        if let Some(mut found) = required.remove(name.as_str()) {
            found.extensions.sort();
            found.extensions.dedup();
            *availability =
                Availability { deprecated: availability.deprecated.or(found.deprecated), ..found };
        }
    }
    model.sort();
    share_with_nested_structs(&mut model.types);
    Ok(())
}

fn version_of(feature: &Element) -> Result<Version> {
    feature.require("number")?.parse().map_err(|error| feature.error(error))
}

/// Reads the end of a name such as `CL_VERSION_1_2`.
pub(super) fn trailing_version(name: &str) -> Option<Version> {
    let mut numbers = name.rsplit('_').map(str::parse);
    let minor = numbers.next()?.ok()?;
    let major = numbers.next()?.ok()?;
    Some(Version { major, minor })
}

fn extension(element: &Element) -> Result<Extension> {
    // Attributes that reach generated code are held to their syntax, so they cannot carry markup.
    let text = |attribute: &str| match element.get(attribute) {
        Some(value)
            if !value.chars().all(|c| c.is_ascii_alphanumeric() || "_.+,() ".contains(c)) =>
        {
            Err(element.error(format!("`{value}` is not a valid `{attribute}`")))
        }
        value => Ok(value.map(str::to_owned)),
    };
    Ok(Extension {
        name: element.identifier()?.to_owned(),
        revision: text("revision")?,
        depends: text("depends")?,
        promoted_to: element.get("promotedto").and_then(trailing_version),
        obsoleted_by: text("obsoletedby")?,
        experimental: element.get("experimental").or(element.get("provisional")) == Some("true"),
        ..Extension::default()
    })
}

fn read_owner<'a>(
    element: &'a Element,
    mut owner: Owner,
    draft: &mut Draft,
    required: &mut HashMap<&'a str, Availability>,
) -> Result<()> {
    for require in element.all("require") {
        let comment = require.get("comment").unwrap_or("");
        let after_deprecated = comment.split_once("deprecated").map(|(_, rest)| rest);
        let deprecated =
            after_deprecated.and_then(|rest| rest.split(' ').find_map(|word| word.parse().ok()));
        let conditional = ["condition", "depends", "feature"]
            .iter()
            .any(|attribute| require.get(attribute).is_some());

        for item in require.all("type").chain(require.all("enum")).chain(require.all("command")) {
            let name = item.require("name")?;
            match (item.name.as_str(), draft.hints.get_mut(name)) {
                ("enum", Some(hint)) => hint.comments.push(comment.to_owned()),
                // Required types include headers and foreign types, which are not defined here.
                ("type", _) => {}
                ("command", _) if draft.model.command(name).is_some() => {}
                (kind, _) => {
                    return Err(
                        item.error(format!("the {kind} `{name}` is required but not defined"))
                    );
                }
            }
            let availability = required
                .entry(name)
                .or_insert(Availability { experimental: true, ..Availability::default() });
            availability.deprecated = availability.deprecated.or(deprecated);
            match &mut owner {
                Owner::Core(version) => {
                    availability.since =
                        Some(availability.since.map_or(*version, |since| since.min(*version)));
                    availability.experimental = false;
                }
                Owner::Extension(extension) => {
                    availability.extensions.push(extension.name.clone());
                    availability.experimental &= extension.experimental;
                    let listed = extension
                        .commands
                        .iter()
                        .chain(&extension.optional_commands)
                        .any(|known| known == name);
                    if item.name == "command" && !listed {
                        let optional = conditional
                            || after_deprecated.is_some()
                            || item.get("requires").is_some();
                        let list = if optional {
                            &mut extension.optional_commands
                        } else {
                            &mut extension.commands
                        };
                        list.push(name.to_owned());
                    }
                }
            }
        }
    }
    Ok(())
}

/// A nested struct exists wherever its owner does. Sorted by name, it comes after that owner.
fn share_with_nested_structs(types: &mut [crate::model::Type]) {
    let mut inherited: HashMap<String, Availability> = HashMap::new();
    for ty in types {
        let Definition::Struct(definition) = &ty.definition else { continue };
        if let Some(availability) = inherited.remove(&ty.name).filter(|_| definition.nested) {
            ty.availability = availability;
        }
        inherited.extend(
            definition
                .members
                .iter()
                .map(|member| (format!("{}_{}", ty.name, member.name), ty.availability.clone())),
        );
    }
}
