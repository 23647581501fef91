// Initializers of every form, at program scope and in functions.
#include "check.h"

typedef struct { int a, b[2]; struct { char c; float2 v; } inner; } nested;

#define ELIDED { 1, 2, 3, 4, (float2)(5, 6), 7 }
#define DESIGNATED { [1].inner.v = (float2)(1), [0] = { .b[1] = 2, 3 }, [1].a = 4, 5, [0].b = { 6 } }
constant nested elided[] = ELIDED, designated[2] = DESIGNATED;

TEST(braces_can_be_left_out) {
    nested mine[] = ELIDED;
    int one = VARYING(1);
    CHECK(mine[one - 1].b[1] == 3 && mine[one - 1].inner.v.y == 6 && mine[one].a == 7 && mine[one].inner.c == 0);
    CHECK(elided[one - 1].inner.c == 4 && elided[one].a == 7 && elided[one].b[0] == 0 && sizeof elided == sizeof mine);
}

TEST(later_designators_win) {
    nested mine[2] = DESIGNATED;
    for (int i = VARYING(0); i < 2; i++) {
        int4 expected = i ? (int4)(4, 5, 0, 0) : (int4)(0, 6, 0, 3);
        CHECK(all((int4)(mine[i].a, mine[i].b[0], mine[i].b[1], mine[i].inner.c) == expected));
        nested fixed = designated[i];
        CHECK(all((int4)(fixed.a, fixed.b[0], fixed.b[1], fixed.inner.c) == expected) && fixed.inner.v.x == i);
    }
}

TEST(an_initializer_runs_each_time) {
    for (int round = 0; round < VARYING(3); round++) {
        int small[4] = { round }, large[200] = { [150] = 1 }, *literal = (int[]){ 7, 8 };
        CHECK(small[0] == round && small[VARYING(3)] == 0 && large[150] == 1 && large[199] == 0 && literal[1] == 8);
        small[3] = large[150] = large[199] = literal[1] = 9;
    }
}

TEST(a_literal_is_built_before_it_is_assigned) {
    struct pair { int a, b; } p = { VARYING(1), 2 };
    p = (struct pair){ p.b, p.a };
    CHECK(p.a == 2 && p.b == 1);
}

constant char* constant names[] = { "zero", "o" "ne", &"the two"[4] };
constant int numbers[] = { 10, 20, 30 };
constant struct { constant int* at; int count; } slice = { numbers + 1, sizeof numbers / sizeof *numbers - 1 };

TEST(constants_point_to_constants) {
    int index = get_global_id(0) % 3;
    CHECK(names[index][1] == "enw"[index] && slice.at[index - 1] == 10 * index + 10 && slice.count == 2);
}

TEST(strings_fill_arrays) {
    char padded[6] = "ab", exact[2] = "cd", escapes[] = "\x41\101\n\\";
    char longer[] = "a string with more characters than are worth storing one at a time, by far";
    CHECK(padded[VARYING(1)] == 'b' && padded[VARYING(5)] == 0 && exact[1] == 'd' && sizeof escapes == 5);
    longer[VARYING(0)]++;
    CHECK(escapes[1] == 'A' && escapes[2] == 10 && longer[0] == 'b' && longer[sizeof longer - 2] == 'r');
}
