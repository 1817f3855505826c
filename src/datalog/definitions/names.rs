//! Finds a relation by its name.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use super::declaration::RelationId;
use super::lists::{Strings, Words};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Names {
    stored: Stored,
    #[serde(skip)]
    added: FxHashMap<Box<str>, RelationId>,
}

/// Those of an image, sorted by their digests, so that no table has to be built at a start.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Stored {
    digests: Words,
    names: Strings,
    relations: Words,
}

impl Stored {
    fn entry(&self, at: usize) -> (u32, &[u8], u32) {
        (
            self.digests.get(at),
            self.names.get(at),
            self.relations.get(at),
        )
    }
}

/// Unlike a hash table's hash, it is the same on the machine that wrote the image.
fn digest(name: &str) -> u32 {
    let mix = |digest: u32, byte| digest.wrapping_mul(33).wrapping_add(u32::from(byte));
    name.bytes().fold(0, mix)
}

impl Names {
    pub fn get(&self, name: &str) -> Option<RelationId> {
        if let Some(&relation) = self.added.get(name) {
            return Some(relation);
        }
        let (digest, stored) = (digest(name), &self.stored);
        let from =
            (stored.digests.first_from(digest)..stored.digests.len()).map(|it| stored.entry(it));
        let mut alike = from.take_while(|entry| entry.0 == digest);
        let found = alike.find(|entry| entry.1 == name.as_bytes());
        found.map(|entry| RelationId(entry.2))
    }

    pub fn add(&mut self, name: &str, relation: RelationId) {
        self.added.insert(name.into(), relation);
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let added = (self.added.iter()).map(|(name, id)| (digest(name), name.as_bytes(), id.0));
        let stored = (0..self.stored.digests.len()).map(|at| self.stored.entry(at));
        let mut all: Vec<_> = added.chain(stored).collect();
        all.sort_unstable();
        let stored = Stored {
            digests: all.iter().map(|entry| entry.0).collect(),
            names: Strings::new(&Vec::from_iter(all.iter().map(|entry| entry.1))),
            relations: all.iter().map(|entry| entry.2).collect(),
        };
        stored.serialize(serializer)
    }
}
