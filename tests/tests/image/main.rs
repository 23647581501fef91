//! `clspec-image` against what other implementations give.

mod mesa;
mod recorded;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([recorded::tests(), mesa::tests()])
}
