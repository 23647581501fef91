//! The overloads of the image functions of OpenCL C, with the channel types and support each needs.

use std::collections::BTreeMap;

use super::claims::{Claim, Judge, Origin, push_new};
use super::needs::{FIRST_VERSION, Rules};
use super::prototype::Prototype;
use super::{Stated, prose};
use crate::asciidoc::{Cell, Document, Section};
use crate::docbook::{Page, children, spaced_text};
use crate::model::{ImageAccess, ImageBuiltin, Source, Topic, Version};
use crate::{Model, Result};

/// What stands for the types that [`Stated::packed_types`] lists.
const PACKED: &str = "packed";

/// A prototype of the OpenCL C specification, and what the text around it says.
pub(super) struct Declared {
    prototype: Prototype,
    /// What its `aQual` stands for.
    qualifiers: Vec<ImageAccess>,
    since: Version,
    needs: Vec<String>,
    channel_types: Vec<String>,
}

/// The qualifier, if any, and the type of the image that a function takes first.
pub(super) fn image_parameter(prototype: &Prototype) -> Option<(&str, &str)> {
    let ty = &*prototype.params.first()?.ty;
    let (qualifier, image) = ty.rsplit_once(' ').unwrap_or(("", ty));
    (image.starts_with("image") && image.ends_with("_t")).then_some((qualifier, image))
}

/// The channel types that `text` allows each of `functions`, and whether that is for depth images.
///
/// A list of types belongs to the functions that were named last.
fn allowed_types<'a>(text: &'a str, functions: &[&str]) -> Vec<(&'a str, bool, Vec<String>)> {
    let mut allowed = Vec::new();
    let mut subjects = Vec::new();
    for (sentence, next) in prose::sentences(text).zip(prose::sentences(text).skip(1).chain([""])) {
        let named: Vec<&str> =
            prose::words(sentence).filter(|word| functions.contains(word)).collect();
        if !named.is_empty() {
            subjects = named;
        }
        if let Some((_, types)) =
            sentence.split_once("data_type").filter(|_| sentence.contains("set to"))
        {
            let packed = types.contains("packed formats").then_some(PACKED);
            let types: Vec<String> =
                packed.into_iter().chain(prose::constants(types)).map(str::to_owned).collect();
            let depth = sentence.contains("depth image") || next.contains("convert depth");
            allowed.extend(subjects.iter().map(|&function| (function, depth, types.clone())));
        }
    }
    allowed
}

/// The subject under which the channel types of a function are compared between sources.
fn types_subject(function: &str, depth: bool) -> String {
    format!("{function} on {} images", if depth { "depth" } else { "colour" })
}

pub(super) fn from_page(page: &Page, stated: &mut Stated) {
    let prototypes = stated.prototypes.iter().map(|claim| &claim.value.prototype);
    let functions: Vec<&str> = prototypes
        .filter(|prototype| image_parameter(prototype).is_some())
        .map(|prototype| &*prototype.name)
        .collect();
    if functions.is_empty() {
        return;
    }
    let text = children(page.root(), "refsect1").map(spaced_text).collect::<Vec<_>>().join(". ");
    let mut by_subject: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (function, depth, types) in allowed_types(&text, &functions) {
        by_subject.entry(types_subject(function, depth)).or_default().extend(types);
    }
    let origin = Origin::in_page(page, page.root());
    stated
        .channel_types
        .extend(by_subject.into_iter().map(|(subject, types)| origin.claims(subject, types)));
}

pub(super) fn from_document(document: &Document, stated: &mut Stated) -> Result<()> {
    for section in &document.sections {
        for table in section.tables.iter().filter(|table| table.anchor.starts_with("table-image-"))
        {
            for row in table.rows(&document.path)? {
                if let [functions, description] = row {
                    read_row(document, section, functions, description, stated);
                }
            }
        }
    }
    Ok(())
}

fn read_row(
    document: &Document,
    section: &Section,
    functions: &Cell,
    description: &Cell,
    stated: &mut Stated,
) {
    let definition =
        section.paragraphs.iter().find(|paragraph| paragraph.text.starts_with("_aQual_"));
    let qualifiers: Vec<_> = definition
        .iter()
        .flat_map(|text| prose::words(&text.text))
        .filter_map(ImageAccess::named)
        .collect();
    let mut declared = Vec::new();
    let mut condition = "";
    for paragraph in &functions.paragraphs {
        if paragraph.text.ends_with(':') {
            condition = &paragraph.text;
        }
        let prototypes = Prototype::all(&without_emphasis(&paragraph.text));
        declared.extend(prototypes.into_iter().map(|prototype| (prototype, paragraph, condition)));
    }
    let names: Vec<&str> = declared.iter().map(|(prototype, ..)| &*prototype.name).collect();
    let text = description.text();
    let allowed = allowed_types(&text, &names);
    let requirements = description.paragraphs.iter().filter_map(|paragraph| {
        let (before, requirement) = paragraph.text.split_once("equires>>")?;
        Some((prose::words(before).find(|word| names.contains(word)), requirement))
    });
    let requirements: Vec<(Option<&str>, &str)> = requirements.collect();

    for (prototype, paragraph, condition) in
        declared.iter().filter(|(prototype, ..)| image_parameter(prototype).is_some())
    {
        let own = requirements
            .iter()
            .filter(|(function, _)| function.is_none_or(|function| function == prototype.name));
        let (mut since, mut needs) = (FIRST_VERSION, Vec::from_iter(paragraph.guard.clone()));
        for requirement in own.map(|(_, text)| text).chain([condition]) {
            // A version beside an extension is when it became core, not the first with the function.
            match prose::extensions(requirement).next() {
                Some(extension) => push_new(&mut needs, extension.to_owned()),
                None => since = prose::versions(requirement).next().unwrap_or(since),
            }
        }
        let types = allowed
            .iter()
            .filter(|(function, ..)| *function == prototype.name)
            .flat_map(|(.., types)| types.clone());
        let value = Declared {
            prototype: prototype.clone(),
            qualifiers: qualifiers.clone(),
            since,
            needs,
            channel_types: types.collect(),
        };
        stated
            .image_prototypes
            .push(Origin::in_document(document, paragraph.line).claims(&prototype.name, value));
    }
}

/// Drops `*bold*`, `_italic_` and `+` line breaks. No image function takes a pointer.
fn without_emphasis(text: &str) -> String {
    let text = text.replace(['*', '+'], " ");
    let pieces = text.split_inclusive([' ', ',', '(', ')']);
    pieces
        .map(|piece| {
            piece
                .strip_prefix('_')
                .and_then(|rest| rest.rsplit_once('_'))
                .map_or(piece.to_owned(), |(word, end)| [word, end].concat())
        })
        .collect()
}

/// What identifies an overload: its name, image type, other parameter types and access.
type Key = (String, String, Vec<String>, ImageAccess);

fn overloads(
    prototype: &Prototype,
    accesses: &[ImageAccess],
    since: Version,
) -> Vec<(Key, ImageBuiltin)> {
    let Some((_, image)) = image_parameter(prototype) else { return Vec::new() };
    let params = &prototype.params[1..];
    let overload = |&access: &ImageAccess| {
        let key = (
            prototype.name.clone(),
            image.to_owned(),
            params.iter().map(|param| param.ty.clone()).collect(),
            access,
        );
        let (name, returns) = (prototype.name.clone(), prototype.returns.clone());
        let (channel_types, needs, sources) = Default::default();
        (
            key,
            ImageBuiltin {
                name,
                returns,
                access,
                image: image.into(),
                params: params.to_vec(),
                channel_types,
                since,
                needs,
                sources,
            },
        )
    };
    accesses.iter().map(overload).collect()
}

/// The accesses that a page's prototype stands for. Before 2.1 the pages leave them to be understood.
fn page_accesses(prototype: &Prototype) -> Vec<ImageAccess> {
    let (qualifier, _) = image_parameter(prototype).unwrap_or_default();
    let mut accesses = match ImageAccess::named(qualifier) {
        Some(access) => vec![access],
        None if prototype.returns == "void" => vec![ImageAccess::WriteOnly],
        None if prototype.params.len() == 1 => vec![ImageAccess::ReadOnly, ImageAccess::WriteOnly],
        None => vec![ImageAccess::ReadOnly],
    };
    accesses.extend((qualifier == "aQual").then_some(ImageAccess::ReadWrite));
    accesses
}

pub(super) fn resolve(
    stated: &Stated,
    rules: &Rules,
    model: &Model,
    judge: &mut Judge,
) -> Vec<ImageBuiltin> {
    let mut claims: BTreeMap<Key, Vec<(ImageBuiltin, Source)>> = BTreeMap::new();
    let mut specified: BTreeMap<Key, (ImageBuiltin, &Claim<Declared>)> = BTreeMap::new();
    for claim in &stated.image_prototypes {
        let declared = &claim.value;
        let accesses = match image_parameter(&declared.prototype).unwrap_or_default().0 {
            "aQual" => declared.qualifiers.clone(),
            qualifier => vec![ImageAccess::named(qualifier).unwrap_or(ImageAccess::ReadOnly)],
        };
        for (key, overload) in overloads(&declared.prototype, &accesses, declared.since) {
            specified
                .entry(key)
                .or_insert((ImageBuiltin { needs: declared.needs.clone(), ..overload }, claim));
        }
    }
    for claim in
        stated.prototypes.iter().filter(|claim| image_parameter(&claim.value.prototype).is_some())
    {
        let origin = &claim.origin;
        let mended = judge.mend(Topic::Builtin, None, &claim.value.prototype.to_string(), origin);
        for prototype in Prototype::all(&mended) {
            let mut found = overloads(
                &prototype,
                &page_accesses(&prototype),
                origin.version().unwrap_or(FIRST_VERSION),
            );
            found.retain(|(key, _)| specified.is_empty() || specified.contains_key(key));
            if let Some((_, rival)) = specified.values().next().filter(|_| found.is_empty()) {
                let sides = [("declared", &origin.source), ("not declared", &rival.origin.source)];
                judge.disagree(Topic::Builtin, &prototype.signature(), "not declared", sides);
            }
            for (key, overload) in found {
                claims.entry(key).or_default().push((overload, origin.source.clone()));
            }
        }
    }
    for (key, (overload, claim)) in &specified {
        claims
            .entry(key.clone())
            .or_default()
            .push((overload.clone(), claim.origin.source.clone()));
    }

    let usual_types = usual_channel_types(stated, model, judge);
    let mut builtins = Vec::new();
    for (key, claims) in &claims {
        let subject = format!(
            "{}({})",
            key.0,
            [&key.1].into_iter().chain(&key.2).cloned().collect::<Vec<_>>().join(", ")
        );
        let Some((winner, sources)) = judge.settle(Topic::Builtin, &subject, claims, |overload| {
            format!("returns {}", overload.returns)
        }) else {
            continue;
        };
        let mut builtin = ImageBuiltin { sources, ..winner.clone() };
        match specified.get(key) {
            Some((_, claim)) => {
                builtin.channel_types =
                    channel_types(&claim.value.channel_types, &claim.origin, stated, model, judge)
            }
            None => builtin.since = claims[0].0.since,
        }
        // The rows of the mipmap functions name no types.
        if builtin.channel_types.is_empty() {
            let usual =
                usual_types.get(&types_subject(&builtin.name, builtin.image.contains("depth")));
            builtin.channel_types = usual.cloned().unwrap_or_default();
        }
        rules.apply(&builtin.to_string(), &mut builtin.since, &mut builtin.needs);
        builtins.push(builtin);
    }
    builtins
}

/// The types that `names` stand for, sorted.
fn channel_types(
    names: &[String],
    origin: &Origin,
    stated: &Stated,
    model: &Model,
    judge: &mut Judge,
) -> Vec<String> {
    let packed = stated.packed_types.last().map_or(&[][..], |claim| &claim.value);
    let names = names
        .iter()
        .flat_map(|name| if name == PACKED { packed } else { std::slice::from_ref(name) });
    let mut types: Vec<String> =
        names.filter_map(|name| judge.constant(model, Topic::ChannelTypes, name, origin)).collect();
    types.sort();
    types.dedup();
    types
}

/// The types of each function on colour and on depth images, by the newest source.
fn usual_channel_types(
    stated: &Stated,
    model: &Model,
    judge: &mut Judge,
) -> BTreeMap<String, Vec<String>> {
    let on_pages = stated
        .channel_types
        .iter()
        .map(|claim| (claim.subject.clone(), &claim.value, &claim.origin));
    let specified = stated.image_prototypes.iter().map(|claim| {
        let depth = image_parameter(&claim.value.prototype)
            .is_some_and(|(_, image)| image.contains("depth"));
        (types_subject(&claim.subject, depth), &claim.value.channel_types, &claim.origin)
    });
    let mut claims: BTreeMap<String, Vec<(Vec<String>, Source)>> = BTreeMap::new();
    for (subject, names, origin) in
        on_pages.chain(specified).filter(|(_, names, _)| !names.is_empty())
    {
        claims
            .entry(subject)
            .or_default()
            .push((channel_types(names, origin, stated, model, judge), origin.source.clone()));
    }
    let settle = |(subject, claims): (String, Vec<_>)| {
        let (types, _) =
            judge.settle(Topic::ChannelTypes, &subject, &claims, |types: &Vec<String>| {
                types.join(", ")
            })?;
        Some((subject, types.clone()))
    };
    claims.into_iter().filter_map(settle).collect()
}
