/* Runs kernels of the file argv[1], with the arguments that kernels.cl describes. The other words name them. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

#define ITEMS 256
#define GROUP 64
#define BYTES (ITEMS * sizeof(int))
#define OK(call) ok(call, __LINE__)

static cl_context context;
static cl_command_queue queue;
static int zeros[ITEMS], numbers[ITEMS];

static void ok(cl_int code, int line) {
    if (code == CL_SUCCESS) return;
    fprintf(stderr, "launch.c:%d: error %d\n", line, code);
    exit(3);
}

static cl_mem buffer_of(int *values, cl_mem_flags flags) {
    return clCreateBuffer(context, flags | CL_MEM_COPY_HOST_PTR, BYTES, values, NULL);
}

static cl_mem half_written_buffer(void) {
    cl_mem buffer = clCreateBuffer(context, 0, BYTES, NULL, NULL);
    OK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, BYTES / 2, numbers, 0, NULL, NULL));
    return buffer;
}

static cl_mem image(cl_mem_flags flags) {
    cl_image_format format = {CL_R, CL_SIGNED_INT32};
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 16, .image_height = 16};
    return clCreateImage(context, flags | CL_MEM_COPY_HOST_PTR, &format, &shape, numbers, NULL);
}

static void launch(cl_kernel kernel) {
    cl_mem unset = half_written_buffer(), copied = buffer_of(zeros, 0), mapped = buffer_of(zeros, 0);
    OK(clEnqueueCopyBuffer(queue, unset, copied, 0, 0, BYTES, 0, NULL, NULL));
    void *mapping = clEnqueueMapBuffer(queue, mapped, CL_TRUE, CL_MAP_READ, 0, BYTES / 2, 0, NULL, NULL, NULL);
    cl_buffer_region middle = {BYTES / 4, BYTES / 2};
    cl_mem part = clCreateSubBuffer(half_written_buffer(), 0, CL_BUFFER_CREATE_TYPE_REGION, &middle, NULL);

    cl_mem arguments[] = {
        buffer_of(zeros, 0), buffer_of(numbers, 0), unset, copied, buffer_of(zeros, CL_MEM_READ_ONLY), mapped, part,
        buffer_of(numbers, 0), NULL /* the local memory */, image(CL_MEM_READ_ONLY), image(CL_MEM_WRITE_ONLY),
    };
    for (cl_uint i = 0; i < sizeof arguments / sizeof *arguments; i++) {
        if (arguments[i]) OK(clSetKernelArg(kernel, i, sizeof(cl_mem), &arguments[i]));
        else OK(clSetKernelArg(kernel, i, GROUP * sizeof(int), NULL));
    }
    size_t items = ITEMS, group = GROUP;
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &group, 0, NULL, NULL));
    OK(clEnqueueUnmapMemObject(queue, mapped, mapping, 0, NULL, NULL));
    OK(clFinish(queue));
}

int main(int count, char **words) {
    static char text[1 << 16];
    const char *source = text;
    FILE *file = fopen(words[1], "r");
    if (!file || !fread(text, 1, sizeof text - 1, file)) return 4;
    for (int i = 0; i < ITEMS; i++) numbers[i] = i;

    /* Like many programs, it asks for a GPU. */
    cl_platform_id platform;
    cl_device_id device;
    OK(clGetPlatformIDs(1, &platform, NULL));
    OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL));
    context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    OK(clBuildProgram(program, 1, &device, "", NULL, NULL));

    for (int i = 2; i < count; i++) launch(clCreateKernel(program, words[i], NULL));
    puts("done");
    return 0;
}
