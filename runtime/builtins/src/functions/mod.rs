//! What the generated signatures call.

pub mod forms;
pub mod lane;
mod overloads;
