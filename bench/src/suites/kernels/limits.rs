//! The embedded driver beside what bounds it: the memory's speed, the cores, and its own working memory.

use std::fs;
use std::hint::black_box;

use anyhow::{Context as _, Result};
use clspec::Partition;
use clspec::prelude::*;
use rayon::prelude::*;

use super::cases::{self, Case, Data, FULL};
use super::contender::{Contender, race};
use crate::harness::Bench;
use crate::table::{Table, Unit};

const ONE_ITEM: &str = "one work-item, 1 M iterations";

pub fn speed(bench: &Bench, ours: &Contender) -> Result<Table> {
    let mut table = Table::new("Kernels beside their limits", Unit::Time("ms"));
    let streaming = cases::named("triad", FULL);
    if bench.wants(streaming.title) {
        let data = streaming.data();
        let mut out = data.a.clone();
        let mover = Box::new(|| {
            let inputs = data.a.par_chunks(1 << 16).zip(data.b.par_chunks(1 << 16));
            black_box(&mut out).par_chunks_mut(1 << 16).zip(inputs).for_each(|(out, (a, b))| {
                let pairs = out.iter_mut().zip(a.iter().zip(b));
                pairs.for_each(|(out, (a, b))| *out = f32::from_bits(a.to_bits() ^ b.to_bits()));
            });
            Ok(())
        });
        let seconds = bench.race(&mut [ours.job(&streaming, &data)?, mover])?;
        table.row(streaming.title, seconds[0] * 1e3).peer(
            "moving the bytes",
            seconds[1] * 1e3,
            Some(0.8),
        );
    }

    if bench.wants(ONE_ITEM) {
        one_item(bench, ours, &mut table)?;
    }

    let on_cores = |count| {
        let part = ours.queue.device().partition(Partition::ByCounts(&[count]))?.remove(0);
        Contender::new("clspec", Queue::new(&part)?)
    };
    if ours.queue.device().max_compute_units()? >= 2 {
        let contenders = [on_cores(2)?, on_cores(1)?];
        let cases = ["n_body", "escape_time", "transcendental", "hash"]
            .map(|name| cases::named(name, FULL));
        for case in cases.iter().filter(|case| bench.wants(case.title)) {
            let seconds = race(bench, &contenders, case)?;
            let title = format!("{}, on two cores", case.title);
            table.row(title, seconds[0] * 1e3).peer("on one core", seconds[1] * 1e3, Some(1.8));
        }
    }
    Ok(table)
}

fn one_item(bench: &Bench, ours: &Contender, table: &mut Table) -> Result<()> {
    let sum = |data: &Data, _| data.a.iter().zip(&data.b).map(|(a, b)| a * b).sum();
    let len = 1 << 20;
    let streaming = cases::named("triad", FULL);
    let case = Case {
        kernel: "serial",
        n: len,
        len,
        global: [1; 3],
        results: 1,
        expected: sum,
        ..streaming
    };
    let data = case.data();
    let in_rust = Box::new(|| {
        black_box(sum(black_box(&data), 0));
        Ok(())
    });
    let seconds = bench.race(&mut [ours.job(&case, &data)?, in_rust])?;
    table.row(ONE_ITEM, seconds[0] * 1e3).peer("the loop in Rust", seconds[1] * 1e3, None);
    Ok(())
}

/// By how much the process's peak memory grows in a launch. Linux keeps that figure.
pub fn memory(bench: &Bench, ours: &Contender) -> Result<Table> {
    let mut table = Table::new("Memory beyond the buffers", Unit::Time("MiB"));
    let title = "a launch of 2³² work-items, in groups with barriers";
    if bench.wants(title) && fs::write("/proc/self/clear_refs", "5").is_ok() {
        let before = peak_mebibytes()?;
        let (global, local) = ([1 << 32, 1, 1], Some([4096, 1, 1]));
        let case = Case {
            kernel: "turns",
            len: 1,
            results: 0,
            global,
            local,
            ..cases::named("triad", FULL)
        };
        drop(ours.job(&case, &case.data())?);
        let growth = (peak_mebibytes()? - before).max(1.0 / 1024.0);
        table.row(title, growth).peer("the limit", 64.0, Some(1.0));
    }
    Ok(table)
}

fn peak_mebibytes() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("there is no VmHWM")?;
    Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
}
