//! The common `float` functions over a slice in the first-level cache.

use std::cell::RefCell;
use std::hint::black_box;
use std::ops::Range;

use anyhow::{Result, ensure};
use bytemuck::{cast_slice, cast_slice_mut};
use clspec_builtins::{InstructionSet, slice};

use crate::harness::{Bench, Job, Memory};
use crate::peers::sleef::{Sleef, erff};
use crate::table::{Table, Unit};

const LEN: usize = 2048;

/// The peers, and how many times as fast as each the geometric mean should be.
const PEERS: [(&str, f64); 2] = [("Rust's f32", 5.0), ("SLEEF", 1.0)];

/// Each contender is within 2 ulp of the truth, so they are within twice that of each other.
const TOLERANCE: u32 = 4;

/// A loop over two inputs and the results. A function of one argument ignores the second input.
type Loop = fn(&[f32], &[f32], &mut [f32]);

struct Case {
    name: &'static str,
    /// Where the first argument is drawn from, uniformly. A second is from -10 to 10.
    range: Range<f32>,
    ours: Loop,
    rust: Loop,
}

macro_rules! case {
    ($name:ident($x:ident $(, $y:ident)?), $range:expr, $rust:expr) => {
        Case {
            name: stringify!($name),
            range: $range,
            ours: |$x, _second, results| {
                $(let $y = _second;)?
                slice::$name($x, $($y,)? results)
            },
            rust: |first, second, results| {
                for ((&$x, &_second), result) in first.iter().zip(second).zip(results) {
                    $(let $y = _second;)?
                    *result = $rust;
                }
            },
        }
    };
}

const CASES: [Case; 13] = [
    case!(exp(x), -80.0..80.0, x.exp()),
    case!(exp2(x), -100.0..100.0, x.exp2()),
    case!(log(x), 0.001..1000.0, x.ln()),
    case!(log2(x), 0.001..1000.0, x.log2()),
    case!(sin(x), -100.0..100.0, x.sin()),
    case!(cos(x), -100.0..100.0, x.cos()),
    case!(tan(x), -100.0..100.0, x.tan()),
    case!(atan2(y, x), -10.0..10.0, y.atan2(x)),
    case!(pow(x, y), 0.01..100.0, x.powf(y)),
    case!(tanh(x), -5.0..5.0, x.tanh()),
    case!(erf(x), -4.0..4.0, erff(x)),
    case!(sqrt(x), 0.001..1000.0, x.sqrt()),
    case!(rsqrt(x), 0.001..1000.0, x.sqrt().recip()),
];

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let sleef = Sleef::load().inspect_err(|error| eprintln!("left out SLEEF: {error:#}")).ok();
    let mut sets: Vec<_> = InstructionSet::available().filter(|set| set.name() != "SSE2").collect();
    sets.reverse();
    sets.into_iter().map(|set| set.scope(|| measure_set(bench, set, sleef.as_ref()))).collect()
}

fn measure_set(bench: &Bench, set: InstructionSet, sleef: Option<&Sleef>) -> Result<Table> {
    let title = format!("{}, {LEN} floats in cache, one thread", set.name());
    let mut table = Table::new(&title, Unit::Rate("Mvalue/s"));
    let mut all_rates = Vec::new();
    for case in CASES.iter().filter(|case| bench.wants(&format!("{title} {}", case.name))) {
        let rates = measure(bench, case, set, sleef)?;
        let row = table.row(case.name, rates[0]);
        for ((peer, _), &rate) in PEERS.into_iter().zip(&rates[1..]) {
            row.peer(peer, rate, None);
        }
        all_rates.push(rates);
    }
    if all_rates.len() == CASES.len() {
        let mean = |contender: usize| {
            let logarithms = all_rates.iter().map(|rates| rates[contender].ln());
            (logarithms.sum::<f64>() / CASES.len() as f64).exp()
        };
        let row = table.row("geometric mean", mean(0));
        for ((peer, target), contender) in PEERS.into_iter().zip(1..all_rates[0].len()) {
            row.peer(peer, mean(contender), Some(target));
        }
    }
    Ok(table)
}

/// Our rate, and then those of the peers that are here, in the order of [`PEERS`].
fn measure(
    bench: &Bench,
    case: &Case,
    set: InstructionSet,
    sleef: Option<&Sleef>,
) -> Result<Vec<f64>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let [first, second] = [case.range.clone(), -10.0..10.0].map(|range| {
        let mut memory = Memory::new(LEN * size_of::<f32>());
        cast_slice_mut(&mut memory)
            .fill_with(|| range.start + rng.f32() * (range.end - range.start));
        memory
    });
    let (first, second): (&[f32], &[f32]) = (cast_slice(&first), cast_slice(&second));
    let results = RefCell::new(Memory::new(LEN * size_of::<f32>()));

    let mut loops: Vec<crate::peers::sleef::Loop<'_>> =
        vec![Box::new(case.ours), Box::new(case.rust)];
    if let Some(sleef) = sleef {
        loops.extend(sleef.function(case.name, set)?);
    }

    let mut ours = vec![0.0; LEN];
    (case.ours)(first, second, &mut ours);
    for ((peer, _), run) in PEERS.iter().zip(&loops[1..]) {
        let mut theirs = vec![0.0; LEN];
        run(first, second, &mut theirs);
        let is_close = |(a, b): (&f32, &f32)| a.to_bits().abs_diff(b.to_bits()) <= TOLERANCE;
        ensure!(ours.iter().zip(&theirs).all(is_close), "{peer} disagrees about {}", case.name);
    }

    let mut jobs: Vec<Job<'_>> = Vec::new();
    for run in &loops {
        let results = &results;
        jobs.push(Box::new(move || {
            run(black_box(first), second, cast_slice_mut(&mut results.borrow_mut()));
            Ok(())
        }));
    }
    Ok(bench.race(&mut jobs)?.iter().map(|seconds| LEN as f64 / seconds / 1e6).collect())
}
