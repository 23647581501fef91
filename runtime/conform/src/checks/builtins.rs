//! `builtin/NAME`: every overload of a function of OpenCL C compiles.

use std::ops::Range;
use std::rc::Rc;

use clspec::api::opencl_c::{self, Builtin, Compiler};

use crate::builds::Batch;
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, needs};

/// Starting the compiler costs as much as compiling several dozen functions.
const FUNCTIONS_PER_PROGRAM: usize = 48;

pub(super) fn plan(device: &Device, plan: &mut Plan) {
    // A driver that lacks one function tends to lack the rest of its family, which then spoil only one program.
    let mut builtins: Vec<&Builtin> = opencl_c::builtins().iter().collect();
    builtins.sort_by_key(|builtin| builtin.family());

    for (number, members) in builtins.chunks(FUNCTIONS_PER_PROGRAM).enumerate() {
        plan.start_group();
        let batch = Rc::new(batch_of(device, number, members.to_vec()));
        for (index, &builtin) in members.iter().enumerate() {
            let batch = batch.clone();
            let name = format!("builtin/{}", builtin.name());
            plan.add(name, move |device| compiles(device, builtin, &batch, index));
        }
    }
}

fn batch_of(device: &Device, number: usize, members: Vec<&'static Builtin>) -> Batch {
    let Device { language, has_images, .. } = *device;
    let names = device.supported_names.clone();
    let len = members.len();
    let source = move |range: Range<usize>| {
        let compiler = Compiler::new(language, &names).with_images(has_images);
        members[range].iter().filter_map(|builtin| builtin.calling_source(&compiler)).collect()
    };
    Batch {
        name: format!("builtins {number}"),
        len,
        options: device.compiler().option(),
        source: Box::new(source),
    }
}

fn compiles(device: &Device, builtin: &Builtin, batch: &Batch, index: usize) -> Check {
    device.needs_compiler()?;
    let compiler = device.compiler();
    let count = builtin.overloads().filter(|overload| compiler.has(overload)).count();
    needs(count > 0, "a newer OpenCL C, or an optional feature")?;
    let input = format!("calls of {count} overloads of {}, with {}", builtin.name(), batch.options);
    announce_input(&input);
    let Err(log) = device.builds.containing(batch, index) else { return Ok(()) };
    let rule = Rule::new(
        format!("builtins of the family `{}` do not compile", builtin.family()),
        "A compiler has every overload of its version of OpenCL C and of its extensions.",
        Link::Language("built-in-functions"),
    );
    Err(rule.broken(input, "CL_SUCCESS", log))
}
