// Each group of 64 work-items adds up its share of the values.
kernel void sums(global const int* values, int count, global int* totals) {
    local int shares[64];
    int i = get_global_id(0), me = get_local_id(0);
    shares[me] = i < count ? values[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == 0) {
        int total = 0;
        for (int k = 0; k < 64; k++) total += shares[k];
        totals[get_group_id(0)] = total;
    }
}
