//! Removes the instructions and phis whose results nothing needs.

use crate::ir::{Function, Instruction, Phi, Value};

#[derive(Clone, Copy)]
enum Source<'a> {
    /// Also a value whose source has been followed already.
    None,
    Instruction(&'a Instruction),
    Phi(&'a Phi),
}

pub(super) fn remove(function: &mut Function) {
    let mut sources = vec![Source::None; function.types.len()];
    let mut pending: Vec<Value> = Vec::new();
    for block in &function.blocks {
        block.phis.iter().for_each(|phi| sources[phi.result.index()] = Source::Phi(phi));
        for instruction in &block.instructions {
            instruction
                .results
                .iter()
                .for_each(|result| sources[result.index()] = Source::Instruction(instruction));
            if instruction.op.has_effect() {
                pending.extend(&instruction.operands);
            }
        }
        pending.extend(block.exit.operands());
    }

    let mut is_needed = vec![false; function.types.len()];
    while let Some(value) = pending.pop() {
        is_needed[value.index()] = true;
        match std::mem::replace(&mut sources[value.index()], Source::None) {
            Source::None => {}
            Source::Instruction(instruction) => pending.extend(&instruction.operands),
            Source::Phi(phi) => pending.extend(phi.inputs.iter().map(|&(_, input)| input)),
        }
    }

    for block in &mut function.blocks {
        block.phis.retain(|phi| is_needed[phi.result.index()]);
        block
            .instructions
            .retain(|it| it.op.has_effect() || it.results.iter().any(|it| is_needed[it.index()]));
    }
}
