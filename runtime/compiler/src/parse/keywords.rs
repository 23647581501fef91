//! The keywords. Names of types such as `float4` and `size_t` are not among them: they act as `typedef` names.

use clspec_api::AddressSpace;
use clspec_api::types::Access;

use crate::check::{Storage, TagKind};
use crate::dialect::Dialect;
use crate::gnu::{self, Intrinsic};

/// A word of C's arithmetic types, such as those of `unsigned long int`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TypeWord {
    Signed,
    Unsigned,
    Void,
    Bool,
    Char,
    Short,
    Long,
    Int,
    Half,
    Float,
    Double,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Qualifier {
    Const,
    Volatile,
    Restrict,
    Space(AddressSpace),
}

/// A keyword that can start a declaration.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Specifier {
    Type(TypeWord),
    Tag(TagKind),
    Qualifier(Qualifier),
    Access(Access),
    Storage(Storage),
    Inline,
    Kernel,
    TypeOf,
    Atomic,
    AlignAs,
    Attribute,
    /// One that says nothing about what a program computes.
    Ignored,
    /// One that OpenCL C or this compiler does without.
    Unsupported,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Specifier(Specifier),
    StaticAssert,
    If,
    Else,
    Switch,
    Case,
    Default,
    While,
    Do,
    For,
    Goto,
    Continue,
    Break,
    Return,
    Assembly,
    SizeOf,
    AlignOf,
    VecStep,
    Generic,
    Extension,
    FunctionName,
    Truth(bool),
    Intrinsic(Intrinsic),
}

pub(super) fn keyword(word: &str, dialect: &Dialect) -> Option<Keyword> {
    Some(match word {
        "_Static_assert" => Keyword::StaticAssert,
        "if" => Keyword::If,
        "else" => Keyword::Else,
        "switch" => Keyword::Switch,
        "case" => Keyword::Case,
        "default" => Keyword::Default,
        "while" => Keyword::While,
        "do" => Keyword::Do,
        "for" => Keyword::For,
        "goto" => Keyword::Goto,
        "continue" => Keyword::Continue,
        "break" => Keyword::Break,
        "return" => Keyword::Return,
        "__asm" | "__asm__" => Keyword::Assembly,
        "sizeof" => Keyword::SizeOf,
        "_Alignof" | "__alignof" | "__alignof__" => Keyword::AlignOf,
        "vec_step" => Keyword::VecStep,
        "_Generic" => Keyword::Generic,
        "__extension__" => Keyword::Extension,
        "__func__" | "__FUNCTION__" | "__PRETTY_FUNCTION__" => Keyword::FunctionName,
        "true" => Keyword::Truth(true),
        "false" => Keyword::Truth(false),
        _ => {
            return specifier(word, dialect)
                .map(Keyword::Specifier)
                .or(gnu::intrinsic(word).map(Keyword::Intrinsic));
        }
    })
}

fn specifier(word: &str, dialect: &Dialect) -> Option<Specifier> {
    let space = |space| Specifier::Qualifier(Qualifier::Space(space));
    Some(match word {
        "signed" | "__signed" | "__signed__" => Specifier::Type(TypeWord::Signed),
        "unsigned" => Specifier::Type(TypeWord::Unsigned),
        "void" => Specifier::Type(TypeWord::Void),
        "bool" | "_Bool" => Specifier::Type(TypeWord::Bool),
        "char" => Specifier::Type(TypeWord::Char),
        "short" => Specifier::Type(TypeWord::Short),
        "long" => Specifier::Type(TypeWord::Long),
        "int" => Specifier::Type(TypeWord::Int),
        "half" | "_Float16" | "__fp16" => Specifier::Type(TypeWord::Half),
        "float" => Specifier::Type(TypeWord::Float),
        "double" => Specifier::Type(TypeWord::Double),
        "struct" => Specifier::Tag(TagKind::Struct),
        "union" => Specifier::Tag(TagKind::Union),
        "enum" => Specifier::Tag(TagKind::Enum),
        "const" | "__const" | "__const__" => Specifier::Qualifier(Qualifier::Const),
        "volatile" | "__volatile" | "__volatile__" => Specifier::Qualifier(Qualifier::Volatile),
        "restrict" | "__restrict" | "__restrict__" => Specifier::Qualifier(Qualifier::Restrict),
        "private" | "__private" => space(AddressSpace::Private),
        "local" | "__local" => space(AddressSpace::Local),
        "global" | "__global" => space(AddressSpace::Global),
        "constant" | "__constant" => space(AddressSpace::Constant),
        "generic" | "__generic" if dialect.is_modern() => space(AddressSpace::Generic),
        "read_only" | "__read_only" => Specifier::Access(Access::ReadOnly),
        "write_only" | "__write_only" => Specifier::Access(Access::WriteOnly),
        "read_write" | "__read_write" => Specifier::Access(Access::ReadWrite),
        "typedef" => Specifier::Storage(Storage::Typedef),
        "extern" => Specifier::Storage(Storage::Extern),
        "static" => Specifier::Storage(Storage::Static),
        "inline" | "__inline" | "__inline__" => Specifier::Inline,
        "kernel" | "__kernel" => Specifier::Kernel,
        "__typeof" | "__typeof__" => Specifier::TypeOf,
        "_Atomic" => Specifier::Atomic,
        "_Alignas" => Specifier::AlignAs,
        "__attribute__" | "__attribute" => Specifier::Attribute,
        "_Noreturn" => Specifier::Ignored,
        "auto" | "register" | "_Complex" | "_Imaginary" | "_Thread_local" | "__generic" => {
            Specifier::Unsupported
        }
        "pipe" if dialect.is_modern() => Specifier::Unsupported,
        _ => return None,
    })
}
