//! The findings of one context.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, OnceLock};

use clspec_executor::Finding;

use super::journal::{self, is_under_check, place_key};
use crate::lock::lock;

#[derive(Default)]
pub(crate) struct Checks {
    /// Set once the application has asked for checks.
    kept: OnceLock<Mutex<Kept>>,
}

/// Each place once, in the order in which they were found.
#[derive(Default)]
struct Kept {
    findings: Vec<Finding>,
    positions: HashMap<u64, usize>,
}

impl Checks {
    pub fn are_on(&self) -> bool {
        is_under_check() || self.kept.get().is_some()
    }

    pub fn turn_on(&self) {
        self.kept.get_or_init(Mutex::default);
    }

    /// Takes note of a launch and of what it found.
    pub fn record(&self, kernel: &str, findings: Vec<Finding>) {
        journal::record(kernel, &findings);
        let Some(kept) = self.kept.get() else { return };
        let Kept { findings: all, positions } = &mut *lock(kept);
        for finding in findings {
            match positions.entry(place_key(&finding)) {
                Entry::Occupied(position) => {
                    let count = &mut all[*position.get()].count;
                    *count = count.saturating_add(finding.count);
                }
                Entry::Vacant(position) => {
                    position.insert(all.len());
                    all.push(finding);
                }
            }
        }
    }

    pub fn take_findings(&self) -> Vec<Finding> {
        self.kept.get().map_or_else(Vec::new, |kept| std::mem::take(&mut *lock(kept)).findings)
    }
}
