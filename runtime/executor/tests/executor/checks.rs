//! A checked launch names each kind of mistake, and says nothing about a correct kernel.

#![allow(unsafe_code)]

use clspec_executor::FindingKind::{self, *};
use clspec_executor::{
    Argument, Finding, InstructionSet, Launch, Memory, Module, Settings, Unset, Watch,
};

use crate::rig::{build, line};

const ITEMS: usize = 256;

/// Runs `body`, which is line 3, in 4 groups of 64. `watch` is about the buffer `b`.
fn findings_with(body: &str, instructions: InstructionSet, watch: Watch) -> Vec<Finding> {
    let source = format!(
        "kernel void k(global int* a, global int* b, global int* fixed) {{
        local int near[64]; int i = get_global_id(0), id = get_local_id(0);
        {body}\n}}"
    );
    let settings = Settings { instructions, is_checked: true, ..Settings::default() };
    let module = Module::with_settings(&build(&source, "-cl-std=CL3.0"), settings).unwrap();
    let mut buffers = [[0u32; ITEMS]; 3];
    let mut writable = [true, true, false].into_iter();
    let [a, b, fixed] = buffers.each_mut().map(|buffer| {
        let (start, is_writable) = (buffer.as_mut_ptr().cast(), writable.next().unwrap());
        Argument::Buffer(Memory { start, len: 4 * ITEMS, is_writable })
    });
    let arguments = vec![a, Argument::Watched(Box::new(b), watch), fixed];
    // SAFETY: nothing else uses the buffers, and they outlive the launch.
    let launch =
        unsafe { Launch::new(&module.kernel("k").unwrap(), arguments, line(ITEMS, 64)) }.unwrap();
    launch.work().unwrap();
    launch.take_output().findings
}

fn findings(body: &str) -> Vec<Finding> {
    findings_with(body, InstructionSet::default(), Watch::default())
}

fn kinds(findings: &[Finding]) -> Vec<FindingKind> {
    findings.iter().map(|finding| finding.kind).collect()
}

#[test]
fn each_mistake_is_found_once() {
    let cases = [
        ("a[i + 1] = 1;", OutOfBounds),
        ("near[id + 1] = 1;", OutOfBounds),
        ("int own[4] = {0}; a[i] = own[i % 5];", OutOfBounds),
        ("a[i] = *(global int*)((global char*)b + 2);", Misaligned),
        ("int4 v = ((global int4*)(b + 1))[i % 8]; a[i] = v.x + v.y;", Misaligned),
        ("fixed[i] = 1;", ReadOnly),
        ("a[0] = i;", Race),
        (
            "near[id] = 0; barrier(CLK_LOCAL_MEM_FENCE); if (id) a[i] = near[0]; else near[0] = 1;",
            Race,
        ),
        (
            "near[id] = 0; for (int n = b[0]; n < 3; n++) { near[id] = n; barrier(CLK_LOCAL_MEM_FENCE); \
             a[i] += near[63 - id]; }",
            Race,
        ),
        ("a[id] = i;", Race),
        ("b[i] = a[(i + 1) % 256]; a[i] = 1;", Race),
        ("near[id] = i; mem_fence(CLK_LOCAL_MEM_FENCE); a[i] = near[63 - id];", Race),
        ("near[id] = i; barrier(CLK_GLOBAL_MEM_FENCE); a[i] = near[63 - id];", Race),
        ("a[i] = i; barrier(CLK_LOCAL_MEM_FENCE); b[i] = a[i ^ 1];", FindingKind::MissingFence),
        ("a[i] = i; barrier(CLK_LOCAL_MEM_FENCE); b[i] = a[i ^ 64];", Race),
        ("a[i] = i; barrier(CLK_GLOBAL_MEM_FENCE); b[i] = a[i ^ 64];", Race),
        ("atomic_inc(a); if (i == 0) b[0] = a[0];", Race),
        (
            "near[id] = 0; barrier(CLK_LOCAL_MEM_FENCE); a[i] = near[0]; if (id == 63) near[0] = 1;",
            Race,
        ),
        (
            "event_t e = async_work_group_copy(near, b, 64, 0); a[i] = near[id]; wait_group_events(1, &e);",
            Race,
        ),
        ("if (id < 40) barrier(CLK_LOCAL_MEM_FENCE);", DivergentBarrier),
        ("if (id % 2) { a[i] = 1; barrier(0); } else { b[i] = 1; barrier(0); }", DivergentBarrier),
        ("int x; if (i % 2) x = 1; a[i] = x;", Uninitialized),
        ("int x; if (b[0]) x = 1; if (x + 1) a[i] = 1;", Uninitialized),
        ("int own[4]; own[i % 3] = 1; a[i] = own[i % 4];", Uninitialized),
        ("if (id) near[id] = 1; barrier(CLK_LOCAL_MEM_FENCE); a[i] = b[near[0]];", Uninitialized),
    ];
    for (body, kind) in cases {
        for instructions in InstructionSet::available() {
            let found = findings_with(body, instructions, Watch::default());
            assert_eq!(kinds(&found), [kind], "{body}\n{found:#?}");
            assert_eq!(found[0].places[0].line, 3, "{body}");
        }
    }
}

#[test]
fn correct_kernels_get_no_report() {
    let bodies = [
        "a[i] += b[i] + fixed[0];",
        "a[0] = 7;",
        "a[i] = i; barrier(CLK_LOCAL_MEM_FENCE); a[i] += b[i]; barrier(0); b[i] = a[i];",
        "((global char*)a)[i] = i;",
        "atomic_add(a + i % 4, i);",
        "near[id] = i; barrier(CLK_LOCAL_MEM_FENCE); a[i] = near[63 - id];",
        "a[i] = i; barrier(CLK_GLOBAL_MEM_FENCE); b[i] = a[i ^ 1];",
        "near[id] = i; sub_group_barrier(CLK_LOCAL_MEM_FENCE); a[i] = near[id ^ 1];",
        "near[id] = i;
        for (int n = 32; n; n /= 2) { barrier(CLK_LOCAL_MEM_FENCE); if (id < n) near[id] += near[id + n]; }
        if (id == 0) a[i] = near[0];",
        "event_t e = async_work_group_copy(near, b, 64, 0); wait_group_events(1, &e); a[i] = near[63 - id];",
        "int x; if (i % 2) x = 1; if (i % 2 && x) a[i] = x;",
        "int own[9], other[9]; own[0] = 1; for (int n = b[0]; n < 9; n++) other[n] = own[n]; a[i] = other[b[1]];",
        "global atomic_int* lock = (global atomic_int*)a;
        while (atomic_exchange(lock, 1)) {}
        b[0] += i;
        atomic_store(lock, 0);",
    ];
    for body in bodies {
        assert_eq!(findings(body), [], "{body}");
    }
}

#[test]
fn a_race_shows_both_accesses() {
    let [race] = &findings("if (i == 70) a[5] = 1;\nif (i == 200) b[0] = a[5];")[..] else {
        panic!()
    };
    let sides = race.places.iter().map(|place| {
        let access = place.access.as_ref().unwrap();
        (
            place.line,
            place.work_item[0],
            access.is_write,
            access.name.as_deref(),
            access.offset,
            access.size,
        )
    });
    let expected = [(4, 200, false, Some("a"), 20, 4), (3, 70, true, Some("a"), 20, 4)];
    assert_eq!(sides.collect::<Vec<_>>(), expected);
    assert!(race.text.contains("k.cl:4:") && race.text.contains("k.cl:3:"), "{}", race.text);
}

#[test]
fn a_place_is_reported_once_with_a_count() {
    let [finding] = &findings("a[i + 10] = 1;")[..] else { panic!() };
    assert_eq!((finding.count, finding.places[0].work_item), (10, [246, 0, 0]));
}

#[test]
fn unset_bytes_of_a_buffer_are_followed_from_launch_to_launch() {
    let mut watch = Watch::default();
    let unset = watch.unset.insert(Unset::all(4 * ITEMS)).clone();
    let kinds_of = |body| kinds(&findings_with(body, InstructionSet::default(), watch.clone()));
    assert_eq!(kinds_of("a[i] = b[i];"), [Uninitialized]);
    assert_eq!(kinds_of("if (i < 250) b[i] = 1;"), []);
    assert_eq!(kinds_of("a[i] = b[i % 250];"), []);
    assert_eq!(kinds_of("a[i] = b[i % 251];"), [Uninitialized]);
    unset.set(1000..1024);
    assert_eq!(kinds_of("a[i] = b[i];"), []);
    unset.copy_from(&Unset::all(8), 4, 40..44);
    assert_eq!(kinds_of("a[i] = b[9] + b[11];"), []);
    assert_eq!(kinds_of("a[i] = b[10];"), [Uninitialized]);
}

#[test]
fn mapped_bytes_must_be_left_alone() {
    let mut watch = Watch::default();
    watch.mapped_for_reading.push(0..8);
    watch.mapped_for_writing.push(40..44);
    let kinds_of = |body| kinds(&findings_with(body, InstructionSet::default(), watch.clone()));
    assert_eq!(kinds_of("a[i] = b[1] + b[9] + b[11]; b[2] = 0;"), []);
    assert_eq!(kinds_of("b[1] = 0;"), [Mapped]);
    assert_eq!(kinds_of("a[i] = b[10];"), [Mapped]);
}
