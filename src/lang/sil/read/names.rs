//! The names of one function's values or blocks.

use rustc_hash::FxHashMap;

use crate::ir::scan::plain_number;

/// The compiler numbers its names, as in `%12` and `bb3`, and those are found without hashing.
pub(super) struct Names<'t, Id, const N: usize> {
    prefix: [u8; N],
    /// Numbers from here up are hashed, so that memory stays in proportion to the text.
    limit: usize,
    numbered: Vec<Option<Id>>,
    /// The entries of `numbered` that are in use.
    used: Vec<usize>,
    others: FxHashMap<&'t str, Id>,
}

impl<'t, Id: Copy, const N: usize> Names<'t, Id, N> {
    pub(super) fn new(prefix: [u8; N], limit: usize) -> Self {
        Self {
            prefix,
            limit,
            numbered: Vec::new(),
            used: Vec::new(),
            others: FxHashMap::default(),
        }
    }

    pub(super) fn clear(&mut self) {
        for number in self.used.drain(..) {
            self.numbered[number] = None;
        }
        if !self.others.is_empty() {
            self.others = FxHashMap::default();
        }
    }

    #[inline]
    fn number(&self, name: &str) -> Option<usize> {
        let (prefix, digits) = name.as_bytes().split_first_chunk()?;
        let number = (*prefix == self.prefix).then(|| plain_number(digits))?? as usize;
        (number < self.limit).then_some(number)
    }

    #[inline]
    pub(super) fn get(&self, name: &str) -> Option<Id> {
        match self.number(name) {
            Some(number) => *self.numbered.get(number)?,
            None => self.others.get(name).copied(),
        }
    }

    /// Gives what the name stood for before.
    #[inline]
    pub(super) fn insert(&mut self, name: &'t str, id: Id) -> Option<Id> {
        let Some(number) = self.number(name) else {
            return self.others.insert(name, id);
        };
        if self.numbered.len() <= number {
            self.numbered.resize(number + 1, None);
        }
        self.used.push(number);
        self.numbered[number].replace(id)
    }
}
