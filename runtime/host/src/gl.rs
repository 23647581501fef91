//! Sharing memory with OpenGL.

use std::ffi::c_void;
use std::fmt;
use std::sync::Arc;

use bytemuck::Pod;
use clspec_image::kind::Kind;

use crate::api::{ErrorCode, MemFlags};
use crate::command::enqueue::{Common, Mode};
use crate::handle::{Handle, counted_list, lock, returned};
use crate::memory::usage::{Access, Sharing};
use crate::memory::{Object, Storage, check_flags};
use crate::sys::{self, cl_mem};
use crate::{Buffer, Context, Device, Error, ErrorKind, Image, Memory, Queue, Result};

const EXTENSION: &str = "cl_khr_gl_sharing";
const ACQUIRE: &str = "clEnqueueAcquireGLObjects";
const RELEASE: &str = "clEnqueueReleaseGLObjects";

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
    /// A context that can share the buffers and textures of `gl`. The device must have `cl_khr_gl_sharing`.
    ///
    /// # Safety
    /// The handles in `gl` must be valid until this context and all that belongs to it are dropped.
    pub unsafe fn with_gl(device: &Device, gl: GlContext) -> Result<Self> {
        require_sharing("clCreateContext", std::slice::from_ref(device))?;
        let (system, display, context) = match gl {
            GlContext::Egl { display, context } => (sys::CL_EGL_DISPLAY_KHR, display, context),
            GlContext::Glx { display, context } => (sys::CL_GLX_DISPLAY_KHR, display, context),
            GlContext::Wgl { device_context, context } => {
                (sys::CL_WGL_HDC_KHR, device_context, context)
            }
        };
        // SAFETY: the caller's promise.
        unsafe {
            Self::create(
                std::slice::from_ref(device),
                &[sys::CL_GL_CONTEXT_KHR, context as isize, system, display as isize],
            )
        }
    }
}

/// The loader forwards these calls to a driver that has no functions for them.
fn require_sharing(call: &'static str, devices: &[Device]) -> Result<()> {
    match devices.iter().find(|device| !device.has_extension(EXTENSION)) {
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
    // SAFETY: it is new.
    Ok(unsafe { Handle::own(context.cl(), raw) })
}

impl<T: Pod> Buffer<T> {
    /// Shares an OpenGL buffer, which can then be used while it is [acquired](Queue::acquire_gl).
    ///
    /// # Safety
    /// The object must be initialised, shared only this once, and neither deleted nor given new storage while the result
    /// lives. OpenGL must have finished with it before each acquire, and must leave it alone until the release.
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
    /// Shares one level of an OpenGL texture, which can then be used while it is [acquired](Queue::acquire_gl).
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

/// Lets OpenCL use shared memory. Dropping it gives that back to OpenGL, and blocks until OpenGL can use it.
///
/// The release follows the commands on every queue that use the memory. If some is still mapped, it happens at the unmap.
#[must_use = "the memory is released when this is dropped"]
pub struct GlGuard(Arc<Acquisition>);

/// Shared memory that is marked as taken.
pub(crate) struct Acquisition {
    queue: Queue,
    objects: Vec<Object>,
    acquired: bool,
}

impl Queue {
    /// Takes shared memory from OpenGL, and blocks until any queue can use it.
    ///
    /// It takes `[&texture]`, or for memory of different types `[Shared::from(&vertices), Shared::from(&texture)]`.
    #[doc(alias = "clEnqueueAcquireGLObjects")]
    pub fn acquire_gl<'a>(
        &self,
        memory: impl IntoIterator<Item: Into<Shared<'a>>>,
    ) -> Result<GlGuard> {
        let mut acquisition =
            Acquisition { queue: self.clone(), objects: Vec::new(), acquired: false };
        for Shared(object) in memory.into_iter().map(Into::into) {
            self.context().check_owns(ACQUIRE, "memory", object.context())?;
            let taken = with_sharing(object, |sharing| std::mem::replace(&mut sharing.taken, true));
            let unshared = || {
                Error::invalid(
                    ACQUIRE,
                    ErrorCode::INVALID_GL_OBJECT,
                    "memory",
                    "it is not shared with OpenGL",
                )
            };
            if taken.ok_or_else(unshared)? {
                let error = Error::new(ErrorKind::InUse, ACQUIRE, ErrorCode::INVALID_OPERATION);
                return Err(error.about("memory").because("it is already acquired"));
            }
            acquisition.objects.push(object.clone());
        }
        if acquisition.objects.is_empty() {
            return Err(Error::value(ACQUIRE, "memory", "there is none"));
        }
        self.exchange(ACQUIRE, &acquisition.objects)?;
        acquisition.acquired = true;
        let acquisition = Arc::new(acquisition);
        for object in &acquisition.objects {
            with_sharing(object, |sharing| sharing.acquisition = Arc::downgrade(&acquisition));
        }
        Ok(GlGuard(acquisition))
    }

    fn exchange(&self, call: &'static str, objects: &[Object]) -> Result<()> {
        let whole = |object: &Object| {
            if let Storage::Object(handle) = &object.root.storage { Some(handle.raw) } else { None }
        };
        let raws: Vec<_> = objects.iter().filter_map(whole).collect();
        let ((number, raws), cl) = (counted_list(call, &raws)?, self.cl());
        let bytes = objects.iter().fold(0usize, |sum, object| sum.saturating_add(object.bytes));
        // SAFETY: the objects were shared in this context, so the driver has the calls.
        self.enqueue(call, Mode::Block, [], bytes, |Common { count, list, event, .. }| unsafe {
            if call == ACQUIRE {
                cl.clEnqueueAcquireGLObjects(self.as_raw(), number, raws, count, list, event)
            } else {
                cl.clEnqueueReleaseGLObjects(self.as_raw(), number, raws, count, list, event)
            }
        })
        .map(drop)
    }
}

/// A buffer or an image of any type, for [`Queue::acquire_gl`].
#[derive(Clone, Copy)]
pub struct Shared<'a>(&'a Object);

impl<'a, M: Memory> From<&'a M> for Shared<'a> {
    fn from(memory: &'a M) -> Self {
        Self(memory.object())
    }
}

impl fmt::Debug for Shared<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Shared").field(&self.0.root.gl).finish()
    }
}

fn with_sharing<R>(object: &Object, action: impl FnOnce(&mut Sharing) -> R) -> Option<R> {
    lock(&object.root.usage).sharing.as_mut().map(action)
}

impl Acquisition {
    fn release(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.acquired) {
            return Ok(());
        }
        let mut fences = Vec::new();
        for object in &self.objects {
            fences.extend(self.queue.fences(object, Access::Write)?);
        }
        self.queue
            .after(fences.iter().filter_map(|fence| fence.marker.as_ref()))
            .exchange(RELEASE, &self.objects)
    }
}

impl Drop for Acquisition {
    fn drop(&mut self) {
        let _ = self.release();
        for object in &self.objects {
            with_sharing(object, |sharing| sharing.taken = false);
        }
    }
}

impl GlGuard {
    /// Releases as a drop does, but reports a failure, or that the memory is still mapped and so not yet released.
    #[doc(alias = "clEnqueueReleaseGLObjects")]
    pub fn release(self) -> Result<()> {
        let in_use = || {
            Error::new(ErrorKind::InUse, RELEASE, ErrorCode::INVALID_OPERATION)
                .because("the memory is still in use")
        };
        Arc::into_inner(self.0).ok_or_else(in_use)?.release()
    }
}

impl fmt::Debug for GlGuard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("GlGuard")
            .field(&self.0.objects.iter().map(Shared).collect::<Vec<_>>())
            .finish()
    }
}
