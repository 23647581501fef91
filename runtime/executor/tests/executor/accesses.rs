//! Loads and stores of every size and pattern move the right bytes, also at the ends of an allocation.

use clspec_executor::NdRange;

use crate::rig::{all_settings, build, run};

const WORDS: usize = 6000;
const ITEMS: usize = 160;

/// Ways to pick an element for work-item `i`, in OpenCL C and in Rust. The later ones leave the buffer.
type Index = (&'static str, fn(i64) -> i64);
const INDICES: [Index; 15] = [
    ("i", |i| i),
    ("i + 3", |i| i + 3),
    ("(size_t)i * 2 + 1", |i| i * 2 + 1),
    ("(uint)i * 4", |i| i * 4),
    ("i < 70 ? i : i + zero + 9", |i| if i < 70 { i } else { i + 9 }),
    ("(long)(i * 37 % 161)", |i| i * 37 % 161),
    ("i * 3", |i| i * 3),
    ("(size_t)i * 17 + 2", |i| i * 17 + 2),
    ("i * 37 % 161 + zero - 5", |i| i * 37 % 161 - 5),
    ("i * 37 % 161 + count - 150", |i| i * 37 % 161 - 150),
    ("(long)(i * 37 % 161) * 3 / 2 - 9", |i| i * 37 % 161 * 3 / 2 - 9),
    ("(i * 37 % 161 | (long)(i % 19 == 0) << 32)", |i| {
        (i * 37 % 161) | i64::from(i % 19 == 0) << 32
    }),
    ("170 - i", |i| 170 - i),
    ("i - 11", |i| i - 11),
    ("i + count - 150", |i| i - 150),
];

fn bytes_of(words: &[u32]) -> Vec<u8> {
    bytemuck::cast_slice(words).to_vec()
}

/// What is outside `bytes` reads as zero and is not written.
fn element(bytes: &mut [u8], index: i64, size: usize) -> Option<&mut [u8]> {
    bytes.chunks_exact_mut(size).nth(usize::try_from(index).ok()?)
}

#[test]
fn every_type_and_pattern() {
    let types = [
        ("uchar", 1),
        ("ushort", 2),
        ("uint", 4),
        ("ulong", 8),
        ("uchar2", 2),
        ("uchar4", 4),
        ("ushort8", 16),
        ("float2", 8),
        ("uint4", 16),
        ("uint8", 32),
        ("uint16", 64),
        ("ulong2", 16),
        ("ulong4", 32),
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    let input: Vec<u32> = std::iter::repeat_with(|| rng.u32(..)).take(WORDS).collect();
    for (ty, size) in types {
        for (text, index) in INDICES {
            let count = WORDS * 4 / size;
            let source = format!(
                "kernel void k(global {ty}* in, global {ty}* loaded, global {ty}* stored, global int* zeros) {{
                    int i = get_global_id(1) * get_global_size(0) + get_global_id(0);
                    int zero = zeros[get_local_id(0) & 1], count = {count};
                    if (i % 29 == 28) return;
                    loaded[i] = in[{text}];
                    stored[{text}] = in[i];
                }}"
            );
            let [mut from, mut loaded, mut stored] =
                [bytes_of(&input), vec![1; WORDS * 4], vec![1; WORDS * 4]];
            for i in (0..ITEMS as i64).filter(|i| i % 29 != 28) {
                let index = index(i) + if text.contains("count") { count as i64 } else { 0 };
                let value = element(&mut from, index, size).map_or(vec![0; size], |it| it.to_vec());
                element(&mut loaded, i, size).unwrap().copy_from_slice(&value);
                if let Some(target) = element(&mut stored, index, size) {
                    target.copy_from_slice(element(&mut from, i, size).unwrap());
                }
            }

            let program = build(&source, "");
            for (global, local) in [([160, 1], [160, 1]), ([16, 10], [8, 5]), ([20, 8], [5, 2])] {
                let range = NdRange {
                    dimensions: 2,
                    offset: [0; 3],
                    global: [global[0], global[1], 1],
                    local: [local[0], local[1], 1],
                };
                for settings in all_settings() {
                    let (mut a, mut b, mut c) =
                        (input.clone(), [0x0101_0101; WORDS], [0x0101_0101; WORDS]);
                    run(&program, settings, "k", range, &mut [&mut a, &mut b, &mut c, &mut [0; 2]]);
                    assert!(
                        bytes_of(&b) == loaded,
                        "loading {ty} at {text}, {local:?}, {settings:?}"
                    );
                    assert!(
                        bytes_of(&c) == stored,
                        "storing {ty} at {text}, {local:?}, {settings:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn each_work_item_sums_a_row_of_its_own() {
    let source = "kernel void k(global uint* rows, global uint* sums) {
        uint row = get_group_id(0) * get_local_size(0) + get_local_id(0), width = sums[0], sum = 0;
        for (uint column = 0; column < width; column++) sum += rows[row * width + column];
        sums[row + 1] = sum;
    }";
    let (program, width) = (build(source, ""), 37);
    let mut rows = Vec::from_iter(0..300 * width);
    let expected = Vec::from_iter(rows.chunks(width as usize).map(|row| row.iter().sum::<u32>()));
    for (size, settings) in all_settings().flat_map(|it| [(5, it), (20, it), (300, it)]) {
        let mut sums = [width; 301];
        run(&program, settings, "k", crate::rig::line(300, size), &mut [&mut rows, &mut sums]);
        assert_eq!(sums[1..], expected, "groups of {size}, {settings:?}");
    }
}

#[test]
fn atomic_sums_count_each_work_item_once() {
    for ty in ["uint", "ulong"] {
        let source = format!(
            "kernel void k(global {ty}* totals, global uint* tickets) {{
                local {ty} bins[5];
                uint i = get_global_id(0), id = get_local_id(0);
                if (id < 5) bins[id] = 0;
                barrier(CLK_LOCAL_MEM_FENCE);
                if (i % 7) atom_add(bins + i % 6, ({ty})i);
                uint ticket = atom_inc(bins + 4);
                barrier(CLK_LOCAL_MEM_FENCE);
                if (id < 4) atom_add(totals + id, bins[id]);
                tickets[atom_inc(totals + 4 + i % 2) * 2 + i % 2] += 1;
                if (ticket > bins[4]) tickets[0] = 0;
            }}"
        );
        let program = build(&source, "");
        let sum = |bin| (0..192).filter(|i| i % 6 == bin && i % 7 != 0).sum::<u32>();
        for (size, settings) in all_settings().flat_map(|settings| [(8, settings), (96, settings)])
        {
            let (mut totals, mut tickets) = ([0u64; 6], [0; 192]);
            let buffers = &mut [bytemuck::cast_slice_mut(&mut totals), &mut tickets[..]];
            let output = run(&program, settings, "k", crate::rig::line(192, size), buffers);
            let found = buffers[0].iter().step_by(if ty == "uint" { 1 } else { 2 }).take(6);
            let expected = [sum(0), sum(1), sum(2), sum(3), 96, 96];
            assert!(found.eq(&expected), "{ty}, groups of {size}, {settings:?}");
            assert_eq!(tickets, [1; 192]);
            // The sixth bin does not exist.
            assert_eq!(output.reports.len(), 1);
        }
    }
}

#[test]
fn private_and_local_memory_of_every_size() {
    for ty in ["uchar", "ushort", "uint", "ulong", "uint2", "ulong2"] {
        let source = format!(
            "kernel void k(global uint* out) {{
                local {ty} near[64];
                {ty} own[100];
                uint i = get_global_id(0), id = get_local_id(0), size = get_local_size(0), count = out[i];
                for (uint n = 0; n < count; n++) own[n] = n + i % 50;
                if (i % 3) own[count - 93] += ({ty})1;
                own[i % 7] += ({ty})2;
                near[id] = own[7] + own[i % 5];
                barrier(CLK_LOCAL_MEM_FENCE);
                {ty} sum = near[(id + 1) % size] + near[0];
                out[i] = *(uchar*)&sum;
            }}"
        );
        let program = build(&source, "");
        for size in [4, 8, 16, 48] {
            let own = |i: usize| {
                7 + usize::from(!i.is_multiple_of(3))
                    + i % 5
                    + 2 * (i % 50)
                    + 2 * usize::from(i % 5 == i % 7)
            };
            let first = |i: usize| i / size * size;
            let expected =
                (0..192).map(|i| ((own(first(i) + (i + 1) % size) + own(first(i))) % 256) as u32);
            for settings in all_settings() {
                let mut out = [100; 192];
                let output =
                    run(&program, settings, "k", crate::rig::line(192, size), &mut [&mut out]);
                assert!(
                    out.into_iter().eq(expected.clone()),
                    "{ty}, groups of {size}, {settings:?}"
                );
                assert_eq!(output.reports, [""; 0]);
            }
        }
    }
}
