//! What is known of variables before the program runs: the bytes of constant initializers, and constant addresses.

use clspec_api::AddressSpace;

use super::Checker;
use crate::diagnostics::Result;
use crate::limits;
use crate::source::Position;
use crate::tree::{Content, Data, ExprId, ExprKind, Lanes, Type, VariableId, Write, number};

impl Data {
    fn write(&mut self, offset: u64, bytes: &[u8]) {
        self.clear(offset, bytes.len() as u64);
        let (start, end) = (offset as usize, offset as usize + bytes.len());
        self.bytes.resize(self.bytes.len().max(end), 0);
        self.bytes[start..end].copy_from_slice(bytes);
    }

    fn clear(&mut self, offset: u64, size: u64) {
        self.bytes.iter_mut().skip(offset as usize).take(size as usize).for_each(|byte| *byte = 0);
        while let Some(overlapping) = self.pointer_within(offset, size) {
            self.pointers.remove(&overlapping);
        }
    }

    /// The offset of a pointer that overlaps the given bytes.
    fn pointer_within(&self, offset: u64, size: u64) -> Option<u64> {
        self.pointers.range(offset.saturating_sub(7)..offset + size).next().map(|(&start, _)| start)
    }
}

impl Checker<'_, '_> {
    pub(super) fn set_initializer(
        &mut self,
        variable: VariableId,
        writes: Vec<Write>,
    ) -> Result<()> {
        let (ty, position) = (self.tree[variable].ty, self.tree[variable].position);
        let is_static = ty.space() != AddressSpace::Private;
        let is_literal = self.tree[variable].is_compound_literal;
        if is_static || is_literal || ty.is_read_only() || ty.is_aggregate() {
            self.count_static_bytes(
                writes.iter().map(|write| self.end_of(write)).max().unwrap_or(0),
                position,
            )?;
            match self.evaluate(&writes) {
                Ok(data) => self.tree[variable].data = Some(data),
                Err(value) if is_static => {
                    return Err(
                        self.error_at(value, "this initializer is not a compile-time constant")
                    );
                }
                Err(_) => {}
            }
        }
        self.tree[variable].initializer = Some(writes);
        Ok(())
    }

    /// Counts bytes towards the limit on initializers, before they are allocated.
    pub fn count_static_bytes(&mut self, bytes: u64, position: Position) -> Result<()> {
        self.static_bytes = self.static_bytes.saturating_add(bytes);
        if self.static_bytes > limits::STATIC_DATA_BYTES {
            let message = format!(
                "strings and initializers exceed {} MiB in all",
                limits::STATIC_DATA_BYTES >> 20
            );
            return Err(self.session.diagnostics.fatal(position, message));
        }
        Ok(())
    }

    fn end_of(&self, write: &Write) -> u64 {
        write.offset
            + match &write.content {
                &Content::Value(value) => self.tree.types.size(self.ty(value)).unwrap_or(0),
                Content::Bytes(bytes) => bytes.len() as u64,
                Content::Zeros(_) => 0,
            }
    }

    /// The result of `writes`, or the first value that is not constant.
    fn evaluate(&self, writes: &[Write]) -> std::result::Result<Data, ExprId> {
        let mut data = Data::default();
        for &Write { offset, ref content } in writes {
            match *content {
                Content::Zeros(size) => data.clear(offset, size),
                Content::Bytes(ref bytes) => data.write(offset, bytes),
                Content::Value(value) => {
                    self.evaluate_value(value, offset, &mut data).ok_or(value)?
                }
            }
        }
        Ok(data)
    }

    fn evaluate_value(&self, value: ExprId, offset: u64, data: &mut Data) -> Option<()> {
        let ty = self.ty(value);
        if let Some(lanes) = self.tree.constant(value) {
            data.write(offset, &number::to_bytes(lanes, ty.element()).collect::<Vec<_>>());
        } else if let Some((source, start, size)) = self.fixed_contents(value) {
            data.clear(offset, size);
            let bytes = source.bytes.get(start as usize..).unwrap_or_default();
            data.write(offset, &bytes[..bytes.len().min(size as usize)]);
            let pointers =
                source.pointers.range(start..(start + size).saturating_sub(7).max(start));
            data.pointers.extend(pointers.map(|(at, &target)| (at - start + offset, target)));
        } else {
            let (target, addend) = self.constant_address(value, false)?;
            let is_static = |space| matches!(space, AddressSpace::Global | AddressSpace::Constant);
            if !target.is_none_or(|target| is_static(self.tree[target].ty.space())) {
                return None;
            }
            data.write(offset, &if target.is_some() { [0; 8] } else { addend.to_le_bytes() });
            data.pointers.extend(target.map(|target| (offset, (target, addend))));
        }
        Some(())
    }

    /// The variable and the offset that a pointer, or with `is_place` a place, is known to be at. There is no
    /// variable if the address is a plain number.
    pub(super) fn constant_address(
        &self,
        mut id: ExprId,
        mut is_place: bool,
    ) -> Option<(Option<VariableId>, i64)> {
        let is_address =
            |ty: Type| ty.is_pointer() || (ty.is_integer() && ty.element().size() == 8);
        let mut offset = 0_i64;
        loop {
            let step;
            (id, is_place, step) = match (&self.tree[id].kind, is_place) {
                (&(ExprKind::Variable(variable) | ExprKind::CompoundLiteral(variable)), true) => {
                    return Some((Some(variable), offset));
                }
                (ExprKind::Constant(lanes), false) => {
                    return Some((None, offset.wrapping_add(lanes[0] as i64)));
                }
                (&ExprKind::Member(record, member), true) => (record, true, member as i64),
                (&ExprKind::Dereference(pointer), true) => (pointer, false, 0),
                (&ExprKind::AddressOf(place), false) => (place, true, 0),
                (&ExprKind::Offset(pointer, bytes), false) => {
                    (pointer, false, self.tree.integer(bytes)? as i64)
                }
                (&ExprKind::Convert(inner), false)
                    if is_address(self.ty(id)) && is_address(self.ty(inner)) =>
                {
                    (inner, false, 0)
                }
                _ => return None,
            };
            offset = offset.wrapping_add(step);
        }
    }

    /// If what `place` holds can never change: the data of its variable, and its offset and size in there.
    fn fixed_contents(&self, place: ExprId) -> Option<(&Data, u64, u64)> {
        let (variable, offset) = self.constant_address(place, true)?;
        let (variable, offset) = (&self.tree[variable?], u64::try_from(offset).ok()?);
        let size = self.tree.types.size(self.ty(place))?;
        // A compound literal is read right after it is initialized.
        let is_fixed = variable.ty.is_read_only() || variable.is_compound_literal;
        let is_inside = offset + size <= self.tree.types.size(variable.ty)?;
        let data = variable
            .data
            .as_ref()
            .filter(|_| is_fixed && is_inside && !self.ty(place).qualifiers.is_volatile)?;
        Some((data, offset, size))
    }

    /// The value that a place is known to hold.
    pub(super) fn known_contents(&self, place: ExprId) -> Option<Lanes> {
        if let ExprKind::Swizzle(vector, picks) = &self.tree[place].kind {
            let lanes =
                self.tree.constant(*vector).cloned().or_else(|| self.known_contents(*vector))?;
            return Some(
                picks
                    .iter()
                    .map(|&pick| lanes.get(usize::from(pick)).copied().unwrap_or(0))
                    .collect(),
            );
        }
        let (element, lanes) = self.ty(place).representation();
        let (data, offset, size) = self.fixed_contents(place).filter(|_| lanes > 0)?;
        let bytes = data.bytes.get(offset as usize..).unwrap_or_default();
        data.pointer_within(offset, size)
            .is_none()
            .then(|| number::from_bytes(bytes, element, lanes))
    }
}
