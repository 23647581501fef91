//! What a driver says of a kernel's parameter, and what that means.

use crate::api::types::OpaqueType;
use crate::api::{
    ClType, GetKernelArgInfo, KernelArgAccessQualifier, KernelArgAddressQualifier,
    KernelArgTypeQualifier, MemObjectType,
};
use crate::{ParameterInfo, Result};

/// The answers of `clGetKernelArgInfo`. A program cache stores them under these names.
#[derive(Clone)]
#[cfg_attr(feature = "cache", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Declaration {
    pub name: Option<String>,
    pub type_name: String,
    address_qualifier: u32,
    access_qualifier: u32,
    type_qualifier: u64,
}

/// The sort of argument that a parameter takes.
pub(super) enum Takes {
    Value(Element),
    Local(Element),
    Pointer(Element),
    Image(MemObjectType),
    Sampler,
    /// A typedef of a pointer or of an image.
    AnyMemory,
    /// A pipe, which has no safe argument.
    Unknown,
}

/// The type of a value, or the type that a pointer points to.
pub(super) enum Element {
    /// A scalar or a vector.
    Number(ClType),
    /// A typedef, a struct or an enum, which only the compiler knows.
    Named(TypeName),
    /// Such as `void`, a pointer or an array.
    Other,
}

/// A type that a source defines, as a parameter uses it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TypeName {
    pub name: String,
    /// A type that is only pointed to may have no size.
    pub by_value: bool,
}

impl Declaration {
    pub fn ask(info: ParameterInfo<'_>) -> Result<Self> {
        Ok(Self {
            name: info.name().ok(),
            type_name: info.type_name()?,
            address_qualifier: info.address_qualifier()?.0,
            access_qualifier: info.access_qualifier()?.0,
            type_qualifier: info.type_qualifier().unwrap_or_default().0,
        })
    }

    pub fn takes(&self) -> Takes {
        let (base, stars) = (self.base_name(), self.type_name.matches('*').count());
        let element = |by_value| match ClType::named(&base) {
            _ if stars > 1 => Element::Other,
            Some(number @ (ClType::Scalar(_) | ClType::Vector(..))) => Element::Number(number),
            None if can_be_probed(&base, by_value) => {
                Element::Named(TypeName { name: base.clone(), by_value })
            }
            _ => Element::Other,
        };
        let has_access = self.access() != KernelArgAccessQualifier::NONE;
        match (ClType::named(&base), self.address()) {
            _ if self.qualifiers().contains(KernelArgTypeQualifier::PIPE) => Takes::Unknown,
            (Some(ClType::Image(kind, _)), _) => Takes::Image(kind.object_type()),
            (Some(ClType::Opaque(OpaqueType::Sampler)), _) => Takes::Sampler,
            (_, KernelArgAddressQualifier::LOCAL) if stars == 0 => Takes::Local(Element::Other),
            (_, KernelArgAddressQualifier::LOCAL) => Takes::Local(element(false)),
            _ if stars > 0 => Takes::Pointer(element(false)),
            (None, _) if has_access => Takes::AnyMemory,
            (_, KernelArgAddressQualifier::PRIVATE) => Takes::Value(element(true)),
            _ => Takes::AnyMemory,
        }
    }

    /// Whether the kernel has no way to write the memory. It can cast `const` away.
    pub fn is_read_only(&self) -> bool {
        let is_pointer = self.type_name.contains('*');
        self.address() == KernelArgAddressQualifier::CONSTANT
            || (!is_pointer && self.access() == KernelArgAccessQualifier::READ_ONLY)
    }

    /// Whether it is a pointer to `const`.
    pub fn is_const(&self) -> bool {
        self.type_name.contains('*') && self.qualifiers().contains(KernelArgTypeQualifier::CONST)
    }

    fn address(&self) -> KernelArgAddressQualifier {
        KernelArgAddressQualifier(self.address_qualifier)
    }

    fn access(&self) -> KernelArgAccessQualifier {
        KernelArgAccessQualifier(self.access_qualifier)
    }

    fn qualifiers(&self) -> KernelArgTypeQualifier {
        KernelArgTypeQualifier(self.type_qualifier)
    }

    /// The type without its stars. Some drivers leave qualifiers in, and some spell `uint` out.
    fn base_name(&self) -> String {
        const QUALIFIERS: [&str; 10] = [
            "const",
            "volatile",
            "restrict",
            "global",
            "local",
            "constant",
            "private",
            "read_only",
            "write_only",
            "read_write",
        ];
        let plain = self.type_name.replace('*', " ");
        let is_qualifier = |word: &str| QUALIFIERS.contains(&word.trim_start_matches("__"));
        let words: Vec<_> = plain.split_whitespace().filter(|word| !is_qualifier(word)).collect();
        match words[..] {
            ["unsigned", scalar] => format!("u{scalar}"),
            ["signed", scalar] => scalar.to_owned(),
            _ => words.join(" "),
        }
    }
}

/// Whether `name` can be written in source, and asking the compiler about it could tell something.
fn can_be_probed(name: &str, by_value: bool) -> bool {
    let identifier = match name.split_once(' ') {
        Some(("struct" | "union" | "enum", tag)) if by_value => tag,
        _ => name,
    };
    !identifier.is_empty() && identifier.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
