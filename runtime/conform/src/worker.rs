//! The process that calls the driver.

use std::collections::HashMap;
use std::io::Write;
use std::process::ExitCode;
use std::sync::mpsc;

use clspec_api::sys::cl_icd_dispatch;

use crate::CaseResult;
use crate::case::{Body, Check, Plan, Stop, skip};
use crate::checks::SECTIONS;
use crate::raw::{self, Device};
use crate::runner::protocol::{MARK, Reply, Request};

/// Makes this process a worker: runs the cases that its parent asks for, until the parent goes.
///
/// It takes over the standard streams, and turns core files off.
///
/// # Safety
///
/// `api` must be the table of an OpenCL driver or loader. The cases break rules on purpose, and a
/// faulty driver may then corrupt memory, so the process must have no other job.
#[allow(unsafe_code)]
pub unsafe fn serve(api: &'static cl_icd_dispatch) -> ExitCode {
    raw::forgo_core_files();
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let lines = std::io::stdin().lines().map_while(Result::ok);
        lines
            .map_while(|line| serde_json::from_str(&line).ok())
            .for_each(|request| _ = sender.send(request));
        // The main thread may be stuck in the driver, and must not outlive the parent.
        std::process::exit(0);
    });
    let mut worker = Worker { api, device: None, sections: HashMap::new() };
    for request in requests {
        if let Err(stop) = worker.answer(request) {
            send(&Reply::Refused(match stop {
                Stop::Skip(reason) => reason,
                Stop::Fail(failure) => format!("{}: {}", failure.cause, failure.actual),
            }));
        }
    }
    ExitCode::SUCCESS
}

pub(crate) fn send(reply: &Reply) {
    let json = serde_json::to_string(reply).expect("a reply is plain data");
    // A failed write means that the parent has gone, which the reading thread acts on.
    _ = std::io::stdout().write_all(format!("{MARK}{json}\n").as_bytes());
}

struct Worker {
    api: &'static cl_icd_dispatch,
    device: Option<Device>,
    sections: HashMap<usize, HashMap<String, Body>>,
}

impl Worker {
    fn answer(&mut self, request: Request) -> Check {
        match (request, &self.device) {
            (Request::Targets, _) => send(&Reply::Targets(raw::targets(self.api)?)),
            (Request::Open(target), _) => {
                self.device = Some(Device::open(self.api, &target)?);
                send(&Reply::Opened);
            }
            (Request::List { section }, Some(device)) => {
                let groups = plan(section, device).groups.into_iter();
                send(&Reply::Groups(
                    groups.map(|group| group.into_iter().map(|case| case.0).collect()).collect(),
                ));
            }
            (Request::Run { section, names, fatal_builds }, Some(device)) => {
                device.builds.avoid(fatal_builds);
                let cases = self.sections.entry(section);
                let cases = cases.or_insert_with(|| {
                    plan(section, device).groups.into_iter().flatten().collect()
                });
                for name in names {
                    _ = std::io::stderr().write_all(MARK.as_bytes());
                    let end = match cases.get(&name) {
                        Some(body) => body(device),
                        None => skip("the driver's answers changed since the cases were listed"),
                    };
                    let retire = device.spent.get()
                        || (SECTIONS[section].taints && matches!(end, Err(Stop::Fail(_))));
                    send(&Reply::Done { result: CaseResult::new(name, end), retire });
                    if retire {
                        break;
                    }
                }
            }
            (_, None) => return skip("no device is open"),
        }
        Ok(())
    }
}

fn plan(section: usize, device: &Device) -> Plan {
    let mut plan = Plan::default();
    (SECTIONS[section].plan)(device, &mut plan);
    plan
}
