//! The arguments of one call, and the call itself.

use clspec_cases::Command;

use super::features::{needs_command, stem};
use super::scene::Scene;
use super::valid::valid_argument;
use super::value::Value;
use crate::progress::with_long_timeout;
use crate::rule::{self, Check, expect_pointer, skip};
use crate::under_test::created::{Created, dynamic_call};

/// The arguments of one call. What they point to belongs to the scene.
pub(crate) struct Arguments<'a> {
    scene: &'a Scene<'a>,
    command: &'static Command,
    values: Vec<Value>,
    words: Vec<u64>,
}

/// What a call gave back.
pub(crate) struct Returned {
    /// The result if that is a status, else what is in `errcode_ret`, else 0.
    pub status: i32,
    pub result: u64,
}

impl<'a> Arguments<'a> {
    /// Valid arguments, but for those that `changes` gives.
    pub fn new(
        scene: &'a Scene<'a>,
        command: &'static Command,
        changes: &[(&str, Value)],
    ) -> Check<Self> {
        let mut arguments = Self { scene, command, values: Vec::new(), words: Vec::new() };
        for &(param, c_type) in command.params {
            let changed = changes.iter().find(|(name, _)| *name == param).map(|(_, value)| *value);
            let Some(value) = changed.or_else(|| valid_argument(command, param, c_type)) else {
                return skip(format!("the suite cannot make a valid {param}"));
            };
            arguments.words.push(value.word(scene)?);
            arguments.values.push(value);
        }
        Ok(arguments)
    }

    fn position(&self, param: &str) -> Option<usize> {
        self.command.params.iter().position(|(name, _)| *name == param)
    }

    pub fn get(&self, param: &str) -> Option<u64> {
        self.position(param).map(|at| self.words[at])
    }

    pub fn call(&self) -> Returned {
        // SAFETY: nothing is replaced.
        unsafe { self.call_with(&[]) }
    }

    /// Makes the call with some arguments replaced.
    ///
    /// # Safety
    ///
    /// Each replacement is valid for its parameter.
    pub unsafe fn call_with(&self, replacements: &[(&str, u64)]) -> Returned {
        let mut words = self.words.clone();
        for &(param, word) in replacements {
            if let Some(at) = self.position(param) {
                words[at] = word;
            }
        }
        let command = dynamic_call(self.command.name).expect("only callable commands are planned");
        // SAFETY: each word is a number, null, or an object or memory that the borrowed scene keeps alive. A call may
        // break a rule, but only one for which the specification has the driver return an error.
        let call = || unsafe { command.call(self.scene.device.api, &words) };
        let may_compile = stem(self.command).contains("Program") || self.get("kernel").is_some();
        let result = if may_compile { with_long_timeout(call) } else { call() };
        let status = match self.get("errcode_ret") {
            // SAFETY: no rule is about this parameter, so it is always the `cl_int` that `valid_argument` stored.
            Some(address) => unsafe { *(address as *const i32) },
            None if self.command.returns == "cl_int" => result as i32,
            None => 0,
        };
        Returned { status, result }
    }

    /// The call as C would spell it, with fixtures by their names.
    pub fn describe(&self) -> String {
        let params = self.command.params.iter().zip(&self.values);
        let params: Vec<_> = params.map(|((name, _), value)| format!("{name}: {value}")).collect();
        format!("{}({})", self.command.name, params.join(", "))
    }
}

/// The object that a valid call of `command` creates. The scene releases it.
pub(crate) fn create_by(
    scene: &Scene<'_>,
    command: &'static str,
    changes: &[(&str, Value)],
) -> Check<u64> {
    let Some(command) = rule::command(command) else {
        return skip("the specification has no such command");
    };
    needs_command(scene.device, command)?;
    let Returned { status, result } = Arguments::new(scene, command, changes)?.call();
    expect_pointer(command.name, status, result as *mut ())?;
    // SAFETY: the call has succeeded, so it returned a new object of its result type.
    scene.keep(unsafe { Created::adopt(scene.device.api, command.returns, result) });
    Ok(result)
}
