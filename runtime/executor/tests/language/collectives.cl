// options: -cl-std=CL3.0
// The collective functions of work-groups and sub-groups.
#include "check.h"

__attribute__((reqd_work_group_size(300, 1, 1))) TEST(a_work_group_reduces_and_scans) {
    int id = get_local_id(0);
    CHECK(work_group_reduce_add(id) == 44850 && work_group_reduce_min(5 - id) == -294);
    CHECK(work_group_reduce_max((uint)(5 - id)) == UINT_MAX && work_group_reduce_add(0.5) == 150);
    CHECK(work_group_scan_inclusive_add((long)id) == id * (id + 1) / 2 && work_group_scan_exclusive_add(2) == 2 * id);
    CHECK(work_group_scan_exclusive_min((float)-id) == (id ? 1 - id : INFINITY));
    CHECK(work_group_scan_exclusive_max(id) == (id ? id - 1 : INT_MIN) && work_group_scan_inclusive_max(-id) == 0);
    CHECK(work_group_any(id == 299) && !work_group_all(id) && work_group_all(id + 1) && !work_group_any(0));
}

__attribute__((reqd_work_group_size(4, 3, 2))) TEST(a_broadcast_names_each_dimension) {
    CHECK(work_group_broadcast(get_local_linear_id(), 3, 1, 1) == 19);
    CHECK(work_group_broadcast(get_global_linear_id(), 0, 2, 1) == 60 + 4 * get_group_id(0));
}

TEST(sub_groups_divide_a_group) {
    uint id = get_sub_group_local_id(), size = get_sub_group_size();
    CHECK(id < size && size <= get_max_sub_group_size() && get_sub_group_id() < get_num_sub_groups());
    CHECK(work_group_reduce_add(id == 0 ? size : 0) == 40 && get_enqueued_num_sub_groups() == get_num_sub_groups());
    CHECK(sub_group_reduce_add(id) == size * (size - 1) / 2 && sub_group_scan_exclusive_add(1u) == id);
    CHECK(sub_group_broadcast(3.0f * id, size - 1) == 3 * size - 3 && sub_group_any(!id) && !sub_group_all(id));
}

TEST(a_sub_group_waits_for_itself) {
    local uint board[40];
    uint first = sub_group_broadcast((uint)get_local_id(0), 0), id = get_sub_group_local_id();
    board[first + id] = id;
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    CHECK(board[first + get_sub_group_size() - 1 - id] == get_sub_group_size() - 1 - id);
}
