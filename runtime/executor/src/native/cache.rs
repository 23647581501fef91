//! Keeps values in vector registers within a run. Each value's *home* is its register in the batch.

use clspec_compiler::ir::{Instruction, Value};

use super::emitter::Emitter;
use super::frame::{LANE, REGISTERS};
use super::x86::opcodes::{MOV, VMOVD_TO, VMOVUPS, VMOVUPS_TO, VPBROADCAST};
use super::x86::{Address, General, Operand, VECTOR_BYTES, VECTORS, Vector};
use crate::registers::Register;

#[derive(Clone, Copy, Default)]
struct Slot {
    value: Option<Value>,
    /// Whether the value's home does not have it.
    is_dirty: bool,
    /// Whether the current instruction needs the register, or the rest of the run does.
    is_in_use: bool,
    is_kept: bool,
}

#[derive(Default)]
pub(super) struct Cache {
    slots: [Slot; VECTORS],
    /// Each use of a value in the run, with the instruction's position. They are sorted.
    uses: Vec<(Value, usize)>,
    position: usize,
}

impl Cache {
    pub fn new(run: &[Instruction]) -> Self {
        let uses =
            run.iter().zip(0..).flat_map(|(it, at)| it.operands.iter().map(move |&it| (it, at)));
        let mut uses: Vec<_> = uses.collect();
        uses.sort_unstable();
        Self { uses, ..Self::default() }
    }

    /// The uses of `value` from `position` on.
    fn uses_from(&self, value: Value, position: usize) -> &[(Value, usize)] {
        let rest = &self.uses[self.uses.partition_point(|&it| it < (value, position))..];
        &rest[..rest.partition_point(|&(it, _)| it == value)]
    }

    fn next_use(&self, value: Value) -> Option<usize> {
        self.uses_from(value, self.position).first().map(|&(_, position)| position)
    }

    fn find(&self, value: Value) -> Option<usize> {
        self.slots.iter().position(|slot| slot.value == Some(value))
    }

    /// Frees what the rest of the run does not need.
    pub fn finish(&mut self, instruction: &Instruction) {
        self.position += 1;
        self.slots.iter_mut().for_each(|slot| slot.is_in_use = false);
        for &value in instruction.operands.iter().chain(&instruction.results) {
            if let Some(number) = self.find(value).filter(|_| self.next_use(value).is_none()) {
                self.slots[number].value = None;
            }
        }
    }

    /// Keeps `register` as it is until the run ends.
    pub fn keep(&mut self, register: Vector) {
        self.slots[usize::from(register.0)].is_kept = true;
    }
}

/// Where lane 0 of `register` is.
pub(super) fn start_of(register: Register) -> Address {
    Address::at(REGISTERS, register.offset())
}

impl Emitter<'_> {
    /// The bytes of `value` for one lane.
    pub fn size_of(&self, value: Value) -> usize {
        self.facts[value].register.size()
    }

    /// Where the lane that `lane` holds the number of is, in the home of `value`.
    pub fn home(&self, value: Value, lane: General) -> Address {
        let register = self.facts[value].register;
        let start = start_of(register);
        if register.is_varying() { start.indexed(lane, register.size()) } else { start }
    }

    /// A register for the current instruction. Making room may write a value to its home.
    pub fn temporary(&mut self) -> Vector {
        let cache = &self.cache;
        let free =
            (0..VECTORS).filter(|&it| !cache.slots[it].is_in_use && !cache.slots[it].is_kept);
        let empty = free.clone().find(|&number| cache.slots[number].value.is_none());
        let needed_at =
            |&number: &usize| cache.slots[number].value.and_then(|it| cache.next_use(it));
        let number = empty.or_else(|| free.max_by_key(needed_at));
        let number = number.expect("no instruction needs all the registers");
        if let Some(value) = self.cache.slots[number].value {
            self.send_home(value);
        }
        self.cache.slots[number] = Slot { is_in_use: true, ..Slot::default() };
        Vector(number as u8)
    }

    /// A register that holds `value`, and must not be changed.
    pub fn read(&mut self, value: Value) -> Vector {
        if let Some(number) = self.cache.find(value) {
            self.cache.slots[number].is_in_use = true;
            return Vector(number as u8);
        }
        let register = self.temporary();
        self.load(register, value);
        self.cache.slots[usize::from(register.0)].value = Some(value);
        register
    }

    /// The same for the operand that may be in memory.
    pub fn operand(&mut self, value: Value) -> Operand {
        let is_last_use = self.cache.uses_from(value, self.cache.position).len() == 1;
        if is_last_use
            && self.facts[value].register.is_varying()
            && self.cache.find(value).is_none()
        {
            return self.home(value, LANE).into();
        }
        self.read(value).into()
    }

    /// A register that holds `value`, and may be changed.
    pub fn copy_of(&mut self, value: Value) -> Vector {
        let copy = self.temporary();
        match self.cache.find(value) {
            Some(number) => self.asm.vex(VMOVUPS, VECTOR_BYTES, copy.0, 0, Vector(number as u8)),
            None => self.load(copy, value),
        }
        copy
    }

    /// Reads the first lane of `value` into a general register.
    pub fn read_first(&mut self, target: General, value: Value) {
        let size = self.size_of(value);
        match self.cache.find(value).filter(|&number| self.cache.slots[number].is_dirty) {
            Some(number) => self.asm.vex(VMOVD_TO[size / 8], size, number as u8, 0, target),
            None => self.asm.plain(MOV, size, target, self.home(value, LANE)),
        }
    }

    /// Reads `value` from its home.
    pub fn load(&mut self, target: Vector, value: Value) {
        let size = self.size_of(value);
        let op =
            if self.facts[value].register.is_varying() { VMOVUPS } else { VPBROADCAST[size / 8] };
        self.asm.vex(op, self.length(size), target.0, 0, self.home(value, LANE));
    }

    /// Writes `value` to its home.
    pub fn store(&mut self, value: Value, source: Vector) {
        let (size, home) = (self.size_of(value), self.home(value, LANE));
        match self.facts[value].register.is_varying() {
            true => self.asm.vex(VMOVUPS_TO, self.length(size), source.0, 0, home),
            false => self.asm.vex(VMOVD_TO[size / 8], size, source.0, 0, home),
        }
    }

    /// Makes sure that the home of `value` has it.
    pub fn send_home(&mut self, value: Value) {
        self.send_home_for_now(value);
        if let Some(number) = self.cache.find(value) {
            self.cache.slots[number].is_dirty = false;
        }
    }

    /// The same on a path that is not always taken.
    pub fn send_home_for_now(&mut self, value: Value) {
        if let Some(number) = self.cache.find(value).filter(|&it| self.cache.slots[it].is_dirty) {
            self.store(value, Vector(number as u8));
        }
    }

    /// Notes that a temporary register holds the result `value`, and writes it home if it is used outside the run.
    pub fn define(&mut self, value: Value, register: Vector) {
        let later_uses = self.cache.uses_from(value, self.cache.position + 1).len();
        let is_dirty = later_uses == self.facts[value].uses;
        if !is_dirty {
            self.store(value, register);
        }
        if let Some(stale) = self.cache.find(value) {
            self.cache.slots[stale].value = None;
        }
        self.cache.slots[usize::from(register.0)] =
            Slot { value: Some(value), is_dirty, is_in_use: true, is_kept: false };
    }
}
