//! AsciiDoc's line-level layer: comments and conditionals, read as if every extension were on.

use super::markup::{ERRORS_MARK, is_fence};
use super::syntax::Line;
use crate::{Error, Result};

/// How deep `ifdef` and `ifndef` may nest.
pub const MAX_CONDITIONAL_DEPTH: usize = 32;

struct Conditional<'a> {
    line: usize,
    condition: &'a str,
    hidden: bool,
}

/// The lines that the conditionals leave. A comment is kept only in a listing, or if it is [`ERRORS_MARK`].
pub(super) fn lines<'a>(path: &str, text: &'a str) -> Result<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    let mut open: Vec<Conditional> = Vec::new();
    let mut comment_start = None;
    let mut open_fence = None;
    for (number, raw) in (1..).zip(text.lines()) {
        let text = raw.trim_ascii();
        if text.starts_with("////") && text.bytes().all(|byte| byte == b'/') {
            comment_start = comment_start.xor(Some(number));
            continue;
        }
        let is_remark = text.starts_with("//") && text != ERRORS_MARK && open_fence.is_none();
        if comment_start.is_some() || is_remark {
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
                let hidden = hidden || kind == "ifndef";
                open.push(Conditional { line: number, condition, hidden });
            }
            Some(("ifdef", _, raw)) if !hidden => lines.push(Line { number, raw, guard }),
            None if !hidden => {
                if is_fence(text) && open_fence.is_none_or(|fence| fence == text) {
                    open_fence = open_fence.xor(Some(text));
                }
                lines.push(Line { number, raw, guard });
            }
            _ => {}
        }
    }
    match (comment_start, open.last()) {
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
