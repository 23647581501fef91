//! What a case needs around the one call that it tests, which goes straight to the driver's table.
//!
//! Everything else that a case does goes through `clspec`. A faulty driver can corrupt memory whatever the arguments
//! are; the caller of [`serve`](crate::serve) has given up the process to that.

pub(crate) mod created;
pub(crate) mod getter;
pub(crate) mod guarded;
