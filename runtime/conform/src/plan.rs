//! The cases of one section, as names and the functions that run them.

use crate::device::Device;
use crate::rule::Check;

pub(crate) type Body = Box<dyn Fn(&Device) -> Check>;

/// Cases in groups. One worker runs a whole group, so that what its cases share is compiled once.
pub(crate) struct Plan {
    /// Whether the results of builtins are checked at every vector width, and not only at 1 and 4.
    pub all_widths: bool,
    pub groups: Vec<Vec<(String, Body)>>,
}

impl Plan {
    pub fn new(all_widths: bool) -> Self {
        Self { all_widths, groups: Vec::new() }
    }

    pub fn start_group(&mut self) {
        self.groups.push(Vec::new());
    }

    pub fn add(&mut self, name: impl Into<String>, body: impl Fn(&Device) -> Check + 'static) {
        match self.groups.last_mut() {
            Some(group) => group.push((name.into(), Box::new(body))),
            None => self.groups.push(vec![(name.into(), Box::new(body))]),
        }
    }
}
