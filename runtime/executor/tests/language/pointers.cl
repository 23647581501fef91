// Pointers and arrays.
#include "check.h"

void swap(int* a, int* b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

TEST(a_pointer_picks_a_variable) {
    int a = 1, b = 2, c = 3, odd = get_global_id(0) % 2;
    int *picked = odd ? &a : &b, **indirect = &picked;
    swap(*indirect, &c);
    CHECK(a == (odd ? 3 : 1) && b == (odd ? 2 : 3) && c == 2 - odd);
}

int sum_of_row(int rows[][3], int row) {
    return rows[row][0] + *(rows[row] + 1) + 2[*(rows + row)];
}

TEST(rows_follow_each_other) {
    int grid[2][3] = { { 1, 2, 3 }, { 4, 5, 6 } }, (*row)[3] = grid;
    CHECK(sum_of_row(grid, VARYING(1)) == 15 && (*++row)[2] == 6 && &grid[1][1] - &grid[0][0] == 4);
}

TEST(arithmetic_counts_elements) {
    global long* start = (global long*)scratch;
    global long* at = start + get_global_id(0) + 2;
    at -= (uchar)VARYING(1);
    CHECK(at - start == get_global_id(0) + 1 && start - at < 0 && at > start && at-- != start && at >= start);
    CHECK((global char*)at - (global char*)start == 8 * get_global_id(0) && &at[VARYING(-1)] + 1 == at);
}

TEST(a_target_is_evaluated_once) {
    int numbers[3] = { 1, 2, 3 }, *at = numbers, index = VARYING(1);
    *at++ += 10;
    numbers[index++] *= 10;
    CHECK(numbers[0] == 11 && numbers[1] == 20 && index == 2 && at == numbers + 1);
}

TEST(a_pointer_survives_as_an_integer) {
    uintptr_t address = (uintptr_t)scratch + 4 * get_global_id(0);
    *(global int*)address = 5;
    CHECK(scratch[get_global_id(0)] == 5 && address % 4 == 0);
}

TEST(low_bits_show_the_alignment) {
    local char odd[3];
    local double16 wide;
    struct { char c; int4 v; } mixed;
    char asked __attribute__((aligned(64)));
    CHECK((size_t)&wide % 128 == 0 && (size_t)&mixed.v % 16 == 0 && (size_t)&asked % 64 == 0);
    CHECK((size_t)(odd + 1) == (size_t)odd + 1);
}

TEST(null_is_false) {
    global int* maybe = get_global_id(0) % 2 ? scratch : NULL;
    CHECK(!maybe == !(get_global_id(0) % 2) && (maybe != 0) == get_global_id(0) % 2 && (!maybe || *maybe == 0));
}
