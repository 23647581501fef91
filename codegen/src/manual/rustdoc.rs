//! A copy of the generated crates with Khronos's descriptions on every item that stands for a C name.

use std::collections::{BTreeSet, HashMap};

use clspec_registry::prose::{
    Block, Description, Inline, Licence, Notice, Page, Prose, plain_text,
};
use clspec_registry::{Error, Model, Result};
use rayon::prelude::*;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Ident, LitStr, parse_quote};

use super::catalog::{Catalog, Part};
use super::html::{Writer, escape, escape_markdown};
use super::rust_names::RustFunctions;
use crate::Files;

/// The sources of crates, with descriptions.
#[derive(Clone, Debug)]
pub struct Described {
    /// The files, at the same paths.
    pub files: Files,
    /// How many items got a description.
    pub items: usize,
}

/// What is said about one C name, as Markdown.
struct Text {
    /// A paragraph for lists of items.
    summary: String,
    /// The rest.
    details: String,
    credit: String,
    /// The details are a whole reference page, which only the name's main items repeat.
    is_page: bool,
}

/// Adds descriptions to the items of `crates` by their name or doc alias, and the notice to each root.
pub fn describe(model: &Model, prose: &Prose, crates: &Files) -> Result<Described> {
    let texts = texts(model, prose);
    let notice = notice(prose);
    let files: Vec<_> = crates.iter().collect();
    let files = files.into_par_iter().map(|(path, source)| {
        let mut file = syn::parse_file(source).map_err(|error| Error::about(path, error))?;
        let mut describer = Describer { texts: &texts, items: 0 };
        describer.visit_file_mut(&mut file);
        let is_root = path.ends_with("/src/lib.rs");
        if is_root {
            file.attrs.push(parse_quote!(#![doc = #notice]));
        }
        let is_changed = is_root || describer.items > 0;
        let source = if is_changed { prettyplease::unparse(&file) } else { source.to_owned() };
        Ok(((path.to_owned(), source), describer.items))
    });
    let (files, counts): (Vec<_>, Vec<usize>) = files.collect::<Result<_>>()?;
    Ok(Described { files: files.into_iter().collect(), items: counts.iter().sum() })
}

fn texts(model: &Model, prose: &Prose) -> HashMap<String, Text> {
    let mut texts = HashMap::new();
    let descriptions = prose.descriptions();
    // A name that core took in from an extension shares its description with the extension's.
    let mut twins = HashMap::new();
    for constant in &model.constants {
        let core = constant.name.rsplit_once('_').and_then(|(core, _)| model.constant(core));
        let mut extensions =
            constant.availability.extensions.iter().filter_map(|name| model.extension(name));
        if let Some(core) = core.filter(|core| core.value == constant.value)
            && extensions.any(|extension| extension.promoted_to.is_some())
        {
            twins.extend([(&constant.name, &*core.name), (&core.name, &*constant.name)]);
        }
    }
    for name in model.constants.iter().map(|constant| &constant.name) {
        let description = descriptions.get(&**name).or_else(|| descriptions.get(twins.get(name)?));
        if let Some(Description { blocks, page }) = description {
            let text = match &blocks[..] {
                [Block::Paragraph(first), rest @ ..] => Text::new(first, rest, &[page]),
                blocks => Text::new(&[Inline::code(name)], blocks, &[page]),
            };
            texts.insert(name.clone(), text);
        }
    }
    let no_functions = RustFunctions::default();
    let catalog = Catalog::new(model, prose, &no_functions);
    let of_api = catalog.entries().filter(|entry| match entry.part {
        Part::Commands | Part::Extensions => true,
        Part::Language => model.ty(entry.name).is_some(),
        Part::Builtins | Part::Chapters => false,
    });
    let builtins = model.builtins.image_overloads().into_iter().map(|overload| overload.name);
    for name in of_api.map(|entry| entry.name).chain(builtins).collect::<BTreeSet<_>>() {
        let Some(entry) = catalog.entry_with_text(name) else { continue };
        let Some(page) = entry.newest() else { continue };
        // An extension has no such sentence, but its first paragraph says what it is.
        let paragraphs = page.body.iter().filter(|block| matches!(block, Block::Paragraph(_)));
        let (purpose, lender) = entry.purpose(page);
        let mut summaries = [&purpose[..]].into_iter().chain(paragraphs.map(Block::content));
        let summary = summaries.find(|text| !plain_text(text).trim().is_empty());
        let sources: Vec<_> = [page].into_iter().chain(lender).collect();
        let text = Text::new(summary.unwrap_or_default(), &page.body, &sources);
        texts.insert(name.to_owned(), Text { is_page: true, ..text });
    }
    texts
}

impl Text {
    fn new(summary: &[Inline], details: &[Block], sources: &[&Page]) -> Self {
        let mut writer = Writer::default();
        let summary = writer.paragraph(summary);
        let details = writer.markdown(details);
        let credit = |page: &&Page| {
            let terms = match page.notice.licence {
                Licence::CcBy4 => "CC BY 4.0",
                Licence::Permission(_) => "used by permission",
            };
            format!("{} ({terms})", escape_markdown(&page.notice.copyright))
        };
        let credits = sources.iter().map(credit).collect::<Vec<_>>().join(" and ");
        Self {
            summary,
            details: format!("{details}\n\n{}", writer.footnotes()),
            credit: format!(
                "<small>Description: {credits}, reformatted. See the [notice](crate#khronos-notice).</small>"
            ),
            is_page: false,
        }
    }
}

fn notice(prose: &Prose) -> String {
    let mut text = String::from(
        "\n# Khronos notice\n\n\
         The descriptions of functions, getters and constants are taken from the OpenCL specifications and \
         reference pages, which come without warranty. They were excerpted and reformatted, and the Rust items \
         were added. Khronos does not endorse clspec. OpenCL is a trademark of Apple Inc.\n",
    );
    let notices: BTreeSet<&Notice> = prose.pages.iter().map(|page| &page.notice).collect();
    let notices: Vec<_> = notices.into_iter().collect();
    for group in notices.chunk_by(|a, b| a.licence == b.licence) {
        let lines: Vec<_> = group.iter().map(|notice| escape(&notice.copyright)).collect();
        let terms = match &group[0].licence {
            Licence::CcBy4 => {
                "Licensed under <a href=\"https://creativecommons.org/licenses/by/4.0/\">\
                CC BY 4.0</a>. The sources are in \
                <a href=\"https://github.com/KhronosGroup/OpenCL-Docs\">OpenCL-Docs</a>."
                    .into()
            }
            Licence::Permission(grant) => escape(grant),
        };
        text +=
            &format!("\n<blockquote><p>{}</p><p>{terms}</p></blockquote>\n", lines.join("<br>"));
    }
    text
}

struct Describer<'a> {
    texts: &'a HashMap<String, Text>,
    items: usize,
}

/// Whether an item is where readers look a name up, or only passes it on.
#[derive(Clone, Copy, PartialEq)]
enum Rank {
    Main,
    Member,
}

impl Describer<'_> {
    fn describe(&mut self, attributes: &mut Vec<Attribute>, name: &Ident, rank: Rank) {
        // An alias says which C name an item stands for, whatever its own name is.
        let name = attributes.iter().find_map(alias).unwrap_or_else(|| name.to_string());
        let is_documented = attributes.iter().any(|attribute| attribute.path().is_ident("doc"));
        let Some(text) = self.texts.get(&name).filter(|_| is_documented) else { return };
        let details = if text.is_page && rank == Rank::Member { "" } else { &text.details };
        let title = if text.is_page && rank == Rank::Main { "# Specification" } else { "" };
        // One space, as `///` has, so that rustdoc's unindenting changes nothing.
        let lines = |text: &str| -> Vec<Attribute> {
            let lines = text.split('\n').map(|line| format!(" {line}"));
            lines.map(|line| parse_quote!(#[doc = #line])).collect()
        };
        attributes.splice(..0, lines(&format!("{}\n", text.summary)));
        attributes.extend(lines(&format!("\n{title}\n\n{details}\n\n{}", text.credit)));
        self.items += 1;
    }
}

fn alias(attribute: &Attribute) -> Option<String> {
    let list = attribute.meta.require_list().ok().filter(|list| list.path.is_ident("doc"))?;
    let pair: syn::MetaNameValue = list.parse_args().ok()?;
    let value = pair.path.is_ident("alias").then_some(pair.value)?;
    syn::parse2::<LitStr>(quote::ToTokens::into_token_stream(value)).ok().map(|name| name.value())
}

impl VisitMut for Describer<'_> {
    fn visit_item_mut(&mut self, item: &mut syn::Item) {
        match item {
            syn::Item::Const(item) => self.describe(&mut item.attrs, &item.ident, Rank::Main),
            syn::Item::Fn(item) => self.describe(&mut item.attrs, &item.sig.ident, Rank::Main),
            syn::Item::Struct(item) => self.describe(&mut item.attrs, &item.ident, Rank::Main),
            syn::Item::Type(item) => self.describe(&mut item.attrs, &item.ident, Rank::Main),
            item => visit_mut::visit_item_mut(self, item),
        }
    }

    fn visit_impl_item_mut(&mut self, item: &mut syn::ImplItem) {
        match item {
            syn::ImplItem::Const(item) => self.describe(&mut item.attrs, &item.ident, Rank::Member),
            syn::ImplItem::Fn(item) => {
                self.describe(&mut item.attrs, &item.sig.ident, Rank::Member)
            }
            _ => {}
        }
    }

    fn visit_trait_item_fn_mut(&mut self, item: &mut syn::TraitItemFn) {
        self.describe(&mut item.attrs, &item.sig.ident, Rank::Member);
    }
}
