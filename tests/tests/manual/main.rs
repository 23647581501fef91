//! What `cargo xtask docs` builds. CI also runs the command itself, which checks every link.

mod fixtures;
mod markup;
mod pinned;
mod random;
mod safety;
mod site;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([
        markup::tests(),
        pinned::tests(),
        random::tests(),
        safety::tests(),
        site::tests(),
    ])
}
