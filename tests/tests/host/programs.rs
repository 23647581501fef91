//! The ways to make a program, and extensions.

use clspec::ErrorKind::{Build, InvalidArgument, Unsupported};
use clspec::prelude::*;
use clspec::sys::Extension;
use clspec::sys::ext::cl_khr_command_buffer;
use clspec::{Partition, Result, Version};

use crate::any_driver::{contents, refused};

cases! {
    a_build_error_has_the_users_line_numbers,
    a_binary_builds_again,
    binaries_for_sub_devices_build_again,
    a_name_that_would_abort_the_driver_is_refused,
    parts_compile_and_link,
    a_spirv_module_runs_where_the_device_takes_one,
    an_experimental_extension_loads_only_at_its_revision,
}

/// What the program's kernel `answer` stores through its one argument.
pub fn answer(queue: &Queue, program: &Program) -> Result<u32> {
    let mut out = Buffer::<u32>::new(queue.context(), 1)?;
    // SAFETY: each test's kernel writes one value.
    unsafe { queue.launch(&program.kernel("answer")?, 1, (&mut out,)) }?;
    Ok(contents(queue, &out)?[0])
}

fn a_build_error_has_the_users_line_numbers(queue: &Queue) -> Result<()> {
    let broken = "\u{feff}kernel void answer(global uint* out) {\r\n\r\n    *out = missing;\r\n}";
    let error = refused(
        Program::from_source(queue.context(), broken, ""),
        Build,
        &["clBuildProgram", "source:3:12", "missing"],
    );
    assert!(error.build_log().is_some_and(|log| log.contains("source:3:12")));
    let files = [("first.cl", "// one\n// two \\"), ("C:\\my \"main\".cl", broken)];
    refused(Program::from_files(queue.context(), &files, ""), Build, &["main_.cl:3:12"]);
    assert_eq!(answer(queue, &Program::from_files(queue.context(), &files, "-D missing=5")?)?, 5);
    refused(Program::from_source(queue.context(), "\0", ""), InvalidArgument, &["NUL"]);
    Ok(())
}

fn a_binary_builds_again(queue: &Queue) -> Result<()> {
    let binaries = Program::from_source(
        queue.context(),
        "kernel void answer(global uint* out) { *out = 6; }",
        "",
    )?
    .binaries()?;
    // SAFETY: the driver has just made them, and an empty list is refused.
    unsafe {
        assert_eq!(answer(queue, &Program::from_binaries(queue.context(), &binaries, "")?)?, 6);
        refused(
            Program::from_binaries(queue.context(), &binaries[..0], ""),
            InvalidArgument,
            &["(binaries)"],
        );
    }
    Ok(())
}

fn binaries_for_sub_devices_build_again(queue: &Queue) -> Result<()> {
    if queue.device().partition_max_sub_devices()? < 2 {
        return Ok(());
    }
    let parts = queue.device().partition(Partition::ByCounts(&[1, 1]))?;
    let context = Context::with_devices(&parts)?;
    let source = "kernel void answer(global uint* out) { *out = 8; }";
    let binaries = Program::from_source(&context, source, "")?.binaries()?;
    // SAFETY: the driver has just made them.
    let loaded = unsafe { Program::from_binaries(&context, &binaries, "") }?;
    for part in &parts {
        let queue = Queue::with_properties(&context, part, CommandQueueProperties::empty())?;
        assert_eq!(answer(&queue, &loaded)?, 8);
    }
    Ok(())
}

fn a_name_that_would_abort_the_driver_is_refused(queue: &Queue) -> Result<()> {
    let is_fragile = queue.device().platform().version()?.contains("PoCL 3.");
    for length in [252, 253, 300] {
        let name = "k".repeat(length);
        let source = format!("kernel void {name}() {{}}");
        let program = Program::from_source(queue.context(), &source, "")?;
        if is_fragile && length > 252 {
            refused(program.kernel(&name), Unsupported, &[&format!("{length} characters")]);
            assert!(program.binaries().is_err());
        } else {
            assert!(!program.binaries()?[0].is_empty());
            // SAFETY: the kernel does nothing.
            unsafe { queue.launch(&program.kernel(&name)?, 1, ()) }?;
        }
    }
    Ok(())
}

fn parts_compile_and_link(queue: &Queue) -> Result<()> {
    let (context, headers) = (queue.context(), [("seven.h", "uint seven(void);")]);
    let caller = (
        "caller.cl",
        "#include \"seven.h\"\nkernel void answer(global uint* out) { *out = seven(); }",
    );
    let callee =
        Program::compile(context, ("callee.cl", "uint seven(void) { return 7; }"), &[], "")?;
    refused(
        Program::compile(context, caller, &[("seven.h", "\nwrong seven(void);")], ""),
        Build,
        &["seven.h:2:1"],
    );
    let caller = Program::compile(context, caller, &headers, "")?;
    assert_eq!(answer(queue, &Program::link(context, &[&caller, &callee], "")?)?, 7);
    refused(Program::link(context, &[], ""), InvalidArgument, &["(programs)"]);
    Ok(())
}

fn a_spirv_module_runs_where_the_device_takes_one(queue: &Queue) -> Result<()> {
    let name = [*b"answ", *b"er\0\0"].map(u32::from_le_bytes);
    let instructions: [(u32, &[u32]); 16] = [
        (17, &[4]),                      // Capability Addresses
        (17, &[6]),                      // Capability Kernel
        (14, &[2, 2]),                   // MemoryModel Physical64 OpenCL
        (15, &[6, 6, name[0], name[1]]), // EntryPoint Kernel %6
        (5, &[6, name[0], name[1]]),     // Name %6
        (5, &[7, u32::from(b'o')]),      // Name %7
        (19, &[1]),                      // %1 = TypeVoid
        (21, &[2, 32, 0]),               // %2 = TypeInt 32
        (32, &[3, 5, 2]),                // %3 = TypePointer CrossWorkgroup %2
        (33, &[4, 1, 3]),                // %4 = TypeFunction %1 %3
        (43, &[2, 5, 42]),               // %5 = Constant 42
        (54, &[1, 6, 0, 4]),             // %6 = Function
        (55, &[3, 7]),                   // %7 = FunctionParameter
        (248, &[8]),                     // %8 = Label
        (62, &[7, 5]),                   // Store %7 %5
        (253, &[]),                      // Return
    ];
    let mut words = vec![0x0723_0203, 0x0001_0000, 0, 9, 0];
    for (opcode, operands) in instructions.into_iter().chain([(56, &[][..])]) {
        words.push((operands.len() as u32 + 1) << 16 | opcode);
        words.extend(operands);
    }
    // SAFETY: the module is valid.
    let program =
        unsafe { Program::from_spirv(queue.context(), clspec::bytemuck::cast_slice(&words), "") };
    if queue.device().il_version()?.is_empty() {
        refused(program, Unsupported, &["no SPIR-V"]);
    } else {
        // The module's integers have no sign, so the driver may describe them either way.
        let mut out = Buffer::<u8>::new(queue.context(), 4)?;
        // SAFETY: the kernel writes four bytes.
        unsafe { queue.launch(&program?.kernel("answer")?, 1, (&mut out,)) }?;
        assert_eq!(contents(queue, &out)?, 42u32.to_ne_bytes());
    }
    Ok(())
}

/// <https://github.com/kenba/cl3/issues/42>
fn an_experimental_extension_loads_only_at_its_revision(queue: &Queue) -> Result<()> {
    let (device, loaded) = (queue.device(), queue.device().extension::<cl_khr_command_buffer>());
    let Some(revision) = device.extension_revision(cl_khr_command_buffer::NAME) else {
        assert!(crate::chosen_name().is_some(), "PoCL has the extension");
        refused(loaded, Unsupported, &["does not advertise"]);
        return Ok(());
    };
    assert!(
        device
            .extension_of_any_revision::<cl_khr_command_buffer>()?
            .clCreateCommandBufferKHR
            .is_some()
    );
    assert!(device.platform().function_address(c"clCreateCommandBufferKHR").is_some());
    if cl_khr_command_buffer::REVISION
        .map(|[major, minor, patch]| Version::new(major, minor, patch))
        == Some(revision)
    {
        return loaded.map(drop);
    }
    refused(loaded, Unsupported, &[&format!("the driver has {revision}")]);
    Ok(())
}
