//! The limits of the front end. They are far above what real kernels need, and input past them is refused.

/// The bytes of a source and everything that it includes. A file counts each time that it is included.
pub(crate) const SOURCE_BYTES: usize = 32 << 20;

/// What an inclusion counts towards [`SOURCE_BYTES`] at least, which bounds the number of inclusions.
pub(crate) const BYTES_PER_INCLUSION: usize = 2 << 10;

/// How deeply files may include each other.
pub(crate) const INCLUDE_DEPTH: usize = 200;

/// The tokens that macro expansion may produce or copy. A byte made by `#` or `##` counts as one.
pub(crate) const EXPANDED_TOKENS: usize = 8 << 20;

/// How deeply brackets, statements, declarators, types and macro arguments may nest.
pub(crate) const NESTING: usize = 256;

/// The height of an expression's tree, not counting chains such as `a + b + c`.
pub(crate) const EXPRESSION_DEPTH: u16 = 512;

/// The size of one type, and so of one variable.
pub(crate) const OBJECT_BYTES: u64 = 1 << 30;

/// The initialized bytes of all variables with static storage.
pub(crate) const STATIC_DATA_BYTES: u64 = 256 << 20;

/// The instructions of one source, before any call is inlined. An operation on a vector is one for each lane.
pub(crate) const INSTRUCTIONS: usize = 4 << 20;

/// The largest alignment that an attribute may ask for.
pub(crate) const ALIGNMENT: u32 = 1 << 16;

/// The errors after which compilation stops.
pub(crate) const ERRORS: usize = 20;

/// The errors that only repeat an earlier one, and are not shown, after which compilation stops.
pub(crate) const REPEATED_ERRORS: usize = 200;

/// The warnings that a log shows.
pub(crate) const WARNINGS: usize = 100;
