//! The little of C that the sources use: declarations, macros and constant expressions.
//!
//! Errors are plain messages; the caller knows the file and line.

mod declaration;
mod evaluate;
mod expression;
mod tokens;

pub use self::declaration::parse_type;
pub(crate) use self::declaration::{Declaration, Declared, parse_declaration, parse_param};
pub(crate) use self::evaluate::{Number, Scope, evaluate};
pub(crate) use self::expression::{Define, parse_define, parse_expression};

pub(crate) use self::tokens::is_identifier;

type Parsed<T> = Result<T, String>;
