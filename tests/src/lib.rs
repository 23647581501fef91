//! What the tests that span crates or use outside programs share.

pub mod outside;
