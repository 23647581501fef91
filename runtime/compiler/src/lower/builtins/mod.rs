//! Calls of builtins. The generated table gives each a family, and each family has one way into the IR.

mod atomics;
mod groups;
mod images;
mod memory;
mod pure;

use clspec_api::opencl_c::{self, Overload};
use clspec_api::{AddressSpace, ClType, ScalarType};
use smallvec::smallvec;

use super::expressions::Operand;
use super::places::Address;
use super::{Lowering, ir_space};
use crate::ir::{self, Access, Op, Printed, Value, Values};
use crate::tree::{ExprId, number};

/// A call whose arguments have been evaluated.
struct Call<'a> {
    name: &'static str,
    overload: Overload,
    parameters: &'static [ClType],
    expressions: &'a [ExprId],
    arguments: Vec<Values>,
}

impl Call<'_> {
    /// An argument that is a scalar or a pointer.
    fn scalar(&self, index: usize) -> Value {
        self.arguments[index][0]
    }

    fn result(&self) -> (ScalarType, u8) {
        representation(self.overload.result_type())
    }

    /// What the pointer parameter at `index` points to, and its space.
    fn pointee(&self, index: usize) -> (ClType, AddressSpace) {
        match self.parameters[index] {
            ClType::Pointer { to, space, .. } => (*to, space),
            other => (other, AddressSpace::Private),
        }
    }

    /// The address in the pointer argument at `index`.
    fn address(&self, index: usize) -> Address {
        let (pointee, space) = self.pointee(index);
        let (element, lanes) = representation(pointee);
        let align = element.size() as u32 * u32::from(lanes.next_power_of_two());
        Address {
            pointer: self.scalar(index),
            access: Access { space: ir_space(space), align, is_volatile: false, is_shadow: false },
        }
    }
}

/// The numbers that a value of a type of the table is made of.
fn representation(ty: ClType) -> (ScalarType, u8) {
    match ty {
        ClType::Void => (ScalarType::UChar, 0),
        ClType::Bool => (ScalarType::UChar, 1),
        ClType::Scalar(scalar) => (scalar, 1),
        ClType::Vector(element, lanes) => (element, lanes),
        ClType::Size(size) => (size.scalar(64), 1),
        ClType::Enum(named) => (named.scalar(), 1),
        ClType::Atomic(&inner) => representation(inner),
        ClType::Opaque(clspec_api::types::OpaqueType::AtomicFlag) => (ScalarType::Int, 1),
        _ => (ScalarType::ULong, 1),
    }
}

impl Lowering<'_, '_> {
    pub(super) fn call_builtin(&mut self, overload: Overload, expressions: &[ExprId]) -> Operand {
        let mut arguments = Vec::with_capacity(expressions.len());
        for &expression in expressions {
            arguments.push(self.values(expression));
        }
        let (name, parameters) = (overload.name(), overload.parameter_types());
        Operand::Values(self.builtin(&Call { name, overload, parameters, expressions, arguments }))
    }

    fn builtin(&mut self, call: &Call) -> Values {
        match opencl_c::builtin(call.name).map_or("", opencl_c::Builtin::family) {
            "atomic" => self.atomic(call),
            "image" => self.image(call),
            "load and store" => self.load_or_store(call),
            "copy" => self.group_copy(call),
            "address space" => smallvec![self.address_space(call)],
            "work-item" | "work-group" | "sub-group" | "synchronization" => {
                self.group_function(call)
            }
            "printf" => smallvec![self.print(call)],
            "reinterpretation" => self.reinterpret(&call.arguments[0], call.result()),
            "conversion" => self.conversion(call),
            "relational" => self.relational(call),
            "vector" => self.shuffle(call),
            "geometric" => self.pure_on_vectors(call),
            _ => self.pure_by_lane(call, call.name),
        }
    }

    fn print(&mut self, call: &Call) -> Value {
        let printed = call.arguments[1..]
            .iter()
            .map(|values| Printed { components: values.len() as u8 })
            .collect();
        let operands: Values = call.arguments.iter().flatten().copied().collect();
        self.compute(Op::Print(printed), &operands, ir::Type::I32)
    }

    /// The bits of a predefined integer constant.
    fn predefined(&mut self, name: &str, ty: ScalarType) -> Value {
        let bits = match opencl_c::constant(name).map(opencl_c::Constant::value) {
            Some(opencl_c::Value::Integer(value)) => number::wrap(value, ty),
            _ => 0,
        };
        self.constant(bits, super::ir_type(ty))
    }
}
