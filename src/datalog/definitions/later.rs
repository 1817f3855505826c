//! What the shadowing sources add to the earlier ones.

use super::Definitions;
use super::declaration::RelationId;
use super::rule::Rule;

/// Empty where there are no such sources.
#[derive(Debug, Clone, Default)]
pub struct Later {
    /// By relation of the earlier sources: how many of its rules they have.
    earlier_rules: Vec<usize>,
    /// Their rules and those of their instances, as they were before any demand changed them.
    pub rules: Vec<Rule>,
}

impl Later {
    pub fn is_earlier(&self, relation: RelationId) -> bool {
        relation.index() < self.earlier_rules.len()
    }
}

impl Definitions {
    pub fn end_earlier_sources(&mut self) {
        self.later.earlier_rules = self.relations.iter().map(|it| it.rules.len()).collect();
    }

    pub fn keep_later_rules(&mut self) {
        if self.options.first_shadowing_source < self.sources.len() {
            let earlier = self.later.earlier_rules.iter().chain(std::iter::repeat(&0));
            let rules = self.relations.iter().zip(earlier);
            let later = rules.flat_map(|(relation, &earlier)| &relation.rules[earlier..]);
            self.later.rules = later.cloned().collect();
        }
    }
}
