//! The process that calls the driver.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::mpsc;

use clspec::Platform;
use clspec::sys::cl_icd_dispatch;

use crate::checks::SECTIONS;
use crate::device::{self, Device};
use crate::plan::{Body, Plan};
use crate::protocol::{MARK, Reply, Request};
use crate::result::{CaseResult, Outcome};
use crate::rule::{Check, Stop, skip};

/// Makes this process a worker: runs the cases that its parent asks for, until the parent goes.
///
/// It takes over the standard streams, and turns core files off.
///
/// # Safety
///
/// `api` must be the table of an OpenCL driver or loader. The cases break rules on purpose, and a
/// faulty driver may then corrupt memory, so the process must have no other job.
pub unsafe fn serve(api: &'static cl_icd_dispatch) -> ExitCode {
    disable_core_files();
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let lines = std::io::stdin().lines().map_while(Result::ok);
        for request in lines.map_while(|line| serde_json::from_str(&line).ok()) {
            _ = sender.send(request);
        }
        // The main thread may be stuck in the driver, and must not outlive the parent.
        std::process::exit(0);
    });
    // SAFETY: the caller says that this is a driver's table, and gives up the process in case the driver is faulty.
    let platforms = unsafe { Platform::from_dispatch(api) }.map_err(Stop::from);
    let mut worker =
        Worker { platforms, device: None, all_widths: false, sections: HashMap::new() };
    for request in requests {
        match worker.answer(request) {
            Ok(()) => {}
            Err(Stop::Skip(reason)) => Reply::Refused(reason).send(),
            Err(Stop::Fail(failure)) => {
                Reply::Refused(format!("{}: {}", failure.cause, failure.actual)).send()
            }
        }
    }
    ExitCode::SUCCESS
}

/// A worker may crash hundreds of times, and must not leave a core file for each.
fn disable_core_files() {
    #[cfg(unix)]
    // SAFETY: the pointer is to a live `rlimit`, which the call only reads.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
    }
}

struct Worker {
    platforms: Check<Vec<Platform>>,
    device: Option<Device>,
    all_widths: bool,
    /// The cases of each section that has been planned, by name.
    sections: HashMap<usize, HashMap<String, Body>>,
}

impl Worker {
    fn answer(&mut self, request: Request) -> Check {
        let platforms = self.platforms.as_ref().map_err(Stop::clone)?;
        match request {
            Request::Targets => Reply::Targets(device::targets(platforms)).send(),
            Request::Open { target, all_widths } => {
                self.device = Some(Device::open(platforms, &target)?);
                self.all_widths = all_widths;
                Reply::Opened.send();
            }
            Request::List { section } => {
                let names =
                    |group: Vec<(String, Body)>| group.into_iter().map(|(name, _)| name).collect();
                Reply::Groups(self.plan(section)?.groups.into_iter().map(names).collect()).send();
            }
            Request::Run { section, names, fatal_builds } => {
                self.run(section, names, fatal_builds)?
            }
        }
        Ok(())
    }

    fn device(&self) -> Check<&Device> {
        self.device.as_ref().map_or_else(|| skip("no device is open"), Ok)
    }

    fn plan(&self, section: usize) -> Check<Plan> {
        let mut plan = Plan::new(self.all_widths);
        (SECTIONS[section].plan)(self.device()?, &mut plan);
        Ok(plan)
    }

    fn run(
        &mut self,
        section: usize,
        names: Vec<String>,
        fatal_builds: BTreeMap<String, String>,
    ) -> Check {
        if !self.sections.contains_key(&section) {
            let cases = self.plan(section)?.groups.into_iter().flatten().collect();
            self.sections.insert(section, cases);
        }
        let device = self.device()?;
        device.builds.avoid(fatal_builds);
        for name in names {
            _ = std::io::stderr().write_all(MARK.as_bytes());
            let result = match self.sections[&section].get(&name) {
                Some(body) => run_case(device, name, body),
                None => CaseResult::skipped(
                    name,
                    "the driver's answers changed since the cases were listed",
                ),
            };
            let has_failed = result.outcome == Outcome::Fail;
            let retire =
                device.is_spent() || (has_failed && SECTIONS[section].retires_after_failure);
            Reply::Done { result, retire }.send();
            if retire {
                break;
            }
        }
        Ok(())
    }
}

fn run_case(device: &Device, name: String, body: &Body) -> CaseResult {
    match catch_unwind(AssertUnwindSafe(|| body(device))) {
        Ok(Ok(())) => CaseResult::passed(name),
        Ok(Err(stop)) => stop.into_result(name),
        // No panic crosses a driver's entry points, so this one is the suite's own and must not look like a crash.
        Err(panic) => {
            device.mark_spent();
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            CaseResult::skipped(name, &format!("a fault of the suite stopped the case: {text}"))
        }
    }
}
