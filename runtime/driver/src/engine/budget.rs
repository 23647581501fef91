//! Accounts for the memory that buffers and images hold, per context and for the whole device.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use clspec_api::driver::Result;

use crate::machine;

const VARIABLE: &str = "CLSPEC_MEMORY_BUDGET";

/// The system hands out more pages than it has and kills the process that uses them, so refuse first.
static DEVICE: LazyLock<Arc<Budget>> =
    LazyLock::new(|| Budget::new("the machine's memory", *machine::MEMORY));

pub(crate) struct Budget {
    name: &'static str,
    limit: AtomicUsize,
    used: AtomicUsize,
}

/// Bytes taken from a budget, and given back on drop.
pub(crate) struct Charge {
    budget: Arc<Budget>,
    bytes: usize,
}

impl Budget {
    fn new(name: &'static str, limit: usize) -> Arc<Self> {
        Arc::new(Self { name, limit: limit.into(), used: 0.into() })
    }

    /// The budget of a new context, as the environment sets it.
    pub fn for_context() -> Result<Arc<Self>> {
        let text = std::env::var_os(VARIABLE).unwrap_or_default();
        let limit = match text.to_string_lossy().trim() {
            "" => u64::MAX,
            text => parse_size::parse_size(text).map_err(|_| {
                refusal!(INVALID_VALUE, "{VARIABLE} is {text:?}, not a size such as 4096 or 64MiB")
            })?,
        };
        Ok(Self::new("the context's memory budget", limit.try_into().unwrap_or(usize::MAX)))
    }

    pub fn set_limit(&self, bytes: Option<usize>) {
        self.limit.store(bytes.unwrap_or(usize::MAX), Relaxed);
    }

    /// Takes `bytes` from this budget and from the device's.
    pub fn charge(self: &Arc<Self>, bytes: usize) -> Result<[Charge; 2]> {
        Ok([self.take(bytes)?, DEVICE.take(bytes)?])
    }

    fn take(self: &Arc<Self>, bytes: usize) -> Result<Charge> {
        let (name, limit) = (self.name, self.limit.load(Relaxed));
        let add = |used: usize| used.checked_add(bytes).filter(|&total| total <= limit);
        if let Err(used) = self.used.fetch_update(Relaxed, Relaxed, add) {
            refuse!(
                MEM_OBJECT_ALLOCATION_FAILURE,
                "{bytes} bytes do not fit in {name}: {used} of {limit} are in use"
            );
        }
        Ok(Charge { budget: self.clone(), bytes })
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.budget.used.fetch_sub(self.bytes, Relaxed);
    }
}
