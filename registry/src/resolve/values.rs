//! Evaluates each constant for both pointer widths, and checks the names in macros.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::Result;
use crate::c::{self, Number, Scope};
use crate::clxml::Draft;
use crate::model::{Expr, Scalar};

/// The longest chain of constants defined by one another; a longer one is taken for a cycle.
const MAX_CHAIN: usize = 16;

struct Constants<'a> {
    draft: &'a Draft,
    wide: bool,
    known: RefCell<HashMap<String, Number>>,
    depth: Cell<usize>,
}

impl Scope for Constants<'_> {
    fn wide(&self) -> bool {
        self.wide
    }

    fn constant(&self, name: &str) -> Result<Number, String> {
        if let Some(number) = self.known.borrow().get(name) {
            return Ok(number.clone());
        }
        let expression = &self
            .draft
            .hints
            .get(name)
            .ok_or_else(|| format!("unknown constant `{name}`"))?
            .expression;
        let depth = self.depth.replace(self.depth.get() + 1);
        if depth == MAX_CHAIN {
            return Err(format!(
                "it is defined by itself, or by a chain of over {MAX_CHAIN} constants"
            ));
        }
        let number =
            c::evaluate(if self.wide { &expression.bits64 } else { &expression.bits32 }, self)?;
        self.depth.set(depth);
        self.known.borrow_mut().insert(name.to_owned(), number.clone());
        Ok(number)
    }

    fn scalar(&self, ty: &str) -> Option<Scalar> {
        self.draft.model.scalar(ty)
    }
}

pub(crate) fn evaluate(draft: &mut Draft) -> Result<()> {
    let [narrow, wide] = [false, true].map(|wide| Constants {
        draft,
        wide,
        known: RefCell::default(),
        depth: Cell::new(0),
    });
    let mut results = Vec::new();
    for constant in &draft.model.constants {
        let name = &constant.name;
        let result = wide.constant(name).and_then(|number| {
            let ty = if constant.ty.is_empty() { &number.ty } else { &constant.ty };
            Ok((
                ty.clone(),
                number.text_as(ty, &wide)?,
                narrow.constant(name)?.text_as(ty, &narrow)?,
            ))
        });
        results
            .push(result.map_err(|error| draft.model.error(name, format!("`{name}`: {error}")))?);
    }
    for item in &draft.model.macros {
        let sample = substitute(&item.body, &item.params);
        c::evaluate(&sample, &wide)
            .map_err(|error| draft.model.error(&item.name, format!("`{}`: {error}", item.name)))?;
    }
    for (constant, (ty, value, value32)) in draft.model.constants.iter_mut().zip(results) {
        constant.value32 = (value32 != value).then_some(value32);
        (constant.ty, constant.value) = (ty, value);
    }
    Ok(())
}

/// A macro's body with a number for each parameter, so that evaluating it checks the rest.
fn substitute(body: &Expr, params: &[String]) -> Expr {
    let inner = |expr| Box::new(substitute(expr, params));
    match body {
        Expr::Name(name) if params.contains(name) => Expr::Literal("1U".to_owned()),
        Expr::Name(_) | Expr::Literal(_) => body.clone(),
        Expr::Unary(operator, operand) => Expr::Unary(operator.clone(), inner(operand)),
        Expr::Cast(ty, operand) => Expr::Cast(ty.clone(), inner(operand)),
        Expr::Binary(operator, left, right) => {
            Expr::Binary(operator.clone(), inner(left), inner(right))
        }
    }
}
