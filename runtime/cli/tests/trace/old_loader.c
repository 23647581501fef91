/* A loader from before layers, with one platform that has nothing but a version. */
#include <stddef.h>
#include <string.h>

static int platform;

int clGetPlatformIDs(unsigned room, void **platforms, unsigned *count) {
    if (platforms && room > 0) platforms[0] = &platform;
    if (count) *count = 1;
    return 0;
}

int clGetPlatformInfo(void *of, unsigned name, size_t room, void *value, size_t *size) {
    static const char ANSWER[] = "OpenCL 1.2 old";
    if (value && room >= sizeof ANSWER) memcpy(value, ANSWER, sizeof ANSWER);
    if (size) *size = sizeof ANSWER;
    return 0;
}
