//! The file that holds one program, in format 1.
//!
//! | part | content |
//! |---|---|
//! | line 1 | `clspec program cache 1` |
//! | line 2 | the SHA-256 of all that follows, in hexadecimal |
//! | line 3 | a [`Header`], as JSON |
//! | the rest | the binaries, one after another |

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::api::ClType;
use crate::program::declaration::{Declaration, TypeName};
use crate::program::typedefs::{Meaning, Meanings};

pub(super) const FORMAT: &str = "clspec program cache 1";

#[derive(Default)]
pub(super) struct Entry {
    pub key: String,
    pub binaries: Vec<Vec<u8>>,
    pub kernels: BTreeMap<String, Vec<Declaration>>,
    pub meanings: Meanings,
}

#[derive(Serialize, Deserialize)]
struct Header {
    key: String,
    binary_sizes: Vec<usize>,
    kernels: BTreeMap<String, Vec<Declaration>>,
    types: Vec<StoredMeaning>,
}

#[derive(Serialize, Deserialize)]
struct StoredMeaning {
    name: String,
    by_value: bool,
    built_in: Option<String>,
    size: Option<usize>,
}

impl Entry {
    /// `None` if the driver gave no binary for some device.
    pub fn encode(self) -> Option<Vec<u8>> {
        let binary_sizes: Vec<_> = self.binaries.iter().map(Vec::len).collect();
        if binary_sizes.is_empty() || binary_sizes.contains(&0) {
            return None;
        }
        let mut types = Vec::new();
        for (TypeName { name, by_value }, Meaning { built_in, size }) in self.meanings {
            let built_in = built_in.map(|built_in| built_in.to_string());
            types.push(StoredMeaning { name, by_value, built_in, size });
        }
        let header = Header { key: self.key, binary_sizes, kernels: self.kernels, types };
        let mut body = serde_json::to_vec(&header).ok()?;
        body.push(b'\n');
        body.extend(self.binaries.into_iter().flatten());
        Some([first_lines(&body).into_bytes(), body].concat())
    }

    /// `None` if the file is damaged, or of another format.
    pub fn decode(file: &[u8]) -> Option<Self> {
        let body = file.splitn(3, |&byte| byte == b'\n').nth(2)?;
        if !file.starts_with(first_lines(body).as_bytes()) {
            return None;
        }
        let mut parts = body.splitn(2, |&byte| byte == b'\n');
        let header: Header = serde_json::from_slice(parts.next()?).ok()?;
        let mut rest = parts.next()?;
        let mut entry = Self { key: header.key, kernels: header.kernels, ..Self::default() };
        for size in header.binary_sizes {
            entry.binaries.push(rest.split_off(..size)?.to_vec());
        }
        for StoredMeaning { name, by_value, built_in, size } in header.types {
            let built_in = built_in.as_deref().and_then(ClType::named);
            entry.meanings.insert(TypeName { name, by_value }, Meaning { built_in, size });
        }
        rest.is_empty().then_some(entry)
    }
}

fn first_lines(body: &[u8]) -> String {
    format!("{FORMAT}\n{:x}\n", Sha256::digest(body))
}
