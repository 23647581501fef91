//! Reads lengths, and whether null is allowed, from a command's reference page. There `_name_` is a parameter.

use super::declaration::is_void;
use super::{PartialRole, Statement};
use crate::Model;
use crate::asciidoc::{Document, Paragraph};
use crate::model::{CType, Command, Length, Param};
use crate::pages::claims::{Claim, Origin};
use crate::pages::command_errors::declared_commands;
use crate::pages::prose;

/// What stands before the count in "_sizes_ is an array of _count_ values".
const BEFORE_A_COUNT: [&str; 3] = ["array of ", "array of at least ", "array of length "];

/// How the description of a length in bytes goes on to name its pointer.
const SIZES_IN_BYTES: [&str; 2] = ["size in bytes of", "length of the block"];

/// What follows a parameter that may be null. The last two open a condition that null alone does not meet.
const ALLOWS_NULL: [&str; 7] = [
    " can be NULL",
    " may be NULL",
    " can be a NULL",
    " must be NULL",
    " is an optional",
    " is not NULL",
    " is NULL and",
];

/// What opens a sentence that says what null does. In a list of errors, the same condition opens with a small "if".
const CONDITIONS: [&str; 3] = ["If ", "If the ", "Otherwise, if "];

/// How a parameter's own description says that it may be null, without naming it again.
const MAY_BE_NULL: [&str; 4] =
    [", may be NULL", "is optional and may be NULL", "This can be set to NULL", "and must be NULL"];

/// What the reference pages of a document say of their commands' parameters.
pub(in crate::pages) fn from_document(document: &Document, model: &Model) -> Vec<Claim<Statement>> {
    let mut claims = Vec::new();
    for section in &document.sections {
        let commands = declared_commands(section, model);
        for command in commands.into_iter().filter_map(|name| model.command(name)) {
            for paragraph in &section.paragraphs {
                for (param, role) in read_paragraph(paragraph, command) {
                    let statement = Statement { parameter: param.name.clone(), role };
                    let origin = Origin::in_document(document, paragraph.line);
                    claims.push(origin.claims(&command.name, statement));
                }
            }
        }
    }
    claims
}

/// A place where a text names a parameter.
struct Mention<'a> {
    before: &'a str,
    param: &'a Param,
    after: &'a str,
}

fn mentions<'a>(text: &'a str, command: &'a Command) -> impl Iterator<Item = Mention<'a>> {
    text.match_indices('_').filter_map(move |(at, _)| {
        let before = &text[..at];
        let rest = &text[at + 1..];
        if before.ends_with(prose::is_word) {
            return None;
        }
        let length = rest.find(|c| !prose::is_word(c)).unwrap_or(rest.len());
        let name = rest[..length].strip_suffix('_')?;
        let param = command.signature.params.iter().find(|param| param.name == name)?;
        Some(Mention { before, param, after: &rest[length..] })
    })
}

fn read_paragraph<'a>(
    paragraph: &'a Paragraph,
    command: &'a Command,
) -> Vec<(&'a Param, PartialRole)> {
    let mut found = Vec::new();
    // The item of a list that starts with a parameter is its description.
    let item = paragraph.list_item().filter(|item| item.starts_with('_')).unwrap_or_default();
    let subject = mentions(item, command).next().filter(|first| first.before.is_empty());
    if let Some(Mention { param, after, .. }) = &subject {
        let first_sentence = prose::sentences(after).next().unwrap_or_default();
        found.extend(read_lengths(param, first_sentence, command));
    }
    if paragraph.text.contains("NULL") || paragraph.text.contains("optional") {
        let text = paragraph.text.replace(['`', '*'], "").replace("_ argument", "_");
        let allows_null = || PartialRole { nullable: Some(true), ..PartialRole::default() };
        let is_nullable = |param: &&Param| {
            let is_subject = subject.as_ref().is_some_and(|first| first.param.name == param.name);
            (is_subject && MAY_BE_NULL.iter().any(|phrase| text.contains(phrase)))
                || mentions(&text, command)
                    .any(|mention| mention.param.name == param.name && mention.allows_null())
        };
        let nullable = command.signature.params.iter().filter(is_nullable);
        found.extend(nullable.map(|param| (param, allows_null())));
    }
    found
}

impl Mention<'_> {
    fn allows_null(&self) -> bool {
        let is_condition = CONDITIONS.iter().any(|words| self.before.ends_with(words));
        let is_null = self.after.starts_with(" is NULL") || self.after.starts_with(" is a NULL");
        (is_condition && is_null) || ALLOWS_NULL.iter().any(|words| self.after.starts_with(words))
    }
}

fn pointee(param: &Param) -> Option<&CType> {
    match &param.ty {
        CType::Pointer { pointer, .. } => Some(pointer),
        _ => None,
    }
}

/// The lengths that the first sentence about `subject` gives: its own, or those that it is the length of.
fn read_lengths<'a>(
    subject: &'a Param,
    sentence: &'a str,
    command: &'a Command,
) -> Vec<(&'a Param, PartialRole)> {
    let with = |length| PartialRole { length: Some(length), ..PartialRole::default() };
    if pointee(subject).is_some() {
        return own_length(sentence, command).map(|own| (subject, with(own))).into_iter().collect();
    }
    let is_count = sentence.to_ascii_lowercase().contains("number of");
    let is_size = SIZES_IN_BYTES.iter().any(|words| sentence.contains(words));
    let lengths = mentions(sentence, command).filter_map(|Mention { param, .. }| {
        let length = match is_void(pointee(param)?) {
            true if is_size => Length::Bytes(subject.name.clone()),
            false if is_count => Length::Items(subject.name.clone()),
            _ => return None,
        };
        Some((param, with(length)))
    });
    lengths.collect()
}

/// The length in a sentence such as "is an array of _count_ values" or "defines the (_x_, _y_, _z_) offset".
fn own_length(sentence: &str, command: &Command) -> Option<Length> {
    if let Some(tuple) = sentence.strip_prefix(" defines the (") {
        let (members, _) = tuple.split_once(')')?;
        return members.split(',').count().try_into().ok().map(Length::Fixed);
    }
    let mut numbers = mentions(sentence, command).filter(|found| pointee(found.param).is_none());
    numbers.find_map(|Mention { before, param, after }| {
        if BEFORE_A_COUNT.iter().any(|words| before.ends_with(words)) {
            Some(Length::Items(param.name.clone()))
        } else if before.ends_with("of size ") && after.starts_with(" in bytes") {
            Some(Length::Bytes(param.name.clone()))
        } else {
            None
        }
    })
}
