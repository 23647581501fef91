//! OpenCL C kernels on the embedded driver and on each installed CPU driver, with all cores.

mod cases;
mod checked;
mod clblast;
mod contender;
mod limits;

use std::time::{Instant, SystemTime};

use anyhow::Result;
use clspec::prelude::*;

use self::cases::{Case, FULL, SMALL, SOURCE};
use self::contender::{Contender, race};
use crate::harness::Bench;
use crate::table::{Table, Unit};

/// The kernels that are built afresh to time a first result: about 50 lines.
const FIRST_KERNELS: usize = 5;

/// The interpreter, which gets smaller sizes and a table of its own.
const OCLGRIND: &str = "Oclgrind";

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let contenders = Contender::all(|name| name != OCLGRIND)?;
    let mut tables = vec![
        kernels(bench, &contenders)?,
        delays(bench, &contenders)?,
        limits::speed(bench, &contenders[0])?,
        limits::memory(bench, &contenders[0])?,
        checked::beside_unchecked(bench)?,
    ];
    tables.extend(checked::beside_oclgrind(bench)?);
    Ok(tables)
}

/// `seconds` has a figure for each contender, and `target` gives the one for a peer's name.
fn add_row(
    table: &mut Table,
    title: &str,
    contenders: &[Contender],
    seconds: &[f64],
    target: fn(&str) -> Option<f64>,
) {
    let scale = if let Unit::Time("µs") = table.unit { 1e6 } else { 1e3 };
    let row = table.row(title, seconds[0] * scale);
    for (peer, seconds) in contenders.iter().zip(seconds).skip(1) {
        row.peer(&peer.name, seconds * scale, target(&peer.name));
    }
}

/// For each contender, the geometric mean of its figures in `rows`.
fn means(rows: &[Vec<f64>]) -> Vec<f64> {
    let mean =
        |who: usize| (rows.iter().map(|row| row[who].ln()).sum::<f64>() / rows.len() as f64).exp();
    (0..rows[0].len()).map(mean).collect()
}

fn kernels(bench: &Bench, contenders: &[Contender]) -> Result<Table> {
    let cores = std::thread::available_parallelism()?;
    let mut table = Table::new(format!("Kernels, on {cores} cores"), Unit::Time("ms"));
    let (mut titles, mut rows) = (Vec::new(), Vec::new());
    for case in
        cases::all(FULL).iter().filter(|case| bench.wants(&format!("peers: {}", case.title)))
    {
        titles.push(case.title);
        rows.push(race(bench, contenders, case)?);
    }
    if bench.wants(&format!("peers: {}", clblast::TITLE)) {
        titles.push(clblast::TITLE);
        rows.extend(clblast::race(bench, contenders)?);
    }
    for (title, seconds) in titles.iter().zip(&rows) {
        add_row(&mut table, title, contenders, seconds, |name| {
            name.starts_with("PoCL 3").then_some(0.5)
        });
    }
    if rows.len() > 1 {
        let target = |name: &str| Some(if name.starts_with("PoCL") { 2.0 } else { 0.6 });
        add_row(&mut table, "geometric mean", contenders, &means(&rows), target);
    }
    Ok(table)
}

fn delays(bench: &Bench, contenders: &[Contender]) -> Result<Table> {
    let mut table = Table::new("Delays", Unit::Time("µs"));
    let title = "source to first result, cold cache";
    if bench.wants(title) {
        let seconds = contenders.iter().map(first_result).collect::<Result<Vec<_>>>()?;
        add_row(&mut table, title, contenders, &seconds, |_| Some(20.0));
    }
    let title = "an empty launch, waited for";
    if bench.wants(title) {
        let empty = Case {
            kernel: "empty",
            len: 1,
            global: [1; 3],
            results: 0,
            ..cases::named("triad", SMALL)
        };
        add_row(&mut table, title, contenders, &race(bench, contenders, &empty)?, |_| Some(1.0));
    }
    Ok(table)
}

/// The median time from a source that no cache has seen to the result of a small launch.
fn first_result(Contender { name, queue, .. }: &Contender) -> Result<f64> {
    let kernels: String = SOURCE.split_inclusive("\n}\n").take(FIRST_KERNELS).collect();
    let case = cases::named("product", SMALL);
    let (data, mut times) = (case.data(), Vec::new());
    for _ in 0..5 {
        let unique = SystemTime::UNIX_EPOCH.elapsed()?.as_nanos();
        let source = format!("{kernels}\nkernel void k{unique}(void) {{}}");
        let start = Instant::now();
        let program = Program::from_source(queue.context(), &source, "")?;
        drop(Contender { name: name.clone(), queue: queue.clone(), program }.job(&case, &data)?);
        times.push(start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}
