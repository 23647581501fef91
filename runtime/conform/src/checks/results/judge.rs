//! Compares an overload's results with what is expected of them, and describes the worst.

use super::arithmetic::Arithmetic;
use super::call::{Call, Family};
use super::expected::Expected;
use super::format::Format;
use super::inputs::Operands;
use super::reference;
use super::value::Value;
use crate::rule::{Check, Link, Rule, Stop, skip};

/// Results, and all the arguments that they depend on: one lane of a call, or a whole call.
struct Sample {
    /// Which call it is of.
    item: usize,
    lane: Option<usize>,
    arguments: Vec<Value>,
    results: Vec<Value>,
}

/// A result that the specification does not allow.
struct Miss<'a> {
    sample: &'a Sample,
    /// Which of the sample's results it is.
    position: usize,
    expected: Expected,
}

pub(super) fn judge(
    call: &Call,
    arithmetic: &Arithmetic,
    arguments: &[Operands],
    results: &[Operands],
) -> Check {
    let samples = samples(call, arguments, results);
    let mut judged = 0;
    let mut misses = Vec::new();
    for sample in &samples {
        let Some(all_expected) = reference::expected(call, arithmetic, &sample.arguments) else {
            return skip("the suite has no reference for this function");
        };
        for (position, expected) in all_expected.into_iter().enumerate() {
            let actual = sample.results[position];
            if expected == Expected::Anything
                || is_beyond_device(arithmetic, sample, &expected, actual)
            {
                continue;
            }
            judged += 1;
            let is_allowed = expected.allows(actual, arithmetic.may_flush(actual.ty))
                || is_allowed_with_flushed_arguments(call, arithmetic, sample, position);
            if !is_allowed {
                misses.push(Miss { sample, position, expected });
            }
        }
    }
    // The first of equally bad results has the simplest arguments.
    match misses.iter().rev().max_by(|a, b| a.severity().total_cmp(&b.severity())) {
        Some(worst) => {
            Err(worst.failure(call, &arguments[worst.sample.item], misses.len(), judged))
        }
        None if judged == 0 => skip("it runs, and the specification sets no bound on its results"),
        None => Ok(()),
    }
}

fn samples(call: &Call, arguments: &[Operands], results: &[Operands]) -> Vec<Sample> {
    let is_lane_wise = call.is_lane_wise();
    let mut samples = Vec::new();
    for (item, (arguments, results)) in arguments.iter().zip(results).enumerate() {
        if !is_lane_wise {
            samples.push(Sample {
                item,
                lane: None,
                arguments: arguments.concat(),
                results: results.concat(),
            });
            continue;
        }
        for lane in 0..results[0].len() {
            // A scalar argument of a vector function stands in every lane.
            let pick = |operands: &Operands| {
                operands.iter().map(|lanes| lanes[lane % lanes.len()]).collect()
            };
            samples.push(Sample {
                item,
                lane: Some(lane),
                arguments: pick(arguments),
                results: pick(results),
            });
        }
    }
    samples
}

/// Whether an argument or the result is an infinity or a NaN of a type that has none on this device.
fn is_beyond_device(
    arithmetic: &Arithmetic,
    sample: &Sample,
    expected: &Expected,
    actual: Value,
) -> bool {
    let is_beyond = |ty, real: f64| {
        !arithmetic.has_infinity_and_nan(ty)
            && (real.is_nan() || real.abs() > Format::of(ty).greatest())
    };
    expected.exact().is_some_and(|exact| is_beyond(actual.ty, exact))
        || sample.arguments.iter().any(|argument| is_beyond(argument.ty, argument.real()))
}

/// A device without denormals may take each denormal argument as it is, or as a zero of either sign.
fn is_allowed_with_flushed_arguments(
    call: &Call,
    arithmetic: &Arithmetic,
    sample: &Sample,
    position: usize,
) -> bool {
    let mut choices = vec![sample.arguments.clone()];
    let is_flushable = |at: &usize| {
        sample.arguments[*at].is_denormal() && arithmetic.may_flush(sample.arguments[*at].ty)
    };
    for at in reference::arguments_behind(call, &sample.arguments, position).filter(is_flushable) {
        for mut arguments in choices.clone() {
            for zero in [0.0, -0.0] {
                arguments[at] = Value::from_real(arguments[at].ty, zero);
                choices.push(arguments.clone());
            }
        }
    }
    let actual = sample.results[position];
    let mut others = choices[1..]
        .iter()
        .filter_map(|arguments| reference::expected(call, arithmetic, arguments));
    others.any(|expected| expected[position].allows(actual, arithmetic.may_flush(actual.ty)))
}

impl Miss<'_> {
    fn actual(&self) -> Value {
        self.sample.results[self.position]
    }

    fn error_in_ulp(&self) -> Option<f64> {
        Some(
            Format::of(self.actual().ty).error_in_ulp(self.expected.exact()?, self.actual().real()),
        )
    }

    /// A wrong edge case ranks lowest, so that it does not hide errors on ordinary arguments.
    fn severity(&self) -> f64 {
        if matches!(self.expected, Expected::EdgeCase(_)) {
            -1.0
        } else {
            self.error_in_ulp().unwrap_or(0.0)
        }
    }

    fn failure(&self, call: &Call, arguments: &Operands, wrong: usize, judged: usize) -> Stop {
        let error = match self.error_in_ulp() {
            Some(error) if error >= 1e9 => format!(", an error of {error:.2e} ulp"),
            Some(error) => format!(", an error of {error:.2} ulp"),
            None => String::new(),
        };
        let actual = format!("{}{error}; {wrong} of {judged} results are wrong", self.actual());
        let expected = self.expected.describe(self.actual().ty);
        self.rule(call).broken(self.input(call, arguments), expected, actual)
    }

    /// The overload, its arguments, and which of its results is meant.
    fn input(&self, call: &Call, arguments: &Operands) -> String {
        let list =
            |values: &[Value]| Vec::from_iter(values.iter().map(Value::to_string)).join(", ");
        let vectors = arguments.iter().map(|lanes| format!("({})", list(lanes)));
        let whole = Vec::from_iter(vectors).join(", ");
        let (shown, output, lane) = match self.sample.lane {
            Some(_) if call.lanes() == 1 => (list(&self.sample.arguments), self.position, 0),
            // One lane may be wrong because of what another holds.
            Some(lane) => {
                (format!("{} in {whole}", list(&self.sample.arguments)), self.position, lane)
            }
            None => (whole, 0, self.position),
        };
        let place = match (output, call.outputs[output].lanes) {
            (0, 1) => String::new(),
            (0, _) => format!("element {lane} of "),
            (_, 1) => "the second result of ".to_owned(),
            (_, _) => format!("element {lane} of the second result of "),
        };
        format!("{place}{}, given {shown}", call.overload)
    }

    fn rule(&self, call: &Call) -> Rule {
        let (fault, text, anchor) = match self.expected {
            Expected::EdgeCase(_) => (
                "is wrong in an edge case",
                "Zeros, infinities, NaN and the other listed arguments give exactly the prescribed result.",
                "edge-case-behavior",
            ),
            Expected::Ulp { .. } | Expected::Absolute { .. } | Expected::Rounded { .. } => (
                "is outside its error bound",
                "A result is within the bound that the specification sets for its function, type and profile.",
                "relative-error-as-ulps",
            ),
            _ => (
                "gives a wrong result",
                "A function gives the result that its definition says.",
                definitions(call.family),
            ),
        };
        Rule::new(format!("{} {fault}", call.subject()), text, Link::Language(anchor))
    }
}

/// The anchor of the section that defines the functions of a family.
fn definitions(family: Family) -> &'static str {
    match family {
        Family::Math => "math-functions",
        Family::Common => "common-functions",
        Family::Geometric => "geometric-functions",
        Family::Integer => "integer-functions",
        Family::Relational => "relational-functions",
        Family::Vector => "miscellaneous-vector-functions",
        Family::Reinterpretation => "reinterpreting-types-using-as_type-and-as_typen",
        Family::LoadAndStore => "vector-data-load-and-store-functions",
        Family::Conversion => "explicit-conversions",
    }
}
