//! Records a fill and a copy once, and replays them. The device needs `cl_khr_command_buffer`.
#![forbid(unsafe_code)]

use clspec::prelude::*;

pub(crate) fn main() -> clspec::Result<()> {
    let queue = Queue::new(&Device::preferred()?)?;
    let mut source = Buffer::<u32>::new(queue.context(), 2)?;
    let mut target = Buffer::<u32>::new(queue.context(), 4)?;

    let mut recorder = queue.record()?;
    recorder.fill(&mut target, .., 1)?;
    recorder.copy(&source, .., &mut target, 1..3)?;
    let commands = recorder.finish()?;

    for value in [7, 8] {
        queue.fill(&mut source, .., value)?;
        queue.replay(&commands)?;
        assert_eq!(*queue.map(&target, ..)?, [1, value, value, 1]);
    }
    println!("replayed twice");
    Ok(())
}
