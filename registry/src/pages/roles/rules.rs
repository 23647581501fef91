//! The corrections `[[role]]` and `[[role-default]]`, which differ only in when they are heard.

use serde::Deserialize;
use wildmatch::WildMatch;

use super::PartialRole;
use crate::model::{CType, Command, Direction, Length, Param, RoleKind};
use crate::resolve::Patterns;

/// Says something of the parameters that fit all of `commands`, `params` and `types`.
///
/// The parameters that its lengths name may have wildcards. If a command has none that fits, the rule does not apply.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Rule {
    commands: Option<Patterns>,
    params: Option<Patterns>,
    /// The name of a type, which the parameter has or points to.
    types: Option<Patterns>,
    /// Whether the parameter must be a pointer to `const`, or a pointer to something else.
    #[serde(rename = "const")]
    is_const: Option<bool>,
    kind: Option<RoleKind>,
    direction: Option<Direction>,
    nullable: Option<bool>,
    length: Option<Length>,
    item_length: Option<Length>,
    length_returned: Option<String>,
}

impl Rule {
    /// What the rule says of this parameter, if it applies.
    pub fn apply(&self, command: &Command, param: &Param) -> Option<PartialRole> {
        if !self.fits(command, param) {
            return None;
        }
        let params = &command.signature.params;
        let (before, from_here) =
            params.split_at(params.iter().position(|p| p.name == param.name)?);
        let after = &from_here[1..];
        // A length usually stands just before its pointer, and a returned length after it.
        let neighbours = || before.iter().rev().chain(after);
        let mut role = PartialRole {
            kind: self.kind,
            direction: self.direction,
            nullable: self.nullable,
            ..PartialRole::default()
        };
        if let Some(length) = &self.length {
            role.length = Some(with_names(length, |pattern| find(neighbours(), pattern))?);
        }
        if let Some(length) = &self.item_length {
            role.item_length = Some(with_names(length, |pattern| find(neighbours(), pattern))?);
        }
        if let Some(pattern) = &self.length_returned {
            let outputs = after.iter().filter(|other| points_to_const(other) == Some(false));
            role.length_returned = Some(find(outputs, pattern)?);
        }
        Some(role)
    }

    fn fits(&self, command: &Command, param: &Param) -> bool {
        let fits = |patterns: &Option<Patterns>, name: &str| {
            patterns.as_ref().is_none_or(|patterns| patterns.matches(name))
        };
        fits(&self.params, &param.name)
            && fits(&self.commands, &command.name)
            && self.is_const.is_none_or(|is_const| points_to_const(param) == Some(is_const))
            && fits(&self.types, base_type(&param.ty))
    }
}

fn points_to_const(param: &Param) -> Option<bool> {
    match param.ty {
        CType::Pointer { is_const, .. } => Some(is_const),
        _ => None,
    }
}

/// The name at the end of any pointers; empty for a callback.
fn base_type(ty: &CType) -> &str {
    match ty {
        CType::Named(name) => name,
        CType::Pointer { pointer: inner, .. } | CType::Array { array: inner, .. } => {
            base_type(inner)
        }
        CType::Callback { .. } => "",
    }
}

/// The name of the first of these parameters that fits the pattern.
fn find<'a>(mut params: impl Iterator<Item = &'a Param>, pattern: &str) -> Option<String> {
    let pattern = WildMatch::new(pattern);
    params.find(|param| pattern.matches(&param.name)).map(|param| param.name.clone())
}

/// `length` with a parameter's name in place of each pattern.
fn with_names(length: &Length, find: impl Fn(&str) -> Option<String>) -> Option<Length> {
    match length {
        Length::Items(pattern) => find(pattern).map(Length::Items),
        Length::Bytes(pattern) => find(pattern).map(Length::Bytes),
        Length::DependsOn(patterns) => {
            let names = patterns.iter().map(|pattern| find(pattern));
            names.collect::<Option<_>>().map(Length::DependsOn)
        }
        Length::Fixed(_) | Length::Terminated => Some(length.clone()),
    }
}
