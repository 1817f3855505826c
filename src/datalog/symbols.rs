//! Interned text.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

/// The symbol `"no"`, which is what a map gives for a key that it lacks.
pub const ABSENT: u32 = 0;

/// Gives each distinct slice a dense id. All slices share one buffer.
#[derive(Debug, Clone, Default)]
pub struct Interner {
    /// Where each slice ends in the buffer.
    ends: Vec<usize>,
    /// Each id after half of its hash, so that growing the table reads no slice.
    ids: HashTable<(u32, u32)>,
}

/// A hash table looks at both ends of a hash.
#[inline]
pub fn spread(half: u32) -> u64 {
    u64::from(half) << 32 | u64::from(half)
}

/// Adds an id after its hash. A small table grows fourfold, since it is soon dropped and moving costs more than room.
#[inline]
pub fn insert_id(ids: &mut HashTable<(u32, u32)>, half: u32, id: u32) {
    const SMALL: usize = 1 << 15;
    let hash = |entry: &(u32, u32)| spread(entry.0);
    if ids.len() == ids.capacity() && ids.len() < SMALL {
        ids.reserve(3 * ids.len(), hash);
    }
    ids.insert_unique(spread(half), (half, id), hash);
}

impl Interner {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The place of a slice in the buffer. It is empty for an id that was never given out.
    #[inline]
    pub fn range(&self, id: u32) -> Range<usize> {
        let Some(&end) = self.ends.get(id as usize) else {
            return 0..0;
        };
        id.checked_sub(1)
            .map_or(0, |before| self.ends[before as usize])..end
    }

    /// The id of the slice with this hash that `is_match` accepts.
    #[inline]
    pub fn find(&self, hash: u64, is_match: impl Fn(Range<usize>) -> bool) -> Option<u32> {
        let half = hash as u32;
        let is_same = |&(own, id): &(u32, u32)| own == half && is_match(self.range(id));
        let found = self.ids.find(spread(half), is_same);
        found.map(|&(_, id)| id)
    }

    /// Gives an id to the new slice that ends the buffer at `end`.
    pub fn add(&mut self, hash: u64, end: usize) -> u32 {
        let id = self.ends.len() as u32;
        self.ends.push(end);
        insert_id(&mut self.ids, hash as u32, id);
        id
    }

    pub fn bytes(&self) -> usize {
        self.len() * 32
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<&str>", into = "Vec<String>")]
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

    fn search(&self, hash: u64, text: &str) -> Option<u32> {
        let is_match = |range| &self.buffer.as_bytes()[range] == text.as_bytes();
        self.interner.find(hash, is_match)
    }

    pub fn find(&self, text: &str) -> Option<u32> {
        self.search(FxBuildHasher.hash_one(text), text)
    }

    pub fn intern(&mut self, text: &str) -> u32 {
        let hash = FxBuildHasher.hash_one(text);
        self.search(hash, text).unwrap_or_else(|| {
            self.buffer.push_str(text);
            self.interner.add(hash, self.buffer.len())
        })
    }

    pub fn text(&self, id: u32) -> &str {
        &self.buffer[self.interner.range(id)]
    }
}

// Hashes differ between machines, so an image holds only the texts.
impl From<Vec<&str>> for Symbols {
    fn from(texts: Vec<&str>) -> Self {
        let mut symbols = Self::default();
        symbols
            .buffer
            .reserve(texts.iter().map(|it| it.len()).sum());
        symbols.interner.ends.reserve(texts.len());
        symbols.interner.ids = HashTable::with_capacity(texts.len());
        for text in texts {
            symbols.intern(text);
        }
        symbols
    }
}

impl From<Symbols> for Vec<String> {
    fn from(symbols: Symbols) -> Self {
        (0..symbols.len())
            .map(|id| symbols.text(id).into())
            .collect()
    }
}
