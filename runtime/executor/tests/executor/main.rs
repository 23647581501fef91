//! Runs OpenCL C from source to results, on every instruction set of this CPU and as the unoptimized reference.

mod accesses;
mod checks;
mod faults;
mod generator;
mod language;
mod limits;
mod operations;
mod overloads;
mod printing;
mod random;
mod rig;
