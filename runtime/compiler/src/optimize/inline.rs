//! Replaces every call with the code that it calls. The linker has refused recursion and bounded the result's size.

use crate::ir::{Block, BlockId, Exit, Function, Instruction, Op, RoutineId, Unit, Value, Values};

/// A call whose code is still to be copied in.
struct Call {
    routine: RoutineId,
    /// The block that ends where the call was.
    before: BlockId,
    /// The block that starts after it, or `None` for the kernel itself.
    after: Option<BlockId>,
    arguments: Values,
    results: Values,
}

pub(super) fn inline(unit: &Unit, kernel: RoutineId) -> Function {
    let mut function = Function::default();
    let before = function.new_block();
    let (arguments, results) = (Values::new(), Values::new());
    let mut calls = vec![Call { routine: kernel, before, after: None, arguments, results }];
    while let Some(call) = calls.pop() {
        let body = unit.routines[call.routine.index()]
            .body
            .as_ref()
            .expect("the linker found every definition");
        copy_body(&mut function, body, &call, &mut calls);
    }
    function
}

fn copy_body(function: &mut Function, body: &Function, call: &Call, calls: &mut Vec<Call>) {
    let (first_value, first_block) = (function.types.len() as u32, function.blocks.len() as u32);
    let renamed = |values: &[Value]| {
        values.iter().map(|value| Value(first_value + value.0)).collect::<Values>()
    };
    function.types.extend(&body.types);
    function.blocks.resize_with(function.blocks.len() + body.blocks.len(), Block::default);

    let caller = function.block_mut(call.before);
    caller.instructions.extend(copies(&renamed(&body.parameters), &call.arguments));
    caller.exit = Exit::Jump(BlockId(first_block));

    for (index, block) in body.blocks.iter().enumerate() {
        let mut current = BlockId(first_block + index as u32);
        for instruction in &block.instructions {
            let (operands, results) =
                (renamed(&instruction.operands), renamed(&instruction.results));
            if let Op::Call(routine) = instruction.op {
                let after = function.new_block();
                calls.push(Call {
                    routine,
                    before: current,
                    after: Some(after),
                    arguments: operands,
                    results,
                });
                current = after;
            } else {
                let (op, location) = (instruction.op.clone(), instruction.location);
                function.block_mut(current).instructions.push(Instruction {
                    op,
                    operands,
                    results,
                    location,
                });
            }
        }
        let last = function.block_mut(current);
        last.exit = match (&block.exit, call.after) {
            (Exit::Return(_), None) => Exit::default(),
            (Exit::Return(results), Some(after)) => {
                last.instructions.extend(copies(&call.results, &renamed(results)));
                let unset = call.results.iter().skip(results.len());
                let make = |&result: &Value| {
                    Instruction::new(Op::Unset, &[], &[result], Default::default())
                };
                last.instructions.extend(unset.map(make));
                Exit::Jump(after)
            }
            (exit, _) => {
                let mut exit = exit.clone();
                exit.targets_mut().for_each(|target| target.0 += first_block);
                exit.operands_mut().iter_mut().for_each(|value| value.0 += first_value);
                exit
            }
        };
    }
}

fn copies<'a>(
    targets: &'a [Value],
    sources: &'a [Value],
) -> impl Iterator<Item = Instruction> + 'a {
    targets.iter().zip(sources).map(|(&target, &source)| Instruction::copy(target, source))
}
