//! What a drawing of a function shows: its blocks, the state of a value on each line, and a fault's path.

mod fold;
mod route;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Analysis;
use crate::cfg::{Block, Edge, EdgeKind, Id, Ids, Member, Point, Site, Successors, Value};
use crate::datalog::Query;
use crate::facts::Meaning;
use crate::ir::{Function, FunctionId, OpId, Span, ValueHandle, ValueId};
use crate::lang::log::without_comment;
use crate::solve::kind::Kind;
use crate::solve::relations;
use crate::solve::{Certainty, Error, Finding, Location, Solver};

const LONGEST_LINE: usize = 96;

/// What to draw.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// The function.
    pub function: FunctionId,
    /// The value of that function whose state is shown. By default it is the one that `finding` is about.
    pub value: Option<ValueHandle>,
    /// The finding of that function whose path is shown.
    pub finding: Option<&'a Finding>,
    /// If there are more blocks, those far from the path and the value are folded.
    pub most_blocks: usize,
}

/// A function's control flow, with its regions laid flat. [`crate::report::graph`] draws it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) title: String,
    pub(crate) value: Option<String>,
    pub(crate) finding: Option<Finding>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) links: Vec<Link>,
}

/// A block, or several that are folded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub(crate) title: String,
    pub(crate) lines: Vec<Line>,
    pub(crate) is_on_path: bool,
    pub(crate) is_folded: bool,
}

/// An op or a label, or with no number, a count of the ops left out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub(crate) number: Option<u32>,
    pub(crate) text: String,
    pub(crate) state: State,
    pub(crate) notes: Vec<String>,
    pub(crate) is_fault: bool,
}

/// Of the value, when an op starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) is_live: bool,
    pub(crate) freed: Option<Certainty>,
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) label: String,
    pub(crate) is_on_path: bool,
}

impl Analysis<'_> {
    /// Works out what a drawing shows.
    pub fn picture(&self, subject: Subject<'_>) -> Result<Picture, Error> {
        let chosen = subject
            .value
            .map(|value| self.module().get(value))
            .transpose()?;
        self.with_solver(subject.function, |solver| {
            let missing = || {
                Error::not_found(
                    "function",
                    &format!("{:?}", subject.function),
                    std::iter::empty(),
                )
            };
            let member = solver.batch.member(subject.function).ok_or_else(missing)?;
            let (function, first_value) = (member.function, member.values.start);
            let finding = subject
                .finding
                .filter(|finding| finding.function_id == subject.function);
            let value = chosen
                .filter(|value| std::ptr::eq(value.function, function))
                .map(|value| value.id);
            let value = value.or_else(|| value_at(function, finding?.location.span));
            let states = match value {
                Some(value) => solver.states(first_value.plus(value.index()))?,
                None => FxHashMap::default(),
            };
            let member = solver.batch.member(subject.function).ok_or_else(missing)?;
            let mut sketch = Sketch::new(solver, member, states);
            sketch.mark(finding, value);
            let (nodes, links) = sketch.fold(&sketch.route(finding), subject.most_blocks);
            Ok(Picture {
                title: solver.spell(Kind::Function, member.number).into(),
                value: value.map(|value| function.value_name(value).into()),
                finding: finding.cloned(),
                nodes,
                links,
            })
        })
    }
}

/// The value that is defined or used at `span`.
fn value_at(function: &Function, span: Span) -> Option<ValueId> {
    let used = function
        .operands
        .iter()
        .find(|operand| operand.at == span.start);
    let defined = || {
        function
            .values
            .iter()
            .position(|value| value.name == span)
            .map(ValueId::new)
    };
    used.map(|operand| operand.value).or_else(defined)
}

impl Solver<'_> {
    /// The state of a value at each op where it is live or freed.
    fn states(&mut self, value: Value) -> Result<FxHashMap<Point, State>, Error> {
        let mut states: FxHashMap<Point, State> = FxHashMap::default();
        let relations: [(_, fn(&mut State)); 3] = [
            (relations::LIVE_AT, |state| state.is_live = true),
            (relations::MAY_BE_FREED_AT, |state| {
                state.freed = Some(Certainty::May)
            }),
            (relations::MUST_BE_FREED_AT, |state| {
                state.freed = Some(Certainty::Must)
            }),
        ];
        for (relation, set) in relations {
            let query = Query::compile(
                &self.rules.program,
                &format!(r#"{}("?", Op)"#, relation.name),
            )?;
            let meanings = query
                .names()
                .map(|name| Meaning::new(name, vec![value.cell()]))
                .collect();
            let answer = self.derive_query(&query, meanings)?;
            self.database
                .rows(answer)
                .for_each(|row| set(states.entry(Point::from_cell(row[0])).or_default()));
        }
        Ok(states)
    }
}

/// A picture in the making. Blocks and points have the numbers of their batch.
struct Sketch<'s, 'm> {
    solver: &'s Solver<'m>,
    member: &'s Member<'m>,
    successors: Arc<Successors>,
    states: FxHashMap<Point, State>,
    fault: Option<Point>,
    notes: FxHashMap<Point, Vec<String>>,
    /// The points that define or use the value.
    mentions: FxHashSet<Point>,
}

impl<'s, 'm> Sketch<'s, 'm> {
    fn new(
        solver: &'s Solver<'m>,
        member: &'s Member<'m>,
        states: FxHashMap<Point, State>,
    ) -> Self {
        Self {
            solver,
            member,
            successors: solver.batch.shared(Successors::new),
            states,
            fault: None,
            notes: FxHashMap::default(),
            mentions: FxHashSet::default(),
        }
    }

    fn mark(&mut self, finding: Option<&Finding>, value: Option<ValueId>) {
        let (batch, member) = (&self.solver.batch, self.member);
        if let Some(value) = value {
            let users = member.function.value_ref(value).uses();
            self.mentions
                .extend(users.filter_map(|(op, _)| batch.point_of(member, op.id)));
            self.mentions
                .extend(self.solver.point(Kind::Value, member.value(value).cell()));
        }
        let Some(finding) = finding else { return };
        self.fault = self.point_at(&finding.location);
        for (location, text) in finding.marks() {
            let text = if text.is_empty() {
                finding.message.clone()
            } else {
                text
            };
            if let Some(point) = self.point_at(location) {
                self.notes.entry(point).or_default().push(text);
            }
        }
    }

    /// The op or block header of this function that a location is in.
    fn point_at(&self, location: &Location) -> Option<Point> {
        let (batch, function) = (&self.solver.batch, self.member.function);
        let is_header = |&point: &Point| match batch.site(point) {
            Site::Header(block) if !function[block].label.is_empty() => {
                let mut names = function.arguments(block).map(|value| function[value].name);
                function[block].label == location.span || names.any(|name| name == location.span)
            }
            _ => false,
        };
        let op = || batch.point_of(self.member, function.op_at(location.span)?.id);
        let is_here = Arc::ptr_eq(&location.source, &function.source);
        is_here.then(|| self.member.points.clone().find(is_header).or_else(op))?
    }

    fn leaving(&self, block: Block) -> impl Iterator<Item = &'s Edge> {
        self.successors
            .of(&self.solver.batch, block)
            .map(|(_, edge)| edge)
    }

    fn points_of(&self, block: Block) -> Ids<Point> {
        let batch = &self.solver.batch;
        let start = batch.start_of(block);
        let own = Ids {
            start,
            end: self.member.points.end,
        }
        .take_while(|&point| batch.block_of(point) == block);
        Ids::new(start, own.count())
    }

    /// The entry and the exit. Blocks are numbered by flow, and not in the order of the text.
    fn ends(&self) -> [Block; 2] {
        let points = &self.member.points;
        [points.start, points.end.previous()].map(|point| self.solver.batch.block_of(point))
    }

    fn title(&self, block: Block) -> String {
        let function = self.member.function;
        let op_name = |op: OpId| function[op].name.as_str();
        match self.solver.batch.site(self.points_of(block).start) {
            Site::Op(_) => "entry".into(),
            Site::Resume(OpId::ROOT) => "exit".into(),
            Site::Resume(op) => format!("after {}", op_name(op)),
            Site::Header(block) => {
                let label = function.text(function[block].label);
                let region = function[block]
                    .region
                    .filter(|&region| function[region].op != OpId::ROOT);
                let Some(region) = region else {
                    return label.into();
                };
                let op = function[region].op;
                let number = function
                    .regions(op)
                    .take_while(|&other| other != region)
                    .count()
                    + 1;
                let line = function
                    .op_ref(op)
                    .line()
                    .map(|line| format!(" on line {line}"));
                let title = format!(
                    "{label} in region {number} of {}{}",
                    op_name(op),
                    line.unwrap_or_default()
                );
                title.trim_start().into()
            }
        }
    }

    /// What a point shows: an op up to its first region, or a block's label and arguments.
    fn line(&self, point: Point) -> Option<Line> {
        let function = self.member.function;
        let site = self.solver.batch.site(point);
        // Only ops have a state, so a label takes that of the op after it.
        let state = self
            .states
            .get(&point.plus(matches!(site, Site::Header(_)).into()));
        let span = match site {
            Site::Op(op) => {
                let body = function[op]
                    .first_region
                    .map(|region| function[region].span.start + 1);
                let Span { start, end } = function[op].span;
                Span {
                    start,
                    end: body.filter(|&body| body > start).unwrap_or(end).min(end),
                }
            }
            Site::Header(block)
                if function[block].arguments.len > 0 || self.notes.contains_key(&point) =>
            {
                let label = Some(function[block].label).filter(|label| !label.is_empty())?;
                let end = if label.is_in_source() {
                    function.source.line_around(label.start).end
                } else {
                    label.end
                };
                Span {
                    start: label.start,
                    end,
                }
            }
            Site::Header(_) | Site::Resume(_) => return None,
        };
        let code = function.text(span).lines().map(without_comment);
        let mut characters = code
            .flat_map(str::split_whitespace)
            .flat_map(|word| " ".chars().chain(word.chars()))
            .skip(1);
        let mut text: String = characters.by_ref().take(LONGEST_LINE).collect();
        text.extend(characters.next().map(|_| '…'));
        let source = function.source.clone();
        (!text.is_empty()).then(|| Line {
            number: Some(Location { source, span }.line()),
            text,
            state: state.copied().unwrap_or_default(),
            notes: self.notes.get(&point).cloned().unwrap_or_default(),
            is_fault: self.fault == Some(point),
        })
    }

    fn label(&self, edge: &Edge) -> String {
        match (edge.guard, edge.kind) {
            (Some((flag, true)), _) => self.solver.spell(Kind::Value, flag.cell()).into(),
            (Some((flag, false)), _) => {
                format!("not {}", self.solver.spell(Kind::Value, flag.cell()))
            }
            (None, EdgeKind::Repeat) => "again".into(),
            (None, _) => String::new(),
        }
    }
}
