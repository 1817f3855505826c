//! Names that are bound in nested regions.

use rustc_hash::FxHashMap;

use crate::ir::scan::plain_number;

/// A name without its sigil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// One like `12`, which compilers print by the million.
    Number(u32),
    /// Any other, by its place in [`Scope::by_word`].
    Word(u32),
}

/// What each name means at the moment. A region's bindings are undone when it ends.
pub(super) struct Scope<'t, T> {
    /// Places in `by_word`, for the words that fit in two numbers and for the others.
    short_words: FxHashMap<(u64, u64), u32>,
    long_words: FxHashMap<&'t [u8], u32>,
    by_word: Vec<Option<T>>,
    /// The numbers from `base` on. The window moves whenever nothing is bound, so it stays in cache.
    by_number: Vec<Option<T>>,
    base: Option<u32>,
    /// How long the window may grow, so that one large number cannot ask for a huge vector.
    widest: usize,
    beyond_window: FxHashMap<u32, Option<T>>,
    /// The names in the order that they were bound.
    bound: Vec<Key>,
    /// What some of them meant before, each after its place among them.
    shadowed: Vec<(usize, T)>,
}

/// How far below the first number of a function its window starts.
const SLACK: u32 = 256;

impl<'t, T: Copy> Scope<'t, T> {
    pub(super) fn new(text_len: usize) -> Self {
        Self {
            short_words: FxHashMap::default(),
            long_words: FxHashMap::default(),
            by_word: Vec::new(),
            by_number: Vec::new(),
            base: None,
            widest: text_len / 16 + 2 * SLACK as usize,
            beyond_window: FxHashMap::default(),
            bound: Vec::new(),
            shadowed: Vec::new(),
        }
    }

    pub(super) fn key(&mut self, name: &'t [u8]) -> Key {
        if let Some(number) = plain_number(name) {
            return Key::Number(number);
        }
        if name.len() <= size_of::<u128>() {
            // Reading back a copy of the bytes would wait for all earlier writes to memory.
            let append = |word: u128, &byte| word << 8 | u128::from(byte);
            return self.short_key(name.iter().rev().fold(0, append));
        }
        let entry = self.long_words.entry(name);
        Key::Word(*entry.or_insert_with(|| add_place(&mut self.by_word)))
    }

    /// The same for a name that is no number, given as its bytes from the lowest on.
    #[inline(always)]
    pub(super) fn short_key(&mut self, word: u128) -> Key {
        let halves = (word as u64, (word >> 64) as u64);
        Key::Word(match self.short_words.get(&halves) {
            Some(&place) => place,
            None => self.add_short_word(halves),
        })
    }

    #[inline(never)]
    fn add_short_word(&mut self, halves: (u64, u64)) -> u32 {
        let place = add_place(&mut self.by_word);
        self.short_words.insert(halves, place);
        place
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
        if let Some(before) = before {
            self.shadowed.push((self.bound.len(), before));
        }
        self.bound.push(key);
        before
    }

    /// A point to go back to with [`Self::undo`]. It is 0 if nothing is bound.
    pub(super) fn mark(&self) -> usize {
        self.bound.len()
    }

    #[inline]
    pub(super) fn undo(&mut self, mark: usize) {
        while self.bound.len() > mark
            && let Some(key) = self.bound.pop()
        {
            let before = self.shadowed.pop_if(|it| it.0 == self.bound.len());
            *self.meaning(key) = before.map(|it| it.1);
        }
        if mark == 0 {
            self.base = None;
        }
    }
}

fn add_place<T>(meanings: &mut Vec<Option<T>>) -> u32 {
    meanings.push(None);
    meanings.len() as u32 - 1
}
