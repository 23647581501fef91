//! Objects of the embedded driver that stand in for the real ones during one rehearsal.

use std::ptr::{null, null_mut};

use clspec_api::sys::{self, cl_buffer_region, cl_icd_dispatch, cl_image_desc, cl_image_format};
use clspec_api::{
    CommandQueueProperties, CommandType, MemFlags, MemObjectType, command_queue_info, context_info,
    event_info, image_info, mem_info, sampler_info,
};
use clspec_calls::{COMMANDS, Command, Pointer, Role};
use clspec_driver::dispatch as embedded;
use clspec_driver::rehearsal::{self, Limits};

use super::{limits, live, programs};
use crate::call::Call;
use crate::next::Live;
use crate::objects::Kind;
use crate::peek::{pointer, word};
use crate::tracer::Tracer;

/// The embedded driver's function for a command.
pub fn embedded_function(command: &Command) -> Option<Pointer> {
    let slots = std::ptr::from_ref::<cl_icd_dispatch>(embedded()).cast::<Pointer>();
    // SAFETY: the table is a row of pointers, one for each slot.
    Some(unsafe { slots.add(command.slot?).read() }).filter(|function| !function.is_null())
}

pub struct Twins<'a> {
    pub tracer: &'a Tracer,
    pub call: &'a Call<'a>,
    /// A handle was taken for bad that may be good, though the layer cannot ask about it.
    pub has_guessed: bool,
    limits: Limits,
    /// Each real handle with its twin or decoy.
    pairs: Vec<(u64, u64)>,
    /// What is released at the end.
    owned: Vec<(Kind, u64)>,
    /// Memory that is no object, which the embedded driver can safely refuse in place of a bad handle.
    #[allow(clippy::vec_box, reason = "their addresses must not change")]
    decoys: Vec<Box<[u64; 4]>>,
}

impl<'a> Twins<'a> {
    pub fn new(tracer: &'a Tracer, call: &'a Call<'a>) -> Self {
        let limits = limits::of_call(tracer, call);
        Self {
            tracer,
            call,
            has_guessed: false,
            limits,
            pairs: Vec::new(),
            owned: Vec::new(),
            decoys: Vec::new(),
        }
    }

    /// What stands in for an argument, whatever it is. None if that is an object which the embedded driver cannot copy.
    pub fn of(&mut self, handle: u64) -> Option<u64> {
        if handle == 0 {
            return Some(0);
        }
        if let Some((kind, object)) = live(self.tracer, handle) {
            return self.of_live(kind, object);
        }
        let objects = self.tracer.objects();
        self.has_guessed |= objects.untraced_function.is_some()
            || objects.get(handle).is_some_and(|object| object.is_lent);
        let decoy = Box::new([0; 4]);
        let address = word(decoy.as_ptr());
        self.decoys.push(decoy);
        self.pairs.push((handle, address));
        Some(address)
    }

    pub fn of_live(&mut self, kind: Kind, real: Live<'a>) -> Option<u64> {
        if let Some(&(_, twin)) = self.pairs.iter().find(|(handle, _)| *handle == real.handle) {
            return Some(twin);
        }
        let twin = match kind {
            Kind::PLATFORM => platform(),
            Kind::DEVICE => self.adopt(kind, word(rehearsal::device())),
            Kind::CONTEXT => self.context(real),
            Kind::QUEUE => self.queue(real),
            Kind::MEMORY => self.memory(real),
            Kind::SAMPLER => self.sampler(real),
            Kind::EVENT => self.event(real),
            Kind::PROGRAM => programs::program(self, real),
            Kind::KERNEL => programs::kernel(self, real),
            _ => None,
        }?;
        self.pairs.push((real.handle, twin));
        Some(twin)
    }

    /// Takes on the release of what the embedded driver has made. None if it made nothing.
    pub fn adopt(&mut self, kind: Kind, twin: u64) -> Option<u64> {
        (twin != 0).then(|| self.owned.push((kind, twin))).map(|()| twin)
    }

    /// Replaces the address of each twin in a text by the name of the real object.
    pub fn with_real_names(&self, text: &str) -> String {
        let rename = |token: &str| {
            let address = u64::from_str_radix(token.strip_prefix("0x")?, 16).ok()?;
            if address == 0 {
                return Some("NULL".to_owned());
            }
            let &(real, _) = self.pairs.iter().find(|(_, twin)| *twin == address)?;
            Some(match self.tracer.objects().get(real) {
                Some(object) => match object.released_by {
                    Some(call) => format!("{}, released by {call},", object.name),
                    None => object.name.to_string(),
                },
                None => format!("{real:#x}"),
            })
        };
        let pieces = text.split_inclusive([' ', ',']).map(|piece| {
            let token = piece.trim_end_matches([' ', ',']);
            rename(token).map_or(piece.to_owned(), |name| name + &piece[token.len()..])
        });
        pieces.collect()
    }

    fn hides_profiling(&self, real: Live<'a>) -> bool {
        self.tracer.objects().get(real.handle).is_some_and(|object| object.hides_profiling)
    }

    fn context(&mut self, real: Live<'a>) -> Option<u64> {
        let mut devices = real.all_related(context_info::DEVICES);
        if devices.is_empty() {
            // Intel's driver does not answer for a context that only its queues keep alive.
            devices.extend(limits::device_of(self.tracer, self.call));
        }
        let devices = devices.into_iter();
        let devices: Vec<_> = devices
            .map(|device| self.of_live(Kind::DEVICE, device).map(pointer))
            .collect::<Option<_>>()?;
        // SAFETY: the devices are twins, and what a rehearsal maps is thrown away.
        let twin = unsafe { rehearsal::context(&devices, self.limits.clone()) }.ok()?;
        self.adopt(Kind::CONTEXT, word(twin))
    }

    fn queue(&mut self, real: Live<'a>) -> Option<u64> {
        let context = self.of_live(Kind::CONTEXT, real.related(command_queue_info::CONTEXT)?)?;
        let device = self.of_live(Kind::DEVICE, real.related(command_queue_info::DEVICE)?)?;
        let mut flags =
            real.get(command_queue_info::PROPERTIES)? & CommandQueueProperties::PROFILING_ENABLE;
        if self.hides_profiling(real) {
            flags = CommandQueueProperties::empty();
        }
        // SAFETY: both handles are twins.
        let twin = unsafe {
            embedded().clCreateCommandQueue(pointer(context), pointer(device), flags.0, null_mut())
        };
        self.adopt(Kind::QUEUE, word(twin))
    }

    fn memory(&mut self, real: Live<'a>) -> Option<u64> {
        let access = MemFlags::READ_WRITE | MemFlags::READ_ONLY | MemFlags::WRITE_ONLY;
        let host_access =
            MemFlags::HOST_READ_ONLY | MemFlags::HOST_WRITE_ONLY | MemFlags::HOST_NO_ACCESS;
        let flags = (real.get(mem_info::FLAGS)? & (access | host_access)).0;
        let context = pointer(self.of_live(Kind::CONTEXT, real.related(mem_info::CONTEXT)?)?);
        let (kind, size) = (real.get(mem_info::TYPE)?, real.get(mem_info::SIZE)?);
        let parent = match real.related(mem_info::ASSOCIATED_MEMOBJECT) {
            Some(parent)
                if matches!(kind, MemObjectType::BUFFER | MemObjectType::IMAGE1D_BUFFER) =>
            {
                pointer(self.of_live(Kind::MEMORY, parent)?)
            }
            _ => null_mut(),
        };
        let twin = if kind != MemObjectType::BUFFER {
            let format = cl_image_format::from(real.get(image_info::FORMAT)?);
            let descriptor = cl_image_desc {
                image_type: kind.0,
                image_width: real.get(image_info::WIDTH)?,
                image_height: real.get(image_info::HEIGHT)?,
                image_depth: real.get(image_info::DEPTH)?,
                image_array_size: real.get(image_info::ARRAY_SIZE).unwrap_or(0),
                buffer: parent,
                ..Default::default()
            };
            // SAFETY: the handles are null or twins, and both structs outlive the call.
            unsafe {
                embedded().clCreateImage(
                    context,
                    flags,
                    &format,
                    &descriptor,
                    null_mut(),
                    null_mut(),
                )
            }
        } else if parent.is_null() {
            // SAFETY: the context is a twin.
            unsafe { embedded().clCreateBuffer(context, flags, size, null_mut(), null_mut()) }
        } else {
            let region = cl_buffer_region { origin: real.get(mem_info::OFFSET)?, size };
            let (by_region, region) =
                (sys::CL_BUFFER_CREATE_TYPE_REGION, (&raw const region).cast());
            // SAFETY: the parent is a twin, and the region outlives the call.
            unsafe { embedded().clCreateSubBuffer(parent, flags, by_region, region, null_mut()) }
        };
        self.adopt(Kind::MEMORY, word(twin))
    }

    fn sampler(&mut self, real: Live<'a>) -> Option<u64> {
        let context = self.of_live(Kind::CONTEXT, real.related(sampler_info::CONTEXT)?)?;
        // SAFETY: the context is a twin, and the properties may be null.
        let twin = unsafe {
            embedded().clCreateSamplerWithProperties(pointer(context), null(), null_mut())
        };
        self.adopt(Kind::SAMPLER, word(twin))
    }

    fn event(&mut self, real: Live<'a>) -> Option<u64> {
        let context = pointer(self.of_live(Kind::CONTEXT, real.related(event_info::CONTEXT)?)?);
        let status = real.get(event_info::COMMAND_EXECUTION_STATUS)?.0;
        // A user event that has the status. Nothing would end an unfinished one that the rehearsal waits for.
        let is_awaited = self.call.command.params.iter().any(|param| param.role == Role::WaitList);
        // SAFETY: the context is a twin.
        let gate = unsafe { embedded().clCreateUserEvent(context, null_mut()) };
        self.adopt(Kind::EVENT, word(gate))?;
        if status <= 0 || is_awaited {
            // SAFETY: the event has just been made.
            unsafe { embedded().clSetUserEventStatus(gate, status.min(0)) };
        }
        if real.get(event_info::COMMAND_TYPE)? == CommandType::USER {
            return Some(word(gate));
        }
        let queue = self.of_live(Kind::QUEUE, real.related(event_info::COMMAND_QUEUE)?)?;
        let mut marker = null_mut();
        // SAFETY: the queue is a twin, the list has its one event, and the place outlives the call.
        unsafe { embedded().clEnqueueMarkerWithWaitList(pointer(queue), 1, &gate, &mut marker) };
        self.adopt(Kind::EVENT, word(marker))
    }
}

fn platform() -> Option<u64> {
    let mut platform = null_mut();
    // SAFETY: there is room for one platform.
    unsafe { embedded().clGetPlatformIDs(1, &mut platform, null_mut()) };
    Some(word(platform))
}

impl Drop for Twins<'_> {
    fn drop(&mut self) {
        rehearsal::refusal_of(|| {
            for &(kind, twin) in self.owned.iter().rev() {
                if kind == Kind::EVENT {
                    // SAFETY: the event is alive. If it is a gate that is still shut, this frees what waits for it.
                    unsafe { embedded().clSetUserEventStatus(pointer(twin), sys::CL_COMPLETE) };
                }
                let releases = |command: &&&Command| {
                    let [only] = command.params else { return false };
                    command.is_core && only.role == Role::Released && Kind::of(only) == Some(kind)
                };
                if let Some(release) = COMMANDS.iter().find(releases)
                    && let Some(function) = embedded_function(release)
                {
                    // SAFETY: this is the one reference to a twin of the kind that the command takes.
                    unsafe { release.call(function, &[twin]) };
                }
            }
        });
    }
}
