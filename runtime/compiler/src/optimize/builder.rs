//! Writes single-assignment code, simplifying each instruction and reusing its twin if there is one.

use rustc_hash::FxHashMap;

use super::dominators::Dominators;
use super::{Loops, rules};
use crate::ir::{
    BinaryOp, BlockId, Comparison, Function, Instruction, Location, Op, Type, UnaryOp, Value,
    Values,
};

/// What makes two instructions give the same results.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    op: Op,
    operands: Values,
    result_type: Type,
    result_count: usize,
    /// For a load, the state of memory that it sees.
    memory: u32,
}

pub(super) struct Builder {
    pub types: Vec<Type>,
    /// The pure instruction with one result that made each value.
    definitions: Vec<Option<(Op, Values)>>,
    twins: FxHashMap<Key, (Values, BlockId)>,
    constants: FxHashMap<(u64, Type), Value>,
    /// The instructions that make the constants, for the start of the function.
    pub prologue: Vec<Instruction>,
    dominators: Dominators,
    loops: Loops,

    /// The block that is being written, and its instructions so far.
    pub block: BlockId,
    pub output: Vec<Instruction>,
    pub location: Location,
    /// Names the state of memory. It changes whenever memory may have.
    pub memory: u32,
    last_memory: u32,
}

impl Builder {
    pub fn new(function: &Function, predecessors: &[Vec<BlockId>]) -> Self {
        Self {
            types: function.types.clone(),
            definitions: vec![None; function.types.len()],
            twins: FxHashMap::default(),
            constants: FxHashMap::default(),
            prologue: Vec::new(),
            dominators: Dominators::new(predecessors),
            loops: Loops::of(function),
            block: BlockId(0),
            output: Vec::new(),
            location: Location::default(),
            memory: 0,
            last_memory: 0,
        }
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.types[value.index()]
    }

    pub fn definition(&self, value: Value) -> Option<(Op, Values)> {
        self.definitions[value.index()].clone()
    }

    pub fn as_constant(&self, value: Value) -> Option<u64> {
        match self.definitions[value.index()] {
            Some((Op::Constant(bits), ..)) => Some(bits),
            _ => None,
        }
    }

    /// The operands of `value`, if `op` made it.
    pub fn as_pair(&self, value: Value, op: &Op) -> Option<(Value, Value)> {
        let (_, operands) = self.definitions[value.index()].as_ref().filter(|(it, ..)| it == op)?;
        Some((operands[0], operands[1]))
    }

    /// The first operand and the constant second one of `value`, if `op` made it.
    pub fn as_with_constant(&self, value: Value, op: &Op) -> Option<(Value, u64)> {
        let (first, second) = self.as_pair(value, op)?;
        Some((first, self.as_constant(second)?))
    }

    pub fn forget_memory(&mut self) {
        self.last_memory += 1;
        self.memory = self.last_memory;
    }

    pub fn new_value(&mut self, ty: Type) -> Value {
        self.types.push(ty);
        self.definitions.push(None);
        Value(self.types.len() as u32 - 1)
    }

    pub fn constant(&mut self, bits: u64, ty: Type) -> Value {
        let bits = bits & ty.all_ones();
        if let Some(&value) = self.constants.get(&(bits, ty)) {
            return value;
        }
        let value = self.new_value(ty);
        self.constants.insert((bits, ty), value);
        self.definitions[value.index()] = Some((Op::Constant(bits), Values::new()));
        self.prologue.push(Instruction::new(
            Op::Constant(bits),
            &[],
            &[value],
            Location::default(),
        ));
        value
    }

    pub fn binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        self.pure(Op::Binary(op), &[a, b], self.type_of(a))
    }

    pub fn binary_with(&mut self, op: BinaryOp, a: Value, bits: u64) -> Value {
        let b = self.constant(bits, self.type_of(a));
        self.binary(op, a, b)
    }

    pub fn unary(&mut self, op: UnaryOp, a: Value) -> Value {
        self.pure(Op::Unary(op), &[a], self.type_of(a))
    }

    pub fn compare(&mut self, op: Comparison, a: Value, b: Value) -> Value {
        self.pure(Op::Compare(op), &[a, b], Type::Bool)
    }

    pub fn select(&mut self, condition: Value, a: Value, b: Value) -> Value {
        self.pure(Op::Select, &[condition, a, b], self.type_of(a))
    }

    /// The same bits as another type.
    pub fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        self.pure(Op::Copy, &[value], ty)
    }

    pub fn convert(&mut self, value: Value, signed: bool, ty: Type) -> Value {
        self.pure(Op::Convert { signed }, &[value], ty)
    }

    /// The result of a pure operation.
    pub fn pure(&mut self, op: Op, operands: &[Value], ty: Type) -> Value {
        let mut operands = Values::from_slice(operands);
        rules::order_operands(self, &op, &mut operands);
        rules::simplify(self, &op, &operands, ty)
            .unwrap_or_else(|| self.reuse_or_add(op, operands, ty, None)[0])
    }

    /// Adds any instruction, and returns what stands for its results.
    pub fn add(&mut self, instruction: Instruction) -> Values {
        let Instruction { op, operands, results, .. } = instruction;
        match (&op, &results[..]) {
            (_, &[result]) if op.is_pure() => {
                Values::from_slice(&[self.pure(op, &operands, self.type_of(result))])
            }
            (_, &[first, ..]) if !op.has_effect() && op != Op::Retain => {
                self.reuse_or_add(op, operands, self.type_of(first), Some(results))
            }
            _ => {
                self.forget_memory();
                self.output.push(Instruction {
                    op,
                    operands,
                    results: results.clone(),
                    location: self.location,
                });
                results
            }
        }
    }

    /// Without `results`, the instruction is pure and gets one new result.
    fn reuse_or_add(
        &mut self,
        op: Op,
        operands: Values,
        result_type: Type,
        results: Option<Values>,
    ) -> Values {
        let memory = if op.is_pure() { 0 } else { self.memory };
        let key = Key {
            op,
            operands,
            result_type,
            result_count: results.as_ref().map_or(1, Values::len),
            memory,
        };
        // A value from inside a loop costs a copy in each iteration if it is used after the loop.
        if let Some((twin, block)) = self.twins.get(&key)
            && self.dominators.dominates(*block, self.block)
            && self.loops.between(*block, self.block).next().is_none()
        {
            return twin.clone();
        }
        let results = results.unwrap_or_else(|| {
            let result = self.new_value(result_type);
            self.definitions[result.index()] = Some((key.op.clone(), key.operands.clone()));
            Values::from_slice(&[result])
        });
        self.output.push(Instruction::new(key.op.clone(), &key.operands, &results, self.location));
        self.twins.insert(key, (results.clone(), self.block));
        results
    }
}
