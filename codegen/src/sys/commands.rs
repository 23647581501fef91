//! Each command as a function-pointer type and, if the library exports it, as a function of the same name.

use clspec_registry::{Model, Result};
use quote::quote;

use super::tables::{SAFETY, refusal, slotted};
use crate::names::{ident, vendor_of};
use crate::rust::{self, Folder};
use crate::{Files, docs};

pub(super) fn emit(model: &Model) -> Result<Files> {
    let mut folder = Folder::default();
    for command in &model.commands {
        let name = ident(&command.name);
        let status = rust::status(&command.availability);
        let module = match command.availability.since {
            Some(version) => format!("core_{version}"),
            None => vendor_of(&command.availability).to_owned(),
        };
        let about = docs::comment(&format!(
            "A pointer to the function of this name. {}",
            docs::command(model, command)
        ));
        let pointer = rust::function_pointer(&command.signature);
        folder.add(&module, quote!(#about #status pub type #name = #pointer;));

        if model.dispatch.slots.contains(&command.name) && slotted(model, &command.name).is_some() {
            let about = format!(
                "Calls [`type@{name}`] in the system's [`library`], and fails as C does if either is absent."
            );
            let about = docs::comment(&format!("{about}{SAFETY}"));
            let params = rust::parameters(&command.signature);
            let returns = rust::return_type(&command.signature);
            let args = command.signature.params.iter().map(|param| ident(&param.name));
            let refusal = refusal(model, command, &model.about.library.no_library);
            folder.add(
                &module,
                quote! {
                    #about #status
                    #[cfg(feature = "loading")]
                    #[inline]
                    pub unsafe fn #name(#(#params),*) #returns {
                        match crate::library() {
                            Ok(table) => unsafe { table.#name(#(#args),*) },
                            Err(_) => #refusal,
                        }
                    }
                },
            );
        }
    }
    let mut files = Files::default();
    folder.write(
        &mut files,
        "commands",
        "Functions",
        quote!(
            use crate::*;
        ),
    )?;
    Ok(files)
}
