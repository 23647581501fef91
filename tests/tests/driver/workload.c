/* Uses every kind of object, and ends in the way that its argument names. */
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static atomic_int calls;

static void CL_CALLBACK count_event(cl_event event, cl_int status, void *data) { calls++; }
static void CL_CALLBACK free_host(cl_mem memory, void *host) { free(host); }
static void CL_CALLBACK set_first(void *arguments) { **(char **)arguments = 1; }
static void CL_CALLBACK never_return(void *arguments) { for (calls++;;) pause(); }

static cl_mem volume(cl_channel_type type, const size_t size[3], cl_mem_flags flags, size_t row_pitch, void *host) {
    cl_image_format format = {CL_RGBA, type};
    return MADE(clCreateImage3D, context, flags, &format, size[0], size[1], size[2], row_pitch, 0, host);
}

static void use_everything(void) {
    /* Host memory ends with the last row's pixels, so touching its padding is an invalid access. */
    size_t size[3] = {9, 5, 3}, pitch = 48, host_size = pitch * 14 + 36, count = 33, row, slice;
    char *host = calloc(1, host_size);
    cl_mem bytes = volume(CL_UNORM_INT8, size, CL_MEM_USE_HOST_PTR, pitch, host);
    cl_mem copied = volume(CL_UNORM_INT8, size, CL_MEM_COPY_HOST_PTR, pitch, host);
    cl_mem floats = volume(CL_FLOAT, size, 0, 0, NULL);
    cl_mem large = MADE(clCreateBuffer, context, 0, 3 << 20, NULL);
    cl_buffer_region region = {1024, count * 16};
    cl_mem part = MADE(clCreateSubBuffer, large, 0, CL_BUFFER_CREATE_TYPE_REGION, &region);
    OK(clSetMemObjectDestructorCallback(bytes, free_host, host));

    cl_program program = MADE(clCreateProgramWithBuiltInKernels, context, 1, &device, "convert_image;sample_image");
    cl_kernel kernels[2];
    OK(clCreateKernelsInProgram(program, 2, kernels, NULL));
    cl_sampler sampler = MADE(clCreateSampler, context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR);
    void *arguments[] = {bytes, floats, bytes, sampler, part, part};
    for (int i = 0; i < 6; i++) OK(clSetKernelArg(kernels[i >= 2], i < 2 ? i : i - 2, sizeof(void *), &arguments[i]));

    cl_event gate = MADE(clCreateUserEvent, context), doomed = MADE(clCreateUserEvent, context), filled;
    float color[4] = {1, 0, 1, 0}, zero = 0, sampled[4];
    OK(clEnqueueFillImage(queue, copied, color, ORIGIN, size, 1, &gate, &filled));
    OK(clSetEventCallback(filled, CL_COMPLETE, count_event, NULL));
    OK(clEnqueueFillImage(queue, bytes, color, ORIGIN, size, 1, &doomed, NULL));
    OK(clEnqueueCopyImage(queue, copied, bytes, ORIGIN, ORIGIN, size, ALONE));
    OK(clEnqueueNativeKernel(queue, set_first, &large, sizeof large, 1, &large, &(const void *){&large}, ALONE));
    OK(clEnqueueFillBuffer(queue, large, &zero, sizeof zero, 0, 3 << 20, ALONE));
    OK(clEnqueueNDRangeKernel(queue, kernels[0], 3, NULL, size, NULL, ALONE));
    OK(clEnqueueNDRangeKernel(queue, kernels[1], 1, NULL, &count, NULL, ALONE));
    OK(clEnqueueReadBuffer(queue, part, CL_FALSE, 32 * 16, 16, sampled, ALONE));
    SAME(clEnqueueReadBuffer(queue, part, CL_FALSE, 33 * 16, 16, sampled, ALONE), CL_INVALID_VALUE);
    OK(clSetUserEventStatus(doomed, -1));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    float *mapped = MADE(clEnqueueMapImage, queue, floats, CL_TRUE, CL_MAP_READ, ORIGIN, size, &row, &slice, ALONE);
    OK(memcmp(mapped + (9 * 5 * 3 - 1) * 4, color, sizeof color));
    OK(memcmp(sampled, color, sizeof color));
    OK(clEnqueueUnmapMemObject(queue, floats, mapped, ALONE));

    OK(clEnqueueCopyImageToBuffer(queue, bytes, large, ORIGIN, size, 0, ALONE));
    cl_mem objects[] = {bytes, copied, floats, large, part};
    for (int i = 0; i < 5; i++) OK(clReleaseMemObject(objects[i]));
    OK(clReleaseEvent(gate) | clReleaseEvent(doomed) | clReleaseEvent(filled) | clReleaseSampler(sampler));
    OK(clReleaseProgram(program) | clReleaseKernel(kernels[0]) | clReleaseKernel(kernels[1]));
    OK(clFinish(queue));
    while (!calls) usleep(100);
}

enum { LARGE = 8 << 20 };
static char *target;

static void leave_pending(void) {
    cl_mem buffer = MADE(clCreateBuffer, context, 0, LARGE, NULL);
    target = malloc(LARGE);
    for (char byte = 1; byte <= 50; byte++) {
        OK(clEnqueueFillBuffer(queue, buffer, &byte, 1, 0, LARGE, ALONE));
        OK(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, LARGE, target, ALONE));
    }
}

/* These run after the driver's own exit handler, as a C++ program's static destructors would. */
static void free_target(void) {
    free(target);
    usleep(20000);
}

static void finish_late(void) {
    OK(clFinish(queue));
    SAME(target[LARGE - 1], 50);
}

static double resident_bytes(void) {
    long kilobytes = -1;
    char line[256];
    FILE *totals = fopen("/proc/self/smaps_rollup", "r");
    while (fgets(line, sizeof line, totals)) sscanf(line, "Anonymous: %ld", &kilobytes);
    fclose(totals);
    return kilobytes * 1024.0;
}

static void measure(void) {
    size_t size[3] = {257, 257, 257};
    /* The threads' stacks and heaps are not the image's, so have them in place first. */
    OK(clEnqueueFillImage(queue, volume(CL_UNORM_INT8, size, 0, 0, NULL), (float[4]){1}, ORIGIN, size, ALONE));
    OK(clFinish(queue));
    double before = resident_bytes();
    OK(clEnqueueFillImage(queue, volume(CL_UNORM_INT8, size, 0, 0, NULL), (float[4]){1}, ORIGIN, size, ALONE));
    OK(clFinish(queue));
    printf("%f\n", (resident_bytes() - before) / (257 * 257 * 257 * 4));
}

/* With no address space left, there is no room for an object or for another thread. */
static void starve(void) {
    cl_mem buffer = MADE(clCreateBuffer, context, 0, LARGE, NULL);
    char byte = 7, last = 0;
    /* glibc aborts a thread that is still starting when memory runs out, so have the first one run something. */
    OK(clEnqueueNativeKernel(queue, set_first, &buffer, sizeof buffer, 1, &buffer, &(const void *){&buffer}, ALONE));
    OK(clFinish(queue));
    OK(setrlimit(RLIMIT_AS, &(struct rlimit){0, RLIM_INFINITY}));
    REFUSED(CL_MEM_OBJECT_ALLOCATION_FAILURE, clCreateBuffer, context, 0, LARGE, NULL);
    cl_image_format format = {CL_RGBA, CL_FLOAT};
    REFUSED(CL_MEM_OBJECT_ALLOCATION_FAILURE, clCreateImage2D, context, 0, &format, 1024, 1024, 0, NULL);
    OK(clEnqueueFillBuffer(queue, buffer, &byte, 1, 0, LARGE, ALONE));
    OK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, LARGE - 1, 1, &last, ALONE));
    SAME(last, byte);
}

static atomic_int helped;
static void CL_CALLBACK wait_for_help(void *arguments) { for (calls++; !helped;) usleep(100); }
static void CL_CALLBACK help(void *arguments) { helped = 1; }

static void limit_address_space(rlim_t bytes) { OK(setrlimit(RLIMIT_AS, &(struct rlimit){bytes, RLIM_INFINITY})); }

/* The system refuses the first thread, and later one that a command needs. Both start once it relents. */
static void refuse_threads(void) {
    limit_address_space(0);
    REFUSED(CL_OUT_OF_HOST_MEMORY, clCreateCommandQueue, context, device, 0);
    limit_address_space(RLIM_INFINITY);
    queue = MADE(clCreateCommandQueue, context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    OK(clEnqueueNativeKernel(queue, wait_for_help, NULL, 0, 0, NULL, NULL, ALONE));
    while (!calls) usleep(100);
    limit_address_space(0);
    OK(clEnqueueNativeKernel(queue, help, NULL, 0, 0, NULL, NULL, ALONE));
    limit_address_space(RLIM_INFINITY);
    OK(clFinish(queue));
}

/* A child that waited for its parent's threads would take the driver's whole patience, two seconds, every time. */
static void fork_and_exit(void) {
    for (int attempt = 0;; attempt++) {
        SAME(attempt < 10, 1);
        int status;
        time_t start = time(NULL);
        if (fork() == 0) exit(0);
        wait(&status);
        OK(status);
        if (time(NULL) - start < 2) return;
    }
}

int main(int count, char **arguments) {
    const char *mode = arguments[1];
    cl_platform_id platform;
    OK(clGetPlatformIDs(1, &platform, NULL));
    OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL));
    atexit(strcmp(mode, "finish-at-exit") ? free_target : finish_late);
    context = MADE(clCreateContext, NULL, 1, &device, NULL, NULL);
    if (!strcmp(mode, "refuse-threads")) {
        refuse_threads();
        return 0;
    }
    if (!strcmp(mode, "tidy")) {
        /* Copying this much starts a thread before any queue does. */
        void *zeros = calloc(3, 1 << 20);
        OK(clReleaseMemObject(MADE(clCreateBuffer, context, CL_MEM_COPY_HOST_PTR, 3 << 20, zeros)));
        free(zeros);
    }
    queue = MADE(clCreateCommandQueueWithProperties, context, device, NULL);

    if (!strcmp(mode, "tidy")) {
        use_everything();
        OK(clReleaseCommandQueue(queue) | clReleaseContext(context));
    } else if (!strcmp(mode, "measure")) {
        measure();
    } else if (!strcmp(mode, "starve")) {
        starve();
    } else if (!strcmp(mode, "fork")) {
        fork_and_exit();
    } else if (!strcmp(mode, "stuck")) {
        cl_event gate = MADE(clCreateUserEvent, context);
        OK(clEnqueueNativeKernel(queue, never_return, NULL, 0, 0, NULL, NULL, ALONE));
        OK(clEnqueueMarkerWithWaitList(queue, 1, &gate, NULL));
        while (!calls) usleep(100);
    } else {
        leave_pending();
    }
    return 0;
}
