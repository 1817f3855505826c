//! All that a program knows of one relation.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Definitions;
use super::bound::Bound;
use super::declaration::{Declaration, RelationId, TypeId};
use super::image::Lazy;
use super::rule::Rule;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Its `.decl` has not been read yet.
    #[default]
    Mentioned,
    Declared,
    /// The part of this relation that one atom asks for.
    Copy(RelationId),
    /// What that atom asks for. It is narrow if that is only what the strings of a query name.
    Demand {
        is_narrow: bool,
    },
    /// The matches of the first literals of a rule, which the rule and its demands share.
    Start,
    /// The meanings of this string in a query.
    Constant(u32),
    /// The rows of a query.
    Answer,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Relation {
    /// Until the `.decl` is read, this holds only the name and the first mention.
    pub declaration: Lazy<Declaration>,
    pub role: Role,
    /// Whether `.demand` names it.
    pub is_on_demand: bool,
    pub types: SmallVec<[TypeId; 4]>,
    pub rules: Lazy<Vec<Rule>>,
    pub bound: Option<Box<Bound>>,
    /// The recursion that it is part of.
    pub stratum: Option<u32>,
    /// Above the level of all that it reads outside its own recursion.
    pub level: u32,
}

impl Relation {
    pub fn add_rule(&mut self, rule: Rule) {
        self.rules.push(rule);
    }
}

impl Definitions {
    #[inline]
    pub fn rules_of(&self, relation: RelationId) -> &[Rule] {
        &self.relations[relation.index()].rules
    }

    pub fn for_each_dependency(&self, relation: RelationId, mut visit: impl FnMut(RelationId)) {
        let definition = &self.relations[relation.index()];
        for literal in self.rules_of(relation).iter().flat_map(|rule| &rule.body) {
            literal.for_each_dependency(&mut |other, _| visit(other));
        }
        if let Some(bound) = &definition.bound {
            let reads = bound.reads().map(|(_, read)| read);
            reads.chain(bound.overflow).for_each(visit);
        }
    }
}
