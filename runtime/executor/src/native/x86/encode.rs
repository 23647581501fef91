//! Turns instructions into bytes. A `size` is that of the operands: 4 or 8 bytes, or for vectors 16 or 32.

use super::opcodes::{Arithmetic, Plain, Vex};
use super::{Address, Condition, General, Operand, VECTOR_BYTES};

/// Code that seldom runs is kept after the rest, so that the usual path takes no jumps.
#[derive(Clone, Copy, Default)]
pub(in crate::native) enum Section {
    #[default]
    Usual,
    Rare,
}

/// A place in the code, which can be jumped to before it is known.
#[derive(Clone, Copy)]
pub(in crate::native) struct Label(usize);

type Position = (Section, usize);

#[derive(Default)]
pub(in crate::native) struct Assembler {
    /// Where the next instruction goes.
    pub section: Section,
    sections: [Vec<u8>; 2],
    labels: Vec<Option<Position>>,
    /// The end of each 4-byte distance to a label.
    distances: Vec<(Position, Label)>,
}

impl Assembler {
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.sections[self.section as usize].extend_from_slice(bytes);
    }

    fn position(&self) -> Position {
        (self.section, self.sections[self.section as usize].len())
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label.0] = Some(self.position());
    }

    /// A new label, at the next instruction.
    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    fn flatten(&self, (section, offset): Position) -> usize {
        offset + self.sections[..section as usize].iter().map(Vec::len).sum::<usize>()
    }

    /// Where `label` is in the finished code. Nothing more may be added afterwards.
    pub fn offset_of(&self, label: Label) -> usize {
        self.flatten(self.labels[label.0].expect("every label that is used has been placed"))
    }

    /// The code, unless it is too large for its jumps.
    pub fn finish(&self) -> Option<Vec<u8>> {
        let mut code = self.sections.concat();
        for &(end, label) in &self.distances {
            let end = self.flatten(end);
            let distance = i32::try_from(self.offset_of(label) as i64 - end as i64).ok()?;
            code[end - 4..end].copy_from_slice(&distance.to_le_bytes());
        }
        Some(code)
    }

    fn distance_to(&mut self, label: Label) {
        self.bytes(&[0; 4]);
        self.distances.push((self.position(), label));
    }

    pub fn jump(&mut self, label: Label) {
        self.bytes(&[0xE9]);
        self.distance_to(label);
    }

    pub fn jump_if(&mut self, condition: Condition, label: Label) {
        self.bytes(&[0x0F, 0x80 | condition as u8]);
        self.distance_to(label);
    }

    /// Jumps to the address that `target` holds.
    pub fn jump_through(&mut self, target: impl Into<Operand>) {
        self.extended(0xFF, 4, 4, target.into());
    }

    pub fn load_label(&mut self, register: General, label: Label) {
        self.bytes(&[0x48 | register.0 >> 3 << 2, 0x8D, (register.0 & 7) << 3 | 5]);
        self.distance_to(label);
    }

    pub fn push(&mut self, register: General) {
        self.bytes(&[0x40 | register.0 >> 3, 0x50 | register.0 & 7]);
    }

    pub fn pop(&mut self, register: General) {
        self.bytes(&[0x40 | register.0 >> 3, 0x58 | register.0 & 7]);
    }

    /// Clears the high halves of the vector registers, which would slow the caller down, and returns.
    pub fn leave(&mut self) {
        self.bytes(&[0xC5, 0xF8, 0x77, 0xC3]);
    }

    pub fn load_constant(&mut self, register: General, bits: u64) {
        let size = if bits >> 32 == 0 { 4 } else { 8 };
        self.bytes(&[0x40 | u8::from(size == 8) << 3 | register.0 >> 3, 0xB8 | register.0 & 7]);
        self.bytes(&bits.to_le_bytes()[..size]);
    }

    pub fn plain(&mut self, op: Plain, size: usize, register: General, other: impl Into<Operand>) {
        self.bytes(op.prefix.as_slice());
        self.with_rex(op.opcode, size, register.0, other.into());
    }

    /// `register = register op other`.
    pub fn compute(
        &mut self,
        op: Arithmetic,
        size: usize,
        register: General,
        other: impl Into<Operand>,
    ) {
        self.with_rex(&[(op as u8) << 3 | 3], size, register.0, other.into());
    }

    /// `target = target op constant`.
    pub fn compute_with(
        &mut self,
        op: Arithmetic,
        size: usize,
        target: impl Into<Operand>,
        constant: i32,
    ) {
        let is_short = i8::try_from(constant).is_ok();
        self.extended(if is_short { 0x83 } else { 0x81 }, op as u8, size, target.into());
        self.bytes(&constant.to_le_bytes()[..if is_short { 1 } else { 4 }]);
    }

    pub fn test_bits(&mut self, register: General, bits: u32) {
        self.extended(0xF7, 0, 4, register.into());
        self.bytes(&bits.to_le_bytes());
    }

    pub fn shift_left(&mut self, size: usize, register: General, count: u32) {
        self.extended(0xC1, 4, size, register.into());
        self.bytes(&[count as u8]);
    }

    /// Asks for a line to be brought into the cache. It reads nothing, so any address will do.
    pub fn prefetch(&mut self, address: Address) {
        self.with_rex(&[0x0F, 0x18], 4, 1, address.into());
    }

    /// An instruction whose opcode goes on where others name a register.
    fn extended(&mut self, opcode: u8, extension: u8, size: usize, operand: Operand) {
        self.with_rex(&[opcode], size, extension, operand);
    }

    fn with_rex(&mut self, opcode: &[u8], size: usize, register: u8, other: Operand) {
        let rex = u8::from(size == 8) << 3 | high_bits(register, other);
        if rex != 0 {
            self.bytes(&[0x40 | rex]);
        }
        self.bytes(opcode);
        self.operands(register, other);
    }

    /// `second` is 0 for an instruction that has no such operand.
    pub fn vex(&mut self, op: Vex, size: usize, first: u8, second: u8, other: impl Into<Operand>) {
        let other = other.into();
        let width = u8::from(op.is_wide) << 7 | u8::from(size == VECTOR_BYTES) << 2;
        let (high, rest) = (!high_bits(first, other) << 5, (!second & 15) << 3 | op.prefix);
        self.bytes(&[0xC4, high | op.map, width | rest, op.opcode]);
        self.operands(first, other);
    }

    /// The ModRM byte, and what follows it.
    fn operands(&mut self, register: u8, other: Operand) {
        /// As a base this says that a SIB byte follows, and as an index that there is none.
        const ESCAPE: u8 = 4;
        /// A base that takes a displacement even if it is zero, and in a SIB byte can mean that there is no base.
        const NEEDS_DISPLACEMENT: u8 = 5;
        let register = (register & 7) << 3;
        let Address { base, index, displacement } = match other {
            Operand::Register(other) => return self.bytes(&[0xC0 | register | other & 7]),
            Operand::Memory(address) => address,
        };
        let (mode, len) = match base {
            None => (0x00, 4),
            Some(base) if displacement == 0 && base.0 & 7 != NEEDS_DISPLACEMENT => (0x00, 0),
            Some(_) if i8::try_from(displacement).is_ok() => (0x40, 1),
            Some(_) => (0x80, 4),
        };
        let low_base = base.map_or(NEEDS_DISPLACEMENT, |base| base.0 & 7);
        if base.is_some() && index.is_none() && low_base != ESCAPE {
            self.bytes(&[mode | register | low_base]);
        } else {
            let (index, scale) = index.map_or((ESCAPE, 1), |(index, scale)| (index.0 & 7, scale));
            let sib = (scale.ilog2() as u8) << 6 | index << 3 | low_base;
            self.bytes(&[mode | register | ESCAPE, sib]);
        }
        self.bytes(&displacement.to_le_bytes()[..len]);
    }
}

/// The fourth bits of the register, the index and the base, as the bits R, X and B of a prefix.
fn high_bits(register: u8, other: Operand) -> u8 {
    let (index, base) = match other {
        Operand::Register(other) => (0, other),
        Operand::Memory(it) => (it.index.map_or(0, |(it, _)| it.0), it.base.map_or(0, |it| it.0)),
    };
    register >> 3 << 2 | index >> 3 << 1 | base >> 3
}
