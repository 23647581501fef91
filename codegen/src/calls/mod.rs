//! `clspec-calls`: each command as data, with a C function that hands its calls to an interceptor.

mod commands;
mod types;

use crate::Emitter;

pub(crate) const EMITTERS: &[Emitter] = &[commands::emit, types::emit];
