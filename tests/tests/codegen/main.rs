//! The generator's commands on the real sources, and its bindings against C headers.

mod bindings;
mod regen;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([bindings::tests(), regen::tests()])
}
