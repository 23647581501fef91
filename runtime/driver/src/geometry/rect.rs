//! A box of bytes in linear memory. Every transfer, fill and mapping, of a buffer or an image, is of one of these.

use std::ops::Range;

/// Rows of bytes in ascending order that do not overlap, and whose end fits in an `isize`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    start: usize,
    end: usize,
    /// Bytes in a row, rows in a slice, and slices.
    size: [usize; 3],
    /// Bytes from one row to the next, and from one slice to the next.
    pitch: [usize; 2],
}

impl Rect {
    /// `None` if the rows would overlap or a sum overflows. Only the length of a row may be 0.
    pub fn new(origin: [usize; 3], size: [usize; 3], pitch: [usize; 2]) -> Option<Self> {
        let offset = |[x, y, z]: [usize; 3]| {
            x.checked_add(y.checked_mul(pitch[0])?)?.checked_add(z.checked_mul(pitch[1])?)
        };
        let [width, last_row, last_slice] =
            [size[0], size[1].checked_sub(1)?, size[2].checked_sub(1)?];
        let apart = (last_row == 0 || pitch[0] >= width)
            && (last_slice == 0 || pitch[1] >= offset([width, last_row, 0])?);
        let start = offset(origin)?;
        let end = start.checked_add(offset([width, last_row, last_slice])?)?;
        (apart && isize::try_from(end).is_ok()).then_some(Self { start, end, size, pitch })
    }

    pub fn linear(start: usize, len: usize) -> Option<Self> {
        Self::new([start, 0, 0], [len, 1, 1], [len, len])
    }

    /// The same size with no gaps, from `start`.
    pub fn packed_at(self, start: usize) -> Option<Self> {
        Self::new([start, 0, 0], self.size, [self.size[0], self.size[0] * self.size[1]])
    }

    /// The same bytes, as the parent of an object that begins at `offset` counts them.
    pub fn shifted(self, offset: usize) -> Self {
        Self { start: self.start + offset, end: self.end + offset, ..self }
    }

    pub fn start(self) -> usize {
        self.start
    }

    /// Just past the last row, which needs no padding.
    pub fn end(self) -> usize {
        self.end
    }

    pub fn size(self) -> [usize; 3] {
        self.size
    }

    pub fn pitch(self) -> [usize; 2] {
        self.pitch
    }

    /// How many bytes the rows hold.
    pub fn len(self) -> usize {
        self.size.iter().product()
    }

    /// The most bytes in a stretch with no gap.
    pub fn run_len(self) -> usize {
        let [width, rows, slices] = self.size;
        if rows > 1 && self.pitch[0] != width {
            width
        } else if slices > 1 && self.pitch[1] != width * rows {
            width * rows
        } else {
            width * rows * slices
        }
    }

    /// Where the rows' byte number `index` lies.
    pub fn offset_of(self, index: usize) -> usize {
        let [width, rows, _] = self.size;
        if index < width {
            return self.start + index;
        }
        let row = index / width;
        self.start + index % width + row % rows * self.pitch[0] + row / rows * self.pitch[1]
    }

    /// Whether the spans from first to last byte cross.
    pub fn span_meets(self, other: Self) -> bool {
        self.start.max(other.start) < self.end.min(other.end)
    }

    /// Whether any byte is in both.
    pub fn overlaps(self, other: Self) -> bool {
        if !self.span_meets(other) {
            return false;
        }
        let runs = |rect: Self| {
            runs(0..rect.len(), rect.run_len())
                .map(move |run| (rect.offset_of(run.start), run.len()))
                .peekable()
        };
        let (mut ours, mut theirs) = (runs(self), runs(other));
        while let (Some(&(a, a_len)), Some(&(b, b_len))) = (ours.peek(), theirs.peek()) {
            if a + a_len <= b {
                ours.next();
            } else if b + b_len <= a {
                theirs.next();
            } else {
                return true;
            }
        }
        false
    }
}

/// Cuts `range` at every multiple of `run_len`.
pub(crate) fn runs(range: Range<usize>, run_len: usize) -> impl Iterator<Item = Range<usize>> {
    let mut start = range.start;
    let mut boundary = start.checked_div(run_len).unwrap_or(0) * run_len;
    std::iter::from_fn(move || {
        boundary += run_len;
        let end = boundary.min(range.end);
        (start < end).then(|| std::mem::replace(&mut start, end)..end)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Every small rect with its bytes, listed the slow way.
    fn small_rects() -> Vec<(Rect, Vec<usize>)> {
        let shape = |n: usize| {
            let size = [1 + n % 3, 1 + n / 3 % 3, 1 + n / 9 % 2];
            let row = size[0] + n / 18 % 3;
            let (slice, start) = (row * size[1] + n / 54 % 2 * 3, n / 108 * 2);
            let rows =
                (0..size[2]).flat_map(|z| (0..size[1]).map(move |y| start + z * slice + y * row));
            (
                Rect::new([start, 0, 0], size, [row, slice]).unwrap(),
                rows.flat_map(|at| at..at + size[0]).collect(),
            )
        };
        (0..108 * 3).map(shape).collect()
    }

    #[test]
    fn runs_visit_exactly_the_bytes_of_the_rows() {
        for (rect, bytes) in small_rects() {
            let from = rect.len() / 2;
            let place = |run: Range<usize>| {
                rect.offset_of(run.start)..rect.offset_of(run.start) + run.len()
            };
            let visited: Vec<_> = runs(from..rect.len(), rect.run_len()).flat_map(place).collect();
            assert_eq!(visited, bytes[from..], "{rect:?}");
            assert_eq!(rect.end(), bytes.last().unwrap() + 1);
        }
    }

    #[test]
    fn overlap_means_a_common_byte() {
        let rects: Vec<_> = small_rects()
            .into_iter()
            .map(|(rect, bytes)| (rect, BTreeSet::from_iter(bytes)))
            .collect();
        for (a, a_bytes) in &rects {
            for (b, b_bytes) in &rects {
                assert_eq!(a.overlaps(*b), !a_bytes.is_disjoint(b_bytes), "{a:?} {b:?}");
            }
        }
    }

    #[test]
    fn overflow_is_refused() {
        assert_eq!(Rect::linear(usize::MAX, 2), None);
        assert_eq!(Rect::new([0, 2, 0], [1, 1, 1], [usize::MAX / 2 + 1, 0]), None);
        assert_eq!(Rect::new([0; 3], [4, 2, 1], [3, 0]), None);
    }
}
