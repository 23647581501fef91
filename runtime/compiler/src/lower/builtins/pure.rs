//! The builtins that compute a value from their arguments alone.

use clspec_api::{ClType, ScalarType, opencl_c};
use smallvec::{SmallVec, smallvec};

use super::{Call, representation};
use crate::ir::{self, BinaryOp, Comparison, Op, PureCall, Value, Values};
use crate::lower::{Lowering, ir_type};
use crate::tree::Operator;

/// The overload of `name` that takes one lane of each of `parameters`, with the type of its result.
fn scalar_overload(name: &str, parameters: &[ClType]) -> (PureCall, ir::Type) {
    let is_one_lane_of = |(&scalar, &whole): (&ClType, &ClType)| {
        let (scalar, whole) =
            (scalar.pointee().unwrap_or(scalar), whole.pointee().unwrap_or(whole));
        representation(scalar) == (representation(whole).0, 1)
    };
    let mut overloads = opencl_c::builtin(name).into_iter().flat_map(opencl_c::Builtin::overloads);
    let overload = overloads
        .find(|overload| overload.parameter_types().iter().zip(parameters).all(is_one_lane_of))
        .expect("every function that works lane by lane has a scalar overload, as a test checks for the whole table");
    let call = PureCall { name: overload.name(), parameters: overload.parameter_types() };
    (call, ir_type(representation(overload.result_type()).0))
}

impl Lowering<'_, '_> {
    pub(super) fn pure_on_vectors(&mut self, call: &Call) -> Values {
        let operands: Values = call.arguments.iter().flatten().copied().collect();
        let results = self.new_values(call.result());
        self.emit(
            Op::Pure(PureCall { name: call.name, parameters: call.parameters }),
            &operands,
            &results,
        );
        results
    }

    /// Calls the scalar overload of `name` for each lane. A last parameter that is a pointer takes a second result.
    pub(super) fn pure_by_lane(&mut self, call: &Call, name: &str) -> Values {
        let (scalar_call, result_type) = scalar_overload(name, call.parameters);
        let last = call.parameters.len() - 1;
        let stored =
            call.parameters[last].pointee().map(|pointee| self.new_values(representation(pointee)));
        let inputs = &call.arguments[..call.arguments.len() - usize::from(stored.is_some())];
        let mut results = Values::new();
        for lane in 0..call.result().1.into() {
            let operands: Values =
                inputs.iter().map(|values| values[lane % values.len()]).collect();
            let result = self.new_value(result_type);
            let outputs: Values =
                [result].into_iter().chain(stored.as_ref().map(|stored| stored[lane])).collect();
            self.emit(Op::Pure(scalar_call), &operands, &outputs);
            results.push(result);
        }
        if let Some(stored) = stored {
            self.store_at(call.address(last), &stored);
        }
        results
    }

    pub(super) fn conversion(&mut self, call: &Call) -> Values {
        let (from, to) = (representation(call.parameters[0]).0, call.result().0);
        let suffixes = call.name.splitn(3, '_').nth(2).unwrap_or("");
        call.arguments[0]
            .iter()
            .map(|&value| self.convert_with_suffixes(value, from, to, suffixes))
            .collect()
    }

    /// Converts one lane. `suffixes` is empty, or something like `sat_rtp`.
    pub(super) fn convert_with_suffixes(
        &mut self,
        value: Value,
        from: ScalarType,
        to: ScalarType,
        suffixes: &str,
    ) -> Value {
        let is_plain_cast = match (from.is_float(), to.is_float()) {
            (_, true) => {
                matches!(suffixes, "" | "rte") || (from.is_float() && from.size() <= to.size())
            }
            (true, false) => matches!(suffixes, "" | "rtz" | "sat" | "sat_rtz"),
            (false, false) => !suffixes.starts_with("sat"),
        };
        if is_plain_cast {
            return self.convert_number(value, from, to);
        }
        let (call, result_type) =
            scalar_overload(&format!("convert_{to}_{suffixes}"), &[ClType::Scalar(from)]);
        self.compute(Op::Pure(call), &[value], result_type)
    }

    pub(super) fn relational(&mut self, call: &Call) -> Values {
        let (element, lanes) = call.result();
        let arguments = &call.arguments;
        let operator = match call.name {
            "any" | "all" => return smallvec![self.any_or_all(call)],
            "select" if lanes > 1 => {
                return self.select_lanes(&arguments[2], &arguments[1], &arguments[0]);
            }
            "select" => {
                let is_set = self.compare_with(Comparison::NotEqual, call.scalar(2), 0);
                return smallvec![self.select(is_set, call.scalar(1), call.scalar(0))];
            }
            "bitselect" => {
                let pick = |lane| self.select_bits([0, 1, 2].map(|index| arguments[index][lane]));
                return (0..lanes.into()).map(pick).collect();
            }
            "isequal" => Some(Operator::Equal),
            "isnotequal" => Some(Operator::NotEqual),
            "isless" => Some(Operator::Less),
            "islessequal" => Some(Operator::LessOrEqual),
            "isgreater" => Some(Operator::Greater),
            "isgreaterequal" => Some(Operator::GreaterOrEqual),
            _ => None,
        };
        let truths: Values = match operator {
            Some(operator) => {
                let pairs = arguments[0].iter().zip(&arguments[1]);
                pairs.map(|(&a, &b)| self.comparison(operator, a, b, ScalarType::Float)).collect()
            }
            None => {
                let results = self.pure_by_lane(call, call.name);
                results
                    .iter()
                    .map(|&result| self.compare_with(Comparison::NotEqual, result, 0))
                    .collect()
            }
        };
        truths.iter().map(|&truth| self.convert(truth, ir_type(element), lanes > 1)).collect()
    }

    fn any_or_all(&mut self, call: &Call) -> Value {
        let op = if call.name == "any" { BinaryOp::Or } else { BinaryOp::And };
        let joined = call.arguments[0][1..]
            .iter()
            .fold(call.scalar(0), |joined, &lane| self.binary(op, joined, lane));
        let has_top_bit = self.compare_with(Comparison::Less, joined, 0);
        self.convert(has_top_bit, ir::Type::I32, false)
    }

    fn select_bits(&mut self, operands: [Value; 3]) -> Value {
        let [a, b, mask] = operands.map(|operand| self.bits_of(operand));
        let differences = self.binary(BinaryOp::Xor, a, b);
        let taken = self.binary(BinaryOp::And, differences, mask);
        let bits = self.binary(BinaryOp::Xor, a, taken);
        self.with_type(bits, self.type_of(operands[0]))
    }

    /// `shuffle` and `shuffle2`. The number of lanes is a power of two, and only that many bits of a mask count.
    pub(super) fn shuffle(&mut self, call: &Call) -> Values {
        let last = call.arguments.len() - 1;
        let lanes: SmallVec<[Value; 32]> =
            call.arguments[..last].iter().flatten().copied().collect();
        if let Some(masks) = self.tree.constant(call.expressions[last]) {
            return masks.iter().map(|&mask| lanes[(mask % lanes.len() as u64) as usize]).collect();
        }
        call.arguments[last].iter().map(|&mask| self.pick_by_bits(&lanes, mask)).collect()
    }

    fn pick_by_bits(&mut self, lanes: &[Value], mask: Value) -> Value {
        let mut candidates = lanes.to_vec();
        for bit in 0..lanes.len().ilog2() {
            let isolated = self.binary_with(BinaryOp::And, mask, 1 << bit);
            let is_set = self.compare_with(Comparison::NotEqual, isolated, 0);
            candidates = candidates
                .chunks_exact(2)
                .map(|pair| self.select(is_set, pair[1], pair[0]))
                .collect();
        }
        candidates[0]
    }
}
