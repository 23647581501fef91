//! The arguments of a call, as values that a scene turns into words.

use std::ffi::CStr;

use clspec_cases::Command;

use self::Value::{Is, ListOf, Made, Number, Scratch, Sizes, Text};
use super::features::call_of;
use super::scene::{Scene, Thing};
use super::valid::valid;
use crate::case::{Check, skip};
use crate::raw::{self, Device};

/// An argument.
#[derive(Clone, Copy)]
pub(crate) enum Value {
    Number(u64),
    Is(Thing),
    /// A pointer to one handle.
    ListOf(Thing),
    /// A pointer to words as wide as a `size_t`.
    Sizes(&'static [usize]),
    /// A pointer to 64-bit words.
    Longs(&'static [u64]),
    Text(&'static CStr),
    /// A pointer to zeros that may be overwritten.
    Scratch,
    Made(fn(&Scene<'_>) -> Check<u64>),
}

pub(crate) const NULL: Value = Number(0);

impl Value {
    pub fn word(self, scene: &Scene<'_>) -> Check<u64> {
        Ok(match self {
            Number(number) => number,
            Is(thing) => scene.get(thing)?,
            ListOf(thing) => scene.store(&[scene.get(thing)? as usize]),
            Sizes(words) => scene.store(words),
            Self::Longs(words) => scene.store(words),
            Text(text) => text.as_ptr() as u64,
            Scratch => scene.scratch(),
            Made(make) => make(scene)?,
        })
    }
}

/// The arguments of one call.
pub(crate) struct Arguments {
    command: &'static Command,
    words: Vec<u64>,
}

impl Arguments {
    /// Valid arguments, but for those that `changes` gives.
    pub fn new(
        scene: &Scene<'_>,
        command: &'static Command,
        changes: &[(&str, Value)],
    ) -> Check<Self> {
        let words = command.params.iter().map(|&(param, c_type)| {
            let changed = changes.iter().find(|(name, _)| *name == param).map(|(_, value)| *value);
            match changed.or_else(|| valid(command, param, c_type)) {
                Some(value) => value.word(scene),
                None => skip(format!("the suite cannot make a valid {param}")),
            }
        });
        Ok(Self { command, words: words.collect::<Check<_>>()? })
    }

    fn position(&self, param: &str) -> Option<usize> {
        self.command.params.iter().position(|(name, _)| *name == param)
    }

    pub fn get(&self, param: &str) -> Option<u64> {
        self.position(param).map(|at| self.words[at])
    }

    /// The status and the result of a call, in which `changes` replace some arguments.
    pub fn call(&self, device: &Device, changes: &[(&str, u64)]) -> (i32, u64) {
        let mut words = self.words.clone();
        for &(param, word) in changes {
            self.position(param).into_iter().for_each(|at| words[at] = word);
        }
        let call = call_of(self.command).expect("only callable commands are planned");
        let call = || raw::call_with(device.api, call, &words);
        let may_compile = self.command.name.contains("Program") || self.get("kernel").is_some();
        let result = if may_compile { raw::patiently(call) } else { call() };
        let status = match self.get("errcode_ret") {
            Some(address) => bytemuck::pod_read_unaligned(&raw::peek(address as _, 4)),
            None if self.command.returns == "cl_int" => result as i32,
            None => 0,
        };
        (status, result)
    }
}
