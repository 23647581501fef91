//! What a device says about its floating-point arithmetic, and what follows from that for one overload.

use clspec::api::ScalarType;
use clspec::api::opencl_c::{Accuracy, Bound, error_bound};
use clspec::sys;

use super::call::{Call, Family};
use super::format::Rounding;
use crate::device::Device;

const FLOAT_TYPES: [(ScalarType, sys::cl_device_info); 3] = [
    (ScalarType::Half, sys::CL_DEVICE_HALF_FP_CONFIG),
    (ScalarType::Float, sys::CL_DEVICE_SINGLE_FP_CONFIG),
    (ScalarType::Double, sys::CL_DEVICE_DOUBLE_FP_CONFIG),
];

pub(super) struct Arithmetic {
    /// The overload's bound in the device's profile.
    pub bound: Option<Bound>,
    /// The types whose denormals this overload may take for zero, or give as zero.
    flushed: Vec<ScalarType>,
    without_infinity_and_nan: Vec<ScalarType>,
    rounded_toward_zero: Vec<ScalarType>,
}

impl Arithmetic {
    pub fn of(device: &Device, call: &Call) -> Self {
        let accuracy = if device.is_embedded_profile { Accuracy::Embedded } else { Accuracy::Full };
        Self::new(call, accuracy, |query| device.limit(query))
    }

    /// `config` answers the queries for each type's capabilities, with 0 for a type that the device lacks.
    pub fn new(
        call: &Call,
        accuracy: Accuracy,
        config: impl Fn(sys::cl_device_info) -> u64,
    ) -> Self {
        let configs = FLOAT_TYPES.map(|(ty, query)| (ty, config(query)));
        let types_without = |capability: u64| -> Vec<ScalarType> {
            let lacking =
                configs.iter().filter(|(_, config)| *config != 0 && config & capability == 0);
            lacking.map(|(ty, _)| *ty).collect()
        };
        let mut flushed = types_without(sys::CL_FP_DENORM);
        if call.name().starts_with("half_") {
            flushed.push(ScalarType::Float);
        }
        // For loads and stores of halves it is the profile that decides.
        if call.family == Family::LoadAndStore {
            flushed.retain(|&ty| ty != ScalarType::Half);
            flushed.extend((accuracy == Accuracy::Embedded).then_some(ScalarType::Half));
        }
        Self {
            bound: error_bound(call.name(), call.outputs[0].ty, accuracy),
            flushed,
            without_infinity_and_nan: types_without(sys::CL_FP_INF_NAN),
            rounded_toward_zero: types_without(sys::CL_FP_ROUND_TO_NEAREST),
        }
    }

    pub fn may_flush(&self, ty: ScalarType) -> bool {
        self.flushed.contains(&ty)
    }

    pub fn has_infinity_and_nan(&self, ty: ScalarType) -> bool {
        !self.without_infinity_and_nan.contains(&ty)
    }

    /// How a result of this type is rounded where the function's name does not say.
    pub fn rounding(&self, ty: ScalarType) -> Rounding {
        if self.rounded_toward_zero.contains(&ty) {
            Rounding::TowardZero
        } else {
            Rounding::Nearest
        }
    }
}
