//! The C99 preprocessor: source text in, tokens out.
//!
//! Tokens come from a stack of open files, and from a stack of macro expansions above it. A macro is active while
//! its expansion is on the stack, and its name is marked for good when it is read during that time. This gives the
//! standard's rescanning rules in time linear in the output.

mod condition;
mod define;
mod directive;
mod expand;
mod include;
mod lexer;
pub(crate) mod literal;
mod pragma;
mod predefined;
pub(crate) mod token;

use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use self::define::MacroSlot;
use self::directive::Conditional;
use self::expand::Rescan;
use self::token::{Punct, Token, TokenKind};
use crate::diagnostics::Result;
use crate::session::Session;

/// Gives the bytes of the file at a path, if there is one.
pub(crate) type ReadFile<'a> = dyn FnMut(&str) -> Option<Vec<u8>> + 'a;

/// What the preprocessor hands to the parser.
#[derive(Default)]
pub(crate) struct Preprocessed {
    /// The last one is [`TokenKind::End`].
    pub tokens: Vec<Token>,
    /// What each `#pragma pack` has set, with the index of the first token that it applies to.
    pub packing: Vec<(usize, Option<u32>)>,
    /// Whether `cl_khr_fp16` is enabled, likewise.
    pub half_switches: Vec<(usize, bool)>,
}

/// What the last pragma before the token at `index` has set.
pub(crate) fn setting_at<T: Copy + Default>(changes: &[(usize, T)], index: usize) -> T {
    let earlier = &changes[..changes.partition_point(|&(from, _)| from <= index)];
    earlier.last().map_or(T::default(), |&(_, setting)| setting)
}

struct OpenFile {
    path: PathBuf,
    bytes: Rc<[u8]>,
    tokens: Vec<Token>,
    next: usize,
    conditionals: Vec<Conditional>,
}

struct Preprocessor<'a, 'options> {
    session: &'a mut Session<'options>,
    read: &'a mut ReadFile<'a>,
    files: Vec<OpenFile>,
    rescans: Vec<Rescan>,
    /// Indexed by symbol.
    macros: Vec<MacroSlot>,
    /// The files that have `#pragma once`. Their contents give them away under any other path.
    once_paths: FxHashSet<PathBuf>,
    once_contents: FxHashSet<Rc<[u8]>>,
    pack_stack: Vec<Option<u32>>,
    pack: Option<u32>,
    /// The next value of `__COUNTER__`.
    counter: u32,
    /// Whether the line of an `#if` is being expanded, where `defined` is an operator.
    in_condition: bool,
    source_bytes: usize,
    expanded_tokens: usize,
    nesting: usize,
    output: Preprocessed,
}

/// Preprocesses the source called `name`.
pub(crate) fn preprocess<'a>(
    session: &'a mut Session,
    name: &str,
    text: &[u8],
    read: &'a mut ReadFile<'a>,
) -> Result<Preprocessed> {
    let mut preprocessor = Preprocessor {
        session,
        read,
        files: Vec::new(),
        rescans: Vec::new(),
        macros: Vec::new(),
        once_paths: FxHashSet::default(),
        once_contents: FxHashSet::default(),
        pack_stack: Vec::new(),
        pack: None,
        counter: 0,
        in_condition: false,
        source_bytes: 0,
        expanded_tokens: 0,
        nesting: 0,
        output: Preprocessed::default(),
    };
    preprocessor
        .count_source(text.len(), |this| this.session.sources.add_file(name, b"", None).start())?;
    preprocessor.open(name.into(), text.into(), None);
    preprocessor.apply_macro_options()?;
    preprocessor.run()?;
    Ok(preprocessor.output)
}

impl Preprocessor<'_, '_> {
    fn run(&mut self) -> Result<()> {
        let pragma_operator = self.session.names.intern("_Pragma");
        loop {
            self.session.diagnostics.proceed()?;
            // An error in one use of a macro is in the log, and says nothing about the next.
            let Ok(token) = self.next_expanded() else { continue };
            if token.text == pragma_operator {
                self.pragma_operator(token).ok();
            } else if token.kind != TokenKind::End {
                self.output.tokens.push(token);
            } else {
                self.close_file();
                if self.files.is_empty() {
                    self.output.tokens.push(token);
                    return Ok(());
                }
            }
        }
    }

    /// The next token of the innermost file, after obeying the directives before it. It stays at the file's end.
    fn next_from_file(&mut self) -> Result<Token> {
        loop {
            let file = self.file();
            let token = file.tokens[file.next];
            if token.kind == TokenKind::End {
                return Ok(token);
            }
            file.next += 1;
            if !(token.starts_line && token.is(Punct::Hash)) {
                return Ok(token);
            }
            self.directive().ok();
            self.session.diagnostics.proceed()?;
        }
    }

    fn file(&mut self) -> &mut OpenFile {
        self.files.last_mut().expect("the source stays open until its last token has been read")
    }

    fn close_file(&mut self) {
        for conditional in self.files.pop().into_iter().flat_map(|file| file.conditionals) {
            self.session.error(conditional.position, "this conditional has no #endif");
        }
    }
}
