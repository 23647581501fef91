//! An assembler for the few x86-64 instructions that kernels need.

mod encode;
pub(super) mod opcodes;

pub(super) use self::encode::{Assembler, Label, Section};

/// A general-purpose register, by its number in the encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct General(pub u8);

/// One of the 16 vector registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Vector(pub u8);

pub(super) const VECTORS: usize = 16;
/// The bytes in a vector register. An instruction uses all of them or the low half.
pub(super) const VECTOR_BYTES: usize = 32;

/// `base + index * scale + displacement`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Address {
    pub base: Option<General>,
    /// The scale is 1, 2, 4 or 8.
    pub index: Option<(General, usize)>,
    pub displacement: i32,
}

impl Address {
    pub fn at(base: General, offset: usize) -> Self {
        Self { base: Some(base), index: None, displacement: 0 }.plus(offset as i64)
    }

    pub fn scaled(index: General, scale: usize) -> Self {
        Self { base: None, index: Some((index, scale)), displacement: 0 }
    }

    pub fn indexed(self, index: General, scale: usize) -> Self {
        Self { index: Some((index, scale)), ..self }
    }

    pub fn plus(self, bytes: i64) -> Self {
        let displacement = i32::try_from(i64::from(self.displacement) + bytes);
        Self { displacement: displacement.expect("displacements are small"), ..self }
    }
}

/// The operand of an instruction that may be in memory.
#[derive(Clone, Copy, Debug)]
pub(super) enum Operand {
    Register(u8),
    Memory(Address),
}

impl From<General> for Operand {
    fn from(register: General) -> Self {
        Self::Register(register.0)
    }
}

impl From<Vector> for Operand {
    fn from(register: Vector) -> Self {
        Self::Register(register.0)
    }
}

impl From<Address> for Operand {
    fn from(address: Address) -> Self {
        Self::Memory(address)
    }
}

/// When a jump is taken. `Below` and `Above` compare without a sign.
#[derive(Clone, Copy, Debug)]
pub(super) enum Condition {
    Below = 0x2,
    Zero = 0x4,
    NotZero = 0x5,
    BelowOrEqual = 0x6,
    Above = 0x7,
    Greater = 0xF,
}
