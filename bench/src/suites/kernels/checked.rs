//! Kernels with checks on, beside the same kernels without them and beside Oclgrind.
//!
//! A finding fails the launch, so these runs also show that correct kernels get none.

use anyhow::Result;
use clspec::prelude::*;

use super::cases::{self, FULL, SMALL};
use super::contender::{Contender, race};
use super::{OCLGRIND, add_row, means};
use crate::harness::Bench;
use crate::table::{Table, Unit};

/// Oclgrind looks for races and uninitialized values only if these are set. `cargo xtask bench` sets them.
const OCLGRIND_CHECKS: [&str; 2] = ["OCLGRIND_DATA_RACES", "OCLGRIND_UNINITIALIZED"];

/// Oclgrind 21.10 crashes on the first of these kernels, and spends its time on false reports about the second.
const OCLGRIND_FAILS: [&str; 2] = ["n_body", "resample"];

pub fn beside_unchecked(bench: &Bench) -> Result<Table> {
    let unchecked = Contender::new("without checks", Queue::new(&Device::embedded()?)?)?;
    table(bench, "Checked kernels", FULL, unchecked, |_| Some(0.1))
}

pub fn beside_oclgrind(bench: &Bench) -> Result<Option<Table>> {
    let Ok(device) = Device::named(OCLGRIND) else {
        eprintln!("left out {OCLGRIND}: the loader does not list it");
        return Ok(None);
    };
    if let Some(unset) = OCLGRIND_CHECKS.iter().find(|name| std::env::var_os(name).is_none()) {
        eprintln!("left out {OCLGRIND}: {unset} is not set");
        return Ok(None);
    }
    let oclgrind = Contender::new(OCLGRIND, Queue::new(&device)?)?;
    let title = format!("Checked kernels, with sides {} times smaller", FULL / SMALL);
    table(bench, &title, SMALL, oclgrind, |_| Some(20.0)).map(Some)
}

fn table(
    bench: &Bench,
    title: &str,
    side: usize,
    peer: Contender,
    target: fn(&str) -> Option<f64>,
) -> Result<Table> {
    let mut cases = cases::all(side);
    cases.retain(|case| peer.name != OCLGRIND || !OCLGRIND_FAILS.contains(&case.kernel));
    let contenders = [Contender::new("clspec", Queue::with_checks()?)?, peer];
    let mut table = Table::new(title, Unit::Time("ms"));
    let mut rows = Vec::new();
    for case in cases {
        // The rest of a title is the full size.
        let kind = case.title.split_once(", ").map_or(case.title, |(kind, _)| kind);
        if bench.wants(&format!("checked, {side}: {kind}")) {
            let seconds = race(bench, &contenders, &case)?;
            add_row(&mut table, kind, &contenders, &seconds, target);
            rows.push(seconds);
        }
    }
    if rows.len() > 1 {
        add_row(&mut table, "geometric mean", &contenders, &means(&rows), target);
    }
    Ok(table)
}
