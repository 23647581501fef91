//! Kernels that are typed at build time: the macro, and what its code calls.

use std::fmt;

use crate::{Argument, Event, Kernel, Queue, Result, WorkSize};

/// Checks a file of OpenCL C while the crate builds, and gives a typed function for each of its kernels.
///
/// ```text
/// mod blur {
///     clspec::include_kernels!("src/blur.cl", defines = ["RADIUS=2"]);
/// }
///
/// let kernels = blur::Kernels::new(queue.context())?;
/// unsafe { kernels.blur(&photo, &mut blurred, 0.5).launch(&queue, [width, height]) }?;
/// ```
///
/// It defines a struct `Kernels`, whose `new` builds the source for a context on any driver, and whose
/// other methods each return a [`KernelCall`]. Each struct that a kernel takes gets a `repr(C)` twin.
///
/// | argument | meaning |
/// |---|---|
/// | the first | the file's path from the crate's root |
/// | `defines = ["NAME", "NAME=value"]` | macros |
/// | `include = ["folder"]` | where headers are looked for after the includer's folder, from the crate's root |
/// | `options = "-cl-std=CL3.0"` | any other build options |
///
/// The file and its headers are embedded in the program, and editing one builds the crate again. In the
/// repository, `docs/typed-kernels.md` has whole examples, the types and the limits.
#[macro_export]
macro_rules! include_kernels {
    ($($arguments:tt)*) => {
        $crate::typed::support::include_kernels! { $crate $($arguments)* }
    };
}

/// A kernel with its arguments, from a function of [`include_kernels!`]. It can be launched many times.
#[must_use = "a kernel runs only when it is launched"]
pub struct KernelCall<'a> {
    kernel: &'a Kernel,
    arguments: Vec<Box<dyn Argument + 'a>>,
}

impl<'a> KernelCall<'a> {
    #[doc(hidden)]
    pub fn new(kernel: &'a Kernel) -> Self {
        Self { kernel, arguments: Vec::new() }
    }

    #[doc(hidden)]
    pub fn with(mut self, argument: impl Argument + 'a) -> Self {
        self.arguments.push(Box::new(argument));
        self
    }

    /// The kernel, for its queries.
    pub fn kernel(&self) -> &'a Kernel {
        self.kernel
    }

    /// As [`Queue::launch`].
    ///
    /// # Safety
    /// As for `Queue::launch`: types cannot show that a kernel stays inside its memory.
    pub unsafe fn launch(&self, queue: &Queue, size: impl Into<WorkSize>) -> Result<()> {
        // SAFETY: the caller vouches for the kernel with this size and these arguments.
        unsafe { queue.launch(self.kernel, size, &self.list()[..]) }
    }

    /// As [`Queue::start_launch`].
    ///
    /// # Safety
    /// As for [`launch`](Self::launch).
    pub unsafe fn start_launch(&self, queue: &Queue, size: impl Into<WorkSize>) -> Result<Event> {
        // SAFETY: the caller vouches for the kernel with this size and these arguments.
        unsafe { queue.start_launch(self.kernel, size, &self.list()[..]) }
    }

    /// As [`Queue::submit_launch`].
    ///
    /// # Safety
    /// As for [`launch`](Self::launch).
    pub unsafe fn submit_launch(&self, queue: &Queue, size: impl Into<WorkSize>) -> Result<()> {
        // SAFETY: the caller vouches for the kernel with this size and these arguments.
        unsafe { queue.submit_launch(self.kernel, size, &self.list()[..]) }
    }

    fn list(&self) -> Vec<&dyn Argument> {
        self.arguments.iter().map(Box::as_ref).collect()
    }
}

#[cfg(feature = "embedded")]
impl KernelCall<'_> {
    /// As [`Queue::launch_embedded`].
    pub fn launch_embedded(&self, queue: &Queue, size: impl Into<WorkSize>) -> Result<()> {
        queue.launch_embedded(self.kernel, size, &self.list()[..])
    }

    /// As [`Queue::start_launch_embedded`].
    pub fn start_launch_embedded(&self, queue: &Queue, size: impl Into<WorkSize>) -> Result<Event> {
        queue.start_launch_embedded(self.kernel, size, &self.list()[..])
    }

    /// As [`Queue::submit_launch_embedded`].
    pub fn submit_launch_embedded(&self, queue: &Queue, size: impl Into<WorkSize>) -> Result<()> {
        queue.submit_launch_embedded(self.kernel, size, &self.list()[..])
    }
}

impl fmt::Debug for KernelCall<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KernelCall").field("kernel", self.kernel).finish_non_exhaustive()
    }
}

/// What only the macro's code names. It is no part of the public API.
pub mod support {
    pub use clspec_macros::include_kernels;

    use crate::image::kind::{D2ArrayDepth, D2Depth};
    use crate::{Context, Image, Program, Result};
    // The macro names an image as the model names its kind.
    pub use crate::{Image1d, Image1dArray, Image1dBuffer, Image2d, Image2dArray, Image3d};

    pub type Image2dDepth = Image<D2Depth>;
    pub type Image2dArrayDepth = Image<D2ArrayDepth>;

    /// The file and each header are `(name, text)`.
    pub fn build(
        context: &Context,
        file: (&str, &str),
        headers: &[(&str, &str)],
        options: &str,
    ) -> Result<Program> {
        if headers.is_empty() {
            return Program::from_files(context, &[file], options);
        }
        Program::link(context, &[&Program::compile(context, file, headers, options)?], "")
    }
}
