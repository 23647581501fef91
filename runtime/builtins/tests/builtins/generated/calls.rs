// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! A call to each scalar conversion, and to each function that works lane by lane.

use clspec_builtins::*;
use crate::agreement::agrees;

#[test]
fn each_function_gives_what_its_batch_gives() {
    agrees("abs", &["ulong"], |item| item.put(abs(item.take::<u64>())));
    agrees(
        "abs_diff",
        &["ulong", "ulong"],
        |item| item.put(abs_diff(item.take::<u64>(), item.take::<u64>())),
    );
    agrees("acos", &["double"], |item| item.put(acos(item.take::<f64>())));
    agrees("acosh", &["double"], |item| item.put(acosh(item.take::<f64>())));
    agrees("acospi", &["double"], |item| item.put(acospi(item.take::<f64>())));
    agrees(
        "add_sat",
        &["ulong", "ulong"],
        |item| item.put(add_sat(item.take::<u64>(), item.take::<u64>())),
    );
    agrees("asin", &["double"], |item| item.put(asin(item.take::<f64>())));
    agrees("asinh", &["double"], |item| item.put(asinh(item.take::<f64>())));
    agrees("asinpi", &["double"], |item| item.put(asinpi(item.take::<f64>())));
    agrees("atan", &["double"], |item| item.put(atan(item.take::<f64>())));
    agrees(
        "atan2",
        &["double", "double"],
        |item| item.put(atan2(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "atan2pi",
        &["double", "double"],
        |item| item.put(atan2pi(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("atanh", &["double"], |item| item.put(atanh(item.take::<f64>())));
    agrees("atanpi", &["double"], |item| item.put(atanpi(item.take::<f64>())));
    agrees("bit_reverse", &["ulong"], |item| item.put(bit_reverse(item.take::<u64>())));
    agrees(
        "bitfield_extract_signed",
        &["ulong", "uint", "uint"],
        |item| {
            item
                .put(
                    bitfield_extract_signed(
                        item.take::<u64>(),
                        item.take::<u32>(),
                        item.take::<u32>(),
                    ),
                )
        },
    );
    agrees(
        "bitfield_extract_unsigned",
        &["ulong", "uint", "uint"],
        |item| {
            item
                .put(
                    bitfield_extract_unsigned(
                        item.take::<u64>(),
                        item.take::<u32>(),
                        item.take::<u32>(),
                    ),
                )
        },
    );
    agrees(
        "bitfield_insert",
        &["ulong", "ulong", "uint", "uint"],
        |item| {
            item
                .put(
                    bitfield_insert(
                        item.take::<u64>(),
                        item.take::<u64>(),
                        item.take::<u32>(),
                        item.take::<u32>(),
                    ),
                )
        },
    );
    agrees(
        "bitselect",
        &["double", "double", "double"],
        |item| {
            item
                .put(
                    bitselect(item.take::<f64>(), item.take::<f64>(), item.take::<f64>()),
                )
        },
    );
    agrees("cbrt", &["double"], |item| item.put(cbrt(item.take::<f64>())));
    agrees("ceil", &["double"], |item| item.put(ceil(item.take::<f64>())));
    agrees(
        "clamp",
        &["double", "double", "double"],
        |item| {
            item.put(clamp(item.take::<f64>(), item.take::<f64>(), item.take::<f64>()))
        },
    );
    agrees("clz", &["ulong"], |item| item.put(clz(item.take::<u64>())));
    agrees(
        "convert_char",
        &["double"],
        |item| item.put(convert_char(item.take::<f64>())),
    );
    agrees(
        "convert_char_rte",
        &["double"],
        |item| item.put(convert_char_rte(item.take::<f64>())),
    );
    agrees(
        "convert_char_rtn",
        &["double"],
        |item| item.put(convert_char_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_char_rtp",
        &["double"],
        |item| item.put(convert_char_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_char_rtz",
        &["double"],
        |item| item.put(convert_char_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_char_sat",
        &["double"],
        |item| item.put(convert_char_sat(item.take::<f64>())),
    );
    agrees(
        "convert_char_sat_rte",
        &["double"],
        |item| item.put(convert_char_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_char_sat_rtn",
        &["double"],
        |item| item.put(convert_char_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_char_sat_rtp",
        &["double"],
        |item| item.put(convert_char_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_char_sat_rtz",
        &["double"],
        |item| item.put(convert_char_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_double",
        &["double"],
        |item| item.put(convert_double(item.take::<f64>())),
    );
    agrees(
        "convert_double_rte",
        &["double"],
        |item| item.put(convert_double_rte(item.take::<f64>())),
    );
    agrees(
        "convert_double_rtn",
        &["double"],
        |item| item.put(convert_double_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_double_rtp",
        &["double"],
        |item| item.put(convert_double_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_double_rtz",
        &["double"],
        |item| item.put(convert_double_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_float",
        &["double"],
        |item| item.put(convert_float(item.take::<f64>())),
    );
    agrees(
        "convert_float_rte",
        &["double"],
        |item| item.put(convert_float_rte(item.take::<f64>())),
    );
    agrees(
        "convert_float_rtn",
        &["double"],
        |item| item.put(convert_float_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_float_rtp",
        &["double"],
        |item| item.put(convert_float_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_float_rtz",
        &["double"],
        |item| item.put(convert_float_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_half",
        &["double"],
        |item| item.put(convert_half(item.take::<f64>())),
    );
    agrees(
        "convert_half_rte",
        &["double"],
        |item| item.put(convert_half_rte(item.take::<f64>())),
    );
    agrees(
        "convert_half_rtn",
        &["double"],
        |item| item.put(convert_half_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_half_rtp",
        &["double"],
        |item| item.put(convert_half_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_half_rtz",
        &["double"],
        |item| item.put(convert_half_rtz(item.take::<f64>())),
    );
    agrees("convert_int", &["double"], |item| item.put(convert_int(item.take::<f64>())));
    agrees(
        "convert_int_rte",
        &["double"],
        |item| item.put(convert_int_rte(item.take::<f64>())),
    );
    agrees(
        "convert_int_rtn",
        &["double"],
        |item| item.put(convert_int_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_int_rtp",
        &["double"],
        |item| item.put(convert_int_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_int_rtz",
        &["double"],
        |item| item.put(convert_int_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_int_sat",
        &["double"],
        |item| item.put(convert_int_sat(item.take::<f64>())),
    );
    agrees(
        "convert_int_sat_rte",
        &["double"],
        |item| item.put(convert_int_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_int_sat_rtn",
        &["double"],
        |item| item.put(convert_int_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_int_sat_rtp",
        &["double"],
        |item| item.put(convert_int_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_int_sat_rtz",
        &["double"],
        |item| item.put(convert_int_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_long",
        &["double"],
        |item| item.put(convert_long(item.take::<f64>())),
    );
    agrees(
        "convert_long_rte",
        &["double"],
        |item| item.put(convert_long_rte(item.take::<f64>())),
    );
    agrees(
        "convert_long_rtn",
        &["double"],
        |item| item.put(convert_long_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_long_rtp",
        &["double"],
        |item| item.put(convert_long_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_long_rtz",
        &["double"],
        |item| item.put(convert_long_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_long_sat",
        &["double"],
        |item| item.put(convert_long_sat(item.take::<f64>())),
    );
    agrees(
        "convert_long_sat_rte",
        &["double"],
        |item| item.put(convert_long_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_long_sat_rtn",
        &["double"],
        |item| item.put(convert_long_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_long_sat_rtp",
        &["double"],
        |item| item.put(convert_long_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_long_sat_rtz",
        &["double"],
        |item| item.put(convert_long_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_short",
        &["double"],
        |item| item.put(convert_short(item.take::<f64>())),
    );
    agrees(
        "convert_short_rte",
        &["double"],
        |item| item.put(convert_short_rte(item.take::<f64>())),
    );
    agrees(
        "convert_short_rtn",
        &["double"],
        |item| item.put(convert_short_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_short_rtp",
        &["double"],
        |item| item.put(convert_short_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_short_rtz",
        &["double"],
        |item| item.put(convert_short_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_short_sat",
        &["double"],
        |item| item.put(convert_short_sat(item.take::<f64>())),
    );
    agrees(
        "convert_short_sat_rte",
        &["double"],
        |item| item.put(convert_short_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_short_sat_rtn",
        &["double"],
        |item| item.put(convert_short_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_short_sat_rtp",
        &["double"],
        |item| item.put(convert_short_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_short_sat_rtz",
        &["double"],
        |item| item.put(convert_short_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_uchar",
        &["double"],
        |item| item.put(convert_uchar(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_rte",
        &["double"],
        |item| item.put(convert_uchar_rte(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_rtn",
        &["double"],
        |item| item.put(convert_uchar_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_rtp",
        &["double"],
        |item| item.put(convert_uchar_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_rtz",
        &["double"],
        |item| item.put(convert_uchar_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_sat",
        &["double"],
        |item| item.put(convert_uchar_sat(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_sat_rte",
        &["double"],
        |item| item.put(convert_uchar_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_sat_rtn",
        &["double"],
        |item| item.put(convert_uchar_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_sat_rtp",
        &["double"],
        |item| item.put(convert_uchar_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_uchar_sat_rtz",
        &["double"],
        |item| item.put(convert_uchar_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_uint",
        &["double"],
        |item| item.put(convert_uint(item.take::<f64>())),
    );
    agrees(
        "convert_uint_rte",
        &["double"],
        |item| item.put(convert_uint_rte(item.take::<f64>())),
    );
    agrees(
        "convert_uint_rtn",
        &["double"],
        |item| item.put(convert_uint_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_uint_rtp",
        &["double"],
        |item| item.put(convert_uint_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_uint_rtz",
        &["double"],
        |item| item.put(convert_uint_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_uint_sat",
        &["double"],
        |item| item.put(convert_uint_sat(item.take::<f64>())),
    );
    agrees(
        "convert_uint_sat_rte",
        &["double"],
        |item| item.put(convert_uint_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_uint_sat_rtn",
        &["double"],
        |item| item.put(convert_uint_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_uint_sat_rtp",
        &["double"],
        |item| item.put(convert_uint_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_uint_sat_rtz",
        &["double"],
        |item| item.put(convert_uint_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_ulong",
        &["double"],
        |item| item.put(convert_ulong(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_rte",
        &["double"],
        |item| item.put(convert_ulong_rte(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_rtn",
        &["double"],
        |item| item.put(convert_ulong_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_rtp",
        &["double"],
        |item| item.put(convert_ulong_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_rtz",
        &["double"],
        |item| item.put(convert_ulong_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_sat",
        &["double"],
        |item| item.put(convert_ulong_sat(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_sat_rte",
        &["double"],
        |item| item.put(convert_ulong_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_sat_rtn",
        &["double"],
        |item| item.put(convert_ulong_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_sat_rtp",
        &["double"],
        |item| item.put(convert_ulong_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_ulong_sat_rtz",
        &["double"],
        |item| item.put(convert_ulong_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_ushort",
        &["double"],
        |item| item.put(convert_ushort(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_rte",
        &["double"],
        |item| item.put(convert_ushort_rte(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_rtn",
        &["double"],
        |item| item.put(convert_ushort_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_rtp",
        &["double"],
        |item| item.put(convert_ushort_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_rtz",
        &["double"],
        |item| item.put(convert_ushort_rtz(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_sat",
        &["double"],
        |item| item.put(convert_ushort_sat(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_sat_rte",
        &["double"],
        |item| item.put(convert_ushort_sat_rte(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_sat_rtn",
        &["double"],
        |item| item.put(convert_ushort_sat_rtn(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_sat_rtp",
        &["double"],
        |item| item.put(convert_ushort_sat_rtp(item.take::<f64>())),
    );
    agrees(
        "convert_ushort_sat_rtz",
        &["double"],
        |item| item.put(convert_ushort_sat_rtz(item.take::<f64>())),
    );
    agrees(
        "copysign",
        &["double", "double"],
        |item| item.put(copysign(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("cos", &["double"], |item| item.put(cos(item.take::<f64>())));
    agrees("cosh", &["double"], |item| item.put(cosh(item.take::<f64>())));
    agrees("cospi", &["double"], |item| item.put(cospi(item.take::<f64>())));
    agrees("ctz", &["ulong"], |item| item.put(ctz(item.take::<u64>())));
    agrees("degrees", &["double"], |item| item.put(degrees(item.take::<f64>())));
    agrees("erf", &["double"], |item| item.put(erf(item.take::<f64>())));
    agrees("erfc", &["double"], |item| item.put(erfc(item.take::<f64>())));
    agrees("exp", &["double"], |item| item.put(exp(item.take::<f64>())));
    agrees("exp10", &["double"], |item| item.put(exp10(item.take::<f64>())));
    agrees("exp2", &["double"], |item| item.put(exp2(item.take::<f64>())));
    agrees("expm1", &["double"], |item| item.put(expm1(item.take::<f64>())));
    agrees("fabs", &["double"], |item| item.put(fabs(item.take::<f64>())));
    agrees(
        "fdim",
        &["double", "double"],
        |item| item.put(fdim(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("floor", &["double"], |item| item.put(floor(item.take::<f64>())));
    agrees(
        "fma",
        &["double", "double", "double"],
        |item| item.put(fma(item.take::<f64>(), item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "fmax",
        &["double", "double"],
        |item| item.put(fmax(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "fmin",
        &["double", "double"],
        |item| item.put(fmin(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "fmod",
        &["double", "double"],
        |item| item.put(fmod(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "fract",
        &["double"],
        |item| item.put_both(|stored| fract(item.take::<f64>(), stored)),
    );
    agrees(
        "frexp",
        &["double"],
        |item| item.put_both(|stored| frexp(item.take::<f64>(), stored)),
    );
    agrees(
        "hadd",
        &["ulong", "ulong"],
        |item| item.put(hadd(item.take::<u64>(), item.take::<u64>())),
    );
    agrees("half_cos", &["float"], |item| item.put(half_cos(item.take::<f32>())));
    agrees(
        "half_divide",
        &["float", "float"],
        |item| item.put(half_divide(item.take::<f32>(), item.take::<f32>())),
    );
    agrees("half_exp", &["float"], |item| item.put(half_exp(item.take::<f32>())));
    agrees("half_exp10", &["float"], |item| item.put(half_exp10(item.take::<f32>())));
    agrees("half_exp2", &["float"], |item| item.put(half_exp2(item.take::<f32>())));
    agrees("half_log", &["float"], |item| item.put(half_log(item.take::<f32>())));
    agrees("half_log10", &["float"], |item| item.put(half_log10(item.take::<f32>())));
    agrees("half_log2", &["float"], |item| item.put(half_log2(item.take::<f32>())));
    agrees(
        "half_powr",
        &["float", "float"],
        |item| item.put(half_powr(item.take::<f32>(), item.take::<f32>())),
    );
    agrees("half_recip", &["float"], |item| item.put(half_recip(item.take::<f32>())));
    agrees("half_rsqrt", &["float"], |item| item.put(half_rsqrt(item.take::<f32>())));
    agrees("half_sin", &["float"], |item| item.put(half_sin(item.take::<f32>())));
    agrees("half_sqrt", &["float"], |item| item.put(half_sqrt(item.take::<f32>())));
    agrees("half_tan", &["float"], |item| item.put(half_tan(item.take::<f32>())));
    agrees(
        "hypot",
        &["double", "double"],
        |item| item.put(hypot(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("ilogb", &["double"], |item| item.put(ilogb(item.take::<f64>())));
    agrees(
        "isequal",
        &["double", "double"],
        |item| item.put(isequal(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("isfinite", &["double"], |item| item.put(isfinite(item.take::<f64>())));
    agrees(
        "isgreater",
        &["double", "double"],
        |item| item.put(isgreater(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "isgreaterequal",
        &["double", "double"],
        |item| item.put(isgreaterequal(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("isinf", &["double"], |item| item.put(isinf(item.take::<f64>())));
    agrees(
        "isless",
        &["double", "double"],
        |item| item.put(isless(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "islessequal",
        &["double", "double"],
        |item| item.put(islessequal(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "islessgreater",
        &["double", "double"],
        |item| item.put(islessgreater(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("isnan", &["double"], |item| item.put(isnan(item.take::<f64>())));
    agrees("isnormal", &["double"], |item| item.put(isnormal(item.take::<f64>())));
    agrees(
        "isnotequal",
        &["double", "double"],
        |item| item.put(isnotequal(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "isordered",
        &["double", "double"],
        |item| item.put(isordered(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "isunordered",
        &["double", "double"],
        |item| item.put(isunordered(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "ldexp",
        &["double", "int"],
        |item| item.put(ldexp(item.take::<f64>(), item.take::<i32>())),
    );
    agrees("lgamma", &["double"], |item| item.put(lgamma(item.take::<f64>())));
    agrees(
        "lgamma_r",
        &["double"],
        |item| item.put_both(|stored| lgamma_r(item.take::<f64>(), stored)),
    );
    agrees("log", &["double"], |item| item.put(log(item.take::<f64>())));
    agrees("log10", &["double"], |item| item.put(log10(item.take::<f64>())));
    agrees("log1p", &["double"], |item| item.put(log1p(item.take::<f64>())));
    agrees("log2", &["double"], |item| item.put(log2(item.take::<f64>())));
    agrees("logb", &["double"], |item| item.put(logb(item.take::<f64>())));
    agrees(
        "mad",
        &["double", "double", "double"],
        |item| item.put(mad(item.take::<f64>(), item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "mad24",
        &["uint", "uint", "uint"],
        |item| {
            item.put(mad24(item.take::<u32>(), item.take::<u32>(), item.take::<u32>()))
        },
    );
    agrees(
        "mad_hi",
        &["ulong", "ulong", "ulong"],
        |item| {
            item.put(mad_hi(item.take::<u64>(), item.take::<u64>(), item.take::<u64>()))
        },
    );
    agrees(
        "mad_sat",
        &["ulong", "ulong", "ulong"],
        |item| {
            item.put(mad_sat(item.take::<u64>(), item.take::<u64>(), item.take::<u64>()))
        },
    );
    agrees(
        "max",
        &["double", "double"],
        |item| item.put(max(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "maxmag",
        &["double", "double"],
        |item| item.put(maxmag(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "min",
        &["double", "double"],
        |item| item.put(min(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "minmag",
        &["double", "double"],
        |item| item.put(minmag(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "mix",
        &["double", "double", "double"],
        |item| item.put(mix(item.take::<f64>(), item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "modf",
        &["double"],
        |item| item.put_both(|stored| modf(item.take::<f64>(), stored)),
    );
    agrees(
        "mul24",
        &["uint", "uint"],
        |item| item.put(mul24(item.take::<u32>(), item.take::<u32>())),
    );
    agrees(
        "mul_hi",
        &["ulong", "ulong"],
        |item| item.put(mul_hi(item.take::<u64>(), item.take::<u64>())),
    );
    agrees("native_cos", &["float"], |item| item.put(native_cos(item.take::<f32>())));
    agrees(
        "native_divide",
        &["float", "float"],
        |item| item.put(native_divide(item.take::<f32>(), item.take::<f32>())),
    );
    agrees("native_exp", &["float"], |item| item.put(native_exp(item.take::<f32>())));
    agrees(
        "native_exp10",
        &["float"],
        |item| item.put(native_exp10(item.take::<f32>())),
    );
    agrees("native_exp2", &["float"], |item| item.put(native_exp2(item.take::<f32>())));
    agrees("native_log", &["float"], |item| item.put(native_log(item.take::<f32>())));
    agrees(
        "native_log10",
        &["float"],
        |item| item.put(native_log10(item.take::<f32>())),
    );
    agrees("native_log2", &["float"], |item| item.put(native_log2(item.take::<f32>())));
    agrees(
        "native_powr",
        &["float", "float"],
        |item| item.put(native_powr(item.take::<f32>(), item.take::<f32>())),
    );
    agrees(
        "native_recip",
        &["float"],
        |item| item.put(native_recip(item.take::<f32>())),
    );
    agrees(
        "native_rsqrt",
        &["float"],
        |item| item.put(native_rsqrt(item.take::<f32>())),
    );
    agrees("native_sin", &["float"], |item| item.put(native_sin(item.take::<f32>())));
    agrees("native_sqrt", &["float"], |item| item.put(native_sqrt(item.take::<f32>())));
    agrees("native_tan", &["float"], |item| item.put(native_tan(item.take::<f32>())));
    agrees(
        "nextafter",
        &["double", "double"],
        |item| item.put(nextafter(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("popcount", &["ulong"], |item| item.put(popcount(item.take::<u64>())));
    agrees(
        "pow",
        &["double", "double"],
        |item| item.put(pow(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "pown",
        &["double", "int"],
        |item| item.put(pown(item.take::<f64>(), item.take::<i32>())),
    );
    agrees(
        "powr",
        &["double", "double"],
        |item| item.put(powr(item.take::<f64>(), item.take::<f64>())),
    );
    agrees("radians", &["double"], |item| item.put(radians(item.take::<f64>())));
    agrees(
        "remainder",
        &["double", "double"],
        |item| item.put(remainder(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "remquo",
        &["double", "double"],
        |item| {
            item
                .put_both(|stored| remquo(
                    item.take::<f64>(),
                    item.take::<f64>(),
                    stored,
                ))
        },
    );
    agrees(
        "rhadd",
        &["ulong", "ulong"],
        |item| item.put(rhadd(item.take::<u64>(), item.take::<u64>())),
    );
    agrees("rint", &["double"], |item| item.put(rint(item.take::<f64>())));
    agrees(
        "rootn",
        &["double", "int"],
        |item| item.put(rootn(item.take::<f64>(), item.take::<i32>())),
    );
    agrees(
        "rotate",
        &["ulong", "ulong"],
        |item| item.put(rotate(item.take::<u64>(), item.take::<u64>())),
    );
    agrees("round", &["double"], |item| item.put(round(item.take::<f64>())));
    agrees("rsqrt", &["double"], |item| item.put(rsqrt(item.take::<f64>())));
    agrees("sign", &["double"], |item| item.put(sign(item.take::<f64>())));
    agrees("signbit", &["double"], |item| item.put(signbit(item.take::<f64>())));
    agrees("sin", &["double"], |item| item.put(sin(item.take::<f64>())));
    agrees(
        "sincos",
        &["double"],
        |item| item.put_both(|stored| sincos(item.take::<f64>(), stored)),
    );
    agrees("sinh", &["double"], |item| item.put(sinh(item.take::<f64>())));
    agrees("sinpi", &["double"], |item| item.put(sinpi(item.take::<f64>())));
    agrees(
        "smoothstep",
        &["double", "double", "double"],
        |item| {
            item
                .put(
                    smoothstep(
                        item.take::<f64>(),
                        item.take::<f64>(),
                        item.take::<f64>(),
                    ),
                )
        },
    );
    agrees("sqrt", &["double"], |item| item.put(sqrt(item.take::<f64>())));
    agrees(
        "step",
        &["double", "double"],
        |item| item.put(step(item.take::<f64>(), item.take::<f64>())),
    );
    agrees(
        "sub_sat",
        &["ulong", "ulong"],
        |item| item.put(sub_sat(item.take::<u64>(), item.take::<u64>())),
    );
    agrees("tan", &["double"], |item| item.put(tan(item.take::<f64>())));
    agrees("tanh", &["double"], |item| item.put(tanh(item.take::<f64>())));
    agrees("tanpi", &["double"], |item| item.put(tanpi(item.take::<f64>())));
    agrees("tgamma", &["double"], |item| item.put(tgamma(item.take::<f64>())));
    agrees("trunc", &["double"], |item| item.put(trunc(item.take::<f64>())));
}
