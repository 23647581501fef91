//! What a checked launch tells its caller.

use std::fmt;

/// A mistake in a kernel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What kind of mistake it is.
    pub kind: FindingKind,
    /// The kernel's name.
    pub kernel: String,
    /// One line that says what happened.
    pub message: String,
    /// Where it happened, for the first work-item that made the mistake. A race has the other access too.
    pub places: Vec<Place>,
    /// How often it happened in the launch.
    pub count: u64,
    /// The message and the source lines, in the form of a build log.
    pub text: String,
}

/// Its text, and how often it happened.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())?;
        match self.count {
            1 => Ok(()),
            count => write!(f, "\nnote: this happened {count} times"),
        }
    }
}

/// The kinds of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FindingKind {
    /// An access outside a buffer, a variable or an image.
    OutOfBounds,
    /// An access at an address that its type does not allow.
    Misaligned,
    /// Two work-items used the same bytes with nothing to order them, and at least one wrote.
    Race,
    /// A race in global memory within one group, across a barrier that lacks `CLK_GLOBAL_MEM_FENCE`. Widely used
    /// libraries rely on this to work, so `clspec check` only warns of it.
    MissingFence,
    /// Only some of a group's work-items reached a barrier.
    DivergentBarrier,
    /// A value that was never set decided a branch or an address, or left the kernel.
    Uninitialized,
    /// A write to memory that is read-only.
    ReadOnly,
    /// An access to memory that the host has mapped.
    Mapped,
}

impl FindingKind {
    /// Its name in reports, such as `out-of-bounds`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfBounds => "out-of-bounds",
            Self::Misaligned => "misaligned",
            Self::Race => "race",
            Self::MissingFence => "missing-fence",
            Self::DivergentBarrier => "divergent-barrier",
            Self::Uninitialized => "uninitialized",
            Self::ReadOnly => "read-only",
            Self::Mapped => "mapped",
        }
    }
}

/// What one work-item did, and where in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file's name.
    pub file: String,
    /// The line, from 1. It is 0 if the place is not known.
    pub line: u32,
    /// The column in bytes, from 1.
    pub column: u32,
    /// The text of the line.
    pub source: String,
    /// The global id.
    pub work_item: [u64; 3],
    /// The access, if it was one.
    pub access: Option<Access>,
}

/// A read or a write.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Access {
    /// Which of the two it is.
    pub is_write: bool,
    /// The name of the argument or variable, unless the pointer is to none.
    pub name: Option<String>,
    /// The bytes from its start. For a pixel outside its image, where the pixel would be.
    pub offset: i64,
    /// The bytes that were accessed.
    pub size: u64,
}
