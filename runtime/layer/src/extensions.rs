//! Traces the functions of extensions, which a program calls at an address that the driver gave it.
//!
//! The layer gives out a function of its own instead. Drivers differ in their addresses, so it has a few for each
//! command, and remembers the driver's address behind each: its route.

use std::ptr::null_mut;
use std::sync::OnceLock;

use clspec_api::{DeviceType, Version, device_info};
use clspec_calls::{COMMANDS, Command, Pointer, Revision, extension_function};

use crate::call::Call;
use crate::next::{Next, command_named};
use crate::peek::{self, pointer, word};
use crate::tracer::Tracer;

const OWN_FUNCTIONS: [fn(&Command) -> Option<Pointer>; 4] = [
    extension_function::<Tracer, 0>,
    extension_function::<Tracer, 1>,
    extension_function::<Tracer, 2>,
    extension_function::<Tracer, 3>,
];

const MAX_NAME: usize = 200;
const MAX_LISTED: usize = 64;

/// The driver's address for each command and route.
pub struct Routes(Vec<[OnceLock<u64>; OWN_FUNCTIONS.len()]>);

impl Routes {
    pub fn new() -> Self {
        Self(COMMANDS.iter().map(|_| Default::default()).collect())
    }

    pub fn function(&self, command: &Command, route: usize) -> Pointer {
        pointer(*self.0[command.index][route].wait())
    }

    /// What to give a program that has looked up a function, which the driver has at `address`.
    pub fn intercept(&self, tracer: &Tracer, call: &Call<'_>, address: u64) -> u64 {
        let name = call.arguments.last().and_then(|&name| peek::text(name, MAX_NAME));
        let Some(name) = name.filter(|_| address != 0) else { return address };
        let name = String::from_utf8_lossy(&name);
        let command = command_named(&name);
        // For these, a loader gives its own function, which leads through the layer's table.
        if command.is_some_and(|command| command.slot.is_some()) {
            return address;
        }
        let own = command
            .filter(|command| has_known_signature(&tracer.next, command, call.argument("platform")))
            .and_then(|command| {
                let leads_there = |route: &OnceLock<u64>| *route.get_or_init(|| address) == address;
                OWN_FUNCTIONS[self.0[command.index].iter().position(leads_there)?](command)
            });
        own.map_or_else(
            || {
                tracer.objects().untraced_function = Some(name.into_owned());
                address
            },
            |own| word(own),
        )
    }
}

/// Whether the driver's function takes the parameters that the registry gives it. Before its revision 1.0.0, an
/// extension may change them, and then even passing the call on could go wrong.
fn has_known_signature(next: &Next, command: &Command, platform: Option<u64>) -> bool {
    const UNSTATED: Version = Version::new(0, 0, 0);
    let devices = devices(next, platform).into_iter();
    // SAFETY: the driver has just listed these devices.
    let advertised = devices
        .map(|device| unsafe { next.live(device) }.get(device_info::EXTENSIONS_WITH_VERSION));
    let advertised: Vec<_> = advertised.flatten().flatten().collect();
    let agrees = |known: &Revision| {
        let stated = advertised.iter().filter(|extension| extension.name == known.extension);
        let mut versions = stated
            .map(|extension| extension.version)
            .filter(|&version| version != UNSTATED)
            .peekable();
        if known.version.major() == 0 && known.version != UNSTATED {
            versions.peek().is_some() && versions.all(|version| version == known.version)
        } else {
            known.version == UNSTATED
                || versions.all(|version| version.major() == known.version.major())
        }
    };
    command.revisions.iter().all(agrees)
}

/// The devices of a platform, or of all of them.
fn devices(next: &Next, platform: Option<u64>) -> Vec<u64> {
    fn listed<T>(ask: impl FnOnce(u32, *mut *mut T, *mut u32) -> i32) -> Vec<u64> {
        let (mut handles, mut count) = ([null_mut(); MAX_LISTED], 0);
        ask(MAX_LISTED as u32, handles.as_mut_ptr(), &raw mut count);
        let handles = handles.into_iter().take(count as usize).filter(|handle| !handle.is_null());
        handles.map(|handle| word(handle)).collect()
    }
    let platforms = match platform {
        Some(platform) if platform != 0 => vec![platform],
        _ => {
            // SAFETY: `listed` gives a list with this much room, and a place for the count.
            listed(|room, list, count| unsafe { next.table().clGetPlatformIDs(room, list, count) })
        }
    };
    let of_platform = |platform| {
        // SAFETY: the driver has accepted or listed the platform, and `listed` gives the rest.
        listed(|room, list, count| unsafe {
            next.table().clGetDeviceIDs(pointer(platform), DeviceType::ALL.0, room, list, count)
        })
    };
    platforms.into_iter().flat_map(of_platform).collect()
}
