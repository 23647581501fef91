//! Functions that work lane by lane. One parameter's type becomes `T`, and each other type is stated in terms of it.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::overloads::{Class, Element, Function, Overload, PARAMETER_NAMES, Parameter, Value};
use crate::docs;
use crate::names::ident;

/// The numbers of lanes that such a function has for each of its elements.
const WIDTHS: [u8; 6] = [1, 2, 3, 4, 8, 16];

const INT: Element = Element { class: Class::Signed, size: 4 };

/// How a type follows from `T`.
#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Same,
    Signed,
    Unsigned,
    /// What a comparison gives.
    Truth,
    /// As many lanes of this element.
    With(Element),
    /// This scalar, whatever `T` is.
    Fixed(Element),
}

impl Relation {
    /// Those that may hold for a type with this element, the simplest first.
    fn candidates(element: Element) -> [Self; 6] {
        [
            Self::Same,
            Self::Signed,
            Self::Unsigned,
            Self::Truth,
            Self::With(element),
            Self::Fixed(element),
        ]
    }

    /// The element and the lanes that it gives for `t`.
    fn apply(self, t: Value) -> (Element, u8) {
        match self {
            Self::Same => (t.element, t.lanes),
            Self::Truth if t.lanes == 1 => (INT, 1),
            Self::Signed | Self::Truth => (Element { class: Class::Signed, ..t.element }, t.lanes),
            Self::Unsigned => (Element { class: Class::Unsigned, ..t.element }, t.lanes),
            Self::With(element) => (element, t.lanes),
            Self::Fixed(element) => (element, 1),
        }
    }
}

impl ToTokens for Relation {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::Same => quote!(T),
            Self::Signed => quote!(Signed<T>),
            Self::Unsigned => quote!(Unsigned<T>),
            Self::Truth => quote!(T::Truth),
            Self::With(element) => quote!(T::With<#element>),
            Self::Fixed(element) => quote!(#element),
        });
    }
}

#[derive(Clone, Copy)]
enum Role {
    Value(Relation),
    /// The same, or a scalar that stands for each lane.
    Operand(Relation),
    /// A pointer to a second result.
    Stored(Relation),
}

/// The overloads for each `T`.
type ByType<'a> = BTreeMap<Value<'a>, Vec<&'a Overload<'a>>>;

pub(super) struct Signature<'a> {
    name: &'a str,
    bound: TokenStream,
    roles: Vec<Role>,
    result: Relation,
}

impl<'a> Signature<'a> {
    pub fn infer(function: &'a Function<'a>) -> Option<Self> {
        let arity = function.arity().filter(|&arity| arity <= PARAMETER_NAMES.len())?;
        (0..arity).find_map(|position| {
            let mut by_type = ByType::new();
            for overload in &function.overloads {
                let Parameter::Value(t) = overload.parameters[position] else { return None };
                by_type.entry(t).or_default().push(overload);
            }
            let result = relation(&by_type, false, |overload| overload.result);
            Some(Self {
                name: function.name,
                bound: bound(&by_type)?,
                roles: (0..arity)
                    .map(|position| role(&by_type, position))
                    .collect::<Option<_>>()?,
                result: result.filter(|result| !matches!(result, Relation::Fixed(_)))?,
            })
        })
    }

    pub fn function(&self) -> TokenStream {
        let (mut parameters, mut spreads, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        let mut stored: Option<Ident> = None;
        for (name, role) in PARAMETER_NAMES.map(ident).into_iter().zip(&self.roles) {
            match role {
                Role::Value(ty @ Relation::Fixed(_)) => {
                    parameters.push(quote!(#name: #ty));
                    arguments.push(quote!(#name));
                }
                Role::Value(ty) => {
                    parameters.push(quote!(#name: #ty));
                    arguments.push(quote!(#name.lane(i)));
                }
                Role::Operand(ty) => {
                    parameters.push(quote!(#name: impl Operand<#ty>));
                    spreads.push(quote!(let #name = #name.spread();));
                    arguments.push(quote!(#name.lane(i)));
                }
                Role::Stored(ty) => {
                    let name = stored.insert(ident("stored"));
                    parameters.push(quote!(#name: &mut #ty));
                }
            }
        }
        let (name, bound, result) = (ident(self.name), &self.bound, self.result);
        let lane = quote!(|i| lane::#name(#(#arguments),*));
        let body = match (stored, result) {
            (Some(stored), _) => quote!(forms::split(#stored, #lane)),
            (None, Relation::Truth) => quote!(forms::truth(#lane)),
            (None, _) => quote!(Gentype::from_lanes(#lane)),
        };
        let about = docs::comment(&format!("OpenCL C's `{name}`, for each lane."));
        quote! {
            #about #[inline]
            pub fn #name<T: #bound>(#(#parameters),*) -> #result { #(#spreads)* #body }
        }
    }
}

/// The bound that admits just the types for which there are overloads.
fn bound(by_type: &ByType) -> Option<TokenStream> {
    let elements: BTreeSet<_> = by_type.keys().map(|t| t.element).collect();
    if by_type.len() != elements.len() * WIDTHS.len() {
        return None;
    }
    let first = *elements.first()?;
    let floats = elements.iter().filter(|element| element.class == Class::Float).count();
    match (floats, elements.len() - floats) {
        (1, 0) | (0, 1) => Some(quote!(Of<#first>)),
        (_, 0) => Some(quote!(Gentype<Element: Float>)),
        (0, _) if elements.iter().all(|element| element.size == first.size) => {
            let unsigned = Element { class: Class::Unsigned, ..first };
            Some(quote!(Gentype<Element: Integer<Unsigned = #unsigned>>))
        }
        (0, _) => Some(quote!(Gentype<Element: Integer>)),
        _ => Some(quote!(Gentype)),
    }
}

fn role(by_type: &ByType, position: usize) -> Option<Role> {
    let find =
        |or_scalar| relation(by_type, or_scalar, |overload| overload.parameters[position].value());
    match by_type.values().next()?[0].parameters[position] {
        Parameter::Value(_) => {
            find(false).map(Role::Value).or_else(|| find(true).map(Role::Operand))
        }
        Parameter::Destination(_) => find(false).map(Role::Stored),
        Parameter::Source(_) | Parameter::Offset => None,
    }
}

/// The relation to `T` that `part` has in every overload. With `or_scalar`, it may also be one lane of that.
fn relation<'a>(
    by_type: &ByType<'a>,
    or_scalar: bool,
    part: impl Fn(&Overload<'a>) -> Option<Value<'a>>,
) -> Option<Relation> {
    let example = part(by_type.values().next()?[0])?;
    Relation::candidates(example.element).into_iter().find(|relation| {
        by_type.iter().all(|(&t, overloads)| {
            let (element, lanes) = relation.apply(t);
            let fits = |found: Value| {
                found.element == element && (found.lanes == lanes || or_scalar && found.lanes == 1)
            };
            overloads.iter().all(|overload| part(overload).is_some_and(fits))
        })
    })
}
