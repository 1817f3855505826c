//! Op names, interned for the whole process so that functions can move between modules.

use std::sync::{LazyLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The name of an op, such as `memref.alloc`. Each distinct name is stored once and never freed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(u32);

#[derive(Default)]
struct Names {
    ids: FxHashMap<&'static str, Name>,
    texts: Vec<&'static str>,
}

static NAMES: LazyLock<RwLock<Names>> = LazyLock::new(RwLock::default);

impl Name {
    /// Interns `text`. This takes a lock, so readers keep a cache in front of it.
    pub fn new(text: &str) -> Self {
        let mut names = NAMES.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(&name) = names.ids.get(text) {
            return name;
        }
        let text: &'static str = Box::leak(text.into());
        let name = Self(names.texts.len() as u32);
        names.texts.push(text);
        names.ids.insert(text, name);
        name
    }

    /// The name as written in generic form.
    pub fn as_str(self) -> &'static str {
        NAMES.read().unwrap_or_else(PoisonError::into_inner).texts[self.index()]
    }

    /// A small number that is unique to the name. It depends on threads, so nothing may be ordered by it.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

impl std::fmt::Debug for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::new(&text))
    }
}
