//! The operations. Each is documented as `operands -> results`, and none can trap.

use std::sync::Arc;

use clspec_api::ClType;

use super::{Field, Indexed, Lane, ObjectId, RoutineId, Space, Window};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `-> value`. The bits that the type has no room for are zero.
    Constant(u64),
    /// `a -> a`, or the same bits as another type of the same size.
    Copy,
    /// `a -> result`, of one type.
    Unary(UnaryOp),
    /// `a, b -> result`, all of one type.
    Binary(BinaryOp),
    /// `a, b -> Bool`.
    Compare(Comparison),
    /// `Bool, if true, if false -> result`.
    Select,
    /// `a -> result`, as a C cast between any two types, but never to `Bool`: compare with zero for that.
    ///
    /// `signed` is about the source if that is an integer, and else about the result. `Bool` gives 0 or 1, or with
    /// `signed` and an integer result 0 or -1, as comparisons of vectors do. Floats round to nearest even, and go to
    /// integers toward zero, saturating.
    Convert { signed: bool },
    /// `arguments -> results`: a builtin that `clspec_builtins::batch::find` knows.
    ///
    /// The operands are the components of each by-value argument. The results are the components of the builtin's
    /// result, then those of what it would store through a pointer. A function that works component by component is
    /// called once for each, with its all-scalar overload.
    Pure(PureCall),

    /// `-> pointer` to the first byte of an object.
    AddressOf(ObjectId),
    /// `pointer, I64 bytes -> pointer`. Use this and not `Add`, since it keeps the pointer in its allocation.
    PointerAdd,
    /// `pointer -> Bool`: whether it points into this space. Null is in none.
    IsInSpace(Space),
    /// `pointer -> values`: 1 to 16 of one type, which lie one after another. Read a vector with one `Load`.
    Load(Access),
    /// `pointer, values ->`, as for `Load`.
    Store(Access),
    /// `target, source ->`. Copy a struct of up to 64 scalars with a load and a store for each member instead, and
    /// likewise zero it, so that it can live in values.
    CopyMemory { size: u64 },
    /// `target ->`.
    ZeroMemory { size: u64 },
    /// `pointer, operands -> the old value`; see [`AtomicOp`]. Each is sequentially consistent.
    Atomic(Atomic),

    /// `arguments -> results`.
    Call(RoutineId),
    /// `-> value`: a kernel's parameter.
    ///
    /// A pointer, image or sampler is one `I64`. A scalar, vector or struct is a pointer to its bytes, in `Constant`
    /// space, from which the kernel loads or copies.
    Argument(u32),
    /// `I32 dimension -> I64` for the queries that take one, else `-> I32` or `-> I64` as the builtin does.
    WorkItem(Query),

    /// `I32 fence flags ->`: `barrier`, `work_group_barrier` and `sub_group_barrier`. `wait_group_events` is
    /// [`Op::WaitForCopies`].
    Barrier(Scope),
    /// `I32 fence flags ->`: `mem_fence` and its kin, and `atomic_work_item_fence`.
    Fence,
    /// `value, more -> value`, of one type; see [`Collective`].
    Collective(Scope, Collective),
    /// `target, source, I64 count, I64 target stride, I64 source stride ->`, with strides in elements. The group makes
    /// the copy once. The builtin's event is the front end's to invent.
    GroupCopy { element_size: u32 },
    /// `->`: makes the group's copies visible to all its work-items.
    WaitForCopies,

    /// `image, sampler if any, coordinates -> 4 colour components`.
    ///
    /// There are 1 to 3 coordinates, all `I32` or all `F32`, with an array's layer last. Components are `F32`, or
    /// `I32` for both kinds of integer. `read_imageh` converts afterwards, and a depth image's value is the first.
    ReadImage { has_sampler: bool },
    /// `image, I32 coordinates, 4 colour components ->`.
    WriteImage,
    /// `image -> I32`.
    QueryImage(ImageQuery),

    /// `format, arguments -> I32`. The format is a pointer, and is read when the call runs. The operands after it are
    /// the components of the arguments, which this list describes.
    Print(Arc<[Printed]>),

    // Only the optimizer makes the rest.
    /// `-> value`: a scalar at this offset in the bytes of a kernel's parameter.
    ArgumentPart { index: u32, offset: u32 },
    /// `-> I64`, the same for a whole batch.
    Field(Field),
    /// `-> I32`: where the work-item is in its batch.
    Lane(Lane),
    /// `a -> a`, written only for the work-items that run it. It keeps the value of those that have left a loop.
    Retain,
    /// `a, b, c -> a * b + c`, of floats, rounded once.
    MultiplyAdd,
    /// `pointer -> I64`: where its allocation lies in the process's memory, in a form that only accesses can use.
    Window(Window),
    /// `address -> values`; see [`Indexed`] for the operands that make an address.
    Gather(Indexed),
    /// `address, values ->`.
    Scatter(Indexed),
    /// `address, operands -> the old value`.
    Update(Indexed, Atomic),
    /// `-> value`: what a variable holds before it is assigned. It is zero.
    Unset,
    /// `Bool, pointer if any ->`: reports the work-items for which the condition holds. Only checked kernels have it.
    ReportUnset(Misuse),
    /// `Bool ->`: notes the work-items for which it holds, for the branch that ends the block. The executor adds it.
    Test,
}

/// What an unset value was used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Misuse {
    Branch,
    Address,
    /// A write of this many bytes, which is the only misuse that comes with a pointer.
    Store {
        size: u32,
    },
    Image,
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    /// Of integers or floats.
    Negate,
    /// Flips every bit of an integer or `Bool`.
    Not,
    // Only the optimizer makes the rest, which are of `F32` or `F64`.
    SquareRoot,
    RoundToEven,
    RoundDown,
    RoundUp,
    RoundToZero,
}

/// Integers wrap. Floats have `Add`, `Subtract`, `Multiply` and `Divide`, and `Bool` has `And`, `Or` and `Xor`.
///
/// An integer divided by zero gives zero, and leaves a remainder of zero. A shift uses its count modulo the width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    /// Of floats, or of signed integers.
    Divide,
    DivideUnsigned,
    Remainder,
    RemainderUnsigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    // Only the optimizer makes the rest, which are of `I32`.
    /// Also of floats, for which a NaN loses to a number and the first of two zeros wins.
    Min,
    Max,
    MinUnsigned,
    MaxUnsigned,
    /// The high half of the product.
    MultiplyHigh,
    MultiplyHighUnsigned,
    RotateLeft,
}

/// For `>` and `>=`, swap the operands. With a NaN, only `NotEqual` holds. Pointers compare as unsigned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    /// Of floats, or of signed integers.
    Less,
    LessOrEqual,
    LessUnsigned,
    LessOrEqualUnsigned,
}

/// An overload of the generated table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PureCall {
    pub name: &'static str,
    pub parameters: &'static [ClType],
}

/// What the source says about a load or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub space: Space,
    /// The alignment that the language requires of the address. The access works without it.
    pub align: u32,
    pub is_volatile: bool,
    /// Whether it is to the bytes that say which of an allocation's are unset, and so is not the kernel's own.
    pub is_shadow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Atomic {
    pub op: AtomicOp,
    pub space: Space,
    /// Whether the source asks for more than relaxed order. Only the search for races cares.
    pub is_ordered: bool,
}

/// On integers of 32 or 64 bits. Use `Copy` to pass the bits of a float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AtomicOp {
    /// No operand.
    Load,
    /// One operand, as for all that follow. A store is an exchange whose result is unused.
    Exchange,
    Add,
    Subtract,
    And,
    Or,
    Xor,
    Min,
    Max,
    MinUnsigned,
    MaxUnsigned,
    /// Two operands: what is expected, and what replaces it.
    CompareExchange,
}

/// The work-item functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Query {
    // These take a dimension, which may be out of range.
    GlobalId,
    GlobalSize,
    GlobalOffset,
    LocalId,
    LocalSize,
    EnqueuedLocalSize,
    GroupId,
    GroupCount,
    // These give an `I64`.
    GlobalLinearId,
    LocalLinearId,
    // These give an `I32`.
    Dimensions,
    SubGroupSize,
    MaxSubGroupSize,
    SubGroupCount,
    EnqueuedSubGroupCount,
    SubGroupId,
    SubGroupLocalId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    WorkGroup,
    SubGroup,
}

/// `all` and `any` are reductions, with `Min` and `Max`, of a predicate that has been made 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Collective {
    /// The second operand is an `I32`: the linear id, within the scope, of the work-item whose value is taken.
    Broadcast,
    Reduce(Combine),
    InclusiveScan(Combine),
    ExclusiveScan(Combine),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Combine {
    Add,
    /// Of floats, or of signed integers.
    Min,
    Max,
    MinUnsigned,
    MaxUnsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageQuery {
    Width,
    Height,
    Depth,
    ArraySize,
    /// The value of a `CLK_*` constant, which is that of the `CL_*` one.
    ChannelType,
    ChannelOrder,
}

/// One argument of `printf`. A scalar integer has had C's promotions; floats may keep their type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Printed {
    /// 1 for a scalar or a pointer.
    pub components: u8,
}

impl Op {
    /// Whether the results depend on the operands and the work-item alone, and nothing else happens. Such an
    /// instruction can be moved, merged with its twin, or run for work-items that do not need it.
    pub fn is_pure(&self) -> bool {
        matches!(
            self,
            Self::Constant(_)
                | Self::Copy
                | Self::Unary(_)
                | Self::Binary(_)
                | Self::Compare(_)
                | Self::Select
                | Self::Convert { .. }
                | Self::Pure(_)
                | Self::AddressOf(_)
                | Self::PointerAdd
                | Self::IsInSpace(_)
                | Self::Argument(_)
                | Self::WorkItem(_)
                | Self::QueryImage(_)
                | Self::ArgumentPart { .. }
                | Self::Field(_)
                | Self::Lane(_)
                | Self::MultiplyAdd
                | Self::Window(_)
                | Self::Unset
        )
    }

    /// Whether the instruction must run even if nothing uses its results.
    pub fn has_effect(&self) -> bool {
        match self {
            Self::Load(access) | Self::Gather(Indexed { access, .. }) => access.is_volatile,
            Self::ReadImage { .. } | Self::Retain => false,
            _ => !self.is_pure(),
        }
    }
}

impl BinaryOp {
    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply | Self::And | Self::Or | Self::Xor)
    }
}
