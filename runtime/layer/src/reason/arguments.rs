//! The arguments of a rehearsal: twins in place of handles, and copies in place of the program's memory.

use clspec_api::sys;
use clspec_calls::{Length, Param, Role, Type};

use super::twins::Twins;
use crate::call::Call;
use crate::peek::{self, word};
use crate::plan::Purpose;
use crate::print::is_bulk;

/// A longer list or text is not copied, and its call gets no reason.
const MAX_COPY: usize = 1 << 20;
/// No rule looks further into a value of no stated type. The rest of its copy is zeros.
const MAX_DATA: usize = 16;

pub struct Arguments {
    pub words: Vec<u64>,
    /// What the words point to.
    memory: Vec<Vec<u64>>,
}

/// Fails if the call cannot be rehearsed, with the reason if that is itself the mistake.
type Copied<T> = Result<T, Option<String>>;

pub fn copy(twins: &mut Twins<'_>, call: &Call<'_>) -> Copied<Arguments> {
    let mut arguments = Arguments { words: Vec::new(), memory: Vec::new() };
    let has_callback = call.plan.callback.is_some_and(|at| call.arguments[at] != 0);
    for (at, (param, &given)) in call.command.params.iter().zip(call.arguments).enumerate() {
        let word = match (param.role, param.ty) {
            _ if given == 0 => 0,
            // The embedded driver must never enter the program.
            (Role::Callback, _) if !param.is_nullable => return Err(None),
            (Role::Callback | Role::UserData, _) if has_callback => 0,
            (_, Type::Handle(_)) => twins.of(given).ok_or(None)?,
            _ if param.length.is_none() => given,
            // The embedded driver's answer may be longer than the real one, for which there was room.
            (Role::InfoValue, _) if param.is_output => 0,
            // A rehearsal moves no data.
            (Role::Data, _) if is_bulk(call, param) => given,
            _ => {
                let (bytes, size) = contents(twins, call, at)?;
                arguments.keep(&bytes, size).ok_or(None)?
            }
        };
        arguments.words.push(word);
    }
    Ok(arguments)
}

impl Arguments {
    /// Returns the address of `size` aligned bytes, which are `bytes` and then zeros.
    fn keep(&mut self, bytes: &[u8], size: usize) -> Option<u64> {
        let mut memory = bytemuck::allocation::try_zeroed_vec::<u64>(size / 8 + 1).ok()?;
        bytemuck::cast_slice_mut(&mut memory)[..bytes.len()].copy_from_slice(bytes);
        let address = word(memory.as_mut_ptr());
        self.memory.push(memory);
        Some(address)
    }
}

/// The first bytes of what a parameter points to, and its whole size.
fn contents(twins: &mut Twins<'_>, call: &Call<'_>, at: usize) -> Copied<(Vec<u8>, usize)> {
    let (param, given) = (&call.command.params[at], call.arguments[at]);
    let unreadable = || Some(format!("{} runs into memory that cannot be read", param.name));
    if param.length == Some(Length::Terminated) {
        let bytes = match param.role {
            Role::PropertyList => properties(twins, param, given).ok_or(None)?,
            _ => peek::text(given, MAX_COPY).ok_or_else(unreadable)?,
        };
        let size = bytes.len() + size_of::<u64>();
        return Ok((bytes, size));
    }
    let size = call.byte_length(at).and_then(|size| usize::try_from(size).ok()).ok_or(None)?;
    if param.is_output {
        return Ok((Vec::new(), size));
    }
    let copied = match param.role {
        Role::Data => size.min(MAX_DATA),
        _ if size > MAX_COPY => return Err(None),
        _ => size,
    };
    let mut bytes = peek::bytes(given, copied).ok_or_else(unreadable)?;
    let may_be_handle = call.plan.purpose == Purpose::SetArgument && size == size_of::<usize>();
    let item = if may_be_handle { &Type::Handle("") } else { param.item_type() };
    if item.size() > 0 {
        bytes
            .chunks_exact_mut(item.size())
            .try_for_each(|bytes| replace_handles(twins, item, bytes))
            .ok_or(None)?;
    }
    Ok((bytes, size))
}

fn replace_handles(twins: &mut Twins<'_>, ty: &Type, bytes: &mut [u8]) -> Option<()> {
    match ty {
        Type::Handle(_) => {
            bytes.copy_from_slice(&(twins.of(peek::number(bytes))? as usize).to_ne_bytes())
        }
        Type::Struct(_, members) => {
            for member in *members {
                replace_handles(twins, member.ty, &mut bytes[member.offset..][..member.ty.size()])?;
            }
        }
        _ => {}
    }
    Some(())
}

/// A list of properties without its terminator.
fn properties(twins: &mut Twins<'_>, param: &Param, given: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for property in peek::properties(param, given)? {
        // The embedded driver would join the program's OpenGL context.
        if property.is_list || property.key == sys::CL_GL_CONTEXT_KHR as u64 {
            return None;
        }
        let is_platform = property.key == sys::CL_CONTEXT_PLATFORM as u64;
        let value = if is_platform { twins.of(property.values[0])? } else { property.values[0] };
        for word in [property.key, value] {
            match param.item_type().size() {
                4 => bytes.extend((word as u32).to_ne_bytes()),
                _ => bytes.extend(word.to_ne_bytes()),
            }
        }
    }
    Some(bytes)
}
