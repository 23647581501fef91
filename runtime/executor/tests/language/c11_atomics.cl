// options: -cl-std=CL3.0
// The atomic types and functions of OpenCL C 3.0.
#include "check.h"

TEST(each_returns_the_old_value) {
    global atomic_int* p = (global atomic_int*)scratch + get_global_id(0);
    atomic_init(p, 1);
    CHECK(atomic_fetch_add(p, 6) == 1 && atomic_fetch_sub_explicit(p, 2, memory_order_relaxed) == 7);
    CHECK(atomic_fetch_or(p, 10) == 5 && atomic_fetch_and(p, 6) == 15 && atomic_fetch_xor(p, 3) == 6);
    CHECK(atomic_fetch_min(p, -2) == 5 && atomic_fetch_max(p, 1) == -2 && atomic_exchange(p, 4) == 1);
    atomic_store_explicit(p, 8, memory_order_release, memory_scope_device);
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device);
    CHECK(atomic_load_explicit(p, memory_order_acquire) == 8);
}

TEST(a_failed_exchange_tells_what_it_found) {
    local atomic_float sum;
    if (get_local_id(0) == 0) atomic_init(&sum, 0.5f);
    work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_work_group);
    float expected = -1;
    while (!atomic_compare_exchange_strong(&sum, &expected, expected + 2)) CHECK(expected > 0);
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
    CHECK(atomic_load(&sum) == 80.5f);
}

TEST(a_flag_is_set_once) {
    global atomic_flag* flag = (global atomic_flag*)scratch + get_global_id(0);
    CHECK(!atomic_flag_test_and_set(flag) && atomic_flag_test_and_set(flag));
    atomic_flag_clear(flag);
    CHECK(!atomic_flag_test_and_set_explicit(flag, memory_order_acquire));
}
