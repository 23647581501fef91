//! The OpenCL C that calls many overloads from one kernel. Its last argument chooses which.

use std::collections::BTreeSet;
use std::ops::Range;

use clspec::api::{AddressSpace, ClType, ScalarType};

use super::call::{Call, Operand};

pub(super) const KERNEL: &str = "call_builtin";

/// Groups have one item, which has all of `shared` to itself. That holds the widest window: 64 elements of 8 bytes.
const START: &str = "
kernel void call_builtin(global uchar* in0, global uchar* in1, global uchar* in2, global uchar* in3,
                         constant uchar* table, global uchar* out0, global uchar* out1, int which) {
    local uchar shared[512] __attribute__((aligned(128)));
    size_t i = get_global_id(0);
    switch (which) {
";
const END: &str = "    }\n}\n";

/// A program for the calls in `range`, each under its index.
pub(super) fn program(calls: &[Call], range: Range<usize>) -> String {
    let needs = calls[range.clone()].iter().flat_map(|call| call.overload.needs());
    let extensions: BTreeSet<_> = needs.filter(|need| !need.starts_with("__")).collect();
    let mut source: String = extensions
        .iter()
        .map(|name| format!("#pragma OPENCL EXTENSION {name} : enable\n"))
        .collect();
    source += START;
    for index in range {
        source += &format!("    case {index}: {{\n");
        for statement in statements(&calls[index]) {
            source += &format!("        {statement}\n");
        }
        source += "        break;\n    }\n";
    }
    source + END
}

fn statements(call: &Call) -> Vec<String> {
    let (mut before, mut arguments, mut after) = (Vec::new(), Vec::new(), Vec::new());
    for (position, &ty) in call.overload.parameter_types().iter().enumerate() {
        match ty {
            ClType::Pointer { to, space, is_const, .. } => {
                let memory = Memory::new(call, *to, space);
                let (input, output) =
                    (format!("in{position}"), format!("out{}", call.outputs.len() - 1));
                before.push(memory.declaration(if call.window.is_some() {
                    &input
                } else {
                    &output
                }));
                if call.window.is_some()
                    && matches!(space, AddressSpace::Private | AddressSpace::Local)
                {
                    before.push(memory.copy("p[k]", &memory.element_of(&input)));
                }
                // The generic address space has no keyword.
                let pointer = ty.to_string().replace("generic ", "");
                arguments.push(format!(
                    "({pointer})(p + {})",
                    call.window.map_or(0, |window| window.skew)
                ));
                if !is_const {
                    after.push(memory.copy(&memory.element_of(&output), "p[k]"));
                }
            }
            _ => {
                let Operand { ty, lanes } = call.inputs[position];
                arguments
                    .push(format!("((global {}*)in{position})[i]", ClType::of(ty, lanes as u8)));
            }
        }
    }
    let expression = format!("{}({})", call.name(), arguments.join(", "));
    let statement = match call.overload.result_type() {
        ClType::Void => format!("{expression};"),
        result => format!("((global {result}*)out0)[i] = {expression};"),
    };
    [before, vec![statement], after].concat()
}

/// What a pointer parameter points to, under the name `p`.
struct Memory {
    element: ClType,
    len: usize,
    space: AddressSpace,
}

impl Memory {
    fn new(call: &Call, pointee: ClType, space: AddressSpace) -> Self {
        // A device without `cl_khr_fp16` can point to halves, but not copy them.
        let is_stored_half =
            pointee == ClType::Scalar(ScalarType::Half) && call.name().contains("_half");
        let element = if is_stored_half { ClType::Scalar(ScalarType::UShort) } else { pointee };
        Self { element, len: call.window.map_or(1, |window| window.len()), space }
    }

    /// Global memory is this item's part of `buffer`.
    fn declaration(&self, buffer: &str) -> String {
        let Self { element, len, .. } = self;
        match self.space {
            AddressSpace::Private => format!("{element} p[{len}] __attribute__((aligned(128)));"),
            AddressSpace::Local => format!("local {element}* p = (local {element}*)shared;"),
            AddressSpace::Constant => {
                format!("constant {element}* p = (constant {element}*)table + i * {len};")
            }
            AddressSpace::Global | AddressSpace::Generic => {
                format!("global {element}* p = (global {element}*){buffer} + i * {len};")
            }
        }
    }

    /// Element `k` of this item's part of a buffer.
    fn element_of(&self, buffer: &str) -> String {
        format!("((global {}*){buffer})[i * {} + k]", self.element, self.len)
    }

    fn copy(&self, to: &str, from: &str) -> String {
        format!("for (int k = 0; k < {}; k++) {to} = {from};", self.len)
    }
}
