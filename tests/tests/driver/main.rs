//! The embedded driver as an ICD, judged by programs that know nothing of Rust.

mod clients;
mod icd;
mod piglit;
mod programs;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([clients::tests(), piglit::tests(), programs::tests()])
}
