//! Inputs of every type, and calling a batch with them.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use clspec_api::opencl_c::{self, Overload};
use clspec_api::{ClType, ScalarType};
use clspec_builtins::batch;
use half::f16;

pub const FLOATS: [ScalarType; 3] = [ScalarType::Half, ScalarType::Float, ScalarType::Double];

/// The bits of one component of each item of a batch.
pub type Column = Vec<u64>;

/// The overload whose parameters are spelled so.
pub fn overload(name: &str, parameters: &[&str]) -> Overload {
    let found = opencl_c::builtin(name).and_then(|builtin| builtin.overload(parameters));
    found.unwrap_or_else(|| panic!("the table has no {name}{parameters:?}"))
}

fn components(types: impl Iterator<Item = ClType>) -> Vec<ScalarType> {
    types.flat_map(|ty| vec![ty.element().unwrap(); ty.lanes().unwrap().into()]).collect()
}

/// The type of each input column.
pub fn input_types(overload: Overload) -> Vec<ScalarType> {
    components(overload.parameter_types().iter().copied().filter(|ty| ty.pointee().is_none()))
}

/// The type of each output column.
pub fn output_types(overload: Overload) -> Vec<ScalarType> {
    let stored = overload.parameter_types().iter().filter_map(|ty| ty.pointee());
    components([overload.result_type()].into_iter().chain(stored))
}

pub fn run(overload: Overload, inputs: &[Column]) -> Vec<Column> {
    let function = batch::find(overload.name(), overload.parameter_types());
    let function = function.unwrap_or_else(|| panic!("{} has no batch", describe(overload)));
    let len = inputs[0].len();
    let (input_types, output_types) = (input_types(overload), output_types(overload));

    let packed: Vec<_> =
        inputs.iter().zip(&input_types).map(|(column, &ty)| pack(column, ty)).collect();
    let bytes =
        packed.iter().zip(&input_types).map(|(words, ty)| &cast_slice(words)[..len * ty.size()]);
    let mut results = vec![vec![0xA5A5_A5A5_A5A5_A5A5_u64; len]; output_types.len()];
    let room = results.iter_mut().zip(&output_types);
    let mut room: Vec<_> =
        room.map(|(words, ty)| &mut cast_slice_mut(words)[..len * ty.size()]).collect();
    function(&bytes.collect::<Vec<_>>(), &mut room);
    room.iter().zip(output_types).map(|(bytes, ty)| unpack(bytes, ty)).collect()
}

/// Lays out a column as an array of its type, in words so that it is aligned.
fn pack(column: &[u64], ty: ScalarType) -> Vec<u64> {
    let mut words = vec![0; column.len()];
    for (slot, bits) in cast_slice_mut(&mut words).chunks_mut(ty.size()).zip(column) {
        slot.copy_from_slice(&bits.to_le_bytes()[..ty.size()]);
    }
    words
}

fn unpack(bytes: &[u8], ty: ScalarType) -> Column {
    bytes.chunks(ty.size()).map(bits_in).collect()
}

fn bits_in(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

pub fn bits_of<T: Pod>(value: T) -> u64 {
    bits_in(bytemuck::bytes_of(&value))
}

pub fn describe(overload: Overload) -> String {
    let parameters: Vec<_> = overload.parameter_types().iter().map(ClType::to_string).collect();
    format!("{}({})", overload.name(), parameters.join(", "))
}

/// The number that these bits are. An integer of 64 bits may be rounded.
pub fn value(bits: u64, ty: ScalarType) -> f64 {
    match ty {
        ScalarType::Half => f16::from_bits(bits as u16).into(),
        ScalarType::Float => f32::from_bits(bits as u32).into(),
        ScalarType::Double => f64::from_bits(bits),
        _ => integer(bits, ty) as f64,
    }
}

pub fn integer(bits: u64, ty: ScalarType) -> i128 {
    let unused = 128 - 8 * ty.size();
    let top = u128::from(bits) << unused;
    if ty.is_signed() { top as i128 >> unused } else { (top >> unused) as i128 }
}

/// The bits of a number near `value`, and of that very number if the type has it.
pub fn bits(value: f64, ty: ScalarType) -> u64 {
    match ty {
        // `from_f64` rounds differently on different CPUs.
        ScalarType::Half => bits_of(f16::from_f32(value as f32)),
        ScalarType::Float => bits_of(value as f32),
        ScalarType::Double => value.to_bits(),
        _ => value as i128 as u64 & mask(ty),
    }
}

pub fn mask(ty: ScalarType) -> u64 {
    u64::MAX >> (64 - 8 * ty.size())
}

/// Zeros, infinities, NaNs, the ends of each range and their neighbours.
pub fn special(ty: ScalarType) -> Column {
    let values = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, f64::INFINITY].map(|value| bits(value, ty));
    let top_bit = mask(ty) / 2 + 1;
    let mut column = Vec::new();
    for around in values.into_iter().chain([top_bit]) {
        for near in [around.wrapping_sub(1), around, around.wrapping_add(1)] {
            column.extend([near & mask(ty), (near ^ top_bit) & mask(ty)]);
        }
    }
    column.sort();
    column.dedup();
    column
}

/// Special values, any bits at all and everyday values, mixed.
pub fn mixed(ty: ScalarType, len: usize, rng: &mut fastrand::Rng) -> Column {
    let special = special(ty);
    let mut next = || match rng.u8(..3) {
        0 => special[rng.usize(..special.len())],
        1 => rng.u64(..) & mask(ty),
        _ => bits((rng.f64() - 0.5) * 2_f64.powi(rng.i32(-4..9)), ty),
    };
    (0..len).map(|_| next()).collect()
}

/// Positive values that are no edge case for most functions, so that a batch of them takes any shortcut.
pub fn ordinary(ty: ScalarType, len: usize, rng: &mut fastrand::Rng) -> Column {
    (0..len).map(|_| bits(0.01 + 80.0 * rng.f64().powi(3), ty)).collect()
}
