//! Keeps the application's floating-point mode from changing results.
//!
//! A program that is linked with `-ffast-math` flushes denormals to zero, and any program may change the rounding. A
//! command can run on the application's thread, and the driver's own threads inherit the mode of the one that starts
//! them.

/// Calls `work` with rounding to nearest, denormals kept and no traps, and then puts the thread's mode back.
pub(crate) fn with_default_float_mode<T>(work: impl FnOnce() -> T) -> T {
    let current = register::read();
    let _restore = (current & register::CONTROLS != register::DEFAULT).then(|| {
        register::write(register::DEFAULT);
        RestoreOnDrop(current)
    });
    call_apart(work)
}

/// The optimizer takes the mode for a constant, so it could move inlined arithmetic across a change of it.
#[inline(never)]
fn call_apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

struct RestoreOnDrop(register::Bits);

impl Drop for RestoreOnDrop {
    fn drop(&mut self) {
        register::write(self.0);
    }
}

#[cfg(target_arch = "x86_64")]
mod register {
    use std::arch::asm;

    pub type Bits = u32;
    /// The bits of MXCSR but the six that record exceptions.
    pub const CONTROLS: Bits = !0x3F;
    pub const DEFAULT: Bits = 0x1F80;

    pub fn read() -> Bits {
        let mut bits = 0;
        // SAFETY: this stores four bytes to `bits`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut bits, options(nostack, preserves_flags)) };
        bits
    }

    pub fn write(bits: Bits) {
        // SAFETY: the value is the mode that Rust expects, or the one that the thread came with.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const bits, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod register {
    use std::arch::asm;

    pub type Bits = u64;
    pub const CONTROLS: Bits = !0;
    pub const DEFAULT: Bits = 0;

    pub fn read() -> Bits {
        let bits;
        // SAFETY: reading FPCR has no effect.
        unsafe { asm!("mrs {}, fpcr", out(reg) bits, options(nostack, preserves_flags)) };
        bits
    }

    pub fn write(bits: Bits) {
        // SAFETY: the value is the mode that Rust expects, or the one that the thread came with.
        unsafe { asm!("msr fpcr, {}", in(reg) bits, options(nostack)) };
    }
}

/// On other processors the mode is left as it is.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod register {
    pub type Bits = u32;
    pub const CONTROLS: Bits = !0;
    pub const DEFAULT: Bits = 0;

    pub fn read() -> Bits {
        DEFAULT
    }

    pub fn write(_: Bits) {}
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn denormals_survive_on_a_thread_that_flushes_them() {
        const FLUSH_TO_ZERO: u32 = 0x8040;
        let halve = || black_box(black_box(f32::MIN_POSITIVE) * 0.5).to_bits();
        let _restore = RestoreOnDrop(register::read());
        register::write(register::DEFAULT | FLUSH_TO_ZERO);
        assert_eq!([halve(), with_default_float_mode(halve), halve()], [0, 0x40_0000, 0]);
    }
}
