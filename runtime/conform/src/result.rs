//! What was tested, and how one case ended.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A device that cases can run on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Target {
    /// `CL_PLATFORM_NAME`.
    pub platform: String,
    /// `CL_PLATFORM_VERSION`.
    pub platform_version: String,
    /// `CL_DEVICE_NAME`.
    pub device: String,
    /// `CL_DEVICE_VERSION`.
    pub device_version: String,
    /// `CL_DRIVER_VERSION`.
    pub driver_version: String,
    /// Whether the device is a GPU.
    pub gpu: bool,
    /// The place of the platform among those that the worker sees, and of the device in it.
    #[serde(default)]
    pub(crate) position: [usize; 2],
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ({})", self.platform, self.driver_version, self.device)
    }
}

/// How a case ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The driver did as the specification says.
    Pass,
    /// It did not, or it crashed or hung.
    Fail,
    /// The case does not apply to the device, or the driver did otherwise where the specification lets it.
    Skip,
}

/// What a driver did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The fault in a few words, which failures of one kind share.
    pub cause: String,
    /// What the driver was given.
    pub input: String,
    /// What it should have done.
    pub expected: String,
    /// What it did.
    pub actual: String,
    /// What the specification asks for, in our words.
    pub rule: String,
    /// Where it does so.
    pub link: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cause, input, expected, actual, rule, link } = self;
        writeln!(f, "{cause}")?;
        writeln!(f, "input:    {input}")?;
        writeln!(f, "expected: {expected}")?;
        writeln!(f, "actual:   {actual}")?;
        writeln!(f, "rule:     {rule}")?;
        write!(f, "          {link}")
    }
}

/// The result of one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CaseResult {
    /// A path such as `image/write_imagef/image3d_t/CL_RGBA/CL_UNORM_INT8`.
    pub name: String,
    /// How it ended.
    pub outcome: Outcome,
    /// The failure as text, the reason for a skip, or nothing.
    pub message: String,
    /// The parts of a failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Box<Failure>>,
}

impl CaseResult {
    pub(crate) fn passed(name: String) -> Self {
        Self { name, outcome: Outcome::Pass, message: String::new(), failure: None }
    }

    pub(crate) fn skipped(name: String, reason: &str) -> Self {
        Self { name, outcome: Outcome::Skip, message: printable(reason), failure: None }
    }

    pub(crate) fn failed(name: String, mut failure: Box<Failure>) -> Self {
        let Failure { cause, input, expected, actual, .. } = &mut *failure;
        for text in [cause, input, expected, actual] {
            *text = printable(text);
        }
        Self { name, outcome: Outcome::Fail, message: failure.to_string(), failure: Some(failure) }
    }

    /// Turns a failure into a skip that says what the driver did and why that is no fault.
    pub(crate) fn excused(self, reason: &str) -> Self {
        match self.failure {
            Some(failure) => {
                let message = format!("not required, since {reason}: {}", failure.cause);
                Self::skipped(self.name, &message)
            }
            None => self,
        }
    }

    /// The first part of the name, such as `image`.
    pub fn family(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }
}

/// Text from a driver as one line of bounded length, with nothing that a terminal or XML would act on.
pub(crate) fn printable(text: &str) -> String {
    let mut line = String::new();
    for character in text.trim().chars().take(1000) {
        if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}
