//! Walks two boxes of memory together, run by run, on every core if the job is large.

use std::cell::Cell;

use crate::simd::Streaming;

thread_local! {
    /// The output size of the job that this thread is doing a part of, inside [`as_part_of`].
    static WHOLE_JOB: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `part` of a job that you spread over threads yourself, and that writes `output_bytes` in
/// all.
///
/// Inside it this crate's work stays on the calling thread, and bypasses the cache if the whole job
/// would.
pub fn as_part_of<R>(output_bytes: usize, part: impl FnOnce() -> R) -> R {
    struct Restore(Option<usize>);
    impl Drop for Restore {
        fn drop(&mut self) {
            WHOLE_JOB.set(self.0);
        }
    }
    let _restore = Restore(WHOLE_JOB.replace(Some(output_bytes)));
    part()
}

/// Whether there are other threads to share work with. Asking starts rayon's pool, so ask only for
/// large jobs.
fn can_share() -> bool {
    #[cfg(feature = "rayon")]
    return WHOLE_JOB.get().is_none() && rayon::current_num_threads() > 1;
    #[cfg(not(feature = "rayon"))]
    false
}

/// Runs both, perhaps at once.
pub(crate) fn join(first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    #[cfg(feature = "rayon")]
    if can_share() {
        rayon::join(first, second);
        return;
    }
    first();
    second();
}

/// What is done with each run of items: the input, the output, and leave to stream if the job is
/// large.
pub(crate) type Work<'a> = &'a (dyn Fn(&[u8], &mut [u8], Option<&Streaming>) + Sync);

/// A job that moves fewer bytes than this is not worth waking a thread for.
pub(crate) const GRAIN_BYTES: usize = 1 << 20;

/// A box of items, and the bytes from one to the next along each axis. The first stride is the
/// item's size.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub size: [usize; 3],
    pub input: [usize; 3],
    pub output: [usize; 3],
}

impl Rows {
    /// `count` items with no gaps.
    pub fn line(count: usize, input_size: usize, output_size: usize) -> Self {
        Self { size: [count, 1, 1], input: [input_size, 0, 0], output: [output_size, 0, 0] }
    }

    /// Calls `work` on every run. A part that moves up to `grain` bytes stays on one thread.
    pub fn for_each(mut self, input: &[u8], output: &mut [u8], grain: usize, work: Work<'_>) {
        // Rows with no gap between them, on either side, are one run.
        for axis in [1, 2] {
            let follows = |strides: [usize; 3]| strides[axis] == strides[0] * self.size[0];
            if follows(self.input)
                && follows(self.output)
                && self.size[1..axis].iter().all(|&side| side == 1)
            {
                self.size[0] *= std::mem::replace(&mut self.size[axis], 1);
            }
        }
        let output_bytes = WHOLE_JOB.get().unwrap_or(self.count() * self.output[0]);
        let streams = Streaming::pays_for(output_bytes) && self.size[0] * self.output[0] >= 1024;
        self.split(input, output, grain, streams, work);
    }

    fn count(&self) -> usize {
        self.size.iter().product()
    }

    fn split(self, input: &[u8], output: &mut [u8], grain: usize, streams: bool, work: Work<'_>) {
        if self.count().saturating_mul(self.input[0] + self.output[0]) > grain
            && let Some(axis) = self.size.iter().rposition(|&side| side > 1)
            && can_share()
        {
            let (mut first, mut second) = (self, self);
            first.size[axis] /= 2;
            second.size[axis] -= first.size[axis];
            let (first_output, second_output) =
                output.split_at_mut(first.size[axis] * self.output[axis]);
            let second_input = &input[first.size[axis] * self.input[axis]..];
            join(
                || first.split(input, first_output, grain, streams, work),
                || second.split(second_input, second_output, grain, streams, work),
            );
            return;
        }

        let streaming = streams.then(Streaming::begin);
        for z in 0..self.size[2] {
            for y in 0..self.size[1] {
                let run = |strides: [usize; 3]| {
                    let start = y * strides[1] + z * strides[2];
                    start..start + self.size[0] * strides[0]
                };
                work(&input[run(self.input)], &mut output[run(self.output)], streaming.as_ref());
            }
        }
    }
}
