//! Loads and stores.
//!
//! An access first tries to do all the lanes of a vector at once, which works if they use one run of memory or one
//! place. Often that is known from the index, and otherwise it is looked at as the code runs. That catches what no
//! analysis could, such as the inside of a stencil whose coordinates are clamped. Lanes that lie [apart] still share
//! one check. Failing that it goes [lane by lane](lanes), and from the first lane that is outside its window it pauses
//! for Rust to do the rest.

mod address;
mod apart;
mod lanes;
mod private;
mod sharing;
mod vectors;

use clspec_compiler::ir::{Indexed, Instruction, Op, Space, Value};
use smallvec::SmallVec;

use self::address::Extent;
pub(super) use self::sharing::Sharing;
use super::emitter::Emitter;
use super::frame::{MAIN, RUNNING};
use super::x86::opcodes::{Arithmetic, TEST, VMOVMSKP, VPBROADCAST, VPCMPEQ, VPSUB};
use super::x86::{Address, Condition, Label, Section, Vector};
use crate::memory::WORD;
use crate::plan::Facts;
use crate::registers::LINE;

/// The most values, or vectors of memory, that an access holds in registers.
const MAX_VECTORS: usize = 8;
const PREFETCH_DISTANCE: usize = 1024;

type Vectors = SmallVec<[Vector; MAX_VECTORS]>;

/// A `Gather`, a `Scatter` or an atomic addition, taken apart.
#[derive(Clone, Copy)]
struct Access<'a> {
    instruction: &'a Instruction,
    form: Indexed,
    index: Value,
    is_write: bool,
    /// What is loaded or stored, and the bytes of each in memory.
    values: &'a [Value],
    size: usize,
}

/// How the lanes of a vector lie in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pattern {
    OnePlace,
    /// Each lane's values start `period` values after those of the lane before, since the index grows by `step`.
    Run {
        period: usize,
        step: u64,
    },
    /// The same with gaps, or with any other `distance` in bytes.
    Apart {
        distance: usize,
        step: u64,
    },
}

pub(super) fn can_translate(instruction: &Instruction, facts: &Facts<'_>) -> bool {
    let access = Access::new(instruction, facts);
    let is_shared = |part: usize| !facts[instruction.operands[part]].register.is_varying();
    let has_window = matches!(facts[access.part(Indexed::WINDOW)].maker, Some(Op::Window(_)));
    // Small values that follow each other in private memory may be in different words, which are far apart.
    let crosses_words = access.is_private() && access.size < WORD && access.values.len() > 1;
    [Indexed::ADDEND, Indexed::DISTANCE, Indexed::WINDOW].into_iter().all(is_shared)
        && access.form.has_base
        && has_window
        && !crosses_words
}

impl<'a> Access<'a> {
    fn new(instruction: &'a Instruction, facts: &Facts<'_>) -> Self {
        let (form, is_write, values) = match instruction.op {
            Op::Gather(form) => (form, false, &instruction.results[..]),
            Op::Scatter(form) | Op::Update(form, _) => {
                (form, true, &instruction.operands[Indexed::VALUES..])
            }
            _ => unreachable!("{:?} is no load or store", instruction.op),
        };
        let (index, size) = (instruction.operands[Indexed::INDEX], facts[values[0]].ty.size());
        Self { instruction, form, index, is_write, values, size }
    }

    fn part(&self, position: usize) -> Value {
        self.instruction.operands[position]
    }

    fn is_private(&self) -> bool {
        self.form.access.space == Space::Private
    }

    fn is_atomic(&self) -> bool {
        matches!(self.instruction.op, Op::Update(..))
    }

    /// The bytes that one lane uses.
    fn bytes(&self) -> usize {
        self.values.len() * self.size
    }

    /// The pattern of an index that grows by `step` from lane to lane, if there is code for it.
    fn pattern(&self, step: u64) -> Option<Pattern> {
        let count = self.values.len();
        let distance = usize::try_from(step.checked_mul(self.form.scale)?).ok()?;
        if step == 0 {
            return (!self.is_write && count <= MAX_VECTORS).then_some(Pattern::OnePlace);
        }
        let period = distance / self.size;
        let most = if self.size < WORD { 1 } else { MAX_VECTORS };
        // A load may skip values, but a store must not touch them.
        let is_covered = if self.is_write { count == period } else { count <= period };
        let is_whole = distance.is_multiple_of(self.size) && period.is_power_of_two();
        if is_whole && is_covered && period <= most {
            return Some(Pattern::Run { period, step });
        }
        let is_near = (1..=apart::MAX_DISTANCE).contains(&(distance as u64));
        (is_near && count <= apart::MAX_VALUES).then_some(Pattern::Apart { distance, step })
    }

    /// The pattern if each lane has the element after that of the lane before.
    fn likely_pattern(&self) -> Option<Pattern> {
        let bytes = self.bytes().next_power_of_two() as u64;
        self.pattern(bytes.checked_div(self.form.scale)?.max(1))
    }
}

impl<'a> Emitter<'a> {
    pub fn access(&mut self, instruction: &'a Instruction) {
        let access = Access::new(instruction, self.facts);
        for part in [Indexed::ADDEND, Indexed::DISTANCE] {
            self.send_home(access.part(part));
        }
        match self.facts[access.index].stride {
            _ if access.is_atomic() => self.always_by_lanes(&access),
            Some(0) if self.has_private_rows(&access) => self.private_rows(&access),
            _ if !self.has_vector_path(&access) => self.always_by_lanes(&access),
            Some(step) => match access.pattern(step) {
                Some(pattern) => self.with_pattern(&access, pattern, None),
                None => self.without_pattern(&access),
            },
            None => match access.likely_pattern() {
                Some(pattern) => {
                    let indices = self.read(access.index);
                    self.with_pattern(&access, pattern, Some(indices));
                }
                None => self.without_pattern(&access),
            },
        }
    }

    /// The group that the local memory of `access` belongs to, if a batch has several.
    fn slot_of(&self, access: &Access<'_>) -> Option<Value> {
        self.facts
            .slot
            .filter(|_| matches!(access.form.access.space, Space::Local | Space::Generic))
    }

    /// Whether all the lanes of a vector see the same bytes at one offset.
    fn has_vector_path(&self, access: &Access<'_>) -> bool {
        let is_one_group =
            self.slot_of(access).is_none_or(|slot| self.facts[slot].stride == Some(0));
        is_one_group && !access.is_private()
    }

    /// If `indices` are given, the pattern is only a guess.
    fn with_pattern(&mut self, access: &Access<'a>, pattern: Pattern, indices: Option<Vector>) {
        // Making room in the registers writes to homes, so it must come before the paths part.
        let vectors = self.registers_for(access, pattern);
        let guess = indices.map(|indices| (indices, [self.temporary(), self.temporary()]));
        let [by_lanes, other_pattern, done] = [(); 3].map(|()| self.asm.label());
        if access.is_write || guess.is_some() {
            self.find_running();
        }
        self.require_all_for_a_store(access, by_lanes);
        let address = match guess {
            Some((indices, spares)) => {
                self.check_pattern(access, pattern, indices, spares, other_pattern);
                self.checked_address(access, Extent::of(access, pattern, self.lanes()), by_lanes)
            }
            None => self.shared_address(access, pattern, by_lanes),
        };
        self.prefetch(access, pattern, address);
        let results = self.move_vectors(access, pattern, address, vectors);

        self.in_section(Section::Rare, |this| {
            this.asm.place(other_pattern);
            if let Some((indices, spares)) = guess.filter(|_| !access.is_write) {
                let no_pattern = this.asm.label();
                this.check_pattern(access, Pattern::OnePlace, indices, spares, no_pattern);
                let extent = Extent::of(access, Pattern::OnePlace, this.lanes());
                let address = this.checked_address(access, extent, by_lanes);
                this.broadcast(access, address, &results);
                this.asm.jump(done);
                this.asm.place(no_pattern);
            }
            if let Some((indices, spares)) = guess.filter(|_| this.has_list(access)) {
                this.by_list(access, indices, spares, &results, by_lanes);
                this.asm.jump(done);
            }
            this.asm.place(by_lanes);
            this.by_lanes_into(access, &results, done);
        });
        self.finish(access, &results, done);
    }

    /// Outside loops, the next batches mostly go on where this one ends. The CPU's own prefetching falls behind
    /// between batches and at each new page.
    fn prefetch(&mut self, access: &Access<'_>, pattern: Pattern, address: Address) {
        let is_streaming = self.runs_once && access.form.access.space == Space::Global;
        if let (Pattern::Run { period, .. }, true) = (pattern, is_streaming) {
            for line in (0..self.length(period * access.size)).step_by(LINE) {
                self.asm.prefetch(address.plus((PREFETCH_DISTANCE + line) as i64));
            }
        }
    }

    /// A store of a whole vector must not write for an idle lane.
    fn require_all_for_a_store(&mut self, access: &Access<'_>, otherwise: Label) {
        if access.is_write {
            self.asm.compute_with(Arithmetic::Compare, 4, RUNNING, (1 << self.lanes()) - 1);
            self.asm.jump_if(Condition::NotZero, otherwise);
        }
    }

    /// Jumps to `otherwise` unless the running lanes have the indices that `pattern` gives them.
    fn check_pattern(
        &mut self,
        access: &Access<'_>,
        pattern: Pattern,
        indices: Vector,
        [starts, first]: [Vector; 2],
        otherwise: Label,
    ) {
        let size = self.size_of(access.index);
        let (form, length) = (size / 8, self.length(size));
        let starts = match pattern {
            Pattern::OnePlace => indices,
            Pattern::Run { step, .. } | Pattern::Apart { step, .. } => {
                let steps = self.constant(size, |lane| lane * step);
                self.asm.vex(VPSUB[form], length, starts.0, indices.0, steps);
                starts
            }
        };
        self.asm.vex(VPBROADCAST[form], length, first.0, 0, indices);
        self.update(VPCMPEQ[form], size, first, starts);
        self.asm.vex(VMOVMSKP[form], length, MAIN.0, 0, first);
        self.asm.compute_with(Arithmetic::Xor, 4, MAIN, -1);
        self.asm.plain(TEST, 4, MAIN, RUNNING);
        self.asm.jump_if(Condition::NotZero, otherwise);
    }

    /// Where the paths meet again.
    fn finish(&mut self, access: &Access<'_>, results: &[Vector], done: Label) {
        self.asm.place(done);
        access.values.iter().zip(results).for_each(|(&value, &result)| self.define(value, result));
    }
}
