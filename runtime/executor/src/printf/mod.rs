//! OpenCL C's `printf`, which is C99's with vectors: `%[flags][width][.precision][vN][length]conversion`.

mod float;

use crate::PRINTF_BUFFER;

/// One component of an argument.
#[derive(Clone, Copy)]
pub(crate) enum Scalar {
    Integer { bits: u64, width: u32 },
    Float(f64),
}

/// Reads at most so many bytes of the string that a pointer points to.
type ReadString<'a> = dyn FnMut(u64, usize) -> Vec<u8> + 'a;

#[derive(Clone, Copy, Default)]
struct Specification {
    is_left_justified: bool,
    /// What to put before a number that is not negative.
    positive_sign: &'static str,
    is_alternative: bool,
    pads_with_zeros: bool,
    width: usize,
    precision: Option<usize>,
    /// The bits of an integer that `hh` or `h` keeps.
    length: Option<u32>,
    conversion: u8,
}

/// The text, or `None` if the format is invalid, lacks an argument, or asks for more than can be printed.
pub(crate) fn format(
    mut format: &[u8],
    arguments: &[Vec<Scalar>],
    read: &mut ReadString<'_>,
) -> Option<Vec<u8>> {
    let (mut text, mut arguments) = (Vec::new(), arguments.iter());
    while let Some(&byte) = format.split_off_first() {
        if byte != b'%' || skip(&mut format, b"%") {
            text.push(byte);
            continue;
        }
        let specification = Specification::parse(&mut format, &mut arguments)?;
        for (index, &component) in arguments.next()?.iter().enumerate() {
            text.extend((index > 0).then_some(b','));
            specification.write(component, read, &mut text)?;
            if text.len() > PRINTF_BUFFER {
                return None;
            }
        }
    }
    Some(text)
}

fn skip(format: &mut &[u8], prefix: &[u8]) -> bool {
    format.strip_prefix(prefix).map(|rest| *format = rest).is_some()
}

/// A width or precision, which `*` takes from the arguments.
fn number<'a>(
    format: &mut &[u8],
    arguments: &mut impl Iterator<Item = &'a Vec<Scalar>>,
) -> Option<i64> {
    let number = if skip(format, b"*") {
        i64::from(arguments.next()?.first()?.integer().0 as i32)
    } else {
        let digits =
            format.split_off(..format.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
        digits.iter().fold(0, |number: i64, digit| {
            number.saturating_mul(10).saturating_add((digit - b'0').into())
        })
    };
    (number.unsigned_abs() <= PRINTF_BUFFER as u64).then_some(number)
}

impl Specification {
    fn parse<'a>(
        format: &mut &[u8],
        arguments: &mut impl Iterator<Item = &'a Vec<Scalar>>,
    ) -> Option<Self> {
        let flags =
            format.split_off(..format.iter().take_while(|byte| b"-+ #0".contains(byte)).count())?;
        let width = number(format, arguments)?;
        let precision = if skip(format, b".") {
            usize::try_from(number(format, arguments)?).ok()
        } else {
            None
        };
        // The argument says how many components it has, and how wide.
        if skip(format, b"v") {
            number(format, arguments)?;
        }
        let lengths: [(&[u8], _); 6] = [
            (b"hh", Some(8)),
            (b"hl", None),
            (b"h", Some(16)),
            (b"ll", None),
            (b"l", None),
            (b"z", None),
        ];
        let length = lengths
            .into_iter()
            .find(|(letters, _)| skip(format, letters))
            .and_then(|(_, bits)| bits);
        let has = |flag: u8| flags.contains(&flag);
        Some(Self {
            is_left_justified: has(b'-') || width < 0,
            positive_sign: [(b'+', "+"), (b' ', " ")]
                .into_iter()
                .find(|&(flag, _)| has(flag))
                .map_or("", |it| it.1),
            is_alternative: has(b'#'),
            pads_with_zeros: has(b'0'),
            width: width.unsigned_abs() as usize,
            precision,
            length,
            conversion: *format.split_off_first()?,
        })
    }

    fn write(self, value: Scalar, read: &mut ReadString<'_>, text: &mut Vec<u8>) -> Option<()> {
        let (bits, width) = value.integer();
        let unpadded = Self { pads_with_zeros: false, ..self };
        match self.conversion {
            b'c' => unpadded.pad("", &[bits as u8], text),
            b's' => unpadded.pad("", &read(bits, self.precision.unwrap_or(PRINTF_BUFFER)), text),
            b'p' => self.pad("0x", format!("{bits:x}").as_bytes(), text),
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' => {
                self.write_integer(bits, width.min(self.length.unwrap_or(64)), text)
            }
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => {
                self.write_float(value.float(), text)
            }
            _ => return None,
        }
        Some(())
    }

    fn write_integer(self, bits: u64, width: u32, text: &mut Vec<u8>) {
        let unused = 64 - width;
        let (signed, unsigned) =
            ((bits << unused).cast_signed() >> unused, bits << unused >> unused);
        let has_base = self.is_alternative && unsigned != 0;
        let (prefix, mut digits) = match self.conversion {
            b'u' => ("", unsigned.to_string()),
            b'o' => ("", format!("{unsigned:o}")),
            b'x' => (if has_base { "0x" } else { "" }, format!("{unsigned:x}")),
            b'X' => (if has_base { "0X" } else { "" }, format!("{unsigned:X}")),
            _ => (
                if signed < 0 { "-" } else { self.positive_sign },
                signed.unsigned_abs().to_string(),
            ),
        };
        if let Some(precision) = self.precision {
            let significant = digits.trim_start_matches('0');
            digits = "0".repeat(precision.saturating_sub(significant.len())) + significant;
        }
        if self.conversion == b'o' && self.is_alternative && !digits.starts_with('0') {
            digits.insert(0, '0');
        }
        let pads_with_zeros = self.pads_with_zeros && self.precision.is_none();
        Self { pads_with_zeros, ..self }.pad(prefix, digits.as_bytes(), text);
    }

    fn write_float(self, value: f64, text: &mut Vec<u8>) {
        let sign = if value.is_sign_negative() { "-" } else { self.positive_sign };
        let style = self.conversion.to_ascii_lowercase();
        let mut prefix =
            [sign, if style == b'a' && value.is_finite() { "0x" } else { "" }].concat();
        let mut digits = float::digits(value.abs(), style, self.precision, self.is_alternative);
        if self.conversion.is_ascii_uppercase() {
            prefix.make_ascii_uppercase();
            digits.make_ascii_uppercase();
        }
        let pads_with_zeros = self.pads_with_zeros && value.is_finite();
        Self { pads_with_zeros, ..self }.pad(&prefix, digits.as_bytes(), text);
    }

    fn pad(self, prefix: &str, body: &[u8], text: &mut Vec<u8>) {
        let missing = self.width.saturating_sub(prefix.len() + body.len());
        let [before, zeros, after] = match (self.is_left_justified, self.pads_with_zeros) {
            (true, _) => [0, 0, missing],
            (false, true) => [0, missing, 0],
            (false, false) => [missing, 0, 0],
        };
        let repeat = std::iter::repeat_n;
        text.extend(repeat(b' ', before).chain(prefix.bytes()).chain(repeat(b'0', zeros)));
        text.extend(body.iter().copied().chain(repeat(b' ', after)));
    }
}

/// C leaves an argument of the wrong kind undefined. Here it is converted.
impl Scalar {
    fn integer(self) -> (u64, u32) {
        match self {
            Self::Integer { bits, width } => (bits, width),
            Self::Float(number) => ((number as i64).cast_unsigned(), 64),
        }
    }

    fn float(self) -> f64 {
        match self {
            Self::Integer { bits, .. } => bits as f64,
            Self::Float(number) => number,
        }
    }
}
