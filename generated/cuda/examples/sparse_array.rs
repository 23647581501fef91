//! Creates a sparse 256×256×256 array on the first CUDA device and prints its properties.
#![allow(unsafe_code)]

use std::ptr::null_mut;

use clspec_cuda_sys::*;

fn main() -> Result<(), String> {
    if let Err(error) = library() {
        println!("No CUDA driver: {error}");
        return Ok(());
    }
    let check = |call, status| {
        if status == CUDA_SUCCESS { Ok(()) } else { Err(format!("{call} returned {status}")) }
    };
    let descriptor = CUDA_ARRAY3D_DESCRIPTOR::zeroed()
        .with_width(256)
        .with_height(256)
        .with_depth(256)
        .with_format(CU_AD_FORMAT_UNSIGNED_INT8)
        .with_num_channels(4)
        .with_flags(CUDA_ARRAY3D_SPARSE);
    let (mut device, mut context, mut array) = (0, null_mut(), null_mut());
    let mut properties = CUDA_ARRAY_SPARSE_PROPERTIES::zeroed();

    // SAFETY: each pointer is to a live value of its type, and each handle is used only once its call has succeeded.
    unsafe {
        check("cuInit", cuInit(0))?;
        check("cuDeviceGet", cuDeviceGet(&mut device, 0))?;
        check("cuDevicePrimaryCtxRetain", cuDevicePrimaryCtxRetain(&mut context, device))?;
        check("cuCtxSetCurrent", cuCtxSetCurrent(context))?;
        check("cuArray3DCreate", cuArray3DCreate_v2(&mut array, &descriptor))?;
        check("cuArrayGetSparseProperties", cuArrayGetSparseProperties(&mut properties, array))?;
        check("cuArrayDestroy", cuArrayDestroy(array))?;
        check("cuDevicePrimaryCtxRelease", cuDevicePrimaryCtxRelease_v2(device))?;
    }
    let tile = properties.tile_extent();
    println!("Tiles of {}x{}x{}: {properties:?}", tile.width(), tile.height(), tile.depth());
    Ok(())
}
