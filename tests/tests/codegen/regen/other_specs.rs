//! Older and newer sources give crates that compile, with no edit by hand.

use std::fs;
use std::path::Path;

use anyhow::Result;
use clspec_codegen::{Options, regen};
use clspec_registry::{CL_XML, Diff, Project, SourceFile};
use clspec_tests::outside;
use libtest_mimic::Trial;

use super::{project_copy, real_spec, save};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        older_registries_give_crates_that_compile,
        a_newer_spec_adds_an_extension_and_takes_no_name_away
    ]
}

/// Type-checks `clspec-sys`, `clspec-api` and `clspec-calls` in a copy of the project, along with a program that
/// uses them.
fn check(root: &Path, program: &str) -> Result<()> {
    let manifest = fs::read_to_string(outside::project_root().join("Cargo.toml"))?;
    let shared = manifest
        .split_once("[workspace.package]")
        .and_then(|(_, rest)| rest.split_once("[profile"))
        .unwrap()
        .0;
    fs::write(
        root.join("Cargo.toml"),
        format!(
            "[workspace]\nresolver = '3'\nmembers = ['generated/api', 'generated/calls']\n[workspace.package]{shared}"
        ),
    )?;
    fs::copy(outside::project_root().join("Cargo.lock"), root.join("Cargo.lock"))?;
    fs::write(
        root.join("generated/api/examples/program.rs"),
        format!("//! A user.\n{program}\nfn main() {{}}"),
    )?;
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo
        .current_dir(root)
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("other-specs"));
    cargo.args([
        "check",
        "--offline",
        "--quiet",
        "--no-default-features",
        "--features=experimental,driver,opencl-c",
        "--workspace",
        "--lib",
        "--example=program",
    ]);
    outside::run(&mut cargo).map(drop)
}

fn older_registries_give_crates_that_compile() -> Result<()> {
    let registries: Vec<_> =
        outside::beside_spec("spec-history")?.read_dir()?.collect::<Result<_, _>>()?;
    assert_eq!(registries.len(), 2);
    for registry in registries {
        let (folder, project) = project_copy()?;
        // The registries of 2019 and 2020 also guard their anonymous union.
        let guarded = "<member>#ifdef __GNUC__\n__extension__\n#endif\nunion";
        let xml = fs::read_to_string(registry.path())?.replace("<member>union", guarded);
        assert!(xml.contains(guarded));
        let older = folder.path().join("older.xml");
        fs::write(&older, xml)?;
        regen(
            &project,
            &Options { spec: Some(older), out: Some(folder.path().into()), ..Options::default() },
        )?;
        assert!(
            project.model_at(folder.path())?.command("clGetKernelSuggestedLocalWorkSize").is_none()
        );
        check(folder.path(), "const _: () = assert!(clspec_api::ChannelOrder::RGBA.0 == 0x10B5);")?;
    }
    Ok(())
}

const ADDED_TO_CL_XML: [(&str, &str); 4] = [
    (
        "</types>",
        r#"<type category="define">typedef <type>cl_bitfield</type> <name>cl_teapot_modes_khr</name>;</type>"#,
    ),
    (
        "<commands>",
        r#"<enums name="t">
            <enum value="0x7001" name="CL_DEVICE_TEAPOT_MODES_KHR"/>
            <enum bitpos="33" name="CL_TEAPOT_GREEN_KHR"/>
        </enums>"#,
    ),
    (
        "</commands>",
        "<command>
            <proto><type>cl_int</type> <name>clBrewKHR</name></proto>
            <param><type>cl_teapot_modes_khr</type> <name>modes</name></param>
        </command>",
    ),
    (
        "</extensions>",
        r#"<extension name="cl_khr_teapot" revision="1.2.3" supported="opencl">
            <require><type name="cl_teapot_modes_khr"/><command name="clBrewKHR"/></require>
            <require comment="cl_device_info"><enum name="CL_DEVICE_TEAPOT_MODES_KHR"/></require>
            <require comment="cl_teapot_modes_khr - bitfield"><enum name="CL_TEAPOT_GREEN_KHR"/></require>
        </extension>"#,
    ),
];

const ADDED_PAGE: &str = "
[options=\"header\"]
|====
| Device Info | Return Type | Description
| {CL_DEVICE_TEAPOT_MODES_KHR_anchor} | {cl_teapot_modes_khr_TYPE} | What it can brew.
| {CL_DEVICE_LANE_COUNT_NV_anchor} | {cl_uint_TYPE} | A renamed query.
|====
";

const USES_OLD_AND_NEW_NAMES: &str = r#"
    use clspec_api::{sys::{self, Extension}, *};
    const _: () = assert!(TeapotModesKhr::GREEN_KHR.0 == 1 << 33);
    const _: () = assert!(matches!(sys::ext::cl_khr_teapot::REVISION, Some([1, 2, 3])));
    const _: fn(sys::ext::cl_khr_teapot) -> Option<sys::clBrewKHR> = |table| table.clBrewKHR;
    fn _new<D: GetDeviceInfo>(device: &D) -> Result<(TeapotModesKhr, u32), D::Error> {
        Ok((device.teapot_modes_khr()?, device.lane_count_nv()?))
    }
    #[expect(deprecated)]
    fn _renamed<D: GetDeviceInfo>(device: &D) -> Result<u32, D::Error> { device.warp_size_nv() }
    #[expect(deprecated)]
    const _: fn(sys::ext::cl_khr_terminate_context) -> Option<sys::clTerminateContextKHR> =
        |table| table.clTerminateContextKHR;
"#;

fn a_newer_spec_adds_an_extension_and_takes_no_name_away() -> Result<()> {
    let (folder, project) = project_copy()?;
    regen(&project, &Options { release: true, ..Options::default() })?;

    let mut spec = real_spec()?;
    let mut xml = spec
        .file(CL_XML)
        .unwrap()
        .text()
        .replace("CL_DEVICE_WARP_SIZE_NV", "CL_DEVICE_LANE_COUNT_NV");
    xml = xml
        .replace("cl_khr_terminate_context", "cl_khr_stop_context")
        .replace("clTerminateContextKHR", "clStopContextKHR");
    for (before, added) in ADDED_TO_CL_XML {
        xml = xml.replacen(before, &format!("{added}{before}"), 1);
    }
    spec.insert(SourceFile::new(CL_XML, &xml));
    spec.insert(SourceFile::new("OpenCL-Docs/api/cl_khr_teapot.asciidoc", ADDED_PAGE));
    save(spec.files(), &project.fetched_spec(), str::to_owned)?;
    regen(&project, &Options::default())?;

    let old = Project::this().committed_model()?;
    let new = project.committed_model()?;
    let diff = Diff::between(&old, &new, &project.released()?).to_string();
    for line in [
        "extension cl_khr_teapot",
        "CL_DEVICE_WARP_SIZE_NV -> CL_DEVICE_LANE_COUNT_NV",
        "The Rust API does not break.",
    ] {
        assert!(diff.contains(line), "{line} is not in:\n{diff}");
    }
    let generated = clspec_codegen::opencl_crates(&new)?;
    let mentions = |folder: &str, text: &str| {
        generated.iter().any(|(path, code)| path.starts_with(folder) && code.contains(text))
    };
    assert!(
        mentions("generated/api", "a `cl_teapot_modes_khr` in C. Needs `cl_khr_teapot`."),
        "docs"
    );
    assert!(
        mentions("generated/cases", "clBrewKHR") && mentions("generated/cases", "cl_khr_teapot"),
        "cases"
    );
    assert!(mentions("generated/calls", "clBrewKHR::entry::<I, ROUTE>"), "the layer's functions");
    check(
        folder.path(),
        &format!("#![deny(unfulfilled_lint_expectations)]{USES_OLD_AND_NEW_NAMES}"),
    )
}
