//! `info/GETTER/QUERY/size` and `short_buffer`: an answer has the size of its type, and too little room is refused.

use clspec::ErrorCode;
use clspec::api::info::Shape;
use clspec::sys::*;
use clspec_cases::Query;

use super::asking::ask;
use crate::checks::calls::scene::Scene;
use crate::plan::Plan;
use crate::rule::{Check, Link, Rule, expect_success, needs};
use crate::under_test::getter::Getter;
use crate::under_test::guarded::GuardedBytes;

/// Room beyond the answer, which a driver must not count in its size.
const SPARE_ROOM: usize = 16;

pub(super) fn plan(plan: &mut Plan, path: &str, query: Query) {
    plan.add(format!("{path}/size"), move |device| {
        ask(device, &query, None, |scene, getter| has_its_size(scene, &query, getter))
    });
    plan.add(format!("{path}/short_buffer"), move |device| {
        ask(device, &query, None, |scene, getter| refuses_short_buffer(scene, &query, getter))
    });
}

/// At least `len` bytes for an answer. Where the driver writes through pointers, they point to room for the binary.
fn room_for(
    scene: &Scene<'_>,
    query: &Query,
    getter: &Getter<'_>,
    len: usize,
) -> Check<GuardedBytes> {
    if query.shape != Shape::Buffers {
        return Ok(GuardedBytes::blank(len));
    }
    let size = getter.number(CL_PROGRAM_BINARY_SIZES)?;
    needs(size < 1 << 26, "a binary of less than 64 MiB")?;
    let binary = scene.store(&vec![0u8; size as usize]) as usize;
    let pointers = vec![binary; len.div_ceil(size_of::<usize>())];
    Ok(GuardedBytes::new(bytemuck::cast_slice(&pointers)))
}

fn has_its_size(scene: &Scene<'_>, query: &Query, getter: &Getter<'_>) -> Check {
    let size = getter.size(query.value)?;
    let link = Link::Command(query.getter);
    let input = format!("{}, a {}", query.name, query.c_type.unwrap_or("value of no stated type"));
    // The specification lets a program that was not made from source give no text at all.
    let may_be_empty = query.value == CL_PROGRAM_SOURCE && size == 0;
    if !query.shape.allows(size) && !may_be_empty {
        let expected = match query.shape {
            Shape::Fixed(size) => format!("{size} bytes"),
            Shape::Array(element) => format!("a multiple of {element} bytes"),
            Shape::Text => "at least a NUL".to_owned(),
            _ => "a pointer for each device".to_owned(),
        };
        let rule = Rule::new(
            format!("{} has the wrong size", query.name),
            "An answer has the size of its type.",
            link,
        );
        return Err(rule.broken(input, expected, format_args!("{size} bytes")));
    }

    // For these the room is also an input: the number of dimensions, or of pointers.
    let takes_exact_room =
        matches!(query.value, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT | CL_PROGRAM_BINARIES);
    let room = if takes_exact_room { size } else { size + SPARE_ROOM };
    let answer = room_for(scene, query, getter, room)?;
    let mut written = usize::MAX;
    expect_success(
        getter.command,
        getter.ask_into(query.value, &answer, room, Some(&mut written)),
    )?;
    let rule = Rule::new(
        format!("{} gives two sizes for one answer", query.getter),
        "The size of an answer is the same with a buffer and without.",
        link,
    );
    rule.expect(&input, size, written)?;

    let bytes = &answer.after(getter.command)?[..size];
    if query.shape == Shape::Text && size > 0 && !bytes.contains(&0) {
        let cause = format!("{} gives text without an end", query.getter);
        let rule = Rule::new(cause, "Text ends in a NUL, which its size counts.", link);
        return Err(rule.broken(
            input,
            format_args!("a NUL within {size} bytes"),
            String::from_utf8_lossy(bytes),
        ));
    }
    Ok(())
}

fn refuses_short_buffer(scene: &Scene<'_>, query: &Query, getter: &Getter<'_>) -> Check {
    let size = getter.size(query.value)?;
    needs(size > 1, "an answer of two bytes or more")?;
    // There is room for the whole answer, so that a driver which ignores the size harms nothing.
    let answer = room_for(scene, query, getter, size)?;
    // This query has as many dimensions as there is room for, so only room for none is too short.
    let is_sized_by_room = query.value == CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT;
    let room = if is_sized_by_room { size.min(size_of::<usize>()) } else { size } - 1;
    let status = getter.ask_into(query.value, &answer, room, None);
    let rule = Rule::new(
        format!("{} takes a buffer that is too short", query.getter),
        "A buffer that is smaller than the answer is refused.",
        Link::Command(query.getter),
    );
    let input = format_args!("{} with room for {room} of its {size} bytes", query.name);
    rule.expect(input, ErrorCode::INVALID_VALUE, ErrorCode(status))
}
