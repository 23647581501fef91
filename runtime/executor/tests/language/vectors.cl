// Vector literals, swizzles and operators.
#include "check.h"

TEST(literals_join_their_parts) {
    int one = VARYING(1);
    int8 v = (int8)(one, (int2)(2, 3), (int3)(4, (int2)(5, 6)), 7.9f, 'a');
    CHECK(v.s0 == 1 && v.s2 == 3 && v.s5 == 6 && v.s6 == 7 && v.s7 == 97);
    CHECK(all((float3)(one++) == 1) && one == 2 && all((int2)(bool)one == -1));
}

TEST(swizzles_read) {
    int16 v = VARYING((int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    CHECK(all(v.sFa3 == (int3)(15, 10, 3)) && all(v.hi.odd.wzzx == (int4)(15, 13, 13, 9)) && v.even.lo.hi.y == 6);
    CHECK(all(v.s123.lo == (int2)(1, 2)) && v.s123.hi.x == 3 && (v + 1).S4 == 5);
}

TEST(swizzles_write_after_reading) {
    int4 v = VARYING((int4)(1, 2, 3, 4));
    v.wzyx = v;
    CHECK(all(v == (int4)(4, 3, 2, 1)));
    v.xy += v.yx;
    v.odd.y--;
    v = (int4)(v.w, v.xyz);
    CHECK(all(v == (int4)(0, 7, 7, 2)));
}

TEST(a_swizzle_writes_only_its_components) {
    global int4* shared = (global int4*)scratch + get_global_id(0) / 2;
    if (get_global_id(0) % 2) shared->wx = (int2)(4, 1); else shared->yz = (int2)(2, 3);
    barrier(CLK_GLOBAL_MEM_FENCE);
    CHECK(all(*shared == (int4)(1, 2, 3, 4)));
}

TEST(truth_has_all_bits_set) {
    float4 x = VARYING((float4)(0, 1, 2, 3));
    CHECK(all((x < 2) == (int4)(-1, -1, 0, 0)) && all(!x == (int4)(-1, 0, 0, 0)));
    CHECK(all((x && x - 1) == (int4)(0, 0, -1, -1)) && all((x.xx || x.xy) == (int2)(0, -1)));
    CHECK(all(isgreater(convert_double2(x.xw), 1.0) == (long2)(0, -1)) && !any((int2)(1)));
}

TEST(selection_reads_the_top_bit) {
    int4 mask = VARYING((int4)(0, 1, -1, INT_MIN));
    CHECK(all((mask ? (float4)(1) : 2) == (float4)(2, 2, 1, 1)) && all((mask.y ? mask : 0) == mask));
    CHECK(all(select((int4)(5), (int4)(6), mask) == (int4)(5, 5, 6, 6)) && select(5, 6, mask.y) == 6);
    CHECK(bitselect(1.0f, -1.0f, as_float(mask.w)) == -1);
}

TEST(narrow_vectors_are_not_promoted) {
    uchar2 v = VARYING((uchar2)(200, 3));
    CHECK(all(v + v == (uchar2)(144, 6)) && all(-v == (uchar2)(56, 253)) && all(v / (uchar)3 == (uchar2)(66, 1)));
    v++;
    CHECK(all(~v == (uchar2)(54, 251)) && all(as_char2(v) % (char)7 == (char2)(-6, 4)));
}

TEST(reinterpreting_is_little_endian) {
    uint2 v = VARYING((uint2)(0x04030201, 0x3F800000));
    CHECK(as_ulong(v) == 0x3F80000004030201 && all(as_uchar8(v).lo == (uchar4)(1, 2, 3, 4)) && as_float2(v).y == 1);
    CHECK(as_uint(as_uchar4(v.x).wzyx) == 0x01020304 && all(as_short3(v) == (short3)(0x201, 0x403, 0)));
}

TEST(shuffles_ignore_high_bits) {
    float4 a = (float4)(1, 2, 3, 4);
    CHECK(all(shuffle(a, VARYING((uint2)(7, 4))) == (float2)(4, 1)));
    CHECK(all(shuffle2(a, -a, VARYING((uint2)(7, 9))) == (float2)(-4, 2)) && shuffle2(a, -a, (uint2)(12)).x == -1);
}
