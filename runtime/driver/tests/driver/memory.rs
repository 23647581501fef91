//! Flags, lifetimes, mappings, the budget and large transfers.

use std::ffi::c_void;
use std::sync::Mutex;

use clspec_api::ErrorCode;

use crate::rig::*;

fn map(
    rig: &Rig,
    buffer: cl_mem,
    flags: u64,
    offset: usize,
    size: usize,
) -> Result<*mut c_void, cl_int> {
    made(|code| unsafe {
        CL.clEnqueueMapBuffer(
            rig.queue,
            buffer,
            CL_TRUE,
            flags,
            offset,
            size,
            0,
            null(),
            null_mut(),
            code,
        )
    })
}

#[test]
fn a_refusal_is_explained_and_changes_nothing() {
    let rig = Rig::new(0);
    let (buffer, mut event) = (rig.buffer(&[1; 64]), null_mut());
    let write = |offset, event| unsafe {
        CL.clEnqueueWriteBuffer(
            rig.queue,
            buffer,
            CL_TRUE,
            offset,
            64,
            [2u8; 64].as_ptr().cast(),
            0,
            null(),
            event,
        )
    };
    assert_eq!([write(32, &mut event), write(usize::MAX, &mut event)], [CL_INVALID_VALUE; 2]);
    assert_eq!((rig.contents(buffer), event), (vec![1; 64], null_mut()));
    assert_eq!(
        rig.messages.lock().unwrap()[0],
        "clEnqueueWriteBuffer: CL_INVALID_VALUE: the region ends at byte 96, but the object has 64"
    );
}

#[test]
fn sub_buffers_inherit_and_narrow() {
    let (rig, mut host) = (Rig::new(0), vec![0u8; 513]);
    let (start, flags) =
        (host[1..].as_mut_ptr(), CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY | CL_MEM_HOST_READ_ONLY);
    let parent = rig.try_buffer(flags, 512, start).unwrap();
    let child = rig.sub_buffer(parent, 0, 128, 8).unwrap();
    assert_eq!(info::<_, u64>(CL.clGetMemObjectInfo, child, CL_MEM_FLAGS), flags);
    assert_eq!(
        info::<_, *mut u8>(CL.clGetMemObjectInfo, child, CL_MEM_HOST_PTR),
        start.wrapping_add(128)
    );
    assert_eq!(map(&rig, child, CL_MAP_READ, 2, 4), Ok(start.wrapping_add(130).cast()));
    assert_eq!(map(&rig, child, CL_MAP_WRITE_INVALIDATE_REGION, 0, 4), Err(CL_INVALID_OPERATION));
    for wider in [
        CL_MEM_READ_WRITE,
        CL_MEM_WRITE_ONLY,
        CL_MEM_HOST_WRITE_ONLY,
        CL_MEM_USE_HOST_PTR,
        CL_MEM_KERNEL_READ_AND_WRITE,
    ] {
        assert_eq!(rig.sub_buffer(parent, wider, 0, 8), Err(CL_INVALID_VALUE));
    }
    assert!(rig.sub_buffer(parent, CL_MEM_HOST_NO_ACCESS, 0, 8).is_ok());
    assert_eq!(rig.sub_buffer(parent, 0, 64, 8), Err(CL_MISALIGNED_SUB_BUFFER_OFFSET));
    assert_eq!(rig.sub_buffer(parent, 0, 512, 1), Err(CL_INVALID_VALUE));
    assert_eq!(rig.sub_buffer(parent, 0, 0, 0), Err(CL_INVALID_BUFFER_SIZE));
    assert_eq!(rig.sub_buffer(child, 0, 0, 1), Err(CL_INVALID_MEM_OBJECT));
}

#[test]
fn mappings_are_counted_and_writers_may_not_overlap() {
    let rig = Rig::new(0);
    let buffer = rig.buffer(&[0; 256]);
    let child = rig.sub_buffer(buffer, 0, 128, 128).unwrap();
    let unmap = |object, address| unsafe {
        CL.clEnqueueUnmapMemObject(rig.queue, object, address, 0, null(), null_mut())
    };
    let [first, second] = [(); 2].map(|()| map(&rig, buffer, CL_MAP_READ, 0, 8).unwrap());
    assert_eq!(info::<_, u32>(CL.clGetMemObjectInfo, buffer, CL_MEM_MAP_COUNT), 2);
    assert_eq!(
        [unmap(child, first), unmap(buffer, first), unmap(buffer, second), unmap(buffer, first)],
        [CL_INVALID_VALUE, 0, 0, CL_INVALID_VALUE]
    );

    map(&rig, child, CL_MAP_WRITE, 0, 8).unwrap();
    assert_eq!(map(&rig, buffer, CL_MAP_WRITE, 120, 9), Err(CL_INVALID_OPERATION));
    assert!(map(&rig, buffer, CL_MAP_WRITE, 120, 8).is_ok());
    ok(unsafe { CL.clReleaseMemObject(child) });
    assert!(map(&rig, buffer, CL_MAP_WRITE, 128, 8).is_ok());
}

#[test]
fn commands_that_move_nothing_still_take_their_turn() {
    let rig = Rig::new(0);
    let (buffer, gate, mut byte) = (rig.buffer(&[1, 2]), rig.gate(), 9u8);
    let (queue, host) = (rig.queue, (&raw mut byte).cast());
    let events = unsafe {
        [
            event_of(|event| {
                CL.clEnqueueMigrateMemObjects(
                    queue,
                    1,
                    &buffer,
                    CL_MIGRATE_MEM_OBJECT_HOST,
                    1,
                    &gate,
                    event,
                )
            }),
            event_of(|event| {
                CL.clEnqueueCopyBuffer(queue, buffer, buffer, 2, 2, 0, 0, null(), event)
            }),
            event_of(|event| {
                CL.clEnqueueFillBuffer(queue, buffer, host, 1, 0, 0, 0, null(), event)
            }),
            event_of(|event| {
                CL.clEnqueueReadBuffer(queue, buffer, CL_FALSE, 1, 0, host, 0, null(), event)
            }),
        ]
    };
    assert_eq!(events.map(status), [CL_QUEUED; 4]);
    ok(unsafe { CL.clSetUserEventStatus(gate, CL_COMPLETE) });
    assert_eq!((rig.contents(buffer), byte), (vec![1, 2], 9));
    assert_eq!(events.map(status), [CL_COMPLETE; 4]);
}

#[test]
fn destructors_run_newest_first_after_the_last_use() {
    static ORDER: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    unsafe extern "system" fn note<T>(_: T, number: *mut c_void) {
        ORDER.lock().unwrap().push(number.addr());
    }
    let rig = Rig::new(0);
    let (parent, gate) = (rig.buffer(&[0; 8]), rig.gate());
    let child = rig.sub_buffer(parent, 0, 0, 8).unwrap();
    let event = rig.set(child, 1, &[gate]);
    for (object, number) in [(parent, 3), (parent, 2), (child, 1)] {
        ok(unsafe {
            CL.clSetMemObjectDestructorCallback(
                object,
                Some(note),
                std::ptr::without_provenance_mut(number),
            )
        });
    }
    for object in [parent, child] {
        assert_eq!(info::<_, u32>(CL.clGetMemObjectInfo, object, CL_MEM_REFERENCE_COUNT), 1);
        ok(unsafe { CL.clReleaseMemObject(object) });
    }
    assert_eq!(*ORDER.lock().unwrap(), []);
    ok(unsafe { CL.clSetUserEventStatus(gate, CL_COMPLETE) });
    ok(wait(event));
    assert_eq!(*ORDER.lock().unwrap(), [1, 2, 3]);

    let rig = Rig::new(0);
    unsafe {
        ok(CL.clSetContextDestructorCallback(
            rig.context,
            Some(note),
            std::ptr::without_provenance_mut(4),
        ));
        ok(CL.clReleaseContext(rig.context));
        assert_eq!(*ORDER.lock().unwrap(), [1, 2, 3]);
        ok(CL.clReleaseCommandQueue(rig.queue));
    }
    assert_eq!(*ORDER.lock().unwrap(), [1, 2, 3, 4]);
}

#[test]
fn a_budget_binds_one_context_and_counts_packed_sizes() {
    let (rig, other, host) = (Rig::new(0), Rig::new(0), [0u8; 4096]);
    unsafe {
        assert_eq!(
            clspec_driver::set_memory_budget(rig.queue.cast(), None),
            Err(ErrorCode::INVALID_CONTEXT)
        );
        clspec_driver::set_memory_budget(rig.context, Some(1000)).unwrap();
    }
    let mut padded = shape(CL_MEM_OBJECT_IMAGE2D, [10, 10, 1]);
    padded.image_row_pitch = 400;
    let image = rig
        .image(CL_MEM_COPY_HOST_PTR, format(CL_RGBA, CL_UNORM_INT8), padded, host.as_ptr())
        .unwrap();
    assert_eq!(info::<_, usize>(CL.clGetImageInfo, image, CL_IMAGE_ROW_PITCH), 400);
    assert_eq!(rig.try_buffer(0, 601, null_mut()), Err(CL_MEM_OBJECT_ALLOCATION_FAILURE));
    assert!(
        rig.try_buffer(0, 600, null_mut()).is_ok() && other.try_buffer(0, 5000, null_mut()).is_ok()
    );
    assert!(rig.try_buffer(CL_MEM_USE_HOST_PTR, 4096, host.as_ptr().cast_mut()).is_ok());
    ok(unsafe { CL.clReleaseMemObject(image) });
    assert!(rig.try_buffer(0, 400, null_mut()).is_ok());
}

#[test]
fn what_the_machine_cannot_hold_is_an_error() {
    let rig = Rig::new(0);
    assert_eq!(rig.try_buffer(0, usize::MAX, null_mut()), Err(CL_INVALID_BUFFER_SIZE));
    let huge = shape(CL_MEM_OBJECT_IMAGE2D_ARRAY, [16384, 16384, 2048]);
    assert_eq!(
        rig.image(0, format(CL_RGBA, CL_FLOAT), huge, null()),
        Err(CL_MEM_OBJECT_ALLOCATION_FAILURE)
    );
}

/// These sizes are shared between threads, and the larger is streamed.
#[test]
fn large_unaligned_fills_and_copies_touch_exactly_their_bytes() {
    let rig = Rig::new(0);
    for size in [(3 << 20) + 384, (33 << 20) + 640] {
        let (source, mut host) = (noise(1, 4099).repeat(size / 4099 + 2), vec![0u8; size + 300]);
        let buffer =
            rig.try_buffer(CL_MEM_USE_HOST_PTR, size + 256, host[5..].as_mut_ptr()).unwrap();
        let mut expected = vec![0; size + 256];
        for len in [2, 128] {
            ok(unsafe {
                CL.clEnqueueFillBuffer(
                    rig.queue,
                    buffer,
                    source.as_ptr().cast(),
                    len,
                    128,
                    size,
                    0,
                    null(),
                    null_mut(),
                )
            });
            expected[128..][..size].copy_from_slice(&source[..len].repeat(size / len));
            assert!(rig.contents(buffer) == expected);
        }
        ok(unsafe {
            CL.clEnqueueWriteBuffer(
                rig.queue,
                buffer,
                CL_FALSE,
                77,
                size - 1,
                source[3..].as_ptr().cast(),
                0,
                null(),
                null_mut(),
            )
        });
        expected[77..][..size - 1].copy_from_slice(&source[3..][..size - 1]);
        assert!(rig.contents(buffer) == expected);

        let (row, pitch) = (3001, 3010);
        let (origin, region, from) = ([0; 3], [row, size / pitch, 1], source.as_ptr().cast());
        let (origin, region_pointer) = (origin.as_ptr(), region.as_ptr());
        ok(unsafe {
            CL.clEnqueueWriteBufferRect(
                rig.queue,
                buffer,
                CL_FALSE,
                origin,
                origin,
                region_pointer,
                pitch,
                0,
                0,
                0,
                from,
                0,
                null(),
                null_mut(),
            )
        });
        (0..region[1])
            .for_each(|y| expected[y * pitch..][..row].copy_from_slice(&source[y * row..][..row]));
        assert!(rig.contents(buffer) == expected);
    }
}
