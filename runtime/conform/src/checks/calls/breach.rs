//! One way to break one rule, in any command that has the parameter and documents the code.

use clspec_api::ErrorCode;
use clspec_cases::Command;

use super::arguments::{NULL, Value};
use super::features::stem;

pub(super) struct Breach {
    pub code: ErrorCode,
    /// The last part of a case's name.
    pub name: &'static str,
    /// What is wrong with the call, to follow "with".
    pub what: &'static str,
    pub value: Value,
    /// Other arguments that must change for the rule to be broken, and no other.
    pub also: &'static [(&'static str, Value)],
    /// Other codes whose documented condition the call also meets. A driver may return any of them.
    pub alternatives: &'static [i32],
    params: &'static str,
    only: &'static str,
    except: &'static str,
}

pub(super) const fn breach(code: i32, name: &'static str, what: &'static str) -> Breach {
    Breach {
        code: ErrorCode(code),
        name,
        what,
        value: NULL,
        also: &[],
        alternatives: &[],
        params: "",
        only: "",
        except: "",
    }
}

/// Lists of parameters and of commands are parted by spaces. Commands are named by [`stem`], and `*` ends a prefix.
impl Breach {
    /// Each of these parameters in turn is given `value`.
    pub const fn set(self, params: &'static str, value: Value) -> Self {
        Self { params, value, ..self }
    }

    pub const fn also(self, also: &'static [(&'static str, Value)]) -> Self {
        Self { also, ..self }
    }

    pub const fn only(self, only: &'static str) -> Self {
        Self { only, ..self }
    }

    pub const fn except(self, except: &'static str) -> Self {
        Self { except, ..self }
    }

    pub const fn or(self, alternatives: &'static [i32]) -> Self {
        Self { alternatives, ..self }
    }

    /// The parameters of `command` in which the rule can be broken.
    pub fn params_of(&self, command: &'static Command) -> impl Iterator<Item = &'static str> {
        let name = stem(command);
        let among = |list: &str| {
            list.split_whitespace().any(|entry| {
                entry.strip_suffix('*').map_or(entry == name, |prefix| name.starts_with(prefix))
            })
        };
        let applies = command.errors.contains(&self.code)
            && (self.only.is_empty() || among(self.only))
            && !among(self.except);
        let params = if applies { self.params } else { "" };
        params
            .split_whitespace()
            .filter(|param| command.params.iter().any(|(name, _)| name == param))
    }
}
