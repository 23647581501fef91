#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable

constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

kernel void resample(read_only image3d_t source, write_only image3d_t target, float scale) {
    int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
    write_imagef(target, at, read_imagef(source, linear, (convert_float4(at) + 0.5f) * scale));
}
