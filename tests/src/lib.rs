//! Tests that span crates or use outside programs.
