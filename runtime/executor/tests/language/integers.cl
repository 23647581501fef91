// Integer operators, promotions and conversions.
#include "check.h"

TEST(division_rounds_toward_zero) {
    int a = VARYING(-7), b = VARYING(2);
    CHECK(a / b == -3 && a % b == -1 && -a / -b == -3 && -a % -b == 1);
    CHECK(a / 2 == -3 && a % 4 == -3 && a / -3 == 2 && (uint)a / 2 == 0x7FFFFFFC && (uint)a % 10 == 9);
    long big = VARYING(-10000000000L);
    CHECK(big / 3 == -3333333333L && big % 7 == -4 && (ulong)big / (1ul << 60) == 15);
}

TEST(narrow_types_are_promoted) {
    uchar u = VARYING(200);
    char c = VARYING(-100);
    ushort s = VARYING(65535);
    CHECK(u + u == 400 && c + c == -200 && ~u == -201 && -u == -200 && s + 1 == 65536 && u << 4 == 3200);
    u += 100;
    c -= 100;
    s++;
    CHECK(u == 44 && c == 56 && s == 0);
    u /= -2;
    CHECK(u == 234);
}

TEST(signed_meets_unsigned) {
    int minus = VARYING(-1);
    uint one = VARYING(1u);
    CHECK(minus > one && (long)minus < one && minus < (ushort)one && minus + one == 0);
    CHECK((ulong)minus == ULONG_MAX && (ulong)(uint)minus == UINT_MAX && (one ? minus : one) == UINT_MAX);
}

TEST(shift_counts_wrap) {
    int count = VARYING(33), x = VARYING(-8);
    CHECK(1 << count == 2 && 1L << count == 0x200000000 && x >> count == -4 && (uint)x >> count == 0x7FFFFFFC);
    uchar4 v = (uchar4)(1, 2, 128, 255);
    CHECK(all(v << (count - 24) == (uchar4)(2, 4, 0, 254)) && all(as_char4(v) >> 1 == (char4)(0, 1, -64, -1)));
}

TEST(every_compound_assignment) {
    int x = VARYING(12);
    CHECK((x += 3) == 15 && (x -= 5) == 10 && (x *= 7) == 70 && (x /= 4) == 17 && (x %= 10) == 7);
    CHECK((x <<= 3) == 56 && (x >>= 1) == 28 && (x |= 3) == 31 && (x &= 22) == 22 && (x ^= 5) == 19);
    CHECK((x *= 0.5f) == 9 && x++ == 9 && ++x == 11 && x-- == 11 && --x == 9);
}

TEST(bool_is_zero_or_one) {
    bool a = VARYING(256), b = VARYING(0.25f), c = scratch, d = VARYING(1L << 40), flags[2] = { 0, 7 };
    CHECK(a == 1 && b == 1 && c == 1 && a + b + d == 3 && flags[VARYING(1)] == 1);
    a += 1;
    b ^= 1;
    CHECK(a == 1 && b == 0 && !b == 1);
}

enum colour { RED, GREEN = 5, BLUE, DARK = -BLUE };

TEST(enumerations_count_on) {
    enum colour colour = VARYING(GREEN);
    colour++;
    CHECK(colour == BLUE && RED == 0 && -colour == DARK && sizeof colour == 4);
}
