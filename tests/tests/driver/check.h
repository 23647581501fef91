/* Stops a test program at the first thing that is wrong. */
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cl_int code;

static void same(long long found, long long wanted, const char *what, int line) {
    if (found == wanted) return;
    fprintf(stderr, "line %d: %s is %lld, not %lld\n", line, what, found, wanted);
    _Exit(1);
}

#define SAME(found, wanted) same((long long)(found), (long long)(wanted), #found, __LINE__)
#define OK(call) SAME(call, 0)
/* For a call whose last parameter takes its status. */
#define MADE(function, ...) ({ __auto_type made = function(__VA_ARGS__, &code); OK(code); made; })
#define REFUSED(wanted, function, ...) do { OK(function(__VA_ARGS__, &code)); SAME(code, wanted); } while (0)
/* The end of a command that waits for nothing and has no event. */
#define ALONE 0, NULL, NULL

static const size_t ORIGIN[3];
