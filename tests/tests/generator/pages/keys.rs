//! The model against answer keys that separate scripts took from the same sources.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use clspec_registry::model::{CType, FormatAccess, Profile, Topic};
use clspec_registry::{Model, Project};
use clspec_tests::outside::table_beside_spec;
use libtest_mimic::Trial;

use super::{model, spec};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        every_page_is_read_without_a_warning,
        query_types,
        only_vendor_types_come_from_the_corrections,
        minimum_formats,
        image_builtins,
        error_codes,
    ]
}

fn every_page_is_read_without_a_warning() -> Result<()> {
    let (_, report) = Project::this().build(spec()?)?;
    assert!(report.read.contains(&(1683, "DocBook pages")), "{:?}", report.read);
    assert_eq!(report.warnings, [""; 0]);
    Ok(())
}

/// A type as the key writes it: with the number for an array's length.
fn with_length(model: &Model, ty: &CType) -> String {
    match ty {
        CType::Array { array, len: Some(len) } => {
            format!("{array}[{}]", model.constant(len).map_or(len, |len| &len.value))
        }
        _ => ty.to_string(),
    }
}

fn query_types() -> Result<()> {
    let model = model()?;
    let queries = model.queries.iter().map(|query| {
        let ty = query.ty.as_ref().map(|ty| with_length(model, ty));
        (query.name.clone(), (query.getter.clone(), ty))
    });
    let mut expected = BTreeMap::new();
    for row in table_beside_spec("keys/info_types.tsv")?
        .iter()
        .chain(&table_beside_spec("keys/info_untyped.tsv")?)
    {
        // The key has four names that cl.xml does not define.
        let ty = row.get("c_type").map(|ty| match ty.as_str() {
            "GLenum" => "cl_GLenum",
            "GLint" | "GLsizei" => "cl_GLint",
            "cl_command_termination_reason_arm" => "cl_uint",
            ty => ty,
        });
        expected.insert(row["enum"].clone(), (row["getter"].clone(), ty.map(str::to_owned)));
    }
    assert_eq!(expected.values().filter(|(_, ty)| ty.is_some()).count(), 391);
    assert_eq!(queries.collect::<BTreeMap<_, _>>(), expected);
    Ok(())
}

fn only_vendor_types_come_from_the_corrections() -> Result<()> {
    let typed = model()?.queries.iter().filter(|query| query.ty.is_some());
    let carried =
        typed.filter(|query| query.sources.iter().all(|source| source.kind() == "corrections"));
    let key = table_beside_spec("keys/info_types.tsv")?;
    let unpinned = key
        .iter()
        .filter(|row| ["registry-txt", "asciidoc-vendor"].contains(&row["source"].as_str()));
    assert_eq!(
        carried.map(|query| &query.name).collect::<BTreeSet<_>>(),
        unpinned.map(|row| &row["enum"]).collect::<BTreeSet<_>>()
    );
    Ok(())
}

fn minimum_formats() -> Result<()> {
    let model = model()?;
    let mut found = BTreeSet::new();
    for table in model.images.minimum_tables.iter().filter(|table| table.extension.is_none()) {
        for (version, row) in table
            .versions
            .iter()
            .flat_map(|version| table.formats.iter().map(move |row| (version, row)))
        {
            let (version, name) = match (table.profile, table.access) {
                (Profile::Embedded, _) => ("any".to_owned(), "embedded_read_or_write"),
                (_, FormatAccess::ReadOrWrite) => (version.to_string(), "read_or_write"),
                (_, FormatAccess::ReadAndWrite) => (version.to_string(), "kernel_read_and_write"),
            };
            let note = match &row.extension {
                Some(extension) => format!("needs:{extension}"),
                None if row.write_optional => "write-optional".to_owned(),
                None if row.image_types
                    == ["CL_MEM_OBJECT_IMAGE2D", "CL_MEM_OBJECT_IMAGE2D_ARRAY"] =>
                {
                    "2d-and-2d-array-only".to_owned()
                }
                None => "-".to_owned(),
            };
            found.insert(format!("{version} {name} {} {} {note}", row.order, row.channel_type));
        }
    }
    let key = table_beside_spec("keys/min_formats.tsv")?;
    let (disputed, agreed): (Vec<_>, Vec<_>) =
        key.iter().partition(|row| row["note"].starts_with("disputed"));
    let columns = ["spec_version", "table", "channel_order", "channel_type", "note"];
    assert_eq!(
        found,
        agreed.iter().map(|row| columns.map(|column| row[column].as_str()).join(" ")).collect()
    );

    assert_eq!(disputed.len(), 6);
    for row in disputed {
        let subject = format!(
            "{} with {}, for reading and writing",
            row["channel_order"], row["channel_type"]
        );
        let conflict = model
            .conflicts
            .iter()
            .find(|conflict| conflict.topic == Topic::MinimumFormat && conflict.subject == subject);
        assert_eq!(
            conflict.map(|conflict| conflict.chosen.as_str()),
            Some("not required"),
            "{subject}"
        );
    }
    Ok(())
}

fn image_builtins() -> Result<()> {
    let found = model()?.builtins.image_overloads().into_iter().map(|builtin| {
        let params: String = builtin.params.iter().flat_map(|param| [",", param]).collect();
        let short = |need: &String| {
            need.replace("__opencl_c_", "")
                .replace("cl_khr_3d", "3d")
                .replace("cl_khr_depth", "depth")
        };
        let needs: BTreeSet<String> = builtin.facts.needs.iter().map(short).collect();
        let on_page = builtin.facts.sources.iter().any(|source| source.file().starts_with("1.2/"));
        let signature = format!(
            "{} {} {} {}{params}",
            builtin.returns,
            builtin.name,
            builtin.access.qualifier(),
            builtin.image
        );
        (signature, (needs, builtin.since.major == 1, on_page))
    });
    let found: BTreeMap<_, _> = found.collect();
    let mut key = table_beside_spec("keys/image_builtins.tsv")?;
    // The key takes the specification at its word where that forgets the qualifier of `get_image_depth`.
    key.retain(|row| row["spec_2.0_3.0"] == "yes" || row["name"] == "get_image_depth");
    assert_eq!((found.len(), key.len()), (417, 417));
    for row in key {
        let signature =
            format!("{} {} {}", row["return"], row["name"], row["params"].replace(", ", ","));
        let needs =
            row["requires"].split(',').filter(|need| *need != "-").map(str::to_owned).collect();
        // The key's page columns ignore the qualifier, and 1.2 has no `read_write`.
        let on_page = row["docbook_1.2"] == "yes" && !signature.contains("read_write");
        assert_eq!(
            found.get(&signature),
            Some(&(needs, row["clang14_cl1.2"] == "yes", on_page)),
            "{signature}"
        );
    }
    Ok(())
}

/// No key has the error codes, so these are read from the pages by eye: one of each layout.
fn error_codes() -> Result<()> {
    let model = model()?;
    let codes = |name: &str| {
        model
            .command(name)
            .into_iter()
            .flat_map(|command| &command.errors)
            .map(|error| error.code.as_str())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        codes("clFinish"),
        ["CL_INVALID_COMMAND_QUEUE", "CL_OUT_OF_HOST_MEMORY", "CL_OUT_OF_RESOURCES"]
    );
    assert_eq!(codes("clGetICDLoaderInfoOCLICD"), ["CL_INVALID_VALUE"]);
    assert_eq!(codes("clSVMAlloc"), [""; 0]);
    assert!(codes("clEnqueueWriteBuffer").contains(&"CL_MISALIGNED_SUB_BUFFER_OFFSET"));
    assert!(codes("clCreateFromGLTexture2D").contains(&"CL_INVALID_MIP_LEVEL"));

    let recorded = codes("clCommandCopyBufferKHR");
    assert!(
        recorded.contains(&"CL_MEM_COPY_OVERLAP")
            && recorded.contains(&"CL_INVALID_SYNC_POINT_WAIT_LIST_KHR")
    );
    assert!(!recorded.contains(&"CL_INVALID_EVENT_WAIT_LIST"));

    let untagged = &model.command("clReleaseEvent").unwrap().errors[0];
    assert_eq!(
        (untagged.code.as_str(), untagged.sources[0].file()),
        ("CL_INVALID_EVENT", "1.0/clReleaseEvent.xml")
    );
    assert_eq!(model.commands.iter().filter(|command| !command.errors.is_empty()).count(), 184);
    Ok(())
}
