//! Preprocessing tokens, which the parser reads too.

use crate::names::{Names, Symbol};
use crate::source::Position;

/// An operator or separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Punct {
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Colon,
    Question,
    Dot,
    Ellipsis,
    Arrow,
    Increment,
    Decrement,
    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    Ampersand,
    Pipe,
    Caret,
    Tilde,
    Bang,
    ShiftLeft,
    ShiftRight,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    Equal,
    NotEqual,
    And,
    Or,
    Assign,
    PlusAssign,
    MinusAssign,
    StarAssign,
    SlashAssign,
    PercentAssign,
    AmpersandAssign,
    PipeAssign,
    CaretAssign,
    ShiftLeftAssign,
    ShiftRightAssign,
    Hash,
    HashHash,
}

/// The spellings. One that starts another comes after it, and a digraph comes after what it stands for.
const SPELLINGS: &[(&str, Punct)] = &[
    ("(", Punct::OpenParen),
    (")", Punct::CloseParen),
    (",", Punct::Comma),
    (";", Punct::Semicolon),
    ("[", Punct::OpenBracket),
    ("]", Punct::CloseBracket),
    ("{", Punct::OpenBrace),
    ("}", Punct::CloseBrace),
    ("==", Punct::Equal),
    ("=", Punct::Assign),
    ("++", Punct::Increment),
    ("+=", Punct::PlusAssign),
    ("+", Punct::Plus),
    ("*=", Punct::StarAssign),
    ("*", Punct::Star),
    ("...", Punct::Ellipsis),
    (".", Punct::Dot),
    ("->", Punct::Arrow),
    ("--", Punct::Decrement),
    ("-=", Punct::MinusAssign),
    ("-", Punct::Minus),
    ("##", Punct::HashHash),
    ("#", Punct::Hash),
    ("<<=", Punct::ShiftLeftAssign),
    ("<<", Punct::ShiftLeft),
    ("<=", Punct::LessEqual),
    ("<:", Punct::OpenBracket),
    ("<%", Punct::OpenBrace),
    ("<", Punct::Less),
    (">>=", Punct::ShiftRightAssign),
    (">>", Punct::ShiftRight),
    (">=", Punct::GreaterEqual),
    (">", Punct::Greater),
    ("/=", Punct::SlashAssign),
    ("/", Punct::Slash),
    ("&&", Punct::And),
    ("&=", Punct::AmpersandAssign),
    ("&", Punct::Ampersand),
    ("||", Punct::Or),
    ("|=", Punct::PipeAssign),
    ("|", Punct::Pipe),
    ("^=", Punct::CaretAssign),
    ("^", Punct::Caret),
    ("!=", Punct::NotEqual),
    ("!", Punct::Bang),
    ("%:%:", Punct::HashHash),
    ("%:", Punct::Hash),
    ("%>", Punct::CloseBrace),
    ("%=", Punct::PercentAssign),
    ("%", Punct::Percent),
    (":>", Punct::CloseBracket),
    (":", Punct::Colon),
    ("?", Punct::Question),
    ("~", Punct::Tilde),
];

impl Punct {
    /// The longest punctuator that `text` starts with, and its length.
    pub fn starting(text: &[u8]) -> Option<(Self, usize)> {
        let first = *text.first()?;
        let mut candidates =
            SPELLINGS.iter().map(|&(spelling, punct)| (spelling.as_bytes(), punct));
        let (spelling, punct) =
            candidates.find(|(spelling, _)| spelling[0] == first && text.starts_with(spelling))?;
        Some((punct, spelling.len()))
    }

    pub fn spelling(self) -> &'static str {
        SPELLINGS.iter().find(|(_, punct)| *punct == self).map_or("", |(spelling, _)| spelling)
    }

    /// How tightly this binds as a binary operator. A higher number binds more tightly.
    pub fn precedence(self) -> Option<u8> {
        Some(match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Pipe => 3,
            Self::Caret => 4,
            Self::Ampersand => 5,
            Self::Equal | Self::NotEqual => 6,
            Self::Less | Self::Greater | Self::LessEqual | Self::GreaterEqual => 7,
            Self::ShiftLeft | Self::ShiftRight => 8,
            Self::Plus | Self::Minus => 9,
            Self::Star | Self::Slash | Self::Percent => 10,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// An identifier or a keyword.
    Word,
    Number,
    Character,
    String,
    Punct(Punct),
    /// A character that starts no token, or a literal or comment that never closes. Only the parser objects to it.
    Stray,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: TokenKind,
    /// Empty for a punctuator.
    pub text: Symbol,
    pub position: Position,
    pub starts_line: bool,
    pub follows_space: bool,
    /// Set on a macro's name that was met inside that macro's own expansion.
    pub never_expands: bool,
}

impl Token {
    pub fn new(kind: TokenKind, text: Symbol, position: Position) -> Self {
        Self {
            kind,
            text,
            position,
            starts_line: false,
            follows_space: false,
            never_expands: false,
        }
    }

    pub fn is(&self, punct: Punct) -> bool {
        self.kind == TokenKind::Punct(punct)
    }

    pub fn spelling<'a>(&self, names: &'a Names) -> &'a str {
        match self.kind {
            TokenKind::Punct(punct) => punct.spelling(),
            _ => &names[self.text],
        }
    }
}

/// Spells `tokens` with one space wherever the source had any between them.
pub(crate) fn spell(tokens: &[Token], names: &Names) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text += token.spelling(names);
    }
    text
}
