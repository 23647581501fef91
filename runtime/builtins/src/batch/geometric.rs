//! The batches of the geometric functions.

use super::BatchFn;
use super::columns::batch;
use crate::lane::geometric;
use crate::number::Float;

pub fn find<F: Float>(name: &str, lanes: u8) -> Option<BatchFn> {
    match (name, lanes) {
        ("cross", 3) => Some(batch!(F::IS_SINGLE, geometric::cross(a: [F; 3], b: [F; 3]))),
        ("cross", 4) => Some(batch!(F::IS_SINGLE, geometric::cross(a: [F; 4], b: [F; 4]))),
        (_, 1) => of_width::<F, 1>(name),
        (_, 2) => of_width::<F, 2>(name),
        (_, 3) => of_width::<F, 3>(name),
        (_, 4) => of_width::<F, 4>(name),
        _ => None,
    }
}

fn of_width<F: Float, const N: usize>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "dot" => batch!(F::IS_NATIVE, geometric::dot(a: [F; N], b: [F; N])),
        "length" => batch!(F::IS_SINGLE, geometric::length(point: [F; N])),
        "distance" => batch!(F::IS_SINGLE, geometric::distance(a: [F; N], b: [F; N])),
        "normalize" => batch!(F::IS_SINGLE, geometric::normalize(point: [F; N])),
        _ => return None,
    })
}

/// The `fast_` forms, which take only floats.
pub fn find_fast(name: &str, lanes: u8) -> Option<BatchFn> {
    match lanes {
        1 => fast_of_width::<1>(name),
        2 => fast_of_width::<2>(name),
        3 => fast_of_width::<3>(name),
        4 => fast_of_width::<4>(name),
        _ => None,
    }
}

fn fast_of_width<const N: usize>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "fast_length" => batch!(true, geometric::fast_length(point: [f32; N])),
        "fast_distance" => batch!(true, geometric::fast_distance(a: [f32; N], b: [f32; N])),
        "fast_normalize" => batch!(true, geometric::fast_normalize(point: [f32; N])),
        _ => return None,
    })
}
