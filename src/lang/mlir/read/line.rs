//! The *shape* of a line: its text without the names of values and labels, symbols, `#` aliases and numbers.
//! It is found 16 bytes at a time, which is several times faster than going token by token.

use super::parser::Parser;
use super::values::Mention;
use crate::ir::Span;

const STEP: usize = 16;
/// Longer lines are left to the full reader.
const MOST_STEPS: usize = 32;

/// A shape as it is kept. It is cut into steps, each of which ends early at a *gap*: a name, a number or the end.
pub(super) struct Pattern {
    surroundings: u32,
    steps: Box<[u128]>,
}

/// A line's shape, and what was left out of it.
#[derive(Default)]
pub(super) struct Line {
    /// What a bare word means depends on the dialect, and what an op is on where it stands.
    surroundings: u32,
    steps: [u128; MOST_STEPS],
    /// Where the text of each step starts.
    starts: [u32; MOST_STEPS],
    len: usize,
    pub(super) values: Vec<Mention>,
    pub(super) labels: Vec<u32>,
    /// Its numbers, symbols and aliases byte by byte, each after a zero. `None` if they do not fit, or it has a label.
    pub(super) literals: Option<u128>,
    /// Empty if the line has no shape.
    pub(super) span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Value,
    /// Such as `%r#1`, which a result may not be.
    OneOfValues,
    Label,
    Symbol,
    Alias,
    Number,
    End,
}

/// A place in any line of one shape: a step, and a distance from its start.
#[derive(Clone, Copy)]
pub(super) struct Place(u8, u8);

/// The place of the first byte that ends a line or starts a name or a number, or `STEP`.
/// `window` starts one byte early. This is written so that it compiles to vector instructions.
#[inline(always)]
fn first_gap(window: &[u8; STEP + 1]) -> usize {
    let mut flags = [0; STEP];
    for (index, flag) in flags.iter_mut().enumerate() {
        let (before, byte) = (window[index], window[index + 1]);
        let is_sigil = (byte == b'%') | (byte == b'^') | (byte == b'@') | (byte == b'#');
        let is_number = (before == b' ') & (byte.wrapping_sub(b'0') < 10);
        *flag = 0u8.wrapping_sub(u8::from(is_sigil | is_number | (byte < 0x0e)));
    }
    u128::from_le_bytes(flags).trailing_zeros() as usize / 8
}

/// For each place, ones from that byte on. Such bytes are in no UTF-8 text, so they mark a gap.
const FILL: [u128; STEP] = {
    let mut fill = [0; STEP];
    let mut place = 0;
    while place < STEP {
        fill[place] = u128::MAX << (8 * place);
        place += 1;
    }
    fill
};

impl Line {
    /// `None` if the word is empty.
    #[inline(always)]
    fn push_literal(&mut self, word: &[u8]) -> Option<()> {
        let has_room = |all: &u128| word.len() < all.leading_zeros() as usize / 8;
        let append = |all: u128, &byte| all << 8 | u128::from(byte);
        self.literals =
            (self.literals.filter(has_room)).map(|all| word.iter().fold(all << 8, append));
        (!word.is_empty()).then_some(())
    }

    pub(super) fn pattern(&self) -> Pattern {
        Pattern {
            surroundings: self.surroundings,
            steps: self.steps[..self.len].into(),
        }
    }

    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        const MIXER: u64 = 0xf135_7aea_2e62_a9c5;
        let add = |hash: u64, &step: &u128| {
            let folded = (step as u64).wrapping_mul(MIXER) ^ (step >> 64) as u64;
            (hash.rotate_left(23) ^ folded).wrapping_mul(MIXER)
        };
        (self.steps[..self.len].iter()).fold(self.surroundings.into(), add)
    }

    /// A call of `memcmp` would cost more than the few steps do.
    #[inline(always)]
    pub(super) fn has(&self, pattern: &Pattern) -> bool {
        let pairs = pattern.steps.iter().zip(&self.steps);
        (pattern.surroundings, pattern.steps.len()) == (self.surroundings, self.len)
            && pairs.fold(0, |all, (one, other)| all | one ^ other) == 0
    }

    pub(super) fn place(&self, offset: u32) -> Place {
        let step = self.starts[..self.len].partition_point(|&start| start <= offset) - 1;
        Place(step as u8, (offset - self.starts[step]) as u8)
    }

    #[inline(always)]
    pub(super) fn offset(&self, Place(step, distance): Place) -> u32 {
        self.starts[usize::from(step) % MOST_STEPS] + u32::from(distance)
    }

    pub(super) fn places(&self, span: Span) -> [Place; 2] {
        [self.place(span.start), self.place(span.end)]
    }

    #[inline(always)]
    pub(super) fn between(&self, [start, end]: [Place; 2]) -> Span {
        Span {
            start: self.offset(start),
            end: self.offset(end),
        }
    }
}

impl Parser<'_> {
    /// Fills in `line` from the cursor on, unless it has no shape.
    #[inline(always)]
    pub(super) fn read_line(&mut self, line: &mut Line) -> Option<()> {
        line.span = self.cursor.since(self.cursor.at);
        if matches!(self.cursor.peek(), b'}' | b'^') {
            return None;
        }
        let dialect = self.region.default_dialect.map_or(0, |it| it.index() + 1);
        let place = u32::from(self.region.holds_functions) + u32::from(self.depth() == 0);
        (line.surroundings, line.literals) = (3 * dialect as u32 + place, Some(0));
        line.values.clear();
        line.labels.clear();
        let (bytes, mut at) = (self.cursor.text.as_bytes(), line.span.start as usize);
        for index in 0..MOST_STEPS {
            let window: &[u8; STEP + 1] = bytes.get(at.checked_sub(1)?..)?.first_chunk()?;
            let (step, gap) = (
                u128::from_le_bytes(*window.last_chunk()?),
                first_gap(window),
            );
            line.starts[index] = at as u32;
            let Some(fill) = FILL.get(gap) else {
                (line.steps[index], at) = (step, at + STEP);
                continue;
            };
            let kind;
            (kind, at) = self.read_gap(line, window[gap + 1], at + gap)?;
            line.steps[index] = (step | fill) ^ (kind as u128) << 120;
            if kind == Gap::End {
                (line.len, line.span.end) = (index + 1, at as u32);
                return Some(());
            }
        }
        None
    }

    /// Notes what stands `at` a gap, which starts with `byte`, and tells where it ends.
    #[inline(always)]
    fn read_gap(&mut self, line: &mut Line, byte: u8, at: usize) -> Option<(Gap, usize)> {
        match byte {
            b'%' if let Some((key, end)) = self.plain_name(at)
                && self.cursor.text.as_bytes()[end] != b'#' =>
            {
                line.values.push(Mention {
                    key,
                    number: 0,
                    has_number: false,
                    span: Span::new(at, end),
                });
                Some((Gap::Value, end))
            }
            b'\n' | b'\r' => Some((Gap::End, at)),
            _ => {
                self.cursor.at = at;
                Some((self.read_other_gap(line, byte)?, self.cursor.at))
            }
        }
    }

    #[inline(never)]
    fn read_other_gap(&mut self, line: &mut Line, byte: u8) -> Option<Gap> {
        let kind = match byte {
            b'%' => {
                let mention = self.mention().ok()?;
                line.values.push(mention);
                return Some(if mention.has_number {
                    Gap::OneOfValues
                } else {
                    Gap::Value
                });
            }
            b'^' => {
                line.labels.push(self.cursor.at as u32);
                // Labels seldom repeat, so they are not worth keeping.
                line.literals = None;
                return (self.cursor.sigil_name().range().len() > 1).then_some(Gap::Label);
            }
            b'@' => Gap::Symbol,
            b'#' => Gap::Alias,
            _ => Gap::Number,
        };
        self.cursor.at += usize::from(kind != Gap::Number);
        line.push_literal(self.cursor.word()).map(|()| kind)
    }
}
