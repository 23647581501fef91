//! The structure of both source formats survives, and pages link to each other.

use anyhow::Result;
use clspec_codegen::{Files, manual};
use clspec_registry::SourceFile;
use libtest_mimic::Trial;

use crate::fixtures::{self, GRANT, asciidoc, assert_has, book, docbook, page, prose};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        docbook_keeps_tables_lists_code_and_formulas,
        asciidoc_keeps_tables_lists_code_and_formulas,
        pointers_placeholders_and_figures_are_not_raw,
        a_command_has_both_prototypes_and_its_editions,
        text_without_an_open_licence_is_not_shown,
        bad_sources_are_refused_with_their_line,
        items_are_described_by_name_or_alias,
    ]
}

fn docbook_keeps_tables_lists_code_and_formulas() -> Result<()> {
    let body = "<refsynopsisdiv><funcsynopsis><funcprototype>\
        <funcdef>float<replaceable>n</replaceable><function>blur</function></funcdef>\
        <paramdef>int<parameter>radius</parameter></paramdef></funcprototype></funcsynopsis></refsynopsisdiv>\
        <refsect1><title>Use</title><para>Up to 2<superscript>n</superscript> &le; x<subscript>0</subscript>:\
        <orderedlist><listitem>first</listitem></orderedlist>after</para>\
        <literallayout>\n    if (a)\n      b();\n  </literallayout>\
        <informaltable><tgroup><thead><row><entry>Key</entry></row></thead>\
        <tbody><row><entry><constant>K</constant></entry></row></tbody></tgroup></informaltable>\
        <para><citerefentry><refentrytitle>clFinish</refentrytitle></citerefentry>\
        <citerefentry><refentrytitle>absent</refentrytitle></citerefentry></para></refsect1>";
    let text = page(&book([docbook("1.2", "blur", "Softens.", body)])?, "reference/blur")?;
    assert_has(
        &text,
        &[
            "floatn blur(int radius)",
            "\n## Use\n",
            "<p>Up to 2<sup>n</sup> ≤ x<sub>0</sub>:</p>",
            "<ol><li><p>first</p></li></ol>",
            "<p>after</p>",
            ">if (a)\n  b();</pre>",
            "<thead><tr><th><p>Key</p></th></tr></thead><tbody><tr><td><p><code>K</code></p></td>",
            "<a href=\"../reference/clFinish.html\">clFinish</a>absent",
            GRANT,
        ],
    );
    assert_eq!(text.matches("Softens.").count(), 1);
    Ok(())
}

fn asciidoc_keeps_tables_lists_code_and_formulas() -> Result<()> {
    let source = "\
:fn-aside: pass:n[ \\\nAn *aside*. \\\n]

= Shapes

_a_b_ {leq} 2^n^ {times} x~0~, `__global` and `__local`, a * b * c footnote:[{fn-aside}]. See <<sizes>>.

  * outer
    continued
  ** inner
  * second
+
[source,c]
----
if (a)
    b(); // why
// and why not
----

Between the lists.

Term::
    meaning

[[sizes]]
.Known sizes
[cols=\"1,1\",options=\"header\"]
|====
| Kind | Size
.2+| wide | 1 \\| 2
| 3
2+| both
|====

[NOTE]
====
Careful.
====";
    let text = page(&book([asciidoc("shapes", source)])?, "reference/shapes")?;
    assert_has(
        &text,
        &[
            "# Shapes\n",
            "<em>a_b</em> ≤ 2<sup>n</sup> × x<sub>0</sub>, <code>__global</code> and <code>__local</code>, a * b * c",
            "<sup>1</sup> An <strong>aside</strong>.",
            "<a href=\"../reference/shapes.html#at-sizes\">Known sizes</a>",
            "<span id=\"at-sizes\">",
            "<li><p>outer continued</p><ul><li><p>inner</p></li></ul></li><li><p>second</p><pre>",
            "if (a)\n    b(); // why\n// and why not</code></pre></li>",
            "<dt>Term</dt><dd><p>meaning</p></dd>",
            "rowspan=\"2\"><p>wide</p></td><td><p>1 | 2</p></td></tr><tr><td><p>3</p></td></tr><tr><td colspan=\"2\"",
            "<blockquote><p>Careful.</p></blockquote>",
            "CC BY 4.0",
        ],
    );
    Ok(())
}

fn pointers_placeholders_and_figures_are_not_raw() -> Result<()> {
    let source = "\
= Calls

int *peek*(int *_p_) +
int__n__ **peek__n__**(int *_p_, int *_q_) +
int *poke*(int *_p_)

`int__n__` and `__LINE__`, **inf **or __global and __local. Let __P __be. image:cat.png[title=\"A cat\"]";
    assert_has(
        &page(&book([asciidoc("calls", source)])?, "reference/calls")?,
        &[
            "<strong>peek</strong>(int *<em>p</em>)<br>",
            "<strong>peek<em>n</em></strong>(int *<em>p</em>, int *<em>q</em>)<br>",
            "<code>int<em>n</em></code> and <code>__LINE__</code>",
            "<strong>inf </strong>or __global and __local",
            "Let <em>P </em>be.",
            "<em>The original has a figure here: A cat</em>",
        ],
    );
    Ok(())
}

const COMMAND: &str = "\
[open,refpage='clFinish',desc='Waits for a queue\\'s work.',type='protos',alias='clFlush']
--
include::{generated}/api/protos/clFinish.txt[]

  * _command_queue_ is the one to wait for.

[cols=\"1,1\",options=\"header\"]
|====
| Query | Description
| {CL_DEVICE_NAME_anchor} | What the device is called.
|====

// refError

It fails when it must.
--";

fn a_command_has_both_prototypes_and_its_editions() -> Result<()> {
    let older = |version| docbook(version, "clFinish", &format!("As of {version}."), "");
    let book = book([older("1.0"), older("1.2"), asciidoc("runtime", COMMAND)])?;
    let prototypes = [
        "cl_int clFinish(cl_command_queue command_queue);",
        "pub unsafe fn clFinish(command_queue: cl_command_queue) -> cl_int;",
        "Since OpenCL 1.0.",
    ];
    let newest = page(&book, "reference/clFinish")?;
    assert_has(&newest, &prototypes);
    assert_has(&newest, &["a queue's work.", "## Parameters", "## Errors", "## See also"]);
    assert_has(
        &newest,
        &["../1.0/clFinish.html", "../1.2/clFinish.html", "../reference/clFlush.html"],
    );
    let oldest = page(&book, "1.0/clFinish")?;
    assert_has(&oldest, &prototypes);
    assert_has(&oldest, &["As of 1.0.", "../reference/clFinish.html"]);
    assert_has(&page(&book, "reference/clFlush")?, &["cl_int clFlush(", "the one to wait for"]);
    // The shared text's first sentence is about the other command.
    assert!(!page(&book, "reference/clFlush")?.contains("queue's work"));
    Ok(())
}

fn text_without_an_open_licence_is_not_shown() -> Result<()> {
    let page_file = docbook("1.0", "closed", "A secret.", "");
    let book = book([
        SourceFile::new(page_file.name(), &page_file.text().replace(GRANT, "All rights reserved.")),
        SourceFile::new(
            "OpenCL-Docs/api/vendor.asciidoc",
            "// Copyright 2003 A vendor.\n\nA secret.\n",
        ),
    ])?;
    assert!(book.iter().all(|(_, text)| !text.contains("secret")));
    assert_has(&page(&book, "notices")?, &["1.0/closed.xml", "api/vendor.asciidoc"]);
    Ok(())
}

fn bad_sources_are_refused_with_their_line() -> Result<()> {
    let error = |text: &str| prose([asciidoc("bad", text)]).unwrap_err().to_string();
    let outside = error("[open,refpage='../up',desc='',type='protos']\n--\ntext\n--");
    assert_has(&outside, &["bad.asciidoc:5", "cannot name a page"]);
    let nested: String = (4..50).map(|length| "=".repeat(length) + "\n").collect();
    assert_has(&error(&nested), &["bad.asciidoc:36", "limit of 32"]);
    Ok(())
}

fn items_are_described_by_name_or_alias() -> Result<()> {
    let orders = "<refsect1><informaltable><tgroup><tbody>\
        <row><entry>CL_RGB or CL_RGBA</entry><entry>Colours in the usual order.</entry></row>\
        <row><entry>CL_DEVICE_NAME</entry><entry>Some older words.</entry></row>\
        </tbody></tgroup></informaltable></refsect1>";
    let prose = prose([asciidoc("runtime", COMMAND), docbook("1.0", "orders", "", orders)])?;
    let source = "/// Ours.\npub fn clFinish() {}\n/// Ours.\npub const CL_RGBA: u32 = 0;\n\
        pub trait Get {\n/// Ours.\n#[doc(alias = \"CL_DEVICE_NAME\")]\nfn name();\n/// Ours.\nfn other();\n}";
    let crates = Files::from_iter([("demo/src/lib.rs".to_owned(), source.to_owned())]);
    let described = manual::describe(&fixtures::model()?, &prose, &crates)?;
    assert_eq!(described.items, 3);
    let mut rest = described.files.get("demo/src/lib.rs").unwrap();
    for (item, parts) in [
        (
            "pub fn clFinish",
            &["Khronos notice", GRANT, "Waits for a queue's work.", "It fails when it must."][..],
        ),
        ("pub const CL_RGBA", &["Colours in the usual order.", "Ours.", "Copyright 2001"]),
        ("fn name", &["What the device is called.", "Ours.", "Copyright 2002"]),
    ] {
        let docs;
        (docs, rest) = rest.split_once(item).unwrap();
        assert_has(docs, parts);
    }
    assert!(!rest.contains("Copyright"));
    Ok(())
}
