//! A compiled kernel, and the task that runs it.

use std::io::Write;

use clspec_api::driver::Result;
use clspec_api::{KernelArgAccessQualifier, KernelArgAddressQualifier};
use clspec_executor::{Kernel, NdRange, Output};

use crate::engine::code::{Argument, Call, Code, Parameter, ParameterKind, Signature};
use crate::engine::context::Context;
use crate::engine::memory::{Access, Memory, Placement};
use crate::engine::range::{GroupRules, item_count};
use crate::engine::task::Task;
use crate::machine::MAX_WORK_GROUP_SIZE;
use crate::object::Ref;
use crate::raw::{Binding, Turn, Use};

/// The work-items that the executor runs together at the least. Smaller groups leave part of its vectors idle.
const PREFERRED_GROUP_MULTIPLE: usize = clspec_executor::SUB_GROUP_SIZE;

pub(super) struct CompiledKernel {
    kernel: Kernel,
    signature: Signature,
}

impl CompiledKernel {
    pub fn new(kernel: Kernel) -> Result<Self> {
        let declared = kernel.signature();
        let signature = Signature {
            name: declared.name.clone(),
            parameters: declared.parameters.iter().map(parameter).collect::<Result<_>>()?,
            attributes: declared.attributes.clone(),
            groups: GroupRules {
                max_items: kernel.max_group_size().min(MAX_WORK_GROUP_SIZE),
                required_size: declared.required_group_size,
                uniform: declared.needs_uniform_groups,
            },
            preferred_group_multiple: PREFERRED_GROUP_MULTIPLE.min(kernel.max_group_size()),
            local_bytes: kernel.local_memory(),
            private_bytes: kernel.private_memory(),
            max_global_size: None,
        };
        Ok(Self { kernel, signature })
    }
}

fn parameter(declared: &clspec_compiler::Parameter) -> Result<Parameter> {
    use clspec_compiler::ParameterKind as Declared;
    let is_constant = declared.address == KernelArgAddressQualifier::CONSTANT;
    let access = match declared.access {
        KernelArgAccessQualifier::WRITE_ONLY => Access::WRITE,
        KernelArgAccessQualifier::READ_WRITE => Access::BOTH,
        _ => Access::READ,
    };
    let kind = match declared.kind {
        Declared::Value { size } => ParameterKind::Value { size },
        Declared::Buffer if is_constant => ParameterKind::Constant,
        Declared::Buffer => ParameterKind::Global,
        Declared::Local => ParameterKind::Local,
        Declared::Image(image_type) => {
            ParameterKind::Image { access, image_type: Some(image_type) }
        }
        Declared::Sampler => ParameterKind::Sampler,
        other => {
            refuse!(OUT_OF_RESOURCES, "the driver cannot pass a parameter of the kind {other:?}")
        }
    };
    Ok(Parameter {
        name: declared.name.clone(),
        type_name: declared.type_name.clone(),
        qualifiers: declared.qualifiers,
        kind,
    })
}

impl Code for CompiledKernel {
    fn signature(&self) -> &Signature {
        &self.signature
    }

    fn prepare(&self, call: Call) -> Result<Box<dyn Task>> {
        let Call { context, arguments, dimensions, offset, global, local, threads } = call;
        ensure!(
            isize::try_from(item_count(global)).is_ok(),
            INVALID_GLOBAL_WORK_SIZE,
            "the number of work-items in {global:?} overflows"
        );
        let pairs = self.signature.parameters.iter().zip(arguments);
        Ok(Box::new(KernelTask {
            context,
            kernel: self.kernel.clone(),
            bindings: pairs
                .map(|(parameter, argument)| bind(parameter.kind, argument))
                .collect::<Result<_>>()?,
            range: NdRange { dimensions, offset, global, local },
            threads,
            output: None,
        }))
    }
}

fn bind(kind: ParameterKind, argument: Argument) -> Result<Binding> {
    Ok(match argument {
        Argument::Value(bytes) => Binding::Value(bytes),
        Argument::NullBuffer => Binding::Null,
        Argument::Local { bytes } => Binding::Local(bytes),
        Argument::Sampler(sampling) => Binding::Sampler(sampling.for_kernel()?),
        Argument::Memory(memory) => {
            let window = memory.whole()?;
            let layout = memory.image.map(|image| image.layout(window.rect())).transpose()?;
            Binding::Memory { window, layout, is_writable: may_write(kind, &memory) }
        }
    })
}

/// Whether the kernel's stores to `memory` take effect. A `const` pointer counts, since a cast can remove the `const`.
fn may_write(kind: ParameterKind, memory: &Memory) -> bool {
    match kind {
        ParameterKind::Image { access, .. } => access.write,
        ParameterKind::Global if Access::WRITE.within(memory.usage.kernel) => true,
        // Programs that write to a `CL_MEM_READ_ONLY` buffer work on other drivers, so they do here unless they are
        // being checked. But the application's own memory may really be read-only.
        ParameterKind::Global => {
            memory.usage.placement != Placement::Lent && !memory.context.checks.are_on()
        }
        _ => false,
    }
}

struct KernelTask {
    context: Ref<Context>,
    kernel: Kernel,
    bindings: Vec<Binding>,
    range: NdRange,
    threads: usize,
    output: Option<Output>,
}

impl Task for KernelTask {
    fn uses(&self) -> Vec<Use> {
        self.bindings.iter().filter_map(Binding::usage).collect()
    }

    fn is_brief(&self) -> bool {
        self.kernel.is_brief(item_count(self.range.global))
    }

    fn run(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        let output = turn.launch(&self.kernel, &self.bindings, self.range, self.threads)?;
        self.output = Some(output);
        Ok(())
    }

    fn report(&mut self) {
        let Some(output) = self.output.take() else { return };
        if !output.printed.is_empty() {
            let mut stdout = std::io::stdout().lock();
            // A closed stream is no reason to fail the command.
            let _ = stdout.write_all(&output.printed).and_then(|()| stdout.flush());
        }
        self.context.checks.record(&self.kernel.signature().name, output.findings);
        for report in &output.reports {
            self.context
                .report(&format!("kernel {}", self.kernel.signature().name), &report.trim_end());
        }
    }
}
