// Floating-point operators and conversions.
#include "check.h"

#pragma OPENCL FP_CONTRACT OFF

TEST(arithmetic_rounds_to_nearest_even) {
    float big = VARYING(16777216.0f), one = VARYING(1.0f);
    CHECK(big + one == big && big + 3 * one == 16777220.0f && as_uint(one / 4) == 0x3E800000);
    double third = VARYING(1.0) / 3;
    CHECK(as_ulong(third) == 0x3FD5555555555555 && as_uint((float)third) == 0x3EAAAAAB && big + 1.0 == 16777217.0);
}

TEST(nan_is_unordered) {
    float nan = as_float(VARYING(0x7FC00000));
    CHECK(nan != nan && !(nan == nan) && !(nan < 1) && !(nan >= 1) && !(1 > nan) && !!nan);
    CHECK(all(((float2)(nan, 1) != 1) == (int2)(-1, 0)) && isunordered(nan, 1.0f) && !islessgreater(nan, 1.0f));
}

TEST(zero_keeps_its_sign) {
    float zero = as_float(VARYING(0));
    CHECK(signbit(-zero) && !signbit(0 - zero) && !signbit(-zero + 0) && signbit(zero * -1) && !-zero);
    CHECK(1 / -zero == -INFINITY);
}

TEST(casts_truncate_and_round) {
    CHECK((int)VARYING(-2.9f) == -2 && (uint)VARYING(4e9f) == 4000000000u && (uchar)VARYING(255.9f) == 255);
    CHECK((ulong)VARYING(0x1p63) == 1ul << 63 && (long)VARYING(-0x1p40f) == -(1L << 40));
    CHECK((float)VARYING(UINT_MAX) == 0x1p32f && (float)VARYING(0x8000008000000001ul) == 0x1.000002p63f);
    CHECK((double)VARYING(-(1L << 53) - 1) == -0x1p53 && (float)(char)VARYING(200) == -56);
}

TEST(conversions_take_a_mode) {
    float4 x = VARYING((float4)(-1.5f, 2.5f, 300.7f, -0.2f));
    CHECK(all(convert_int4(x) == (int4)(-1, 2, 300, 0)) && all(convert_int4_rte(x) == (int4)(-2, 2, 301, 0)));
    CHECK(all(convert_int4_rtp(x) == (int4)(-1, 3, 301, 0)) && all(convert_int4_rtn(x) == (int4)(-2, 2, 300, -1)));
    CHECK(all(convert_uchar4_sat(x) == (uchar4)(0, 2, 255, 0)) && convert_char_sat(VARYING(200u)) == 127);
    CHECK(convert_float_rtz(VARYING(16777219)) == 16777218 && convert_float_rtp(VARYING(16777217)) == 16777218);
    CHECK(convert_int_sat(as_float(VARYING(0x7FC00000))) == 0);
}

TEST(builtins_store_a_second_result) {
    float2 whole;
    int exponent;
    CHECK(all(modf(VARYING((float2)(2.25f, -3.5f)), &whole) == (float2)(0.25f, -0.5f)));
    CHECK(all(whole == (float2)(2, -3)) && frexp(VARYING(48.0f), &exponent) == 0.75f && exponent == 6);
    CHECK(remquo(VARYING(7.0f), 2.0f, scratch + get_global_id(0)) == -1 && scratch[get_global_id(0)] == 4);
}
