//! A faulty kernel gets defined values and a report, and harms nothing.

use crate::rig::{all_settings, build, line, run};

/// Runs `body` over 100 work-items on two buffers that have guards around them, and returns them with the reports.
fn run_guarded(body: &str) -> Vec<([u32; 70], [u32; 100], Vec<String>)> {
    let source = format!(
        "kernel void k(global int* a, global int* b) {{\n    int i = get_global_id(0);\n    {body}\n}}"
    );
    let program = build(&source, "");
    let outcome = |settings| {
        let mut memory = [7; 1000];
        let [a, b] = memory.get_disjoint_mut([300..370, 370..470]).unwrap();
        let output = run(&program, settings, "k", line(100, 50), &mut [a, b]);
        assert!(memory[..300].iter().chain(&memory[470..]).all(|&guard| guard == 7));
        (memory[300..370].try_into().unwrap(), memory[370..470].try_into().unwrap(), output.reports)
    };
    all_settings().map(outcome).collect()
}

#[test]
fn a_write_past_the_end_does_nothing_and_is_reported() {
    for (a, b, reports) in run_guarded("a[i] = 1;") {
        assert_eq!((a, b), ([1; 70], [7; 100]));
        let [report] = &reports[..] else { panic!("{reports:?}") };
        assert!(report.starts_with("k.cl:3:"), "{report}");
        let message = "invalid write of 4 bytes at offset 280 of argument 'a', which has 280 bytes";
        assert!(
            report.contains(&format!("{message} (kernel 'k', work-item (70, 0, 0))")),
            "{report}"
        );
    }
}

#[test]
fn a_read_outside_gives_zero_however_far_it_is() {
    let indices = [
        "i + 70",
        "-1 - i",
        "(long)(i + 1) << 42",
        "(1L << 42) + i",
        "0x80000000u + i",
        "LONG_MIN / 8 + i",
    ];
    let reads = indices.iter().map(|index| format!("b[i] = a[{index}];"));
    let others = [
        "b[i] = ((global int*)0)[i];",
        "b[i] = *(global int*)(0xABCDEul << 44 | i * 4);",
        "int own[4] = {1, 2, 3, 4}; b[i] = own[4 + i];",
        "int own[4] = {1, 2, 3, 4}; b[i] = own[a[0]];",
        "local int near[50], next[50]; next[i % 50] = 1; barrier(CLK_LOCAL_MEM_FENCE); b[i] = near[50 + i];",
        "b[i] = atomic_add(a + 70, 5);",
    ];
    for body in reads.chain(others.map(String::from)) {
        for (a, b, reports) in run_guarded(&body) {
            assert_eq!((a, b, reports.len()), ([7; 70], [0; 100], 1), "{body}");
        }
    }
}

#[test]
fn dividing_by_zero_and_diverging_at_a_barrier_are_harmless() {
    let body = "int z = a[0] - 7; b[i] = i / z + i % z + (long)i / z + 5 / z + (INT_MIN + (i & z)) / (z - 1) - INT_MIN;
        for (int round = 0; round < i; round++) barrier(CLK_LOCAL_MEM_FENCE);";
    for (_, b, reports) in run_guarded(body) {
        assert_eq!((b, reports.len()), ([0; 100], 0));
    }
}

#[test]
fn unset_memory_never_holds_what_another_group_left() {
    let body = "local int near[50]; int own[9]; b[i] = near[i % 50] + own[i % 9]; near[i % 50] = own[i % 9] = 3;";
    for (_, b, _) in run_guarded(body) {
        assert_eq!(b, [0; 100]);
    }
}
