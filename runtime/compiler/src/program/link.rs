//! Joins units into one, in which every use of a name refers to its definition.

use rustc_hash::FxHashMap;

use super::measure::{self, LinkedKernel};
use crate::ir::{Linkage, Location, ObjectId, Op, RoutineId, Unit};
use crate::limits::ERRORS;

/// A whole program.
#[doc(hidden)]
#[derive(Debug)]
pub struct Linked {
    pub unit: Unit,
    pub kernels: Vec<LinkedKernel>,
}

/// A reason why units cannot be linked.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Problem {
    pub location: Location,
    pub message: String,
}

pub(super) fn link(units: &[&Unit]) -> Result<Linked, Vec<Problem>> {
    let mut problems = Vec::new();
    let unit = merge(units, &mut problems);
    let kernels = measure::measure(&unit, &mut problems);
    outcome(problems).map(|()| Linked { unit, kernels })
}

/// Checks that no name is defined twice, which is all that can be wrong with a library.
pub(super) fn check_names(units: &[&Unit]) -> Result<(), Vec<Problem>> {
    let mut problems = Vec::new();
    if units.len() > 1 {
        merge(units, &mut problems);
    }
    outcome(problems)
}

fn outcome(mut problems: Vec<Problem>) -> Result<(), Vec<Problem>> {
    problems.sort();
    problems.dedup();
    problems.truncate(ERRORS);
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

/// A routine or an object, as far as linking cares.
struct Symbol<'a> {
    name: &'a str,
    linkage: Linkage,
    is_defined: bool,
    location: Location,
}

fn merge(units: &[&Unit], problems: &mut Vec<Problem>) -> Unit {
    let mut whole = Unit::default();
    for (number, &unit) in units.iter().enumerate() {
        let mut unit = unit.clone();
        let (routines, objects) = (whole.routines.len() as u32, whole.objects.len() as u32);
        renumber(&mut unit, |it| RoutineId(it.0 + routines), |it| ObjectId(it.0 + objects));
        locations(&mut unit).for_each(|location| location.unit = number as u32);
        whole.routines.append(&mut unit.routines);
        whole.objects.append(&mut unit.objects);
    }

    let routines = whole.routines.iter().map(|it| Symbol {
        name: &it.name,
        linkage: it.linkage,
        is_defined: it.body.is_some(),
        location: it.location,
    });
    let objects = whole.objects.iter().map(|it| Symbol {
        name: &it.name,
        linkage: it.linkage,
        is_defined: it.is_defined,
        location: it.location,
    });
    let routines = resolve(&routines.collect::<Vec<_>>(), problems);
    let objects = resolve(&objects.collect::<Vec<_>>(), problems);
    renumber(&mut whole, |it| RoutineId(routines[it.index()]), |it| ObjectId(objects[it.index()]));
    whole
}

/// For each symbol, the index of its definition, or its own if there is none.
fn resolve(symbols: &[Symbol<'_>], problems: &mut Vec<Problem>) -> Vec<u32> {
    let mut definitions: FxHashMap<&str, usize> = FxHashMap::default();
    let exported = symbols
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_defined && it.linkage != Linkage::Internal);
    for (index, symbol) in exported {
        let chosen = definitions.entry(symbol.name).or_insert(index);
        if *chosen != index && symbol.linkage == Linkage::External {
            if symbols[*chosen].linkage == Linkage::External {
                let message =
                    format!("'{}' is defined in more than one of the linked programs", symbol.name);
                problems.push(Problem { location: symbol.location, message });
            }
            *chosen = index;
        }
    }
    let definition = |(index, symbol): (usize, &Symbol<'_>)| {
        let is_imported = !symbol.is_defined && symbol.linkage != Linkage::Internal;
        *definitions.get(symbol.name).filter(|_| is_imported).unwrap_or(&index) as u32
    };
    symbols.iter().enumerate().map(definition).collect()
}

fn renumber(
    unit: &mut Unit,
    routine: impl Fn(RoutineId) -> RoutineId,
    object: impl Fn(ObjectId) -> ObjectId,
) {
    let blocks =
        unit.routines.iter_mut().flat_map(|it| &mut it.body).flat_map(|body| &mut body.blocks);
    for instruction in blocks.flat_map(|block| &mut block.instructions) {
        match &mut instruction.op {
            Op::Call(id) => *id = routine(*id),
            Op::AddressOf(id) => *id = object(*id),
            _ => {}
        }
    }
    for relocation in unit.objects.iter_mut().flat_map(|it| &mut it.relocations) {
        relocation.target = object(relocation.target);
    }
}

fn locations(unit: &mut Unit) -> impl Iterator<Item = &mut Location> {
    let in_routines = unit.routines.iter_mut().flat_map(|routine| {
        let blocks = routine.body.iter_mut().flat_map(|body| &mut body.blocks);
        blocks
            .flat_map(|block| &mut block.instructions)
            .map(|it| &mut it.location)
            .chain([&mut routine.location])
    });
    in_routines.chain(unit.objects.iter_mut().map(|object| &mut object.location))
}
