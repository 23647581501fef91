// Branches, loops, switch and goto, taken differently by neighbours.
#include "check.h"

int classify(long x) {
    int result = 0;
    switch (x) {
    case -1: return -1;
    case 1: result += 1;
    default: result += 10;
    case 2: { result += 100; break; }
    case 3: case 4: case 1L << 40: result = 7;
    }
    return result;
}

TEST(cases_fall_through) {
    constant int expected[] = { -1, 110, 111, 100, 7, 7, 110 };
    int index = get_global_id(0) % 7;
    CHECK(classify(index - 1) == expected[index] && classify(VARYING(1L << 40)) == 7);
}

TEST(break_and_continue_reach_the_nearest_owner) {
    int sum = 0, n = get_global_id(0) % 5;
    for (int i = 0; i < 10; i++) {
        switch (i % 3) {
        case 0: continue;
        case 1: break;
        }
        if (i > 2 * n) break;
        sum += i;
    }
    constant int expected[] = { 0, 3, 7, 12, 27 };
    CHECK(sum == expected[n]);
}

TEST(do_runs_once_and_continue_tests) {
    int rounds = 0, n = get_global_id(0) % 4;
    do {
        rounds++;
        if (rounds) continue;
        rounds = 100;
    } while (rounds < n);
    CHECK(rounds == max(n, 1));
}

TEST(goto_goes_anywhere) {
    int n = get_global_id(0), steps = 0, i = 0, j = 0;
    if (n % 2) goto inside;
again:
    steps++;
    if (steps < 0) {
    inside:
        steps += 10;
    }
    if (steps % 10 < 3) goto again;
    for (i = 0; ; i++)
        for (j = 0; j < 11; j++)
            if (11 * i + j == n) goto found;
found:
    CHECK(steps == 3 + n % 2 * 10 && i == n / 11 && j == n % 11);
}

TEST(operands_are_skipped) {
    int odd = get_global_id(0) % 2, a = 0, b = 0, c = 0, d = 0;
    odd && a++;
    odd || b++;
    odd ? c++ : d++;
    CHECK(a == odd && b == !odd && c == odd && d == !odd && sizeof(a++) == 4 && (b = 5, a) == odd && b == 5);
}

TEST(else_belongs_to_the_nearest_if) {
    int n = get_global_id(0) % 3, x = 0;
    if (n > 0)
        if (n > 1) x = 2;
        else x = 1;
    CHECK(x == n);
}
