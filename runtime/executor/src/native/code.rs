//! Makes generated code executable, and runs it.

#![allow(unsafe_code)]

use memmap2::{Mmap, MmapMut};

use super::frame::{Frame, PAUSED};
use super::x86::VECTOR_BYTES;
use crate::run::{Batch, Context};
use crate::steps::Step;

/// A way to run kernels that this CPU has.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Choice);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    /// Steps alone.
    Portable,
    Avx2,
}

impl InstructionSet {
    /// All that this CPU has, with the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        [Some(Choice::Portable), has_avx2().then_some(Choice::Avx2)].into_iter().flatten().map(Self)
    }

    pub(crate) fn has_machine_code(self) -> bool {
        self.0 == Choice::Avx2
    }
}

impl Default for InstructionSet {
    fn default() -> Self {
        Self::available().last().unwrap_or(Self(Choice::Portable))
    }
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    let has_vectors = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
    let has_bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
    has_vectors && has_bits && is_x86_feature_detected!("f16c")
}

#[cfg(not(target_arch = "x86_64"))]
fn has_avx2() -> bool {
    false
}

/// The batch's registers, the frame, the constants, and where to start.
#[cfg(target_arch = "x86_64")]
type Entry = unsafe extern "sysv64" fn(*mut u8, *mut Frame, *const Constant, *const u8) -> u32;
#[cfg(not(target_arch = "x86_64"))]
type Entry = unsafe extern "C" fn(*mut u8, *mut Frame, *const Constant, *const u8) -> u32;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Constant(pub [u8; VECTOR_BYTES]);

/// The machine code of one plan. It begins with an [`Entry`].
pub(crate) struct Code {
    pub(super) memory: Mmap,
    pub(super) constants: Vec<Constant>,
    /// Where each block starts, unless it is made of steps.
    pub(super) starts: Vec<Option<usize>>,
    /// Where the code goes on after a pause.
    pub(super) resume: usize,
    /// For each access, the step that does the lanes which the code would not.
    pub(super) retries: Vec<Step>,
    /// The bytes of registers that a batch must have.
    pub(super) register_bytes: usize,
}

/// `None` if the system refuses to run generated code.
pub(super) fn executable(code: &[u8]) -> Option<Mmap> {
    let mut memory = MmapMut::map_anon(code.len()).ok().filter(|_| has_avx2())?;
    memory.copy_from_slice(code);
    memory.make_exec().ok()
}

impl Code {
    pub fn has(&self, block: usize) -> bool {
        self.starts[block].is_some()
    }

    /// Does the work of `block`, and of those after it for as long as the way on is plain. Returns the last of them.
    #[inline]
    pub fn run(&self, block: usize, batch: &mut Batch, context: &mut Context) -> usize {
        let frame = &mut context.frame;
        (frame.mask, frame.is_alone) = (batch.mask, batch.is_alone().into());
        frame.next_waiting = batch.next_waiting().map_or(u32::MAX, |block| block as u32);
        let mut outcome =
            self.enter(self.starts[block].expect("the block has code"), batch, context);
        while outcome & PAUSED != 0 {
            batch.set_mask(context.frame.pending());
            self.retries[(outcome ^ PAUSED) as usize](batch, context);
            batch.set_mask(context.frame.mask);
            outcome = self.enter(self.resume, batch, context);
        }
        batch.taken = context.frame.taken;
        outcome as usize
    }

    #[inline]
    fn enter(&self, offset: usize, batch: &mut Batch, context: &mut Context) -> u32 {
        let registers = batch.registers.all_mut();
        assert_eq!(registers.len(), self.register_bytes);
        // SAFETY: `executable` checked that the CPU has the instructions, and the code begins with an `Entry`. Apart
        // from the frame and the constants, it touches only the registers of the plan, for the lanes that the plan has,
        // and what windows allow. Those were made from this context, whose launch keeps the memory valid. To the Rust
        // compiler the code is opaque, and the hardware treats its accesses as relaxed ones to each byte, so a race
        // between work-items gives wrong values and not undefined behaviour.
        unsafe {
            let entry = std::mem::transmute::<*const u8, Entry>(self.memory.as_ptr());
            let start = self.memory[offset..].as_ptr();
            entry(registers.as_mut_ptr(), &mut context.frame, self.constants.as_ptr(), start)
        }
    }
}
