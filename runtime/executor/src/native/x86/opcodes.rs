//! The instructions, by their names in Intel's manual.
//!
//! A pair has the form for elements of 4 bytes and the form for those of 8.

/// An instruction on general registers.
#[derive(Clone, Copy)]
pub(in crate::native) struct Plain {
    pub prefix: Option<u8>,
    pub opcode: &'static [u8],
}

const fn plain(opcode: &'static [u8]) -> Plain {
    Plain { prefix: None, opcode }
}

/// One of the operations that x86 has both with a register and with a constant, by its number in those encodings.
#[derive(Clone, Copy)]
pub(in crate::native) enum Arithmetic {
    Add = 0,
    Or = 1,
    And = 4,
    Subtract = 5,
    Xor = 6,
    Compare = 7,
}

pub const MOV: Plain = plain(&[0x8B]);
pub const MOV_TO: Plain = plain(&[0x89]);
pub const MOV_TO_BYTE: Plain = plain(&[0x88]);
pub const MOV_TO_WORD: Plain = Plain { prefix: Some(0x66), opcode: &[0x89] };
pub const MOVZX_BYTE: Plain = plain(&[0x0F, 0xB6]);
pub const MOVZX_WORD: Plain = plain(&[0x0F, 0xB7]);
pub const MOVSXD: Plain = plain(&[0x63]);
pub const LEA: Plain = plain(&[0x8D]);
pub const IMUL: Plain = plain(&[0x0F, 0xAF]);
pub const ADD_TO: Plain = plain(&[0x01]);
pub const XADD: Plain = plain(&[0x0F, 0xC1]);
pub const LOCK_XADD: Plain = Plain { prefix: Some(0xF0), ..XADD };
pub const TEST: Plain = plain(&[0x85]);
pub const TZCNT: Plain = Plain { prefix: Some(0xF3), opcode: &[0x0F, 0xBC] };

/// An instruction with a VEX prefix.
#[derive(Clone, Copy)]
pub(in crate::native) struct Vex {
    /// The legacy prefix that it stands for: none, 66, F3 or F2.
    pub prefix: u8,
    /// The opcode's table: 0F, 0F38 or 0F3A.
    pub map: u8,
    pub opcode: u8,
    pub is_wide: bool,
}

pub(in crate::native) type Pair = [Vex; 2];

const fn vex(prefix: u8, map: u8, opcode: u8) -> Vex {
    Vex { prefix, map, opcode, is_wide: false }
}

const fn wide(op: Vex) -> Vex {
    Vex { is_wide: true, ..op }
}

const fn floats(opcode: u8) -> Pair {
    [vex(0, 1, opcode), vex(1, 1, opcode)]
}

const fn by_width(op: Vex) -> Pair {
    [op, wide(op)]
}

// General registers. BLSR has a 1 in place of its register.
pub const BLSR: Vex = vex(0, 2, 0xF3);
pub const SHRX: Vex = vex(3, 2, 0xF7);

// Moves.
pub const VMOVUPS: Vex = vex(0, 1, 0x10);
pub const VMOVUPS_TO: Vex = vex(0, 1, 0x11);
pub const VMOVD: Pair = by_width(vex(1, 1, 0x6E));
pub const VMOVD_TO: Pair = by_width(vex(1, 1, 0x7E));
pub const VPBROADCAST: Pair = [vex(1, 2, 0x58), vex(1, 2, 0x59)];
pub const VPBROADCASTB: Vex = vex(1, 2, 0x78);
pub const VPBROADCASTW: Vex = vex(1, 2, 0x79);
pub const VPMOVZXBD: Vex = vex(1, 2, 0x31);
pub const VPMOVZXWD: Vex = vex(1, 2, 0x33);
pub const VPMOVZXDQ: Vex = vex(1, 2, 0x35);
pub const VPMOVSXDQ: Vex = vex(1, 2, 0x25);
pub const VMOVMSKP: Pair = floats(0x50);
pub const VPMOVMSKB: Vex = vex(1, 1, 0xD7);
pub const VPTEST: Vex = vex(1, 2, 0x17);

// Shuffles.
pub const VSHUFPS: Vex = vex(0, 1, 0xC6);
pub const VUNPCKLP: Pair = floats(0x14);
pub const VUNPCKHP: Pair = floats(0x15);
pub const VPERMPD: Vex = wide(vex(1, 3, 0x01));
pub const VEXTRACTI128: Vex = vex(1, 3, 0x39);
pub const VPBLENDD: Vex = vex(1, 3, 0x02);
pub const VBLENDVP: Pair = [vex(1, 3, 0x4A), vex(1, 3, 0x4B)];
pub const VPACKUSDW: Vex = vex(1, 2, 0x2B);
pub const VPACKUSWB: Vex = vex(1, 1, 0x67);

// Integers.
pub const VPADD: Pair = [vex(1, 1, 0xFE), vex(1, 1, 0xD4)];
pub const VPSUB: Pair = [vex(1, 1, 0xFA), vex(1, 1, 0xFB)];
pub const VPMULLD: Vex = vex(1, 2, 0x40);
pub const VPMULUDQ: Vex = vex(1, 1, 0xF4);
pub const VPMULDQ: Vex = vex(1, 2, 0x28);
pub const VPAND: Vex = vex(1, 1, 0xDB);
pub const VPOR: Vex = vex(1, 1, 0xEB);
pub const VPXOR: Vex = vex(1, 1, 0xEF);
pub const VPMINSD: Vex = vex(1, 2, 0x39);
pub const VPMAXSD: Vex = vex(1, 2, 0x3D);
pub const VPMINUD: Vex = vex(1, 2, 0x3B);
pub const VPMAXUD: Vex = vex(1, 2, 0x3F);
pub const VPCMPEQB: Vex = vex(1, 1, 0x74);
pub const VPCMPEQ: Pair = [vex(1, 1, 0x76), vex(1, 2, 0x29)];
pub const VPCMPGT: Pair = [vex(1, 1, 0x66), vex(1, 2, 0x37)];
pub const VPSLLV: Pair = by_width(vex(1, 2, 0x47));
pub const VPSRLV: Pair = by_width(vex(1, 2, 0x45));
pub const VPSRAVD: Vex = vex(1, 2, 0x46);
/// Shifts by a constant, which have a [`Shift`] in place of their register.
pub const VPSHIFT: Pair = [vex(1, 1, 0x72), vex(1, 1, 0x73)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::native) enum Shift {
    Right = 2,
    /// Only for elements of 4 bytes.
    RightSigned = 4,
    Left = 6,
}

// Floats.
pub const VADDP: Pair = floats(0x58);
pub const VMULP: Pair = floats(0x59);
pub const VSUBP: Pair = floats(0x5C);
pub const VMINP: Pair = floats(0x5D);
pub const VDIVP: Pair = floats(0x5E);
pub const VMAXP: Pair = floats(0x5F);
pub const VSQRTP: Pair = floats(0x51);
/// Followed by a [`Predicate`].
pub const VCMPP: Pair = floats(0xC2);
pub const VROUNDP: Pair = [vex(1, 3, 0x08), vex(1, 3, 0x09)];
pub const VFMADD231P: Pair = by_width(vex(1, 2, 0xB8));

#[derive(Clone, Copy)]
pub(in crate::native) enum Predicate {
    Equal = 0,
    Less = 1,
    LessOrEqual = 2,
    Unordered = 3,
    NotEqual = 4,
    Ordered = 7,
}

// Conversions.
pub const VCVTDQ2P: Pair = [vex(0, 1, 0x5B), vex(2, 1, 0xE6)];
pub const VCVTTP2DQ: Pair = [vex(2, 1, 0x5B), vex(1, 1, 0xE6)];
pub const VCVTPS2PD: Vex = vex(0, 1, 0x5A);
pub const VCVTPD2PS: Vex = vex(1, 1, 0x5A);
pub const VCVTPH2PS: Vex = vex(1, 2, 0x13);
pub const VCVTPS2PH: Vex = vex(1, 3, 0x1D);
