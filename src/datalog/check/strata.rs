//! Finds the recursions, and refuses a negation or an aggregate inside one.

use std::ops::Range;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::relation::Role;
use crate::datalog::definitions::rule::{Literal, Predicate};
use crate::datalog::definitions::stratum::{Guards, Stratum};
use crate::datalog::error::{Checked, Mistake};

/// [`Guards`], while they are found.
struct GuardTable {
    ranges: Vec<Option<Range<u32>>>,
    guards: Vec<RelationId>,
}

impl GuardTable {
    fn of(program: &Definitions) -> Guards {
        let mut table = Self {
            ranges: vec![None; program.relations.len()],
            guards: Vec::new(),
        };
        let alone = (0..)
            .zip(program.relations.iter())
            .filter(|(_, relation)| relation.stratum.is_none());
        alone.for_each(|(id, _)| table.add(program, &[RelationId(id)]));
        program
            .strata
            .iter()
            .for_each(|stratum| table.add(program, &stratum.members));
        Guards::from_ranges(table.ranges, table.guards)
    }

    fn add(&mut self, program: &Definitions, members: &[RelationId]) {
        let start = self.guards.len() as u32;
        let is_member = |read: &RelationId| members.binary_search(read).is_ok();
        for member in members {
            let relation = &program.relations[member.index()];
            if relation.declaration.is_input || matches!(relation.role, Role::Constant(_)) {
                return;
            }
            let rules = program.rules_of(*member).iter();
            let guards = rules
                .map(|rule| rule.body.iter().filter_map(Literal::positive))
                .filter(|atoms| !atoms.clone().any(|read| is_member(&read)))
                .map(|mut atoms| atoms.next());
            for guard in guards {
                let Some(guard) = guard else { return };
                if self.guards[start as usize..].last() != Some(&guard) {
                    self.guards.push(guard);
                }
            }
        }
        members
            .iter()
            .for_each(|member| self.ranges[member.index()] = Some(start..self.guards.len() as u32));
    }
}

pub fn stratify(program: &mut Definitions) -> Checked {
    let count = program.relations.len();
    let mut graph = DiGraph::<(), ()>::with_capacity(count, 4 * count);
    for _ in 0..count {
        graph.add_node(());
    }
    for (index, relation) in program.relations.iter().enumerate() {
        let node = NodeIndex::new(index);
        program.for_each_dependency(RelationId(index as u32), |other| {
            graph.add_edge(node, NodeIndex::new(other.index()), ());
        });
        // A bound is applied round by round, and fills its overflow relation as it goes.
        if let Some(bound) = &relation.bound {
            let overflow = bound.overflow.map_or(index, RelationId::index);
            graph.add_edge(NodeIndex::new(overflow), node, ());
        }
    }

    program.strata = Default::default();
    for (level, mut component) in (0..).zip(kosaraju_scc(&graph)) {
        let is_recursive = component.len() > 1 || graph.contains_edge(component[0], component[0]);
        let stratum = is_recursive.then_some(program.strata.len() as u32);
        for node in &component {
            program.relations[node.index()].level = level;
            program.relations[node.index()].stratum = stratum;
        }
        if is_recursive {
            component.sort_unstable();
            let members = component
                .iter()
                .map(|node| RelationId(node.index() as u32))
                .collect();
            program.strata.to_mut().push(Stratum { members });
        }
    }
    program.guards = GuardTable::of(program);
    let mut members = program.strata.iter().flat_map(|stratum| &stratum.members);
    members.try_for_each(|&member| check_monotone(program, member))
}

fn check_monotone(program: &Definitions, member: RelationId) -> Checked {
    let relation = &program.relations[member.index()];
    if let Some(bound) = &relation.bound {
        for (setting, read) in bound.reads() {
            if program.relations[read.index()].level == relation.level {
                let message =
                    format!("the relation in `{setting}` depends on the bounded relation");
                return Err(Mistake::new(bound.position, message));
            }
        }
    }
    for rule in program.rules_of(member) {
        for literal in &rule.body {
            let mut culprit = None;
            literal.for_each_dependency(&mut |other, must_be_complete| {
                if must_be_complete && program.relations[other.index()].level == relation.level {
                    culprit = Some(other);
                }
            });
            let Some(other) = culprit else { continue };
            let how = match literal.predicate {
                Predicate::Relation(_) => "negated",
                Predicate::Aggregate(_) => "aggregated",
                Predicate::Builtin(_) => "read by `map_keep`",
            };
            let (other, member) = (program.name(other), program.name(member));
            let message = format!("`{other}` is {how} here, but it depends on `{member}`");
            let help = format!("a relation must be complete before it is {how}: break the cycle");
            return Err(Mistake::new(rule.position.at(literal.offset), message).help(help));
        }
    }
    Ok(())
}
