//! The sRGB, packed and depth formats, which the recordings lack, against OpenGL with no window.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use bytemuck::{cast_slice, pod_collect_to_vec};
use clspec_image::kind::D2;
use clspec_image::{ChannelOrder, Image, ImageFormat, Layout};
use clspec_tests::outside::Missing;

pub fn tests() -> Vec<libtest_mimic::Trial> {
    clspec_tests::tests![both_ways]
}

const SIDE: i32 = 64;
const PIXELS: usize = (SIDE * SIDE) as usize;

/// OpenGL's internal format, format and type, and the bytes in a pixel.
#[derive(Clone, Copy)]
struct Texels(u32, u32, u32, usize);

const RGB: u32 = 0x1907;
const RGBA: u32 = 0x1908;
const BGRA: u32 = 0x80E1;
const DEPTH: u32 = 0x1902;
const UNSIGNED_BYTE: u32 = 0x1401;
const UNSIGNED_SHORT: u32 = 0x1403;
const FLOAT: u32 = 0x1406;
const SRGB8_ALPHA8: u32 = 0x8C43;
const RGBA32F: u32 = 0x8814;
const RGB10_A2: u32 = 0x8059;
const UNSIGNED_INT_2_10_10_10_REV: u32 = 0x8368;
const COLORS: Texels = Texels(RGBA32F, RGBA, FLOAT, 16);

const FORMATS: [(ImageFormat, Texels); 9] = [
    (ImageFormat::SRGBA_UNORM_INT8, Texels(SRGB8_ALPHA8, RGBA, UNSIGNED_BYTE, 4)),
    (ImageFormat::SBGRA_UNORM_INT8, Texels(SRGB8_ALPHA8, BGRA, UNSIGNED_BYTE, 4)),
    // RGB565 as UNSIGNED_SHORT_5_6_5, and RGB5_A1 as UNSIGNED_SHORT_1_5_5_5_REV.
    (ImageFormat::RGB_UNORM_SHORT_565, Texels(0x8D62, RGB, 0x8363, 2)),
    (ImageFormat::RGB_UNORM_SHORT_555, Texels(0x8057, BGRA, 0x8366, 2)),
    (ImageFormat::RGB_UNORM_INT_101010, Texels(RGB10_A2, BGRA, UNSIGNED_INT_2_10_10_10_REV, 4)),
    (
        ImageFormat::ABGR_UNORM_INT_2_101010_EXT,
        Texels(RGB10_A2, RGBA, UNSIGNED_INT_2_10_10_10_REV, 4),
    ),
    // UNSIGNED_INT_10_10_10_2, DEPTH_COMPONENT16 and DEPTH_COMPONENT32F.
    (ImageFormat::RGBA_UNORM_INT_101010_2, Texels(RGB10_A2, RGBA, 0x8036, 4)),
    (ImageFormat::DEPTH_UNORM_INT16, Texels(0x81A5, DEPTH, UNSIGNED_SHORT, 2)),
    (ImageFormat::DEPTH_FLOAT, Texels(0x8CAC, DEPTH, FLOAT, 4)),
];

fn both_ways() -> Result<()> {
    let gl = Gl::open()?;
    let mut rng = fastrand::Rng::with_seed(1);
    let colors: Vec<[f32; 4]> = (0..PIXELS).map(|_| [(); 4].map(|()| rng.f32())).collect();
    for (format, texels) in FORMATS {
        let layout = Layout::<D2>::new(format, [SIDE as usize; 2])?;
        let fields = format.layout().expect("it has a layout").fields;
        let ours = Image::<D2>::from_colors(format, [SIDE as usize; 2], &colors)?;
        let our_colors = ours.to_colors::<[f32; 4]>()?;

        let (their_pixels, their_colors) = if format.order == ChannelOrder::DEPTH {
            let (depths, floats): (Vec<_>, _) =
                (colors.iter().map(|color| color[0]).collect(), Texels(texels.0, DEPTH, FLOAT, 4));
            let read: Vec<f32> = pod_collect_to_vec(&gl.convert(ours.bytes(), texels, floats)?);
            (
                gl.convert(cast_slice(&depths), floats, texels)?,
                read.into_iter().map(|depth| [depth; 4]).collect(),
            )
        } else {
            let read: Vec<[f32; 4]> =
                pod_collect_to_vec(&gl.convert(ours.bytes(), texels, COLORS)?);
            (gl.convert(cast_slice(&colors), COLORS, texels)?, read)
        };

        // Mesa approximates the sRGB curve, and rounds through other widths. So reads must come
        // back to the same code, and writes to within one.
        let round_trip = Image::<D2>::from_colors(format, [SIDE as usize; 2], &their_colors)?;
        let differing = round_trip
            .to_colors::<[f32; 4]>()?
            .iter()
            .zip(&our_colors)
            .filter(|(a, b)| a != b)
            .count();
        ensure!(differing == 0, "{format}: OpenGL reads {differing} pixels as other codes");

        let size = layout.pixel_size();
        for (ours, theirs) in ours.bytes().chunks(size).zip(their_pixels.chunks(size)) {
            for field in fields {
                let code = |pixel: &[u8]| {
                    pixel.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
                        >> field.offset
                        & ((1 << field.bits) - 1)
                };
                ensure!(
                    code(ours).abs_diff(code(theirs)) <= 1,
                    "{format}: OpenGL writes {theirs:x?} for {ours:x?}"
                );
            }
        }
    }
    Ok(())
}

/// A context that is current on this thread.
struct Gl {
    find: unsafe extern "C" fn(*const c_char) -> *const c_void,
}

/// Calls an EGL or OpenGL function, whose parameter types are those of the arguments.
macro_rules! call {
    ($gl:expr, $name:literal($($arg:expr),*) $(-> $output:ty)?) => {{
        let name: &CStr = $name;
        let function = ($gl.find)(name.as_ptr());
        ensure!(!function.is_null(), "EGL lacks {name:?}");
        let function =
            std::mem::transmute::<*const c_void, unsafe extern "C" fn($(call!(@type $arg)),*) $(-> $output)?>(function);
        function($($arg),*)
    }};
    (@type $arg:expr) => { _ };
}

impl Gl {
    fn open() -> Result<Self> {
        const SURFACELESS_MESA: u32 = 0x31DD;
        const OPENGL_API: u32 = 0x30A2;
        let missing = || {
            Missing(
                "Mesa's EGL and software OpenGL: libegl1, libegl-mesa0 and libgl1-mesa-dri".into(),
            )
        };
        let none = null_mut::<c_void>();
        // SAFETY: the types are those of the EGL 1.5 header, and the library is never unloaded.
        unsafe {
            let library = Box::leak(Box::new(
                libloading::Library::new("libEGL.so.1").map_err(|_| missing())?,
            ));
            let gl = Self { find: *library.get("eglGetProcAddress")? };
            let display =
                call!(gl, c"eglGetPlatformDisplay"(SURFACELESS_MESA, none, none) -> *mut c_void);
            ensure!(call!(gl, c"eglInitialize"(display, none, none) -> u32) == 1, missing());
            call!(gl, c"eglBindAPI"(OPENGL_API) -> u32);
            let context = call!(gl, c"eglCreateContext"(display, none, none, none) -> *mut c_void);
            ensure!(
                !context.is_null()
                    && call!(gl, c"eglMakeCurrent"(display, none, none, context) -> u32) == 1,
                missing()
            );
            Ok(gl)
        }
    }

    /// Uploads `bytes` as `from`, and reads them back as `to`. Colours are drawn across, which
    /// applies the sRGB curve.
    fn convert(&self, bytes: &[u8], from: Texels, to: Texels) -> Result<Vec<u8>> {
        const TEXTURE_2D: u32 = 0x0DE1;
        const READ_AND_DRAW_FRAMEBUFFERS: [u32; 2] = [0x8CA8, 0x8CA9];
        const COLOR_ATTACHMENT0: u32 = 0x8CE0;
        const FRAMEBUFFER_SRGB: u32 = 0x8DB9;
        const COLOR_BUFFER_BIT: u32 = 0x4000;
        const NEAREST: u32 = 0x2600;

        ensure!(bytes.len() == PIXELS * from.3);
        let mut converted = vec![0u8; PIXELS * to.3];
        let drawn = from.1 != DEPTH;
        let textures =
            [(from, bytes.as_ptr()), (to, null())].into_iter().take(1 + usize::from(drawn));
        // SAFETY: the types are those of OpenGL 3, and both slices hold a whole texture.
        unsafe {
            for ((Texels(internal, format, ty, _), data), target) in
                textures.zip(READ_AND_DRAW_FRAMEBUFFERS)
            {
                let (mut texture, mut framebuffer) = (0u32, 0u32);
                call!(self, c"glGenTextures"(1, &raw mut texture));
                call!(self, c"glBindTexture"(TEXTURE_2D, texture));
                call!(
                    self,
                    c"glTexImage2D"(TEXTURE_2D, 0, internal, SIDE, SIDE, 0, format, ty, data)
                );
                if drawn {
                    call!(self, c"glGenFramebuffers"(1, &raw mut framebuffer));
                    call!(self, c"glBindFramebuffer"(target, framebuffer));
                    call!(
                        self,
                        c"glFramebufferTexture2D"(
                            target,
                            COLOR_ATTACHMENT0,
                            TEXTURE_2D,
                            texture,
                            0
                        )
                    );
                }
            }
            if drawn {
                call!(self, c"glEnable"(FRAMEBUFFER_SRGB));
                call!(
                    self,
                    c"glBlitFramebuffer"(
                        0,
                        0,
                        SIDE,
                        SIDE,
                        0,
                        0,
                        SIDE,
                        SIDE,
                        COLOR_BUFFER_BIT,
                        NEAREST
                    )
                );
            }
            call!(self, c"glGetTexImage"(TEXTURE_2D, 0, to.1, to.2, converted.as_mut_ptr()));
            let error = call!(self, c"glGetError"() -> u32);
            ensure!(error == 0, "OpenGL error {error:#x}");
        }
        Ok(converted)
    }
}
