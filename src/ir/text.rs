//! The characters of a source, which may lie in a file that is mapped into memory.

use std::borrow::Cow;
use std::ops::{Deref, Range};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// A pass takes so many bytes at a time, which stay in the cache while several searches run over them.
/// What has been read of a mapped file is counted in such blocks too.
const BLOCK: usize = 1 << 17;

/// A file up to this size stays in memory. It takes little more than the program itself does.
const LARGEST_KEPT: usize = 16 << 20;

/// More than a check makes over the whole text.
const MOST_PASSES: usize = 32;

#[derive(Debug)]
pub(super) struct Text {
    characters: Cow<'static, str>,
    pages: Option<Box<Pages>>,
}

/// Which blocks of a mapped file are in memory.
#[derive(Debug)]
struct Pages {
    /// Lets the system take all of them back. It reads again those that are used later.
    release: fn(),
    is_held: Box<[AtomicBool]>,
    count: AtomicUsize,
    /// Some megabytes for each thread.
    most: usize,
    /// How many more blocks may be let go. Where reads jump all over the text, that would go on at each one.
    allowance: AtomicUsize,
}

impl Pages {
    fn new(len: usize, release: fn()) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            release,
            is_held: (0..=len / BLOCK).map(|_| false.into()).collect(),
            count: 0.into(),
            most: ((2 + threads) << 20) / BLOCK,
            allowance: (MOST_PASSES * (len / BLOCK)).into(),
        }
    }

    #[inline]
    fn note_reading(&self, offset: usize) {
        if let Some(is_held) = self.is_held.get(offset / BLOCK)
            && !is_held.load(Relaxed)
        {
            self.hold(is_held);
        }
    }

    /// Threads that race here only make the count a little wrong.
    #[cold]
    fn hold(&self, is_held: &AtomicBool) {
        let spend = |left: usize| left.checked_sub(self.most);
        if self.count.fetch_add(1, Relaxed) >= self.most
            && self.allowance.fetch_update(Relaxed, Relaxed, spend).is_ok()
        {
            self.count.store(1, Relaxed);
            self.is_held.iter().for_each(|it| it.store(false, Relaxed));
            (self.release)();
        }
        is_held.store(true, Relaxed);
    }
}

fn blocks(len: usize, pages: Option<&Pages>) -> impl Iterator<Item = Range<usize>> {
    (0..len).step_by(BLOCK).map(move |start| {
        pages.inspect(|it| it.note_reading(start));
        start..len.min(start + BLOCK)
    })
}

impl Text {
    /// The text of a mapped file, unless it is not UTF-8 or `accepts` refuses a part. In one pass, that is shown
    /// each block, and the lines that end in it.
    pub(super) fn mapped(
        bytes: &'static [u8],
        release: fn(),
        mut accepts: impl FnMut(Range<usize>, &str) -> bool,
    ) -> Option<Self> {
        let pages = (bytes.len() > LARGEST_KEPT).then(|| Pages::new(bytes.len(), release));
        let mut start = 0;
        for block in blocks(bytes.len(), pages.as_ref()) {
            let last_end = || memchr::memrchr(b'\n', &bytes[block.clone()]);
            let end = match block.end == bytes.len() {
                true => block.end,
                false => last_end().map_or(start, |at| block.start + at + 1),
            };
            let lines = &bytes[std::mem::replace(&mut start, end)..end];
            accepts(block, str::from_utf8(lines).ok()?).then_some(())?;
        }
        // SAFETY: the bytes are the pieces above, one after another, and each of those is UTF-8.
        #[allow(unsafe_code, reason = "the safe way holds the whole file in memory")]
        let characters = unsafe { str::from_utf8_unchecked(bytes) };
        Some(Self {
            characters: characters.into(),
            pages: pages.map(Box::new),
        })
    }

    /// See [`Source::note_reading`](super::Source::note_reading).
    #[inline]
    pub(super) fn note_reading(&self, offset: usize) {
        self.pages.as_ref().inspect(|it| it.note_reading(offset));
    }

    /// Stretches of bytes for a pass over all of it. They may cut a character.
    pub(super) fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        blocks(self.len(), self.pages.as_deref())
    }
}

impl From<String> for Text {
    fn from(characters: String) -> Self {
        Self {
            characters: characters.into(),
            pages: None,
        }
    }
}

impl Deref for Text {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.characters
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static RELEASES: AtomicUsize = AtomicUsize::new(0);

    #[test]
    fn pages_are_let_go_as_a_pass_moves_on_but_not_for_ever() {
        let blocks = 1 << 14;
        let pages = Pages::new(blocks * BLOCK, || _ = RELEASES.fetch_add(1, Relaxed));
        let releases_in = |offsets: &mut dyn Iterator<Item = usize>| {
            offsets.for_each(|offset| pages.note_reading(offset));
            RELEASES.swap(0, Relaxed)
        };
        assert_eq!(releases_in(&mut (0..100_000).map(|it| it % 7 * BLOCK)), 0);
        let pass = || (0..blocks).map(|it| it * BLOCK);
        assert_eq!(releases_in(&mut pass()), (blocks - 1) / pages.most);
        releases_in(&mut (0..2 * MOST_PASSES).flat_map(|_| pass()));
        assert_eq!(releases_in(&mut pass()), 0);
    }

    #[test]
    fn a_character_may_cross_a_block_but_a_stray_byte_may_stand_nowhere() {
        let text = format!("a\n{}\nb", "é€".repeat(BLOCK));
        let read = |bytes: Vec<u8>| {
            let mut shown = String::new();
            let mapped = Text::mapped(
                bytes.leak(),
                || {},
                |_, lines| {
                    shown.push_str(lines);
                    true
                },
            );
            mapped.map(|it| (it.to_string(), shown))
        };
        assert_eq!(
            read(text.clone().into()),
            Some((text.clone(), text.clone()))
        );
        for at in [0, BLOCK - 1, BLOCK, text.len() - 1] {
            let mut bytes = text.clone().into_bytes();
            bytes[at] = 0xff;
            assert_eq!(read(bytes), None);
        }
    }
}
