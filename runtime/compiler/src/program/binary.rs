//! The format of a program binary.
//!
//! A binary holds what was compiled and not the result. Compiling takes milliseconds, so this costs little, and it
//! leaves the IR free to change while every old binary still loads. It also means that no binary can make the executor
//! do what a source cannot.
//!
//! Version 1, where a number is 8 bytes, least significant first, and a string is its length and then its bytes:
//!
//! ```text
//! "CLSPECBN", the version, the kind (0 object, 1 library, 2 executable), the number of sources
//! for each source: its name, its text, its options, the number of included files
//!     for each file: its path, its text
//! the 64-bit FNV-1a hash of all that came before
//! ```

use super::{Error, ErrorKind, Inputs, ProgramKind};

const MAGIC: &[u8] = b"CLSPECBN";
const VERSION: u64 = 1;
const KINDS: [ProgramKind; 3] =
    [ProgramKind::Object, ProgramKind::Library, ProgramKind::Executable];

pub(super) fn write<'a>(
    kind: ProgramKind,
    parts: impl ExactSizeIterator<Item = &'a Inputs>,
) -> Vec<u8> {
    let mut writer = Writer(MAGIC.to_vec());
    writer.number(VERSION);
    writer.number(KINDS.iter().take_while(|&&other| other != kind).count() as u64);
    writer.number(parts.len() as u64);
    for part in parts {
        writer.string(&part.name);
        writer.string(&part.text);
        writer.string(&part.options);
        writer.number(part.files.len() as u64);
        for (path, text) in &part.files {
            writer.string(path);
            writer.string(text);
        }
    }
    writer.number(hash(&writer.0));
    writer.0
}

pub(super) fn read(bytes: &[u8]) -> Result<(ProgramKind, Vec<Inputs>), Error> {
    let mut reader =
        Reader(bytes.strip_prefix(MAGIC).ok_or_else(|| invalid("it was not made by clspec"))?);
    if let Some(version) = reader.number().filter(|&version| version != VERSION) {
        return Err(invalid(&format!(
            "its format is version {version}, and this release reads up to {VERSION}"
        )));
    }
    let is_intact =
        bytes.split_last_chunk().is_some_and(|(body, sum)| hash(body) == u64::from_le_bytes(*sum));
    let contents = is_intact.then(|| reader.contents()).flatten();
    contents.ok_or_else(|| invalid("it is damaged or cut short"))
}

pub(super) fn invalid(reason: &str) -> Error {
    Error::new(
        ErrorKind::InvalidBinary,
        format!("error: the program binary cannot be loaded: {reason}\n"),
    )
}

fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, number: u64) {
        self.0.extend(number.to_le_bytes());
    }

    fn string(&mut self, bytes: impl AsRef<[u8]>) {
        self.number(bytes.as_ref().len() as u64);
        self.0.extend(bytes.as_ref());
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self) -> Option<u64> {
        self.0.split_off(..8)?.try_into().ok().map(u64::from_le_bytes)
    }

    fn bytes(&mut self) -> Option<Vec<u8>> {
        let len = usize::try_from(self.number()?).ok()?;
        self.0.split_off(..len).map(<[u8]>::to_vec)
    }

    fn text(&mut self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }

    fn contents(&mut self) -> Option<(ProgramKind, Vec<Inputs>)> {
        let kind = *KINDS.get(usize::try_from(self.number()?).ok()?)?;
        let parts = (0..self.number()?).map(|_| self.part()).collect::<Option<_>>()?;
        let _hash = self.number()?;
        self.0.is_empty().then_some((kind, parts))
    }

    fn part(&mut self) -> Option<Inputs> {
        let (name, text, options) = (self.text()?, self.bytes()?, self.text()?);
        let files = (0..self.number()?)
            .map(|_| Some((self.text()?, self.bytes()?)))
            .collect::<Option<_>>()?;
        Some(Inputs { name, text, options, files })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Program, Source};

    /// Damage with a matching hash gets past the first check, so this reaches the reader and the compiler behind it.
    #[test]
    fn any_damage_is_an_error_or_another_program() {
        let source = Source {
            name: "k.cl",
            text: b"#include \"h\"\nkernel void k(global int* p) { *p = N + M; }",
        };
        let header = Source { name: "h", text: b"#define N 1" };
        let object = Program::compile(source, "-DM=2", &[header]).unwrap();
        let binary = Program::link(&[object], "").unwrap().to_binary();
        assert_eq!(Program::from_binary(&binary).unwrap().to_binary(), binary);

        let body = binary.len() - 8;
        for place in 0..binary.len() {
            assert_eq!(
                Program::from_binary(&binary[..place]).unwrap_err().kind(),
                ErrorKind::InvalidBinary
            );
            for flip in [1, 0x80] {
                let mut damaged = binary.clone();
                damaged[place] ^= flip;
                assert_eq!(
                    Program::from_binary(&damaged).unwrap_err().kind(),
                    ErrorKind::InvalidBinary
                );
                let sum = hash(&damaged[..body]);
                damaged[body..].copy_from_slice(&sum.to_le_bytes());
                match Program::from_binary(&damaged) {
                    Ok(program) => assert_eq!(program.to_binary(), damaged),
                    Err(error) => assert_eq!(error.kind(), ErrorKind::InvalidBinary),
                }
            }
        }
    }
}
