//! How a case ends: it passes, it is skipped, or the driver has broken a rule of the specification.

use std::borrow::Cow;
use std::fmt::{Debug, Display};

use clspec::{ErrorCode, ErrorKind};
use clspec_cases::{COMMANDS, Command};

use crate::result::{CaseResult, Failure};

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

    pub fn into_result(self, name: String) -> CaseResult {
        match self {
            Self::Skip(reason) => CaseResult::skipped(name, &reason),
            Self::Fail(failure) => CaseResult::failed(name, failure),
        }
    }
}

/// An error while a case is set up. It counts against the driver only if the driver refused a call.
impl From<clspec::Error> for Stop {
    fn from(error: clspec::Error) -> Self {
        match error.kind() {
            ErrorKind::Driver | ErrorKind::OutOfMemory | ErrorKind::Build | ErrorKind::NotFound => {
                refusal(error.call(), error.code().0)
            }
            _ => Self::Skip(format!("the case cannot be set up: {error}")),
        }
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

/// What `errcode_ret` holds before a call. No driver returns this.
pub(crate) const UNWRITTEN: i32 = 0x7A5A_5A5A;

pub(crate) fn describe_status(status: i32) -> String {
    match status {
        UNWRITTEN => "no code in errcode_ret".into(),
        _ => ErrorCode(status).to_string(),
    }
}

fn refusal(command: &'static str, status: i32) -> Stop {
    let actual = describe_status(status);
    let cause = format!("{command} refuses a valid call with {actual}");
    let rule = Rule::new(cause, "A call that breaks no rule succeeds.", Link::Command(command));
    rule.broken(format_args!("{command} with valid arguments"), "CL_SUCCESS", actual)
}

/// Fails the case unless a valid call succeeded.
pub(crate) fn expect_success(command: &'static str, status: i32) -> Check {
    if status == 0 { Ok(()) } else { Err(refusal(command, status)) }
}

/// Fails the case unless a valid call succeeded and gave a pointer.
pub(crate) fn expect_pointer<T>(
    command: &'static str,
    status: i32,
    pointer: *mut T,
) -> Check<*mut T> {
    expect_success(command, status)?;
    if !pointer.is_null() {
        return Ok(pointer);
    }
    let cause = format!("{command} returns null with CL_SUCCESS");
    let text = "A call that succeeds returns what it made.";
    let rule = Rule::new(cause, text, Link::Command(command));
    Err(rule.broken(format_args!("{command} with valid arguments"), "a pointer", "null"))
}
