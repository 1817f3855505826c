//! Reading an op by analogy with an earlier one.
//!
//! Compilers print the same line again and again with other names and numbers in it. The *shape* of
//! a line is its text without those. Once the full reader has found that a line is one whole op, any
//! line of that shape is the same op, and only its names need to be looked at. Shapes are found 16
//! bytes at a time, which is several times faster than going token by token.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lookahead::is_dotted;
use super::parser::Parser;
use super::scope::Key;
use super::values::Mention;
use crate::ir::{Definition, Form, Name, OpId, Run, Span, Successor, ValueId};
use crate::lang::error::Parsed;

/// Less text than this repeats itself too little.
const SMALLEST_TEXT: usize = 1 << 14;

const STEP: usize = 16;
/// Longer lines are left to the full reader.
const MOST_STEPS: usize = 32;
/// Beyond this, what was learnt is forgotten.
const MOST_SHAPES: usize = 1 << 12;

/// A line's shape, and what was left out of it.
#[derive(Default)]
struct Line {
    steps: [u128; MOST_STEPS],
    /// Where the text of each step starts.
    starts: [u32; MOST_STEPS],
    len: usize,
    hash: u64,
    values: Vec<Mention>,
    labels: Vec<u32>,
    /// Empty if the line has no shape.
    span: Span,
}

/// A place in any line of one shape: a step, and a distance from its start.
#[derive(Clone, Copy)]
struct Place(u8, u8);

/// What the full reader made of a line.
struct Shape {
    steps: Box<[u128]>,
    name: Name,
    form: Form,
    results: usize,
    name_at: Place,
    name_len: u8,
    types_at: Option<Place>,
    result_types: SmallVec<[(Place, Place); 2]>,
    successor_arguments: SmallVec<[Option<Run>; 2]>,
}

/// The shapes that were learnt, by hash.
#[derive(Default)]
pub(super) struct Shapes {
    known: FxHashMap<u64, Shape>,
    lines: [Line; 2],
}

impl Shapes {
    pub(super) fn for_text(text: Span) -> Option<Self> {
        (text.range().len() >= SMALLEST_TEXT).then(Self::default)
    }
}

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
    #[inline(always)]
    fn push(&mut self, start: usize, step: u128) {
        const MIXER: u64 = 0xf135_7aea_2e62_a9c5;
        self.steps[self.len % MOST_STEPS] = step;
        self.starts[self.len % MOST_STEPS] = start as u32;
        self.len += 1;
        let folded = (step as u64).wrapping_mul(MIXER) ^ (step >> 64) as u64;
        self.hash = (self.hash.rotate_left(23) ^ folded).wrapping_mul(MIXER);
    }

    fn place(&self, offset: u32) -> Place {
        let step = self.starts[..self.len].partition_point(|&start| start <= offset) - 1;
        Place(step as u8, (offset - self.starts[step]) as u8)
    }

    #[inline(always)]
    fn offset(&self, Place(step, distance): Place) -> u32 {
        self.starts[usize::from(step) % MOST_STEPS] + u32::from(distance)
    }
}

impl Parser<'_> {
    /// Reads the ops from here on that have known shapes, and then one op in full, if one follows.
    pub(super) fn ops_by_shape(&mut self, shapes: &mut Shapes) -> Parsed {
        let [first, second] = &mut shapes.lines;
        let (mut line, mut next) = (first, second);
        let mut found = self.recognise(line, &shapes.known);
        while let Some(shape) = found {
            self.cursor.at = line.span.end as usize;
            self.cursor.skip_space();
            let next_start = self.cursor.at;
            found = self.recognise(next, &shapes.known);
            self.cursor.at = next_start;
            if found.is_none() && !self.line_starts_anew() {
                self.cursor.at = line.span.start as usize;
                return self.op();
            }
            self.repeat(shape, line)?;
            self.cursor.at = next_start;
            if matches!(self.cursor.peek(), b'}' | b'^') {
                return Ok(());
            }
            std::mem::swap(&mut line, &mut next);
        }
        self.cursor.at = line.span.start as usize;
        let op = OpId::new(self.function.ops.len());
        self.op()?;
        if let Some(shape) = self.learn(op, line) {
            if shapes.known.len() >= MOST_SHAPES {
                shapes.known.clear();
            }
            shapes.known.insert(line.hash, shape);
        }
        Ok(())
    }

    /// Fills in `line` from the cursor on, and gives its shape if that is known.
    #[inline(always)]
    fn recognise<'s>(
        &mut self,
        line: &mut Line,
        known: &'s FxHashMap<u64, Shape>,
    ) -> Option<&'s Shape> {
        line.span = self.cursor.since(self.cursor.at);
        if matches!(self.cursor.peek(), b'}' | b'^') {
            return None;
        }
        line.len = 0;
        line.values.clear();
        line.labels.clear();
        // What a bare word means depends on the dialect. Equal steps have equal hashes only if this is equal.
        line.hash = self
            .region
            .default_dialect
            .map_or(0, |dialect| dialect.index() as u64 + 1);
        let bytes = self.cursor.text.as_bytes();
        let mut at = self.cursor.at;
        while line.len < MOST_STEPS {
            let window: &[u8; STEP + 1] = bytes.get(at.checked_sub(1)?..)?.first_chunk()?;
            let step = u128::from_le_bytes(*window.last_chunk()?);
            let gap = first_gap(window);
            let Some(fill) = FILL.get(gap) else {
                line.push(at, step);
                at += STEP;
                continue;
            };
            let ended_by = |kind: u128| (step | fill) ^ (kind << 120);
            self.cursor.at = at + gap;
            let step = match window[gap + 1] {
                b'%' if let Some((number, end)) = self.cursor.numbered_name()
                    && bytes[end] != b'#' =>
                {
                    line.values.push(Mention {
                        key: Key::Number(number),
                        number: 0,
                        has_number: false,
                        span: Span::new(self.cursor.at, end),
                    });
                    self.cursor.at = end;
                    ended_by(0)
                }
                b'%' => {
                    let mention = self.mention().ok()?;
                    line.values.push(mention);
                    // A result may not have a `#number`.
                    ended_by(if mention.has_number { 6 } else { 0 })
                }
                b'\n' | b'\r' => {
                    line.push(at, ended_by(1));
                    line.span.end = self.cursor.at as u32;
                    return known
                        .get(&line.hash)
                        .filter(|shape| *shape.steps == line.steps[..line.len]);
                }
                b'^' => {
                    line.labels.push(self.cursor.at as u32);
                    (self.cursor.sigil_name().range().len() > 1).then(|| ended_by(2))?
                }
                sigil @ (b'@' | b'#') => {
                    self.cursor.at += 1;
                    (!self.cursor.word().is_empty()).then(|| ended_by(3 + u128::from(sigil & 1)))?
                }
                _ => (!self.cursor.word().is_empty()).then(|| ended_by(5))?,
            };
            line.push(at, step);
            at = self.cursor.at;
        }
        None
    }

    /// At the start of a line: whether the op before it is sure to have ended.
    fn line_starts_anew(&mut self) -> bool {
        match self.cursor.peek() {
            b'}' => true,
            b'%' => self.results_are_next(true),
            b'^' => self.cursor.is_at_block_header(true),
            b'"' => self.cursor.is_at_generic_op(),
            _ => self.cursor.is_at_seen_op(&self.kinds),
        }
    }

    /// Makes the op that `line` is.
    #[inline(always)]
    fn repeat(&mut self, shape: &Shape, line: &Line) -> Parsed {
        let (results, operands) = line.values.split_at(shape.results);
        let block = self.current_block(line.span.start);
        let name_at = line.offset(shape.name_at);
        let id = self
            .function
            .new_op(shape.name, shape.form, line.span.start, name_at);
        self.function.append_op(block, id);
        let first_result = self.function.values.len();
        for (index, result) in results.iter().enumerate() {
            let type_text =
                shape
                    .result_types
                    .get(index)
                    .map_or(Span::default(), |&(start, end)| Span {
                        start: line.offset(start),
                        end: line.offset(end),
                    });
            self.function
                .new_value(Definition::Result(id), result.span, type_text);
        }
        let first_operand = self.function.operands.len();
        for &mention in operands {
            let operand = self.operand(mention);
            self.function.operands.push(operand);
        }
        let op = &mut self.function[id];
        op.span.end = line.span.end;
        op.name_len = shape.name_len;
        op.operands = Run::new(first_operand, operands.len());
        op.types_at = shape.types_at.map_or(0, |place| line.offset(place));
        if !line.labels.is_empty() {
            self.function[id].successors =
                Run::new(self.function.successors.len(), line.labels.len());
        }
        for (&at, &arguments) in line.labels.iter().zip(&shape.successor_arguments) {
            self.cursor.at = at as usize;
            let (block, _) = self.label()?;
            self.function.successors.push(Successor {
                block,
                at,
                arguments,
            });
        }
        for (index, result) in results.iter().enumerate() {
            self.define(result.key, ValueId::new(first_result + index), 1)?;
        }
        Ok(())
    }

    /// The shape of `line`, if it is all of `id` and nothing outside it had a say in that.
    fn learn(&mut self, id: OpId, line: &Line) -> Option<Shape> {
        let op = self.function.ops.get(id.index())?;
        let results = line
            .values
            .partition_point(|value| value.span.start < op.name_at);
        let is_whole = op.span == line.span
            && op.first_region.is_none()
            && op.results.len as usize == results
            && op.operands.len as usize == line.values.len() - results
            && op.successors.len as usize == line.labels.len();
        if !is_whole {
            return None;
        }
        let word = self
            .cursor
            .moved_to(op.name_at as usize + usize::from(op.form == Form::Generic))
            .word();
        let has_fixed_name = match op.form {
            Form::Custom => {
                is_dotted(word) || self.kinds.bare(self.region.default_dialect, word).is_some()
            }
            // Gaps would hide a part of its name, or the sizes that divide its operands.
            _ => line.labels.is_empty() && is_dotted(word) && op.name.as_str().as_bytes() == word,
        };
        let text = self.cursor.slice(line.span);
        let is_self_contained = !self.cursor.text[op.span.start as usize..op.name_at as usize]
            .contains(':')
            && !text.contains(" as ")
            && !text.ends_with([',', ':', '=', '<'])
            && !text.ends_with("->");
        if !has_fixed_name || !is_self_contained {
            return None;
        }
        let types = self.function.values[op.results.range()]
            .iter()
            .map(|result| result.type_text);
        let types = types.filter(|text| !text.is_empty());
        Some(Shape {
            steps: line.steps[..line.len].into(),
            name: op.name,
            form: op.form,
            results,
            name_at: line.place(op.name_at),
            name_len: op.name_len,
            types_at: (op.types_at > 0).then(|| line.place(op.types_at)),
            result_types: types
                .map(|text| (line.place(text.start), line.place(text.end)))
                .collect(),
            successor_arguments: self
                .function
                .successors(id)
                .iter()
                .map(|successor| successor.arguments)
                .collect(),
        })
    }
}
