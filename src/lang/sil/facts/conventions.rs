//! The effects that a function type gives to a call, a return or a yield.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{for_each_marked, with_ownership};
use crate::cfg::{Batch, Id, Member, Point, Value, cells};
use crate::datalog::Sink;
use crate::ir::{Function, Name, OpId, Span, ValueId};
use crate::lang::sil::read::signature::{Convention, Signature, Slot};

static FOLLOWS_SIGNATURE: LazyLock<Name> = LazyLock::new(|| Name::new("follows_signature"));

/// The relations that conventions give rows to.
#[derive(Clone, Copy)]
pub(super) enum Fact {
    Consumes,
    Lends,
    TakesNontrivial,
    MakesOwned,
    MakesOwnedUnlessTrivial,
    MakesAddress,
    BeginsScope,
    Borrows,
    LendsBack,
    Misfits,
}

/// The relations whose rows name the convention of a value.
#[derive(Clone, Copy)]
pub(super) enum Handover {
    Parameter,
    Passed,
    Yielded,
}

#[derive(Default)]
pub(super) struct Conventions {
    /// The cells of each [`Fact`], row after row.
    cells: [Vec<u32>; Fact::Misfits as usize + 1],
    handovers: [Vec<(Point, Value, Convention)>; Handover::Yielded as usize + 1],
    /// The start of each function, and how many arguments its type gives it.
    arities: Vec<(Point, u32)>,
    /// The results of calls, in order, each with its convention and the text that starts with its type.
    /// One that is a tuple of several direct results has a row for each.
    returned: Vec<(Value, Convention, Span)>,
}

impl Conventions {
    pub(super) fn new(batch: &Batch<'_>) -> Self {
        let mut rows = Self::default();
        // Most calls repeat the type of an earlier one.
        let mut signatures = FxHashMap::default();
        for member in with_ownership(batch) {
            let text = type_text(member.function, OpId::ROOT);
            let signature = signatures
                .entry(text)
                .or_insert_with(|| Signature::parse(text));
            signature
                .as_ref()
                .and_then(|it| rows.enter(batch, member, it));
        }
        for_each_marked(batch, *FOLLOWS_SIGNATURE, |member, point, op, role| {
            let mut site = Site {
                rows: &mut rows,
                member,
                point,
                op,
            };
            let is_own = matches!(role, "return" | "yield");
            let text = type_text(member.function, if is_own { OpId::ROOT } else { op });
            let signature = signatures
                .entry(text)
                .or_insert_with(|| Signature::parse(text));
            if signature
                .as_ref()
                .and_then(|signature| site.follow(role, signature))
                .is_none()
            {
                site.add(Fact::Misfits, &[]);
            }
        });
        rows.returned.sort_by_key(|row| row.0);
        rows
    }

    fn enter<'m>(
        &mut self,
        batch: &Batch<'m>,
        member: &Member<'m>,
        signature: &Signature<'_>,
    ) -> Option<()> {
        let entry = member.function.entry()?;
        let (header, arguments) = (
            batch.header_of(member, entry)?,
            member.function.arguments(entry),
        );
        let arity = signature.arguments().count();
        self.arities.push((header, arity as u32));
        let pairs = (arity == arguments.len()).then(|| arguments.zip(signature.arguments()))?;
        let rows = pairs.map(|(value, convention)| (header, member.value(value), convention));
        self.handovers[Handover::Parameter as usize].extend(rows);
        Some(())
    }

    /// The texts that start with the types of the direct results that a call gives as this value.
    pub(super) fn returned_types(&self, value: Value) -> impl Iterator<Item = Span> {
        let rows = &self.returned[self.returned.partition_point(|row| row.0 < value)..];
        (rows.iter().take_while(move |row| row.0 == value)).map(|row| row.2)
    }

    /// The results of the function's calls that are owned, or are addresses.
    pub(super) fn kept_results(&self, member: &Member<'_>) -> impl Iterator<Item = ValueId> {
        let before = |value| self.returned.partition_point(|row| row.0 < value);
        let first = member.values.start;
        self.returned[before(first)..before(member.values.end)]
            .iter()
            .filter(|row| row.1 == Convention::Owned || row.1.is_indirect())
            .map(move |row| ValueId::new(row.0.index() - first.index()))
    }

    pub(super) fn state_arities(&self, sink: &mut Sink<'_>) {
        for &(header, arity) in &self.arities {
            sink.row(cells![header, arity]);
        }
    }

    pub(super) fn state_handovers(&self, handover: Handover, sink: &mut Sink<'_>) {
        let mut symbols = [None; Convention::ErrorOut as usize + 1];
        for &(point, value, convention) in &self.handovers[handover as usize] {
            let word =
                *symbols[convention as usize].get_or_insert_with(|| sink.symbol(word(convention)));
            sink.row(cells![point, value, word]);
        }
    }

    pub(super) fn state(&self, fact: Fact, sink: &mut Sink<'_>) {
        let columns = match fact {
            Fact::Misfits => 1,
            Fact::Borrows | Fact::LendsBack => 3,
            _ => 2,
        };
        self.cells[fact as usize]
            .chunks_exact(columns)
            .for_each(|row| sink.row(row));
    }
}

/// The rules' `Convention`.
fn word(convention: Convention) -> &'static str {
    match convention {
        Convention::Plain => "unowned",
        Convention::Owned => "owned",
        Convention::Guaranteed => "guaranteed",
        Convention::In => "in",
        Convention::InGuaranteed => "in_guaranteed",
        Convention::Inout => "inout",
        Convention::InoutAliasable => "inout_aliasable",
        Convention::Out => "out",
        Convention::ErrorOut => "error_indirect",
        Convention::Address | Convention::PackOut => "other",
    }
}

/// What follows the op's first `:`, up to its end or its body.
pub(super) fn type_text(function: &Function, op: OpId) -> &str {
    let body = function
        .regions(op)
        .next()
        .map(|region| function[region].span.start);
    let (colon, end) = (function[op].types_at, body.unwrap_or(function[op].span.end));
    if colon == 0 {
        return "";
    }
    function.text(Span {
        start: colon + 1,
        end,
    })
}

/// One op whose conventions are being stated.
struct Site<'a, 'm> {
    rows: &'a mut Conventions,
    member: &'a Member<'m>,
    point: Point,
    op: OpId,
}

impl Site<'_, '_> {
    fn add(&mut self, fact: Fact, values: &[ValueId]) {
        let cells = &mut self.rows.cells[fact as usize];
        cells.push(self.point.cell());
        cells.extend(values.iter().map(|&value| self.member.value(value).cell()));
    }

    fn hand_over(&mut self, handover: Handover, value: ValueId, convention: Convention) {
        if convention.is_indirect() {
            let row = (self.point, self.member.value(value), convention);
            self.rows.handovers[handover as usize].push(row);
        }
    }

    fn gets_back(&mut self, value: ValueId, slot: &Slot<'_>) {
        let span = self.member.function.span_of(slot.type_text);
        let row = span.map(|span| (self.member.value(value), slot.convention, span));
        self.rows.returned.extend(row);
    }

    /// `None` where the op does not fit its function type.
    fn follow(&mut self, role: &str, signature: &Signature<'_>) -> Option<()> {
        let function = self.member.function;
        let mut operands = function
            .operands(self.op)
            .iter()
            .map(|operand| operand.value);
        if matches!(role, "return" | "yield") {
            if role == "yield" {
                (operands.len() == signature.yields.len()).then_some(())?;
                operands
                    .zip(&signature.yields)
                    .for_each(|(value, slot)| self.pass(value, slot.convention));
            } else if signature.has_result(Convention::Owned) {
                self.pass(operands.next()?, Convention::Owned);
            }
            return Some(());
        }
        let callee = operands.next()?;
        // Addresses for results come first, and a closure captures the last parameters.
        let conventions = signature.parameters.iter().map(|slot| slot.convention);
        let arguments = operands.clone().rev().zip(conventions.rev());
        if role == "closure" {
            for (value, convention) in arguments {
                self.hand_over(Handover::Passed, value, convention);
                if is_object(convention) {
                    self.add(Fact::TakesNontrivial, &[value]);
                }
            }
            return Some(());
        }
        let outputs = operands.len().checked_sub(signature.parameters.len())?;
        let passed = arguments.chain(signature.callee.map(|convention| (callee, convention)));
        passed
            .clone()
            .for_each(|(value, convention)| self.pass(value, convention));
        for (value, convention) in operands.clone().zip(signature.arguments()).take(outputs) {
            self.hand_over(Handover::Passed, value, convention);
        }
        if role == "coroutine" {
            return self.coroutine(signature, passed);
        }
        let Some(result) = function.results(self.op).next() else {
            return Some(());
        };
        for direct in (signature.results.iter()).filter(|it| !it.convention.is_output()) {
            self.gets_back(result, direct);
        }
        let is_address =
            signature.has_result(Convention::Address) || signature.has_result(Convention::Inout);
        if signature.has_result(Convention::Owned) {
            self.add(Fact::MakesOwned, &[result]);
        } else if outputs == 0 && signature.has_result(Convention::Out) {
            // With opaque values, no address is passed for the result.
            self.add(Fact::MakesOwnedUnlessTrivial, &[result]);
        } else if is_address || signature.has_result(Convention::Guaranteed) {
            self.add(
                Fact::LendsBack,
                &[result, operands.next_back().unwrap_or(callee)],
            );
            if is_address {
                self.add(Fact::MakesAddress, &[result]);
            }
        }
        Some(())
    }

    fn pass(&mut self, value: ValueId, convention: Convention) {
        self.hand_over(Handover::Passed, value, convention);
        match convention {
            Convention::Owned | Convention::In => self.add(Fact::Consumes, &[value]),
            _ => self.add(Fact::Lends, &[value]),
        }
        if is_object(convention) {
            self.add(Fact::TakesNontrivial, &[value]);
        }
    }

    /// The results are the yields, then the token, whose scope borrows the arguments.
    fn coroutine(
        &mut self,
        signature: &Signature<'_>,
        passed: impl Iterator<Item = (ValueId, Convention)>,
    ) -> Option<()> {
        let results = self.member.function.results(self.op);
        let token = results.clone().nth(signature.yields.len())?;
        self.add(Fact::BeginsScope, &[token]);
        for (value, convention) in passed {
            if !matches!(
                convention,
                Convention::Plain | Convention::Owned | Convention::In
            ) {
                self.add(Fact::Borrows, &[token, value]);
            }
        }
        for (value, slot) in results.zip(&signature.yields) {
            self.gets_back(value, slot);
            self.hand_over(Handover::Yielded, value, slot.convention);
            let fact = match slot.convention {
                Convention::Plain => continue,
                Convention::Owned => Fact::MakesOwned,
                Convention::Guaranteed => Fact::TakesNontrivial,
                _ => Fact::MakesAddress,
            };
            self.add(fact, &[value]);
            if slot.convention != Convention::Owned {
                self.add(Fact::LendsBack, &[value, token]);
            }
        }
        Some(())
    }
}

fn is_object(convention: Convention) -> bool {
    matches!(convention, Convention::Owned | Convention::Guaranteed)
}
