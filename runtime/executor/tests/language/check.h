// Each kernel of a file in this folder is a test, declared with TEST. It runs as three groups, of the size that it
// requires or else of 40 work-items. `scratch` is 4096 zeroed ints. A first line `// options: ...` gives build options.
#define TEST(name) kernel void name(global int* failed_line, global int* scratch)
#define CHECK(condition) ((condition) ? (void)0 : (void)atomic_max(failed_line, __LINE__))

// `x`, in a form that the optimizer cannot see through: the same for all work-items, or not known to be.
#define OPAQUE(x) (failed_line[1] ? (x) - (x) : (x))
#define VARYING(x) (failed_line[1 + get_global_id(0) % 2] ? (x) - (x) : (x))
