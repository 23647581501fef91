//! Follows each object from its making to its last release, and warns of what drivers let pass.
//!
//! What ends an object is noted before the call, and what begins one after it. In between, the driver may give the
//! same address to another thread.

use clspec_api::kernel_info;
use clspec_calls::{Role, Type};

use crate::call::{Call, Outcome};
use crate::objects::{Argument, KeptArguments, Kernel, Kind, Object, Objects, Origin};
use crate::peek;
use crate::plan::Purpose;
use crate::print::Printer;
use crate::tracer::Tracer;

/// Notes what a call is about to do, and returns its warnings. Each mistake is reported once for each object.
pub fn before(objects: &mut Objects, call: &Call<'_>) -> Vec<String> {
    let mut warnings = Vec::new();
    for &at in &call.plan.handles {
        let param = &call.command.params[at];
        for handle in call.addresses(at) {
            // A driver stops at a bad handle too, and the list may be shorter than its count says.
            let Some(object) = objects.get_mut(handle) else { break };
            if Kind::of(param) != Some(object.name.kind) {
                break;
            }
            warnings.extend(match param.role {
                Role::Released => release(object, call),
                _ => use_after_release(object).map(|what| format!("{} is {what}", param.name)),
            });
            // The callback is given the object, perhaps after its last release.
            object.is_lent |=
                at == 0 && call.plan.callback.is_some() && object.name.kind == Kind::EVENT;
        }
    }
    match call.plan.purpose {
        Purpose::Launch => check_arguments(objects, call, &mut warnings),
        Purpose::Free => free(objects, call),
        _ => {}
    }
    // A callback may be given the new object before the call returns it, at the address of one that was released.
    if call.plan.callback.is_some_and(|at| call.arguments[at] != 0)
        && let Some(made) = Kind::of(&call.command.result)
    {
        objects.forget_released(|kind| kind == made);
    }
    if let Some(function) = &objects.untraced_function {
        for warning in &mut warnings {
            warning.push_str(&format!(" (unless {function:?}, which is not traced, changed that)"));
        }
    }
    warnings
}

fn use_after_release(object: &mut Object) -> Option<String> {
    let call = object.ended_by()?;
    let is_new = !std::mem::replace(&mut object.has_been_warned_of, true);
    is_new.then(|| format!("{}, which is used after its release by {call}", object.name))
}

fn release(object: &mut Object, call: &Call<'_>) -> Option<String> {
    let name = object.name;
    let Some(references) = object.references.checked_sub(1) else {
        return object.released_by.map(|first| format!("{name} was already released by {first}"));
    };
    object.references = references;
    if references > 0 || object.origin.is_none() {
        return None;
    }
    object.released_by = Some(call.id);
    let mapped = object.mappings.keys().min()?;
    Some(format!("{name} is released while it is still mapped at {mapped:#x}"))
}

fn check_arguments(objects: &mut Objects, call: &Call<'_>, warnings: &mut Vec<String>) {
    let handle = call.arguments[1];
    let Some(mut kernel) = objects.get_mut(handle).and_then(|object| object.kernel.take()) else {
        return;
    };
    for (index, argument) in kernel.arguments.iter_mut().enumerate() {
        let problem = match *argument {
            Argument::Unset { has_been_warned_of: false } => {
                *argument = Argument::Unset { has_been_warned_of: true };
                "has not been set".to_owned()
            }
            Argument::Object { handle, name } => {
                let object = objects.get(handle).filter(|object| object.name == name);
                let by = match object.map(Object::ended_by) {
                    Some(None) => continue,
                    Some(Some(call)) => format!(" by {call}"),
                    None => String::new(),
                };
                *argument = Argument::Value;
                format!("is {name}, which is used after its release{by}")
            }
            _ => continue,
        };
        warnings.push(format!("argument {index} of the kernel {:?} {problem}", kernel.name));
    }
    if let Some(object) = objects.get_mut(handle) {
        object.kernel = Some(kernel);
    }
}

fn free(objects: &mut Objects, call: &Call<'_>) {
    let at = call.command.params.iter().position(|param| param.role == Role::Address);
    for address in at.into_iter().flat_map(|at| call.addresses(at)) {
        if objects.allocations.remove(&address).is_none() && address != 0 {
            break;
        }
    }
}

/// Notes what a call has done.
pub fn after(tracer: &Tracer, call: &Call<'_>, outcome: Outcome) {
    // A link that fails still gives a program.
    if call.command.result.role == Role::NewReference
        && outcome.result != 0
        && let Some(kind) = Kind::of(&call.command.result)
    {
        add(tracer, call, kind, outcome.result);
    }
    let first_role = call.command.params.first().map(|param| param.role);
    if outcome.has_failed {
        if first_role == Some(Role::Released)
            && let Some(object) = tracer.objects().get_mut(call.arguments[0])
            && object.released_by.is_none_or(|by| by.number == call.id.number)
            && Kind::of(&call.command.params[0]) == Some(object.name.kind)
        {
            (object.references, object.released_by) = (object.references + 1, None);
        }
        return;
    }
    if first_role == Some(Role::Retained)
        && let Some(object) = tracer.objects().get_mut(call.arguments[0])
    {
        (object.references, object.released_by) = (object.references + 1, None);
    }
    for &at in &call.plan.outputs {
        note_output(tracer, call, at, outcome);
    }
    match call.plan.purpose {
        Purpose::SetArgument => set_argument(&mut tracer.objects(), call),
        Purpose::Map | Purpose::Unmap => count_mapping(&mut tracer.objects(), call, outcome),
        Purpose::Allocate => {
            let origin = origin(tracer, call);
            tracer.objects().allocations.insert(outcome.result, origin);
        }
        _ => {}
    }
}

fn note_output(tracer: &Tracer, call: &Call<'_>, at: usize, outcome: Outcome) {
    let (&Type::Handle(kind) | &Type::List(&Type::Handle(kind))) = call.content_type(at) else {
        return;
    };
    let written = call.bytes_written(at, outcome).unwrap_or(0);
    // SAFETY: the driver has just written these handles, unless the list is null.
    let handles = unsafe { peek::addresses(call.arguments[at], written) };
    for handle in handles.filter(|&handle| handle != 0) {
        match call.command.params[at].role {
            Role::NewReference => add(tracer, call, Kind(kind), handle),
            _ => tracer.objects().lend(Kind(kind), handle),
        }
    }
}

fn origin(tracer: &Tracer, call: &Call<'_>) -> Origin {
    let arguments = if call.plan.reads_description {
        KeptArguments::Printed(Printer::new(tracer).description(call))
    } else {
        KeptArguments::Words(call.arguments.into())
    };
    Origin { call: call.id, arguments }
}

fn add(tracer: &Tracer, call: &Call<'_>, kind: Kind, handle: u64) {
    let origin = origin(tracer, call);
    let kernel = (kind == Kind::KERNEL).then(|| new_kernel(tracer, call, handle)).flatten();
    tracer.objects().add(kind, handle, Some(origin)).kernel = kernel;
}

fn new_kernel(tracer: &Tracer, call: &Call<'_>, handle: u64) -> Option<Box<Kernel>> {
    if call.plan.purpose == Purpose::CloneKernel {
        return tracer.objects().get(call.arguments[0])?.kernel.clone();
    }
    // SAFETY: the driver has just made this kernel, and the program does not have it yet.
    let kernel = unsafe { tracer.next.live(handle) };
    let count = kernel.get(kernel_info::NUM_ARGS)? as usize;
    Some(Box::new(Kernel {
        name: kernel.get(kernel_info::FUNCTION_NAME)?.into(),
        arguments: vec![Argument::Unset { has_been_warned_of: false }; count],
    }))
}

fn set_argument(objects: &mut Objects, call: &Call<'_>) {
    let &[kernel, index, ref rest @ ..] = call.arguments else { return };
    let handle = match *rest {
        [size, value] if size as usize == size_of::<usize>() => {
            // SAFETY: the driver has accepted the value, so it is null or has this size.
            unsafe { peek::addresses(value, size) }.next()
        }
        _ => None,
    };
    let object = handle.and_then(|handle| Some((handle, objects.get(handle)?.name)));
    let argument = match object {
        Some((handle, name)) if matches!(name.kind, Kind::MEMORY | Kind::SAMPLER) => {
            Argument::Object { handle, name }
        }
        _ => Argument::Value,
    };
    let kernel = objects.get_mut(kernel).and_then(|object| object.kernel.as_mut());
    if let Some(place) = kernel.and_then(|kernel| kernel.arguments.get_mut(index as usize)) {
        *place = argument;
    }
}

fn count_mapping(objects: &mut Objects, call: &Call<'_>, outcome: Outcome) {
    let Some(Object { mappings, .. }) = objects.get_mut(call.arguments[1]) else { return };
    if call.plan.purpose == Purpose::Map {
        *mappings.entry(outcome.result).or_default() += 1;
    } else if let Some(count @ 2..) = mappings.remove(&call.arguments[2]) {
        mappings.insert(call.arguments[2], count - 1);
    }
}
