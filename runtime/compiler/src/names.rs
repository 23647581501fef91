//! Interned spellings, so that tokens are small and names compare as integers.

use std::sync::Arc;

use rustc_hash::FxHashMap;

/// The spelling of a token. Equal spellings have equal symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol(u32);

impl Symbol {
    /// The empty spelling, which tokens have when their kind says it all.
    pub const EMPTY: Self = Self(0);

    /// Symbols are numbered from zero without gaps, so a vector can serve as a map.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every spelling of one compilation.
pub(crate) struct Names {
    symbols: FxHashMap<Arc<str>, Symbol>,
    spellings: Vec<Arc<str>>,
}

impl Names {
    pub fn new() -> Self {
        let mut names = Self { symbols: FxHashMap::default(), spellings: Vec::new() };
        names.intern("");
        names
    }

    pub fn intern(&mut self, spelling: &str) -> Symbol {
        if let Some(&symbol) = self.symbols.get(spelling) {
            return symbol;
        }
        let symbol = Symbol(self.spellings.len() as u32);
        let spelling: Arc<str> = spelling.into();
        self.spellings.push(spelling.clone());
        self.symbols.insert(spelling, symbol);
        symbol
    }

    /// A spelling that does not borrow the table.
    pub fn shared(&self, symbol: Symbol) -> Arc<str> {
        self.spellings[symbol.index()].clone()
    }

    /// All spellings, in the order of their symbols.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.spellings.iter().map(|spelling| &**spelling)
    }
}

impl std::ops::Index<Symbol> for Names {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.spellings[symbol.index()]
    }
}
