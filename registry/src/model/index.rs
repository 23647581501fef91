//! Look-ups by name in the model's sorted lists, and the facts of C's own types.

use std::collections::HashMap;

use super::{CType, Command, Constant, Definition, Extension, Group, Model, PerWidth, Type};

/// One of C's own arithmetic types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    /// The C name.
    pub name: &'static str,
    /// The Rust type of the same size and sign.
    pub rust: &'static str,
    /// What its bits mean.
    pub class: ScalarClass,
    /// Its size in bytes.
    pub size: PerWidth<usize>,
}

/// What the bits of a [`Scalar`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarClass {
    /// A two's complement integer.
    Signed,
    /// An unsigned integer.
    Unsigned,
    /// An IEEE 754 number.
    Float,
}

impl Scalar {
    /// The type of this C name. `long` is left out, since its size differs between platforms.
    pub fn named(name: &str) -> Option<Self> {
        use ScalarClass::{Float, Signed, Unsigned};
        const SCALARS: &[(&str, &str, ScalarClass, usize, usize)] = &[
            ("char", "c_char", Signed, 1, 1),
            ("unsigned char", "u8", Unsigned, 1, 1),
            ("short", "i16", Signed, 2, 2),
            ("unsigned short", "u16", Unsigned, 2, 2),
            ("int", "i32", Signed, 4, 4),
            ("unsigned int", "u32", Unsigned, 4, 4),
            ("long long", "i64", Signed, 8, 8),
            ("unsigned long long", "u64", Unsigned, 8, 8),
            ("int8_t", "i8", Signed, 1, 1),
            ("uint8_t", "u8", Unsigned, 1, 1),
            ("int16_t", "i16", Signed, 2, 2),
            ("uint16_t", "u16", Unsigned, 2, 2),
            ("int32_t", "i32", Signed, 4, 4),
            ("uint32_t", "u32", Unsigned, 4, 4),
            ("int64_t", "i64", Signed, 8, 8),
            ("uint64_t", "u64", Unsigned, 8, 8),
            ("intptr_t", "isize", Signed, 4, 8),
            ("uintptr_t", "usize", Unsigned, 4, 8),
            ("size_t", "usize", Unsigned, 4, 8),
            ("float", "f32", Float, 4, 4),
            ("double", "f64", Float, 8, 8),
        ];
        let &(name, rust, class, bits32, bits64) =
            SCALARS.iter().find(|scalar| scalar.0 == name)?;
        Some(Self { name, rust, class, size: PerWidth { bits32, bits64 } })
    }
}

/// The longest chain of typedefs that is followed; a longer one is taken for a cycle.
pub const MAX_ALIAS_DEPTH: usize = 32;

fn find<'a, T>(sorted: &'a [T], name: &str, name_of: fn(&T) -> &str) -> Option<&'a T> {
    sorted.binary_search_by(|item| name_of(item).cmp(name)).ok().map(|at| &sorted[at])
}

impl Model {
    /// The type of this C name.
    pub fn ty(&self, name: &str) -> Option<&Type> {
        find(&self.types, name, |item| &item.name)
    }

    /// The constant of this C name.
    pub fn constant(&self, name: &str) -> Option<&Constant> {
        find(&self.constants, name, |item| &item.name)
    }

    /// The command of this C name.
    pub fn command(&self, name: &str) -> Option<&Command> {
        find(&self.commands, name, |item| &item.name)
    }

    /// The extension of this name.
    pub fn extension(&self, name: &str) -> Option<&Extension> {
        find(&self.extensions, name, |item| &item.name)
    }

    /// The group of this name.
    pub fn group(&self, name: &str) -> Option<&Group> {
        find(&self.groups, name, |item| &item.name)
    }

    /// The constants of each group that has any.
    pub fn members(&self) -> HashMap<&str, Vec<&Constant>> {
        let mut members = HashMap::<_, Vec<_>>::new();
        for constant in &self.constants {
            for group in &constant.groups {
                members.entry(group.as_str()).or_default().push(constant);
            }
        }
        members
    }

    /// `name`, then each name that it is a typedef of.
    pub fn alias_chain<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let next = |name: &&str| match &self.ty(name)?.definition {
            Definition::Alias { of: CType::Named(next) } => Some(next.as_str()),
            _ => None,
        };
        std::iter::successors(Some(name), next).take(MAX_ALIAS_DEPTH)
    }

    /// The arithmetic type behind a name, through any typedefs.
    pub fn scalar(&self, name: &str) -> Option<Scalar> {
        self.alias_chain(name).find_map(Scalar::named)
    }

    /// Whether `name` is `void`, one of C's arithmetic types or a type of the model.
    pub fn knows_type(&self, name: &str) -> bool {
        name == "void" || Scalar::named(name).is_some() || self.ty(name).is_some()
    }

    /// The length of an array, given as a number or a constant's name.
    pub fn array_length(&self, len: &str) -> Option<usize> {
        self.constant(len)
            .map_or(len, |constant| &constant.value)
            .parse()
            .ok()
            .filter(|&len| len > 0)
    }

    /// The address of the official page about a command or extension.
    pub fn page_url(&self, name: &str) -> Option<String> {
        if self.extension(name).is_some_and(|extension| !extension.has_page) {
            return self.about.library.extensions_url.clone();
        }
        self.about.library.page_url.as_ref().map(|url| url.replace("{}", name))
    }

    /// Sorts the lists that look-ups search. A pass that adds to one calls this.
    pub(crate) fn sort(&mut self) {
        self.versions.sort();
        self.extensions.sort_by(|a, b| a.name.cmp(&b.name));
        self.types.sort_by(|a, b| a.name.cmp(&b.name));
        self.constants.sort_by(|a, b| a.name.cmp(&b.name));
        self.macros.sort_by(|a, b| a.name.cmp(&b.name));
        self.commands.sort_by(|a, b| a.name.cmp(&b.name));
        self.groups.sort_by(|a, b| a.name.cmp(&b.name));
        self.queries.sort_by(|a, b| (&a.group, &a.name).cmp(&(&b.group, &b.name)));
    }
}
