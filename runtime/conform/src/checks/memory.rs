//! `memory/KIND/FLAGS/QUERY`: what buffers and sub-buffers report, for every valid set of flags.

use std::ptr::null_mut;

use clspec::api::MemInfo;
use clspec::sys::*;
use clspec::{MemFlags, Version};

use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule};
use crate::under_test::created::Created;
use crate::under_test::getter::Getter;
use crate::under_test::guarded::GuardedBytes;

/// Flags come in three groups, of which a buffer has at most one choice each.
const KERNEL_ACCESS: [cl_mem_flags; 4] =
    [0, CL_MEM_READ_WRITE, CL_MEM_WRITE_ONLY, CL_MEM_READ_ONLY];
const HOST_ACCESS: [cl_mem_flags; 4] =
    [0, CL_MEM_HOST_WRITE_ONLY, CL_MEM_HOST_READ_ONLY, CL_MEM_HOST_NO_ACCESS];
const STORAGE: [cl_mem_flags; 5] = [
    0,
    CL_MEM_USE_HOST_PTR,
    CL_MEM_ALLOC_HOST_PTR,
    CL_MEM_COPY_HOST_PTR,
    CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR,
];

const QUERIES: [cl_mem_info; 11] = [
    CL_MEM_TYPE,
    CL_MEM_FLAGS,
    CL_MEM_SIZE,
    CL_MEM_HOST_PTR,
    CL_MEM_MAP_COUNT,
    CL_MEM_REFERENCE_COUNT,
    CL_MEM_CONTEXT,
    CL_MEM_ASSOCIATED_MEMOBJECT,
    CL_MEM_OFFSET,
    CL_MEM_USES_SVM_POINTER,
    CL_MEM_PROPERTIES,
];

/// 32 × 32 × 32 ints.
const SIZE: usize = 32 * 32 * 32 * size_of::<cl_int>();
const SUB_SIZE: usize = 100;

fn label(flags: cl_mem_flags) -> String {
    MemFlags(flags).to_string().replace(" | ", "+")
}

fn combinations(first: &[cl_mem_flags], second: &[cl_mem_flags]) -> Vec<cl_mem_flags> {
    first.iter().flat_map(|a| second.iter().map(move |b| a | b)).collect()
}

/// Those of `flags` that belong to `group`.
fn group_of(flags: cl_mem_flags, group: &[cl_mem_flags]) -> cl_mem_flags {
    group.iter().fold(0, |all, flag| all | flag) & flags
}

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    let accesses = combinations(&KERNEL_ACCESS, &HOST_ACCESS);
    for flags in combinations(&accesses, &STORAGE) {
        for (kind, sub) in [("buffer", None), ("sub_buffer", Some(0))] {
            for query in QUERIES {
                plan.add(
                    format!("memory/{kind}/{}/{}", label(flags), MemInfo(query)),
                    move |device| check(device, flags, sub, query),
                );
            }
        }
    }
    for &parent in &accesses {
        for &own in accesses.iter().filter(|&&own| own != 0 && narrows(parent, own)) {
            let name = format!("memory/sub_buffer/{}/{}/CL_MEM_FLAGS", label(parent), label(own));
            plan.add(name, move |device| check(device, parent, Some(own), CL_MEM_FLAGS));
        }
    }
}

/// Whether a sub-buffer with the flags `own` allows nothing that its parent forbids.
fn narrows(parent: cl_mem_flags, own: cl_mem_flags) -> bool {
    let within = |group: &[cl_mem_flags], widest, narrowest| {
        let (parent, own) = (group_of(parent, group), group_of(own, group));
        [0, widest].contains(&parent) || [0, parent, narrowest].contains(&own)
    };
    within(&KERNEL_ACCESS, CL_MEM_READ_WRITE, 0) && within(&HOST_ACCESS, 0, CL_MEM_HOST_NO_ACCESS)
}

/// `sub` holds the flags of a sub-buffer, if the case is about one.
fn check(
    device: &Device,
    flags: cl_mem_flags,
    sub: Option<cl_mem_flags>,
    query: cl_mem_info,
) -> Check {
    match query {
        CL_MEM_USES_SVM_POINTER => device.needs_version(Version::new(2, 0, 0))?,
        CL_MEM_PROPERTIES => device.needs_version(Version::new(3, 0, 0))?,
        _ => {}
    }
    let origin = if sub.is_some() { device.alignment() } else { 0 };
    let mut input = format!("{SIZE} bytes with {}", MemFlags(flags));
    if let Some(own) = sub {
        input += &format!(", and {SUB_SIZE} of them from {origin} with {}", MemFlags(own));
    }
    announce_input(format_args!("{input}, asked for {}", MemInfo(query)));

    let host = GuardedBytes::blank(SIZE);
    let takes_host = flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR) != 0;
    let pointer = if takes_host { host.pointer() } else { null_mut() };
    let context = device.context().as_raw();
    // SAFETY: `host` has `SIZE` bytes, and is dropped after the buffer that may use them.
    let buffer = unsafe {
        Created::by(device.api, "clCreateBuffer", |status| {
            device.api.clCreateBuffer(context, flags, SIZE, pointer, status)
        })
    }?;
    let part = sub.map(|own| sub_buffer(device, &buffer, own, origin, SUB_SIZE)).transpose()?;
    // SAFETY: a buffer and a sub-buffer are both memory objects.
    let getter = unsafe { Getter::of("clGetMemObjectInfo", part.as_ref().unwrap_or(&buffer)) };

    let kind = if sub.is_some() { "sub-buffer" } else { "buffer" };
    let rule = Rule::new(
        format!("a {kind} reports the wrong {}", MemInfo(query)),
        "A memory object reports how it was created, and a sub-buffer also what it inherits.",
        Link::Command("clGetMemObjectInfo"),
    );
    let expected = match query {
        CL_MEM_PROPERTIES => return rule.expect(input, 0, getter.size(query)?),
        CL_MEM_FLAGS => {
            let expected = inherited_flags(flags, sub.unwrap_or(0));
            let mut actual = getter.number(query)?;
            // A driver may spell out the default.
            if group_of(expected, &KERNEL_ACCESS) == 0 {
                actual &= !CL_MEM_READ_WRITE;
            }
            return rule.expect(input, MemFlags(expected), MemFlags(actual));
        }
        CL_MEM_TYPE => CL_MEM_OBJECT_BUFFER.into(),
        CL_MEM_SIZE if sub.is_some() => SUB_SIZE as u64,
        CL_MEM_SIZE => SIZE as u64,
        CL_MEM_HOST_PTR if flags & CL_MEM_USE_HOST_PTR != 0 => pointer as u64 + origin as u64,
        CL_MEM_REFERENCE_COUNT => 1,
        CL_MEM_CONTEXT => context as u64,
        CL_MEM_ASSOCIATED_MEMOBJECT if sub.is_some() => buffer.address(),
        CL_MEM_OFFSET => origin as u64,
        _ => 0,
    };
    rule.expect(input, expected, getter.number(query)?)
}

/// A sub-buffer's own flags, and its parent's for each group in which it has none.
fn inherited_flags(parent: cl_mem_flags, own: cl_mem_flags) -> cl_mem_flags {
    let inherit = |group: &[cl_mem_flags]| match group_of(own, group) {
        0 => group_of(parent, group),
        own => own,
    };
    inherit(&KERNEL_ACCESS) | inherit(&HOST_ACCESS) | inherit(&STORAGE)
}

/// Calls `clCreateSubBuffer` with any flags. Unlike one from `clspec`, the result holds no reference to its parent.
pub(super) fn sub_buffer(
    device: &Device,
    parent: &Created,
    flags: cl_mem_flags,
    origin: usize,
    size: usize,
) -> Check<Created> {
    let region = cl_buffer_region { origin, size };
    let info = (&raw const region).cast();
    // SAFETY: the parent is alive, and `info` points to the struct that this type of sub-buffer takes.
    unsafe {
        Created::by(device.api, "clCreateSubBuffer", |status| {
            device.api.clCreateSubBuffer(
                parent.handle(),
                flags,
                CL_BUFFER_CREATE_TYPE_REGION,
                info,
                status,
            )
        })
    }
}
