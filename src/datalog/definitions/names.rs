//! Finds numbers by their names.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use super::declaration::RelationId;
use super::lists::{Strings, Words};

/// Names, each with a number. They are sorted by their digests, so one in an image needs no table to be built.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct NameList {
    digests: Words,
    names: Strings,
    numbers: Words,
}

/// Unlike a hash table's hash, it is the same on the machine that wrote the image.
fn digest(name: &[u8]) -> u32 {
    let mix = |digest: u32, &byte| digest.wrapping_mul(33).wrapping_add(u32::from(byte));
    name.iter().fold(0, mix)
}

impl NameList {
    pub fn new<'a>(entries: impl Iterator<Item = (&'a [u8], u32)>) -> Self {
        let mut all = Vec::from_iter(entries.map(|(name, number)| (digest(name), name, number)));
        all.sort_unstable();
        Self {
            digests: all.iter().map(|entry| entry.0).collect(),
            names: Strings::new(&Vec::from_iter(all.iter().map(|entry| entry.1))),
            numbers: all.iter().map(|entry| entry.2).collect(),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&[u8], u32)> {
        (0..self.digests.len()).map(|at| (self.names.get(at), self.numbers.get(at)))
    }

    /// The numbers that have this name, from the least.
    pub fn numbers_of(&self, name: &str) -> impl Iterator<Item = u32> {
        let digest = digest(name.as_bytes());
        (self.digests.first_from(digest)..self.digests.len())
            .take_while(move |&at| self.digests.get(at) == digest)
            .filter(|&at| self.names.get(at) == name.as_bytes())
            .map(|at| self.numbers.get(at))
    }
}

/// Those of a program's relations.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Names {
    stored: NameList,
    #[serde(skip)]
    added: FxHashMap<Box<str>, RelationId>,
}

impl Names {
    pub fn get(&self, name: &str) -> Option<RelationId> {
        let stored = || self.stored.numbers_of(name).next().map(RelationId);
        self.added.get(name).copied().or_else(stored)
    }

    pub fn add(&mut self, name: &str, relation: RelationId) {
        self.added.insert(name.into(), relation);
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let added = (self.added.iter()).map(|(name, id)| (name.as_bytes(), id.0));
        NameList::new(added.chain(self.stored.entries())).serialize(serializer)
    }
}
