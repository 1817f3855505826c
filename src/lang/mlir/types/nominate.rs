//! Nominates the functions for the rules about types: those in which two types that meet are not alike.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::reader::{TypeReader, passes_values};
use super::written::{Spelling, Spellings, UNKNOWN};
use super::{ValueTypes, normal, text};
use crate::cfg::{Batch, Member};
use crate::datalog::Sink;
use crate::facts::structure::nominate_unless;
use crate::facts::structure::symbols::{SameSymbols, first_target};
use crate::facts::structure::types::NormalType;
use crate::ir::{Form, Function, FunctionId, OpId, Run, Symbol};
use crate::tables::{Flow, OpEntry, Trait};

/// The traits for which an op's operands meet more than the types of its hint.
const MEETS_MORE: [Trait; 6] = [
    Trait::Branch,
    Trait::Terminator,
    Trait::InlineTypes,
    Trait::MatchesCallee,
    Trait::MatchesGlobal,
    Trait::MatchesYields,
];

pub(super) fn state(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let nominated = &ValueTypes::of(batch).nominated;
    nominate_unless(batch, sink, |member| {
        nominated.binary_search(&member.number).is_err()
    });
}

/// Its methods that give an `Option` give `None` where there is nothing to compare with.
pub(super) struct Comparer<'b, 'm> {
    pub(super) reader: TypeReader<'b, 'm>,
    /// Whether two spellings are alike.
    compared: FxHashMap<[Spelling; 2], bool>,
    /// The type of the global that such ops name.
    globals: FxHashMap<SameSymbols, Option<Spelling>>,
    /// By table entry: whether it has a trait of [`MEETS_MORE`].
    meets_more: Vec<bool>,
    /// Room for the types of an op's operands.
    operands: Vec<Spelling>,
    /// Room for the ops of a function that take a closer look, each with its entry.
    unsettled: Vec<(OpId, u32)>,
}

impl<'b, 'm> Comparer<'b, 'm> {
    pub(super) fn new(batch: &'b Batch<'m>) -> Self {
        let entries = batch.entries.entries().iter();
        Self {
            reader: TypeReader::new(batch),
            compared: FxHashMap::default(),
            globals: FxHashMap::default(),
            meets_more: entries
                .map(|entry| MEETS_MORE.iter().any(|&wanted| entry.is(wanted)))
                .collect(),
            operands: Vec::new(),
            unsettled: Vec::new(),
        }
    }

    /// Reads the types of a function, and tells whether all that meet are alike.
    pub(super) fn types_agree(&mut self, member: &Member<'m>) -> bool {
        let (entries, function) = (self.reader.batch.entries.entries(), member.function);
        let (mut operands, mut unsettled) = (take(&mut self.operands), take(&mut self.unsettled));
        unsettled.clear();
        self.reader.read_and_visit(function, |reader, op, entry| {
            let has_one_type =
                function[op].form != Form::Custom && entries[entry].is(Trait::SameTypes);
            if self.meets_more[entry] || has_one_type || !reader.is_spelled_as_defined(function, op)
            {
                unsettled.push((op, entry as u32));
            }
        });
        let agrees = |&(op, entry): &(OpId, u32)| {
            self.op_agrees(member, op, &entries[entry as usize], &mut operands)
        };
        let ops_agree = unsettled.iter().all(agrees);
        (self.operands, self.unsettled) = (operands, unsettled);
        ops_agree && self.parameters_agree(member) != Some(false)
    }

    #[inline]
    fn are_alike(&mut self, one: Spelling, other: Spelling) -> bool {
        one == other || one == UNKNOWN || other == UNKNOWN || self.compare([one, other])
    }

    #[cold]
    fn compare(&mut self, pair: [Spelling; 2]) -> bool {
        let (texts, module) = (&self.reader.written.texts, self.reader.batch.context.module);
        *self.compared.entry(pair).or_insert_with(|| {
            let [one, other] = pair.map(|spelling| normal::of(&texts[spelling as usize], module));
            NormalType::are_alike(one, other)
        })
    }

    fn lists_agree(&mut self, given: &[Spelling], wanted: &[Spelling]) -> bool {
        given.len() == wanted.len()
            && (given.iter().zip(wanted)).all(|(&one, &other)| self.are_alike(one, other))
    }

    fn types_of(&self, values: Run) -> Spellings {
        Spellings::from_slice(&self.reader.values[values.range()])
    }

    /// `types` is room for the types of the op's operands.
    fn op_agrees(
        &mut self,
        member: &Member<'m>,
        op: OpId,
        entry: &OpEntry,
        types: &mut Vec<Spelling>,
    ) -> bool {
        let function = member.function;
        self.reader.operand_types(function, op, entry, types);
        for (written, operand) in types.iter_mut().zip(function.operands(op)) {
            let own = self.reader.values[operand.value.index()];
            if *written == UNKNOWN {
                *written = own;
            } else if !self.are_alike(own, *written) {
                return false;
            }
        }
        let fails = |agrees: Option<bool>| agrees == Some(false);
        !(entry.is(Trait::Branch) && !self.successors_agree(function, op, types)
            || entry.is(Trait::Terminator) && fails(self.exit_agrees(member, op, entry, types))
            || entry.is(Trait::MatchesCallee) && fails(self.call_agrees(member, op, types))
            || entry.is(Trait::MatchesGlobal) && fails(self.global_agrees(member, op))
            || entry.is(Trait::MatchesYields) && self.may_omit_yield(function, op)
            || entry.is(Trait::SameTypes) && fails(self.has_one_type(function, op, types)))
    }

    fn successors_agree(&mut self, function: &Function, op: OpId, types: &[Spelling]) -> bool {
        !passes_values(function, op)
            || function.successors(op).iter().all(|successor| {
                let taken = self.types_of(function[successor.block].arguments);
                (successor.arguments).is_none_or(|passed| {
                    (types.get(passed.range())).is_some_and(|it| self.lists_agree(it, &taken))
                })
            })
    }

    fn exit_agrees(
        &mut self,
        member: &Member<'m>,
        op: OpId,
        entry: &OpEntry,
        types: &[Spelling],
    ) -> Option<bool> {
        let function = member.function;
        let parent = (function.parent_op(op)).filter(|_| function[op].successors.len == 0)?;
        let around = self.reader.batch.own_entry(function, parent);
        if entry.is(Trait::Returns) && parent == OpId::ROOT && around.is(Trait::Function) {
            let signature = self.reader.signature(Symbol::Function(member.id))?;
            return Some(self.lists_agree(types, &signature.results));
        }
        if !around.is(Trait::MatchesYields) || entry.structure.parents.is_empty() {
            return None;
        }
        if around.flow == Some(Flow::While) {
            return Some(self.round_agrees(function, parent, op, types) == Some(true));
        }
        let results = self.reader.result_types(function, parent)?;
        Some(self.lists_agree(types, &results))
    }

    /// Whether what `exit` hands on fits the other region of a `while`, and after the test also the results.
    fn round_agrees(
        &mut self,
        function: &Function,
        parent: OpId,
        exit: OpId,
        types: &[Spelling],
    ) -> Option<bool> {
        let mut entries = (function.regions(parent)).map(|region| function[region].first_block);
        let (test, body) = (entries.next()??, entries.next()??);
        if function[body].last_op == Some(exit) {
            return Some(self.lists_agree(types, &self.types_of(function[test].arguments)));
        }
        let passed = types
            .get(1..)
            .filter(|_| function[test].last_op == Some(exit))?;
        let results = self.reader.result_types(function, parent)?;
        Some(
            self.lists_agree(passed, &results)
                && self.lists_agree(passed, &self.types_of(function[body].arguments)),
        )
    }

    fn call_agrees(&mut self, member: &Member<'m>, call: OpId, types: &[Spelling]) -> Option<bool> {
        let callee = first_target(self.reader.batch, member, call)?;
        let signature = self.reader.signature(callee)?;
        let count = match self.reader.argument_count(member.function, call) {
            count if signature.is_variadic => count.min(signature.parameters.len()),
            count => count,
        };
        let results = self.reader.result_types(member.function, call);
        Some(
            (types.get(..count)).is_some_and(|it| self.lists_agree(it, &signature.parameters))
                && results.is_none_or(|results| self.lists_agree(&results, &signature.results)),
        )
    }

    fn global_agrees(&mut self, member: &Member<'m>, op: OpId) -> Option<bool> {
        let reader = &mut self.reader;
        let mut find = || reader.global_type(first_target(reader.batch, member, op)?);
        let wanted = match SameSymbols::of(member, op) {
            Some(same) => *self.globals.entry(same).or_insert_with(find),
            None => find(),
        }?;
        let value = member.function.results(op).next()?;
        Some(self.are_alike(self.reader.values[value.index()], wanted))
    }

    /// Whether the op has results, and a region that does not end in a known terminator.
    fn may_omit_yield(&self, function: &Function, op: OpId) -> bool {
        let is_terminator = |op| (self.reader.batch.own_entry(function, op)).is(Trait::Terminator);
        let mut entries = (function.regions(op)).filter_map(|region| function[region].first_block);
        function[op].results.len > 0
            && entries.any(|entry| !function[entry].last_op.is_some_and(is_terminator))
    }

    fn has_one_type(&mut self, function: &Function, op: OpId, types: &[Spelling]) -> Option<bool> {
        let (&first, others) = types.split_first()?;
        let is_scalar = text::is_scalar(&self.reader.written.texts[first as usize]);
        (is_scalar && function[op].form != Form::Custom).then(|| {
            let results = self.types_of(function[op].results);
            (others.iter().chain(&results)).all(|&other| self.are_alike(first, other))
        })
    }

    fn parameters_agree(&mut self, member: &Member<'m>) -> Option<bool> {
        let function = member.function;
        if member.id == FunctionId::TOP || function[OpId::ROOT].form == Form::Custom {
            return None;
        }
        let mut arguments = self.types_of(function[function.entry()?].arguments);
        let signature = self.reader.signature(Symbol::Function(member.id))?;
        arguments.truncate(signature.parameters.len());
        Some(self.lists_agree(&arguments, &signature.parameters))
    }
}
