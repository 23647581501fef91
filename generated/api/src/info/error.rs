//! Why a query gave no answer.

use core::fmt;

use super::{InfoGroup, Shape};
use crate::ErrorCode;
use crate::named::{name_of, write_choice};

/// A query that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InfoError {
    /// The C function that was called.
    pub getter: &'static str,
    /// The query's number.
    pub query: u32,
    /// The query's C name, if it has one.
    pub name: Option<&'static str>,
    /// What went wrong.
    pub problem: Problem,
}

/// What went wrong with a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// The driver returned this code. One that does not know the query returns `INVALID_VALUE`.
    Refused(ErrorCode),
    /// The answer does not have the size of its type, which is a fault of the driver.
    WrongSize {
        /// The sizes that it could have had.
        expected: Shape,
        /// The size that it had, in bytes.
        actual: usize,
    },
    /// There is no memory for an answer of this many bytes.
    TooLarge(usize),
}

impl InfoError {
    #[cold]
    pub(super) fn new<G: InfoGroup>(query: G, problem: Problem) -> Self {
        Self { getter: G::GETTER, query: query.raw(), name: name_of(query), problem }
    }

    /// The code that the driver returned, if it refused.
    pub const fn code(&self) -> Option<ErrorCode> {
        if let Problem::Refused(code) = self.problem { Some(code) } else { None }
    }
}

impl fmt::Display for InfoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = fmt::from_fn(|f| write_choice(self.name, self.query.into(), f));
        write!(f, "{}({query}): {}", self.getter, self.problem)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Refused(code) => write!(f, "{code}"),
            Self::WrongSize { expected: Shape::Fixed(size), actual } => {
                write!(f, "the driver gave {actual} bytes, not {size}")
            }
            Self::WrongSize { actual, .. } => {
                write!(f, "the driver gave {actual} bytes, which is not a whole number of elements")
            }
            Self::TooLarge(size) => write!(f, "there is no memory for an answer of {size} bytes"),
        }
    }
}

impl core::error::Error for InfoError {}
