// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The family `work_item`. Each line is a result and then the parameters.

use super::*;

pub static get_enqueued_local_size: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &[], parameters: 1, types: &[
        SIZE_T, UINT,
    ] },
];

pub static get_global_id: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 1, types: &[
        SIZE_T, UINT,
    ] },
];

pub static get_global_linear_id: &[Group] = &[
    Group { since: Version::new(2, 0, 0), needs: &[], parameters: 0, types: &[
        SIZE_T,
    ] },
];

pub static get_global_offset: &[Group] = &[
    Group { since: Version::new(1, 1, 0), needs: &[], parameters: 1, types: &[
        SIZE_T, UINT,
    ] },
];

pub static get_work_dim: &[Group] = &[
    Group { since: Version::new(1, 0, 0), needs: &[], parameters: 0, types: &[
        UINT,
    ] },
];
