//! Parses one C declaration: a typedef, a parameter or a struct member.

use super::Parsed;
use super::tokens::{Tokens, is_identifier};
use crate::model::{CType, Param, Signature};

/// A name and what it is declared as.
#[derive(Debug, PartialEq)]
pub(crate) struct Declaration {
    /// Empty if the declaration gives none.
    pub name: String,
    pub declared: Declared,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Declared {
    Type(CType),
    /// `struct tag` itself, which has no definition.
    Opaque,
    /// `struct tag *`.
    Handle(String),
    /// `struct { ... }`.
    Struct(Vec<Declaration>),
    /// `union { ... }`.
    Union(Vec<Declaration>),
}

impl Declaration {
    fn into_param(self) -> Parsed<Param> {
        match self.declared {
            Declared::Type(ty) => Ok(Param { name: self.name, ty, role: None }),
            _ => Err(format!("`{}` needs a named type", self.name)),
        }
    }
}

/// Parses a declaration, with or without `typedef` and a closing `;`.
pub(crate) fn parse_declaration(text: &str) -> Parsed<Declaration> {
    let mut tokens = Tokens::new(text)?;
    skip_compiler_keywords(&mut tokens)?;
    tokens.eat("typedef");
    let parsed = declaration(&mut tokens, false)?;
    // The registry still aligns its scalars by attribute, but the headers that drivers use do not.
    if tokens.eat("__attribute__") {
        ["(", "(", "aligned", "("].into_iter().try_for_each(|token| tokens.expect(token))?;
        tokens.next();
        [")", ")", ")"].into_iter().try_for_each(|token| tokens.expect(token))?;
    }
    tokens.eat(";");
    tokens.finish()?;
    Ok(parsed)
}

/// Skips an `#ifdef` that only gives one compiler a keyword of its own, such as GCC's `__extension__`.
///
/// The registries of 2019 and 2020 have one before an anonymous union. A conditional that holds anything
/// else could change the layout, and is refused.
fn skip_compiler_keywords(tokens: &mut Tokens) -> Parsed<()> {
    const WITHOUT_EFFECT: &str = "__extension__";
    while tokens.eat("#") {
        tokens.expect("ifdef")?;
        tokens.identifier()?;
        tokens.expect(WITHOUT_EFFECT)?;
        tokens.expect("#")?;
        tokens.expect("endif")?;
    }
    tokens.eat(WITHOUT_EFFECT);
    Ok(())
}

/// Parses a type with no name, such as `size_t[3]` or `const char*[]`.
pub fn parse_type(text: &str) -> Parsed<CType> {
    match parse_declaration(text)? {
        Declaration { name, declared: Declared::Type(ty) } if name.is_empty() => Ok(ty),
        _ => Err(format!("`{text}` is not a C type")),
    }
}

/// Parses a function's parameter, where an array is a pointer.
pub(crate) fn parse_param(text: &str) -> Parsed<Param> {
    let mut tokens = Tokens::new(text)?;
    let param = declaration(&mut tokens, true)?.into_param()?;
    tokens.finish()?;
    Ok(param)
}

fn declaration(tokens: &mut Tokens, decay: bool) -> Parsed<Declaration> {
    let mut is_const = tokens.eat("const");
    if let keyword @ ("struct" | "union") = tokens.peek(0) {
        tokens.next();
        let declared = aggregate(tokens, keyword)?;
        return Ok(Declaration {
            name: tokens.eat_identifier().unwrap_or("").to_owned(),
            declared,
        });
    }
    let mut ty = CType::Named(type_name(tokens)?);
    is_const |= tokens.eat("const");
    while tokens.eat("*") {
        ty = CType::Pointer { pointer: ty.into(), is_const };
        is_const = tokens.eat("const");
    }
    if tokens.eat("(") {
        return callback(tokens, ty);
    }
    let name = tokens.eat_identifier().unwrap_or("").to_owned();
    if tokens.eat("[") {
        let len = (tokens.peek(0) != "]").then(|| tokens.next().to_owned());
        if len.as_deref().is_some_and(|len| !is_identifier(len) && len.parse::<u32>().is_err()) {
            return Err(format!("the length of `{name}` must be a number or a constant"));
        }
        tokens.expect("]")?;
        ty = if decay {
            CType::Pointer { pointer: ty.into(), is_const }
        } else {
            CType::Array { array: ty.into(), len }
        };
    }
    Ok(Declaration { name, declared: Declared::Type(ty) })
}

/// A typedef's name, or one of C's types of several words.
pub(super) fn type_name(tokens: &mut Tokens) -> Parsed<String> {
    let mut words = Vec::new();
    while matches!(tokens.peek(0), "unsigned" | "char" | "short" | "int" | "long") {
        words.push(tokens.next());
    }
    Ok(match words[..] {
        [] => tokens.identifier()?.to_owned(),
        ["unsigned"] => "unsigned int".to_owned(),
        _ => words.join(" "),
    })
}

fn aggregate(tokens: &mut Tokens, keyword: &str) -> Parsed<Declared> {
    if !tokens.eat("{") {
        let tag = tokens.identifier()?.to_owned();
        return Ok(if tokens.eat("*") { Declared::Handle(tag) } else { Declared::Opaque });
    }
    let mut members = Vec::new();
    while !tokens.eat("}") {
        members.push(declaration(tokens, false)?);
        tokens.expect(";")?;
    }
    Ok(if keyword == "union" { Declared::Union(members) } else { Declared::Struct(members) })
}

/// The rest of `returns (CONVENTION *name)(parameters)`.
fn callback(tokens: &mut Tokens, returns: CType) -> Parsed<Declaration> {
    tokens.eat_identifier();
    tokens.expect("*")?;
    let name = tokens.eat_identifier().unwrap_or("").to_owned();
    tokens.expect(")")?;
    tokens.expect("(")?;
    if tokens.peek(1) == ")" {
        tokens.eat("void");
    }
    let mut params = Vec::new();
    while !tokens.eat(")") {
        if !params.is_empty() {
            tokens.expect(",")?;
        }
        params.push(declaration(tokens, true)?.into_param()?);
    }
    Ok(Declaration {
        name,
        declared: Declared::Type(CType::Callback {
            callback: Signature { returns, params }.into(),
        }),
    })
}
