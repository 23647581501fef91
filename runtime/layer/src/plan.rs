//! What the layer does for each command, worked out once from the command's description.

use clspec_calls::{Command, Param, Role, Type};

use crate::objects::Kind;

/// What a command means beyond the roles of its parameters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Other,
    FindFunction,
    CreateQueue,
    ChangeQueue,
    CloneKernel,
    SetArgument,
    Launch,
    Map,
    Unmap,
    /// Memory that is named by its address, such as shared virtual memory.
    Allocate,
    Free,
    /// Returns when some commands have ended.
    Wait,
    /// Orders commands, and does no work.
    Order,
}

impl Purpose {
    fn of(command: &Command) -> Self {
        let has_role = |role| command.params.iter().any(|param| param.role == role);
        match command.name {
            "clSetCommandQueueProperty" => Self::ChangeQueue,
            "clCloneKernel" => Self::CloneKernel,
            "clEnqueueNDRangeKernel" | "clEnqueueTask" => Self::Launch,
            "clEnqueueMapBuffer" | "clEnqueueMapImage" => Self::Map,
            "clEnqueueUnmapMemObject" => Self::Unmap,
            "clFinish" | "clWaitForEvents" => Self::Wait,
            name if name.starts_with("clGetExtensionFunctionAddress") => Self::FindFunction,
            name if name.starts_with("clCreateCommandQueue") => Self::CreateQueue,
            name if name.starts_with("clSetKernelArg") => Self::SetArgument,
            name if name.contains("Marker") || name.contains("Barrier") => Self::Order,
            name if name.contains("Alloc") && command.result.role == Role::Address => {
                Self::Allocate
            }
            name if name.contains("Free") && has_role(Role::Address) => Self::Free,
            _ => Self::Other,
        }
    }
}

/// Numbers are positions of parameters.
pub struct Plan {
    pub purpose: Purpose,
    /// Whether the filter lets the command through.
    pub is_shown: bool,
    /// Where the status goes, for a command that returns something else.
    pub status: Option<usize>,
    /// An answer, and where its whole length goes.
    pub answer: Option<(usize, usize)>,
    pub key: Option<usize>,
    pub blocking: Option<usize>,
    pub callback: Option<usize>,
    /// Where the event of an enqueued command goes.
    pub event: Option<usize>,
    /// The handles, and lists of them, that the command is given.
    pub handles: Vec<usize>,
    /// The outputs that may hold handles.
    pub outputs: Vec<usize>,
    /// Whether what it makes is described by text or a struct, which is gone once the call returns.
    pub reads_description: bool,
}

impl Plan {
    pub fn new(command: &Command, is_shown: bool) -> Self {
        let params = command.params;
        let with_role = |role| params.iter().position(|param| param.role == role);
        let all =
            |test: fn(&Param) -> bool| (0..params.len()).filter(|&at| test(&params[at])).collect();
        let is_status = |param: &Param| param.role == Role::ErrorCode && param.is_output;
        let is_event = |param: &Param| {
            param.role == Role::NewReference && Kind::of(param) == Some(Kind::EVENT)
        };
        let answer = |(at, param): (usize, &Param)| Some((at, param.length_returned?));
        let is_description = |param: &Param| {
            param.role == Role::String || matches!(param.item_type(), Type::Struct(..))
        };
        Self {
            purpose: Purpose::of(command),
            is_shown,
            status: params.last().filter(|last| is_status(last)).map(|_| params.len() - 1),
            answer: params.iter().enumerate().find_map(answer),
            key: with_role(Role::InfoKey),
            blocking: with_role(Role::Blocking),
            callback: with_role(Role::Callback),
            event: params.iter().position(is_event),
            handles: all(|param| !param.is_output && Kind::of(param).is_some()),
            outputs: all(|param| {
                param.is_output && (param.role == Role::InfoValue || Kind::of(param).is_some())
            }),
            reads_description: params.iter().any(is_description),
        }
    }
}
