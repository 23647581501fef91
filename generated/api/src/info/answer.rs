//! How each shape of answer is asked for and given. All calls of a getter are made here.

use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_void};
use core::ptr;

use super::element::{Element, text_of};
use super::{Problem, Value};
use crate::ErrorCode;

/// The sizes that an answer can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Exactly this many bytes.
    Fixed(usize),
    /// Any number of elements of this many bytes.
    Array(usize),
    /// Characters that end in a NUL.
    Text,
    /// One pointer for each buffer that the caller supplies and the driver fills.
    Buffers,
    /// No source states the type.
    Unknown,
}

impl Shape {
    /// Whether an answer of this shape can be `size` bytes long.
    pub const fn allows(self, size: usize) -> bool {
        match self {
            Self::Fixed(fixed) => size == fixed,
            Self::Array(element) => size.is_multiple_of(element),
            Self::Text => size > 0,
            Self::Buffers => size.is_multiple_of(size_of::<usize>()),
            Self::Unknown => true,
        }
    }
}

/// A type that a query returns.
pub trait Answer: Fetch {}

impl<T: Fetch> Answer for T {}

/// An [`Answer`] that is nothing but bytes, so that a driver can give it with [`Key::encode`](super::Key::encode).
pub trait Reply: Answer + Encode {}

impl<T: Answer + Encode> Reply for T {}

pub trait Fetch: Sized {
    const SHAPE: Shape;
    fn fetch(asker: &Asker<'_>) -> Result<Self, Problem>;
    fn into_value(self) -> Value;
}

pub trait Encode {
    fn encode(&self) -> Vec<u8>;
}

pub(super) fn fetch_value<T: Fetch>(asker: &Asker<'_>) -> Result<Value, Problem> {
    T::fetch(asker).map(T::into_value)
}

/// One query of one source.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub(super) call: &'a dyn Fn(u32, usize, *mut c_void, *mut usize) -> i32,
    pub(super) name: u32,
    pub(super) sized_by: u32,
}

impl Asker<'_> {
    /// Has the driver fill `buffer`, or only tell the size if it is empty. Returns the size that it gives.
    #[inline]
    fn fill(&self, buffer: &mut [u8]) -> Result<usize, Problem> {
        let mut size = buffer.len();
        let value = if buffer.is_empty() { ptr::null_mut() } else { buffer.as_mut_ptr().cast() };
        ErrorCode::check((self.call)(self.name, buffer.len(), value, &raw mut size))
            .map_err(Problem::Refused)?;
        Ok(size)
    }

    /// Gives an answer of any length to `read`. Drivers store whole words, so the buffer is aligned for them.
    #[inline]
    fn with_bytes<T>(&self, read: impl FnOnce(&[u8]) -> Result<T, Problem>) -> Result<T, Problem> {
        let size = self.fill(&mut [])?;
        if size == 0 {
            return read(&[]);
        }
        let (mut short, mut long) = ([0_u64; SHORT_WORDS], Vec::new());
        if size > size_of_val(&short) {
            long = zeroed(size.div_ceil(8), size)?;
        }
        let words = if long.is_empty() { &mut short[..] } else { &mut long };
        let bytes = &mut bytemuck::cast_slice_mut(words)[..size];
        let given = self.fill(bytes)?;
        read(
            bytes
                .get(..given)
                .ok_or(Problem::WrongSize { expected: Shape::Fixed(size), actual: given })?,
        )
    }
}

/// Text and lists up to this size are fetched on the stack.
const SHORT_WORDS: usize = 16;

/// A driver can name any size, so failing to allocate it must not abort.
fn zeroed<T: Copy + Default>(len: usize, size: usize) -> Result<Vec<T>, Problem> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(len).map_err(|_| Problem::TooLarge(size))?;
    buffer.resize(len, T::default());
    Ok(buffer)
}

fn check_size(expected: Shape, actual: usize) -> Result<(), Problem> {
    if expected.allows(actual) { Ok(()) } else { Err(Problem::WrongSize { expected, actual }) }
}

/// Fixed answers up to this size take one call and no allocation.
const SMALL_WORDS: usize = 4;

impl<T: Element> Fetch for T {
    const SHAPE: Shape = Shape::Fixed(T::BYTES);

    #[inline]
    fn fetch(asker: &Asker<'_>) -> Result<Self, Problem> {
        let mut words = [0_u64; SMALL_WORDS];
        match bytemuck::bytes_of_mut(&mut words).get_mut(..T::BYTES) {
            Some(bytes) => check_size(Self::SHAPE, asker.fill(bytes)?).map(|()| T::read(bytes)),
            None => asker
                .with_bytes(|bytes| check_size(Self::SHAPE, bytes.len()).map(|()| T::read(bytes))),
        }
    }

    fn into_value(self) -> Value {
        self.value()
    }
}

impl<T: Element> Fetch for Vec<T> {
    const SHAPE: Shape = Shape::Array(T::BYTES);

    fn fetch(asker: &Asker<'_>) -> Result<Self, Problem> {
        asker.with_bytes(|bytes| {
            check_size(Self::SHAPE, bytes.len())
                .map(|()| bytes.chunks_exact(T::BYTES).map(T::read).collect())
        })
    }

    fn into_value(self) -> Value {
        T::list_value(&self)
    }
}

impl Fetch for String {
    const SHAPE: Shape = Shape::Text;

    fn fetch(asker: &Asker<'_>) -> Result<Self, Problem> {
        asker.with_bytes(|bytes| Ok(text_of(bytes)))
    }

    fn into_value(self) -> Value {
        Value::Text(self)
    }
}

impl Fetch for Vec<String> {
    const SHAPE: Shape = Shape::Array(size_of::<*mut c_char>());

    fn fetch(asker: &Asker<'_>) -> Result<Self, Problem> {
        let pointers =
            Vec::<*mut c_char>::fetch(asker)?.into_iter().filter(|pointer| !pointer.is_null());
        // SAFETY: only queries that return pointers to text have this type, and `InfoSource` says that they are valid.
        Ok(pointers.map(|pointer| text_of(unsafe { CStr::from_ptr(pointer) }.to_bytes())).collect())
    }

    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(Value::Text).collect())
    }
}

impl Fetch for Vec<Vec<u8>> {
    const SHAPE: Shape = Shape::Buffers;

    fn fetch(asker: &Asker<'_>) -> Result<Self, Problem> {
        let sizes = Vec::<usize>::fetch(&Asker { name: asker.sized_by, ..*asker })?;
        let mut buffers =
            sizes.into_iter().map(|size| zeroed::<u8>(size, size)).collect::<Result<Self, _>>()?;
        if buffers.iter().any(|buffer| !buffer.is_empty()) {
            // The driver skips null, and fills each other buffer with as many bytes as it just said.
            let address = |buffer: &mut Vec<u8>| {
                if buffer.is_empty() { 0 } else { buffer.as_mut_ptr().expose_provenance() }
            };
            let mut addresses: Vec<usize> = buffers.iter_mut().map(address).collect();
            asker.fill(bytemuck::cast_slice_mut(&mut addresses))?;
        }
        Ok(buffers)
    }

    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(Value::Bytes).collect())
    }
}

fn encode_all<T: Element>(elements: &[T]) -> Vec<u8> {
    let mut bytes = alloc::vec![0; elements.len() * T::BYTES];
    elements
        .iter()
        .zip(bytes.chunks_mut(T::BYTES))
        .for_each(|(element, bytes)| element.write(bytes));
    bytes
}

impl<T: Element> Encode for T {
    fn encode(&self) -> Vec<u8> {
        encode_all(core::slice::from_ref(self))
    }
}

impl<T: Element> Encode for Vec<T> {
    fn encode(&self) -> Vec<u8> {
        encode_all(self)
    }
}

impl Encode for String {
    fn encode(&self) -> Vec<u8> {
        [self.as_bytes(), &[0]].concat()
    }
}
