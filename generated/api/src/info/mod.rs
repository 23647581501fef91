//! Info queries with their types, for the program that asks and the driver that replies.
//!
//! Implement [`InfoSource`] for a handle, and it has every method of the matching trait in
//! [`getters`](crate::getters). A driver builds its reply with [`Key::encode`].
#![allow(unsafe_code)]

mod answer;
pub(crate) mod element;
mod error;
mod value;

use alloc::vec::Vec;
use core::ffi::c_void;
use core::marker::PhantomData;

pub use self::answer::{Answer, Reply, Shape};
use self::answer::{Asker, Fetch};
use self::element::Newtype;
pub use self::error::{InfoError, Problem};
pub use self::value::Value;
use crate::{ErrorCode, Named, Version};

/// Something that answers the queries of group `G`: a handle, and whatever else its getter takes.
///
/// # Safety
///
/// [`get_info`](Self::get_info) must behave as the specification says that the C getter does. It
/// writes at most `size` bytes; pointers to text in an answer are valid; and an answer that is
/// written through the caller's pointers keeps the sizes that the source last gave for it.
pub unsafe trait InfoSource<G> {
    /// What the getters fail with.
    type Error: From<InfoError>;

    /// Calls the C getter and returns its status.
    ///
    /// # Safety
    ///
    /// `value` must be null or hold `size` bytes as the query wants them, and `size_ret` null or writable.
    unsafe fn get_info(
        &self,
        name: G,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32;
}

/// The enum of one getter's queries, such as [`DeviceInfo`](crate::DeviceInfo).
pub trait InfoGroup: Named + Newtype<Raw = u32> {
    /// The C function that answers them.
    const GETTER: &'static str;

    /// Every query that the specification names, by value.
    const QUERIES: &'static [Query<Self>];

    /// Asks for the answer as it comes, which also serves for queries that have no name here.
    ///
    /// # Errors
    ///
    /// If the driver refuses, or if the answer is one that the driver writes through pointers.
    fn bytes<S: InfoSource<Self> + ?Sized>(self, source: &S) -> Result<Vec<u8>, S::Error> {
        let indirect = Self::QUERIES.iter().any(|query| query.name == self && query.sized_by != 0);
        ask(source, self, 0, |asker| {
            if indirect {
                Err(Problem::Refused(ErrorCode::INVALID_VALUE))
            } else {
                Vec::fetch(asker)
            }
        })
    }
}

/// The name of a query in group `G`, whose answer is a `T`.
#[derive(Debug)]
pub struct Key<G, T> {
    name: G,
    /// The query that gives the sizes of the buffers which this one fills, or zero.
    sized_by: u32,
    answer: PhantomData<fn() -> T>,
}

impl<G: Copy, T> Clone for Key<G, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Copy, T> Copy for Key<G, T> {}

#[allow(dead_code, reason = "which of these are needed depends on the model")]
impl<G: InfoGroup, T: Answer> Key<G, T> {
    pub(crate) const fn new(name: G) -> Self {
        Self { name, sized_by: 0, answer: PhantomData }
    }

    pub(crate) const fn sized_by(self, sized_by: u32) -> Self {
        Self { sized_by, ..self }
    }

    /// The query without its type.
    pub const fn name(self) -> G {
        self.name
    }

    /// Asks `source`.
    ///
    /// # Errors
    ///
    /// If the driver refuses, or its answer does not have the size of a `T`.
    #[inline]
    pub fn get<S: InfoSource<G> + ?Sized>(self, source: &S) -> Result<T, S::Error> {
        ask(source, self.name, self.sized_by, T::fetch)
    }

    /// The bytes with which a driver gives this answer.
    pub fn encode(self, answer: &T) -> Vec<u8>
    where
        T: Reply,
    {
        answer.encode()
    }
}

/// What is known of one query, for code that walks all of them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query<G> {
    /// The query.
    pub name: G,
    /// Its C name.
    pub c_name: &'static str,
    /// The C type of its answer, if a source states it.
    pub c_type: Option<&'static str>,
    /// The sizes that its answer can have.
    pub shape: Shape,
    /// The first core version that has it.
    pub since: Option<Version>,
    /// The extensions that have it.
    pub extensions: &'static [&'static str],
    sized_by: u32,
    fetch: fn(&Asker<'_>) -> Result<Value, Problem>,
}

#[allow(dead_code, reason = "which of these are needed depends on the model")]
impl<G: InfoGroup> Query<G> {
    pub(crate) const fn typed<T: Answer>(
        key: Key<G, T>,
        c_name: &'static str,
        c_type: &'static str,
    ) -> Self {
        let (shape, fetch) = (T::SHAPE, answer::fetch_value::<T>);
        Self {
            c_type: Some(c_type),
            shape,
            sized_by: key.sized_by,
            fetch,
            ..Self::untyped(key.name, c_name)
        }
    }

    pub(crate) const fn untyped(name: G, c_name: &'static str) -> Self {
        let fetch = answer::fetch_value::<Vec<u8>>;
        Self {
            name,
            c_name,
            c_type: None,
            shape: Shape::Unknown,
            since: None,
            extensions: &[],
            sized_by: 0,
            fetch,
        }
    }

    pub(crate) const fn core_since(self, version: Version) -> Self {
        Self { since: Some(version), ..self }
    }

    pub(crate) const fn provided_by(self, extensions: &'static [&'static str]) -> Self {
        Self { extensions, ..self }
    }

    /// Asks `source`, for an answer whose type is known only at run time.
    ///
    /// # Errors
    ///
    /// As for [`Key::get`].
    pub fn get<S: InfoSource<G> + ?Sized>(&self, source: &S) -> Result<Value, S::Error> {
        ask(source, self.name, self.sized_by, self.fetch)
    }
}

#[inline]
fn ask<G: InfoGroup, S: InfoSource<G> + ?Sized, T>(
    source: &S,
    name: G,
    sized_by: u32,
    fetch: impl FnOnce(&Asker<'_>) -> Result<T, Problem>,
) -> Result<T, S::Error> {
    // SAFETY: only `Asker` calls this, with a buffer of `size` bytes or none, and a place for the size.
    let call = |name, size, value, size_ret| unsafe {
        source.get_info(G::wrap(name), size, value, size_ret)
    };
    fetch(&Asker { call: &call, name: name.raw(), sized_by })
        .map_err(|problem| InfoError::new(name, problem).into())
}
