//! Lowering: from the checked tree to the IR. It fails only at a limit, and it leaves all cleverness to the optimizer.

mod aggregates;
mod builtins;
mod calls;
mod emit;
mod expressions;
mod kernels;
mod operations;
mod places;
mod statements;

use clspec_api::{AddressSpace, ScalarType};
use rustc_hash::FxHashMap;

use self::places::{Address, Place};
use crate::diagnostics::Result;
use crate::ir::{self, BlockId, Linkage, ObjectId, Values};
use crate::session::Session;
use crate::source::Position;
use crate::translate::Extent;
use crate::tree::{Data, Function, FunctionId, LabelId, Tree, VariableId};

struct Lowering<'a, 'options> {
    session: &'a mut Session<'options>,
    tree: &'a Tree,
    unit: ir::Unit,
    objects: FxHashMap<VariableId, ObjectId>,
    /// Objects whose variable's data is still to be filled in. It may point to further objects.
    unfilled: Vec<(ObjectId, &'a Data)>,
    layouts: kernels::Layouts,
    routine: RoutineState,
    /// How many instructions the unit has.
    instructions: usize,
}

/// The routine that is being written.
struct RoutineState {
    function: ir::Function,
    /// The block that instructions are added to.
    block: BlockId,
    /// The source that they come from.
    position: Position,
    labels: FxHashMap<LabelId, BlockId>,
    /// The variables that are values, and the parameters that are structs.
    variables: FxHashMap<VariableId, Place>,
    /// Where a struct is returned.
    result: Option<Address>,
    /// What `UpdatedValue` and `UpdateOperand` stand for.
    update: [Values; 2],
}

impl RoutineState {
    fn new(position: Position) -> Self {
        let mut function = ir::Function::default();
        let block = function.new_block();
        let (labels, variables) = Default::default();
        Self {
            function,
            block,
            position,
            labels,
            variables,
            result: None,
            update: Default::default(),
        }
    }
}

fn ir_type(scalar: ScalarType) -> ir::Type {
    match scalar {
        ScalarType::Char | ScalarType::UChar => ir::Type::I8,
        ScalarType::Short | ScalarType::UShort => ir::Type::I16,
        ScalarType::Int | ScalarType::UInt => ir::Type::I32,
        ScalarType::Long | ScalarType::ULong => ir::Type::I64,
        ScalarType::Half => ir::Type::F16,
        ScalarType::Float => ir::Type::F32,
        ScalarType::Double => ir::Type::F64,
    }
}

fn ir_space(space: AddressSpace) -> ir::Space {
    match space {
        AddressSpace::Private => ir::Space::Private,
        AddressSpace::Local => ir::Space::Local,
        AddressSpace::Global => ir::Space::Global,
        AddressSpace::Constant => ir::Space::Constant,
        AddressSpace::Generic => ir::Space::Generic,
    }
}

/// For each function, whether it can ever run. Programs include large libraries and call little of them.
fn needed_functions(tree: &Tree, extent: Extent) -> Vec<bool> {
    let is_entry = |function: &Function| {
        function.kernel.is_some() || (extent == Extent::Part && !function.is_static)
    };
    let mut is_needed: Vec<bool> = tree.functions.iter().map(is_entry).collect();
    let mut pending: Vec<&Function> =
        tree.functions.iter().filter(|function| is_entry(function)).collect();
    while let Some(function) = pending.pop() {
        for &callee in &function.callees {
            if !std::mem::replace(&mut is_needed[callee.0 as usize], true) {
                pending.push(&tree[callee]);
            }
        }
    }
    is_needed
}

/// Each function becomes the routine of the same number. The kernels' entries come after them.
pub(crate) fn lower<'a>(
    session: &'a mut Session,
    tree: &'a Tree,
    extent: Extent,
) -> Result<ir::Unit> {
    let mut lowering = Lowering {
        session,
        tree,
        unit: ir::Unit::default(),
        objects: FxHashMap::default(),
        unfilled: Vec::new(),
        layouts: kernels::Layouts::default(),
        routine: RoutineState::new(Position::default()),
        instructions: 0,
    };
    for (variable, id) in tree.variables.iter().zip(0..) {
        if variable.is_defined
            && (variable.linkage != Linkage::Internal
                || variable.ty.space() == AddressSpace::Global)
        {
            lowering.object(VariableId(id));
        }
    }
    for (function, is_needed) in tree.functions.iter().zip(needed_functions(tree, extent)) {
        lowering.function(function, is_needed);
    }
    (0..tree.functions.len() as u32).for_each(|id| lowering.kernel_entry(FunctionId(id)));
    lowering.fill_objects();
    lowering.session.diagnostics.proceed().map(|()| lowering.unit)
}

impl<'a> Lowering<'a, '_> {
    fn location(&mut self, position: Position) -> ir::Location {
        ir::Location { unit: 0, position: self.session.sources.mark(position) }
    }

    fn function(&mut self, function: &'a Function, is_needed: bool) {
        let body = function.body.as_ref().filter(|_| is_needed).map(|body| {
            self.routine = RoutineState::new(function.position);
            self.receive_parameters(function.result, &body.parameters);
            self.statements(&body.statements);
            std::mem::take(&mut self.routine.function)
        });
        let mut name = function.name.to_string();
        if function.is_overloadable {
            let parameters =
                function.parameters.iter().map(|&ty| self.tree.types.spell_without_aliases(ty));
            name += &format!("({})", parameters.collect::<Vec<_>>().join(", "));
        }
        let linkage = match (function.is_static, function.is_weak) {
            (true, _) => Linkage::Internal,
            (false, true) => Linkage::Weak,
            (false, false) => Linkage::External,
        };
        let results = vec![ir_type(function.result.element()); function.result.lanes().into()];
        let location = self.location(function.position);
        self.unit.routines.push(ir::Routine {
            name,
            linkage,
            results,
            body,
            kernel: None,
            location,
        });
    }

    fn new_object(
        &mut self,
        name: &str,
        space: AddressSpace,
        size: u64,
        position: Position,
    ) -> ObjectId {
        let location = self.location(position);
        self.unit.objects.push(ir::Object {
            name: name.into(),
            linkage: Linkage::Internal,
            space: ir_space(space),
            size,
            is_defined: true,
            initializer: Vec::new(),
            relocations: Vec::new(),
            location,
        });
        ObjectId(self.unit.objects.len() as u32 - 1)
    }

    /// The object of a variable that lives in memory.
    fn object(&mut self, id: VariableId) -> ObjectId {
        if let Some(&object) = self.objects.get(&id) {
            return object;
        }
        let variable = &self.tree[id];
        let size = self.tree.types.size(variable.ty).unwrap_or(0);
        let object = self.new_object(&variable.name, variable.ty.space(), size, variable.position);
        self.unit.objects[object.index()].linkage = variable.linkage;
        self.unit.objects[object.index()].is_defined = variable.is_defined;
        self.objects.insert(id, object);
        if variable.ty.space() != AddressSpace::Private {
            self.unfilled.extend(variable.data.as_ref().map(|data| (object, data)));
        }
        object
    }

    fn fill_objects(&mut self) {
        while let Some((object, data)) = self.unfilled.pop() {
            let relocate = |(&offset, &(target, addend))| ir::Relocation {
                offset,
                target: self.object(target),
                addend,
            };
            let relocations = data.pointers.iter().map(relocate).collect();
            let object = &mut self.unit.objects[object.index()];
            (object.initializer, object.relocations) = (data.bytes.clone(), relocations);
        }
    }
}
