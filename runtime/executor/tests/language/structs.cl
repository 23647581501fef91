// Structs and unions: layout, copies, arguments and results.
#include "check.h"

typedef struct { char tag; float3 at; short marks[3]; } point;
typedef struct { int many[100]; point last; } large;

point moved(point p, float by) {
    p.at += by;
    p.marks[2]++;
    return p;
}

large bumped(large l, int index) {
    l.many[index]++;
    return l;
}

TEST(arguments_and_results_are_copies) {
    point a = { 'a', (float3)(1, 2, 3), { 4, 5, 6 } }, b = moved(moved(a, 1), VARYING(2.0f));
    CHECK(a.at.z == 3 && a.marks[2] == 6 && b.tag == 'a' && b.at.z == 6 && b.marks[2] == 8);
    CHECK(moved(b, 0).marks[VARYING(2)] == 9 && (get_global_id(0) % 2 ? a : b).at.x == (get_global_id(0) % 2 ? 1 : 4));
    int index = get_global_id(0) % 100;
    large l = { .last = a }, m = bumped(l, index);
    m = bumped(m, index);
    CHECK(l.many[index] == 0 && m.many[index] == 2 && m.last.marks[0] == 4);
}

TEST(copies_cross_address_spaces) {
    local point shared[40];
    global point* all = (global point*)scratch;
    int mine = get_local_id(0), other = 39 - mine;
    shared[mine] = (point){ mine, (float3)(mine), { 1, 2, mine } };
    barrier(CLK_LOCAL_MEM_FENCE);
    point p = all[get_global_id(0)] = shared[other];
    CHECK(p.tag == other && p.at.y == other && scratch[12 * get_global_id(0) + 9] % 65536 == other);
}

typedef union { float number; uint bits; uchar bytes[4]; struct { ushort low, high; }; } word;

TEST(members_of_a_union_overlap) {
    word w = { VARYING(1.0f) }, copy;
    CHECK(w.bits == 0x3F800000 && w.high == 0x3F80 && w.bytes[VARYING(3)] == 0x3F);
    w.bytes[3] |= 0x80;
    copy = w;
    CHECK(copy.number == -1);
}

typedef struct __attribute__((packed)) { char first; int middle; double last; } tight;

TEST(packed_members_are_not_aligned) {
    global tight* mine = (global tight*)scratch + get_global_id(0);
    *mine = (tight){ 1, 0x05040302, -2.0 };
    mine->middle += VARYING(1);
    global uchar* bytes = (global uchar*)scratch + 13 * get_global_id(0);
    CHECK(bytes[0] == 1 && bytes[1] == 3 && bytes[4] == 5 && bytes[12] == 0xC0 && mine->last == -2);
}

struct node { int value; struct node* next; };

TEST(a_list_is_followed) {
    struct node last = { 3, 0 }, middle = { 2, &last }, first = { 1, get_global_id(0) % 2 ? &middle : &last };
    int sum = 0;
    for (struct node* at = &first; at; at = at->next) sum += at->value;
    CHECK(sum == (get_global_id(0) % 2 ? 6 : 4));
}
