//! OpenCV, through a small C++ file that is compiled when a suite asks for it.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clspec_image::{ChannelOrder, ChannelType, ImageFormat};
use libloading::Library;

type Convert = unsafe extern "C" fn(&Recipe, bool, *mut u8, *mut u8, c_int, c_int);

pub struct OpenCv {
    pub name: String,
    convert: Convert,
}

/// How OpenCV makes a format. As `Recipe` in `opencv.cpp`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Recipe {
    bits: c_int,
    channels: c_int,
    scale: f64,
    order: c_int,
    is_signed: bool,
    is_half: bool,
}

impl Recipe {
    /// `None` if OpenCV has no such format.
    pub fn of(format: ImageFormat) -> Option<Self> {
        let (channels, order) = match (format.order, format.channel_type) {
            (ChannelOrder::R, _) => (1, 0),
            (ChannelOrder::RG, _) => (2, 0),
            (ChannelOrder::RGBA, _) => (4, 0),
            (ChannelOrder::BGRA, ChannelType::UNORM_INT8) => (4, 1),
            (ChannelOrder::RGB, ChannelType::UNORM_SHORT_565) => (2, 2),
            _ => return None,
        };
        let (bits, scale, is_signed, is_half) = match format.channel_type {
            ChannelType::UNORM_INT8 | ChannelType::UNORM_SHORT_565 => (8, 255.0, false, false),
            ChannelType::UNORM_INT16 => (16, 65535.0, false, false),
            ChannelType::SNORM_INT8 => (8, 127.0, true, false),
            ChannelType::SNORM_INT16 => (16, 32767.0, true, false),
            ChannelType::HALF_FLOAT => (16, 1.0, false, true),
            _ => return None,
        };
        Some(Self { bits, channels, scale, order, is_signed, is_half })
    }
}

impl OpenCv {
    /// Needs a C++ compiler and OpenCV 4, under `OPENCV_PREFIX` or else `/usr`.
    pub fn load() -> Result<Self> {
        let prefix = std::env::var("OPENCV_PREFIX").unwrap_or_else(|_| "/usr".to_owned());
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("peer.so");
        let compiled = Command::new("c++")
            .args([
                "-O2",
                "-shared",
                "-fPIC",
                concat!(env!("CARGO_MANIFEST_DIR"), "/src/peers/opencv.cpp"),
            ])
            .args([
                format!("-I{prefix}/include/opencv4"),
                format!("-L{prefix}/lib"),
                format!("-Wl,-rpath,{prefix}/lib"),
            ])
            .args(["-lopencv_imgproc", "-lopencv_core", "-o"])
            .arg(&path)
            .output()
            .context("cannot run c++")?;
        ensure!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        // SAFETY: the library is `opencv.cpp`, whose functions have these types, and it is never
        // unloaded.
        unsafe {
            // OpenCV leaves destructors with each thread that used it, so it must outlive them all.
            let library = Box::leak(Box::new(Library::new(&path)?));
            let version =
                CStr::from_ptr(library.get::<extern "C" fn() -> *const c_char>("version")?());
            let name = format!("OpenCV {}", version.to_string_lossy());
            let convert = *library.get("convert")?;
            Ok(Self { name, convert })
        }
    }

    /// Colours to pixels if `encode`, else back. The pixels fill a multiple of 64 rows of `width`.
    pub fn convert(
        &self,
        recipe: Recipe,
        encode: bool,
        width: usize,
        input: &[u8],
        output: &mut [u8],
    ) {
        let sides = [(input.as_ptr().cast_mut(), input.len()), (output.as_mut_ptr(), output.len())];
        let colors = sides[usize::from(!encode)];
        let pixels = sides[usize::from(encode)];
        let height = colors.1 / 16 / width;
        assert!(
            height.is_multiple_of(64)
                && pixels.1 == width * height * (recipe.bits / 8 * recipe.channels) as usize
        );
        // SAFETY: both hold `width * height` items, and only the output is written.
        unsafe {
            (self.convert)(&recipe, encode, colors.0, pixels.0, width as c_int, height as c_int)
        }
    }
}
