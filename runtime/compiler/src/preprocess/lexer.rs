//! Splits a file into preprocessing tokens.

use super::token::{Punct, Token, TokenKind};
use crate::names::{Names, Symbol};
use crate::source::{FileId, Position};

const TRIGRAPHS: [(&str, &str); 9] = [
    ("??=", "#"),
    ("??(", "["),
    ("??/", "\\"),
    ("??)", "]"),
    ("??'", "^"),
    ("??<", "{"),
    ("??!", "|"),
    ("??>", "}"),
    ("??-", "~"),
];

/// A file with its trigraphs replaced and its continued lines joined.
struct JoinedText {
    text: String,
    /// Offsets in `text`, each with the number of bytes that were removed before it.
    removed: Vec<(usize, usize)>,
}

impl JoinedText {
    fn new(original: &str) -> Self {
        let mut joined = Self { text: String::with_capacity(original.len()), removed: Vec::new() };
        let mut rest = original;
        while let Some(special) = rest.bytes().position(|byte| byte == b'\\' || byte == b'?') {
            joined.text += &rest[..special];
            rest = &rest[special..];
            let trigraph = TRIGRAPHS.iter().find(|(trigraph, _)| rest.starts_with(trigraph));
            let (spelled, meant) = trigraph.copied().unwrap_or((&rest[..1], &rest[..1]));
            rest = &rest[spelled.len()..];
            // Spaces between a backslash and the end of its line are invisible, so other compilers forgive them.
            match rest.trim_start_matches([' ', '\t']).strip_prefix('\n') {
                Some(next_line) if meant == "\\" => rest = next_line,
                _ => joined.text += meant,
            }
            joined
                .removed
                .push((joined.text.len(), original.len() - rest.len() - joined.text.len()));
        }
        joined.text += rest;
        joined
    }

    fn original_offset(&self, offset: usize) -> u32 {
        let earlier = &self.removed[..self.removed.partition_point(|&(from, _)| from <= offset)];
        (offset + earlier.last().map_or(0, |&(_, bytes)| bytes)) as u32
    }
}

/// The tokens of a file. The last one is [`TokenKind::End`].
pub(super) fn tokenize(text: &str, file: FileId, names: &mut Names) -> Vec<Token> {
    let joined = JoinedText::new(text);
    let position =
        |offset| Position { file, offset: joined.original_offset(offset), ..Position::default() };
    let mut tokens = Vec::new();
    let (mut offset, mut last_end) = (0, 0);
    let mut starts_line = true;
    while offset < joined.text.len() {
        let rest = &joined.text[offset..];
        offset += match rest.as_bytes() {
            [b'\n', ..] => {
                starts_line = true;
                1
            }
            // Hosts often count a string's terminating zero as part of the source.
            [b' ' | b'\t' | 0x0B | 0x0C | 0, ..] => 1,
            // A no-break space, and the byte order mark of a file that was joined to another.
            [0xC2, 0xA0, ..] => 2,
            [0xEF, 0xBB, 0xBF, ..] => 3,
            [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            [b'/', b'*', ..] => {
                rest[2..].find("*/").map(|inside| inside + 4).unwrap_or_else(|| {
                    let opening =
                        Token::new(TokenKind::Stray, names.intern("/*"), position(offset));
                    tokens.push(Token { starts_line: true, ..opening });
                    rest.len()
                })
            }
            _ => {
                let (mut token, length) = first_token(rest, position(offset), names);
                token.starts_line = std::mem::take(&mut starts_line);
                token.follows_space = offset > last_end;
                tokens.push(token);
                last_end = offset + length;
                length
            }
        };
    }
    tokens.push(Token {
        starts_line: true,
        ..Token::new(TokenKind::End, Symbol::EMPTY, position(last_end))
    });
    tokens
}

/// The token that `text` starts with, and its length. `text` is not empty.
pub(super) fn first_token(text: &str, position: Position, names: &mut Names) -> (Token, usize) {
    let bytes = text.as_bytes();
    let (kind, length) = match bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (TokenKind::Number, number_length(bytes)),
        [b'"' | b'\'', ..] => quoted(bytes, 0),
        [b'L', b'"' | b'\'', ..] => quoted(bytes, 1),
        _ => match word_length(text) {
            0 => match Punct::starting(bytes) {
                Some((punct, length)) => {
                    return (Token::new(TokenKind::Punct(punct), Symbol::EMPTY, position), length);
                }
                None => (TokenKind::Stray, text.ceil_char_boundary(1)),
            },
            length => (TokenKind::Word, length),
        },
    };
    (Token::new(kind, names.intern(&text[..length]), position), length)
}

fn word_length(text: &str) -> usize {
    let ends_word =
        |character: char| !(character.is_alphanumeric() || character == '_' || character == '$');
    text.find(ends_word).unwrap_or(text.len())
}

fn number_length(bytes: &[u8]) -> usize {
    let continues = |pair: &&[u8]| match pair {
        [b'e' | b'E' | b'p' | b'P', b'+' | b'-'] | [_, b'.' | b'_'] => true,
        _ => pair[1].is_ascii_alphanumeric(),
    };
    1 + bytes.windows(2).take_while(continues).count()
}

/// A literal whose opening quote is at `start`. One that never closes takes the rest of its line.
fn quoted(bytes: &[u8], start: usize) -> (TokenKind, usize) {
    let quote = bytes[start];
    let mut escaped = false;
    for (index, &byte) in bytes.iter().enumerate().skip(start + 1) {
        if byte == b'\n' {
            return (TokenKind::Stray, index);
        }
        if byte == quote && !escaped {
            return (
                if quote == b'"' { TokenKind::String } else { TokenKind::Character },
                index + 1,
            );
        }
        escaped = byte == b'\\' && !escaped;
    }
    (TokenKind::Stray, bytes.len())
}
