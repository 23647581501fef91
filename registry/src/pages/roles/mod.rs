//! The role of each parameter of each command.
//!
//! Four things speak of a parameter, and each has its say only where those before it are silent:
//! 1. a `[[role]]` correction, for what the rest would get wrong;
//! 2. the sentences of the command's reference page;
//! 3. the `[[role-default]]` corrections, which are the API's naming conventions;
//! 4. the C declaration.
//!
//! A pointer whose length none of them gives has no role, so that nothing reads through it on a guess.

mod declaration;
mod rules;
mod sentences;

use std::collections::HashMap;

use self::rules::Rule;
pub(super) use self::sentences::from_document;
use super::claims::{Claim, push_new};
use crate::model::{Command, Direction, Length, Param, Role, RoleKind, Source};
use crate::{Correction, Corrections, Model, Result};

/// What one source says of a role. It is silent on each part that is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PartialRole {
    kind: Option<RoleKind>,
    direction: Option<Direction>,
    nullable: Option<bool>,
    length: Option<Length>,
    item_length: Option<Length>,
    length_returned: Option<String>,
}

impl PartialRole {
    /// This, with `other` speaking where this is silent.
    fn or(self, other: &Self) -> Self {
        Self {
            kind: self.kind.or(other.kind),
            direction: self.direction.or(other.direction),
            nullable: self.nullable.or(other.nullable),
            length: self.length.or_else(|| other.length.clone()),
            item_length: self.item_length.or_else(|| other.item_length.clone()),
            length_returned: self.length_returned.or_else(|| other.length_returned.clone()),
        }
    }
}

/// What a sentence says of one parameter. The subject of its claim is the command.
pub(super) struct Statement {
    parameter: String,
    role: PartialRole,
}

/// Who said something of a role.
enum Witness<'a> {
    Page(&'a Source),
    Correction(&'a Correction<Rule>),
}

/// Everything that speaks of parameters, but their declarations.
struct Evidence<'a> {
    exceptions: Vec<Correction<Rule>>,
    by_command: HashMap<&'a str, Vec<&'a Claim<Statement>>>,
    defaults: Vec<Correction<Rule>>,
}

/// Gives the parameters and the result of every command their roles.
pub(super) fn resolve(
    claims: &[Claim<Statement>],
    corrections: &Corrections,
    model: &mut Model,
) -> Result<()> {
    let mut evidence = Evidence {
        exceptions: corrections.of("role")?,
        by_command: HashMap::new(),
        defaults: corrections.of("role-default")?,
    };
    for claim in claims {
        evidence.by_command.entry(&claim.subject).or_default().push(claim);
    }
    let mut commands = std::mem::take(&mut model.commands);
    for command in &mut commands {
        let params = command.signature.params.iter();
        let roles: Vec<_> = params.map(|param| evidence.role(model, command, param)).collect();
        for (param, role) in command.signature.params.iter_mut().zip(roles) {
            param.role = role;
        }
        mark_lengths(&mut command.signature.params);
        command.result = declaration::result(model, command);
    }
    model.commands = commands;
    Ok(())
}

impl Evidence<'_> {
    /// What is said of a parameter, by those who have the first say first.
    fn testimony(&self, command: &Command, param: &Param) -> Vec<(Witness<'_>, PartialRole)> {
        let claims = self.by_command.get(command.name.as_str()).into_iter().flatten();
        let stated = claims
            .filter(|claim| claim.value.parameter == param.name)
            .map(|claim| (Witness::Page(&claim.origin.source), claim.value.role.clone()));
        applicable(&self.exceptions, command, param)
            .chain(stated)
            .chain(applicable(&self.defaults, command, param))
            .collect()
    }

    fn role(&self, model: &Model, command: &Command, param: &Param) -> Option<Role> {
        let testimony = self.testimony(command, param);
        let role_without = |left_out: Option<usize>| {
            let heard = testimony.iter().enumerate().filter(|(index, _)| Some(*index) != left_out);
            let said = heard.fold(PartialRole::default(), |said, (_, (_, more))| said.or(more));
            declaration::complete(model, command, param, said)
        };
        let role = role_without(None);

        // A page is a source if it added something, and a correction if the role would differ without it.
        let mut sources = Vec::new();
        let mut said = PartialRole::default();
        for (index, (witness, more)) in testimony.iter().enumerate() {
            let with_more = said.clone().or(more);
            match witness {
                Witness::Page(source) if with_more != said => {
                    push_new(&mut sources, (*source).clone());
                }
                Witness::Correction(rule) if role_without(Some(index)) != role => {
                    push_new(&mut sources, rule.used());
                }
                _ => {}
            }
            said = with_more;
        }
        role.map(|role| Role { sources, ..role })
    }
}

fn applicable<'a>(
    rules: &'a [Correction<Rule>],
    command: &Command,
    param: &Param,
) -> impl Iterator<Item = (Witness<'a>, PartialRole)> {
    rules.iter().filter_map(|rule| Some((Witness::Correction(rule), rule.apply(command, param)?)))
}

/// Marks the plain values that other parameters name as their lengths.
fn mark_lengths(params: &mut [Param]) {
    let mut lengths = Vec::new();
    for role in params.iter().filter_map(|param| param.role.as_ref()) {
        let given = role.length.iter().chain(&role.item_length).filter_map(Length::parameter);
        lengths.extend(given.chain(role.length_returned.as_deref()).map(str::to_owned));
    }
    for param in params.iter_mut().filter(|param| lengths.contains(&param.name)) {
        if let Some(role) = param.role.as_mut().filter(|role| role.kind == RoleKind::Value) {
            role.kind = RoleKind::Length;
        }
    }
}
