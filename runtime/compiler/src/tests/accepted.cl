// Valid programs. Where one asserts something, clang agrees with it.

//# types of literals
#define IS(e, T) _Static_assert(__builtin_types_compatible_p(__typeof__(e), T), #e)
IS(2147483647, int); IS(2147483648, long); IS(0x80000000, uint); IS(0x100000000, long); IS(1u, uint);
IS(0xFFFFFFFFFFFFFFFF, ulong); IS(1lu, ulong); IS('a', int); IS(1.f, float); IS(.5, double); IS(1e3f, float);
IS(0x1p3f, float); IS(sizeof(int), size_t); IS(017, int); IS(0b11, int);
//# types of operators
#define IS(e, T) _Static_assert(__builtin_types_compatible_p(__typeof__(e), T), #e)
void f(char c, ushort s, uint u, long l, float x, uchar4 b, double2 d, global int* p) {
    IS(c + c, int); IS(-s, int); IS(u + c, uint); IS(u + l, long); IS(l + x, float); IS(x * 2.0, double);
    IS(c << l, int); IS(b << 1, uchar4); IS(b < b, char4); IS(d == 0, long2); IS(!d, long2); IS(b && b, char4);
    IS(p - p, long); IS(u ? c : s, int); IS(b.lo, uchar2); IS(-b, uchar4); IS(d > 0 ? 1.0 : 2.0, double2);
    IS(abs(c), uchar); IS(max(b, (uchar)1), uchar4); IS(pow(x, 2), float); IS(fmax(d, 0), double2);
    IS(isnan(d), long2); IS(get_global_id(0), size_t); IS(convert_int4_sat(b), int4); IS(as_uint(b), uint);
}
//# integer constants
_Static_assert(-7 / 2 == -3 && -7 % 2 == -1 && (-1 < 0u) == 0 && -1L < 0u && (uchar)300 == 44, "");
_Static_assert('\377' == -1 && '\x41' == 'A' && '\n' == 10 && 'ab' == 0x6162 && (bool)256 == 1, "");
_Static_assert((-8 >> 1) == -4 && ~0u == 4294967295 && (1 ? 2 : 1 / 0) == 2 && !(0 && 1 / 0), "");
_Static_assert(1 + 2 * 3 << 1 == 14 && (1 | 2 ^ 3 & 4) == 3 && 10 - 4 - 3 == 3 && (int)2.9f == 2, "");
_Static_assert(CHAR_MIN == -128 && ULONG_MAX + 1 == 0 && vec_step(int3) == 4 && vec_step(1) == 1, "");
//# floating constants
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
enum { CHECKED = 1 / (0x1.8p1f == 3 && 0x.8p0 == .5 && 0x1p-149f > 0 && 0x1.000001p0f == 1 && 0.1f != 0.1
    && 0x1.0000010000000000000001p0f == 0x1.000002p0f && 0x1.000003p0f == 0x1.000004p0f && (float)16777217 == 16777216
    && (half)2049 == 2048 && (half)2051.0 == 2052 && (half)65519.0f == 65504 && (half)65520.0f == INFINITY
    && (half)0x1p-25 == 0 && (half)0x1.1p-25 == 0x1p-24 && 0.1h == 0x1.998p-4 && NAN != NAN
    && (float)0x8000008000000001 == 0x1.000002p63f && 0x1.fffffffffffffp1023 == DBL_MAX) };
//# layout
typedef struct { char c; int3 v; short s; } padded;
typedef struct __attribute__((packed)) { char c; int i; } tight;
struct wide { char c; int i __attribute__((aligned(32))); };
typedef union { char c[5]; int i; } either;
typedef struct { char c; struct { short a, b; }; union { long l; char d; }; } nested;
#pragma pack(push, 2)
struct pragma { char c; long l; };
#pragma pack(pop)
struct after { char c; long l; };
typedef int loose __attribute__((aligned(16)));
struct with_loose { char c; loose i; };
struct flexible { int n; long rest[]; };
enum __attribute__((packed)) small { SMALL = 200 };
_Static_assert(sizeof(padded) == 48 && sizeof(tight) == 5 && sizeof(struct wide) == 64 && sizeof(either) == 8, "");
_Static_assert(__builtin_offsetof(nested, b) == 4 && __builtin_offsetof(nested, d) == 8 && sizeof(enum small) == 1, "");
_Static_assert(sizeof(struct pragma) == 10 && sizeof(struct after) == 16 && sizeof(struct with_loose) == 32, "");
_Static_assert(sizeof(struct flexible) == 8 && _Alignof(double3) == 32 && sizeof(int[2][3]) == 24, "");
//# declarators
typedef int row[3];
void f(global row* a, global int (*b)[3], int c[static 2], const int* const* d, int (e), private int[], float*);
void f(global int (*a)[3], global row b[], int* c, const int* const* d, int e, int* g, float* h) {
    int *pointers[2], (*to_array)[2], (((plain)));
    _Static_assert(sizeof pointers == 16 && sizeof *to_array == 8 && sizeof(int (*)[9]) == 8, "");
    row row;
    unsigned long int static_looking = sizeof row;
}
//# lengths from initializers
struct pair { int a, b[2]; };
constant int designated[] = { [4] = 1, 2, [1] = 3 };
constant struct pair elided[] = { 1, 2, 3, 4, };
constant int grid[][2] = { { 1 }, 2, 3, [3][0] = 4 };
constant char text[] = "ab" "c\0", braced[] = { "xy" }, exact[2] = "xy", rows[][4] = { "a", "bcd" };
constant float4 vectors[] = { (float4)(1), { 1, 2, 3, 4 }, { (float2)(1, 2), 3, 4 } };
_Static_assert(sizeof designated == 24 && sizeof elided == 24 && sizeof grid == 32 && sizeof vectors == 48, "");
_Static_assert(sizeof text == 5 && sizeof braced == 3 && sizeof rows == 8, "");
//# constants made of constants
constant int count = 3;
constant int table[count] = { 5, 6, 7 };
constant int* constant inside = &table[1] + 1;
constant char* constant greeting = "hello";
constant float4 doubled = (float4)(1, 2, 3, 4) * 2;
typedef struct { float x; constant int* p; } thing;
constant thing one = (thing){ 1, table };
const sampler_t sampler = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
kernel void k(void) { const int n = count * 2; int a[n]; constant int mine = count + 1; local int shared[mine]; }
//# scopes
typedef int name;
struct tag { int x; };
int length(int x) { return x; }
kernel void dot(global int* out) {
    for (int name = 0; name < 2; name++) { int name = 1; out[name] = length(name); }
    { struct tag { char c; }; _Static_assert(sizeof(struct tag) == 1, ""); }
    name name = 0, min = 1, float4 = 2;
name:
    if (name++ < min + float4) goto name;
}
//# redeclarations
typedef unsigned int uint;
typedef struct node node;
struct node { global node* next; };
extern constant int later[];
constant int later[2] = { 1, 2 };
static int twice(int);
static inline int twice(int x) { return 2 * x; }
void nothing();
void nothing(void) { return (void)0; }
//# overloadable functions
#define OVERLOAD __attribute__((overloadable))
OVERLOAD char pick(int x) { return 0; }
OVERLOAD short pick(float x) { return 0; }
OVERLOAD int pick(global int* x) { return 0; }
OVERLOAD long pick(local int* x) { return 0; }
typedef struct { float re, im; } number;
OVERLOAD number sqrt(number z) { return (number){ sqrt(z.re), 0 }; }
kernel void k(global int* g, local int* l, global uint* u) {
    _Static_assert(sizeof pick('a') == 1 && sizeof pick((uchar)1) == 1 && sizeof pick(1.f) == 2, "");
    _Static_assert(sizeof pick(g) == 4 && sizeof pick(l) == 8 && sizeof sqrt((number){ 0 }) == 8, "");
    atomic_add(u, 1);
    (max)(1, 2);
}
//# GNU C
#define LARGER(a, b) ({ __typeof__(a) x = (a), y = (b); x > y ? x : y; })
typedef float real3 __attribute__((ext_vector_type(3)));
static __inline__ __attribute__((always_inline)) int f(int* __restrict p, real3 v) {
    switch (*p) { case 1 ... 3: p++; __attribute__((fallthrough)); default: ; }
    __attribute__((opencl_unroll_hint(2))) for (;;) break;
    float step = 1; step++;
    return LARGER(*p, 2) + __builtin_expect(*p, 0) + __builtin_clz(1) + __builtin_sqrtf(2) + v[*p]
        + _Generic(v, float3: 1);
}
//# casts and vector literals
void f(global float* p, float4 v, float s) {
    float x = (float4)(1, 2, 3, 4).y + ((float4)(s)).x;
    float4 a = (float4)(float)1, b = (float4)-s, c = (float4){ 1, 2, 3, 4 }, d = (float4)(v.xy, 1, s), e = 0;
    a.s01 = v.hi; a.even.x += 1; a.wzyx = a; a = (float4)(v);
    *(global float4*)p = as_float4((long2)(1));
    p = (global float*)(size_t)p; p = 0; p = NULL; (void)p;
}
//# OpenCL C 3.0 @ -cl-std=CL3.0
global int counter = 3, *global to_counter = &counter;
int plain[4];
atomic_uint flags = ATOMIC_VAR_INIT(0);
int get(const int* p) { static int calls; return *p + calls++; }
kernel void k(global int* g, local int* l, read_write image2d_t image, global int* global* table) {
    int mine = 0, *any = mine ? (int*)g : l;
    g = (global int*)any;
    *to_private(any) = *to_global((const int*)any);
    *g = get(g) + get(l) + get(&mine) + (to_local(any) != NULL) + work_group_reduce_add(1) + sub_group_any(1);
    atomic_fetch_add_explicit(&flags, 1, memory_order_relaxed, memory_scope_device);
    write_imagef(image, (int2)(0), read_imagef(image, (int2)(0)).bgra);
}
//# names that later versions took
kernel void k(global int* pipe) {
    int memory_order = 0, atomic_int = 1, ctz = 2;
    *pipe = memory_order + atomic_int + ctz;
}
//# words that only GNU C reserves
void f(int typeof, int asm) {}
//# pointers to half need no extension
float f(global half* p, half4* q) { vstore_half(1.f, sizeof *p, &p[1]); return vload_half(0, p + 1); }
//# macros that describe the target
_Static_assert(__SIZEOF_POINTER__ == sizeof(__SIZE_TYPE__) && __INT_MAX__ == INT_MAX && (__UINT8_TYPE__)-1 == 255, "");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "");
//# assembly without instructions
void f(void) { __asm__ __volatile__("" ::: "memory"); }
//# pointers that fit several address spaces @ -cl-std=CL3.0
void f(global void* any, volatile int* p) {
    vstore2((int2)(1), 0, any);
    global volatile int* q = to_global(p);
    to_local(NULL);
}
