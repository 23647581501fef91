//! `vload`, `vstore`, the asynchronous copies, and the questions about a generic pointer.

use clspec_api::ScalarType;
use smallvec::smallvec;

use super::{Call, representation};
use crate::ir::{self, BinaryOp, Op, Space, Value, Values};
use crate::lower::Lowering;

impl Lowering<'_, '_> {
    pub(super) fn load_or_store(&mut self, call: &Call) -> Values {
        let is_load = call.name.starts_with("vload");
        let (element, lanes) =
            if is_load { call.result() } else { representation(call.parameters[0]) };
        let last = call.parameters.len() - 1;
        let stored = representation(call.pointee(last).0).0;

        let is_aligned = call.name.starts_with("vloada") || call.name.starts_with("vstorea");
        let stride = stored.size() as u32
            * u32::from(if is_aligned { lanes.next_power_of_two() } else { lanes });
        let mut address = call.address(last);
        let bytes = self.binary_with(BinaryOp::Multiply, call.scalar(last - 1), stride.into());
        address.pointer = self.compute(Op::PointerAdd, &[address.pointer, bytes], ir::Type::I64);
        if is_aligned {
            address.access.align = stride;
        }

        if is_load {
            let values = self.load_at(address, (stored, lanes));
            return values
                .iter()
                .map(|&value| self.convert_number(value, stored, element))
                .collect();
        }
        let rounding = call.name.splitn(3, '_').nth(2).unwrap_or("");
        let narrow = |&value| self.convert_with_suffixes(value, element, stored, rounding);
        let values: Values = call.arguments[0].iter().map(narrow).collect();
        self.store_at(address, &values);
        Values::new()
    }

    pub(super) fn group_copy(&mut self, call: &Call) -> Values {
        match call.name {
            "prefetch" => return Values::new(),
            "wait_group_events" => {
                self.emit(Op::WaitForCopies, &[], &[]);
                return Values::new();
            }
            _ => {}
        }
        let (target, source) = (call.address(0), call.address(1));
        let one = self.constant(1, ir::Type::I64);
        // The one stride that a strided copy has belongs to its global side.
        let stride = if call.name.contains("strided") { call.scalar(3) } else { one };
        let strides =
            if target.access.space == Space::Global { [stride, one] } else { [one, stride] };
        let operands = [target.pointer, source.pointer, call.scalar(2), strides[0], strides[1]];
        self.emit(Op::GroupCopy { element_size: target.access.align }, &operands, &[]);
        // Waiting for any event waits for all copies, so one event that is not null serves for all.
        smallvec![one]
    }

    pub(super) fn address_space(&mut self, call: &Call) -> Value {
        let pointer = call.scalar(0);
        let space = match call.name {
            "to_global" => Space::Global,
            "to_private" => Space::Private,
            _ => Space::Local,
        };
        let is_inside = self.compute(Op::IsInSpace(space), &[pointer], ir::Type::Bool);
        let (then, otherwise) = match call.name {
            "get_fence" => (
                self.predefined("CLK_LOCAL_MEM_FENCE", ScalarType::UInt),
                self.predefined("CLK_GLOBAL_MEM_FENCE", ScalarType::UInt),
            ),
            _ => (pointer, self.constant(0, ir::Type::I64)),
        };
        self.select(is_inside, then, otherwise)
    }
}
