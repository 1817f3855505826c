//! Plans the reading of a relation: its keys, its index, and any window on the next column.

use smallvec::SmallVec;

use super::Planner;
use super::step::{Action, Lookup, Order, Slots, Source, Window};
use crate::datalog::definitions::rule::{
    Aggregate, Builtin, Comparison, Fold, Literal, Predicate, Term,
};

/// A comparison that limits a variable by a known term.
#[derive(Clone, Copy)]
struct Limit {
    by: Term,
    is_upper: bool,
    is_strict: bool,
}

impl Planner<'_> {
    /// Reads all rows, and then tests the known columns.
    pub(super) fn scan(&mut self, source: Source, terms: &[Term]) {
        let outputs: SmallVec<_> = (0..)
            .zip(terms)
            .map(|(column, &term)| (column, self.output(term)))
            .collect();
        self.push(Action::Lookup(Lookup {
            source,
            order: Order::IDENTITY,
            keys: Slots::new(),
            window: None,
            outputs: outputs.clone(),
            negated: false,
            keeps_duplicates: false,
        }));
        for (column, output) in outputs {
            self.compare_if_known(terms[usize::from(column)], output, false);
        }
    }

    /// `body` holds the comparisons that might narrow the lookup.
    pub(super) fn lookup(
        &mut self,
        source: Source,
        terms: &[Term],
        negated: bool,
        body: &[Literal],
    ) {
        // A constant limit alone does not pay for an index.
        let first_free = terms.iter().position(|term| !term.is_known(&self.bound));
        let is_limited = |&column: &usize| {
            self.limits(body, terms[column])
                .any(|limit| limit.by.variable().is_some() || Some(column) == first_free)
        };
        let window = (0..terms.len())
            .find(is_limited)
            .map(|column| (column, self.window(body, terms[column], None)));
        self.push_lookup(source, terms, negated, window);
    }

    /// Plans `min` or `max` over one atom as a search for one row, if it has that form.
    pub(super) fn seek(&mut self, aggregate: &Aggregate, result: Term) -> Option<()> {
        let (fold, target, body) = (&aggregate.fold, &aggregate.targets[0], &aggregate.body);
        let atom = body.iter().find(|literal| literal.positive().is_some())?;
        let column = atom
            .terms
            .iter()
            .position(|term| term.kind == target.kind)?;
        let count = |is_upper| {
            self.limits(body, *target)
                .filter(|limit| limit.is_upper == is_upper)
                .count()
        };
        let limits = count(true).min(1) + count(false).min(1);
        if !matches!(fold, Fold::Min | Fold::Max)
            || target.is_known(&self.bound)
            || body.len() != 1 + limits
        {
            return None;
        }
        let window = self.window(body, *target, Some(*fold));
        self.push_lookup(
            Source::Complete(atom.positive()?),
            &atom.terms,
            false,
            Some((column, window)),
        );
        atom.bind(&mut self.bound);
        self.builtin(
            Builtin::Compare(Comparison::Equal),
            &[*target, result],
            false,
        );
        Some(())
    }

    fn limits(&self, body: &[Literal], term: Term) -> impl Iterator<Item = Limit> {
        let is_open = term.variable().is_some() && !term.is_known(&self.bound);
        body.iter()
            .filter(move |_| is_open)
            .filter_map(move |literal| {
                let is_strict = match literal.predicate {
                    Predicate::Builtin(Builtin::Compare(Comparison::Less)) => true,
                    Predicate::Builtin(Builtin::Compare(Comparison::LessOrEqual)) => false,
                    _ => return None,
                };
                let side = literal
                    .terms
                    .iter()
                    .position(|other| other.kind == term.kind)?;
                let by = literal.terms[1 - side];
                by.is_known(&self.bound).then_some(Limit {
                    by,
                    is_upper: side == 0,
                    is_strict,
                })
            })
    }

    fn window(&mut self, body: &[Literal], term: Term, only: Option<Fold>) -> Window {
        let [lower, upper] = [false, true].map(|is_upper| {
            let limit = self
                .limits(body, term)
                .find(|limit| limit.is_upper == is_upper)?;
            Some((self.input(limit.by), limit.is_strict))
        });
        Window { lower, upper, only }
    }

    fn push_lookup(
        &mut self,
        source: Source,
        terms: &[Term],
        negated: bool,
        window: Option<(usize, Window)>,
    ) {
        let (mut columns, mut free): (Vec<usize>, Vec<usize>) =
            (0..terms.len()).partition(|&column| terms[column].is_known(&self.bound));
        // The first key gets the directory, so it should not be a constant.
        if columns.last().is_some_and(|&last| last >= columns.len()) {
            columns.sort_by_key(|&column| terms[column].variable().is_none());
        }
        free.sort_by_key(|&column| window.as_ref().is_none_or(|window| window.0 != column));
        let keys: Slots = columns
            .iter()
            .map(|&column| self.input(terms[column]))
            .collect();
        let keeps_duplicates = self.keeps_duplicates && !negated;
        let outputs = (keys.len()..).zip(&free).filter(|_| !negated);
        let outputs = outputs
            .map(|(place, &column)| (place as u8, self.output(terms[column])))
            .collect();
        columns.append(&mut free);
        let (order, window) = (
            Order::new(&columns),
            window.map(|window| Box::new(window.1)),
        );
        self.push(Action::Lookup(Lookup {
            source,
            order,
            keys,
            window,
            outputs,
            negated,
            keeps_duplicates,
        }));
    }
}
