//! Puts each constant into its groups, which also gives it a type.
//!
//! The registry's blocks are ranges of numbers, not groups. The real link is a type's name in the
//! comment of a `<require>`; failing that, the block's name; failing that, a correction.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Patterns;
use crate::clxml::{Draft, Hint};
use crate::model::{Constant, Group, GroupKind, Model, Scalar, ScalarClass};
use crate::{Correction, Corrections, Result, c};

/// `[[group]]`: what a group's type does not tell, or a group that has no type of its own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupFacts {
    name: String,
    #[serde(rename = "type")]
    ty: Option<String>,
    kind: Option<GroupKind>,
    prefix: Option<String>,
    #[serde(default)]
    blocks: Patterns,
}

/// `[[bitfield]]`: the type whose typedefs are flags.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bitfield {
    name: String,
}

/// `[[comment]]`: a word in a comment that stands for a group.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CommentWord {
    word: String,
    means: String,
}

/// `[[constant]]`: moves constants between groups, or gives a type to those that have none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConstantFacts {
    names: Patterns,
    leave: Option<String>,
    join: Option<String>,
    #[serde(rename = "type")]
    ty: Option<String>,
}

/// The corrections that decide a constant's groups.
struct Rules {
    groups: Vec<Correction<GroupFacts>>,
    words: Vec<Correction<CommentWord>>,
    constants: Vec<Correction<ConstantFacts>>,
    bitfield: Option<Correction<Bitfield>>,
}

pub(crate) fn assign(draft: &mut Draft, corrections: &Corrections) -> Result<()> {
    let rules = Rules {
        groups: corrections.of("group")?,
        words: corrections.of("comment")?,
        constants: corrections.of("constant")?,
        bitfield: corrections.one("bitfield")?,
    };
    let model = &mut draft.model;
    let mut constants = std::mem::take(&mut model.constants);
    let mut groups = BTreeMap::new();
    // Flags with no member yet are groups too, so that a first member does not change their Rust type.
    for ty in model.types.iter().filter(|ty| rules.is_flags(model, &ty.name)) {
        groups.insert(ty.name.clone(), rules.group(model, &ty.name)?);
    }
    for constant in &mut constants {
        rules.read_hint(model, constant, &draft.hints[&constant.name]);
        rules.correct(model, constant)?;
        for name in &constant.groups {
            if !groups.contains_key(name) {
                groups.insert(name.clone(), rules.group(model, name)?);
            }
        }
        if let Some(first) = constant.groups.first() {
            constant.ty.clone_from(&groups[first].ty);
        }
    }
    model.constants = constants;
    model.groups = groups.into_values().collect();
    Ok(())
}

impl Rules {
    /// Finds the groups from the constant's block and from the comments of the `<require>`s that name it.
    fn read_hint(&self, model: &Model, constant: &mut Constant, hint: &Hint) {
        let block = hint.block.as_deref().unwrap_or("");
        if let Some(group) = self.groups.iter().find(|group| group.blocks.matches(block)) {
            constant.groups.push(group.name.clone());
            constant.sources.push(group.used());
            return;
        }
        let is_separator = |c: char| !c.is_alphanumeric() && c != '_';
        for word in hint.comments.iter().flat_map(|comment| comment.split(is_separator)) {
            let synonym = self
                .words
                .iter()
                .find(|rule| rule.word == word && self.is_group(model, &rule.means));
            let name = synonym.map_or(word, |rule| &rule.means);
            if self.is_group(model, name) && !constant.groups.iter().any(|known| known == name) {
                constant.groups.push(name.to_owned());
                constant.sources.extend(synonym.map(Correction::used));
            }
        }
        // What nothing requires is reserved or withdrawn: it has its block's type, but is no member.
        if constant.groups.is_empty() && self.is_group(model, block) {
            if hint.comments.is_empty() {
                block.clone_into(&mut constant.ty);
            } else {
                constant.groups.push(block.to_owned());
            }
        }
    }

    /// Applies the `[[constant]]` corrections that name the constant.
    fn correct(&self, model: &Model, constant: &mut Constant) -> Result<()> {
        for facts in self.constants.iter().filter(|facts| facts.names.matches(&constant.name)) {
            let before = (constant.groups.clone(), constant.ty.clone());
            constant.groups.retain(|group| Some(group) != facts.leave.as_ref());
            let join = facts
                .join
                .as_ref()
                .filter(|group| self.is_group(model, group) && !constant.groups.contains(group));
            constant.groups.extend(join.cloned());
            if let Some(ty) = facts.ty.as_ref().filter(|_| constant.groups.is_empty()) {
                model
                    .scalar(ty)
                    .ok_or_else(|| facts.at().error(format!("`{ty}` is not an arithmetic type")))?;
                constant.ty.clone_from(ty);
            }
            if before != (constant.groups.clone(), constant.ty.clone()) {
                constant.sources.push(facts.used());
            }
        }
        constant.sources.dedup();
        Ok(())
    }

    /// A typedef of an integer is a group, unless it is only the API's name for a fixed-width C type.
    fn is_group(&self, model: &Model, name: &str) -> bool {
        if self.groups.iter().any(|group| group.name == name && group.ty.is_some()) {
            return true;
        }
        let renamed = model.alias_chain(name).nth(1).and_then(Scalar::named);
        let fixed_width = renamed.is_some_and(|scalar| scalar.size.bits32 == scalar.size.bits64);
        let is_base = self.bitfield.as_ref().is_some_and(|base| base.name == name);
        model.ty(name).is_some() && is_integer(model, name) && !fixed_width && !is_base
    }

    fn is_flags(&self, model: &Model, name: &str) -> bool {
        let base = self
            .bitfield
            .as_ref()
            .filter(|base| model.alias_chain(name).skip(1).any(|alias| alias == base.name));
        base.map(Correction::used).is_some()
    }

    fn group(&self, model: &Model, name: &str) -> Result<Group> {
        let kind = if self.is_flags(model, name) { GroupKind::Flags } else { GroupKind::Enum };
        let plain = Group {
            name: name.to_owned(),
            ty: name.to_owned(),
            kind,
            getters: Vec::new(),
            prefix: None,
        };
        let Some(facts) = self.groups.iter().find(|facts| facts.name == name) else {
            return Ok(plain);
        };
        let ty = facts.ty.clone().unwrap_or_else(|| name.to_owned());
        if !c::is_identifier(name) || !is_integer(model, &ty) {
            return Err(facts
                .at()
                .error(format!("the group `{name}` needs a C name and an integer type")));
        }
        let group = Group {
            ty,
            kind: facts.kind.unwrap_or(kind),
            prefix: facts.prefix.clone(),
            ..plain.clone()
        };
        if group != plain {
            facts.used();
        }
        Ok(group)
    }
}

fn is_integer(model: &Model, name: &str) -> bool {
    model.scalar(name).is_some_and(|scalar| scalar.class != ScalarClass::Float)
}
