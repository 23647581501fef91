// The atomic functions of OpenCL C 1.2 and its extensions.
#include "check.h"

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

TEST(each_returns_the_old_value) {
    global int* p = scratch + get_global_id(0);
    CHECK(atomic_add(p, 7) == 0 && atomic_sub(p, 2) == 7 && atomic_inc(p) == 5 && atomic_dec(p) == 6);
    CHECK(atomic_or(p, 10) == 5 && atomic_and(p, 6) == 15 && atomic_xor(p, 3) == 6 && atomic_xchg(p, -1) == 5);
    CHECK(atomic_max(p, 1) == -1 && atomic_max((global uint*)p, UINT_MAX) == 1 && atomic_min(p, 3) == -1);
    CHECK(atomic_min((global uint*)p, 3u) == UINT_MAX && atomic_cmpxchg(p, 4, 9) == 3 && atomic_cmpxchg(p, 3, 0) == 3);
    CHECK(atomic_xchg((global float*)p, 1.0f) == 0 && *p == 0x3F800000);
}

TEST(no_update_is_lost) {
    local ulong sum;
    local long least;
    if (get_local_id(0) == 0) sum = least = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atom_add(&sum, get_local_id(0) << 32);
    atom_min(&least, -(long)get_local_id(0));
    barrier(CLK_LOCAL_MEM_FENCE);
    CHECK(sum == 780ul << 32 && least == -39);
    CHECK(atomic_inc(scratch + 1 + atomic_inc(scratch)) == 0);
}
