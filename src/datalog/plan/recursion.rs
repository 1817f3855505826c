//! Plans a recursion: the rules that each new row drives.

use serde::{Deserialize, Serialize};

use super::relation::RulePlan;
use super::shape::KernelShape;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::image::Lazy;

/// A recursive rule, driven by the newest rows of one of its atoms.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct DrivenRule {
    /// The number of the member that it derives.
    pub head: usize,
    pub rule: RulePlan,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct RecursionPlan {
    pub members: Vec<RelationId>,
    /// For each member, what its newest rows drive.
    pub driven_rules: Vec<Vec<DrivenRule>>,
    kernel: Option<Lazy<KernelShape>>,
}

impl RecursionPlan {
    pub fn new(program: &Definitions, members: &[RelationId]) -> Self {
        let mut driven_rules = Vec::from_iter(members.iter().map(|_| Vec::new()));
        let mut last = None;
        for (head, member) in members.iter().enumerate() {
            for (index, rule) in program.rules_of(*member).iter().enumerate() {
                for (driver, literal) in rule.body.iter().enumerate() {
                    if let Some(Ok(read)) =
                        literal.positive().map(|read| members.binary_search(&read))
                    {
                        last = Some((rule, driver));
                        let rule = RulePlan::new(rule, index, Some(driver));
                        driven_rules[read].push(DrivenRule { head, rule });
                    }
                }
            }
        }
        let is_plain = matches!(&driven_rules[..], [own] if own.len() == 1)
            && program.relations[members[0].index()].bound.is_none();
        let only = last.filter(|_| is_plain);
        let kernel = only.and_then(|(rule, driver)| KernelShape::recognise(rule, driver));
        Self {
            members: members.to_vec(),
            driven_rules,
            kernel: kernel.map(Lazy::from),
        }
    }

    /// Its one rule taken apart, if the kernel is to solve it.
    pub fn kernel(&self, program: &Definitions) -> Option<&KernelShape> {
        self.kernel.as_deref().filter(|_| program.options.kernel)
    }
}
