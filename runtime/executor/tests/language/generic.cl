// options: -cl-std=CL3.0
// The generic address space.
#include "check.h"

typedef struct { int count; float2 sum; } tally;

void add(tally* to, float x) {
    to->count++;
    to->sum.y += x;
}

TEST(one_pointer_reaches_three_spaces) {
    local tally shared[40];
    tally own, *places[] = { &own, shared + get_local_id(0), (global tally*)scratch + get_global_id(0) };
    for (int i = 0; i < 3; i++) *places[i] = (tally){ i };
    int which = get_global_id(0) % 3;
    add(places[which], 2);
    for (int i = 0; i < 3; i++) CHECK(places[i]->count == i + (i == which) && places[i]->sum.y == 2 * (i == which));
    CHECK(own.count == (which == 0) && shared[get_local_id(0)].count == 1 + (which == 1));
}

TEST(a_pointer_knows_its_space) {
    local int shared;
    int own = 5, which = get_global_id(0) % 3;
    int* any = which == 0 ? (int*)&own : which == 1 ? (int*)&shared : (int*)scratch;
    CHECK(!!to_private(any) == (which == 0) && !!to_local(any) == (which == 1) && !!to_global(any) == (which == 2));
    if (which == 0) CHECK(*to_private(any) == 5 && (private int*)any == &own);
    if (which == 1) CHECK(get_fence(any) == CLK_LOCAL_MEM_FENCE);
    if (which == 2) CHECK(get_fence(any) == CLK_GLOBAL_MEM_FENCE && any == scratch);
}

TEST(builtins_take_generic_pointers) {
    float own[2], *any = get_global_id(0) % 2 ? (float*)own : (float*)scratch + 2 * get_global_id(0);
    vstore2((float2)(1, 2), 0, any);
    CHECK(fract(3.25f, any) == 0.25f && all(vload2(0, any) == (float2)(3, 2)));
}
