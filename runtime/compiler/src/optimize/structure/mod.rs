//! Puts the blocks of a function with assignable values into the order that lock-step execution needs.
//!
//! Afterwards every edge goes forward, except for one in each [`Loop`](super::Loop). A batch that always runs the
//! earliest block at which a work-item waits then comes back together as soon as it can, and all work-items in a loop
//! are in the same iteration.

mod components;
mod tidy;

use self::components::Components;
use crate::ir::{BlockId, Comparison, Exit, Function, Instruction, Location, Op, Type};

pub(super) fn structure(function: &mut Function) {
    tidy::tidy(function);
    let mut orderer =
        Orderer { predecessors: function.predecessors(), order: Vec::new(), function };
    orderer.order_all();
    let order = orderer.order;
    tidy::keep_in_order(function, &order);
}

struct Orderer<'a> {
    function: &'a mut Function,
    predecessors: Vec<Vec<BlockId>>,
    order: Vec<BlockId>,
}

impl Orderer<'_> {
    fn order_all(&mut self) {
        let mut components = Components::default();
        // The last entry is the next to be placed.
        let mut pending =
            components.find(self.function, &self.function.block_ids().collect::<Vec<_>>());
        while let Some(mut blocks) = pending.pop() {
            if let [only] = blocks[..]
                && !self.jumps_to_itself(only)
            {
                self.order.push(only);
                continue;
            }
            let header = self.make_loop(&mut blocks);
            self.order.push(header);
            blocks.retain(|&block| block != header);
            pending.extend(components.find(self.function, &blocks));
        }
    }

    fn jumps_to_itself(&self, block: BlockId) -> bool {
        self.function.block(block).exit.targets().any(|target| target == block)
    }

    /// Gives a cycle one header, one latch and a preheader, which it places. Returns the header.
    fn make_loop(&mut self, blocks: &mut Vec<BlockId>) -> BlockId {
        blocks.sort_unstable();
        let is_entered = |block: &BlockId| !self.sources(*block, blocks).1.is_empty();
        let entries: Vec<BlockId> = blocks.iter().copied().filter(is_entered).collect();
        let header = match entries[..] {
            [only] => only,
            _ => self.dispatch(&entries, blocks),
        };

        let (inside, outside) = self.sources(header, blocks);
        if !self.is_one_jump(&outside) || self.order.last() != outside.first() {
            let preheader = self.interpose(&outside, header, header);
            self.order.push(preheader);
        }
        if !self.is_one_jump(&inside) {
            blocks.push(self.interpose(&inside, header, header));
        }
        header
    }

    /// The predecessors of `block` that are among the sorted `blocks`, and the others.
    fn sources(&self, block: BlockId, blocks: &[BlockId]) -> (Vec<BlockId>, Vec<BlockId>) {
        self.predecessors[block.index()]
            .iter()
            .partition(|source| blocks.binary_search(source).is_ok())
    }

    fn is_one_jump(&self, sources: &[BlockId]) -> bool {
        matches!(*sources, [only] if matches!(self.function.block(only).exit, Exit::Jump(_)))
    }

    fn new_block(&mut self) -> BlockId {
        self.predecessors.push(Vec::new());
        self.function.new_block()
    }

    fn set_exit(&mut self, block: BlockId, exit: Exit) {
        exit.targets().for_each(|target| self.predecessors[target.index()].push(block));
        self.function.block_mut(block).exit = exit;
    }

    /// Sends the edges from `sources` to `target` into a new block, which jumps to `next`.
    fn interpose(&mut self, sources: &[BlockId], target: BlockId, next: BlockId) -> BlockId {
        let between = self.new_block();
        for &source in sources {
            let edges = self.function.block_mut(source).exit.targets_mut();
            edges.filter(|edge| **edge == target).for_each(|edge| *edge = between);
        }
        let function = &*self.function;
        let still_leads_there =
            |source: &BlockId| function.block(*source).exit.targets().any(|it| it == target);
        self.predecessors[target.index()].retain(still_leads_there);
        self.predecessors[between.index()] = sources.to_vec();
        self.set_exit(between, Exit::Jump(next));
        between
    }

    /// Makes a header for a cycle that `goto` or `switch` enters in several places. Every edge to one of them notes
    /// which it was and goes to the header, which passes it on.
    fn dispatch(&mut self, entries: &[BlockId], blocks: &mut Vec<BlockId>) -> BlockId {
        let nowhere = Location::default();
        let wanted = self.function.new_value(Type::I32);
        let tests: Vec<BlockId> = entries.iter().map(|_| self.new_block()).collect();
        blocks.extend(&tests);
        for (number, &entry) in entries.iter().enumerate() {
            let (inside, outside) = self.sources(entry, blocks);
            let notes = [&inside, &outside].map(|sources| self.interpose(sources, entry, tests[0]));
            for note in notes {
                let instruction =
                    Instruction::new(Op::Constant(number as u64), &[], &[wanted], nowhere);
                self.function.block_mut(note).instructions.push(instruction);
            }
            blocks.push(notes[0]);
            self.order.push(notes[1]);
        }
        for (number, (&test, &entry)) in tests.iter().zip(entries).enumerate() {
            let Some(&otherwise) = tests.get(number + 1) else {
                self.set_exit(test, Exit::Jump(entry));
                break;
            };
            let [constant, condition] =
                [Type::I32, Type::Bool].map(|ty| self.function.new_value(ty));
            self.function.block_mut(test).instructions = vec![
                Instruction::new(Op::Constant(number as u64), &[], &[constant], nowhere),
                Instruction::new(
                    Op::Compare(Comparison::Equal),
                    &[wanted, constant],
                    &[condition],
                    nowhere,
                ),
            ];
            self.set_exit(test, Exit::Branch { condition, then: entry, otherwise });
        }
        tests[0]
    }
}
