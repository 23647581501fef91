//! The root device, its sub-devices and its clock.

use std::sync::LazyLock;

use clspec_api::DevicePartitionProperty;
use clspec_api::driver::Result;
use clspec_api::sys::{self, cl_device_id, cl_device_partition_property, cl_uint, cl_ulong};

use super::DISPATCH;
use super::arguments::put;
use crate::engine::compiler;
use crate::engine::device::{self, Device};
use crate::machine;
use crate::object::{Object, Ref};

pub(super) static ROOT: LazyLock<Ref<Device>> = LazyLock::new(|| {
    let root = Device { compute_units: *machine::CORES, parent: None, partition: Vec::new() };
    Object::with_table(&DISPATCH, root)
});

const EQUALLY: isize = sys::CL_DEVICE_PARTITION_EQUALLY;
const BY_COUNTS: isize = sys::CL_DEVICE_PARTITION_BY_COUNTS;

/// The ways in which a device can be partitioned.
pub(super) const PARTITION_SCHEMES: &[isize] =
    if compiler::AVAILABLE { &[EQUALLY, BY_COUNTS] } else { &[] };

/// The devices in a call's `device_list`, each of which must be among those of `owner`. A null list means all of them.
///
/// # Safety
/// `handles` is null or points to `count` handles, each null or alive.
pub(super) unsafe fn chosen(
    count: cl_uint,
    handles: *const cl_device_id,
    available: &[Ref<Device>],
    owner: &str,
) -> Result<Vec<Ref<Device>>> {
    // SAFETY: the list is null or has `count` handles that are null or alive.
    let devices = unsafe { Object::<Device>::get_all(count, handles, "device_list") }?;
    for device in &devices {
        device::position(available, device, owner)?;
    }
    Ok(if devices.is_empty() { available.to_vec() } else { devices })
}

pub(super) unsafe fn retain_device(device: cl_device_id) -> Result<()> {
    // SAFETY: the device handle is null or alive.
    let device = unsafe { Object::<Device>::get(device) }?;
    if device.parent.is_some() {
        device.retained();
    }
    Ok(())
}

pub(super) unsafe fn release_device(device: cl_device_id) -> Result<()> {
    // SAFETY: the device handle is null or alive.
    let device = unsafe { Object::<Device>::get(device) }?;
    if device.parent.is_some() {
        device.release()?;
    }
    Ok(())
}

/// A way to partition a device.
struct Partition {
    /// The compute units of each sub-device.
    sizes: Vec<usize>,
    /// The properties that were read, with their terminator.
    properties: Vec<isize>,
}

impl Partition {
    /// # Safety
    /// `list` is null or a terminated list of partition properties.
    unsafe fn read(list: *const cl_device_partition_property, units: usize) -> Result<Self> {
        ensure!(!list.is_null(), INVALID_VALUE, "properties is null");
        // SAFETY: each value is read only after those before it have shown that the list goes on.
        let value = |index: usize| unsafe { list.add(index).read() };
        let scheme = value(0);
        ensure!(
            PARTITION_SCHEMES.contains(&scheme),
            INVALID_VALUE,
            "the device cannot be partitioned by {scheme:#x}"
        );
        if scheme == EQUALLY {
            let each = value(1);
            ensure!(each > 0, INVALID_VALUE, "a sub-device cannot have {each} compute units");
            ensure!(value(2) == 0, INVALID_VALUE, "only one way of partitioning can be given");
            let sizes = vec![each.unsigned_abs(); units / each.unsigned_abs()];
            ensure!(
                !sizes.is_empty(),
                DEVICE_PARTITION_FAILED,
                "the device has {units} compute units, fewer than {each}"
            );
            return Ok(Self { sizes, properties: vec![scheme, each, 0] });
        }
        let counts: Vec<_> = (1..).map(value).take_while(|&count| count != 0).collect();
        ensure!(!counts.is_empty(), INVALID_VALUE, "the list of counts is empty");
        let sizes: Vec<_> = counts.iter().map(|count| count.cast_unsigned()).collect();
        ensure!(
            sizes.iter().copied().fold(0, usize::saturating_add) <= units,
            INVALID_DEVICE_PARTITION_COUNT,
            "the counts {counts:?} must be positive, and add up to at most {units}"
        );
        Ok(Self { sizes, properties: [&[scheme], &counts[..], &[0, 0]].concat() })
    }
}

pub(super) unsafe fn create_sub_devices(
    parent: cl_device_id,
    properties: *const cl_device_partition_property,
    room: cl_uint,
    devices: *mut cl_device_id,
    count: *mut cl_uint,
) -> Result<()> {
    // SAFETY: the device handle is null or alive.
    let parent = unsafe { Object::<Device>::get(parent) }?;
    // SAFETY: the properties are null or terminated.
    let Partition { sizes, properties } =
        unsafe { Partition::read(properties, parent.compute_units) }?;
    if !devices.is_null() {
        let needed = sizes.len();
        ensure!(
            room as usize >= needed,
            INVALID_VALUE,
            "there is room for {room} of {needed} devices"
        );
        for (index, &compute_units) in sizes.iter().enumerate() {
            let partition = properties.iter().copied().map(DevicePartitionProperty).collect();
            let device =
                parent.create(Device { compute_units, parent: Some(parent.clone()), partition });
            // SAFETY: `devices` has `room` places, which is more than `index`.
            unsafe { put(devices.add(index), device.retained()) };
        }
    }
    // SAFETY: `count` is null or writable.
    unsafe { put(count, sizes.len() as cl_uint) };
    Ok(())
}

pub(super) unsafe fn get_host_timer(device: cl_device_id, host: *mut cl_ulong) -> Result<()> {
    // SAFETY: the device handle is null or alive, and `host` is null or writable.
    unsafe { get_device_and_host_timer(device, host, host) }
}

pub(super) unsafe fn get_device_and_host_timer(
    device: cl_device_id,
    on_device: *mut cl_ulong,
    on_host: *mut cl_ulong,
) -> Result<()> {
    // SAFETY: the device handle is null or alive.
    unsafe { Object::<Device>::get(device) }?;
    ensure!(
        !on_device.is_null() && !on_host.is_null(),
        INVALID_VALUE,
        "a timestamp's pointer is null"
    );
    let now = machine::now();
    // SAFETY: both point to timestamps that the application wants written.
    unsafe {
        put(on_device, now);
        put(on_host, now);
    }
    Ok(())
}
