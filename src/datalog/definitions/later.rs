//! What the shadowing sources add to the earlier ones.

use std::borrow::Cow;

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
    /// Each of their instances whose name an earlier one has, with the name that it goes by instead.
    renamed: Vec<(String, String)>,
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

    /// Gives another name to each of the shadowing sources' `instances` that needs one.
    pub fn rename_instances(&mut self, instances: &[&str]) {
        let is_earlier = |name: &str| (self.components.instances.iter()).any(|it| it.name == name);
        for &name in instances.iter().filter(|name| is_earlier(name)) {
            let mut own = format!("own_{name}");
            while is_earlier(&own) || instances.contains(&&*own) {
                own.push('_');
            }
            self.later.renamed.push((name.into(), own));
        }
    }

    /// The full name of what `source` calls `name`, which may be a member of such an instance.
    pub fn meant_in<'a>(&self, source: usize, name: &'a str) -> Cow<'a, str> {
        let member = name.split_once('.').filter(|_| self.may_shadow(source));
        match member.and_then(|(first, rest)| Some((self.own_name(first)?, rest))) {
            Some((instance, rest)) => format!("{instance}.{rest}").into(),
            None => name.into(),
        }
    }

    /// The name that such an instance goes by.
    pub fn own_name(&self, instance: &str) -> Option<&str> {
        let mut renamed = self.later.renamed.iter();
        Some(&renamed.find(|it| it.0 == instance)?.1)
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
