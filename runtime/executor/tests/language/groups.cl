// Work-item functions, local memory, barriers and asynchronous copies.
#include "check.h"

__attribute__((reqd_work_group_size(5, 3, 2))) TEST(ids_add_up) {
    CHECK(get_work_dim() == 3 && get_num_groups(0) == 3 && get_local_size(1) == 3 && get_global_size(0) == 15);
    for (uint axis = VARYING(0); axis < 3; axis++)
        CHECK(get_global_id(axis) == get_group_id(axis) * get_local_size(axis) + get_local_id(axis));
}

TEST(unused_dimensions_have_one_item) {
    CHECK(get_global_size(2) == 1 && get_local_id(1) == 0 && get_num_groups(2) == 1 && get_global_offset(1) == 0);
}

int from_neighbour(local int* board, int value) {
    barrier(CLK_LOCAL_MEM_FENCE);
    board[get_local_id(0)] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    return board[(get_local_id(0) + 1) % get_local_size(0)];
}

__attribute__((reqd_work_group_size(300, 1, 1))) TEST(values_pass_around_a_group) {
    local int board[300];
    int value = get_global_id(0), rounds = get_group_id(0) + 1;
    for (int round = 0; round < rounds; round++) value = from_neighbour(board, value);
    CHECK(value == 300 * get_group_id(0) + (get_local_id(0) + rounds) % 300);
}

TEST(each_group_has_its_own_local_variable) {
    local int owner;
    if (get_local_id(0) == 7) owner = get_group_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    CHECK(owner == get_group_id(0));
}

TEST(copies_gather_and_scatter) {
    local int3 tile[20];
    global int3* mine = (global int3*)scratch + 100 * get_group_id(0);
    int id = get_local_id(0);
    mine[id] = (int3)(id, 1, 2);
    barrier(CLK_GLOBAL_MEM_FENCE);
    event_t event = async_work_group_strided_copy(tile, mine, 20, 2, 0);
    wait_group_events(1, &event);
    CHECK(all(tile[id / 2] == (int3)(id & ~1, 1, 2)));
    event = async_work_group_copy(mine + 40, tile, 10, 0);
    event = async_work_group_strided_copy(mine + 50, tile + 10, 10, 3, event);
    wait_group_events(1, &event);
    prefetch(mine, 100);
    CHECK(mine[40 + id % 10].x == 2 * (id % 10) && mine[50 + 3 * (id % 10)].x == 20 + 2 * (id % 10) && !mine[51].y);
}
