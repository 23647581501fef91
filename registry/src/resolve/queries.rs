//! Finds the getters and lists their queries. The pages give the types later.

use serde::Deserialize;

use super::Patterns;
use crate::model::{CType, Command, Constant, GroupKind, Model, Query, Reading};
use crate::{Corrections, Result};

/// `[[getters]]`: the parameter that names the query.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Getters {
    parameter: String,
}

/// `[[reading]]`: how to read answers whose C type misleads.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReadingFacts {
    names: Patterns,
    #[serde(rename = "as")]
    reading: Reading,
}

pub(crate) fn list(model: &mut Model, corrections: &Corrections) -> Result<()> {
    let Some(rule) = corrections.one::<Getters>("getters")? else { return Ok(()) };
    let mut getters: Vec<_> = model
        .commands
        .iter()
        .filter_map(|command| Some((asked_type(command, &rule)?, command)))
        .collect();
    getters.sort_by_key(|(_, getter)| getter.availability.since.is_none());
    let mut by_group = std::collections::HashMap::<_, Vec<_>>::new();
    for (group, getter) in getters {
        by_group.entry(group).or_default().push(getter);
    }

    for group in &mut model.groups {
        if let Some(getters) = by_group.get(group.name.as_str()) {
            rule.used();
            group.kind = GroupKind::Info;
            group.getters = getters.iter().map(|getter| getter.name.clone()).collect();
        }
    }
    for constant in &model.constants {
        for (group, getters) in
            constant.groups.iter().filter_map(|group| Some((group, by_group.get(group.as_str())?)))
        {
            let getter = getters
                .iter()
                .find(|getter| share_an_extension(constant, getter))
                .unwrap_or(&getters[0]);
            model.queries.push(Query {
                name: constant.name.clone(),
                getter: getter.name.clone(),
                group: group.clone(),
                ty: None,
                reading: None,
                released_untyped: false,
                sources: Vec::new(),
            });
        }
    }
    model.sort();
    Ok(())
}

/// The type of a getter's query. A getter ends in a size, a buffer and a pointer for the size needed.
fn asked_type<'a>(command: &'a Command, rule: &Getters) -> Option<&'a str> {
    let [leading @ .., _, _, size_needed] = &command.signature.params[..] else { return None };
    let CType::Pointer { pointer, is_const: false } = &size_needed.ty else { return None };
    let asked = leading.iter().find(|param| param.name == rule.parameter)?;
    asked.ty.name().filter(|_| pointer.name() == Some("size_t"))
}

fn share_an_extension(constant: &Constant, getter: &Command) -> bool {
    let shared = constant
        .availability
        .extensions
        .iter()
        .any(|name| getter.availability.extensions.contains(name));
    shared && constant.availability.since.is_none()
}

/// Applies the `[[reading]]` corrections.
pub(crate) fn add_readings(model: &mut Model, corrections: &Corrections) -> Result<()> {
    for facts in corrections.of::<ReadingFacts>("reading")? {
        let applies = match &facts.reading {
            Reading::Bytes => true,
            Reading::Group(name) => model.group(name).is_some(),
            Reading::BuffersSizedBy(name) => model.queries.iter().any(|query| query.name == *name),
        };
        for query in
            model.queries.iter_mut().filter(|query| applies && facts.names.matches(&query.name))
        {
            query.reading = Some(facts.reading.clone());
            query.sources.push(facts.used());
        }
    }
    Ok(())
}
