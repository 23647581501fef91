//! The strongly connected components of a set of blocks, by Tarjan's method without recursion.

use crate::ir::{BlockId, Function};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    /// Outside the set, or in a component already.
    #[default]
    Ignored,
    Unvisited,
    /// On the stack, at this height.
    Open(usize),
}

/// Scratch space, kept so that a small set costs little in a large function.
#[derive(Default)]
pub(super) struct Components {
    states: Vec<State>,
}

/// A block whose edges are being followed.
struct Visit {
    block: BlockId,
    height: usize,
    edges_followed: usize,
    lowest_reached: usize,
}

impl Components {
    /// The components of `blocks`, with each before all that lead to it.
    pub fn find(&mut self, function: &Function, blocks: &[BlockId]) -> Vec<Vec<BlockId>> {
        self.states.resize(function.blocks.len(), State::Ignored);
        blocks.iter().for_each(|block| self.states[block.index()] = State::Unvisited);
        let (mut components, mut stack, mut visits) = (Vec::new(), Vec::new(), Vec::new());
        for &root in blocks {
            if self.states[root.index()] == State::Unvisited {
                visits.push(self.open(root, &mut stack));
            }
            while let Some(visit) = visits.last_mut() {
                // Following the last edge first leaves `then` before `else` in the final order.
                let edge =
                    function.block(visit.block).exit.targets().rev().nth(visit.edges_followed);
                visit.edges_followed += 1;
                match edge.map(|target| (target, self.states[target.index()])) {
                    Some((_, State::Ignored)) => {}
                    Some((_, State::Open(height))) => {
                        visit.lowest_reached = visit.lowest_reached.min(height)
                    }
                    Some((target, State::Unvisited)) => visits.push(self.open(target, &mut stack)),
                    None => {
                        let Visit { height, lowest_reached, .. } = *visit;
                        visits.pop();
                        if lowest_reached == height {
                            let component = stack.split_off(height);
                            component
                                .iter()
                                .for_each(|block| self.states[block.index()] = State::Ignored);
                            components.push(component);
                        } else if let Some(parent) = visits.last_mut() {
                            parent.lowest_reached = parent.lowest_reached.min(lowest_reached);
                        }
                    }
                }
            }
        }
        components
    }

    fn open(&mut self, block: BlockId, stack: &mut Vec<BlockId>) -> Visit {
        let height = stack.len();
        self.states[block.index()] = State::Open(height);
        stack.push(block);
        Visit { block, height, edges_followed: 0, lowest_reached: height }
    }
}
