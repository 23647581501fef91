//! Malformed, cut-off and oversized sources are refused at the line that is to blame.

use super::{API, MAN, edited, error, fixtures};
use crate::docbook::{self, MAX_ATTRIBUTES, MAX_DEPTH, MAX_PAGE_BYTES};
use crate::{SourceFile, Spec, asciidoc};

const PAGE: &str = "clGetDeviceInfo.xml";

#[track_caller]
fn assert_refused(files: &[(String, String)], expected: &str) {
    let message = error(files);
    assert!(message.contains(expected), "expected `{expected}` in `{message}`");
}

#[test]
fn entities_are_expanded_and_nodes_know_their_file() {
    let spec: Spec = fixtures().iter().map(|(name, text)| SourceFile::new(name, text)).collect();
    let found = docbook::map_pages(&spec, |page| {
        let rows = docbook::descendants(page.root(), "row")
            .map(|row| page.location(row).to_string().replace(MAN, ""));
        let link = docbook::descendants(page.root(), "link").map(docbook::text);
        Ok(if page.name() == "clGetDeviceInfo" {
            link.chain(rows.skip(1).take(5)).collect()
        } else {
            Vec::new()
        })
    });
    let expected = [
        "size ≥ 1 & π ≤ π",
        "/clGetDeviceInfo.xml:12",
        "/rowsInc.xml:1",
        "/rowsInc.xml:5",
        "/rowsInc.xml:6",
        "/clGetDeviceInfo.xml:14",
    ];
    assert_eq!(found.unwrap().concat(), expected);
}

#[test]
fn malformed_xml_is_blamed_on_its_own_line() {
    assert_refused(
        &edited(PAGE, "cl_ulong</entry>", "cl_ulong</row>"),
        "clGetDeviceInfo.xml:14: expected 'entry' tag",
    );
    assert_refused(
        &edited("rowsInc.xml", "cal_mem_type</para>", "cal_mem_type"),
        "rowsInc.xml:5: expected 'para' tag",
    );
    assert_refused(
        &edited("rowsInc.xml", "fp_config</entry></row>", "fp_config</entry>"),
        "rowsInc.xml:7: ",
    );
    assert_refused(
        &edited(PAGE, "&ge;", "&gte;"),
        "clGetDeviceInfo.xml:8: the entity `&gte;` is not declared",
    );
    assert_refused(
        &edited(PAGE, "&amp;", "&"),
        "clGetDeviceInfo.xml:8: `&` starts no entity reference",
    );
}

#[test]
fn a_page_cut_off_anywhere_is_refused() {
    let mut files = fixtures();
    let whole = files[0].1.trim_end().to_owned();
    for length in 0..whole.len() {
        files[0].1 = whole[..length].to_owned();
        let spec: Spec =
            files[..2].iter().map(|(name, text)| SourceFile::new(name, text)).collect();
        let message =
            docbook::map_pages(&spec, |_| Ok(())).expect_err("a cut-off page").to_string();
        let line = message
            .strip_prefix(&format!("{MAN}/{PAGE}:"))
            .and_then(|rest| rest.split(':').next()?.parse::<usize>().ok());
        assert!(
            line.is_some_and(|line| line <= files[0].1.lines().count() + 1),
            "cut at {length}: {message}"
        );
    }
}

#[test]
fn includes_stay_in_their_folder_and_do_not_nest() {
    for target in ["../../../../../OpenCL-Docs/OpenCL_C.txt", "/rowsInc.xml", "absent.xml", PAGE] {
        let expected = format!(
            "clGetDeviceInfo.xml:13: `&rows;` includes `{target}`, which is not a fragment"
        );
        assert_refused(&edited(PAGE, "rowsInc.xml", target), &expected);
    }
    assert_refused(
        &edited("rowsInc.xml", "size_t", "&rows;"),
        "rowsInc.xml:3: `&rows;` is no known character",
    );
    assert_refused(
        &edited(PAGE, "SYSTEM \"rowsInc.xml\"", "\"&rows;&rows;\""),
        "clGetDeviceInfo.xml:4: only entities",
    );
}

#[test]
fn pages_past_a_limit_are_refused() {
    let refused = |text: String, expected| assert_refused(&edited(PAGE, "&rows;", &text), expected);
    refused(
        "<a b='/>'>".repeat(MAX_DEPTH * 1000),
        "clGetDeviceInfo.xml:13: elements nest deeper than the limit",
    );
    refused(
        format!("<a{}/>", " b=''".repeat(MAX_ATTRIBUTES + 1)),
        "clGetDeviceInfo.xml:13: more attributes than the limit",
    );
    refused(
        "&rows;".repeat(100_000),
        "clGetDeviceInfo.xml:13: includes grow the page past the limit",
    );
    refused(
        " ".repeat(MAX_PAGE_BYTES),
        "clGetDeviceInfo.xml:13: the file is larger than the limit",
    );
}

#[test]
fn asciidoc_cut_off_inside_a_block_is_refused() {
    let cuts = [
        ("== Devices", ":1: the file is empty"),
        ("| Either", ":10: this table is never closed"),
        ("or {CL_DEVICE_UUID_KHR", ":17: this conditional has no `endif`"),
        ("    ** if it", ":4: this block has no closing `--`"),
    ];
    for (before, expected) in cuts {
        let mut files = fixtures();
        let (_, text) = files.iter_mut().find(|(name, _)| name == API).unwrap();
        text.truncate(text.find(before).unwrap());
        assert_refused(&files, &format!("{API}{expected}"));
    }
}

#[test]
fn malformed_asciidoc_is_refused() {
    assert_refused(
        &edited(API, "\\|", "|"),
        "layer.asciidoc:10: this table's 10 cells do not fill rows of 3",
    );
    assert_refused(
        &edited(API, "ifndef::cl_khr_icd[]", ""),
        "layer.asciidoc:33: this `endif` closes nothing",
    );
    assert_refused(
        &edited(API, "== Devices", "////"),
        "layer.asciidoc:1: this comment block is never closed",
    );
    assert_refused(
        &edited(API, "== Devices", "----"),
        "layer.asciidoc:1: this listing is never closed",
    );
    let long = edited(API, "Either", &"x".repeat(asciidoc::MAX_CELL_BYTES));
    assert_refused(&long, "layer.asciidoc:15: this cell is larger than the limit");
    let nested = "ifdef::a[]\n".repeat(asciidoc::MAX_CONDITIONAL_DEPTH + 1);
    assert_refused(
        &edited(API, "== Devices", &nested),
        "layer.asciidoc:33: conditionals nest deeper than the limit",
    );
}
