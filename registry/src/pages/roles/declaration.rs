//! What a C declaration says of a role.

use super::PartialRole;
use crate::Model;
use crate::model::{
    CType, Command, Definition, Direction, GroupKind, Length, Param, Role, RoleKind,
};

/// The role that `said` and the declaration give together, if the length of a pointer is known.
pub(super) fn complete(
    model: &Model,
    command: &Command,
    param: &Param,
    said: PartialRole,
) -> Option<Role> {
    let plain = |kind| Role {
        kind,
        direction: Direction::In,
        nullable: said.nullable == Some(true) && can_be_null(model, &param.ty),
        length: None,
        item_length: None,
        length_returned: None,
        sources: Vec::new(),
    };
    let CType::Pointer { pointer: item, is_const } = &param.ty else {
        return Some(plain(said.kind.unwrap_or_else(|| kind_of_value(model, &param.ty))));
    };
    // C cannot pass `char**` as `const char* const*`, so a list of constant strings lacks the second `const`.
    let is_input = *is_const || matches!(**item, CType::Pointer { is_const: true, .. });
    let declared_direction = if is_input { Direction::In } else { Direction::Out };
    let direction = said.direction.unwrap_or(declared_direction);
    let kind = said.kind.unwrap_or_else(|| kind_of_items(model, command, param, item, direction));
    let is_address = kind == RoleKind::Address && !is_pointer(item);
    if is_address || kind == RoleKind::UserData {
        return Some(plain(kind));
    }
    let length = said.length.clone().or_else(|| usual_length(model, kind, item, direction))?;
    let is_strings = kind == RoleKind::String && is_pointer(item);
    Some(Role {
        direction,
        length: Some(length),
        item_length: said.item_length.clone().or(is_strings.then_some(Length::Terminated)),
        length_returned: said.length_returned.clone().filter(|_| direction == Direction::Out),
        ..plain(kind)
    })
}

/// What a command's result stands for; nothing if it has none.
pub(super) fn result(model: &Model, command: &Command) -> Option<RoleKind> {
    let returns = &command.signature.returns;
    let status = model.constant(&model.about.library.no_function);
    if is_void(returns) {
        None
    } else if status.is_some_and(|status| returns.name() == Some(&status.ty)) {
        Some(RoleKind::ErrorCode)
    } else if is_handle(model, returns) {
        Some(RoleKind::NewReference)
    } else {
        Some(kind_of_value(model, returns))
    }
}

pub(super) fn is_void(ty: &CType) -> bool {
    ty.name() == Some("void")
}

fn is_pointer(ty: &CType) -> bool {
    matches!(ty, CType::Pointer { .. })
}

/// The definition behind a named type, through any typedefs.
fn definition<'a>(model: &'a Model, ty: &'a CType) -> Option<&'a Definition> {
    let name = model.alias_chain(ty.name()?).last()?;
    model.ty(name).map(|ty| &ty.definition)
}

fn is_handle(model: &Model, ty: &CType) -> bool {
    matches!(definition(model, ty), Some(Definition::Handle { .. }))
}

fn can_be_null(model: &Model, ty: &CType) -> bool {
    ty.name().is_none() || is_handle(model, ty) || kind_of_value(model, ty) == RoleKind::Address
}

fn kind_of_value(model: &Model, ty: &CType) -> RoleKind {
    let group = ty.name().and_then(|name| model.group(name));
    match (ty, definition(model, ty)) {
        (CType::Callback { .. }, _) => RoleKind::Callback,
        (CType::Pointer { .. }, _) => RoleKind::Address,
        (_, Some(Definition::Handle { .. })) => RoleKind::Object,
        (_, Some(Definition::Alias { of })) => kind_of_value(model, of),
        _ if group.is_some_and(|group| group.kind == GroupKind::Info) => RoleKind::InfoKey,
        _ => RoleKind::Value,
    }
}

fn kind_of_items(
    model: &Model,
    command: &Command,
    param: &Param,
    item: &CType,
    direction: Direction,
) -> RoleKind {
    let is_callback = |param: &Param| matches!(param.ty, CType::Callback { .. });
    let mut pairs = command.signature.params.windows(2);
    let follows_callback = pairs.any(|pair| is_callback(&pair[0]) && pair[1].name == param.name);
    if model.about.library.status_parameter.as_ref() == Some(&param.name) {
        RoleKind::ErrorCode
    } else if is_void(item) {
        if follows_callback { RoleKind::UserData } else { RoleKind::Data }
    } else if item.names() == ["char"] && direction == Direction::In {
        RoleKind::String
    } else if definition(model, item) == Some(&Definition::Opaque) {
        RoleKind::Address
    } else if is_handle(model, item) && direction == Direction::Out {
        RoleKind::NewReference
    } else {
        kind_of_value(model, item)
    }
}

/// The length that goes without saying: a string ends in a NUL, and an output or a struct is a single item.
fn usual_length(
    model: &Model,
    kind: RoleKind,
    item: &CType,
    direction: Direction,
) -> Option<Length> {
    let is_struct = matches!(definition(model, item), Some(Definition::Struct(_)));
    match kind {
        RoleKind::String | RoleKind::PropertyList if !is_pointer(item) => Some(Length::Terminated),
        _ if is_void(item) => None,
        _ => (is_struct || direction == Direction::Out).then_some(Length::Fixed(1)),
    }
}
