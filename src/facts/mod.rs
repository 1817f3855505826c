//! IR and op tables to input relations. Facts are stated here; no conclusion is drawn from them.
//!
//! A relation's rows are stated only when a rule first needs them. They come from the effects in
//! the op tables, and from the function that one of the `FACTS` lists gives under its name.

mod by_likeness;
mod calls;
mod comments;
mod control;
mod dominance;
mod effects;
mod names;
mod ops;
mod steps;
pub(crate) mod structure;
mod templates;

pub(crate) use names::Meaning;
pub(crate) use ops::for_each_definition;

use rustc_hash::FxHashMap;

use crate::cfg::{Batch, cells};
use crate::datalog::{self, Facts, Program, RelationId, Sink};

/// States every row of one input relation.
pub(crate) type State = fn(&Batch<'_>, &mut Sink<'_>);

/// Input relations by name, each with the function that states it.
pub(crate) type Providers = &'static [(&'static str, State)];

/// The facts that every language has.
const FACTS: &[Providers] = &[
    ops::FACTS,
    control::FACTS,
    dominance::FACTS,
    calls::FACTS,
    comments::FACTS,
    effects::FACTS,
    structure::FACTS,
    steps::FACTS,
];

/// Where the rows of each input relation of a program come from, beside the op tables.
pub(crate) struct Inputs {
    states: FxHashMap<RelationId, State>,
}

impl Inputs {
    /// `own` are the facts that only the program's language has.
    pub(crate) fn new(program: &Program, own: &[Providers]) -> Self {
        let mut states = FxHashMap::default();
        for &(name, state) in own.iter().chain(FACTS).copied().flatten() {
            if let Some(relation) = program.relation(name) {
                states.entry(relation).or_insert(state);
            }
        }
        Self { states }
    }

    /// Whether Rust states rows of the relation.
    pub(crate) fn states(&self, relation: RelationId) -> bool {
        self.state_of(relation).is_some()
    }

    fn state_of(&self, relation: RelationId) -> Option<State> {
        self.states.get(&relation).copied()
    }
}

/// The facts of one batch, as the engine asks for them.
pub(crate) struct BatchFacts<'a, 'm> {
    pub(crate) batch: &'a Batch<'m>,
    pub(crate) inputs: &'a Inputs,
    /// What the names of the current query stand for.
    pub(crate) meanings: &'a [Meaning],
    /// An input with no columns that holds in this solve.
    pub(crate) premise: Option<RelationId>,
}

impl Facts for BatchFacts<'_, '_> {
    fn resolve(&mut self, name: datalog::Name<'_>, sink: &mut Sink<'_>) {
        let meaning = self.meanings.iter().find(|meaning| meaning.is_of(name));
        meaning
            .iter()
            .flat_map(|meaning| &meaning.cells)
            .for_each(|&cell| sink.row(cells![cell]));
    }

    fn state(&mut self, relation: RelationId, sink: &mut Sink<'_>) {
        if let Some(state) = self.inputs.state_of(relation) {
            state(self.batch, sink);
        }
        if self.premise == Some(relation) {
            sink.row(&[]);
        }
        effects::state(self.batch, relation, sink);
    }
}
