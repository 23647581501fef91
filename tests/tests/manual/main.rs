//! What `cargo xtask docs` builds. CI also runs the command itself, which checks every link, and `browser.py`.

mod answers;
mod fixtures;
mod markup;
mod pinned;
mod random;
mod rendering;
mod safety;
mod site;

fn main() -> std::process::ExitCode {
    clspec_tests::outside::main([
        answers::tests(),
        markup::tests(),
        pinned::tests(),
        random::tests(),
        rendering::tests(),
        safety::tests(),
        site::tests(),
    ])
}
