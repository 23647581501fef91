//! The commands of one kind that may still be running on an allocation.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::footprint::{Footprint, overlapping};
use crate::sync::completion::{Completion, Ticket};
use crate::sync::lane::Lane;
use crate::sync::push_pruning;

/// How many of the newest entries are searched for one that a new command makes redundant.
const RECENT: usize = 4;

#[derive(Default)]
pub(super) struct History {
    /// Kept out of the map, so that memory without sub-buffers never pays for a search.
    whole: Vec<Completion>,
    parts: BTreeMap<Footprint, Vec<Completion>>,
    /// The size of `parts` at which all of it is next checked for commands that have ended.
    prune_at: usize,
}

impl History {
    #[inline]
    pub fn record(&mut self, footprint: Footprint, lane: &Arc<Lane>, ticket: &Ticket) {
        let commands =
            if footprint == Footprint::WHOLE { &mut self.whole } else { self.part(footprint) };
        let is_redundant = |earlier: &&mut Completion| {
            earlier.is_ordered_by(lane) && earlier.ticket.number <= ticket.follows
        };
        match commands.iter_mut().rev().take(RECENT).find(is_redundant) {
            Some(earlier) => earlier.ticket = ticket.clone(),
            None => {
                let command = Completion { lane: lane.clone(), ticket: ticket.clone() };
                push_pruning(commands, command, |command| !command.has_ended());
            }
        }
    }

    fn part(&mut self, footprint: Footprint) -> &mut Vec<Completion> {
        if self.parts.len() >= self.prune_at {
            self.parts.retain(|_, commands| {
                commands.retain(|command| !command.has_ended());
                !commands.is_empty()
            });
            self.prune_at = 2 * self.parts.len() + RECENT;
        }
        self.parts.entry(footprint).or_default()
    }

    /// Adds the commands that overlap `footprint` to `found`, and forgets those that have ended.
    #[inline]
    pub fn find_unfinished(&mut self, footprint: Footprint, found: &mut Vec<Completion>) {
        if !self.whole.is_empty() {
            copy_unfinished(&mut self.whole, found);
        }
        if !self.parts.is_empty() {
            self.find_in_parts(footprint, found);
        }
    }

    fn find_in_parts(&mut self, footprint: Footprint, found: &mut Vec<Completion>) {
        for key in overlapping(&self.parts, footprint).collect::<Vec<_>>() {
            let commands = self.parts.entry(key).or_default();
            copy_unfinished(commands, found);
            if commands.is_empty() {
                self.parts.remove(&key);
            }
        }
    }
}

fn copy_unfinished(commands: &mut Vec<Completion>, found: &mut Vec<Completion>) {
    commands.retain(|command| !command.has_ended());
    found.extend_from_slice(commands);
}
