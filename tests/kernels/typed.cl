// A parameter of each kind, for the tests of `include_kernels!`.
#include <shapes.h>
#include "include/shapes.h"

kernel void measure(global uint* sizes) {
    uint all[] = { sizeof(Particle), sizeof(struct wire), sizeof(Word), sizeof(Scene), __alignof__(Scene) };
    for (int i = 0; i < 5; i++) sizes[i] = all[i];
}

kernel void edit(global Scene* scene, Particle particle, constant struct wire* wires, Word word) {
    scene->first = particle;
    scene->first.steps[2] += wires[1].length;
    scene->first.position.y = wires[1].at.y;
    scene->id = -wires[1].kind;
    scene->word.bits = word.bits + 0x00800000;
    scene->type = ON;
    scene->self = SUM(2, 3);
    scene->history[36] = FLAG;
}

kernel void copy_pixel(read_only image2d_t in, sampler_t sampler, write_only image2d_t out, float4 gain) {
    write_imagef(out, (int2)(0), gain * read_imagef(in, sampler, (float2)(1.0f, 0.5f)));
}

// Rust cannot use these names as they are.
kernel void new(global const void* ref, local ulong2* self, global half* None) {
    self->y = *(global const uchar*)ref;
    vstore_half((float)self->y, 0, None);
}

#define FIVE(x) char x##0, uchar x##1, short x##2, ushort x##3, ulong x##4

kernel void many(global long* out, FIVE(a), FIVE(b), FIVE(c), FIVE(d), FIVE(e)) {
    *out = a0 + b1 * 10 + c2 * 100 + d3 * 1000 + e4 * 10000;
}
