//! The places where a value meets a type that is spelled otherwise than its own.

mod normal;
mod sil;
mod text;
mod written;

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::normal::Normal;
use self::written::{Signature, Spelling, Spellings, UNKNOWN, Written};
use super::{Batch, Member, State, Target};
use crate::datalog::Sink;
use crate::dialect::{OpEntry, OpName, Trait};
use crate::ir::{Form, FunctionId, Language, OpId, Operand, Run, Symbol, ValueId, scan};

pub(super) const FACTS: &[(&str, State)] = &[
    ("meets_type", |batch, sink| {
        let survey = survey(batch);
        for &([point, value, actual, wanted], place) in &survey.types {
            let [actual, wanted] = [actual, wanted].map(|it| sink.symbol(&survey.texts[&it]));
            let place = sink.symbol(place);
            sink.row(&[point, value, actual, wanted, place]);
        }
    }),
    ("meets_count", |batch, sink| {
        for &([point, given, wanted], place) in &survey(batch).counts {
            let place = sink.symbol(place);
            sink.row(&[point, given, wanted, place]);
        }
    }),
    ("normal_type", |batch, sink| {
        normal_forms(batch, sink, |it| it.exact)
    }),
    ("type_outline", |batch, sink| {
        normal_forms(batch, sink, |it| Some(it.outline))
    }),
];

#[derive(Default)]
struct Survey {
    types: Vec<([u32; 4], &'static str)>,
    counts: Vec<([u32; 3], &'static str)>,
    /// The spellings that `types` names.
    texts: FxHashMap<Spelling, String>,
}

fn survey(batch: &Batch<'_>) -> Arc<Survey> {
    batch.shared(|batch| {
        let module = batch.context.module;
        let mut walker = Walker {
            batch,
            survey: Survey::default(),
            written: Written::new(module, batch.entries.entries().len()),
            signatures: FxHashMap::default(),
            values: Vec::new(),
            layouts: Vec::new(),
            operands: Vec::new(),
        };
        for member in batch.hosts() {
            match module.language {
                Language::Mlir => walker.function(member),
                Language::Sil => walker.sil_function(member),
                Language::VPlan => {}
            }
        }
        walker.survey
    })
}

fn normal_forms(batch: &Batch<'_>, sink: &mut Sink<'_>, form: fn(Normal) -> Option<String>) {
    let survey = survey(batch);
    let mut texts: Vec<_> = survey.texts.values().collect();
    texts.sort_unstable();
    for text in texts {
        let module = batch.context.module;
        let normal = match module.language {
            Language::Sil => sil::normal(text, module),
            _ => Normal::of(text, module),
        };
        if let Some(normal) = normal.and_then(form) {
            let row = [sink.symbol(text), sink.symbol(&normal)];
            sink.row(&row);
        }
    }
}

struct Walker<'a, 'm> {
    batch: &'a Batch<'m>,
    survey: Survey,
    written: Written<'m>,
    signatures: FxHashMap<FunctionId, Option<Rc<Signature>>>,
    /// The type of each value of the function.
    values: Vec<Spelling>,
    /// By op: its place in [`Written::layouts`].
    layouts: Vec<u32>,
    /// The types that the current op passes on: as it writes them, or else its operands' own.
    operands: Vec<Spelling>,
}

/// The op that is being looked at.
#[derive(Clone, Copy)]
struct At<'a, 'm> {
    member: &'a Member<'m>,
    op: OpId,
}

/// The traits for which an op's operands go on to meet other types.
const PASSES_ON: [Trait; 4] = [
    Trait::Terminator,
    Trait::MatchesCallee,
    Trait::InlineTypes,
    Trait::SameTypes,
];

impl<'m> Walker<'_, 'm> {
    fn function(&mut self, member: &Member<'m>) {
        let (batch, function) = (self.batch, member.function);
        self.type_values(member);
        for op in (0..function.ops.len()).map(OpId::new) {
            let (at, operands) = (At { member, op }, function.operands(op));
            let entry = batch.own_entry(function, op);
            let [layout, ..] = &self.written.layouts[self.layouts[op.index()] as usize];
            let written = (0..operands.len()).map(|index| layout.get(index, operands.len()));
            let is_plain = function[op].form == Form::Custom && entry.is(Trait::SameTypes)
                || !PASSES_ON.iter().any(|&it| entry.is(it));
            let is_as_defined = |(operand, written): (&Operand, Spelling)| {
                written == UNKNOWN || written == self.values[operand.value.index()]
            };
            if !(is_plain && operands.iter().zip(written.clone()).all(is_as_defined)) {
                self.operands.clear();
                self.operands.extend(written);
                self.op(at, entry);
            }
            if entry.is(Trait::MatchesYields) {
                self.implied_yields(at);
            }
        }
        if member.id != FunctionId::TOP && function[OpId::ROOT].form == Form::Generic {
            self.parameters(member);
        }
    }

    /// There only the arguments of blocks have known types.
    fn sil_function(&mut self, member: &Member<'m>) {
        let function = member.function;
        self.type_values(member);
        for op in (0..function.ops.len()).map(OpId::new) {
            let operands = function.operands(op);
            let is_typed = |operand: &Operand| self.values[operand.value.index()] != UNKNOWN;
            if function[op].successors.len > 0 || operands.iter().any(is_typed) {
                let written = operands
                    .iter()
                    .map(|it| sil::written_type(function, op, it));
                self.operands.clear();
                self.operands
                    .extend(written.map(|it| self.written.spelling(it.unwrap_or_default())));
                self.compare_operands(At { member, op }, self.batch.own_entry(function, op));
            }
        }
    }

    /// Fills `values` and `layouts`.
    fn type_values(&mut self, member: &Member<'m>) {
        let (entries, function) = (&self.batch.entries, member.function);
        self.values.clear();
        self.values.extend(
            function
                .values
                .iter()
                .map(|value| match value.type_text.is_empty() {
                    true => UNKNOWN,
                    false => self.written.spelling(function.text(value.type_text)),
                }),
        );
        self.layouts.clear();
        for (id, op) in (0..).map(OpId::new).zip(&function.ops) {
            let number = entries.peek(op.name);
            let hints = &entries.entries()[number].structure.types;
            let place = self.written.of(function, id, number, hints);
            self.layouts.push(place as u32);
            if place == 0 || op.form != Form::Custom {
                continue;
            }
            let [_, results, arguments] = &self.written.layouts[place];
            let mut assign = |values: Run, layout: &written::Layout| {
                for (index, value) in self.values[values.range()].iter_mut().enumerate() {
                    if *value == UNKNOWN {
                        *value = layout.get(index, values.len as usize);
                    }
                }
            };
            assign(op.results, results);
            if let Some(entry) = op.first_region.and_then(|it| function[it].first_block) {
                assign(function[entry].arguments, arguments);
            }
        }
    }

    /// Compares the types in `operands` with those of the values, and of the arguments of successors.
    fn compare_operands(&mut self, at: At<'_, 'm>, entry: &OpEntry) {
        let (function, op) = (at.member.function, at.op);
        for (index, operand) in function.operands(op).iter().enumerate() {
            let own = self.values[operand.value.index()];
            self.meet(at, operand.value, own, self.operands[index], "operand");
            if self.operands[index] == UNKNOWN {
                self.operands[index] = own;
            }
        }
        for successor in function
            .successors(op)
            .iter()
            .filter(|_| entry.is(Trait::Branch))
        {
            let taken = function[successor.block].arguments;
            if let Some(passed) = successor.arguments.filter(|it| it.len == taken.len) {
                for (index, argument) in passed.range().zip(taken.range()) {
                    self.pass(at, index, self.values[argument], "successor");
                }
            }
        }
    }

    /// `operands` holds the types that the op writes.
    fn op(&mut self, at: At<'_, 'm>, entry: &OpEntry) {
        let (function, op) = (at.member.function, at.op);
        let successors = function.successors(op);
        let passes = || {
            successors
                .iter()
                .any(|it| it.arguments.is_some_and(|run| run.len > 0))
        };
        if function[op].form == Form::Custom
            && (entry.is(Trait::InlineTypes) || entry.is(Trait::Branch) && passes())
        {
            self.written.read_inline(function, op, &mut self.operands);
        }
        self.compare_operands(at, entry);
        if entry.is(Trait::MatchesCallee) {
            self.call(at);
        } else if entry.is(Trait::SameTypes) {
            self.same_types(at);
        } else if entry.is(Trait::Terminator)
            && successors.is_empty()
            && function[op].next.is_none()
        {
            self.leave_region(at, entry);
        }
    }

    #[inline]
    fn meet(
        &mut self,
        at: At<'_, 'm>,
        value: ValueId,
        actual: Spelling,
        wanted: Spelling,
        place: &'static str,
    ) {
        if actual != wanted
            && actual != UNKNOWN
            && wanted != UNKNOWN
            && let Some(point) = self.batch.point_of(at.member, at.op)
        {
            self.survey
                .types
                .push(([point, at.member.value(value), actual, wanted], place));
            for spelling in [actual, wanted] {
                let text = || self.written.texts[spelling as usize].into();
                self.survey.texts.entry(spelling).or_insert_with(text);
            }
        }
    }

    /// Whether the two counts agree.
    fn meet_count(
        &mut self,
        at: At<'_, 'm>,
        given: usize,
        wanted: usize,
        place: &'static str,
    ) -> bool {
        if given != wanted
            && let Some(point) = self.batch.point_of(at.member, at.op)
        {
            self.survey
                .counts
                .push(([point, given as u32, wanted as u32], place));
        }
        given == wanted
    }

    fn pass(&mut self, at: At<'_, 'm>, index: usize, wanted: Spelling, place: &'static str) {
        if let Some(operand) = at.member.function.operands(at.op).get(index) {
            self.meet(at, operand.value, self.operands[index], wanted, place);
        }
    }

    fn pass_all(&mut self, at: At<'_, 'm>, given: usize, wanted: &[Spelling], place: &'static str) {
        if self.meet_count(at, given, wanted.len(), place) {
            (0..)
                .zip(wanted)
                .for_each(|(index, &it)| self.pass(at, index, it, place));
        }
    }

    fn signature(&mut self, id: FunctionId) -> Option<Rc<Signature>> {
        let module = self.batch.context.module;
        let read = || self.written.signature(module.function(id)?).map(Rc::new);
        self.signatures.entry(id).or_insert_with(read).clone()
    }

    fn call(&mut self, at: At<'_, 'm>) -> Option<()> {
        let At { member, op } = at;
        let (context, function) = (&self.batch.context, member.function);
        let callee = match self.batch.target_of(member, op) {
            Some(&Target::Function(callee)) => callee,
            _ => {
                let attributes = &self.batch.own_entry(function, op).structure.symbols;
                let reference = *super::structure::references(function, op, attributes).first()?;
                match context.resolve(member.id, function, op, function.text(reference))? {
                    Symbol::Function(callee) => callee,
                    Symbol::Op(_) => return None,
                }
            }
        };
        // A callee of the wrong kind is a fault of the symbol.
        let kind = OpName(context.module.function(callee)?[OpId::ROOT].name);
        let kinds = &self.batch.own_entry(function, op).structure.refers_to;
        let signature = self
            .signature(callee)
            .filter(|_| kinds.is_empty() || kinds.contains(&kind))?;
        let given = match self.argument_count(at) {
            count if signature.is_variadic => count.min(signature.parameters.len()),
            count => count,
        };
        self.pass_all(at, given, &signature.parameters, "argument");
        // Custom syntax need not name results, but it writes their types.
        let [_, results, _] = &self.written.layouts[self.layouts[op.index()] as usize];
        let given = match function[op].results.len {
            0 => results.len().filter(|_| self.layouts[op.index()] != 0)?,
            named => named as usize,
        };
        if self.meet_count(at, given, signature.results.len(), "result") {
            for (value, &wanted) in function.results(op).zip(&signature.results) {
                self.meet(at, value, self.values[value.index()], wanted, "result");
            }
        }
        Some(())
    }

    /// Other operands may follow the arguments: a further segment, or ones whose types are not listed.
    fn argument_count(&self, At { member, op }: At<'_, 'm>) -> usize {
        let place = self.layouts[op.index()] as usize;
        let count = match member.function[op].form {
            Form::Custom => (place != 0).then(|| self.written.layouts[place][0].fixed_len()),
            _ => member
                .function
                .attribute(op, "operandSegmentSizes")
                .and_then(|sizes| scan::tokens(sizes).find_map(|token| token.text.parse().ok())),
        };
        count.unwrap_or(self.operands.len())
    }

    /// Shaped types need only have compatible shapes, so they are left out.
    fn same_types(&mut self, at: At<'_, 'm>) -> Option<()> {
        let function = at.member.function;
        let first = *self
            .operands
            .first()
            .filter(|_| function[at.op].form == Form::Generic)?;
        text::is_scalar(self.written.texts[first as usize]).then_some(())?;
        (1..self.operands.len()).for_each(|index| self.pass(at, index, first, "same"));
        for value in function.results(at.op) {
            self.meet(at, value, self.values[value.index()], first, "same");
        }
        Some(())
    }

    fn leave_region(&mut self, at: At<'_, 'm>, entry: &OpEntry) -> Option<()> {
        let At { member, op } = at;
        let (batch, function) = (self.batch, member.function);
        let parent = function.parent_op(op)?;
        let (parents, name) = (&entry.structure.parents, OpName(function[parent].name));
        (parents.is_empty() || parents.contains(&name)).then_some(())?;
        let traits = batch.own_entry(function, parent);
        if entry.is(Trait::Returns) && parent == OpId::ROOT && traits.is(Trait::Function) {
            let signature = self.signature(member.id)?;
            self.pass_all(at, self.operands.len(), &signature.results, "return");
        } else if traits.is(Trait::MatchesYields) && !parents.is_empty() {
            let (at, results) = (
                At { member, op: parent },
                self.result_types(member, parent)?,
            );
            if self.meet_count(at, self.operands.len(), results.len(), "yield") {
                for (index, operand) in function.operands(op).iter().enumerate() {
                    self.meet(
                        at,
                        operand.value,
                        self.operands[index],
                        results[index],
                        "yield",
                    );
                }
            }
        }
        Some(())
    }

    /// The types of the results, which custom syntax need not name.
    fn result_types(&self, member: &Member<'m>, op: OpId) -> Option<Spellings> {
        let (node, place) = (&member.function[op], self.layouts[op.index()] as usize);
        if node.results.len > 0 || node.form != Form::Custom {
            return Some(Spellings::from_slice(&self.values[node.results.range()]));
        }
        let [_, results, _] = &self.written.layouts[place];
        let len = results.len().filter(|_| place != 0)?;
        Some((0..len).map(|index| results.get(index, len)).collect())
    }

    /// A terminator that is left out yields nothing.
    fn implied_yields(&mut self, at: At<'_, 'm>) {
        let (batch, function) = (self.batch, at.member.function);
        let op = &function[at.op];
        if op.results.len == 0
            || op.form != Form::Custom
            || batch
                .own_entry(function, at.op)
                .structure
                .terminator
                .is_none()
        {
            return;
        }
        let may_end = |op: OpId| {
            let entry = batch.own_entry(function, op);
            entry.is(Trait::Terminator) || !entry.is(Trait::Complete)
        };
        let mut blocks = function
            .regions(at.op)
            .filter_map(|it| function[it].first_block);
        if blocks.any(|block| !function.ops(block).any(may_end)) {
            self.meet_count(at, 0, op.results.len as usize, "yield");
        }
    }

    /// Some functions have more arguments than parameters, such as the buffers of a GPU kernel.
    fn parameters(&mut self, member: &Member<'m>) -> Option<()> {
        let (at, function) = (
            At {
                member,
                op: OpId::ROOT,
            },
            member.function,
        );
        self.batch
            .own_entry(function, OpId::ROOT)
            .is(Trait::Complete)
            .then_some(())?;
        let (arguments, signature) = (
            function.arguments(function.entry()?),
            self.signature(member.id)?,
        );
        let count = signature.parameters.len();
        if self.meet_count(at, arguments.len().min(count), count, "parameter") {
            for (value, &wanted) in arguments.zip(&signature.parameters) {
                self.meet(at, value, self.values[value.index()], wanted, "parameter");
            }
        }
        Some(())
    }
}
