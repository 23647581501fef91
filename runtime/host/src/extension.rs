//! Extensions: what is advertised, and its functions as each platform gives them.

use std::ffi::{CStr, c_void};
use std::ptr::NonNull;

use crate::api::{GetDeviceInfo, GetPlatformInfo, NameVersion, Version};
use crate::sys::Extension;
use crate::{Device, Error, Platform, Result};

const CALL: &str = "clGetExtensionFunctionAddressForPlatform";

impl Platform {
    /// Whether an extension of exactly this name is advertised.
    pub fn has_extension(&self, name: &str) -> bool {
        is_listed(self.extensions(), name)
    }

    /// The revision of an extension, if it is advertised with one.
    pub fn extension_revision(&self, name: &str) -> Option<Version> {
        find_revision(self.extensions_with_version().ok()?, name)
    }

    /// As [`Device::extension`], for an extension of the platform.
    pub fn extension<E: Extension>(&self) -> Result<E> {
        let table = self.extension_of_any_revision()?;
        check_revision::<E>(self.extension_revision(E::NAME)).map(|()| table)
    }

    /// As [`Device::extension_of_any_revision`], for an extension of the platform.
    pub fn extension_of_any_revision<E: Extension>(&self) -> Result<E> {
        if !self.has_extension(E::NAME) {
            return Err(not_advertised(self.name(), E::NAME));
        }
        self.load()
    }
}

impl Device {
    /// Whether an extension of exactly this name is advertised.
    pub fn has_extension(&self, name: &str) -> bool {
        is_listed(self.extensions(), name)
    }

    /// The revision of an extension, if it is advertised with one.
    pub fn extension_revision(&self, name: &str) -> Option<Version> {
        find_revision(self.extensions_with_version().ok()?, name)
    }

    /// The functions of one of the extensions in [`sys::ext`](crate::sys::ext).
    ///
    /// # Errors
    /// If it is not advertised, if a function is missing, or if it is experimental and the driver has
    /// another revision than the table describes, since signatures change between those.
    pub fn extension<E: Extension>(&self) -> Result<E> {
        let table = self.extension_of_any_revision()?;
        check_revision::<E>(self.extension_revision(E::NAME)).map(|()| table)
    }

    /// As [`extension`](Self::extension), for a caller who looks at
    /// [`extension_revision`](Self::extension_revision) and knows which signatures differ.
    ///
    /// # Errors
    /// If it is not advertised, or a function is missing.
    pub fn extension_of_any_revision<E: Extension>(&self) -> Result<E> {
        if !self.has_extension(E::NAME) {
            return Err(not_advertised(self.name(), E::NAME));
        }
        self.platform().load()
    }
}

fn is_listed(extensions: Result<String>, name: &str) -> bool {
    extensions.is_ok_and(|all| all.split_whitespace().any(|known| known == name))
}

fn find_revision(extensions: Vec<NameVersion>, name: &str) -> Option<Version> {
    extensions.into_iter().find(|known| known.name == name).map(|known| known.version)
}

fn not_advertised(owner: Result<String>, extension: &str) -> Error {
    Error::unsupported(
        CALL,
        format!("{} does not advertise {extension}", owner.unwrap_or_default()),
    )
}

impl Platform {
    /// The address of any extension function, for one that has no table in [`sys::ext`](crate::sys::ext).
    ///
    /// An address does not show that the extension works: see [`has_extension`](Self::has_extension).
    #[doc(alias = "clGetExtensionFunctionAddressForPlatform")]
    pub fn function_address(&self, name: &CStr) -> Option<NonNull<c_void>> {
        if self.api_version() < Version::new(1, 2, 0) {
            return None;
        }
        // SAFETY: the driver is new enough to have the call, and the name ends with a NUL.
        NonNull::new(unsafe {
            self.dispatch().clGetExtensionFunctionAddressForPlatform(self.as_raw(), name.as_ptr())
        })
    }

    fn load<E: Extension>(&self) -> Result<E> {
        let mut resolve = |name: &CStr| {
            self.function_address(name).map_or(std::ptr::null(), |at| at.as_ptr().cast_const())
        };
        // SAFETY: each address is the platform's own for that name, and a driver is never unloaded.
        unsafe { E::load(&mut resolve) }.map_err(|missing| Error::unsupported(CALL, missing))
    }
}

fn check_revision<E: Extension>(has: Option<Version>) -> Result<()> {
    match E::REVISION.map(|[major, minor, patch]| Version::new(major, minor, patch)) {
        Some(described) if E::EXPERIMENTAL && has != Some(described) => {
            let has = has.map_or("does not state its own".into(), |has| format!("has {has}"));
            let reason = format!(
                "the table is for revision {described} of {}, and the driver {has}; see `extension_of_any_revision`",
                E::NAME
            );
            Err(Error::unsupported(CALL, reason))
        }
        _ => Ok(()),
    }
}
