//! The error codes of each command: every code that any version of its documentation lists.

use std::collections::{BTreeMap, BTreeSet};

use super::claims::{Judge, Origin, push_new};
use super::{SourceClaims, prose};
use crate::Model;
use crate::asciidoc::{Document, Section};
use crate::docbook::{Page, children, descendants, spaced_text, text};
use crate::model::{CommandError, GroupKind, Source, Topic};

/// What a source says about the errors of a command.
#[derive(Clone)]
pub(super) enum Statement {
    /// It lists this name, which may be any constant.
    Lists(String),
    /// It has the errors of this other command.
    Inherits(String),
    /// But not this one of them.
    Replaces(String),
}

pub(super) fn from_page(page: &Page, command: &str, stated: &mut SourceClaims) {
    for section in children(page.root(), "refsect1")
        .filter(|section| section.attribute("id") == Some("errors"))
    {
        let mut names: Vec<_> =
            descendants(section, "errorname").map(|name| (text(name), name)).collect();
        // A page that tags at most the code for success has its errors in plain text.
        if names.len() <= 1 {
            names = vec![(spaced_text(section), section)];
        }
        for (text, node) in &names {
            let origin = Origin::in_page(page, *node);
            stated.errors.extend(
                prose::constants(text)
                    .map(|name| origin.claims(command, Statement::Lists(name.into()))),
            );
        }
    }
}

pub(super) fn from_document(document: &Document, model: &Model, stated: &mut SourceClaims) {
    for section in &document.sections {
        let declared = declared_commands(section, model);
        let mut commands = declared.clone();
        // Lists before the sentence on what a command returns are about parameters or effects.
        let mut returned = false;
        for paragraph in &section.paragraphs {
            let text = &*paragraph.text;
            let mut statements = Vec::new();
            if let Some(item) = paragraph.list_item() {
                let first = prose::words(item).next().unwrap_or_default();
                statements.extend(
                    prose::constants(first)
                        .filter(|_| returned)
                        .map(|name| Statement::Lists(name.into())),
                );
            } else if text.ends_with("is replaced with:") {
                statements
                    .extend(prose::constants(text).map(|name| Statement::Replaces(name.into())));
            } else if text.contains("return")
                && (text.contains("success") || text.contains("error"))
            {
                returned = true;
                let subject =
                    prose::words(text).next().filter(|name| model.command(name).is_some());
                if let Some(subject) = subject.filter(|_| declared.is_empty()) {
                    commands = vec![subject];
                }
                let (_, others) = text.split_once("errors defined by").unwrap_or_default();
                let others = prose::words(others)
                    .filter(|name| model.command(name).is_some() && !commands.contains(name));
                statements.extend(others.map(|name| Statement::Inherits(name.into())));
            }
            for statement in statements {
                let origin = Origin::in_document(document, paragraph.line);
                stated.errors.extend(
                    commands.iter().map(|&command| origin.claims(command, statement.clone())),
                );
            }
        }
    }
}

/// The commands whose prototypes the section includes. They share its list of errors.
pub(super) fn declared_commands<'a>(section: &'a Section, model: &Model) -> Vec<&'a str> {
    let names = section
        .includes
        .iter()
        .filter_map(|target| target.split_once("/protos/")?.1.strip_suffix(".txt"));
    names.filter(|name| model.command(name).is_some()).collect()
}

pub(super) fn resolve(stated: &SourceClaims, model: &mut Model, judge: &mut Judge) {
    let groups = model.groups.iter().filter(|group| group.kind == GroupKind::Errors);
    let mut members = model.members();
    let failures = groups
        .flat_map(|group| members.remove(&*group.name).unwrap_or_default())
        .filter(|code| code.integer() != Some(0));
    let failures: BTreeSet<&str> = failures.map(|code| &*code.name).collect();

    let mut listed: BTreeMap<&str, BTreeMap<String, Vec<Source>>> = BTreeMap::new();
    let mut replaced = BTreeSet::new();
    for claim in &stated.errors {
        match &claim.value {
            Statement::Lists(name) => {
                let code = judge.constant(model, Topic::ErrorCode, name, &claim.origin);
                if let Some(code) = code.filter(|code| failures.contains(&**code)) {
                    let sources =
                        listed.entry(&claim.subject).or_default().entry(code).or_default();
                    push_new(sources, claim.origin.source.clone());
                }
            }
            Statement::Replaces(code) => drop(replaced.insert((&claim.subject, code))),
            Statement::Inherits(_) => {}
        }
    }
    let mut all = listed.clone();
    for claim in &stated.errors {
        let Statement::Inherits(other) = &claim.value else { continue };
        let source = &claim.origin.source;
        for (code, sources) in listed.get(&**other).into_iter().flatten() {
            if sources.contains(source) && !replaced.contains(&(&claim.subject, code)) {
                push_new(
                    all.entry(&claim.subject).or_default().entry(code.clone()).or_default(),
                    source.clone(),
                );
            }
        }
    }
    for command in &mut model.commands {
        let codes = all.remove(&*command.name).unwrap_or_default();
        command.errors =
            codes.into_iter().map(|(code, sources)| CommandError { code, sources }).collect();
    }
}
