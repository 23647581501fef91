//! Walks two boxes of memory together, run by run, on every core if the job is large.

use crate::simd::Streaming;
use crate::threads::{Threads, whole_job_bytes, with_threads};

/// What is done with each run of items: the input, the output, and permission to bypass the
/// cache if the job is large.
pub(crate) type Work<'a> = &'a (dyn Fn(&[u8], &mut [u8], Option<&Streaming>) + Sync);

/// Waking a thread costs more than moving fewer bytes than this.
pub(crate) const GRAIN_BYTES: usize = 1 << 20;

/// A box of items, and the bytes from one to the next along each axis. The first stride is the
/// item's size.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub size: [usize; 3],
    pub input: [usize; 3],
    pub output: [usize; 3],
}

/// What all the parts of one [`Rows::for_each`] have in common.
#[derive(Clone, Copy)]
struct Job<'a> {
    grain: usize,
    streams: bool,
    work: Work<'a>,
    threads: Option<Threads>,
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
        let output_bytes = whole_job_bytes().unwrap_or(self.count() * self.output[0]);
        let streams = Streaming::pays_for(output_bytes) && self.size[0] * self.output[0] >= 1024;
        let job = Job { grain, streams, work, threads: None };
        if self.moves_more_than(grain) {
            with_threads(|threads| self.split(input, output, Job { threads, ..job }));
        } else {
            self.split(input, output, job);
        }
    }

    fn moves_more_than(&self, bytes: usize) -> bool {
        self.count().saturating_mul(self.input[0] + self.output[0]) > bytes
    }

    fn count(&self) -> usize {
        self.size.iter().product()
    }

    /// Halves the box along its outermost axis until each part is small enough for one thread.
    fn split(self, input: &[u8], output: &mut [u8], job: Job<'_>) {
        if let Some(threads) = job.threads
            && self.moves_more_than(job.grain)
            && let Some(axis) = self.size.iter().rposition(|&side| side > 1)
        {
            let (mut first, mut second) = (self, self);
            first.size[axis] /= 2;
            second.size[axis] -= first.size[axis];
            let (first_output, second_output) =
                output.split_at_mut(first.size[axis] * self.output[axis]);
            let second_input = &input[first.size[axis] * self.input[axis]..];
            threads.join(
                || first.split(input, first_output, job),
                || second.split(second_input, second_output, job),
            );
            return;
        }

        let streaming = job.streams.then(Streaming::begin);
        for z in 0..self.size[2] {
            for y in 0..self.size[1] {
                let run = |strides: [usize; 3]| {
                    let start = y * strides[1] + z * strides[2];
                    start..start + self.size[0] * strides[0]
                };
                (job.work)(
                    &input[run(self.input)],
                    &mut output[run(self.output)],
                    streaming.as_ref(),
                );
            }
        }
    }
}
