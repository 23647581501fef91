//! The generator on the real sources, and its output against outside programs.

mod pages;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([pages::tests()])
}
