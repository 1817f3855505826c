//! The path that illustrates a `may` finding. The rules have decided that there is one.

use super::annotations::{Ends, Path};
use super::kind::Kind;
use super::{Certainty, Error, Note, Solver};
use crate::cfg::{Block, Edge, EdgeKind, Id, Member, Point, Site, Successors, Taken, cells};
use crate::datalog::RelationId;
use crate::tables::Flow;

/// A longer path is shown by its first and last decisions.
const MOST_DECISIONS: usize = 12;

/// How many more edges the searches for the paths of one function's findings may look at.
/// Each path can be as long as the function, and there can be as many findings as ops.
pub(super) struct Allowance(usize);

impl Allowance {
    const BASE: usize = 50_000;
    const PER_BLOCK: usize = 32;
    /// Each search may look at this many, whatever those before it took.
    const LEAST: usize = 128;

    pub(super) fn of(member: &Member<'_>) -> Self {
        Self(Self::BASE + Self::PER_BLOCK * member.blocks.len())
    }

    /// What is left for the next search, which counts it down.
    fn for_search(&mut self) -> &mut usize {
        self.0 = self.0.max(Self::LEAST);
        &mut self.0
    }
}

/// What illustrates a finding.
#[derive(Default)]
pub(super) struct Witness {
    /// What happens to the value on the way.
    pub(super) notes: Vec<Note>,
    /// The decisions that lead to the fault, in order.
    pub(super) decisions: Vec<Note>,
    /// The flow blocks that the path passes in the function of its end, counted from the first of that function.
    pub(super) route: Vec<u32>,
}

impl Solver<'_> {
    /// The witness that the first row of `path` under `key` asks for. Only a `may` has decisions.
    pub(super) fn witness(
        &mut self,
        path: &Path,
        key: &[u32],
        certainty: Certainty,
        allowance: &mut Allowance,
    ) -> Result<Witness, Error> {
        let mut witness = match (&path.ends, certainty) {
            (None, _) => self.trail(path.relation, key)?,
            (Some(ends), Certainty::May) => self.shortest_witness(path, ends, key, allowance)?,
            (Some(_), Certainty::Must) => Witness::default(),
        };
        let decisions = &mut witness.decisions;
        if certainty == Certainty::Must {
            decisions.clear();
        } else if decisions.len() > MOST_DECISIONS {
            decisions.drain(MOST_DECISIONS / 2..decisions.len() - MOST_DECISIONS / 2);
            decisions[MOST_DECISIONS / 2 - 1].message += " (the next decisions are left out)";
        }
        Ok(witness)
    }

    fn shortest_witness(
        &mut self,
        path: &Path,
        ends: &Ends,
        key: &[u32],
        allowance: &mut Allowance,
    ) -> Result<Witness, Error> {
        self.derive(path.relation)?;
        let Some(row) = self.database.rows_with_prefix(path.relation, key).next() else {
            return Ok(Witness::default());
        };
        if let Some((relation, _)) = ends.avoid {
            self.derive(relation)?;
        }
        let point = |column| self.point(self.kind(path.relation, column), row[column]);
        let Some((from, to)) = point(ends.from).zip(point(ends.to)) else {
            return Ok(Witness::default());
        };
        let is_avoided = |block: Block| {
            let has = |(relation, key): (RelationId, usize)| {
                self.database
                    .rows_with_prefix(relation, cells![row[key], block])
                    .next()
                    .is_some()
            };
            ends.avoid.is_some_and(has)
        };
        let successors = self.batch.shared(Successors::new);
        let (start, goal) = (self.batch.block_of(from), self.batch.block_of(to));
        let left = allowance.for_search();
        let edges = (start != goal || from >= to)
            .then(|| successors.shortest_path(&self.batch, start, goal, is_avoided, left));
        let edges = edges.flatten().unwrap_or_default();
        if edges.is_empty() && *left == 0 {
            let place = self.locate(Kind::Op, to.cell(), None);
            let note = place.map(|(_, location)| Note {
                location,
                message: "the path to here is left out: this function has too many long ones"
                    .into(),
            });
            return Ok(Witness {
                notes: note.into_iter().collect(),
                ..Witness::default()
            });
        }
        let telling = successors.telling_edges(&self.batch, &edges, is_avoided);
        let in_words = |edges: &[&Edge]| -> Vec<_> {
            let decisions = edges.iter().filter_map(|edge| self.decision(edge, 1));
            decisions.collect()
        };
        let mut decisions = in_words(&telling);
        // Where several ways out lose a buffer, none is telling alone, so the flags on this one are shown.
        if decisions.is_empty() {
            let mut guarded = edges.clone();
            guarded.retain(|edge| edge.guard.is_some());
            decisions = in_words(&guarded);
        }
        Ok(Witness {
            notes: Vec::new(),
            decisions,
            route: self.route(from, edges.iter().copied()),
        })
    }

    /// The block of `start`, and the blocks that `edges` lead to.
    pub(super) fn route<'e>(
        &self,
        start: Point,
        edges: impl Iterator<Item = &'e Edge>,
    ) -> Vec<u32> {
        let first = self.batch.member_at(start).blocks.start;
        let blocks = std::iter::once(self.batch.block_of(start)).chain(edges.map(|edge| edge.to));
        blocks.map(|block| block.cell() - first.cell()).collect()
    }

    /// Taking an edge for the `count`th time in a row, in words, unless there is no other to take.
    pub(super) fn decision(&self, edge: &Edge, count: usize) -> Option<Note> {
        let successors = self.batch.shared(Successors::new);
        let goes_back =
            edge.kind == EdgeKind::Repeat || edge.kind == EdgeKind::Branch && edge.to <= edge.from;
        if !goes_back {
            successors.of(&self.batch, edge.from).nth(1)?;
        }
        let mut at = edge.at;
        let case = match self.batch.taken(edge) {
            Taken::Case(value, number) => Some((value, number.to_string())),
            Taken::Range(value, least, i64::MAX) => Some((value, format!("at least {least}"))),
            Taken::Range(value, i64::MIN, most) => Some((value, format!("at most {most}"))),
            Taken::Range(value, least, most) => Some((value, format!("from {least} to {most}"))),
            Taken::Otherwise | Taken::Never | Taken::InSet(..) => None,
        };
        if let Some((value, case)) = case {
            let message = format!("when `{}` is {case}", self.spell(Kind::Value, value.cell()));
            let (_, location) = self.locate(Kind::Op, at.cell(), Some(value.cell()))?;
            return Some(Note { location, message });
        }
        let message = match (edge.guard, edge.kind) {
            (Some((flag, is_true)), _) => {
                format!(
                    "when `{}` is {is_true}",
                    self.spell(Kind::Value, flag.cell())
                )
            }
            (None, EdgeKind::Branch) if goes_back => iteration(count),
            (None, EdgeKind::Branch) => {
                format!(
                    "when it branches to `{}`",
                    self.spell(Kind::Block, edge.to.cell())
                )
            }
            (None, EdgeKind::Skip) => "when its body does not run".into(),
            (None, EdgeKind::Enter) if self.batch.entry(at).flow == Some(Flow::Loop) => {
                "when its body runs".into()
            }
            (None, EdgeKind::Enter) => {
                at = self.batch.start_of(edge.to);
                "when this region runs".into()
            }
            (None, EdgeKind::Repeat | EdgeKind::Leave) => {
                at = self.op_around(self.batch.start_of(edge.to))?;
                if edge.kind == EdgeKind::Repeat {
                    iteration(count)
                } else {
                    "when the loop ends".into()
                }
            }
        };
        let (_, location) =
            self.locate(Kind::Op, at.cell(), edge.guard.map(|(flag, _)| flag.cell()))?;
        Some(Note { location, message })
    }

    /// The op that a header or resume point belongs to.
    fn op_around(&self, point: Point) -> Option<Point> {
        let member = self.batch.member_at(point);
        let op = match self.batch.site(point) {
            Site::Header(block) => member.function[member.function[block].region?].op,
            Site::Op(op) | Site::Resume(op) => op,
        };
        self.batch.point_of(member, op)
    }
}

/// The iteration that follows `repeats` repetitions.
fn iteration(repeats: usize) -> String {
    match repeats {
        1 => "on the second iteration".into(),
        2 => "on the third iteration".into(),
        _ => format!("on iteration {}", repeats + 1),
    }
}
