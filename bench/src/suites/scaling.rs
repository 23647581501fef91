//! The cost of one queue, mapping or waiting task among many, beside its cost among a tenth as many.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, mpsc};
use std::task::{self, Wake, Waker};
use std::time::Duration;

use anyhow::{Result, ensure};
use clspec::prelude::*;

use crate::harness::{Bench, Job};
use crate::table::{Table, Unit};

const FEW: usize = 10_000;
const MANY: usize = 10 * FEW;
/// An item among `MANY` may take one and a half times as long as one among `FEW`.
const TARGET: f64 = 0.67;

/// Does the work of this many items, in the queue's context.
type Case = fn(&Queue, usize) -> Result<()>;

const CASES: &[(&str, Case)] = &[
    ("short-lived queues that each fill one buffer", short_lived_queues),
    ("queues that wait for one user event", waiting_queues),
    ("read mappings, dropped in order", read_mappings),
    ("read mappings that wait for a user event", waiting_mappings),
    ("writable mappings of disjoint sub-buffers", disjoint_mappings),
    ("tasks that await one event", waiting_tasks),
    ("callbacks on one event", callbacks),
];

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let mut table = Table::new("One item among 100,000", Unit::Time("µs"));
    let device = Device::embedded()?;
    for &(name, case) in CASES.iter().filter(|(name, _)| bench.wants(name)) {
        // Both turns do the same work in all, so that a busy machine interrupts them as often.
        let in_batches_of = |count: usize| -> Job<'_> {
            let device = &device;
            Box::new(move || (0..MANY / count).try_for_each(|_| case(&Queue::new(device)?, count)))
        };
        let seconds = bench.race(&mut [in_batches_of(MANY), in_batches_of(FEW)])?;
        let per_item = |seconds: f64| seconds * 1e6 / MANY as f64;
        table.row(name, per_item(seconds[0])).peer(
            "among 10,000",
            per_item(seconds[1]),
            Some(TARGET),
        );
    }
    Ok(vec![table])
}

fn another_queue(queue: &Queue) -> Result<Queue> {
    Ok(Queue::with_properties(queue.context(), queue.device(), CommandQueueProperties::empty())?)
}

fn counts_up(values: &[usize]) -> bool {
    values.iter().copied().eq(0..values.len())
}

/// The events outlive their queues.
fn short_lived_queues(queue: &Queue, count: usize) -> Result<()> {
    let mut buffer = Buffer::<usize>::new(queue.context(), count)?;
    let mut events = Vec::with_capacity(count);
    for index in 0..count {
        events.push(another_queue(queue)?.start_fill(&mut buffer, index..=index, index)?);
    }
    ensure!(counts_up(&queue.map(&buffer, ..)?), "a fill is missing");
    Ok(())
}

fn waiting_queues(queue: &Queue, count: usize) -> Result<()> {
    let mut buffer = Buffer::<usize>::new(queue.context(), count)?;
    let gate = UserEvent::new(queue.context())?;
    for index in 0..count {
        another_queue(queue)?.after([&gate]).submit_fill(&mut buffer, index..=index, index)?;
    }
    let mapped = queue.start_map(&buffer, ..)?;
    gate.complete()?;
    ensure!(counts_up(&mapped.wait()?), "a fill is missing");
    Ok(())
}

fn read_mappings(queue: &Queue, count: usize) -> Result<()> {
    let buffer = Buffer::from_slice(queue.context(), &(0..count).collect::<Vec<_>>())?;
    let maps = (0..count).map(|index| queue.map(&buffer, index..=index));
    for (index, mapped) in maps.collect::<Result<Vec<_>, _>>()?.into_iter().enumerate() {
        ensure!(*mapped == [index], "a mapping shows the wrong element");
    }
    Ok(queue.finish()?)
}

/// They all have one address, and all but the last are dropped before they complete.
fn waiting_mappings(queue: &Queue, count: usize) -> Result<()> {
    let mut buffer = Buffer::from_slice(queue.context(), &[7u32])?;
    let gate = UserEvent::new(queue.context())?;
    let maps = (0..count).map(|_| queue.after([&gate]).start_map(&buffer, ..));
    let last = maps.collect::<Result<Vec<_>, _>>()?.pop();
    gate.complete()?;
    ensure!(last.map(|last| last.wait()).transpose()?.is_some_and(|mapped| *mapped == [7]));
    // This waits for every unmap.
    Ok(queue.fill(&mut buffer, .., 0)?)
}

fn disjoint_mappings(queue: &Queue, count: usize) -> Result<()> {
    let step = queue.device().mem_base_addr_align()? as usize / 8 / size_of::<usize>();
    let whole = Buffer::<usize>::new(queue.context(), count * step)?;
    let parts = (0..count).map(|index| whole.sub_buffer(index * step..=index * step));
    let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
    let maps = parts.iter_mut().map(|part| queue.map_mut(part, ..));
    for (index, mut mapped) in maps.collect::<Result<Vec<_>, _>>()?.into_iter().enumerate() {
        mapped[0] = index;
    }
    let mapped = queue.map(&whole, ..)?;
    ensure!(mapped.iter().step_by(step).copied().eq(0..count), "a write is missing");
    Ok(())
}

/// Reports when it has been counted down to zero.
struct Countdown {
    left: AtomicUsize,
    done: mpsc::Sender<()>,
}

impl Countdown {
    fn new(count: usize) -> (Arc<Self>, mpsc::Receiver<()>) {
        let (done, receiver) = mpsc::channel();
        (Arc::new(Self { left: AtomicUsize::new(count), done }), receiver)
    }

    fn count(&self) {
        if self.left.fetch_sub(1, SeqCst) == 1 {
            let _ = self.done.send(());
        }
    }
}

struct Task(Arc<Countdown>);

impl Wake for Task {
    fn wake(self: Arc<Self>) {
        self.0.count();
    }
}

fn waiting_tasks(queue: &Queue, count: usize) -> Result<()> {
    let (gate, (countdown, done)) = (UserEvent::new(queue.context())?, Countdown::new(count));
    for _ in 0..count {
        let waker = Waker::from(Arc::new(Task(countdown.clone())));
        let future = std::pin::pin!(Event::clone(&gate));
        ensure!(future.poll(&mut task::Context::from_waker(&waker)).is_pending());
    }
    gate.complete()?;
    Ok(done.recv_timeout(Duration::from_secs(60))?)
}

fn callbacks(queue: &Queue, count: usize) -> Result<()> {
    let (gate, (countdown, done)) = (UserEvent::new(queue.context())?, Countdown::new(count));
    for _ in 0..count {
        let countdown = countdown.clone();
        gate.on_complete(move |_| countdown.count())?;
    }
    gate.complete()?;
    Ok(done.recv_timeout(Duration::from_secs(60))?)
}
