//! Names that are bound in nested regions.

use rustc_hash::FxHashMap;

/// A name, as an index into a [`Scope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(u32);

/// What each name means at the moment. A region's bindings are undone when it ends.
pub(super) struct Scope<'t, T> {
    /// Names such as `%12` by their number, then all other names by their place in `words`.
    meanings: [Vec<Option<T>>; 2],
    words: FxHashMap<&'t [u8], u32>,
    /// Larger numbers count as words, so that one of them cannot ask for a huge vector.
    largest_number: u32,
    replaced: Vec<(Key, Option<T>)>,
}

impl<'t, T: Copy> Scope<'t, T> {
    pub(super) fn new(text_len: usize) -> Self {
        Self {
            meanings: [Vec::new(), Vec::new()],
            words: FxHashMap::default(),
            largest_number: (text_len / 16) as u32,
            replaced: Vec::new(),
        }
    }

    /// `name` is without its sigil.
    #[inline]
    pub(super) fn key(&mut self, name: &'t [u8]) -> Key {
        match plain_number(name) {
            Some(number) if number <= self.largest_number => Key(number << 1),
            _ => {
                let next = self.words.len() as u32;
                Key(*self.words.entry(name).or_insert(next) << 1 | 1)
            }
        }
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<T> {
        *self.meanings[key.0 as usize & 1].get(key.0 as usize >> 1)?
    }

    /// Gives what the name meant before.
    #[inline]
    pub(super) fn bind(&mut self, key: Key, meaning: T) -> Option<T> {
        let (meanings, index) = (&mut self.meanings[key.0 as usize & 1], key.0 as usize >> 1);
        if meanings.len() <= index {
            meanings.resize(index + 64, None);
        }
        let before = meanings[index].replace(meaning);
        self.replaced.push((key, before));
        before
    }

    /// A point to go back to with [`Self::undo`]. It is 0 if nothing is bound.
    pub(super) fn mark(&self) -> usize {
        self.replaced.len()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        for (key, before) in self.replaced.drain(mark..).rev() {
            self.meanings[key.0 as usize & 1][key.0 as usize >> 1] = before;
        }
    }
}

/// The number that `name` spells, if no other name spells it too.
#[inline]
fn plain_number(name: &[u8]) -> Option<u32> {
    if name.len() > 9 || matches!(name, [] | [b'0', _, ..]) {
        return None;
    }
    name.iter().try_fold(0, |number, byte| {
        byte.is_ascii_digit()
            .then(|| number * 10 + u32::from(byte - b'0'))
    })
}
