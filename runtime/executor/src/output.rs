//! What a launch leaves besides its results: printed text, and reports of what the kernel did wrong.

use std::collections::BTreeMap;

use crate::check::{Fault, Finding, Mistake};
use crate::launch::Shared;
use crate::module::lock;

/// The side effects of a launch.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// What `printf` wrote: by group, then by barrier, then by work-item.
    pub printed: Vec<u8>,
    /// The [`text`](Finding::text) of each finding that no earlier launch of the kernel had.
    pub reports: Vec<String>,
    /// The launch's mistakes. Without checks, those are the accesses that did nothing or read zero.
    pub findings: Vec<Finding>,
}

/// When a work-item printed: its tile, how many barriers that had passed, and its place in the tile.
pub(crate) type Moment = (usize, usize, usize);

#[derive(Default)]
pub(crate) struct Journal {
    printed: Vec<(Moment, Vec<u8>)>,
    faults: BTreeMap<Mistake, Fault>,
}

impl Journal {
    pub fn print(&mut self, moment: Moment, text: &[u8]) {
        match self.printed.last_mut() {
            Some((last, earlier)) if *last == moment => earlier.extend(text),
            _ if text.is_empty() => {}
            _ => self.printed.push((moment, text.to_vec())),
        }
    }

    /// Of the faults with one mistake, that of the first work-item is kept.
    pub fn note(&mut self, fault: Fault) {
        let kept = self
            .faults
            .entry(fault.problem.mistake(fault.location))
            .or_insert(Fault { count: 0, ..fault });
        let count = kept.count + fault.count;
        if fault.work_item.iter().rev().lt(kept.work_item.iter().rev()) {
            *kept = fault;
        }
        kept.count = count;
    }

    pub fn append(&mut self, mut other: Self) {
        self.printed.append(&mut other.printed);
        other.faults.into_values().for_each(|fault| self.note(fault));
    }

    pub fn into_output(mut self, launch: &Shared) -> Output {
        self.printed.sort_by_key(|&(moment, _)| moment);
        let printed = self.printed.into_iter().flat_map(|(_, text)| text).collect();
        let mut output = Output { printed, ..Output::default() };
        for (mistake, fault) in self.faults {
            let finding = fault.describe(launch);
            if lock(&launch.kernel.prepared().reported).insert(mistake) {
                output.reports.push(finding.text.clone());
            }
            output.findings.push(finding);
        }
        output
    }
}
