//! Derivation trees.

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Analysis;
use crate::datalog::{self, Premise, Program, Query, RelationId, Row};
use crate::ir::Language;
use crate::solve::kind::Kind;
use crate::solve::{Cell, Error, Solver};

/// A recursion is shown for this many steps, and then from its last step on.
const STEPS_BEFORE_FOLDING: usize = 2;
/// A tree ends after this many steps.
const MOST_STEPS: usize = 2000;

/// How one row was derived: a tree, written out from the top.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Derivation<'m> {
    /// Each step is followed by its premises, which are one deeper.
    pub steps: Vec<Step<'m>>,
}

/// One fact of a [`Derivation`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step<'m> {
    /// 0 for the atoms of the query.
    pub depth: usize,
    /// The relation's name.
    pub relation: String,
    /// The row. `None` stands for any cell of a row that is absent.
    pub cells: Vec<Option<Cell<'m>>>,
    /// Why it holds.
    pub reason: Reason,
}

/// Why a [`Step`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is a fact of the IR or of an op table.
    Stated,
    /// A rule gives it from the steps below.
    Rule {
        /// The rule file.
        file: String,
        /// Where the rule starts.
        line: usize,
        /// The rule, on one line.
        text: String,
    },
    /// No such row can be derived, and a rule asked for that.
    Absent,
    /// A bound on states or rows was passed.
    Overflow,
    /// It is explained further up.
    Repeated,
    /// It comes from the step below through this many rounds of a recursion.
    Folded(usize),
    /// The tree is too large to go on.
    Cut,
}

/// A premise that is still to be explained.
struct Pending {
    premise: Premise,
    depth: usize,
    /// How many steps straight above it belong to its own recursion.
    round: usize,
}

impl<'m> Analysis<'m> {
    /// How the first `limit` rows of a [query](Self::query) were derived, and how many rows there are.
    /// The name of a check, such as `use-after-free`, stands for its findings.
    pub fn why(&self, query: &str, limit: usize) -> Result<(Vec<Derivation<'m>>, usize), Error> {
        let (mut derivations, mut total) = (Vec::new(), 0);
        for query in self.queries_for(query)? {
            self.with_whole_module(|solver| {
                let (answer, _) = solver.answer(&query)?;
                total += solver.database.len(answer);
                for row in solver
                    .database
                    .rows(answer)
                    .take(limit - derivations.len())
                    .collect::<Vec<_>>()
                {
                    derivations.push(solver.derivation(query.program(), answer, row)?);
                }
                Ok::<_, Error>(())
            })?;
        }
        Ok((derivations, total))
    }

    /// A query for each relation of the check with this name, or else the one that the text is.
    fn queries_for(&self, text: &str) -> Result<Vec<Query>, Error> {
        let (program, name) = (&self.rules.program, text.trim());
        let checks = self.rules.checks.iter().filter(|check| check.name == name);
        let queries = checks.map(|check| Query::of_relation(program, check.fault.relation));
        let queries = queries.collect::<Result<Vec<_>, _>>()?;
        if !queries.is_empty() {
            return Ok(queries);
        }
        let mistake = match Query::compile(program, text) {
            Ok(query) => return Ok(vec![query]),
            Err(mistake) => mistake,
        };
        let rule_sets = Language::ALL.map(|language| self.checker.rule_set(language));
        let all_checks = || rule_sets.iter().flatten().flat_map(|it| it.check_names());
        if all_checks().any(|check| check == name) {
            // It is a check of another language, and finds nothing here.
            Ok(Vec::new())
        } else if name.contains('-') && name.chars().all(|c| c == '-' || c.is_alphanumeric()) {
            Err(Error::not_found("check", name, all_checks()))
        } else {
            Err(mistake.into())
        }
    }
}

impl<'m> Solver<'m> {
    fn derivation(
        &mut self,
        program: &Program,
        answer: RelationId,
        row: Row,
    ) -> Result<Derivation<'m>, Error> {
        let (_, atoms) = self.last_step(program, answer, row)?;
        let mut pending: Vec<_> = atoms
            .into_iter()
            .rev()
            .map(|premise| Pending {
                premise,
                depth: 0,
                round: 0,
            })
            .collect();
        let mut explained = FxHashSet::default();
        let recursions = recursions(program);
        let mut steps = Vec::new();
        while let Some(Pending {
            premise,
            depth,
            round,
        }) = pending.pop()
        {
            let (relation, row) = match premise {
                Premise::Holds { relation, row } => (relation, row),
                Premise::Absent { relation, cells } => {
                    steps.push(self.step(
                        program,
                        relation,
                        cells.into_iter(),
                        depth,
                        Reason::Absent,
                    ));
                    continue;
                }
            };
            let recursion = recursions
                .iter()
                .find(|members| members.contains(&program.original(relation)));
            let recursion = recursion.map_or(&[][..], Vec::as_slice);
            let (mut reason, mut premises) = self.last_step(program, relation, row)?;
            if steps.len() >= MOST_STEPS {
                (reason, premises) = (Reason::Cut, Vec::new());
                pending.clear();
            } else if !premises.is_empty() && !explained.insert((program.original(relation), row)) {
                (reason, premises) = (Reason::Repeated, Vec::new());
            } else if round >= STEPS_BEFORE_FOLDING
                && let Some((rounds @ 2.., start)) =
                    self.start_of_chain(program, recursion, &premises)?
            {
                (reason, premises) = (Reason::Folded(rounds), vec![start]);
            }
            steps.push(self.step(
                program,
                relation,
                row.iter().copied().map(Some),
                depth,
                reason,
            ));
            pending.extend(premises.into_iter().rev().map(|premise| {
                let round = if row_in(program, recursion, &premise).is_some() {
                    round + 1
                } else {
                    0
                };
                Pending {
                    premise,
                    depth: depth + 1,
                    round,
                }
            }));
        }
        Ok(Derivation { steps })
    }

    /// The reason for a row, and its premises in relations that somebody declared.
    fn last_step(
        &mut self,
        program: &Program,
        relation: RelationId,
        row: Row,
    ) -> Result<(Reason, Vec<Premise>), Error> {
        let (database, mut facts) = self.split();
        Ok(match database.why(relation, &row, &mut facts)? {
            Some(datalog::Derivation::Rule {
                position,
                mut premises,
                ..
            }) => {
                premises.retain(
                    |(Premise::Holds { relation, .. } | Premise::Absent { relation, .. })| {
                        let original = program.original(*relation);
                        let name = &program.declaration(original).name;
                        [program.relation(name), program.visible_relation(name)]
                            .contains(&Some(original))
                    },
                );
                let place = program.locate(position);
                let words: Vec<_> = program
                    .rule_at(position)
                    .unwrap_or_default()
                    .split_whitespace()
                    .collect();
                (
                    Reason::Rule {
                        file: place.file.into(),
                        line: place.line,
                        text: words.join(" "),
                    },
                    premises,
                )
            }
            Some(datalog::Derivation::Overflow) => (Reason::Overflow, Vec::new()),
            Some(datalog::Derivation::Stated) | None => (Reason::Stated, Vec::new()),
        })
    }

    /// Follows premises back while they stay in `recursion`: how many there are, and the last.
    fn start_of_chain(
        &mut self,
        program: &Program,
        recursion: &[RelationId],
        premises: &[Premise],
    ) -> Result<Option<(usize, Premise)>, Error> {
        let earlier = |premises: &[Premise]| {
            premises
                .iter()
                .find_map(|premise| row_in(program, recursion, premise))
        };
        let Some(mut last) = earlier(premises) else {
            return Ok(None);
        };
        let mut rounds = 1;
        let (database, mut facts) = self.split();
        while let Some(datalog::Derivation::Rule { premises, .. }) =
            database.why(last.0, &last.1, &mut facts)?
            && let Some(row) = earlier(&premises)
        {
            (last, rounds) = (row, rounds + 1);
        }
        Ok(Some((
            rounds,
            Premise::Holds {
                relation: last.0,
                row: last.1,
            },
        )))
    }

    fn step(
        &self,
        program: &Program,
        relation: RelationId,
        cells: impl Iterator<Item = Option<u32>>,
        depth: usize,
        reason: Reason,
    ) -> Step<'m> {
        let declaration = program.declaration(program.original(relation));
        let cells = declaration
            .columns
            .iter()
            .zip(cells)
            .map(|(column, cell)| Some(self.cell(Kind::of(column), cell?)));
        Step {
            depth,
            relation: declaration.name.clone(),
            cells: cells.collect(),
            reason,
        }
    }
}

fn row_in(
    program: &Program,
    recursion: &[RelationId],
    premise: &Premise,
) -> Option<(RelationId, Row)> {
    match *premise {
        Premise::Holds { relation, row } if recursion.contains(&program.original(relation)) => {
            Some((relation, row))
        }
        _ => None,
    }
}

/// The groups of declared relations that depend on each other.
fn recursions(program: &Program) -> Vec<Vec<RelationId>> {
    let mut graph = DiGraphMap::<_, (), FxBuildHasher>::default();
    for relation in program.relations() {
        graph.extend(
            program
                .dependencies(relation)
                .into_iter()
                .map(|read| (relation, program.original(read))),
        );
    }
    kosaraju_scc(&graph)
}
