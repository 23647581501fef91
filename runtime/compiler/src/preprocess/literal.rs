//! The values of integer, character and string literals, which `#if` and the parser both need.

/// An integer literal, before it is given a type.
pub(crate) struct IntegerLiteral {
    pub value: u64,
    pub is_decimal: bool,
    pub has_unsigned_suffix: bool,
    pub has_long_suffix: bool,
}

/// Whether a preprocessing number is meant as a floating-point literal.
pub(crate) fn is_floating(text: &str) -> bool {
    let is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    text.contains(if is_hexadecimal { ['.', 'p', 'P'] } else { ['.', 'e', 'E'] })
}

pub(crate) fn integer(text: &str) -> Result<IntegerLiteral, String> {
    let (radix, rest) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        [b'0', ..] => (8, text),
        _ => (10, text),
    };
    let (digits, suffix) =
        rest.split_at(rest.find(|digit: char| !digit.is_digit(radix)).unwrap_or(rest.len()));
    let length =
        suffix.strip_prefix(['u', 'U']).or(suffix.strip_suffix(['u', 'U'])).unwrap_or(suffix);
    if digits.is_empty() || !matches!(length, "" | "l" | "L" | "ll" | "LL") {
        return Err(format!("'{text}' is not a valid number"));
    }
    Ok(IntegerLiteral {
        value: u64::from_str_radix(digits, radix)
            .map_err(|_| format!("'{text}' does not fit in 64 bits"))?,
        is_decimal: radix == 10,
        has_unsigned_suffix: length.len() < suffix.len(),
        has_long_suffix: !length.is_empty(),
    })
}

/// The value of a character literal, which is spelled with its quotes.
pub(crate) fn character(text: &str) -> Result<i32, String> {
    match string(text)?[..] {
        [] => Err("a character literal cannot be empty".into()),
        [byte] => Ok(i32::from(byte as i8)),
        ref bytes => Ok(bytes.iter().fold(0, |value, &byte| value << 8 | i32::from(byte))),
    }
}

/// The bytes of a string literal, which is spelled with its quotes. There is no terminating zero.
pub(crate) fn string(text: &str) -> Result<Vec<u8>, String> {
    if text.starts_with('L') {
        return Err("OpenCL C has no wide characters".into());
    }
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = &text[1..text.len() - 1];
    while let Some((plain, escaped)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        rest =
            unescape(escaped, &mut bytes).ok_or("this literal has an invalid escape sequence")?;
    }
    bytes.extend(rest.bytes());
    Ok(bytes)
}

/// Appends the meaning of the escape sequence whose backslash came just before `text`, and returns what follows it.
fn unescape<'a>(text: &'a str, bytes: &mut Vec<u8>) -> Option<&'a str> {
    let number = |text: &'a str, radix: u32, most_digits: usize| {
        let length =
            text.chars().take(most_digits).take_while(|digit| digit.is_digit(radix)).count();
        Some((u32::from_str_radix(&text[..length], radix).ok()?, &text[length..]))
    };
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let (character, rest) = match first {
        '0'..='7' | 'x' => {
            let (value, rest) =
                if first == 'x' { number(after, 16, usize::MAX) } else { number(text, 8, 3) }?;
            bytes.push(u8::try_from(value).ok()?);
            return Some(rest);
        }
        'u' | 'U' => {
            let (value, rest) = number(after, 16, if first == 'u' { 4 } else { 8 })?;
            (char::from_u32(value)?, rest)
        }
        'a' => ('\x07', after),
        'b' => ('\x08', after),
        'e' => ('\x1b', after),
        'f' => ('\x0c', after),
        'n' => ('\n', after),
        'r' => ('\r', after),
        't' => ('\t', after),
        'v' => ('\x0b', after),
        other => (other, after),
    };
    bytes.extend(character.encode_utf8(&mut [0; 4]).bytes());
    Some(rest)
}
