//! Compares JSON that may have gained fields.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Checks that `found` has all that `expected` has. Objects may have more fields; lists must be as long.
pub fn check_contains(found: &Value, expected: &Value) -> Result<()> {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            for (key, expected) in expected {
                let found = found.get(key).with_context(|| format!("`{key}` is missing"))?;
                check_contains(found, expected).with_context(|| format!("in `{key}`"))?;
            }
        }
        (Value::Array(found), Value::Array(expected)) => {
            ensure!(found.len() == expected.len(), "{} items, not {}", found.len(), expected.len());
            for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
                check_contains(found, expected).with_context(|| format!("in item {index}"))?;
            }
        }
        _ => ensure!(found == expected, "found {found}, not {expected}"),
    }
    Ok(())
}
