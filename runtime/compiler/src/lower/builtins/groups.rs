//! The work-item functions, barriers and fences, and the collectives of work-groups and sub-groups.

use smallvec::smallvec;

use super::Call;
use crate::ir::{self, BinaryOp, Collective, Combine, Comparison, Op, Query, Scope, Value, Values};
use crate::lower::{Lowering, ir_type};

fn query_named(name: &str) -> Option<Query> {
    Some(match name.strip_prefix("get_")? {
        "global_id" => Query::GlobalId,
        "global_size" => Query::GlobalSize,
        "global_offset" => Query::GlobalOffset,
        "local_id" => Query::LocalId,
        "local_size" => Query::LocalSize,
        "enqueued_local_size" => Query::EnqueuedLocalSize,
        "group_id" => Query::GroupId,
        "num_groups" => Query::GroupCount,
        "global_linear_id" => Query::GlobalLinearId,
        "local_linear_id" => Query::LocalLinearId,
        "work_dim" => Query::Dimensions,
        "sub_group_size" => Query::SubGroupSize,
        "max_sub_group_size" => Query::MaxSubGroupSize,
        "num_sub_groups" => Query::SubGroupCount,
        "enqueued_num_sub_groups" => Query::EnqueuedSubGroupCount,
        "sub_group_id" => Query::SubGroupId,
        "sub_group_local_id" => Query::SubGroupLocalId,
        _ => return None,
    })
}

impl Lowering<'_, '_> {
    pub(super) fn group_function(&mut self, call: &Call) -> Values {
        let scope =
            if call.name.starts_with("sub_group_") { Scope::SubGroup } else { Scope::WorkGroup };
        if let Some(query) = query_named(call.name) {
            let operands: Values = call.arguments.iter().flatten().copied().collect();
            return smallvec![self.compute(
                Op::WorkItem(query),
                &operands,
                ir_type(call.result().0)
            )];
        }
        if call.result().1 > 0 {
            return smallvec![self.collective(call, scope)];
        }
        self.emit(
            if call.name.ends_with("barrier") { Op::Barrier(scope) } else { Op::Fence },
            &[call.scalar(0)],
            &[],
        );
        Values::new()
    }

    fn collective(&mut self, call: &Call, scope: Scope) -> Value {
        let action = call.name.split_once("_group_").map_or("", |(_, action)| action);
        let mut operands: Values = smallvec![call.scalar(0)];
        let combine = match (action.rsplit('_').next(), call.result().0.is_signed()) {
            (Some("min" | "all"), true) => Combine::Min,
            (Some("max" | "any"), true) => Combine::Max,
            (Some("min"), false) => Combine::MinUnsigned,
            (Some("max"), false) => Combine::MaxUnsigned,
            _ => Combine::Add,
        };
        let collective = match action {
            "broadcast" => {
                operands.push(self.linear_id(call));
                Collective::Broadcast
            }
            "all" | "any" => {
                let holds = self.compare_with(Comparison::NotEqual, operands[0], 0);
                operands[0] = self.convert(holds, ir::Type::I32, false);
                Collective::Reduce(combine)
            }
            _ if action.starts_with("scan_inclusive") => Collective::InclusiveScan(combine),
            _ if action.starts_with("scan_exclusive") => Collective::ExclusiveScan(combine),
            _ => Collective::Reduce(combine),
        };
        self.compute(Op::Collective(scope, collective), &operands, self.type_of(operands[0]))
    }

    /// The work-item that a broadcast's one to three ids name.
    fn linear_id(&mut self, call: &Call) -> Value {
        let mut id = call.scalar(call.arguments.len() - 1);
        for axis in (0..call.arguments.len() - 2).rev() {
            let dimension = self.constant(axis as u64, ir::Type::I32);
            let size = self.compute(Op::WorkItem(Query::LocalSize), &[dimension], ir::Type::I64);
            let scaled = self.binary(BinaryOp::Multiply, id, size);
            id = self.binary(BinaryOp::Add, scaled, call.scalar(axis + 1));
        }
        self.convert(id, ir::Type::I32, false)
    }
}
