//! The rules that the error cases break, one at a time.

mod execution;
mod handles;
mod memory;

use super::breach::Breach;

pub(super) const ALL: &[&[Breach]] = &[handles::BREACHES, memory::BREACHES, execution::BREACHES];
