// Programs with one fault each, under a part of the message for it.

//# use of undeclared identifier 'x'
kernel void k(global int* p) { *p = x; *p = x; }
//# unknown type name 'real'
kernel void k(global int* p) { real x = 1; *p = x; }
//# unknown type name 'real'
real f(real x) { return x; }
kernel void k(global int* p) { *p = f(1); }
//# call to undeclared function 'f'
kernel void k(global int* p) { f(); }
//# 'ctz': it needs -cl-std=CL3.0
kernel void k(global int* p) { *p = ctz(*p); }
//# 'pipe' is not supported @ -cl-std=CL2.0
kernel void k(read_only pipe int p) {}
//# pipes and device-side enqueue are not supported @ -cl-std=CL2.0
kernel void k(global int* p) { get_default_queue(); }
//# unknown type name 'queue_t': pipes, device-side enqueue @ -cl-std=CL3.0
kernel void k(queue_t q) {}
//# blocks are not supported @ -cl-std=CL2.0
kernel void k(global int* p) { int (^b)(void) = ^{ return 1; }; }
//# expected ';' before '}'
kernel void k(global int* p) { *p = 1 }
//# expected an expression, not ')'
kernel void k(global int* p) { if (1 +) *p = 1; }
//# this '{' is never closed
kernel void k() { if (1) {
//# this comment is never closed
/* open
//# this literal is never closed
constant char c = 'a;
//# stray '@'
kernel void k(global int* p) { *p = 1 @ 2; }
//# '09' is not a valid number
kernel void k(global int* p) { *p = 09; }
//# '1f' is not a valid number
kernel void k(global int* p) { *p = 1f; }
//# '0x1.8' is not a valid number
kernel void k(global int* p) { *p = 0x1.8; }
//# does not fit in 64 bits
kernel void k(global int* p) { *p = 18446744073709551616; }
//# does not go with the specifiers
kernel void k(global int* p) { short float x; }
//# 'register' is not supported
kernel void k(global int* p) { register int x; }
//# no bit-fields
struct s { int a : 3; };
//# no variable length arrays
kernel void k(global int* p) { int a[*p]; }
//# cannot be negative
kernel void k(global int* p) { int a[-1]; }
//# no variadic functions
void f(int a, ...);
//# no pointers to functions
void f(void (*g)(void));
//# can only be called
void f(void) {}
kernel void k(global int* p) { (void)&f; }
//# cannot be called 'main'
kernel void main(void) {}
//# a kernel must return void
kernel int k(void) { return 1; }
//# a kernel cannot be static
static kernel void k(void) {}
//# must point into the global, local or constant
kernel void k(int* p) {}
//# must point into the global, local or constant @ -cl-std=CL3.0
kernel void k(int* p) {}
//# pointer to a pointer
kernel void k(global int* global* p) {}
//# cannot be or contain a 'bool'
kernel void k(bool b) {}
//# cannot be or contain a 'index'
typedef size_t index;
kernel void k(index n) {}
//# cannot be or contain a 'bool'
struct s { struct { bool b[2]; } inner; };
kernel void k(struct s s) {}
//# cannot be or contain a 'event_t'
kernel void k(event_t e) {}
//# cannot itself be in the global
void f(global int x) {}
//# result cannot have an address space
private int f(void) { return 1; }
//# only one address space
kernel void k(global int* p) { global local int* q; }
//# must be in the constant address space
const int x = 1;
//# must be in the constant address space
kernel void k(global int* p) { static int x; }
//# must be in the global or constant @ -cl-std=CL3.0
local int x;
//# needs an initializer
constant int x;
//# not a compile-time constant
kernel void k(global int* p) { constant int x = *p; }
//# not a compile-time constant @ -cl-std=CL3.0
kernel void k(global int* p) { int x; static int* q = &x; }
//# cannot have an initializer
kernel void k(global int* p) { local int x = 0; }
//# outermost scope of a kernel
kernel void k(global int* p) { if (*p) { local int x; } }
//# outermost scope of a kernel
void f(void) { local int x; }
//# cannot be global
kernel void k(global int* p) { global int x; }
//# the address spaces differ
kernel void k(global int* p) { local int* q = p; }
//# the address spaces differ
kernel void k(global int* p) { (local int*)p; }
//# the address spaces differ
void f(int* p) {}
kernel void k(global int* p) { f(p); }
//# the address spaces differ @ -cl-std=CL3.0
void f(int* p) { global int* q = p; }
//# the address spaces differ @ -cl-std=CL3.0
void f(constant int* p) { (int*)p; }
//# the address spaces differ
int f(global int* p, local int* q) { return p == q; }
//# cannot convert 'int' to 'global int*'
kernel void k(global int* p) { p = 1; }
//# cannot assign to something read-only
kernel void k(constant int* p) { *p = 1; }
//# cannot assign to something read-only
kernel void k(global int* p) { const int2 v = 0; v.x++; }
//# something with a const member
struct s { const int x; };
void f(struct s a, struct s b) { a = b; }
//# cannot assign to an array
kernel void k(global int* p) { int a[2], b[2]; a = b; }
//# no lvalue
kernel void k(global int* p) { (*p + 1) = 2; }
//# no lvalue
kernel void k(global int* p) { (int)*p = 2; }
//# no lvalue
kernel void k(global int* p) { int a, b; (1 ? a : b) = 2; }
//# repeats a component
kernel void k(global int* p) { int4 v; v.xx = (int2)(1); }
//# has no component '.z'
kernel void k(global int* p) { int2 v; v.z = 1; }
//# has no component '.x1'
kernel void k(global int* p) { int4 v; v.x1; }
//# picks 5 components
kernel void k(global int* p) { int4 v; v.xxxxx; }
//# address of a vector's components
kernel void k(global int* p) { int4 v; &v.x; }
//# has 4 components, but is given 2
kernel void k(global int* p) { (int4)(1, 2); }
//# cannot convert 'float2' to 'int2' in a vector literal
kernel void k(global int* p) { (int4)((float2)(1), 1, 2); }
//# use convert_uint4
kernel void k(global int* p) { int4 v; (uint4)v; }
//# use convert_float4
kernel void k(global int* p) { int4 v; float4 f = v; }
//# cannot convert 'int4' to 'int'
kernel void k(global int* p) { int4 v; *p = v; }
//# never converted implicitly
kernel void k(global int* p) { float4 a; float3 b; a + b; }
//# greater rank
kernel void k(global int* p) { int4 v; v * 1.5f; }
//# greater rank
kernel void k(global int* p) { int4 v; v += 1u; }
//# their lengths differ
kernel void k(global int* p) { int4 v; 1 << v; }
//# invalid operands to '%'
kernel void k(global int* p) { 1.f % 2; }
//# invalid operand to unary '~'
kernel void k(global int* p) { ~1.f; }
//# invalid operands to '+'
kernel void k(global int* p) { p + p; }
//# use any() or all()
kernel void k(global int* p) { int4 v; if (v) return; }
//# cannot be a floating-point value
kernel void k(global int* p) { float f; f ? 1 : 2; }
//# has other lanes
kernel void k(global int* p) { int4 c; short4 v; c ? v : v; }
//# cannot reinterpret 'int' as 'long'
kernel void k(global int* p) { as_long(*p); }
//# is ambiguous
kernel void k(global int* p) { max(1, 2u); }
//# is ambiguous
kernel void k(global int* p) { sqrt(2); }
//# no overload matches the call 'dot(int4, int4)'
kernel void k(global int* p) { int4 v; dot(v, v); }
//# takes 1 argument, but is given 2
void f(int x) {}
kernel void k(global int* p) { f(1, 2); }
//# 'p' is not a function
kernel void k(global int* p) { p(1); }
//# has no member 'b'
struct s { int a; };
int f(struct s s) { return s.b; }
//# so use '->'
struct s { int a; };
int f(struct s* s) { return s.a; }
//# duplicate member 'a'
struct s { int a; struct { int a; }; };
//# is incomplete
struct s { struct s inner; };
//# is incomplete
kernel void k(global int* p) { void x; }
//# another kind of tag
struct s;
union s* f(void);
//# redefinition of 'x'
kernel void k(global int* p) { int x; float x; }
//# redefinition of 'p'
kernel void k(global int* p) { int p; }
//# redefinition of 'f'
void f(void) {}
void f(void) {}
//# redefinition of 'here'
kernel void k(global int* p) { here: here: ; }
//# conflicting types for 'f'
void f(int);
void f(float);
//# undeclared label 'away'
kernel void k(global int* p) { goto away; }
//# 'break' is not in a loop
kernel void k(global int* p) { break; }
//# 'continue' is not in a loop
kernel void k(global int* p) { switch (*p) { default: continue; } }
//# duplicate case value 2
kernel void k(global int* p) { switch (*p) { case 1 ... 3: case 2: ; } }
//# already has a default
kernel void k(global int* p) { switch (*p) { default: default: ; } }
//# must be an integer constant
kernel void k(global int* p) { switch (*p) { case *p: ; } }
//# a switch takes an integer
kernel void k(global int* p) { switch (1.f) {} }
//# must return a value
int f(void) { return; }
//# cannot return a value
kernel void k(global int* p) { return 1; }
//# has no element 2
kernel void k(global int* p) { int a[2] = { [2] = 1 }; }
//# by a list in braces
kernel void k(global int* p) { int a[2] = 1; }
//# an image can only be a parameter
kernel void k(global int* p) { image2d_t image; }
//# no pointers to
void f(image2d_t* image);
//# a member cannot be of type 'sampler_t'
struct s { sampler_t s; };
//# cannot assign to an image
void f(image2d_t a, image2d_t b) { a = b; }
//# an image cannot have an address space
kernel void k(global image2d_t image) {}
//# 'read_write' images need
kernel void k(read_write image2d_t image) {}
//# is for images
kernel void k(read_only global int* p) {}
//# no overload matches
kernel void k(write_only image2d_t image) { read_imagef(image, (int2)(0)); }
//# no overload matches @ -cl-std=CL3.0
void f(read_write image2d_t i, sampler_t s) { read_imagef(i, s, (int2)(0)); }
//# must be const
sampler_t s = CLK_FILTER_NEAREST;
//# an event can only be
kernel void k(global int* p) { local event_t e; }
//# atomic variable @ -cl-std=CL3.0
void f(global atomic_int* a) { *a = 1; }
//# 'restrict' is for pointers
kernel void k(global int* p) { restrict int x; }
//# only for kernels
__attribute__((reqd_work_group_size(1, 1, 1))) void f(void) {}
//# must be from 1
kernel __attribute__((reqd_work_group_size(0, 1, 1))) void k(void) {}
//# power of two
kernel void k(global int* p) { int x __attribute__((aligned(3))); }
//# static assertion failed: too small
_Static_assert(sizeof(int) == 8, "too small");
//# #error not today
#error not today
//# unknown directive '#defne'
#defne X
//# has no #endif
#if 1
//# #else after #else
#if 1
#else
#else
#endif
//# #endif without #if
#endif
//# division by zero
#if 1 / 0
#endif
//# takes 2 arguments, but is given 1
#define F(a, b) a
F(1)
//# have no ')'
#define F(a) a
F(1
//# which is not one token
#define F(a) a ## +
F(x)
//# '#' must be followed by a parameter
#define F(a) #b
//# 'missing.h' is not found
#include "missing.h"
nonsense
//# warning: macro 'X' is redefined
#define X 1
#define X 1
#define X 2
//# warning: unknown attribute 'shiny'
__attribute__((shiny(1, (2)))) void f(void) {}
//# warning: the extension 'made_up' is not supported
#pragma OPENCL EXTENSION made_up : enable
//# warning: converting 'global int*' to 'global float*'
kernel void k(global int* p) { global float* q = p; }
//# warning: converting 'const global int*' to 'global int*' in a return drops
global int* f(const global int* p) { return p; }
//# warning: excess elements
kernel void k(global int* p) { int a[1] = { 1, 2 }; }
//# [-Werror] @ -Werror
#warning careful
//# needs '#pragma OPENCL EXTENSION cl_khr_fp16 : enable'
void f(void) { half a, b[2]; a = b[0]; }
//# needs '#pragma OPENCL EXTENSION cl_khr_fp16 : enable'
float f(global half* p) { return p[1]; }
//# needs '#pragma OPENCL EXTENSION cl_khr_fp16 : enable'
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half f(half h) { return h; }
#pragma OPENCL EXTENSION all : disable
void g(global half* p) { *p = 1; }
//# cannot be or contain a 'global int*'
struct s { global int* p; };
kernel void k(struct s s) {}
//# cannot be static before OpenCL C 2.0
void f(void) { static constant int x = 1; }
//# cannot become static
int f(void);
static int f(void);
//# use atomic_init @ -cl-std=CL3.0
void f(void) { atomic_int a = 1; }
//# invalid operand to '++'
void f(float4 v) { v++; }
//# has 4 components, but is given 2
void f(void) { float4 v = { 1, 2 }; }
//# invalid operands to '?:'
void f(image2d_t a, image2d_t b, int c) { get_image_width(c ? a : b); }
//# the address spaces differ
void f(global int** a) { int** b = a; }
//# a loop after 'opencl_unroll_hint'
void f(int x) { __attribute__((opencl_unroll_hint)) x++; }
//# inline assembly is not supported
void f(void) { __asm__("nop"); }
//# takes only constants and variables
void f(int x) { int a[4] = { [0 ... 3] = x++ }; }
//# is empty
constant int a[4] = { [3 ... 1] = 0 };
//# warning: the last member has no ';'
struct s { int a };
