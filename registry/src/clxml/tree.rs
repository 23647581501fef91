//! A registry file as a tree of elements that know their line.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::{Error, Location, Report, Result, SourceFile, c};

/// The deepest nesting of elements in a registry file; the schema needs six.
const MAX_DEPTH: usize = 32;

pub(super) struct Element<'a> {
    pub name: String,
    /// The text of the element and its descendants, less `<comment>`s.
    pub text: String,
    pub children: Vec<Element<'a>>,
    attributes: Vec<(String, String)>,
    file: &'a SourceFile,
    offset: usize,
}

/// The schema: each element that is read, with its attributes and children.
const KNOWN: &[(&str, &str, &str)] = &[
    ("registry", "", "types enums commands feature extensions"),
    ("types", "", "type"),
    ("type", "name category requires", "type name member"),
    ("member", "", "type name enum"),
    ("enums", "name vendor type start end", "enum unused"),
    ("enum", "name value bitpos", ""),
    ("unused", "start end vendor", ""),
    ("commands", "", "command"),
    ("command", "name prefix suffix requires", "proto param"),
    ("proto", "", "type name"),
    ("param", "", "type name"),
    ("feature", "api name number", "require"),
    ("extensions", "", "extension"),
    (
        "extension",
        "name revision supported ratified promotedto obsoletedby depends requires condition experimental provisional",
        "require",
    ),
    ("require", "condition depends feature", "type enum command"),
];

/// quick-xml keeps the particulars in an error's source.
fn with_causes(error: &dyn std::error::Error) -> String {
    error
        .source()
        .map_or_else(|| error.to_string(), |cause| format!("{error}: {}", with_causes(cause)))
}

impl<'a> Element<'a> {
    /// Parses a file into its root element. Entities other than XML's own are refused, not expanded.
    pub(super) fn parse(file: &'a SourceFile) -> Result<Self> {
        let mut reader = Reader::from_str(file.text());
        reader.config_mut().expand_empty_elements = true;
        let mut open: Vec<Self> = Vec::new();
        let mut root = None;
        loop {
            let offset = reader.buffer_position() as usize;
            let fail = |message: String| file.locate(offset).error(message);
            let text = match reader.read_event().map_err(|error| fail(with_causes(&error)))? {
                Event::Start(_) if open.len() == MAX_DEPTH => {
                    return Err(fail(format!(
                        "elements nest deeper than the limit of {MAX_DEPTH}"
                    )));
                }
                Event::Start(_) if root.is_some() => {
                    return Err(fail("a second root element".to_owned()));
                }
                Event::Start(start) => {
                    open.push(
                        Self::open(file, offset, &start)
                            .map_err(|error| fail(with_causes(&error)))?,
                    );
                    continue;
                }
                Event::End(_) => {
                    match (open.pop(), open.last_mut()) {
                        (Some(child), Some(parent)) => parent.adopt(child),
                        (closed, _) => root = closed,
                    }
                    continue;
                }
                Event::Text(text) => text.to_string(),
                Event::CData(text) => text.to_string(),
                Event::GeneralRef(entity) => {
                    match entity.resolve_char_ref().map_err(|error| fail(with_causes(&error)))? {
                        Some(character) => character.to_string(),
                        None => resolve_predefined_entity(&entity)
                            .ok_or_else(|| {
                                fail(format!("`&{};` is not one of XML's own entities", &*entity))
                            })?
                            .to_owned(),
                    }
                }
                Event::Eof => {
                    return match open.last() {
                        Some(inner) => Err(fail(format!(
                            "the file ends inside the <{}> of line {}",
                            inner.name,
                            inner.at().line
                        ))),
                        None => root.ok_or_else(|| fail("the file holds no element".to_owned())),
                    };
                }
                _ => continue,
            };
            if let Some(parent) = open.last_mut() {
                parent.text += &text;
            }
        }
    }

    fn open(
        file: &'a SourceFile,
        offset: usize,
        start: &BytesStart,
    ) -> Result<Self, quick_xml::Error> {
        let mut attributes = Vec::new();
        for attribute in start.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Explicit1_0)?;
            attributes.push((
                attribute.key.as_ref().to_owned(),
                value.split_whitespace().collect::<Vec<_>>().join(" "),
            ));
        }
        Ok(Self {
            name: start.name().as_ref().to_owned(),
            text: String::new(),
            children: Vec::new(),
            attributes,
            file,
            offset,
        })
    }

    fn adopt(&mut self, child: Self) {
        // Declarations are mixed content, and a tag may be all that parts a type from a name.
        if matches!(child.name.as_str(), "type" | "name" | "enum") && self.name != "types" {
            if self.text.ends_with(|last: char| last.is_alphanumeric() || last == '_') {
                self.text.push(' ');
            }
            self.text += child.text.trim();
        }
        if child.name != "comment" {
            self.children.push(child);
        }
    }

    /// Warns of each attribute and element below this one that the schema lacks.
    pub(super) fn warn_of_unknowns(&self, report: &mut Report) {
        let (_, attributes, children) =
            KNOWN.iter().find(|known| known.0 == self.name).unwrap_or(&("", "", ""));
        let listed = |list: &str, name: &str| list.split(' ').any(|known| known == name);
        for (name, _) in self
            .attributes
            .iter()
            .filter(|(name, _)| name != "comment" && !listed(attributes, name))
        {
            report.warn(
                &self.at(),
                format!("ignoring the unknown attribute `{name}` of <{}>", self.name),
            );
        }
        for child in &self.children {
            if listed(children, &child.name) {
                child.warn_of_unknowns(report);
            } else {
                report.warn(
                    &child.at(),
                    format!("ignoring the unknown element <{}> in <{}>", child.name, self.name),
                );
            }
        }
    }

    pub(super) fn at(&self) -> Location {
        self.file.locate(self.offset)
    }

    pub(super) fn error(&self, message: impl std::fmt::Display) -> Error {
        self.at().error(message)
    }

    pub(super) fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == attribute).map(|(_, value)| value.as_str())
    }

    pub(super) fn require(&self, attribute: &str) -> Result<&str> {
        self.get(attribute)
            .ok_or_else(|| self.error(format!("<{}> has no `{attribute}`", self.name)))
    }

    /// The `name` attribute, which must be a C identifier.
    pub(super) fn identifier(&self) -> Result<&str> {
        let name = self.require("name")?;
        if c::is_identifier(name) {
            Ok(name)
        } else {
            Err(self.error(format!("`{name}` is not a C name")))
        }
    }

    pub(super) fn all<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}
