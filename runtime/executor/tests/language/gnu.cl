// The extensions of GNU C and clang that kernels rely on.
#include "check.h"

#define LARGER(a, b) ({ __typeof__(a) first = (a), second = (b); first > second ? first : second; })

TEST(statements_have_a_value) {
    int x = VARYING(3);
    CHECK(LARGER(x++, 1) + LARGER(0, 2) == 5 && x == 4);
}

TEST(the_middle_operand_can_be_left_out) {
    int x = get_global_id(0) % 2;
    CHECK((x++ ?: 7) == (get_global_id(0) % 2 ? 1 : 7) && x == get_global_id(0) % 2 + 1);
}

constant int table[][2] = { [0 ... 2] = { 1, 2 }, [1][0 ... 1] = 5, 6 };

TEST(ranges_cover_both_ends) {
    int n = get_global_id(0) % 6, kind = 0, filled[6] = { [1 ... 4] = n, [2] = -1 };
    switch (n) {
    case 1 ... 4: kind = n;
    }
    CHECK(filled[n] == (n == 2 ? -1 : kind));
    constant int expected[] = { 1, 2, 5, 5, 6, 2 };
    CHECK(table[n / 2][n % 2] == expected[n]);
}

TEST(vectors_take_subscripts) {
    int4 v = (int4)(1, 2, 3, 4);
    v[get_global_id(0) % 4] = 0;
    CHECK(v.x + v.y + v.z + v.w == 9 - get_global_id(0) % 4 && (v + 1)[get_global_id(0) % 4] == 1);
}

__attribute__((overloadable)) int kind_of(int x) { return 1; }
__attribute__((overloadable)) int kind_of(float x) { return 2; }
__attribute__((overloadable)) int kind_of(global int* x) { return 3; }

TEST(overloads_are_told_apart) {
    CHECK(kind_of((char)1) == 1 && kind_of(1.0f) == 2 && kind_of(scratch) == 3);
}

TEST(builtins_of_the_compiler) {
    uint x = VARYING(0x00F00100u);
    CHECK(__builtin_clz(x) == 8 && __builtin_ctz(x) == 8 && __builtin_popcount(x) == 5);
    CHECK(__builtin_bswap32(x) == 0x0001F000 && __builtin_rotateleft32(x, 12) == 0x0010000F);
    CHECK(all(__builtin_shufflevector((uint2)(x, 1), (uint2)(2, 3), 3, 0) == (uint2)(3, x)));
    uchar bytes[6] = { 0 };
    __builtin_memcpy(bytes + 1, &x, 4);
    __builtin_memset(bytes, 9, VARYING(2));
    CHECK(bytes[0] == 9 && bytes[1] == 9 && bytes[2] == 1 && bytes[3] == 0xF0 && bytes[5] == 0);
}
