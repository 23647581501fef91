//! What the stored formats share: a version that is checked before anything else is read.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result, SourceFile};

/// The part of a file that every version of every format has.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

/// Parses a TOML file whose `format` is at most `newest`.
pub(crate) fn from_toml<T: DeserializeOwned>(file: &SourceFile, newest: u32) -> Result<T> {
    toml_format(file, newest)?;
    toml::from_str(file.text()).map_err(|error| toml_error(file, &error))
}

/// The `format` of a TOML file, if it is at most `newest`.
pub(crate) fn toml_format(file: &SourceFile, newest: u32) -> Result<u32> {
    let Versioned { format } =
        toml::from_str(file.text()).map_err(|error| toml_error(file, &error))?;
    check_format(file, format, newest)?;
    Ok(format)
}

pub(crate) fn toml_error(file: &SourceFile, error: &toml::de::Error) -> Error {
    file.locate(error.span().map_or(0, |span| span.start)).error(error.message())
}

/// Parses a JSON file whose `format` is at most `newest`.
pub(crate) fn from_json<T: DeserializeOwned>(file: &SourceFile, newest: u32) -> Result<T> {
    check_format(file, parse_json::<Versioned>(file)?.format, newest)?;
    parse_json(file)
}

pub(crate) fn parse_json<T: DeserializeOwned>(file: &SourceFile) -> Result<T> {
    serde_json::from_str(file.text()).map_err(|error| Error::at(file.name(), error.line(), error))
}

fn check_format(file: &SourceFile, found: u32, newest: u32) -> Result<()> {
    if (1..=newest).contains(&found) {
        return Ok(());
    }
    let at = file.locate(file.text().find("format").unwrap_or(0));
    Err(at.error(format!(
        "format {found} is unknown to this clspec, which reads formats 1 to {newest}"
    )))
}
