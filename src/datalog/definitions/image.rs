//! Parts of an image, which holds a compiled program as bytes so that no start has to compile it.

use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

impl<T: Deserialize<'static>> Lazy<T> {
    /// One that is in no image, and that only [`Self::get_or_make`] can give.
    pub fn unmade() -> Self {
        Self {
            stored: &[],
            value: OnceLock::new(),
        }
    }

    #[inline]
    pub fn get_or_make(&self, make: impl FnOnce() -> T) -> &T {
        match self.stored {
            [] => self.value.get_or_init(|| make().into()),
            _ => self,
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
