//! Parses constant expressions and `#define` lines.

use super::Parsed;
use super::declaration::type_name;
use super::tokens::{Tokens, is_identifier};
use crate::model::{Expr, PerWidth};

/// Binary operators, loosest first.
const PRECEDENCE: &[&[&str]] = &[&["|"], &["^"], &["&"], &["<<", ">>"], &["+", "-"], &["*"]];

/// What a macro stands for.
#[derive(Debug, PartialEq)]
pub(crate) enum Define {
    /// An object-like macro's text.
    Value(PerWidth<String>),
    /// A function-like macro.
    Function { params: Vec<String>, body: Expr },
}

/// Parses a `#define`, or two of them under an `#if` on the width of a pointer. Returns its name too.
pub(crate) fn parse_define(text: &str) -> Parsed<(String, Define)> {
    let joined =
        text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n").replace("\\\n", " ");
    let lines: Vec<_> =
        joined.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    match lines.iter().map(String::as_str).filter(|line| !line.is_empty()).collect::<Vec<_>>()[..] {
        [line] => define_line(line),
        ["#if INTPTR_MAX == INT32_MAX", narrow, "#else", wide, "#endif"] => {
            match (define_line(narrow)?, define_line(wide)?) {
                ((name, Define::Value(narrow)), (same, Define::Value(wide))) if name == same => Ok(
                    (name, Define::Value(PerWidth { bits32: narrow.bits32, bits64: wide.bits64 })),
                ),
                _ => Err("both branches must define the same constant".to_owned()),
            }
        }
        _ => Err("expected one `#define`, or two under `#if INTPTR_MAX == INT32_MAX`".to_owned()),
    }
}

fn define_line(line: &str) -> Parsed<(String, Define)> {
    let rest =
        line.strip_prefix("#define ").ok_or_else(|| format!("expected `#define` in `{line}`"))?;
    let mut tokens = Tokens::new(rest)?;
    let name = tokens.identifier()?;
    let value = rest
        .strip_prefix(name)
        .ok_or_else(|| format!("expected a name after `#define` in `{line}`"))?;
    if !value.starts_with('(') {
        let value = value.trim().to_owned();
        return Ok((
            name.to_owned(),
            Define::Value(PerWidth { bits32: value.clone(), bits64: value }),
        ));
    }
    tokens.expect("(")?;
    let mut params = vec![tokens.identifier()?.to_owned()];
    while tokens.eat(",") {
        params.push(tokens.identifier()?.to_owned());
    }
    tokens.expect(")")?;
    let body = binary(&mut tokens, 0, &params)?;
    tokens.finish()?;
    Ok((name.to_owned(), Define::Function { params, body }))
}

/// Parses a constant expression.
pub(crate) fn parse_expression(text: &str) -> Parsed<Expr> {
    let mut tokens = Tokens::new(text)?;
    let parsed = binary(&mut tokens, 0, &[])?;
    tokens.finish()?;
    Ok(parsed)
}

fn binary(tokens: &mut Tokens, level: usize, params: &[String]) -> Parsed<Expr> {
    let Some(operators) = PRECEDENCE.get(level) else { return unary(tokens, params) };
    let mut left = binary(tokens, level + 1, params)?;
    while operators.contains(&tokens.peek(0)) {
        left = Expr::Binary(
            tokens.next().to_owned(),
            left.into(),
            binary(tokens, level + 1, params)?.into(),
        );
    }
    Ok(left)
}

fn unary(tokens: &mut Tokens, params: &[String]) -> Parsed<Expr> {
    match tokens.peek(0) {
        "-" | "+" | "~" => Ok(Expr::Unary(tokens.next().to_owned(), unary(tokens, params)?.into())),
        "(" if starts_cast(tokens, params) => {
            tokens.next();
            let ty = type_name(tokens)?;
            tokens.expect(")")?;
            Ok(Expr::Cast(ty, unary(tokens, params)?.into()))
        }
        "(" => {
            tokens.next();
            let inner = binary(tokens, 0, params)?;
            tokens.expect(")")?;
            Ok(inner)
        }
        token if is_identifier(token) => Ok(Expr::Name(tokens.next().to_owned())),
        token if token.contains(|c: char| c.is_ascii_digit()) => {
            Ok(Expr::Literal(tokens.next().to_owned()))
        }
        _ => Err(tokens.unexpected("a value")),
    }
}

/// C needs a symbol table to tell `(type) -1` from `(VALUE) - 1`. Here types start in lower case.
fn starts_cast(tokens: &Tokens, params: &[String]) -> bool {
    let word = tokens.peek(1);
    word.starts_with(|first: char| first.is_ascii_lowercase())
        && !params.iter().any(|param| param == word)
}
