//! When the registry changes: the diff, and the released names that stay.

use clspec_registry::{Diff, Model, Released};

use crate::{XML, bindings, edit, model};

fn kept(old: &Model, mut new: Model) -> Model {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, Released::of(old).to_json().unwrap()).unwrap();
    Released::load(file.path()).unwrap().keep_in(&mut new);
    new
}

#[test]
fn the_diff_lists_each_kind_of_change_and_what_breaks() {
    let old = model(XML);
    for (from, to, heading, line, breaks_if_released) in [
        (
            "</enums>\n    <commands>",
            r#"<enum value="9" name="TY_NINE"/></enums><commands>"#,
            "Added",
            "constant TY_NINE",
            false,
        ),
        (
            r#"<enum value="1" name="TY_SAMPLE"/>"#,
            "",
            "Removed",
            "constant TY_SAMPLE (stays, deprecated)",
            false,
        ),
        (
            "TY_BOX_WIDTH",
            "TY_BOX_BREADTH",
            "Renamed",
            "constant TY_BOX_WIDTH -> TY_BOX_BREADTH (stays, deprecated)",
            false,
        ),
        (
            "ty_box_flags - bitfield",
            "ty_box_flags that were deprecated in Toy 2.0",
            "Deprecated",
            "constant TY_BOX_HEAVY by 2.0",
            false,
        ),
        (
            "<type>void</type> <name>tyShake",
            "<type>int</type> <name>tyShake",
            "Retyped",
            "command tyShakeACME: void() -> int() [breaks]",
            true,
        ),
        (
            "<type>ty_uint</type> <name>ty_box_info",
            "<type>uint32_t</type> <name>ty_box_info",
            "Retyped",
            "type ty_box_info: ty_uint -> uint32_t",
            true,
        ),
        (
            "<type>ty_ulong</type> <name>ty_bitfield",
            "<type>uint64_t</type> <name>ty_bitfield",
            "Retyped",
            "type ty_bitfield: ty_ulong -> uint64_t",
            false,
        ),
        (
            r#"value="0x100""#,
            r#"value="0x102""#,
            "Revalued",
            "constant TY_BOX_WIDTH: 256 -> 258",
            false,
        ),
    ] {
        let diff = Diff::between(&old, &model(&edit(XML, from, to)), &Released::of(&old));
        let report = diff.to_string();
        assert!(report.starts_with(heading) && report.contains(&format!("\n  {line}")), "{report}");
        assert_eq!(diff.breaks(), breaks_if_released, "{report}");
    }
    assert_eq!(
        Diff::between(&old, &old, &Released::default()).to_string(),
        "No changes. The Rust API does not break."
    );
}

#[test]
fn dropping_a_name_that_was_never_released_breaks_unless_it_was_experimental() {
    let without = model(&edit(XML, "tyShakeACME", "tyRattleACME"));
    assert!(Diff::between(&model(XML), &without, &Released::default()).breaks());
    let experimental =
        model(&edit(XML, r#"supported="toy""#, r#"supported="toy" provisional="true""#));
    assert!(!Diff::between(&experimental, &without, &Released::default()).breaks());
    assert!(
        bindings(&experimental)
            .contains("#[cfg(feature = \"experimental\")]\npub type tyShakeACME")
    );
    assert!(kept(&experimental, without).command("tyShakeACME").is_none());
}

#[test]
fn a_released_name_stays_deprecated_through_later_releases() {
    let newer = edit(&edit(XML, "tyShakeACME", "tyRattleACME"), "TY_BOX_WIDTH", "TY_BOX_BREADTH");
    let second_release = kept(&model(XML), model(&newer));
    let third = kept(&second_release, model(&newer));
    assert_eq!(third.extension("ty_acme_shake").unwrap().optional_commands, ["tyShakeACME"]);
    assert!(third.queries.iter().any(|query| query.name == "TY_BOX_WIDTH"));
    let code = bindings(&third);
    for item in ["pub type tyShakeACME", "pub const TY_BOX_WIDTH: ty_box_info = 0x100;"] {
        assert!(code.contains(&format!("no longer has this name\"]\n{item}")), "{item}");
    }
}

#[test]
fn a_query_released_without_a_type_keeps_its_bytes_method() {
    let mut typed = model(XML);
    typed.queries[1].ty = clspec_registry::c::parse_type("size_t").ok();
    let crates = clspec_codegen::opencl_crates(&kept(&model(XML), typed)).unwrap();
    let getters = crates.get("generated/api/src/generated/getters/box_info_getters.rs").unwrap();
    assert!(
        getters.contains("fn width(&self) -> Result<usize,")
            && getters.contains("fn width_bytes(&self)"),
        "{getters}"
    );
}

#[test]
fn an_older_registry_does_not_get_the_names_of_a_newer_one() {
    let older =
        model(&edit(&edit(XML, r#"number="2.0""#, r#"number="1.5""#), "TY_SAMPLE", "TY_OTHER"));
    assert!(kept(&model(XML), older).constant("TY_SAMPLE").is_none());
}
