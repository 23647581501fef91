//! The overloads of the image functions of OpenCL C, with the channel types and support each needs.

use std::collections::BTreeMap;

use super::needs::Rules;
use super::prototype::{Parameter, Prototype, without_markup};
use super::{FIRST_VERSION, Overload, OverloadTable, Statements};
use crate::asciidoc::{Cell, Document, Section};
use crate::docbook::{Page, children, spaced_text};
use crate::model::{ImageAccess, ImageFacts, Source, Topic, Version};
use crate::pages::claims::{Judge, Origin, push_new};
use crate::pages::prose;
use crate::pages::tables::TableRules;
use crate::{Model, Result};

/// The family of the image functions.
pub(crate) const IMAGE_FAMILY: &str = "image";

/// What stands for the channel types that the sources call the packed formats.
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

pub(super) fn from_page(page: &Page, statements: &mut Statements) {
    let prototypes = statements.prototypes.iter().map(|claim| &claim.value.prototype);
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
    statements
        .channel_types
        .extend(by_subject.into_iter().map(|(subject, types)| origin.claims(subject, types)));
}

pub(super) fn from_document(
    document: &Document,
    rules: &TableRules,
    statements: &mut Statements,
) -> Result<()> {
    for section in &document.sections {
        for table in
            section.tables.iter().filter(|table| rules.declares_image_functions(&table.anchor))
        {
            for row in table.rows(&document.path)? {
                if let [functions, description] = row {
                    read_row(document, section, functions, description, statements);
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
    statements: &mut Statements,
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
        let prototypes = Prototype::all(&without_markup(&paragraph.text));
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
        let mut since = FIRST_VERSION;
        let mut needs = Vec::from_iter(paragraph.guard.clone());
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
        statements
            .image_prototypes
            .push(Origin::in_document(document, paragraph.line).claims(&prototype.name, value));
    }
}

/// What tells one overload from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    name: String,
    image: String,
    /// The types of the parameters after the image.
    params: Vec<String>,
    access: ImageAccess,
}

impl Key {
    /// The overloads that `prototype` declares for these accesses.
    fn all(prototype: &Prototype, accesses: &[ImageAccess]) -> Vec<Self> {
        let Some((_, image)) = image_parameter(prototype) else { return Vec::new() };
        let params: Vec<String> =
            prototype.params[1..].iter().map(|param| param.ty.clone()).collect();
        let key = |&access| Self {
            name: prototype.name.clone(),
            image: image.into(),
            params: params.clone(),
            access,
        };
        accesses.iter().map(key).collect()
    }

    /// How a conflict names it, whatever its access.
    fn subject(&self) -> String {
        let params: String = self.params.iter().flat_map(|param| [", ", param]).collect();
        format!("{}({}{params})", self.name, self.image)
    }
}

/// One source's declaration of an overload.
#[derive(Clone)]
struct Declaration<'a> {
    prototype: Prototype,
    origin: &'a Origin,
    /// What the specification says around it; a page says none of this.
    specified: Option<&'a Declared>,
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

/// The first declaration of each overload in the specification.
fn specified_overloads<'a>(
    statements: &'a Statements,
    judge: &mut Judge,
) -> BTreeMap<Key, Declaration<'a>> {
    let mut overloads = BTreeMap::new();
    for claim in &statements.image_prototypes {
        let declared = &claim.value;
        let origin = &claim.origin;
        let mended = judge.mend(Topic::Builtin, None, &declared.prototype.to_string(), origin);
        let Some(prototype) = Prototype::all(&mended).pop() else { continue };
        let accesses = match image_parameter(&prototype).unwrap_or_default().0 {
            "aQual" => declared.qualifiers.clone(),
            qualifier => vec![ImageAccess::named(qualifier).unwrap_or(ImageAccess::ReadOnly)],
        };
        for key in Key::all(&prototype, &accesses) {
            let prototype = prototype.clone();
            overloads.entry(key).or_insert(Declaration {
                prototype,
                origin,
                specified: Some(declared),
            });
        }
    }
    overloads
}

/// Every declaration of each overload, oldest first. If the specification is there, it decides which exist.
fn declarations<'a>(
    statements: &'a Statements,
    judge: &mut Judge,
) -> BTreeMap<Key, Vec<(Declaration<'a>, Source)>> {
    let specified = specified_overloads(statements, judge);
    let mut all: BTreeMap<Key, Vec<_>> = BTreeMap::new();
    for claim in &statements.prototypes {
        let written = &claim.value.prototype;
        let origin = &claim.origin;
        if origin.page.is_none() || image_parameter(written).is_none() {
            continue;
        }
        for prototype in
            Prototype::all(&judge.mend(Topic::Builtin, None, &written.to_string(), origin))
        {
            let mut keys = Key::all(&prototype, &page_accesses(&prototype));
            keys.retain(|key| specified.is_empty() || specified.contains_key(key));
            if let Some(rival) = specified.values().next().filter(|_| keys.is_empty()) {
                let sides = [("declared", &origin.source), ("not declared", &rival.origin.source)];
                judge.disagree(Topic::Builtin, &prototype.signature(), "not declared", sides);
            }
            for key in keys {
                let declaration =
                    Declaration { prototype: prototype.clone(), origin, specified: None };
                all.entry(key).or_default().push((declaration, origin.source.clone()));
            }
        }
    }
    for (key, declaration) in specified {
        let source = declaration.origin.source.clone();
        all.entry(key).or_default().push((declaration, source));
    }
    all
}

pub(super) fn add_overloads(
    statements: &Statements,
    packed_types: &[String],
    rules: &Rules,
    model: &Model,
    judge: &mut Judge,
    table: &mut OverloadTable,
) -> Result<()> {
    let declarations = declarations(statements, judge);
    let usual_types = usual_channel_types(statements, packed_types, model, judge);
    for (key, declarations) in &declarations {
        let result =
            |declaration: &Declaration| format!("returns {}", declaration.prototype.returns);
        let Some((winner, sources)) =
            judge.settle(Topic::Builtin, &key.subject(), declarations, result)
        else {
            continue;
        };
        let mut prototype = winner.prototype.clone();
        let image = format!("{} {}", key.access.qualifier(), key.image);
        prototype.params[0] = Parameter { ty: image, name: "image".to_owned() };

        let param_names = prototype.params[1..].iter().map(|param| param.name.clone()).collect();
        let mut facts = ImageFacts { param_names, sources, ..ImageFacts::default() };
        let mut since = declarations[0].0.origin.version().unwrap_or(FIRST_VERSION);
        if let Some(declared) = winner.specified {
            (since, facts.needs) = (declared.since, declared.needs.clone());
            facts.channel_types =
                channel_types(&declared.channel_types, winner.origin, packed_types, model, judge);
        }
        // The rows of the mipmap functions name no types.
        if facts.channel_types.is_empty() {
            let usual = usual_types.get(&types_subject(&key.name, key.image.contains("depth")));
            facts.channel_types = usual.cloned().unwrap_or_default();
        }
        rules.apply(&prototype.to_string(), &mut since, &mut facts.needs);

        // The rules for a signature without names add what a kernel needs to declare the image.
        let mut needs = [table.language.needs(&key.image), &facts.needs].concat();
        rules.apply(&prototype.signature(), &mut since, &mut needs);
        let parsed = table.language.signature(&prototype.signature());
        let (name, mut signature) = parsed.map_err(|why| winner.origin.at.error(why))?;
        let function = table.function(name, IMAGE_FAMILY, &facts.sources);
        signature.image = Some(Box::new(facts));
        function.insert(Overload { signature, since, needs });
    }
    Ok(())
}

/// The types that `names` stand for, sorted.
fn channel_types(
    names: &[String],
    origin: &Origin,
    packed_types: &[String],
    model: &Model,
    judge: &mut Judge,
) -> Vec<String> {
    let names = names
        .iter()
        .flat_map(|name| if name == PACKED { packed_types } else { std::slice::from_ref(name) });
    let mut types: Vec<String> =
        names.filter_map(|name| judge.constant(model, Topic::ChannelTypes, name, origin)).collect();
    types.sort();
    types.dedup();
    types
}

/// The types of each function on colour and on depth images, by the newest source.
fn usual_channel_types(
    statements: &Statements,
    packed_types: &[String],
    model: &Model,
    judge: &mut Judge,
) -> BTreeMap<String, Vec<String>> {
    let on_pages = statements
        .channel_types
        .iter()
        .map(|claim| (claim.subject.clone(), &claim.value, &claim.origin));
    let specified = statements.image_prototypes.iter().map(|claim| {
        let depth = image_parameter(&claim.value.prototype)
            .is_some_and(|(_, image)| image.contains("depth"));
        (types_subject(&claim.subject, depth), &claim.value.channel_types, &claim.origin)
    });
    let mut claims: BTreeMap<String, Vec<(Vec<String>, Source)>> = BTreeMap::new();
    for (subject, names, origin) in
        on_pages.chain(specified).filter(|(_, names, _)| !names.is_empty())
    {
        let types = channel_types(names, origin, packed_types, model, judge);
        claims.entry(subject).or_default().push((types, origin.source.clone()));
    }
    let settle = |(subject, claims): (String, Vec<_>)| {
        let describe = |types: &Vec<String>| types.join(", ");
        let (types, _) = judge.settle(Topic::ChannelTypes, &subject, &claims, describe)?;
        Some((subject, types.clone()))
    };
    claims.into_iter().filter_map(settle).collect()
}
