//! Builds and launches kernels over plain vectors.

#![allow(unsafe_code)]

use clspec_compiler::{Program, Source};
use clspec_executor::{
    Argument, InstructionSet, Launch, Memory, Module, NdRange, Output, Settings,
};

pub fn build(source: &str, options: &str) -> Program {
    Program::build(Source { name: "k.cl", text: source.as_bytes() }, options).unwrap()
}

/// The reference, and then each instruction set.
pub fn all_settings() -> impl Iterator<Item = Settings> {
    let optimized = InstructionSet::available()
        .map(|instructions| Settings { instructions, ..Settings::default() });
    std::iter::once(Settings { is_reference: true, ..Settings::default() }).chain(optimized)
}

pub fn line(global: usize, local: usize) -> NdRange {
    NdRange { dimensions: 1, offset: [0; 3], global: [global, 1, 1], local: [local, 1, 1] }
}

/// Runs a kernel whose parameters are all buffers, on two threads.
pub fn run(
    program: &Program,
    settings: Settings,
    name: &str,
    range: NdRange,
    buffers: &mut [&mut [u32]],
) -> Output {
    let kernel = Module::with_settings(program, settings).unwrap().kernel(name).unwrap();
    let arguments = buffers.iter_mut().map(|buffer| {
        Argument::Buffer(Memory {
            start: buffer.as_mut_ptr().cast(),
            len: size_of_val(*buffer),
            is_writable: true,
        })
    });
    // SAFETY: the buffers are borrowed exclusively, and the launch is dropped before that ends.
    let launch = unsafe { Launch::new(&kernel, arguments.collect(), range) }.unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| launch.work().unwrap());
        launch.work().unwrap();
    });
    launch.take_output()
}
