//! The macro's arguments.

use proc_macro2::TokenTree;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, LitStr, Result, Token};

pub struct Request {
    /// The `clspec` crate, under whatever name the user has given it.
    pub clspec: TokenTree,
    pub file: LitStr,
    /// Each macro's name and value.
    pub defines: Vec<(String, String)>,
    /// The folders in which headers are looked for.
    pub include: Vec<String>,
    pub options: String,
}

impl Parse for Request {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut request = Self {
            clspec: input.parse()?,
            file: input.parse()?,
            defines: Vec::new(),
            include: Vec::new(),
            options: String::new(),
        };
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if !input.is_empty() {
                request.parse_setting(input)?;
            }
        }
        Ok(request)
    }
}

impl Request {
    fn parse_setting(&mut self, input: ParseStream<'_>) -> Result<()> {
        const EXPECTED: &str = "expected `defines = [..]`, `include = [..]` or `options = \"..\"`";
        let name: Ident = input.parse().map_err(|error| Error::new(error.span(), EXPECTED))?;
        input.parse::<Token![=]>()?;
        match name.to_string().as_str() {
            "defines" => {
                for literal in parse_list(input)? {
                    self.defines.push(split_define(&literal)?);
                }
            }
            "include" => self.include.extend(parse_list(input)?.iter().map(LitStr::value)),
            "options" => {
                let literal: LitStr = input.parse()?;
                if literal.value().split_whitespace().any(|word| word.starts_with("-I")) {
                    let rule = "headers are embedded, so name their folders with `include = [..]`";
                    return Err(Error::new(literal.span(), rule));
                }
                self.options = format!("{} {}", self.options, literal.value()).trim().to_owned();
            }
            _ => return Err(Error::new(name.span(), EXPECTED)),
        }
        Ok(())
    }
}

fn parse_list(input: ParseStream<'_>) -> Result<Vec<LitStr>> {
    let list;
    syn::bracketed!(list in input);
    Ok(list.parse_terminated(<LitStr as Parse>::parse, Token![,])?.into_iter().collect())
}

/// Reads `NAME=value`, or `NAME` for the value 1, as a compiler's `-D` does.
fn split_define(literal: &LitStr) -> Result<(String, String)> {
    let text = literal.value();
    let (name, value) = text.split_once('=').unwrap_or((&text, "1"));
    let starts_with_name = name.starts_with(|first: char| first.is_alphabetic() || first == '_');
    if !starts_with_name || text.contains(['\n', '\r']) || text.trim_end().ends_with('\\') {
        return Err(Error::new(literal.span(), "expected \"NAME\" or \"NAME=value\", on one line"));
    }
    Ok((name.to_owned(), value.to_owned()))
}
