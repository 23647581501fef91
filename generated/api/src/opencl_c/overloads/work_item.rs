// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Lists of overloads, named after the first function that has them: `work_item`.

use super::*;
pub const get_enqueued_local_size: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[],
        signatures: &["size_t(uint)"],
    },
];
pub const get_global_id: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["size_t(uint)"],
    },
];
pub const get_global_linear_id: &[Group] = &[
    Group {
        since: Version::new(2, 0, 0),
        needs: &[],
        signatures: &["size_t()"],
    },
];
pub const get_global_offset: &[Group] = &[
    Group {
        since: Version::new(1, 1, 0),
        needs: &[],
        signatures: &["size_t(uint)"],
    },
];
pub const get_work_dim: &[Group] = &[
    Group {
        since: Version::new(1, 0, 0),
        needs: &[],
        signatures: &["uint()"],
    },
];
