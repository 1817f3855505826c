//! Checked definitions as bytes, so that a build can do the work that each start would repeat.

use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Definitions, RuleSource};
use crate::datalog::options::Options;

impl Definitions {
    /// All but the sources and the options.
    pub fn to_image(&self) -> postcard::Result<Vec<u8>> {
        let mut stored = self.clone();
        for relation in stored.relations.to_mut() {
            relation.stored_heading = Some(relation.heading());
        }
        postcard::to_extend(&stored, Vec::new())
    }

    pub fn from_image(
        image: &'static [u8],
        sources: Vec<RuleSource>,
        options: Options,
    ) -> postcard::Result<Self> {
        Ok(Self {
            sources,
            options,
            ..postcard::from_bytes(image)?
        })
    }
}

/// A part that stays in the image until it is used. Most runs need few parts.
#[derive(Debug, Clone)]
pub struct Lazy<T> {
    stored: &'static [u8],
    value: OnceLock<Box<T>>,
}

impl<T> From<T> for Lazy<T> {
    fn from(value: T) -> Self {
        Self {
            stored: &[],
            value: Box::new(value).into(),
        }
    }
}

impl<T: Default> Default for Lazy<T> {
    fn default() -> Self {
        T::default().into()
    }
}

impl<T: Deserialize<'static>> Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        let read = || postcard::from_bytes(self.stored).expect("this build wrote the image");
        self.value.get_or_init(read)
    }
}

impl<T: Deserialize<'static>> DerefMut for Lazy<T> {
    fn deref_mut(&mut self) -> &mut T {
        let _: &T = self;
        self.value.get_mut().expect("it has just been read")
    }
}

impl<T: Serialize + Deserialize<'static>> Serialize for Lazy<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_extend(&**self, Vec::new());
        serializer.serialize_bytes(&bytes.map_err(serde::ser::Error::custom)?)
    }
}

impl<T> Deserialize<'static> for Lazy<T> {
    fn deserialize<D: Deserializer<'static>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self {
            stored: Deserialize::deserialize(deserializer)?,
            value: OnceLock::new(),
        })
    }
}
