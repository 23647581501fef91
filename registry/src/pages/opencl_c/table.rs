//! The one table of overloads, which every source adds to.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Language;
use crate::model::{Builtin, BuiltinSignature, Builtins, OverloadGroup, Source, Version};

/// A signature with the support that it needs.
pub(crate) struct Overload {
    pub signature: BuiltinSignature,
    pub since: Version,
    pub needs: Vec<String>,
}

/// The overloads of one name.
pub(crate) struct Function {
    family: String,
    /// By the types of their parameters.
    overloads: BTreeMap<Vec<String>, Overload>,
    sources: BTreeSet<Source>,
}

impl Function {
    /// The overload with these parameters.
    pub fn get_mut(&mut self, params: &[String]) -> Option<&mut Overload> {
        self.overloads.get_mut(params)
    }

    /// Adds an overload, in place of any with the same parameters.
    pub fn insert(&mut self, overload: Overload) {
        self.overloads.insert(overload.signature.params.clone(), overload);
    }

    /// The overloads, grouped by the support that they need.
    fn groups(overloads: impl Iterator<Item = Overload>) -> Vec<OverloadGroup> {
        let mut groups: BTreeMap<_, Vec<BuiltinSignature>> = BTreeMap::new();
        for Overload { signature, since, needs } in overloads {
            groups.entry((needs, since)).or_default().push(signature);
        }
        let group = |((needs, since), signatures)| OverloadGroup { since, needs, signatures };
        groups.into_iter().map(group).collect()
    }
}

pub(crate) struct OverloadTable {
    pub language: Language,
    functions: BTreeMap<String, Function>,
}

impl OverloadTable {
    pub fn new(language: Language) -> Self {
        Self { language, functions: BTreeMap::new() }
    }

    /// The function `name`, which `sources` declare. It keeps the first `family` that it is given.
    pub fn function(&mut self, name: String, family: &str, sources: &[Source]) -> &mut Function {
        let function = self.functions.entry(name).or_insert_with(|| Function {
            family: family.to_owned(),
            overloads: BTreeMap::new(),
            sources: BTreeSet::new(),
        });
        for source in sources {
            if !function.sources.contains(source) {
                function.sources.insert(source.clone());
            }
        }
        function
    }

    /// The types and the functions, with each set of overloads listed once.
    pub fn into_builtins(self) -> Builtins {
        let mut builtins = self.language.into_builtins();
        let mut first_with: HashMap<Vec<OverloadGroup>, String> = HashMap::new();
        for (name, Function { family, overloads, sources }) in self.functions {
            let mut overloads = Function::groups(overloads.into_values());
            let same_as = first_with.get(&overloads).cloned();
            if same_as.is_some() {
                overloads.clear();
            } else {
                first_with.insert(overloads.clone(), name.clone());
            }
            let sources = sources.into_iter().collect();
            builtins.functions.push(Builtin { name, family, same_as, overloads, sources });
        }
        builtins
    }
}
