//! Choosing a device. What depends on the environment runs in a child process.

use std::process::Command;

use clspec::prelude::*;
use clspec::{ErrorKind, Partition, Result};

use crate::any_driver::refused;

const CHILD: &str = "CLSPEC_TEST_CHILD";

#[test]
fn the_variable_names_the_device() {
    if std::env::var_os(CHILD).is_some() {
        return println!("chose {:?}", Device::preferred());
    }
    let choice = |name: &str| {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child
            .args(["the_variable_names_the_device", "--nocapture"])
            .env(CHILD, "1")
            .env("CLSPEC_DEVICE", name);
        String::from_utf8(child.output().unwrap().stdout).unwrap()
    };
    assert!(choice(" ClSpec ").contains(&format!("chose {:?}", Device::embedded())));
    assert!(
        choice("abacus")
            .contains("(CLSPEC_DEVICE): CL_DEVICE_NOT_FOUND: no device is named \"abacus\"")
    );
}

#[test]
fn the_embedded_platform_comes_last() -> Result<()> {
    assert_eq!(Platform::all(), [Platform::installed(), vec![Platform::embedded()]].concat());
    assert_eq!(Platform::why_none_installed().is_some(), Platform::installed().is_empty());
    refused(Device::named("abacus"), ErrorKind::NotFound, &["on clspec"]);
    refused(Device::named("0"), ErrorKind::NotFound, &["on clspec"]);
    let is_cpu = |device: &Device| device.device_type().unwrap().contains(clspec::DeviceType::CPU);
    assert_eq!(Device::named("CPU").ok(), Device::all().into_iter().find(is_cpu));
    refused(Context::with_devices(&[]), ErrorKind::InvalidArgument, &["(devices)"]);
    refused(
        Device::embedded()?.partition(Partition::ByCounts(&[1, 0, 1])),
        ErrorKind::InvalidArgument,
        &["empty part"],
    );
    Ok(())
}
