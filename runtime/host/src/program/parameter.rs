//! Whether an argument fits a kernel's parameter.

use std::any::TypeId;

use super::argument::{Bound, HostType};
use super::declaration::{Declaration, Element, Takes, TypeName};
use super::typedefs::Meaning;
use crate::api::types::OpaqueType;
use crate::api::{ClType, ErrorCode, MemObjectType, ScalarType};

const BYTE: ClType = ClType::Scalar(ScalarType::UChar);

pub(super) struct Parameter {
    /// What errors call it.
    pub label: String,
    /// `None` if the driver does not describe it.
    pub declaration: Option<Declaration>,
    pub takes: Takes,
    /// Whether the kernel cannot write the argument's memory.
    pub is_read_only: bool,
    /// Whether it says that it will not.
    pub is_const: bool,
}

/// The code of a refusal.
type Fit = Result<(), ErrorCode>;

impl Parameter {
    pub fn new(kernel: &str, index: u32, declaration: Option<Declaration>) -> Self {
        let declared = declaration.as_ref();
        let name = declared.and_then(|declared| declared.name.as_ref());
        let name = name.map_or(String::new(), |name| format!(" `{name}`"));
        Self {
            label: format!("argument {index}{name} of `{kernel}`"),
            takes: declared.map_or(Takes::Unknown, Declaration::takes),
            is_read_only: declared.is_some_and(Declaration::is_read_only),
            is_const: declared.is_some_and(Declaration::is_const),
            declaration,
        }
    }

    /// Lets a pointer take a buffer of any type.
    pub fn allow_any_element(&mut self) {
        if let Takes::Pointer(element) = &mut self.takes {
            *element = Element::Other;
        }
    }

    /// The name in its type that only the compiler knows, if there is one.
    pub fn type_name(&self) -> Option<&TypeName> {
        match &self.takes {
            Takes::Value(Element::Named(name))
            | Takes::Local(Element::Named(name))
            | Takes::Pointer(Element::Named(name)) => Some(name),
            _ => None,
        }
    }

    /// Whether knowing what its [`type_name`](Self::type_name) means could refuse `argument`.
    pub fn needs_meaning_for(&self, argument: Bound<'_>) -> bool {
        match (&self.takes, argument) {
            (Takes::Value(_), _) => true,
            (_, Bound::Local(_, given) | Bound::Pointer(_, given)) => {
                given.cl_type().is_some_and(|given| given != BYTE)
            }
            _ => false,
        }
    }

    /// `meaning` is that of its [`type_name`](Self::type_name). The error is the code and the rule.
    pub fn check(
        &self,
        argument: Bound<'_>,
        meaning: Option<Meaning>,
    ) -> Result<(), (ErrorCode, String)> {
        let fit = match (&self.takes, argument) {
            (Takes::Unknown, _) => Ok(()),
            (Takes::Value(element), _) => value_fits(element, meaning, argument),
            (Takes::Local(element), Bound::Local(_, given))
            | (Takes::Pointer(element), Bound::Pointer(_, given)) => {
                elements_fit(element, meaning, given)
            }
            (Takes::Image(wanted), Bound::Image(_, given)) => fits_if(*wanted == given),
            (Takes::Pointer(_), Bound::Null)
            | (Takes::AnyMemory, Bound::Pointer(..) | Bound::Image(..) | Bound::Null)
            | (Takes::Sampler, Bound::Sampler(_)) => Ok(()),
            _ => fits_if(false),
        };
        fit.map_err(|code| {
            let (wanted, given) = (self.describe(meaning), describe_argument(argument));
            (code, format!("the kernel takes {wanted}, and was given {given}"))
        })
    }

    fn describe(&self, meaning: Option<Meaning>) -> String {
        let written = self.declaration.as_ref().map_or("", |declared| &declared.type_name);
        let meant = match (self.type_name(), meaning) {
            (Some(TypeName { name, .. }), Some(Meaning { built_in: Some(built_in), .. })) => {
                format!(" ({name} is {built_in})")
            }
            (_, Some(Meaning { size: Some(size), .. })) => format!(" of {size} bytes"),
            _ => String::new(),
        };
        match self.takes {
            Takes::Local(_) => format!("local {written}{meant}, which is a `Local`"),
            _ => format!("{written}{meant}"),
        }
    }
}

fn fits_if(condition: bool) -> Fit {
    if condition { Ok(()) } else { Err(ErrorCode::INVALID_ARG_VALUE) }
}

fn value_fits(element: &Element, meaning: Option<Meaning>, argument: Bound<'_>) -> Fit {
    const SAMPLER: ClType = ClType::Opaque(OpaqueType::Sampler);
    let Meaning { built_in, size } = match (element, meaning) {
        (Element::Number(number), _) => Meaning { built_in: Some(*number), size: number.size() },
        (_, Some(meaning)) => meaning,
        // The name may hide a sampler, an image or a pointer as well as a struct.
        (_, None) => return fits_if(!matches!(argument, Bound::Local(..))),
    };
    match argument {
        Bound::Sampler(_) => fits_if(built_in.is_none_or(|built_in| built_in == SAMPLER)),
        Bound::Value(..) if built_in == Some(SAMPLER) => fits_if(false),
        Bound::Value(bytes, _) if size.is_some_and(|size| size != bytes.len()) => {
            Err(ErrorCode::INVALID_ARG_SIZE)
        }
        Bound::Value(_, given) => {
            let both = built_in.zip(given.cl_type());
            fits_if(both.is_none_or(|(wanted, given)| scalars_fit(element, wanted, given)))
        }
        _ => fits_if(false),
    }
}

/// Whether memory of `given` elements passes for a pointer to `element`.
fn elements_fit(element: &Element, meaning: Option<Meaning>, given: HostType) -> Fit {
    let wanted = match element {
        Element::Number(number) => Some(*number),
        _ => meaning.and_then(|meaning| meaning.built_in),
    };
    let Some((wanted, given_type)) = wanted.zip(given.cl_type()) else { return Ok(()) };
    if wanted == given_type {
        // A vector of three has the room of four, and an array of three does not.
        return fits_if(wanted.size() == Some(given.size()));
    }
    let wants_bytes = wanted.element().is_some_and(|scalar| scalar.size() == 1);
    fits_if(wants_bytes || given_type == BYTE || scalars_fit(element, wanted, given_type))
}

/// Whether the two have the same scalar. `wanted` is what `element` means.
fn scalars_fit(element: &Element, wanted: ClType, given: ClType) -> bool {
    match (wanted.element(), given.element()) {
        // The bits of a half may come as a `u16`.
        (Some(ScalarType::Half), Some(ScalarType::UShort)) => true,
        // The name may be that of an enum, whose sign is the compiler's choice.
        (Some(ScalarType::Int | ScalarType::UInt), Some(ScalarType::Int | ScalarType::UInt))
            if matches!(element, Element::Named(_)) =>
        {
            true
        }
        (wanted, given) => wanted == given,
    }
}

fn describe_argument(argument: Bound<'_>) -> String {
    match argument {
        Bound::Value(bytes, given) => format!("{} of {} bytes", given.name(), bytes.len()),
        Bound::Local(_, given) => format!("local memory of {}", given.name()),
        Bound::Pointer(_, given) => format!("a buffer of {}", given.name()),
        Bound::Null => "a null buffer".into(),
        Bound::Image(_, image_type) => format!("a {image_type}"),
        Bound::Sampler(_) => "a sampler".into(),
        Bound::Indirect(_) => "`Indirect` memory, which goes last".into(),
    }
}

/// All that [`Parameter::check`] looks at, so that an argument like the last need not be checked again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signature {
    Value(TypeId),
    Local(TypeId),
    Pointer(TypeId),
    Null,
    Image(MemObjectType),
    Sampler,
    Indirect,
}

impl Signature {
    #[inline]
    pub fn of(argument: Bound<'_>) -> Self {
        match argument {
            Bound::Value(_, given) => Self::Value(given.id()),
            Bound::Local(_, given) => Self::Local(given.id()),
            Bound::Pointer(_, given) => Self::Pointer(given.id()),
            Bound::Null => Self::Null,
            Bound::Image(_, image_type) => Self::Image(image_type),
            Bound::Sampler(_) => Self::Sampler,
            Bound::Indirect(_) => Self::Indirect,
        }
    }
}
