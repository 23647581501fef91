// Calls, scopes, and kernels that other kernels call.
#include "check.h"

static int first_multiple(int of, int from) {
    for (;; from++)
        if (from % of == 0) return from;
}

short narrowed(uchar x);

TEST(arguments_and_results_are_converted) {
    int n = VARYING(10);
    CHECK(narrowed(VARYING(456)) == -25536 && first_multiple(7.9f, n) == 14 && n == 10);
    CHECK(first_multiple(3, get_global_id(0)) == (get_global_id(0) + 2) / 3 * 3);
}

short narrowed(uchar x) { return x * x; }

int picked(int index, int value) {
    int own[4] = { 0 };
    own[index] += value;
    return own[0] + own[1];
}

TEST(each_call_has_its_own_variables) {
    CHECK(picked(VARYING(0), 1) + picked(VARYING(1), picked(VARYING(1), 10)) == 11);
}

TEST(inner_names_hide_outer_ones) {
    int x = VARYING(1);
    for (int x = 5; x < 6; x++) {
        int x = 100;
        CHECK(x == 100);
    }
    CHECK(x == 1);
}

TEST(mark) {
    scratch[get_global_id(0)] += 1;
    CHECK(scratch[get_global_id(0)] <= 2);
}

TEST(a_kernel_is_a_function_too) {
    mark(failed_line, scratch);
    mark(failed_line, scratch);
    CHECK(scratch[get_global_id(0)] == 2 && __func__[2] == 'k');
}
