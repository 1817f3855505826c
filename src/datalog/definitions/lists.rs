//! Lists that are used where they lie in an image. A start that copied them would spend most of its time on that.

use std::borrow::Cow;
use std::ops::{Index, IndexMut, Range};

use once_cell::race::OnceBox;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Numbers of 32 bits.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Words(#[serde(borrow)] Cow<'static, [u8]>);

impl Words {
    #[inline]
    fn all(&self) -> &[[u8; 4]] {
        self.0.as_chunks().0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.all().len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> u32 {
        u32::from_le_bytes(self.all()[index])
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.all().iter().map(|&it| u32::from_le_bytes(it))
    }

    /// Those at some places, unless that range is none of theirs.
    #[inline]
    pub fn within(&self, places: Range<usize>) -> Option<impl Iterator<Item = u32>> {
        Some(
            self.all()
                .get(places)?
                .iter()
                .map(|&it| u32::from_le_bytes(it)),
        )
    }

    /// Where `word` is or would be, if they ascend.
    pub fn first_from(&self, word: u32) -> usize {
        (self.all()).partition_point(|&own| u32::from_le_bytes(own) < word)
    }
}

impl FromIterator<u32> for Words {
    fn from_iter<I: IntoIterator<Item = u32>>(words: I) -> Self {
        Self(words.into_iter().flat_map(u32::to_le_bytes).collect())
    }
}

/// Strings of bytes.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Strings {
    ends: Words,
    #[serde(borrow)]
    bytes: Cow<'static, [u8]>,
}

impl Strings {
    pub fn new(strings: &[impl AsRef<[u8]>]) -> Self {
        let mut bytes = Vec::new();
        let ends = strings.iter().map(|string| {
            bytes.extend_from_slice(string.as_ref());
            bytes.len() as u32
        });
        Self {
            ends: ends.collect(),
            bytes: bytes.into(),
        }
    }

    fn range(&self, index: usize) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |it| self.ends.get(it));
        start as usize..self.ends.get(index) as usize
    }

    pub fn get(&self, index: usize) -> &[u8] {
        &self.bytes[self.range(index)]
    }

    /// Each item as a string of its own.
    pub fn of_items<T: Serialize>(items: impl Iterator<Item = T>) -> postcard::Result<Self> {
        let items = items.map(|item| postcard::to_extend(&item, Vec::new()));
        Ok(Self::new(&items.collect::<Result<Vec<_>, _>>()?))
    }

    /// One of those items, if the strings lie in an image.
    #[cold]
    pub fn item<T: Deserialize<'static>>(&self, index: usize) -> Option<T> {
        let Cow::Borrowed(bytes @ [_, ..]) = self.bytes else {
            return None;
        };
        Some(postcard::from_bytes(&bytes[self.range(index)]).expect("this build wrote the image"))
    }
}

/// A list whose items each stay in the image until they are used, or until the list is changed.
#[derive(Debug)]
pub struct LazyList<T> {
    /// It is empty while the others are not.
    own: Vec<T>,
    stored: Strings,
    loaded: Vec<OnceBox<T>>,
}

impl<T> Default for LazyList<T> {
    fn default() -> Self {
        Self {
            own: Vec::new(),
            stored: Strings::default(),
            loaded: Vec::new(),
        }
    }
}

impl<T: Deserialize<'static>> LazyList<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.own.len() + self.loaded.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..self.len()).map(|index| &self[index])
    }

    fn read(&self, index: usize) -> T {
        self.stored.item(index).expect("an image is never copied")
    }

    pub fn to_mut(&mut self) -> &mut Vec<T> {
        for index in 0..std::mem::take(&mut self.loaded).len() {
            self.own.push(self.read(index));
        }
        &mut self.own
    }
}

impl<T: Deserialize<'static>> Index<usize> for LazyList<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        match self.loaded.get(index) {
            Some(item) => item.get_or_init(|| self.read(index).into()),
            None => &self.own[index],
        }
    }
}

impl<T: Deserialize<'static>> IndexMut<usize> for LazyList<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.to_mut()[index]
    }
}

impl<T: Clone> Clone for LazyList<T> {
    fn clone(&self) -> Self {
        Self {
            own: self.own.clone(),
            stored: self.stored.clone(),
            loaded: self.loaded.iter().map(|_| OnceBox::new()).collect(),
        }
    }
}

impl<T: Serialize + Deserialize<'static>> Serialize for LazyList<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let items = Strings::of_items(self.iter());
        (items.map_err(serde::ser::Error::custom)?).serialize(serializer)
    }
}

impl<T> Deserialize<'static> for LazyList<T> {
    fn deserialize<D: Deserializer<'static>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Strings::deserialize(deserializer)?;
        Ok(Self {
            own: Vec::new(),
            loaded: (0..stored.ends.len()).map(|_| OnceBox::new()).collect(),
            stored,
        })
    }
}
