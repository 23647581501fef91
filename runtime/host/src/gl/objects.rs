//! Contexts, buffers and images that are made from OpenGL's.

use std::ffi::c_void;

use bytemuck::Pod;
use clspec_image::kind::Kind;

use crate::handle::{Handle, returned};
use crate::memory::check_flags;
use crate::sys::{self, cl_mem};
use crate::{Buffer, Context, Device, Error, Image, MemFlags, Result};

const EXTENSION: &str = "cl_khr_gl_sharing";

/// Apple's driver has the same calls under this name, with a property of its own for the share group.
const APPLE_EXTENSION: &str = "cl_APPLE_gl_sharing";
const CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE: isize = 0x1000_0000;

/// An OpenGL context, as the window system names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum GlContext {
    /// An `EGLDisplay` and an `EGLContext`.
    Egl { display: *mut c_void, context: *mut c_void },
    /// An X11 `Display*` and a `GLXContext`.
    Glx { display: *mut c_void, context: *mut c_void },
    /// An `HDC` and an `HGLRC`.
    Wgl { device_context: *mut c_void, context: *mut c_void },
    /// A `CGLShareGroupObj` of macOS, which `CGLGetShareGroup` gives.
    Cgl { share_group: *mut c_void },
}

/// The OpenGL object that owns some memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum GlObject {
    /// The buffer object of this name.
    Buffer(u32),
    /// One mipmap `level` of the texture `name`, whose `target` is such as `GL_TEXTURE_2D`.
    Texture { target: u32, level: i32, name: u32 },
}

impl Context {
    /// A context that can share the buffers and textures of `gl`.
    ///
    /// The device must have `cl_khr_gl_sharing`, or on macOS `cl_APPLE_gl_sharing`.
    ///
    /// # Safety
    /// The handles in `gl` must be valid until this context and all that belongs to it are dropped.
    pub unsafe fn with_gl(device: &Device, gl: GlContext) -> Result<Self> {
        require_sharing("clCreateContext", std::slice::from_ref(device))?;
        let pair = |system: isize, display: *mut c_void, context: *mut c_void| {
            vec![sys::CL_GL_CONTEXT_KHR, context as isize, system, display as isize]
        };
        let properties = match gl {
            GlContext::Egl { display, context } => pair(sys::CL_EGL_DISPLAY_KHR, display, context),
            GlContext::Glx { display, context } => pair(sys::CL_GLX_DISPLAY_KHR, display, context),
            GlContext::Wgl { device_context, context } => {
                pair(sys::CL_WGL_HDC_KHR, device_context, context)
            }
            GlContext::Cgl { share_group } if device.has_extension(APPLE_EXTENSION) => {
                vec![CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE, share_group as isize]
            }
            GlContext::Cgl { share_group } => {
                vec![sys::CL_CGL_SHAREGROUP_KHR, share_group as isize]
            }
        };
        // SAFETY: each property is paired with the handle that it names, which the caller keeps valid.
        unsafe { Self::create(std::slice::from_ref(device), &properties) }
    }
}

/// The loader forwards these calls to a driver that has no functions for them.
fn require_sharing(call: &'static str, devices: &[Device]) -> Result<()> {
    let shares =
        |device: &Device| device.has_extension(EXTENSION) || device.has_extension(APPLE_EXTENSION);
    match devices.iter().find(|device| !shares(device)) {
        Some(device) => {
            Err(Error::unsupported(call, format_args!("{device:?} does not advertise {EXTENSION}")))
        }
        None => Ok(()),
    }
}

/// `create` is one of the context's calls that share an object.
fn share(
    call: &'static str,
    context: &Context,
    flags: MemFlags,
    create: impl Fn(*mut i32) -> cl_mem,
) -> Result<Handle<cl_mem>> {
    require_sharing(call, context.devices())?;
    check_flags(call, flags)?;
    let raw = context.attempt(call, 0, || returned(&create))?;
    // SAFETY: the call has just made the object, so its one reference is this function's.
    Ok(unsafe { Handle::own(context.cl(), raw) })
}

impl<T: Pod> Buffer<T> {
    /// Shares an OpenGL buffer, which can then be used while it is [acquired](crate::Queue::acquire_gl).
    ///
    /// # Safety
    /// The object must be initialised, shared only this once, and neither deleted nor given new storage while the
    /// result lives. OpenGL must have finished with it before each acquire, and must leave it alone until the release.
    #[doc(alias = "clCreateFromGLBuffer")]
    pub unsafe fn from_gl_buffer(context: &Context, name: u32, flags: MemFlags) -> Result<Self> {
        const CALL: &str = "clCreateFromGLBuffer";
        // SAFETY: `share` shows that the driver has the call, and the caller vouches for the object.
        let create = |status| unsafe {
            context.cl().clCreateFromGLBuffer(context.as_raw(), flags.0, name, status)
        };
        Self::adopt(
            CALL,
            context,
            share(CALL, context, flags, create)?,
            Some(GlObject::Buffer(name)),
        )
    }
}

impl<K: Kind> Image<K> {
    /// Shares one level of an OpenGL texture, which can then be used while it is
    /// [acquired](crate::Queue::acquire_gl).
    ///
    /// # Safety
    /// As for [`Buffer::from_gl_buffer`].
    #[doc(alias = "clCreateFromGLTexture")]
    pub unsafe fn from_gl_texture(
        context: &Context,
        target: u32,
        level: i32,
        name: u32,
        flags: MemFlags,
    ) -> Result<Self> {
        const CALL: &str = "clCreateFromGLTexture";
        // SAFETY: `share` shows that the driver has the call, and the caller vouches for the object.
        let create = |status| unsafe {
            context.cl().clCreateFromGLTexture(
                context.as_raw(),
                flags.0,
                target,
                level,
                name,
                status,
            )
        };
        Self::adopt(
            CALL,
            context,
            share(CALL, context, flags, create)?,
            Some(GlObject::Texture { target, level, name }),
        )
    }
}
