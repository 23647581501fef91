//! Makes sure that nothing stable is built from an experimental type, which a Cargo feature may hide.

use super::types::parts;
use crate::model::{CType, Model};

pub(crate) fn stabilise_what_is_needed(model: &mut Model) {
    let stable_constant =
        |name: &str| model.constant(name).filter(|constant| !constant.availability.experimental);
    let commands = model.commands.iter().filter(|command| !command.availability.experimental);
    let queries = model.queries.iter().filter(|query| stable_constant(&query.name).is_some());
    let constants = model.constants.iter().filter(|constant| !constant.availability.experimental);
    let mut pending: Vec<String> = commands
        .flat_map(|command| command.signature.type_names())
        .chain(queries.flat_map(|query| query.ty.iter().flat_map(CType::names)))
        .chain(
            constants
                .flat_map(|constant| constant.groups.iter().chain([&constant.ty]))
                .map(String::as_str),
        )
        .chain(
            model
                .types
                .iter()
                .filter(|ty| !ty.availability.experimental)
                .flat_map(|ty| parts(&ty.definition)),
        )
        .map(str::to_owned)
        .collect();
    while let Some(name) = pending.pop() {
        let Ok(at) = model.types.binary_search_by(|ty| ty.name.cmp(&name)) else { continue };
        let ty = &mut model.types[at];
        if std::mem::take(&mut ty.availability.experimental) {
            pending.extend(parts(&ty.definition).into_iter().map(str::to_owned));
        }
    }
}
