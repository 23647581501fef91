//! Each kind of fact comes out of the fixtures as a reader of them would expect.

use super::{edited, error, fixtures, resolve};
use crate::Model;
use crate::model::Topic;

fn model() -> Model {
    let (model, report) = resolve(&fixtures()).unwrap();
    assert_eq!(report.warnings, [""; 0]);
    model
}

fn conflict(model: &Model, topic: Topic) -> Vec<String> {
    let conflicts = model.conflicts.iter().filter(|conflict| conflict.topic == topic);
    let sides = conflicts.flat_map(|conflict| &conflict.sides);
    sides.map(|side| format!("{}: {}", side.stated_by[0].kind(), side.value)).collect()
}

#[test]
fn queries_are_typed_in_every_layout() {
    let model = model();
    let typed = model
        .queries
        .iter()
        .filter_map(|query| Some(format!("{} {}", query.name, query.ty.as_ref()?)));
    let expected = [
        "CL_DEVICE_IMAGE2D_MAX_HEIGHT size_t",
        "CL_DEVICE_IMAGE2D_MAX_WIDTH size_t",
        "CL_DEVICE_LOCAL_MEM_TYPE cl_device_local_mem_type",
        "CL_DEVICE_MAX_WORK_ITEM_SIZES size_t[]",
        "CL_DEVICE_NAME char[]",
        "CL_DEVICE_SINGLE_FP_CONFIG cl_device_fp_config",
        "CL_DEVICE_UUID cl_uchar[CL_UUID_SIZE]",
        "CL_DEVICE_UUID_KHR cl_uchar[CL_UUID_SIZE_KHR]",
        "CL_DEVICE_VENDOR_ID cl_uint",
    ];
    assert_eq!(typed.collect::<Vec<_>>(), expected);
    assert_eq!(conflict(&model, Topic::QueryType), ["docbook: cl_ulong", "asciidoc: cl_uint"]);
}

#[test]
fn an_unknown_type_is_an_error_in_the_include_that_has_it() {
    let message = error(&edited("rowsInc.xml", "size_t", "sizet"));
    assert!(
        message.contains(
            "rowsInc.xml:2: the type of CL_DEVICE_IMAGE2D_MAX_WIDTH: unknown type `sizet`"
        ),
        "{message}"
    );
}

#[test]
fn an_extensions_type_that_the_registry_lacks_is_a_warning() {
    let files =
        edited("layer.asciidoc", "{cl_uchar_TYPE}[{CL_UUID_SIZE_KHR}]", "{cl_uuid_khr_TYPE}");
    let (model, report) = resolve(&files).unwrap();
    assert!(
        report.warnings[0].contains("layer.asciidoc:20: skipped the type of CL_DEVICE_UUID_KHR"),
        "{report:?}"
    );
    assert!(
        model.queries.iter().any(|query| query.name == "CL_DEVICE_UUID_KHR" && query.ty.is_none())
    );
}

#[test]
fn an_unknown_name_is_a_warning() {
    let (_, report) =
        resolve(&edited("clGetDeviceInfo.xml", "CL_DEVICE_VENDOR_ID", "CL_DEVICE_COLOUR")).unwrap();
    assert_eq!(report.warnings.len(), 1);
    assert!(
        report.warnings[0].contains("clGetDeviceInfo.xml:14: skipped `CL_DEVICE_COLOUR`"),
        "{report:?}"
    );
}

#[test]
fn errors_are_the_listed_codes_of_every_source() {
    let model = model();
    let codes = |name| {
        let errors = model.command(name).unwrap().errors.iter();
        errors.map(|error| format!("{} {}", error.code, error.sources.len())).collect::<Vec<_>>()
    };
    assert_eq!(
        codes("clGetDeviceInfo"),
        ["CL_INVALID_DEVICE 1", "CL_INVALID_VALUE 2", "CL_OUT_OF_HOST_MEMORY 1"]
    );
    assert_eq!(codes("clFinish"), ["CL_INVALID_COMMAND_QUEUE 1", "CL_OUT_OF_HOST_MEMORY 1"]);
    assert_eq!(
        conflict(&model, Topic::ErrorCode),
        ["docbook: CL_INVALID_DEVISE", "corrections: CL_INVALID_DEVICE"]
    );
}

#[test]
fn minimum_tables_know_when_they_apply() {
    let model = model();
    let tables = model.images.minimum_tables.iter().map(|table| {
        let rows = table
            .formats
            .iter()
            .map(|row| format!("{} {} {:?}", row.order, row.channel_type, row.extension));
        format!(
            "{} {:?}: {}",
            table.versions[0],
            table.extension,
            rows.collect::<Vec<_>>().join(", ")
        )
    });
    let expected = [
        "1.0 None: CL_A CL_FLOAT None",
        "1.2 None: CL_R CL_FLOAT None, CL_R CL_HALF_FLOAT None, CL_DEPTH CL_FLOAT Some(\"cl_khr_depth_images\")",
        "1.2 Some(\"cl_khr_3d_image_writes\"): CL_RG CL_FLOAT None, CL_RG CL_SNORM_INT8 None",
    ];
    assert_eq!(tables.collect::<Vec<_>>(), expected);
    assert_eq!(model.images.minimum_tables[1].versions, model.versions[2..]);
}

#[test]
fn a_pairing_rule_that_the_newest_source_lacks_is_marked() {
    let model = model();
    let rules = model
        .images
        .pairing_rules
        .iter()
        .map(|rule| format!("{} {} {}", rule.name, rule.only_with.join(" "), rule.dropped));
    assert_eq!(
        rules.collect::<Vec<_>>(),
        ["CL_ARGB CL_UNORM_INT8 false", "CL_BGRA CL_UNORM_INT8 true"]
    );
}

#[test]
fn image_builtins_have_their_types_and_needs() {
    let model = model();
    let builtins = model.builtins.image_overloads().into_iter().map(|builtin| {
        format!(
            "{builtin} {} [{}] [{}]",
            builtin.since,
            builtin.facts.needs.join(" "),
            builtin.facts.channel_types.join(" ")
        )
    });
    let expected = [
        "void write_imagef(write_only image2d_t image, int2 coord, float4 color) 1.1 [] \
         [CL_FLOAT CL_UNORM_SHORT_555 CL_UNORM_SHORT_565]",
        "void write_imagef(read_write image2d_t image, int2 coord, float4 color) 1.1 [] \
         [CL_FLOAT CL_UNORM_SHORT_555 CL_UNORM_SHORT_565]",
        "void write_imageh(write_only image2d_t image, int2 coord, half4 color) 1.1 [cl_khr_fp16] [CL_HALF_FLOAT]",
        "void write_imageui(write_only image3d_t image, int4 coord, uint4 color) 1.0 [cl_khr_3d_image_writes] \
         [CL_UNSIGNED_INT16 CL_UNSIGNED_INT8]",
    ];
    assert_eq!(builtins.collect::<Vec<_>>(), expected);
    assert_eq!(model.builtins.image_overloads()[3].facts.sources.len(), 2);
}

#[test]
fn kernel_constants_take_the_value_of_the_api_or_their_bits() {
    let model = model();
    let constants = model
        .builtins
        .constants
        .iter()
        .filter(|constant| constant.api.is_some())
        .map(|constant| (&*constant.name, constant.integer().unwrap()));
    assert_eq!(constants.collect::<Vec<_>>(), [("CLK_FILTER_LINEAR", 0x20), ("CLK_RGBA", 0x10B5)]);
}

#[test]
fn generic_prototypes_are_expanded() {
    let model = model();
    let groups = model.builtins.overloads(model.builtins.function("blur2").unwrap());
    let groups = groups.iter().map(|group| {
        let [signature] = &group.signatures[..] else { panic!("{group:?}") };
        format!(
            "{}({}) [{}]",
            signature.returns,
            signature.params.join(", "),
            group.needs.join(" ")
        )
    });
    let expected =
        ["float2(float2, global uint2*) []", "double2(double2, global uint2*) [cl_khr_fp64]"];
    assert_eq!(groups.collect::<Vec<_>>(), expected);
    assert!(model.builtins.function("blur").is_some());
}

#[test]
fn a_placeholder_that_no_family_defines_is_an_error() {
    let message = error(&edited("blur.xml", "<replaceable>n", "<replaceable>k"));
    assert!(message.contains("blur.xml:3: the family `filters` leaves a placeholder"), "{message}");
}

#[test]
fn the_pages_alone_are_enough() {
    let mut files = fixtures();
    files.retain(|(name, _)| name.ends_with(".xml"));
    let (model, _) = resolve(&files).unwrap();
    let vendor = model.queries.iter().find(|query| query.name == "CL_DEVICE_VENDOR_ID").unwrap();
    assert_eq!(vendor.ty.as_ref().unwrap().to_string(), "cl_ulong");
    assert_eq!((model.images.minimum_tables.len(), model.builtins.image_overloads().len()), (1, 1));
}

#[test]
fn line_ends_marks_and_indentation_change_nothing() {
    let saved_otherwise: [fn(&str) -> String; 5] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.replace("\n  ", "\n\t"),
        |text| text.lines().flat_map(|line| [line.trim_start(), "\n"]).collect(),
        |text| text.replace('\n', "  \n"),
    ];
    let expected = model().to_files().unwrap();
    for (index, save) in saved_otherwise.iter().enumerate() {
        let files: Vec<_> =
            fixtures().into_iter().map(|(name, text)| (name, save(&text))).collect();
        assert!(
            resolve(&files).unwrap().0.to_files().unwrap() == expected,
            "variant {index} differs"
        );
    }
}
