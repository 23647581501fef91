//! AsciiDoc's line-level layer: comments and conditionals, read as if every extension were on.

use crate::{Error, Result};

/// How deep `ifdef` and `ifndef` may nest.
pub const MAX_CONDITIONAL_DEPTH: usize = 32;

/// A line that survives preprocessing, without its indentation.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The condition of the innermost `ifdef` block around the line.
    pub guard: Option<&'a str>,
}

struct Conditional<'a> {
    line: usize,
    condition: &'a str,
    hidden: bool,
}

pub(crate) fn lines<'a>(path: &str, text: &'a str) -> Result<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    let mut open: Vec<Conditional> = Vec::new();
    let mut comment = None;
    for (number, line) in (1..).zip(text.lines()) {
        let text = line.trim_ascii();
        if text.starts_with("////") && text.bytes().all(|byte| byte == b'/') {
            comment = comment.xor(Some(number));
        }
        if comment.is_some() || text.starts_with("//") {
            continue;
        }
        let hidden = open.last().is_some_and(|block| block.hidden);
        let guard = open.last().map(|block| block.condition);
        match directive(text) {
            Some(("endif", ..)) => {
                open.pop().ok_or_else(|| Error::at(path, number, "this `endif` closes nothing"))?;
            }
            Some((kind, condition, content)) if content.is_empty() || kind == "ifeval" => {
                if open.len() == MAX_CONDITIONAL_DEPTH {
                    let message = format!(
                        "conditionals nest deeper than the limit of {MAX_CONDITIONAL_DEPTH}"
                    );
                    return Err(Error::at(path, number, message));
                }
                open.push(Conditional {
                    line: number,
                    condition,
                    hidden: hidden || kind == "ifndef",
                });
            }
            Some(("ifdef", _, text)) if !hidden => lines.push(Line { number, text, guard }),
            None if !hidden => lines.push(Line { number, text, guard }),
            _ => {}
        }
    }
    match (comment, open.last()) {
        (Some(line), _) => Err(Error::at(path, line, "this comment block is never closed")),
        (_, Some(block)) => Err(Error::at(path, block.line, "this conditional has no `endif`")),
        _ => Ok(lines),
    }
}

/// Splits `kind::condition[content]`.
fn directive(line: &str) -> Option<(&str, &str, &str)> {
    let line = line.strip_suffix(']')?;
    let (kind, rest) = line.split_once("::")?;
    let (condition, content) = rest.split_once('[')?;
    matches!(kind, "ifdef" | "ifndef" | "ifeval" | "endif").then_some((kind, condition, content))
}
