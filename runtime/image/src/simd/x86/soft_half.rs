//! Half conversion from integer operations, for CPUs without F16C.

use crate::simd::Simd;

/// The difference between the two exponent biases, in a float's exponent field.
const REBIAS: u32 = (127 - 15) << 23;

#[inline(always)]
pub(super) fn widen<S: Simd>(s: S, halves: S::V) -> S::V {
    let magnitude = s.and(halves, s.splat(0x7FFF));
    let normal = s.add(s.shl(magnitude, 13), s.splat(REBIAS));
    let infinite = s.and(s.greater(magnitude, s.splat(0x7BFF)), s.fsplat(f32::INFINITY));
    let quiet = s.and(s.greater(magnitude, s.splat(0x7C00)), s.splat(0x0040_0000));
    let denormal = s.fmul(s.to_float(magnitude), s.fsplat(1.0 / 16_777_216.0));
    let value = s.select(
        s.greater(magnitude, s.splat(0x3FF)),
        s.or(normal, s.or(infinite, quiet)),
        denormal,
    );
    s.or(value, s.shl(s.clear(magnitude, halves), 16))
}

/// Each half is sign-extended to its lane.
#[inline(always)]
pub(super) fn narrow<S: Simd>(s: S, floats: S::V) -> S::V {
    let magnitude = s.fabs(floats);
    let kept = s.shr(magnitude, 13);
    let nudge = s.add(s.and(kept, s.splat(1)), s.splat(0xFFFu32.wrapping_sub(REBIAS)));
    let normal = s.min(s.shr(s.add(magnitude, nudge), 13), s.splat(0x7C00));
    // A denormal half counts in steps of 2⁻²⁴, as the floats just above 0.5 do.
    let denormal = s.sub(s.fadd(magnitude, s.fsplat(0.5)), s.fsplat(0.5));
    let value = s.select(s.greater(s.fsplat(1.0 / 16384.0), magnitude), denormal, normal);
    let payload = s.and(
        s.greater(magnitude, s.fsplat(f32::INFINITY)),
        s.or(s.and(kept, s.splat(0x3FF)), s.splat(0x200)),
    );
    s.or(s.or(value, payload), s.shr_signed(s.clear(magnitude, floats), 16))
}
