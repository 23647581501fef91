//! A kernel's arguments, and binding them to allocations.

#![allow(unsafe_code)]

use clspec_api::{KernelArgAccessQualifier, KernelArgAddressQualifier, clk};
use clspec_compiler::ir::{Space, pointer};
use clspec_compiler::{Parameter, ParameterKind};
use clspec_image::{AddressingMode, FilterMode, Layout, Sampler};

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
}

/// The arguments of a launch, as its steps see them.
pub(crate) struct Bound {
    /// A pointer, or a sampler's bits, for each parameter.
    pub values: Vec<u64>,
    pub allocations: Allocations,
    /// The local memory of one group, with each allocation on its own cache lines.
    pub local_bytes: usize,
}

/// # Safety
/// That of [`Launch::new`](crate::Launch::new), for as long as the result exists.
pub(crate) unsafe fn bind(kernel: &Kernel, arguments: &[Argument]) -> Result<Bound, Error> {
    let parameters = &kernel.signature().parameters;
    if arguments.len() != parameters.len() {
        return Err(Error::Argument { index: arguments.len().min(parameters.len()) });
    }
    let locals =
        arguments.iter().map(|argument| if let Argument::Local(len) = *argument { len } else { 0 });
    let needed = locals.fold(kernel.local_memory(), usize::saturating_add);
    if needed > LOCAL_MEMORY {
        return Err(Error::LocalMemory { needed });
    }

    let prepared = kernel.prepared();
    let allocations = Allocations([kernel.variables(), &prepared.objects].concat());
    let mut bound = Bound { values: Vec::new(), allocations, local_bytes: prepared.local_bytes };
    for (index, (argument, parameter)) in arguments.iter().zip(parameters).enumerate() {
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
                let is_same = |(other, its): (&Argument, &Parameter)| {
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
    Ok(bound)
}

impl Bound {
    fn add(&mut self, allocation: Allocation) -> u64 {
        self.allocations.0.push(allocation);
        pointer::to_allocation(self.allocations.0.len() - 1)
    }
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
