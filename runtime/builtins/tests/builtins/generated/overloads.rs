// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Every pure overload, as the type of a function pointer. This does not compile while one lacks an implementation.

use clspec_builtins::*;

crate::coverage::overloads! {
    [
        convert_char16 convert_char16_rte convert_char16_rtn convert_char16_rtp convert_char16_rtz convert_char16_sat
        convert_char16_sat_rte convert_char16_sat_rtn convert_char16_sat_rtp convert_char16_sat_rtz
    ] {
        fn(Char16) -> Char16; fn(Short16) -> Char16; fn(Int16) -> Char16; fn(Long16) -> Char16; fn(Uchar16) -> Char16;
        fn(Ushort16) -> Char16; fn(Uint16) -> Char16; fn(Ulong16) -> Char16; fn(Half16) -> Char16;
        fn(Float16) -> Char16; fn(Double16) -> Char16;
    }
    [
        as_char16
    ] {
        fn(Char16) -> Char16; fn(Short8) -> Char16; fn(Int3) -> Char16; fn(Int4) -> Char16; fn(Long2) -> Char16;
        fn(Uchar16) -> Char16; fn(Ushort8) -> Char16; fn(Uint3) -> Char16; fn(Uint4) -> Char16; fn(Ulong2) -> Char16;
        fn(Half8) -> Char16; fn(Float3) -> Char16; fn(Float4) -> Char16; fn(Double2) -> Char16;
    }
    [
        convert_double16 convert_double16_rte convert_double16_rtn convert_double16_rtp convert_double16_rtz
    ] {
        fn(Char16) -> Double16; fn(Short16) -> Double16; fn(Int16) -> Double16; fn(Long16) -> Double16;
        fn(Uchar16) -> Double16; fn(Ushort16) -> Double16; fn(Uint16) -> Double16; fn(Ulong16) -> Double16;
        fn(Half16) -> Double16; fn(Float16) -> Double16; fn(Double16) -> Double16;
    }
    [
        as_double2
    ] {
        fn(Char16) -> Double2; fn(Short8) -> Double2; fn(Int3) -> Double2; fn(Int4) -> Double2; fn(Long2) -> Double2;
        fn(Uchar16) -> Double2; fn(Ushort8) -> Double2; fn(Uint3) -> Double2; fn(Uint4) -> Double2;
        fn(Ulong2) -> Double2; fn(Half8) -> Double2; fn(Float3) -> Double2; fn(Float4) -> Double2;
        fn(Double2) -> Double2;
    }
    [
        convert_float16 convert_float16_rte convert_float16_rtn convert_float16_rtp convert_float16_rtz
    ] {
        fn(Char16) -> Float16; fn(Short16) -> Float16; fn(Int16) -> Float16; fn(Long16) -> Float16;
        fn(Uchar16) -> Float16; fn(Ushort16) -> Float16; fn(Uint16) -> Float16; fn(Ulong16) -> Float16;
        fn(Half16) -> Float16; fn(Float16) -> Float16; fn(Double16) -> Float16;
    }
    [
        as_float3
    ] {
        fn(Char16) -> Float3; fn(Short8) -> Float3; fn(Int3) -> Float3; fn(Int4) -> Float3; fn(Long2) -> Float3;
        fn(Uchar16) -> Float3; fn(Ushort8) -> Float3; fn(Uint3) -> Float3; fn(Uint4) -> Float3; fn(Ulong2) -> Float3;
        fn(Half8) -> Float3; fn(Float3) -> Float3; fn(Float4) -> Float3; fn(Double2) -> Float3;
    }
    [
        as_float4
    ] {
        fn(Char16) -> Float4; fn(Short8) -> Float4; fn(Int3) -> Float4; fn(Int4) -> Float4; fn(Long2) -> Float4;
        fn(Uchar16) -> Float4; fn(Ushort8) -> Float4; fn(Uint3) -> Float4; fn(Uint4) -> Float4; fn(Ulong2) -> Float4;
        fn(Half8) -> Float4; fn(Float3) -> Float4; fn(Float4) -> Float4; fn(Double2) -> Float4;
    }
    [
        convert_half16 convert_half16_rte convert_half16_rtn convert_half16_rtp convert_half16_rtz
    ] {
        fn(Char16) -> Half16; fn(Short16) -> Half16; fn(Int16) -> Half16; fn(Long16) -> Half16; fn(Uchar16) -> Half16;
        fn(Ushort16) -> Half16; fn(Uint16) -> Half16; fn(Ulong16) -> Half16; fn(Half16) -> Half16;
        fn(Float16) -> Half16; fn(Double16) -> Half16;
    }
    [
        as_half8
    ] {
        fn(Char16) -> Half8; fn(Short8) -> Half8; fn(Int3) -> Half8; fn(Int4) -> Half8; fn(Long2) -> Half8;
        fn(Uchar16) -> Half8; fn(Ushort8) -> Half8; fn(Uint3) -> Half8; fn(Uint4) -> Half8; fn(Ulong2) -> Half8;
        fn(Half8) -> Half8; fn(Float3) -> Half8; fn(Float4) -> Half8; fn(Double2) -> Half8;
    }
    [
        convert_int16 convert_int16_rte convert_int16_rtn convert_int16_rtp convert_int16_rtz convert_int16_sat
        convert_int16_sat_rte convert_int16_sat_rtn convert_int16_sat_rtp convert_int16_sat_rtz
    ] {
        fn(Char16) -> Int16; fn(Short16) -> Int16; fn(Int16) -> Int16; fn(Long16) -> Int16; fn(Uchar16) -> Int16;
        fn(Ushort16) -> Int16; fn(Uint16) -> Int16; fn(Ulong16) -> Int16; fn(Half16) -> Int16; fn(Float16) -> Int16;
        fn(Double16) -> Int16;
    }
    [
        as_int3
    ] {
        fn(Char16) -> Int3; fn(Short8) -> Int3; fn(Int3) -> Int3; fn(Int4) -> Int3; fn(Long2) -> Int3;
        fn(Uchar16) -> Int3; fn(Ushort8) -> Int3; fn(Uint3) -> Int3; fn(Uint4) -> Int3; fn(Ulong2) -> Int3;
        fn(Half8) -> Int3; fn(Float3) -> Int3; fn(Float4) -> Int3; fn(Double2) -> Int3;
    }
    [
        as_int4
    ] {
        fn(Char16) -> Int4; fn(Short8) -> Int4; fn(Int3) -> Int4; fn(Int4) -> Int4; fn(Long2) -> Int4;
        fn(Uchar16) -> Int4; fn(Ushort8) -> Int4; fn(Uint3) -> Int4; fn(Uint4) -> Int4; fn(Ulong2) -> Int4;
        fn(Half8) -> Int4; fn(Float3) -> Int4; fn(Float4) -> Int4; fn(Double2) -> Int4;
    }
    [
        convert_long16 convert_long16_rte convert_long16_rtn convert_long16_rtp convert_long16_rtz convert_long16_sat
        convert_long16_sat_rte convert_long16_sat_rtn convert_long16_sat_rtp convert_long16_sat_rtz
    ] {
        fn(Char16) -> Long16; fn(Short16) -> Long16; fn(Int16) -> Long16; fn(Long16) -> Long16; fn(Uchar16) -> Long16;
        fn(Ushort16) -> Long16; fn(Uint16) -> Long16; fn(Ulong16) -> Long16; fn(Half16) -> Long16;
        fn(Float16) -> Long16; fn(Double16) -> Long16;
    }
    [
        as_long2
    ] {
        fn(Char16) -> Long2; fn(Short8) -> Long2; fn(Int3) -> Long2; fn(Int4) -> Long2; fn(Long2) -> Long2;
        fn(Uchar16) -> Long2; fn(Ushort8) -> Long2; fn(Uint3) -> Long2; fn(Uint4) -> Long2; fn(Ulong2) -> Long2;
        fn(Half8) -> Long2; fn(Float3) -> Long2; fn(Float4) -> Long2; fn(Double2) -> Long2;
    }
    [
        convert_short16 convert_short16_rte convert_short16_rtn convert_short16_rtp convert_short16_rtz
        convert_short16_sat convert_short16_sat_rte convert_short16_sat_rtn convert_short16_sat_rtp
        convert_short16_sat_rtz
    ] {
        fn(Char16) -> Short16; fn(Short16) -> Short16; fn(Int16) -> Short16; fn(Long16) -> Short16;
        fn(Uchar16) -> Short16; fn(Ushort16) -> Short16; fn(Uint16) -> Short16; fn(Ulong16) -> Short16;
        fn(Half16) -> Short16; fn(Float16) -> Short16; fn(Double16) -> Short16;
    }
    [
        as_short8
    ] {
        fn(Char16) -> Short8; fn(Short8) -> Short8; fn(Int3) -> Short8; fn(Int4) -> Short8; fn(Long2) -> Short8;
        fn(Uchar16) -> Short8; fn(Ushort8) -> Short8; fn(Uint3) -> Short8; fn(Uint4) -> Short8; fn(Ulong2) -> Short8;
        fn(Half8) -> Short8; fn(Float3) -> Short8; fn(Float4) -> Short8; fn(Double2) -> Short8;
    }
    [
        convert_uchar16 convert_uchar16_rte convert_uchar16_rtn convert_uchar16_rtp convert_uchar16_rtz
        convert_uchar16_sat convert_uchar16_sat_rte convert_uchar16_sat_rtn convert_uchar16_sat_rtp
        convert_uchar16_sat_rtz
    ] {
        fn(Char16) -> Uchar16; fn(Short16) -> Uchar16; fn(Int16) -> Uchar16; fn(Long16) -> Uchar16;
        fn(Uchar16) -> Uchar16; fn(Ushort16) -> Uchar16; fn(Uint16) -> Uchar16; fn(Ulong16) -> Uchar16;
        fn(Half16) -> Uchar16; fn(Float16) -> Uchar16; fn(Double16) -> Uchar16;
    }
    [
        as_uchar16
    ] {
        fn(Char16) -> Uchar16; fn(Short8) -> Uchar16; fn(Int3) -> Uchar16; fn(Int4) -> Uchar16; fn(Long2) -> Uchar16;
        fn(Uchar16) -> Uchar16; fn(Ushort8) -> Uchar16; fn(Uint3) -> Uchar16; fn(Uint4) -> Uchar16;
        fn(Ulong2) -> Uchar16; fn(Half8) -> Uchar16; fn(Float3) -> Uchar16; fn(Float4) -> Uchar16;
        fn(Double2) -> Uchar16;
    }
    [
        convert_uint16 convert_uint16_rte convert_uint16_rtn convert_uint16_rtp convert_uint16_rtz convert_uint16_sat
        convert_uint16_sat_rte convert_uint16_sat_rtn convert_uint16_sat_rtp convert_uint16_sat_rtz
    ] {
        fn(Char16) -> Uint16; fn(Short16) -> Uint16; fn(Int16) -> Uint16; fn(Long16) -> Uint16; fn(Uchar16) -> Uint16;
        fn(Ushort16) -> Uint16; fn(Uint16) -> Uint16; fn(Ulong16) -> Uint16; fn(Half16) -> Uint16;
        fn(Float16) -> Uint16; fn(Double16) -> Uint16;
    }
    [
        as_uint3
    ] {
        fn(Char16) -> Uint3; fn(Short8) -> Uint3; fn(Int3) -> Uint3; fn(Int4) -> Uint3; fn(Long2) -> Uint3;
        fn(Uchar16) -> Uint3; fn(Ushort8) -> Uint3; fn(Uint3) -> Uint3; fn(Uint4) -> Uint3; fn(Ulong2) -> Uint3;
        fn(Half8) -> Uint3; fn(Float3) -> Uint3; fn(Float4) -> Uint3; fn(Double2) -> Uint3;
    }
    [
        as_uint4
    ] {
        fn(Char16) -> Uint4; fn(Short8) -> Uint4; fn(Int3) -> Uint4; fn(Int4) -> Uint4; fn(Long2) -> Uint4;
        fn(Uchar16) -> Uint4; fn(Ushort8) -> Uint4; fn(Uint3) -> Uint4; fn(Uint4) -> Uint4; fn(Ulong2) -> Uint4;
        fn(Half8) -> Uint4; fn(Float3) -> Uint4; fn(Float4) -> Uint4; fn(Double2) -> Uint4;
    }
    [
        convert_ulong16 convert_ulong16_rte convert_ulong16_rtn convert_ulong16_rtp convert_ulong16_rtz
        convert_ulong16_sat convert_ulong16_sat_rte convert_ulong16_sat_rtn convert_ulong16_sat_rtp
        convert_ulong16_sat_rtz
    ] {
        fn(Char16) -> Ulong16; fn(Short16) -> Ulong16; fn(Int16) -> Ulong16; fn(Long16) -> Ulong16;
        fn(Uchar16) -> Ulong16; fn(Ushort16) -> Ulong16; fn(Uint16) -> Ulong16; fn(Ulong16) -> Ulong16;
        fn(Half16) -> Ulong16; fn(Float16) -> Ulong16; fn(Double16) -> Ulong16;
    }
    [
        as_ulong2
    ] {
        fn(Char16) -> Ulong2; fn(Short8) -> Ulong2; fn(Int3) -> Ulong2; fn(Int4) -> Ulong2; fn(Long2) -> Ulong2;
        fn(Uchar16) -> Ulong2; fn(Ushort8) -> Ulong2; fn(Uint3) -> Ulong2; fn(Uint4) -> Ulong2; fn(Ulong2) -> Ulong2;
        fn(Half8) -> Ulong2; fn(Float3) -> Ulong2; fn(Float4) -> Ulong2; fn(Double2) -> Ulong2;
    }
    [
        convert_ushort16 convert_ushort16_rte convert_ushort16_rtn convert_ushort16_rtp convert_ushort16_rtz
        convert_ushort16_sat convert_ushort16_sat_rte convert_ushort16_sat_rtn convert_ushort16_sat_rtp
        convert_ushort16_sat_rtz
    ] {
        fn(Char16) -> Ushort16; fn(Short16) -> Ushort16; fn(Int16) -> Ushort16; fn(Long16) -> Ushort16;
        fn(Uchar16) -> Ushort16; fn(Ushort16) -> Ushort16; fn(Uint16) -> Ushort16; fn(Ulong16) -> Ushort16;
        fn(Half16) -> Ushort16; fn(Float16) -> Ushort16; fn(Double16) -> Ushort16;
    }
    [
        as_ushort8
    ] {
        fn(Char16) -> Ushort8; fn(Short8) -> Ushort8; fn(Int3) -> Ushort8; fn(Int4) -> Ushort8; fn(Long2) -> Ushort8;
        fn(Uchar16) -> Ushort8; fn(Ushort8) -> Ushort8; fn(Uint3) -> Ushort8; fn(Uint4) -> Ushort8;
        fn(Ulong2) -> Ushort8; fn(Half8) -> Ushort8; fn(Float3) -> Ushort8; fn(Float4) -> Ushort8;
        fn(Double2) -> Ushort8;
    }
    [
        vstore16
    ] {
        fn(Char16, usize, &mut [i8]); fn(Short16, usize, &mut [i16]); fn(Int16, usize, &mut [i32]);
        fn(Long16, usize, &mut [i64]); fn(Uchar16, usize, &mut [u8]); fn(Ushort16, usize, &mut [u16]);
        fn(Uint16, usize, &mut [u32]); fn(Ulong16, usize, &mut [u64]); fn(Half16, usize, &mut [f16]);
        fn(Float16, usize, &mut [f32]); fn(Double16, usize, &mut [f64]);
    }
    [
        convert_char2 convert_char2_rte convert_char2_rtn convert_char2_rtp convert_char2_rtz convert_char2_sat
        convert_char2_sat_rte convert_char2_sat_rtn convert_char2_sat_rtp convert_char2_sat_rtz
    ] {
        fn(Char2) -> Char2; fn(Short2) -> Char2; fn(Int2) -> Char2; fn(Long2) -> Char2; fn(Uchar2) -> Char2;
        fn(Ushort2) -> Char2; fn(Uint2) -> Char2; fn(Ulong2) -> Char2; fn(Half2) -> Char2; fn(Float2) -> Char2;
        fn(Double2) -> Char2;
    }
    [
        as_char2
    ] {
        fn(Char2) -> Char2; fn(i16) -> Char2; fn(Uchar2) -> Char2; fn(u16) -> Char2; fn(f16) -> Char2;
    }
    [
        convert_double2 convert_double2_rte convert_double2_rtn convert_double2_rtp convert_double2_rtz
    ] {
        fn(Char2) -> Double2; fn(Short2) -> Double2; fn(Int2) -> Double2; fn(Long2) -> Double2; fn(Uchar2) -> Double2;
        fn(Ushort2) -> Double2; fn(Uint2) -> Double2; fn(Ulong2) -> Double2; fn(Half2) -> Double2;
        fn(Float2) -> Double2; fn(Double2) -> Double2;
    }
    [
        convert_float2 convert_float2_rte convert_float2_rtn convert_float2_rtp convert_float2_rtz
    ] {
        fn(Char2) -> Float2; fn(Short2) -> Float2; fn(Int2) -> Float2; fn(Long2) -> Float2; fn(Uchar2) -> Float2;
        fn(Ushort2) -> Float2; fn(Uint2) -> Float2; fn(Ulong2) -> Float2; fn(Half2) -> Float2; fn(Float2) -> Float2;
        fn(Double2) -> Float2;
    }
    [
        convert_half2 convert_half2_rte convert_half2_rtn convert_half2_rtp convert_half2_rtz
    ] {
        fn(Char2) -> Half2; fn(Short2) -> Half2; fn(Int2) -> Half2; fn(Long2) -> Half2; fn(Uchar2) -> Half2;
        fn(Ushort2) -> Half2; fn(Uint2) -> Half2; fn(Ulong2) -> Half2; fn(Half2) -> Half2; fn(Float2) -> Half2;
        fn(Double2) -> Half2;
    }
    [
        convert_int2 convert_int2_rte convert_int2_rtn convert_int2_rtp convert_int2_rtz convert_int2_sat
        convert_int2_sat_rte convert_int2_sat_rtn convert_int2_sat_rtp convert_int2_sat_rtz
    ] {
        fn(Char2) -> Int2; fn(Short2) -> Int2; fn(Int2) -> Int2; fn(Long2) -> Int2; fn(Uchar2) -> Int2;
        fn(Ushort2) -> Int2; fn(Uint2) -> Int2; fn(Ulong2) -> Int2; fn(Half2) -> Int2; fn(Float2) -> Int2;
        fn(Double2) -> Int2;
    }
    [
        convert_long2 convert_long2_rte convert_long2_rtn convert_long2_rtp convert_long2_rtz convert_long2_sat
        convert_long2_sat_rte convert_long2_sat_rtn convert_long2_sat_rtp convert_long2_sat_rtz
    ] {
        fn(Char2) -> Long2; fn(Short2) -> Long2; fn(Int2) -> Long2; fn(Long2) -> Long2; fn(Uchar2) -> Long2;
        fn(Ushort2) -> Long2; fn(Uint2) -> Long2; fn(Ulong2) -> Long2; fn(Half2) -> Long2; fn(Float2) -> Long2;
        fn(Double2) -> Long2;
    }
    [
        convert_short2 convert_short2_rte convert_short2_rtn convert_short2_rtp convert_short2_rtz convert_short2_sat
        convert_short2_sat_rte convert_short2_sat_rtn convert_short2_sat_rtp convert_short2_sat_rtz
    ] {
        fn(Char2) -> Short2; fn(Short2) -> Short2; fn(Int2) -> Short2; fn(Long2) -> Short2; fn(Uchar2) -> Short2;
        fn(Ushort2) -> Short2; fn(Uint2) -> Short2; fn(Ulong2) -> Short2; fn(Half2) -> Short2; fn(Float2) -> Short2;
        fn(Double2) -> Short2;
    }
    [
        convert_uchar2 convert_uchar2_rte convert_uchar2_rtn convert_uchar2_rtp convert_uchar2_rtz convert_uchar2_sat
        convert_uchar2_sat_rte convert_uchar2_sat_rtn convert_uchar2_sat_rtp convert_uchar2_sat_rtz
    ] {
        fn(Char2) -> Uchar2; fn(Short2) -> Uchar2; fn(Int2) -> Uchar2; fn(Long2) -> Uchar2; fn(Uchar2) -> Uchar2;
        fn(Ushort2) -> Uchar2; fn(Uint2) -> Uchar2; fn(Ulong2) -> Uchar2; fn(Half2) -> Uchar2; fn(Float2) -> Uchar2;
        fn(Double2) -> Uchar2;
    }
    [
        as_uchar2
    ] {
        fn(Char2) -> Uchar2; fn(i16) -> Uchar2; fn(Uchar2) -> Uchar2; fn(u16) -> Uchar2; fn(f16) -> Uchar2;
    }
    [
        convert_uint2 convert_uint2_rte convert_uint2_rtn convert_uint2_rtp convert_uint2_rtz convert_uint2_sat
        convert_uint2_sat_rte convert_uint2_sat_rtn convert_uint2_sat_rtp convert_uint2_sat_rtz
    ] {
        fn(Char2) -> Uint2; fn(Short2) -> Uint2; fn(Int2) -> Uint2; fn(Long2) -> Uint2; fn(Uchar2) -> Uint2;
        fn(Ushort2) -> Uint2; fn(Uint2) -> Uint2; fn(Ulong2) -> Uint2; fn(Half2) -> Uint2; fn(Float2) -> Uint2;
        fn(Double2) -> Uint2;
    }
    [
        convert_ulong2 convert_ulong2_rte convert_ulong2_rtn convert_ulong2_rtp convert_ulong2_rtz convert_ulong2_sat
        convert_ulong2_sat_rte convert_ulong2_sat_rtn convert_ulong2_sat_rtp convert_ulong2_sat_rtz
    ] {
        fn(Char2) -> Ulong2; fn(Short2) -> Ulong2; fn(Int2) -> Ulong2; fn(Long2) -> Ulong2; fn(Uchar2) -> Ulong2;
        fn(Ushort2) -> Ulong2; fn(Uint2) -> Ulong2; fn(Ulong2) -> Ulong2; fn(Half2) -> Ulong2; fn(Float2) -> Ulong2;
        fn(Double2) -> Ulong2;
    }
    [
        convert_ushort2 convert_ushort2_rte convert_ushort2_rtn convert_ushort2_rtp convert_ushort2_rtz
        convert_ushort2_sat convert_ushort2_sat_rte convert_ushort2_sat_rtn convert_ushort2_sat_rtp
        convert_ushort2_sat_rtz
    ] {
        fn(Char2) -> Ushort2; fn(Short2) -> Ushort2; fn(Int2) -> Ushort2; fn(Long2) -> Ushort2; fn(Uchar2) -> Ushort2;
        fn(Ushort2) -> Ushort2; fn(Uint2) -> Ushort2; fn(Ulong2) -> Ushort2; fn(Half2) -> Ushort2;
        fn(Float2) -> Ushort2; fn(Double2) -> Ushort2;
    }
    [
        as_half
    ] {
        fn(Char2) -> f16; fn(i16) -> f16; fn(Uchar2) -> f16; fn(u16) -> f16; fn(f16) -> f16;
    }
    [
        as_short
    ] {
        fn(Char2) -> i16; fn(i16) -> i16; fn(Uchar2) -> i16; fn(u16) -> i16; fn(f16) -> i16;
    }
    [
        as_ushort
    ] {
        fn(Char2) -> u16; fn(i16) -> u16; fn(Uchar2) -> u16; fn(u16) -> u16; fn(f16) -> u16;
    }
    [
        shuffle2
    ] {
        fn(Char2, Char2, Uchar2) -> Char2; fn(Char2, Char2, Uchar4) -> Char4; fn(Char2, Char2, Uchar8) -> Char8;
        fn(Char2, Char2, Uchar16) -> Char16; fn(Char4, Char4, Uchar2) -> Char2; fn(Char4, Char4, Uchar4) -> Char4;
        fn(Char4, Char4, Uchar8) -> Char8; fn(Char4, Char4, Uchar16) -> Char16; fn(Char8, Char8, Uchar2) -> Char2;
        fn(Char8, Char8, Uchar4) -> Char4; fn(Char8, Char8, Uchar8) -> Char8; fn(Char8, Char8, Uchar16) -> Char16;
        fn(Char16, Char16, Uchar2) -> Char2; fn(Char16, Char16, Uchar4) -> Char4; fn(Char16, Char16, Uchar8) -> Char8;
        fn(Char16, Char16, Uchar16) -> Char16; fn(Short2, Short2, Ushort2) -> Short2;
        fn(Short2, Short2, Ushort4) -> Short4; fn(Short2, Short2, Ushort8) -> Short8;
        fn(Short2, Short2, Ushort16) -> Short16; fn(Short4, Short4, Ushort2) -> Short2;
        fn(Short4, Short4, Ushort4) -> Short4; fn(Short4, Short4, Ushort8) -> Short8;
        fn(Short4, Short4, Ushort16) -> Short16; fn(Short8, Short8, Ushort2) -> Short2;
        fn(Short8, Short8, Ushort4) -> Short4; fn(Short8, Short8, Ushort8) -> Short8;
        fn(Short8, Short8, Ushort16) -> Short16; fn(Short16, Short16, Ushort2) -> Short2;
        fn(Short16, Short16, Ushort4) -> Short4; fn(Short16, Short16, Ushort8) -> Short8;
        fn(Short16, Short16, Ushort16) -> Short16; fn(Int2, Int2, Uint2) -> Int2; fn(Int2, Int2, Uint4) -> Int4;
        fn(Int2, Int2, Uint8) -> Int8; fn(Int2, Int2, Uint16) -> Int16; fn(Int4, Int4, Uint2) -> Int2;
        fn(Int4, Int4, Uint4) -> Int4; fn(Int4, Int4, Uint8) -> Int8; fn(Int4, Int4, Uint16) -> Int16;
        fn(Int8, Int8, Uint2) -> Int2; fn(Int8, Int8, Uint4) -> Int4; fn(Int8, Int8, Uint8) -> Int8;
        fn(Int8, Int8, Uint16) -> Int16; fn(Int16, Int16, Uint2) -> Int2; fn(Int16, Int16, Uint4) -> Int4;
        fn(Int16, Int16, Uint8) -> Int8; fn(Int16, Int16, Uint16) -> Int16; fn(Long2, Long2, Ulong2) -> Long2;
        fn(Long2, Long2, Ulong4) -> Long4; fn(Long2, Long2, Ulong8) -> Long8; fn(Long2, Long2, Ulong16) -> Long16;
        fn(Long4, Long4, Ulong2) -> Long2; fn(Long4, Long4, Ulong4) -> Long4; fn(Long4, Long4, Ulong8) -> Long8;
        fn(Long4, Long4, Ulong16) -> Long16; fn(Long8, Long8, Ulong2) -> Long2; fn(Long8, Long8, Ulong4) -> Long4;
        fn(Long8, Long8, Ulong8) -> Long8; fn(Long8, Long8, Ulong16) -> Long16; fn(Long16, Long16, Ulong2) -> Long2;
        fn(Long16, Long16, Ulong4) -> Long4; fn(Long16, Long16, Ulong8) -> Long8; fn(Long16, Long16, Ulong16) -> Long16;
        fn(Uchar2, Uchar2, Uchar2) -> Uchar2; fn(Uchar2, Uchar2, Uchar4) -> Uchar4;
        fn(Uchar2, Uchar2, Uchar8) -> Uchar8; fn(Uchar2, Uchar2, Uchar16) -> Uchar16;
        fn(Uchar4, Uchar4, Uchar2) -> Uchar2; fn(Uchar4, Uchar4, Uchar4) -> Uchar4;
        fn(Uchar4, Uchar4, Uchar8) -> Uchar8; fn(Uchar4, Uchar4, Uchar16) -> Uchar16;
        fn(Uchar8, Uchar8, Uchar2) -> Uchar2; fn(Uchar8, Uchar8, Uchar4) -> Uchar4;
        fn(Uchar8, Uchar8, Uchar8) -> Uchar8; fn(Uchar8, Uchar8, Uchar16) -> Uchar16;
        fn(Uchar16, Uchar16, Uchar2) -> Uchar2; fn(Uchar16, Uchar16, Uchar4) -> Uchar4;
        fn(Uchar16, Uchar16, Uchar8) -> Uchar8; fn(Uchar16, Uchar16, Uchar16) -> Uchar16;
        fn(Ushort2, Ushort2, Ushort2) -> Ushort2; fn(Ushort2, Ushort2, Ushort4) -> Ushort4;
        fn(Ushort2, Ushort2, Ushort8) -> Ushort8; fn(Ushort2, Ushort2, Ushort16) -> Ushort16;
        fn(Ushort4, Ushort4, Ushort2) -> Ushort2; fn(Ushort4, Ushort4, Ushort4) -> Ushort4;
        fn(Ushort4, Ushort4, Ushort8) -> Ushort8; fn(Ushort4, Ushort4, Ushort16) -> Ushort16;
        fn(Ushort8, Ushort8, Ushort2) -> Ushort2; fn(Ushort8, Ushort8, Ushort4) -> Ushort4;
        fn(Ushort8, Ushort8, Ushort8) -> Ushort8; fn(Ushort8, Ushort8, Ushort16) -> Ushort16;
        fn(Ushort16, Ushort16, Ushort2) -> Ushort2; fn(Ushort16, Ushort16, Ushort4) -> Ushort4;
        fn(Ushort16, Ushort16, Ushort8) -> Ushort8; fn(Ushort16, Ushort16, Ushort16) -> Ushort16;
        fn(Uint2, Uint2, Uint2) -> Uint2; fn(Uint2, Uint2, Uint4) -> Uint4; fn(Uint2, Uint2, Uint8) -> Uint8;
        fn(Uint2, Uint2, Uint16) -> Uint16; fn(Uint4, Uint4, Uint2) -> Uint2; fn(Uint4, Uint4, Uint4) -> Uint4;
        fn(Uint4, Uint4, Uint8) -> Uint8; fn(Uint4, Uint4, Uint16) -> Uint16; fn(Uint8, Uint8, Uint2) -> Uint2;
        fn(Uint8, Uint8, Uint4) -> Uint4; fn(Uint8, Uint8, Uint8) -> Uint8; fn(Uint8, Uint8, Uint16) -> Uint16;
        fn(Uint16, Uint16, Uint2) -> Uint2; fn(Uint16, Uint16, Uint4) -> Uint4; fn(Uint16, Uint16, Uint8) -> Uint8;
        fn(Uint16, Uint16, Uint16) -> Uint16; fn(Ulong2, Ulong2, Ulong2) -> Ulong2;
        fn(Ulong2, Ulong2, Ulong4) -> Ulong4; fn(Ulong2, Ulong2, Ulong8) -> Ulong8;
        fn(Ulong2, Ulong2, Ulong16) -> Ulong16; fn(Ulong4, Ulong4, Ulong2) -> Ulong2;
        fn(Ulong4, Ulong4, Ulong4) -> Ulong4; fn(Ulong4, Ulong4, Ulong8) -> Ulong8;
        fn(Ulong4, Ulong4, Ulong16) -> Ulong16; fn(Ulong8, Ulong8, Ulong2) -> Ulong2;
        fn(Ulong8, Ulong8, Ulong4) -> Ulong4; fn(Ulong8, Ulong8, Ulong8) -> Ulong8;
        fn(Ulong8, Ulong8, Ulong16) -> Ulong16; fn(Ulong16, Ulong16, Ulong2) -> Ulong2;
        fn(Ulong16, Ulong16, Ulong4) -> Ulong4; fn(Ulong16, Ulong16, Ulong8) -> Ulong8;
        fn(Ulong16, Ulong16, Ulong16) -> Ulong16; fn(Half2, Half2, Ushort2) -> Half2;
        fn(Half2, Half2, Ushort4) -> Half4; fn(Half2, Half2, Ushort8) -> Half8; fn(Half2, Half2, Ushort16) -> Half16;
        fn(Half4, Half4, Ushort2) -> Half2; fn(Half4, Half4, Ushort4) -> Half4; fn(Half4, Half4, Ushort8) -> Half8;
        fn(Half4, Half4, Ushort16) -> Half16; fn(Half8, Half8, Ushort2) -> Half2; fn(Half8, Half8, Ushort4) -> Half4;
        fn(Half8, Half8, Ushort8) -> Half8; fn(Half8, Half8, Ushort16) -> Half16; fn(Half16, Half16, Ushort2) -> Half2;
        fn(Half16, Half16, Ushort4) -> Half4; fn(Half16, Half16, Ushort8) -> Half8;
        fn(Half16, Half16, Ushort16) -> Half16; fn(Float2, Float2, Uint2) -> Float2;
        fn(Float2, Float2, Uint4) -> Float4; fn(Float2, Float2, Uint8) -> Float8; fn(Float2, Float2, Uint16) -> Float16;
        fn(Float4, Float4, Uint2) -> Float2; fn(Float4, Float4, Uint4) -> Float4; fn(Float4, Float4, Uint8) -> Float8;
        fn(Float4, Float4, Uint16) -> Float16; fn(Float8, Float8, Uint2) -> Float2; fn(Float8, Float8, Uint4) -> Float4;
        fn(Float8, Float8, Uint8) -> Float8; fn(Float8, Float8, Uint16) -> Float16;
        fn(Float16, Float16, Uint2) -> Float2; fn(Float16, Float16, Uint4) -> Float4;
        fn(Float16, Float16, Uint8) -> Float8; fn(Float16, Float16, Uint16) -> Float16;
        fn(Double2, Double2, Ulong2) -> Double2; fn(Double2, Double2, Ulong4) -> Double4;
        fn(Double2, Double2, Ulong8) -> Double8; fn(Double2, Double2, Ulong16) -> Double16;
        fn(Double4, Double4, Ulong2) -> Double2; fn(Double4, Double4, Ulong4) -> Double4;
        fn(Double4, Double4, Ulong8) -> Double8; fn(Double4, Double4, Ulong16) -> Double16;
        fn(Double8, Double8, Ulong2) -> Double2; fn(Double8, Double8, Ulong4) -> Double4;
        fn(Double8, Double8, Ulong8) -> Double8; fn(Double8, Double8, Ulong16) -> Double16;
        fn(Double16, Double16, Ulong2) -> Double2; fn(Double16, Double16, Ulong4) -> Double4;
        fn(Double16, Double16, Ulong8) -> Double8; fn(Double16, Double16, Ulong16) -> Double16;
    }
    [
        shuffle
    ] {
        fn(Char2, Uchar2) -> Char2; fn(Char2, Uchar4) -> Char4; fn(Char2, Uchar8) -> Char8;
        fn(Char2, Uchar16) -> Char16; fn(Char4, Uchar2) -> Char2; fn(Char4, Uchar4) -> Char4;
        fn(Char4, Uchar8) -> Char8; fn(Char4, Uchar16) -> Char16; fn(Char8, Uchar2) -> Char2;
        fn(Char8, Uchar4) -> Char4; fn(Char8, Uchar8) -> Char8; fn(Char8, Uchar16) -> Char16;
        fn(Char16, Uchar2) -> Char2; fn(Char16, Uchar4) -> Char4; fn(Char16, Uchar8) -> Char8;
        fn(Char16, Uchar16) -> Char16; fn(Short2, Ushort2) -> Short2; fn(Short2, Ushort4) -> Short4;
        fn(Short2, Ushort8) -> Short8; fn(Short2, Ushort16) -> Short16; fn(Short4, Ushort2) -> Short2;
        fn(Short4, Ushort4) -> Short4; fn(Short4, Ushort8) -> Short8; fn(Short4, Ushort16) -> Short16;
        fn(Short8, Ushort2) -> Short2; fn(Short8, Ushort4) -> Short4; fn(Short8, Ushort8) -> Short8;
        fn(Short8, Ushort16) -> Short16; fn(Short16, Ushort2) -> Short2; fn(Short16, Ushort4) -> Short4;
        fn(Short16, Ushort8) -> Short8; fn(Short16, Ushort16) -> Short16; fn(Int2, Uint2) -> Int2;
        fn(Int2, Uint4) -> Int4; fn(Int2, Uint8) -> Int8; fn(Int2, Uint16) -> Int16; fn(Int4, Uint2) -> Int2;
        fn(Int4, Uint4) -> Int4; fn(Int4, Uint8) -> Int8; fn(Int4, Uint16) -> Int16; fn(Int8, Uint2) -> Int2;
        fn(Int8, Uint4) -> Int4; fn(Int8, Uint8) -> Int8; fn(Int8, Uint16) -> Int16; fn(Int16, Uint2) -> Int2;
        fn(Int16, Uint4) -> Int4; fn(Int16, Uint8) -> Int8; fn(Int16, Uint16) -> Int16; fn(Long2, Ulong2) -> Long2;
        fn(Long2, Ulong4) -> Long4; fn(Long2, Ulong8) -> Long8; fn(Long2, Ulong16) -> Long16;
        fn(Long4, Ulong2) -> Long2; fn(Long4, Ulong4) -> Long4; fn(Long4, Ulong8) -> Long8;
        fn(Long4, Ulong16) -> Long16; fn(Long8, Ulong2) -> Long2; fn(Long8, Ulong4) -> Long4;
        fn(Long8, Ulong8) -> Long8; fn(Long8, Ulong16) -> Long16; fn(Long16, Ulong2) -> Long2;
        fn(Long16, Ulong4) -> Long4; fn(Long16, Ulong8) -> Long8; fn(Long16, Ulong16) -> Long16;
        fn(Uchar2, Uchar2) -> Uchar2; fn(Uchar2, Uchar4) -> Uchar4; fn(Uchar2, Uchar8) -> Uchar8;
        fn(Uchar2, Uchar16) -> Uchar16; fn(Uchar4, Uchar2) -> Uchar2; fn(Uchar4, Uchar4) -> Uchar4;
        fn(Uchar4, Uchar8) -> Uchar8; fn(Uchar4, Uchar16) -> Uchar16; fn(Uchar8, Uchar2) -> Uchar2;
        fn(Uchar8, Uchar4) -> Uchar4; fn(Uchar8, Uchar8) -> Uchar8; fn(Uchar8, Uchar16) -> Uchar16;
        fn(Uchar16, Uchar2) -> Uchar2; fn(Uchar16, Uchar4) -> Uchar4; fn(Uchar16, Uchar8) -> Uchar8;
        fn(Uchar16, Uchar16) -> Uchar16; fn(Ushort2, Ushort2) -> Ushort2; fn(Ushort2, Ushort4) -> Ushort4;
        fn(Ushort2, Ushort8) -> Ushort8; fn(Ushort2, Ushort16) -> Ushort16; fn(Ushort4, Ushort2) -> Ushort2;
        fn(Ushort4, Ushort4) -> Ushort4; fn(Ushort4, Ushort8) -> Ushort8; fn(Ushort4, Ushort16) -> Ushort16;
        fn(Ushort8, Ushort2) -> Ushort2; fn(Ushort8, Ushort4) -> Ushort4; fn(Ushort8, Ushort8) -> Ushort8;
        fn(Ushort8, Ushort16) -> Ushort16; fn(Ushort16, Ushort2) -> Ushort2; fn(Ushort16, Ushort4) -> Ushort4;
        fn(Ushort16, Ushort8) -> Ushort8; fn(Ushort16, Ushort16) -> Ushort16; fn(Uint2, Uint2) -> Uint2;
        fn(Uint2, Uint4) -> Uint4; fn(Uint2, Uint8) -> Uint8; fn(Uint2, Uint16) -> Uint16; fn(Uint4, Uint2) -> Uint2;
        fn(Uint4, Uint4) -> Uint4; fn(Uint4, Uint8) -> Uint8; fn(Uint4, Uint16) -> Uint16; fn(Uint8, Uint2) -> Uint2;
        fn(Uint8, Uint4) -> Uint4; fn(Uint8, Uint8) -> Uint8; fn(Uint8, Uint16) -> Uint16; fn(Uint16, Uint2) -> Uint2;
        fn(Uint16, Uint4) -> Uint4; fn(Uint16, Uint8) -> Uint8; fn(Uint16, Uint16) -> Uint16;
        fn(Ulong2, Ulong2) -> Ulong2; fn(Ulong2, Ulong4) -> Ulong4; fn(Ulong2, Ulong8) -> Ulong8;
        fn(Ulong2, Ulong16) -> Ulong16; fn(Ulong4, Ulong2) -> Ulong2; fn(Ulong4, Ulong4) -> Ulong4;
        fn(Ulong4, Ulong8) -> Ulong8; fn(Ulong4, Ulong16) -> Ulong16; fn(Ulong8, Ulong2) -> Ulong2;
        fn(Ulong8, Ulong4) -> Ulong4; fn(Ulong8, Ulong8) -> Ulong8; fn(Ulong8, Ulong16) -> Ulong16;
        fn(Ulong16, Ulong2) -> Ulong2; fn(Ulong16, Ulong4) -> Ulong4; fn(Ulong16, Ulong8) -> Ulong8;
        fn(Ulong16, Ulong16) -> Ulong16; fn(Half2, Ushort2) -> Half2; fn(Half2, Ushort4) -> Half4;
        fn(Half2, Ushort8) -> Half8; fn(Half2, Ushort16) -> Half16; fn(Half4, Ushort2) -> Half2;
        fn(Half4, Ushort4) -> Half4; fn(Half4, Ushort8) -> Half8; fn(Half4, Ushort16) -> Half16;
        fn(Half8, Ushort2) -> Half2; fn(Half8, Ushort4) -> Half4; fn(Half8, Ushort8) -> Half8;
        fn(Half8, Ushort16) -> Half16; fn(Half16, Ushort2) -> Half2; fn(Half16, Ushort4) -> Half4;
        fn(Half16, Ushort8) -> Half8; fn(Half16, Ushort16) -> Half16; fn(Float2, Uint2) -> Float2;
        fn(Float2, Uint4) -> Float4; fn(Float2, Uint8) -> Float8; fn(Float2, Uint16) -> Float16;
        fn(Float4, Uint2) -> Float2; fn(Float4, Uint4) -> Float4; fn(Float4, Uint8) -> Float8;
        fn(Float4, Uint16) -> Float16; fn(Float8, Uint2) -> Float2; fn(Float8, Uint4) -> Float4;
        fn(Float8, Uint8) -> Float8; fn(Float8, Uint16) -> Float16; fn(Float16, Uint2) -> Float2;
        fn(Float16, Uint4) -> Float4; fn(Float16, Uint8) -> Float8; fn(Float16, Uint16) -> Float16;
        fn(Double2, Ulong2) -> Double2; fn(Double2, Ulong4) -> Double4; fn(Double2, Ulong8) -> Double8;
        fn(Double2, Ulong16) -> Double16; fn(Double4, Ulong2) -> Double2; fn(Double4, Ulong4) -> Double4;
        fn(Double4, Ulong8) -> Double8; fn(Double4, Ulong16) -> Double16; fn(Double8, Ulong2) -> Double2;
        fn(Double8, Ulong4) -> Double4; fn(Double8, Ulong8) -> Double8; fn(Double8, Ulong16) -> Double16;
        fn(Double16, Ulong2) -> Double2; fn(Double16, Ulong4) -> Double4; fn(Double16, Ulong8) -> Double8;
        fn(Double16, Ulong16) -> Double16;
    }
    [
        vstore2
    ] {
        fn(Char2, usize, &mut [i8]); fn(Short2, usize, &mut [i16]); fn(Int2, usize, &mut [i32]);
        fn(Long2, usize, &mut [i64]); fn(Uchar2, usize, &mut [u8]); fn(Ushort2, usize, &mut [u16]);
        fn(Uint2, usize, &mut [u32]); fn(Ulong2, usize, &mut [u64]); fn(Half2, usize, &mut [f16]);
        fn(Float2, usize, &mut [f32]); fn(Double2, usize, &mut [f64]);
    }
    [
        as_char3
    ] {
        fn(Char3) -> Char3; fn(Char4) -> Char3; fn(Short2) -> Char3; fn(i32) -> Char3; fn(Uchar3) -> Char3;
        fn(Uchar4) -> Char3; fn(Ushort2) -> Char3; fn(u32) -> Char3; fn(Half2) -> Char3; fn(f32) -> Char3;
    }
    [
        convert_char3 convert_char3_rte convert_char3_rtn convert_char3_rtp convert_char3_rtz convert_char3_sat
        convert_char3_sat_rte convert_char3_sat_rtn convert_char3_sat_rtp convert_char3_sat_rtz
    ] {
        fn(Char3) -> Char3; fn(Short3) -> Char3; fn(Int3) -> Char3; fn(Long3) -> Char3; fn(Uchar3) -> Char3;
        fn(Ushort3) -> Char3; fn(Uint3) -> Char3; fn(Ulong3) -> Char3; fn(Half3) -> Char3; fn(Float3) -> Char3;
        fn(Double3) -> Char3;
    }
    [
        as_char4
    ] {
        fn(Char3) -> Char4; fn(Char4) -> Char4; fn(Short2) -> Char4; fn(i32) -> Char4; fn(Uchar3) -> Char4;
        fn(Uchar4) -> Char4; fn(Ushort2) -> Char4; fn(u32) -> Char4; fn(Half2) -> Char4; fn(f32) -> Char4;
    }
    [
        convert_double3 convert_double3_rte convert_double3_rtn convert_double3_rtp convert_double3_rtz
    ] {
        fn(Char3) -> Double3; fn(Short3) -> Double3; fn(Int3) -> Double3; fn(Long3) -> Double3; fn(Uchar3) -> Double3;
        fn(Ushort3) -> Double3; fn(Uint3) -> Double3; fn(Ulong3) -> Double3; fn(Half3) -> Double3;
        fn(Float3) -> Double3; fn(Double3) -> Double3;
    }
    [
        convert_float3 convert_float3_rte convert_float3_rtn convert_float3_rtp convert_float3_rtz
    ] {
        fn(Char3) -> Float3; fn(Short3) -> Float3; fn(Int3) -> Float3; fn(Long3) -> Float3; fn(Uchar3) -> Float3;
        fn(Ushort3) -> Float3; fn(Uint3) -> Float3; fn(Ulong3) -> Float3; fn(Half3) -> Float3; fn(Float3) -> Float3;
        fn(Double3) -> Float3;
    }
    [
        as_half2
    ] {
        fn(Char3) -> Half2; fn(Char4) -> Half2; fn(Short2) -> Half2; fn(i32) -> Half2; fn(Uchar3) -> Half2;
        fn(Uchar4) -> Half2; fn(Ushort2) -> Half2; fn(u32) -> Half2; fn(Half2) -> Half2; fn(f32) -> Half2;
    }
    [
        convert_half3 convert_half3_rte convert_half3_rtn convert_half3_rtp convert_half3_rtz
    ] {
        fn(Char3) -> Half3; fn(Short3) -> Half3; fn(Int3) -> Half3; fn(Long3) -> Half3; fn(Uchar3) -> Half3;
        fn(Ushort3) -> Half3; fn(Uint3) -> Half3; fn(Ulong3) -> Half3; fn(Half3) -> Half3; fn(Float3) -> Half3;
        fn(Double3) -> Half3;
    }
    [
        convert_int3 convert_int3_rte convert_int3_rtn convert_int3_rtp convert_int3_rtz convert_int3_sat
        convert_int3_sat_rte convert_int3_sat_rtn convert_int3_sat_rtp convert_int3_sat_rtz
    ] {
        fn(Char3) -> Int3; fn(Short3) -> Int3; fn(Int3) -> Int3; fn(Long3) -> Int3; fn(Uchar3) -> Int3;
        fn(Ushort3) -> Int3; fn(Uint3) -> Int3; fn(Ulong3) -> Int3; fn(Half3) -> Int3; fn(Float3) -> Int3;
        fn(Double3) -> Int3;
    }
    [
        convert_long3 convert_long3_rte convert_long3_rtn convert_long3_rtp convert_long3_rtz convert_long3_sat
        convert_long3_sat_rte convert_long3_sat_rtn convert_long3_sat_rtp convert_long3_sat_rtz
    ] {
        fn(Char3) -> Long3; fn(Short3) -> Long3; fn(Int3) -> Long3; fn(Long3) -> Long3; fn(Uchar3) -> Long3;
        fn(Ushort3) -> Long3; fn(Uint3) -> Long3; fn(Ulong3) -> Long3; fn(Half3) -> Long3; fn(Float3) -> Long3;
        fn(Double3) -> Long3;
    }
    [
        as_short2
    ] {
        fn(Char3) -> Short2; fn(Char4) -> Short2; fn(Short2) -> Short2; fn(i32) -> Short2; fn(Uchar3) -> Short2;
        fn(Uchar4) -> Short2; fn(Ushort2) -> Short2; fn(u32) -> Short2; fn(Half2) -> Short2; fn(f32) -> Short2;
    }
    [
        convert_short3 convert_short3_rte convert_short3_rtn convert_short3_rtp convert_short3_rtz convert_short3_sat
        convert_short3_sat_rte convert_short3_sat_rtn convert_short3_sat_rtp convert_short3_sat_rtz
    ] {
        fn(Char3) -> Short3; fn(Short3) -> Short3; fn(Int3) -> Short3; fn(Long3) -> Short3; fn(Uchar3) -> Short3;
        fn(Ushort3) -> Short3; fn(Uint3) -> Short3; fn(Ulong3) -> Short3; fn(Half3) -> Short3; fn(Float3) -> Short3;
        fn(Double3) -> Short3;
    }
    [
        as_uchar3
    ] {
        fn(Char3) -> Uchar3; fn(Char4) -> Uchar3; fn(Short2) -> Uchar3; fn(i32) -> Uchar3; fn(Uchar3) -> Uchar3;
        fn(Uchar4) -> Uchar3; fn(Ushort2) -> Uchar3; fn(u32) -> Uchar3; fn(Half2) -> Uchar3; fn(f32) -> Uchar3;
    }
    [
        convert_uchar3 convert_uchar3_rte convert_uchar3_rtn convert_uchar3_rtp convert_uchar3_rtz convert_uchar3_sat
        convert_uchar3_sat_rte convert_uchar3_sat_rtn convert_uchar3_sat_rtp convert_uchar3_sat_rtz
    ] {
        fn(Char3) -> Uchar3; fn(Short3) -> Uchar3; fn(Int3) -> Uchar3; fn(Long3) -> Uchar3; fn(Uchar3) -> Uchar3;
        fn(Ushort3) -> Uchar3; fn(Uint3) -> Uchar3; fn(Ulong3) -> Uchar3; fn(Half3) -> Uchar3; fn(Float3) -> Uchar3;
        fn(Double3) -> Uchar3;
    }
    [
        as_uchar4
    ] {
        fn(Char3) -> Uchar4; fn(Char4) -> Uchar4; fn(Short2) -> Uchar4; fn(i32) -> Uchar4; fn(Uchar3) -> Uchar4;
        fn(Uchar4) -> Uchar4; fn(Ushort2) -> Uchar4; fn(u32) -> Uchar4; fn(Half2) -> Uchar4; fn(f32) -> Uchar4;
    }
    [
        convert_uint3 convert_uint3_rte convert_uint3_rtn convert_uint3_rtp convert_uint3_rtz convert_uint3_sat
        convert_uint3_sat_rte convert_uint3_sat_rtn convert_uint3_sat_rtp convert_uint3_sat_rtz
    ] {
        fn(Char3) -> Uint3; fn(Short3) -> Uint3; fn(Int3) -> Uint3; fn(Long3) -> Uint3; fn(Uchar3) -> Uint3;
        fn(Ushort3) -> Uint3; fn(Uint3) -> Uint3; fn(Ulong3) -> Uint3; fn(Half3) -> Uint3; fn(Float3) -> Uint3;
        fn(Double3) -> Uint3;
    }
    [
        convert_ulong3 convert_ulong3_rte convert_ulong3_rtn convert_ulong3_rtp convert_ulong3_rtz convert_ulong3_sat
        convert_ulong3_sat_rte convert_ulong3_sat_rtn convert_ulong3_sat_rtp convert_ulong3_sat_rtz
    ] {
        fn(Char3) -> Ulong3; fn(Short3) -> Ulong3; fn(Int3) -> Ulong3; fn(Long3) -> Ulong3; fn(Uchar3) -> Ulong3;
        fn(Ushort3) -> Ulong3; fn(Uint3) -> Ulong3; fn(Ulong3) -> Ulong3; fn(Half3) -> Ulong3; fn(Float3) -> Ulong3;
        fn(Double3) -> Ulong3;
    }
    [
        as_ushort2
    ] {
        fn(Char3) -> Ushort2; fn(Char4) -> Ushort2; fn(Short2) -> Ushort2; fn(i32) -> Ushort2; fn(Uchar3) -> Ushort2;
        fn(Uchar4) -> Ushort2; fn(Ushort2) -> Ushort2; fn(u32) -> Ushort2; fn(Half2) -> Ushort2; fn(f32) -> Ushort2;
    }
    [
        convert_ushort3 convert_ushort3_rte convert_ushort3_rtn convert_ushort3_rtp convert_ushort3_rtz
        convert_ushort3_sat convert_ushort3_sat_rte convert_ushort3_sat_rtn convert_ushort3_sat_rtp
        convert_ushort3_sat_rtz
    ] {
        fn(Char3) -> Ushort3; fn(Short3) -> Ushort3; fn(Int3) -> Ushort3; fn(Long3) -> Ushort3; fn(Uchar3) -> Ushort3;
        fn(Ushort3) -> Ushort3; fn(Uint3) -> Ushort3; fn(Ulong3) -> Ushort3; fn(Half3) -> Ushort3;
        fn(Float3) -> Ushort3; fn(Double3) -> Ushort3;
    }
    [
        as_float
    ] {
        fn(Char3) -> f32; fn(Char4) -> f32; fn(Short2) -> f32; fn(i32) -> f32; fn(Uchar3) -> f32; fn(Uchar4) -> f32;
        fn(Ushort2) -> f32; fn(u32) -> f32; fn(Half2) -> f32; fn(f32) -> f32;
    }
    [
        as_int
    ] {
        fn(Char3) -> i32; fn(Char4) -> i32; fn(Short2) -> i32; fn(i32) -> i32; fn(Uchar3) -> i32; fn(Uchar4) -> i32;
        fn(Ushort2) -> i32; fn(u32) -> i32; fn(Half2) -> i32; fn(f32) -> i32;
    }
    [
        as_uint
    ] {
        fn(Char3) -> u32; fn(Char4) -> u32; fn(Short2) -> u32; fn(i32) -> u32; fn(Uchar3) -> u32; fn(Uchar4) -> u32;
        fn(Ushort2) -> u32; fn(u32) -> u32; fn(Half2) -> u32; fn(f32) -> u32;
    }
    [
        vstore3
    ] {
        fn(Char3, usize, &mut [i8]); fn(Short3, usize, &mut [i16]); fn(Int3, usize, &mut [i32]);
        fn(Long3, usize, &mut [i64]); fn(Uchar3, usize, &mut [u8]); fn(Ushort3, usize, &mut [u16]);
        fn(Uint3, usize, &mut [u32]); fn(Ulong3, usize, &mut [u64]); fn(Half3, usize, &mut [f16]);
        fn(Float3, usize, &mut [f32]); fn(Double3, usize, &mut [f64]);
    }
    [
        convert_char4 convert_char4_rte convert_char4_rtn convert_char4_rtp convert_char4_rtz convert_char4_sat
        convert_char4_sat_rte convert_char4_sat_rtn convert_char4_sat_rtp convert_char4_sat_rtz
    ] {
        fn(Char4) -> Char4; fn(Short4) -> Char4; fn(Int4) -> Char4; fn(Long4) -> Char4; fn(Uchar4) -> Char4;
        fn(Ushort4) -> Char4; fn(Uint4) -> Char4; fn(Ulong4) -> Char4; fn(Half4) -> Char4; fn(Float4) -> Char4;
        fn(Double4) -> Char4;
    }
    [
        convert_double4 convert_double4_rte convert_double4_rtn convert_double4_rtp convert_double4_rtz
    ] {
        fn(Char4) -> Double4; fn(Short4) -> Double4; fn(Int4) -> Double4; fn(Long4) -> Double4; fn(Uchar4) -> Double4;
        fn(Ushort4) -> Double4; fn(Uint4) -> Double4; fn(Ulong4) -> Double4; fn(Half4) -> Double4;
        fn(Float4) -> Double4; fn(Double4) -> Double4;
    }
    [
        convert_float4 convert_float4_rte convert_float4_rtn convert_float4_rtp convert_float4_rtz
    ] {
        fn(Char4) -> Float4; fn(Short4) -> Float4; fn(Int4) -> Float4; fn(Long4) -> Float4; fn(Uchar4) -> Float4;
        fn(Ushort4) -> Float4; fn(Uint4) -> Float4; fn(Ulong4) -> Float4; fn(Half4) -> Float4; fn(Float4) -> Float4;
        fn(Double4) -> Float4;
    }
    [
        convert_half4 convert_half4_rte convert_half4_rtn convert_half4_rtp convert_half4_rtz
    ] {
        fn(Char4) -> Half4; fn(Short4) -> Half4; fn(Int4) -> Half4; fn(Long4) -> Half4; fn(Uchar4) -> Half4;
        fn(Ushort4) -> Half4; fn(Uint4) -> Half4; fn(Ulong4) -> Half4; fn(Half4) -> Half4; fn(Float4) -> Half4;
        fn(Double4) -> Half4;
    }
    [
        convert_int4 convert_int4_rte convert_int4_rtn convert_int4_rtp convert_int4_rtz convert_int4_sat
        convert_int4_sat_rte convert_int4_sat_rtn convert_int4_sat_rtp convert_int4_sat_rtz
    ] {
        fn(Char4) -> Int4; fn(Short4) -> Int4; fn(Int4) -> Int4; fn(Long4) -> Int4; fn(Uchar4) -> Int4;
        fn(Ushort4) -> Int4; fn(Uint4) -> Int4; fn(Ulong4) -> Int4; fn(Half4) -> Int4; fn(Float4) -> Int4;
        fn(Double4) -> Int4;
    }
    [
        convert_long4 convert_long4_rte convert_long4_rtn convert_long4_rtp convert_long4_rtz convert_long4_sat
        convert_long4_sat_rte convert_long4_sat_rtn convert_long4_sat_rtp convert_long4_sat_rtz
    ] {
        fn(Char4) -> Long4; fn(Short4) -> Long4; fn(Int4) -> Long4; fn(Long4) -> Long4; fn(Uchar4) -> Long4;
        fn(Ushort4) -> Long4; fn(Uint4) -> Long4; fn(Ulong4) -> Long4; fn(Half4) -> Long4; fn(Float4) -> Long4;
        fn(Double4) -> Long4;
    }
    [
        convert_short4 convert_short4_rte convert_short4_rtn convert_short4_rtp convert_short4_rtz convert_short4_sat
        convert_short4_sat_rte convert_short4_sat_rtn convert_short4_sat_rtp convert_short4_sat_rtz
    ] {
        fn(Char4) -> Short4; fn(Short4) -> Short4; fn(Int4) -> Short4; fn(Long4) -> Short4; fn(Uchar4) -> Short4;
        fn(Ushort4) -> Short4; fn(Uint4) -> Short4; fn(Ulong4) -> Short4; fn(Half4) -> Short4; fn(Float4) -> Short4;
        fn(Double4) -> Short4;
    }
    [
        convert_uchar4 convert_uchar4_rte convert_uchar4_rtn convert_uchar4_rtp convert_uchar4_rtz convert_uchar4_sat
        convert_uchar4_sat_rte convert_uchar4_sat_rtn convert_uchar4_sat_rtp convert_uchar4_sat_rtz
    ] {
        fn(Char4) -> Uchar4; fn(Short4) -> Uchar4; fn(Int4) -> Uchar4; fn(Long4) -> Uchar4; fn(Uchar4) -> Uchar4;
        fn(Ushort4) -> Uchar4; fn(Uint4) -> Uchar4; fn(Ulong4) -> Uchar4; fn(Half4) -> Uchar4; fn(Float4) -> Uchar4;
        fn(Double4) -> Uchar4;
    }
    [
        convert_uint4 convert_uint4_rte convert_uint4_rtn convert_uint4_rtp convert_uint4_rtz convert_uint4_sat
        convert_uint4_sat_rte convert_uint4_sat_rtn convert_uint4_sat_rtp convert_uint4_sat_rtz
    ] {
        fn(Char4) -> Uint4; fn(Short4) -> Uint4; fn(Int4) -> Uint4; fn(Long4) -> Uint4; fn(Uchar4) -> Uint4;
        fn(Ushort4) -> Uint4; fn(Uint4) -> Uint4; fn(Ulong4) -> Uint4; fn(Half4) -> Uint4; fn(Float4) -> Uint4;
        fn(Double4) -> Uint4;
    }
    [
        convert_ulong4 convert_ulong4_rte convert_ulong4_rtn convert_ulong4_rtp convert_ulong4_rtz convert_ulong4_sat
        convert_ulong4_sat_rte convert_ulong4_sat_rtn convert_ulong4_sat_rtp convert_ulong4_sat_rtz
    ] {
        fn(Char4) -> Ulong4; fn(Short4) -> Ulong4; fn(Int4) -> Ulong4; fn(Long4) -> Ulong4; fn(Uchar4) -> Ulong4;
        fn(Ushort4) -> Ulong4; fn(Uint4) -> Ulong4; fn(Ulong4) -> Ulong4; fn(Half4) -> Ulong4; fn(Float4) -> Ulong4;
        fn(Double4) -> Ulong4;
    }
    [
        convert_ushort4 convert_ushort4_rte convert_ushort4_rtn convert_ushort4_rtp convert_ushort4_rtz
        convert_ushort4_sat convert_ushort4_sat_rte convert_ushort4_sat_rtn convert_ushort4_sat_rtp
        convert_ushort4_sat_rtz
    ] {
        fn(Char4) -> Ushort4; fn(Short4) -> Ushort4; fn(Int4) -> Ushort4; fn(Long4) -> Ushort4; fn(Uchar4) -> Ushort4;
        fn(Ushort4) -> Ushort4; fn(Uint4) -> Ushort4; fn(Ulong4) -> Ushort4; fn(Half4) -> Ushort4;
        fn(Float4) -> Ushort4; fn(Double4) -> Ushort4;
    }
    [
        dot
    ] {
        fn(Char4, Char4) -> i32; fn(Char4, Uchar4) -> i32; fn(Uchar4, Char4) -> i32; fn(Uchar4, Uchar4) -> u32;
        fn(f16, f16) -> f16; fn(Half2, Half2) -> f16; fn(Half3, Half3) -> f16; fn(Half4, Half4) -> f16;
        fn(f32, f32) -> f32; fn(Float2, Float2) -> f32; fn(Float3, Float3) -> f32; fn(Float4, Float4) -> f32;
        fn(f64, f64) -> f64; fn(Double2, Double2) -> f64; fn(Double3, Double3) -> f64; fn(Double4, Double4) -> f64;
    }
    [
        dot_acc_sat
    ] {
        fn(Char4, Char4, i32) -> i32; fn(Char4, Uchar4, i32) -> i32; fn(Uchar4, Char4, i32) -> i32;
        fn(Uchar4, Uchar4, u32) -> u32;
    }
    [
        vstore4
    ] {
        fn(Char4, usize, &mut [i8]); fn(Short4, usize, &mut [i16]); fn(Int4, usize, &mut [i32]);
        fn(Long4, usize, &mut [i64]); fn(Uchar4, usize, &mut [u8]); fn(Ushort4, usize, &mut [u16]);
        fn(Uint4, usize, &mut [u32]); fn(Ulong4, usize, &mut [u64]); fn(Half4, usize, &mut [f16]);
        fn(Float4, usize, &mut [f32]); fn(Double4, usize, &mut [f64]);
    }
    [
        as_char8
    ] {
        fn(Char8) -> Char8; fn(Short3) -> Char8; fn(Short4) -> Char8; fn(Int2) -> Char8; fn(i64) -> Char8;
        fn(Uchar8) -> Char8; fn(Ushort3) -> Char8; fn(Ushort4) -> Char8; fn(Uint2) -> Char8; fn(u64) -> Char8;
        fn(Half3) -> Char8; fn(Half4) -> Char8; fn(Float2) -> Char8; fn(f64) -> Char8;
    }
    [
        convert_char8 convert_char8_rte convert_char8_rtn convert_char8_rtp convert_char8_rtz convert_char8_sat
        convert_char8_sat_rte convert_char8_sat_rtn convert_char8_sat_rtp convert_char8_sat_rtz
    ] {
        fn(Char8) -> Char8; fn(Short8) -> Char8; fn(Int8) -> Char8; fn(Long8) -> Char8; fn(Uchar8) -> Char8;
        fn(Ushort8) -> Char8; fn(Uint8) -> Char8; fn(Ulong8) -> Char8; fn(Half8) -> Char8; fn(Float8) -> Char8;
        fn(Double8) -> Char8;
    }
    [
        convert_double8 convert_double8_rte convert_double8_rtn convert_double8_rtp convert_double8_rtz
    ] {
        fn(Char8) -> Double8; fn(Short8) -> Double8; fn(Int8) -> Double8; fn(Long8) -> Double8; fn(Uchar8) -> Double8;
        fn(Ushort8) -> Double8; fn(Uint8) -> Double8; fn(Ulong8) -> Double8; fn(Half8) -> Double8;
        fn(Float8) -> Double8; fn(Double8) -> Double8;
    }
    [
        as_float2
    ] {
        fn(Char8) -> Float2; fn(Short3) -> Float2; fn(Short4) -> Float2; fn(Int2) -> Float2; fn(i64) -> Float2;
        fn(Uchar8) -> Float2; fn(Ushort3) -> Float2; fn(Ushort4) -> Float2; fn(Uint2) -> Float2; fn(u64) -> Float2;
        fn(Half3) -> Float2; fn(Half4) -> Float2; fn(Float2) -> Float2; fn(f64) -> Float2;
    }
    [
        convert_float8 convert_float8_rte convert_float8_rtn convert_float8_rtp convert_float8_rtz
    ] {
        fn(Char8) -> Float8; fn(Short8) -> Float8; fn(Int8) -> Float8; fn(Long8) -> Float8; fn(Uchar8) -> Float8;
        fn(Ushort8) -> Float8; fn(Uint8) -> Float8; fn(Ulong8) -> Float8; fn(Half8) -> Float8; fn(Float8) -> Float8;
        fn(Double8) -> Float8;
    }
    [
        as_half3
    ] {
        fn(Char8) -> Half3; fn(Short3) -> Half3; fn(Short4) -> Half3; fn(Int2) -> Half3; fn(i64) -> Half3;
        fn(Uchar8) -> Half3; fn(Ushort3) -> Half3; fn(Ushort4) -> Half3; fn(Uint2) -> Half3; fn(u64) -> Half3;
        fn(Half3) -> Half3; fn(Half4) -> Half3; fn(Float2) -> Half3; fn(f64) -> Half3;
    }
    [
        as_half4
    ] {
        fn(Char8) -> Half4; fn(Short3) -> Half4; fn(Short4) -> Half4; fn(Int2) -> Half4; fn(i64) -> Half4;
        fn(Uchar8) -> Half4; fn(Ushort3) -> Half4; fn(Ushort4) -> Half4; fn(Uint2) -> Half4; fn(u64) -> Half4;
        fn(Half3) -> Half4; fn(Half4) -> Half4; fn(Float2) -> Half4; fn(f64) -> Half4;
    }
    [
        convert_half8 convert_half8_rte convert_half8_rtn convert_half8_rtp convert_half8_rtz
    ] {
        fn(Char8) -> Half8; fn(Short8) -> Half8; fn(Int8) -> Half8; fn(Long8) -> Half8; fn(Uchar8) -> Half8;
        fn(Ushort8) -> Half8; fn(Uint8) -> Half8; fn(Ulong8) -> Half8; fn(Half8) -> Half8; fn(Float8) -> Half8;
        fn(Double8) -> Half8;
    }
    [
        as_int2
    ] {
        fn(Char8) -> Int2; fn(Short3) -> Int2; fn(Short4) -> Int2; fn(Int2) -> Int2; fn(i64) -> Int2;
        fn(Uchar8) -> Int2; fn(Ushort3) -> Int2; fn(Ushort4) -> Int2; fn(Uint2) -> Int2; fn(u64) -> Int2;
        fn(Half3) -> Int2; fn(Half4) -> Int2; fn(Float2) -> Int2; fn(f64) -> Int2;
    }
    [
        convert_int8 convert_int8_rte convert_int8_rtn convert_int8_rtp convert_int8_rtz convert_int8_sat
        convert_int8_sat_rte convert_int8_sat_rtn convert_int8_sat_rtp convert_int8_sat_rtz
    ] {
        fn(Char8) -> Int8; fn(Short8) -> Int8; fn(Int8) -> Int8; fn(Long8) -> Int8; fn(Uchar8) -> Int8;
        fn(Ushort8) -> Int8; fn(Uint8) -> Int8; fn(Ulong8) -> Int8; fn(Half8) -> Int8; fn(Float8) -> Int8;
        fn(Double8) -> Int8;
    }
    [
        convert_long8 convert_long8_rte convert_long8_rtn convert_long8_rtp convert_long8_rtz convert_long8_sat
        convert_long8_sat_rte convert_long8_sat_rtn convert_long8_sat_rtp convert_long8_sat_rtz
    ] {
        fn(Char8) -> Long8; fn(Short8) -> Long8; fn(Int8) -> Long8; fn(Long8) -> Long8; fn(Uchar8) -> Long8;
        fn(Ushort8) -> Long8; fn(Uint8) -> Long8; fn(Ulong8) -> Long8; fn(Half8) -> Long8; fn(Float8) -> Long8;
        fn(Double8) -> Long8;
    }
    [
        as_short3
    ] {
        fn(Char8) -> Short3; fn(Short3) -> Short3; fn(Short4) -> Short3; fn(Int2) -> Short3; fn(i64) -> Short3;
        fn(Uchar8) -> Short3; fn(Ushort3) -> Short3; fn(Ushort4) -> Short3; fn(Uint2) -> Short3; fn(u64) -> Short3;
        fn(Half3) -> Short3; fn(Half4) -> Short3; fn(Float2) -> Short3; fn(f64) -> Short3;
    }
    [
        as_short4
    ] {
        fn(Char8) -> Short4; fn(Short3) -> Short4; fn(Short4) -> Short4; fn(Int2) -> Short4; fn(i64) -> Short4;
        fn(Uchar8) -> Short4; fn(Ushort3) -> Short4; fn(Ushort4) -> Short4; fn(Uint2) -> Short4; fn(u64) -> Short4;
        fn(Half3) -> Short4; fn(Half4) -> Short4; fn(Float2) -> Short4; fn(f64) -> Short4;
    }
    [
        convert_short8 convert_short8_rte convert_short8_rtn convert_short8_rtp convert_short8_rtz convert_short8_sat
        convert_short8_sat_rte convert_short8_sat_rtn convert_short8_sat_rtp convert_short8_sat_rtz
    ] {
        fn(Char8) -> Short8; fn(Short8) -> Short8; fn(Int8) -> Short8; fn(Long8) -> Short8; fn(Uchar8) -> Short8;
        fn(Ushort8) -> Short8; fn(Uint8) -> Short8; fn(Ulong8) -> Short8; fn(Half8) -> Short8; fn(Float8) -> Short8;
        fn(Double8) -> Short8;
    }
    [
        as_uchar8
    ] {
        fn(Char8) -> Uchar8; fn(Short3) -> Uchar8; fn(Short4) -> Uchar8; fn(Int2) -> Uchar8; fn(i64) -> Uchar8;
        fn(Uchar8) -> Uchar8; fn(Ushort3) -> Uchar8; fn(Ushort4) -> Uchar8; fn(Uint2) -> Uchar8; fn(u64) -> Uchar8;
        fn(Half3) -> Uchar8; fn(Half4) -> Uchar8; fn(Float2) -> Uchar8; fn(f64) -> Uchar8;
    }
    [
        convert_uchar8 convert_uchar8_rte convert_uchar8_rtn convert_uchar8_rtp convert_uchar8_rtz convert_uchar8_sat
        convert_uchar8_sat_rte convert_uchar8_sat_rtn convert_uchar8_sat_rtp convert_uchar8_sat_rtz
    ] {
        fn(Char8) -> Uchar8; fn(Short8) -> Uchar8; fn(Int8) -> Uchar8; fn(Long8) -> Uchar8; fn(Uchar8) -> Uchar8;
        fn(Ushort8) -> Uchar8; fn(Uint8) -> Uchar8; fn(Ulong8) -> Uchar8; fn(Half8) -> Uchar8; fn(Float8) -> Uchar8;
        fn(Double8) -> Uchar8;
    }
    [
        as_uint2
    ] {
        fn(Char8) -> Uint2; fn(Short3) -> Uint2; fn(Short4) -> Uint2; fn(Int2) -> Uint2; fn(i64) -> Uint2;
        fn(Uchar8) -> Uint2; fn(Ushort3) -> Uint2; fn(Ushort4) -> Uint2; fn(Uint2) -> Uint2; fn(u64) -> Uint2;
        fn(Half3) -> Uint2; fn(Half4) -> Uint2; fn(Float2) -> Uint2; fn(f64) -> Uint2;
    }
    [
        convert_uint8 convert_uint8_rte convert_uint8_rtn convert_uint8_rtp convert_uint8_rtz convert_uint8_sat
        convert_uint8_sat_rte convert_uint8_sat_rtn convert_uint8_sat_rtp convert_uint8_sat_rtz
    ] {
        fn(Char8) -> Uint8; fn(Short8) -> Uint8; fn(Int8) -> Uint8; fn(Long8) -> Uint8; fn(Uchar8) -> Uint8;
        fn(Ushort8) -> Uint8; fn(Uint8) -> Uint8; fn(Ulong8) -> Uint8; fn(Half8) -> Uint8; fn(Float8) -> Uint8;
        fn(Double8) -> Uint8;
    }
    [
        convert_ulong8 convert_ulong8_rte convert_ulong8_rtn convert_ulong8_rtp convert_ulong8_rtz convert_ulong8_sat
        convert_ulong8_sat_rte convert_ulong8_sat_rtn convert_ulong8_sat_rtp convert_ulong8_sat_rtz
    ] {
        fn(Char8) -> Ulong8; fn(Short8) -> Ulong8; fn(Int8) -> Ulong8; fn(Long8) -> Ulong8; fn(Uchar8) -> Ulong8;
        fn(Ushort8) -> Ulong8; fn(Uint8) -> Ulong8; fn(Ulong8) -> Ulong8; fn(Half8) -> Ulong8; fn(Float8) -> Ulong8;
        fn(Double8) -> Ulong8;
    }
    [
        as_ushort3
    ] {
        fn(Char8) -> Ushort3; fn(Short3) -> Ushort3; fn(Short4) -> Ushort3; fn(Int2) -> Ushort3; fn(i64) -> Ushort3;
        fn(Uchar8) -> Ushort3; fn(Ushort3) -> Ushort3; fn(Ushort4) -> Ushort3; fn(Uint2) -> Ushort3; fn(u64) -> Ushort3;
        fn(Half3) -> Ushort3; fn(Half4) -> Ushort3; fn(Float2) -> Ushort3; fn(f64) -> Ushort3;
    }
    [
        as_ushort4
    ] {
        fn(Char8) -> Ushort4; fn(Short3) -> Ushort4; fn(Short4) -> Ushort4; fn(Int2) -> Ushort4; fn(i64) -> Ushort4;
        fn(Uchar8) -> Ushort4; fn(Ushort3) -> Ushort4; fn(Ushort4) -> Ushort4; fn(Uint2) -> Ushort4; fn(u64) -> Ushort4;
        fn(Half3) -> Ushort4; fn(Half4) -> Ushort4; fn(Float2) -> Ushort4; fn(f64) -> Ushort4;
    }
    [
        convert_ushort8 convert_ushort8_rte convert_ushort8_rtn convert_ushort8_rtp convert_ushort8_rtz
        convert_ushort8_sat convert_ushort8_sat_rte convert_ushort8_sat_rtn convert_ushort8_sat_rtp
        convert_ushort8_sat_rtz
    ] {
        fn(Char8) -> Ushort8; fn(Short8) -> Ushort8; fn(Int8) -> Ushort8; fn(Long8) -> Ushort8; fn(Uchar8) -> Ushort8;
        fn(Ushort8) -> Ushort8; fn(Uint8) -> Ushort8; fn(Ulong8) -> Ushort8; fn(Half8) -> Ushort8;
        fn(Float8) -> Ushort8; fn(Double8) -> Ushort8;
    }
    [
        as_double
    ] {
        fn(Char8) -> f64; fn(Short3) -> f64; fn(Short4) -> f64; fn(Int2) -> f64; fn(i64) -> f64; fn(Uchar8) -> f64;
        fn(Ushort3) -> f64; fn(Ushort4) -> f64; fn(Uint2) -> f64; fn(u64) -> f64; fn(Half3) -> f64; fn(Half4) -> f64;
        fn(Float2) -> f64; fn(f64) -> f64;
    }
    [
        as_long
    ] {
        fn(Char8) -> i64; fn(Short3) -> i64; fn(Short4) -> i64; fn(Int2) -> i64; fn(i64) -> i64; fn(Uchar8) -> i64;
        fn(Ushort3) -> i64; fn(Ushort4) -> i64; fn(Uint2) -> i64; fn(u64) -> i64; fn(Half3) -> i64; fn(Half4) -> i64;
        fn(Float2) -> i64; fn(f64) -> i64;
    }
    [
        as_ulong
    ] {
        fn(Char8) -> u64; fn(Short3) -> u64; fn(Short4) -> u64; fn(Int2) -> u64; fn(i64) -> u64; fn(Uchar8) -> u64;
        fn(Ushort3) -> u64; fn(Ushort4) -> u64; fn(Uint2) -> u64; fn(u64) -> u64; fn(Half3) -> u64; fn(Half4) -> u64;
        fn(Float2) -> u64; fn(f64) -> u64;
    }
    [
        vstore8
    ] {
        fn(Char8, usize, &mut [i8]); fn(Short8, usize, &mut [i16]); fn(Int8, usize, &mut [i32]);
        fn(Long8, usize, &mut [i64]); fn(Uchar8, usize, &mut [u8]); fn(Ushort8, usize, &mut [u16]);
        fn(Uint8, usize, &mut [u32]); fn(Ulong8, usize, &mut [u64]); fn(Half8, usize, &mut [f16]);
        fn(Float8, usize, &mut [f32]); fn(Double8, usize, &mut [f64]);
    }
    [
        vstore_half16 vstore_half16_rte vstore_half16_rtn vstore_half16_rtp vstore_half16_rtz vstorea_half16
        vstorea_half16_rte vstorea_half16_rtn vstorea_half16_rtp vstorea_half16_rtz
    ] {
        fn(Float16, usize, &mut [f16]); fn(Double16, usize, &mut [f16]);
    }
    [
        vstore_half2 vstore_half2_rte vstore_half2_rtn vstore_half2_rtp vstore_half2_rtz vstorea_half2 vstorea_half2_rte
        vstorea_half2_rtn vstorea_half2_rtp vstorea_half2_rtz
    ] {
        fn(Float2, usize, &mut [f16]); fn(Double2, usize, &mut [f16]);
    }
    [
        vstore_half3 vstore_half3_rte vstore_half3_rtn vstore_half3_rtp vstore_half3_rtz vstorea_half3 vstorea_half3_rte
        vstorea_half3_rtn vstorea_half3_rtp vstorea_half3_rtz
    ] {
        fn(Float3, usize, &mut [f16]); fn(Double3, usize, &mut [f16]);
    }
    [
        vstore_half4 vstore_half4_rte vstore_half4_rtn vstore_half4_rtp vstore_half4_rtz vstorea_half4 vstorea_half4_rte
        vstorea_half4_rtn vstorea_half4_rtp vstorea_half4_rtz
    ] {
        fn(Float4, usize, &mut [f16]); fn(Double4, usize, &mut [f16]);
    }
    [
        vstore_half8 vstore_half8_rte vstore_half8_rtn vstore_half8_rtp vstore_half8_rtz vstorea_half8 vstorea_half8_rte
        vstorea_half8_rtn vstorea_half8_rtp vstorea_half8_rtz
    ] {
        fn(Float8, usize, &mut [f16]); fn(Double8, usize, &mut [f16]);
    }
    [
        cross
    ] {
        fn(Half3, Half3) -> Half3; fn(Half4, Half4) -> Half4; fn(Float3, Float3) -> Float3;
        fn(Float4, Float4) -> Float4; fn(Double3, Double3) -> Double3; fn(Double4, Double4) -> Double4;
    }
    [
        as_double8
    ] {
        fn(Int16) -> Double8; fn(Long8) -> Double8; fn(Uint16) -> Double8; fn(Ulong8) -> Double8;
        fn(Float16) -> Double8; fn(Double8) -> Double8;
    }
    [
        as_float16
    ] {
        fn(Int16) -> Float16; fn(Long8) -> Float16; fn(Uint16) -> Float16; fn(Ulong8) -> Float16;
        fn(Float16) -> Float16; fn(Double8) -> Float16;
    }
    [
        as_int16
    ] {
        fn(Int16) -> Int16; fn(Long8) -> Int16; fn(Uint16) -> Int16; fn(Ulong8) -> Int16; fn(Float16) -> Int16;
        fn(Double8) -> Int16;
    }
    [
        as_long8
    ] {
        fn(Int16) -> Long8; fn(Long8) -> Long8; fn(Uint16) -> Long8; fn(Ulong8) -> Long8; fn(Float16) -> Long8;
        fn(Double8) -> Long8;
    }
    [
        as_uint16
    ] {
        fn(Int16) -> Uint16; fn(Long8) -> Uint16; fn(Uint16) -> Uint16; fn(Ulong8) -> Uint16; fn(Float16) -> Uint16;
        fn(Double8) -> Uint16;
    }
    [
        as_ulong8
    ] {
        fn(Int16) -> Ulong8; fn(Long8) -> Ulong8; fn(Uint16) -> Ulong8; fn(Ulong8) -> Ulong8; fn(Float16) -> Ulong8;
        fn(Double8) -> Ulong8;
    }
    [
        as_double16
    ] {
        fn(Long16) -> Double16; fn(Ulong16) -> Double16; fn(Double16) -> Double16;
    }
    [
        as_long16
    ] {
        fn(Long16) -> Long16; fn(Ulong16) -> Long16; fn(Double16) -> Long16;
    }
    [
        as_ulong16
    ] {
        fn(Long16) -> Ulong16; fn(Ulong16) -> Ulong16; fn(Double16) -> Ulong16;
    }
    [
        as_double3
    ] {
        fn(Short16) -> Double3; fn(Int8) -> Double3; fn(Long3) -> Double3; fn(Long4) -> Double3;
        fn(Ushort16) -> Double3; fn(Uint8) -> Double3; fn(Ulong3) -> Double3; fn(Ulong4) -> Double3;
        fn(Half16) -> Double3; fn(Float8) -> Double3; fn(Double3) -> Double3; fn(Double4) -> Double3;
    }
    [
        as_double4
    ] {
        fn(Short16) -> Double4; fn(Int8) -> Double4; fn(Long3) -> Double4; fn(Long4) -> Double4;
        fn(Ushort16) -> Double4; fn(Uint8) -> Double4; fn(Ulong3) -> Double4; fn(Ulong4) -> Double4;
        fn(Half16) -> Double4; fn(Float8) -> Double4; fn(Double3) -> Double4; fn(Double4) -> Double4;
    }
    [
        as_float8
    ] {
        fn(Short16) -> Float8; fn(Int8) -> Float8; fn(Long3) -> Float8; fn(Long4) -> Float8; fn(Ushort16) -> Float8;
        fn(Uint8) -> Float8; fn(Ulong3) -> Float8; fn(Ulong4) -> Float8; fn(Half16) -> Float8; fn(Float8) -> Float8;
        fn(Double3) -> Float8; fn(Double4) -> Float8;
    }
    [
        as_half16
    ] {
        fn(Short16) -> Half16; fn(Int8) -> Half16; fn(Long3) -> Half16; fn(Long4) -> Half16; fn(Ushort16) -> Half16;
        fn(Uint8) -> Half16; fn(Ulong3) -> Half16; fn(Ulong4) -> Half16; fn(Half16) -> Half16; fn(Float8) -> Half16;
        fn(Double3) -> Half16; fn(Double4) -> Half16;
    }
    [
        as_int8
    ] {
        fn(Short16) -> Int8; fn(Int8) -> Int8; fn(Long3) -> Int8; fn(Long4) -> Int8; fn(Ushort16) -> Int8;
        fn(Uint8) -> Int8; fn(Ulong3) -> Int8; fn(Ulong4) -> Int8; fn(Half16) -> Int8; fn(Float8) -> Int8;
        fn(Double3) -> Int8; fn(Double4) -> Int8;
    }
    [
        as_long3
    ] {
        fn(Short16) -> Long3; fn(Int8) -> Long3; fn(Long3) -> Long3; fn(Long4) -> Long3; fn(Ushort16) -> Long3;
        fn(Uint8) -> Long3; fn(Ulong3) -> Long3; fn(Ulong4) -> Long3; fn(Half16) -> Long3; fn(Float8) -> Long3;
        fn(Double3) -> Long3; fn(Double4) -> Long3;
    }
    [
        as_long4
    ] {
        fn(Short16) -> Long4; fn(Int8) -> Long4; fn(Long3) -> Long4; fn(Long4) -> Long4; fn(Ushort16) -> Long4;
        fn(Uint8) -> Long4; fn(Ulong3) -> Long4; fn(Ulong4) -> Long4; fn(Half16) -> Long4; fn(Float8) -> Long4;
        fn(Double3) -> Long4; fn(Double4) -> Long4;
    }
    [
        as_short16
    ] {
        fn(Short16) -> Short16; fn(Int8) -> Short16; fn(Long3) -> Short16; fn(Long4) -> Short16;
        fn(Ushort16) -> Short16; fn(Uint8) -> Short16; fn(Ulong3) -> Short16; fn(Ulong4) -> Short16;
        fn(Half16) -> Short16; fn(Float8) -> Short16; fn(Double3) -> Short16; fn(Double4) -> Short16;
    }
    [
        as_uint8
    ] {
        fn(Short16) -> Uint8; fn(Int8) -> Uint8; fn(Long3) -> Uint8; fn(Long4) -> Uint8; fn(Ushort16) -> Uint8;
        fn(Uint8) -> Uint8; fn(Ulong3) -> Uint8; fn(Ulong4) -> Uint8; fn(Half16) -> Uint8; fn(Float8) -> Uint8;
        fn(Double3) -> Uint8; fn(Double4) -> Uint8;
    }
    [
        as_ulong3
    ] {
        fn(Short16) -> Ulong3; fn(Int8) -> Ulong3; fn(Long3) -> Ulong3; fn(Long4) -> Ulong3; fn(Ushort16) -> Ulong3;
        fn(Uint8) -> Ulong3; fn(Ulong3) -> Ulong3; fn(Ulong4) -> Ulong3; fn(Half16) -> Ulong3; fn(Float8) -> Ulong3;
        fn(Double3) -> Ulong3; fn(Double4) -> Ulong3;
    }
    [
        as_ulong4
    ] {
        fn(Short16) -> Ulong4; fn(Int8) -> Ulong4; fn(Long3) -> Ulong4; fn(Long4) -> Ulong4; fn(Ushort16) -> Ulong4;
        fn(Uint8) -> Ulong4; fn(Ulong3) -> Ulong4; fn(Ulong4) -> Ulong4; fn(Half16) -> Ulong4; fn(Float8) -> Ulong4;
        fn(Double3) -> Ulong4; fn(Double4) -> Ulong4;
    }
    [
        as_ushort16
    ] {
        fn(Short16) -> Ushort16; fn(Int8) -> Ushort16; fn(Long3) -> Ushort16; fn(Long4) -> Ushort16;
        fn(Ushort16) -> Ushort16; fn(Uint8) -> Ushort16; fn(Ulong3) -> Ushort16; fn(Ulong4) -> Ushort16;
        fn(Half16) -> Ushort16; fn(Float8) -> Ushort16; fn(Double3) -> Ushort16; fn(Double4) -> Ushort16;
    }
    [
        acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi degrees erf erfc exp exp10 exp2
        expm1 fabs floor lgamma log log10 log1p log2 logb radians rint round rsqrt sign sin sinh sinpi sqrt tan tanh
        tanpi tgamma trunc
    ] {
        fn(f16) -> f16; fn(Half2) -> Half2; fn(Half3) -> Half3; fn(Half4) -> Half4; fn(Half8) -> Half8;
        fn(Half16) -> Half16; fn(f32) -> f32; fn(Float2) -> Float2; fn(Float3) -> Float3; fn(Float4) -> Float4;
        fn(Float8) -> Float8; fn(Float16) -> Float16; fn(f64) -> f64; fn(Double2) -> Double2; fn(Double3) -> Double3;
        fn(Double4) -> Double4; fn(Double8) -> Double8; fn(Double16) -> Double16;
    }
    [
        normalize
    ] {
        fn(f16) -> f16; fn(Half2) -> Half2; fn(Half3) -> Half3; fn(Half4) -> Half4; fn(f32) -> f32;
        fn(Float2) -> Float2; fn(Float3) -> Float3; fn(Float4) -> Float4; fn(f64) -> f64; fn(Double2) -> Double2;
        fn(Double3) -> Double3; fn(Double4) -> Double4;
    }
    [
        length
    ] {
        fn(f16) -> f16; fn(Half2) -> f16; fn(Half3) -> f16; fn(Half4) -> f16; fn(f32) -> f32; fn(Float2) -> f32;
        fn(Float3) -> f32; fn(Float4) -> f32; fn(f64) -> f64; fn(Double2) -> f64; fn(Double3) -> f64;
        fn(Double4) -> f64;
    }
    [
        ilogb
    ] {
        fn(f16) -> i32; fn(Half2) -> Int2; fn(Half3) -> Int3; fn(Half4) -> Int4; fn(Half8) -> Int8; fn(Half16) -> Int16;
        fn(f32) -> i32; fn(Float2) -> Int2; fn(Float3) -> Int3; fn(Float4) -> Int4; fn(Float8) -> Int8;
        fn(Float16) -> Int16; fn(f64) -> i32; fn(Double2) -> Int2; fn(Double3) -> Int3; fn(Double4) -> Int4;
        fn(Double8) -> Int8; fn(Double16) -> Int16;
    }
    [
        isfinite isinf isnan isnormal signbit
    ] {
        fn(f16) -> i32; fn(Half2) -> Short2; fn(Half3) -> Short3; fn(Half4) -> Short4; fn(Half8) -> Short8;
        fn(Half16) -> Short16; fn(f32) -> i32; fn(Float2) -> Int2; fn(Float3) -> Int3; fn(Float4) -> Int4;
        fn(Float8) -> Int8; fn(Float16) -> Int16; fn(f64) -> i32; fn(Double2) -> Long2; fn(Double3) -> Long3;
        fn(Double4) -> Long4; fn(Double8) -> Long8; fn(Double16) -> Long16;
    }
    [
        fract modf sincos
    ] {
        fn(f16, &mut f16) -> f16; fn(Half2, &mut Half2) -> Half2; fn(Half3, &mut Half3) -> Half3;
        fn(Half4, &mut Half4) -> Half4; fn(Half8, &mut Half8) -> Half8; fn(Half16, &mut Half16) -> Half16;
        fn(f32, &mut f32) -> f32; fn(Float2, &mut Float2) -> Float2; fn(Float3, &mut Float3) -> Float3;
        fn(Float4, &mut Float4) -> Float4; fn(Float8, &mut Float8) -> Float8; fn(Float16, &mut Float16) -> Float16;
        fn(f64, &mut f64) -> f64; fn(Double2, &mut Double2) -> Double2; fn(Double3, &mut Double3) -> Double3;
        fn(Double4, &mut Double4) -> Double4; fn(Double8, &mut Double8) -> Double8;
        fn(Double16, &mut Double16) -> Double16;
    }
    [
        frexp lgamma_r
    ] {
        fn(f16, &mut i32) -> f16; fn(Half2, &mut Int2) -> Half2; fn(Half3, &mut Int3) -> Half3;
        fn(Half4, &mut Int4) -> Half4; fn(Half8, &mut Int8) -> Half8; fn(Half16, &mut Int16) -> Half16;
        fn(f32, &mut i32) -> f32; fn(Float2, &mut Int2) -> Float2; fn(Float3, &mut Int3) -> Float3;
        fn(Float4, &mut Int4) -> Float4; fn(Float8, &mut Int8) -> Float8; fn(Float16, &mut Int16) -> Float16;
        fn(f64, &mut i32) -> f64; fn(Double2, &mut Int2) -> Double2; fn(Double3, &mut Int3) -> Double3;
        fn(Double4, &mut Int4) -> Double4; fn(Double8, &mut Int8) -> Double8; fn(Double16, &mut Int16) -> Double16;
    }
    [
        atan2 atan2pi copysign fdim fmod hypot maxmag minmag nextafter pow powr remainder
    ] {
        fn(f16, f16) -> f16; fn(Half2, Half2) -> Half2; fn(Half3, Half3) -> Half3; fn(Half4, Half4) -> Half4;
        fn(Half8, Half8) -> Half8; fn(Half16, Half16) -> Half16; fn(f32, f32) -> f32; fn(Float2, Float2) -> Float2;
        fn(Float3, Float3) -> Float3; fn(Float4, Float4) -> Float4; fn(Float8, Float8) -> Float8;
        fn(Float16, Float16) -> Float16; fn(f64, f64) -> f64; fn(Double2, Double2) -> Double2;
        fn(Double3, Double3) -> Double3; fn(Double4, Double4) -> Double4; fn(Double8, Double8) -> Double8;
        fn(Double16, Double16) -> Double16;
    }
    [
        distance
    ] {
        fn(f16, f16) -> f16; fn(Half2, Half2) -> f16; fn(Half3, Half3) -> f16; fn(Half4, Half4) -> f16;
        fn(f32, f32) -> f32; fn(Float2, Float2) -> f32; fn(Float3, Float3) -> f32; fn(Float4, Float4) -> f32;
        fn(f64, f64) -> f64; fn(Double2, Double2) -> f64; fn(Double3, Double3) -> f64; fn(Double4, Double4) -> f64;
    }
    [
        fmax fmin
    ] {
        fn(f16, f16) -> f16; fn(Half2, f16) -> Half2; fn(Half2, Half2) -> Half2; fn(Half3, f16) -> Half3;
        fn(Half3, Half3) -> Half3; fn(Half4, f16) -> Half4; fn(Half4, Half4) -> Half4; fn(Half8, f16) -> Half8;
        fn(Half8, Half8) -> Half8; fn(Half16, f16) -> Half16; fn(Half16, Half16) -> Half16; fn(f32, f32) -> f32;
        fn(Float2, f32) -> Float2; fn(Float2, Float2) -> Float2; fn(Float3, f32) -> Float3;
        fn(Float3, Float3) -> Float3; fn(Float4, f32) -> Float4; fn(Float4, Float4) -> Float4;
        fn(Float8, f32) -> Float8; fn(Float8, Float8) -> Float8; fn(Float16, f32) -> Float16;
        fn(Float16, Float16) -> Float16; fn(f64, f64) -> f64; fn(Double2, f64) -> Double2;
        fn(Double2, Double2) -> Double2; fn(Double3, f64) -> Double3; fn(Double3, Double3) -> Double3;
        fn(Double4, f64) -> Double4; fn(Double4, Double4) -> Double4; fn(Double8, f64) -> Double8;
        fn(Double8, Double8) -> Double8; fn(Double16, f64) -> Double16; fn(Double16, Double16) -> Double16;
    }
    [
        step
    ] {
        fn(f16, f16) -> f16; fn(f16, Half2) -> Half2; fn(f16, Half3) -> Half3; fn(f16, Half4) -> Half4;
        fn(f16, Half8) -> Half8; fn(f16, Half16) -> Half16; fn(Half2, Half2) -> Half2; fn(Half3, Half3) -> Half3;
        fn(Half4, Half4) -> Half4; fn(Half8, Half8) -> Half8; fn(Half16, Half16) -> Half16; fn(f32, f32) -> f32;
        fn(f32, Float2) -> Float2; fn(f32, Float3) -> Float3; fn(f32, Float4) -> Float4; fn(f32, Float8) -> Float8;
        fn(f32, Float16) -> Float16; fn(Float2, Float2) -> Float2; fn(Float3, Float3) -> Float3;
        fn(Float4, Float4) -> Float4; fn(Float8, Float8) -> Float8; fn(Float16, Float16) -> Float16;
        fn(f64, f64) -> f64; fn(f64, Double2) -> Double2; fn(f64, Double3) -> Double3; fn(f64, Double4) -> Double4;
        fn(f64, Double8) -> Double8; fn(f64, Double16) -> Double16; fn(Double2, Double2) -> Double2;
        fn(Double3, Double3) -> Double3; fn(Double4, Double4) -> Double4; fn(Double8, Double8) -> Double8;
        fn(Double16, Double16) -> Double16;
    }
    [
        isequal isgreater isgreaterequal isless islessequal islessgreater isnotequal isordered isunordered
    ] {
        fn(f16, f16) -> i32; fn(Half2, Half2) -> Short2; fn(Half3, Half3) -> Short3; fn(Half4, Half4) -> Short4;
        fn(Half8, Half8) -> Short8; fn(Half16, Half16) -> Short16; fn(f32, f32) -> i32; fn(Float2, Float2) -> Int2;
        fn(Float3, Float3) -> Int3; fn(Float4, Float4) -> Int4; fn(Float8, Float8) -> Int8;
        fn(Float16, Float16) -> Int16; fn(f64, f64) -> i32; fn(Double2, Double2) -> Long2;
        fn(Double3, Double3) -> Long3; fn(Double4, Double4) -> Long4; fn(Double8, Double8) -> Long8;
        fn(Double16, Double16) -> Long16;
    }
    [
        remquo
    ] {
        fn(f16, f16, &mut i32) -> f16; fn(Half2, Half2, &mut Int2) -> Half2; fn(Half3, Half3, &mut Int3) -> Half3;
        fn(Half4, Half4, &mut Int4) -> Half4; fn(Half8, Half8, &mut Int8) -> Half8;
        fn(Half16, Half16, &mut Int16) -> Half16; fn(f32, f32, &mut i32) -> f32;
        fn(Float2, Float2, &mut Int2) -> Float2; fn(Float3, Float3, &mut Int3) -> Float3;
        fn(Float4, Float4, &mut Int4) -> Float4; fn(Float8, Float8, &mut Int8) -> Float8;
        fn(Float16, Float16, &mut Int16) -> Float16; fn(f64, f64, &mut i32) -> f64;
        fn(Double2, Double2, &mut Int2) -> Double2; fn(Double3, Double3, &mut Int3) -> Double3;
        fn(Double4, Double4, &mut Int4) -> Double4; fn(Double8, Double8, &mut Int8) -> Double8;
        fn(Double16, Double16, &mut Int16) -> Double16;
    }
    [
        fma mad
    ] {
        fn(f16, f16, f16) -> f16; fn(Half2, Half2, Half2) -> Half2; fn(Half3, Half3, Half3) -> Half3;
        fn(Half4, Half4, Half4) -> Half4; fn(Half8, Half8, Half8) -> Half8; fn(Half16, Half16, Half16) -> Half16;
        fn(f32, f32, f32) -> f32; fn(Float2, Float2, Float2) -> Float2; fn(Float3, Float3, Float3) -> Float3;
        fn(Float4, Float4, Float4) -> Float4; fn(Float8, Float8, Float8) -> Float8;
        fn(Float16, Float16, Float16) -> Float16; fn(f64, f64, f64) -> f64; fn(Double2, Double2, Double2) -> Double2;
        fn(Double3, Double3, Double3) -> Double3; fn(Double4, Double4, Double4) -> Double4;
        fn(Double8, Double8, Double8) -> Double8; fn(Double16, Double16, Double16) -> Double16;
    }
    [
        mix
    ] {
        fn(f16, f16, f16) -> f16; fn(Half2, Half2, f16) -> Half2; fn(Half2, Half2, Half2) -> Half2;
        fn(Half3, Half3, f16) -> Half3; fn(Half3, Half3, Half3) -> Half3; fn(Half4, Half4, f16) -> Half4;
        fn(Half4, Half4, Half4) -> Half4; fn(Half8, Half8, f16) -> Half8; fn(Half8, Half8, Half8) -> Half8;
        fn(Half16, Half16, f16) -> Half16; fn(Half16, Half16, Half16) -> Half16; fn(f32, f32, f32) -> f32;
        fn(Float2, Float2, f32) -> Float2; fn(Float2, Float2, Float2) -> Float2; fn(Float3, Float3, f32) -> Float3;
        fn(Float3, Float3, Float3) -> Float3; fn(Float4, Float4, f32) -> Float4; fn(Float4, Float4, Float4) -> Float4;
        fn(Float8, Float8, f32) -> Float8; fn(Float8, Float8, Float8) -> Float8; fn(Float16, Float16, f32) -> Float16;
        fn(Float16, Float16, Float16) -> Float16; fn(f64, f64, f64) -> f64; fn(Double2, Double2, f64) -> Double2;
        fn(Double2, Double2, Double2) -> Double2; fn(Double3, Double3, f64) -> Double3;
        fn(Double3, Double3, Double3) -> Double3; fn(Double4, Double4, f64) -> Double4;
        fn(Double4, Double4, Double4) -> Double4; fn(Double8, Double8, f64) -> Double8;
        fn(Double8, Double8, Double8) -> Double8; fn(Double16, Double16, f64) -> Double16;
        fn(Double16, Double16, Double16) -> Double16;
    }
    [
        smoothstep
    ] {
        fn(f16, f16, f16) -> f16; fn(f16, f16, Half2) -> Half2; fn(f16, f16, Half3) -> Half3;
        fn(f16, f16, Half4) -> Half4; fn(f16, f16, Half8) -> Half8; fn(f16, f16, Half16) -> Half16;
        fn(Half2, Half2, Half2) -> Half2; fn(Half3, Half3, Half3) -> Half3; fn(Half4, Half4, Half4) -> Half4;
        fn(Half8, Half8, Half8) -> Half8; fn(Half16, Half16, Half16) -> Half16; fn(f32, f32, f32) -> f32;
        fn(f32, f32, Float2) -> Float2; fn(f32, f32, Float3) -> Float3; fn(f32, f32, Float4) -> Float4;
        fn(f32, f32, Float8) -> Float8; fn(f32, f32, Float16) -> Float16; fn(Float2, Float2, Float2) -> Float2;
        fn(Float3, Float3, Float3) -> Float3; fn(Float4, Float4, Float4) -> Float4;
        fn(Float8, Float8, Float8) -> Float8; fn(Float16, Float16, Float16) -> Float16; fn(f64, f64, f64) -> f64;
        fn(f64, f64, Double2) -> Double2; fn(f64, f64, Double3) -> Double3; fn(f64, f64, Double4) -> Double4;
        fn(f64, f64, Double8) -> Double8; fn(f64, f64, Double16) -> Double16; fn(Double2, Double2, Double2) -> Double2;
        fn(Double3, Double3, Double3) -> Double3; fn(Double4, Double4, Double4) -> Double4;
        fn(Double8, Double8, Double8) -> Double8; fn(Double16, Double16, Double16) -> Double16;
    }
    [
        pown rootn
    ] {
        fn(f16, i32) -> f16; fn(Half2, Int2) -> Half2; fn(Half3, Int3) -> Half3; fn(Half4, Int4) -> Half4;
        fn(Half8, Int8) -> Half8; fn(Half16, Int16) -> Half16; fn(f32, i32) -> f32; fn(Float2, Int2) -> Float2;
        fn(Float3, Int3) -> Float3; fn(Float4, Int4) -> Float4; fn(Float8, Int8) -> Float8;
        fn(Float16, Int16) -> Float16; fn(f64, i32) -> f64; fn(Double2, Int2) -> Double2; fn(Double3, Int3) -> Double3;
        fn(Double4, Int4) -> Double4; fn(Double8, Int8) -> Double8; fn(Double16, Int16) -> Double16;
    }
    [
        ldexp
    ] {
        fn(f16, i32) -> f16; fn(Half2, i32) -> Half2; fn(Half2, Int2) -> Half2; fn(Half3, i32) -> Half3;
        fn(Half3, Int3) -> Half3; fn(Half4, i32) -> Half4; fn(Half4, Int4) -> Half4; fn(Half8, i32) -> Half8;
        fn(Half8, Int8) -> Half8; fn(Half16, i32) -> Half16; fn(Half16, Int16) -> Half16; fn(f32, i32) -> f32;
        fn(Float2, i32) -> Float2; fn(Float2, Int2) -> Float2; fn(Float3, i32) -> Float3; fn(Float3, Int3) -> Float3;
        fn(Float4, i32) -> Float4; fn(Float4, Int4) -> Float4; fn(Float8, i32) -> Float8; fn(Float8, Int8) -> Float8;
        fn(Float16, i32) -> Float16; fn(Float16, Int16) -> Float16; fn(f64, i32) -> f64; fn(Double2, i32) -> Double2;
        fn(Double2, Int2) -> Double2; fn(Double3, i32) -> Double3; fn(Double3, Int3) -> Double3;
        fn(Double4, i32) -> Double4; fn(Double4, Int4) -> Double4; fn(Double8, i32) -> Double8;
        fn(Double8, Int8) -> Double8; fn(Double16, i32) -> Double16; fn(Double16, Int16) -> Double16;
    }
    [
        fast_normalize
    ] {
        fn(f32) -> f32; fn(Float2) -> Float2; fn(Float3) -> Float3; fn(Float4) -> Float4;
    }
    [
        half_cos half_exp half_exp10 half_exp2 half_log half_log10 half_log2 half_recip half_rsqrt half_sin half_sqrt
        half_tan native_cos native_exp native_exp10 native_exp2 native_log native_log10 native_log2 native_recip
        native_rsqrt native_sin native_sqrt native_tan
    ] {
        fn(f32) -> f32; fn(Float2) -> Float2; fn(Float3) -> Float3; fn(Float4) -> Float4; fn(Float8) -> Float8;
        fn(Float16) -> Float16;
    }
    [
        fast_length
    ] {
        fn(f32) -> f32; fn(Float2) -> f32; fn(Float3) -> f32; fn(Float4) -> f32;
    }
    [
        half_divide half_powr native_divide native_powr
    ] {
        fn(f32, f32) -> f32; fn(Float2, Float2) -> Float2; fn(Float3, Float3) -> Float3; fn(Float4, Float4) -> Float4;
        fn(Float8, Float8) -> Float8; fn(Float16, Float16) -> Float16;
    }
    [
        fast_distance
    ] {
        fn(f32, f32) -> f32; fn(Float2, Float2) -> f32; fn(Float3, Float3) -> f32; fn(Float4, Float4) -> f32;
    }
    [
        vstore_half vstore_half_rte vstore_half_rtn vstore_half_rtp vstore_half_rtz
    ] {
        fn(f32, usize, &mut [f16]); fn(f64, usize, &mut [f16]);
    }
    [
        mul24
    ] {
        fn(i32, i32) -> i32; fn(Int2, Int2) -> Int2; fn(Int3, Int3) -> Int3; fn(Int4, Int4) -> Int4;
        fn(Int8, Int8) -> Int8; fn(Int16, Int16) -> Int16; fn(u32, u32) -> u32; fn(Uint2, Uint2) -> Uint2;
        fn(Uint3, Uint3) -> Uint3; fn(Uint4, Uint4) -> Uint4; fn(Uint8, Uint8) -> Uint8; fn(Uint16, Uint16) -> Uint16;
    }
    [
        mad24
    ] {
        fn(i32, i32, i32) -> i32; fn(Int2, Int2, Int2) -> Int2; fn(Int3, Int3, Int3) -> Int3;
        fn(Int4, Int4, Int4) -> Int4; fn(Int8, Int8, Int8) -> Int8; fn(Int16, Int16, Int16) -> Int16;
        fn(u32, u32, u32) -> u32; fn(Uint2, Uint2, Uint2) -> Uint2; fn(Uint3, Uint3, Uint3) -> Uint3;
        fn(Uint4, Uint4, Uint4) -> Uint4; fn(Uint8, Uint8, Uint8) -> Uint8; fn(Uint16, Uint16, Uint16) -> Uint16;
    }
    [
        convert_half convert_half_rte convert_half_rtn convert_half_rtp convert_half_rtz
    ] {
        fn(i8) -> f16; fn(i16) -> f16; fn(i32) -> f16; fn(i64) -> f16; fn(u8) -> f16; fn(u16) -> f16; fn(u32) -> f16;
        fn(u64) -> f16; fn(f16) -> f16; fn(f32) -> f16; fn(f64) -> f16;
    }
    [
        convert_float convert_float_rte convert_float_rtn convert_float_rtp convert_float_rtz
    ] {
        fn(i8) -> f32; fn(i16) -> f32; fn(i32) -> f32; fn(i64) -> f32; fn(u8) -> f32; fn(u16) -> f32; fn(u32) -> f32;
        fn(u64) -> f32; fn(f16) -> f32; fn(f32) -> f32; fn(f64) -> f32;
    }
    [
        convert_double convert_double_rte convert_double_rtn convert_double_rtp convert_double_rtz
    ] {
        fn(i8) -> f64; fn(i16) -> f64; fn(i32) -> f64; fn(i64) -> f64; fn(u8) -> f64; fn(u16) -> f64; fn(u32) -> f64;
        fn(u64) -> f64; fn(f16) -> f64; fn(f32) -> f64; fn(f64) -> f64;
    }
    [
        convert_short convert_short_rte convert_short_rtn convert_short_rtp convert_short_rtz convert_short_sat
        convert_short_sat_rte convert_short_sat_rtn convert_short_sat_rtp convert_short_sat_rtz
    ] {
        fn(i8) -> i16; fn(i16) -> i16; fn(i32) -> i16; fn(i64) -> i16; fn(u8) -> i16; fn(u16) -> i16; fn(u32) -> i16;
        fn(u64) -> i16; fn(f16) -> i16; fn(f32) -> i16; fn(f64) -> i16;
    }
    [
        all any
    ] {
        fn(i8) -> i32; fn(Char2) -> i32; fn(Char3) -> i32; fn(Char4) -> i32; fn(Char8) -> i32; fn(Char16) -> i32;
        fn(i16) -> i32; fn(Short2) -> i32; fn(Short3) -> i32; fn(Short4) -> i32; fn(Short8) -> i32; fn(Short16) -> i32;
        fn(i32) -> i32; fn(Int2) -> i32; fn(Int3) -> i32; fn(Int4) -> i32; fn(Int8) -> i32; fn(Int16) -> i32;
        fn(i64) -> i32; fn(Long2) -> i32; fn(Long3) -> i32; fn(Long4) -> i32; fn(Long8) -> i32; fn(Long16) -> i32;
    }
    [
        vec_step
    ] {
        fn(i8) -> i32; fn(Char2) -> i32; fn(Char3) -> i32; fn(Char4) -> i32; fn(Char8) -> i32; fn(Char16) -> i32;
        fn(i16) -> i32; fn(Short2) -> i32; fn(Short3) -> i32; fn(Short4) -> i32; fn(Short8) -> i32; fn(Short16) -> i32;
        fn(i32) -> i32; fn(Int2) -> i32; fn(Int3) -> i32; fn(Int4) -> i32; fn(Int8) -> i32; fn(Int16) -> i32;
        fn(i64) -> i32; fn(Long2) -> i32; fn(Long3) -> i32; fn(Long4) -> i32; fn(Long8) -> i32; fn(Long16) -> i32;
        fn(u8) -> i32; fn(Uchar2) -> i32; fn(Uchar3) -> i32; fn(Uchar4) -> i32; fn(Uchar8) -> i32; fn(Uchar16) -> i32;
        fn(u16) -> i32; fn(Ushort2) -> i32; fn(Ushort3) -> i32; fn(Ushort4) -> i32; fn(Ushort8) -> i32;
        fn(Ushort16) -> i32; fn(u32) -> i32; fn(Uint2) -> i32; fn(Uint3) -> i32; fn(Uint4) -> i32; fn(Uint8) -> i32;
        fn(Uint16) -> i32; fn(u64) -> i32; fn(Ulong2) -> i32; fn(Ulong3) -> i32; fn(Ulong4) -> i32; fn(Ulong8) -> i32;
        fn(Ulong16) -> i32; fn(f16) -> i32; fn(Half2) -> i32; fn(Half3) -> i32; fn(Half4) -> i32; fn(Half8) -> i32;
        fn(Half16) -> i32; fn(f32) -> i32; fn(Float2) -> i32; fn(Float3) -> i32; fn(Float4) -> i32; fn(Float8) -> i32;
        fn(Float16) -> i32; fn(f64) -> i32; fn(Double2) -> i32; fn(Double3) -> i32; fn(Double4) -> i32;
        fn(Double8) -> i32; fn(Double16) -> i32;
    }
    [
        convert_int convert_int_rte convert_int_rtn convert_int_rtp convert_int_rtz convert_int_sat convert_int_sat_rte
        convert_int_sat_rtn convert_int_sat_rtp convert_int_sat_rtz
    ] {
        fn(i8) -> i32; fn(i16) -> i32; fn(i32) -> i32; fn(i64) -> i32; fn(u8) -> i32; fn(u16) -> i32; fn(u32) -> i32;
        fn(u64) -> i32; fn(f16) -> i32; fn(f32) -> i32; fn(f64) -> i32;
    }
    [
        convert_long convert_long_rte convert_long_rtn convert_long_rtp convert_long_rtz convert_long_sat
        convert_long_sat_rte convert_long_sat_rtn convert_long_sat_rtp convert_long_sat_rtz
    ] {
        fn(i8) -> i64; fn(i16) -> i64; fn(i32) -> i64; fn(i64) -> i64; fn(u8) -> i64; fn(u16) -> i64; fn(u32) -> i64;
        fn(u64) -> i64; fn(f16) -> i64; fn(f32) -> i64; fn(f64) -> i64;
    }
    [
        bit_reverse clz ctz popcount
    ] {
        fn(i8) -> i8; fn(Char2) -> Char2; fn(Char3) -> Char3; fn(Char4) -> Char4; fn(Char8) -> Char8;
        fn(Char16) -> Char16; fn(i16) -> i16; fn(Short2) -> Short2; fn(Short3) -> Short3; fn(Short4) -> Short4;
        fn(Short8) -> Short8; fn(Short16) -> Short16; fn(i32) -> i32; fn(Int2) -> Int2; fn(Int3) -> Int3;
        fn(Int4) -> Int4; fn(Int8) -> Int8; fn(Int16) -> Int16; fn(i64) -> i64; fn(Long2) -> Long2; fn(Long3) -> Long3;
        fn(Long4) -> Long4; fn(Long8) -> Long8; fn(Long16) -> Long16; fn(u8) -> u8; fn(Uchar2) -> Uchar2;
        fn(Uchar3) -> Uchar3; fn(Uchar4) -> Uchar4; fn(Uchar8) -> Uchar8; fn(Uchar16) -> Uchar16; fn(u16) -> u16;
        fn(Ushort2) -> Ushort2; fn(Ushort3) -> Ushort3; fn(Ushort4) -> Ushort4; fn(Ushort8) -> Ushort8;
        fn(Ushort16) -> Ushort16; fn(u32) -> u32; fn(Uint2) -> Uint2; fn(Uint3) -> Uint3; fn(Uint4) -> Uint4;
        fn(Uint8) -> Uint8; fn(Uint16) -> Uint16; fn(u64) -> u64; fn(Ulong2) -> Ulong2; fn(Ulong3) -> Ulong3;
        fn(Ulong4) -> Ulong4; fn(Ulong8) -> Ulong8; fn(Ulong16) -> Ulong16;
    }
    [
        convert_char convert_char_rte convert_char_rtn convert_char_rtp convert_char_rtz convert_char_sat
        convert_char_sat_rte convert_char_sat_rtn convert_char_sat_rtp convert_char_sat_rtz
    ] {
        fn(i8) -> i8; fn(i16) -> i8; fn(i32) -> i8; fn(i64) -> i8; fn(u8) -> i8; fn(u16) -> i8; fn(u32) -> i8;
        fn(u64) -> i8; fn(f16) -> i8; fn(f32) -> i8; fn(f64) -> i8;
    }
    [
        as_char
    ] {
        fn(i8) -> i8; fn(u8) -> i8;
    }
    [
        convert_ushort convert_ushort_rte convert_ushort_rtn convert_ushort_rtp convert_ushort_rtz convert_ushort_sat
        convert_ushort_sat_rte convert_ushort_sat_rtn convert_ushort_sat_rtp convert_ushort_sat_rtz
    ] {
        fn(i8) -> u16; fn(i16) -> u16; fn(i32) -> u16; fn(i64) -> u16; fn(u8) -> u16; fn(u16) -> u16; fn(u32) -> u16;
        fn(u64) -> u16; fn(f16) -> u16; fn(f32) -> u16; fn(f64) -> u16;
    }
    [
        convert_uint convert_uint_rte convert_uint_rtn convert_uint_rtp convert_uint_rtz convert_uint_sat
        convert_uint_sat_rte convert_uint_sat_rtn convert_uint_sat_rtp convert_uint_sat_rtz
    ] {
        fn(i8) -> u32; fn(i16) -> u32; fn(i32) -> u32; fn(i64) -> u32; fn(u8) -> u32; fn(u16) -> u32; fn(u32) -> u32;
        fn(u64) -> u32; fn(f16) -> u32; fn(f32) -> u32; fn(f64) -> u32;
    }
    [
        convert_ulong convert_ulong_rte convert_ulong_rtn convert_ulong_rtp convert_ulong_rtz convert_ulong_sat
        convert_ulong_sat_rte convert_ulong_sat_rtn convert_ulong_sat_rtp convert_ulong_sat_rtz
    ] {
        fn(i8) -> u64; fn(i16) -> u64; fn(i32) -> u64; fn(i64) -> u64; fn(u8) -> u64; fn(u16) -> u64; fn(u32) -> u64;
        fn(u64) -> u64; fn(f16) -> u64; fn(f32) -> u64; fn(f64) -> u64;
    }
    [
        abs
    ] {
        fn(i8) -> u8; fn(Char2) -> Uchar2; fn(Char3) -> Uchar3; fn(Char4) -> Uchar4; fn(Char8) -> Uchar8;
        fn(Char16) -> Uchar16; fn(i16) -> u16; fn(Short2) -> Ushort2; fn(Short3) -> Ushort3; fn(Short4) -> Ushort4;
        fn(Short8) -> Ushort8; fn(Short16) -> Ushort16; fn(i32) -> u32; fn(Int2) -> Uint2; fn(Int3) -> Uint3;
        fn(Int4) -> Uint4; fn(Int8) -> Uint8; fn(Int16) -> Uint16; fn(i64) -> u64; fn(Long2) -> Ulong2;
        fn(Long3) -> Ulong3; fn(Long4) -> Ulong4; fn(Long8) -> Ulong8; fn(Long16) -> Ulong16; fn(u8) -> u8;
        fn(Uchar2) -> Uchar2; fn(Uchar3) -> Uchar3; fn(Uchar4) -> Uchar4; fn(Uchar8) -> Uchar8; fn(Uchar16) -> Uchar16;
        fn(u16) -> u16; fn(Ushort2) -> Ushort2; fn(Ushort3) -> Ushort3; fn(Ushort4) -> Ushort4; fn(Ushort8) -> Ushort8;
        fn(Ushort16) -> Ushort16; fn(u32) -> u32; fn(Uint2) -> Uint2; fn(Uint3) -> Uint3; fn(Uint4) -> Uint4;
        fn(Uint8) -> Uint8; fn(Uint16) -> Uint16; fn(u64) -> u64; fn(Ulong2) -> Ulong2; fn(Ulong3) -> Ulong3;
        fn(Ulong4) -> Ulong4; fn(Ulong8) -> Ulong8; fn(Ulong16) -> Ulong16;
    }
    [
        convert_uchar convert_uchar_rte convert_uchar_rtn convert_uchar_rtp convert_uchar_rtz convert_uchar_sat
        convert_uchar_sat_rte convert_uchar_sat_rtn convert_uchar_sat_rtp convert_uchar_sat_rtz
    ] {
        fn(i8) -> u8; fn(i16) -> u8; fn(i32) -> u8; fn(i64) -> u8; fn(u8) -> u8; fn(u16) -> u8; fn(u32) -> u8;
        fn(u64) -> u8; fn(f16) -> u8; fn(f32) -> u8; fn(f64) -> u8;
    }
    [
        as_uchar
    ] {
        fn(i8) -> u8; fn(u8) -> u8;
    }
    [
        add_sat hadd mul_hi rhadd rotate sub_sat
    ] {
        fn(i8, i8) -> i8; fn(Char2, Char2) -> Char2; fn(Char3, Char3) -> Char3; fn(Char4, Char4) -> Char4;
        fn(Char8, Char8) -> Char8; fn(Char16, Char16) -> Char16; fn(i16, i16) -> i16; fn(Short2, Short2) -> Short2;
        fn(Short3, Short3) -> Short3; fn(Short4, Short4) -> Short4; fn(Short8, Short8) -> Short8;
        fn(Short16, Short16) -> Short16; fn(i32, i32) -> i32; fn(Int2, Int2) -> Int2; fn(Int3, Int3) -> Int3;
        fn(Int4, Int4) -> Int4; fn(Int8, Int8) -> Int8; fn(Int16, Int16) -> Int16; fn(i64, i64) -> i64;
        fn(Long2, Long2) -> Long2; fn(Long3, Long3) -> Long3; fn(Long4, Long4) -> Long4; fn(Long8, Long8) -> Long8;
        fn(Long16, Long16) -> Long16; fn(u8, u8) -> u8; fn(Uchar2, Uchar2) -> Uchar2; fn(Uchar3, Uchar3) -> Uchar3;
        fn(Uchar4, Uchar4) -> Uchar4; fn(Uchar8, Uchar8) -> Uchar8; fn(Uchar16, Uchar16) -> Uchar16;
        fn(u16, u16) -> u16; fn(Ushort2, Ushort2) -> Ushort2; fn(Ushort3, Ushort3) -> Ushort3;
        fn(Ushort4, Ushort4) -> Ushort4; fn(Ushort8, Ushort8) -> Ushort8; fn(Ushort16, Ushort16) -> Ushort16;
        fn(u32, u32) -> u32; fn(Uint2, Uint2) -> Uint2; fn(Uint3, Uint3) -> Uint3; fn(Uint4, Uint4) -> Uint4;
        fn(Uint8, Uint8) -> Uint8; fn(Uint16, Uint16) -> Uint16; fn(u64, u64) -> u64; fn(Ulong2, Ulong2) -> Ulong2;
        fn(Ulong3, Ulong3) -> Ulong3; fn(Ulong4, Ulong4) -> Ulong4; fn(Ulong8, Ulong8) -> Ulong8;
        fn(Ulong16, Ulong16) -> Ulong16;
    }
    [
        max min
    ] {
        fn(i8, i8) -> i8; fn(Char2, i8) -> Char2; fn(Char2, Char2) -> Char2; fn(Char3, i8) -> Char3;
        fn(Char3, Char3) -> Char3; fn(Char4, i8) -> Char4; fn(Char4, Char4) -> Char4; fn(Char8, i8) -> Char8;
        fn(Char8, Char8) -> Char8; fn(Char16, i8) -> Char16; fn(Char16, Char16) -> Char16; fn(i16, i16) -> i16;
        fn(Short2, i16) -> Short2; fn(Short2, Short2) -> Short2; fn(Short3, i16) -> Short3;
        fn(Short3, Short3) -> Short3; fn(Short4, i16) -> Short4; fn(Short4, Short4) -> Short4;
        fn(Short8, i16) -> Short8; fn(Short8, Short8) -> Short8; fn(Short16, i16) -> Short16;
        fn(Short16, Short16) -> Short16; fn(i32, i32) -> i32; fn(Int2, i32) -> Int2; fn(Int2, Int2) -> Int2;
        fn(Int3, i32) -> Int3; fn(Int3, Int3) -> Int3; fn(Int4, i32) -> Int4; fn(Int4, Int4) -> Int4;
        fn(Int8, i32) -> Int8; fn(Int8, Int8) -> Int8; fn(Int16, i32) -> Int16; fn(Int16, Int16) -> Int16;
        fn(i64, i64) -> i64; fn(Long2, i64) -> Long2; fn(Long2, Long2) -> Long2; fn(Long3, i64) -> Long3;
        fn(Long3, Long3) -> Long3; fn(Long4, i64) -> Long4; fn(Long4, Long4) -> Long4; fn(Long8, i64) -> Long8;
        fn(Long8, Long8) -> Long8; fn(Long16, i64) -> Long16; fn(Long16, Long16) -> Long16; fn(u8, u8) -> u8;
        fn(Uchar2, u8) -> Uchar2; fn(Uchar2, Uchar2) -> Uchar2; fn(Uchar3, u8) -> Uchar3; fn(Uchar3, Uchar3) -> Uchar3;
        fn(Uchar4, u8) -> Uchar4; fn(Uchar4, Uchar4) -> Uchar4; fn(Uchar8, u8) -> Uchar8; fn(Uchar8, Uchar8) -> Uchar8;
        fn(Uchar16, u8) -> Uchar16; fn(Uchar16, Uchar16) -> Uchar16; fn(u16, u16) -> u16; fn(Ushort2, u16) -> Ushort2;
        fn(Ushort2, Ushort2) -> Ushort2; fn(Ushort3, u16) -> Ushort3; fn(Ushort3, Ushort3) -> Ushort3;
        fn(Ushort4, u16) -> Ushort4; fn(Ushort4, Ushort4) -> Ushort4; fn(Ushort8, u16) -> Ushort8;
        fn(Ushort8, Ushort8) -> Ushort8; fn(Ushort16, u16) -> Ushort16; fn(Ushort16, Ushort16) -> Ushort16;
        fn(u32, u32) -> u32; fn(Uint2, u32) -> Uint2; fn(Uint2, Uint2) -> Uint2; fn(Uint3, u32) -> Uint3;
        fn(Uint3, Uint3) -> Uint3; fn(Uint4, u32) -> Uint4; fn(Uint4, Uint4) -> Uint4; fn(Uint8, u32) -> Uint8;
        fn(Uint8, Uint8) -> Uint8; fn(Uint16, u32) -> Uint16; fn(Uint16, Uint16) -> Uint16; fn(u64, u64) -> u64;
        fn(Ulong2, u64) -> Ulong2; fn(Ulong2, Ulong2) -> Ulong2; fn(Ulong3, u64) -> Ulong3;
        fn(Ulong3, Ulong3) -> Ulong3; fn(Ulong4, u64) -> Ulong4; fn(Ulong4, Ulong4) -> Ulong4;
        fn(Ulong8, u64) -> Ulong8; fn(Ulong8, Ulong8) -> Ulong8; fn(Ulong16, u64) -> Ulong16;
        fn(Ulong16, Ulong16) -> Ulong16; fn(f16, f16) -> f16; fn(Half2, f16) -> Half2; fn(Half2, Half2) -> Half2;
        fn(Half3, f16) -> Half3; fn(Half3, Half3) -> Half3; fn(Half4, f16) -> Half4; fn(Half4, Half4) -> Half4;
        fn(Half8, f16) -> Half8; fn(Half8, Half8) -> Half8; fn(Half16, f16) -> Half16; fn(Half16, Half16) -> Half16;
        fn(f32, f32) -> f32; fn(Float2, f32) -> Float2; fn(Float2, Float2) -> Float2; fn(Float3, f32) -> Float3;
        fn(Float3, Float3) -> Float3; fn(Float4, f32) -> Float4; fn(Float4, Float4) -> Float4;
        fn(Float8, f32) -> Float8; fn(Float8, Float8) -> Float8; fn(Float16, f32) -> Float16;
        fn(Float16, Float16) -> Float16; fn(f64, f64) -> f64; fn(Double2, f64) -> Double2;
        fn(Double2, Double2) -> Double2; fn(Double3, f64) -> Double3; fn(Double3, Double3) -> Double3;
        fn(Double4, f64) -> Double4; fn(Double4, Double4) -> Double4; fn(Double8, f64) -> Double8;
        fn(Double8, Double8) -> Double8; fn(Double16, f64) -> Double16; fn(Double16, Double16) -> Double16;
    }
    [
        abs_diff
    ] {
        fn(i8, i8) -> u8; fn(Char2, Char2) -> Uchar2; fn(Char3, Char3) -> Uchar3; fn(Char4, Char4) -> Uchar4;
        fn(Char8, Char8) -> Uchar8; fn(Char16, Char16) -> Uchar16; fn(i16, i16) -> u16; fn(Short2, Short2) -> Ushort2;
        fn(Short3, Short3) -> Ushort3; fn(Short4, Short4) -> Ushort4; fn(Short8, Short8) -> Ushort8;
        fn(Short16, Short16) -> Ushort16; fn(i32, i32) -> u32; fn(Int2, Int2) -> Uint2; fn(Int3, Int3) -> Uint3;
        fn(Int4, Int4) -> Uint4; fn(Int8, Int8) -> Uint8; fn(Int16, Int16) -> Uint16; fn(i64, i64) -> u64;
        fn(Long2, Long2) -> Ulong2; fn(Long3, Long3) -> Ulong3; fn(Long4, Long4) -> Ulong4; fn(Long8, Long8) -> Ulong8;
        fn(Long16, Long16) -> Ulong16; fn(u8, u8) -> u8; fn(Uchar2, Uchar2) -> Uchar2; fn(Uchar3, Uchar3) -> Uchar3;
        fn(Uchar4, Uchar4) -> Uchar4; fn(Uchar8, Uchar8) -> Uchar8; fn(Uchar16, Uchar16) -> Uchar16;
        fn(u16, u16) -> u16; fn(Ushort2, Ushort2) -> Ushort2; fn(Ushort3, Ushort3) -> Ushort3;
        fn(Ushort4, Ushort4) -> Ushort4; fn(Ushort8, Ushort8) -> Ushort8; fn(Ushort16, Ushort16) -> Ushort16;
        fn(u32, u32) -> u32; fn(Uint2, Uint2) -> Uint2; fn(Uint3, Uint3) -> Uint3; fn(Uint4, Uint4) -> Uint4;
        fn(Uint8, Uint8) -> Uint8; fn(Uint16, Uint16) -> Uint16; fn(u64, u64) -> u64; fn(Ulong2, Ulong2) -> Ulong2;
        fn(Ulong3, Ulong3) -> Ulong3; fn(Ulong4, Ulong4) -> Ulong4; fn(Ulong8, Ulong8) -> Ulong8;
        fn(Ulong16, Ulong16) -> Ulong16;
    }
    [
        mad_hi mad_sat
    ] {
        fn(i8, i8, i8) -> i8; fn(Char2, Char2, Char2) -> Char2; fn(Char3, Char3, Char3) -> Char3;
        fn(Char4, Char4, Char4) -> Char4; fn(Char8, Char8, Char8) -> Char8; fn(Char16, Char16, Char16) -> Char16;
        fn(i16, i16, i16) -> i16; fn(Short2, Short2, Short2) -> Short2; fn(Short3, Short3, Short3) -> Short3;
        fn(Short4, Short4, Short4) -> Short4; fn(Short8, Short8, Short8) -> Short8;
        fn(Short16, Short16, Short16) -> Short16; fn(i32, i32, i32) -> i32; fn(Int2, Int2, Int2) -> Int2;
        fn(Int3, Int3, Int3) -> Int3; fn(Int4, Int4, Int4) -> Int4; fn(Int8, Int8, Int8) -> Int8;
        fn(Int16, Int16, Int16) -> Int16; fn(i64, i64, i64) -> i64; fn(Long2, Long2, Long2) -> Long2;
        fn(Long3, Long3, Long3) -> Long3; fn(Long4, Long4, Long4) -> Long4; fn(Long8, Long8, Long8) -> Long8;
        fn(Long16, Long16, Long16) -> Long16; fn(u8, u8, u8) -> u8; fn(Uchar2, Uchar2, Uchar2) -> Uchar2;
        fn(Uchar3, Uchar3, Uchar3) -> Uchar3; fn(Uchar4, Uchar4, Uchar4) -> Uchar4;
        fn(Uchar8, Uchar8, Uchar8) -> Uchar8; fn(Uchar16, Uchar16, Uchar16) -> Uchar16; fn(u16, u16, u16) -> u16;
        fn(Ushort2, Ushort2, Ushort2) -> Ushort2; fn(Ushort3, Ushort3, Ushort3) -> Ushort3;
        fn(Ushort4, Ushort4, Ushort4) -> Ushort4; fn(Ushort8, Ushort8, Ushort8) -> Ushort8;
        fn(Ushort16, Ushort16, Ushort16) -> Ushort16; fn(u32, u32, u32) -> u32; fn(Uint2, Uint2, Uint2) -> Uint2;
        fn(Uint3, Uint3, Uint3) -> Uint3; fn(Uint4, Uint4, Uint4) -> Uint4; fn(Uint8, Uint8, Uint8) -> Uint8;
        fn(Uint16, Uint16, Uint16) -> Uint16; fn(u64, u64, u64) -> u64; fn(Ulong2, Ulong2, Ulong2) -> Ulong2;
        fn(Ulong3, Ulong3, Ulong3) -> Ulong3; fn(Ulong4, Ulong4, Ulong4) -> Ulong4;
        fn(Ulong8, Ulong8, Ulong8) -> Ulong8; fn(Ulong16, Ulong16, Ulong16) -> Ulong16;
    }
    [
        bitselect
    ] {
        fn(i8, i8, i8) -> i8; fn(Char2, Char2, Char2) -> Char2; fn(Char3, Char3, Char3) -> Char3;
        fn(Char4, Char4, Char4) -> Char4; fn(Char8, Char8, Char8) -> Char8; fn(Char16, Char16, Char16) -> Char16;
        fn(i16, i16, i16) -> i16; fn(Short2, Short2, Short2) -> Short2; fn(Short3, Short3, Short3) -> Short3;
        fn(Short4, Short4, Short4) -> Short4; fn(Short8, Short8, Short8) -> Short8;
        fn(Short16, Short16, Short16) -> Short16; fn(i32, i32, i32) -> i32; fn(Int2, Int2, Int2) -> Int2;
        fn(Int3, Int3, Int3) -> Int3; fn(Int4, Int4, Int4) -> Int4; fn(Int8, Int8, Int8) -> Int8;
        fn(Int16, Int16, Int16) -> Int16; fn(i64, i64, i64) -> i64; fn(Long2, Long2, Long2) -> Long2;
        fn(Long3, Long3, Long3) -> Long3; fn(Long4, Long4, Long4) -> Long4; fn(Long8, Long8, Long8) -> Long8;
        fn(Long16, Long16, Long16) -> Long16; fn(u8, u8, u8) -> u8; fn(Uchar2, Uchar2, Uchar2) -> Uchar2;
        fn(Uchar3, Uchar3, Uchar3) -> Uchar3; fn(Uchar4, Uchar4, Uchar4) -> Uchar4;
        fn(Uchar8, Uchar8, Uchar8) -> Uchar8; fn(Uchar16, Uchar16, Uchar16) -> Uchar16; fn(u16, u16, u16) -> u16;
        fn(Ushort2, Ushort2, Ushort2) -> Ushort2; fn(Ushort3, Ushort3, Ushort3) -> Ushort3;
        fn(Ushort4, Ushort4, Ushort4) -> Ushort4; fn(Ushort8, Ushort8, Ushort8) -> Ushort8;
        fn(Ushort16, Ushort16, Ushort16) -> Ushort16; fn(u32, u32, u32) -> u32; fn(Uint2, Uint2, Uint2) -> Uint2;
        fn(Uint3, Uint3, Uint3) -> Uint3; fn(Uint4, Uint4, Uint4) -> Uint4; fn(Uint8, Uint8, Uint8) -> Uint8;
        fn(Uint16, Uint16, Uint16) -> Uint16; fn(u64, u64, u64) -> u64; fn(Ulong2, Ulong2, Ulong2) -> Ulong2;
        fn(Ulong3, Ulong3, Ulong3) -> Ulong3; fn(Ulong4, Ulong4, Ulong4) -> Ulong4;
        fn(Ulong8, Ulong8, Ulong8) -> Ulong8; fn(Ulong16, Ulong16, Ulong16) -> Ulong16; fn(f16, f16, f16) -> f16;
        fn(Half2, Half2, Half2) -> Half2; fn(Half3, Half3, Half3) -> Half3; fn(Half4, Half4, Half4) -> Half4;
        fn(Half8, Half8, Half8) -> Half8; fn(Half16, Half16, Half16) -> Half16; fn(f32, f32, f32) -> f32;
        fn(Float2, Float2, Float2) -> Float2; fn(Float3, Float3, Float3) -> Float3;
        fn(Float4, Float4, Float4) -> Float4; fn(Float8, Float8, Float8) -> Float8;
        fn(Float16, Float16, Float16) -> Float16; fn(f64, f64, f64) -> f64; fn(Double2, Double2, Double2) -> Double2;
        fn(Double3, Double3, Double3) -> Double3; fn(Double4, Double4, Double4) -> Double4;
        fn(Double8, Double8, Double8) -> Double8; fn(Double16, Double16, Double16) -> Double16;
    }
    [
        clamp
    ] {
        fn(i8, i8, i8) -> i8; fn(Char2, i8, i8) -> Char2; fn(Char2, Char2, Char2) -> Char2; fn(Char3, i8, i8) -> Char3;
        fn(Char3, Char3, Char3) -> Char3; fn(Char4, i8, i8) -> Char4; fn(Char4, Char4, Char4) -> Char4;
        fn(Char8, i8, i8) -> Char8; fn(Char8, Char8, Char8) -> Char8; fn(Char16, i8, i8) -> Char16;
        fn(Char16, Char16, Char16) -> Char16; fn(i16, i16, i16) -> i16; fn(Short2, i16, i16) -> Short2;
        fn(Short2, Short2, Short2) -> Short2; fn(Short3, i16, i16) -> Short3; fn(Short3, Short3, Short3) -> Short3;
        fn(Short4, i16, i16) -> Short4; fn(Short4, Short4, Short4) -> Short4; fn(Short8, i16, i16) -> Short8;
        fn(Short8, Short8, Short8) -> Short8; fn(Short16, i16, i16) -> Short16;
        fn(Short16, Short16, Short16) -> Short16; fn(i32, i32, i32) -> i32; fn(Int2, i32, i32) -> Int2;
        fn(Int2, Int2, Int2) -> Int2; fn(Int3, i32, i32) -> Int3; fn(Int3, Int3, Int3) -> Int3;
        fn(Int4, i32, i32) -> Int4; fn(Int4, Int4, Int4) -> Int4; fn(Int8, i32, i32) -> Int8;
        fn(Int8, Int8, Int8) -> Int8; fn(Int16, i32, i32) -> Int16; fn(Int16, Int16, Int16) -> Int16;
        fn(i64, i64, i64) -> i64; fn(Long2, i64, i64) -> Long2; fn(Long2, Long2, Long2) -> Long2;
        fn(Long3, i64, i64) -> Long3; fn(Long3, Long3, Long3) -> Long3; fn(Long4, i64, i64) -> Long4;
        fn(Long4, Long4, Long4) -> Long4; fn(Long8, i64, i64) -> Long8; fn(Long8, Long8, Long8) -> Long8;
        fn(Long16, i64, i64) -> Long16; fn(Long16, Long16, Long16) -> Long16; fn(u8, u8, u8) -> u8;
        fn(Uchar2, u8, u8) -> Uchar2; fn(Uchar2, Uchar2, Uchar2) -> Uchar2; fn(Uchar3, u8, u8) -> Uchar3;
        fn(Uchar3, Uchar3, Uchar3) -> Uchar3; fn(Uchar4, u8, u8) -> Uchar4; fn(Uchar4, Uchar4, Uchar4) -> Uchar4;
        fn(Uchar8, u8, u8) -> Uchar8; fn(Uchar8, Uchar8, Uchar8) -> Uchar8; fn(Uchar16, u8, u8) -> Uchar16;
        fn(Uchar16, Uchar16, Uchar16) -> Uchar16; fn(u16, u16, u16) -> u16; fn(Ushort2, u16, u16) -> Ushort2;
        fn(Ushort2, Ushort2, Ushort2) -> Ushort2; fn(Ushort3, u16, u16) -> Ushort3;
        fn(Ushort3, Ushort3, Ushort3) -> Ushort3; fn(Ushort4, u16, u16) -> Ushort4;
        fn(Ushort4, Ushort4, Ushort4) -> Ushort4; fn(Ushort8, u16, u16) -> Ushort8;
        fn(Ushort8, Ushort8, Ushort8) -> Ushort8; fn(Ushort16, u16, u16) -> Ushort16;
        fn(Ushort16, Ushort16, Ushort16) -> Ushort16; fn(u32, u32, u32) -> u32; fn(Uint2, u32, u32) -> Uint2;
        fn(Uint2, Uint2, Uint2) -> Uint2; fn(Uint3, u32, u32) -> Uint3; fn(Uint3, Uint3, Uint3) -> Uint3;
        fn(Uint4, u32, u32) -> Uint4; fn(Uint4, Uint4, Uint4) -> Uint4; fn(Uint8, u32, u32) -> Uint8;
        fn(Uint8, Uint8, Uint8) -> Uint8; fn(Uint16, u32, u32) -> Uint16; fn(Uint16, Uint16, Uint16) -> Uint16;
        fn(u64, u64, u64) -> u64; fn(Ulong2, u64, u64) -> Ulong2; fn(Ulong2, Ulong2, Ulong2) -> Ulong2;
        fn(Ulong3, u64, u64) -> Ulong3; fn(Ulong3, Ulong3, Ulong3) -> Ulong3; fn(Ulong4, u64, u64) -> Ulong4;
        fn(Ulong4, Ulong4, Ulong4) -> Ulong4; fn(Ulong8, u64, u64) -> Ulong8; fn(Ulong8, Ulong8, Ulong8) -> Ulong8;
        fn(Ulong16, u64, u64) -> Ulong16; fn(Ulong16, Ulong16, Ulong16) -> Ulong16; fn(f16, f16, f16) -> f16;
        fn(Half2, f16, f16) -> Half2; fn(Half2, Half2, Half2) -> Half2; fn(Half3, f16, f16) -> Half3;
        fn(Half3, Half3, Half3) -> Half3; fn(Half4, f16, f16) -> Half4; fn(Half4, Half4, Half4) -> Half4;
        fn(Half8, f16, f16) -> Half8; fn(Half8, Half8, Half8) -> Half8; fn(Half16, f16, f16) -> Half16;
        fn(Half16, Half16, Half16) -> Half16; fn(f32, f32, f32) -> f32; fn(Float2, f32, f32) -> Float2;
        fn(Float2, Float2, Float2) -> Float2; fn(Float3, f32, f32) -> Float3; fn(Float3, Float3, Float3) -> Float3;
        fn(Float4, f32, f32) -> Float4; fn(Float4, Float4, Float4) -> Float4; fn(Float8, f32, f32) -> Float8;
        fn(Float8, Float8, Float8) -> Float8; fn(Float16, f32, f32) -> Float16;
        fn(Float16, Float16, Float16) -> Float16; fn(f64, f64, f64) -> f64; fn(Double2, f64, f64) -> Double2;
        fn(Double2, Double2, Double2) -> Double2; fn(Double3, f64, f64) -> Double3;
        fn(Double3, Double3, Double3) -> Double3; fn(Double4, f64, f64) -> Double4;
        fn(Double4, Double4, Double4) -> Double4; fn(Double8, f64, f64) -> Double8;
        fn(Double8, Double8, Double8) -> Double8; fn(Double16, f64, f64) -> Double16;
        fn(Double16, Double16, Double16) -> Double16;
    }
    [
        select
    ] {
        fn(i8, i8, i8) -> i8; fn(i8, i8, u8) -> i8; fn(Char2, Char2, Char2) -> Char2; fn(Char2, Char2, Uchar2) -> Char2;
        fn(Char3, Char3, Char3) -> Char3; fn(Char3, Char3, Uchar3) -> Char3; fn(Char4, Char4, Char4) -> Char4;
        fn(Char4, Char4, Uchar4) -> Char4; fn(Char8, Char8, Char8) -> Char8; fn(Char8, Char8, Uchar8) -> Char8;
        fn(Char16, Char16, Char16) -> Char16; fn(Char16, Char16, Uchar16) -> Char16; fn(i16, i16, i16) -> i16;
        fn(i16, i16, u16) -> i16; fn(Short2, Short2, Short2) -> Short2; fn(Short2, Short2, Ushort2) -> Short2;
        fn(Short3, Short3, Short3) -> Short3; fn(Short3, Short3, Ushort3) -> Short3;
        fn(Short4, Short4, Short4) -> Short4; fn(Short4, Short4, Ushort4) -> Short4;
        fn(Short8, Short8, Short8) -> Short8; fn(Short8, Short8, Ushort8) -> Short8;
        fn(Short16, Short16, Short16) -> Short16; fn(Short16, Short16, Ushort16) -> Short16; fn(i32, i32, i32) -> i32;
        fn(i32, i32, u32) -> i32; fn(Int2, Int2, Int2) -> Int2; fn(Int2, Int2, Uint2) -> Int2;
        fn(Int3, Int3, Int3) -> Int3; fn(Int3, Int3, Uint3) -> Int3; fn(Int4, Int4, Int4) -> Int4;
        fn(Int4, Int4, Uint4) -> Int4; fn(Int8, Int8, Int8) -> Int8; fn(Int8, Int8, Uint8) -> Int8;
        fn(Int16, Int16, Int16) -> Int16; fn(Int16, Int16, Uint16) -> Int16; fn(i64, i64, i64) -> i64;
        fn(i64, i64, u64) -> i64; fn(Long2, Long2, Long2) -> Long2; fn(Long2, Long2, Ulong2) -> Long2;
        fn(Long3, Long3, Long3) -> Long3; fn(Long3, Long3, Ulong3) -> Long3; fn(Long4, Long4, Long4) -> Long4;
        fn(Long4, Long4, Ulong4) -> Long4; fn(Long8, Long8, Long8) -> Long8; fn(Long8, Long8, Ulong8) -> Long8;
        fn(Long16, Long16, Long16) -> Long16; fn(Long16, Long16, Ulong16) -> Long16; fn(u8, u8, i8) -> u8;
        fn(u8, u8, u8) -> u8; fn(Uchar2, Uchar2, Char2) -> Uchar2; fn(Uchar2, Uchar2, Uchar2) -> Uchar2;
        fn(Uchar3, Uchar3, Char3) -> Uchar3; fn(Uchar3, Uchar3, Uchar3) -> Uchar3; fn(Uchar4, Uchar4, Char4) -> Uchar4;
        fn(Uchar4, Uchar4, Uchar4) -> Uchar4; fn(Uchar8, Uchar8, Char8) -> Uchar8; fn(Uchar8, Uchar8, Uchar8) -> Uchar8;
        fn(Uchar16, Uchar16, Char16) -> Uchar16; fn(Uchar16, Uchar16, Uchar16) -> Uchar16; fn(u16, u16, i16) -> u16;
        fn(u16, u16, u16) -> u16; fn(Ushort2, Ushort2, Short2) -> Ushort2; fn(Ushort2, Ushort2, Ushort2) -> Ushort2;
        fn(Ushort3, Ushort3, Short3) -> Ushort3; fn(Ushort3, Ushort3, Ushort3) -> Ushort3;
        fn(Ushort4, Ushort4, Short4) -> Ushort4; fn(Ushort4, Ushort4, Ushort4) -> Ushort4;
        fn(Ushort8, Ushort8, Short8) -> Ushort8; fn(Ushort8, Ushort8, Ushort8) -> Ushort8;
        fn(Ushort16, Ushort16, Short16) -> Ushort16; fn(Ushort16, Ushort16, Ushort16) -> Ushort16;
        fn(u32, u32, i32) -> u32; fn(u32, u32, u32) -> u32; fn(Uint2, Uint2, Int2) -> Uint2;
        fn(Uint2, Uint2, Uint2) -> Uint2; fn(Uint3, Uint3, Int3) -> Uint3; fn(Uint3, Uint3, Uint3) -> Uint3;
        fn(Uint4, Uint4, Int4) -> Uint4; fn(Uint4, Uint4, Uint4) -> Uint4; fn(Uint8, Uint8, Int8) -> Uint8;
        fn(Uint8, Uint8, Uint8) -> Uint8; fn(Uint16, Uint16, Int16) -> Uint16; fn(Uint16, Uint16, Uint16) -> Uint16;
        fn(u64, u64, i64) -> u64; fn(u64, u64, u64) -> u64; fn(Ulong2, Ulong2, Long2) -> Ulong2;
        fn(Ulong2, Ulong2, Ulong2) -> Ulong2; fn(Ulong3, Ulong3, Long3) -> Ulong3; fn(Ulong3, Ulong3, Ulong3) -> Ulong3;
        fn(Ulong4, Ulong4, Long4) -> Ulong4; fn(Ulong4, Ulong4, Ulong4) -> Ulong4; fn(Ulong8, Ulong8, Long8) -> Ulong8;
        fn(Ulong8, Ulong8, Ulong8) -> Ulong8; fn(Ulong16, Ulong16, Long16) -> Ulong16;
        fn(Ulong16, Ulong16, Ulong16) -> Ulong16; fn(f16, f16, i16) -> f16; fn(f16, f16, u16) -> f16;
        fn(Half2, Half2, Short2) -> Half2; fn(Half2, Half2, Ushort2) -> Half2; fn(Half3, Half3, Short3) -> Half3;
        fn(Half3, Half3, Ushort3) -> Half3; fn(Half4, Half4, Short4) -> Half4; fn(Half4, Half4, Ushort4) -> Half4;
        fn(Half8, Half8, Short8) -> Half8; fn(Half8, Half8, Ushort8) -> Half8; fn(Half16, Half16, Short16) -> Half16;
        fn(Half16, Half16, Ushort16) -> Half16; fn(f32, f32, i32) -> f32; fn(f32, f32, u32) -> f32;
        fn(Float2, Float2, Int2) -> Float2; fn(Float2, Float2, Uint2) -> Float2; fn(Float3, Float3, Int3) -> Float3;
        fn(Float3, Float3, Uint3) -> Float3; fn(Float4, Float4, Int4) -> Float4; fn(Float4, Float4, Uint4) -> Float4;
        fn(Float8, Float8, Int8) -> Float8; fn(Float8, Float8, Uint8) -> Float8; fn(Float16, Float16, Int16) -> Float16;
        fn(Float16, Float16, Uint16) -> Float16; fn(f64, f64, i64) -> f64; fn(f64, f64, u64) -> f64;
        fn(Double2, Double2, Long2) -> Double2; fn(Double2, Double2, Ulong2) -> Double2;
        fn(Double3, Double3, Long3) -> Double3; fn(Double3, Double3, Ulong3) -> Double3;
        fn(Double4, Double4, Long4) -> Double4; fn(Double4, Double4, Ulong4) -> Double4;
        fn(Double8, Double8, Long8) -> Double8; fn(Double8, Double8, Ulong8) -> Double8;
        fn(Double16, Double16, Long16) -> Double16; fn(Double16, Double16, Ulong16) -> Double16;
    }
    [
        bitfield_insert
    ] {
        fn(i8, i8, u32, u32) -> i8; fn(Char2, Char2, u32, u32) -> Char2; fn(Char3, Char3, u32, u32) -> Char3;
        fn(Char4, Char4, u32, u32) -> Char4; fn(Char8, Char8, u32, u32) -> Char8;
        fn(Char16, Char16, u32, u32) -> Char16; fn(i16, i16, u32, u32) -> i16; fn(Short2, Short2, u32, u32) -> Short2;
        fn(Short3, Short3, u32, u32) -> Short3; fn(Short4, Short4, u32, u32) -> Short4;
        fn(Short8, Short8, u32, u32) -> Short8; fn(Short16, Short16, u32, u32) -> Short16;
        fn(i32, i32, u32, u32) -> i32; fn(Int2, Int2, u32, u32) -> Int2; fn(Int3, Int3, u32, u32) -> Int3;
        fn(Int4, Int4, u32, u32) -> Int4; fn(Int8, Int8, u32, u32) -> Int8; fn(Int16, Int16, u32, u32) -> Int16;
        fn(i64, i64, u32, u32) -> i64; fn(Long2, Long2, u32, u32) -> Long2; fn(Long3, Long3, u32, u32) -> Long3;
        fn(Long4, Long4, u32, u32) -> Long4; fn(Long8, Long8, u32, u32) -> Long8;
        fn(Long16, Long16, u32, u32) -> Long16; fn(u8, u8, u32, u32) -> u8; fn(Uchar2, Uchar2, u32, u32) -> Uchar2;
        fn(Uchar3, Uchar3, u32, u32) -> Uchar3; fn(Uchar4, Uchar4, u32, u32) -> Uchar4;
        fn(Uchar8, Uchar8, u32, u32) -> Uchar8; fn(Uchar16, Uchar16, u32, u32) -> Uchar16;
        fn(u16, u16, u32, u32) -> u16; fn(Ushort2, Ushort2, u32, u32) -> Ushort2;
        fn(Ushort3, Ushort3, u32, u32) -> Ushort3; fn(Ushort4, Ushort4, u32, u32) -> Ushort4;
        fn(Ushort8, Ushort8, u32, u32) -> Ushort8; fn(Ushort16, Ushort16, u32, u32) -> Ushort16;
        fn(u32, u32, u32, u32) -> u32; fn(Uint2, Uint2, u32, u32) -> Uint2; fn(Uint3, Uint3, u32, u32) -> Uint3;
        fn(Uint4, Uint4, u32, u32) -> Uint4; fn(Uint8, Uint8, u32, u32) -> Uint8;
        fn(Uint16, Uint16, u32, u32) -> Uint16; fn(u64, u64, u32, u32) -> u64; fn(Ulong2, Ulong2, u32, u32) -> Ulong2;
        fn(Ulong3, Ulong3, u32, u32) -> Ulong3; fn(Ulong4, Ulong4, u32, u32) -> Ulong4;
        fn(Ulong8, Ulong8, u32, u32) -> Ulong8; fn(Ulong16, Ulong16, u32, u32) -> Ulong16;
    }
    [
        bitfield_extract_signed
    ] {
        fn(i8, u32, u32) -> i8; fn(Char2, u32, u32) -> Char2; fn(Char3, u32, u32) -> Char3;
        fn(Char4, u32, u32) -> Char4; fn(Char8, u32, u32) -> Char8; fn(Char16, u32, u32) -> Char16;
        fn(i16, u32, u32) -> i16; fn(Short2, u32, u32) -> Short2; fn(Short3, u32, u32) -> Short3;
        fn(Short4, u32, u32) -> Short4; fn(Short8, u32, u32) -> Short8; fn(Short16, u32, u32) -> Short16;
        fn(i32, u32, u32) -> i32; fn(Int2, u32, u32) -> Int2; fn(Int3, u32, u32) -> Int3; fn(Int4, u32, u32) -> Int4;
        fn(Int8, u32, u32) -> Int8; fn(Int16, u32, u32) -> Int16; fn(i64, u32, u32) -> i64;
        fn(Long2, u32, u32) -> Long2; fn(Long3, u32, u32) -> Long3; fn(Long4, u32, u32) -> Long4;
        fn(Long8, u32, u32) -> Long8; fn(Long16, u32, u32) -> Long16; fn(u8, u32, u32) -> i8;
        fn(Uchar2, u32, u32) -> Char2; fn(Uchar3, u32, u32) -> Char3; fn(Uchar4, u32, u32) -> Char4;
        fn(Uchar8, u32, u32) -> Char8; fn(Uchar16, u32, u32) -> Char16; fn(u16, u32, u32) -> i16;
        fn(Ushort2, u32, u32) -> Short2; fn(Ushort3, u32, u32) -> Short3; fn(Ushort4, u32, u32) -> Short4;
        fn(Ushort8, u32, u32) -> Short8; fn(Ushort16, u32, u32) -> Short16; fn(u32, u32, u32) -> i32;
        fn(Uint2, u32, u32) -> Int2; fn(Uint3, u32, u32) -> Int3; fn(Uint4, u32, u32) -> Int4;
        fn(Uint8, u32, u32) -> Int8; fn(Uint16, u32, u32) -> Int16; fn(u64, u32, u32) -> i64;
        fn(Ulong2, u32, u32) -> Long2; fn(Ulong3, u32, u32) -> Long3; fn(Ulong4, u32, u32) -> Long4;
        fn(Ulong8, u32, u32) -> Long8; fn(Ulong16, u32, u32) -> Long16;
    }
    [
        bitfield_extract_unsigned
    ] {
        fn(i8, u32, u32) -> u8; fn(Char2, u32, u32) -> Uchar2; fn(Char3, u32, u32) -> Uchar3;
        fn(Char4, u32, u32) -> Uchar4; fn(Char8, u32, u32) -> Uchar8; fn(Char16, u32, u32) -> Uchar16;
        fn(i16, u32, u32) -> u16; fn(Short2, u32, u32) -> Ushort2; fn(Short3, u32, u32) -> Ushort3;
        fn(Short4, u32, u32) -> Ushort4; fn(Short8, u32, u32) -> Ushort8; fn(Short16, u32, u32) -> Ushort16;
        fn(i32, u32, u32) -> u32; fn(Int2, u32, u32) -> Uint2; fn(Int3, u32, u32) -> Uint3; fn(Int4, u32, u32) -> Uint4;
        fn(Int8, u32, u32) -> Uint8; fn(Int16, u32, u32) -> Uint16; fn(i64, u32, u32) -> u64;
        fn(Long2, u32, u32) -> Ulong2; fn(Long3, u32, u32) -> Ulong3; fn(Long4, u32, u32) -> Ulong4;
        fn(Long8, u32, u32) -> Ulong8; fn(Long16, u32, u32) -> Ulong16; fn(u8, u32, u32) -> u8;
        fn(Uchar2, u32, u32) -> Uchar2; fn(Uchar3, u32, u32) -> Uchar3; fn(Uchar4, u32, u32) -> Uchar4;
        fn(Uchar8, u32, u32) -> Uchar8; fn(Uchar16, u32, u32) -> Uchar16; fn(u16, u32, u32) -> u16;
        fn(Ushort2, u32, u32) -> Ushort2; fn(Ushort3, u32, u32) -> Ushort3; fn(Ushort4, u32, u32) -> Ushort4;
        fn(Ushort8, u32, u32) -> Ushort8; fn(Ushort16, u32, u32) -> Ushort16; fn(u32, u32, u32) -> u32;
        fn(Uint2, u32, u32) -> Uint2; fn(Uint3, u32, u32) -> Uint3; fn(Uint4, u32, u32) -> Uint4;
        fn(Uint8, u32, u32) -> Uint8; fn(Uint16, u32, u32) -> Uint16; fn(u64, u32, u32) -> u64;
        fn(Ulong2, u32, u32) -> Ulong2; fn(Ulong3, u32, u32) -> Ulong3; fn(Ulong4, u32, u32) -> Ulong4;
        fn(Ulong8, u32, u32) -> Ulong8; fn(Ulong16, u32, u32) -> Ulong16;
    }
    [
        upsample
    ] {
        fn(i8, u8) -> i16; fn(Char2, Uchar2) -> Short2; fn(Char3, Uchar3) -> Short3; fn(Char4, Uchar4) -> Short4;
        fn(Char8, Uchar8) -> Short8; fn(Char16, Uchar16) -> Short16; fn(i16, u16) -> i32; fn(Short2, Ushort2) -> Int2;
        fn(Short3, Ushort3) -> Int3; fn(Short4, Ushort4) -> Int4; fn(Short8, Ushort8) -> Int8;
        fn(Short16, Ushort16) -> Int16; fn(i32, u32) -> i64; fn(Int2, Uint2) -> Long2; fn(Int3, Uint3) -> Long3;
        fn(Int4, Uint4) -> Long4; fn(Int8, Uint8) -> Long8; fn(Int16, Uint16) -> Long16; fn(u8, u8) -> u16;
        fn(Uchar2, Uchar2) -> Ushort2; fn(Uchar3, Uchar3) -> Ushort3; fn(Uchar4, Uchar4) -> Ushort4;
        fn(Uchar8, Uchar8) -> Ushort8; fn(Uchar16, Uchar16) -> Ushort16; fn(u16, u16) -> u32;
        fn(Ushort2, Ushort2) -> Uint2; fn(Ushort3, Ushort3) -> Uint3; fn(Ushort4, Ushort4) -> Uint4;
        fn(Ushort8, Ushort8) -> Uint8; fn(Ushort16, Ushort16) -> Uint16; fn(u32, u32) -> u64;
        fn(Uint2, Uint2) -> Ulong2; fn(Uint3, Uint3) -> Ulong3; fn(Uint4, Uint4) -> Ulong4; fn(Uint8, Uint8) -> Ulong8;
        fn(Uint16, Uint16) -> Ulong16;
    }
    [
        nan
    ] {
        fn(u16) -> f16; fn(Ushort2) -> Half2; fn(Ushort3) -> Half3; fn(Ushort4) -> Half4; fn(Ushort8) -> Half8;
        fn(Ushort16) -> Half16; fn(u32) -> f32; fn(Uint2) -> Float2; fn(Uint3) -> Float3; fn(Uint4) -> Float4;
        fn(Uint8) -> Float8; fn(Uint16) -> Float16; fn(u64) -> f64; fn(Ulong2) -> Double2; fn(Ulong3) -> Double3;
        fn(Ulong4) -> Double4; fn(Ulong8) -> Double8; fn(Ulong16) -> Double16;
    }
    [
        dot_4x8packed_ss_int dot_4x8packed_su_int dot_4x8packed_us_int
    ] {
        fn(u32, u32) -> i32;
    }
    [
        dot_4x8packed_uu_uint
    ] {
        fn(u32, u32) -> u32;
    }
    [
        dot_acc_sat_4x8packed_ss_int dot_acc_sat_4x8packed_su_int dot_acc_sat_4x8packed_us_int
    ] {
        fn(u32, u32, i32) -> i32;
    }
    [
        dot_acc_sat_4x8packed_uu_uint
    ] {
        fn(u32, u32, u32) -> u32;
    }
    [
        vload_half16 vloada_half16
    ] {
        fn(usize, &[f16]) -> Float16;
    }
    [
        vload_half2 vloada_half2
    ] {
        fn(usize, &[f16]) -> Float2;
    }
    [
        vload_half3 vloada_half3
    ] {
        fn(usize, &[f16]) -> Float3;
    }
    [
        vload_half4 vloada_half4
    ] {
        fn(usize, &[f16]) -> Float4;
    }
    [
        vload_half8 vloada_half8
    ] {
        fn(usize, &[f16]) -> Float8;
    }
    [
        vload_half
    ] {
        fn(usize, &[f16]) -> f32;
    }
    [
        vload16
    ] {
        fn(usize, &[i8]) -> Char16; fn(usize, &[i16]) -> Short16; fn(usize, &[i32]) -> Int16;
        fn(usize, &[i64]) -> Long16; fn(usize, &[u8]) -> Uchar16; fn(usize, &[u16]) -> Ushort16;
        fn(usize, &[u32]) -> Uint16; fn(usize, &[u64]) -> Ulong16; fn(usize, &[f16]) -> Half16;
        fn(usize, &[f32]) -> Float16; fn(usize, &[f64]) -> Double16;
    }
    [
        vload2
    ] {
        fn(usize, &[i8]) -> Char2; fn(usize, &[i16]) -> Short2; fn(usize, &[i32]) -> Int2; fn(usize, &[i64]) -> Long2;
        fn(usize, &[u8]) -> Uchar2; fn(usize, &[u16]) -> Ushort2; fn(usize, &[u32]) -> Uint2;
        fn(usize, &[u64]) -> Ulong2; fn(usize, &[f16]) -> Half2; fn(usize, &[f32]) -> Float2;
        fn(usize, &[f64]) -> Double2;
    }
    [
        vload3
    ] {
        fn(usize, &[i8]) -> Char3; fn(usize, &[i16]) -> Short3; fn(usize, &[i32]) -> Int3; fn(usize, &[i64]) -> Long3;
        fn(usize, &[u8]) -> Uchar3; fn(usize, &[u16]) -> Ushort3; fn(usize, &[u32]) -> Uint3;
        fn(usize, &[u64]) -> Ulong3; fn(usize, &[f16]) -> Half3; fn(usize, &[f32]) -> Float3;
        fn(usize, &[f64]) -> Double3;
    }
    [
        vload4
    ] {
        fn(usize, &[i8]) -> Char4; fn(usize, &[i16]) -> Short4; fn(usize, &[i32]) -> Int4; fn(usize, &[i64]) -> Long4;
        fn(usize, &[u8]) -> Uchar4; fn(usize, &[u16]) -> Ushort4; fn(usize, &[u32]) -> Uint4;
        fn(usize, &[u64]) -> Ulong4; fn(usize, &[f16]) -> Half4; fn(usize, &[f32]) -> Float4;
        fn(usize, &[f64]) -> Double4;
    }
    [
        vload8
    ] {
        fn(usize, &[i8]) -> Char8; fn(usize, &[i16]) -> Short8; fn(usize, &[i32]) -> Int8; fn(usize, &[i64]) -> Long8;
        fn(usize, &[u8]) -> Uchar8; fn(usize, &[u16]) -> Ushort8; fn(usize, &[u32]) -> Uint8;
        fn(usize, &[u64]) -> Ulong8; fn(usize, &[f16]) -> Half8; fn(usize, &[f32]) -> Float8;
        fn(usize, &[f64]) -> Double8;
    }
}
