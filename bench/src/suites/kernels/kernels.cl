// Kernels of different kinds, written as people write them for a GPU. `a` and `b` hold random numbers from 0 to 1.
#define KERNEL(name, type) kernel void name(global const type* a, global const type* b, global type* out, int n)

KERNEL(empty, float) {}

KERNEL(triad, float) {
    size_t i = get_global_id(0);
    out[i] = 2.5f * a[i] + b[i];
}

KERNEL(n_body, float4) {
    int i = get_global_id(0);
    float3 here = a[i].xyz, pull = 0;
    for (int j = 0; j < n; j++) {
        float4 other = a[j];
        float3 d = other.xyz - here;
        float inverse = rsqrt(d.x * d.x + d.y * d.y + d.z * d.z + 0.01f);
        pull += d * (other.w * inverse * inverse * inverse);
    }
    out[i] = (float4)(pull, 0);
}

KERNEL(product, float) {
    int column = get_global_id(0), row = get_global_id(1);
    float sum = 0;
    for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
    out[row * n + column] = sum;
}

KERNEL(tiled_product, float) {
    local float left[16][16], right[16][16];
    int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        left[y][x] = a[row * n + start + x];
        right[y][x] = b[(start + y) * n + column];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < 16; k++) sum += left[y][k] * right[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[row * n + column] = sum;
}

KERNEL(stencil, float) {
    int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int dy = -2; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++)
            sum += a[clamp(y + dy, 0, n - 1) * n + clamp(x + dx, 0, n - 1)] * b[(dy + 2) * 5 + dx + 2];
    out[y * n + x] = sum;
}

KERNEL(transpose, float) {
    int x = get_global_id(0), y = get_global_id(1);
    out[x * n + y] = a[y * n + x];
}

KERNEL(reduction, float) {
    local float partial[256];
    uint id = get_local_id(0);
    partial[id] = a[get_global_id(0)];
    for (uint half_size = get_local_size(0) / 2; half_size > 0; half_size /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id < half_size) partial[id] += partial[id + half_size];
    }
    if (id == 0) out[get_group_id(0)] = partial[0];
}

KERNEL(scan, float) {
    local float sums[256];
    int id = get_local_id(0);
    float sum = a[get_global_id(0)];
    for (int distance = 1; distance < get_local_size(0); distance *= 2) {
        sums[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id >= distance) sum += sums[id - distance];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = sum;
}

KERNEL(histogram, float) {
    local uint bins[256];
    uint id = get_local_id(0);
    bins[id] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (size_t i = get_group_id(0) * 4096 + id, end = i + 4096; i < end; i += 256)
        atomic_inc(bins + (uint)(a[i] * 256));
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add((global uint*)out + id, bins[id]);
}

KERNEL(escape_time, float) {
#pragma OPENCL FP_CONTRACT OFF
    int column = get_global_id(0), row = get_global_id(1), steps = 0;
    float cx = column * (3.0f / n) - 2, cy = row * (3.0f / n) - 1.5f, x = 0, y = 0;
    while (steps < 256 && x * x + y * y <= 4) {
        float next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
        steps++;
    }
    out[row * n + column] = steps;
}

KERNEL(transcendental, float) {
    size_t i = get_global_id(0);
    float x = a[i], y = b[i] + 0.5f;
    out[i] = sin(10 * x) * exp(-y) + log(y) * cos(x) + pow(y, x);
}

KERNEL(hash, float) {
    uint i = get_global_id(0), state[4] = {i, 0x9E3779B9, as_uint(a[i]), 1};
    for (int round = 0; round < 40; round++) {
        state[round % 4] += state[(round + 1) % 4] * 0x85EBCA6B;
        state[(round + 3) % 4] = rotate(state[(round + 3) % 4] ^ state[round % 4], 13u);
    }
    out[i] = (state[0] ^ state[1] ^ state[2] ^ state[3]) >> 8;
}

KERNEL(sparse_product, float) {
    int row = get_global_id(0), start = row * 16, end = start + 4 + (int)(b[row] * 12);
    float sum = 0;
    for (int i = start; i < end; i++) sum += a[i] * b[(int)(b[i] * n)];
    out[row] = sum;
}

// The image holds `a`, one number to a pixel.
kernel void resample(read_only image3d_t a, global const float* b, global float* out, int n) {
    const sampler_t sampler = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
    int x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
    float4 place = (float4)(0.8f * x + 0.125f * y, 0.8f * y + 0.125f * z, 0.8f * z + 0.125f * x, 0) + 1;
    out[(z * n + y) * n + x] = read_imagef(a, sampler, place).x;
}

KERNEL(serial, float) {
    float sum = 0;
    for (int i = 0; i < n; i++) sum += a[i] * b[i];
    out[0] = sum;
}

KERNEL(turns, float) {
    local int board[4096];
    board[get_local_id(0)] = n;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (board[0] != n) out[0] = 1;
}
