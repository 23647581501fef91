// vload and vstore, and the layout of vectors in memory.
#include "check.h"

TEST(three_components_are_packed_only_by_vload) {
    int numbers[8] = { 0, 1, 2, 3, 4, 5, 6, 7 };
    int3 vectors[2] = { (int3)(0, 1, 2), (int3)(3, 4, 5) };
    CHECK(all(vload3(VARYING(1), numbers) == (int3)(3, 4, 5)) && ((int*)vectors)[VARYING(4)] == 3);
    vstore3((int3)(-1), VARYING(1), numbers + 1);
    CHECK(all(vload8(0, numbers) == (int8)(0, 1, 2, 3, -1, -1, -1, 7)));
}

TEST(only_the_element_has_to_be_aligned) {
    global uchar* bytes = (global uchar*)scratch + 17 * get_global_id(0);
    vstore16((uchar16)(get_global_id(0)), 0, bytes + 1);
    CHECK(bytes[0] == 0 && bytes[16] == get_global_id(0) && vload2(0, bytes).y == bytes[1]);
}

TEST(halves_are_stored_in_a_rounding_mode) {
    ushort bits[8] = { 0 };
    half* halves = (half*)bits;
    float between = VARYING(0x1.003p0f);
    vstore_half(between, 0, halves);
    vstore_half_rtz(between, 1, halves);
    vstore_half2_rtn((float2)(between, -between), 1, halves);
    vstorea_half3_rtp((double3)(between, 1e9, 0x1p-30), 1, halves);
    CHECK(all(vload8(0, bits) == (ushort8)(0x3C01, 0x3C00, 0x3C00, 0xBC01, 0x3C01, 0x7C00, 1, 0)));
    CHECK(vload_half3(1, halves).x == -0x1.004p0f && vloada_half3(1, halves).z == 0x1p-24f);
}
