//! Splits C text into tokens, and steps through them.

use std::sync::LazyLock;

use regex::Regex;

use super::Parsed;

/// The most tokens in one declaration or expression. It also bounds how deep the parsers recurse.
pub(super) const MAX_TOKENS: usize = 256;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let comment = r"(?s:/\*.*?\*/)|//.*";
    let number = r"0[xX][0-9A-Za-z]*|\.?[0-9](?:[eE][+-]|[0-9A-Za-z.])*";
    Regex::new(&format!(r"{comment}|{number}|[A-Za-z_][0-9A-Za-z_]*|<<|>>|[^\s\\]"))
        .expect("the pattern is valid")
});

pub(super) struct Tokens<'a> {
    tokens: Vec<&'a str>,
    position: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Parsed<Self> {
        let all = TOKEN.find_iter(text).map(|token| token.as_str());
        let tokens: Vec<_> = all
            .filter(|token| !token.starts_with("/*") && !token.starts_with("//"))
            .take(MAX_TOKENS + 1)
            .collect();
        if tokens.len() > MAX_TOKENS {
            return Err(format!("the C text is longer than the limit of {MAX_TOKENS} tokens"));
        }
        Ok(Self { tokens, position: 0 })
    }

    /// The token `ahead` places on, or `""` past the end.
    pub(super) fn peek(&self, ahead: usize) -> &'a str {
        self.tokens.get(self.position + ahead).copied().unwrap_or("")
    }

    pub(super) fn next(&mut self) -> &'a str {
        let token = self.peek(0);
        self.position += 1;
        token
    }

    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.peek(0) == token;
        self.position += usize::from(found);
        found
    }

    pub(super) fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    pub(super) fn eat_identifier(&mut self) -> Option<&'a str> {
        is_identifier(self.peek(0)).then(|| self.next())
    }

    pub(super) fn identifier(&mut self) -> Parsed<&'a str> {
        self.eat_identifier().ok_or_else(|| self.unexpected("a name"))
    }

    pub(super) fn finish(&self) -> Parsed<()> {
        if self.peek(0).is_empty() { Ok(()) } else { Err(self.unexpected("nothing more")) }
    }

    pub(super) fn unexpected(&self, wanted: &str) -> String {
        let found = match self.peek(0) {
            "" => "the end".to_owned(),
            token => format!("`{token}`"),
        };
        format!("expected {wanted} but found {found} in `{}`", self.tokens.join(" "))
    }
}

/// Whether `text` is a C name that Rust can use too.
pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && text.bytes().any(|byte| byte.is_ascii_alphabetic())
}
