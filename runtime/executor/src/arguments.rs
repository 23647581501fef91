//! A kernel's arguments, and binding them to allocations.

#![allow(unsafe_code)]

use clspec_api::{KernelArgAccessQualifier, KernelArgAddressQualifier, clk};
use clspec_compiler::ir::{Space, pointer};
use clspec_compiler::optimize::Root;
use clspec_compiler::{Parameter, ParameterKind};
use clspec_image::{AddressingMode, FilterMode, Layout, Sampler};
use smallvec::SmallVec;

use crate::check::{Guards, Uses, Watch};
use crate::memory::{Allocation, Allocations, Owner, Place, Region};
use crate::module::reserve;
use crate::registers::{LINE, zeroed_lines};
use crate::{Error, Kernel, LOCAL_MEMORY};

/// The bytes of a buffer or an image, with any alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The first byte.
    pub start: *mut u8,
    /// How many bytes there are.
    pub len: usize,
    /// If not, a write by the kernel does nothing and is reported.
    pub is_writable: bool,
}

/// What is passed for one parameter.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Argument {
    /// A null pointer.
    Null,
    /// A `global` or `constant` pointer.
    Buffer(Memory),
    /// A `local` pointer, to this many bytes for each group.
    Local(usize),
    /// The bytes of a scalar, vector or struct.
    Value(Vec<u8>),
    /// An image.
    Image(Memory, Layout),
    /// A sampler.
    Sampler(Sampler),
    /// A buffer or an image, with what a checked launch should watch in it. Other launches ignore that.
    Watched(Box<Argument>, Watch),
}

impl Argument {
    fn plain(&self) -> &Self {
        match self {
            Self::Watched(argument, _) => argument.plain(),
            _ => self,
        }
    }
}

/// The arguments of a launch, as its steps see them.
pub(crate) struct Bound {
    /// A pointer, or a sampler's bits, for each parameter.
    pub values: Vec<u64>,
    pub allocations: Allocations,
    /// The local memory of one group, with each allocation on its own cache lines.
    pub local_bytes: usize,
    /// Only a checked launch has these.
    pub guards: Option<Guards>,
}

/// # Safety
/// That of [`Launch::new`](crate::Launch::new), for as long as the result exists.
pub(crate) unsafe fn bind(kernel: &Kernel, arguments: &[Argument]) -> Result<Bound, Error> {
    let (given, parameters) = (arguments, &kernel.signature().parameters);
    let arguments: SmallVec<[&Argument; 8]> = given.iter().map(Argument::plain).collect();
    if arguments.len() != parameters.len() {
        return Err(Error::Argument { index: arguments.len().min(parameters.len()) });
    }
    let locals = arguments
        .iter()
        .map(|argument| if let Argument::Local(len) = **argument { len } else { 0 });
    let needed = locals.fold(kernel.local_memory(), usize::saturating_add);
    if needed > LOCAL_MEMORY {
        return Err(Error::LocalMemory { needed });
    }

    let prepared = kernel.prepared();
    let allocations =
        Allocations { real: [kernel.variables(), &prepared.objects].concat(), shadows: Vec::new() };
    let mut bound =
        Bound { values: Vec::new(), allocations, local_bytes: prepared.local_bytes, guards: None };
    for (index, (&argument, parameter)) in arguments.iter().zip(parameters).enumerate() {
        let allocation = |place, len, space| Allocation {
            place,
            len,
            space,
            owner: Owner::Argument(index),
            image: None,
        };
        let value = match (argument, parameter.kind) {
            (Argument::Null, ParameterKind::Buffer) => 0,
            (&Argument::Buffer(memory), ParameterKind::Buffer) => {
                // Pointers into one buffer must compare as equal, through whichever parameter they came.
                let is_same = |(other, its): (&&Argument, &Parameter)| {
                    matches!(other, Argument::Buffer(other) if *other == memory)
                        && its.address == parameter.address
                };
                match arguments[..index].iter().zip(parameters).position(is_same) {
                    Some(earlier) => bound.values[earlier],
                    None => {
                        let is_constant = parameter.address == KernelArgAddressQualifier::CONSTANT;
                        let space = if is_constant { Space::Constant } else { Space::Global };
                        // SAFETY: the caller keeps the buffer valid, and to the kernel alone.
                        let region = unsafe { Region::borrowing(memory, false) };
                        bound.add(allocation(Place::Shared(region), memory.len, space))
                    }
                }
            }
            (&Argument::Local(len), ParameterKind::Local) => {
                let start = reserve(&mut bound.local_bytes, len.next_multiple_of(LINE));
                bound.add(allocation(Place::Local(start), len, Space::Local))
            }
            (Argument::Value(bytes), ParameterKind::Value { size }) if bytes.len() == size => {
                let mut lines = zeroed_lines(size)?;
                bytemuck::cast_slice_mut(&mut lines)[..size].copy_from_slice(bytes);
                bound.add(allocation(
                    Place::Shared(Region::owning(lines, size, false)),
                    size,
                    Space::Constant,
                ))
            }
            (&Argument::Image(memory, layout), ParameterKind::Image(image_type))
                if layout.image_type() == image_type && layout.byte_len() <= memory.len =>
            {
                let is_read_only = parameter.access == KernelArgAccessQualifier::READ_ONLY;
                // SAFETY: the caller keeps the image valid, and vouches that nothing writes a `read_only` one.
                let region = unsafe { Region::borrowing(memory, is_read_only) };
                let pixels = allocation(Place::Shared(region), memory.len, Space::Global);
                bound.add(Allocation { image: Some(Box::new(layout)), ..pixels })
            }
            (&Argument::Sampler(sampler), ParameterKind::Sampler) => sampler_bits(sampler),
            _ => return Err(Error::Argument { index }),
        };
        bound.values.push(value);
    }
    if let Some(uses) = &prepared.uses {
        bound.add_checks(kernel, uses, given);
    }
    Ok(bound)
}

impl Bound {
    fn add(&mut self, allocation: Allocation) -> u64 {
        self.allocations.real.push(allocation);
        pointer::to_allocation(self.allocations.real.len() - 1)
    }

    fn add_checks(&mut self, kernel: &Kernel, uses: &Uses, arguments: &[Argument]) {
        let real = &self.allocations.real;
        let (mut roots, mut watches) = (Vec::new(), Vec::new());
        for (number, allocation) in real.iter().enumerate() {
            if let Owner::Object(object) = allocation.owner {
                roots.push((pointer::to_allocation(number), Root::Object(object)));
            }
        }
        for (index, (argument, &value)) in (0..).zip(arguments.iter().zip(&self.values)) {
            roots.push((value, Root::Argument(index)));
            if let (Argument::Watched(_, watch), 1..) = (argument, pointer::allocation(value)) {
                watches.push((value, watch));
            }
        }
        self.guards = Some(Guards::new(real, uses, &roots, &watches));

        // The shadows of local and private memory come after all the real bytes.
        let shadows = real.iter().map(|allocation| match allocation.place {
            Place::Local(start) => Place::Local(start + self.local_bytes),
            Place::Private(word) => Place::Private(word + kernel.prepared().private_words / 2),
            _ => Place::Nowhere,
        });
        let mut shadows: Vec<Place> = shadows.collect();
        for (value, Watch { unset, start, .. }) in watches {
            let Allocation { len, image: None, .. } = *self.allocations.of(value) else { continue };
            let flags =
                unset.as_ref().and_then(|it| it.flags_if_any(*start..start.saturating_add(len)));
            shadows[pointer::allocation(value)] = flags.map_or(Place::Nowhere, Place::Shared);
        }
        let shadows = shadows.into_iter().zip(real).map(|(place, it)| Allocation {
            place,
            image: None,
            ..*it
        });
        self.allocations.shadows = shadows.collect();
        self.local_bytes *= 2;
    }

    pub fn needs(&self) -> Needs {
        let Some(guards) = &self.guards else { return Needs::default() };
        let arguments = |is_wanted: &dyn Fn(u64) -> bool| {
            let wanted = (0..).zip(&self.values).filter(|&(_, &value)| is_wanted(value));
            wanted.map(|(index, _)| index).collect()
        };
        let has_shadow =
            |value| matches!(self.allocations.of(value | pointer::SHADOW).place, Place::Shared(_));
        let is_plain = |value| !guards.of(value).has_history() && !guards.of(value).has_mappings();
        Needs { partly_unset: arguments(&has_shadow), unwatched: arguments(&is_plain) }
    }
}

/// What the arguments of a checked launch ask of its plan. Each list has their indices.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Needs {
    /// The buffers that have unset bytes, and so a shadow.
    pub partly_unset: Vec<u32>,
    /// Those that nothing writes or has mapped.
    pub unwatched: Vec<u32>,
}

fn sampler_bits(sampler: Sampler) -> u64 {
    let addressing = match sampler.addressing_mode() {
        AddressingMode::CLAMP => clk::CLK_ADDRESS_CLAMP,
        AddressingMode::CLAMP_TO_EDGE => clk::CLK_ADDRESS_CLAMP_TO_EDGE,
        AddressingMode::REPEAT => clk::CLK_ADDRESS_REPEAT,
        AddressingMode::MIRRORED_REPEAT => clk::CLK_ADDRESS_MIRRORED_REPEAT,
        _ => clk::CLK_ADDRESS_NONE,
    };
    let filter = if sampler.filter_mode() == FilterMode::LINEAR {
        clk::CLK_FILTER_LINEAR
    } else {
        clk::CLK_FILTER_NEAREST
    };
    let coordinates = if sampler.normalized_coords() {
        clk::CLK_NORMALIZED_COORDS_TRUE
    } else {
        clk::CLK_NORMALIZED_COORDS_FALSE
    };
    (addressing | filter | coordinates).0.into()
}
