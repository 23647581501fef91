//! `builtin/NAME`: every overload of a function of OpenCL C compiles.

use std::rc::Rc;

use clspec_api::opencl_c::{self, Builtin, Compiler};

use crate::case::{Link, Plan, Rule, needs};
use crate::raw::{Batch, Device};

/// Functions to a program. Starting the compiler costs as much as compiling several dozen.
const BATCH: usize = 48;

pub(super) fn plan(device: &Device, plan: &mut Plan) {
    let names: Rc<str> = device.extension_names().into();
    let (language, images) = (device.language, device.images);
    let option = Compiler::new(language, "").option();
    // A driver that lacks one function tends to lack its kin, which then spoil only one batch.
    let mut builtins: Vec<&Builtin> = opencl_c::builtins().iter().collect();
    builtins.sort_by_key(|builtin| builtin.family());

    for (number, chunk) in builtins.chunks(BATCH).enumerate() {
        plan.start_group();
        let (members, names_of_batch) = (chunk.to_vec(), names.clone());
        let batch = Rc::new(Batch {
            name: format!("builtins {number}"),
            len: chunk.len(),
            options: option.clone(),
            source: Box::new(move |range| {
                let compiler = Compiler::new(language, &names_of_batch).with_images(images);
                members[range]
                    .iter()
                    .filter_map(|builtin| builtin.calling_source(&compiler))
                    .collect()
            }),
        });
        for (index, &builtin) in chunk.iter().enumerate() {
            let (batch, names) = (batch.clone(), names.clone());
            plan.add(format!("builtin/{}", builtin.name()), move |device| {
                device.needs_compiler()?;
                let compiler = Compiler::new(language, &names).with_images(images);
                let overloads = builtin.overloads().filter(|overload| compiler.has(overload));
                needs(overloads.clone().next().is_some(), "a newer OpenCL C, or an optional feature")?;
                device.builds.containing(device, &batch, index).map(drop).map_err(|log| {
                    let rule = Rule::new(
                        format!("builtins of the family `{}` do not compile", builtin.family()),
                        "A compiler has every overload of its version of OpenCL C and of its extensions.",
                        Link::Language("built-in-functions"),
                    );
                    let (count, name) = (overloads.count(), builtin.name());
                    rule.broken(format_args!("calls of {count} overloads of {name}, with {}", batch.options), "CL_SUCCESS", log)
                })
            });
        }
    }
}
