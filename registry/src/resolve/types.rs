//! Adds the types that the registry uses without defining them, then checks that every type is known.

use std::collections::HashSet;

use serde::Deserialize;

use crate::model::{Availability, CType, Definition, MAX_ALIAS_DEPTH, Meaning, Model, Type};
use crate::{Correction, Corrections, Result, c};

/// `[[foreign]]`: types of another API. Without `is` they are opaque.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Foreign {
    names: Vec<String>,
    is: Option<String>,
}

/// `[[vectors]]`: a vector type for each element and number of lanes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vectors {
    elements: Vec<String>,
    lanes: Vec<usize>,
}

/// `[[meaning]]`: what the values of these types stand for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MeaningFacts {
    names: Vec<String>,
    is: Meaning,
}

pub(crate) fn complete(model: &mut Model, corrections: &Corrections) -> Result<()> {
    let used: HashSet<String> =
        uses(model).flat_map(|(_, names)| names).map(str::to_owned).collect();
    for foreign in corrections.of::<Foreign>("foreign")? {
        let definition = match &foreign.is {
            Some(text) => Definition::Alias {
                of: c::parse_type(text).map_err(|error| foreign.at().error(error))?,
            },
            None => Definition::Opaque,
        };
        for name in foreign.names.iter().filter(|name| used.contains(*name)) {
            add(model, name.clone(), definition.clone(), &foreign);
        }
    }
    model.sort();
    for vectors in corrections.of::<Vectors>("vectors")? {
        if let Some(lanes) = vectors.lanes.iter().find(|lanes| !(2..=64).contains(*lanes)) {
            return Err(vectors.at().error(format!("a vector has 2 to 64 lanes, not {lanes}")));
        }
        let elements: Vec<_> =
            vectors.elements.iter().filter(|element| model.scalar(element).is_some()).collect();
        for element in elements {
            for &lanes in &vectors.lanes {
                add(
                    model,
                    format!("{element}{lanes}"),
                    Definition::Vector { element: element.clone(), lanes },
                    &vectors,
                );
            }
        }
        model.sort();
    }
    for facts in corrections.of::<MeaningFacts>("meaning")? {
        for ty in model.types.iter_mut().filter(|ty| facts.names.contains(&ty.name)) {
            ty.meaning = Some(facts.is);
            ty.sources.push(facts.used());
        }
    }
    check(model)
}

fn add<T>(model: &mut Model, name: String, definition: Definition, correction: &Correction<T>) {
    if !model.locations.contains_key(&name) {
        model.locations.insert(name.clone(), correction.at().clone());
        model.types.push(Type {
            name,
            definition,
            meaning: None,
            availability: Availability::default(),
            sources: vec![correction.used()],
        });
    }
}

/// The names of the types that a definition is made of.
pub(crate) fn parts(definition: &Definition) -> Vec<&str> {
    match definition {
        Definition::Alias { of } => of.names(),
        Definition::Struct(definition) => {
            definition.members.iter().flat_map(|member| member.ty.names()).collect()
        }
        Definition::Vector { element, .. } => vec![element],
        Definition::Handle { .. } | Definition::Opaque => Vec::new(),
    }
}

/// Each type and command, with the type names that it mentions.
fn uses(model: &Model) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let types = model.types.iter().map(|ty| (ty.name.as_str(), parts(&ty.definition)));
    types.chain(
        model
            .commands
            .iter()
            .map(|command| (command.name.as_str(), command.signature.type_names())),
    )
}

fn check(model: &Model) -> Result<()> {
    for (user, names) in uses(model) {
        if let Some(unknown) = names.iter().find(|name| !model.knows_type(name)) {
            let advice = "if it belongs to another API, add a [[foreign]] correction";
            return Err(
                model.error(user, format!("`{user}` uses the unknown type `{unknown}`; {advice}"))
            );
        }
    }
    for ty in &model.types {
        let mut budget = MAX_ALIAS_DEPTH;
        if !ends(model, &ty.name, &mut budget) {
            return Err(model.error(
                &ty.name,
                format!(
                    "`{}` is defined by itself, or by over {MAX_ALIAS_DEPTH} typedefs",
                    ty.name
                ),
            ));
        }
    }
    for command in &model.commands {
        if let Some(param) =
            command.signature.params.iter().find(|param| is_sizeless(model, &param.ty))
        {
            return Err(
                model.error(&command.name, format!("`{param}` of `{}` has no size", command.name))
            );
        }
    }
    Ok(())
}

/// Whether expanding the typedefs behind `name` ends within `budget` steps.
fn ends(model: &Model, name: &str, budget: &mut usize) -> bool {
    let Some(Definition::Alias { of }) = model.ty(name).map(|ty| &ty.definition) else {
        return true;
    };
    let Some(left) = budget.checked_sub(1) else { return false };
    *budget = left;
    of.names().into_iter().all(|part| ends(model, part, budget))
}

fn is_sizeless(model: &Model, ty: &CType) -> bool {
    let last = ty.name().and_then(|name| model.alias_chain(name).last());
    last.is_some_and(|name| {
        name == "void" || model.ty(name).is_some_and(|ty| ty.definition == Definition::Opaque)
    })
}
