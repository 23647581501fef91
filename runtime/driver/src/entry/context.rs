//! Creating contexts, and their queries and callbacks.

use std::ffi::{CString, c_char, c_void};
use std::ptr::{null, with_exposed_provenance_mut};

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{self, cl_context, cl_context_properties, cl_device_id, cl_uint};
use clspec_api::{ContextInfo, DeviceType, ErrorCode};

use super::arguments::{UserData, on_destruction, properties, property};
use super::handle;
use super::{DISPATCH, device, platform};
use crate::engine::budget::Budget;
use crate::engine::context::{Context, Listener};
use crate::engine::device::{Device, without_repeats};
use crate::gl::{Session, ShareGroup};
use crate::object::{Object, Ref};

type Notify = Option<unsafe extern "system" fn(*const c_char, *const c_void, usize, *mut c_void)>;

const PLATFORM: isize = sys::CL_CONTEXT_PLATFORM;
const USER_SYNC: isize = sys::CL_CONTEXT_INTEROP_USER_SYNC;
const GL_CONTEXT: isize = sys::CL_GL_CONTEXT_KHR;
const EGL_DISPLAY: isize = sys::CL_EGL_DISPLAY_KHR;
const GLX_DISPLAY: isize = sys::CL_GLX_DISPLAY_KHR;
const WGL_DEVICE: isize = sys::CL_WGL_HDC_KHR;
const CGL_GROUP: isize = sys::CL_CGL_SHAREGROUP_KHR;

/// A context's properties, and the OpenGL context that they name. A malformed list is refused as `code`.
///
/// # Safety
/// `list` is null or a list of context properties.
pub(super) unsafe fn read_properties(
    list: *const cl_context_properties,
    code: ErrorCode,
) -> Result<(Vec<isize>, Option<ShareGroup>)> {
    let known = [PLATFORM, USER_SYNC, GL_CONTEXT, EGL_DISPLAY, GLX_DISPLAY, WGL_DEVICE, CGL_GROUP];
    // SAFETY: the properties are null or terminated.
    let list = unsafe { properties(list, &known, code) }?;
    let pointer = |name| {
        with_exposed_provenance_mut::<c_void>(property(&list, name).unwrap_or(0).cast_unsigned())
    };
    if property(&list, PLATFORM).is_some() {
        platform::check(pointer(PLATFORM).cast())?;
    }
    let user_sync = property(&list, USER_SYNC);
    ensure!(
        matches!(user_sync, None | Some(0 | 1)),
        code = code,
        "CL_CONTEXT_INTEROP_USER_SYNC must be CL_TRUE or CL_FALSE"
    );
    let only_egl =
        [GLX_DISPLAY, WGL_DEVICE, CGL_GROUP].into_iter().all(|name| pointer(name).is_null());
    ensure!(
        only_egl,
        INVALID_OPERATION,
        "OpenGL can be shared only through EGL, with CL_EGL_DISPLAY_KHR"
    );
    if pointer(GL_CONTEXT).is_null() {
        return Ok((list, None));
    }
    ensure!(
        user_sync.is_none(),
        code = code,
        "CL_CONTEXT_INTEROP_USER_SYNC cannot be used with OpenGL sharing"
    );
    // SAFETY: the values of these two properties are EGL's handles, and the display outlives the context.
    let group = unsafe { ShareGroup::new(pointer(EGL_DISPLAY), pointer(GL_CONTEXT)) }?;
    Ok((list, Some(group)))
}

/// # Safety
/// The arguments are those of a call that creates a context.
unsafe fn create(
    list: *const cl_context_properties,
    notify: Notify,
    data: *mut c_void,
    devices: Result<Vec<Ref<Device>>>,
) -> Result<cl_context> {
    let user_data = UserData(data);
    let listener = notify.map(|notify| -> Listener {
        Box::new(move |message| {
            let message = CString::new(message.replace('\0', "")).unwrap_or_default();
            // SAFETY: the application's callback, with its own data.
            unsafe { notify(message.as_ptr(), null(), 0, user_data.get()) }
        })
    });
    let parts = || {
        // SAFETY: the properties are null or terminated.
        let (properties, group) = unsafe { read_properties(list, ErrorCode::INVALID_PROPERTY) }?;
        ensure!(
            notify.is_some() || data.is_null(),
            INVALID_VALUE,
            "user_data is given without pfn_notify"
        );
        let devices = without_repeats(devices?);
        ensure!(!devices.is_empty(), INVALID_VALUE, "devices is empty");
        Ok((devices, properties, Budget::for_context()?, group.map(Session::join).transpose()?))
    };
    // With no context yet, the usual report cannot find the listener.
    let (devices, properties, budget, gl) = parts().inspect_err(|refusal| {
        if let Some(listener) = &listener {
            listener(&format!("creating the context: {refusal}"));
        }
    })?;
    let context = Context {
        destructors: Default::default(),
        devices,
        properties,
        listener,
        budget,
        checks: Default::default(),
        gl,
        limits: Default::default(),
        is_rehearsal: false,
    };
    Ok(Object::with_table(&DISPATCH, context).retained())
}

pub(super) unsafe fn create_context(
    properties: *const cl_context_properties,
    count: cl_uint,
    devices: *const cl_device_id,
    notify: Notify,
    data: *mut c_void,
) -> Result<cl_context> {
    // SAFETY: the properties are null or terminated, `devices` is null or has `count` handles, and `notify` takes
    // `data`.
    unsafe { create(properties, notify, data, Object::get_all(count, devices, "devices")) }
}

pub(super) unsafe fn create_context_from_type(
    properties: *const cl_context_properties,
    wanted: DeviceType,
    notify: Notify,
    data: *mut c_void,
) -> Result<cl_context> {
    let devices = platform::match_device(wanted).map(|()| vec![device::ROOT.clone()]);
    // SAFETY: the properties are null or terminated, and `notify` takes `data`.
    unsafe { create(properties, notify, data, devices) }
}

pub(super) unsafe fn retain_context(context: cl_context) -> Result<()> {
    // SAFETY: the context handle is null or alive.
    unsafe { handle::retain::<Context>(context) }
}

pub(super) unsafe fn release_context(context: cl_context) -> Result<()> {
    // SAFETY: the context handle is null or alive.
    unsafe { handle::release::<Context>(context) }
}

pub(super) unsafe fn get_context_info(
    context: cl_context,
    name: ContextInfo,
) -> Result<Reply<ContextInfo>> {
    // SAFETY: the context handle is null or alive.
    let context = unsafe { Object::<Context>::get(context) }?;
    answer!(name, context_info {
        REFERENCE_COUNT => context.reference_count(),
        NUM_DEVICES => context.devices.len() as u32,
        DEVICES => context.devices.iter().map(Object::handle).collect(),
        PROPERTIES => context.properties.iter().copied().map(clspec_api::ContextProperties).collect(),
    })
}

pub(super) unsafe fn set_context_destructor_callback(
    handle: cl_context,
    notify: Option<unsafe extern "system" fn(cl_context, *mut c_void)>,
    data: *mut c_void,
) -> Result<()> {
    // SAFETY: the context handle is null or alive, and `notify` takes it and `data`.
    unsafe { on_destruction(&Object::<Context>::get(handle)?.destructors, handle, notify, data) }
}
