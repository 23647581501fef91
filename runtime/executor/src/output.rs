//! What a launch leaves besides its results: printed text, and reports of accesses that were refused.

use std::collections::BTreeMap;

use clspec_compiler::ir::{Location, pointer};

use crate::launch::Shared;
use crate::memory::{Owner, Place};
use crate::module::lock;

/// The side effects of a launch.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// What `printf` wrote: by group, then by barrier, then by work-item.
    pub printed: Vec<u8>,
    /// The accesses that did nothing or read zero, in the form of a build log. A kernel reports each place once.
    pub reports: Vec<String>,
}

/// An access that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fault {
    /// The global id, from z to x, so that the least fault is that of the first work-item.
    pub item: [u64; 3],
    pub is_write: bool,
    /// What was accessed, or the image.
    pub pointer: u64,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Target {
    Bytes(u64),
    Pixel([i32; 3]),
}

/// When a work-item printed: its tile, how many barriers that had passed, and its place in the tile.
pub(crate) type Moment = (usize, usize, usize);

#[derive(Default)]
pub(crate) struct Journal {
    printed: Vec<(Moment, Vec<u8>)>,
    faults: BTreeMap<Location, Fault>,
}

impl Journal {
    pub fn print(&mut self, moment: Moment, text: &[u8]) {
        match self.printed.last_mut() {
            Some((last, earlier)) if *last == moment => earlier.extend(text),
            _ if text.is_empty() => {}
            _ => self.printed.push((moment, text.to_vec())),
        }
    }

    pub fn note(&mut self, location: Location, fault: Fault) {
        let first = self.faults.entry(location).or_insert(fault);
        if fault.item < first.item {
            *first = fault;
        }
    }

    pub fn append(&mut self, mut other: Self) {
        self.printed.append(&mut other.printed);
        other.faults.into_iter().for_each(|(location, fault)| self.note(location, fault));
    }

    pub fn into_output(mut self, launch: &Shared) -> Output {
        self.printed.sort_by_key(|&(moment, _)| moment);
        let mut reported = lock(&launch.kernel.prepared().reported);
        let new = self.faults.into_iter().filter(|&(location, _)| reported.insert(location));
        let program = launch.kernel.program();
        Output {
            printed: self.printed.into_iter().flat_map(|(_, text)| text).collect(),
            reports: new
                .map(|(location, it)| program.describe("error", location, &it.describe(launch)))
                .collect(),
        }
    }
}

impl Fault {
    fn describe(&self, launch: &Shared) -> String {
        let (kernel, allocation) = (&launch.kernel, launch.arguments.allocations.of(self.pointer));
        let name = match allocation.owner {
            Owner::Argument(index) => {
                Some(format!("argument '{}'", kernel.signature().parameters[index].name))
            }
            Owner::Object(object) => {
                Some(format!("'{}'", kernel.linked().unit.objects[object.index()].name))
            }
            Owner::Nobody => None,
        };
        let is_read_only =
            matches!(&allocation.place, Place::Shared(region) if !region.is_writable());
        let limit = match &allocation.image {
            _ if self.is_write && is_read_only => "is read-only".to_owned(),
            Some(layout) => {
                format!("is {} pixels", layout.size().map(|side| side.to_string()).join(" by "))
            }
            None => format!("has {} bytes", allocation.len),
        };
        let verb = if self.is_write { "write" } else { "read" };
        let access = match (self.target, name) {
            (_, None) if pointer::allocation(self.pointer) == 0 => {
                format!("{verb} through a null pointer")
            }
            (_, None) => format!("{verb} through a pointer to no allocation"),
            (Target::Bytes(size), Some(name)) => {
                format!(
                    "{verb} of {size} bytes at offset {} of {name}, which {limit}",
                    pointer::offset(self.pointer)
                )
            }
            (Target::Pixel([x, y, z]), Some(name)) => {
                format!("{verb} of pixel ({x}, {y}, {z}) of {name}, which {limit}")
            }
        };
        let [z, y, x] = self.item;
        format!(
            "invalid {access} (kernel '{}', work-item ({x}, {y}, {z}))",
            kernel.signature().name
        )
    }
}
