//! Finds OpenGL buffers, textures and renderbuffers, and copies their contents.
//!
//! A [`Gl`] is only ever lent on the thread where its context is current, which is what each call here needs.

use std::ptr::null_mut;

use clspec_api::MemObjectType;
use clspec_api::driver::Result;

use super::api::{Gl, Pointer};
use super::formats::{self, Format};
use crate::geometry::image::Image;

const TEXTURE_1D: u32 = 0x0DE0;
const TEXTURE_2D: u32 = 0x0DE1;
const TEXTURE_3D: u32 = 0x806F;
const TEXTURE_1D_ARRAY: u32 = 0x8C18;
const TEXTURE_2D_ARRAY: u32 = 0x8C1A;
const TEXTURE_BUFFER: u32 = 0x8C2A;
const TEXTURE_RECTANGLE: u32 = 0x84F5;
const TEXTURE_CUBE_MAP: u32 = 0x8513;
const CUBE_FACES: std::ops::RangeInclusive<u32> = 0x8515..=0x851A;
const COPY_READ_BUFFER: u32 = 0x8F36;
const RENDERBUFFER: u32 = 0x8D41;

const BUFFER_SIZE: u32 = 0x8764;
/// Width, height and depth.
const TEXTURE_SIZE: [u32; 3] = [0x1000, 0x1001, 0x8071];
const TEXTURE_INTERNAL_FORMAT: u32 = 0x1003;
const TEXTURE_BASE_LEVEL: u32 = 0x813C;
const TEXTURE_MAX_LEVEL: u32 = 0x813D;
const TEXTURE_MAG_FILTER: u32 = 0x2800;
const TEXTURE_MIN_FILTER: u32 = 0x2801;
const TEXTURE_BUFFER_DATA_STORE_BINDING: u32 = 0x8C2D;
const TEXTURE_BUFFER_OFFSET: u32 = 0x919D;
const NEAREST: i32 = 0x2600;
/// Width, height, internal format and samples.
const RENDERBUFFER_FACTS: [u32; 4] = [0x8D42, 0x8D43, 0x8D44, 0x8CAB];

/// An OpenGL object, as the application names it.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Buffer(u32),
    Texture { name: u32, target: u32, level: i32 },
    Renderbuffer(u32),
}

pub(crate) struct Found {
    pub size: usize,
    pub image: Option<Image>,
    format: Option<Format>,
}

/// Unbinds on drop: a binding would keep the object alive after the application deletes it.
struct Binding {
    bind: unsafe extern "system" fn(u32, u32),
    target: u32,
}

impl Binding {
    fn new(bind: unsafe extern "system" fn(u32, u32), target: u32, name: u32) -> Self {
        // SAFETY: plain numbers, which OpenGL checks.
        unsafe { bind(target, name) };
        Self { bind, target }
    }
}

impl Drop for Binding {
    fn drop(&mut self) {
        // SAFETY: 0 names no object, and OpenGL checks the target.
        unsafe { (self.bind)(self.target, 0) };
    }
}

impl Gl {
    /// The first error since this was last called.
    fn error(&self) -> Option<u32> {
        // SAFETY: takes nothing. The count is bounded because a lost context reports errors for ever.
        std::iter::repeat_with(|| unsafe { (self.glGetError)() })
            .take(16)
            .take_while(|&error| error != 0)
            .reduce(|first, _| first)
    }

    fn level_parameter(&self, target: u32, level: i32, name: u32) -> u32 {
        let mut value = 0;
        // SAFETY: each name used here has one value.
        unsafe { (self.glGetTexLevelParameteriv)(target, level, name, &mut value) };
        value.cast_unsigned()
    }

    fn parameter(
        get: unsafe extern "system" fn(u32, u32, *mut i32),
        target: u32,
        name: u32,
    ) -> i32 {
        let mut value = 0;
        // SAFETY: each name used here has one value.
        unsafe { get(target, name, &mut value) };
        value
    }
}

impl Source {
    pub fn name(self) -> u32 {
        let (Self::Buffer(name) | Self::Texture { name, .. } | Self::Renderbuffer(name)) = self;
        name
    }

    fn bind(self, gl: &Gl) -> Result<Binding> {
        let (noun, exists, bind, target) = match self {
            Self::Buffer(_) => ("buffer", gl.glIsBuffer, gl.glBindBuffer, COPY_READ_BUFFER),
            Self::Renderbuffer(_) => {
                ("renderbuffer", gl.glIsRenderbuffer, gl.glBindRenderbuffer, RENDERBUFFER)
            }
            Self::Texture { target, .. } => {
                let target = if CUBE_FACES.contains(&target) { TEXTURE_CUBE_MAP } else { target };
                ("texture", gl.glIsTexture, gl.glBindTexture, target)
            }
        };
        let name = self.name();
        // SAFETY: a plain number, which OpenGL checks.
        ensure!(unsafe { exists(name) } != 0, INVALID_GL_OBJECT, "{name} is not an OpenGL {noun}");
        gl.error();
        let binding = Binding::new(bind, target, name);
        ensure!(
            gl.error().is_none(),
            INVALID_GL_OBJECT,
            "the {noun} {name} is not of the target {target:#x}"
        );
        Ok(binding)
    }

    fn kind(self) -> Result<MemObjectType> {
        Ok(match self {
            Self::Buffer(_) => MemObjectType::BUFFER,
            Self::Renderbuffer(_) => MemObjectType::IMAGE2D,
            Self::Texture { target, .. } => match target {
                TEXTURE_1D => MemObjectType::IMAGE1D,
                TEXTURE_1D_ARRAY => MemObjectType::IMAGE1D_ARRAY,
                TEXTURE_BUFFER => MemObjectType::IMAGE1D_BUFFER,
                TEXTURE_2D_ARRAY => MemObjectType::IMAGE2D_ARRAY,
                TEXTURE_3D => MemObjectType::IMAGE3D,
                TEXTURE_2D | TEXTURE_RECTANGLE => MemObjectType::IMAGE2D,
                _ if CUBE_FACES.contains(&target) => MemObjectType::IMAGE2D,
                _ => {
                    refuse!(INVALID_VALUE, "{target:#x} is not a texture target that can be shared")
                }
            },
        })
    }

    /// Refuses an object that would not become a `kind`.
    pub fn only(self, kind: MemObjectType) -> Result<Self> {
        ensure!(
            self.kind()? == kind,
            INVALID_VALUE,
            "the texture target is not that of a {kind:?}"
        );
        Ok(self)
    }

    pub(super) fn find(self, gl: &Gl) -> Result<Found> {
        let kind = self.kind()?;
        let binding = self.bind(gl)?;
        let (size, internal) = match self {
            Self::Buffer(name) => {
                let mut size = 0;
                // SAFETY: the size is one value.
                unsafe { (gl.glGetBufferParameteri64v)(binding.target, BUFFER_SIZE, &mut size) };
                ensure!(size > 0, INVALID_GL_OBJECT, "the buffer {name} has no data store");
                return Ok(Found {
                    size: size.try_into().unwrap_or(usize::MAX),
                    image: None,
                    format: None,
                });
            }
            Self::Renderbuffer(name) => {
                let [width, height, internal, samples] = RENDERBUFFER_FACTS.map(|fact| {
                    Gl::parameter(gl.glGetRenderbufferParameteriv, RENDERBUFFER, fact)
                        .cast_unsigned()
                });
                ensure!(samples == 0, INVALID_OPERATION, "the renderbuffer {name} is multisampled");
                ([width, height, 1], internal)
            }
            Self::Texture { target, level, .. } => {
                let [base, last] = match target {
                    TEXTURE_BUFFER => [0, 0],
                    _ => [TEXTURE_BASE_LEVEL, TEXTURE_MAX_LEVEL]
                        .map(|name| Gl::parameter(gl.glGetTexParameteriv, binding.target, name)),
                };
                // A layer count does not shrink from level to level.
                let axes = match kind {
                    MemObjectType::IMAGE3D => 3,
                    MemObjectType::IMAGE1D_ARRAY => 1,
                    _ => 2,
                };
                let longest = TEXTURE_SIZE[..axes]
                    .iter()
                    .map(|&side| gl.level_parameter(target, base, side))
                    .max();
                let last = last.min(
                    base.saturating_add_unsigned(longest.and_then(u32::checked_ilog2).unwrap_or(0)),
                );
                ensure!(
                    (base..=last).contains(&level),
                    INVALID_MIP_LEVEL,
                    "the texture has levels {base} to {last}, not {level}"
                );
                let fact = |name| gl.level_parameter(target, level, name);
                (TEXTURE_SIZE.map(fact), fact(TEXTURE_INTERNAL_FORMAT))
            }
        };
        ensure!(!size.contains(&0), INVALID_GL_OBJECT, "the object {} has no pixels", self.name());
        let Some(format) = formats::find(internal) else {
            refuse!(
                INVALID_IMAGE_FORMAT_DESCRIPTOR,
                "OpenCL has no format for the internal format {internal:#x}"
            );
        };
        let image =
            Image::new(kind, format.image, size.map(|side| side as usize), &Default::default())?;
        Ok(Found { size: image.byte_len(), image: Some(image), format: Some(format) })
    }

    pub(super) fn transfer(self, gl: &Gl, bytes: &mut [u8], upload: bool) -> Result<()> {
        // Looked up again, so that an object which has been given more pixels since cannot overrun the bytes.
        let found = self.find(gl)?;
        ensure!(
            found.size == bytes.len(),
            INVALID_GL_OBJECT,
            "the object {} has changed size since it was shared",
            self.name()
        );
        let (_binding, bytes) = (self.bind(gl)?, bytes.as_mut_ptr().cast());
        let size = found.image.map_or([0; 3], |image| image.size.map(|side| side as i32));
        // SAFETY: the slice is as long as the packed object, which is bound.
        unsafe {
            match (self, found.format) {
                (Self::Texture { target: TEXTURE_BUFFER, .. }, _) => {
                    let [buffer, offset] =
                        [TEXTURE_BUFFER_DATA_STORE_BINDING, TEXTURE_BUFFER_OFFSET]
                            .map(|name| gl.level_parameter(TEXTURE_BUFFER, 0, name));
                    let _binding = Self::Buffer(buffer).bind(gl)?;
                    transfer_buffer(gl, offset as usize, found.size, bytes, upload);
                }
                (Self::Texture { target, level, .. }, Some(format)) => {
                    transfer_texture(gl, target, level, size, format, bytes, upload)
                }
                (Self::Renderbuffer(name), Some(format)) => {
                    transfer_renderbuffer(gl, name, size, format, bytes, upload)
                }
                _ => transfer_buffer(gl, 0, found.size, bytes, upload),
            }
            (gl.glFinish)();
        }
        gl.error().map_or(Ok(()), |error| {
            Err(refusal!(OUT_OF_RESOURCES, "copying the object gave OpenGL error {error:#x}"))
        })
    }
}

/// # Safety
/// `bytes` is valid for `len` bytes.
unsafe fn transfer_buffer(gl: &Gl, offset: usize, len: usize, bytes: Pointer, upload: bool) {
    let copy = if upload { gl.glBufferSubData } else { gl.glGetBufferSubData };
    // SAFETY: OpenGL moves `len` bytes, which `bytes` has.
    unsafe { copy(COPY_READ_BUFFER, offset.cast_signed(), len.cast_signed(), bytes) }
}

/// # Safety
/// `bytes` is valid for the packed pixels of that level of the bound texture.
unsafe fn transfer_texture(
    gl: &Gl,
    target: u32,
    level: i32,
    size: [i32; 3],
    format: Format,
    bytes: Pointer,
    upload: bool,
) {
    let ([width, height, depth], Format { channels, element, .. }) = (size, format);
    // SAFETY: rows are packed in this context, so OpenGL moves exactly the level's pixels, which `bytes` has.
    unsafe {
        match target {
            _ if !upload => (gl.glGetTexImage)(target, level, channels, element, bytes),
            TEXTURE_1D => (gl.glTexSubImage1D)(target, level, 0, width, channels, element, bytes),
            TEXTURE_3D | TEXTURE_2D_ARRAY => (gl.glTexSubImage3D)(
                target, level, 0, 0, 0, width, height, depth, channels, element, bytes,
            ),
            _ => (gl.glTexSubImage2D)(target, level, 0, 0, width, height, channels, element, bytes),
        }
    }
}

/// Goes through a texture, since a renderbuffer has no pixel transfers of its own.
///
/// # Safety
/// `bytes` is valid for the packed pixels of the renderbuffer.
unsafe fn transfer_renderbuffer(
    gl: &Gl,
    name: u32,
    size: [i32; 3],
    format: Format,
    bytes: Pointer,
    upload: bool,
) {
    let ([width, height, _], Format { internal, channels, element, .. }) = (size, format);
    let mut texture = 0;
    // SAFETY: `bytes` has the renderbuffer's pixels, and the texture has its size and format.
    unsafe {
        (gl.glGenTextures)(1, &mut texture);
        (gl.glBindTexture)(TEXTURE_2D, texture);
        // Only a complete texture can be copied.
        (gl.glTexParameteri)(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST);
        (gl.glTexParameteri)(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST);
        let pixels = if upload { bytes } else { null_mut() };
        (gl.glTexImage2D)(
            TEXTURE_2D,
            0,
            internal.cast_signed(),
            width,
            height,
            0,
            channels,
            element,
            pixels,
        );
        let ends = [(name, RENDERBUFFER), (texture, TEXTURE_2D)];
        let (from, to) = (ends[usize::from(upload)], ends[usize::from(!upload)]);
        (gl.glCopyImageSubData)(
            from.0, from.1, 0, 0, 0, 0, to.0, to.1, 0, 0, 0, 0, width, height, 1,
        );
        if !upload {
            (gl.glGetTexImage)(TEXTURE_2D, 0, channels, element, bytes);
        }
        (gl.glDeleteTextures)(1, &texture);
    }
}
