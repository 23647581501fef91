//! What a well-formed registry turns into.

use clspec_registry::model::{Definition, GroupKind};

use crate::{CORRECTIONS, XML, bindings, build, edit, model};

#[test]
fn expressions_have_the_type_and_value_that_c_gives_them() {
    for (expression, ty, value, value32) in [
        ("+38", "int", "38", None),
        ("010", "int", "8", None),
        ("(-2147483647-1)", "int", "-2147483648", None),
        ("0xffffffffU", "unsigned int", "4294967295", None),
        ("(0xFF &lt;&lt; 24)", "unsigned int", "4278190080", None),
        ("1 | 2 &lt;&lt; 1 + 1 &amp; ~0", "int", "9", None),
        ("((ty_ulong)0 - 1)", "ty_ulong", "18446744073709551615", None),
        ("(TY_LABEL_SIZE) - 1", "int", "4", None),
        ("1 - 2U", "unsigned int", "4294967295", None),
        ("SIZE_MAX", "size_t", "18446744073709551615", Some("4294967295")),
        ("0.1f", "float", "0.1", None),
        ("((float) 1e50)", "float", "inf", None),
        ("1e500 - 1e500", "double", "NaN", None),
    ] {
        let model = model(&edit(
            XML,
            r#"value="1" name="TY_SAMPLE""#,
            &format!(r#"value="{expression}" name="TY_SAMPLE""#),
        ));
        let found = model.constant("TY_SAMPLE").unwrap();
        assert_eq!(
            (&*found.ty, &*found.value, found.value32.as_deref()),
            (ty, value, value32),
            "{expression}"
        );
    }
}

#[test]
fn a_comment_gives_the_group_and_the_group_gives_the_type() {
    let model = model(XML);
    let heavy = model.constant("TY_BOX_HEAVY").unwrap();
    assert_eq!((&*heavy.ty, heavy.integer()), ("ty_box_flags", Some(1 << 40)));
    let kinds: Vec<_> = model.groups.iter().map(|group| (&*group.name, group.kind)).collect();
    assert_eq!(
        kinds,
        [
            ("error_code", GroupKind::Errors),
            ("ty_box_flags", GroupKind::Flags),
            ("ty_box_info", GroupKind::Info)
        ]
    );
    let queries: Vec<_> =
        model.queries.iter().map(|query| (&*query.name, &*query.getter)).collect();
    assert_eq!(queries, [("TY_BOX_COLOUR_ACME", "tyGetBoxInfo"), ("TY_BOX_WIDTH", "tyGetBoxInfo")]);
}

#[test]
fn a_struct_is_laid_out_for_each_kind_of_platform() {
    let model = model(XML);
    let Definition::Struct(label) = &model.ty("ty_label").unwrap().definition else {
        panic!("not a struct")
    };
    let offsets: Vec<_> =
        label.members.iter().map(|member| (member.offset.bits32, member.offset.bits64)).collect();
    assert_eq!(offsets, [(0, 0), (8, 8), (16, 16), (24, 24)]);
    assert_eq!((label.size.bits32, label.align.bits32, label.plain), (32, 8, false));
    assert_eq!((label.members[2].offset.i386, label.size.i386, label.align.i386), (12, 24, 4));
    assert_eq!(label.members[3].aliases, ["cover"]);
}

#[test]
fn a_command_keeps_its_callback_and_is_deprecated_by_the_next_version() {
    let model = model(XML);
    let open = model.command("tyOpenBox").unwrap();
    assert_eq!(open.signature.params[1].to_string(), "void (*notify)(void*, const char** names)");
    assert_eq!(open.availability.deprecated, "2.0".parse().ok());
    assert!(bindings(&model).contains("box_: ty_box"), "a keyword is renamed");
}

#[test]
fn files_saved_in_other_ways_give_the_same_output() {
    let expected = model(XML);
    let ways: [fn(&str) -> String; 5] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.replace("    ", "\t"),
        |text| text.replace('\n', "  \n"),
        |text| text.lines().map(str::trim).collect::<Vec<_>>().join("\n"),
    ];
    for save in ways {
        let found = build(&save(XML), &save(CORRECTIONS)).unwrap().0;
        assert_eq!(found.to_files(), expected.to_files());
        assert_eq!(bindings(&found), bindings(&expected));
    }
}

#[test]
fn a_conditional_that_only_silences_a_compiler_is_skipped() {
    let guarded = |inside: &str| {
        edit(XML, "<member>union", &format!("<member>#ifdef __GNUC__\n{inside}\n#endif\nunion"))
    };
    assert_eq!(model(&guarded("__extension__ /* a remark */")).to_files(), model(XML).to_files());
    let error = build(&guarded("ty_int more;"), CORRECTIONS).unwrap_err().to_string();
    assert!(error.starts_with("toy.xml:16: ") && error.contains("found `ty_int`"), "{error}");
}

#[test]
fn unknown_attributes_and_elements_are_warnings() {
    let xml = edit(
        &edit(XML, "<commands>", "<commands><widget/>"),
        r#"name="Errors""#,
        r#"name="Errors" commant="x""#,
    );
    let (found, report) = build(&xml, CORRECTIONS).unwrap();
    assert_eq!(
        report.warnings,
        [
            "toy.xml:21: ignoring the unknown attribute `commant` of <enums>",
            "toy.xml:32: ignoring the unknown element <widget> in <commands>",
        ]
    );
    assert_eq!(found.to_files(), model(XML).to_files());
}
