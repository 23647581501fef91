//! Starting worker processes.

use std::fmt;
use std::num::NonZeroUsize;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::process::Process;
use crate::error::Error;
use crate::protocol::{Reply, Request, Timeout};
use crate::result::Target;

/// How many times longer than a case a compiler, or a driver that is starting, may take.
const LONG_TIMEOUT_FACTOR: u32 = 12;

/// How to start worker processes, how many, and how long to wait for them.
#[derive(Clone)]
pub struct Workers {
    command: Arc<dyn Fn() -> Command + Send + Sync>,
    timeout: Duration,
    pub(super) jobs: usize,
}

impl fmt::Debug for Workers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workers")
            .field("timeout", &self.timeout)
            .field("jobs", &self.jobs)
            .finish_non_exhaustive()
    }
}

impl Workers {
    /// Workers that are started by `command`, whose program must call [`serve`](crate::serve).
    pub fn new(command: impl Fn() -> Command + Send + Sync + 'static) -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
        Self { command: Arc::new(command), timeout: Duration::from_secs(10), jobs }
    }

    /// The time after which a case has hung: 10 s by default. A compiler gets twelve times as long.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// How many run at once: by default one for each core, up to eight.
    #[must_use]
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs: jobs.get(), ..self }
    }

    /// The devices that a worker sees.
    pub fn targets(&self) -> Result<Vec<Target>, Error> {
        match self.start(&Request::Targets)? {
            (_, Reply::Targets(targets)) => Ok(targets),
            _ => Err(Error::Driver("the worker did not list its devices".into())),
        }
    }

    pub(super) fn limit(&self, timeout: Timeout) -> Duration {
        match timeout {
            Timeout::Short => (self.timeout / 10).max(Duration::from_secs(1)),
            Timeout::Usual => self.timeout,
            Timeout::Long => self.timeout.saturating_mul(LONG_TIMEOUT_FACTOR),
        }
    }

    fn start(&self, request: &Request) -> Result<(Process, Reply), Error> {
        let mut process = Process::start((self.command)()).map_err(Error::Spawn)?;
        process.send(request);
        let reply = process
            .receive(self.limit(Timeout::Long))
            .map_err(|lost| Error::Driver(lost.to_string()))?;
        Ok((process, reply))
    }

    pub(super) fn open(&self, target: &Target, all_widths: bool) -> Result<Process, Error> {
        let (process, _) = self.start(&Request::Open { target: target.clone(), all_widths })?;
        Ok(process)
    }
}
