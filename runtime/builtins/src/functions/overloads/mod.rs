//! The functions that do not work lane by lane. Each has a generated trait, which is implemented here.

mod geometric;
mod lanes;
mod resizing;
