// options: -cl-std=CL3.0
// Program-scope and static variables.
#include "check.h"

global int numbers[4] = { 1, 2, 3 };
global int* global third = &numbers[2];
struct { char tag; double2 v; } unset;
atomic_int tickets = ATOMIC_VAR_INIT(100);
int seen[120];

TEST(they_start_as_initialized) {
    CHECK(numbers[get_global_id(0) % 4] == (get_global_id(0) + 1) % 4 && *third == 3 && third - numbers == 2);
    CHECK(unset.tag == 0 && unset.v.y == 0 && to_global(numbers));
}

TEST(all_groups_share_them) {
    int ticket = atomic_fetch_add(&tickets, 1);
    CHECK(ticket >= 100 && ticket < 220 && seen[ticket - 100]++ == 0);
}

int calls_so_far(void) {
    static int calls[120];
    return calls[get_global_id(0)]++;
}

TEST(a_static_variable_outlives_a_call) {
    CHECK(calls_so_far() == 0 && calls_so_far() == 1);
}
