//! A batch gives the same bits on each instruction set, and with or without its shortcut.

use clspec_api::ClType;
use clspec_api::opencl_c::{self, Overload};
use clspec_builtins::InstructionSet;

use crate::support::*;

/// Long enough for the widest unrolled loop, and odd so that there is a tail.
const LEN: usize = 255;

fn batches_for(overload: Overload) -> [Vec<Column>; 2] {
    let mut rng = fastrand::Rng::with_seed(1);
    let types = input_types(overload);
    [mixed, ordinary].map(|column| types.iter().map(|&ty| column(ty, LEN, &mut rng)).collect())
}

fn item(columns: &[Column], index: usize) -> Vec<u64> {
    columns.iter().map(|column| column[index]).collect()
}

/// The overloads that `batch::find` promises.
fn batched_overloads() -> impl Iterator<Item = Overload> {
    let is_scalar = |ty: &ClType| ty.pointee().unwrap_or(*ty).lanes() == Some(1);
    opencl_c::builtins().iter().flat_map(move |builtin| {
        builtin.overloads().filter(move |overload| match builtin.family() {
            "geometric" => true,
            "integer" if builtin.name().starts_with("dot") => true,
            "relational" if ["select", "any", "all"].contains(&builtin.name()) => false,
            "math" | "common" | "integer" | "relational" | "conversion" => {
                overload.parameter_types().iter().all(is_scalar)
            }
            _ => false,
        })
    })
}

#[test]
fn every_batch_gives_the_same_bits_on_every_instruction_set() {
    let mut count = 0;
    for overload in batched_overloads() {
        for inputs in batches_for(overload) {
            let expected = run(overload, &inputs);
            for set in InstructionSet::available().filter(|&set| set != InstructionSet::best()) {
                let got = set.scope(|| run(overload, &inputs));
                let index = (0..LEN)
                    .find(|&index| got.iter().zip(&expected).any(|(a, b)| a[index] != b[index]));
                let wrong = index
                    .map(|index| [&inputs, &got, &expected].map(|columns| item(columns, index)));
                assert!(wrong.is_none(), "{} on {set:?}: {wrong:x?}", describe(overload));
            }
        }
        count += 1;
    }
    assert!(count > 1500, "only {count} overloads");
}

#[test]
fn a_shortcut_changes_no_result_up_to_the_edge_of_its_domain() {
    let ty = clspec_api::ScalarType::Float;
    let edges = [86.0, 125.0, 2_f32.powi(40), f32::MIN_POSITIVE, f32::MAX];
    let edges =
        edges.into_iter().flat_map(|edge| [edge, edge.next_down(), -edge, -edge.next_down()]);
    let values: Column = edges.map(bits_of).chain(special(ty)).collect();
    // A batch with this in it takes the full loop of every function.
    let [huge, nan] = [1e30, f32::NAN].map(bits_of);

    for name in ["exp", "exp2", "log", "log2", "sin", "cos", "tan", "pow", "powr", "atan2"] {
        let is_binary = matches!(name, "pow" | "powr" | "atan2");
        let overload = overload(name, &["float", "float"][..1 + usize::from(is_binary)]);
        let seconds = if is_binary { &values[..] } else { &values[..1] };
        for (&x, &y) in values.iter().flat_map(|x| seconds.iter().map(move |y| (x, y))) {
            let alone = run(overload, &[vec![x], vec![y]]);
            let in_company = run(overload, &[vec![x, huge, nan], vec![y, huge, nan]]);
            assert_eq!(alone[0][0], in_company[0][0], "{name} of {x:x}, {y:x}");
        }
    }
}

/// `.ci/cross` names the set that each emulated CPU should have.
#[test]
fn the_best_instruction_set_is_the_last_that_the_cpu_has() {
    let names: Vec<_> = InstructionSet::available().map(InstructionSet::name).collect();
    assert_eq!(names.last(), Some(&InstructionSet::best().name()));
    if let Ok(expected) = std::env::var("CLSPEC_EXPECT_INSTRUCTIONS") {
        assert_eq!(InstructionSet::best().name(), expected);
    }
}
