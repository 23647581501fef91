//! The entry of a kernel, and the description of it that the host gets.

use std::sync::Arc;

use clspec_api::types::Access;
use clspec_api::{
    AddressSpace, ClType, KernelArgAccessQualifier, KernelArgAddressQualifier,
    KernelArgTypeQualifier,
};
use rustc_hash::FxHashMap;

use super::{Lowering, RoutineState};
use crate::ir::{self, Linkage, Op, RoutineId, Values};
use crate::layout::{Layout, MemberLayout, RecordLayout};
use crate::tree::{FunctionId, Kind, RecordId, Type, Variable};
use crate::{KernelSignature, Parameter, ParameterKind};

/// The structs and unions that have been described.
pub(super) type Layouts = FxHashMap<RecordId, Arc<RecordLayout>>;

impl Lowering<'_, '_> {
    /// Adds the routine that the host starts, if the function is a kernel with a body.
    pub(super) fn kernel_entry(&mut self, id: FunctionId) {
        let function = &self.tree[id];
        let (Some(attributes), Some(body)) = (&function.kernel, &function.body) else { return };
        self.routine = RoutineState::new(function.position);
        let mut operands = Values::new();
        for (&ty, index) in function.parameters.iter().zip(0..) {
            let argument = self.compute(Op::Argument(index), &[], ir::Type::I64);
            let bytes = self.address_at(argument, ty.in_space(AddressSpace::Constant));
            match ty.kind {
                Kind::Pointer(_) | Kind::Image(..) | Kind::Sampler => operands.push(argument),
                Kind::Record(_) => operands.push(self.duplicate(bytes, ty).pointer),
                _ => operands.extend(self.load_at(bytes, ty.representation())),
            }
        }
        self.emit(Op::Call(RoutineId(id.0)), &operands, &[]);

        let signature = KernelSignature {
            name: function.name.to_string(),
            parameters: body
                .parameters
                .iter()
                .map(|&parameter| self.describe(&self.tree[parameter]))
                .collect(),
            attributes: attributes.spellings.join(" "),
            required_group_size: attributes.required_group_size,
            needs_uniform_groups: self.session.options.uniform_groups
                || !self.session.dialect.is_modern(),
        };
        let location = self.location(function.position);
        self.unit.routines.push(ir::Routine {
            name: signature.name.clone(),
            linkage: Linkage::Internal,
            results: Vec::new(),
            body: Some(std::mem::take(&mut self.routine.function)),
            kernel: Some(signature),
            location,
        });
    }

    fn describe(&mut self, parameter: &Variable) -> Parameter {
        let (types, ty) = (&self.tree.types, parameter.ty);
        let pointee = types.pointee(ty);
        let (kind, address) = match (ty.kind, pointee.map(Type::space)) {
            (_, Some(AddressSpace::Local)) => {
                (ParameterKind::Local, KernelArgAddressQualifier::LOCAL)
            }
            (_, Some(AddressSpace::Constant)) => {
                (ParameterKind::Buffer, KernelArgAddressQualifier::CONSTANT)
            }
            (_, Some(_)) => (ParameterKind::Buffer, KernelArgAddressQualifier::GLOBAL),
            (Kind::Image(image, _), _) => {
                (ParameterKind::Image(image.object_type()), KernelArgAddressQualifier::GLOBAL)
            }
            (Kind::Sampler, _) => (ParameterKind::Sampler, KernelArgAddressQualifier::PRIVATE),
            _ => (
                ParameterKind::Value { size: types.size(ty).unwrap_or(0) as usize },
                KernelArgAddressQualifier::PRIVATE,
            ),
        };
        let access = match ty.kind {
            Kind::Image(_, Access::ReadOnly) => KernelArgAccessQualifier::READ_ONLY,
            Kind::Image(_, Access::WriteOnly) => KernelArgAccessQualifier::WRITE_ONLY,
            Kind::Image(_, Access::ReadWrite) => KernelArgAccessQualifier::READ_WRITE,
            _ => KernelArgAccessQualifier::NONE,
        };
        let mut qualifiers = KernelArgTypeQualifier::NONE;
        for (is_set, qualifier) in [
            (pointee.is_some_and(Type::is_read_only), KernelArgTypeQualifier::CONST),
            (
                pointee.is_some_and(|pointee| pointee.qualifiers.is_volatile),
                KernelArgTypeQualifier::VOLATILE,
            ),
            (ty.qualifiers.is_restrict, KernelArgTypeQualifier::RESTRICT),
        ] {
            if is_set {
                qualifiers |= qualifier;
            }
        }
        let (name, type_name) = (parameter.name.to_string(), types.bare_name(ty));
        Parameter {
            name,
            type_name,
            kind,
            address,
            access,
            qualifiers,
            layout: self.layout(pointee.unwrap_or(ty)),
        }
    }

    fn layout(&mut self, ty: Type) -> Layout {
        let types = &self.tree.types;
        match (ty.kind, types.array_element(ty), types.body(ty)) {
            (Kind::Number(element, lanes), _, _) => Layout::Number(ClType::of(element, lanes)),
            (Kind::Atomic(scalar), _, _) => Layout::Number(ClType::Scalar(scalar)),
            (Kind::Array(_, length), Some(element), _) => {
                Layout::Array(Box::new(self.layout(element)), length.unwrap_or(0) as usize)
            }
            (Kind::Record(id), _, Some(body)) => {
                if let Some(known) = self.layouts.get(&id) {
                    return Layout::Record(known.clone());
                }
                let members = body.members.iter().map(|member| MemberLayout {
                    name: member.name.map(|name| self.session.names[name].into()),
                    offset: member.offset as usize,
                    layout: self.layout(member.ty),
                });
                let record = Arc::new(RecordLayout {
                    name: types.bare_name(ty),
                    is_union: types.is_union(ty),
                    size: body.size as usize,
                    align: body.align as usize,
                    members: members.collect(),
                });
                self.layouts.insert(id, record.clone());
                Layout::Record(record)
            }
            _ => Layout::Opaque { size: types.size(ty).map(|size| size as usize) },
        }
    }
}
