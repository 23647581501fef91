//! What is known of each handle: its short name, the program's references to it, and the call that made it.

use std::fmt;
use std::sync::Arc;

use clspec_calls::{Param, Type};
use rustc_hash::FxHashMap;

use crate::call::CallId;

/// Released objects are remembered until their address is used again, or until there are this many.
const MAX_RELEASED: usize = 200_000;

/// The C type of a handle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(pub &'static str);

impl Kind {
    pub const PLATFORM: Self = Self("cl_platform_id");
    pub const DEVICE: Self = Self("cl_device_id");
    pub const CONTEXT: Self = Self("cl_context");
    pub const QUEUE: Self = Self("cl_command_queue");
    pub const MEMORY: Self = Self("cl_mem");
    pub const SAMPLER: Self = Self("cl_sampler");
    pub const PROGRAM: Self = Self("cl_program");
    pub const KERNEL: Self = Self("cl_kernel");
    pub const EVENT: Self = Self("cl_event");

    /// That of a parameter which is a handle, or a list of them.
    pub fn of(param: &Param) -> Option<Self> {
        match param.item_type() {
            Type::Handle(name) => Some(Self(name)),
            _ => None,
        }
    }
}

/// What the trace calls an object, such as `mem3`. No two objects of a process have the same one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name {
    pub kind: Kind,
    serial: u64,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = match self.kind {
            Kind::QUEUE => "queue",
            Kind(name) => {
                name.trim_start_matches("cl_").trim_end_matches("_id").trim_end_matches("_khr")
            }
        };
        write!(f, "{noun}{}", self.serial)
    }
}

/// The call that made something.
#[derive(Clone)]
pub struct Origin {
    pub call: CallId,
    pub arguments: KeptArguments,
}

#[derive(Clone)]
pub enum KeptArguments {
    /// They are printed only if the object leaks.
    Words(Box<[u64]>),
    Printed(String),
}

pub struct Object {
    pub name: Name,
    /// Those that the program holds.
    pub references: u32,
    /// None if the program only found it, as it does a platform.
    pub origin: Option<Origin>,
    /// The call that gave up the last reference.
    pub released_by: Option<CallId>,
    /// A query or a callback hands it to the program, which may then use it without holding a reference.
    pub is_lent: bool,
    pub has_been_warned_of: bool,
    /// It is a queue that profiles only because the layer asked, or an event of one.
    pub hides_profiling: bool,
    /// For such a queue, the properties as the program gave them.
    pub given_properties: Option<Vec<u64>>,
    pub kernel: Option<Box<Kernel>>,
    /// How often each address is mapped.
    pub mappings: FxHashMap<u64, u32>,
}

impl Object {
    /// The call since which the program may no longer use it.
    pub fn ended_by(&self) -> Option<CallId> {
        self.released_by.filter(|_| !self.is_lent)
    }
}

#[derive(Clone)]
pub struct Kernel {
    pub name: Arc<str>,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Argument {
    Unset { has_been_warned_of: bool },
    Value,
    Object { handle: u64, name: Name },
}

#[derive(Default)]
pub struct Objects {
    by_handle: FxHashMap<u64, Object>,
    /// How many objects of each kind have been named.
    serials: Vec<Name>,
    /// The size of the table at which released objects are next forgotten.
    sweep_at: usize,
    /// Memory that is named by its address.
    pub allocations: FxHashMap<u64, Origin>,
    /// A function whose calls pass the layer by, so that all of this may be out of date.
    pub untraced_function: Option<String>,
}

impl Objects {
    pub fn get(&self, handle: u64) -> Option<&Object> {
        self.by_handle.get(&handle)
    }

    pub fn get_mut(&mut self, handle: u64) -> Option<&mut Object> {
        self.by_handle.get_mut(&handle)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Object> {
        self.by_handle.values()
    }

    /// Names a new object, in place of any that had its address. If a call made it, the program has one reference.
    pub fn add(&mut self, kind: Kind, handle: u64, origin: Option<Origin>) -> &mut Object {
        if self.by_handle.len() >= self.sweep_at + MAX_RELEASED {
            self.forget_released(|_| true);
            self.sweep_at = 2 * self.by_handle.len();
        }
        let object = Object {
            name: self.next_name(kind),
            references: origin.is_some().into(),
            is_lent: origin.is_none(),
            origin,
            released_by: None,
            has_been_warned_of: false,
            hides_profiling: false,
            given_properties: None,
            kernel: None,
            mappings: FxHashMap::default(),
        };
        self.by_handle.entry(handle).insert_entry(object).into_mut()
    }

    /// Notes a handle that the driver has given as an answer, which shows that it is alive.
    pub fn lend(&mut self, kind: Kind, handle: u64) {
        match self.get_mut(handle).filter(|object| object.name.kind == kind) {
            Some(object) => object.is_lent = true,
            None => _ = self.add(kind, handle, None),
        }
    }

    pub fn forget_released(&mut self, is_meant: impl Fn(Kind) -> bool) {
        self.by_handle
            .retain(|_, object| object.released_by.is_none() || !is_meant(object.name.kind));
    }

    fn next_name(&mut self, kind: Kind) -> Name {
        let Some(last) = self.serials.iter_mut().find(|last| last.kind == kind) else {
            self.serials.push(Name { kind, serial: 1 });
            return Name { kind, serial: 1 };
        };
        last.serial += 1;
        *last
    }
}
