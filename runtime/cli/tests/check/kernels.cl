// Kernels with one fault each, and right ones that look like them. `launch.c` runs each on 256 work-items, in groups
// of 64. A comment at the end of a line names the kind of finding that it must be a place of.

#define KERNEL(name) kernel void name( \
    global int* out,             /* 256 zeros */ \
    global const int* in,        /* the numbers from 0 to 255 */ \
    global int* unset,           /* 256 elements, of which the host has written the first 128 */ \
    global int* copied,          /* a copy of `unset` */ \
    global int* locked,          /* made with CL_MEM_READ_ONLY */ \
    global int* mapped,          /* its first 128 elements are mapped for reading */ \
    global int* part,            /* a sub-buffer, of elements 64 to 191 of a buffer like `unset` */ \
    constant int* table,         /* as `in` */ \
    local int* scratch,          /* 64 elements */ \
    read_only image2d_t picture, /* 16 by 16 */ \
    write_only image2d_t canvas  /* the same */)

#define I ((int)get_global_id(0))
#define L ((int)get_local_id(0))

// Bounds

KERNEL(global_write_past_the_end) {
    out[I + 1] = 1; // out-of-bounds
}

KERNEL(global_read_before_the_start) {
    out[I] = in[I - 1]; // out-of-bounds
}

KERNEL(vector_that_straddles_the_end) {
    if (I < 254) out[I] = vload4(0, in + I).x + vload4(0, in + I).w; // out-of-bounds
}

KERNEL(write_past_a_sub_buffer) {
    if (I <= 128) part[I] = 1; // out-of-bounds
}

KERNEL(constant_read_past_the_end) {
    out[I] = table[2 * I]; // out-of-bounds
}

KERNEL(local_write_past_the_end) {
    scratch[L + 1] = 1; // out-of-bounds
}

KERNEL(private_write_past_the_end) {
    int four[4] = {0};
    four[in[I] % 5] = 1; // out-of-bounds
    out[I] = four[in[I] % 4];
}

KERNEL(atomic_past_the_end) {
    atomic_inc(&out[I + 1]); // out-of-bounds
}

KERNEL(image_read_with_no_sampler) {
    out[I] = read_imagei(picture, (int2)(I % 16, I / 16 + 1)).x; // out-of-bounds
}

KERNEL(image_write_outside) {
    write_imagei(canvas, (int2)(I % 16, I / 16 + 1), (int4)(1)); // out-of-bounds
}

KERNEL(guarded_accesses) {
    const sampler_t clamp = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    int next = I < 255 ? in[I + 1] : 0;
    out[I] = (I > 0 && in[I - 1] > 3) + next + read_imagei(picture, clamp, (int2)(I, -1)).x;
}

// Alignment

KERNEL(misaligned_write) {
    if (I == 0) *(global int*)((global char*)out + in[2]) = 1; // misaligned
}

KERNEL(misaligned_vector) {
    int4 four = *(global const int4*)(in + in[1]); // misaligned
    out[I] = four.x + four.y + four.z + four.w;
}

KERNEL(vload_needs_only_its_elements_aligned) {
    int4 four = vload4(0, in + in[1]);
    out[I] = four.x + four.y + four.z + four.w;
}

// Races

KERNEL(sum_without_atomics) {
    out[0] += in[I]; // race
}

KERNEL(missing_barrier) {
    scratch[L] = in[I]; // race
    out[I] = scratch[0]; // race
}

KERNEL(missing_second_barrier) {
    scratch[L] = in[I];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[I] = scratch[63 - L]; // race
    scratch[L] = -1; // race
    barrier(CLK_LOCAL_MEM_FENCE);
    out[I] += scratch[0];
}

KERNEL(barrier_with_the_wrong_fence) {
    out[I] = in[I] + 1; // missing-fence
    barrier(CLK_LOCAL_MEM_FENCE);
    unset[I] = out[I ^ 1]; // missing-fence
}

KERNEL(barrier_does_not_join_groups) {
    out[I] = in[I] + 1; // race
    barrier(CLK_GLOBAL_MEM_FENCE);
    unset[I] = out[I ^ 64]; // race
}

KERNEL(each_group_writes_one_element) {
    if (L == 0) out[0] = I; // race
}

KERNEL(plain_read_beside_atomics) {
    atomic_inc(out); // race
    if (I == 200) unset[0] = out[0]; // race
}

KERNEL(tree_reduction) {
    scratch[L] = in[I];
    for (int step = 32; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (L < step) scratch[L] += scratch[L + step];
    }
    if (L == 0) atomic_add(out, scratch[0]);
}

KERNEL(exchange_within_a_group) {
    out[I] = in[I];
    barrier(CLK_GLOBAL_MEM_FENCE);
    unset[I] = out[I ^ 1];
}

KERNEL(neighbouring_bytes) {
    ((global char*)out)[I] = I;
}

KERNEL(copy_by_the_group) {
    event_t copy = async_work_group_copy(scratch, in + 64 * get_group_id(0), 64, 0);
    wait_group_events(1, &copy);
    out[I] = scratch[63 - L];
}

// Barriers

KERNEL(barrier_in_a_branch) {
    if (L < 32) barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
    out[I] = 1;
}

KERNEL(return_before_a_barrier) {
    if (I >= 250) return;
    barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
    out[I] = 1;
}

KERNEL(barrier_in_a_loop_of_varying_length) {
    for (int i = 0; i <= in[L] % 2; i++) {
        barrier(CLK_LOCAL_MEM_FENCE); // divergent-barrier
    }
}

KERNEL(barrier_in_some_groups) {
    if (get_group_id(0) % 2) barrier(CLK_LOCAL_MEM_FENCE);
    out[I] = 1;
}

// Values that were never set

KERNEL(unset_variable_reaches_memory) {
    int sum;
    for (int i = 0; i < in[3]; i++) sum += in[i];
    out[I] = sum; // uninitialized
}

KERNEL(unset_element_decides_a_branch) {
    if (unset[I] > 3) // uninitialized
        atomic_inc(out);
}

KERNEL(unset_bytes_stay_so_in_a_copy) {
    out[I] = copied[I] + 1; // uninitialized
}

KERNEL(unset_bytes_of_a_sub_buffer) {
    if (I <= 64) out[I] = part[I] + 1; // uninitialized
}

KERNEL(unset_local_memory) {
    if (L < 63) scratch[L] = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[I] = scratch[L] + 1; // uninitialized
}

KERNEL(unset_private_element) {
    int four[4];
    for (int i = 0; i < 3; i++) four[i] = in[i];
    out[I] = four[in[I] % 4] + 1; // uninitialized
}

KERNEL(only_what_was_set_is_used) {
    int maybe;
    if (I < 64) maybe = unset[I + 64] + copied[I + 64] + part[I];
    if (in[I] < 64) out[I] = maybe;
}

KERNEL(set_and_then_used) {
    unset[I] = in[I];
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[I] = unset[I ^ 1] + 1;
}

// Memory that is not the kernel's to write

KERNEL(write_to_a_read_only_buffer) {
    locked[I] = 1; // read-only
}

KERNEL(write_to_mapped_memory) {
    if (I >= 127) mapped[I] = 1; // mapped
}

KERNEL(write_beside_a_mapping) {
    if (I >= 128) mapped[I] = mapped[I - 128] + locked[I];
}
