//! The pages of the real manual answer what a reader comes to ask.

use anyhow::Result;
use libtest_mimic::Trial;

use crate::fixtures::{assert_has, squeezed};
use crate::pinned::pinned;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        every_builtin_has_a_page_with_its_overloads,
        a_builtin_shows_its_error_bounds,
        a_builtin_links_to_its_rust_function,
        a_builtin_quotes_its_own_row_of_the_specification,
        an_extension_shows_its_pragma_signatures_and_formats,
        each_query_links_to_its_getter,
    ]
}

fn assert_shows(path: &str, parts: &[&str]) -> Result<()> {
    let text = pinned()?.text(path)?;
    parts.iter().for_each(|part| assert_has(&text, &[&squeezed(part)]));
    Ok(())
}

fn every_builtin_has_a_page_with_its_overloads() -> Result<()> {
    let pinned = pinned()?;
    let builtins = &pinned.model.builtins;
    for function in &builtins.functions {
        let name = &function.name;
        let text = pinned.text(&format!("reference/{name}"))?;
        let overloads = builtins.overloads(function).iter().flat_map(|group| &group.signatures);
        // The prototypes of the image functions have names between their types.
        for overload in overloads.filter(|overload| overload.image.is_none()) {
            let prototype = format!("{} {name}({});", overload.returns, overload.params.join(","));
            assert_has(&text, &[&squeezed(&prototype)]);
        }
        if builtins.bounds.iter().any(|bound| bound.operation == *name) {
            assert_has(&text, &["Errorbound", "profile"]);
        }
    }
    assert_shows("reference/get_image_depth", &["int get_image_depth(read_only image3d_t image);"])
}

/// The figures are those of the specification's tables, for double, float and half.
fn a_builtin_shows_its_error_bounds() -> Result<()> {
    assert_shows(
        "reference/sin",
        &["Full profile ≤ 4 ulp ≤ 4 ulp ≤ 2 ulp", "absolute error ≤ 2^-11 from −π to π"],
    )?;
    assert_shows(
        "reference/exp",
        &["Embedded profile ≤ 3 ulp ≤ 4 ulp", "≤ 3 + floor(|2 × x|) ulp"],
    )?;
    assert_shows("reference/fma", &["correctly rounded"])?;
    assert_shows("reference/native_sin", &["implementation-defined"])
}

fn a_builtin_links_to_its_rust_function() -> Result<()> {
    let pinned = pinned()?;
    for (name, address) in [
        ("sinh", "clspec_builtins/fn.sinh.html"),
        ("convert_int4_sat", "clspec_builtins/fn.convert_int4_sat.html"),
        ("read_imagef", "clspec_image/builtins/fn.read_imagef.html"),
    ] {
        assert_has(pinned.source(&format!("reference/{name}"))?, &[address]);
    }
    for function in pinned.model.builtins.functions.iter().filter(|it| it.family == "math") {
        assert_has(pinned.source(&format!("reference/{}", function.name))?, &["In Rust: <a"]);
    }
    assert_shows("reference/barrier", &["it has no function in Rust"])
}

fn a_builtin_quotes_its_own_row_of_the_specification() -> Result<()> {
    assert_shows("reference/cospi", &["gentype cospi(gentype x)", "Passages from OpenCL_C.txt"])?;
    assert_shows("reference/vload4", &["gentypen vloadn(size_t offset, const global gentype *p)"])?;
    assert!(!pinned()?.text("reference/cospi")?.contains("cosh("));
    Ok(())
}

fn an_extension_shows_its_pragma_signatures_and_formats() -> Result<()> {
    assert_shows(
        "reference/cl_khr_3d_image_writes",
        &[
            "#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable",
            "void write_imagef(write_only image3d_t image, int4 coord, float4 color);",
            "void write_imageui(write_only image3d_t image, int4 coord, uint4 color);",
            "CL_RGBA CL_HALF_FLOAT ✓",
            "CL_BGRA CL_UNORM_INT8 ✓",
        ],
    )?;
    assert_shows("reference/cl_khr_subgroup_rotate", &["int sub_group_rotate(int, int);"])
}

fn each_query_links_to_its_getter() -> Result<()> {
    let pinned = pinned()?;
    let link = "trait.GetDeviceInfo.html#method.global_mem_size\"";
    assert_has(pinned.source("reference/clGetDeviceInfo")?, &[link]);
    assert_has(pinned.source("1.2/clGetDeviceInfo")?, &[link]);

    let mut unlinked = Vec::new();
    for query in &pinned.model.queries {
        let page = pinned.source(&format!("reference/{}", query.getter))?;
        // The cell in which the specification defines the query, if it is on this page.
        let Some((before, after)) = page.split_once(&format!("id=\"at-{}\"", query.name)) else {
            continue;
        };
        let is_first_cell = before.rfind("<tr>") > before.rfind("</td>");
        let cell = after.split("</td>").next().unwrap_or_default();
        if is_first_cell && !cell.contains("#method.") {
            unlinked.push(&query.name);
        }
    }
    assert_eq!(unlinked, [""; 0]);
    Ok(())
}
