//! `result/FUNCTION/PARAMETERS`: an overload that is a pure function gives results within the specification's bound.
//!
//! [`call`] says what an overload takes and gives. [`inputs`] chooses its arguments, [`source`] and [`launch`] run it,
//! [`reference`] says what is [`expected`] of each result, and [`judge`] compares the two.

mod arithmetic;
mod call;
mod expected;
mod format;
mod inputs;
mod judge;
#[allow(unsafe_code)]
mod launch;
mod reference;
mod source;
mod value;

use std::ops::Range;
use std::rc::Rc;

use clspec::api::ScalarType;
use clspec::api::opencl_c;
use clspec::sys::{CL_DEVICE_ENDIAN_LITTLE, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE};

use self::arithmetic::Arithmetic;
use self::call::{Call, Family};
use crate::builds::Batch;
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, needs, skip};

/// Fewer would start the compiler more often. More would make it slow to run one case, or to find one that fails.
const OVERLOADS_PER_PROGRAM: usize = 128;

/// A call of every overload that is a pure function, family by family.
fn pure_calls() -> Vec<Call> {
    let mut calls = Vec::new();
    for builtin in opencl_c::builtins() {
        if let Some(family) = Family::named(builtin.family()) {
            calls.extend(builtin.overloads().filter_map(|overload| Call::new(family, overload)));
        }
    }
    calls.sort_by_key(|call| call.family);
    calls
}

pub(super) fn plan(device: &Device, plan: &mut Plan) {
    let mut runnable = Vec::new();
    plan.start_group();
    for call in pure_calls() {
        if !plan.all_widths && !call.has_usual_width() {
            continue;
        }
        match needs_call(device, &call) {
            Ok(()) => runnable.push(call),
            Err(stop) => plan.add(call.case_name(), move |_| Err(stop.clone())),
        }
    }
    for (number, members) in runnable.chunks(OVERLOADS_PER_PROGRAM).enumerate() {
        plan.start_group();
        let sources = members.to_vec();
        let batch = Rc::new(Batch {
            name: format!("results {number}"),
            len: members.len(),
            options: device.compiler().option(),
            source: Box::new(move |range: Range<usize>| source::program(&sources, range)),
        });
        for (index, call) in members.iter().cloned().enumerate() {
            let batch = batch.clone();
            plan.add(call.case_name(), move |device| check(device, &call, &batch, index));
        }
    }
}

fn needs_call(device: &Device, call: &Call) -> Check {
    device.needs_compiler()?;
    if !device.compiler().has(&call.overload) {
        let since = call.overload.since();
        needs(
            device.language >= since,
            format_args!("OpenCL C {}.{}", since.major(), since.minor()),
        )?;
        let missing = call.overload.needs().iter().find(|need| !device.has(need));
        return needs(false, missing.unwrap_or(&"an optional feature"));
    }
    let has_long = !device.is_embedded_profile || device.has("cles_khr_int64");
    let uses_long =
        call.operands().any(|operand| matches!(operand.ty, ScalarType::Long | ScalarType::ULong));
    needs(has_long || !uses_long, "64-bit integers")?;
    if reference::is_implementation_defined(call) {
        return skip("the result is implementation-defined");
    }
    Ok(())
}

fn check(device: &Device, call: &Call, batch: &Batch, index: usize) -> Check {
    needs(device.limit(CL_DEVICE_ENDIAN_LITTLE) != 0, "a little-endian device")?;
    let input = format!("a kernel that calls {}, with {}", call.overload, batch.options);
    announce_input(&input);
    let built = device.builds.containing(batch, index).map_err(|log| {
        let rule = Rule::new(
            format!("a kernel that calls {} does not compile", call.subject()),
            "A compiler has every overload of its version of OpenCL C and of its extensions.",
            Link::Language("built-in-functions"),
        );
        rule.broken(&input, "CL_SUCCESS", log)
    })?;
    built.finish_compiling(|| launch::run_nothing(device, &built.program))?;

    let mut arguments = inputs::arguments(call);
    if let Some(table) = call.constant_memory() {
        arguments
            .truncate(device.limit(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE) as usize / table.byte_len());
    }
    let results = launch::run(device, &built.program, index, call, &arguments)?;
    judge::judge(call, &Arithmetic::of(device, call), &arguments, &results)
}

#[cfg(test)]
mod tests;
