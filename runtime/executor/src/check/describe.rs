//! Puts a fault into words.

use clspec_compiler::ir::{Location, Misuse, Space, pointer};

use super::checker::Calendar;
use super::{Access, Fault, Finding, FindingKind, Place, Problem, Target, Touch, Visit};
use crate::launch::Shared;
use crate::memory::{self, Allocation, Owner};

impl Fault {
    pub fn describe(&self, launch: &Shared) -> Finding {
        let (words, kernel) = (Words(launch), &launch.kernel.signature().name);
        let (kind, message, touch) = words.problem(self.problem);
        let heading = format!("{message} (kernel '{kernel}', work-item {})", tuple(self.work_item));
        let level = if kind == FindingKind::MissingFence { "warning" } else { "error" };
        let mut finding = Finding {
            kind,
            kernel: kernel.clone(),
            message,
            places: vec![words.place(self.location, self.work_item, touch)],
            count: self.count,
            text: launch.kernel.program().describe(level, self.location, &heading),
        };
        if let Problem::Race { touch, earlier, location, .. } = self.problem {
            let (work_item, other) = words.earlier(touch, earlier);
            let note =
                format!("the other is this {} by work-item {}", verb(other), tuple(work_item));
            finding.places.push(words.place(location, work_item, Some(other)));
            finding.text += &launch.kernel.program().describe("note", location, &note);
        }
        finding
    }
}

fn tuple<T: std::fmt::Display>([x, y, z]: [T; 3]) -> String {
    format!("({x}, {y}, {z})")
}

fn verb(touch: Touch) -> &'static str {
    if touch.is_write { "write" } else { "read" }
}

struct Words<'a>(&'a Shared);

impl Words<'_> {
    fn problem(&self, problem: Problem) -> (FindingKind, String, Option<Touch>) {
        match problem {
            Problem::Refused(touch) => {
                let (kind, reason) = self.refusal(touch);
                (kind, format!("invalid {}{reason}", self.access(touch)), Some(touch))
            }
            Problem::Misaligned { touch, align } => {
                let message = format!(
                    "misaligned {}: the offset must be a multiple of {align}",
                    self.access(touch)
                );
                (FindingKind::Misaligned, message, Some(touch))
            }
            Problem::Mapped(touch) => (
                FindingKind::Mapped,
                format!("{}, which the host has mapped", self.access(touch)),
                Some(touch),
            ),
            Problem::Race { touch, earlier, lacks_fence, .. } => {
                let (_, other) = self.earlier(touch, earlier);
                let pair =
                    format!("{}, and another work-item's {}", self.access(touch), verb(other));
                let (kind, cause) = match (lacks_fence, self.allocation(touch).space) {
                    (false, _) => (FindingKind::Race, ""),
                    (true, Space::Local) => {
                        (FindingKind::Race, ": the barrier between them lacks CLK_LOCAL_MEM_FENCE")
                    }
                    (true, _) => (
                        FindingKind::MissingFence,
                        ": the barrier between them lacks CLK_GLOBAL_MEM_FENCE",
                    ),
                };
                (kind, format!("data race: {pair}{cause}"), Some(touch))
            }
            Problem::Divergence { arrived, items, missing } => {
                let message = format!(
                    "only {arrived} of the group's {items} work-items reached this barrier, and {} did not",
                    tuple(missing)
                );
                (FindingKind::DivergentBarrier, message, None)
            }
            Problem::Unset(misuse, touch) => {
                let usage = match (misuse, touch) {
                    (_, Some(touch)) => format!("is in this {}", self.access(touch)),
                    (Misuse::Branch, _) => "decides a branch".into(),
                    (Misuse::Image, _) => "is given to an image function".into(),
                    (Misuse::Print, _) => "is printed".into(),
                    (Misuse::Address | Misuse::Store { .. }, _) => "decides an address".into(),
                };
                (FindingKind::Uninitialized, format!("an uninitialized value {usage}"), touch)
            }
        }
    }

    fn allocation(&self, touch: Touch) -> &Allocation {
        self.0.arguments.allocations.of(touch.pointer)
    }

    fn name(&self, touch: Touch) -> Option<&str> {
        match self.allocation(touch).owner {
            Owner::Argument(index) => Some(&self.0.kernel.signature().parameters[index].name),
            Owner::Object(object) => {
                Some(&self.0.kernel.linked().unit.objects[object.index()].name)
            }
            Owner::Nobody => None,
        }
    }

    fn access(&self, touch: Touch) -> String {
        let verb = verb(touch);
        let Some(name) = self.name(touch) else {
            let is_null = pointer::allocation(touch.pointer) == 0;
            return format!(
                "{verb} through {}",
                if is_null { "a null pointer" } else { "a pointer to no allocation" }
            );
        };
        let part = match touch.target {
            Target::Bytes(1) => format!("1 byte at offset {}", pointer::offset(touch.pointer)),
            Target::Bytes(size) => {
                format!("{size} bytes at offset {}", pointer::offset(touch.pointer))
            }
            Target::Pixel(position) => format!("pixel {}", tuple(position)),
        };
        let kind =
            if let Owner::Argument(_) = self.allocation(touch).owner { "argument " } else { "" };
        format!("{verb} of {part} of {kind}'{name}'")
    }

    /// Why an access was refused, as the end of a sentence.
    fn refusal(&self, touch: Touch) -> (FindingKind, String) {
        let allocation = self.allocation(touch);
        let limit = match (&allocation.place, &allocation.image) {
            (memory::Place::Nowhere, _) => String::new(),
            (memory::Place::Shared(region), _) if touch.is_write && !region.is_writable() => {
                return (FindingKind::ReadOnly, ", which is read-only".into());
            }
            (_, Some(layout)) => {
                format!(
                    ", which is {} pixels",
                    layout.size().map(|side| side.to_string()).join(" by ")
                )
            }
            (_, None) => format!(", which has {} bytes", allocation.len),
        };
        (FindingKind::OutOfBounds, limit)
    }

    /// The work-item and the access that `touch` races with. A history does not say just where that one started.
    fn earlier(&self, touch: Touch, visit: Visit) -> ([u64; 3], Touch) {
        let Shared { geometry, plan, .. } = self.0;
        let number = Calendar::new(geometry.tile_count()).tile_of(visit);
        let tile = geometry.tiles(number).next().expect("the tiles do not end");
        let site = plan.sites.of(visit);
        let target = if let Target::Bytes(_) = touch.target {
            Target::Bytes(site.size as u64)
        } else {
            touch.target
        };
        (
            geometry.global_id(&tile, visit.item()),
            Touch { is_write: site.is_write, target, ..touch },
        )
    }

    fn place(&self, location: Location, work_item: [u64; 3], touch: Option<Touch>) -> Place {
        let (file, line, column, source) =
            self.0.kernel.program().locate(location).unwrap_or_default();
        let access = touch.map(|touch| {
            let (offset, size) = match (touch.target, &self.allocation(touch).image) {
                (Target::Bytes(size), _) => (pointer::offset(touch.pointer), size),
                (Target::Pixel(position), Some(layout)) => {
                    let pitches = [layout.pixel_size(), layout.row_pitch(), layout.slice_pitch()];
                    let parts = position
                        .iter()
                        .zip(pitches)
                        .map(|(&it, pitch)| i64::from(it).wrapping_mul(pitch as i64));
                    (parts.fold(0, i64::wrapping_add), layout.pixel_size() as u64)
                }
                (Target::Pixel(_), None) => (0, 0),
            };
            Access {
                is_write: touch.is_write,
                name: self.name(touch).map(String::from),
                offset,
                size,
            }
        });
        Place { file: file.into(), line, column, source: source.into(), work_item, access }
    }
}
