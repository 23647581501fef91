//! Lays out each struct by C's rules.

use std::collections::HashMap;

use crate::Result;
use crate::model::{Bytes, CType, Definition, Model, Struct};

/// The largest struct, and the deepest nesting of structs; a deeper one is taken for a cycle.
const MAX_BYTES: usize = 1 << 24;
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy)]
struct Layout {
    size: usize,
    align: usize,
    /// It has no padding and no pointer.
    plain: bool,
}

/// The layouts on one kind of platform.
struct Layouts<'a> {
    model: &'a Model,
    pointer_size: usize,
    /// The most that a number is aligned to.
    number_align: usize,
    /// Each struct that is done, with the offsets of its members.
    structs: HashMap<&'a str, (Layout, Vec<usize>)>,
}

pub(crate) fn compute(model: &mut Model) -> Result<()> {
    let platform = |pointer_size, number_align| Layouts {
        model,
        pointer_size,
        number_align,
        structs: HashMap::new(),
    };
    // In the order of the fields of `Bytes`: 64 bits, 32 bits and i386.
    let mut platforms = [platform(8, 8), platform(4, 8), platform(4, 4)];
    let mut types = model.types.clone();
    for ty in &mut types {
        let failed = |error| model.error(&ty.name, format!("`{}`: {error}", ty.name));
        if let Definition::Alias { of: array @ CType::Array { .. } } = &ty.definition {
            platforms[0].of(array, 0).map_err(failed)?;
        }
        let Definition::Struct(definition) = &mut ty.definition else { continue };
        for platform in &mut platforms {
            platform.named(&ty.name, 0).map_err(failed)?;
        }
        let results = platforms.each_ref().map(|platform| &platform.structs[ty.name.as_str()]);
        let bytes = |[bits64, bits32, i386]: [usize; 3]| Bytes { bits64, bits32, i386 };
        definition.size = bytes(results.map(|(layout, _)| layout.size));
        definition.align = bytes(results.map(|(layout, _)| layout.align));
        definition.plain = results.iter().all(|(layout, _)| layout.plain);
        for (index, member) in definition.members.iter_mut().enumerate() {
            member.offset = bytes(results.map(|(_, offsets)| offsets[index]));
        }
    }
    model.types = types;
    Ok(())
}

impl<'a> Layouts<'a> {
    fn of(&mut self, ty: &CType, depth: usize) -> Result<Layout, String> {
        match ty {
            CType::Named(name) => self.named(name, depth),
            CType::Pointer { .. } | CType::Callback { .. } => Ok(self.pointer()),
            CType::Array { array, len } => {
                let element = self.of(array, depth)?;
                let len = len.as_deref().and_then(|len| self.model.array_length(len));
                let size =
                    len.ok_or("an array needs a length above zero")?.saturating_mul(element.size);
                Ok(Layout { size: within_limit(size)?, ..element })
            }
        }
    }

    fn pointer(&self) -> Layout {
        Layout { size: self.pointer_size, align: self.pointer_size, plain: false }
    }

    fn named(&mut self, name: &str, depth: usize) -> Result<Layout, String> {
        if let Some(scalar) = self.model.scalar(name) {
            let size = if self.pointer_size == 8 { scalar.size.bits64 } else { scalar.size.bits32 };
            return Ok(Layout { size, align: size.min(self.number_align), plain: true });
        }
        match self.model.ty(name).map(|ty| (ty.name.as_str(), &ty.definition)) {
            Some((_, Definition::Alias { of })) => self.of(of, depth),
            Some((_, Definition::Handle { .. })) => Ok(self.pointer()),
            Some((name, Definition::Struct(definition))) => self.structure(name, definition, depth),
            Some((_, Definition::Vector { element, lanes })) => {
                let size = self.named(element, depth)?.size * lanes.next_power_of_two();
                Ok(Layout { size, align: size, plain: true })
            }
            Some((_, Definition::Opaque)) | None => Err(format!("`{name}` has no size")),
        }
    }

    fn structure(
        &mut self,
        name: &'a str,
        definition: &Struct,
        depth: usize,
    ) -> Result<Layout, String> {
        if let Some((layout, _)) = self.structs.get(name) {
            return Ok(*layout);
        }
        if depth == MAX_DEPTH {
            return Err(format!(
                "it holds itself, or structs nest deeper than the limit of {MAX_DEPTH}"
            ));
        }
        let mut whole = Layout { size: 0, align: 1, plain: true };
        let mut offsets = Vec::new();
        for member in &definition.members {
            let part = self.of(&member.ty, depth + 1)?;
            let offset = whole.size.next_multiple_of(part.align);
            let plain = whole.plain && part.plain && offset == whole.size;
            whole = Layout {
                size: within_limit(offset + part.size)?,
                align: whole.align.max(part.align),
                plain,
            };
            offsets.push(offset);
        }
        whole.plain &= whole.size.is_multiple_of(whole.align);
        whole.size = whole.size.next_multiple_of(whole.align);
        self.structs.insert(name, (whole, offsets));
        Ok(whole)
    }
}

fn within_limit(size: usize) -> Result<usize, String> {
    if size <= MAX_BYTES {
        Ok(size)
    } else {
        Err(format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20))
    }
}
