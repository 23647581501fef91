//! One way to break one rule, in any command that has the parameter and documents the code.

use clspec::ErrorCode;
use clspec_cases::Command;

use super::features::stem;
use super::value::{NULL, Value};

/// Flags that no version or extension defines.
pub(super) const UNKNOWN_BITS: u64 = 1 << 62;
/// An enumerant that no version or extension defines.
pub(super) const UNKNOWN_NAME: u64 = 0x7654;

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

    /// These parameters change too.
    pub const fn also(self, also: &'static [(&'static str, Value)]) -> Self {
        Self { also, ..self }
    }

    /// The rule is about these commands alone.
    pub const fn only(self, only: &'static str) -> Self {
        Self { only, ..self }
    }

    /// The rule is not about these commands.
    pub const fn except(self, except: &'static str) -> Self {
        Self { except, ..self }
    }

    /// These codes pass too, where the command documents them.
    pub const fn or(self, alternatives: &'static [i32]) -> Self {
        Self { alternatives, ..self }
    }

    pub fn case_name(&self, command: &Command, param: &str) -> String {
        format!("error/{}/{}/{param}/{}", command.name, self.code, self.name)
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
