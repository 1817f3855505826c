//! Finds the recursions, and refuses a negation or an aggregate inside one.

use std::sync::OnceLock;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::error::{Checked, Mistake};
use super::plan::RecursionPlan;
use super::rule::Predicate;
use super::{Program, RelationId};

/// Relations that are defined in terms of each other.
#[derive(Debug, Clone)]
pub struct Stratum {
    pub members: Vec<RelationId>,
    pub plan: OnceLock<RecursionPlan>,
}

pub fn stratify(program: &mut Program) -> Checked {
    let count = program.relations.len();
    let mut graph = DiGraph::<(), ()>::with_capacity(count, 4 * count);
    for _ in 0..count {
        graph.add_node(());
    }
    for (index, relation) in program.relations.iter().enumerate() {
        let node = NodeIndex::new(index);
        relation.for_each_dependency(|other| {
            graph.add_edge(node, NodeIndex::new(other.index()), ());
        });
        // A bound is applied round by round, and fills its overflow relation as it goes.
        if let Some(bound) = &relation.bound {
            let overflow = bound.overflow.map_or(index, RelationId::index);
            graph.add_edge(NodeIndex::new(overflow), node, ());
        }
    }

    program.strata.clear();
    for (rank, mut component) in (0..).zip(kosaraju_scc(&graph)) {
        let is_recursive = component.len() > 1 || graph.contains_edge(component[0], component[0]);
        let stratum = is_recursive.then_some(program.strata.len() as u32);
        for node in &component {
            program.relations[node.index()].rank = rank;
            program.relations[node.index()].stratum = stratum;
        }
        if is_recursive {
            component.sort_unstable();
            let members = component
                .iter()
                .map(|node| RelationId(node.index() as u32))
                .collect();
            program.strata.push(Stratum {
                members,
                plan: OnceLock::new(),
            });
        }
    }
    let mut members = program.strata.iter().flat_map(|stratum| &stratum.members);
    members.try_for_each(|&member| check_monotone(program, member))
}

fn check_monotone(program: &Program, member: RelationId) -> Checked {
    let relation = &program.relations[member.index()];
    if let Some(bound) = &relation.bound
        && bound
            .through
            .is_some_and(|through| program.relations[through.index()].rank == relation.rank)
    {
        return Err(Mistake::new(
            bound.position,
            "the relation in `per` depends on the bounded relation",
        ));
    }
    for rule in &relation.rules {
        for literal in &rule.body {
            let mut culprit = None;
            literal.for_each_dependency(&mut |other, must_be_complete| {
                if must_be_complete && program.relations[other.index()].rank == relation.rank {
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
