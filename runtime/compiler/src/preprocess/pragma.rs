//! `#pragma` and `_Pragma`. As the specification asks, an unknown pragma is ignored.

use super::token::{Punct, Token, TokenKind};
use super::{Preprocessor, literal};
use crate::diagnostics::Result;
use crate::source::Position;

impl Preprocessor<'_, '_> {
    pub(super) fn pragma(&mut self, line: &[Token]) {
        let Some(position) = line.first().map(|first| first.position) else { return };
        let spellings: Vec<String> = line.iter().map(|&token| self.spell(&[token])).collect();
        match spellings.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["once"] => {
                let (path, bytes) = (self.file().path.clone(), self.file().bytes.clone());
                self.once_paths.insert(path);
                self.once_contents.insert(bytes);
            }
            ["OPENCL", "EXTENSION", "all" | "cl_khr_fp16", ":", "disable", ..] => {
                self.output.half_switches.push((self.output.tokens.len(), false));
            }
            ["OPENCL", "EXTENSION", "cl_khr_fp16", ":", "enable", ..] => {
                self.output.half_switches.push((self.output.tokens.len(), true));
            }
            ["OPENCL", "EXTENSION", "all", ":", "enable", ..] => {
                self.session.warning(position, "extensions can only be enabled one by one");
            }
            ["OPENCL", "EXTENSION", name, ":", _, ..]
                if self.session.dialect.has_extension(name) => {}
            // Programs enable extensions that they never use, and other compilers only warn about it.
            ["OPENCL", "EXTENSION", name, ":", "enable" | "disable", ..] => {
                self.session
                    .warning(line[2].position, format!("the extension '{name}' is not supported"));
            }
            ["OPENCL", "FP_CONTRACT", "ON" | "OFF" | "DEFAULT"] => {}
            ["OPENCL", ..] => self
                .session
                .warning(position, "this OpenCL pragma is not understood, and is ignored"),
            ["pack", "(", ref operands @ .., ")"] => self.pack(operands, position),
            [action @ ("push_macro" | "pop_macro"), "(", quoted, ")"] => {
                let name = self.session.names.intern(quoted.trim_matches('"'));
                let slot = self.slot(name);
                if action == "push_macro" {
                    slot.saved.push(slot.definition.clone());
                } else if let Some(saved) = slot.saved.pop() {
                    slot.definition = saved;
                }
            }
            _ => {}
        }
    }

    fn pack(&mut self, operands: &[&str], position: Position) {
        if operands.is_empty() {
            self.pack = None;
        }
        for &operand in operands {
            match operand {
                "," => {}
                "push" => self.pack_stack.push(self.pack),
                "pop" => self.pack = self.pack_stack.pop().flatten(),
                "1" | "2" | "4" | "8" | "16" => self.pack = operand.parse().ok(),
                _ => self
                    .session
                    .warning(position, format!("'{operand}' is ignored in #pragma pack")),
            }
        }
        self.output.packing.push((self.output.tokens.len(), self.pack));
    }

    /// Applies `_Pragma`, which has just been read.
    pub(super) fn pragma_operator(&mut self, operator: Token) -> Result<()> {
        let (open, operand, close) =
            (self.next_expanded()?, self.next_expanded()?, self.next_expanded()?);
        if !open.is(Punct::OpenParen)
            || operand.kind != TokenKind::String
            || !close.is(Punct::CloseParen)
        {
            return Err(self
                .session
                .error(operator.position, "_Pragma takes a string literal in parentheses"));
        }
        let session = &mut *self.session;
        let bytes = literal::string(&session.names[operand.text])
            .map_err(|why| session.error(operand.position, why))?;
        self.charge(bytes.len(), operator.position)?;
        let mut line = self.tokenize_line(&String::from_utf8_lossy(&bytes));
        line.iter_mut().for_each(|token| token.position = operator.position);
        self.pragma(&line);
        Ok(())
    }
}
