//! Kernel objects: code, and the arguments that have been set for it.

use std::sync::{Arc, Mutex, Weak};

use clspec_api::ErrorCode;
use clspec_api::driver::Result;
use clspec_api::sys::cl_kernel;

use super::code::{Argument, Call, Parameter, ParameterKind, Signature};
use super::compiler::LOCAL_MEMORY;
use super::device::Device;
use super::event::Work;
use super::memory::Memory;
use super::program::AttachedCode;
use super::range::NdRange;
use super::sampler::Sampler;
use crate::lock::lock;

use crate::object::{Kind, Object, Ref};

/// Memory objects are held weakly, since the application has no way to make a kernel let go of one.
type StoredArgument = Argument<Weak<Object<Memory>>>;

pub(crate) struct Kernel {
    pub code: AttachedCode,
    /// `None` until it is set.
    arguments: Mutex<Vec<Option<StoredArgument>>>,
}

impl Kind for Kernel {
    type Handle = cl_kernel;
    const INVALID: ErrorCode = ErrorCode::INVALID_KERNEL;
    const NOUN: &str = "kernel";
}

impl Kernel {
    pub fn new(code: AttachedCode) -> Ref<Self> {
        let arguments = Mutex::new(vec![None; code.signature().parameters.len()]);
        code.program.clone().create(Self { code, arguments })
    }

    pub fn duplicate(&self) -> Ref<Self> {
        let arguments = Mutex::new(lock(&self.arguments).clone());
        self.code.program.create(Self { code: self.code.clone(), arguments })
    }

    pub fn parameter(&self, index: usize) -> Result<&Parameter> {
        let Signature { name, parameters, .. } = self.code.signature();
        let count = parameters.len();
        parameters.get(index).ok_or_else(|| {
            refusal!(INVALID_ARG_INDEX, "{name} has {count} arguments, so none at {index}")
        })
    }

    fn store(&self, index: usize, argument: StoredArgument) {
        lock(&self.arguments)[index] = Some(argument);
    }

    /// Sets a scalar, vector or struct, whose size the caller has checked.
    pub fn set_value(&self, index: usize, bytes: &[u8]) {
        self.store(index, Argument::Value(bytes.to_vec()));
    }

    pub fn set_local(&self, index: usize, bytes: usize) -> Result<()> {
        ensure!(bytes > 0, INVALID_ARG_SIZE, "argument {index} is local memory, and needs a size");
        self.store(index, Argument::Local { bytes });
        Ok(())
    }

    /// Sets an image or buffer argument. `None` is a null buffer.
    pub fn set_memory(&self, index: usize, memory: Option<Ref<Memory>>) -> Result<()> {
        let parameter = self.parameter(index)?;
        if let Some(memory) = &memory {
            self.code.program.context.owns(&memory.context, "the argument")?;
        }
        let image = memory.as_ref().and_then(|memory| Some((memory.image?, memory.usage.kernel)));
        match (parameter.kind, image) {
            (ParameterKind::Image { access, image_type }, Some((image, granted))) => {
                ensure!(
                    image_type.is_none_or(|wanted| wanted == image.kind),
                    INVALID_MEM_OBJECT,
                    "argument {index} is an {}, not a {:?}",
                    parameter.type_name,
                    image.kind
                );
                ensure!(
                    access.within(granted),
                    INVALID_ARG_VALUE,
                    "the image's flags forbid its use as argument {index}"
                );
            }
            (ParameterKind::Image { .. }, None) => {
                refuse!(INVALID_MEM_OBJECT, "argument {index} is an image")
            }
            (_, Some(_)) => refuse!(INVALID_MEM_OBJECT, "argument {index} is a buffer"),
            (_, None) => {}
        }
        let weak = memory.as_ref().map(Arc::downgrade);
        self.store(index, weak.map_or(Argument::NullBuffer, Argument::Memory));
        Ok(())
    }

    pub fn set_sampler(&self, index: usize, sampler: &Sampler) -> Result<()> {
        self.code.program.context.owns(&sampler.context, "the sampler")?;
        self.store(index, Argument::Sampler(sampler.sampling));
        Ok(())
    }

    /// The local memory that a group takes with the arguments as they are now.
    pub fn local_bytes(&self, signature: &Signature) -> usize {
        local_bytes(signature, lock(&self.arguments).iter().flatten())
    }

    /// The arguments as they are now, with a hold on each memory object.
    fn held_arguments(&self) -> Result<Vec<Argument>> {
        let name = &self.code.signature().name;
        // Dropping a hold can enter a destructor callback, so the holds are taken outside the lock.
        let stored = lock(&self.arguments).clone();
        let hold = |(index, argument): (usize, Option<StoredArgument>)| {
            let unusable = |why| refusal!(INVALID_KERNEL_ARGS, "argument {index} of {name} {why}");
            Ok(match argument.ok_or_else(|| unusable("has not been set"))? {
                Argument::Memory(memory) => {
                    Argument::Memory(memory.upgrade().ok_or_else(|| unusable("has been released"))?)
                }
                Argument::Value(bytes) => Argument::Value(bytes),
                Argument::NullBuffer => Argument::NullBuffer,
                Argument::Local { bytes } => Argument::Local { bytes },
                Argument::Sampler(sampling) => Argument::Sampler(sampling),
            })
        };
        stored.into_iter().enumerate().map(hold).collect()
    }

    /// The work of running over `range` on `device`, with the arguments as they are now.
    pub fn prepare(&self, device: &Ref<Device>, range: NdRange) -> Result<Work> {
        let code = self.code.for_device(device)?;
        let limits = &self.code.program.context.limits;
        let local = range.local_size(code.signature().groups, limits)?;
        let arguments = self.held_arguments()?;
        let needed = local_bytes(code.signature(), &arguments);
        let available = limits.local_memory.unwrap_or(LOCAL_MEMORY);
        ensure!(
            needed <= available,
            OUT_OF_RESOURCES,
            "a work-group needs {needed} bytes of local memory, but the device has {available}"
        );
        if range.global.contains(&0) {
            return Ok(Work::Hold(Vec::new()));
        }
        let call = Call {
            context: self.code.program.context.clone(),
            arguments,
            dimensions: range.dimensions,
            offset: range.offset,
            global: range.global,
            local,
            threads: device.compute_units,
        };
        code.prepare(call).map(Work::Run)
    }
}

fn local_bytes<'a, M: 'a>(
    signature: &Signature,
    arguments: impl IntoIterator<Item = &'a Argument<M>>,
) -> usize {
    arguments.into_iter().fold(signature.local_bytes, |total, argument| match argument {
        Argument::Local { bytes } => total.saturating_add(*bytes),
        _ => total,
    })
}
