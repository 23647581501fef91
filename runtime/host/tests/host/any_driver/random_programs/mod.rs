//! Seeded programs of commands, mappings, user events and drops, beside a sequential model.
//!
//! A program orders its commands among themselves with events, as any program must. It leaves maps
//! and unmaps for the library to order. It blocks only on what, by `docs/hazards.md`, waits for no
//! closed gate. So a wrong value, a wrong refusal or a hang is the library's fault.
//!
//! `CLSPEC_RANDOM_PROGRAMS` sets how many programs run.

mod memory;
mod model;
mod program;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clspec::Result;
use clspec::prelude::*;

use self::program::{Counts, RandomProgram};

cases! {
    random_programs_match_a_sequential_model,
}

const STEPS: usize = 120;
const LONGEST_STEP: Duration = Duration::from_secs(30);

fn random_programs_match_a_sequential_model(queue: &Queue) -> Result<()> {
    let programs: u64 =
        std::env::var("CLSPEC_RANDOM_PROGRAMS").map_or(100, |count| count.parse().unwrap());
    let (device, (report, reports)) = (queue.device().clone(), mpsc::channel());
    let runner = std::thread::spawn(move || -> Result<Counts> {
        let mut counts = Counts::default();
        for seed in 0..programs {
            let mut program = RandomProgram::new(&device, seed, &mut counts)?;
            for step in 0..STEPS {
                let _ = report.send((seed, step));
                program.step()?;
            }
            let _ = report.send((seed, STEPS));
            program.end()?;
        }
        Ok(counts)
    });

    let (mut seed, mut step) = (0, 0);
    loop {
        match reports.recv_timeout(LONGEST_STEP) {
            Ok(position) => (seed, step) = position,
            Err(RecvTimeoutError::Timeout) => panic!("seed {seed} hangs in step {step}"),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let counts = match runner.join() {
        Ok(Ok(counts)) => counts,
        outcome => panic!("seed {seed} fails in step {step}: {outcome:?}"),
    };
    // The programs must reach the cases that they are for.
    let Counts { checked_values, waits_beside_closed_gates, refusals } = counts;
    assert!(checked_values.min(waits_beside_closed_gates).min(refusals) > programs, "{counts:?}");
    Ok(())
}
