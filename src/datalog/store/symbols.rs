//! Interned text.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

/// The symbol `"no"`, which is what a map gives for a key that it lacks.
pub const ABSENT: u32 = 0;

/// Gives each distinct slice a dense id. All slices share one buffer.
#[derive(Debug, Clone, Default)]
pub struct Interner {
    /// Where each slice ends in the buffer.
    ends: Vec<usize>,
    /// A slice whose hash is taken goes under the next one that is free.
    by_hash: FxHashMap<u64, u32>,
}

impl Interner {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The place of a slice in the buffer. It is empty for an id that was never given out.
    #[inline]
    pub fn range(&self, id: u32) -> std::ops::Range<usize> {
        let Some(&end) = self.ends.get(id as usize) else {
            return 0..0;
        };
        id.checked_sub(1)
            .map_or(0, |before| self.ends[before as usize])..end
    }

    /// The id of the slice that `is_match` accepts, or else the hash to `add` it under.
    #[inline]
    pub fn find(
        &self,
        mut hash: u64,
        is_match: impl Fn(std::ops::Range<usize>) -> bool,
    ) -> Result<u32, u64> {
        while let Some(&id) = self.by_hash.get(&hash) {
            if is_match(self.range(id)) {
                return Ok(id);
            }
            hash = hash.wrapping_add(1);
        }
        Err(hash)
    }

    pub fn add(&mut self, hash: u64, end: usize) -> u32 {
        let id = self.ends.len() as u32;
        self.ends.push(end);
        self.by_hash.insert(hash, id);
        id
    }

    pub fn bytes(&self) -> usize {
        self.len() * 32
    }
}

#[derive(Debug, Clone, Default)]
pub struct Symbols {
    buffer: String,
    interner: Interner,
}

impl Symbols {
    pub fn with_absent() -> Self {
        let mut symbols = Self::default();
        symbols.intern("no");
        symbols
    }

    pub fn len(&self) -> u32 {
        self.interner.len() as u32
    }

    pub fn bytes(&self) -> usize {
        self.buffer.len() + self.interner.bytes()
    }

    fn search(&self, text: &str) -> Result<u32, u64> {
        let is_match = |range| &self.buffer.as_bytes()[range] == text.as_bytes();
        self.interner.find(FxBuildHasher.hash_one(text), is_match)
    }

    pub fn find(&self, text: &str) -> Option<u32> {
        self.search(text).ok()
    }

    pub fn intern(&mut self, text: &str) -> u32 {
        self.search(text).unwrap_or_else(|hash| {
            self.buffer.push_str(text);
            self.interner.add(hash, self.buffer.len())
        })
    }

    pub fn text(&self, id: u32) -> &str {
        &self.buffer[self.interner.range(id)]
    }
}
