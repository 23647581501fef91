//! The generated format tables and kernel constants, as a user of `clspec-api` sees them.

use anyhow::Result;
use clspec_api::format::minimum::{self, Access, Device, Profile};
use clspec_api::format::pairing::{self, Pairing};
use clspec_api::{
    AddressingMode, ChannelOrder, ChannelType, FilterMode, ImageFormat, MemObjectType, Version, clk,
};
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![required_formats_follow_the_device, pairing_rules, sampler_bits]
}

fn required_formats_follow_the_device() -> Result<()> {
    use MemObjectType as T;
    const WRITES: &str = "cl_khr_3d_image_writes";
    let cases = [
        ((1, 0), Profile::Full, WRITES, T::IMAGE3D, Access::Write, 11),
        ((1, 0), Profile::Full, "", T::IMAGE3D, Access::Write, 0),
        ((1, 0), Profile::Full, "", T::IMAGE3D, Access::Read, 11),
        ((1, 1), Profile::Full, "", T::IMAGE1D, Access::Read, 0),
        ((1, 2), Profile::Full, "", T::IMAGE1D, Access::Read, 11),
        ((1, 2), Profile::Full, "", T::IMAGE2D, Access::ReadAndWrite, 0),
        ((2, 0), Profile::Full, "", T::IMAGE2D, Access::Read, 40),
        ((2, 0), Profile::Full, "cl_khr_gl_depth_images", T::IMAGE2D, Access::Read, 42),
        ((2, 0), Profile::Full, "cl_khr_gl_depth_images_x", T::IMAGE2D, Access::Write, 39),
        ((2, 1), Profile::Full, "", T::IMAGE3D, Access::Read, 38),
        ((2, 2), Profile::Full, "", T::IMAGE1D_BUFFER, Access::Read, 37),
        ((3, 0), Profile::Full, "", T::IMAGE2D, Access::ReadAndWrite, 18),
        ((3, 0), Profile::Full, "", T::BUFFER, Access::Read, 0),
        ((3, 0), Profile::Embedded, WRITES, T::IMAGE3D, Access::Write, 10),
        ((3, 0), Profile::Embedded, "", T::IMAGE2D, Access::ReadAndWrite, 0),
        ((9, 0), Profile::Full, "", T::IMAGE2D, Access::Write, 11),
    ];
    for ((major, minor), profile, extensions, image_type, access, count) in cases {
        let device = Device::new(Version::new(major, minor, 7), profile, extensions);
        assert_eq!(
            minimum::required(&device, image_type, access).len(),
            count,
            "{device:?} {image_type} {access:?}"
        );
    }
    Ok(())
}

fn pairing_rules() -> Result<()> {
    let check = |order, channel_type| pairing::check(ImageFormat::new(order, channel_type));
    assert_eq!(check(ChannelOrder::R, ChannelType::UNORM_SHORT_555), Pairing::Forbidden);
    assert_eq!(check(ChannelOrder::BGRA, ChannelType::UNORM_INT_101010_2), Pairing::Forbidden);
    assert_eq!(check(ChannelOrder::DEPTH_STENCIL, ChannelType::UNORM_INT8), Pairing::Forbidden);
    assert_eq!(check(ChannelOrder::RGB, ChannelType::UNORM_INT8), Pairing::Disputed);
    assert_eq!(check(ChannelOrder::RGBX, ChannelType::UNORM_INT_101010), Pairing::Allowed);
    for row in minimum::TABLES.iter().flat_map(|table| table.rows) {
        assert_eq!(pairing::check(row.format), Pairing::Allowed, "{}", row.format);
    }
    Ok(())
}

fn sampler_bits() -> Result<()> {
    let sampler =
        clk::CLK_NORMALIZED_COORDS_FALSE | clk::CLK_ADDRESS_CLAMP | clk::CLK_FILTER_NEAREST;
    let fields = (sampler.normalized_coords(), sampler.addressing_mode(), sampler.filter_mode());
    assert_eq!(fields, (false, Some(AddressingMode::CLAMP), Some(FilterMode::NEAREST)));
    assert_eq!((sampler | clk::CLK_FILTER_LINEAR).filter_mode(), None);
    Ok(())
}
