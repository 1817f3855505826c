//! The witness of a fault that was found path by path: the derivation of its state, read backwards.

use rustc_hash::FxHashMap;

use super::kind::Kind;
use super::relations::{self, Relation};
use super::solved::{FaultRow, Solved};
use super::witness::Witness;
use super::{Error, Note, Solver};
use crate::cfg::{EdgeKind, Id, Point};
use crate::datalog::{Derivation, Premise, RelationId, Row};

/// A path is read from its end. The faults of one function share this many steps, since paths can
/// be as long as the function, and through calls far longer.
const STEPS_PER_FUNCTION: u32 = 50_000;

/// Each fault gets at least this many.
const LEAST_STEPS: u32 = 40;

/// A row of `path_state`.
#[derive(Clone, Copy)]
struct State {
    step: u32,
    slice: u32,
    source: u32,
    entry: u32,
    map: u32,
}

impl State {
    /// From the last columns of a row.
    fn of(row: &[u32]) -> Option<Self> {
        let &[step, slice, source, entry, map] = row.last_chunk()?;
        Some(Self {
            step,
            slice,
            source,
            entry,
            map,
        })
    }

    fn row(self) -> [u32; 5] {
        [self.step, self.slice, self.source, self.entry, self.map]
    }
}

/// Something that happens on a path.
enum Event {
    /// An edge is taken, and whether that is in the call that the path ends in.
    Edge(u32, bool),
    /// A flag picks a buffer, or guards its free, without a branch. The variable gets the outcome.
    Choice(Remark, u32),
    /// Something happens to the buffer, or a call leads to it.
    Remark(Remark),
}

/// A message about an op, or about a value that the op names.
struct Remark {
    op: u32,
    value: Option<u32>,
    message: String,
}

/// The way to a fault.
struct Trail {
    /// The op at fault.
    op: u32,
    /// In the order that they happen.
    events: Vec<Event>,
}

/// The rows that a row was derived from, by the names of their relations.
struct Premises<'m>(Vec<(&'m str, Row)>);

impl Premises<'_> {
    fn get(&self, relation: Relation) -> Option<Row> {
        let premise = self.0.iter().find(|(name, _)| *name == relation.name);
        premise.map(|&(_, row)| row)
    }
}

impl Solver<'_> {
    /// The witness for the first row of `relation` that starts with `key`.
    pub(super) fn trail(&mut self, relation: RelationId, key: &[u32]) -> Result<Witness, Error> {
        let Some(Trail { op, events }) = Tracer(self).trail(relation, key)? else {
            return Ok(Witness::default());
        };
        let variables = self.derive_named(relations::BEARS_ON_FAULT)?;
        let edges = self.derive_named(relations::TELLING_EDGE)?;
        let holds = |relation, row: &[u32]| {
            (self.database.rows_with_prefix(relation, row).next()).is_some()
        };
        let is_whole = !holds(variables, &[op]);
        let mut witness = Witness::default();
        let (mut own_edges, mut repeats) = (Vec::new(), FxHashMap::default());
        for event in events {
            match event {
                Event::Edge(number, is_own) => {
                    let edge = &self.batch.edges[number as usize];
                    let count = repeats.entry(edge.to).or_insert(0);
                    let enters = edge.kind != EdgeKind::Repeat && edge.from < edge.to;
                    *count = if enters { 0 } else { *count + 1 };
                    if is_whole || holds(edges, &[op, number]) {
                        witness.decisions.extend(self.decision(edge, *count));
                    }
                    own_edges.extend(is_own.then_some(edge));
                }
                Event::Choice(choice, target) if is_whole || holds(variables, &[op, target]) => {
                    witness.decisions.extend(self.note(choice))
                }
                Event::Choice(..) => {}
                Event::Remark(remark) => witness.notes.extend(self.note(remark)),
            }
        }
        let start = own_edges
            .first()
            .map_or(Point::from_cell(op), |edge| edge.at);
        witness.route = self.route(start, own_edges.into_iter());
        Ok(witness)
    }

    fn note(&self, Remark { op, value, message }: Remark) -> Option<Note> {
        let (_, location) = self.locate(Kind::Op, op, value)?;
        Some(Note { location, message })
    }
}

/// Reads derivations of `path_state` with the help of `rules/packs/paths/trails.dl`.
pub(super) struct Tracer<'a, S: ?Sized>(pub(super) &'a mut S);

impl<'r, S: Solved<'r> + ?Sized> Tracer<'_, S> {
    /// What happens to the buffer on the way to a fault, each with its op.
    pub(super) fn remarks(&mut self, fault: &FaultRow<'r>) -> Result<Vec<(u32, String)>, Error> {
        let mut remarks = Vec::new();
        for path in &fault.check.paths {
            if path.item.ends.is_none() {
                let trail = self.trail(path.item.relation, &path.key_in(&fault.row))?;
                for event in trail.into_iter().flat_map(|trail| trail.events) {
                    if let Event::Remark(remark) = event {
                        remarks.push((remark.op, remark.message));
                    }
                }
            }
        }
        Ok(remarks)
    }

    /// The way to the state in the first row of `relation` that starts with `key`.
    fn trail(&mut self, relation: RelationId, key: &[u32]) -> Result<Option<Trail>, Error> {
        self.0.solve(relation)?;
        let row = self.0.rows().rows_with_prefix(relation, key).next();
        let Some((last, op)) = row.and_then(|row| Some((State::of(&row)?, row[0]))) else {
            return Ok(None);
        };
        let faults = self
            .row_at(relations::FAULTS_BESIDE, &[op])?
            .map_or(1, |row| row[1]);
        let steps = LEAST_STEPS.max(STEPS_PER_FUNCTION / faults.max(1));
        let mut events = self.events_before(last, steps)?;
        events.reverse();
        events.extend(self.events_after(last, steps)?);
        events.retain(|event| !matches!(event, Event::Remark(remark) if remark.op == op));
        Ok(Some(Trail { op, events }))
    }

    /// What happens on the way to a state, the last first.
    fn events_before(&mut self, last: State, steps: u32) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        // The states at the calls whose callees the walk is in.
        let mut callers: Vec<State> = Vec::new();
        let (mut state, mut is_own) = (last, true);
        for _ in 0..steps {
            let premises = self.premises(relations::PATH_STATE, &state.row())?;
            if let Some(before) = premises
                .get(relations::PATH_STATE)
                .and_then(|row| State::of(&row))
            {
                let jump = premises
                    .get(relations::STATE_JUMP)
                    .or(premises.get(relations::STATE_BRANCH));
                if let Some(edge) = jump
                    .and_then(|jump| jump.last().copied())
                    .filter(|edge| edge.cast_signed() >= 0)
                {
                    events.push(Event::Edge(edge, is_own && callers.is_empty()));
                }
                events.extend(self.event_between(before, state)?);
                state = before;
                continue;
            }
            let Some(call) = premises.get(relations::ENTERS_CALLEE) else {
                break;
            };
            let Some(caller) = State::of(&call[..call.len() - 1]) else {
                break;
            };
            state = match premises.get(relations::LEAVES_CALLEE) {
                Some(_) if self.status(caller) == self.status(state) => caller,
                Some(exit) => {
                    events.extend(self.call_remark(caller)?);
                    callers.push(caller);
                    let inside = self
                        .premises(relations::LEAVES_CALLEE, &exit)?
                        .get(relations::PATH_STATE);
                    inside.and_then(|row| State::of(&row)).unwrap_or(caller)
                }
                None if callers.is_empty() => {
                    events.extend(self.call_remark(caller)?);
                    is_own = false;
                    caller
                }
                None => callers.pop().unwrap_or(caller),
            };
        }
        Ok(events)
    }

    /// What happens between a `shared_leak` and the death of its buffer's last name, in order.
    fn events_after(&mut self, first: State, steps: u32) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        if self.row_at(relations::SHARED_LEAK, &first.row())?.is_none() {
            return Ok(events);
        }
        let mut premises = self.premises(relations::SHARED_LEAK, &first.row())?;
        for _ in 0..steps {
            let Some(outlook) = premises.get(relations::OUTLOOK) else {
                break;
            };
            premises = self.premises(relations::OUTLOOK, &outlook)?;
            let Some(&[step, slice, source, entry, map, next, _, after, edge]) =
                premises.get(relations::NEXT_STATE).as_deref()
            else {
                break;
            };
            let before = State {
                step,
                slice,
                source,
                entry,
                map,
            };
            let after = State {
                step: next,
                map: after,
                ..before
            };
            events.extend(self.choice(before, after)?);
            events.extend((edge.cast_signed() >= 0).then_some(Event::Edge(edge, true)));
        }
        Ok(events)
    }

    fn premises(&mut self, relation: Relation, row: &[u32]) -> Result<Premises<'r>, Error> {
        let rules = self.0.rule_set();
        let derivation = self.0.derivation(rules.relation(relation)?, row)?;
        let Some(Derivation::Rule { premises, .. }) = derivation else {
            return Ok(Premises(Vec::new()));
        };
        let named = premises.into_iter().filter_map(|premise| match premise {
            Premise::Holds { relation, row } => {
                let relation = self.0.rows().program().original(relation);
                Some((rules.program.declaration(relation).name.as_str(), row))
            }
            Premise::Absent { .. } => None,
        });
        Ok(Premises(named.collect()))
    }

    fn content(&self, state: State, variable: u32) -> u32 {
        let mut entries = self.0.rows().map(state.map).iter();
        let entry = entries.find(|&&(key, _)| key == variable);
        entry.map_or_else(|| self.absent(), |&(_, content)| content)
    }

    fn status(&self, state: State) -> u32 {
        let key = self.0.rule_set().program.constant("STATUS");
        key.map_or_else(|| self.absent(), |key| self.content(state, key))
    }

    /// What a map gives for a key that it lacks.
    fn absent(&self) -> u32 {
        self.0.rule_set().program.symbol("no").unwrap_or_default()
    }

    fn row_at(&mut self, relation: Relation, prefix: &[u32]) -> Result<Option<Row>, Error> {
        let relation = self.0.rule_set().relation(relation)?;
        self.0.solve(relation)?;
        Ok(self.0.rows().rows_with_prefix(relation, prefix).next())
    }

    /// The symbol that follows `prefix` in a row of the relation.
    fn text_at(&mut self, relation: Relation, prefix: &[u32]) -> Result<Option<String>, Error> {
        let row = self.row_at(relation, prefix)?;
        Ok(row.map(|row| self.0.rows().text(row[prefix.len()]).into()))
    }

    fn call_remark(&mut self, caller: State) -> Result<Option<Event>, Error> {
        Ok(self
            .row_at(relations::CALL_STEP, &[caller.step])?
            .map(|call| {
                let callee = self.0.name_of(Kind::Function, call[2]);
                Event::Remark(Remark {
                    op: call[1],
                    value: None,
                    message: format!("`{callee}` is called here"),
                })
            }))
    }

    /// What one step within a function shows.
    fn event_between(&mut self, before: State, after: State) -> Result<Option<Event>, Error> {
        let statuses = [self.status(before), self.status(after)];
        let (message, place) = if before.source != after.source {
            let message = self.text_at(relations::BIRTH_REMARK, &statuses[1..])?;
            (
                message,
                self.row_at(relations::SOURCE_PLACE, &[after.source])?,
            )
        } else if statuses[0] != statuses[1] {
            let message = self.text_at(relations::STATUS_REMARK, &statuses)?;
            (message, self.row_at(relations::STEP_PLACE, &[before.step])?)
        } else {
            return self.choice(before, after);
        };
        Ok(message.zip(place).map(|(message, place)| {
            Event::Remark(Remark {
                op: place[1],
                value: Some(place[2]),
                message,
            })
        }))
    }

    fn choice(&mut self, before: State, after: State) -> Result<Option<Event>, Error> {
        let Some(choice) = self.row_at(relations::CHOICE_STEP, &[before.step])? else {
            return Ok(None);
        };
        let (op, flag, target, action) = (choice[1], choice[2], choice[3], choice[4]);
        let truth = self.text_at(
            relations::CHOICE_SHOWN,
            &[action, self.content(after, target)],
        )?;
        Ok(truth.map(|truth| {
            Event::Choice(
                Remark {
                    op,
                    value: Some(flag),
                    message: format!("when `{}` is {truth}", self.0.name_of(Kind::Value, flag)),
                },
                target,
            )
        }))
    }
}
