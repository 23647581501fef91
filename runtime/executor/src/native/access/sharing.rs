//! Lets accesses that differ only by constants, as in an unrolled loop, share one address and one check.

use clspec_compiler::ir::{Indexed, Instruction, Op, Value};

use super::address::Extent;
use super::{Access, Pattern};
use crate::native::emitter::Emitter;
use crate::native::frame::POINTERS;
use crate::native::x86::opcodes::{LEA, TEST};
use crate::native::x86::{Address, Condition, Label, Section};

/// Constants up to this size can be added and multiplied with no thought of overflow.
const NEAR: u64 = 1 << 14;
/// It takes this many accesses for sharing to save instructions.
const WORTH_SHARING: usize = 2;

/// What the accesses of a family have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    parts: [Value; Indexed::VALUES],
    is_signed: bool,
    scale: u64,
}

#[derive(Default)]
pub(in crate::native) struct Sharing {
    /// Each load of the run that could share, with its own extent.
    members: Vec<(Key, Extent)>,
    /// The family whose address each of [`POINTERS`] holds. The register is zero if the check failed.
    held: [Option<Key>; POINTERS.len()],
    turn: usize,
}

impl Sharing {
    pub fn new(run: &[Instruction], emitter: &Emitter<'_>) -> Self {
        let loads = run.iter().filter(|it| matches!(it.op, Op::Gather(_)));
        let members = loads.filter_map(|instruction| {
            let access = Access::new(instruction, emitter.facts);
            let pattern = access.pattern(emitter.facts[access.index].stride?)?;
            Some((key(&access)?, Extent::of(&access, pattern, emitter.lanes())))
        });
        Self { members: members.collect(), ..Self::default() }
    }

    /// An extent that covers all the members of a family, if it has enough.
    fn extent_of(&self, family: Key) -> Option<Extent> {
        let members = || self.members.iter().filter(|(key, _)| *key == family).map(|(_, it)| it);
        members().nth(WORTH_SHARING - 1)?;
        let displacement = members().map(|it| it.displacement.cast_signed()).min()?.cast_unsigned();
        let offset = members().map(|it| it.offset.cast_signed()).min()?.cast_unsigned();
        let start = Extent { displacement, offset, bytes: 0, reach: 0 };
        let ends = members().map(|it| distance(&start, it, family.scale) + it.bytes);
        let reaches = members().map(|it| it.displacement.wrapping_sub(displacement) + it.reach);
        Some(Extent { bytes: ends.max()?, reach: reaches.max()?, ..start })
    }
}

fn key(access: &Access<'_>) -> Option<Key> {
    let Indexed { is_signed, scale, displacement, offset, .. } = access.form;
    let sizes = [
        displacement.cast_signed().unsigned_abs().into(),
        offset.cast_signed().unsigned_abs(),
        scale,
    ];
    let parts = std::array::from_fn(|position| access.part(position));
    let is_near = sizes.iter().all(|&size| size <= NEAR);
    (is_near && !access.is_write).then_some(Key { parts, is_signed, scale })
}

/// The bytes from the start of `family` to that of `member`.
fn distance(family: &Extent, member: &Extent, scale: u64) -> usize {
    let elements = u64::from(member.displacement.wrapping_sub(family.displacement));
    (elements * scale + member.offset.wrapping_sub(family.offset)) as usize
}

impl Emitter<'_> {
    /// As [`checked_address`](Self::checked_address), for an access whose pattern is known.
    pub(super) fn shared_address(
        &mut self,
        access: &Access<'_>,
        pattern: Pattern,
        outside: Label,
    ) -> Address {
        let own = Extent::of(access, pattern, self.lanes());
        let family = key(access).and_then(|key| Some((key, self.sharing.extent_of(key)?)));
        let Some((key, extent)) = family else { return self.checked_address(access, own, outside) };

        let held = self.sharing.held.iter().position(|it| *it == Some(key));
        let pointer = POINTERS[held.unwrap_or(self.sharing.turn)];
        if held.is_some() {
            self.asm.plain(TEST, 8, pointer, pointer);
            self.asm.jump_if(Condition::Zero, outside);
        } else {
            self.sharing.held[self.sharing.turn] = Some(key);
            self.sharing.turn = (self.sharing.turn + 1) % POINTERS.len();
            let failed = self.asm.label();
            let address = self.checked_address(access, extent, failed);
            self.asm.plain(LEA, 8, pointer, address);
            self.in_section(Section::Rare, |Emitter { asm, .. }| {
                asm.place(failed);
                asm.load_constant(pointer, 0);
                asm.jump(outside);
            });
        }
        let distance = distance(&extent, &own, key.scale);
        assert!(distance + own.bytes <= extent.bytes, "the family's check covers each member");
        Address::at(pointer, distance)
    }
}
