//! Calls that safe code can make but that make little sense. A driver may refuse each, and must survive all.

use clspec::ErrorKind::InvalidArgument;
use clspec::api::info::InfoGroup;
use clspec::api::*;
use clspec::prelude::*;
use clspec::{Partition, Result};

use crate::any_driver::{contents, refused};

cases! {
    every_query_can_be_put_to_every_handle,
    programs_can_be_used_at_the_wrong_stage,
    sizes_and_names_can_be_absurd,
}

const SOURCE: &str = "kernel void store(global uint* out) { *out = 1; }";

/// Puts every query of a group, of which the driver must answer some.
#[track_caller]
fn ask_all<G: InfoGroup>(handle: &impl InfoSource<G>) {
    let answered = G::QUERIES.iter().filter(|query| query.get(handle).is_ok()).count();
    assert!(answered > 0, "{} answers nothing", G::GETTER);
}

fn every_query_can_be_put_to_every_handle(queue: &Queue) -> Result<()> {
    let (context, device) = (queue.context(), queue.device());
    ask_all(device.platform());
    ask_all(device);
    ask_all(context);
    ask_all(queue);
    ask_all(&Buffer::<u8>::new(context, 4)?.sub_buffer(..2)?);
    let image = Image1dBuffer::new(context, ImageFormat::RGBA_FLOAT, 2)?;
    ask_all::<MemInfo>(&image);
    ask_all::<ImageInfo>(&image);
    ask_all(&DeviceSampler::new(context, Sampler::LINEAR_CLAMP)?);
    let gate = UserEvent::new(context)?;
    ask_all::<EventInfo>(&*gate);
    assert!(gate.duration().is_err());
    let kernel = Program::from_source(context, SOURCE, "")?.kernel("store")?;
    ask_all(&kernel);
    ask_all(&kernel.parameter(0)?);
    ask_all(&kernel.work_group(device)?);
    Ok(())
}

fn programs_can_be_used_at_the_wrong_stage(queue: &Queue) -> Result<()> {
    let context = queue.context();
    let object = Program::compile(context, ("object.cl", SOURCE), &[], "")?;
    let library = Program::link(context, &[&object], "-create-library")?;
    let (whole, empty) =
        (Program::from_source(context, SOURCE, "")?, Program::from_source(context, "", "")?);
    for program in [&object, &library, &whole, &empty] {
        ask_all(program);
        ask_all(&program.build_info(queue.device())?);
        assert!(program.kernel("").is_err());
    }
    assert!(object.kernel("store").is_err() && library.kernel("store").is_err());
    assert_eq!((empty.kernel_names()?, whole.kernel_names()?), ("".into(), "store".into()));
    refused(Program::link(context, &[&whole], ""), InvalidArgument, &["(programs)", "EXECUTABLE"]);
    assert!(Program::link(context, &[&object, &object], "").is_err());
    let caller = "void absent(void); kernel void call() { absent(); }";
    assert!(
        Program::link(context, &[&Program::compile(context, ("caller.cl", caller), &[], "")?], "")
            .is_err()
    );
    assert!(Program::from_source(context, SOURCE, "-no-such-option").is_err());
    Ok(())
}

fn sizes_and_names_can_be_absurd(queue: &Queue) -> Result<()> {
    let (context, device) = (queue.context(), queue.device());
    assert!(Buffer::<u8>::new(context, isize::MAX as usize).is_err());
    assert!(SvmBuffer::<u8>::new(context, isize::MAX as usize).is_err());
    let largest =
        [device.image2d_max_width()?, device.image2d_max_height()?, device.image_max_array_size()?];
    assert!(Image2dArray::new(context, ImageFormat::RGBA_FLOAT, largest).is_err());
    assert!(
        Buffer::<u8>::with_flags(context, 1, MemFlags::READ_ONLY | MemFlags::WRITE_ONLY).is_err()
    );
    assert!(context.image_formats(MemObjectType(7), MemFlags(!0)).unwrap_or_default().is_empty());
    for how in [
        Partition::Equally(u32::MAX),
        Partition::ByCounts(&[u32::MAX, 2]),
        Partition::ByAffinity(DeviceAffinityDomain(!0)),
    ] {
        refused(device.partition(how), InvalidArgument, &["(how)"]);
    }
    for names in [&[][..], &[""], &["no such kernel"]] {
        refused(Program::from_built_in(context, names), InvalidArgument, &["(names)"]);
    }
    let twice = Context::with_devices(&[device.clone(), device.clone()])?;
    assert_eq!(twice.devices(), context.devices());
    assert_eq!(contents(queue, &Buffer::from_slice(context, &[5u8])?)?, [5]);
    Ok(())
}
