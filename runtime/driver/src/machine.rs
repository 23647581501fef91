//! The device's limits, and the facts about this machine that they come from.

use std::sync::LazyLock;
use std::time::Instant;

use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

/// The alignment in bytes of every allocation and sub-buffer: the size of `long16`.
pub(crate) const ALIGNMENT: usize = 128;
pub(crate) const MAX_IMAGE_SIDE: usize = 16384;
pub(crate) const MAX_VOLUME_SIDE: usize = 2048;
pub(crate) const MAX_LAYERS: usize = 2048;
pub(crate) const MAX_WORK_GROUP_SIZE: usize = 4096;

pub(crate) static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

/// The bytes of memory that this process may use.
pub(crate) static MEMORY: LazyLock<usize> = LazyLock::new(|| {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    );
    let total = system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
    total.min(isize::MAX as u64) as usize
});

/// Half of the memory, so that the largest object can still be copied to the host.
pub(crate) fn max_allocation() -> usize {
    *MEMORY / 2 / ALIGNMENT * ALIGNMENT
}

/// The most pixels in an image over a buffer: what fits in the widest format, up to 2 GiB of it. Programs size their
/// test images by this figure, so it should not grow with the largest machines.
pub(crate) fn max_buffer_pixels() -> usize {
    (max_allocation() / 16).min(1 << 27)
}

pub(crate) fn clock_megahertz() -> u32 {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing().with_frequency()),
    );
    system.cpus().iter().map(|cpu| cpu.frequency() as u32).max().unwrap_or(0)
}

/// The PCI vendor ID of the CPU's maker, since the CPU is the device. OpenCL allows only a PCI or a Khronos ID.
pub(crate) static PCI_VENDOR_ID: LazyLock<u32> = LazyLock::new(|| {
    /// What PCI reads from a slot with no device.
    const NO_VENDOR: u32 = 0xFFFF;
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    match system.cpus().first().map(sysinfo::Cpu::vendor_id) {
        Some("GenuineIntel") => 0x8086,
        Some("AuthenticAMD") => 0x1022,
        Some("HygonGenuine") => 0x1D94,
        Some("ARM") => 0x13B5,
        Some("Apple") => 0x106B,
        Some("NVIDIA") => 0x10DE,
        Some("Qualcomm") => 0x5143,
        _ => NO_VENDOR,
    }
});

pub(crate) struct Cache {
    pub line: usize,
    pub size: usize,
}

/// The largest cache. Only Linux describes it; elsewhere these are the figures of a small CPU.
pub(crate) fn cache() -> Cache {
    let read = |index: usize, name: &str| {
        let text = std::fs::read_to_string(format!(
            "/sys/devices/system/cpu/cpu0/cache/index{index}/{name}"
        ))
        .ok()?;
        parse_size::Config::new()
            .with_binary()
            .parse_size(text.trim())
            .ok()
            .map(|bytes| bytes as usize)
    };
    let levels = (0..).map_while(|index| {
        Some(Cache { line: read(index, "coherency_line_size")?, size: read(index, "size")? })
    });
    levels.max_by_key(|cache| cache.size).unwrap_or(Cache { line: 64, size: 1 << 20 })
}

/// The monotonic clock that the host and the device share, in nanoseconds. Never 0, which reads as "not recorded".
pub(crate) fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64 + 1
}
