//! Without the compiler there is no kernel to check.

#[derive(Default)]
pub(crate) struct Checks {}

impl Checks {
    pub fn are_on(&self) -> bool {
        false
    }
}

pub(crate) fn is_under_check() -> bool {
    false
}
