// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `printf`.

use super::*;
pub const printf: &[Group] = &[
    Group {
        since: Version::new(1, 2, 0),
        needs: &[],
        signatures: &["int(constant char*, ...)"],
    },
];
