//! Reads directives, and skips the groups that conditionals leave out.

use super::Preprocessor;
use super::define::Definition;
use super::literal;
use super::token::{Punct, Token, TokenKind, spell};
use crate::diagnostics::Result;
use crate::source::Position;

/// An `#if` whose `#endif` is still to come.
pub(super) struct Conditional {
    pub position: Position,
    has_taken_group: bool,
    has_else: bool,
}

impl Preprocessor<'_, '_> {
    /// Obeys the directive whose `#` has just been read.
    pub(super) fn directive(&mut self) -> Result<()> {
        let whole_line = self.take_line();
        let Some((&name, line)) = whole_line.split_first() else { return Ok(()) };
        let spelling = self.session.names.shared(name.text);
        match &*spelling {
            "define" => self.define(name, line)?,
            "undef" => {
                let undefined = self.macro_name(name, line)?;
                self.slot(undefined.text).definition = Definition::Undefined;
            }
            "include" => self.include(name, line)?,
            "if" | "ifdef" | "ifndef" => {
                let conditional = Conditional {
                    position: name.position,
                    has_taken_group: false,
                    has_else: false,
                };
                self.file().conditionals.push(conditional);
                self.start_group(&spelling, name, line)?;
            }
            "elif" | "elifdef" | "elifndef" | "else" => {
                self.start_group(spelling.trim_start_matches("el"), name, line)?
            }
            "endif" => {
                if self.file().conditionals.pop().is_none() {
                    self.session.error(name.position, "#endif without #if");
                }
            }
            "line" => {
                let operands = self.expand_in_isolation(line.to_vec())?;
                self.renumber(whole_line[whole_line.len() - 1], &operands)?;
            }
            // Other preprocessors leave `# 12 "file"` in their output.
            _ if name.kind == TokenKind::Number => {
                self.renumber(name, &whole_line[..whole_line.len().min(2)])?
            }
            "pragma" => self.pragma(line),
            "error" => {
                return Err(self
                    .session
                    .error(name.position, format!("#{}", self.spell(&whole_line))));
            }
            "warning" => {
                self.session.warning(name.position, format!("#{}", self.spell(&whole_line)))
            }
            "ident" => {}
            _ => {
                return Err(self.session.error(
                    name.position,
                    format!("unknown directive '#{}'", self.spell(&[name])),
                ));
            }
        }
        Ok(())
    }

    pub(super) fn spell(&self, tokens: &[Token]) -> String {
        spell(tokens, &self.session.names)
    }

    fn take_line(&mut self) -> Vec<Token> {
        let file = self.file();
        let line: Vec<_> = file.tokens[file.next..]
            .iter()
            .take_while(|token| !token.starts_line)
            .copied()
            .collect();
        file.next += line.len();
        line
    }

    /// Enters or skips a group of the innermost conditional. `test` is `if`, `ifdef`, `ifndef`, or else always true.
    fn start_group(&mut self, test: &str, name: Token, line: &[Token]) -> Result<()> {
        let spelling = self.spell(&[name]);
        let Some(mut conditional) = self.file().conditionals.pop() else {
            return Err(self.session.error(name.position, format!("#{spelling} without #if")));
        };
        if conditional.has_else {
            self.session.error(name.position, format!("#{spelling} after #else"));
        }
        let is_taken = match test {
            _ if conditional.has_taken_group => Ok(false),
            "if" => self.condition(name, line),
            "ifdef" | "ifndef" => self
                .macro_name(name, line)
                .map(|word| self.is_defined(word.text) == (test == "ifdef")),
            _ => Ok(true),
        };
        let is_taken = is_taken.unwrap_or(false);
        conditional.has_else |= spelling == "else";
        conditional.has_taken_group |= is_taken;
        self.file().conditionals.push(conditional);
        if !is_taken {
            self.skip_group();
        }
        Ok(())
    }

    /// Moves to the directive that ends the current group, or to the end of the file.
    fn skip_group(&mut self) {
        let Some(file) = self.files.last_mut() else { return };
        let mut depth = 0_usize;
        while let [hash, name, ..] = &file.tokens[file.next..] {
            if hash.starts_line && hash.is(Punct::Hash) && !name.starts_line {
                match &self.session.names[name.text] {
                    "if" | "ifdef" | "ifndef" => depth += 1,
                    "elif" | "elifdef" | "elifndef" | "else" | "endif" if depth == 0 => return,
                    "endif" => depth -= 1,
                    _ => {}
                }
            }
            file.next += 1;
        }
    }

    /// Obeys `#line`. `last` is a token on the directive's last line.
    fn renumber(&mut self, last: Token, operands: &[Token]) -> Result<()> {
        let names = &self.session.names;
        let line = operands.first().and_then(|number| names[number.text].parse::<u32>().ok());
        let name = match operands {
            [_] => Some(None),
            [_, name] if name.kind == TokenKind::String => {
                literal::string(&names[name.text]).ok().map(Some)
            }
            _ => None,
        };
        let (Some(line), Some(name)) = (line, name) else {
            return Err(self
                .session
                .error(last.position, "#line takes a line number, and perhaps a file name"));
        };
        self.session.sources.renumber(
            last.position,
            line,
            name.as_deref().map(String::from_utf8_lossy).as_deref(),
        );
        Ok(())
    }
}
