//! Programs: where each came from, and what has been built of it for each of its devices.

use std::cell::LazyCell;
use std::sync::{Arc, Mutex};

use clspec_api::driver::Result;
use clspec_api::sys::cl_program;
use clspec_api::{BuildStatus, ErrorCode, ProgramBinaryType};

use super::code::{Code, Executable, Signature};
use super::compiler::{self, Binary};
use super::context::Context;
use super::device::{self, Device};
use crate::lock::lock;
use crate::object::{Kind, Object, Ref};
use crate::workers;

pub(crate) struct Program {
    pub context: Ref<Context>,
    pub devices: Vec<Ref<Device>>,
    origin: Origin,
    state: Mutex<State>,
}

impl Kind for Program {
    type Handle = cl_program;
    const INVALID: ErrorCode = ErrorCode::INVALID_PROGRAM;
    const NOUN: &str = "program";
}

enum Origin {
    /// The text, with no NUL in it or after it.
    Source(Vec<u8>),
    Binaries,
    Linked,
    BuiltIn,
}

struct State {
    /// One for each device.
    builds: Vec<Build>,
    /// How many kernel objects exist. While there are any, the program cannot be built again.
    attached_kernels: usize,
}

/// The result of the last build, compilation or link for one device.
#[derive(Clone)]
pub(crate) struct Build {
    pub status: BuildStatus,
    pub options: String,
    pub log: String,
    pub binary: Option<Binary>,
    pub executable: Option<Arc<Executable>>,
}

impl Build {
    const NONE: Self = Self {
        status: BuildStatus::NONE,
        options: String::new(),
        log: String::new(),
        binary: None,
        executable: None,
    };

    /// Records what the compiler made, and loads it if it is an executable. Each device gets its own variables.
    fn record(&mut self, context: &Context, options: &str, made: Result<Binary>) -> Result<()> {
        options.clone_into(&mut self.options);
        match made.and_then(|binary| Ok((binary.load(context.checks.are_on())?, binary))) {
            Ok((executable, binary)) => {
                self.status = BuildStatus::SUCCESS;
                self.log = binary.log().into();
                self.executable = executable.map(Arc::new);
                self.binary = Some(binary);
                Ok(())
            }
            Err(refusal) => {
                self.status = BuildStatus::ERROR;
                self.log = refusal.reason().into();
                self.executable = None;
                Err(refusal)
            }
        }
    }

    pub fn binary_type(&self) -> ProgramBinaryType {
        match (&self.executable, &self.binary) {
            (Some(_), _) => ProgramBinaryType::EXECUTABLE,
            (None, Some(binary)) => binary.binary_type(),
            (None, None) => ProgramBinaryType::NONE,
        }
    }

    fn is_linkable(&self) -> bool {
        matches!(
            self.binary_type(),
            ProgramBinaryType::COMPILED_OBJECT | ProgramBinaryType::LIBRARY
        )
    }

    fn check_idle(&self) -> Result<()> {
        ensure!(
            self.status != BuildStatus::IN_PROGRESS,
            INVALID_OPERATION,
            "another thread is still building the program"
        );
        Ok(())
    }
}

impl Program {
    fn new(
        context: Ref<Context>,
        devices: Vec<Ref<Device>>,
        origin: Origin,
        builds: Vec<Build>,
    ) -> Ref<Self> {
        let state = Mutex::new(State { builds, attached_kernels: 0 });
        context.clone().create(Self { context, devices, origin, state })
    }

    pub fn from_source(context: Ref<Context>, text: Vec<u8>) -> Ref<Self> {
        let devices = context.devices.clone();
        let builds = vec![Build::NONE; devices.len()];
        Self::new(context, devices, Origin::Source(text), builds)
    }

    /// A program with one binary for each device.
    pub fn from_binaries(
        context: Ref<Context>,
        devices: Vec<Ref<Device>>,
        binaries: Vec<Binary>,
    ) -> Ref<Self> {
        let builds = binaries.into_iter().map(|it| Build { binary: Some(it), ..Build::NONE });
        Self::new(context, devices, Origin::Binaries, builds.collect())
    }

    pub fn from_built_in(
        context: Ref<Context>,
        devices: Vec<Ref<Device>>,
        kernels: Vec<Arc<dyn Code>>,
    ) -> Ref<Self> {
        let executable = Some(Arc::new(Executable::new(kernels, 0)));
        let build = Build { status: BuildStatus::SUCCESS, executable, ..Build::NONE };
        let builds = vec![build; devices.len()];
        Self::new(context, devices, Origin::BuiltIn, builds)
    }

    /// Links `inputs`. If the link begins and fails, there is still a program, which has the status and the log.
    pub fn link(
        context: Ref<Context>,
        devices: Vec<Ref<Device>>,
        inputs: &[Ref<Self>],
        options: &str,
    ) -> Result<Ref<Self>> {
        let mut builds = vec![Build::NONE; devices.len()];
        for (device, build) in devices.iter().zip(&mut builds) {
            let mut binaries = Vec::new();
            for built in inputs.iter().filter_map(|input| input.build_for(device).ok()) {
                built.check_idle()?;
                binaries.extend(built.binary.clone().filter(|_| built.is_linkable()));
            }
            // A device for which nothing is compiled is left out of the link.
            if binaries.is_empty() && compiler::AVAILABLE {
                continue;
            }
            ensure!(
                binaries.len() == inputs.len() || !compiler::AVAILABLE,
                INVALID_OPERATION,
                "only {} of the {} inputs are compiled objects or libraries",
                binaries.len(),
                inputs.len()
            );
            if let Err(refusal) = build.record(&context, options, Binary::link(&binaries, options))
                && refusal.code() != ErrorCode::LINK_PROGRAM_FAILURE
            {
                return Err(refusal);
            }
        }
        ensure!(
            builds.iter().any(|build| build.status != BuildStatus::NONE),
            INVALID_OPERATION,
            "none of the inputs is a compiled object or a library"
        );
        Ok(Self::new(context, devices, Origin::Linked, builds))
    }

    pub fn source(&self) -> Option<&[u8]> {
        match &self.origin {
            Origin::Source(text) => Some(text),
            _ => None,
        }
    }

    /// Whether its kernels answer `clGetKernelArgInfo`. A source must be built with the option that asks for that.
    pub fn has_argument_info(&self) -> bool {
        let asks =
            |build: &Build| build.options.split_whitespace().any(|it| it == "-cl-kernel-arg-info");
        self.source().is_none() || lock(&self.state).builds.iter().any(asks)
    }

    /// One for each device.
    pub fn builds(&self) -> Vec<Build> {
        lock(&self.state).builds.clone()
    }

    pub fn build_for(&self, device: &Ref<Device>) -> Result<Build> {
        let index = device::position(&self.devices, device, "program")?;
        Ok(lock(&self.state).builds[index].clone())
    }

    /// Makes an executable of the source or the binaries, for some of the program's devices.
    pub fn build(&self, devices: &[Ref<Device>], options: &str) -> Result<()> {
        match &self.origin {
            Origin::Source(text) => {
                self.replace_builds(devices, options, || Binary::build(text, options))
            }
            Origin::Binaries => self.update_builds(devices, |build| {
                let binary = build.binary.clone().expect("each device was given a binary");
                build.record(&self.context, options, binary.to_executable(options))
            }),
            Origin::Linked | Origin::BuiltIn => self.refuse_to_build(),
        }
    }

    /// Makes a compiled object of the source. Each header is a name and a text.
    pub fn compile(
        &self,
        devices: &[Ref<Device>],
        options: &str,
        headers: &[(&str, &[u8])],
    ) -> Result<()> {
        let Origin::Source(text) = &self.origin else { return self.refuse_to_build() };
        self.replace_builds(devices, options, || Binary::compile(text, options, headers))
    }

    fn refuse_to_build(&self) -> Result<()> {
        let Origin::BuiltIn = self.origin else {
            refuse!(INVALID_OPERATION, "the program was not created from source");
        };
        // Many clients show only the log when a build fails.
        let reason = "a program of built-in kernels needs no build: create its kernels at once";
        lock(&self.state).builds.iter_mut().for_each(|build| build.log = reason.into());
        refuse!(INVALID_OPERATION, "{reason}")
    }

    /// Gives each of `devices` what `make` returns, which is called once.
    fn replace_builds(
        &self,
        devices: &[Ref<Device>],
        options: &str,
        make: impl Fn() -> Result<Binary>,
    ) -> Result<()> {
        let made = LazyCell::new(make);
        self.update_builds(devices, |build| {
            *build = Build::NONE;
            build.record(&self.context, options, (*made).clone())
        })
    }

    /// Calls `update` on the build of each of `devices`, with no lock held. Returns the first failure.
    fn update_builds(
        &self,
        devices: &[Ref<Device>],
        update: impl Fn(&mut Build) -> Result<()>,
    ) -> Result<()> {
        let places =
            devices.iter().map(|device| device::position(&self.devices, device, "program"));
        let places = places.collect::<Result<Vec<_>>>()?;
        let mut state = lock(&self.state);
        let attached = state.attached_kernels;
        ensure!(
            attached == 0,
            INVALID_OPERATION,
            "{attached} kernel objects are attached to the program"
        );
        places.iter().try_for_each(|&place| state.builds[place].check_idle())?;
        for &place in &places {
            state.builds[place].status = BuildStatus::IN_PROGRESS;
            state.builds[place].executable = None;
        }
        drop(state);

        let mut outcome = Ok(());
        for place in places {
            let mut build = lock(&self.state).builds[place].clone();
            let updated = workers::catch_panic(|| update(&mut build));
            if updated.is_err() {
                build.status = BuildStatus::ERROR;
            }
            outcome = outcome.and(updated);
            lock(&self.state).builds[place] = build;
        }
        outcome
    }

    /// The executable of the first device that has one.
    pub fn executable(&self) -> Result<Arc<Executable>> {
        lock(&self.state).first_executable().cloned()
    }
}

impl State {
    fn first_executable(&self) -> Result<&Arc<Executable>> {
        self.builds.iter().find_map(|build| build.executable.as_ref()).ok_or_else(|| {
            refusal!(INVALID_PROGRAM_EXECUTABLE, "no executable has been built of the program")
        })
    }
}

impl Object<Program> {
    /// The code of the kernel `name`, for a new kernel object.
    pub fn attach(self: &Ref<Program>, name: &str) -> Result<AttachedCode> {
        let mut state = lock(&self.state);
        state.first_executable()?;
        let find = |build: &Build| build.executable.as_ref()?.kernel(name).cloned();
        let by_device: Vec<_> = state.builds.iter().map(find).collect();
        let Some(first) = by_device.iter().flatten().next().cloned() else {
            let known = state.first_executable()?.kernel_names().join(", ");
            refuse!(INVALID_KERNEL_NAME, "the program has no kernel {name:?}; it has [{known}]");
        };
        ensure!(
            by_device
                .iter()
                .flatten()
                .all(|code| code.signature().takes_same_arguments(first.signature())),
            INVALID_KERNEL_DEFINITION,
            "{name} was built with different parameters for different devices"
        );
        state.attached_kernels += 1;
        Ok(AttachedCode { program: self.clone(), first, by_device })
    }
}

/// One kernel's code on each of a program's devices. The program cannot be built again while this exists.
pub(crate) struct AttachedCode {
    pub program: Ref<Program>,
    first: Arc<dyn Code>,
    by_device: Vec<Option<Arc<dyn Code>>>,
}

impl AttachedCode {
    /// The name and the parameters in it hold for every device.
    pub fn signature(&self) -> &Signature {
        self.first.signature()
    }

    pub fn for_device(&self, device: &Ref<Device>) -> Result<&dyn Code> {
        let place = self.program.devices.iter().position(|known| known == device);
        place.and_then(|place| self.by_device[place].as_deref()).ok_or_else(|| {
            refusal!(INVALID_PROGRAM_EXECUTABLE, "the kernel has not been built for this device")
        })
    }
}

impl Clone for AttachedCode {
    fn clone(&self) -> Self {
        lock(&self.program.state).attached_kernels += 1;
        Self {
            program: self.program.clone(),
            first: self.first.clone(),
            by_device: self.by_device.clone(),
        }
    }
}

impl Drop for AttachedCode {
    fn drop(&mut self) {
        lock(&self.program.state).attached_kernels -= 1;
    }
}
