//! Moves whole vectors between memory and registers. Memory has each lane's values together, and a register has one
//! value of each lane.

use super::{Access, Pattern, Vectors};
use crate::memory::WORD;
use crate::native::emitter::Emitter;
use crate::native::frame::SPARE;
use crate::native::x86::opcodes::{
    MOVZX_BYTE, MOVZX_WORD, VMOVD, VMOVD_TO, VMOVUPS, VMOVUPS_TO, VPACKUSWB, VPBROADCAST, VPERMPD,
    VPMOVZXBD, VPMOVZXWD, VSHUFPS, VUNPCKHP, VUNPCKLP,
};
use crate::native::x86::{Address, VECTOR_BYTES, Vector};

impl Emitter<'_> {
    /// The registers that [`move_vectors`](Self::move_vectors) needs: one for each vector of memory, which for a store
    /// hold its values, and perhaps a spare one.
    pub(super) fn registers_for(&mut self, access: &Access<'_>, pattern: Pattern) -> Vectors {
        let mut vectors: Vectors = match (pattern, access.values) {
            (Pattern::Apart { .. }, values) => {
                let count = if access.is_write { 0 } else { values.len() };
                values[count..].iter().for_each(|&value| self.send_home(value));
                return (0..=count).map(|_| self.temporary()).collect();
            }
            (_, &[value]) if access.is_write => [self.read(value)].into_iter().collect(),
            _ if access.is_write => {
                access.values.iter().map(|&value| self.copy_of(value)).collect()
            }
            (Pattern::Run { period, .. }, _) => (0..period).map(|_| self.temporary()).collect(),
            (Pattern::OnePlace, values) => {
                return values.iter().map(|_| self.temporary()).collect();
            }
        };
        if vectors.len() > 1 || access.is_write && access.size < WORD {
            vectors.push(self.temporary());
        }
        vectors
    }

    /// Does the access for all lanes. Returns the registers that hold the results.
    pub(super) fn move_vectors(
        &mut self,
        access: &Access<'_>,
        pattern: Pattern,
        address: Address,
        mut vectors: Vectors,
    ) -> Vectors {
        let period = match pattern {
            Pattern::Run { period, .. } => period,
            Pattern::OnePlace => {
                self.broadcast(access, address, &vectors);
                return vectors;
            }
            Pattern::Apart { distance, .. } => {
                let spare = vectors.pop().expect("there is a spare register");
                self.move_apart(access, &vectors, spare, |_, lane| {
                    address.plus((lane * distance) as i64)
                });
                return vectors;
            }
        };
        let mut spare = vectors[vectors.len() - 1];
        vectors.truncate(period);
        let (size, length) = (access.size, self.length(access.size));
        let places = (0..period).map(|index| address.plus((index * length) as i64));
        if access.is_write {
            (0..period.ilog2()).for_each(|_| self.interleave(&mut vectors, &mut spare, size));
            vectors
                .iter()
                .zip(places)
                .for_each(|(&it, place)| self.store_vector(place, it, spare, size));
            return Vectors::new();
        }
        let load = match size {
            1 => VPMOVZXBD,
            2 => VPMOVZXWD,
            _ => VMOVUPS,
        };
        for (vector, place) in vectors.iter().zip(places) {
            self.asm.vex(load, self.length(size.max(WORD)), vector.0, 0, place);
        }
        (0..period.ilog2()).for_each(|_| self.separate(&mut vectors, &mut spare, size));
        vectors.truncate(access.values.len());
        vectors
    }

    /// Loads the values at `address` into every lane of `results`.
    pub(super) fn broadcast(&mut self, access: &Access<'_>, address: Address, results: &[Vector]) {
        let size = access.size;
        for (index, &result) in results.iter().enumerate() {
            let place = address.plus((index * size) as i64);
            if size >= WORD {
                self.asm.vex(VPBROADCAST[size / 8], self.length(size), result.0, 0, place);
            } else {
                self.asm.plain(if size == 1 { MOVZX_BYTE } else { MOVZX_WORD }, 4, SPARE, place);
                self.asm.vex(VMOVD[0], 4, result.0, 0, SPARE);
                self.asm.vex(VPBROADCAST[0], self.length(WORD), result.0, 0, result);
            }
        }
    }

    fn store_vector(&mut self, place: Address, vector: Vector, spare: Vector, size: usize) {
        if size < WORD {
            self.pack_to_16_bits(spare, vector);
        }
        if size == 1 {
            self.asm.vex(VPACKUSWB, VECTOR_BYTES / 2, spare.0, spare.0, spare);
        }
        let (packed, length) = (if size < WORD { spare } else { vector }, self.length(size));
        let store = if length <= 8 { VMOVD_TO[length / 8] } else { VMOVUPS_TO };
        self.asm.vex(store, length, packed.0, 0, place);
    }

    /// Taking `vectors` as one list, puts its even elements before its odd ones.
    fn separate(&mut self, vectors: &mut Vectors, spare: &mut Vector, size: usize) {
        let (length, mut evens, mut odds) = (self.length(size), Vectors::new(), Vectors::new());
        for &[a, b] in vectors.as_chunks().0 {
            let even = std::mem::replace(spare, a);
            let halves = [(even, VUNPCKLP[1], 0b10_00_10_00), (b, VUNPCKHP[1], 0b11_01_11_01)];
            for (target, of_doubles, choice) in halves {
                self.asm.vex(
                    if size == 8 { of_doubles } else { VSHUFPS },
                    length,
                    target.0,
                    a.0,
                    b,
                );
                if size == WORD {
                    self.asm.bytes(&[choice]);
                }
                self.swap_middle(target, length);
            }
            evens.push(even);
            odds.push(b);
        }
        *vectors = evens.into_iter().chain(odds).collect();
    }

    /// Undoes [`separate`](Self::separate).
    fn interleave(&mut self, vectors: &mut Vectors, spare: &mut Vector, size: usize) {
        let (length, (evens, odds)) = (self.length(size), vectors.split_at(vectors.len() / 2));
        let mut mixed = Vectors::new();
        for (&a, &b) in evens.iter().zip(odds) {
            let low = std::mem::replace(spare, a);
            self.swap_middle(a, length);
            self.swap_middle(b, length);
            self.asm.vex(VUNPCKLP[size / 8], length, low.0, a.0, b);
            self.asm.vex(VUNPCKHP[size / 8], length, b.0, a.0, b);
            mixed.extend([low, b]);
        }
        *vectors = mixed;
    }

    /// Shuffles work within each half of a register. Swapping its two middle quarters makes up for that.
    fn swap_middle(&mut self, vector: Vector, length: usize) {
        if length == VECTOR_BYTES {
            self.asm.vex(VPERMPD, length, vector.0, 0, vector);
            self.asm.bytes(&[0b11_01_10_00]);
        }
    }
}
