//! Facts about the API as a whole: its library, the table of its functions, and its pages.

use std::collections::HashSet;

use crate::model::{Dispatch, Library, Model};
use crate::{Corrections, Error, Report, Result, Spec, c};

pub(crate) fn describe(
    model: &mut Model,
    corrections: &Corrections,
    report: &mut Report,
) -> Result<()> {
    let missing = |kind| Error::new(format!("the corrections need one [[{kind}]]"));
    let library = corrections.one::<Library>("library")?.ok_or_else(|| missing("library"))?;
    library.used();
    model.about.library = Library::clone(&library);

    let dispatch = corrections.one::<Dispatch>("dispatch")?.ok_or_else(|| missing("dispatch"))?;
    dispatch.used();
    if let Some(name) =
        dispatch.slots.iter().chain([&dispatch.name]).find(|name| !c::is_identifier(name))
    {
        return Err(dispatch.at().error(format!("`{name}` is not a C name")));
    }
    model.dispatch = Dispatch::clone(&dispatch);
    let core = model.commands.iter().filter(|command| command.availability.since.is_some());
    if dispatch.slots.is_empty() {
        model.dispatch.slots = core.map(|command| command.name.clone()).collect();
        return Ok(());
    }
    // Guessing the place of a slot would make a loader call the wrong function.
    for command in core.filter(|command| !dispatch.slots.contains(&command.name)) {
        report.warn(
            dispatch.at(),
            format!("`{}` has no slot here, so only its type is generated", command.name),
        );
    }
    Ok(())
}

/// Reference pages are built from the chapters, and vendors' extensions have none.
pub(crate) fn find_pages(model: &mut Model, spec: &Spec) {
    let chapters: HashSet<_> =
        spec.files().filter_map(|file| file.base_name().strip_suffix(".asciidoc")).collect();
    for extension in &mut model.extensions {
        extension.has_page = chapters.contains(&*extension.name);
    }
}
