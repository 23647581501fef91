//! Arguments and results as text. It knows types and roles, and no particular command.

use std::fmt::Write;

use clspec_api::{ErrorCode, Version};
use clspec_calls::{Command, Length, Param, Role, Type};

use crate::call::{Call, Outcome};
use crate::peek::{self, Property};
use crate::tracer::Tracer;

/// Longer lists, texts and values are cut, so that a call stays one readable line.
const MAX_ITEMS: usize = 16;
const MAX_TEXT: usize = 200;
const MAX_DATA: usize = 32;

#[derive(Clone, Copy)]
pub struct Printer<'a> {
    tracer: &'a Tracer,
}

/// The text of each argument of a call. The place for the status has none.
pub struct Arguments(Vec<Option<String>>);

impl<'a> Printer<'a> {
    pub fn new(tracer: &'a Tracer) -> Self {
        Self { tracer }
    }

    /// The arguments as they are before the call, when an output is only an address.
    pub fn arguments(self, call: &Call<'_>) -> Arguments {
        let text = |(at, param): (usize, &Param)| match param.is_output {
            _ if call.plan.status == Some(at) => None,
            true => Some(address(call.arguments[at])),
            false => Some(self.input(call, at)),
        };
        Arguments(call.command.params.iter().enumerate().map(text).collect())
    }

    /// `#1 name(arguments)`.
    pub fn unfinished(self, call: &Call<'_>, arguments: &Arguments) -> String {
        let pairs = call.command.params.iter().zip(&arguments.0);
        let shown = pairs.filter_map(|(param, text)| Some((param, text.as_deref()?)));
        format!("{}({})", call.id, named_list(shown))
    }

    /// `#1 name(arguments) = result`, with what was written to the outputs.
    pub fn finished(self, call: &Call<'_>, mut arguments: Arguments, outcome: Outcome) -> String {
        for (at, (param, text)) in call.command.params.iter().zip(&mut arguments.0).enumerate() {
            // The status of each binary is written even if the call fails.
            let is_written = !outcome.has_failed
                || (param.role == Role::ErrorCode
                    && outcome.status == Some(ErrorCode::INVALID_BINARY));
            if param.is_output
                && param.role != Role::Data
                && is_written
                && let Some(text) = text
                && let Some(bytes) = call.bytes_written(at, outcome)
                && let Some(written) = self.contents(call, at, bytes)
            {
                *text = format!("->{written}");
            }
        }
        let (line, result) = (self.unfinished(call, &arguments), &call.command.result);
        let value = || self.scalar(result.ty, outcome.result);
        match outcome.status {
            None if matches!(result.ty, Type::Opaque) => line,
            Some(status) if result.role == Role::ErrorCode => format!("{line} = {status}"),
            Some(status) if outcome.has_failed => format!("{line} = {}, {status}", value()),
            _ => format!("{line} = {}", value()),
        }
    }

    /// The arguments that say what a call makes: its numbers, structs and texts.
    pub fn description(self, call: &Call<'_>) -> String {
        let describes = |(_, param): &(usize, &Param)| {
            !param.is_output && matches!(param.role, Role::Value | Role::String)
        };
        let params = call.command.params.iter().enumerate().filter(describes);
        named_list(params.map(|(at, param)| (param, self.input(call, at))))
    }

    /// The arguments that can still be printed long after the call, because they point to nothing.
    pub fn plain_values(self, command: &Command, words: &[u64]) -> String {
        let is_plain = |(param, _): &(&Param, &u64)| {
            param.length.is_none()
                && (param.role == Role::Value
                    || (param.role == Role::Length && param.name == "size"))
        };
        let pairs = command.params.iter().zip(words).filter(is_plain);
        named_list(pairs.map(|(param, &word)| (param, self.scalar(param.ty, word))))
    }

    fn input(self, call: &Call<'_>, at: usize) -> String {
        let (param, word) = (&call.command.params[at], call.arguments[at]);
        let pointed_to = match (param.role, param.length) {
            (Role::Address, None) => return address(word),
            (_, None) => return self.scalar(param.ty, word),
            (Role::PropertyList, _) => self.properties(param, word),
            (Role::String, Some(Length::Terminated)) => string(word, 0),
            (Role::String, _) => strings(call, at),
            (Role::Data, _) if is_bulk(call, param) => None,
            _ => call.byte_length(at).and_then(|bytes| self.contents(call, at, bytes)),
        };
        pointed_to.unwrap_or_else(|| address(word))
    }

    /// What an argument points to, given its size.
    fn contents(self, call: &Call<'_>, at: usize, size: u64) -> Option<String> {
        let (param, ty) = (&call.command.params[at], call.content_type(at));
        let (word, size) = (call.arguments[at], usize::try_from(size).ok()?);
        let is_single = param.length == Some(Length::Fixed(1)) || param.role == Role::InfoValue;
        let item = match ty {
            _ if param.name == "buffer_create_info" => &Type::Unsigned(size_of::<usize>()),
            Type::List(Type::Char) => {
                return Some(quoted(&peek::bytes(word, size.min(MAX_TEXT + 1))?));
            }
            Type::List(item) => item,
            _ if is_single && ty.size() == size => {
                return Some(self.value(ty, &peek::bytes(word, size)?));
            }
            _ if is_single => &Type::Opaque,
            _ => ty,
        };
        if item.size() == 0 {
            return (size <= MAX_DATA).then(|| Some(self.data(&peek::bytes(word, size)?)))?;
        }
        let count = size / item.size();
        let bytes = peek::bytes(word, count.min(MAX_ITEMS) * item.size())?;
        let text = |bytes| match param.role {
            Role::ErrorCode => ErrorCode(peek::number(bytes) as i32).to_string(),
            _ => self.value(item, bytes),
        };
        Some(list(bytes.chunks(item.size()).map(text), count))
    }

    /// A few bytes of no stated type, such as a kernel's argument: a known handle, one number, or each byte.
    fn data(self, bytes: &[u8]) -> String {
        let number = peek::number(bytes);
        let object = self.tracer.objects().get(number).map(|object| object.name);
        match (bytes.len(), object) {
            (size, Some(name)) if size == size_of::<usize>() => format!("<{name}>"),
            (size @ (1 | 2 | 4 | 8), _) => format!("<{number:#0digits$x}>", digits = 2 + 2 * size),
            _ => format!(
                "<{}>",
                bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
            ),
        }
    }

    /// `bytes` has the size of the type.
    fn value(self, ty: &Type, bytes: &[u8]) -> String {
        match *ty {
            Type::Array(Type::Char, _) => quoted(bytes),
            Type::Array(item, count) if item.size() > 0 => {
                list(bytes.chunks(item.size()).map(|bytes| self.value(item, bytes)), count)
            }
            Type::Struct(_, members) => {
                let members = members.iter().map(|member| {
                    let bytes = &bytes[member.offset..][..member.ty.size()];
                    format!("{}={}", member.name, self.value(member.ty, bytes))
                });
                format!("{{{}}}", members.collect::<Vec<_>>().join(", "))
            }
            _ => self.scalar(ty, peek::number(bytes)),
        }
    }

    fn scalar(self, ty: &Type, word: u64) -> String {
        match *ty {
            Type::Bool(_) if word == 0 => "CL_FALSE".to_owned(),
            Type::Bool(_) if word == 1 => "CL_TRUE".to_owned(),
            Type::Unsigned(_) | Type::Bool(_) | Type::Char => word.to_string(),
            Type::Signed(size) => {
                let spare_bits = 64 - 8 * size;
                ((word << spare_bits).cast_signed() >> spare_bits).to_string()
            }
            Type::Float(4) => f32::from_bits(word as u32).to_string(),
            Type::Float(_) => f64::from_bits(word).to_string(),
            Type::Version => Version(word as u32).to_string(),
            Type::Named(_, write) => {
                let mut text = String::new();
                _ = write(word, &mut text);
                text
            }
            Type::Handle(_) => self.handle(word).unwrap_or_else(|| address(word)),
            _ => address(word),
        }
    }

    fn handle(self, word: u64) -> Option<String> {
        self.tracer.objects().get(word).map(|object| object.name.to_string())
    }

    fn properties(self, param: &Param, word: u64) -> Option<String> {
        let text = |Property { key, values, is_list }: Property| {
            let known = param.key(key).map(|key| key.ty).filter(|ty| (1..=8).contains(&ty.size()));
            let value = |&value: &u64| match known {
                Some(ty) => self.scalar(ty, value),
                None if value <= u32::MAX.into() => {
                    self.handle(value).unwrap_or_else(|| value.to_string())
                }
                None => self.handle(value).unwrap_or_else(|| address(value)),
            };
            let values = match is_list {
                true => list(values.iter().map(value), values.len()),
                false => values.iter().map(value).collect(),
            };
            format!("{}={values}", self.scalar(param.item_type(), key))
        };
        let properties = peek::properties(param, word)?.into_iter().map(text);
        Some(format!("{{{}}}", properties.collect::<Vec<_>>().join(", ")))
    }
}

/// Whether data is the contents of a memory object, which may be huge, in use, or out of the host's reach.
pub fn is_bulk(call: &Call<'_>, param: &Param) -> bool {
    call.plan.blocking.is_some() || param.name.ends_with("ptr")
}

fn named_list<'p>(arguments: impl Iterator<Item = (&'p Param, impl AsRef<str>)>) -> String {
    let mut list = String::new();
    for (param, text) in arguments {
        let (comma, text) = (if list.is_empty() { "" } else { ", " }, text.as_ref());
        let equals = if text.starts_with("->") { "" } else { "=" };
        list.extend([comma, param.name, equals, text]);
    }
    list
}

fn address(word: u64) -> String {
    if word == 0 { "NULL".to_owned() } else { format!("{word:#x}") }
}

/// The first items of `count`.
fn list(items: impl Iterator<Item = String>, count: usize) -> String {
    let mut text = items.take(MAX_ITEMS).collect::<Vec<_>>().join(", ");
    if count > MAX_ITEMS {
        _ = write!(text, ", and {} more", count - MAX_ITEMS);
    }
    format!("[{text}]")
}

/// Text up to its NUL, with whatever could break a line or steer a terminal escaped.
fn quoted(bytes: &[u8]) -> String {
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    let more = if text.len() > MAX_TEXT { "..." } else { "" };
    format!("{:?}{more}", String::from_utf8_lossy(&text[..text.len().min(MAX_TEXT)]))
}

/// A length of 0 means that the text ends in a NUL.
fn string(word: u64, length: usize) -> Option<String> {
    let limit = if length == 0 { MAX_TEXT + 1 } else { length.min(MAX_TEXT + 1) };
    Some(quoted(&peek::text(word, limit)?))
}

fn strings(call: &Call<'_>, at: usize) -> Option<String> {
    const SIZE: usize = size_of::<usize>();
    let count = usize::try_from(call.byte_length(at)?).ok()? / SIZE;
    let read = |at: usize| peek::bytes(call.arguments[at], count.min(MAX_ITEMS) * SIZE);
    let lengths = match call.command.params[at].item_length {
        Some(Length::Bytes(lengths)) => read(lengths).unwrap_or_default(),
        _ => Vec::new(),
    };
    let mut lengths = lengths.chunks(SIZE).map(peek::number);
    let text =
        |word| string(word, lengths.next().unwrap_or(0) as usize).unwrap_or_else(|| address(word));
    Some(list(read(at)?.chunks(SIZE).map(peek::number).map(text), count))
}

/// Text of the program's or the driver's that is shown without quotes, with its control characters escaped.
pub fn inert(text: &str) -> String {
    let mut inert = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' | '"' | '\'' | '\\' => inert.push(character),
            _ => inert.extend(character.escape_debug()),
        }
    }
    inert
}
