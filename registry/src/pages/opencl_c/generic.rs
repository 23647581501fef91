//! The overloads that the generic prototypes stand for. That is all of them but those of the image functions.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::family::{Family, Grammar};
use super::images::image_parameter;
use super::needs::Rules;
use super::prototype::{Place, Prototype};
use super::{FIRST_VERSION, Overload, OverloadTable, Statements};
use crate::model::{AddressSpace, Source, Topic, Version};
use crate::pages::claims::{Judge, Origin, push_new};
use crate::pages::prose;
use crate::{Corrections, Model, Result};

/// The version from which a pointer without an address space is generic, not private.
const GENERIC_SINCE: Version = Version { major: 2, minor: 0 };

/// What tells one generic signature from another. Those of the pages sort first, so they name a function's family.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FormKey {
    is_in_specification: bool,
    /// The index of its family.
    family: usize,
    signature: String,
}

/// Where a generic signature is written.
struct Form<'a> {
    origins: Vec<&'a Origin>,
    since: Version,
    /// It may declare overloads, rather than only date them.
    is_reliable: bool,
    correction: Option<Source>,
}

pub(super) fn add_overloads(
    statements: &Statements,
    corrections: &Corrections,
    rules: &Rules,
    model: &Model,
    judge: &mut Judge,
    table: &mut OverloadTable,
) -> Result<()> {
    let families = Family::all(corrections)?;
    let Some(grammar) = corrections.one::<Grammar>("builtin-grammar")? else { return Ok(()) };
    let mut forms = Forms { families: &families, grammar: &grammar, all: BTreeMap::new() };
    forms.add_written(statements, judge);
    forms.add_described(statements);

    let mut first_seen: HashMap<String, Version> = HashMap::new();
    let mut declared = Vec::new();
    for (key, form) in &forms.all {
        let prototypes = match families[key.family].expand(&key.signature, &grammar) {
            Err(why) if form.is_reliable => return Err(form.origins[0].at.error(why)),
            prototypes => prototypes.unwrap_or_default(),
        };
        // The specification covers every version at once, so it dates only what no page has.
        for prototype in prototypes.iter().filter(|_| !key.is_in_specification) {
            let since = first_seen.entry(prototype.clone()).or_insert(form.since);
            *since = form.since.min(*since);
        }
        declared.extend(form.is_reliable.then_some((key, form, prototypes)));
    }

    for (key, form, prototypes) in declared {
        let family = &families[key.family].fields;
        grammar.used();
        family.used();
        let needs = form.needs(&family.needs, model);
        let sources = form.sources();
        for prototype in prototypes {
            let (name, signature) = table
                .language
                .signature(&prototype)
                .map_err(|why| form.origins[0].at.error(why))?;
            let function = table.function(name, &family.name, &sources);
            match function.get_mut(&signature.params) {
                Some(known) if known.signature.returns == signature.returns => {}
                // The later source wins.
                Some(known) => {
                    let sides = [(&*signature.returns, &sources[0])];
                    let subject = format!("{prototype}, elsewhere {}", known.signature.returns);
                    judge.disagree(Topic::Builtin, &subject, &signature.returns, sides);
                    known.signature = signature;
                }
                None => {
                    let mut since = first_seen.get(&prototype).copied().unwrap_or(form.since);
                    let mut needs = needs.clone();
                    rules.apply(&prototype, &mut since, &mut needs);
                    function.insert(Overload { signature, since, needs });
                }
            }
        }
    }
    Ok(())
}

impl Form<'_> {
    /// What its family needs, and the extension whose own page declares it.
    fn needs(&self, of_family: &[String], model: &Model) -> Vec<String> {
        let mut needs = of_family.to_vec();
        for extension in
            self.origins.iter().filter_map(|origin| model.extension(origin.page_name()?))
        {
            push_new(&mut needs, extension.name.clone());
        }
        needs
    }

    fn sources(&self) -> Vec<Source> {
        let written = self.origins.iter().map(|origin| origin.source.clone());
        written.chain(self.correction.clone()).collect()
    }
}

/// The distinct generic signatures.
struct Forms<'a> {
    families: &'a [Family],
    grammar: &'a Grammar,
    all: BTreeMap<FormKey, Form<'a>>,
}

impl<'a> Forms<'a> {
    /// Adds the prototypes that the sources write out.
    fn add_written(&mut self, statements: &'a Statements, judge: &mut Judge) {
        let families = self.families;
        // Corrections that name no table are older than the reading of tables, and miss none.
        let lists_tables = families.iter().any(Family::lists_tables);
        let mut unlisted_tables = BTreeSet::new();
        for claim in &statements.prototypes {
            let written = &claim.value;
            let origin = &claim.origin;
            if image_parameter(&written.prototype).is_some() {
                continue;
            }
            let mended = judge.mend(Topic::Builtin, None, &written.prototype.to_string(), origin);
            for prototype in Prototype::all(&mended) {
                let signature = prototype.signature();
                let takes = |family: &Family| {
                    family.has(written.place, &claim.subject) && family.takes(&signature)
                };
                let Some(index) = families.iter().position(takes) else {
                    let missing = match written.place {
                        Place::Page => "page",
                        Place::Table if lists_tables && unlisted_tables.insert(&claim.subject) => {
                            "table"
                        }
                        // Examples look just like prototypes in the other places.
                        _ => continue,
                    };
                    let message =
                        format!("skipped `{signature}`: no [[builtin-family]] has its {missing}");
                    judge.report.warn(&origin.at, message);
                    continue;
                };
                let fields = &families[index].fields;
                // Where `forms` stand in for a page's table, the table has no real prototypes.
                let is_replaced = written.place == Place::PageTable && !fields.forms.is_empty();
                if fields.skip {
                    fields.used();
                } else if !is_replaced {
                    self.add(index, prototype, origin, None);
                }
            }
        }
    }

    /// Adds the `forms` of each family, for each of its pages that the sources have.
    fn add_described(&mut self, statements: &'a Statements) {
        for (index, family) in self.families.iter().enumerate() {
            let prototypes: Vec<_> =
                family.fields.forms.iter().flat_map(|form| Prototype::all(form)).collect();
            let is_own = |origin: &&Origin| {
                origin.page_name().is_some_and(|page| family.has(Place::Page, page))
            };
            for prototype in prototypes {
                for origin in statements.pages.iter().filter(is_own) {
                    self.add(index, prototype.clone(), origin, Some(family.fields.used()));
                }
            }
        }
    }

    fn add(
        &mut self,
        family: usize,
        prototype: Prototype,
        origin: &'a Origin,
        correction: Option<Source>,
    ) {
        let fields = &self.families[family].fields;
        let version = origin.version();
        let is_reliable =
            fields.reliable || version.is_none_or(|version| version >= self.grammar.reliable_since);
        let space = match version {
            Some(version) if version < GENERIC_SINCE => AddressSpace::Private,
            _ => AddressSpace::Generic,
        };
        let is_dated_by_page = version.is_some() && correction.is_none();
        let since =
            version.max(fields.since.filter(|_| !is_dated_by_page)).unwrap_or(FIRST_VERSION);

        let signature = with_address_space(prototype, space).signature();
        let key = FormKey { is_in_specification: version.is_none(), family, signature };
        let form = self.all.entry(key).or_insert(Form {
            origins: Vec::new(),
            since,
            is_reliable,
            correction,
        });
        form.is_reliable |= is_reliable;
        form.origins.push(origin);
    }
}

/// Writes `space` into each pointer parameter that has no address space.
fn with_address_space(mut prototype: Prototype, space: AddressSpace) -> Prototype {
    for param in prototype.params.iter_mut().filter(|param| param.ty.ends_with('*')) {
        // A placeholder before the type is an address space too.
        let has_space = param.ty.contains("} ")
            || prose::words(&param.ty).any(|word| AddressSpace::named(word).is_some());
        if !has_space {
            let before_type = param.ty.rfind(' ').map_or(0, |gap| gap + 1);
            param.ty.insert_str(before_type, &format!("{} ", space.qualifier()));
        }
    }
    prototype
}
