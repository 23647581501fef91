//! Seeded random kernels give the same results on the embedded driver as on an installed one.

#[path = "../../../runtime/executor/tests/executor/generator.rs"]
mod generator;

use std::process::Command;

use anyhow::{Result, ensure};
use clspec::prelude::*;
use clspec_tests::outside;

use self::generator::Case;

/// The installed driver takes a second or two to compile each. `CLSPEC_FUZZ_ROUNDS` gives another count.
const ROUNDS: u64 = 8;
/// PoCL 3.1's compiler often hangs or crashes on a kernel that has barriers among its branches. So the kernels are
/// short, and each gets a process of its own and a time limit.
const STATEMENTS: usize = 16;
const SECONDS: &str = "30";
const SEED: &str = "CLSPEC_TEST_SEED";

pub fn tests() -> Vec<libtest_mimic::Trial> {
    clspec_tests::tests![the_embedded_driver_agrees]
}

/// The child's job: prints what the installed driver gives for one seed.
pub fn print_output() -> Result<()> {
    let case = Case::new(std::env::var(SEED)?.parse()?, STATEMENTS);
    println!("{:?}", output(&Queue::new(&crate::installed()?)?, &case)?);
    Ok(())
}

fn the_embedded_driver_agrees() -> Result<()> {
    crate::installed()?;
    let embedded = Queue::new(&Device::embedded()?)?;
    let rounds = std::env::var("CLSPEC_FUZZ_ROUNDS").map_or(Ok(ROUNDS), |it| it.parse())?;
    let (mut answered, mut differing) = (0, Vec::new());
    for seed in 0..rounds {
        let theirs = child(seed)?.output()?;
        if !theirs.status.success() {
            continue;
        }
        answered += 1;
        let case = Case::new(seed, STATEMENTS);
        if theirs.stdout != format!("{:?}\n", output(&embedded, &case)?).as_bytes() {
            eprintln!(
                "seed {seed}, {:?} in groups of {:?}\n{}",
                case.global, case.local, case.source
            );
            differing.push(seed);
        }
    }
    ensure!(differing.is_empty(), "of {answered} results, those of the seeds {differing:?} differ");
    ensure!(2 * answered >= rounds, "the installed driver ran only {answered} of {rounds} kernels");
    Ok(())
}

fn child(seed: u64) -> Result<Command> {
    let mut child = outside::program("timeout")?;
    child.arg(SECONDS).arg(std::env::current_exe()?);
    child.env(crate::processes::JOB, "random_kernel").env(SEED, seed.to_string());
    Ok(child)
}

fn output(queue: &Queue, case: &Case) -> clspec::Result<Vec<u32>> {
    let context = queue.context();
    let kernel = Program::from_source(context, &case.source, "-w")?.kernel("k")?;
    let input = Buffer::from_slice(context, &case.input)?;
    let mut output = Buffer::<u32>::new(context, case.output_len)?;
    let size = WorkSize::new(case.global).local(case.local).offset(case.offset);
    // SAFETY: the generator keeps every access inside buffers of these lengths.
    unsafe { queue.launch(&kernel, size, (&input, &mut output)) }?;
    Ok(queue.map(&output, ..)?.to_vec())
}
