//! `clspec trace` as a user runs it, through the system's loader, on PoCL and on the embedded driver.

mod command;
mod log;
mod reasons;
mod rig;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([command::tests(), log::tests(), reasons::tests()])
}
