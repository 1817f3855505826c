//! Finds a relation by its name.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use super::declaration::RelationId;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Names {
    /// Those of an image. They are sorted, so that no table has to be built for a few searches.
    stored: Vec<(&'static [u8], RelationId)>,
    #[serde(skip)]
    added: FxHashMap<Box<str>, RelationId>,
}

impl Names {
    pub fn get(&self, name: &str) -> Option<RelationId> {
        let found = (self.stored).binary_search_by_key(&name.as_bytes(), |entry| entry.0);
        match found {
            Ok(at) => Some(self.stored[at].1),
            Err(_) => self.added.get(name).copied(),
        }
    }

    pub fn add(&mut self, name: &str, relation: RelationId) {
        self.added.insert(name.into(), relation);
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let added = self.added.iter().map(|(name, &id)| (name.as_bytes(), id));
        let mut all: Vec<_> = added
            .chain(self.stored.iter().map(|it| (it.0, it.1)))
            .collect();
        all.sort_unstable();
        all.serialize(serializer)
    }
}
