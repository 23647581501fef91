//! Events, and the host memory that commands hold.

use std::sync::{Arc, mpsc};
use std::task::{Wake, Waker};
use std::time::Duration;

use clspec::prelude::*;
use clspec::{ErrorKind, Result};

use super::{contents, eventually, pause, refused, second_queue};

cases! {
    host_memory_outlives_a_drop_and_a_forget,
    memory_without_an_event_is_freed_without_a_finish,
    events_order_two_queues,
    a_future_is_woken,
    callbacks_run_on_the_crates_thread_and_survive_a_panic,
    a_profiling_queue_gives_times,
}

/// <https://github.com/beehive-lab/TornadoVM/pull/44>
fn host_memory_outlives_a_drop_and_a_forget(queue: &Queue) -> Result<()> {
    let (mut buffer, gate) =
        (Buffer::<u8>::new(queue.context(), 12)?, UserEvent::new(queue.context())?);
    let [dropped, forgotten, submitted] = [(); 3].map(|()| Arc::<[u8]>::from([1, 2, 3, 4]));
    let watched = [&dropped, &forgotten, &submitted].map(Arc::downgrade);
    let gated = queue.after([&gate]);
    drop(gated.start_write(&mut buffer, ..4, dropped)?);
    std::mem::forget(gated.start_write(&mut buffer, 4..8, forgotten)?);
    gated.submit_write(&mut buffer, 8.., submitted)?;
    pause();
    assert_eq!(watched.each_ref().map(|memory| memory.strong_count()), [1, 1, 1]);
    gate.complete()?;
    queue.finish()?;
    assert_eq!(contents(queue, &buffer)?, [1, 2, 3, 4].repeat(3));
    eventually(|| watched.each_ref().map(|memory| memory.strong_count()) == [0, 1, 0]);
    Ok(())
}

fn memory_without_an_event_is_freed_without_a_finish(queue: &Queue) -> Result<()> {
    let (mut buffer, queue) = (Buffer::<u8>::new(queue.context(), 4)?, second_queue(queue)?);
    let memory = Arc::<[u8]>::from([1, 2, 3, 4]);
    (0..600).try_for_each(|_| queue.submit_write(&mut buffer, .., memory.clone()))?;
    eventually(|| Arc::strong_count(&memory) < 300);
    drop(queue.submit_read(&buffer, .., vec![0; 4])?);
    drop(queue);
    eventually(|| Arc::strong_count(&memory) == 1);
    Ok(())
}

fn events_order_two_queues(queue: &Queue) -> Result<()> {
    let (mut buffer, gate) =
        (Buffer::<u8>::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
    let (other, written) =
        (second_queue(queue)?, queue.after([&gate]).start_write(&mut buffer, .., [5; 4])?);
    let read = other.after([&written]).start_read(&buffer, .., [0; 4])?;
    let barrier = other.barrier()?;
    pause();
    assert!(!read.event().is_complete()? && !barrier.is_complete()?);
    gate.complete()?;
    refused(gate.complete(), ErrorKind::InvalidArgument, &["already"]);
    assert_eq!(read.wait()?, [5; 4]);
    barrier.wait()
}

fn a_future_is_woken(queue: &Queue) -> Result<()> {
    struct Signal(mpsc::Sender<()>);
    impl Wake for Signal {
        fn wake(self: Arc<Self>) {
            let _ = self.0.send(());
        }
    }
    let (buffer, gate) =
        (Buffer::from_slice(queue.context(), &[3u8; 4])?, UserEvent::new(queue.context())?);
    let mut read = queue.after([&gate]).start_read(&buffer, .., [0; 4])?;
    // A task that moves to another waker must be woken through that one.
    let woken = [(); 2].map(|()| {
        let (signal, woken) = mpsc::channel();
        let waker = Waker::from(Arc::new(Signal(signal)));
        assert!(
            std::pin::Pin::new(&mut read)
                .poll(&mut std::task::Context::from_waker(&waker))
                .is_pending()
        );
        woken
    });
    pause();
    assert!(woken[1].try_recv().is_err());
    gate.complete()?;
    woken[1].recv_timeout(Duration::from_secs(30)).unwrap();
    pollster::block_on(async {
        read.event().await?;
        assert_eq!(read.await?, [3; 4]);
        queue.marker()?.await
    })
}

fn callbacks_run_on_the_crates_thread_and_survive_a_panic(queue: &Queue) -> Result<()> {
    let (mut buffer, gate) =
        (Buffer::<u8>::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
    let (filled, (report, reports)) =
        (queue.after([&gate]).start_fill(&mut buffer, .., 6)?, mpsc::channel());
    filled.on_complete(|_| std::panic::resume_unwind(Box::new("a callback's own fault")))?;
    let callback = || {
        let (queue, buffer, report) = (queue.clone(), buffer.clone(), report.clone());
        // A blocking call, which a driver's own callback must not make.
        move |outcome: Result<()>| {
            let seen = outcome.and_then(|()| contents(&queue, &buffer)).unwrap();
            report.send((std::thread::current().name().map(str::to_owned), seen)).unwrap();
        }
    };
    let expected = Ok((Some("clspec-callback".to_owned()), vec![6; 4]));
    filled.on_complete(callback())?;
    pause();
    assert!(reports.try_recv().is_err());
    gate.complete()?;
    assert_eq!(reports.recv_timeout(Duration::from_secs(30)), expected);
    filled.on_complete(callback())?;
    assert_eq!(reports.recv_timeout(Duration::from_secs(30)), expected);
    Ok(())
}

fn a_profiling_queue_gives_times(queue: &Queue) -> Result<()> {
    let timed = Queue::with_properties(
        queue.context(),
        queue.device(),
        CommandQueueProperties::PROFILING_ENABLE,
    )?;
    let mut buffer = Buffer::<u8>::new(queue.context(), 1 << 20)?;
    let filled = timed.start_fill(&mut buffer, .., 1)?;
    filled.wait()?;
    assert!(
        filled.command_queued()? <= filled.command_start()? && filled.duration()? > Duration::ZERO
    );
    let untimed = queue.start_fill(&mut buffer, .., 1)?;
    untimed.wait()?;
    refused(
        untimed.duration(),
        ErrorKind::Driver,
        &["CL_PROFILING_INFO_NOT_AVAILABLE", "PROFILING_ENABLE"],
    );
    Ok(())
}
