//! What one source compiles to, before linking.

use super::{Function, Location, Space, Type};
use crate::KernelSignature;

/// A translation unit.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub routines: Vec<Routine>,
    pub objects: Vec<Object>,
}

/// An index into [`Unit::routines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoutineId(pub u32);

/// An index into [`Unit::objects`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId(pub u32);

impl RoutineId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl ObjectId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How other units see a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// Not at all: `static`, and everything inside a function.
    Internal,
    /// Several units may define it, as with `inline`. Each uses its own definition if it has one.
    Weak,
    /// One unit defines it.
    External,
}

/// A function that a unit declares or defines.
///
/// The linker refuses recursion, a call to a routine that nothing defines, and a call whose types differ from the
/// definition's.
#[derive(Clone, Debug)]
pub struct Routine {
    /// The name that links it. Overloads of one name must differ in it.
    pub name: String,
    pub linkage: Linkage,
    /// The types that it returns. A struct is passed and returned through a pointer to a private object.
    pub results: Vec<Type>,
    /// `None` for a declaration.
    pub body: Option<Function>,
    /// Set on the routine that the host starts, which takes its parameters with [`Op::Argument`](super::Op::Argument)
    /// and is never called. It is `Internal`, and usually just calls the routine that holds the kernel's code.
    pub kernel: Option<KernelSignature>,
    pub location: Location,
}

/// A variable that lives in memory, or a string literal.
///
/// There is one `Private` object for each work-item, one `Local` for each group, and one `Global` or `Constant` for
/// the program. Since nothing recurses, a function's objects belong to the unit and there is no stack.
#[derive(Clone, Debug)]
pub struct Object {
    /// The name in the source, for linking and for reports.
    pub name: String,
    pub linkage: Linkage,
    pub space: Space,
    pub size: u64,
    /// False for an `extern` declaration.
    pub is_defined: bool,
    /// The first bytes of a `Global` or `Constant` object. The rest are zero.
    pub initializer: Vec<u8>,
    /// The pointers in the initializer.
    pub relocations: Vec<Relocation>,
    pub location: Location,
}

/// Eight bytes of an initializer that point into a `Global` or `Constant` object.
#[derive(Clone, Copy, Debug)]
pub struct Relocation {
    /// Where the pointer is stored.
    pub offset: u64,
    pub target: ObjectId,
    /// How far into `target` it points.
    pub addend: i64,
}
