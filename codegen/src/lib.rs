//! Turns the model into crates and pages.
