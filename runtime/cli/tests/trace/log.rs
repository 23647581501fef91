//! The lines, the times and the timeline of programs that work.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use libtest_mimic::Trial;
use serde_json::Value;

use crate::rig::{self, Driver, Run};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        calls_are_shown_by_name_and_value,
        filters_choose_calls,
        threads_and_callbacks_get_whole_lines,
        a_function_of_an_extension_is_traced,
        a_crash_keeps_the_log_and_names_its_call,
        the_timeline_has_calls_and_commands,
    ]
}

/// The program also prints what its queues and events say about profiling, which the layer must not change.
fn calls_are_shown_by_name_and_value() -> Result<()> {
    for driver in [Driver::Pocl, Driver::Embedded] {
        let run = Run::traced(driver, &[], "work")?;
        run.shows(&[
            "#1 clGetPlatformIDs(num_entries=1, platforms->[platform1], num_platforms=NULL) = CL_SUCCESS\n",
            "#3 clCreateContext(properties={CL_CONTEXT_PLATFORM=platform1}, num_devices=1, devices=[device1]",
            "#5 clCreateBuffer(context=context1, flags=CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, size=1024",
            "blocking_write=CL_TRUE",
            "event->event1) = CL_SUCCESS\n",
            " = CL_PROFILING_INFO_NOT_AVAILABLE\n  reason: the event is not from a queue with",
            "properties={CL_QUEUE_PROPERTIES=CL_QUEUE_PROFILING_ENABLE}) = queue5\n",
            "param_name=CL_QUEUE_PROPERTIES, param_value_size=8, param_value->CL_QUEUE_PROFILING_ENABLE",
            r#"strings=["typedef struct { float x, y, z; } Point;\nkernel"#,
            "arg_value=<mem1>",
            "arg_value=<0x40000000>",
            "global_work_size=[256], local_work_size=NULL",
            "image_format={image_channel_order=CL_RGBA, image_channel_data_type=CL_UNORM_INT8}",
            "time on the device:\n",
        ])?;
        let row = |name: &str| {
            let line = run.log.lines().find(|line| line.ends_with(name) && line.starts_with(' '));
            line.map(|line| line.split_whitespace().collect::<Vec<_>>())
                .with_context(|| format!("no row for {name}"))
        };
        ensure!(row("kernel scale")?[0] == "3");
        let (buffer, image) = (row("clEnqueueWriteBuffer")?, row("clEnqueueWriteImage")?);
        ensure!(
            [buffer[0], buffer[3], image[0], image[3]] == ["4", "4096", "1", "64"],
            "{}",
            run.log
        );
        ensure!(run.count("warning") + run.count("leak") + run.count("never") == 0, "{}", run.log);
    }
    Ok(())
}

fn filters_choose_calls() -> Result<()> {
    let calls = |options: &[&str]| -> Result<HashSet<String>> {
        let log = Run::traced(Driver::Embedded, options, "work")?.log;
        let name = |line: &str| Some(line.strip_prefix('#')?.split([' ', '(']).nth(1)?.to_owned());
        Ok(log.lines().filter_map(name).collect())
    };
    let shown = calls(&["--only", "enqueue,clCreateCommandQueue", "--skip", "Write"])?;
    let wanted = ["clEnqueueNDRangeKernel", "clEnqueueReadBuffer", "clCreateCommandQueue"];
    ensure!(shown == wanted.map(String::from).into(), "{shown:?}");
    let failed = calls(&["--failures"])?;
    ensure!(failed == ["clGetEventProfilingInfo".to_owned()].into(), "{failed:?}");
    Run::traced(Driver::Embedded, &["--failures", "--times"], "work")?.shows(&["kernel scale\n"])
}

fn threads_and_callbacks_get_whole_lines() -> Result<()> {
    for driver in [Driver::Pocl, Driver::Embedded] {
        let run = Run::traced(driver, &[], "threads")?;
        let (calls, times) = run.log.split_once("time on the device:").context("no times")?;
        let mut numbers = HashSet::new();
        for line in calls.lines() {
            let number = line.split_once('#').and_then(|(_, rest)| rest.split(' ').next());
            ensure!(line.matches(") = ").count() == 1 && numbers.insert(number), "{line}");
        }
        ensure!(run.count("clGetEventInfo(") == 400 && run.count("[thread ") >= 2000);
        ensure!(
            times.contains(" 400 ") && times.contains(" 25600  clEnqueueFillBuffer"),
            "{times}"
        );
    }
    Ok(())
}

fn a_function_of_an_extension_is_traced() -> Result<()> {
    Run::traced(Driver::Pocl, &[], "extension")?.shows(&[
        "clSetContentSizeBufferPoCL(buffer=mem1, content_size_buffer=mem2) = CL_SUCCESS\n",
    ])
}

fn a_crash_keeps_the_log_and_names_its_call() -> Result<()> {
    const ABORTED: i32 = 128 + 6;
    let folder = tempfile::tempdir()?;
    let mut command =
        rig::trace(Driver::Embedded, &["--output", "log", "--timeline", "timeline.json"])?;
    let mut run = Run::of(command.arg(rig::subject()?).arg("crash").current_dir(&folder))?;
    ensure!(run.status == Some(ABORTED) && run.log.is_empty(), "{:?}: {}", run.status, run.log);
    run.log = std::fs::read_to_string(folder.path().join("log"))?;
    run.shows(&[
        "#6 clCreateProgramWithSource(",
        " = program1\n#7 clBuildProgram(",
        "\"-w\"",
        " never returned\n",
    ])?;
    ensure!(
        events(&folder.path().join("timeline.json"))?
            .iter()
            .filter(|event| event["ph"] == "X")
            .count()
            == 6
    );

    let run =
        Run::of(rig::trace(Driver::Embedded, &["--failures"])?.arg(rig::subject()?).arg("crash"))?;
    ensure!(run.log == "#7 clBuildProgram never returned\n", "{}", run.log);
    Ok(())
}

fn events(path: &std::path::Path) -> Result<Vec<Value>> {
    let timeline: Value = serde_json::from_slice(&std::fs::read(path)?)?;
    timeline["traceEvents"].as_array().cloned().context("no events")
}

fn the_timeline_has_calls_and_commands() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    let run = Run::traced(
        Driver::Pocl,
        &["--timeline", file.path().to_str().context("not text")?],
        "work",
    )?;
    let events = events(file.path())?;
    let time = |event: &Value, field: &str| event[field].as_f64().unwrap_or(f64::NAN);
    let end = |event: &Value| time(event, "ts") + time(event, "dur");
    let named = |name: &'static str| events.iter().filter(move |event| event["name"] == name);

    let calls = events.iter().filter(|event| event["cat"] == "host").count();
    ensure!(calls == run.count(") = "), "{calls} calls");
    // Each kernel runs after its call begins, and before the read that waits for it returns.
    let read =
        named("clEnqueueReadBuffer").find(|event| event["cat"] == "host").context("no read")?;
    ensure!(named("scale").count() == 3);
    for (call, kernel) in named("clEnqueueNDRangeKernel").zip(named("scale")) {
        ensure!(
            time(call, "ts") <= time(kernel, "ts") && end(kernel) <= end(read),
            "{call} {kernel} {read}"
        );
        ensure!(
            named("thread_name")
                .any(|track| track["tid"] == kernel["tid"] && track["args"]["name"] == "queue1")
        );
    }
    // Perfetto drops slices that overlap on one track.
    let mut ends = HashMap::new();
    for slice in events.iter().filter(|event| event["ph"] == "X") {
        let previous = ends.insert(slice["tid"].as_u64(), end(slice)).unwrap_or(0.0);
        ensure!(previous <= time(slice, "ts") + 1e-4, "{slice}");
    }
    Ok(())
}
