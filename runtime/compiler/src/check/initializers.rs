//! Initializers, with their designators and elided braces, flattened into writes at offsets.

use clspec_api::{AddressSpace, ScalarType};

use super::Checker;
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{Content, ExprId, ExprKind, Kind, Type, VariableId, Write};

/// An initializer as it is written.
pub(crate) enum Initializer {
    Value(ExprId),
    List(Vec<(Vec<Designator>, Initializer)>, Position),
}

#[derive(Clone, Copy)]
pub(crate) enum Designator {
    Member(Symbol, Position),
    /// One element, or with GNU C's `[first ... last]` several.
    Indexes {
        first: i128,
        last: i128,
        position: Position,
    },
}

/// A place in a list of elements or members.
struct Cursor {
    ty: Type,
    offset: u64,
    index: u64,
}

/// A range of elements. Its last is initialized, and `more` before it get the same.
struct Repeat {
    more: u64,
    stride: u64,
}

/// The writes that an initializer has come to so far.
#[derive(Default)]
struct Writes {
    list: Vec<Write>,
    /// No byte from here on has been written.
    end: u64,
}

impl Writes {
    fn push(&mut self, offset: u64, size: u64, content: Content) {
        self.list.push(Write { offset, content });
        self.end = self.end.max(offset + size);
    }

    /// Forgets what a part held, before it is initialized as a whole.
    fn clear(&mut self, offset: u64, size: u64) {
        if offset < self.end {
            self.list.push(Write { offset, content: Content::Zeros(size) });
        }
    }
}

impl Checker<'_, '_> {
    pub fn initialize(&mut self, variable: VariableId, initializer: &Initializer) -> Result<()> {
        let (ty, position) = (self.tree[variable].ty, self.tree[variable].position);
        let mut writes = Writes::default();
        let length = self.write_part(ty, 0, initializer, &mut writes)?;
        if let (Kind::Array(_, None), Some(element)) = (ty.kind, self.tree.types.array_element(ty))
        {
            self.tree[variable].ty = self.array_of(element, Some(length), position)?;
        }
        self.set_initializer(variable, writes.list)
    }

    /// `(ty){ … }`, whose expressions start at number `first`.
    pub fn compound_literal(
        &mut self,
        ty: Type,
        list: &Initializer,
        first: usize,
        position: Position,
    ) -> Result<ExprId> {
        if !ty.is_array() {
            self.complete_size(ty, position)?;
        }
        let space = match (self.is_in_function(), ty.qualifiers.space) {
            (_, Some(AddressSpace::Constant)) => AddressSpace::Constant,
            (true, None | Some(AddressSpace::Private)) => AddressSpace::Private,
            (false, None | Some(AddressSpace::Global)) if self.session.dialect.is_modern() => {
                AddressSpace::Global
            }
            (false, None) => AddressSpace::Constant,
            (_, Some(space)) => {
                return Err(
                    self.error(position, format!("a compound literal here cannot be {space}"))
                );
            }
        };
        let variable = self.add_variable("a compound literal".into(), ty.in_space(space), position);
        self.tree[variable].is_compound_literal = true;
        self.initialize(variable, list)?;
        Ok(self.add_enclosing(
            ExprKind::CompoundLiteral(variable),
            self.tree[variable].ty,
            position,
            first,
        ))
    }

    /// Initializes the part at `offset`. For an array, this returns how many elements the initializer covers.
    fn write_part(
        &mut self,
        ty: Type,
        offset: u64,
        initializer: &Initializer,
        writes: &mut Writes,
    ) -> Result<u64> {
        let (items, position) = match *initializer {
            Initializer::Value(value) => return self.write_value(ty, offset, value, writes),
            Initializer::List(ref items, position) => (&items[..], position),
        };
        match items {
            [(designators, Initializer::Value(value))]
                if designators.is_empty() && ty.is_array() && self.covers(ty, *value) =>
            {
                self.write_value(ty, offset, *value, writes)
            }
            _ if ty.is_aggregate() => {
                writes.clear(offset, self.tree.types.size(ty).unwrap_or(0));
                self.write_list(Cursor { ty, offset, index: 0 }, items, writes)
            }
            _ => {
                let value = self.braced_value(ty, items, position)?;
                self.write_value(ty, offset, value, writes)
            }
        }
    }

    /// The value of a list for a scalar or a vector.
    fn braced_value(
        &mut self,
        ty: Type,
        items: &[(Vec<Designator>, Initializer)],
        position: Position,
    ) -> Result<ExprId> {
        let mut parts = Vec::new();
        for (designators, item) in items {
            parts.push(match *item {
                _ if !designators.is_empty() => {
                    return Err(self.error(
                        position,
                        format!("'{}' has no parts to designate", self.spell(ty)),
                    ));
                }
                Initializer::Value(value) => value,
                // Some headers wrap a vector's components twice, as the host's vector types need.
                Initializer::List(ref inner, position) => self.braced_value(
                    if items.len() == 1 { ty } else { ty.element().into() },
                    inner,
                    position,
                )?,
            });
        }
        match parts[..] {
            _ if ty.is_vector() => self.vector(ty, &parts, true, position),
            [] => Ok(self.integer(0, ScalarType::Int, position)),
            [only] => Ok(only),
            [first, excess, ..] => {
                self.session.warning(
                    self.tree[excess].position,
                    "excess elements in an initializer are ignored",
                );
                Ok(first)
            }
        }
    }

    /// Whether `value` initializes all of `ty`, rather than its first element or member.
    fn covers(&self, ty: Type, value: ExprId) -> bool {
        match self.tree.types.array_element(ty) {
            Some(element) => {
                matches!(element.kind, Kind::Number(ScalarType::Char | ScalarType::UChar, 1))
                    && self.string_bytes(value).is_some()
            }
            None => !ty.is_aggregate() || ty.kind == self.ty(value).kind,
        }
    }

    fn write_value(
        &mut self,
        ty: Type,
        offset: u64,
        value: ExprId,
        writes: &mut Writes,
    ) -> Result<u64> {
        let size = self.tree.types.size(ty);
        if ty.is_array() {
            let Some(bytes) = self.string_bytes(value).filter(|_| self.covers(ty, value)) else {
                return Err(self.error_at(
                    value,
                    "an array is initialized by a list in braces, or by a string",
                ));
            };
            let size = size.unwrap_or(bytes.len() as u64);
            if bytes.len() as u64 > size + 1 {
                self.session
                    .warning(self.tree[value].position, "this string is too long for its array");
            }
            writes.clear(offset, size);
            writes.push(
                offset,
                size,
                Content::Bytes(bytes[..bytes.len().min(size as usize)].into()),
            );
            return Ok(size);
        }
        let stored = if let Kind::Atomic(scalar) = ty.kind { scalar.into() } else { ty };
        let value = self.convert_implicitly(value, stored, "an initializer")?;
        writes.push(offset, size.unwrap_or(0), Content::Value(value));
        Ok(1)
    }

    fn write_list(
        &mut self,
        whole: Cursor,
        items: &[(Vec<Designator>, Initializer)],
        writes: &mut Writes,
    ) -> Result<u64> {
        // The cursors after the first are for the parts whose braces are left out.
        let mut cursors = vec![whole];
        let mut length = 0;
        for (designators, item) in items {
            let position = match *item {
                Initializer::Value(value) => self.tree[value].position,
                Initializer::List(_, position) => position,
            };
            let repeats = self.designate(&mut cursors, designators)?;
            let Some(part) = self.next_part(&mut cursors, item) else {
                self.session.warning(position, "excess elements in an initializer are ignored");
                continue;
            };
            if matches!(part.ty.kind, Kind::Array(_, None)) {
                return Err(self.error(position, "a flexible array member cannot be initialized"));
            }
            self.limit_size(part.offset, position)?;
            length = length.max(cursors[0].index + 1);
            let first_write = writes.list.len();
            if !repeats.is_empty() {
                // The copies may land on parts that have been written, even if this one has not.
                writes.end = u64::MAX;
            }
            self.write_part(part.ty, part.offset, item, writes)?;
            for repeat in repeats {
                self.repeat_writes(writes, first_write, repeat, position)?;
            }
            self.advance(&mut cursors);
        }
        Ok(length)
    }

    /// Copies the writes from number `first` on to the other elements of a range.
    fn repeat_writes(
        &mut self,
        writes: &mut Writes,
        first: usize,
        repeat: Repeat,
        position: Position,
    ) -> Result<()> {
        let originals = writes.list[first..].to_vec();
        let is_variable = |write: &Write| matches!(write.content, Content::Value(value) if !self.is_repeatable(value));
        if originals.iter().any(is_variable) {
            return Err(
                self.error(position, "a range of elements takes only constants and variables")
            );
        }
        let bytes = size_of_val(&originals[..]).max(1) as u64;
        self.count_static_bytes(bytes.saturating_mul(repeat.more), position)?;
        for distance in (1..=repeat.more).map(|elements| elements * repeat.stride) {
            let moved = |write: &Write| Write {
                offset: write.offset - distance,
                content: write.content.clone(),
            };
            writes.list.extend(originals.iter().map(moved));
        }
        Ok(())
    }

    /// Whether evaluating `value` again and again does no more than evaluating it once.
    fn is_repeatable(&self, mut value: ExprId) -> bool {
        while let ExprKind::Convert(inner) = self.tree[value].kind {
            value = inner;
        }
        matches!(self.tree[value].kind, ExprKind::Constant(_) | ExprKind::Variable(_))
            || self.constant_address(value, false).is_some()
    }

    /// The start of the element or member that `cursor` is at, unless it is past the last.
    fn part_at(&self, cursor: &Cursor) -> Option<Cursor> {
        let types = &self.tree.types;
        let (ty, offset) = match cursor.ty.kind {
            Kind::Array(_, Some(length)) if cursor.index >= length.into() => return None,
            Kind::Array(..) => {
                let element = types.array_element(cursor.ty)?;
                (element, cursor.index.saturating_mul(types.size(element)?))
            }
            _ => {
                let member =
                    types.body(cursor.ty)?.members.get(usize::try_from(cursor.index).ok()?)?;
                (member.ty, member.offset)
            }
        };
        Some(Cursor { ty, offset: cursor.offset.saturating_add(offset), index: 0 })
    }

    fn advance(&self, cursors: &mut [Cursor]) {
        if let Some(cursor) = cursors.last_mut() {
            cursor.index =
                if self.tree.types.is_union(cursor.ty) { u64::MAX } else { cursor.index + 1 };
        }
    }

    /// Moves the cursors to the next part that `item` initializes as a whole.
    fn next_part(&self, cursors: &mut Vec<Cursor>, item: &Initializer) -> Option<Cursor> {
        loop {
            let cursor = cursors.last()?;
            match (self.part_at(cursor), item) {
                (Some(part), &Initializer::Value(value)) if !self.covers(part.ty, value) => {
                    if self.tree.types.size(part.ty) == Some(0) {
                        return None;
                    }
                    cursors.push(part);
                }
                (Some(part), _) => return Some(part),
                (None, _) if cursors.len() == 1 => return None,
                (None, _) => {
                    cursors.pop();
                    self.advance(cursors);
                }
            }
        }
    }

    /// Moves the cursors to where `designators` point, if there are any.
    fn designate(
        &mut self,
        cursors: &mut Vec<Cursor>,
        designators: &[Designator],
    ) -> Result<Vec<Repeat>> {
        let mut repeats = Vec::new();
        for (step, &designator) in designators.iter().enumerate() {
            if step == 0 {
                cursors.truncate(1);
            } else {
                cursors.extend(self.part_at(&cursors[cursors.len() - 1]));
            }
            while !self.follow_designator(cursors, designator, &mut repeats)? {
                cursors.extend(self.part_at(&cursors[cursors.len() - 1]));
            }
        }
        Ok(repeats)
    }

    /// Moves the last cursor. Returns false if that reached an anonymous member, inside which the name is.
    fn follow_designator(
        &mut self,
        cursors: &mut [Cursor],
        designator: Designator,
        repeats: &mut Vec<Repeat>,
    ) -> Result<bool> {
        let Some(cursor) = cursors.last_mut() else { return Ok(true) };
        let spelled = |this: &Self| this.spell(cursor.ty.unqualified());
        match designator {
            Designator::Indexes { first, last, position } => {
                let Kind::Array(_, length) = cursor.ty.kind else {
                    return Err(
                        self.error(position, format!("'{}' is not an array", spelled(self)))
                    );
                };
                let elements = 0..length.unwrap_or(u32::MAX).into();
                if let Some(index) =
                    [first, last].into_iter().find(|index| !elements.contains(index))
                {
                    return Err(
                        self.error(position, format!("'{}' has no element {index}", spelled(self)))
                    );
                }
                if last < first {
                    return Err(self.error(position, "this range of elements is empty"));
                }
                cursor.index = last as u64;
                let stride = self
                    .tree
                    .types
                    .array_element(cursor.ty)
                    .and_then(|element| self.tree.types.size(element));
                repeats.extend((first < last).then_some(Repeat {
                    more: (last - first) as u64,
                    stride: stride.unwrap_or(0),
                }));
                Ok(true)
            }
            Designator::Member(name, position) => {
                let body = self.tree.types.body(cursor.ty);
                let Some((body, &index)) =
                    body.and_then(|body| Some((body, body.indexes.get(&name)?)))
                else {
                    let message = format!(
                        "'{}' has no member '{}'",
                        spelled(self),
                        &self.session.names[name]
                    );
                    return Err(self.error(position, message));
                };
                cursor.index = index as u64;
                Ok(body.members[index].name.is_some())
            }
        }
    }
}
