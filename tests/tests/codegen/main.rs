//! The generator's commands on the real sources, its bindings against C headers, and the stored formats.

mod bindings;
mod migration;
mod regen;
mod stored;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([
        bindings::tests(),
        migration::tests(),
        regen::tests(),
        stored::tests(),
    ])
}
