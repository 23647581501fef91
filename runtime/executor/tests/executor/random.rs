//! Random kernels give the same results optimized and in batches as they do unoptimized, one work-item at a time.

use clspec_executor::NdRange;

use crate::generator::Case;
use crate::rig::{all_settings, build, run};

const STATEMENTS: usize = 45;

#[test]
fn random_kernels_agree_with_the_reference() {
    let rounds = std::env::var("CLSPEC_FUZZ_ROUNDS").map_or(100, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let case = Case::new(seed, STATEMENTS);
        let program = build(&case.source, "");
        let range =
            NdRange { dimensions: 2, offset: case.offset, global: case.global, local: case.local };
        let mut results = all_settings().map(|settings| {
            let (mut input, mut output) = (case.input.clone(), vec![0; case.output_len]);
            let reports =
                run(&program, settings, "k", range, &mut [&mut input, &mut output]).reports;
            assert!(
                reports.is_empty(),
                "seed {seed}, {settings:?}\n{}\n{}",
                case.source,
                reports.concat()
            );
            (settings, output)
        });
        let (_, expected) = results.next().unwrap();
        for (settings, output) in results {
            assert!(output == expected, "seed {seed}, {range:?}, {settings:?}\n{}", case.source);
        }
    }
}
