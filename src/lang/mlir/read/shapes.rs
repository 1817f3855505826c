//! Reading an op by analogy with an earlier one.
//!
//! Compilers print the same line again and again with other names and numbers in it. Once the full reader has
//! found that a line is one whole op, or all of an op before a region, so is any line of that [shape](super::line),
//! and only its names need to be looked at.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::custom::Previous;
use super::kinds::Kind;
use super::line::{Line, Pattern, Place};
use super::lookahead::is_dotted;
use super::parser::Parser;
use crate::ir::{
    Definition, Form, Likeness, Name, Numbering, Op, OpId, Run, Span, Successor, ValueId, Wordings,
};
use crate::lang::error::Parsed;

/// Less text than this repeats itself too little.
const SMALLEST_TEXT: usize = 1 << 14;

/// What the full reader made of a line.
struct Shape {
    pattern: Pattern,
    results: usize,
    name_at: Place,
    name_len: u8,
    types_at: Option<Place>,
    rest: Rest,
    wordings: RefCell<Wordings>,
}

enum Rest {
    Whole(Whole),
    Head(Head),
}

/// A line that is all of an op.
struct Whole {
    name: Name,
    form: Form,
    result_types: SmallVec<[[Place; 2]; 2]>,
    successor_arguments: SmallVec<[Option<Run>; 2]>,
}

/// A line in custom syntax that ends with the brace of an op's first region.
struct Head {
    kind: Kind,
    before_brace: Previous,
    /// That of a function.
    symbol: Option<[Place; 2]>,
}

#[derive(Default)]
pub(super) struct Shapes {
    known: Known,
    lines: [Line; 2],
}

/// The shapes that were learnt since all were last forgotten.
#[derive(Default)]
struct Known {
    by_hash: FxHashMap<u64, Shape>,
    count: usize,
    numbering: Numbering,
}

impl Shapes {
    pub(super) fn for_text(text: Span) -> Option<Self> {
        (text.range().len() >= SMALLEST_TEXT).then(Self::default)
    }
}

impl Known {
    fn add(&mut self, op: &Op, line: &Line, rest: Rest) {
        self.count += 1;
        let shape = Shape {
            pattern: line.pattern(),
            results: count_results(op, line),
            name_at: line.place(op.name_at),
            name_len: op.name_len,
            types_at: (op.types_at > 0).then(|| line.place(op.types_at)),
            rest,
            wordings: Wordings::new(self.numbering, self.count).into(),
        };
        self.by_hash.insert(line.hash(), shape);
        if self.count == Likeness::MOST_SHAPES {
            *self = Self::default();
        }
    }
}

impl Parser<'_> {
    /// Reads the ops from here on that have known shapes, and then one op in full, if one follows.
    /// It stops inside a region that an op opens.
    pub(super) fn ops_by_shape(&mut self, shapes: &mut Shapes) -> Parsed {
        let [first, second] = &mut shapes.lines;
        let (mut line, mut next) = (first, second);
        let mut found = self.recognise(line, &shapes.known);
        while let Some(shape) = found {
            let whole = match &shape.rest {
                Rest::Head(head) => return self.repeat_head(shape, head, line),
                Rest::Whole(whole) => whole,
            };
            self.cursor.at = line.span.end as usize + 1;
            self.cursor.skip_indentation();
            self.cursor.skip_space();
            let next_start = self.cursor.at;
            found = self.recognise(next, &shapes.known);
            self.cursor.at = next_start;
            if found.is_none() && !self.line_starts_anew() {
                self.cursor.at = line.span.start as usize;
                return self.op();
            }
            let id = self.repeat(shape, whole, line)?;
            let likeness = shape.wordings.borrow_mut().note(line.literals);
            self.function.set_likeness(id, likeness);
            self.cursor.at = next_start;
            if matches!(self.cursor.peek(), b'}' | b'^') {
                return Ok(());
            }
            std::mem::swap(&mut line, &mut next);
        }
        self.cursor.at = line.span.start as usize;
        let (id, depth) = (OpId::new(self.function.ops.len()), self.depth());
        let around = self.region;
        self.op()?;
        let rest = match self.depth() > depth {
            true => self.learn_head(line, around.holds_functions),
            false if around.holds_functions => None,
            false => self.learn_whole(id, line),
        };
        if let Some((id, rest)) = rest
            && self.is_named_by_its_text(id, line, around.default_dialect)
        {
            shapes.known.add(&self.function[id], line, rest);
        }
        Ok(())
    }

    /// Fills in `line` from the cursor on, and gives its shape if that is known.
    #[inline(never)]
    fn recognise<'s>(&mut self, line: &mut Line, known: &'s Known) -> Option<&'s Shape> {
        self.read_line(line)?;
        (known.by_hash.get(&line.hash())).filter(|shape| line.has(&shape.pattern))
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
    fn repeat(&mut self, shape: &Shape, whole: &Whole, line: &Line) -> Parsed<OpId> {
        let (results, operands) = line.values.split_at(shape.results);
        let block = self.current_block(line.span.start);
        let name_at = line.offset(shape.name_at);
        let id = self
            .function
            .new_op(whole.name, whole.form, line.span.start, name_at);
        self.function.append_op(block, id);
        let first_result = self.function.values.len();
        for (index, result) in results.iter().enumerate() {
            let places = whole.result_types.get(index);
            let type_text = places.map_or(Span::default(), |&places| line.between(places));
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
        for (&at, &arguments) in line.labels.iter().zip(&whole.successor_arguments) {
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
        Ok(id)
    }

    /// Starts the op as the full reader would, and hands it over to that at the brace.
    fn repeat_head(&mut self, shape: &Shape, head: &Head, line: &Line) -> Parsed {
        let (results, others) = line.values.split_at(shape.results);
        let results_mark = self.results.len();
        results.iter().for_each(|&name| self.add_results(name, 1));
        let start = (line.span.start, line.offset(shape.name_at));
        let mut op = self.open_op(
            (head.kind, Form::Custom),
            start,
            head.kind.is_function,
            results_mark,
        );
        self.function[op.id].name_len = shape.name_len;
        self.function[op.id].types_at = shape.types_at.map_or(0, |place| line.offset(place));
        if let Some(symbol) = head.symbol {
            self.function.name = line.between(symbol);
        }
        self.header.extend_from_slice(others);
        self.cursor.at = line.span.end as usize - 1;
        let stop = self.custom_syntax(&mut op, head.before_brace)?;
        let is_at_brace = self.cursor.at + 1 == line.span.end as usize;
        op.likeness = is_at_brace.then(|| shape.wordings.borrow_mut().note(line.literals));
        self.go_on_from(stop, op)
    }

    /// The op that was just read, if `line` is all of it and nothing outside that had a say.
    fn learn_whole(&self, id: OpId, line: &Line) -> Option<(OpId, Rest)> {
        let op = self.function.ops.get(id.index())?;
        let (results, text) = (count_results(op, line), self.cursor.slice(line.span));
        let is_whole = op.span == line.span
            && op.first_region.is_none()
            && op.results.len as usize == results
            && op.operands.len as usize == line.values.len() - results
            && op.successors.len as usize == line.labels.len()
            && !text.contains(" as ")
            && !text.ends_with([',', ':', '=', '<'])
            && !text.ends_with("->");
        let types = self.function.values[op.results.range()].iter();
        let types = types.map(|it| it.type_text).filter(|it| !it.is_empty());
        let successors = self.function.successors(id).iter();
        let whole = || Whole {
            name: op.name,
            form: op.form,
            result_types: types.map(|text| line.places(text)).collect(),
            successor_arguments: successors.map(|successor| successor.arguments).collect(),
        };
        is_whole.then(|| (id, Rest::Whole(whole())))
    }

    /// The same for the op whose region was just opened. Among functions, only those are learnt.
    fn learn_head(&self, line: &Line, holds_functions: bool) -> Option<(OpId, Rest)> {
        let (_, open) = self.outer.last()?;
        let (op, name) = (&self.function[open.id], self.function.name);
        let is_head = self.function[self.region.id].span.start + 1 == line.span.end
            && op.first_region == Some(self.region.id)
            && op.form == Form::Custom
            && open.brackets.is_empty()
            && line.labels.is_empty()
            && open.names_before_region + count_results(op, line) == line.values.len()
            // Whether the first of these braces closes a region depends on the next line.
            && !self.cursor.slice(line.span).strip_suffix('{')?.trim_ascii_end().ends_with('}');
        let symbol = match (
            holds_functions,
            open.id == OpId::ROOT && open.kind.is_function,
        ) {
            (false, _) => None,
            (true, true) if is_head && !name.is_empty() => Some(line.places(name)),
            (true, _) => return None,
        };
        let head = Head {
            kind: open.kind,
            before_brace: open.before_region,
            symbol,
        };
        is_head.then_some((open.id, Rest::Head(head)))
    }

    /// Whether `line` alone says which op starts there, where `dialect` is the default.
    fn is_named_by_its_text(&mut self, id: OpId, line: &Line, dialect: Option<Name>) -> bool {
        let op = &self.function[id];
        let mut after =
            (self.cursor).moved_to(op.name_at as usize + usize::from(op.form == Form::Generic));
        let word = after.word();
        let has_fixed_name = match op.form {
            Form::Custom => {
                (is_dotted(word) || self.kinds.bare(dialect, word).is_some())
                    && !after.follows_key_or_clause(word)
            }
            // Gaps would hide a part of its name, or the sizes that divide its operands.
            _ => line.labels.is_empty() && is_dotted(word) && op.name.as_str().as_bytes() == word,
        };
        let results = &self.cursor.text[op.span.start as usize..op.name_at as usize];
        has_fixed_name && !results.contains(':')
    }
}

fn count_results(op: &Op, line: &Line) -> usize {
    (line.values).partition_point(|value| value.span.start < op.name_at)
}
