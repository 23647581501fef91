//! The list of what the program never released.

use std::collections::HashMap;

use crate::objects::{KeptArguments, Origin};
use crate::print::Printer;
use crate::tracer::Tracer;

/// A loop can leak without end. Of the leaks of calls that are alike, this many are listed and the rest counted.
const MAX_ALIKE: usize = 10;

/// A heading and a line for each leak, oldest first. It is empty if there is none.
pub fn report(tracer: &Tracer) -> Vec<String> {
    let mut leaks = find(tracer);
    leaks.sort_by(|a, b| (a.1.call.number, &a.0).cmp(&(b.1.call.number, &b.0)));
    let mut lines = match leaks.len() {
        0 => return Vec::new(),
        1 => vec!["1 leak:".to_owned()],
        count => vec![format!("{count} leaks:")],
    };
    let (mut counts, mut frequent) = (HashMap::new(), Vec::new());
    for (what, Origin { call, arguments }) in leaks {
        let arguments = match arguments {
            KeptArguments::Printed(text) => text,
            KeptArguments::Words(words) => Printer::new(tracer).plain_values(call.command, &words),
        };
        let made_by = format!("{}({arguments})", call.command.name);
        let count = counts.entry(made_by.clone()).or_insert(0);
        *count += 1;
        if *count <= MAX_ALIKE {
            lines.push(format!("  {what}, made by #{} {made_by}", call.number));
        } else if *count == MAX_ALIKE + 1 {
            frequent.push(made_by);
        }
    }
    let rest = |made_by| format!("  and {} more made by {made_by}", counts[&made_by] - MAX_ALIKE);
    lines.extend(frequent.into_iter().map(rest));
    lines
}

fn find(tracer: &Tracer) -> Vec<(String, Origin)> {
    let objects = tracer.objects();
    let handles = objects.iter().filter_map(|object| {
        let what = match object.references {
            0 => return None,
            1 => object.name.to_string(),
            count => format!("{} with {count} references", object.name),
        };
        Some((what, object.origin.clone()?))
    });
    let memory = objects.allocations.iter();
    handles
        .chain(memory.map(|(at, origin)| (format!("the memory at {at:#x}"), origin.clone())))
        .collect()
}
