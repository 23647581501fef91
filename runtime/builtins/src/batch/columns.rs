//! The loop that applies a function to each item of a batch. A column is the slice for one scalar component.

use std::slice::{Iter, IterMut};

use crate::instructions::with_vectors;
use crate::number::Number;

/// A function's arguments, as one item of some columns.
pub trait Input: Copy {
    type Columns<'a>: Copy;

    /// Takes the next columns. Cutting each to `len` here lets the compiler drop the loop's bounds checks.
    fn columns<'a>(bytes: &mut Iter<&'a [u8]>, len: usize) -> Self::Columns<'a>;
    fn read(columns: Self::Columns<'_>, index: usize) -> Self;
}

/// A function's results, as one item of some columns.
pub trait Output: Copy {
    type Columns<'a>;
    /// The size of an element of the first column.
    const FIRST_SIZE: usize;

    fn columns<'a>(bytes: &mut IterMut<'a, &mut [u8]>, len: usize) -> Self::Columns<'a>;
    fn write(self, columns: &mut Self::Columns<'_>, index: usize);
}

/// Kept out of line, so that its checks are compiled once for each type and not once for each function.
#[inline(never)]
pub fn next_input<'a, N: Number>(bytes: &mut Iter<&'a [u8]>) -> &'a [N] {
    bytemuck::cast_slice(bytes.next().expect("a batch has a column for each component"))
}

#[inline(never)]
fn next_output<'a, N: Number>(bytes: &mut IterMut<'a, &mut [u8]>) -> &'a mut [N] {
    bytemuck::cast_slice_mut(bytes.next().expect("a batch has a column for each component"))
}

impl<N: Number> Input for N {
    type Columns<'a> = &'a [N];

    #[inline(always)]
    fn columns<'a>(bytes: &mut Iter<&'a [u8]>, len: usize) -> &'a [N] {
        next_input(bytes).split_at(len).0
    }

    #[inline(always)]
    fn read(column: &[N], index: usize) -> N {
        column[index]
    }
}

impl<N: Number> Output for N {
    type Columns<'a> = &'a mut [N];
    const FIRST_SIZE: usize = size_of::<N>();

    #[inline(always)]
    fn columns<'a>(bytes: &mut IterMut<'a, &mut [u8]>, len: usize) -> &'a mut [N] {
        next_output(bytes).split_at_mut(len).0
    }

    #[inline(always)]
    fn write(self, column: &mut &mut [N], index: usize) {
        column[index] = self;
    }
}

/// The answer of a relational function, which is an `int` in a batch.
impl Output for bool {
    type Columns<'a> = &'a mut [i32];
    const FIRST_SIZE: usize = size_of::<i32>();

    #[inline(always)]
    fn columns<'a>(bytes: &mut IterMut<'a, &mut [u8]>, len: usize) -> &'a mut [i32] {
        <i32 as Output>::columns(bytes, len)
    }

    #[inline(always)]
    fn write(self, column: &mut &mut [i32], index: usize) {
        column[index] = self.into();
    }
}

impl<N: Number, const LANES: usize> Input for [N; LANES] {
    type Columns<'a> = [&'a [N]; LANES];

    #[inline(always)]
    fn columns<'a>(bytes: &mut Iter<&'a [u8]>, len: usize) -> Self::Columns<'a> {
        let mut columns = [[].as_slice(); LANES];
        for column in &mut columns {
            *column = <N as Input>::columns(bytes, len);
        }
        columns
    }

    #[inline(always)]
    fn read(columns: Self::Columns<'_>, index: usize) -> Self {
        let mut vector = [N::zeroed(); LANES];
        for lane in 0..LANES {
            vector[lane] = columns[lane][index];
        }
        vector
    }
}

impl<N: Number, const LANES: usize> Output for [N; LANES] {
    type Columns<'a> = [&'a mut [N]; LANES];
    const FIRST_SIZE: usize = size_of::<N>();

    #[inline(always)]
    fn columns<'a>(bytes: &mut IterMut<'a, &mut [u8]>, len: usize) -> Self::Columns<'a> {
        let mut columns: Self::Columns<'a> = std::array::from_fn(|_| Default::default());
        for column in &mut columns {
            *column = <N as Output>::columns(bytes, len);
        }
        columns
    }

    #[inline(always)]
    fn write(self, columns: &mut Self::Columns<'_>, index: usize) {
        for lane in 0..LANES {
            columns[lane][index] = self[lane];
        }
    }
}

/// An argument and those after it.
impl<First: Input, Rest: Input> Input for (First, Rest) {
    type Columns<'a> = (First::Columns<'a>, Rest::Columns<'a>);

    #[inline(always)]
    fn columns<'a>(bytes: &mut Iter<&'a [u8]>, len: usize) -> Self::Columns<'a> {
        (First::columns(bytes, len), Rest::columns(bytes, len))
    }

    #[inline(always)]
    fn read(columns: Self::Columns<'_>, index: usize) -> Self {
        (First::read(columns.0, index), Rest::read(columns.1, index))
    }
}

/// What a function returns, and what it stores through its pointer.
impl<Returned: Output, Stored: Output> Output for (Returned, Stored) {
    type Columns<'a> = (Returned::Columns<'a>, Stored::Columns<'a>);
    const FIRST_SIZE: usize = Returned::FIRST_SIZE;

    #[inline(always)]
    fn columns<'a>(bytes: &mut IterMut<'a, &mut [u8]>, len: usize) -> Self::Columns<'a> {
        (Returned::columns(bytes, len), Stored::columns(bytes, len))
    }

    #[inline(always)]
    fn write(self, columns: &mut Self::Columns<'_>, index: usize) {
        self.0.write(&mut columns.0, index);
        self.1.write(&mut columns.1, index);
    }
}

/// Applies `function` to each item, with the instructions that every CPU of the target has.
#[inline(always)]
pub fn plain<In: Input, Out: Output>(
    inputs: &[&[u8]],
    outputs: &mut [&mut [u8]],
    function: impl Fn(In) -> Out,
) {
    let len = outputs[0].len() / Out::FIRST_SIZE;
    let inputs = In::columns(&mut inputs.iter(), len);
    let mut outputs = Out::columns(&mut outputs.iter_mut(), len);
    // Unlike a range, this loop is quick in a build without optimisation.
    let mut index = 0;
    while index < len {
        function(In::read(inputs, index)).write(&mut outputs, index);
        index += 1;
    }
}

/// The same with a copy of the loop for each instruction set.
#[inline(always)]
pub fn vectorised<In: Input, Out: Output>(
    inputs: &[&[u8]],
    outputs: &mut [&mut [u8]],
    function: impl Fn(In) -> Out,
) {
    with_vectors(
        #[inline(always)]
        || plain(inputs, outputs, function),
    );
}

/// The [`BatchFn`](super::BatchFn) for a call such as `math::pow(x: f32, y: f32)`.
///
/// It is vectorised if the constant `$is_common` holds, which takes three times as long to compile. This is a macro
/// because a function that is passed as a value may not be inlined.
macro_rules! batch {
    ($is_common:expr, $($function:ident)::+ $(::<$($generic:ty),*>)? ($($argument:ident: $type:ty),+)) => {
        batch!($is_common, |$($argument: $type),+| $($function)::+ $(::<$($generic),*>)? ($($argument),+))
    };
    ($is_common:expr, |$($argument:ident: $type:ty),+| $body:expr) => {
        (|inputs, outputs| {
            if const { $is_common } {
                batch!(@loop vectorised, inputs, outputs, |$($argument: $type),+| $body)
            } else {
                batch!(@loop plain, inputs, outputs, |$($argument: $type),+| $body)
            }
        }) as $crate::batch::BatchFn
    };
    (@loop $loop:ident, $inputs:ident, $outputs:ident, |$($argument:ident: $type:ty),+| $body:expr) => {
        $crate::batch::columns::$loop(
            $inputs,
            $outputs,
            #[inline(always)]
            |batch!(@pairs $($argument),+): batch!(@pairs $($type),+)| $body,
        )
    };
    // Nests a list as `(a, (b, c))`, which serves as a pattern and as a type.
    (@pairs $last:tt) => { $last };
    (@pairs $first:tt, $($rest:tt),+) => { ($first, batch!(@pairs $($rest),+)) };
}
pub(super) use batch;
