//! The output follows the sources: edited, saved another way, with parts left out, or with an older `cl.xml`.

use anyhow::{Context, Result};
use clspec_codegen::{Files, opencl_crates};
use clspec_registry::{CL_XML, Model, Project, SourceFile, Spec};
use clspec_tests::outside::beside_spec;
use libtest_mimic::Trial;

use super::{model, spec};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        edited_asciidoc_and_pages_change_the_crates,
        edited_pages_change_the_crates_without_asciidoc,
        the_pages_alone_give_what_they_state,
        older_registries_generate_with_the_newer_pages,
        sources_saved_another_way_give_the_same_model,
    ]
}

fn generate(spec: &Spec) -> Result<(Model, Files)> {
    let (model, _) = Project::this().build(spec)?;
    let files = opencl_crates(&model)?;
    Ok((model, files))
}

/// Replaces the first `from` that comes after `after` in a file.
fn edit(spec: &mut Spec, name: &str, after: &str, from: &str, to: &str) -> Result<()> {
    let text = spec.file(name).with_context(|| format!("no {name}"))?.text();
    let (head, tail) =
        text.split_at(text.find(after).with_context(|| format!("{name} has no {after}"))?);
    spec.insert(SourceFile::new(name, &[head, &tail.replacen(from, to, 1)].concat()));
    Ok(())
}

fn page(name: &str) -> String {
    format!("OpenCL-Registry/sdk/{}.xml", name.replace('/', "/docs/man/"))
}

fn without_asciidoc() -> Result<Spec> {
    Ok(spec()?.files().filter(|file| file.name().ends_with(".xml")).cloned().collect())
}

/// Each piece of code must be in the new crates and not in the old, white space aside.
fn assert_gains(old: &Files, new: &Files, pieces: &[&str]) {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let [old, new] =
        [old, new].map(|files| files.iter().map(|(_, text)| squeeze(text)).collect::<String>());
    for piece in pieces {
        assert!(!old.contains(&squeeze(piece)), "`{piece}` was there before");
        assert!(new.contains(&squeeze(piece)), "`{piece}` is missing");
    }
}

fn edited_asciidoc_and_pages_change_the_crates() -> Result<()> {
    let mut spec = spec()?.clone();
    let platform = "OpenCL-Docs/api/opencl_platform_layer.asciidoc";
    let runtime = "OpenCL-Docs/api/opencl_runtime_layer.asciidoc";
    edit(&mut spec, platform, "{CL_DEVICE_VENDOR_ID_anchor}", "{cl_uint_TYPE}", "{cl_ulong_TYPE}")?;
    edit(&mut spec, runtime, "[[min-supported-image-formats]]", "{CL_BGRA}", "{CL_ARGB}")?;
    edit(
        &mut spec,
        runtime,
        "{CL_UNORM_INT_101010_2_anchor}",
        "must be {CL_RGBA}",
        "must be {CL_RA}",
    )?;
    edit(
        &mut spec,
        "OpenCL-Docs/OpenCL_C.txt",
        "[[table-image-query]]",
        "*get_image_depth*",
        "*get_image_slices*",
    )?;
    edit(
        &mut spec,
        &page("1.0/cl_khr_3d_image_writes"),
        "image_num_channels",
        "CL_BGRA",
        "CL_LUMINANCE",
    )?;
    edit(&mut spec, &page("2.1/hypot"), "<funcprototype", "hypot", "hypotenuse")?;
    let (edited, files) = generate(&spec)?;
    let pieces = [
        "VENDOR_ID: Key<DeviceInfo, u64>",
        "Row::new(ChannelOrder::ARGB, ChannelType::UNORM_INT8)",
        "only_with: &[ChannelOrder::RA]",
        "\"get_image_slices\"",
        "Row::new(ChannelOrder::LUMINANCE, ChannelType::UNORM_INT8)",
        "\"hypotenuse\"",
    ];
    assert_gains(&opencl_crates(model()?)?, &files, &pieces);
    assert!(
        edited
            .conflicts
            .iter()
            .any(|conflict| conflict.subject == "CL_DEVICE_VENDOR_ID"
                && conflict.chosen == "cl_ulong")
    );
    Ok(())
}

fn edited_pages_change_the_crates_without_asciidoc() -> Result<()> {
    let mut spec = without_asciidoc()?;
    let (_, before) = generate(&spec)?;
    edit(&mut spec, &page("2.1/clGetDeviceInfo"), ">CL_DEVICE_VENDOR_ID<", "cl_uint", "cl_ulong")?;
    edit(
        &mut spec,
        &page("1.1/clFinish"),
        "id=\"errors\"",
        "CL_OUT_OF_HOST_MEMORY",
        "CL_INVALID_GL_OBJECT",
    )?;
    for name in ["1.2/supportedImageFormats", "1.2/clGetSupportedImageFormats"] {
        edit(&mut spec, &page(name), "image_num_channels", "CL_BGRA", "CL_ARGB")?;
    }
    let (model, after) = generate(&spec)?;
    assert_gains(
        &before,
        &after,
        &[
            "VENDOR_ID: Key<DeviceInfo, u64>",
            "Row::new(ChannelOrder::ARGB, ChannelType::UNORM_INT8)",
        ],
    );
    assert!(
        model
            .command("clFinish")
            .unwrap()
            .errors
            .iter()
            .any(|error| error.code == "CL_INVALID_GL_OBJECT")
    );
    Ok(())
}

/// What the pages give alone must agree with the full model, since their slips are corrected.
fn the_pages_alone_give_what_they_state() -> Result<()> {
    let (alone, _) = Project::this().build(&without_asciidoc()?)?;
    let full = model()?;
    let typed = alone
        .queries
        .iter()
        .zip(&full.queries)
        .filter(|(query, _)| query.sources.iter().any(|source| source.kind() == "docbook"));
    let differing: Vec<_> = typed
        .clone()
        .filter(|(query, other)| query.ty != other.ty)
        .map(|(query, _)| &query.name)
        .collect();
    // The pages type it as `UINT`, which has the same size.
    assert_eq!(differing, ["CL_IMAGE_D3D11_SUBRESOURCE_KHR"]);
    assert_eq!(typed.count(), 203);

    let sizes: Vec<usize> =
        alone.images.minimum_tables.iter().map(|table| table.formats.len()).collect();
    assert_eq!(sizes, [11, 40, 18, 11]);
    let on_pages = alone.builtins.image_overloads();
    let specified = full.builtins.image_overloads();
    assert!(on_pages.len() > 300);
    for builtin in &on_pages {
        let other = specified.iter().find(|other| other.to_string() == builtin.to_string());
        let other = other.with_context(|| format!("the specification lacks {builtin}"))?;
        assert_eq!(builtin.facts.needs, other.facts.needs, "{builtin}");
        assert!(
            builtin.facts.channel_types.iter().all(|ty| other.facts.channel_types.contains(ty)),
            "{builtin}"
        );
        assert_eq!(
            builtin.facts.channel_types.is_empty(),
            other.facts.channel_types.is_empty(),
            "{builtin}"
        );
    }
    Ok(())
}

fn older_registries_generate_with_the_newer_pages() -> Result<()> {
    for name in ["cl-2022-05-16-774114e8.xml", "cl-2024-05-21-13ecb483.xml"] {
        let mut spec = spec()?.clone();
        spec.insert(SourceFile::read(&beside_spec(&format!("spec-history/{name}"))?, CL_XML)?);
        let (model, _) = generate(&spec).context(name)?;
        assert!(model.queries.iter().filter(|query| query.ty.is_some()).count() > 300, "{name}");
        assert_eq!(model.builtins.image_overloads().len(), 417, "{name}");
    }
    Ok(())
}

fn sources_saved_another_way_give_the_same_model() -> Result<()> {
    let resave = |file: &SourceFile| {
        let text = file.text().replace("\n    ", "\n\t").replace('\n', " \r\n");
        if file.name() == CL_XML {
            file.clone()
        } else {
            SourceFile::new(file.name(), &format!("\u{feff}{text}"))
        }
    };
    let (resaved, _) = Project::this().build(&spec()?.files().map(resave).collect())?;
    for ((name, text), (_, expected)) in resaved.to_files()?.iter().zip(model()?.to_files()?) {
        assert!(*text == expected, "{name} differs");
    }
    Ok(())
}
