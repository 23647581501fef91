//! The time that the device spent on each kernel and each kind of transfer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::print::inert;

#[derive(Default)]
pub struct Totals {
    by_name: BTreeMap<String, Total>,
    /// Commands that failed, or for which the driver gave no time.
    untimed: usize,
}

#[derive(Default)]
struct Total {
    count: u64,
    nanoseconds: u64,
    bytes: Option<u64>,
}

impl Totals {
    pub fn add(&mut self, name: &str, is_kernel: bool, nanoseconds: u64, bytes: Option<u64>) {
        let name = if is_kernel { format!("kernel {}", inert(name)) } else { name.to_owned() };
        let total = self.by_name.entry(name).or_default();
        total.count += 1;
        total.nanoseconds = total.nanoseconds.saturating_add(nanoseconds);
        total.bytes = bytes.map(|bytes| bytes.saturating_add(total.bytes.unwrap_or(0)));
    }

    pub fn add_untimed(&mut self) {
        self.untimed += 1;
    }

    /// A table with the longest first. `unseen` commands had not ended when the program last waited.
    pub fn report(&self, unseen: usize) -> Vec<String> {
        let mut totals: Vec<_> = self.by_name.iter().collect();
        totals.sort_by_key(|(_, total)| Reverse(total.nanoseconds));
        let mut lines = Vec::new();
        if !totals.is_empty() {
            lines.push("time on the device:".to_owned());
            lines.push(row(["count", "total ms", "mean ms", "bytes", "command"]));
        }
        for (name, Total { count, nanoseconds, bytes }) in totals {
            let total = *nanoseconds as f64 / 1e6;
            let [total, mean] = [total, total / *count as f64].map(|time| format!("{time:.3}"));
            let bytes = bytes.map(|bytes| bytes.to_string()).unwrap_or_default();
            lines.push(row([&count.to_string(), &total, &mean, &bytes, name]));
        }
        if self.untimed > 0 {
            lines.push(format!("commands that the driver gave no time for: {}", self.untimed));
        }
        if unseen > 0 {
            lines.push(format!(
                "commands that the program never waited for, and are not timed: {unseen}"
            ));
        }
        lines
    }
}

fn row([count, total, mean, bytes, name]: [&str; 5]) -> String {
    format!("  {count:>8} {total:>12} {mean:>10} {bytes:>13}  {name}")
}
