// options: -cl-std=CL3.0
// What running in lock step must not change.
#include "check.h"

TEST(loops_are_left_at_different_times) {
    int n = get_global_id(0), i = 0, sum = 0, a = 0, b = 1;
    for (; i < n; i++) {
        sum += i;
        int swapped = a;
        a = b;
        b = swapped;
    }
    CHECK(i == n && sum == n * (n - 1) / 2 && a == n % 2 && b == 1 - a);
}

TEST(a_loop_is_entered_in_the_middle) {
    int n = get_global_id(0) + 1, count = 0, rounds = (n + 3) / 4;
    switch (n % 4) {
    case 0: do { count++;
    case 3:      count++;
    case 2:      count++;
    case 1:      count++;
            } while (--rounds > 0);
    }
    CHECK(count == n);
}

TEST(a_spin_lock_is_released) {
    volatile global int* shared = scratch;
    while (atomic_cmpxchg(shared, 0, 1) != 0) {}
    int mine = shared[1]++;
    atomic_xchg(shared, 0);
    CHECK(atomic_inc(scratch + 2 + mine) == 0);
}

__attribute__((reqd_work_group_size(600, 1, 1))) TEST(the_first_waits_for_the_last) {
    volatile local int flag;
    if (get_local_id(0) == 0) flag = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 599) atomic_xchg(&flag, 7);
    int seen;
    while ((seen = atomic_or(&flag, 0)) == 0) {}
    CHECK(seen == 7);
}

TEST(one_barrier_is_reached_in_different_iterations) {
    local int board[40];
    int id = get_local_id(0), steps = 0, rounds = 0;
again:
    if (++steps % (id + 1) != 0) goto again;
    board[id] = rounds + id;
    barrier(CLK_LOCAL_MEM_FENCE);
    CHECK(board[39 - id] == rounds + 39 - id);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (++rounds < 3) goto again;
}

__attribute__((reqd_work_group_size(30, 7, 2))) TEST(collectives_span_batches) {
    int id = get_local_linear_id(), sub = get_sub_group_local_id();
    CHECK(id == (get_local_id(2) * 7 + get_local_id(1)) * 30 + get_local_id(0));
    CHECK(work_group_reduce_add(id) == 420 * 419 / 2);
    CHECK(work_group_scan_exclusive_add(1) == id && work_group_scan_inclusive_max(-id) == 0);
    CHECK(work_group_scan_exclusive_min(1.5f) == (id ? 1.5f : INFINITY));
    CHECK(work_group_broadcast(id, 4, 5, 1) == (7 + 5) * 30 + 4);
    CHECK(work_group_any(id == 419) && !work_group_all(id != 419));
    CHECK(get_num_sub_groups() == 14 && get_sub_group_id() == id / 32 && sub == id % 32);
    CHECK(sub_group_reduce_add(1) == get_sub_group_size() && get_sub_group_size() == (id < 416 ? 32 : 4));
    CHECK(sub_group_scan_inclusive_add(2) == 2 * sub + 2 && sub_group_broadcast(id, 3) == id - sub + 3);
}

TEST(division_is_exact_in_vectors) {
    const int numbers[] = {0, 1, -1, 2, 3, -7, 49, 65535, 1000000007, INT_MAX, INT_MAX - 1, INT_MIN + 1, INT_MIN};
    for (int i = 0; i < 13; i++) {
        for (int j = 1; j < 13; j++) {
            int a = VARYING(numbers[i]), shared = failed_line[1] + numbers[j], b = VARYING(numbers[j]);
            if (a == INT_MIN && b == -1) continue;
            CHECK(a / b == (long)a / b && a % b == (long)a % b && a / shared == a / b && a % shared == a % b);
            CHECK((uint)a / b == (ulong)(uint)a / (uint)b && (uint)a % b == (ulong)(uint)a % (uint)b);
        }
    }
    for (int divisor = 1; divisor < 200; divisor++) {
        uint multiple = (UINT_MAX / divisor - get_global_id(0)) * divisor;
        int negative = -(INT_MAX / divisor - (int)get_global_id(0)) * divisor;
        CHECK(multiple % divisor == 0 && (multiple - 1) % divisor == divisor - 1);
        CHECK(negative % divisor == 0 && (negative + 1) % divisor == 1 - divisor);
    }
}

TEST(private_memory_has_bytes) {
    union { uchar bytes[24]; ushort shorts[12]; uint words[6]; ulong longs[3]; } it;
    int id = get_global_id(0);
    for (int i = 0; i < OPAQUE(24); i++) it.bytes[i] = id + i;
    if (id % 2) it.shorts[OPAQUE(5)] = 0xBEEF;
    ulong expected = 0;
    for (int i = 15; i >= 8; i--) expected = expected << 8 | (id % 2 && i / 2 == 5 ? (i % 2 ? 0xBE : 0xEF) : id + i);
    CHECK(it.longs[OPAQUE(1)] == expected && it.longs[VARYING(1)] == expected);
    it.longs[id % 3] = 0x0807060504030201;
    CHECK(it.words[id % 3 * 2 + 1] == 0x08070605 && it.bytes[id % 3 * 8 + 2] == 3);
}

TEST(a_pointer_names_any_space) {
    local int near[40];
    int own = 0, id = get_global_id(0);
    int* pointer = id % 3 == 0 ? (int*)&own : id % 3 == 1 ? (int*)(near + get_local_id(0)) : (int*)(scratch + id);
    *(int*)(uintptr_t)pointer = id;
    CHECK((id % 3 == 0 ? own : id % 3 == 1 ? near[get_local_id(0)] : scratch[id]) == id);
    CHECK((to_private(pointer) != NULL) == (id % 3 == 0) && (to_global(pointer) != NULL) == (id % 3 == 2));
}
