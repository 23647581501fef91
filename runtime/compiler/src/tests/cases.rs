//! Small programs that are accepted, warned about or refused. They are in the `.cl` files beside this one.

use super::translate_with_headers;

pub const ACCEPTED: &str = include_str!("accepted.cl");
pub const REFUSED: &str = include_str!("refused.cl");

/// A case starts with `//# EXPECTATION`, which may end in ` @ OPTIONS`.
pub fn cases(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    file.split("//# ").skip(1).map(|case| {
        let (heading, source) = case.split_once('\n').unwrap();
        let (expectation, options) = heading.split_once(" @ ").unwrap_or((heading, ""));
        (expectation.trim(), options, source)
    })
}

#[test]
fn valid_programs_are_accepted_without_a_warning() {
    let mut failures = String::new();
    for (name, options, source) in cases(ACCEPTED) {
        let translation = translate_with_headers(source, options, &[]);
        if translation.unit.is_none() || !translation.log.is_empty() {
            failures += &format!("{name}:\n{}", translation.log);
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn invalid_programs_get_exactly_the_one_message() {
    let mut failures = String::new();
    for (message, options, source) in cases(REFUSED) {
        let translation = translate_with_headers(source, options, &[]);
        let messages = translation.log.matches(": error: ").count()
            + translation.log.matches(": warning: ").count();
        let is_warning = message.starts_with("warning: ");
        if translation.unit.is_some() != is_warning
            || messages != 1
            || !translation.log.contains(message)
        {
            failures += &format!("expected \"{message}\" for {source}{}\n", translation.log);
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
