//! The rules that the error cases break, one at a time.

mod execution;
mod handles;
mod memory;

use super::breach::Breach;

pub(super) const ALL: &[&[Breach]] = &[handles::BREACHES, memory::BREACHES, execution::BREACHES];

/// Flags that no version or extension defines.
const UNKNOWN_BITS: u64 = 1 << 62;
/// An enumerant that no version or extension defines.
const UNKNOWN_NAME: u64 = 0x7654;
