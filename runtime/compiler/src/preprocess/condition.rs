//! Evaluates the expression of `#if` and `#elif`, in 64-bit integers.

use super::token::{Punct, Token, TokenKind};
use super::{Preprocessor, literal};
use crate::diagnostics::{Reported, Result};
use crate::limits;
use crate::session::Session;
use crate::source::Position;

#[derive(Clone, Copy)]
struct Value {
    bits: u64,
    is_unsigned: bool,
}

impl Value {
    fn signed(value: impl Into<i64>) -> Self {
        Self { bits: value.into() as u64, is_unsigned: false }
    }

    fn exact(self) -> i128 {
        if self.is_unsigned { self.bits.into() } else { (self.bits as i64).into() }
    }
}

impl Preprocessor<'_, '_> {
    pub(super) fn condition(&mut self, directive: Token, line: &[Token]) -> Result<bool> {
        self.in_condition = true;
        let tokens = self.expand_in_isolation(line.to_vec());
        self.in_condition = false;
        let mut evaluator = Evaluator {
            session: self.session,
            rest: &tokens?,
            latest: directive.position,
            nesting: 0,
        };
        let value = evaluator.conditional(true)?;
        if evaluator.next().is_some() {
            return Err(evaluator.error("expected an operator in this condition"));
        }
        Ok(value.bits != 0)
    }

    /// Applies the operator `defined`, which has just been read.
    pub(super) fn defined(&mut self, operator: Token) -> Result<Token> {
        let first = self.next_unexpanded()?;
        let is_bracketed = first.is(Punct::OpenParen);
        let name = if is_bracketed { self.next_unexpanded()? } else { first };
        if name.kind != TokenKind::Word
            || (is_bracketed && !self.next_unexpanded()?.is(Punct::CloseParen))
        {
            return Err(self
                .session
                .error(operator.position, "'defined' takes the name of a macro"));
        }
        let is_defined = self.is_defined(name.text);
        Ok(self.number(is_defined.into(), operator))
    }
}

/// Each method takes `is_live`, which is false in an operand that `&&`, `||` or `?:` leaves out.
struct Evaluator<'a, 'options> {
    session: &'a mut Session<'options>,
    rest: &'a [Token],
    latest: Position,
    nesting: usize,
}

impl Evaluator<'_, '_> {
    fn next(&mut self) -> Option<Token> {
        self.rest.split_off_first().copied().inspect(|token| self.latest = token.position)
    }

    fn eat(&mut self, punct: Punct) -> bool {
        self.rest.first().is_some_and(|token| token.is(punct)) && self.next().is_some()
    }

    fn expect(&mut self, punct: Punct) -> Result<()> {
        if self.eat(punct) {
            Ok(())
        } else {
            Err(self.error(format!("expected '{}' after this", punct.spelling())))
        }
    }

    fn error(&mut self, message: impl Into<String>) -> Reported {
        self.session.error(self.latest, message)
    }

    fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        if self.nesting == limits::NESTING {
            return Err(
                self.error(format!("this condition nests more than {} deep", limits::NESTING))
            );
        }
        self.nesting += 1;
        let value = rule(self);
        self.nesting -= 1;
        value
    }

    fn conditional(&mut self, is_live: bool) -> Result<Value> {
        let condition = self.binary(0, is_live)?;
        if !self.eat(Punct::Question) {
            return Ok(condition);
        }
        let holds = condition.bits != 0;
        let then = self.nested(|this| this.conditional(is_live && holds))?;
        self.expect(Punct::Colon)?;
        let otherwise = self.nested(|this| this.conditional(is_live && !holds))?;
        let bits = if holds { then.bits } else { otherwise.bits };
        Ok(Value { bits, is_unsigned: then.is_unsigned || otherwise.is_unsigned })
    }

    /// Reads operators that bind more tightly than `floor`.
    fn binary(&mut self, floor: u8, is_live: bool) -> Result<Value> {
        let mut left = self.unary(is_live)?;
        while let Some(TokenKind::Punct(operator)) = self.rest.first().map(|token| token.kind)
            && let Some(precedence) = operator.precedence().filter(|&precedence| precedence > floor)
        {
            self.next();
            let is_decided = (operator == Punct::And && left.bits == 0)
                || (operator == Punct::Or && left.bits != 0);
            let right = self.nested(|this| this.binary(precedence, is_live && !is_decided))?;
            if is_live && right.bits == 0 && matches!(operator, Punct::Slash | Punct::Percent) {
                return Err(self.error("division by zero in a condition"));
            }
            left = apply(operator, left, right);
        }
        Ok(left)
    }

    fn unary(&mut self, is_live: bool) -> Result<Value> {
        let Some(token) = self.next() else {
            return Err(self.error("expected a value after this"));
        };
        let text = self.session.names.shared(token.text);
        match token.kind {
            // `true` is a macro or a keyword in other compilers, and counts as one in both cases.
            TokenKind::Word => Ok(Value::signed(&*text == "true")),
            TokenKind::Character => {
                literal::character(&text).map(Value::signed).map_err(|why| self.error(why))
            }
            TokenKind::Number if !literal::is_floating(&text) => {
                let integer = literal::integer(&text).map_err(|why| self.error(why))?;
                let is_unsigned =
                    integer.has_unsigned_suffix || i64::try_from(integer.value).is_err();
                Ok(Value { bits: integer.value, is_unsigned })
            }
            TokenKind::Punct(Punct::OpenParen) => loop {
                let value = self.nested(|this| this.conditional(is_live))?;
                if !self.eat(Punct::Comma) {
                    return self.expect(Punct::CloseParen).map(|()| value);
                }
            },
            TokenKind::Punct(
                operator @ (Punct::Plus | Punct::Minus | Punct::Tilde | Punct::Bang),
            ) => {
                let operand = self.nested(|this| this.unary(is_live))?;
                Ok(match operator {
                    Punct::Minus => Value { bits: operand.bits.wrapping_neg(), ..operand },
                    Punct::Tilde => Value { bits: !operand.bits, ..operand },
                    Punct::Bang => Value::signed(operand.bits == 0),
                    _ => operand,
                })
            }
            _ => Err(self.error("expected an integer in this condition")),
        }
    }
}

fn apply(operator: Punct, left: Value, right: Value) -> Value {
    let is_unsigned = left.is_unsigned || right.is_unsigned;
    let (a, b) = (Value { is_unsigned, ..left }.exact(), Value { is_unsigned, ..right }.exact());
    let count = right.bits.min(64) as u32;
    let result = match operator {
        Punct::Or => return Value::signed(a != 0 || b != 0),
        Punct::And => return Value::signed(a != 0 && b != 0),
        Punct::Equal => return Value::signed(a == b),
        Punct::NotEqual => return Value::signed(a != b),
        Punct::Less => return Value::signed(a < b),
        Punct::Greater => return Value::signed(a > b),
        Punct::LessEqual => return Value::signed(a <= b),
        Punct::GreaterEqual => return Value::signed(a >= b),
        Punct::ShiftLeft => return Value { bits: (left.exact() << count) as u64, ..left },
        Punct::ShiftRight => return Value { bits: (left.exact() >> count) as u64, ..left },
        Punct::Pipe => a | b,
        Punct::Caret => a ^ b,
        Punct::Ampersand => a & b,
        Punct::Plus => a + b,
        Punct::Minus => a - b,
        Punct::Star => a.wrapping_mul(b),
        Punct::Slash => a.checked_div(b).unwrap_or(0),
        _ => a.checked_rem(b).unwrap_or(0),
    };
    Value { bits: result as u64, is_unsigned }
}
