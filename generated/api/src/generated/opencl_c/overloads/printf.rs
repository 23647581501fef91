// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `printf`. Each line is a result and then the parameters.

use super::*;

pub static printf: &[Group] = &[
    Group { since: Version::new(1, 2, 0), needs: &[], parameters: 2, types: &[
        INT, CONSTANT_CHAR_PTR, VARIADIC,
    ] },
];
