//! An executable program with its variables, and its kernels.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use clspec_compiler::ir::{Object, ObjectId, Op, Space, pointer};
use clspec_compiler::optimize::batch::Arrangement;
use clspec_compiler::optimize::{Effort, Optimized, Root, optimize};
use clspec_compiler::{KernelSignature, Linked, LinkedKernel, Program};

use crate::arguments::Needs;
use crate::check::{Mistake, Uses};
use crate::mask::STRIP;
use crate::memory::{Allocation, Owner, Place, Region, WORD};
use crate::plan::Plan;
use crate::registers::{LINE, zeroed_lines};
use crate::{Error, InstructionSet, MAX_GROUP_SIZE};

/// The private memory that one thread may hold for a group whose work-items wait for each other.
const GROUP_PRIVATE_MEMORY: usize = 16 << 20;

/// Running this many instructions, counted for each work-item, takes about as long as waking a thread.
const BRIEF_INSTRUCTIONS: usize = 16 << 10;

/// An executable program, with its program-scope variables. Clones share them.
#[derive(Clone)]
pub struct Module(Arc<Loaded>);

/// A kernel of a [`Module`].
#[derive(Clone)]
pub struct Kernel {
    module: Module,
    index: usize,
}

/// Other ways to run a program, which all give the same results. Tests compare them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The instruction set.
    pub instructions: InstructionSet,
    /// Runs the code without optimizing it, one work-item to a batch.
    pub is_reference: bool,
    /// See [`Module::with_checks`].
    pub is_checked: bool,
}

struct Loaded {
    program: Program,
    settings: Settings,
    /// Null's allocation and those of the variables, which every launch starts its table with.
    variables: Vec<Allocation>,
    numbers: HashMap<ObjectId, usize>,
    kernels: Vec<OnceLock<Prepared>>,
}

/// What a plan depends on.
type PlanKey = (Arrangement, Needs);

/// A kernel that has been optimized, with its memory laid out.
pub(crate) struct Prepared {
    pub code: Optimized,
    /// Its private and local objects, which follow the variables in a launch's table.
    pub objects: Vec<Allocation>,
    numbers: BTreeMap<ObjectId, usize>,
    pub private_words: usize,
    pub local_bytes: usize,
    /// A bound on the work of one work-item, if it has one.
    most_instructions: Option<usize>,
    /// Only a checked kernel has these.
    pub uses: Option<Uses>,
    plans: Mutex<HashMap<PlanKey, Arc<Plan>>>,
    /// The mistakes that a launch has already reported.
    pub reported: Mutex<BTreeSet<Mistake>>,
}

impl Module {
    /// Makes and initializes the variables. A program that is not an executable has neither them nor kernels.
    pub fn new(program: &Program) -> Result<Self, Error> {
        Self::with_settings(program, Settings::default())
    }

    /// The same, with kernels that look for every [kind](crate::FindingKind) of mistake as they run.
    pub fn with_checks(program: &Program) -> Result<Self, Error> {
        Self::with_settings(program, Settings { is_checked: true, ..Settings::default() })
    }

    #[doc(hidden)]
    pub fn with_settings(program: &Program, settings: Settings) -> Result<Self, Error> {
        let objects = program.linked().map_or(&[][..], |linked| &linked.unit.objects);
        let objects = (0..).map(ObjectId).zip(objects);
        let statics = objects
            .filter(|(_, it)| it.is_defined && matches!(it.space, Space::Global | Space::Constant));
        let numbers = statics.clone().map(|(id, _)| id).zip(1..).collect();
        let variables = statics.map(|(id, object)| initialize(id, object, &numbers));
        let variables =
            std::iter::once(Ok(Allocation::NONE)).chain(variables).collect::<Result<_, _>>()?;
        let kernels = program.kernels().map(|_| OnceLock::new()).collect();
        Ok(Self(Arc::new(Loaded {
            program: program.clone(),
            settings,
            variables,
            numbers,
            kernels,
        })))
    }

    /// The kernel of this name.
    pub fn kernel(&self, name: &str) -> Option<Kernel> {
        let index = self.0.program.kernels().position(|kernel| kernel.name == name)?;
        Some(Kernel { module: self.clone(), index })
    }

    /// The bytes in the variables of the global address space.
    pub fn variable_bytes(&self) -> usize {
        self.0.variables.iter().filter(|it| it.space == Space::Global).map(|it| it.len).sum()
    }
}

fn initialize(
    id: ObjectId,
    object: &Object,
    numbers: &HashMap<ObjectId, usize>,
) -> Result<Allocation, Error> {
    let len = usize::try_from(object.size).map_err(|_| Error::OutOfMemory)?;
    let mut lines = zeroed_lines(len)?;
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut lines);
    bytes[..object.initializer.len()].copy_from_slice(&object.initializer);
    for relocation in &object.relocations {
        let target = pointer::add(
            pointer::to_allocation(numbers[&relocation.target]),
            relocation.addend.cast_unsigned(),
        );
        bytes[relocation.offset as usize..][..8].copy_from_slice(&target.to_le_bytes());
    }
    let place = Place::Shared(Region::owning(lines, len, object.space == Space::Global));
    Ok(Allocation { place, len, space: object.space, owner: Owner::Object(id), image: None })
}

impl Kernel {
    /// Its name, parameters and attributes.
    pub fn signature(&self) -> &KernelSignature {
        &self.entry().signature
    }

    /// The bytes of the `local` variables that it declares.
    pub fn local_memory(&self) -> usize {
        usize::try_from(self.entry().local_memory).unwrap_or(usize::MAX)
    }

    /// The bytes of its private arrays and structs, for each work-item.
    pub fn private_memory(&self) -> usize {
        self.entry().private_memory as usize
    }

    /// The most work-items in a group. Only very large private arrays lower it.
    pub fn max_group_size(&self) -> usize {
        let fitting = GROUP_PRIVATE_MEMORY / self.private_memory().max(1);
        1 << fitting.clamp(STRIP, MAX_GROUP_SIZE).ilog2()
    }

    /// Whether a launch of `items` work-items is certain to take no longer than waking a thread for it would.
    pub fn is_brief(&self, items: usize) -> bool {
        let instructions =
            self.module.0.kernels[self.index].get().and_then(|it| it.most_instructions);
        instructions.is_some_and(|count| (count + 1).saturating_mul(items) <= BRIEF_INSTRUCTIONS)
    }

    pub(crate) fn program(&self) -> &Program {
        &self.module.0.program
    }

    pub(crate) fn linked(&self) -> &Linked {
        self.program().linked().expect("only an executable has kernels")
    }

    fn entry(&self) -> &LinkedKernel {
        &self.linked().kernels[self.index]
    }

    pub(crate) fn settings(&self) -> Settings {
        self.module.0.settings
    }

    pub(crate) fn variables(&self) -> &[Allocation] {
        &self.module.0.variables
    }

    /// Kernels are optimized when they are first launched, since a program often has many that never are.
    pub(crate) fn prepared(&self) -> &Prepared {
        self.module.0.kernels[self.index].get_or_init(|| self.prepare())
    }

    fn prepare(&self) -> Prepared {
        let unit = &self.linked().unit;
        let Settings { is_reference, is_checked, .. } = self.settings();
        let effort = match (is_reference, is_checked) {
            (true, _) => Effort::None,
            (false, true) => Effort::Checked,
            (false, false) => Effort::Full,
        };
        let code = optimize(unit, self.entry().routine, effort);
        let (mut objects, mut numbers) = (Vec::new(), BTreeMap::new());
        let (mut private_words, mut local_bytes) = (0, 0);
        for instruction in code.function().instructions() {
            let Op::AddressOf(id) = instruction.op else { continue };
            let Object { space, size, .. } = unit.objects[id.index()];
            let len = size as usize;
            let place = match space {
                _ if numbers.contains_key(&id) => continue,
                Space::Private => Place::Private(reserve(&mut private_words, len.div_ceil(WORD))),
                Space::Local => Place::Local(reserve(&mut local_bytes, len.next_multiple_of(LINE))),
                _ => continue,
            };
            numbers.insert(id, self.variables().len() + objects.len());
            objects.push(Allocation { place, len, space, owner: Owner::Object(id), image: None });
        }
        let (plans, reported) = Default::default();
        let takes_any_time = |op: &Op| {
            matches!(
                op,
                Op::GroupCopy { .. } | Op::CopyMemory { .. } | Op::ZeroMemory { .. } | Op::Print(_)
            )
        };
        let most_instructions = code.most_instructions().filter(|_| !code.uses(takes_any_time));
        Prepared {
            uses: is_checked.then(|| Uses::of(&code)),
            code,
            objects,
            numbers,
            // Each word of a checked kernel has a shadow.
            private_words: if is_checked { 2 * private_words } else { private_words },
            local_bytes,
            most_instructions,
            plans,
            reported,
        }
    }

    pub(crate) fn address_of(&self, object: ObjectId) -> u64 {
        let number = self.prepared().numbers.get(&object).or(self.module.0.numbers.get(&object));
        pointer::to_allocation(*number.expect("the linker found every object"))
    }

    pub(crate) fn plan(&self, arrangement: Arrangement, needs: Needs) -> Arc<Plan> {
        let Prepared { code, plans, .. } = self.prepared();
        let make = |(_, Needs { partly_unset, unwatched }): &PlanKey| {
            let has_shadow = |root, space| match (root, space) {
                (_, Space::Private | Space::Local | Space::Generic) => true,
                (Some(Root::Argument(index)), _) => partly_unset.contains(&index),
                (Some(Root::Object(_)), _) => false,
                (None, _) => !partly_unset.is_empty(),
            };
            let tracking = self.settings().is_checked.then(|| code.tracking_unset(has_shadow));
            Arc::new(Plan::new(self, tracking.as_ref().unwrap_or(code), arrangement, unwatched))
        };
        lock(plans).entry((arrangement, needs)).or_insert_with_key(make).clone()
    }
}

/// Takes `amount` from the end of something that is being laid out, and returns where that starts.
pub(crate) fn reserve(end: &mut usize, amount: usize) -> usize {
    std::mem::replace(end, *end + amount)
}

/// What these locks guard is only ever added to, so it is whole even after a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Module").field(&self.0.program).finish()
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kernel").field(&self.signature().name).finish()
    }
}
