//! Cuts a range into tiles, each of which one thread runs: a work-group, or several small ones.

use std::cell::OnceCell;

use clspec_compiler::ir::{Field, Lane};
use clspec_compiler::optimize::batch::{Arrangement, SPAN};

use crate::mask::{MAX_LANES, STRIP};
use crate::{Error, LOCAL_MEMORY};

/// The work-items of a launch. Axes past `dimensions` have an offset of 0 and sizes of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NdRange {
    /// 1 to 3.
    pub dimensions: u32,
    /// The first global id.
    pub offset: [usize; 3],
    /// The global size. With a zero in it, nothing runs.
    pub global: [usize; 3],
    /// The size of a work-group. Where it does not divide the global size, the last group is smaller.
    pub local: [usize; 3],
}

impl NdRange {
    pub(crate) fn check(&self, max_group_size: usize) -> Result<(), Error> {
        let product = |sides: [usize; 3]| sides.into_iter().try_fold(1, usize::checked_mul);
        let ends_in_range =
            (0..3).all(|axis| self.offset[axis].checked_add(self.global[axis]).is_some());
        let has_countable_items =
            product(self.global).is_some_and(|items| isize::try_from(items).is_ok());
        let has_fitting_groups =
            product(self.local).is_some_and(|items| (1..=max_group_size).contains(&items));
        (ends_in_range && has_countable_items && has_fitting_groups)
            .then_some(())
            .ok_or(Error::Range)
    }

    /// The same work-items in the groups that run fastest, for a kernel that cannot tell the difference.
    pub(crate) fn regrouped(self) -> Self {
        let [width, height, depth] = self.global.map(|side| side.max(1));
        // Whole rows make addresses linear and the other ids uniform, which is worth a batch that is not full.
        let is_wide = width >= 2 * STRIP;
        let columns = width.div_ceil(width.div_ceil(MAX_LANES)).next_multiple_of(STRIP).min(width);
        let rows = if is_wide { 1 } else { (MAX_LANES / columns).min(height) };
        let slices =
            if is_wide || rows < height { 1 } else { (MAX_LANES / (columns * rows)).min(depth) };
        Self { local: [columns, rows, slices], ..self }
    }

    fn group_size(&self) -> usize {
        self.local.iter().product()
    }

    /// `may_pack` says whether the kernel can run several groups in one batch.
    pub(crate) fn arrangement(&self, may_pack: bool) -> Arrangement {
        let is_packed =
            may_pack && self.group_size() <= STRIP && self.global[0] >= 4 * self.local[0];
        let is_extended = self.local.map(|side| side > 1);
        // In one row of one group that makes no difference, and would only make a second plan.
        let matters = is_packed || is_extended[1] || is_extended[2];
        let is_whole = self.local[0].is_multiple_of(SPAN) && self.global[0].is_multiple_of(SPAN);
        Arrangement { is_extended, is_packed, has_whole_spans: matters && is_whole }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    range: NdRange,
    /// The most groups in a tile.
    pub slots: usize,
    /// How many tiles there are along each axis.
    counts: [usize; 3],
}

/// Some groups that are neighbours along x, and have one size.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tile {
    /// Its place among all tiles.
    pub number: usize,
    first_group: [usize; 3],
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    local: [usize; 3],
    groups: usize,
}

impl Shape {
    pub fn items(&self) -> usize {
        self.local.iter().product::<usize>() * self.groups
    }
}

impl Geometry {
    pub fn new(range: NdRange, arrangement: Arrangement, lanes: usize, local_bytes: usize) -> Self {
        let fitting = (lanes / range.group_size()).min(LOCAL_MEMORY / local_bytes.max(1));
        let slots = if arrangement.is_packed { fitting.max(1) } else { 1 };
        let mut counts = std::array::from_fn(|axis| range.global[axis].div_ceil(range.local[axis]));
        // A smaller last group is a tile by itself.
        let whole_groups = range.global[0] / range.local[0];
        counts[0] = whole_groups.div_ceil(slots) + (counts[0] - whole_groups);
        Self { range, slots, counts }
    }

    pub fn tile_count(&self) -> usize {
        self.counts.iter().product()
    }

    /// The most work-items in a tile.
    pub fn tile_items(&self) -> usize {
        self.range.group_size() * self.slots
    }

    /// The tiles from number `first` on. The iterator does not end.
    pub fn tiles(&self, first: usize) -> impl Iterator<Item = Tile> {
        let [columns, rows, _] = self.counts;
        let start = [first % columns, first / columns % rows, first / columns / rows];
        let places = std::iter::successors(Some(start), move |&[x, y, z]| {
            Some(match (x + 1 < columns, y + 1 < rows) {
                (true, _) => [x + 1, y, z],
                (false, true) => [0, y + 1, z],
                (false, false) => [0, 0, z + 1],
            })
        });
        let NdRange { global, local, .. } = self.range;
        let whole_groups = global[0] / local[0];
        (first..).zip(places).map(move |(number, [x, y, z])| {
            let first_group = [(x * self.slots).min(whole_groups), y, z];
            let groups = (whole_groups - first_group[0]).clamp(1, self.slots);
            let side = |axis: usize| {
                global[axis].saturating_sub(first_group[axis] * local[axis]).min(local[axis])
            };
            Tile {
                number,
                first_group,
                shape: Shape { local: [side(0), side(1), side(2)], groups },
            }
        })
    }

    /// The global id of the work-item at this place in `tile`.
    pub fn global_id(&self, tile: &Tile, item: usize) -> [u64; 3] {
        let [width, height, depth] = tile.shape.local;
        let (row, slot) = (item / width, item / (width * height * depth));
        let within = [slot * width + item % width, row % height, row / height % depth];
        std::array::from_fn(|axis| {
            self.field(Field::Origin(axis as u8), tile) + within[axis] as u64
        })
    }

    #[inline(always)]
    pub fn field(&self, field: Field, tile: &Tile) -> u64 {
        let NdRange { dimensions, offset, global, local } = &self.range;
        let along = |sides: &[usize; 3], axis: u8| sides[usize::from(axis)] as u64;
        match field {
            Field::Dimensions => (*dimensions).into(),
            Field::GlobalSize(axis) => along(global, axis),
            Field::GlobalOffset(axis) => along(offset, axis),
            Field::EnqueuedLocalSize(axis) => along(local, axis),
            Field::GroupCount(axis) => along(global, axis).div_ceil(along(local, axis)),
            Field::Origin(axis) => {
                along(offset, axis) + along(&tile.first_group, axis) * along(local, axis)
            }
            Field::Group(axis) => along(&tile.first_group, axis),
            Field::LocalSize(axis) => along(&tile.shape.local, axis),
        }
    }
}

/// The value of each [`Lane`] for each work-item of a tile of one shape. A table is made when it is first needed.
#[derive(Default)]
pub(crate) struct LaneTables {
    pub shape: Shape,
    tables: [OnceCell<Vec<u32>>; 6],
}

impl LaneTables {
    pub fn new(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }

    /// It goes on to the end of the last strip.
    #[inline(always)]
    pub fn of(&self, lane: Lane) -> &[u32] {
        let number = match lane {
            Lane::Column => 0,
            Lane::LocalId(axis) => 1 + usize::from(axis),
            Lane::LocalLinearId => 4,
            Lane::Slot => 5,
        };
        self.tables[number].get_or_init(|| self.make(lane))
    }

    #[cold]
    fn make(&self, lane: Lane) -> Vec<u32> {
        let Shape { local: [width, height, depth], groups } = self.shape;
        let len = self.shape.items() + STRIP;
        let mut table = Vec::with_capacity(len);
        for row in 0..height * depth * groups {
            let (y, z, slot) = (row % height, row / height % depth, row / height / depth);
            let (first, step) = match lane {
                Lane::Column => (slot * width, 1),
                Lane::LocalId(0) => (0, 1),
                Lane::LocalId(1) => (y, 0),
                Lane::LocalId(_) => (z, 0),
                Lane::LocalLinearId => ((z * height + y) * width, 1),
                Lane::Slot => (slot, 0),
            };
            table.extend((0..width).map(|x| (first + x * step) as u32));
        }
        table.resize(len, 0);
        table
    }
}
