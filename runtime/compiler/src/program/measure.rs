//! Follows the calls of a merged unit, to refuse what could not be inlined and run.

use rustc_hash::FxHashSet;

use super::link::Problem;
use crate::KernelSignature;
use crate::ir::{
    Function, Instruction, ObjectId, Op, Routine, RoutineId, Space, Type, Unit, Value, pointer,
};

/// The instructions of a kernel once all its calls are inlined.
const INLINED_SIZE: u64 = 2 << 20;
/// The bytes of the private arrays and structs of a kernel and all that it calls.
const PRIVATE_MEMORY: u64 = 512 << 10;
/// The variables and string literals of a program. This leaves pointers room to name a kernel's arguments too.
const OBJECTS: usize = pointer::ALLOCATIONS / 2;

#[doc(hidden)]
#[derive(Debug)]
pub struct LinkedKernel {
    pub routine: RoutineId,
    pub signature: KernelSignature,
    pub private_memory: u64,
    pub local_memory: u64,
}

pub(super) fn measure(unit: &Unit, problems: &mut Vec<Problem>) -> Vec<LinkedKernel> {
    let references: Vec<Vec<&Instruction>> = unit.routines.iter().map(references).collect();
    let sizes = inlined_sizes(unit, &references, problems);
    if let Some(object) = unit.objects.get(OBJECTS) {
        let message =
            format!("the program has more than {OBJECTS} variables in memory and string literals");
        problems.push(Problem { location: object.location, message });
    }
    for object in &unit.objects {
        let targets = object.relocations.iter().map(|it| &unit.objects[it.target.index()]);
        let undefined = targets.filter(|target| !target.is_defined);
        problems.extend(
            undefined
                .map(|it| Problem { location: object.location, message: not_defined(&it.name) }),
        );
    }

    let mut kernels = Vec::new();
    for (index, routine) in unit.routines.iter().enumerate() {
        let Some(signature) = routine.kernel.clone() else { continue };
        let id = RoutineId(index as u32);
        let objects = follow(unit, id, &references, problems);
        let bytes_in = |space: Space| {
            let objects = objects.iter().map(|object| &unit.objects[object.index()]);
            objects.filter(|object| object.space == space).map(|object| object.size).sum::<u64>()
        };
        let (private_memory, local_memory) = (bytes_in(Space::Private), bytes_in(Space::Local));
        let mut refuse = |what: String| {
            problems.push(Problem {
                location: routine.location,
                message: format!("kernel '{}' {what}", signature.name),
            });
        };
        if sizes[index] > INLINED_SIZE {
            refuse(format!(
                "has more than the limit of {INLINED_SIZE} instructions once its calls are inlined"
            ));
        }
        if private_memory > PRIVATE_MEMORY {
            refuse(format!(
                "needs {private_memory} bytes of private memory, and the limit is {PRIVATE_MEMORY}"
            ));
        }
        kernels.push(LinkedKernel { routine: id, signature, private_memory, local_memory });
    }
    kernels
}

fn not_defined(name: &str) -> String {
    format!("'{name}' is used but never defined")
}

/// The instructions that name another routine or an object.
fn references(routine: &Routine) -> Vec<&Instruction> {
    let instructions = routine.body.iter().flat_map(Function::instructions);
    instructions.filter(|it| matches!(it.op, Op::Call(_) | Op::AddressOf(_))).collect()
}

/// The size of each routine with its calls inlined. It also finds recursion.
fn inlined_sizes(
    unit: &Unit,
    references: &[Vec<&Instruction>],
    problems: &mut Vec<Problem>,
) -> Vec<u64> {
    let own_size =
        |body: &Function| body.instructions().count() + body.blocks.len() + body.parameters.len();
    let mut sizes: Vec<u64> =
        unit.routines.iter().map(|it| it.body.as_ref().map_or(0, own_size) as u64).collect();
    let (mut is_started, mut is_done) = (vec![false; sizes.len()], vec![false; sizes.len()]);
    for root in 0..sizes.len() {
        // Each entry is a routine and how many of its references have been counted.
        let mut path = vec![(root, 0)];
        while let Some((routine, counted)) = path.pop().filter(|&(routine, _)| !is_done[routine]) {
            is_started[routine] = true;
            let Some(reference) = references[routine].get(counted) else {
                is_done[routine] = true;
                continue;
            };
            if let Op::Call(callee) = reference.op {
                if !is_started[callee.index()] {
                    path.extend([(routine, counted), (callee.index(), 0)]);
                    continue;
                }
                if is_done[callee.index()] {
                    sizes[routine] = sizes[routine].saturating_add(sizes[callee.index()]);
                } else {
                    let name = &unit.routines[callee.index()].name;
                    let message = format!(
                        "this call to '{name}' is recursive, which OpenCL C does not allow"
                    );
                    problems.push(Problem { location: reference.location, message });
                }
            }
            path.push((routine, counted + 1));
        }
    }
    sizes
}

/// Checks everything that a kernel can reach, and returns the objects among it.
fn follow(
    unit: &Unit,
    kernel: RoutineId,
    references: &[Vec<&Instruction>],
    problems: &mut Vec<Problem>,
) -> FxHashSet<ObjectId> {
    let (mut routines, mut objects) = (FxHashSet::default(), FxHashSet::default());
    let mut pending = vec![kernel];
    while let Some(routine) = pending.pop() {
        let Some(caller) = &unit.routines[routine.index()].body else { continue };
        for &reference in &references[routine.index()] {
            let message = match reference.op {
                Op::Call(callee) => {
                    pending.extend(routines.insert(callee).then_some(callee));
                    check_call(caller, reference, &unit.routines[callee.index()])
                }
                Op::AddressOf(object) => {
                    objects.insert(object);
                    let object = &unit.objects[object.index()];
                    (!object.is_defined).then(|| not_defined(&object.name))
                }
                _ => None,
            };
            problems
                .extend(message.map(|message| Problem { location: reference.location, message }));
        }
    }
    objects
}

fn check_call(caller: &Function, call: &Instruction, callee: &Routine) -> Option<String> {
    let Some(body) = &callee.body else { return Some(not_defined(&callee.name)) };
    let types = |function: &Function, values: &[Value]| -> Vec<Type> {
        values.iter().map(|&value| function.type_of(value)).collect()
    };
    let agrees = types(caller, &call.operands) == types(body, &body.parameters)
        && types(caller, &call.results) == callee.results;
    (!agrees).then(|| {
        format!("'{}' is declared here with other types than it is defined with", callee.name)
    })
}
