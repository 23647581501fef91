//! The generated list of overloads leaves out none that the table has.

use std::collections::BTreeSet;

use clspec_api::{ClType, opencl_c};

use crate::generated::overloads::COUNTS;

/// Has the compiler check each function in brackets against each type in the braces after it, and counts those.
macro_rules! overloads {
    ($([$($name:ident)*] $types:tt)*) => {
        $($(crate::coverage::overloads!(@check $name $types);)*)*

        pub const COUNTS: &[(&str, usize)] = &[
            $($((stringify!($name), crate::coverage::overloads!(@count $types)),)*)*
        ];
    };
    (@check $name:ident { $($type:ty;)* }) => {
        #[allow(dead_code, reason = "checking the types is quick, and compiling every overload would not be")]
        fn $name() {
            $(let _: $type = clspec_builtins::$name;)*
        }
    };
    (@count { $($type:ty;)* }) => { [$(stringify!($type)),*].len() };
}
pub(crate) use overloads;

/// The families whose functions need a running kernel.
const IMPURE: &[&str] = &[
    "address space",
    "atomic",
    "clock",
    "copy",
    "enqueue",
    "image",
    "pipe",
    "printf",
    "sub-group",
    "synchronization",
    "work-group",
    "work-item",
];

#[test]
fn every_pure_overload_has_an_implementation() {
    let pure = opencl_c::builtins().iter().filter(|builtin| !IMPURE.contains(&builtin.family()));
    let mut total = 0;
    for builtin in pure {
        // Overloads that differ only in an address space are one in Rust.
        let without_spaces =
            |types: &[ClType]| types.iter().map(|ty| ty.pointee().unwrap_or(*ty)).collect();
        let distinct: BTreeSet<Vec<_>> = builtin
            .overloads()
            .map(|overload| without_spaces(overload.parameter_types()))
            .collect();
        let named = COUNTS.iter().find(|(name, _)| *name == builtin.name());
        assert_eq!(named.map(|(_, count)| *count), Some(distinct.len()), "{}", builtin.name());
        total += builtin.overloads().count();
    }
    assert!(total > 10_000, "only {total} overloads");
}
