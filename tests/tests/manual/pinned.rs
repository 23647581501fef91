//! The manual of the real specification.

use std::collections::HashMap;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use clspec_codegen::{Files, manual};
use clspec_registry::prose::Prose;
use clspec_registry::{Model, Project, Spec, asciidoc, docbook};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::fixtures::{assert_has, squeezed, visible};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        every_docbook_page_has_all_its_text,
        no_word_of_the_asciidoc_is_lost,
        every_command_and_extension_has_a_page,
        the_first_page_on_3d_image_writes_is_whole,
        the_overviews_list_the_whole_model,
        core_queries_and_errors_are_described,
        a_description_is_about_its_own_name,
    ]
}

pub struct Pinned {
    spec: Spec,
    pub model: Model,
    prose: Prose,
    pub book: Files,
    by_source: HashMap<String, String>,
}

pub fn pinned() -> Result<&'static Pinned> {
    static PINNED: OnceLock<clspec_registry::Result<Pinned>> = OnceLock::new();
    let folder = outside::spec()?;
    let pinned = PINNED.get_or_init(|| {
        let spec = Project::this().open_spec(&folder)?;
        let model = Project::this().committed_model()?;
        let prose = Prose::read(&spec)?;
        let book = manual::book(&model, &prose, &manual::RustFunctions::of(&Project::this())?)?;
        Ok(Pinned { by_source: by_source(&book), book, spec, model, prose })
    });
    Ok(pinned.as_ref().map_err(Clone::clone)?)
}

impl Pinned {
    pub fn source(&self, path: &str) -> Result<&str> {
        self.book.get(&format!("src/{path}.md")).with_context(|| format!("no page {path}"))
    }

    pub fn text(&self, path: &str) -> Result<String> {
        self.source(path).map(visible)
    }
}

/// The visible text of all the pages that credit each source file.
fn by_source(book: &Files) -> HashMap<String, String> {
    let mut texts = HashMap::<_, String>::new();
    for (_, page) in book.iter() {
        if let Some((_, credit)) = page.split_once("Text from <code>") {
            let file = visible(credit.split("</code>").next().unwrap());
            texts.entry(file).or_default().push_str(&visible(page));
        }
    }
    texts
}

fn every_docbook_page_has_all_its_text() -> Result<()> {
    let pinned = pinned()?;
    let texts = &pinned.by_source;
    let lost = docbook::map_pages(&pinned.spec, |page| {
        let shown = texts.get(page.source().file()).map_or("", String::as_str);
        let is_left_out = |node: docbook::Node| {
            ["refentryinfo", "refmeta", "refname", "funcprototype"]
                .contains(&node.tag_name().name())
                || matches!(node.attribute("id"), Some("specification" | "Copyright"))
        };
        let nodes = page
            .root()
            .descendants()
            .filter(|node| node.is_text() && !node.ancestors().any(is_left_out));
        let mut pieces = nodes.map(|node| squeezed(node.text().unwrap()));
        Ok(pieces
            .find(|piece| !shown.contains(piece))
            .map(|piece| format!("{}: {piece}", page.source())))
    })?;
    assert!(lost.len() > 1600);
    assert_eq!(lost.into_iter().flatten().collect::<Vec<_>>(), [""; 0]);
    Ok(())
}

fn no_word_of_the_asciidoc_is_lost() -> Result<()> {
    let pinned = pinned()?;
    let texts = &pinned.by_source;
    let mut lost = Vec::new();
    let mut checked = 0;
    for document in asciidoc::load(&pinned.spec)? {
        if pinned.prose.withheld.contains(&document.source()) {
            continue;
        }
        let shown = texts.get(document.source().file()).map_or("", String::as_str);
        let paragraphs = document.sections.iter().flat_map(|section| &section.paragraphs);
        // Figures and attribute entries are not text.
        for paragraph in
            paragraphs.filter(|at| !at.text.starts_with("image::") && !at.text.contains(" :"))
        {
            let words: Vec<_> = paragraph.text.split(' ').collect();
            let mut runs = words.split(|word| !word.chars().all(|c| c.is_ascii_lowercase()));
            let Some(run) = runs.find(|run| run.len() >= 4).map(<[_]>::concat) else { continue };
            checked += 1;
            lost.extend(
                (!shown.contains(&run)).then(|| format!("{}:{}", document.path, paragraph.line)),
            );
        }
    }
    assert!(checked > 3000, "{checked}");
    assert_eq!(lost, [""; 0]);
    Ok(())
}

fn every_command_and_extension_has_a_page() -> Result<()> {
    let pinned = pinned()?;
    for command in &pinned.model.commands {
        let name = &command.name;
        let text = pinned.text(&format!("reference/{}", command.name))?;
        assert_has(&text, &[&squeezed(&command.prototype()), &format!("pubunsafefn{name}(")]);
        if command.availability.since.is_some() {
            assert_has(&text, &["CCBY4.0"]);
        }
    }
    for extension in &pinned.model.extensions {
        assert_has(&pinned.text(&format!("reference/{}", extension.name))?, &["Anextension"]);
    }
    Ok(())
}

fn the_first_page_on_3d_image_writes_is_whole() -> Result<()> {
    let text = pinned()?.text("1.0/cl_khr_3d_image_writes")?;
    let integers = "CL_SIGNED_INT8 CL_SIGNED_INT16 CL_SIGNED_INT32 \
                    CL_UNSIGNED_INT8 CL_UNSIGNED_INT16 CL_UNSIGNED_INT32";
    for part in [
        "#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable",
        "void write_imagef(image3d_t image, int4 coord, float4 color)",
        "void write_imagei(image3d_t image, int4 coord, int4 color)",
        "void write_imageui(image3d_t image, int4 coord, unsigned int4 color)",
        "CL_SNORM_INT8, CL_UNORM_INT8, CL_SNORM_INT16, CL_UNORM_INT16, CL_HALF_FLOAT",
        "CL_SIGNED_INT8, CL_SIGNED_INT16,",
        "CL_UNSIGNED_INT8, CL_UNSIGNED_INT16,",
        &format!(
            "4 CL_RGBA CL_UNORM_INT8 CL_UNORM_INT16 {integers} CL_HALF_FLOAT CL_FLOAT 4 CL_BGRA CL_UNORM_INT8"
        ),
    ] {
        assert_has(&text, &[&squeezed(part)]);
    }
    Ok(())
}

fn the_overviews_list_the_whole_model() -> Result<()> {
    let pinned @ Pinned { model, .. } = pinned()?;
    let formats = model.images.minimum_tables.iter().flat_map(|table| &table.formats);
    let overviews: [(_, Vec<_>); 4] = [
        ("queries", model.queries.iter().map(|query| query.name.clone()).collect()),
        ("formats", formats.map(|format| format.order.clone() + &format.channel_type).collect()),
        (
            "builtins",
            model.builtins.functions.iter().map(|function| function.name.clone()).collect(),
        ),
        ("conflicts", model.conflicts.iter().map(|conflict| squeezed(&conflict.subject)).collect()),
    ];
    for (name, rows) in overviews {
        let text = pinned.text(&format!("overview/{name}"))?;
        assert!(!rows.is_empty());
        rows.iter().for_each(|row| assert!(text.contains(row), "{name} lacks {row}"));
    }
    Ok(())
}

fn core_queries_and_errors_are_described() -> Result<()> {
    let Pinned { model, prose, .. } = pinned()?;
    let descriptions = prose.descriptions();
    let queries = model.queries.iter().filter(|query| query.ty.is_some()).map(|query| &query.name);
    let errors = model.commands.iter().flat_map(|command| &command.errors).map(|error| &error.code);
    let is_core = |name: &&String| {
        model.constant(name).is_some_and(|constant| constant.availability.since.is_some())
    };
    let mut lacking: Vec<_> = queries.chain(errors).filter(is_core).collect();
    lacking.retain(|name| !descriptions.contains_key(name.as_str()));
    assert_eq!(lacking, [""; 0]);
    Ok(())
}

/// These share a text with another command, and a paragraph with other flags.
fn a_description_is_about_its_own_name() -> Result<()> {
    let pinned = pinned()?;
    let page = pinned.book.get("src/reference/clEnqueueWriteBuffer.md").unwrap();
    let purpose = page.lines().find(|line| line.contains("class=\"purpose\"")).unwrap();
    assert!(purpose.contains("write") && !purpose.contains("read"), "{purpose}");
    let flag =
        format!("{:?}", pinned.prose.descriptions()["CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES"].blocks);
    assert!(!flag.contains("SCOPE_WORK_ITEM"), "{flag}");
    Ok(())
}
