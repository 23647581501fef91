//! Sharing between the embedded driver and Mesa, through surfaceless EGL.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

use anyhow::Result;
use clspec::ErrorKind::{InUse, InvalidArgument};
use clspec::prelude::*;
use clspec::{GlContext, GlMemory, GlObject};
use clspec_tests::outside::Missing;
use clspec_tests::tests;

use crate::any_driver::{contents, pause, refused, second_queue};

const ARRAY_BUFFER: u32 = 0x8892;
const TEXTURE_2D: u32 = 0x0DE1;
const TEXTURE_3D: u32 = 0x806F;
const RGBA: u32 = 0x1908;
const RGBA8: u32 = 0x8058;
const UNSIGNED_BYTE: u32 = 0x1401;

type Pointer = *mut c_void;

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![
        buffers_and_textures_cross_both_ways,
        shared_memory_is_usable_only_while_acquired,
        robust_and_no_error_contexts_share
    ]
}

/// An OpenGL 4.5 context that is current on this thread, and never destroyed.
struct Gl {
    address_of: unsafe extern "system" fn(*const c_char) -> Pointer,
    handles: GlContext,
}

/// Calls an EGL or OpenGL function, with the type of each argument.
macro_rules! call {
    ($gl:expr, $name:literal($($value:expr => $ty:ty),* $(,)?) $(-> $result:ty)?) => {
        // SAFETY: each use states the function's C signature, and passes memory of the size that it names.
        unsafe {
            type Function = unsafe extern "system" fn($($ty),*) $(-> $result)?;
            std::mem::transmute::<Pointer, Function>($gl.function($name))($($value),*)
        }
    };
}

impl Gl {
    fn new() -> Result<Self> {
        Self::with_attributes(&[])
    }

    fn with_attributes(attributes: &[i32]) -> Result<Self> {
        let missing = || {
            Missing("Mesa's surfaceless EGL, from libegl1, libegl-mesa0 and libgl1-mesa-dri".into())
        };
        // SAFETY: this is the system's EGL, whose function has this type, and it stays loaded.
        let address_of = unsafe {
            let library = Box::leak(Box::new(
                libloading::Library::new("libEGL.so.1").map_err(|_| missing())?,
            ));
            *library.get("eglGetProcAddress")?
        };
        let gl = Self {
            address_of,
            handles: GlContext::Egl { display: null_mut(), context: null_mut() },
        };
        let (surfaceless, opengl_api, attributes) =
            (0x31DD, 0x30A2, [attributes, &[0x3038]].concat());
        let display = call!(gl, c"eglGetPlatformDisplay"(
            surfaceless => u32,
            null_mut() => Pointer,
            null() => *const isize,
        ) -> Pointer);
        if call!(gl, c"eglInitialize"(display => Pointer, null_mut() => *mut i32, null_mut() => *mut i32) -> u32)
            == 0
        {
            return Err(missing().into());
        }
        call!(gl, c"eglBindAPI"(opengl_api => u32) -> u32);
        let none = null_mut();
        let context = call!(gl, c"eglCreateContext"(
            display => Pointer,
            none => Pointer,
            none => Pointer,
            attributes.as_ptr() => *const i32,
        ) -> Pointer);
        assert_eq!(
            call!(gl, c"eglMakeCurrent"(
                display => Pointer,
                none => Pointer,
                none => Pointer,
                context => Pointer,
            ) -> u32),
            1
        );
        Ok(Self { handles: GlContext::Egl { display, context }, ..gl })
    }

    fn function(&self, name: &CStr) -> Pointer {
        // SAFETY: the name ends with a NUL.
        std::ptr::NonNull::new(unsafe { (self.address_of)(name.as_ptr()) })
            .expect("Mesa has the function")
            .as_ptr()
    }

    fn queue(&self) -> Result<Queue> {
        let device = Device::embedded()?;
        // SAFETY: the OpenGL context is never destroyed.
        let context = unsafe { Context::with_gl(&device, self.handles) }?;
        Ok(Queue::with_properties(&context, &device, CommandQueueProperties::empty())?)
    }

    fn buffer(&self, queue: &Queue, bytes: [u8; 4]) -> Result<Buffer<u8>> {
        let (mut name, dynamic_draw) = (0, 0x88E8);
        call!(self, c"glGenBuffers"(1 => i32, &mut name => *mut u32));
        call!(self, c"glBindBuffer"(ARRAY_BUFFER => u32, name => u32));
        call!(self, c"glBufferData"(ARRAY_BUFFER => u32, 4 => isize, bytes.as_ptr() => *const u8, dynamic_draw => u32));
        call!(self, c"glFinish"());
        // SAFETY: the buffer is initialised, finished with and never deleted.
        Ok(unsafe { Buffer::from_gl_buffer(queue.context(), name, MemFlags::READ_WRITE) }?)
    }

    /// What the last buffer holds.
    fn buffer_bytes(&self) -> [u8; 4] {
        let mut bytes = [0; 4];
        call!(self, c"glGetBufferSubData"(ARRAY_BUFFER => u32, 0 => isize, 4 => isize, bytes.as_mut_ptr() => *mut u8));
        bytes
    }

    /// A texture of two pixels along its last axis, each `color`.
    fn texture(&self, target: u32, color: [u8; 4]) -> u32 {
        let mut name = 0;
        call!(self, c"glCreateTextures"(target => u32, 1 => i32, &mut name => *mut u32));
        if target == TEXTURE_2D {
            call!(self, c"glTextureStorage2D"(name => u32, 1 => i32, RGBA8 => u32, 1 => i32, 2 => i32));
        } else {
            call!(self, c"glTextureStorage3D"(name => u32, 1 => i32, RGBA8 => u32, 1 => i32, 1 => i32, 2 => i32));
        }
        call!(self, c"glClearTexImage"(
            name => u32,
            0 => i32,
            RGBA => u32,
            UNSIGNED_BYTE => u32,
            color.as_ptr() => *const u8,
        ));
        call!(self, c"glFinish"());
        name
    }

    fn pixels(&self, name: u32) -> [[u8; 4]; 2] {
        let mut pixels = [[0; 4]; 2];
        call!(self, c"glGetTextureImage"(
            name => u32,
            0 => i32,
            RGBA => u32,
            UNSIGNED_BYTE => u32,
            8 => i32,
            pixels.as_mut_ptr() => *mut [u8; 4],
        ));
        pixels
    }
}

fn buffers_and_textures_cross_both_ways() -> Result<()> {
    let gl = Gl::new()?;
    let (queue, flags) = (gl.queue()?, MemFlags::READ_WRITE);
    let (mut buffer, flat_name, deep_name) = (
        gl.buffer(&queue, [1, 2, 3, 4])?,
        gl.texture(TEXTURE_2D, [5; 4]),
        gl.texture(TEXTURE_3D, [6; 4]),
    );
    // SAFETY: the textures are initialised, finished with and never deleted.
    let (mut flat, mut deep) = unsafe {
        refused(
            Image3d::from_gl_texture(queue.context(), TEXTURE_2D, 0, flat_name, flags),
            InvalidArgument,
            &["image3d_t"],
        );
        let flat = Image2d::from_gl_texture(queue.context(), TEXTURE_2D, 0, flat_name, flags)?;
        (flat, Image3d::from_gl_texture(queue.context(), TEXTURE_3D, 0, deep_name, flags)?)
    };
    assert!(matches!(buffer.gl_object(), Some(GlObject::Buffer(1..))));
    assert_eq!(
        deep.gl_object(),
        Some(GlObject::Texture { target: TEXTURE_3D, level: 0, name: deep_name })
    );
    assert_eq!(
        (flat.layout().size(), deep.layout().size(), deep.format()?),
        ([1, 2, 1], [1, 1, 2], ImageFormat::RGBA_UNORM_INT8)
    );

    let guard = queue.acquire_gl([
        GlMemory::from(&buffer),
        GlMemory::from(&flat),
        GlMemory::from(&deep),
    ])?;
    queue.submit_copy(&buffer, .., &mut flat, [0..1, 1..2])?;
    queue.submit_copy(&deep, [0..1, 0..1, 0..1], &mut buffer, ..)?;
    queue.write_colors(&mut deep, [0..1, 0..1, 1..2], &[[1.0, 0.0, 0.5, 1.0]])?;
    drop(guard);
    assert_eq!(gl.buffer_bytes(), [6; 4]);
    assert_eq!(
        [gl.pixels(flat_name), gl.pixels(deep_name)],
        [[[5; 4], [1, 2, 3, 4]], [[6; 4], [255, 0, 128, 255]]]
    );
    Ok(())
}

fn shared_memory_is_usable_only_while_acquired() -> Result<()> {
    let gl = Gl::new()?;
    let queue = gl.queue()?;
    let (mut buffer, own) = (gl.buffer(&queue, [1; 4])?, Buffer::<u8>::new(queue.context(), 4)?);
    assert_eq!(own.gl_object(), None);
    refused(contents(&queue, &buffer), InUse, &["acquire_gl"]);
    refused(queue.acquire_gl([&buffer, &own]), InvalidArgument, &["not shared"]);

    let (guard, mut alias) = (queue.acquire_gl([&buffer])?, buffer.clone());
    refused(queue.acquire_gl([&alias]), InUse, &["already acquired"]);
    let mut mapped = queue.map_mut(&mut buffer, ..)?;
    refused(guard.release(), InUse, &["still in use"]);
    mapped.fill(2);
    drop(mapped);
    assert_eq!(gl.buffer_bytes(), [2; 4]);
    refused(queue.fill(&mut alias, .., 0), InUse, &["acquire_gl"]);

    let (guard, other, gate) =
        (queue.acquire_gl([&buffer])?, second_queue(&queue)?, UserEvent::new(queue.context())?);
    other.after([&gate]).submit_fill(&mut buffer, .., 3)?;
    std::thread::scope(|scope| {
        scope.spawn(|| {
            pause();
            gate.complete().unwrap();
        });
        guard.release()
    })?;
    assert_eq!(gl.buffer_bytes(), [3; 4]);
    Ok(())
}

fn robust_and_no_error_contexts_share() -> Result<()> {
    const LOSE_CONTEXT_ON_RESET: [i32; 2] = [0x31BD, 0x31BF];
    const ROBUST_ACCESS: [i32; 2] = [0x31B2, 1];
    const NO_ERROR: [i32; 2] = [0x31B3, 1];
    const VERSION_4: [i32; 2] = [0x3098, 4];
    for attributes in [
        &[VERSION_4, ROBUST_ACCESS, LOSE_CONTEXT_ON_RESET][..],
        &[VERSION_4, NO_ERROR],
        &[VERSION_4, NO_ERROR, LOSE_CONTEXT_ON_RESET],
    ] {
        let gl = Gl::with_attributes(attributes.as_flattened())?;
        let queue = gl.queue()?;
        let mut buffer = gl.buffer(&queue, [1, 2, 3, 4])?;
        let guard = queue.acquire_gl([&buffer])?;
        queue.fill(&mut buffer, 2.., 9)?;
        guard.release()?;
        assert_eq!(gl.buffer_bytes(), [1, 2, 9, 9], "{attributes:x?}");
    }
    Ok(())
}
