/* A program to be traced. Its argument chooses what it does, and it prints each result that it gets. */
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define SHOW(value) printf("%d: %lld\n", __LINE__, (long long)(value))
/* For a call whose last parameter takes its status. */
#define SHOW_STATUS(function, ...) (function(__VA_ARGS__, &code), SHOW(code))
/* The end of a command that waits for nothing and has no event. */
#define ALONE 0, NULL, NULL

static const char *SOURCE =
    "typedef struct { float x, y, z; } Point;\n"
    "kernel void scale(global float *values, float by) { values[get_global_id(0)] *= by; }\n"
    "kernel void shift(global float *values, Point by) { values[0] += by.x; }\n";
static const size_t ORIGIN[3], COUNT = 256;
static const cl_image_format RGBA8 = {CL_RGBA, CL_UNORM_INT8};

static cl_int code;
static cl_platform_id platform;
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_mem buffer;
static float values[4096];

static cl_program build(const char *source) {
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    SHOW(clBuildProgram(program, 0, NULL, "", NULL, NULL));
    return program;
}

static cl_kernel kernel_named(const char *name) {
    cl_program program = build(SOURCE);
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    clReleaseProgram(program);
    return kernel;
}

static cl_mem new_image(size_t width, size_t height) {
    cl_image_desc description = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = width, .image_height = height};
    cl_mem image = clCreateImage(context, CL_MEM_READ_ONLY, &RGBA8, &description, NULL, &code);
    SHOW(code);
    return image;
}

static void fail_with_memory(void) {
    cl_mem image = new_image(64, 32);
    SHOW(clEnqueueReadImage(queue, image, CL_TRUE, (size_t[]){60, 0, 0}, (size_t[]){8, 8, 1}, 0, 0, values, ALONE));
    SHOW(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 1000, 100, values, ALONE));
    SHOW(clEnqueueCopyBuffer(queue, buffer, buffer, 0, 16, 32, ALONE));
    SHOW(clEnqueueFillBuffer(queue, buffer, values, 3, 0, 12, ALONE));
    SHOW(clEnqueueUnmapMemObject(queue, buffer, values, ALONE));
    SHOW(clEnqueueWriteBuffer(queue, NULL, CL_TRUE, 0, 4, values, ALONE));
    SHOW_STATUS(clCreateBuffer, context, CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, 16, NULL);
    SHOW(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 16, NULL, NULL) == NULL);
    SHOW_STATUS(clCreateSubBuffer, buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){4, 8});
    SHOW(clGetMemObjectInfo(buffer, CL_MEM_FLAGS, 2, values, NULL));

    size_t widest;
    clGetDeviceInfo(device, CL_DEVICE_IMAGE2D_MAX_WIDTH, sizeof widest, &widest, NULL);
    printf("widest %zu\n", widest);
    new_image(widest + 1, 1);

    cl_context other = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_mem foreign = clCreateBuffer(other, 0, 16, NULL, NULL);
    SHOW(clEnqueueReadBuffer(queue, foreign, CL_TRUE, 0, 4, values, ALONE));
    cl_event gate = clCreateUserEvent(context, NULL);
    clSetUserEventStatus(gate, CL_COMPLETE);
    SHOW(clSetUserEventStatus(gate, CL_COMPLETE));
    clReleaseEvent(gate);
    clReleaseMemObject(foreign);
    clReleaseContext(other);
    clReleaseMemObject(image);
}

static void fail_with_kernels(void) {
    clReleaseProgram(build("kernel void broken(void) { undeclared_thing = 1; }"));
    cl_program program = build(SOURCE);
    SHOW_STATUS(clCreateKernel, program, "scael\n\033[2J\"");
    cl_kernel scale = clCreateKernel(program, "scale", NULL), shift = clCreateKernel(program, "shift", NULL);
    SHOW(clSetKernelArg(scale, 0, 4, &buffer));
    SHOW(clSetKernelArg(scale, 1, sizeof(double), &(double){2}));
    SHOW(clSetKernelArg(scale, 2, sizeof(float), values));
    SHOW(clSetKernelArg(shift, 1, 12, NULL));
    clSetKernelArg(scale, 0, sizeof buffer, &buffer);
    clSetKernelArg(scale, 1, sizeof(float), values);
    SHOW(clEnqueueNDRangeKernel(queue, scale, 1, NULL, &COUNT, &(size_t){7}, ALONE));

    size_t most;
    clGetKernelWorkGroupInfo(scale, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL);
    printf("most %zu\n", most);
    SHOW(clEnqueueNDRangeKernel(queue, scale, 2, NULL, (size_t[]){most, 2}, (size_t[]){most, 2}, ALONE));
    clReleaseKernel(shift);
    clReleaseKernel(scale);
    clReleaseProgram(program);
}

/* Each call is refused for its null handle, before the driver follows the wild pointer. */
static void pass_wild_pointers(void) {
    char *pages = mmap(NULL, 2 << 16, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *wild = pages + (1 << 16);
    mprotect(wild, 1 << 16, PROT_NONE);
    memset(pages, 'x', 1 << 16);
    SHOW(clEnqueueNDRangeKernel(queue, NULL, 1000, NULL, (size_t *)wild - 1, NULL, ALONE));
    SHOW(clEnqueueReadImage(queue, NULL, CL_TRUE, ORIGIN, (size_t *)wild, 0, 0, wild, ALONE));
    SHOW(clSetKernelArg(NULL, 0, 8, wild));
    SHOW(clSetKernelArg(NULL, 0, (size_t)-1, wild - 4));
    SHOW_STATUS(clCreateKernel, NULL, wild - 4);
    SHOW_STATUS(clCreateCommandQueueWithProperties, NULL, device, (cl_queue_properties *)wild - 1);
}

static void be_careless(void) {
    /* The sub-buffer keeps its parent alive, so no driver minds. */
    cl_mem parent = clCreateBuffer(context, 0, 1024, NULL, NULL);
    cl_mem part = clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, 64}, NULL);
    cl_kernel scale = kernel_named("scale");
    clSetKernelArg(scale, 0, sizeof parent, &parent);
    clReleaseMemObject(parent);
    SHOW(clEnqueueNDRangeKernel(queue, scale, 1, NULL, &COUNT, NULL, ALONE));
    for (int turn = 0; turn < 3; turn++) clEnqueueReadBuffer(queue, parent, CL_TRUE, 0, 4, values, ALONE);
    clEnqueueMapBuffer(queue, part, CL_TRUE, CL_MAP_READ, 0, 64, ALONE, NULL);
    clReleaseMemObject(part);
    clReleaseKernel(scale);
}

static void leak(void) {
    clRetainMemObject(clCreateBuffer(context, CL_MEM_WRITE_ONLY, 777, NULL, NULL));
    new_image(5, 6);
    for (int turn = 0; turn < 25; turn++) clCreateUserEvent(context, NULL);
    clSVMFree(context, clSVMAlloc(context, CL_MEM_READ_WRITE, 444, 0));
    clSVMAlloc(context, CL_MEM_READ_WRITE, 555, 0);
    if (fork() == 0) exit(0);
    wait(NULL);
}

static void show_queue(cl_command_queue shown) {
    cl_queue_properties list[8] = {0};
    size_t size = 1;
    SHOW(clGetCommandQueueInfo(shown, CL_QUEUE_PROPERTIES_ARRAY, sizeof list, list, &size));
    printf("%zu bytes: %llu %llu\n", size, (unsigned long long)list[0], (unsigned long long)list[1]);
    clGetCommandQueueInfo(shown, CL_QUEUE_PROPERTIES, sizeof list[0], list, NULL);
    SHOW(list[0]);
    cl_event event;
    clEnqueueWriteBuffer(shown, buffer, CL_TRUE, 0, 1024, values, 0, NULL, &event);
    clFinish(shown);
    SHOW(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof list[0], list, NULL));
    clReleaseEvent(event);
    clReleaseCommandQueue(shown);
}

static void work(void) {
    for (int index = 0; index < COUNT; index++) values[index] = index;
    show_queue(clCreateCommandQueue(context, device, 0, NULL));
    show_queue(clCreateCommandQueueWithProperties(context, device, NULL, NULL));
    for (cl_queue_properties flags = 0; flags <= CL_QUEUE_PROFILING_ENABLE; flags += CL_QUEUE_PROFILING_ENABLE) {
        cl_queue_properties list[] = {CL_QUEUE_PROPERTIES, flags, 0};
        show_queue(clCreateCommandQueueWithProperties(context, device, list, NULL));
    }
    cl_kernel scale = kernel_named("scale");
    clSetKernelArg(scale, 0, sizeof buffer, &buffer);
    clSetKernelArg(scale, 1, sizeof(float), &(float){2});
    for (int turn = 0; turn < 3; turn++) clEnqueueNDRangeKernel(queue, scale, 1, NULL, &COUNT, NULL, ALONE);
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, 1024, values, ALONE);
    SHOW(values[5]);
    cl_mem image = new_image(8, 4);
    clEnqueueWriteImage(queue, image, CL_TRUE, ORIGIN, (size_t[]){8, 2, 1}, 0, 0, values, ALONE);
    clFinish(queue);
    clReleaseMemObject(image);
    clReleaseKernel(scale);
}

static atomic_int callback_count;

/* The program has already released the event, and may still use it here. */
static void CL_CALLBACK count_callback(cl_event event, cl_int status, void *data) {
    cl_command_type type;
    if (clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL) == CL_SUCCESS) callback_count++;
}

static void *churn(void *unused) {
    cl_command_queue own = clCreateCommandQueue(context, device, 0, NULL);
    for (int turn = 0; turn < 100; turn++) {
        cl_mem memory = clCreateBuffer(context, 0, 64, NULL, NULL);
        cl_event event;
        clEnqueueFillBuffer(own, memory, &turn, sizeof turn, 0, 64, 0, NULL, &event);
        clSetEventCallback(event, CL_COMPLETE, count_callback, NULL);
        clReleaseEvent(event);
        clReleaseMemObject(memory);
    }
    clFinish(own);
    clReleaseCommandQueue(own);
    return NULL;
}

static void use_threads(void) {
    pthread_t threads[4];
    for (int index = 0; index < 4; index++) pthread_create(&threads[index], NULL, churn, NULL);
    for (int index = 0; index < 4; index++) pthread_join(threads[index], NULL);
    for (int waited = 0; callback_count < 400 && waited < 20000; waited++) usleep(1000);
    SHOW(callback_count);
}

static void CL_CALLBACK crash_in_callback(cl_program program, void *data) {
    abort();
}

static void crash(void) {
    clBuildProgram(clCreateProgramWithSource(context, 1, &SOURCE, NULL, NULL), 0, NULL, "-w", crash_in_callback, NULL);
    sleep(60);
}

static void use_extension(void) {
    cl_int (*set_size)(cl_mem, cl_mem) =
        clGetExtensionFunctionAddressForPlatform(platform, "clSetContentSizeBufferPoCL");
    cl_mem size = clCreateBuffer(context, 0, 8, NULL, NULL);
    SHOW(set_size(buffer, size));
    clReleaseMemObject(size);
}

/* As a C++ program's globals do, this releases after `main` has returned. */
static void release_everything(void) {
    clReleaseMemObject(buffer);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)(void);
    } MODES[] = {
        {"memory", fail_with_memory}, {"kernels", fail_with_kernels}, {"wild", pass_wild_pointers},
        {"careless", be_careless}, {"leak", leak}, {"work", work}, {"threads", use_threads},
        {"crash", crash}, {"extension", use_extension},
    };
    setbuf(stdout, NULL);
    int is_released_late = strcmp(arguments[1], "late") == 0;
    if (is_released_late) atexit(release_everything);
    if (clGetPlatformIDs(1, &platform, NULL) != CL_SUCCESS) return 1;
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    context = clCreateContext(properties, 1, &device, NULL, NULL, NULL);
    queue = clCreateCommandQueue(context, device, 0, NULL);
    buffer = clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, 1024, values, NULL);
    for (size_t index = 0; index < sizeof MODES / sizeof *MODES; index++) {
        if (strcmp(arguments[1], MODES[index].name) == 0) MODES[index].run();
    }
    if (!is_released_late) release_everything();
    return 7;
}
