//! Each function that works lane by lane, under every name that OpenCL C has for it.

pub use crate::lane::common::*;
pub use crate::lane::elementary::*;
pub use crate::lane::exact::*;
pub use crate::lane::integer::*;
pub use crate::lane::relational::*;

// The forms that may be less accurate are the ordinary ones.
#[rustfmt::skip]
pub use self::{
    fma as mad,
    cos as half_cos, cos as native_cos,
    divide as half_divide, divide as native_divide,
    exp as half_exp, exp as native_exp,
    exp10 as half_exp10, exp10 as native_exp10,
    exp2 as half_exp2, exp2 as native_exp2,
    log as half_log, log as native_log,
    log10 as half_log10, log10 as native_log10,
    log2 as half_log2, log2 as native_log2,
    powr as half_powr, powr as native_powr,
    recip as half_recip, recip as native_recip,
    rsqrt as half_rsqrt, rsqrt as native_rsqrt,
    sin as half_sin, sin as native_sin,
    sqrt as half_sqrt, sqrt as native_sqrt,
    tan as half_tan, tan as native_tan,
};
