//! `<type>`: typedefs, structs and macros.

use super::tree::Element;
use super::{Draft, check_distinct, constants};
use crate::c::{self, Declaration, Declared, Define};
use crate::model::{Availability, Bytes, CType, Definition, Macro, Member, Struct, Type};
use crate::{Report, Result};

pub(super) fn read(element: &Element, draft: &mut Draft, report: &mut Report) -> Result<()> {
    match element.get("category") {
        // Headers, and the types that they or the corrections supply.
        Some("include" | "basetype") | None => Ok(()),
        Some("define") if element.text.trim_start().starts_with('#') => read_macro(element, draft),
        Some("define") => read_typedef(element, draft),
        Some("struct") => {
            let declare = |member: &Element| {
                c::parse_declaration(&member.text).map_err(|error| member.error(error))
            };
            let members = element.all("member").map(declare).collect::<Result<_>>()?;
            add_struct(element.identifier()?, members, false, element, draft)
        }
        Some(other) => {
            report
                .warn(&element.at(), format!("ignoring a type of the unknown category `{other}`"));
            Ok(())
        }
    }
}

fn read_macro(element: &Element, draft: &mut Draft) -> Result<()> {
    match c::parse_define(&element.text).map_err(|error| element.error(error))? {
        (name, Define::Value(text)) => constants::add(&name, &text, None, element, draft),
        (name, Define::Function { params, body }) => {
            draft.define(&name, element)?;
            check_distinct(&params, element)?;
            let sources = draft.sources();
            draft.model.macros.push(Macro {
                name,
                params,
                body,
                availability: Availability::default(),
                sources,
            });
            Ok(())
        }
    }
}

fn read_typedef(element: &Element, draft: &mut Draft) -> Result<()> {
    let Declaration { name, declared } =
        c::parse_declaration(&element.text).map_err(|error| element.error(error))?;
    let definition = match declared {
        Declared::Type(of) => Definition::Alias { of },
        Declared::Handle(tag) => Definition::Handle { tag },
        Declared::Opaque => Definition::Opaque,
        Declared::Struct(members) => return add_struct(&name, members, false, element, draft),
        Declared::Union(_) => return Err(element.error("a typedef of a union is not supported")),
    };
    add(name, definition, element, draft)
}

fn add_struct(
    name: &str,
    declarations: Vec<Declaration>,
    nested: bool,
    element: &Element,
    draft: &mut Draft,
) -> Result<()> {
    let mut members = Vec::new();
    for declaration in declarations {
        members.push(member(name, declaration, element, draft)?);
    }
    if members.is_empty() {
        return Err(element.error(format!("`{name}` has no members")));
    }
    check_distinct(
        members.iter().flat_map(|member| member.aliases.iter().chain([&member.name])),
        element,
    )?;
    add(
        name.to_owned(),
        Definition::Struct(Struct { members, nested, ..Struct::default() }),
        element,
        draft,
    )
}

fn member(
    owner: &str,
    Declaration { name, declared }: Declaration,
    element: &Element,
    draft: &mut Draft,
) -> Result<Member> {
    let plain = |name, ty| Member { name, aliases: Vec::new(), ty, offset: Bytes::default() };
    match declared {
        Declared::Union(options) if name.is_empty() => {
            let mut options =
                options.into_iter().map(|option| member(owner, option, element, draft));
            let mut first = options
                .next()
                .ok_or_else(|| element.error(format!("a union in `{owner}` is empty")))??;
            for option in options {
                let option = option?;
                if option.ty != first.ty {
                    return Err(element.error(format!(
                        "the members of a union in `{owner}` must share one type"
                    )));
                }
                first.aliases.push(option.name);
            }
            Ok(first)
        }
        _ if !c::is_identifier(&name) => {
            Err(element.error(format!("a member of `{owner}` has no name")))
        }
        Declared::Type(ty) => Ok(plain(name, ty)),
        Declared::Struct(inner) => {
            let inner_name = format!("{owner}_{name}");
            add_struct(&inner_name, inner, true, element, draft)?;
            Ok(plain(name, CType::Named(inner_name)))
        }
        _ => Err(element.error(format!("`{owner}.{name}` needs a named type"))),
    }
}

fn add(name: String, definition: Definition, element: &Element, draft: &mut Draft) -> Result<()> {
    draft.define(&name, element)?;
    let sources = draft.sources();
    draft.model.types.push(Type {
        name,
        definition,
        meaning: None,
        availability: Availability::default(),
        sources,
    });
    Ok(())
}
