//! The broken calls for which a command lists an error code, but the specification's text does not demand it.

use clspec::Version;
use clspec_cases::Command;

use super::breach::Breach;

/// Why a device of this version need not give the breach's code, if it need not. The reason follows "since".
pub(super) fn exemption(
    version: Version,
    command: &Command,
    param: &str,
    breach: &Breach,
) -> Option<&'static str> {
    // Up to 2.1, each version has reference pages of its own. The current specification speaks for later ones.
    let is_current = version >= Version::new(2, 2, 0);
    let is_1_2 = version.major() < 2;
    Some(match (command.name, param, breach.name) {
        (
            "clCreateSubBuffer",
            "flags",
            "unknown" | "read_only_and_write_only" | "host_read_only_and_no_access",
        ) => "no error of clCreateSubBuffer is about flags that are invalid in themselves",
        ("clCreateSubBuffer", _, "misaligned") if is_1_2 => {
            "OpenCL 1.2 lets a misaligned sub-buffer fail when it is used"
        }
        ("clEnqueueMarker", "event", "null") => {
            "the text of clEnqueueMarker both allows and refuses a null event"
        }
        ("clEnqueueWaitForEvents", "event_list", "null_entry") if is_current => {
            "the current text of clEnqueueWaitForEvents gives no code for an invalid event"
        }
        ("clCreateProgramWithBinary", "binaries", "malformed") => {
            "each driver decides which bytes are a valid binary"
        }
        (_, "image_desc", "null" | "buffer_type" | "pitch_without_memory") if is_current => {
            "the current text gives no code for an image descriptor that is invalid other than in its size"
        }
        (name, "region", "zero") if is_1_2 && name.contains("Image") => {
            "OpenCL 1.2 does not forbid an empty region of an image"
        }
        _ => return None,
    })
}
