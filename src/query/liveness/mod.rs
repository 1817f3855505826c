//! Live ranges, their boundaries, and how they overlap with paths.

mod range;

use std::ops::RangeInclusive;

pub use range::{LiveRange, Liveness, Overlap, Point, PointerStatus};

use super::Analysis;
use crate::cfg::{Batch, Block, Id, Ids, Member, Site, Value, cells};
use crate::datalog::{Database, Facts, RelationId, Sink};
use crate::facts::BatchFacts;
use crate::ir::{FunctionHandle, FunctionId, OpHandle, ValueHandle};
use crate::solve::relations::{self, Relation};
use crate::solve::rule_set::RuleSet;
use crate::solve::{Error, Solver};

/// The values that a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// All in the module.
    All,
    /// All in one function.
    Of(FunctionHandle),
    /// One value. Each question solves its function again, so ask about many values at once.
    Only(ValueHandle),
}

impl Values {
    fn function(self) -> Option<FunctionId> {
        match self {
            Self::All => None,
            Self::Of(function) => Some(function.id()),
            Self::Only(value) => Some(value.function().id()),
        }
    }
}

impl<'m> Analysis<'m> {
    /// The live range of each of `values` that has a lifetime, or for [`Liveness::Borrow`] that is borrowed.
    ///
    /// ```
    /// use tenure::ir::{Language, Source};
    /// use tenure::{Checker, Liveness, Point, Values};
    ///
    /// let text = "sil [ossa] @f : $@convention(thin) (@owned Node) -> () {
    /// bb0(%0 : @owned $Node):
    ///   destroy_value %0
    ///   unreachable
    /// }";
    /// let checker = Checker::new();
    /// let module = checker.read_one(Language::Sil, Source::new("f.sil", text))?;
    /// let ranges = checker.analyse(&module)?.live_ranges(Values::All, Liveness::Linear)?;
    /// let Point::Op(last) = ranges[0].last_users[0] else { panic!() };
    /// assert_eq!(module.get(last)?.name(), "destroy_value");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn live_ranges(&self, values: Values, kind: Liveness) -> Result<Vec<LiveRange>, Error> {
        let mut ranges = self.ask(values, kind, None, |question| question.ranges())?;
        ranges.sort_by_key(|range| range.value.function());
        Ok(ranges)
    }

    /// The points in the range of each of `values`, as stretches that each lie in one block.
    pub fn live_stretches(
        &self,
        values: Values,
        kind: Liveness,
    ) -> Result<Vec<(ValueHandle, RangeInclusive<Point>)>, Error> {
        self.ask(values, kind, None, |question| {
            let (subjects, stretch) = (
                question.subjects()?,
                question.derive(relations::RANGE_STRETCH)?,
            );
            let mut stretches = Vec::new();
            for subject in subjects {
                let rows = question
                    .database
                    .rows_with_prefix(stretch, &[subject.range]);
                let point = |cell| point(question.facts.inner.batch, cell);
                stretches.extend(rows.map(|row| (subject.value, point(row[1])..=point(row[2]))));
            }
            Ok(stretches)
        })
    }

    /// How the value's range overlaps with the paths from `begin` to `end`; `None` if it has no range.
    pub fn overlap(
        &self,
        value: ValueHandle,
        kind: Liveness,
        begin: OpHandle,
        end: OpHandle,
    ) -> Result<Option<Overlap>, Error> {
        for op in [begin, end] {
            let name = self.module().get(op)?.name();
            if op.function() != value.function() {
                return Err(Error::not_found(
                    "op in the value's function",
                    name,
                    std::iter::empty(),
                ));
            }
        }
        let overlaps = self.ask(Values::Only(value), kind, Some([begin, end]), |question| {
            let (subjects, overlap) = (question.subjects()?, question.derive(relations::OVERLAP)?);
            let database = &question.database;
            let rows = subjects
                .iter()
                .flat_map(|subject| database.rows_with_prefix(overlap, &[subject.range]));
            let named = |name| {
                Overlap::ALL
                    .into_iter()
                    .find(|overlap| overlap.name() == name)
            };
            Ok(rows
                .filter_map(|row| named(database.text(row[1])))
                .collect())
        })?;
        Ok(overlaps.first().copied())
    }

    fn ask<T: Send>(
        &self,
        values: Values,
        kind: Liveness,
        path: Option<[OpHandle; 2]>,
        answer: impl Fn(&mut Question<'_, 'm>) -> Result<Vec<T>, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        match values {
            Values::All => {}
            Values::Of(function) => drop(self.module().get(function)?),
            Values::Only(value) => drop(self.module().get(value)?),
        }
        let ask = |solver: &mut Solver<'m>| {
            let rules = solver.rules;
            answer(&mut Question {
                rules,
                // What is asked is an input, so the solver's own database cannot be used.
                database: Database::new(rules.program.clone()),
                facts: Asked {
                    relations: [
                        rules.relation(relations::ASKED)?,
                        rules.relation(relations::ASKED_PATH)?,
                    ],
                    inner: solver.split().1,
                    values,
                    kind,
                    path,
                },
            })
        };
        match values.function() {
            Some(function) => self.with_solver(function, ask),
            None => Ok(self.with_each_solver(ask)?.into_iter().flatten().collect()),
        }
    }
}

/// A batch's facts, and what is asked about it.
struct Asked<'a, 'm> {
    inner: BatchFacts<'a, 'm>,
    /// `asked` and `asked_path`.
    relations: [RelationId; 2],
    values: Values,
    kind: Liveness,
    path: Option<[OpHandle; 2]>,
}

impl<'m> Asked<'_, 'm> {
    fn members(&self) -> impl Iterator<Item = &Member<'m>> {
        let is_asked = |member: &&Member| self.values.function().is_none_or(|id| id == member.id);
        self.inner.batch.members.iter().filter(is_asked)
    }

    fn cells(&self) -> impl Iterator<Item = u32> {
        let values = self.members().flat_map(|member| match self.values {
            Values::Only(value) => Ids::new(member.value(value.id), 1),
            _ => member.values.clone(),
        });
        values.map(Id::cell)
    }
}

impl Facts for Asked<'_, '_> {
    fn state(&mut self, relation: RelationId, sink: &mut Sink<'_>) {
        if relation == self.relations[0] {
            let kind = sink.symbol(self.kind.name());
            self.cells().for_each(|value| sink.row(&[value, kind]));
        } else if relation != self.relations[1] {
            self.inner.state(relation, sink);
        } else if let Some((path, member)) = self.path.zip(self.members().next())
            && let [Some(begin), Some(end)] =
                path.map(|op| self.inner.batch.point_of(member, op.id))
        {
            sink.row(cells![begin, end]);
        }
    }
}

struct Question<'a, 'm> {
    rules: &'m RuleSet,
    database: Database,
    facts: Asked<'a, 'm>,
}

/// A value that was asked about and has a range.
struct Subject {
    value: ValueHandle,
    /// The value whose range it has: itself, or its only introducer.
    range: u32,
    introducers: Vec<u32>,
}

impl Question<'_, '_> {
    fn derive(&mut self, relation: Relation) -> Result<RelationId, Error> {
        let relation = self.rules.relation(relation)?;
        self.database.derive(relation, &mut self.facts)?;
        Ok(relation)
    }

    /// The second cell of each row that starts with `value`.
    fn seconds(&self, relation: RelationId, value: u32) -> impl Iterator<Item = u32> {
        self.database
            .rows_with_prefix(relation, &[value])
            .map(|row| row[1])
    }

    fn subjects(&mut self) -> Result<Vec<Subject>, Error> {
        let (ranged, introducer) = (
            self.derive(relations::RANGED)?,
            self.derive(relations::INTRODUCER)?,
        );
        let subject = |cell| {
            let introducers: Vec<_> = self.seconds(introducer, cell).collect();
            let range = match (self.facts.kind, introducers.as_slice()) {
                (Liveness::Borrow, []) => return None,
                (_, &[only]) => only,
                _ => cell,
            };
            self.seconds(ranged, range).next()?;
            let value = value(self.facts.inner.batch, cell)?;
            Some(Subject {
                value,
                range,
                introducers,
            })
        };
        Ok(self.facts.cells().filter_map(subject).collect())
    }

    fn ranges(&mut self) -> Result<Vec<LiveRange>, Error> {
        let subjects = self.subjects()?;
        let definition = self.derive(relations::RANGE_DEFINITION)?;
        let (used, last, edge) = (
            self.derive(relations::RANGE_USE)?,
            self.derive(relations::LAST_USER)?,
            self.derive(relations::BOUNDARY_EDGE)?,
        );
        let (dead, escape) = (
            self.derive(relations::DEAD_DEFINITION)?,
            self.derive(relations::RANGE_ESCAPE)?,
        );
        let (unknown, inner) = (
            self.derive(relations::RANGE_UNKNOWN_USE)?,
            self.derive(relations::INNER_SCOPE)?,
        );
        let unenclosed = self.derive(relations::UNENCLOSED_PHI)?;
        let batch = self.facts.inner.batch;
        let range = |subject: Subject| {
            let cells = |relation| self.seconds(relation, subject.range);
            let definitions = self.database.rows_with_prefix(definition, &[subject.range]);
            LiveRange {
                value: subject.value,
                definitions: points(batch, definitions.map(|row| row[2])),
                uses: points(batch, cells(used)),
                last_users: points(batch, cells(last)),
                boundary_edges: points(
                    batch,
                    cells(edge).map(|block| batch.start_of(Block::from_cell(block)).cell()),
                ),
                dead_definitions: points(batch, cells(dead)),
                escapes: points(batch, cells(escape)),
                unknown_uses: points(batch, cells(unknown)),
                inner_scopes: cells(inner).filter_map(|cell| value(batch, cell)).collect(),
                unenclosed_phis: cells(unenclosed)
                    .filter_map(|cell| value(batch, cell))
                    .collect(),
                introducers: subject
                    .introducers
                    .iter()
                    .filter_map(|&cell| value(batch, cell))
                    .collect(),
            }
        };
        Ok(subjects.into_iter().map(range).collect())
    }
}

fn value(batch: &Batch<'_>, cell: u32) -> Option<ValueHandle> {
    let (member, value) = batch.ir_value(Value::from_cell(cell))?;
    Some(member.function.value_ref(value).handle())
}

fn point(batch: &Batch<'_>, cell: u32) -> Point {
    let cell = crate::cfg::Point::from_cell(cell);
    let function = batch.member_at(cell).function;
    match batch.site(cell) {
        Site::Op(op) => Point::Op(function.op_ref(op).handle()),
        Site::Header(block) => Point::Start(function.block_ref(block).handle()),
        Site::Resume(op) => Point::After(function.op_ref(op).handle()),
    }
}

fn points(batch: &Batch<'_>, cells: impl Iterator<Item = u32>) -> Vec<Point> {
    let mut cells: Vec<_> = cells.filter(|&cell| batch.point(cell).is_some()).collect();
    cells.sort_unstable();
    cells.into_iter().map(|cell| point(batch, cell)).collect()
}
