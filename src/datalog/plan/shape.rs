//! Recognises the rules that the kernel can solve, whatever their names and the order of their atoms.

use serde::{Deserialize, Serialize};

use super::order::join_order;
use super::relation::RulePlan;
use super::step::{Order, Plan};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::rule::{
    Builtin, Comparison, Literal, Predicate, Rule, Term, Terms, Variable,
};

/// A comparison between the new node and a number that belongs to the value.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Horizon {
    pub is_upper: bool,
    pub is_strict: bool,
}

/// The rows that some literals of the recursive rule give, which read only lower strata.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum Part {
    /// Those of a relation, with its columns in this order.
    Index(RelationId, Order),
    Join(RulePlan),
}

/// A recursive rule taken apart.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct KernelShape {
    /// The column that the rule passes on unchanged. The other holds the node.
    pub value_column: usize,
    /// Gives `(from, to)`.
    pub edges: Part,
    /// Each gives `(value, node)` where the value may not leave the node.
    pub exit_kills: Vec<Part>,
    /// Each gives `(value, node)` where the value may not enter the node.
    pub entry_kills: Vec<Part>,
    /// Gives the values that spread at all, each with its horizon if there is one.
    pub spreading: Option<Part>,
    pub horizon: Option<Horizon>,
}

fn mentions(literal: &Literal, variable: Variable) -> bool {
    literal.variables().any(|other| other == variable)
}

/// The rule that gives `head` from `body`, if that stands by itself.
fn part(rule: &Rule, head: &[Term], body: Vec<Literal>) -> Option<Part> {
    let mut bound = vec![false; rule.variables.len()];
    let is_whole = join_order(&body, None, &bound).len() == body.len();
    body.iter().for_each(|literal| literal.bind(&mut bound));
    (is_whole && head.iter().all(|term| term.is_known(&bound))).then(|| {
        index(head, &body).unwrap_or_else(|| {
            let rule = rule.derived(rule.relation, Terms::from_slice(head), body);
            Part::Join(RulePlan::of_made(&rule, Plan::new(&rule, &[], None).into()))
        })
    })
}

/// The part, if `body` is one atom whose terms are those of `head`.
fn index(head: &[Term], body: &[Literal]) -> Option<Part> {
    let [atom] = body else { return None };
    let column = |wanted: &Term| atom.terms.iter().position(|term| term.kind == wanted.kind);
    let columns: Vec<_> = head.iter().map(column).collect::<Option<_>>()?;
    let has_each = (0..atom.terms.len()).all(|column| columns.contains(&column));
    (has_each && atom.terms.len() == head.len())
        .then_some(Part::Index(atom.positive()?, Order::new(&columns)))
}

impl KernelShape {
    /// `recursive` is the index of the one atom of `rule` that reads its own relation.
    pub fn recognise(rule: &Rule, recursive: usize) -> Option<Self> {
        let (head @ [_, _], read) = (&rule.head[..], &rule.body[recursive].terms) else {
            return None;
        };
        let value_column = (0..2).find(|&column| head[column].kind == read[column].kind)?;
        let terms = [
            head[value_column],
            read[1 - value_column],
            head[1 - value_column],
        ];
        let [value, from, to] = [
            terms[0].variable()?,
            terms[1].variable()?,
            terms[2].variable()?,
        ];
        if from == to || to == value {
            return None;
        }

        let (mut exit_kills, mut entry_kills) = (Vec::new(), Vec::new());
        let (mut about_edges, mut about_values) = (Vec::new(), Vec::new());
        let (mut horizon, mut value_terms) = (None, vec![terms[0]]);
        let others = rule
            .body
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != recursive);
        for (_, literal) in others {
            let has = |variable| mentions(literal, variable);
            match literal.predicate {
                Predicate::Relation(_) if literal.negated && has(value) && has(from) != has(to) => {
                    let (node, kills) = if has(from) {
                        (1, &mut exit_kills)
                    } else {
                        (2, &mut entry_kills)
                    };
                    let positive = Literal {
                        negated: false,
                        ..literal.clone()
                    };
                    let kill = part(rule, &[terms[0], terms[node]], vec![positive]);
                    kills.push(kill.filter(|_| literal.variables().count() == 2)?);
                }
                Predicate::Builtin(Builtin::Compare(
                    comparison @ (Comparison::Less | Comparison::LessOrEqual),
                )) if has(to)
                    && !has(from)
                    && literal.variables().count() == 2
                    && horizon.is_none() =>
                {
                    let is_upper = literal.terms[0].variable() == Some(to);
                    horizon = Some(Horizon {
                        is_upper,
                        is_strict: comparison == Comparison::Less,
                    });
                    value_terms.push(literal.terms[usize::from(is_upper)]);
                }
                _ if has(from) || has(to) || literal.variables().next().is_none() => {
                    about_edges.push(literal.clone())
                }
                _ => about_values.push(literal.clone()),
            }
        }

        let is_about_values = |variable| {
            variable == value || about_values.iter().any(|other| mentions(other, variable))
        };
        if about_edges
            .iter()
            .any(|literal| literal.variables().any(is_about_values))
        {
            return None;
        }
        let spreading = match (about_values.is_empty(), horizon) {
            (true, None) => None,
            _ => Some(part(rule, &value_terms, about_values)?),
        };
        let edges = part(rule, &terms[1..], about_edges)?;
        Some(Self {
            value_column,
            edges,
            exit_kills,
            entry_kills,
            spreading,
            horizon,
        })
    }
}
