//! The roles of parameters: in the committed model, and of commands that no correction names.

use clspec_registry::model::{CType, Command, Direction, Length, Param, RoleKind};
use clspec_registry::{Corrections, Model, Project, SourceFile, Spec};

use crate::{CORRECTIONS, XML, edit};

/// A role in a few words, such as `Data Out Bytes("size")`.
fn describe(model: &Model, command: &str, param: &str) -> String {
    let params = &model.command(command).unwrap().signature.params;
    let param = params.iter().find(|other| other.name == param).unwrap();
    let Some(role) = &param.role else { return "no role".to_owned() };
    let mut words = vec![format!("{:?}", role.kind)];
    words.extend((role.direction != Direction::In).then(|| format!("{:?}", role.direction)));
    words.extend(role.length.iter().chain(&role.item_length).map(|length| format!("{length:?}")));
    words.extend(role.length_returned.iter().map(|name| format!("-> {name}")));
    words.extend(role.nullable.then(|| "or null".to_owned()));
    words.join(" ").replace('"', "")
}

/// Checks lines of the form `command parameter: role`.
fn assert_roles(model: &Model, expected: &str) {
    for line in expected.trim().lines().map(str::trim) {
        let (subject, role) = line.split_once(": ").unwrap();
        let (command, param) = subject.split_once(' ').unwrap();
        assert_eq!(describe(model, command, param), role, "{subject}");
    }
}

/// Checks that the parameters which a role names exist, and can be what it takes them for.
fn check_role(model: &Model, command: &Command, param: &Param) {
    let subject = format!("`{}` of {}", param.name, command.name);
    let advice = "add a [[role]] to registry/corrections/roles.toml";
    let role = param.role.as_ref().unwrap_or_else(|| panic!("{subject} has no role; {advice}"));
    let is_number = |name: &str| {
        let mut params = command.signature.params.iter();
        params.any(|other| other.name == name && model.scalar(other.ty.names()[0]).is_some())
    };
    let lengths = role.length.iter().chain(&role.item_length).filter_map(Length::parameter);
    for name in lengths.chain(role.length_returned.as_deref()) {
        assert!(is_number(name), "{subject}: `{name}` is no length");
    }
    let CType::Pointer { pointer: item, is_const } = &param.ty else {
        return assert_eq!((&role.length, role.direction), (&None, Direction::In), "{subject}");
    };
    let is_unread = matches!(role.kind, RoleKind::Address | RoleKind::UserData);
    assert!(is_unread || role.length.is_some(), "{subject} has no length");
    assert!(!is_const || role.direction == Direction::In, "{subject} is const");
    let counts_items = matches!(role.length, Some(Length::Items(_) | Length::Fixed(_)));
    assert!(!counts_items || item.name() != Some("void"), "{subject} has items of no size");
}

#[test]
fn every_parameter_of_a_core_or_khr_command_has_a_role() {
    let model = Project::this().committed_model().unwrap();
    let is_covered = |command: &&Command| {
        let availability = &command.availability;
        let is_khr = availability.extensions.iter().any(|name| name.starts_with("cl_khr_"));
        (availability.since.is_some() || is_khr) && !availability.dropped
    };
    let commands: Vec<_> = model.commands.iter().filter(is_covered).collect();
    assert!(commands.len() > 180, "{}", commands.len());
    for command in commands {
        command.signature.params.iter().for_each(|param| check_role(&model, command, param));
        assert_eq!(command.result.is_none(), command.signature.returns.name() == Some("void"));
    }
}

/// The expected roles are model-labelled, from the API specification.
#[test]
fn roles_are_those_of_the_specification() {
    let model = Project::this().committed_model().unwrap();
    assert_roles(
        &model,
        "
        clGetDeviceIDs devices: Object Out Items(num_entries) -> num_devices or null
        clCreateSubDevices out_devices: NewReference Out Items(num_devices) -> num_devices_ret or null
        clCreateSubDevices properties: PropertyList Terminated
        clCreateContext properties: PropertyList Terminated or null
        clCreateContext devices: Object Items(num_devices)
        clCreateContext pfn_notify: Callback or null
        clCreateContext user_data: UserData or null
        clCreateContext errcode_ret: ErrorCode Out Fixed(1) or null
        clSetEventCallback pfn_notify: Callback
        clCreateCommandQueue properties: Value
        clRetainEvent event: Retained
        clReleaseMemObject memobj: Released
        clGetImageInfo param_name: InfoKey
        clGetImageInfo param_value: InfoValue Out Bytes(param_value_size) -> param_value_size_ret or null
        clGetKernelWorkGroupInfo device: Object or null
        clGetProgramBuildInfo device: Object
        clCreateBuffer host_ptr: Data InOut Bytes(size) or null
        clEnqueueReadBuffer blocking_read: Blocking
        clEnqueueReadBuffer size: Length
        clEnqueueReadBuffer ptr: Data Out Bytes(size)
        clEnqueueReadBuffer event_wait_list: WaitList Items(num_events_in_wait_list) or null
        clEnqueueReadBuffer event: NewReference Out Fixed(1) or null
        clEnqueueWriteImage origin: Value Fixed(3)
        clEnqueueWriteImage ptr: Data DependsOn([image, region, input_row_pitch, input_slice_pitch])
        clEnqueueFillBuffer pattern: Data Bytes(pattern_size)
        clEnqueueUnmapMemObject mapped_ptr: Address
        clEnqueueNDRangeKernel local_work_size: Value Items(work_dim) or null
        clEnqueueNativeKernel args: Data Bytes(cb_args) or null
        clEnqueueSVMFree svm_pointers: Address Items(num_svm_pointers) or null
        clCreateProgramWithSource strings: String Items(count) Bytes(lengths)
        clCreateProgramWithBinary binaries: Data Items(num_devices) Bytes(lengths)
        clCreateProgramWithBinary binary_status: ErrorCode Out Items(num_devices) or null
        clBuildProgram options: String Terminated or null
        clCompileProgram header_include_names: String Items(num_input_headers) Terminated or null
        clCreateKernel kernel_name: String Terminated
        clSetKernelArg arg_value: Data Bytes(arg_size) or null
        clWaitForEvents event_list: WaitList Items(num_events)
        clEnqueueCommandBufferKHR queues: Object Items(num_queues) or null
        clCommandNDRangeKernelKHR global_work_offset: Value Items(work_dim) or null
        ",
    );
    let result = |name| model.command(name).unwrap().result;
    assert_eq!(result("clFinish"), Some(RoleKind::ErrorCode));
    assert_eq!(result("clCreateBuffer"), Some(RoleKind::NewReference));
    assert_eq!(result("clEnqueueMapBuffer"), Some(RoleKind::Address));
}

const NEW_COMMAND: &str = "<command>
    <proto>ty_int <name>tyPackACME</name></proto>
    <param>const ty_ulong* <name>properties</name></param>
    <param>ty_uint <name>layers</name></param>
    <param>const ty_uint* <name>weights</name></param>
    <param>size_t <name>room</name></param>
    <param>void* <name>report</name></param>
    <param>const ty_label* <name>label</name></param>
    <param>const void* <name>mystery</name></param>
    <param>ty_uint <name>num_boxes_in_wait_list</name></param>
    <param>const ty_box* <name>box_wait_list</name></param>
    <param>ty_box* <name>packed</name></param>
</command></commands>";

const NEW_PAGE: &str = "
[open,refpage='tyPackACME',type='protos']
--
include::{generated}/api/protos/tyPackACME.txt[]

  * _weights_ is an array of _layers_ grams.
  * _room_ is the size in bytes of what _report_ points to.
  * _report_ receives a report. If _report_ is `NULL`, there is none.
  * _label_ is stuck on.

It fails:

  * if _label_ is `NULL`
--
";

/// As corrections of format 1, the toy's gain the project's naming conventions.
fn with_new_command(more_corrections: &str) -> (Model, Corrections) {
    let text = edit(CORRECTIONS, "format = 2", "format = 1") + more_corrections;
    let corrections = Corrections::parse(&[SourceFile::new("toy.toml", &text)]).unwrap();
    let registry = SourceFile::new("toy.xml", &edit(XML, "</commands>", NEW_COMMAND));
    let spec = Spec::from_iter([SourceFile::new("OpenCL-Docs/api/pack.asciidoc", NEW_PAGE)]);
    (clspec_registry::build(&registry, &spec, &corrections).unwrap().0, corrections)
}

#[test]
fn a_new_command_gets_its_roles_from_its_page_names_and_types() {
    assert_roles(
        &with_new_command("").0,
        "
        tyPackACME properties: PropertyList Terminated or null
        tyPackACME layers: Length
        tyPackACME weights: Value Items(layers)
        tyPackACME report: Data Out Bytes(room) or null
        tyPackACME label: Value Fixed(1)
        tyPackACME mystery: no role
        tyPackACME box_wait_list: WaitList Items(num_boxes_in_wait_list) or null
        tyPackACME packed: NewReference Out Fixed(1)
        ",
    );
}

#[test]
fn a_correction_overrules_the_page_and_is_idle_if_it_agrees() {
    let (model, corrections) = with_new_command(
        "[[role]]\nparams = ['weights']\nlength = { fixed = 2 }\nwhy = 'The page is wrong.'\n\
         [[role]]\nparams = ['report']\nnullable = true\nwhy = 'The page says so too.'\n",
    );
    assert_roles(&model, "tyPackACME weights: Value Fixed(2)\ntyPackACME layers: Value");
    let idle: Vec<_> = corrections.unused().map(|(at, kind)| (at.line, kind)).collect();
    assert_eq!(idle, [(34, "role")]);
}
