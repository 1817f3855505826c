//! Names that are bound in nested regions.

use rustc_hash::FxHashMap;

use crate::ir::scan::plain_number;

/// A name without its sigil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// One like `12`, which compilers print by the million.
    Number(u32),
    /// Any other, by its place in [`Scope::words`].
    Word(u32),
}

/// What each name means at the moment. A region's bindings are undone when it ends.
pub(super) struct Scope<'t, T> {
    words: FxHashMap<&'t [u8], u32>,
    by_word: Vec<Option<T>>,
    /// The numbers from `base` on. The window moves whenever nothing is bound, so it stays in cache.
    by_number: Vec<Option<T>>,
    base: Option<u32>,
    /// How long the window may grow, so that one large number cannot ask for a huge vector.
    widest: usize,
    beyond_window: FxHashMap<u32, Option<T>>,
    replaced: Vec<(Key, Option<T>)>,
}

/// How far below the first number of a function its window starts.
const SLACK: u32 = 256;

impl<'t, T: Copy> Scope<'t, T> {
    pub(super) fn new(text_len: usize) -> Self {
        Self {
            words: FxHashMap::default(),
            by_word: Vec::new(),
            by_number: Vec::new(),
            base: None,
            widest: text_len / 16 + 2 * SLACK as usize,
            beyond_window: FxHashMap::default(),
            replaced: Vec::new(),
        }
    }

    pub(super) fn key(&mut self, name: &'t [u8]) -> Key {
        plain_number(name).map(Key::Number).unwrap_or_else(|| {
            Key::Word(*self.words.entry(name).or_insert_with(|| {
                self.by_word.push(None);
                self.by_word.len() as u32 - 1
            }))
        })
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<T> {
        match key {
            Key::Word(index) => self.by_word[index as usize],
            Key::Number(number) => {
                match self.by_number.get(number.wrapping_sub(self.base?) as usize) {
                    Some(&meaning) => meaning,
                    None => *self.beyond_window.get(&number)?,
                }
            }
        }
    }

    #[inline(always)]
    fn meaning(&mut self, key: Key) -> &mut Option<T> {
        let number = match key {
            Key::Word(index) => return &mut self.by_word[index as usize],
            Key::Number(number) => number,
        };
        let base = *self.base.get_or_insert(number.saturating_sub(SLACK));
        let index = number.wrapping_sub(base) as usize;
        if index >= self.by_number.len() {
            if index >= self.widest {
                return self.beyond_window.entry(number).or_default();
            }
            self.by_number
                .resize(self.widest.min(index + SLACK as usize), None);
        }
        &mut self.by_number[index]
    }

    /// Gives what the name meant before.
    #[inline(always)]
    pub(super) fn bind(&mut self, key: Key, meaning: T) -> Option<T> {
        let before = self.meaning(key).replace(meaning);
        self.replaced.push((key, before));
        before
    }

    /// A point to go back to with [`Self::undo`]. It is 0 if nothing is bound.
    pub(super) fn mark(&self) -> usize {
        self.replaced.len()
    }

    #[inline]
    pub(super) fn undo(&mut self, mark: usize) {
        while self.replaced.len() > mark
            && let Some((key, before)) = self.replaced.pop()
        {
            *self.meaning(key) = before;
        }
        if mark == 0 {
            self.base = None;
        }
    }
}
