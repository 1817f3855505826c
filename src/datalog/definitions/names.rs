//! Finds a relation by its name.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use super::declaration::RelationId;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Names {
    /// Those of an image, sorted by their digests, so that no table has to be built at a start.
    stored: Vec<(u16, &'static [u8], RelationId)>,
    #[serde(skip)]
    added: FxHashMap<Box<str>, RelationId>,
}

/// Unlike a hash table's hash, it is the same on the machine that wrote the image.
fn digest(name: &str) -> u16 {
    let mix = |digest: u16, byte| digest.wrapping_mul(33).wrapping_add(u16::from(byte));
    name.bytes().fold(0, mix)
}

impl Names {
    pub fn get(&self, name: &str) -> Option<RelationId> {
        if let Some(&relation) = self.added.get(name) {
            return Some(relation);
        }
        let digest = digest(name);
        let from = &self.stored[self.stored.partition_point(|entry| entry.0 < digest)..];
        let mut alike = from.iter().take_while(|entry| entry.0 == digest);
        let found = alike.find(|entry| entry.1 == name.as_bytes());
        found.map(|entry| entry.2)
    }

    pub fn add(&mut self, name: &str, relation: RelationId) {
        self.added.insert(name.into(), relation);
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let added = self.added.iter();
        let mut all: Vec<_> = added
            .map(|(name, &id)| (digest(name), name.as_bytes(), id))
            .collect();
        all.extend(
            self.stored
                .iter()
                .map(|&(digest, name, id)| (digest, name, id)),
        );
        all.sort_unstable();
        all.serialize(serializer)
    }
}
