//! Small sources of our own, and readers for what is made of them.

use anyhow::{Context, Result};
use clspec_codegen::{Files, manual};
use clspec_registry::prose::Prose;
use clspec_registry::{Model, Project, SourceFile, Spec};

pub const GRANT: &str = "Permission is hereby granted to read this fixture.";

pub fn docbook(version: &str, name: &str, purpose: &str, body: &str) -> SourceFile {
    let text = format!(
        "<!DOCTYPE book>\n<refentry><refmeta><refmiscinfo><copyright><year>2001</year>\
         <holder>The Fixtures. {GRANT}</holder></copyright></refmiscinfo></refmeta>\
         <refnamediv><refname>{name}</refname><refpurpose>{purpose}</refpurpose></refnamediv>{body}</refentry>"
    );
    SourceFile::new(&format!("OpenCL-Registry/sdk/{version}/docs/man/{name}.xml"), &text)
}

pub fn asciidoc(name: &str, text: &str) -> SourceFile {
    let header = "// Copyright 2002 The Fixtures.\n// SPDX-License-Identifier: CC-BY-4.0\n";
    SourceFile::new(&format!("OpenCL-Docs/api/{name}.asciidoc"), &format!("{header}\n{text}\n"))
}

pub fn prose(files: impl IntoIterator<Item = SourceFile>) -> Result<Prose> {
    Ok(Prose::read(&Spec::from_iter(files))?)
}

/// The committed model, cut down to two commands and two constants.
pub fn model() -> Result<Model> {
    let whole = Project::this().committed_model()?;
    let mut model = Model { about: whole.about, ..Model::default() };
    model.commands = whole.commands;
    model.commands.retain(|command| ["clFinish", "clFlush"].contains(&&*command.name));
    model.constants = whole.constants;
    model.constants.retain(|constant| ["CL_DEVICE_NAME", "CL_RGBA"].contains(&&*constant.name));
    Ok(model)
}

pub fn book(files: impl IntoIterator<Item = SourceFile>) -> Result<Files> {
    Ok(manual::book(&model()?, &prose(files)?, &Default::default())?)
}

/// The page at `path`, with its character references read.
pub fn page(book: &Files, path: &str) -> Result<String> {
    Ok(unescaped(book.get(&format!("src/{path}.md")).with_context(|| format!("no page {path}"))?))
}

fn unescaped(html: &str) -> String {
    let mut pieces = html.split('&');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once(';').unwrap_or_default();
        let named = [("lt", '<'), ("gt", '>'), ("quot", '"'), ("amp", '&')];
        let character = match name.strip_prefix('#') {
            Some(number) => number.parse().ok().and_then(char::from_u32),
            None => named.iter().find(|(known, _)| *known == name).map(|(_, character)| *character),
        };
        text.push(character.unwrap_or('&'));
        text.push_str(if character.is_some() { rest } else { piece });
    }
    text
}

/// What a reader sees of some HTML.
pub fn without_tags(html: &str) -> String {
    let text = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    unescaped(&text.collect::<String>())
}

/// The same with no white space.
pub fn visible(html: &str) -> String {
    squeezed(&without_tags(html))
}

pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}
