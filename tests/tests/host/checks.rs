//! A context with checks: which call returns a finding, and what the driver knows of memory.

use anyhow::{Context as _, Result, ensure};
use clspec::prelude::*;
use clspec::{ErrorKind, FindingKind};
use clspec_tests::tests;

use crate::any_driver::contents;

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![
        a_launch_that_blocks_returns_its_findings,
        any_later_wait_returns_them_once,
        a_context_without_checks_returns_none,
        each_command_that_writes_sets_its_own_bytes,
    ]
}

const SOURCE: &str = "
kernel void mark(global int* values) { values[get_global_id(0)] = 1; }
kernel void use(global const int* values, int at, global int* out) { if (values[at]) *out = 1; }";

struct Rig {
    queue: Queue,
    program: Program,
    values: Buffer<i32>,
}

impl Rig {
    fn new(queue: Queue) -> Result<Self> {
        let program = Program::from_source(queue.context(), SOURCE, "")?;
        Ok(Self { values: Buffer::new(queue.context(), 4)?, program, queue })
    }

    /// Starts a launch in which two work-items write past the end.
    fn start_fault(&self) -> clspec::Result<Event> {
        self.queue.start_launch_embedded(&self.program.kernel("mark")?, 6, (&self.values,))
    }
}

fn a_launch_that_blocks_returns_its_findings() -> Result<()> {
    let Rig { queue, program, mut values } = Rig::new(Queue::with_checks()?)?;
    let mark = program.kernel("mark")?;
    for _ in 0..2 {
        let error = queue.launch_embedded(&mark, 6, (&mut values,)).err().context("no error")?;
        let [finding] = error.findings() else { anyhow::bail!("{error}") };
        ensure!(error.kind() == ErrorKind::Finding && error.to_string().contains("\nsource:2:"));
        ensure!((finding.kind, finding.count) == (FindingKind::OutOfBounds, 2), "{error}");
        queue.launch_embedded(&mark, 4, (&mut values,))?;
    }
    ensure!(contents(&queue, &values)? == [1; 4]);
    Ok(())
}

fn any_later_wait_returns_them_once() -> Result<()> {
    type Wait = fn(&Rig, Event) -> clspec::Result<()>;
    let waits: [Wait; 8] = [
        |_, launched| launched.wait(),
        |_, launched| pollster::block_on(launched),
        |rig, _| rig.queue.finish(),
        |rig, _| rig.queue.read(&rig.values, .., &mut [0; 4]),
        |rig, _| rig.queue.start_read(&rig.values, .., [0; 4])?.wait().map(drop),
        |rig, _| rig.queue.submit_read(&rig.values, .., [0; 4])?.finish().map(drop),
        |rig, _| rig.queue.map_mut(&mut rig.values.clone(), ..).map(drop),
        |rig, launched| {
            while !launched.is_complete()? {
                // Making memory waits too, but must not take the blame.
                Buffer::<u8>::new(rig.queue.context(), 1).expect("there is room for a byte");
            }
            Ok(())
        },
    ];
    let rig = Rig::new(Queue::with_checks()?)?;
    for (index, wait) in waits.into_iter().enumerate() {
        let error = wait(&rig, rig.start_fault()?).err();
        ensure!(error.is_some_and(|error| error.findings().len() == 1), "wait {index}");
        ensure!(contents(&rig.queue, &rig.values)? == [1; 4]);
    }
    Ok(())
}

fn a_context_without_checks_returns_none() -> Result<()> {
    let _beside = Context::with_checks()?;
    Ok(Rig::new(Queue::new(&Device::embedded()?)?)?.start_fault()?.wait()?)
}

fn each_command_that_writes_sets_its_own_bytes() -> Result<()> {
    let Rig { queue, program, values: zeros } = Rig::new(Queue::with_checks()?)?;
    // SAFETY: the embedded driver zeroes all memory, so there is a value in what its checks call unset.
    let mut values = unsafe { Buffer::<i32>::uninit(queue.context(), 16, MemFlags::READ_WRITE) }?;
    queue.launch_embedded(&program.kernel("mark")?, 1, (&mut values,))?;
    queue.write(&mut values, 2..3, &[1])?;
    queue.fill(&mut values, 4..5, 1)?;
    queue.copy(&zeros, ..1, &mut values, 6..7)?;
    queue.map_mut(&mut values, 7..8)?[0] = 1;
    drop(queue.map(&values, 8..9)?);
    queue.write(&mut values, Rect::new([1, 2, 0], [1, 2, 1], 16, 0), &[1, 1])?;
    queue.copy(&values.clone(), 1..3, &mut values, 14..16)?;

    let (kernel, mut set) = (program.kernel("use")?, Vec::new());
    for at in 0..16 {
        match queue.launch_embedded(&kernel, 1, (&values, at, &zeros)) {
            Ok(()) => set.push(at),
            Err(error) => {
                ensure!(error.findings()[0].kind == FindingKind::Uninitialized, "{error}")
            }
        }
    }
    ensure!(set == [0, 2, 4, 6, 7, 9, 13, 15], "{set:?}");
    Ok(())
}
