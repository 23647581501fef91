// A struct of each kind of layout, for the tests of `include_kernels!`.
#pragma once

typedef struct { char tag; float3 position; short steps[3]; } Particle;
struct __attribute__((packed)) wire { uchar kind; uint length; float2 at; };
typedef union { uint bits; float value; uchar4 bytes; } Word;
typedef struct __attribute__((aligned(32))) {
    Particle first;
    struct { long id; };
    Word word;
    enum { OFF, ON } type;
    int self;
    uchar history[37];
} Scene;
