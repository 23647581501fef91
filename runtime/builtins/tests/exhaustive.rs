//! Opt-in: the worst error of each unary `float` function over all 2³² inputs.
//!
//! `cargo test --release -p clspec-builtins --test exhaustive -- --ignored --nocapture`, with
//! `CLSPEC_FUNCTIONS="exp log"` to run only some, and `CLSPEC_STEP=61` to try only every 61st block of inputs.
//!
//! Asking the reference about every input would take minutes for each function. So where a cubic through the
//! reference's values fits a block of inputs, it screens the results, and the reference judges those near the worst.

#[path = "builtins/reference.rs"]
mod reference;

use bytemuck::{cast_slice, cast_slice_mut};
use clspec_api::{ClType, ScalarType::Float};
use clspec_builtins::batch;

use self::reference::{UNARY, Unary, error_in_ulp, ulp_at};

/// The inputs of a block share a sign and an exponent, so they are evenly spaced.
const BLOCK: usize = 4096;

/// How far, in ulp, a cubic may be from the reference where it is checked.
const FIT: f64 = 1.0 / 8192.0;

/// The functions whose huge arguments all need the reference, and the bits of a result that negation flips.
const SYMMETRIES: [(&str, u32); 3] = [("sin", SIGN), ("cos", 0), ("tan", SIGN)];

const SIGN: u32 = 1 << 31;

struct Search {
    function: &'static Unary,
    /// It starts at what correct rounding allows, so that those results need no closer look.
    worst: f64,
    worst_input: Option<f32>,
}

impl Search {
    fn judge(&mut self, x: f32, got: f32) {
        let error = error_in_ulp(got.into(), (self.function.double)(x.into()), Float);
        if error > self.worst {
            (self.worst, self.worst_input) = (error, Some(x));
        }
    }

    fn judge_unless_correctly_rounded(&mut self, inputs: &[f32], results: &[f32]) {
        for (&x, &got) in inputs.iter().zip(results) {
            if (self.function.single)(x).to_bits() != got.to_bits() {
                self.judge(x, got);
            }
        }
    }

    fn screen(&mut self, inputs: &[f32], results: &[f32]) {
        let len = inputs.len();
        let exact_at = |index: usize| (self.function.double)(inputs[index].into());
        let nodes = [0, len / 4 + 1, len * 3 / 4, len - 1].map(|index| (index, exact_at(index)));
        let checks = [len / 8, len / 2 + 1, len * 7 / 8 + 2].map(|index| (index, exact_at(index)));

        // Tiny and huge arguments mostly give one value or themselves, and their errors peak at the ends of a block.
        let is_right = |&(index, exact): &(usize, f64)| {
            results[index].to_bits() == (exact as f32).to_bits()
                || results[index].is_nan() && exact.is_nan()
        };
        if nodes.iter().chain(&checks).all(is_right)
            && (are_alike(results, &results[1..], 0) || are_alike(results, inputs, 0))
        {
            return;
        }

        let cubic = cubic_through(nodes);
        let fits = |&(index, exact): &(usize, f64)| {
            (cubic(index as f64) - exact).abs() <= FIT * ulp_at(exact, Float)
        };
        if !checks.iter().all(fits) {
            if len < BLOCK {
                return self.judge_unless_correctly_rounded(inputs, results);
            }
            let parts = inputs.chunks(BLOCK / 16).zip(results.chunks(BLOCK / 16));
            return parts.for_each(|(inputs, results)| self.screen(inputs, results));
        }
        for (start, results) in (0..).step_by(32).zip(results.as_chunks::<32>().0) {
            let safe_error = self.worst - 4.0 * FIT;
            let is_safe = |lane: usize| {
                let estimate = cubic(f64::from(start + lane as i32));
                (f64::from(results[lane]) - estimate).abs() <= safe_error * quick_ulp(estimate)
            };
            if !(0..32).fold(true, |all, lane| all & is_safe(lane)) {
                for lane in (0..32).filter(|&lane| !is_safe(lane)) {
                    self.judge(inputs[start as usize + lane], results[lane]);
                }
            }
        }
    }
}

/// Whether the bits of each pair differ by just `flipped`.
fn are_alike(first: &[f32], second: &[f32], flipped: u32) -> bool {
    first.iter().zip(second).fold(0, |wrong, (a, b)| wrong | a.to_bits() ^ b.to_bits() ^ flipped)
        == 0
}

/// `ulp_at` for floats, in a form that vectorises.
fn quick_ulp(value: f64) -> f64 {
    let power = f64::from_bits(value.to_bits() & f64::INFINITY.to_bits());
    let lowest = f64::from(f32::MIN_POSITIVE);
    f64::from(f32::EPSILON) * if power > lowest { power } else { lowest }
}

/// Newton's divided differences.
fn cubic_through(points: [(usize, f64); 4]) -> impl Fn(f64) -> f64 {
    let (at, mut terms) = (points.map(|point| point.0 as f64), points.map(|point| point.1));
    for order in 1..4 {
        for i in (order..4).rev() {
            terms[i] = (terms[i] - terms[i - 1]) / (at[i] - at[i - order]);
        }
    }
    move |t| terms[0] + (t - at[0]) * (terms[1] + (t - at[1]) * (terms[2] + (t - at[2]) * terms[3]))
}

/// The worst error over the blocks that start at `starts` and their negatives, after `tamper` has had the results.
fn search(
    function: &'static Unary,
    starts: impl Iterator<Item = u32>,
    tamper: impl Fn(&[f32], &mut [f32]),
) -> Search {
    let ours = batch::find(function.name, &[ClType::Scalar(Float)]).unwrap();
    let symmetry = SYMMETRIES.iter().find(|(name, _)| *name == function.name);
    let mut search = Search { function, worst: 0.5, worst_input: None };
    let (mut inputs, mut positive, mut negative) = ([0_f32; BLOCK], [0_f32; BLOCK], [0_f32; BLOCK]);
    let compute = |start: u32, inputs: &mut [f32], results: &mut [f32]| {
        for (offset, input) in inputs.iter_mut().enumerate() {
            *input = f32::from_bits(start + offset as u32);
        }
        ours(&[cast_slice(inputs)], &mut [cast_slice_mut(results)]);
        tamper(inputs, results);
    };
    for start in starts {
        compute(start, &mut inputs, &mut positive);
        search.screen(&inputs, &positive);
        compute(start | SIGN, &mut inputs, &mut negative);
        if !symmetry.is_some_and(|&(_, flipped)| are_alike(&positive, &negative, flipped)) {
            search.screen(&inputs, &negative);
        }
    }
    search
}

#[test]
fn the_screen_lets_no_wrong_result_through() {
    // Blocks that are smooth, overflow, are NaN, have a period of a few inputs, mirror others, are constant and give
    // their inputs.
    let blocks = [
        ("exp", 1_f32),
        ("exp", 512.0),
        ("log", -1.0),
        ("sin", 4194304.0),
        ("sin", -4194304.0),
        ("tanh", 512.0),
        ("tanh", f32::EPSILON),
    ];
    for (name, start) in blocks {
        let function = UNARY.iter().find(|function| function.name == name).unwrap();
        let starts = || [start.abs().to_bits()].into_iter();
        assert!(search(function, starts(), |_, _| ()).worst < 1.0);
        let spoil = |inputs: &[f32], results: &mut [f32]| {
            let result = &mut results[777];
            if inputs[0] == start {
                *result = if result.is_finite() { result.next_up().next_up() } else { 1.0 };
            }
        };
        assert!(search(function, starts(), spoil).worst > 1.0, "{name} from {start}");
    }
}

#[test]
#[ignore = "takes about ten minutes in a release build"]
fn every_float_is_within_one_ulp() {
    let wanted = std::env::var("CLSPEC_FUNCTIONS").ok();
    let is_wanted = |function: &&Unary| {
        wanted.as_ref().is_none_or(|names| names.split(' ').any(|name| name == function.name))
    };
    let functions: Vec<_> = UNARY.iter().filter(is_wanted).collect();
    assert!(!functions.is_empty(), "CLSPEC_FUNCTIONS names no unary function");
    let step: usize = std::env::var("CLSPEC_STEP").map_or(1, |step| step.parse().unwrap());
    let mut failed = Vec::new();
    for function in functions {
        let found = search(function, (0..SIGN).step_by(step * BLOCK), |_, _| ());
        println!("{}: {:.4} ulp at {:?}", function.name, found.worst, found.worst_input);
        if found.worst > 1.0 {
            failed.push(function.name);
        }
    }
    assert!(failed.is_empty(), "{failed:?} are off by more than 1 ulp");
}
