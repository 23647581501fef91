//! Recovery from a lack of memory, under the embedded driver's budget.

use std::ffi::c_void;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};

use clspec::ErrorKind::OutOfMemory;
use clspec::prelude::*;
use clspec::sys::{self, cl_command_queue, cl_event, cl_mem};
use clspec::{ErrorCode, EvictionHook, Result};

use crate::any_driver::{contents, pause, refused};
use crate::mock;

fn queue_with(budget: usize) -> Result<Queue> {
    let queue = Queue::new(&Device::embedded()?)?;
    queue.context().set_memory_budget(Some(budget)).map(|()| queue)
}

/// A hook that frees nothing, and the sizes that it is called with.
fn idle_hook(context: &Context, answer: bool) -> (EvictionHook, Arc<Mutex<Vec<usize>>>) {
    let calls = Arc::new(Mutex::new(Vec::new()));
    let seen = calls.clone();
    let hook = move |bytes| {
        seen.lock().unwrap().push(bytes);
        answer
    };
    (context.on_out_of_memory(hook), calls)
}

#[test]
fn finished_work_gives_its_memory_back_before_the_hook_is_asked() -> Result<()> {
    let queue = queue_with(1000)?;
    let ((_hook, calls), gate) =
        (idle_hook(queue.context(), false), UserEvent::new(queue.context())?);
    queue.after([&gate]).submit_fill(&mut Buffer::<u8>::new(queue.context(), 600)?, .., 1)?;
    std::thread::scope(|scope| {
        scope.spawn(|| {
            pause();
            gate.complete().unwrap();
        });
        Buffer::<u8>::new(queue.context(), 600)
    })?;
    assert!(calls.lock().unwrap().is_empty());
    Ok(())
}

#[test]
fn work_that_waits_for_the_caller_does_not_hang_it() -> Result<()> {
    let queue = queue_with(1000)?;
    let gate = UserEvent::new(queue.context())?;
    queue.after([&gate]).submit_fill(&mut Buffer::<u8>::new(queue.context(), 600)?, .., 1)?;
    refused(Buffer::<u8>::new(queue.context(), 600), OutOfMemory, &["600 bytes"]);
    Ok(())
}

#[test]
fn the_hook_evicts_until_the_memory_fits() -> Result<()> {
    let queue = queue_with(1000)?;
    let cache =
        (0..5).map(|_| Buffer::<u8>::new(queue.context(), 200)).collect::<Result<Vec<_>>>()?;
    let cache = Arc::new(Mutex::new(cache));
    let evicted = cache.clone();
    let _hook = queue.context().on_out_of_memory(move |_| evicted.lock().unwrap().pop().is_some());
    let _image = Image2d::new(queue.context(), ImageFormat::RGBA_UNORM_INT8, [25, 5])?;
    assert_eq!(cache.lock().unwrap().len(), 2);
    Ok(())
}

#[test]
fn retries_are_bounded_and_the_error_has_the_size() -> Result<()> {
    let queue = queue_with(1000)?;
    let (hook, calls) = idle_hook(queue.context(), true);
    let error = refused(
        Buffer::<u32>::new(queue.context(), 300),
        OutOfMemory,
        &["clCreateBuffer", "1200 bytes"],
    );
    assert_eq!(
        (error.code(), error.bytes_requested()),
        (ErrorCode::MEM_OBJECT_ALLOCATION_FAILURE, Some(1200))
    );
    drop(hook);
    refused(Buffer::<u32>::new(queue.context(), 400), OutOfMemory, &["1600 bytes"]);
    assert_eq!(*calls.lock().unwrap(), [1200; 8]);
    Ok(())
}

#[test]
fn a_hook_that_allocates_is_not_called_again() -> Result<()> {
    let (queue, calls) = (queue_with(10)?, Arc::new(AtomicUsize::new(0)));
    let (context, counted) = (queue.context().clone(), calls.clone());
    let _hook = queue.context().on_out_of_memory(move |bytes| {
        counted.fetch_add(1, SeqCst);
        Buffer::<u8>::new(&context, bytes).is_ok()
    });
    refused(Buffer::<u8>::new(queue.context(), 11), OutOfMemory, &["11 bytes"]);
    assert_eq!(calls.load(SeqCst), 1);
    Ok(())
}

#[test]
fn a_hook_that_panics_only_fails_the_call() -> Result<()> {
    let queue = queue_with(10)?;
    let hook =
        queue.context().on_out_of_memory(|_| std::panic::resume_unwind(Box::new("its own fault")));
    refused(Buffer::<u8>::new(queue.context(), 11), OutOfMemory, &["11 bytes"]);
    drop(hook);
    let (_hook, calls) = idle_hook(queue.context(), false);
    refused(Buffer::<u8>::new(queue.context(), 12), OutOfMemory, &["12 bytes"]);
    assert_eq!(*calls.lock().unwrap(), [12]);
    Ok(())
}

#[test]
fn an_enqueue_is_tried_again() -> Result<()> {
    static REFUSALS: AtomicUsize = AtomicUsize::new(0);
    /// As a driver that allocates on first use.
    unsafe extern "system" fn write(
        queue: cl_command_queue,
        buffer: cl_mem,
        blocking: u32,
        offset: usize,
        size: usize,
        host: *const c_void,
        count: u32,
        list: *const cl_event,
        event: *mut cl_event,
    ) -> i32 {
        if REFUSALS.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1)).is_ok() {
            return sys::CL_MEM_OBJECT_ALLOCATION_FAILURE;
        }
        // SAFETY: the call's contract.
        unsafe {
            mock::real().clEnqueueWriteBuffer(
                queue, buffer, blocking, offset, size, host, count, list, event,
            )
        }
    }
    let queue = mock::queue(|cl| cl.clEnqueueWriteBuffer = Some(write));
    let (mut buffer, (_hook, calls)) =
        (Buffer::<u8>::new(queue.context(), 4)?, idle_hook(queue.context(), true));
    REFUSALS.store(4, SeqCst);
    queue.submit_write(&mut buffer, ..2, [1, 2])?;
    assert_eq!(
        (contents(&queue, &buffer)?, calls.lock().unwrap().clone()),
        (vec![1, 2, 0, 0], vec![4; 3])
    );
    REFUSALS.store(100, SeqCst);
    refused(
        queue.write(&mut buffer, ..2, &[3, 4]),
        OutOfMemory,
        &["clEnqueueWriteBuffer", "4 bytes"],
    );
    assert_eq!(REFUSALS.load(SeqCst), 90);
    Ok(())
}
