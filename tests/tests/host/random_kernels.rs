//! Seeded random kernels give the same results on the embedded driver as on an installed one.

#[path = "../../../runtime/executor/tests/executor/generator.rs"]
mod generator;

use clspec::prelude::*;

use self::generator::Case;

/// The installed driver takes a second or two to compile each. `CLSPEC_FUZZ_ROUNDS` gives another count.
const ROUNDS: u64 = 10;

/// PoCL 3.1 takes many minutes to compile a long kernel that has barriers among its branches.
const STATEMENTS: usize = 12;

cases![the_embedded_driver_agrees];

fn the_embedded_driver_agrees(installed: &Queue) -> clspec::Result<()> {
    let embedded = Queue::new(&Device::embedded()?)?;
    let rounds = std::env::var("CLSPEC_FUZZ_ROUNDS").map_or(ROUNDS, |it| it.parse().unwrap());
    let mut differing = Vec::new();
    for seed in 0..rounds {
        let case = Case::new(seed, STATEMENTS);
        if output(&embedded, &case)? != output(installed, &case)? {
            eprintln!(
                "seed {seed}, {:?} in groups of {:?}\n{}",
                case.global, case.local, case.source
            );
            differing.push(seed);
        }
    }
    assert!(differing.is_empty(), "the results differ for the seeds {differing:?}");
    Ok(())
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
