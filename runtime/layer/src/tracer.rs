//! The path of every call through the layer.
//!
//! No lock is held while the driver runs, since it may block, or call the program back.

use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::Instant;

use clspec_calls::{COMMANDS, Command, Interceptor, Pointer, SLOTS};

use crate::call::{Call, CallId};
use crate::extensions::Routes;
use crate::next::Next;
use crate::objects::Objects;
use crate::output::journal::Entry;
use crate::output::log::Log;
use crate::output::timeline::Timeline;
use crate::plan::{Plan, Purpose};
use crate::print::Printer;
use crate::settings::Settings;
use crate::timing::{self, Timing};
use crate::{leaks, lifetimes, lock, reason};

static TRACER: OnceLock<Tracer> = OnceLock::new();

pub struct Tracer {
    pub next: Next,
    pub timeline: Option<Timeline>,
    settings: Settings,
    /// One for each command.
    plans: Vec<Plan>,
    routes: Routes,
    objects: Mutex<Objects>,
    timing: Option<Timing>,
    log: Log,
    call_count: AtomicU64,
    process: u32,
}

impl Tracer {
    /// Begins the trace of this process, and returns the layer's table. None if it has begun before.
    pub fn start(next: Next) -> Option<&'static [Pointer; SLOTS]> {
        let mut is_first = false;
        let tracer = TRACER.get_or_init(|| {
            is_first = true;
            Self::new(next, Settings::from_environment())
        });
        let mut table = clspec_calls::table::<Self>();
        for (slot, own) in table.iter_mut().enumerate() {
            let next = tracer.next.function(slot);
            if own.is_null() || next.is_null() {
                *own = next;
            }
        }
        is_first.then(|| &*Box::leak(Box::new(table)))
    }

    fn new(next: Next, settings: Settings) -> Self {
        let process = std::process::id();
        // The file also tells `clspec trace` that the layer was loaded.
        let is_first_process = settings
            .folder
            .as_ref()
            .is_none_or(|folder| File::create_new(folder.join("loaded")).is_ok());
        let log = Log::open(settings.output.as_deref(), (!is_first_process).then_some(process));
        let timeline = settings.timeline.as_ref().and_then(|path| {
            let complain = |error: &_| {
                log.write([format!("clspec trace: cannot write {}: {error}", path.display())])
            };
            Timeline::open(path).inspect_err(complain).ok()
        });
        Self {
            next,
            timeline,
            plans: COMMANDS
                .iter()
                .map(|command| Plan::new(command, settings.shows(command.name)))
                .collect(),
            routes: Routes::new(),
            objects: Mutex::default(),
            timing: settings.times.then(Timing::default),
            log,
            call_count: AtomicU64::new(0),
            process,
            settings,
        }
    }

    pub fn objects(&self) -> MutexGuard<'_, Objects> {
        lock(&self.objects)
    }

    /// Writes the leaks and the times. The driver may already have shut down, so it is asked nothing.
    pub fn summarize() {
        // A child of `fork` has a copy of its parent's objects.
        let Some(tracer) = TRACER.get().filter(|tracer| tracer.process == std::process::id())
        else {
            return;
        };
        let times = tracer.timing.iter().flat_map(Timing::report);
        tracer.log.write(leaks::report(tracer).into_iter().chain(times));
    }

    fn trace(&self, call: &Call<'_>) -> u64 {
        let printer = Printer::new(self);
        let is_logged = call.plan.is_shown && !self.settings.only_failures;
        let timeline = self.timeline.as_ref().filter(|_| call.plan.is_shown);
        let arguments = (is_logged || timeline.is_some()).then(|| printer.arguments(call));
        let _entry = self.settings.folder.as_ref().and_then(|folder| match &arguments {
            Some(arguments) => Entry::new(folder, &self.log, &printer.unfinished(call, arguments)),
            None => Entry::new(folder, &self.log, &call.id),
        });

        // They are written at once, since the driver may crash on what they warn of.
        let warnings = lifetimes::before(&mut self.objects(), call);
        if !warnings.is_empty() {
            self.log
                .write(warnings.iter().map(|warning| format!("warning: {}: {warning}", call.id)));
        }

        let start = timeline.map(|_| Instant::now());
        let mut outcome = match &self.timing {
            Some(timing) => timing.pass_on(self, call),
            None => call.pass_on(),
        };
        let time = start.map(|start| start..Instant::now());

        lifetimes::after(self, call, outcome);
        if self.timing.is_some() {
            timing::mark_new_object(self, call, outcome);
        }

        let is_failure_logged = call.plan.is_shown && outcome.has_failed;
        if arguments.is_some() || is_failure_logged {
            let arguments = arguments.unwrap_or_else(|| printer.arguments(call));
            let line = printer.finished(call, arguments, outcome);
            if let Some((timeline, time)) = timeline.zip(time) {
                timeline.add_call(call.id, time, &line);
            }
            if is_failure_logged {
                // The call's own line is worth having even if explaining it goes wrong.
                let reason =
                    catch_unwind(AssertUnwindSafe(|| reason::explain(self, call, outcome)));
                self.log.write([line].into_iter().chain(reason.unwrap_or_default()));
            } else if is_logged {
                self.log.write([line]);
            }
        }
        if call.plan.purpose == Purpose::FindFunction {
            outcome.result = self.routes.intercept(self, call, outcome.result);
        }
        outcome.result
    }
}

impl Interceptor for Tracer {
    unsafe fn intercept(command: &'static Command, route: usize, arguments: &mut [u64]) -> u64 {
        let tracer = TRACER.wait();
        let function = match command.slot {
            Some(slot) => tracer.next.function(slot),
            None => tracer.routes.function(command, route),
        };
        let id = CallId { number: tracer.call_count.fetch_add(1, Relaxed) + 1, command };
        // SAFETY: the layer gives out a function only when it has the driver's, and the caller vouches for the rest.
        let call = unsafe { Call::new(id, &tracer.plans[command.index], arguments, function) };
        catch_unwind(AssertUnwindSafe(|| tracer.trace(&call))).unwrap_or_else(|_| call.salvage())
    }
}
