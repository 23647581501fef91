// The type half, with its extension.
#include "check.h"

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

TEST(each_operation_rounds_to_half) {
    half big = VARYING(2048.0h), one = VARYING(1.0h);
    CHECK(big + one + one == big && big + 3 * one == 2052 && big + 1.0f == 2049 && big * big == INFINITY);
    CHECK(as_ushort(one / 3) == 0x3555 && as_ushort(-one) == 0xBC00 && sizeof(one + 1) == 2);
}

TEST(conversions_round_once) {
    CHECK((half)VARYING(0x1.0020000001p0) == 0x1.004p0h && (half)VARYING(2051) == 2052 && (int)VARYING(-2.5h) == -2);
    CHECK(convert_half_rtz(VARYING(1e6f)) == HALF_MAX && (float)as_half((ushort)VARYING(1)) == 0x1p-24f);
}

TEST(vectors_of_half_live_in_memory) {
    global half4* mine = (global half4*)scratch + get_global_id(0);
    *mine = (half4)(1, 2, 3, 4) * VARYING(0.5h);
    mine->y++;
    CHECK(all(*mine == (half4)(0.5h, 2, 1.5h, 2)) && all((*mine > 1) == (short4)(0, -1, -1, -1)));
    CHECK(fmax(mine->x, mine->z) == 1.5h && dot(mine->yw, mine->yw) == 8);
}
