//! What a case is, and how it ends.

use std::borrow::Cow;
use std::fmt::{Debug, Display};

use clspec_cases::{COMMANDS, Command};

use crate::Failure;
use crate::raw::Device;

/// Why a case did not pass.
#[derive(Clone, Debug)]
pub(crate) enum Stop {
    Skip(String),
    Fail(Box<Failure>),
}

impl Stop {
    /// Says what the case worked on, if the failure's input does not.
    pub fn about(mut self, subject: impl Display) -> Self {
        if let Self::Fail(failure) = &mut self {
            let subject = subject.to_string();
            if !failure.input.contains(&subject) {
                failure.input += &format!(", on {subject}");
            }
        }
        self
    }
}

pub(crate) type Check<T = ()> = Result<T, Stop>;

pub(crate) fn skip<T>(reason: impl Into<String>) -> Check<T> {
    Err(Stop::Skip(reason.into()))
}

/// Skips the case unless the device has something.
pub(crate) fn needs(present: bool, what: impl Display) -> Check {
    if present { Ok(()) } else { skip(format!("needs {what}")) }
}

pub(crate) type Body = Box<dyn Fn(&Device) -> Check>;

/// Cases in groups. One worker runs a whole group, so that what its cases share is compiled once.
#[derive(Default)]
pub(crate) struct Plan {
    pub groups: Vec<Vec<(String, Body)>>,
}

impl Plan {
    pub fn start_group(&mut self) {
        self.groups.push(Vec::new());
    }

    pub fn add(&mut self, name: impl Into<String>, body: impl Fn(&Device) -> Check + 'static) {
        match self.groups.last_mut() {
            Some(group) => group.push((name.into(), Box::new(body))),
            None => self.groups.push(vec![(name.into(), Box::new(body))]),
        }
    }
}

/// Where the specification states a rule.
#[derive(Clone, Copy)]
pub(crate) enum Link {
    /// The reference page of a command.
    Command(&'static str),
    /// An anchor in the API specification.
    Api(&'static str),
    /// An anchor in the OpenCL C specification.
    Language(&'static str),
    Url(&'static str),
}

impl Link {
    pub fn url(self) -> String {
        const SPECS: &str = "https://registry.khronos.org/OpenCL/specs/3.0-unified/html";
        match self {
            Self::Command(name) => match command(name).and_then(|command| command.link) {
                Some(url) => url.to_owned(),
                None => Self::Api(name).url(),
            },
            Self::Api(anchor) => format!("{SPECS}/OpenCL_API.html#{anchor}"),
            Self::Language(anchor) => format!("{SPECS}/OpenCL_C.html#{anchor}"),
            Self::Url(url) => url.to_owned(),
        }
    }
}

pub(crate) fn command(name: &str) -> Option<&'static Command> {
    COMMANDS.binary_search_by_key(&name, |command| command.name).ok().map(|at| &COMMANDS[at])
}

/// Something that the specification asks for.
pub(crate) struct Rule {
    /// What a driver that breaks it does. Failures are grouped by this.
    cause: Cow<'static, str>,
    text: &'static str,
    link: Link,
}

impl Rule {
    pub fn new(cause: impl Into<Cow<'static, str>>, text: &'static str, link: Link) -> Self {
        Self { cause: cause.into(), text, link }
    }

    pub fn broken(
        &self,
        input: impl Display,
        expected: impl Display,
        actual: impl Display,
    ) -> Stop {
        Stop::Fail(Box::new(Failure {
            cause: self.cause.to_string(),
            input: input.to_string(),
            expected: expected.to_string(),
            actual: actual.to_string(),
            rule: self.text.to_owned(),
            link: self.link.url(),
        }))
    }

    pub fn expect<T: PartialEq + Debug>(
        &self,
        input: impl Display,
        expected: T,
        actual: T,
    ) -> Check {
        if expected == actual {
            return Ok(());
        }
        Err(self.broken(input, format_args!("{expected:?}"), format_args!("{actual:?}")))
    }

    /// Compares two runs of bytes, and shows the place where they first differ.
    pub fn expect_bytes(&self, input: impl Display, expected: &[u8], actual: &[u8]) -> Check {
        if expected == actual {
            return Ok(());
        }
        let at = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
        let show =
            |bytes: &[u8]| format!("{:02x?} at byte {at}", &bytes[at..bytes.len().min(at + 8)]);
        Err(self.broken(input, show(expected), show(actual)))
    }
}
