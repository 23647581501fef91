//! The reference against values worked out from the specification, and the formats that are
//! refused.

use clspec_image::*;

fn encoded<C: Color>(format: ImageFormat, color: C) -> u128 {
    let mut pixel = [0; 16];
    reference::encode(format, color, &mut pixel).unwrap();
    u128::from_le_bytes(pixel)
}

fn decoded<C: Color>(format: ImageFormat, pixel: u128) -> C {
    reference::decode(format, &pixel.to_le_bytes()).unwrap()
}

#[test]
fn normalized_values_round_to_even_and_saturate() {
    assert_eq!(encoded(ImageFormat::RGBA_UNORM_INT8, [0.5, 0.25, 0.999, 1.0]), 0xFF_FF_40_80);
    assert_eq!(
        encoded(ImageFormat::RGBA_UNORM_INT8, [f32::NAN, -1.0, f32::INFINITY, 2.5 / 255.0]),
        0x02_FF_00_00
    );
    assert_eq!(encoded(ImageFormat::RGBA_SNORM_INT8, [-1.0, -2.0, 2.0, f32::NAN]), 0x00_7F_80_81);
    assert_eq!(
        decoded::<[f32; 4]>(ImageFormat::RGBA_SNORM_INT8, 0x00_7F_80_81),
        [-1.0, -1.0, 1.0, 0.0]
    );
}

#[test]
fn integers_saturate_and_extend() {
    assert_eq!(encoded(ImageFormat::RG_SIGNED_INT8, [-500, 500, 0, 0]), 0x7F_80);
    assert_eq!(encoded(ImageFormat::RG_UNSIGNED_INT10X6_EXT, [u32::MAX, 1, 0, 0]), 0x0040_FFC0);
    assert_eq!(decoded::<[i32; 4]>(ImageFormat::RA_SIGNED_INT16, 0x8000_FFFF), [-1, 0, 0, -32768]);
    assert_eq!(decoded::<[u32; 4]>(ImageFormat::R_UNSIGNED_INT14X2_EXT, 0x0007), [1, 0, 0, 1]);
}

#[test]
fn each_component_has_its_bits() {
    let masks: [(ImageFormat, [u128; 4]); 17] = [
        (ImageFormat::RGB_UNORM_SHORT_565, [0xF800, 0x07E0, 0x001F, 0]),
        (ImageFormat::RGBX_UNORM_SHORT_555, [0x7C00, 0x03E0, 0x001F, 0]),
        (ImageFormat::RGB_UNORM_INT_101010, [0x3FF << 20, 0x3FF << 10, 0x3FF, 0]),
        (ImageFormat::RGBA_UNORM_INT_101010_2, [0x3FF << 22, 0x3FF << 12, 0x3FF << 2, 3]),
        (ImageFormat::ABGR_UNORM_INT_2_101010_EXT, [0x3FF, 0x3FF << 10, 0x3FF << 20, 3 << 30]),
        (ImageFormat::ABGR_UNORM_INT8, [0xFF << 24, 0xFF << 16, 0xFF << 8, 0xFF]),
        (ImageFormat::ARGB_UNORM_INT8, [0xFF << 8, 0xFF << 16, 0xFF << 24, 0xFF]),
        (ImageFormat::SBGRA_UNORM_INT8, [0xFF << 16, 0xFF << 8, 0xFF, 0xFF << 24]),
        (ImageFormat::SRGB_UNORM_INT8, [0xFF, 0xFF << 8, 0xFF << 16, 0]),
        (ImageFormat::SRGBX_UNORM_INT8, [0xFF, 0xFF << 8, 0xFF << 16, 0]),
        (ImageFormat::RX_UNORM_INT16, [0xFFFF, 0, 0, 0]),
        (ImageFormat::RGX_UNORM_INT8, [0xFF, 0xFF00, 0, 0]),
        (ImageFormat::RG_UNORM_INT10X6_EXT, [0xFFC0, 0xFFC0 << 16, 0, 0]),
        (ImageFormat::RG_UNORM_INT12X4_EXT, [0xFFF0, 0xFFF0 << 16, 0, 0]),
        (ImageFormat::RG_UNORM_INT14X2_EXT, [0xFFFC, 0xFFFC << 16, 0, 0]),
        (ImageFormat::DEPTH_UNORM_INT24, [0xFF_FFFF, 0, 0, 0]),
        (ImageFormat::DEPTH_FLOAT, [0x3F80_0000, 0, 0, 0]),
    ];
    for (format, masks) in masks {
        for (component, mask) in masks.into_iter().enumerate() {
            let color = [0, 1, 2, 3].map(|i| f32::from(i == component));
            assert_eq!(encoded(format, color), mask, "{format:?}");
            let read: [f32; 4] = decoded(format, mask);
            assert_eq!(read[component], f32::from(mask != 0 || component == 3), "{format:?}");
        }
    }
}

/// A float is the correctly rounded `code / max` if it lies within half a step of it. Integers can
/// tell exactly.
#[test]
fn quotients_are_correctly_rounded() {
    for (format, max, shift) in [
        (ImageFormat::RGB_UNORM_SHORT_565, 31, 11),
        (ImageFormat::RGB_UNORM_INT_101010, 1023, 20),
        (ImageFormat::R_UNORM_INT12X4_EXT, 4095, 4),
        (ImageFormat::DEPTH_UNORM_INT16, 65535, 0),
        (ImageFormat::DEPTH_UNORM_INT24, 0xFF_FFFF, 0),
    ] {
        for code in (1..=max).step_by(max as usize / 4000 + 1) {
            let bits = decoded::<[f32; 4]>(format, code << shift)[0].to_bits();
            let (mantissa, scale) = (u128::from(bits & 0x7F_FFFF | 0x80_0000), 150 - (bits >> 23));
            assert!(2 * (mantissa * max).abs_diff(code << scale) <= max, "{code} of {format:?}");
        }
    }
}

#[test]
fn srgb_has_its_known_values_and_a_linear_alpha() {
    assert_eq!(encoded(ImageFormat::SRGBA_UNORM_INT8, [0.5, 0.18, 0.002, 0.5]), 0x80_07_76_BC);
    let [red, .., alpha]: [f32; 4] = decoded(ImageFormat::SRGBA_UNORM_INT8, 0x80_00_00_80);
    assert_eq!([red, alpha], [0.215_860_5, 128.0 / 255.0]);
    for code in 0..256 {
        let pixel = code * 0x0101_0101;
        assert_eq!(
            encoded(
                ImageFormat::SRGBA_UNORM_INT8,
                decoded::<[f32; 4]>(ImageFormat::SRGBA_UNORM_INT8, pixel)
            ),
            pixel
        );
    }
}

#[test]
fn a_refused_format_says_why_and_what_to_use() {
    let refusal = |order, channel_type| {
        pixel_size(ImageFormat { order, channel_type }).unwrap_err().to_string()
    };
    for (order, channel_type, words) in [
        (
            ChannelOrder::RGB,
            ChannelType::UNORM_INT8,
            "24 bits, which is not a power of two; use CL_RGBA with",
        ),
        (
            ChannelOrder::RGBA,
            ChannelType::UNORM_SHORT_565,
            "takes only CL_RGB, CL_RGBx; use CL_RGB with",
        ),
        (ChannelOrder::SRGBA, ChannelType::FLOAT, "takes only CL_UNORM_INT8; use CL_RGBA with"),
        (ChannelOrder(0x10BE), ChannelType::FLOAT, "CL_DEPTH_STENCIL is not supported"),
        (ChannelOrder::R, ChannelType(0x10E3), "CL_UNSIGNED_INT_RAW10_EXT is not supported"),
    ] {
        let message = refusal(order, channel_type);
        assert!(message.contains(words), "{message}");
    }
}
