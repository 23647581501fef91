// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The image builtins of OpenCL C, as traits that an image type implements once for each overload.
//!
//! `Args` is a tuple of the parameters after the image, with vectors as arrays. `clspec-image` implements them, and
//! offers each as a plain function too.

mod overloads;

/// The overloads of `get_image_array_size`.
///
/// ```c
/// size_t get_image_array_size(read_only image1d_array_t image);
/// size_t get_image_array_size(write_only image1d_array_t image);
/// size_t get_image_array_size(read_write image1d_array_t image);
/// size_t get_image_array_size(read_only image2d_array_depth_t image);
/// size_t get_image_array_size(write_only image2d_array_depth_t image);
/// size_t get_image_array_size(read_write image2d_array_depth_t image);
/// size_t get_image_array_size(read_only image2d_array_msaa_depth_t image);
/// size_t get_image_array_size(write_only image2d_array_msaa_depth_t image);
/// size_t get_image_array_size(read_write image2d_array_msaa_depth_t image);
/// size_t get_image_array_size(read_only image2d_array_t image);
/// size_t get_image_array_size(write_only image2d_array_t image);
/// size_t get_image_array_size(read_write image2d_array_t image);
/// ```
pub trait GetImageArraySize<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_array_size(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_channel_data_type`.
///
/// ```c
/// int get_image_channel_data_type(read_only image1d_array_t image);
/// int get_image_channel_data_type(write_only image1d_array_t image);
/// int get_image_channel_data_type(read_write image1d_array_t image);
/// int get_image_channel_data_type(read_only image1d_buffer_t image);
/// int get_image_channel_data_type(write_only image1d_buffer_t image);
/// int get_image_channel_data_type(read_write image1d_buffer_t image);
/// int get_image_channel_data_type(read_only image1d_t image);
/// int get_image_channel_data_type(write_only image1d_t image);
/// int get_image_channel_data_type(read_write image1d_t image);
/// int get_image_channel_data_type(read_only image2d_array_depth_t image);
/// int get_image_channel_data_type(write_only image2d_array_depth_t image);
/// int get_image_channel_data_type(read_write image2d_array_depth_t image);
/// int get_image_channel_data_type(read_only image2d_array_msaa_depth_t image);
/// int get_image_channel_data_type(write_only image2d_array_msaa_depth_t image);
/// int get_image_channel_data_type(read_write image2d_array_msaa_depth_t image);
/// int get_image_channel_data_type(read_only image2d_array_msaa_t image);
/// int get_image_channel_data_type(write_only image2d_array_msaa_t image);
/// int get_image_channel_data_type(read_write image2d_array_msaa_t image);
/// int get_image_channel_data_type(read_only image2d_array_t image);
/// int get_image_channel_data_type(write_only image2d_array_t image);
/// int get_image_channel_data_type(read_write image2d_array_t image);
/// int get_image_channel_data_type(read_only image2d_depth_t image);
/// int get_image_channel_data_type(write_only image2d_depth_t image);
/// int get_image_channel_data_type(read_write image2d_depth_t image);
/// int get_image_channel_data_type(read_only image2d_msaa_depth_t image);
/// int get_image_channel_data_type(write_only image2d_msaa_depth_t image);
/// int get_image_channel_data_type(read_write image2d_msaa_depth_t image);
/// int get_image_channel_data_type(read_only image2d_msaa_t image);
/// int get_image_channel_data_type(write_only image2d_msaa_t image);
/// int get_image_channel_data_type(read_write image2d_msaa_t image);
/// int get_image_channel_data_type(read_only image2d_t image);
/// int get_image_channel_data_type(write_only image2d_t image);
/// int get_image_channel_data_type(read_write image2d_t image);
/// int get_image_channel_data_type(read_only image3d_t image);
/// int get_image_channel_data_type(write_only image3d_t image);
/// int get_image_channel_data_type(read_write image3d_t image);
/// ```
pub trait GetImageChannelDataType<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_channel_data_type(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_channel_order`.
///
/// ```c
/// int get_image_channel_order(read_only image1d_array_t image);
/// int get_image_channel_order(write_only image1d_array_t image);
/// int get_image_channel_order(read_write image1d_array_t image);
/// int get_image_channel_order(read_only image1d_buffer_t image);
/// int get_image_channel_order(write_only image1d_buffer_t image);
/// int get_image_channel_order(read_write image1d_buffer_t image);
/// int get_image_channel_order(read_only image1d_t image);
/// int get_image_channel_order(write_only image1d_t image);
/// int get_image_channel_order(read_write image1d_t image);
/// int get_image_channel_order(read_only image2d_array_depth_t image);
/// int get_image_channel_order(write_only image2d_array_depth_t image);
/// int get_image_channel_order(read_write image2d_array_depth_t image);
/// int get_image_channel_order(read_only image2d_array_msaa_depth_t image);
/// int get_image_channel_order(write_only image2d_array_msaa_depth_t image);
/// int get_image_channel_order(read_write image2d_array_msaa_depth_t image);
/// int get_image_channel_order(read_only image2d_array_msaa_t image);
/// int get_image_channel_order(write_only image2d_array_msaa_t image);
/// int get_image_channel_order(read_write image2d_array_msaa_t image);
/// int get_image_channel_order(read_only image2d_array_t image);
/// int get_image_channel_order(write_only image2d_array_t image);
/// int get_image_channel_order(read_write image2d_array_t image);
/// int get_image_channel_order(read_only image2d_depth_t image);
/// int get_image_channel_order(write_only image2d_depth_t image);
/// int get_image_channel_order(read_write image2d_depth_t image);
/// int get_image_channel_order(read_only image2d_msaa_depth_t image);
/// int get_image_channel_order(write_only image2d_msaa_depth_t image);
/// int get_image_channel_order(read_write image2d_msaa_depth_t image);
/// int get_image_channel_order(read_only image2d_msaa_t image);
/// int get_image_channel_order(write_only image2d_msaa_t image);
/// int get_image_channel_order(read_write image2d_msaa_t image);
/// int get_image_channel_order(read_only image2d_t image);
/// int get_image_channel_order(write_only image2d_t image);
/// int get_image_channel_order(read_write image2d_t image);
/// int get_image_channel_order(read_only image3d_t image);
/// int get_image_channel_order(write_only image3d_t image);
/// int get_image_channel_order(read_write image3d_t image);
/// ```
pub trait GetImageChannelOrder<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_channel_order(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_depth`.
///
/// ```c
/// int get_image_depth(read_only image3d_t image);
/// int get_image_depth(write_only image3d_t image);
/// int get_image_depth(read_write image3d_t image);
/// ```
pub trait GetImageDepth<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_depth(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_dim`.
///
/// ```c
/// int2 get_image_dim(read_only image2d_array_depth_t image);
/// int2 get_image_dim(write_only image2d_array_depth_t image);
/// int2 get_image_dim(read_write image2d_array_depth_t image);
/// int2 get_image_dim(read_only image2d_array_msaa_depth_t image);
/// int2 get_image_dim(write_only image2d_array_msaa_depth_t image);
/// int2 get_image_dim(read_write image2d_array_msaa_depth_t image);
/// int2 get_image_dim(read_only image2d_array_msaa_t image);
/// int2 get_image_dim(write_only image2d_array_msaa_t image);
/// int2 get_image_dim(read_write image2d_array_msaa_t image);
/// int2 get_image_dim(read_only image2d_array_t image);
/// int2 get_image_dim(write_only image2d_array_t image);
/// int2 get_image_dim(read_write image2d_array_t image);
/// int2 get_image_dim(read_only image2d_depth_t image);
/// int2 get_image_dim(write_only image2d_depth_t image);
/// int2 get_image_dim(read_write image2d_depth_t image);
/// int2 get_image_dim(read_only image2d_msaa_depth_t image);
/// int2 get_image_dim(write_only image2d_msaa_depth_t image);
/// int2 get_image_dim(read_write image2d_msaa_depth_t image);
/// int2 get_image_dim(read_only image2d_msaa_t image);
/// int2 get_image_dim(write_only image2d_msaa_t image);
/// int2 get_image_dim(read_write image2d_msaa_t image);
/// int2 get_image_dim(read_only image2d_t image);
/// int2 get_image_dim(write_only image2d_t image);
/// int2 get_image_dim(read_write image2d_t image);
/// int4 get_image_dim(read_only image3d_t image);
/// int4 get_image_dim(write_only image3d_t image);
/// int4 get_image_dim(read_write image3d_t image);
/// ```
pub trait GetImageDim<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_dim(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_height`.
///
/// ```c
/// int get_image_height(read_only image2d_array_depth_t image);
/// int get_image_height(write_only image2d_array_depth_t image);
/// int get_image_height(read_write image2d_array_depth_t image);
/// int get_image_height(read_only image2d_array_msaa_depth_t image);
/// int get_image_height(write_only image2d_array_msaa_depth_t image);
/// int get_image_height(read_write image2d_array_msaa_depth_t image);
/// int get_image_height(read_only image2d_array_msaa_t image);
/// int get_image_height(write_only image2d_array_msaa_t image);
/// int get_image_height(read_write image2d_array_msaa_t image);
/// int get_image_height(read_only image2d_array_t image);
/// int get_image_height(write_only image2d_array_t image);
/// int get_image_height(read_write image2d_array_t image);
/// int get_image_height(read_only image2d_depth_t image);
/// int get_image_height(write_only image2d_depth_t image);
/// int get_image_height(read_write image2d_depth_t image);
/// int get_image_height(read_only image2d_msaa_depth_t image);
/// int get_image_height(write_only image2d_msaa_depth_t image);
/// int get_image_height(read_write image2d_msaa_depth_t image);
/// int get_image_height(read_only image2d_msaa_t image);
/// int get_image_height(write_only image2d_msaa_t image);
/// int get_image_height(read_write image2d_msaa_t image);
/// int get_image_height(read_only image2d_t image);
/// int get_image_height(write_only image2d_t image);
/// int get_image_height(read_write image2d_t image);
/// int get_image_height(read_only image3d_t image);
/// int get_image_height(write_only image3d_t image);
/// int get_image_height(read_write image3d_t image);
/// ```
pub trait GetImageHeight<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_height(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_num_mip_levels`.
///
/// ```c
/// int get_image_num_mip_levels(read_only image1d_array_t image);
/// int get_image_num_mip_levels(write_only image1d_array_t image);
/// int get_image_num_mip_levels(read_write image1d_array_t image);
/// int get_image_num_mip_levels(read_only image1d_t image);
/// int get_image_num_mip_levels(write_only image1d_t image);
/// int get_image_num_mip_levels(read_write image1d_t image);
/// int get_image_num_mip_levels(read_only image2d_array_depth_t image);
/// int get_image_num_mip_levels(write_only image2d_array_depth_t image);
/// int get_image_num_mip_levels(read_write image2d_array_depth_t image);
/// int get_image_num_mip_levels(read_only image2d_array_t image);
/// int get_image_num_mip_levels(write_only image2d_array_t image);
/// int get_image_num_mip_levels(read_write image2d_array_t image);
/// int get_image_num_mip_levels(read_only image2d_depth_t image);
/// int get_image_num_mip_levels(write_only image2d_depth_t image);
/// int get_image_num_mip_levels(read_write image2d_depth_t image);
/// int get_image_num_mip_levels(read_only image2d_t image);
/// int get_image_num_mip_levels(write_only image2d_t image);
/// int get_image_num_mip_levels(read_write image2d_t image);
/// int get_image_num_mip_levels(read_only image3d_t image);
/// int get_image_num_mip_levels(write_only image3d_t image);
/// int get_image_num_mip_levels(read_write image3d_t image);
/// ```
pub trait GetImageNumMipLevels<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_num_mip_levels(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_num_samples`.
///
/// ```c
/// int get_image_num_samples(read_only image2d_array_msaa_depth_t image);
/// int get_image_num_samples(write_only image2d_array_msaa_depth_t image);
/// int get_image_num_samples(read_write image2d_array_msaa_depth_t image);
/// int get_image_num_samples(read_only image2d_array_msaa_t image);
/// int get_image_num_samples(write_only image2d_array_msaa_t image);
/// int get_image_num_samples(read_write image2d_array_msaa_t image);
/// int get_image_num_samples(read_only image2d_msaa_depth_t image);
/// int get_image_num_samples(write_only image2d_msaa_depth_t image);
/// int get_image_num_samples(read_write image2d_msaa_depth_t image);
/// int get_image_num_samples(read_only image2d_msaa_t image);
/// int get_image_num_samples(write_only image2d_msaa_t image);
/// int get_image_num_samples(read_write image2d_msaa_t image);
/// ```
pub trait GetImageNumSamples<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_num_samples(&self, args: Args) -> Self::Output;
}

/// The overloads of `get_image_width`.
///
/// ```c
/// int get_image_width(read_only image1d_array_t image);
/// int get_image_width(write_only image1d_array_t image);
/// int get_image_width(read_write image1d_array_t image);
/// int get_image_width(read_only image1d_buffer_t image);
/// int get_image_width(write_only image1d_buffer_t image);
/// int get_image_width(read_write image1d_buffer_t image);
/// int get_image_width(read_only image1d_t image);
/// int get_image_width(write_only image1d_t image);
/// int get_image_width(read_write image1d_t image);
/// int get_image_width(read_only image2d_array_depth_t image);
/// int get_image_width(write_only image2d_array_depth_t image);
/// int get_image_width(read_write image2d_array_depth_t image);
/// int get_image_width(read_only image2d_array_msaa_depth_t image);
/// int get_image_width(write_only image2d_array_msaa_depth_t image);
/// int get_image_width(read_write image2d_array_msaa_depth_t image);
/// int get_image_width(read_only image2d_array_msaa_t image);
/// int get_image_width(write_only image2d_array_msaa_t image);
/// int get_image_width(read_write image2d_array_msaa_t image);
/// int get_image_width(read_only image2d_array_t image);
/// int get_image_width(write_only image2d_array_t image);
/// int get_image_width(read_write image2d_array_t image);
/// int get_image_width(read_only image2d_depth_t image);
/// int get_image_width(write_only image2d_depth_t image);
/// int get_image_width(read_write image2d_depth_t image);
/// int get_image_width(read_only image2d_msaa_depth_t image);
/// int get_image_width(write_only image2d_msaa_depth_t image);
/// int get_image_width(read_write image2d_msaa_depth_t image);
/// int get_image_width(read_only image2d_msaa_t image);
/// int get_image_width(write_only image2d_msaa_t image);
/// int get_image_width(read_write image2d_msaa_t image);
/// int get_image_width(read_only image2d_t image);
/// int get_image_width(write_only image2d_t image);
/// int get_image_width(read_write image2d_t image);
/// int get_image_width(read_only image3d_t image);
/// int get_image_width(write_only image3d_t image);
/// int get_image_width(read_write image3d_t image);
/// ```
pub trait GetImageWidth<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn get_image_width(&self, args: Args) -> Self::Output;
}

/// The overloads of `read_imagef`.
///
/// ```c
/// float4 read_imagef(read_only image1d_array_t image, int2 coord);
/// float4 read_imagef(read_write image1d_array_t image, int2 coord);
/// float4 read_imagef(read_only image1d_array_t image, sampler_t sampler, float2 coord);
/// float4 read_imagef(read_only image1d_array_t image, sampler_t sampler, float2 coord, float lod);
/// float4 read_imagef(read_only image1d_array_t image, sampler_t sampler, float2 coord, float gradient_x, float gradient_y);
/// float4 read_imagef(read_only image1d_array_t image, sampler_t sampler, int2 coord);
/// float4 read_imagef(read_only image1d_buffer_t image, int coord);
/// float4 read_imagef(read_write image1d_buffer_t image, int coord);
/// float4 read_imagef(read_only image1d_t image, int coord);
/// float4 read_imagef(read_write image1d_t image, int coord);
/// float4 read_imagef(read_only image1d_t image, sampler_t sampler, float coord);
/// float4 read_imagef(read_only image1d_t image, sampler_t sampler, float coord, float lod);
/// float4 read_imagef(read_only image1d_t image, sampler_t sampler, float coord, float gradient_x, float gradient_y);
/// float4 read_imagef(read_only image1d_t image, sampler_t sampler, int coord);
/// float read_imagef(read_only image2d_array_depth_t image, int4 coord);
/// float read_imagef(read_write image2d_array_depth_t image, int4 coord);
/// float read_imagef(read_only image2d_array_depth_t image, sampler_t sampler, float4 coord);
/// float read_imagef(read_only image2d_array_depth_t image, sampler_t sampler, float4 coord, float lod);
/// float read_imagef(read_only image2d_array_depth_t image, sampler_t sampler, float4 coord, float2 gradient_x, float2 gradient_y);
/// float read_imagef(read_only image2d_array_depth_t image, sampler_t sampler, int4 coord);
/// float read_imagef(read_only image2d_array_msaa_depth_t image, int4 coord, int sample);
/// float4 read_imagef(read_only image2d_array_msaa_t image, int4 coord, int sample);
/// float4 read_imagef(read_only image2d_array_t image, int4 coord);
/// float4 read_imagef(read_write image2d_array_t image, int4 coord);
/// float4 read_imagef(read_only image2d_array_t image, sampler_t sampler, float4 coord);
/// float4 read_imagef(read_only image2d_array_t image, sampler_t sampler, float4 coord, float lod);
/// float4 read_imagef(read_only image2d_array_t image, sampler_t sampler, float4 coord, float2 gradient_x, float2 gradient_y);
/// float4 read_imagef(read_only image2d_array_t image, sampler_t sampler, int4 coord);
/// float read_imagef(read_only image2d_depth_t image, int2 coord);
/// float read_imagef(read_write image2d_depth_t image, int2 coord);
/// float read_imagef(read_only image2d_depth_t image, sampler_t sampler, float2 coord);
/// float read_imagef(read_only image2d_depth_t image, sampler_t sampler, float2 coord, float lod);
/// float read_imagef(read_only image2d_depth_t image, sampler_t sampler, float2 coord, float2 gradient_x, float2 gradient_y);
/// float read_imagef(read_only image2d_depth_t image, sampler_t sampler, int2 coord);
/// float read_imagef(read_only image2d_msaa_depth_t image, int2 coord, int sample);
/// float4 read_imagef(read_only image2d_msaa_t image, int2 coord, int sample);
/// float4 read_imagef(read_only image2d_t image, int2 coord);
/// float4 read_imagef(read_write image2d_t image, int2 coord);
/// float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 coord);
/// float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 coord, float lod);
/// float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 coord, float2 gradient_x, float2 gradient_y);
/// float4 read_imagef(read_only image2d_t image, sampler_t sampler, int2 coord);
/// float4 read_imagef(read_only image3d_t image, int4 coord);
/// float4 read_imagef(read_write image3d_t image, int4 coord);
/// float4 read_imagef(read_only image3d_t image, sampler_t sampler, float4 coord);
/// float4 read_imagef(read_only image3d_t image, sampler_t sampler, float4 coord, float lod);
/// float4 read_imagef(read_only image3d_t image, sampler_t sampler, float4 coord, float4 gradient_x, float4 gradient_y);
/// float4 read_imagef(read_only image3d_t image, sampler_t sampler, int4 coord);
/// ```
pub trait ReadImagef<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn read_imagef(&self, args: Args) -> Self::Output;
}

/// The overloads of `read_imageh`.
///
/// ```c
/// half4 read_imageh(read_only image1d_array_t image, int2 coord);
/// half4 read_imageh(read_write image1d_array_t image, int2 coord);
/// half4 read_imageh(read_only image1d_array_t image, sampler_t sampler, float2 coord);
/// half4 read_imageh(read_only image1d_array_t image, sampler_t sampler, int2 coord);
/// half4 read_imageh(read_only image1d_buffer_t image, int coord);
/// half4 read_imageh(read_write image1d_buffer_t image, int coord);
/// half4 read_imageh(read_only image1d_t image, int coord);
/// half4 read_imageh(read_write image1d_t image, int coord);
/// half4 read_imageh(read_only image1d_t image, sampler_t sampler, float coord);
/// half4 read_imageh(read_only image1d_t image, sampler_t sampler, int coord);
/// half4 read_imageh(read_only image2d_array_t image, int4 coord);
/// half4 read_imageh(read_write image2d_array_t image, int4 coord);
/// half4 read_imageh(read_only image2d_array_t image, sampler_t sampler, float4 coord);
/// half4 read_imageh(read_only image2d_array_t image, sampler_t sampler, int4 coord);
/// half4 read_imageh(read_only image2d_t image, int2 coord);
/// half4 read_imageh(read_write image2d_t image, int2 coord);
/// half4 read_imageh(read_only image2d_t image, sampler_t sampler, float2 coord);
/// half4 read_imageh(read_only image2d_t image, sampler_t sampler, int2 coord);
/// half4 read_imageh(read_only image3d_t image, int4 coord);
/// half4 read_imageh(read_write image3d_t image, int4 coord);
/// half4 read_imageh(read_only image3d_t image, sampler_t sampler, float4 coord);
/// half4 read_imageh(read_only image3d_t image, sampler_t sampler, int4 coord);
/// ```
pub trait ReadImageh<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn read_imageh(&self, args: Args) -> Self::Output;
}

/// The overloads of `read_imagei`.
///
/// ```c
/// int4 read_imagei(read_only image1d_array_t image, int2 coord);
/// int4 read_imagei(read_write image1d_array_t image, int2 coord);
/// int4 read_imagei(read_only image1d_array_t image, sampler_t sampler, float2 coord);
/// int4 read_imagei(read_only image1d_array_t image, sampler_t sampler, float2 coord, float lod);
/// int4 read_imagei(read_only image1d_array_t image, sampler_t sampler, float2 coord, float gradient_x, float gradient_y);
/// int4 read_imagei(read_only image1d_array_t image, sampler_t sampler, int2 coord);
/// int4 read_imagei(read_only image1d_buffer_t image, int coord);
/// int4 read_imagei(read_write image1d_buffer_t image, int coord);
/// int4 read_imagei(read_only image1d_t image, int coord);
/// int4 read_imagei(read_write image1d_t image, int coord);
/// int4 read_imagei(read_only image1d_t image, sampler_t sampler, float coord);
/// int4 read_imagei(read_only image1d_t image, sampler_t sampler, float coord, float lod);
/// int4 read_imagei(read_only image1d_t image, sampler_t sampler, float coord, float gradient_x, float gradient_y);
/// int4 read_imagei(read_only image1d_t image, sampler_t sampler, int coord);
/// int4 read_imagei(read_only image2d_array_msaa_t image, int4 coord, int sample);
/// int4 read_imagei(read_only image2d_array_t image, int4 coord);
/// int4 read_imagei(read_write image2d_array_t image, int4 coord);
/// int4 read_imagei(read_only image2d_array_t image, sampler_t sampler, float4 coord);
/// int4 read_imagei(read_only image2d_array_t image, sampler_t sampler, float4 coord, float lod);
/// int4 read_imagei(read_only image2d_array_t image, sampler_t sampler, float4 coord, float2 gradient_x, float2 gradient_y);
/// int4 read_imagei(read_only image2d_array_t image, sampler_t sampler, int4 coord);
/// int4 read_imagei(read_only image2d_msaa_t image, int2 coord, int sample);
/// int4 read_imagei(read_only image2d_t image, int2 coord);
/// int4 read_imagei(read_write image2d_t image, int2 coord);
/// int4 read_imagei(read_only image2d_t image, sampler_t sampler, float2 coord);
/// int4 read_imagei(read_only image2d_t image, sampler_t sampler, float2 coord, float lod);
/// int4 read_imagei(read_only image2d_t image, sampler_t sampler, float2 coord, float2 gradient_x, float2 gradient_y);
/// int4 read_imagei(read_only image2d_t image, sampler_t sampler, int2 coord);
/// int4 read_imagei(read_only image3d_t image, int4 coord);
/// int4 read_imagei(read_write image3d_t image, int4 coord);
/// int4 read_imagei(read_only image3d_t image, sampler_t sampler, float4 coord);
/// int4 read_imagei(read_only image3d_t image, sampler_t sampler, float4 coord, float lod);
/// int4 read_imagei(read_only image3d_t image, sampler_t sampler, float4 coord, float4 gradient_x, float4 gradient_y);
/// int4 read_imagei(read_only image3d_t image, sampler_t sampler, int4 coord);
/// ```
pub trait ReadImagei<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn read_imagei(&self, args: Args) -> Self::Output;
}

/// The overloads of `read_imageui`.
///
/// ```c
/// uint4 read_imageui(read_only image1d_array_t image, int2 coord);
/// uint4 read_imageui(read_write image1d_array_t image, int2 coord);
/// uint4 read_imageui(read_only image1d_array_t image, sampler_t sampler, float2 coord);
/// uint4 read_imageui(read_only image1d_array_t image, sampler_t sampler, float2 coord, float lod);
/// uint4 read_imageui(read_only image1d_array_t image, sampler_t sampler, float2 coord, float gradient_x, float gradient_y);
/// uint4 read_imageui(read_only image1d_array_t image, sampler_t sampler, int2 coord);
/// uint4 read_imageui(read_only image1d_buffer_t image, int coord);
/// uint4 read_imageui(read_write image1d_buffer_t image, int coord);
/// uint4 read_imageui(read_only image1d_t image, int coord);
/// uint4 read_imageui(read_write image1d_t image, int coord);
/// uint4 read_imageui(read_only image1d_t image, sampler_t sampler, float coord);
/// uint4 read_imageui(read_only image1d_t image, sampler_t sampler, float coord, float lod);
/// uint4 read_imageui(read_only image1d_t image, sampler_t sampler, float coord, float gradient_x, float gradient_y);
/// uint4 read_imageui(read_only image1d_t image, sampler_t sampler, int coord);
/// uint4 read_imageui(read_only image2d_array_msaa_t image, int4 coord, int sample);
/// uint4 read_imageui(read_only image2d_array_t image, int4 coord);
/// uint4 read_imageui(read_write image2d_array_t image, int4 coord);
/// uint4 read_imageui(read_only image2d_array_t image, sampler_t sampler, float4 coord);
/// uint4 read_imageui(read_only image2d_array_t image, sampler_t sampler, float4 coord, float lod);
/// uint4 read_imageui(read_only image2d_array_t image, sampler_t sampler, float4 coord, float2 gradient_x, float2 gradient_y);
/// uint4 read_imageui(read_only image2d_array_t image, sampler_t sampler, int4 coord);
/// uint4 read_imageui(read_only image2d_msaa_t image, int2 coord, int sample);
/// uint4 read_imageui(read_only image2d_t image, int2 coord);
/// uint4 read_imageui(read_write image2d_t image, int2 coord);
/// uint4 read_imageui(read_only image2d_t image, sampler_t sampler, float2 coord);
/// uint4 read_imageui(read_only image2d_t image, sampler_t sampler, float2 coord, float lod);
/// uint4 read_imageui(read_only image2d_t image, sampler_t sampler, float2 coord, float2 gradient_x, float2 gradient_y);
/// uint4 read_imageui(read_only image2d_t image, sampler_t sampler, int2 coord);
/// uint4 read_imageui(read_only image3d_t image, int4 coord);
/// uint4 read_imageui(read_write image3d_t image, int4 coord);
/// uint4 read_imageui(read_only image3d_t image, sampler_t sampler, float4 coord);
/// uint4 read_imageui(read_only image3d_t image, sampler_t sampler, float4 coord, float lod);
/// uint4 read_imageui(read_only image3d_t image, sampler_t sampler, float4 coord, float4 gradient_x, float4 gradient_y);
/// uint4 read_imageui(read_only image3d_t image, sampler_t sampler, int4 coord);
/// ```
pub trait ReadImageui<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn read_imageui(&self, args: Args) -> Self::Output;
}

/// The overloads of `write_imagef`.
///
/// ```c
/// void write_imagef(write_only image1d_array_t image, int2 coord, float4 color);
/// void write_imagef(read_write image1d_array_t image, int2 coord, float4 color);
/// void write_imagef(write_only image1d_array_t image, int2 coord, int lod, float4 color);
/// void write_imagef(write_only image1d_buffer_t image, int coord, float4 color);
/// void write_imagef(read_write image1d_buffer_t image, int coord, float4 color);
/// void write_imagef(write_only image1d_t image, int coord, float4 color);
/// void write_imagef(read_write image1d_t image, int coord, float4 color);
/// void write_imagef(write_only image1d_t image, int coord, int lod, float4 color);
/// void write_imagef(write_only image2d_array_depth_t image, int4 coord, float depth);
/// void write_imagef(read_write image2d_array_depth_t image, int4 coord, float depth);
/// void write_imagef(write_only image2d_array_depth_t image, int4 coord, int lod, float depth);
/// void write_imagef(write_only image2d_array_t image, int4 coord, float4 color);
/// void write_imagef(read_write image2d_array_t image, int4 coord, float4 color);
/// void write_imagef(write_only image2d_array_t image, int4 coord, int lod, float4 color);
/// void write_imagef(write_only image2d_depth_t image, int2 coord, float depth);
/// void write_imagef(read_write image2d_depth_t image, int2 coord, float depth);
/// void write_imagef(write_only image2d_depth_t image, int2 coord, int lod, float depth);
/// void write_imagef(write_only image2d_t image, int2 coord, float4 color);
/// void write_imagef(read_write image2d_t image, int2 coord, float4 color);
/// void write_imagef(write_only image2d_t image, int2 coord, int lod, float4 color);
/// void write_imagef(write_only image3d_t image, int4 coord, float4 color);
/// void write_imagef(read_write image3d_t image, int4 coord, float4 color);
/// void write_imagef(write_only image3d_t image, int4 coord, int lod, float4 color);
/// ```
pub trait WriteImagef<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn write_imagef(&mut self, args: Args) -> Self::Output;
}

/// The overloads of `write_imageh`.
///
/// ```c
/// void write_imageh(write_only image1d_array_t image, int2 coord, half4 color);
/// void write_imageh(read_write image1d_array_t image, int2 coord, half4 color);
/// void write_imageh(write_only image1d_buffer_t image, int coord, half4 color);
/// void write_imageh(read_write image1d_buffer_t image, int coord, half4 color);
/// void write_imageh(write_only image1d_t image, int coord, half4 color);
/// void write_imageh(read_write image1d_t image, int coord, half4 color);
/// void write_imageh(write_only image2d_array_t image, int4 coord, half4 color);
/// void write_imageh(read_write image2d_array_t image, int4 coord, half4 color);
/// void write_imageh(write_only image2d_t image, int2 coord, half4 color);
/// void write_imageh(read_write image2d_t image, int2 coord, half4 color);
/// void write_imageh(write_only image3d_t image, int4 coord, half4 color);
/// void write_imageh(read_write image3d_t image, int4 coord, half4 color);
/// ```
pub trait WriteImageh<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn write_imageh(&mut self, args: Args) -> Self::Output;
}

/// The overloads of `write_imagei`.
///
/// ```c
/// void write_imagei(write_only image1d_array_t image, int2 coord, int lod, int4 color);
/// void write_imagei(write_only image1d_array_t image, int2 coord, int4 color);
/// void write_imagei(read_write image1d_array_t image, int2 coord, int4 color);
/// void write_imagei(write_only image1d_buffer_t image, int coord, int4 color);
/// void write_imagei(read_write image1d_buffer_t image, int coord, int4 color);
/// void write_imagei(write_only image1d_t image, int coord, int lod, int4 color);
/// void write_imagei(write_only image1d_t image, int coord, int4 color);
/// void write_imagei(read_write image1d_t image, int coord, int4 color);
/// void write_imagei(write_only image2d_array_t image, int4 coord, int lod, int4 color);
/// void write_imagei(write_only image2d_array_t image, int4 coord, int4 color);
/// void write_imagei(read_write image2d_array_t image, int4 coord, int4 color);
/// void write_imagei(write_only image2d_t image, int2 coord, int lod, int4 color);
/// void write_imagei(write_only image2d_t image, int2 coord, int4 color);
/// void write_imagei(read_write image2d_t image, int2 coord, int4 color);
/// void write_imagei(write_only image3d_t image, int4 coord, int lod, int4 color);
/// void write_imagei(write_only image3d_t image, int4 coord, int4 color);
/// void write_imagei(read_write image3d_t image, int4 coord, int4 color);
/// ```
pub trait WriteImagei<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn write_imagei(&mut self, args: Args) -> Self::Output;
}

/// The overloads of `write_imageui`.
///
/// ```c
/// void write_imageui(write_only image1d_array_t image, int2 coord, int lod, uint4 color);
/// void write_imageui(write_only image1d_array_t image, int2 coord, uint4 color);
/// void write_imageui(read_write image1d_array_t image, int2 coord, uint4 color);
/// void write_imageui(write_only image1d_buffer_t image, int coord, uint4 color);
/// void write_imageui(read_write image1d_buffer_t image, int coord, uint4 color);
/// void write_imageui(write_only image1d_t image, int coord, int lod, uint4 color);
/// void write_imageui(write_only image1d_t image, int coord, uint4 color);
/// void write_imageui(read_write image1d_t image, int coord, uint4 color);
/// void write_imageui(write_only image2d_array_t image, int4 coord, int lod, uint4 color);
/// void write_imageui(write_only image2d_array_t image, int4 coord, uint4 color);
/// void write_imageui(read_write image2d_array_t image, int4 coord, uint4 color);
/// void write_imageui(write_only image2d_t image, int2 coord, int lod, uint4 color);
/// void write_imageui(write_only image2d_t image, int2 coord, uint4 color);
/// void write_imageui(read_write image2d_t image, int2 coord, uint4 color);
/// void write_imageui(write_only image3d_t image, int4 coord, int lod, uint4 color);
/// void write_imageui(write_only image3d_t image, int4 coord, uint4 color);
/// void write_imageui(read_write image3d_t image, int4 coord, uint4 color);
/// ```
pub trait WriteImageui<Args> {
    /// What this overload returns.
    type Output;

    /// Calls the overload that takes `args`.
    fn write_imageui(&mut self, args: Args) -> Self::Output;
}
