//! Casts. An integer of fewer than 32 bits is kept in 32, with zeros above it.

use clspec_compiler::ir::Type::{self, F16, F32, F64, I32};
use clspec_compiler::ir::Value;

use super::emitter::Emitter;
use super::runs::Kind;
use super::x86::opcodes::{
    Predicate, Shift, VADDP, VCVTDQ2P, VCVTPD2PS, VCVTPH2PS, VCVTPS2PD, VCVTPS2PH, VCVTTP2DQ,
    VEXTRACTI128, VFMADD231P, VMAXP, VMINP, VMOVUPS, VPACKUSDW, VPAND, VPMOVSXDQ, VPMOVZXDQ,
    VPMOVZXWD, VPOR, VPXOR, VSHUFPS, VSUBP,
};
use super::x86::{VECTOR_BYTES, Vector};

const SIGN: u64 = 1 << 31;

pub(super) fn can_translate(from: Type, to: Type, signed: bool) -> bool {
    match (from, to) {
        (I32, F32 | F64) | (F32, I32 | F16 | F64) | (F16 | F64, F32) => true,
        (F64, I32) => signed,
        _ => !from.is_float() && !to.is_float(),
    }
}

impl Emitter<'_> {
    pub fn convert(&mut self, value: Value, from: Type, to: Type, signed: bool) -> Vector {
        let a = self.read(value);
        match (from, to) {
            (I32, F32 | F64) if signed => self.unary(VCVTDQ2P[to.size() / 8], to.size(), a),
            (I32, F32) => self.unsigned_to_float(a),
            (I32, F64) => {
                let lowered = self.binary_with(VPXOR, 4, a, SIGN);
                let lowered = self.unary(VCVTDQ2P[1], 8, lowered);
                self.binary_with(VADDP[1], 8, lowered, (SIGN as f64).to_bits())
            }
            (F32, I32) if signed => self.float_to_signed(a),
            (F32, I32) => self.float_to_unsigned(a),
            (F64, I32) => {
                let number = self.nan_as_zero(8, a);
                // What is too low gives the least integer anyway.
                let inside = self.binary_with(VMINP[1], 8, number, f64::from(i32::MAX).to_bits());
                self.unary(VCVTTP2DQ[1], 8, inside)
            }
            (F32, F64) => self.unary(VCVTPS2PD, 8, a),
            (F64, F32) => self.unary(VCVTPD2PS, 8, a),
            (F16, F32) => {
                let packed = self.temporary();
                self.pack_to_16_bits(packed, a);
                self.unary(VCVTPH2PS, 4, packed)
            }
            (F32, F16) => {
                const TO_NEAREST_EVEN: u8 = 0;
                let packed = self.temporary();
                self.asm.vex(VCVTPS2PH, self.length(4), a.0, 0, packed);
                self.asm.bytes(&[TO_NEAREST_EVEN]);
                self.unary(VPMOVZXWD, 4, packed)
            }
            _ => self.between_integers(a, from, to, signed),
        }
    }

    fn between_integers(&mut self, a: Vector, from: Type, to: Type, signed: bool) -> Vector {
        let word = match from.bits() {
            64 if to.bits() == 64 => return self.unary(VMOVUPS, 8, a),
            64 => self.low_halves(a),
            1 if !signed => self.binary_with(VPAND, 4, a, 1),
            bits @ (8 | 16) if signed => {
                let raised = self.shift(Shift::Left, 4, a, 32 - bits);
                self.shift(Shift::RightSigned, 4, raised, 32 - bits)
            }
            _ => self.unary(VMOVUPS, 4, a),
        };
        match to.bits() {
            64 => self.unary(if signed { VPMOVSXDQ } else { VPMOVZXDQ }, 8, word),
            32 => word,
            _ => self.binary_with(VPAND, 4, word, to.all_ones()),
        }
    }

    /// The low 4 bytes of each element of 8.
    pub fn low_halves(&mut self, a: Vector) -> Vector {
        let halves = self.temporary();
        self.upper_half(halves, a);
        self.asm.vex(VSHUFPS, VECTOR_BYTES / 2, halves.0, a.0, halves);
        self.asm.bytes(&[0b10_00_10_00]);
        halves
    }

    fn upper_half(&mut self, target: Vector, a: Vector) {
        self.asm.vex(VEXTRACTI128, VECTOR_BYTES, a.0, 0, target);
        self.asm.bytes(&[1]);
    }

    /// Puts the elements of `a`, which fit in 16 bits, side by side in another register.
    pub fn pack_to_16_bits(&mut self, target: Vector, a: Vector) {
        if self.kind == Kind::Whole {
            self.upper_half(target, a);
        }
        let upper = if self.kind == Kind::Whole { target } else { a };
        self.asm.vex(VPACKUSDW, VECTOR_BYTES / 2, target.0, a.0, upper);
    }

    /// Each half converts exactly, and the multiply-add rounds once.
    fn unsigned_to_float(&mut self, a: Vector) -> Vector {
        let halves = [self.shift(Shift::Right, 4, a, 16), self.binary_with(VPAND, 4, a, 0xFFFF)];
        let [high, low] = halves.map(|half| self.unary(VCVTDQ2P[0], 4, half));
        let factor = self.splat(4, 65536f32.to_bits().into());
        self.asm.vex(VFMADD231P[0], self.length(4), low.0, high.0, factor);
        low
    }

    fn nan_as_zero(&mut self, size: usize, a: Vector) -> Vector {
        let is_number = self.compare_floats(Predicate::Ordered, size, a, a.into());
        self.update(VPAND, size, is_number, a)
    }

    /// The instruction gives the least integer for all that is out of range. Its complement is the greatest.
    fn float_to_signed(&mut self, a: Vector) -> Vector {
        let (number, limit) =
            (self.nan_as_zero(4, a), self.filled(4, (SIGN as f32).to_bits().into()));
        let is_too_high = self.compare_floats(Predicate::LessOrEqual, 4, limit, a.into());
        let whole = self.unary(VCVTTP2DQ[0], 4, number);
        self.update(VPXOR, 4, whole, is_too_high)
    }

    /// From 2³¹ on, the instruction gives just the top bit, and the rest comes from the number less 2³¹.
    fn float_to_unsigned(&mut self, a: Vector) -> Vector {
        let positive = self.binary_with(VMAXP[0], 4, a, 0);
        let lowered = self.binary_with(VSUBP[0], 4, positive, (SIGN as f32).to_bits().into());
        let [whole, rest] = [positive, lowered].map(|it| self.unary(VCVTTP2DQ[0], 4, it));
        let is_high = self.shift(Shift::RightSigned, 4, whole, 31);
        self.update(VPAND, 4, rest, is_high);
        let is_too_high = self.shift(Shift::RightSigned, 4, rest, 31);
        self.update(VPOR, 4, whole, rest);
        self.update(VPOR, 4, whole, is_too_high)
    }
}
