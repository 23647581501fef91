//! The limits of the real device that a failed call was meant for.

use std::ptr::null_mut;

use clspec_api::sys::{self, cl_image_format};
use clspec_api::{
    ImageFormat, MemObjectType, command_queue_info, context_info, device_info,
    kernel_work_group_info, mem_info,
};
use clspec_driver::rehearsal::Limits;

use super::live_argument;
use crate::call::Call;
use crate::next::Live;
use crate::objects::Kind;
use crate::peek::{self, pointer};
use crate::plan::Purpose;
use crate::tracer::Tracer;

/// The device of the call's queue, or else the first of its context.
pub fn device_of<'a>(tracer: &'a Tracer, call: &Call<'_>) -> Option<Live<'a>> {
    if let Some(queue) = live_argument(tracer, call, Kind::QUEUE) {
        return queue.related(command_queue_info::DEVICE);
    }
    let of_memory = || live_argument(tracer, call, Kind::MEMORY)?.related(mem_info::CONTEXT);
    let context = live_argument(tracer, call, Kind::CONTEXT).or_else(of_memory)?;
    context.all_related(context_info::DEVICES).first().copied()
}

/// What the driver does not tell stays as the embedded driver has it.
pub fn of_call(tracer: &Tracer, call: &Call<'_>) -> Limits {
    fn set<T>(limit: &mut T, value: Option<T>) {
        if let Some(value) = value {
            *limit = value;
        }
    }
    let mut limits = Limits::default();
    let Some(device) = device_of(tracer, call) else { return limits };
    let bytes = |key| device.get(key).map(|bytes: u64| bytes.try_into().unwrap_or(usize::MAX));
    set(&mut limits.allocation, bytes(device_info::MAX_MEM_ALLOC_SIZE));
    set(
        &mut limits.alignment,
        device.get(device_info::MEM_BASE_ADDR_ALIGN).map(|bits| bits as usize / 8),
    );
    set(&mut limits.image_2d[0], device.get(device_info::IMAGE2D_MAX_WIDTH));
    set(&mut limits.image_2d[1], device.get(device_info::IMAGE2D_MAX_HEIGHT));
    set(&mut limits.image_3d[0], device.get(device_info::IMAGE3D_MAX_WIDTH));
    set(&mut limits.image_3d[1], device.get(device_info::IMAGE3D_MAX_HEIGHT));
    set(&mut limits.image_3d[2], device.get(device_info::IMAGE3D_MAX_DEPTH));
    set(&mut limits.layers, device.get(device_info::IMAGE_MAX_ARRAY_SIZE));
    set(&mut limits.buffer_pixels, device.get(device_info::IMAGE_MAX_BUFFER_SIZE));
    set(
        &mut limits.group_sides,
        device.get(device_info::MAX_WORK_ITEM_SIZES).and_then(|sides| sides.first_chunk().copied()),
    );
    limits.local_memory = bytes(device_info::LOCAL_MEM_SIZE);
    limits.formats = formats(tracer, call);
    if call.plan.purpose == Purpose::Launch {
        let kernel = live_argument(tracer, call, Kind::KERNEL);
        limits.group_items =
            kernel.and_then(|kernel| kernel.on(device).get(kernel_work_group_info::SIZE));
    }
    limits
}

/// The formats that the image which a call asks for could have had.
fn formats(tracer: &Tracer, call: &Call<'_>) -> Option<Vec<ImageFormat>> {
    call.position("image_format")?;
    let kind = match call.argument("image_desc") {
        Some(descriptor) => {
            peek::number(&peek::bytes(descriptor, size_of::<sys::cl_mem_object_type>())?) as u32
        }
        None if call.position("image_depth").is_some() => MemObjectType::IMAGE3D.0,
        None => MemObjectType::IMAGE2D.0,
    };
    let access = sys::CL_MEM_READ_WRITE | sys::CL_MEM_READ_ONLY | sys::CL_MEM_WRITE_ONLY;
    let flags = Some(call.argument("flags")? & access)
        .filter(|&flags| flags != 0)
        .unwrap_or(sys::CL_MEM_READ_WRITE);
    let context = pointer(live_argument(tracer, call, Kind::CONTEXT)?.handle);
    let mut count = 0;
    // SAFETY: the context is alive, and the list is null or has room for `room` formats.
    let mut ask = |room, list| unsafe {
        (tracer.next.table().clGetSupportedImageFormats(
            context,
            flags,
            kind,
            room,
            list,
            &raw mut count,
        ) == 0)
            .then_some(count)
    };
    let room = ask(0, null_mut())?;
    let mut formats = vec![cl_image_format::default(); room as usize];
    if room > 0 {
        ask(room, formats.as_mut_ptr())?;
    }
    Some(formats.into_iter().map(ImageFormat::from).collect())
}
