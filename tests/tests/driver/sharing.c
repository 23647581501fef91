/* Shares each kind of OpenGL object in both directions, with every constant taken from the system's headers. */
#define GL_GLEXT_PROTOTYPES
#include "check.h"

#include <CL/cl_gl.h>
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

enum { WIDTH = 5, HEIGHT = 3, DEPTH = 2, ROOM = 1024 };

static cl_context context;
static cl_command_queue queue;
static unsigned char from_gl[ROOM], from_cl[ROOM], seen[ROOM];

typedef struct { GLenum internal, channels, element; cl_image_format image; } Format;

#define SIZES(order, channels) \
    {GL_##order##8, channels, GL_UNSIGNED_BYTE, {CL_##order, CL_UNORM_INT8}}, \
    {GL_##order##16, channels, GL_UNSIGNED_SHORT, {CL_##order, CL_UNORM_INT16}}, \
    {GL_##order##8_SNORM, channels, GL_BYTE, {CL_##order, CL_SNORM_INT8}}, \
    {GL_##order##16_SNORM, channels, GL_SHORT, {CL_##order, CL_SNORM_INT16}}, \
    {GL_##order##16F, channels, GL_HALF_FLOAT, {CL_##order, CL_HALF_FLOAT}}, \
    {GL_##order##32F, channels, GL_FLOAT, {CL_##order, CL_FLOAT}}, \
    {GL_##order##8I, channels##_INTEGER, GL_BYTE, {CL_##order, CL_SIGNED_INT8}}, \
    {GL_##order##16I, channels##_INTEGER, GL_SHORT, {CL_##order, CL_SIGNED_INT16}}, \
    {GL_##order##32I, channels##_INTEGER, GL_INT, {CL_##order, CL_SIGNED_INT32}}, \
    {GL_##order##8UI, channels##_INTEGER, GL_UNSIGNED_BYTE, {CL_##order, CL_UNSIGNED_INT8}}, \
    {GL_##order##16UI, channels##_INTEGER, GL_UNSIGNED_SHORT, {CL_##order, CL_UNSIGNED_INT16}}, \
    {GL_##order##32UI, channels##_INTEGER, GL_UNSIGNED_INT, {CL_##order, CL_UNSIGNED_INT32}}

static const Format FORMATS[] = {
    SIZES(RGBA, GL_RGBA), SIZES(RG, GL_RG), SIZES(R, GL_RED),
    {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, {CL_sRGBA, CL_UNORM_INT8}},
};

/* Expects `from_gl` in the object and leaves `from_cl` there. Returns its size. A buffer has no region. */
static size_t exchange(cl_mem memory, cl_gl_object_type type, GLuint name, const Format *format, const size_t *region) {
    cl_gl_object_type found_type;
    GLuint found_name;
    cl_image_format found;
    size_t size;
    OK(clGetGLObjectInfo(memory, &found_type, &found_name));
    SAME(found_type, type);
    SAME(found_name, name);
    OK(clGetMemObjectInfo(memory, CL_MEM_SIZE, sizeof size, &size, NULL));

    /* Behind a gate, so the copies happen while this thread is elsewhere. */
    cl_event gate = MADE(clCreateUserEvent, context), released;
    OK(clEnqueueAcquireGLObjects(queue, 1, &memory, 1, &gate, NULL));
    if (region) {
        OK(clGetImageInfo(memory, CL_IMAGE_FORMAT, sizeof found, &found, NULL));
        OK(memcmp(&found, &format->image, sizeof found));
        OK(clEnqueueReadImage(queue, memory, CL_FALSE, ORIGIN, region, 0, 0, seen, ALONE));
        OK(clEnqueueWriteImage(queue, memory, CL_FALSE, ORIGIN, region, 0, 0, from_cl, ALONE));
    } else {
        OK(clEnqueueReadBuffer(queue, memory, CL_FALSE, 0, size, seen, ALONE));
        OK(clEnqueueWriteBuffer(queue, memory, CL_FALSE, 0, size, from_cl, ALONE));
    }
    OK(clEnqueueReleaseGLObjects(queue, 1, &memory, 0, NULL, &released));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clWaitForEvents(1, &released));
    OK(memcmp(seen, from_gl, size));
    OK(clReleaseEvent(gate) | clReleaseEvent(released) | clReleaseMemObject(memory));
    return size;
}

static void texture(GLenum target, GLint level, cl_gl_object_type type, const Format *f, const size_t region[3]) {
    GLenum binding = target == GL_TEXTURE_CUBE_MAP_NEGATIVE_Y ? GL_TEXTURE_CUBE_MAP : target, found;
    GLuint name;
    GLsizei width = region[0], height = region[1], depth = region[2];
    glGenTextures(1, &name);
    glBindTexture(binding, name);
    if (depth > 1) {
        glTexStorage3D(binding, 1, f->internal, width, height, depth);
        glTexSubImage3D(target, 0, 0, 0, 0, width, height, depth, f->channels, f->element, from_gl);
    } else if (height > 1) {
        glTexStorage2D(binding, level + 1, f->internal, width << level, height << level);
        glTexSubImage2D(target, level, 0, 0, width, height, f->channels, f->element, from_gl);
    } else {
        glTexStorage1D(binding, 1, f->internal, width);
        glTexSubImage1D(target, 0, 0, width, f->channels, f->element, from_gl);
    }
    cl_mem image = MADE(clCreateFromGLTexture, context, CL_MEM_READ_WRITE, target, level, name);
    OK(clGetGLTextureInfo(image, CL_GL_TEXTURE_TARGET, sizeof found, &found, NULL));
    SAME(found, target);
    SAME(clGetGLTextureInfo(image, CL_GL_TEXTURE_TARGET, 0, NULL, NULL), CL_INVALID_VALUE);
    size_t size = exchange(image, type, name, f, region);
    glGetTexImage(target, level, f->channels, f->element, seen);
    OK(memcmp(seen, from_cl, size));
    OK(glGetError());
}

static void renderbuffer(const Format *f) {
    GLuint name, framebuffer, source;
    glCreateRenderbuffers(1, &name);
    glNamedRenderbufferStorage(name, f->internal, WIDTH, HEIGHT);
    glCreateTextures(GL_TEXTURE_2D, 1, &source);
    glTextureStorage2D(source, 1, f->internal, WIDTH, HEIGHT);
    glTextureSubImage2D(source, 0, 0, 0, WIDTH, HEIGHT, f->channels, f->element, from_gl);
    glCopyImageSubData(source, GL_TEXTURE_2D, 0, 0, 0, 0, name, GL_RENDERBUFFER, 0, 0, 0, 0, WIDTH, HEIGHT, 1);
    cl_mem image = MADE(clCreateFromGLRenderbuffer, context, CL_MEM_READ_WRITE, name);
    size_t size = exchange(image, CL_GL_OBJECT_RENDERBUFFER, name, f, (size_t[]){WIDTH, HEIGHT, 1});
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
    glReadPixels(0, 0, WIDTH, HEIGHT, f->channels, f->element, seen);
    OK(memcmp(seen, from_cl, size));
    OK(glGetError());
}

static void buffer(int as_texture) {
    GLuint name, view;
    glCreateBuffers(1, &name);
    glNamedBufferData(name, 100, from_gl, GL_DYNAMIC_DRAW);
    if (as_texture) {
        glCreateTextures(GL_TEXTURE_BUFFER, 1, &view);
        glTextureBuffer(view, GL_RGBA8, name);
        cl_mem image = MADE(clCreateFromGLTexture, context, 0, GL_TEXTURE_BUFFER, 0, view);
        SAME(exchange(image, CL_GL_OBJECT_TEXTURE_BUFFER, view, FORMATS, (size_t[]){25, 1, 1}), 100);
    } else {
        SAME(exchange(MADE(clCreateFromGLBuffer, context, 0, name), CL_GL_OBJECT_BUFFER, name, NULL, NULL), 100);
    }
    glGetNamedBufferSubData(name, 0, 100, seen);
    OK(memcmp(seen, from_cl, 100));
}

static void bad_calls(cl_device_id device) {
    GLuint name, multisampled;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    REFUSED(CL_INVALID_GL_OBJECT, clCreateFromGLTexture, context, 0, GL_TEXTURE_2D, 0, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB9_E5, 4, 4, 0, GL_RGB, GL_FLOAT, NULL);
    REFUSED(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, clCreateFromGLTexture, context, 0, GL_TEXTURE_2D, 0, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    REFUSED(CL_INVALID_GL_OBJECT, clCreateFromGLTexture3D, context, 0, GL_TEXTURE_3D, 0, name);
    REFUSED(CL_INVALID_VALUE, clCreateFromGLTexture3D, context, 0, GL_TEXTURE_2D, 0, name);
    REFUSED(CL_INVALID_VALUE, clCreateFromGLTexture, context, CL_MEM_ALLOC_HOST_PTR, GL_TEXTURE_2D, 0, name);
    REFUSED(CL_INVALID_MIP_LEVEL, clCreateFromGLTexture, context, 0, GL_TEXTURE_2D, 3, name);
    REFUSED(CL_INVALID_GL_OBJECT, clCreateFromGLBuffer, context, 0, 9999);
    REFUSED(CL_INVALID_CONTEXT, clCreateFromGLBuffer, MADE(clCreateContext, NULL, 1, &device, NULL, NULL), 0, 1);
    glCreateRenderbuffers(1, &multisampled);
    glNamedRenderbufferStorageMultisample(multisampled, 4, GL_RGBA8, 4, 4);
    REFUSED(CL_INVALID_OPERATION, clCreateFromGLRenderbuffer, context, 0, multisampled);

    /* A texture that grows after it is shared must not overrun the image. */
    cl_mem image = MADE(clCreateFromGLTexture2D, context, 0, GL_TEXTURE_2D, 0, name);
    cl_mem plain = MADE(clCreateBuffer, context, 0, 4, NULL);
    cl_event acquired;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 512, 512, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    OK(clEnqueueAcquireGLObjects(queue, 1, &image, 0, NULL, &acquired));
    SAME(clWaitForEvents(1, &acquired), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    SAME(clEnqueueAcquireGLObjects(queue, 1, &plain, ALONE), CL_INVALID_GL_OBJECT);
    OK(clReleaseEvent(acquired) | clReleaseMemObject(image) | clReleaseMemObject(plain));
}

int main(void) {
    /* Bytes below 0x40 make no NaN and no negative value, which OpenGL would be free to change. */
    for (int i = 0; i < ROOM; i++) from_gl[i] = 4 + i * 7 % 59, from_cl[i] = 4 + i * 11 % 53;

    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    SAME(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API), 1);
    EGLContext gl = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, NULL);
    SAME(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, gl), 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);

    cl_platform_id platform;
    cl_device_id device;
    OK(clGetPlatformIDs(1, &platform, NULL));
    cl_context_properties properties[] = {
        CL_GL_CONTEXT_KHR, (intptr_t)gl, CL_EGL_DISPLAY_KHR, (intptr_t)display,
        CL_CONTEXT_PLATFORM, (intptr_t)platform, 0,
    };
    OK(clGetGLContextInfoKHR(properties, CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, sizeof device, &device, NULL));
    context = MADE(clCreateContext, properties, 1, &device, NULL, NULL);
    queue = MADE(clCreateCommandQueueWithProperties, context, device, NULL);
    properties[3] = 0;
    REFUSED(CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR, clCreateContext, properties, 1, &device, NULL, NULL);

    const size_t line[] = {WIDTH, 1, 1}, plane[] = {WIDTH, HEIGHT, 1};
    const size_t square[] = {4, 4, 1}, box[] = {WIDTH, HEIGHT, DEPTH};
    for (const Format *format = FORMATS; format < FORMATS + sizeof FORMATS / sizeof *FORMATS; format++) {
        texture(GL_TEXTURE_2D, 0, CL_GL_OBJECT_TEXTURE2D, format, plane);
        texture(GL_TEXTURE_3D, 0, CL_GL_OBJECT_TEXTURE3D, format, box);
        renderbuffer(format);
    }
    texture(GL_TEXTURE_2D, 2, CL_GL_OBJECT_TEXTURE2D, FORMATS, plane);
    texture(GL_TEXTURE_1D, 0, CL_GL_OBJECT_TEXTURE1D, FORMATS, line);
    texture(GL_TEXTURE_1D_ARRAY, 0, CL_GL_OBJECT_TEXTURE1D_ARRAY, FORMATS, plane);
    texture(GL_TEXTURE_2D_ARRAY, 0, CL_GL_OBJECT_TEXTURE2D_ARRAY, FORMATS, box);
    texture(GL_TEXTURE_RECTANGLE, 0, CL_GL_OBJECT_TEXTURE2D, FORMATS, plane);
    texture(GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, 0, CL_GL_OBJECT_TEXTURE2D, FORMATS, square);
    buffer(0);
    buffer(1);
    bad_calls(device);

    SAME(eglGetCurrentContext(), gl);
    OK(clReleaseCommandQueue(queue) | clReleaseContext(context));
    SAME(eglTerminate(display), 1);
    return 0;
}
