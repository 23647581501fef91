//! Every function of OpenCL C that has a reference page, with its generic types expanded.

mod family;

use std::collections::{BTreeMap, HashMap};

use self::family::{Family, Grammar};
use super::claims::{Judge, Origin, push_new};
use super::image_builtins::image_parameter;
use super::needs::{FIRST_VERSION, Rules};
use super::prototype::Prototype;
use super::{Stated, prose};
use crate::model::{Builtin, Builtins, ImageBuiltin, OverloadGroup, Source, Topic, Version};
use crate::{Corrections, Model, Result};

/// The version from which a pointer without an address space is generic, not private.
const GENERIC_SINCE: Version = Version { major: 2, minor: 0 };
/// The macro of a compiler whose device has images.
const IMAGE_SUPPORT: &str = "__IMAGE_SUPPORT__";
const ADDRESS_SPACES: [&str; 4] = ["global", "local", "constant", "private"];

/// A generic signature of one family, and every page that has it.
struct Form<'a> {
    origins: Vec<&'a Origin>,
    since: Version,
    /// It is on a page that may declare overloads, rather than only date them.
    reliable: bool,
    correction: Option<Source>,
}

#[derive(Default)]
struct Function {
    family: String,
    /// By `result(parameters)`.
    overloads: BTreeMap<String, (Version, Vec<String>)>,
    sources: Vec<Source>,
}

pub(super) fn resolve(
    stated: &Stated,
    corrections: &Corrections,
    rules: &Rules,
    model: &Model,
    judge: &mut Judge,
) -> Result<Builtins> {
    let mut functions: BTreeMap<String, Function> = BTreeMap::new();
    let families = Family::all(corrections)?;
    if let Some(grammar) = corrections.one::<Grammar>("builtin-grammar")? {
        let mut first_seen: HashMap<String, Version> = HashMap::new();
        let mut declared = Vec::new();
        let forms = forms(stated, &families, &grammar, judge);
        for ((family, signature), form) in &forms {
            let family = &families[*family];
            let signatures = match family.expand(signature, &grammar) {
                Err(why) if form.reliable => return Err(form.origins[0].at.error(why)),
                signatures => signatures.unwrap_or_default(),
            };
            for signature in &signatures {
                let since = first_seen.entry(signature.clone()).or_insert(form.since);
                *since = form.since.min(*since);
            }
            declared.extend(form.reliable.then_some((family, form, signatures)));
        }
        for (family, form, signatures) in declared {
            grammar.used();
            family.fields.used();
            // What an extension's own page declares needs that extension.
            let extensions =
                form.origins.iter().filter_map(|origin| model.extension(origin.page_name()?));
            let mut needs = family.fields.needs.clone();
            extensions.for_each(|extension| push_new(&mut needs, extension.name.clone()));
            let sources: Vec<Source> = form
                .origins
                .iter()
                .map(|origin| origin.source.clone())
                .chain(form.correction.clone())
                .collect();
            for signature in signatures {
                let (mut since, mut needs) = (first_seen[&signature], needs.clone());
                rules.apply(&signature, &mut since, &mut needs);
                add(&mut functions, &family.fields.name, &signature, (since, needs), &sources);
            }
        }
    }
    for image in &model.images.builtins {
        let (signature, mut since) = (image_signature(image), image.since);
        let mut needs = [IMAGE_SUPPORT.to_owned()].into_iter().chain(image.needs.clone()).collect();
        rules.apply(&signature, &mut since, &mut needs);
        add(&mut functions, "image", &signature, (since, needs), &image.sources);
    }
    Ok(compact(functions))
}

/// The distinct generic signatures, by the index of their family.
fn forms<'a>(
    stated: &'a Stated,
    families: &[Family],
    grammar: &Grammar,
    judge: &mut Judge,
) -> BTreeMap<(usize, String), Form<'a>> {
    let mut by_page: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, family) in families.iter().enumerate() {
        family.pages().for_each(|page| by_page.entry(page).or_default().push(index));
    }
    let families_of = |origin: &Origin| {
        origin.page_name().and_then(|page| by_page.get(page)).into_iter().flatten().copied()
    };
    let mut forms = BTreeMap::new();
    let mut note =
        |family: usize, prototype: Prototype, origin: &'a Origin, correction: Option<Source>| {
            let mut since = origin.version().unwrap_or(FIRST_VERSION);
            let reliable = since >= grammar.reliable_since || families[family].fields.reliable;
            let signature = with_address_spaces(prototype, since).signature();
            if correction.is_some() {
                since = families[family].fields.since.map_or(since, |version| version.max(since));
            }
            let form = forms.entry((family, signature)).or_insert(Form {
                origins: Vec::new(),
                since,
                reliable,
                correction,
            });
            form.reliable |= reliable;
            form.origins.push(origin);
        };
    for claim in
        stated.prototypes.iter().filter(|claim| image_parameter(&claim.value.prototype).is_none())
    {
        let origin = &claim.origin;
        for prototype in Prototype::all(&judge.mend(
            Topic::Builtin,
            None,
            &claim.value.prototype.to_string(),
            origin,
        )) {
            let signature = prototype.signature();
            match families_of(origin).find(|&family| families[family].takes(&signature)) {
                Some(family) if families[family].fields.skip => {
                    drop(families[family].fields.used())
                }
                // Where `forms` stand in for a page's table, the table has no real prototypes.
                Some(family)
                    if claim.value.in_table && !families[family].fields.forms.is_empty() => {}
                Some(family) => note(family, prototype, origin, None),
                None if claim.value.in_table => {}
                None => judge.report.warn(
                    &origin.at,
                    format!("skipped `{signature}`: no [[builtin-family]] has its page"),
                ),
            }
        }
    }
    for origin in &stated.pages {
        for family in families_of(origin) {
            let fields = &families[family].fields;
            for prototype in fields.forms.iter().flat_map(|form| Prototype::all(form)) {
                note(family, prototype, origin, Some(fields.used()));
            }
        }
    }
    forms
}

/// Writes out the address space that each pointer parameter has by default in `version`.
fn with_address_spaces(mut prototype: Prototype, version: Version) -> Prototype {
    let space = if version >= GENERIC_SINCE { "generic " } else { "private " };
    for param in prototype.params.iter_mut().filter(|param| param.ty.ends_with('*')) {
        // A placeholder before the type is an address space too.
        if !param.ty.contains("} ")
            && !prose::words(&param.ty).any(|word| ADDRESS_SPACES.contains(&word))
        {
            param.ty.insert_str(param.ty.rfind(' ').map_or(0, |gap| gap + 1), space);
        }
    }
    prototype
}

fn image_signature(image: &ImageBuiltin) -> String {
    let params: String = image.params.iter().flat_map(|param| [", ", &param.ty]).collect();
    format!(
        "{} {}({} {}{params})",
        image.returns,
        image.name,
        image.access.qualifier(),
        image.image
    )
}

fn add(
    functions: &mut BTreeMap<String, Function>,
    family: &str,
    signature: &str,
    support: (Version, Vec<String>),
    sources: &[Source],
) {
    let Some((head, params)) = signature.split_once('(') else { return };
    let Some((returns, name)) = head.rsplit_once(' ') else { return };
    let function = functions
        .entry(name.into())
        .or_insert_with(|| Function { family: family.into(), ..Function::default() });
    function.overloads.entry(format!("{returns}({params}")).or_insert(support);
    for source in sources {
        if !function.sources.contains(source) {
            function.sources.push(source.clone());
        }
    }
}

/// Groups each function's overloads by what they need, and lists each set of overloads once.
fn compact(functions: BTreeMap<String, Function>) -> Builtins {
    let mut first_with: HashMap<Vec<OverloadGroup>, String> = HashMap::new();
    let builtin = |(name, Function { family, overloads, mut sources }): (String, Function)| {
        let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for (signature, (since, needs)) in overloads {
            groups.entry((needs, since)).or_default().push(signature);
        }
        let groups = groups.into_iter().map(|((needs, since), signatures)| OverloadGroup {
            since,
            needs,
            signatures,
        });
        let overloads: Vec<OverloadGroup> = groups.collect();
        sources.sort();
        let first = first_with.entry(overloads.clone()).or_insert_with(|| name.clone());
        let (same_as, overloads) =
            if *first == name { (None, overloads) } else { (Some(first.clone()), Vec::new()) };
        Builtin { name, family, same_as, overloads, sources }
    };
    Builtins { functions: functions.into_iter().map(builtin).collect() }
}
