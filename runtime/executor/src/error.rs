//! Why a module or a launch could not be made or run.

use std::fmt;

use crate::LOCAL_MEMORY;

/// A failure of the executor. Nothing that a running kernel does is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There is no room for the program's variables or for a thread's working memory.
    OutOfMemory,
    /// A group needs more than [`LOCAL_MEMORY`].
    LocalMemory {
        /// The bytes that it needs.
        needed: usize,
    },
    /// An argument is missing or does not fit its parameter.
    Argument {
        /// Its position.
        index: usize,
    },
    /// The range is too large, or its groups are empty or too large.
    Range,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfMemory => f.write_str("there is not enough memory to run the kernel"),
            Self::LocalMemory { needed } => {
                write!(
                    f,
                    "a work-group needs {needed} bytes of local memory, and the limit is {LOCAL_MEMORY}"
                )
            }
            Self::Argument { index } => {
                write!(f, "argument {index} is missing or does not fit its parameter")
            }
            Self::Range => {
                f.write_str("the global or local size is past what the kernel can run with")
            }
        }
    }
}

impl std::error::Error for Error {}
