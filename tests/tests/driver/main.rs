//! The embedded driver as an ICD, judged by programs that know nothing of Rust.

mod clients;
mod icd;
mod kernels;
mod piglit;
mod piglit_programs;
mod programs;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([
        clients::tests(),
        kernels::tests(),
        piglit::tests(),
        piglit_programs::tests(),
        programs::tests(),
    ])
}
