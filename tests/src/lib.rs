//! What the tests that span crates or use outside programs share.

pub mod json;
pub mod outside;

#[cfg(doctest)]
#[doc = include_str!("../../docs/builtins.md")]
#[doc = include_str!("../../docs/reference-pages.md")]
struct PagesOnReferencePages;

#[cfg(doctest)]
#[doc = include_str!("../../docs/builtin-functions.md")]
struct PageOnBuiltinFunctions;

#[cfg(doctest)]
#[doc = include_str!("../../docs/images.md")]
struct PageOnImages;

#[cfg(doctest)]
#[doc = include_str!("../../docs/guide.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../../docs/typed-kernels.md")]
struct PageOnTypedKernels;

#[cfg(doctest)]
#[doc = include_str!("../../docs/checking.md")]
struct PageOnChecking;

#[cfg(doctest)]
#[doc = include_str!("../../docs/migrating.md")]
struct PageOnMigrating;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
