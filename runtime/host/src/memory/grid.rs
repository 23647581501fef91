//! Boxes in linear memory that is laid out in rows and slices.

/// The pitches of a box, and the bytes from the start of its grid to its end.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub row: usize,
    pub slice: usize,
    pub end: usize,
}

impl Grid {
    /// No side of `size` is zero. A pitch of zero packs the box. The error is the broken rule.
    pub fn new(origin: [usize; 3], size: [usize; 3], pitches: [usize; 2]) -> Result<Self, String> {
        let overflow = || "its size overflows".to_owned();
        let row = if pitches[0] == 0 { size[0] } else { pitches[0] };
        let least_slice = row.checked_mul(size[1]).ok_or_else(overflow)?;
        let slice = if pitches[1] == 0 { least_slice } else { pitches[1] };
        if row < size[0] {
            return Err(format!("the row pitch is {row} bytes, but a row has {}", size[0]));
        }
        if slice < least_slice || !slice.is_multiple_of(row) {
            return Err(format!(
                "the slice pitch of {slice} bytes is not a multiple of {row} that is at least {least_slice}"
            ));
        }
        let end = end_of_box(origin, size, [1, row, slice]).ok_or_else(overflow)?;
        Ok(Self { row, slice, end })
    }

    /// The position of a byte.
    pub fn origin_of(&self, byte: usize) -> [usize; 3] {
        [byte % self.row, byte % self.slice / self.row, byte / self.slice]
    }

    /// Whether a box of `size` shares a byte with a copy of itself that starts `distance` bytes later.
    pub fn overlaps_shifted(&self, size: [usize; 3], distance: usize) -> bool {
        remainders(distance, self.slice, size[2])
            .flat_map(|rest| remainders(rest, self.row, size[1]))
            .any(|rest| rest < size[0])
    }
}

/// The offset after the last byte of a box, or `None` if that overflows.
fn end_of_box(origin: [usize; 3], size: [usize; 3], strides: [usize; 3]) -> Option<usize> {
    (0..3).try_fold(1usize, |end, axis| {
        let last = origin[axis].checked_add(size[axis] - 1)?;
        end.checked_add(last.checked_mul(strides[axis])?)
    })
}

/// How far `distance` is from a whole number of pitches, for the numbers below `side`.
///
/// A pitch spans all that lies within it, so only the two nearest numbers can leave a rest that fits.
fn remainders(distance: usize, pitch: usize, side: usize) -> impl Iterator<Item = usize> {
    let (steps, rest) = (distance / pitch, distance % pitch);
    let below = (steps < side).then_some(rest);
    let above = (steps + 1 < side).then_some(pitch - rest);
    below.into_iter().chain(above)
}
