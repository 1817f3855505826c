//! Interned maps and pairs.

use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxHashMap;

use super::numbers::Numbers;
use crate::datalog::symbols::{ABSENT, insert_id, spread};

type Entry = (u32, u32);

/// Where a map's entries are, and what can be told of them without a search.
#[derive(Debug, Clone, Copy, Default)]
struct Head {
    start: usize,
    len: u32,
    /// A sum over the entries, so that a change to one needs no look at the others.
    hash: u32,
    /// Has the `bit` of each key.
    keys: u64,
}

impl Head {
    #[inline]
    fn range(self) -> Range<usize> {
        self.start..self.start + self.len as usize
    }
}

#[inline]
fn bit(key: u32) -> u64 {
    1 << (key % 64)
}

#[inline]
fn hash_of((key, value): Entry) -> u32 {
    let mixed = (u64::from(key) << 32 | u64::from(value)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}

/// Maps from numbers to symbols, each a slice sorted by key. Equal maps have the same id.
#[derive(Debug, Default)]
pub struct Maps {
    buffer: Vec<Entry>,
    /// Those of the ids from 1 on.
    heads: Vec<Head>,
    /// Each id after its hash, so that growing the table reads no head.
    ids: HashTable<(u32, u32)>,
}

impl Maps {
    pub const EMPTY: u32 = 0;

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buffer[..]) + self.heads.len() * 32
    }

    #[inline]
    fn head(&self, map: u32) -> Head {
        let head = self.heads.get(map.wrapping_sub(1) as usize);
        head.copied().unwrap_or_default()
    }

    #[inline]
    fn range(&self, map: u32) -> Range<usize> {
        self.head(map).range()
    }

    #[inline]
    pub fn entries(&self, map: u32) -> &[Entry] {
        &self.buffer[self.range(map)]
    }

    /// Interns the entries that were appended to the buffer from `start` on.
    fn seal(&mut self, start: usize) -> u32 {
        let hashes = self.buffer[start..].iter().map(|&entry| hash_of(entry));
        self.seal_hashed(start, hashes.fold(0, u32::wrapping_add))
    }

    fn seal_hashed(&mut self, start: usize, hash: u32) -> u32 {
        let entries = &self.buffer[start..];
        if entries.is_empty() {
            return Self::EMPTY;
        }
        let is_same = |&(own, id): &(u32, u32)| own == hash && self.entries(id) == entries;
        if let Some(&(_, id)) = self.ids.find(spread(hash), is_same) {
            self.buffer.truncate(start);
            return id;
        }
        self.heads.push(Head {
            start,
            len: entries.len() as u32,
            hash,
            keys: entries.iter().fold(0, |keys, entry| keys | bit(entry.0)),
        });
        let id = self.heads.len() as u32;
        insert_id(&mut self.ids, hash, id);
        id
    }

    #[inline]
    pub fn get(&self, map: u32, key: u32) -> u32 {
        let head = self.head(map);
        if head.keys & bit(key) == 0 {
            return ABSENT;
        }
        let entries = &self.buffer[head.range()];
        entries
            .binary_search_by_key(&key, |entry| entry.0)
            .map_or(ABSENT, |at| entries[at].1)
    }

    #[inline]
    pub fn has(&self, map: u32, value: u32) -> bool {
        self.entries(map).iter().any(|entry| entry.1 == value)
    }

    #[inline]
    pub fn put(&mut self, map: u32, key: u32, value: u32) -> u32 {
        match value == ABSENT && self.head(map).keys & bit(key) == 0 {
            true => map,
            false => self.change(map, key, value),
        }
    }

    fn change(&mut self, map: u32, key: u32, value: u32) -> u32 {
        let (mut hash, range) = (self.head(map).hash, self.range(map));
        let at = range.start + self.entries(map).partition_point(|entry| entry.0 < key);
        let old = self.buffer[at..range.end].first().copied();
        let old = old.filter(|entry| entry.0 == key);
        if old.map_or(ABSENT, |entry| entry.1) == value {
            return map;
        }
        let (start, after) = (self.buffer.len(), at + usize::from(old.is_some()));
        self.buffer.extend_from_within(range.start..at);
        if value != ABSENT {
            self.buffer.push((key, value));
            hash = hash.wrapping_add(hash_of((key, value)));
        }
        self.buffer.extend_from_within(after..range.end);
        self.seal_hashed(start, hash.wrapping_sub(old.map_or(0, hash_of)))
    }

    /// The entries of both maps. Where they share a key, `winner` gives the value.
    pub fn union(&mut self, loser: u32, winner: u32) -> u32 {
        let start = self.buffer.len();
        let mut others = self.range(loser).peekable();
        for at in self.range(winner) {
            let entry = self.buffer[at];
            while let Some(other) = others.next_if(|&other| self.buffer[other].0 <= entry.0) {
                if self.buffer[other].0 < entry.0 {
                    self.buffer.push(self.buffer[other]);
                }
            }
            self.buffer.push(entry);
        }
        others.for_each(|other| self.buffer.push(self.buffer[other]));
        self.seal(start)
    }

    /// The entries that both maps have.
    pub fn intersection(&mut self, one: u32, other: u32) -> u32 {
        let mut others = self.range(other);
        self.retain(one, |maps, entry| {
            others.start += maps.buffer[others.clone()]
                .iter()
                .take_while(|other| other.0 < entry.0)
                .count();
            maps.buffer[others.clone()].first() == Some(&entry)
        })
    }

    /// The entries whose keys are listed or negative.
    #[inline]
    pub fn keep(&mut self, map: u32, numbers: &Numbers, is_listed: impl Fn(u32) -> bool) -> u32 {
        self.retain(map, |_, (key, _)| numbers.value(key) < 0 || is_listed(key))
    }

    #[inline]
    pub fn retain(&mut self, map: u32, mut keep: impl FnMut(&Self, Entry) -> bool) -> u32 {
        let range = self.range(map);
        let Some(dropped) = range.clone().find(|&at| !keep(self, self.buffer[at])) else {
            return map;
        };
        let start = self.buffer.len();
        let mut lost = hash_of(self.buffer[dropped]);
        self.buffer.extend_from_within(range.start..dropped);
        for at in dropped + 1..range.end {
            let entry = self.buffer[at];
            match keep(self, entry) {
                true => self.buffer.push(entry),
                false => lost = lost.wrapping_add(hash_of(entry)),
            }
        }
        self.seal_hashed(start, self.head(map).hash.wrapping_sub(lost))
    }
}

/// Ids for pairs of numbers.
#[derive(Debug, Default)]
pub struct Pairs {
    ids: FxHashMap<[u32; 2], u32>,
    pairs: Vec<[u32; 2]>,
}

impl Pairs {
    /// Far above any dense id, so that a pair can be a map's key beside plain numbers.
    const FIRST_ID: u32 = 1 << 30;

    pub fn bytes(&self) -> usize {
        self.pairs.len() * 32
    }

    pub fn id(&mut self, pair: [u32; 2]) -> u32 {
        *self.ids.entry(pair).or_insert_with(|| {
            self.pairs.push(pair);
            Self::FIRST_ID + self.pairs.len() as u32 - 1
        })
    }

    pub fn parts(&self, id: u32) -> Option<[u32; 2]> {
        self.pairs
            .get(id.wrapping_sub(Self::FIRST_ID) as usize)
            .copied()
    }
}
