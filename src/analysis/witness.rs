//! The path that illustrates a `may` finding. The rules have decided that there is one.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::place::Kind;
use super::rule_set::{Arguments, Path};
use super::{Error, Note, Solver};
use crate::datalog::{Program, RelationId};
use crate::facts::{Batch, Edge, EdgeKind, Site};

/// A longer path is shown by its first and last decisions.
const MOST_DECISIONS: usize = 12;

/// `@path(from = "Free", to = "Use", avoid = "born_in", key = "Owner")`: the shortest path between two
/// points or blocks that passes through no block `B` with `born_in(Owner, B)`.
struct Request {
    from: usize,
    to: usize,
    avoid: Option<(RelationId, usize)>,
}

impl Request {
    fn parse(program: &Program, path: &Path) -> Result<Self, String> {
        let arguments = Arguments {
            annotation: &path.annotation,
            declaration: program.declaration(path.relation),
        };
        arguments.allow(&["of", "from", "to", "avoid", "key"])?;
        let place = |key| {
            arguments
                .column(key, &Kind::PLACES)?
                .ok_or(format!("`@path` needs `{key} = \"...\"`"))
        };
        let avoid = arguments.get("avoid").map(|name| {
            let relation = program
                .relation(name)
                .filter(|&relation| program.declaration(relation).columns.len() == 2);
            Ok::<_, String>((
                relation.ok_or(format!("`{name}` is not a relation of two columns"))?,
                place("key")?,
            ))
        });
        Ok(Self {
            from: place("from")?,
            to: place("to")?,
            avoid: avoid.transpose()?,
        })
    }
}

pub(super) fn validate(program: &Program, path: &Path) -> Result<(), String> {
    Request::parse(program, path).map(drop)
}

/// The edges of a batch, by the block that they leave.
struct Successors(Vec<u32>);

impl Successors {
    fn new(batch: &Batch<'_>) -> Self {
        let mut edges: Vec<u32> = (0..batch.edges.len() as u32).collect();
        edges.sort_by_key(|&edge| batch.edges[edge as usize].from);
        Self(edges)
    }

    fn of<'a>(&'a self, batch: &'a Batch<'_>, block: u32) -> impl Iterator<Item = &'a Edge> {
        let first = self
            .0
            .partition_point(|&edge| batch.edges[edge as usize].from < block);
        self.0[first..]
            .iter()
            .map(|&edge| &batch.edges[edge as usize])
            .take_while(move |edge| edge.from == block)
    }
}

impl Solver<'_> {
    /// The decisions on the path that the first row of `path` under `key` asks for.
    pub(super) fn witness(&mut self, path: &Path, key: &[u32]) -> Result<Vec<Note>, Error> {
        let program = &self.rules.program;
        let request = Request::parse(program, path)
            .map_err(|why| program.error_at(path.annotation.position, why))?;
        self.derive(path.relation)?;
        let Some(row) = self.database.rows_with_prefix(path.relation, key).next() else {
            return Ok(Vec::new());
        };
        if let Some((relation, _)) = request.avoid {
            self.derive(relation)?;
        }
        let point = |column| self.point(self.kind(path.relation, column), row[column]);
        let Some((from, to)) = point(request.from).zip(point(request.to)) else {
            return Ok(Vec::new());
        };
        let is_avoided = |block| {
            let has = |(relation, key): (RelationId, usize)| {
                self.database
                    .rows_with_prefix(relation, &[row[key], block])
                    .next()
                    .is_some()
            };
            request.avoid.is_some_and(has)
        };
        let successors = self.batch.shared(Successors::new);
        let edges = shortest_path(&self.batch, &successors, from, to, is_avoided);
        let is_choice = |edge: &&&Edge| successors.of(&self.batch, edge.from).nth(1).is_some();
        let mut notes: Vec<_> = edges
            .iter()
            .filter(is_choice)
            .filter_map(|edge| self.decision(edge))
            .collect();
        if notes.len() > MOST_DECISIONS {
            notes.drain(MOST_DECISIONS / 2..notes.len() - MOST_DECISIONS / 2);
        }
        Ok(notes)
    }

    /// Taking an edge, in words.
    pub(super) fn decision(&self, edge: &Edge) -> Option<Note> {
        let mut at = edge.at;
        let message = match (edge.guard, edge.kind) {
            (Some((flag, is_true)), _) => {
                format!("when `{}` is {is_true}", self.spell(Kind::Value, flag))
            }
            (None, EdgeKind::Branch) => {
                format!("when it branches to `{}`", self.spell(Kind::Block, edge.to))
            }
            (None, EdgeKind::Skip) => "when its body does not run".into(),
            (None, EdgeKind::Enter) => {
                at = self.batch.block_starts[edge.to as usize];
                "when this region runs".into()
            }
            (None, EdgeKind::Repeat | EdgeKind::Leave) => {
                at = self.op_around(self.batch.block_starts[edge.to as usize])?;
                if edge.kind == EdgeKind::Repeat {
                    "on the second iteration"
                } else {
                    "when the loop ends"
                }
                .into()
            }
        };
        let (_, location) = self.locate(Kind::Op, at, edge.guard.map(|(flag, _)| flag))?;
        Some(Note { location, message })
    }

    /// The op that a header or resume point belongs to.
    fn op_around(&self, point: u32) -> Option<u32> {
        let member = self.batch.member_at(point);
        let op = match self.batch.points[point as usize].site {
            Site::Header(block) => member.function[member.function[block].region?].op,
            Site::Op(op) | Site::Resume(op) => op,
        };
        self.batch.point_of(member, op)
    }
}

fn shortest_path<'a>(
    batch: &'a Batch<'_>,
    successors: &'a Successors,
    from: u32,
    to: u32,
    is_avoided: impl Fn(u32) -> bool,
) -> Vec<&'a Edge> {
    let (start, goal) = (batch.block_of(from), batch.block_of(to));
    if start == goal && from < to {
        return Vec::new();
    }
    let mut arrivals: FxHashMap<u32, &Edge> = FxHashMap::default();
    let mut queue = VecDeque::from([start]);
    while let Some(block) = queue.pop_front().filter(|_| !arrivals.contains_key(&goal)) {
        for edge in successors.of(batch, block) {
            if !arrivals.contains_key(&edge.to) && (edge.to == goal || !is_avoided(edge.to)) {
                arrivals.insert(edge.to, edge);
                queue.push_back(edge.to);
            }
        }
    }
    let earlier = |edge: &&Edge| {
        arrivals
            .get(&edge.from)
            .copied()
            .filter(|_| edge.from != start)
    };
    let mut edges: Vec<_> = std::iter::successors(arrivals.get(&goal).copied(), earlier).collect();
    edges.reverse();
    edges
}
