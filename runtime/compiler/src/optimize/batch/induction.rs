//! Splits a loop's counter that starts apart and moves in step, as in `i = id; i += size`, into its start and a shared
//! distance. Addresses that are made from it are then as simple as those made from `id`.

use rustc_hash::FxHashMap;

use super::divergence::Divergence;
use crate::ir::{BinaryOp, Function, Instruction, Location, Op, Value};

const ADD: Op = Op::Binary(BinaryOp::Add);

pub(super) fn split_counters(function: &mut Function, divergence: &Divergence) {
    let is_varying = |value: Value| divergence.is_varying[value.index()];
    let sums = function
        .instructions()
        .filter(|it| it.op == ADD && !function.type_of(it.results[0]).is_float());
    let sums: FxHashMap<Value, [Value; 2]> =
        sums.map(|it| (it.results[0], [it.operands[0], it.operands[1]])).collect();
    for it in function.block_ids().filter_map(|block| divergence.loops.headed_by(block)) {
        let mut phis = std::mem::take(&mut function.block_mut(it.header).phis);
        for phi in &mut phis {
            let input = |block| {
                phi.inputs.iter().find(|&&(source, _)| source == block).map(|&(_, input)| input)
            };
            let (Some(start), Some(next)) = (input(it.preheader()), input(it.latch)) else {
                continue;
            };
            let step = match sums.get(&next) {
                Some(&[counter, step] | &[step, counter]) if counter == phi.result => step,
                _ => continue,
            };
            if !is_varying(start) || is_varying(step) {
                continue;
            }
            let [zero, distance, further] =
                [(); 3].map(|()| function.new_value(function.type_of(start)));
            let make = |op, operands: &[Value], result| {
                Instruction::new(op, operands, &[result], Location::default())
            };
            function.block_mut(it.preheader()).instructions.push(make(Op::Constant(0), &[], zero));
            function
                .block_mut(it.header)
                .instructions
                .insert(0, make(ADD, &[start, distance], phi.result));
            function.block_mut(it.latch).instructions.push(make(ADD, &[distance, step], further));
            (phi.result, phi.inputs) =
                (distance, vec![(it.preheader(), zero), (it.latch, further)]);
        }
        function.block_mut(it.header).phis = phis;
    }
}
