//! The one error type.

use std::any::Any;
use std::fmt::{self, Display};
use std::sync::{Arc, Mutex};

use crate::api::{ErrorCode, InfoError};
use crate::handle::lock;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A call that failed. It prints the call, the code and, where they are known, the argument and the rule.
///
/// `Debug` prints the same text, so that `unwrap` and `main` show a build log as it is.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    call: &'static str,
    code: ErrorCode,
    argument: Option<String>,
    reason: Option<String>,
    bytes: Option<usize>,
    host_memory: Option<HostMemory>,
    #[cfg(feature = "compiler")]
    findings: Vec<crate::Finding>,
}

/// What a failed call was given by value, until it is taken. Clones of the error share it.
type HostMemory = Arc<Mutex<Option<Box<dyn Any + Send>>>>;

/// What sort of fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The driver refused the call, or a command failed.
    Driver,
    /// An argument breaks a rule, and the driver was not called.
    InvalidArgument,
    /// There is no such library, driver, device or kernel.
    NotFound,
    /// The driver lacks the version, the extension or the feature.
    Unsupported,
    /// The memory is mapped, or belongs to OpenGL for now.
    InUse,
    /// Memory ran out, and none could be recovered. See [`Error::bytes_requested`].
    OutOfMemory,
    /// A program did not compile or link. See [`Error::build_log`].
    Build,
    /// A kernel has a fault, which a context with checks has found. See `Error::findings`.
    Finding,
}

impl Error {
    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The C function that failed, or that would have been called; `clspec::image` for work on the host.
    pub fn call(&self) -> &'static str {
        self.0.call
    }

    /// The driver's code, or the nearest one for a fault that was found before the call.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The argument at fault, if it is known.
    pub fn argument(&self) -> Option<&str> {
        self.0.argument.as_deref()
    }

    /// What the compiler or the linker said, for [`ErrorKind::Build`].
    pub fn build_log(&self) -> Option<&str> {
        self.0.reason.as_deref().filter(|_| self.0.kind == ErrorKind::Build)
    }

    /// The faults of kernels, for [`ErrorKind::Finding`]. Each place is listed once, with a count.
    #[cfg(feature = "compiler")]
    pub fn findings(&self) -> &[crate::Finding] {
        &self.0.findings
    }

    /// The size of the memory that the call needed, for [`ErrorKind::OutOfMemory`], if it has one.
    pub fn bytes_requested(&self) -> Option<usize> {
        self.0.bytes
    }

    /// Gives back the memory that the failed call was given by value, such as the `Vec` of a
    /// [`start_write`](crate::Queue::start_write). It is `None` if `H` is not its type, or if it has been taken.
    pub fn take_host_memory<H: 'static>(&self) -> Option<H> {
        let memory = lock(self.0.host_memory.as_ref()?).take_if(|memory| memory.is::<H>())?;
        memory.downcast().ok().map(|memory| *memory)
    }

    pub(crate) fn with_host_memory<H: Send + 'static>(mut self, memory: H) -> Self {
        self.0.host_memory = Some(Arc::new(Mutex::new(Some(Box::new(memory)))));
        self
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, call: &'static str, code: ErrorCode) -> Self {
        Self(Box::new(Details {
            kind,
            call,
            code,
            argument: None,
            reason: None,
            bytes: None,
            host_memory: None,
            #[cfg(feature = "compiler")]
            findings: Vec::new(),
        }))
    }

    #[cold]
    pub(crate) fn driver(call: &'static str, code: ErrorCode) -> Self {
        Self::new(ErrorKind::Driver, call, code)
    }

    #[cold]
    pub(crate) fn invalid(
        call: &'static str,
        code: ErrorCode,
        argument: impl Display,
        rule: impl Display,
    ) -> Self {
        Self::new(ErrorKind::InvalidArgument, call, code).about(argument).because(rule)
    }

    #[cold]
    pub(crate) fn value(call: &'static str, argument: impl Display, rule: impl Display) -> Self {
        Self::invalid(call, ErrorCode::INVALID_VALUE, argument, rule)
    }

    #[cold]
    pub(crate) fn image(call: &'static str, argument: &str, error: clspec_image::Error) -> Self {
        Self::invalid(call, error.code(), argument, error)
    }

    #[cold]
    pub(crate) fn unsupported(call: &'static str, reason: impl Display) -> Self {
        Self::new(ErrorKind::Unsupported, call, ErrorCode::INVALID_OPERATION).because(reason)
    }

    #[cfg(feature = "compiler")]
    #[cold]
    pub(crate) fn found(call: &'static str, findings: Vec<crate::Finding>) -> Self {
        let texts: Vec<_> = findings.iter().map(ToString::to_string).collect();
        let mut error = Self::new(ErrorKind::Finding, call, ErrorCode::INVALID_OPERATION)
            .because(texts.join("\n\n"));
        error.0.findings = findings;
        error
    }

    pub(crate) fn about(mut self, argument: impl Display) -> Self {
        self.0.argument = Some(argument.to_string());
        self
    }

    pub(crate) fn because(mut self, reason: impl Display) -> Self {
        self.0.reason = Some(reason.to_string());
        self
    }

    /// Takes what the driver said for the reason, less the call and the code if it starts with those.
    pub(crate) fn explained(self, said: String) -> Self {
        let repeat = format!("{}: {}: ", self.0.call, self.0.code);
        self.because(said.strip_prefix(&repeat).unwrap_or(&said))
    }

    /// Keeps what the driver said, if it said anything.
    pub(crate) fn or_because(self, reason: impl Display) -> Self {
        if self.0.reason.is_some() { self } else { self.because(reason) }
    }

    /// Blames the call that was waited for.
    pub(crate) fn during(mut self, call: &'static str) -> Self {
        (self.0.call, self.0.argument) = (call, None);
        self
    }

    pub(crate) fn lacking(mut self, bytes: usize) -> Self {
        (self.0.kind, self.0.bytes) = (ErrorKind::OutOfMemory, (bytes > 0).then_some(bytes));
        self
    }
}

/// A call's status as a result.
#[inline]
pub(crate) fn check(call: &'static str, status: i32) -> Result<()> {
    ErrorCode::check(status).map_err(|code| Error::driver(call, code))
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { kind, call, code, argument, reason, bytes, .. } = &*self.0;
        f.write_str(call)?;
        argument.iter().try_for_each(|argument| write!(f, "({argument})"))?;
        write!(f, ": {code}")?;
        bytes.iter().try_for_each(|bytes| write!(f, ": no room for {bytes} bytes"))?;
        let gap = if matches!(kind, ErrorKind::Build | ErrorKind::Finding) { '\n' } else { ' ' };
        reason.iter().try_for_each(|reason| write!(f, ":{gap}{reason}"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<InfoError> for Error {
    #[cold]
    fn from(error: InfoError) -> Self {
        let query = error.name.map_or_else(|| format!("{:#X}", error.query), str::to_owned);
        let converted = match error.code() {
            Some(code @ ErrorCode::PROFILING_INFO_NOT_AVAILABLE) => {
                let rule = "the command must have completed, on a queue that was made with \
                            `PROFILING_ENABLE`";
                Self::driver(error.getter, code).because(rule)
            }
            Some(code) => Self::driver(error.getter, code),
            None => Self::driver(error.getter, ErrorCode::INVALID_VALUE).because(error.problem),
        };
        converted.about(query)
    }
}

impl From<clspec_image::Error> for Error {
    #[cold]
    fn from(error: clspec_image::Error) -> Self {
        let converted = Self::new(ErrorKind::InvalidArgument, "clspec::image", error.code());
        match error {
            clspec_image::Error::OutOfMemory { bytes } => converted.lacking(bytes),
            _ => converted.because(error),
        }
    }
}
