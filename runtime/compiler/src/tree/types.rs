//! The types of OpenCL C, with their sizes, alignments and spellings.

use std::sync::Arc;

use clspec_api::types::{Access, ImageKind};
use clspec_api::{AddressSpace, ClType, ScalarType};
use rustc_hash::FxHashMap;

use crate::names::Symbol;

/// The type that a pointer points to or that an array holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InnerId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RecordId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AliasId(u32);

/// A type without its qualifiers. Compare pointers and arrays with [`Types::same`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Void,
    Bool,
    /// A scalar, which has one lane, or a vector. An enumeration is the integer type that holds it.
    Number(ScalarType, u8),
    Pointer(InnerId),
    /// The qualifiers of an array's elements are kept on the array.
    Array(InnerId, Option<u32>),
    /// A struct or a union.
    Record(RecordId),
    Atomic(ScalarType),
    Image(ImageKind, Access),
    Sampler,
    Event,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Qualifiers {
    pub is_const: bool,
    pub is_volatile: bool,
    pub is_restrict: bool,
    /// Every lvalue and everything pointed to has one.
    pub space: Option<AddressSpace>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub kind: Kind,
    pub qualifiers: Qualifiers,
    /// The name that the source gave it.
    pub alias: Option<AliasId>,
}

impl From<Kind> for Type {
    fn from(kind: Kind) -> Self {
        Self { kind, qualifiers: Qualifiers::default(), alias: None }
    }
}

impl From<ScalarType> for Type {
    fn from(scalar: ScalarType) -> Self {
        Kind::Number(scalar, 1).into()
    }
}

impl Type {
    pub fn unqualified(self) -> Self {
        Self { qualifiers: Qualifiers::default(), ..self }
    }

    /// This type with `more` qualifiers. A space among them replaces its own.
    pub fn qualified(mut self, more: Qualifiers) -> Self {
        self.qualifiers.is_const |= more.is_const;
        self.qualifiers.is_volatile |= more.is_volatile;
        self.qualifiers.is_restrict |= more.is_restrict;
        self.qualifiers.space = more.space.or(self.qualifiers.space);
        self
    }

    pub fn in_space(self, space: AddressSpace) -> Self {
        self.qualified(Qualifiers { space: Some(space), ..Qualifiers::default() })
    }

    pub fn space(self) -> AddressSpace {
        self.qualifiers.space.unwrap_or(AddressSpace::Private)
    }

    pub fn is_read_only(self) -> bool {
        self.qualifiers.is_const || self.space() == AddressSpace::Constant
    }

    /// The element type and lanes of a scalar or vector. `bool` counts as `uchar`.
    pub fn number(self) -> Option<(ScalarType, u8)> {
        match self.kind {
            Kind::Bool => Some((ScalarType::UChar, 1)),
            Kind::Number(element, lanes) => Some((element, lanes)),
            _ => None,
        }
    }

    /// The numbers that a value of this type is made of. `void`, arrays and records have no lanes.
    pub fn representation(self) -> (ScalarType, u8) {
        match self.kind {
            Kind::Void | Kind::Array(..) | Kind::Record(_) => (ScalarType::UChar, 0),
            Kind::Bool => (ScalarType::UChar, 1),
            Kind::Number(element, lanes) => (element, lanes),
            Kind::Atomic(scalar) => (scalar, 1),
            Kind::Pointer(_) | Kind::Image(..) | Kind::Sampler | Kind::Event => {
                (ScalarType::ULong, 1)
            }
        }
    }

    pub fn element(self) -> ScalarType {
        self.representation().0
    }

    pub fn lanes(self) -> u8 {
        self.representation().1
    }

    /// Whether this is a single number.
    pub fn is_arithmetic(self) -> bool {
        matches!(self.number(), Some((_, 1)))
    }

    /// Whether this is a single integer.
    pub fn is_integer(self) -> bool {
        self.is_arithmetic() && !self.element().is_float()
    }

    pub fn is_vector(self) -> bool {
        self.lanes() > 1
    }

    pub fn is_pointer(self) -> bool {
        matches!(self.kind, Kind::Pointer(_))
    }

    pub fn is_void(self) -> bool {
        self.kind == Kind::Void
    }

    pub fn is_array(self) -> bool {
        matches!(self.kind, Kind::Array(..))
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self.kind, Kind::Array(..) | Kind::Record(_))
    }

    pub fn is_image_or_sampler(self) -> bool {
        matches!(self.kind, Kind::Image(..) | Kind::Sampler)
    }
}

/// A `typedef` name, or the tag of an enumeration.
pub(crate) struct Alias {
    pub name: Arc<str>,
    /// What an `aligned` attribute asked for.
    pub align: Option<u32>,
    /// Whether this is `size_t` or one of its kin, whose size a host cannot know.
    pub is_address_sized: bool,
}

pub(crate) struct Member {
    /// An anonymous struct or union has none.
    pub name: Option<Symbol>,
    pub ty: Type,
    pub offset: u64,
}

/// What the definition of a struct or union says.
pub(crate) struct RecordBody {
    pub members: Vec<Member>,
    /// For each name, the member that has it or that holds it anonymously.
    pub indexes: FxHashMap<Symbol, usize>,
    pub size: u64,
    pub align: u32,
    /// How deeply records and arrays nest in it.
    pub depth: usize,
    pub has_const_member: bool,
    /// The type of a member, at any depth, that keeps it from being a kernel's parameter.
    pub unportable_member: Option<Type>,
}

pub(crate) struct Record {
    pub is_union: bool,
    pub tag: Option<Arc<str>>,
    /// `None` while the type is incomplete.
    pub body: Option<RecordBody>,
}

/// The tables that types refer into.
#[derive(Default)]
pub(crate) struct Types {
    inner: Vec<Type>,
    records: Vec<Record>,
    aliases: Vec<Alias>,
}

impl Types {
    fn add_inner(&mut self, ty: Type) -> InnerId {
        self.inner.push(ty);
        InnerId(self.inner.len() as u32 - 1)
    }

    pub fn pointer_to(&mut self, pointee: Type) -> Type {
        Kind::Pointer(self.add_inner(pointee.in_space(pointee.space()))).into()
    }

    pub fn array_of(&mut self, element: Type, length: Option<u32>) -> Type {
        Type::from(Kind::Array(self.add_inner(element.unqualified()), length))
            .qualified(element.qualifiers)
    }

    pub fn add_record(&mut self, record: Record) -> RecordId {
        self.records.push(record);
        RecordId(self.records.len() as u32 - 1)
    }

    pub fn record(&self, id: RecordId) -> &Record {
        &self.records[id.0 as usize]
    }

    pub fn complete_record(&mut self, id: RecordId, body: RecordBody) {
        self.records[id.0 as usize].body = Some(body);
    }

    /// The definition of `ty`, if it is a complete struct or union.
    pub fn body(&self, ty: Type) -> Option<&RecordBody> {
        let Kind::Record(id) = ty.kind else { return None };
        self.record(id).body.as_ref()
    }

    pub fn is_union(&self, ty: Type) -> bool {
        matches!(ty.kind, Kind::Record(id) if self.record(id).is_union)
    }

    pub fn with_alias(&mut self, ty: Type, alias: Alias) -> Type {
        self.aliases.push(alias);
        Type { alias: Some(AliasId(self.aliases.len() as u32 - 1)), ..ty }
    }

    pub fn alias(&self, ty: Type) -> Option<&Alias> {
        ty.alias.map(|id| &self.aliases[id.0 as usize])
    }

    pub fn pointee(&self, ty: Type) -> Option<Type> {
        let Kind::Pointer(id) = ty.kind else { return None };
        Some(self.inner[id.0 as usize])
    }

    pub fn array_element(&self, ty: Type) -> Option<Type> {
        let Kind::Array(id, _) = ty.kind else { return None };
        Some(self.inner[id.0 as usize].qualified(ty.qualifiers))
    }

    /// What is left of `ty` without any array dimensions.
    pub fn innermost_element(&self, ty: Type) -> Type {
        self.array_element(ty).map_or(ty, |element| self.innermost_element(element))
    }

    /// How many pointers, arrays and records a walk into `ty` can meet.
    pub fn depth(&self, ty: Type) -> usize {
        match ty.kind {
            Kind::Pointer(id) => match self.inner[id.0 as usize] {
                // No walk follows a pointer into a record, so a linked structure adds nothing.
                Type { kind: Kind::Record(_), .. } => 1,
                pointee => 1 + self.depth(pointee),
            },
            Kind::Array(id, _) => 1 + self.depth(self.inner[id.0 as usize]),
            _ => self.body(ty).map_or(0, |body| body.depth),
        }
    }

    /// The size in bytes, unless the type is incomplete.
    pub fn size(&self, ty: Type) -> Option<u64> {
        match ty.kind {
            Kind::Void => None,
            Kind::Array(id, length) => {
                self.size(self.inner[id.0 as usize])?.checked_mul(length?.into())
            }
            Kind::Record(_) => self.body(ty).map(|body| body.size),
            _ => Some(ty.element().size() as u64 * u64::from(ty.lanes().next_power_of_two())),
        }
    }

    pub fn align(&self, ty: Type) -> u32 {
        self.alias(ty).and_then(|alias| alias.align).unwrap_or_else(|| match ty.kind {
            Kind::Array(id, _) => self.align(self.inner[id.0 as usize]),
            Kind::Record(_) => self.body(ty).map_or(1, |body| body.align),
            _ => self.size(ty).unwrap_or(1) as u32,
        })
    }

    /// Whether two types are compatible, apart from their own qualifiers.
    pub fn same(&self, a: Type, b: Type) -> bool {
        let inner = |id: InnerId| self.inner[id.0 as usize];
        match (a.kind, b.kind) {
            (Kind::Pointer(a), Kind::Pointer(b)) => {
                inner(a).qualifiers == inner(b).qualifiers && self.same(inner(a), inner(b))
            }
            (Kind::Array(a, a_length), Kind::Array(b, b_length)) => {
                a_length.zip(b_length).is_none_or(|(a, b)| a == b) && self.same(inner(a), inner(b))
            }
            (a, b) => a == b,
        }
    }

    /// The type as a message shows it.
    pub fn spell(&self, ty: Type) -> String {
        let Qualifiers { is_const, is_volatile, space, .. } = ty.qualifiers;
        let space =
            space.filter(|space| !matches!(space, AddressSpace::Private | AddressSpace::Generic));
        let words = [
            is_const.then_some("const"),
            is_volatile.then_some("volatile"),
            space.map(AddressSpace::name),
        ];
        let words = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let bare = match (ty.kind, self.pointee(ty)) {
            (Kind::Image(_, access), _) => format!("{access} {}", self.bare_name(ty)),
            (_, Some(pointee)) if ty.alias.is_none() => {
                let private =
                    if pointee.space() == AddressSpace::Private { "private " } else { "" };
                return format!("{private}{}* {words}", self.spell(pointee)).trim_end().into();
            }
            _ => self.bare_name(ty),
        };
        format!("{words} {bare}").trim_start().into()
    }

    /// A spelling that is the same in every unit, whatever `typedef` names it has.
    pub fn spell_without_aliases(&self, ty: Type) -> String {
        let inner = self
            .pointee(ty)
            .map(|pointee| (pointee, "*"))
            .or(self.array_element(ty).map(|it| (it, "[]")));
        match inner {
            Some((inner, suffix)) => {
                let constness = if inner.qualifiers.is_const { "const " } else { "" };
                let volatility = if inner.qualifiers.is_volatile { "volatile " } else { "" };
                format!(
                    "{constness}{volatility}{} {}{suffix}",
                    inner.space(),
                    self.spell_without_aliases(inner)
                )
            }
            // A struct without a tag has only its `typedef` name to go by.
            None if matches!(ty.kind, Kind::Record(id) if self.record(id).tag.is_none()) => {
                self.bare_name(ty)
            }
            None => self.spell(ty.kind.into()),
        }
    }

    /// The type without any qualifiers, as `clGetKernelArgInfo` spells it.
    pub fn bare_name(&self, ty: Type) -> String {
        if let Some(alias) = self.alias(ty) {
            return alias.name.to_string();
        }
        match ty.kind {
            Kind::Void => "void".into(),
            Kind::Bool => "bool".into(),
            Kind::Number(element, lanes) => ClType::of(element, lanes).to_string(),
            Kind::Pointer(id) => self.bare_name(self.inner[id.0 as usize]) + "*",
            Kind::Array(id, length) => {
                let element = self.bare_name(self.inner[id.0 as usize]);
                let (base, dimensions) =
                    element.split_at(element.find('[').unwrap_or(element.len()));
                format!(
                    "{base}[{}]{dimensions}",
                    length.map_or(String::new(), |length| length.to_string())
                )
            }
            Kind::Record(id) => {
                let Record { is_union, tag, .. } = self.record(id);
                format!(
                    "{} {}",
                    if *is_union { "union" } else { "struct" },
                    tag.as_deref().unwrap_or("(unnamed)")
                )
            }
            Kind::Atomic(scalar) => format!("atomic_{scalar}"),
            Kind::Image(image, _) => image.name().into(),
            Kind::Sampler => "sampler_t".into(),
            Kind::Event => "event_t".into(),
        }
    }
}
