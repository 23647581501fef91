//! The tables that say how accurate each floating-point operation must be.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Deserialize;

use super::Statements;
use crate::asciidoc::{Cell, Document};
use crate::model::{Accuracy, Bound, Builtins, ClType, ErrorBound, Real};
use crate::pages::claims::{Judge, Origin};
use crate::pages::prose;
use crate::{Corrections, Result};

/// `[[bound-table]]`: what one of the tables is for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TableUse {
    table: String,
    #[serde(rename = "type")]
    ty: String,
    /// When each column after the first applies.
    columns: Vec<Vec<Accuracy>>,
}

/// A row of such a table, without its markup.
pub(super) struct Row {
    operation: String,
    cells: Vec<String>,
}

pub(super) fn from_document(document: &Document, statements: &mut Statements) -> Result<()> {
    for table in document.tables() {
        if !table.titles().get(1).is_some_and(|title| title.contains("Accuracy")) {
            continue;
        }
        for row in table.rows(&document.path)? {
            let name = plain_text(&row[0]);
            // A function may be shown with its arguments. An empty row only parts the others.
            let operation = name.split('(').next().unwrap_or_default().to_owned();
            if !operation.is_empty() {
                let cells = row[1..].iter().map(plain_text).collect();
                let origin = Origin::in_document(document, row[0].line);
                statements.bounds.push(origin.claims(&table.anchor, Row { operation, cells }));
            }
        }
    }
    Ok(())
}

/// The text of a cell in single spaces, without bold and italics, and with one spelling of "at most".
fn plain_text(cell: &Cell) -> String {
    static ITALIC: LazyLock<Regex> = LazyLock::new(|| pattern("_([a-z]+)_"));
    let text = cell.text().replace("{leq}", "<= ").replace("\\<=", "<= ");
    let words = text.split_whitespace().map(|word| match word {
        // A star between spaces multiplies.
        "*" => word.to_owned(),
        _ => ITALIC.replace_all(&word.replace('*', ""), "$1").into_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

pub(super) fn resolve(
    statements: &Statements,
    corrections: &Corrections,
    builtins: &Builtins,
    judge: &mut Judge,
) -> Result<Vec<ErrorBound>> {
    let mut bounds: BTreeMap<(&str, String), Vec<ErrorBound>> = BTreeMap::new();
    for table in corrections.of::<TableUse>("bound-table")? {
        if !matches!(builtins.ty(&table.ty), Some(ClType::Scalar { is_float: true, .. })) {
            return Err(table.at().error(format!("`{}` is not a floating-point type", table.ty)));
        }
        let claims: Vec<_> =
            statements.bounds.iter().filter(|claim| claim.subject == table.table).collect();
        let rows: Vec<&Row> = claims.iter().map(|claim| &claim.value).collect();
        for claim in claims {
            let Row { operation, cells } = &claim.value;
            if cells.len() != table.columns.len() {
                let found = cells.len();
                let wanted = table.columns.len();
                let message = format!(
                    "this table has {found} columns of bounds, but its [[bound-table]] has {wanted}"
                );
                return Err(claim.origin.at.error(message));
            }
            for (column, accuracies) in table.columns.iter().enumerate() {
                for &accuracy in accuracies {
                    let Some(bound) =
                        parse(own_text(&cells[column], column, &rows), accuracy, builtins)
                    else {
                        let message =
                            format!("skipped a bound of `{operation}` that cannot be read");
                        judge.report.warn(&claim.origin.at, message);
                        continue;
                    };
                    let source = table.used();
                    let known = bounds.entry((operation, table.ty.clone())).or_default();
                    match known.iter_mut().find(|known| known.bound == bound) {
                        Some(known) => known.accuracies.push(accuracy),
                        None => known.push(ErrorBound {
                            operation: operation.clone(),
                            ty: table.ty.clone(),
                            accuracies: vec![accuracy],
                            bound,
                            sources: vec![claim.origin.source.clone(), source.clone()],
                        }),
                    }
                }
            }
        }
    }
    Ok(bounds.into_values().flatten().collect())
}

/// The text of a cell, or that of the first row which it refers to.
fn own_text<'a>(text: &'a str, column: usize, rows: &[&'a Row]) -> &'a str {
    let other =
        text.split_once("as defined for ").and_then(|(_, names)| prose::words(names).next());
    let row = rows.iter().find(|row| Some(row.operation.as_str()) == other);
    row.and_then(|row| row.cells.get(column)).map_or(text, String::as_str)
}

/// A sentence that fits one of the [`FORMS`].
struct Sentence<'a> {
    captures: Captures<'a>,
    is_embedded: bool,
    builtins: &'a Builtins,
}

impl Sentence<'_> {
    /// The value of a named group: a decimal, a power of two such as `2^-11^`, pi, or a constant of OpenCL C.
    fn number(&self, group: &str) -> Option<Real> {
        let text = self.captures.name(group)?.as_str();
        let (sign, digits) = text.strip_prefix('-').map_or((1.0, text), |digits| (-1.0, digits));
        let magnitude = if let Some(power) = digits.strip_prefix("2^") {
            2_f64.powi(power.trim_end_matches('^').parse().ok()?)
        } else if digits == "{pi}" {
            std::f64::consts::PI
        } else {
            let constant = self.builtins.constants.iter().find(|constant| constant.name == digits);
            constant.map_or(digits, |constant| &constant.value).parse().ok()?
        };
        Some(Real(sign * magnitude))
    }

    fn number_or(&self, group: &str, default: f64) -> Option<Real> {
        if self.captures.name(group).is_some() { self.number(group) } else { Some(Real(default)) }
    }

    /// The value that the sentence gives for the profile that is being read.
    fn for_profile(&self) -> Option<Real> {
        self.number(if self.is_embedded { "embedded" } else { "full" })
    }
}

type Reader = fn(&Sentence) -> Option<Bound>;

/// The ways in which a bound is written. `#name#` stands for a number, and `#name#?` for one that may be left out.
const FORMS: &[(&str, Reader)] = &[
    ("^Correctly rounded$", |_| Some(Bound::CorrectlyRounded)),
    ("^0 ulp($| for )", |_| Some(Bound::Exact)),
    ("^Implementation-defined$", |_| Some(Bound::ImplementationDefined)),
    ("^(Undefined$|Any value allowed)", |_| Some(Bound::Unbounded)),
    ("^Implemented either as a correctly rounded fma or as a multiply", |_| {
        Some(Bound::FusedOrUnfused)
    }),
    ("^<= #ulp# ulp( for [a-z ]+ values)?$", |s| Some(Bound::Ulp { ulp: s.number("ulp")? })),
    (r"^<= (#base# \+ )?#per_lane#?n ulp,", |s| {
        Some(Bound::UlpByLanes {
            base: s.number_or("base", 0.0)?,
            per_lane: s.number_or("per_lane", 1.0)?,
        })
    }),
    ("^absolute error tolerance of #error#$", |s| {
        Some(Bound::Absolute { error: s.number("error")? })
    }),
    (r"^absolute error tolerance of 'max \* max \* \(#base# \* (?<epsilon>[A-Z_]+)\)'", |s| {
        Some(Bound::AbsoluteByMagnitude {
            base: s.number("base")?,
            per_lane: Real(0.0),
            epsilon: s.number("epsilon")?,
        })
    }),
    (
        r"^absolute error tolerance of 'max \* max \* \(#per_lane#n - #less#\) \* (?<epsilon>[A-Z_]+)'",
        |s| {
            let base = Real(-s.number("less")?.0);
            Some(Bound::AbsoluteByMagnitude {
                base,
                per_lane: s.number("per_lane")?,
                epsilon: s.number("epsilon")?,
            })
        },
    ),
    (
        r"^<= #full# \+ floor\(fabs\(#scale# \* x\)\) ulp for the full profile, and <= #embedded# \+",
        |s| Some(Bound::UlpByArgument { base: s.for_profile()?, scale: s.number("scale")? }),
    ),
    (
        "^<= #full# ulp for x in the domain of #low# to #high# .*full profile, and <= #embedded# ulp",
        |s| {
            Some(Bound::UlpWithin {
                ulp: s.for_profile()?,
                low: s.number("low")?,
                high: s.number("high")?,
            })
        },
    ),
    (
        concat!(
            r"^For x in the domain \[#low#, #high#\],? the maximum absolute error is <= #error#",
            "( and larger otherwise|; otherwise .* <= #full# ulp for the full profile and <= #embedded# ulp)",
        ),
        |s| {
            let error = s.number("error")?;
            let low = s.number("low")?;
            let high = s.number("high")?;
            Some(Bound::AbsoluteWithin { error, low, high, ulp_outside: s.for_profile() })
        },
    ),
    ("For non-derived implementations, the error is <= #ulp# (ulp|ULP)", |s| {
        Some(Bound::UlpUnlessDerived { ulp: s.number("ulp")? })
    }),
];

fn parse(text: &str, accuracy: Accuracy, builtins: &Builtins) -> Option<Bound> {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let number = r"(?<$1>-?(?:2\^-?[0-9]+\^|\{pi\}|[0-9]+(?:\.[0-9]+)?(?:e-?[0-9]+)?))";
        let placeholder = pattern("#([a-z_]+)#");
        FORMS.iter().map(|(form, _)| pattern(&placeholder.replace_all(form, number))).collect()
    });
    let is_embedded = matches!(accuracy, Accuracy::Embedded | Accuracy::EmbeddedRelaxed);
    let mut forms = PATTERNS.iter().zip(FORMS);
    let (captures, read) =
        forms.find_map(|(pattern, (_, read))| Some((pattern.captures(text)?, read)))?;
    read(&Sentence { captures, is_embedded, builtins })
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
