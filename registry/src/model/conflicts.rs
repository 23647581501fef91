//! The places where the sources contradict each other or themselves.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Source;

/// One subject on which the sources differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    /// The kind of fact.
    pub topic: Topic,
    /// What the fact is about, such as a query's name.
    pub subject: String,
    /// What the model takes.
    pub chosen: String,
    /// What is said, and by whom. A misprint has the corrections on one side.
    pub sides: Vec<ConflictSide>,
}

/// One of the things that are said in a [`Conflict`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConflictSide {
    /// What is said.
    pub value: String,
    /// The files that say it.
    pub stated_by: Vec<Source>,
}

/// The kind of fact that a [`Conflict`] is about. It prints as a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The name or result type of an info query.
    QueryType,
    /// The name of an error code.
    ErrorCode,
    /// Whether a format is required.
    MinimumFormat,
    /// Which channel orders and types go together.
    Pairing,
    /// The name of a `CLK_*` constant.
    KernelConstant,
    /// The channel types that an image function allows.
    ChannelTypes,
    /// The prototype of an OpenCL C function.
    Builtin,
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::QueryType => "Info queries",
            Self::ErrorCode => "Error codes",
            Self::MinimumFormat => "Minimum formats",
            Self::Pairing => "Pairing of orders and types",
            Self::KernelConstant => "Kernel constants",
            Self::ChannelTypes => "Channel types of image functions",
            Self::Builtin => "Prototypes of builtins",
        })
    }
}
