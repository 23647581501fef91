//! Timing: contenders take turns, so that a busy machine slows them alike.

use std::time::{Duration, Instant};

use anyhow::Result;

/// A turn repeats a quick job until this much time has passed.
const TURN: Duration = Duration::from_micros(200);

/// Quick jobs get further rounds until this much has passed, so that each meets a quiet moment.
const RACE: Duration = Duration::from_millis(1500);

/// One run of one contender's job.
pub type Job<'a> = Box<dyn FnMut() -> Result<()> + 'a>;

/// What the command line asked for.
pub struct Bench {
    pub only: Option<String>,
    pub rounds: u32,
}

impl Bench {
    /// Whether to run the case of this name.
    pub fn wants(&self, case: &str) -> bool {
        self.only.as_ref().is_none_or(|text| case.contains(text))
    }

    /// The best seconds that each job takes. Each runs once untimed first.
    pub fn race(&self, jobs: &mut [Job<'_>]) -> Result<Vec<f64>> {
        jobs.iter_mut().try_for_each(|job| job())?;
        let mut best = vec![f64::INFINITY; jobs.len()];
        let start = Instant::now();
        let mut round = 0;
        while round < self.rounds || start.elapsed() < RACE {
            round += 1;
            for (job, best) in jobs.iter_mut().zip(&mut best) {
                *best = best.min(turn(job)?);
            }
        }
        Ok(best)
    }
}

/// Doubles the repeats between looks at the clock, so that the clock's own cost vanishes.
fn turn(job: &mut Job<'_>) -> Result<f64> {
    let (start, mut runs) = (Instant::now(), 0u32);
    while runs == 0 || start.elapsed() < TURN {
        let more = runs.max(1);
        (0..more).try_for_each(|_| job())?;
        runs += more;
    }
    Ok(start.elapsed().as_secs_f64() / f64::from(runs))
}

/// Bytes that start on a page and are already mapped.
pub struct Memory {
    storage: Vec<u8>,
    range: std::ops::Range<usize>,
}

impl Memory {
    pub fn new(len: usize) -> Self {
        const PAGE: usize = 4096;
        let storage = vec![1; len + PAGE];
        let start = storage.as_ptr().align_offset(PAGE);
        Self { storage, range: start..start + len }
    }
}

impl std::ops::Deref for Memory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.storage[self.range.clone()]
    }
}

impl std::ops::DerefMut for Memory {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.storage[self.range.clone()]
    }
}
