//! Kernel objects: a built-in kernel, and the arguments that have been set for it.

use std::sync::{Arc, Mutex, Weak};

use clspec_api::driver::Result;

use super::builtin::{self, Builtin, Parameter, Range};
use super::event::Work;
use super::lock;
use super::memory::Memory;
use super::program::Program;
use super::sampler::{Sampler, Sampling};
use crate::object::{Object, Ref};

#[derive(Clone, Default)]
enum Argument {
    #[default]
    Unset,
    /// Weak, since the application has no way to make a kernel let go.
    Memory(Weak<Object<Memory>>),
    Sampler(Sampling),
}

pub(crate) struct Kernel {
    pub program: Ref<Program>,
    pub builtin: Builtin,
    arguments: Mutex<Vec<Argument>>,
}

impl Kernel {
    pub fn new(program: Ref<Program>, builtin: Builtin) -> Ref<Self> {
        let arguments = Mutex::new(vec![Argument::Unset; builtin.parameters().len()]);
        Object::new(Self { program, builtin, arguments })
    }

    pub fn duplicate(&self) -> Ref<Self> {
        let arguments = Mutex::new(lock(&self.arguments).clone());
        Object::new(Self { program: self.program.clone(), builtin: self.builtin, arguments })
    }

    pub fn parameter(&self, index: usize) -> Result<Parameter> {
        let (name, all) = (self.builtin.name(), self.builtin.parameters());
        all.get(index).copied().ok_or_else(|| {
            refusal!(INVALID_ARG_INDEX, "{name} has {} arguments, so none at {index}", all.len())
        })
    }

    /// Sets an image or buffer argument. `None` is a null buffer, which no built-in kernel can run with.
    pub fn set_memory(&self, index: usize, memory: Option<Ref<Memory>>) -> Result<()> {
        let wanted = self.parameter(index)?;
        if let Some(memory) = &memory {
            self.program.context.owns(&memory.context, "the argument")?;
        }
        match (wanted, &memory) {
            (Parameter::Image(access), Some(image)) if image.image.is_some() => {
                ensure!(
                    access.within(image.usage.kernel),
                    INVALID_ARG_VALUE,
                    "the image's flags forbid its use as argument {index}"
                );
            }
            (Parameter::Buffer, buffer)
                if buffer.as_ref().is_none_or(|buffer| buffer.image.is_none()) => {}
            (Parameter::Buffer, _) => refuse!(INVALID_MEM_OBJECT, "argument {index} is a buffer"),
            _ => refuse!(INVALID_MEM_OBJECT, "argument {index} is an image"),
        }
        lock(&self.arguments)[index] =
            Argument::Memory(memory.as_ref().map_or(Weak::new(), Arc::downgrade));
        Ok(())
    }

    pub fn set_sampler(&self, index: usize, sampler: &Sampler) -> Result<()> {
        self.program.context.owns(&sampler.context, "the sampler")?;
        lock(&self.arguments)[index] = Argument::Sampler(sampler.sampling);
        Ok(())
    }

    /// The work of running over `range` with the arguments as they are now.
    pub fn prepare(&self, range: Range) -> Result<Work> {
        let arguments = lock(&self.arguments).clone();
        if let Some(index) =
            arguments.iter().position(|argument| matches!(argument, Argument::Unset))
        {
            refuse!(
                INVALID_KERNEL_ARGS,
                "argument {index} of {} has not been set",
                self.builtin.name()
            );
        }
        if range.size.contains(&0) {
            return Ok(Work::Hold(Vec::new()));
        }
        let memory = |index: usize| {
            let held = if let Argument::Memory(memory) = &arguments[index] {
                memory.upgrade()
            } else {
                None
            };
            held.ok_or_else(|| {
                refusal!(INVALID_KERNEL_ARGS, "argument {index} is null or has been released")
            })
        };
        match (self.builtin, &arguments[1]) {
            (Builtin::SampleImage, Argument::Sampler(sampling)) => {
                builtin::sample_image(memory(0)?, *sampling, memory(2)?, memory(3)?, range)
            }
            _ => builtin::convert_image(memory(0)?, memory(1)?, range),
        }
    }
}
