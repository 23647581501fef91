//! The command as people run it, on a machine whose loader finds no driver.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn command(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clspec"));
    command.args(arguments).current_dir(folder).env("OCL_ICD_VENDORS", folder.path());
    command
}

fn clspec(folder: &TempDir, arguments: &[&str]) -> Run {
    let output = command(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &[&str]) -> Run {
    clspec(&TempDir::new().unwrap(), arguments)
}

/// A glob without a wildcard, so that it selects no longer name.
const CASE: &str = "{image/write_imagef/image3d_t/CL_RGBA/CL_UNORM_INT8}";
const SKIPPED: &str = "command/clSetCommandQueueProperty";

#[test]
fn explain_takes_numbers_and_names() {
    for (what, facts) in [
        (
            "-30",
            &[
                "CL_INVALID_VALUE = -30",
                "an error code",
                "cl_int",
                "OpenCL 1.0",
                "clCreateBuffer ",
                "#error_codes",
            ][..],
        ),
        ("4294967266", &["CL_INVALID_VALUE"]),
        ("-1001", &["CL_PLATFORM_NOT_FOUND_KHR", "cl_khr_icd", "clGetPlatformIDs"]),
        ("0x10B5", &["CL_RGBA = 4277 (0x10B5)", "cl_channel_order", "cl_image_format.html"]),
        (
            "CL_IMAGE_DEPTH",
            &["0x1116", "a query of clGetImageInfo", "size_t", "clGetImageInfo.html"],
        ),
        (" image_depth ", &["CL_IMAGE_DEPTH"]),
        ("clFinish", &["command_queue: cl_command_queue", "CL_INVALID_COMMAND_QUEUE"]),
        ("cl_khr_icd", &["an extension", "clIcdGetPlatformIDsKHR"]),
    ] {
        let Run { code, out, .. } = run(&["explain", what]);
        assert!(code == 0 && facts.iter().all(|fact| out.contains(fact)), "{what}: {out}");
    }
    let unknown = run(&["explain", "IMAGE_DEP"]);
    assert!(unknown.code == 2 && unknown.out.is_empty() && unknown.err.contains("CL_IMAGE_DEPTH"));
    assert_eq!(run(&["explain", "0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"]).code, 2);
}

/// Checks that `found` has each field of `released`, with a value of the same kind.
fn assert_same_shape(found: &Value, released: &Value, path: &str) {
    match (found, released) {
        (Value::Object(_), Value::Object(fields)) => {
            for (key, released) in fields {
                assert_same_shape(&found[key], released, &format!("{path}/{key}"));
            }
        }
        (Value::Array(found), Value::Array(released)) => {
            for (found, released) in found.iter().zip(released) {
                assert_same_shape(found, released, path);
            }
        }
        _ => assert_eq!(std::mem::discriminant(found), std::mem::discriminant(released), "{path}"),
    }
}

#[test]
fn info_json_has_every_field_that_the_release_wrote() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/700b05e/info.json");
    let released: Value = serde_json::from_str(&fs::read_to_string(sample).unwrap()).unwrap();
    let info: Value = serde_json::from_str(&run(&["info", "--json"]).out).unwrap();
    assert_eq!(info["format"], released["format"]);
    let embedded = info["platforms"].as_array().unwrap().last().unwrap();
    assert_same_shape(embedded, &released["platforms"][0], "platform");
    assert_same_shape(&embedded["devices"][0], &released["platforms"][0]["devices"][0], "device");
}

#[test]
fn info_has_typed_properties_and_formats() {
    let info: Value = serde_json::from_str(&run(&["info", "--json"]).out).unwrap();
    let platform = info["platforms"].as_array().unwrap().last().unwrap();
    let device = &platform["devices"][0];
    assert_eq!((&info["format"], &platform["name"]), (&1.into(), &"clspec".into()));
    assert_eq!(device["properties"]["CL_DEVICE_TYPE"], "CL_DEVICE_TYPE_CPU");
    assert_eq!(device["properties"]["CL_DEVICE_IMAGE_SUPPORT"], true);
    assert!(device["properties"]["CL_DEVICE_MAX_WORK_ITEM_SIZES"][2].is_u64());
    assert!(
        device["image_formats"][0]["formats"]
            .as_array()
            .unwrap()
            .contains(&"CL_RGBA/CL_FLOAT".into())
    );
    assert_eq!(device["errors"], serde_json::json!({}));
    let text = run(&["info"]).out;
    assert!(text.contains("CL_DEVICE_TYPE_CPU") && text.contains("CL_RGBA/CL_FLOAT"));
}

#[test]
fn conform_writes_its_reports_and_plain_text() {
    let folder = TempDir::new().unwrap();
    let files = ["--json", "r.json", "--junit", "r.xml", "--html", "r.html"];
    let Run { code, out, err } = clspec(
        &folder,
        &[&["conform", "--platform", "CLSPEC", CASE, SKIPPED], &files[..]].concat(),
    );
    assert!(code == 0 && out.contains("1 passed, 0 failed, 1 skipped"), "{out}{err}");
    assert!(!(out + &err).contains(['\u{1b}', '\r']));

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let report: Value = serde_json::from_str(&read("r.json")).unwrap();
    let skipped = serde_json::json!({ "name": SKIPPED, "outcome": "skip", "message": "needs OpenCL 1.0 itself" });
    assert_eq!(report["format"], 1);
    assert_eq!(
        report["results"],
        serde_json::json!([skipped, { "name": CASE.trim_matches(['{', '}']), "outcome": "pass", "message": "" }])
    );
    assert!(read("r.xml").contains(r#"tests="2" failures="0" errors="0" skipped="1""#));
    assert!(read("r.html").contains("<th>CL_RGBA/CL_UNORM_INT8<td class=\"pass\""));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn info_shows_only_the_platform_that_is_named() {
    let info: Value =
        serde_json::from_str(&run(&["info", "--json", "--platform", "CLSPEC"]).out).unwrap();
    let platforms = info["platforms"].as_array().unwrap();
    assert!(platforms.len() == 1 && platforms[0]["name"] == "clspec");
    let Run { code, out, err } = run(&["info", "--platform", "no such"]);
    assert!(
        code == 2 && out.is_empty() && err.contains("\"no such\"") && err.contains("clspec"),
        "{err}"
    );
}

#[test]
fn exact_selects_one_case_where_a_filter_selects_more() {
    const NAME: &str = "image/clEnqueueReadImage/image2d_t/CL_R/CL_FLOAT";
    let list = |more: &[&str]| {
        run(&[&["conform", "--platform", "clspec", "--list", NAME], more].concat()).out
    };
    assert_eq!(list(&[]), format!("{NAME}\n{NAME}/pitches\n"));
    assert_eq!(list(&["--exact"]), format!("{NAME}\n"));
}

#[cfg(unix)]
mod outputs {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    const RUN: [&str; 4] = ["conform", "--platform", "clspec", "command/clFinish"];

    #[test]
    fn a_stream_is_written_to_and_not_replaced() {
        for (report, redirection) in
            [("/dev/stdout", ">>"), ("log", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/3", "3>>")]
        {
            let folder = TempDir::new().unwrap();
            let log = folder.path().join("log");
            fs::write(&log, "before\n").unwrap();
            let script = format!("\"$0\" \"$@\" --json {report} {redirection} log");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_clspec")]).args(RUN);
            let output =
                shell.current_dir(&folder).env("OCL_ICD_VENDORS", folder.path()).output().unwrap();
            let text = fs::read_to_string(log).unwrap();
            assert!(output.status.success(), "{report}: {output:?}");
            assert!(
                text.starts_with("before\n") && text.contains("\"format\": 1"),
                "{report}: {text}"
            );
        }
    }

    #[test]
    fn a_file_keeps_its_mode_and_a_link_stays_a_link() {
        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        for (name, mode) in [("private", 0o600), ("shared", 0o664)] {
            fs::write(path(name), "old").unwrap();
            fs::set_permissions(path(name), PermissionsExt::from_mode(mode)).unwrap();
        }
        symlink("shared", path("link")).unwrap();
        symlink("new", path("dangling")).unwrap();
        let reports = ["--json", "private", "--junit", "link", "--html", "dangling"];
        assert_eq!(clspec(&folder, &[&RUN[..], &reports].concat()).code, 0);
        let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!([mode("private"), mode("shared")], [0o600, 0o664]);
        assert!(path("link").is_symlink() && path("dangling").is_symlink());
        for name in ["private", "shared", "new"] {
            assert!(fs::read_to_string(path(name)).unwrap().contains("clspec"), "{name}");
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
    }

    #[test]
    fn a_report_that_does_not_fit_leaves_the_old_one() {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("report"), "old").unwrap();
        // With the signal ignored, a write past the limit fails as on a full disk.
        let script = "trap '' XFSZ; ulimit -f 1; \"$0\" \"$@\" --html report";
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_clspec")]).args(RUN);
        let output =
            shell.current_dir(&folder).env("OCL_ICD_VENDORS", folder.path()).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("cannot write report"),
            "{output:?}"
        );
        assert_eq!(fs::read_to_string(folder.path().join("report")).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn conform_says_when_it_falls_back_to_the_embedded_driver() {
    let Run { code, err, .. } = run(&["conform", CASE]);
    // Only some loaders can be kept from their drivers.
    assert!(
        err.contains("Other devices") || (code == 0 && err.contains("No installed driver")),
        "{err}"
    );
}

#[test]
fn conform_exits_with_1_when_a_case_fails() {
    // With no memory to spend, the embedded driver refuses valid calls.
    let folder = TempDir::new().unwrap();
    let output = command(&folder, &["conform", "--platform", "clspec", CASE])
        .env("CLSPEC_MEMORY_BUDGET", "1")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&output.stdout)
            .contains("FAIL 1 case: clCreateImage refuses a valid call")
    );
}

#[test]
fn conform_holds_a_driver_to_its_known_failures() {
    let folder = TempDir::new().unwrap();
    let with = |text: &str| {
        fs::write(folder.path().join("known.toml"), text).unwrap();
        clspec(
            &folder,
            &["conform", "--platform", "clspec", "--known-failures", "known.toml", CASE],
        )
    };
    let head = "format = 1\nplatform = 'clspec'\ndriver = '*'\n";
    assert_eq!(with(head).code, 0);
    let stale = with(&format!("{head}[[failure]]\nwhy = 'Old.'\ncases = ['image/*']"));
    assert!(stale.code == 1 && stale.out.contains("unexpected pass"));
    let malformed = with(&format!("{head}oops"));
    assert!(
        malformed.code == 2
            && malformed.err.contains("known.toml")
            && malformed.err.contains("line 4")
    );
    assert_eq!(with(&head.replace("clspec", "other")).code, 2);
    assert_eq!(with(&format!("{head}device = '*CPU'")).code, 0);
    assert_eq!(with(&format!("{head}device = '*GPU'")).code, 2);
}

#[test]
fn conform_exits_with_2_when_it_cannot_run() {
    for (arguments, reason) in [
        (&["--platform", "no such"][..], "clspec embedded CPU"),
        (&["--platform", "clspec", "no/such/case"], "no case matches"),
        (&["--platform", "clspec", "typo", "event/"], "no case matches \"typo\" on"),
        (&["--platform", "clspec", "--exact", "event/"], "no case matches \"event/\" on"),
        (&["image/{"], "bad pattern"),
        (&["--json", "no/such/folder.json"], "cannot write no/such/folder.json"),
        (&["--html", "."], "it is a folder"),
        (&["--html", "new/"], "it is a folder"),
        (&["--json", "r", "--html", "./r"], "is named twice"),
        (&["--timeout", "0"], "--timeout"),
    ] {
        let Run { code, out, err } = run(&[&["conform"], arguments].concat());
        assert!(code == 2 && out.is_empty() && err.contains(reason), "{arguments:?}: {err}");
    }
}

#[test]
fn a_reader_that_has_gone_changes_no_exit_code() {
    for (arguments, code) in [
        (&["info"][..], 0),
        (&["conform", "--platform", "clspec", CASE], 0),
        (&["explain", "no_such_name"], 2),
    ] {
        let (folder, (reader, pipe)) = (TempDir::new().unwrap(), std::io::pipe().unwrap());
        drop(reader);
        let mut command = command(&folder, arguments);
        command.stdout(pipe.try_clone().unwrap()).stderr(pipe);
        assert_eq!(command.status().unwrap().code(), Some(code), "{arguments:?}");
    }
}
