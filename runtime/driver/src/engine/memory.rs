//! Memory objects: who may use them, whose bytes they are, and what is mapped.

use std::sync::{Arc, Mutex};

use clspec_api::ErrorCode;
use clspec_api::driver::Result;
use clspec_api::sys::cl_mem;

use super::budget::Charge;
use super::context::Context;
use super::destructors::Destructors;
use super::mappings::{Mappings, WrittenRects};
use crate::geometry::image::Image;
use crate::geometry::rect::Rect;
use crate::lock::lock;
use crate::object::{Kind, Object, Ref};
use crate::raw::{Shadow, Storage, Window};
use crate::{gl, machine};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Access {
    pub read: bool,
    pub write: bool,
}

impl Access {
    pub const NONE: Self = Self { read: false, write: false };
    pub const READ: Self = Self { read: true, write: false };
    pub const WRITE: Self = Self { read: false, write: true };
    pub const BOTH: Self = Self { read: true, write: true };

    /// Whether `granted` covers this. Where nothing was said, everything is granted.
    pub fn within(self, granted: Option<Self>) -> bool {
        granted.is_none_or(|granted| (granted.read || !self.read) && (granted.write || !self.write))
    }
}

/// What the application asked for the object's bytes.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Placement {
    #[default]
    Anywhere,
    HostAccessible,
    Copied,
    CopiedToHostAccessible,
    Lent,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub kernel: Option<Access>,
    pub host: Option<Access>,
    pub placement: Placement,
}

impl Usage {
    /// The usage of an object made from `parent`: it inherits what it leaves unsaid, and may only narrow the rest.
    fn under(self, parent: Self) -> Result<Self> {
        ensure!(
            self.placement == Placement::Anywhere,
            INVALID_VALUE,
            "host pointer flags are inherited, and cannot be given"
        );
        for (who, asked, granted) in
            [("kernels", self.kernel, parent.kernel), ("the host", self.host, parent.host)]
        {
            let narrower = asked.is_none_or(|asked| asked.within(granted));
            ensure!(
                narrower,
                INVALID_VALUE,
                "flags give {who} access that the parent object denies"
            );
        }
        Ok(Self {
            kernel: self.kernel.or(parent.kernel),
            host: self.host.or(parent.host),
            ..parent
        })
    }
}

/// All about a memory object but where its bytes are.
#[derive(Default)]
pub(crate) struct Description {
    pub usage: Usage,
    pub size: usize,
    pub image: Option<Image>,
    /// As the application gave them, to be echoed.
    pub properties: Vec<u64>,
    pub gl: Option<gl::Source>,
}

pub(crate) struct Memory {
    pub destructors: Destructors,
    backing: Backing,
    description: Description,
    mappings: Mutex<Mappings>,
    pub context: Ref<Context>,
}

impl Kind for Memory {
    type Handle = cl_mem;
    const INVALID: ErrorCode = ErrorCode::INVALID_MEM_OBJECT;
    const NOUN: &str = "memory object";
}

enum Backing {
    Own(Root),
    View { parent: Ref<Memory>, offset: usize },
}

struct Root {
    storage: Arc<Storage>,
    /// What is mapped for writing, of this object and of all views of it.
    written: Mutex<WrittenRects>,
    _charges: Option<[Charge; 2]>,
}

impl Memory {
    /// An object with zeroed bytes of its own.
    pub fn allocate(context: Ref<Context>, description: Description) -> Result<Ref<Self>> {
        let (size, limit) = (description.size, machine::max_allocation());
        ensure!(
            size <= limit,
            MEM_OBJECT_ALLOCATION_FAILURE,
            "{size} bytes exceed CL_DEVICE_MAX_MEM_ALLOC_SIZE, {limit}"
        );
        let charges = context.budget.charge(size)?;
        Ok(Self::with_storage(context, description, Storage::allocate(size)?, Some(charges)))
    }

    /// An object in the application's memory, which no budget counts.
    pub fn lent(context: Ref<Context>, description: Description, storage: Storage) -> Ref<Self> {
        Self::with_storage(context, description, storage, None)
    }

    fn with_storage(
        context: Ref<Context>,
        description: Description,
        mut storage: Storage,
        _charges: Option<[Charge; 2]>,
    ) -> Ref<Self> {
        let unset_len =
            (description.usage.placement != Placement::Lent).then_some(description.size);
        storage.shadow = context.checks.are_on().then(|| Shadow::new(unset_len));
        let root = Root { storage: Arc::new(storage), written: Mutex::default(), _charges };
        Self::new(context, description, Backing::Own(root))
    }

    fn new(context: Ref<Context>, description: Description, backing: Backing) -> Ref<Self> {
        let (destructors, mappings) = Default::default();
        context.clone().create(Self { destructors, backing, description, mappings, context })
    }

    /// A sub-buffer or image in the bytes of `parent`, from `offset`.
    pub fn view(
        parent: Ref<Self>,
        offset: usize,
        mut description: Description,
    ) -> Result<Ref<Self>> {
        description.usage = description.usage.under(parent.usage)?;
        Ok(Self::new(parent.context.clone(), description, Backing::View { parent, offset }))
    }

    /// The object that this was made from, and the offset in it.
    pub fn parent(&self) -> Option<(&Ref<Self>, usize)> {
        match &self.backing {
            Backing::Own(_) => None,
            Backing::View { parent, offset } => Some((parent, *offset)),
        }
    }

    /// The object that owns the bytes, and where in them this one begins.
    fn root(&self) -> (&Root, usize) {
        match &self.backing {
            Backing::Own(root) => (root, 0),
            Backing::View { parent, offset } => {
                let (root, base) = parent.root();
                (root, base + offset)
            }
        }
    }

    pub fn start(&self) -> *mut u8 {
        let (root, offset) = self.root();
        root.storage.start().wrapping_add(offset)
    }

    pub fn allow_host(&self, access: Access) -> Result<()> {
        let verb = if (Access { write: false, ..access }).within(self.usage.host) {
            "write"
        } else {
            "read"
        };
        ensure!(
            access.within(self.usage.host),
            INVALID_OPERATION,
            "the object's CL_MEM_HOST_ flag forbids the host to {verb} it"
        );
        Ok(())
    }

    /// Records that `window`, which is of this object, is mapped.
    pub fn map(&self, window: &Window, access: Access) -> Result<()> {
        self.allow_host(access)?;
        let written = access.write.then(|| window.addresses());
        ensure!(
            written.is_none_or(|rect| lock(&self.root().0.written).insert(rect)),
            INVALID_OPERATION,
            "the region overlaps one that is already mapped for writing"
        );
        lock(&self.mappings).add(window.start().addr(), written);
        Ok(())
    }

    /// Forgets the newest mapping at `address`.
    pub fn unmap(&self, address: usize) -> Result<()> {
        let Some(written) = lock(&self.mappings).remove(address) else {
            refuse!(INVALID_VALUE, "{address:#x} is not a current mapping of this object");
        };
        if let Some(rect) = written {
            lock(&self.root().0.written).remove(rect);
        }
        Ok(())
    }

    pub fn map_count(&self) -> usize {
        lock(&self.mappings).count()
    }
}

impl Object<Memory> {
    /// The bytes of `rect`, which is `None` if working it out overflowed.
    pub fn window(self: &Ref<Memory>, rect: Option<Rect>) -> Result<Window> {
        let Some(rect) = rect else {
            refuse!(INVALID_VALUE, "the region's offset and size overflow")
        };
        let (root, offset) = self.root();
        let inside = (rect.end() <= self.size).then(|| rect.shifted(offset));
        inside.and_then(|rect| Window::new(root.storage.clone(), rect, self.clone())).ok_or_else(
            || {
                refusal!(
                    INVALID_VALUE,
                    "the region ends at byte {}, but the object has {}",
                    rect.end(),
                    self.size
                )
            },
        )
    }

    /// Every pixel of an image, or every byte of a buffer.
    pub fn whole(self: &Ref<Memory>) -> Result<Window> {
        match &self.image {
            Some(image) => self.window(Some(image.rect([0; 3], image.size)?)),
            None => self.window(Rect::linear(0, self.size)),
        }
    }
}

impl std::ops::Deref for Memory {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.description
    }
}

impl Drop for Memory {
    /// A view that is released while mapped must not block the parent's bytes for ever.
    fn drop(&mut self) {
        for rect in lock(&self.mappings).written() {
            lock(&self.root().0.written).remove(rect);
        }
    }
}
