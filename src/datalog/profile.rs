//! How each rule was run, with its rows and time.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::definitions::Definitions;
use super::definitions::rule::{
    Builtin, Comparison, Fold, Literal, Predicate, Rule, Term, TermKind,
};
use super::error::Position;
use super::plan::order::join_order;
use super::program::Program;
use super::solve::records::{Activity, Method, Tallies};

/// The work of one or more databases whose program has
/// [`Options::statistics`](crate::datalog::Options) on.
#[derive(Debug, Clone)]
pub struct Profile {
    pub(super) program: Arc<Program>,
    pub(super) tallies: Tallies,
}

/// One line of a [`Profile`].
#[derive(Debug, Clone)]
pub struct ProfileEntry {
    /// The relation that gained rows.
    pub relation: String,
    /// The rule, or else the declaration.
    pub position: Position,
    /// How it gained them.
    pub method: Method,
    /// The literals in the order that they were joined: once, or for each recursive atom.
    pub join_orders: Vec<Vec<String>>,
    /// The rows given, duplicates included. For [`Method::Upkeep`], the rows kept.
    pub rows: u64,
    /// The time taken, without that for the relations that it read.
    pub time: Duration,
}

impl Profile {
    /// Adds the work of another database that ran the same program or query.
    pub fn merge(&mut self, other: Self) {
        if other.program.definitions.relations.len() > self.program.definitions.relations.len() {
            self.program = other.program;
        }
        for (activity, (rows, time)) in other.tallies {
            let tally = self.tallies.entry(activity).or_default();
            *tally = (tally.0 + rows, tally.1 + time);
        }
    }

    /// Every rule that ran and every input that was stated, the slowest first.
    pub fn entries(&self) -> Vec<ProfileEntry> {
        let program = &*self.program.definitions;
        let entry = |(&(relation, rule, method), &(rows, time)): (&Activity, &(u64, Duration))| {
            let definition = &program.relations[relation.index()];
            let rule = rule.and_then(|index| Some((definition.rules.get(index)?, index)));
            let position = rule.map_or(definition.declaration.position, |rule| rule.0.position);
            let join_orders = rule.map_or(Vec::new(), |rule| join_orders(&self.program, rule));
            ProfileEntry {
                relation: definition.declaration.name.clone(),
                position,
                method,
                join_orders,
                rows,
                time,
            }
        };
        let mut entries: Vec<_> = self.tallies.iter().map(entry).collect();
        entries.sort_by_key(|entry| Reverse(entry.time));
        entries
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{:>9} {:>11}  {:9}  relation", "ms", "rows", "method")?;
        for ProfileEntry {
            relation,
            position,
            method,
            join_orders,
            rows,
            time,
        } in self.entries()
        {
            let (milliseconds, method) = (
                time.as_secs_f64() * 1e3,
                format!("{method:?}").to_lowercase(),
            );
            writeln!(
                out,
                "{milliseconds:9.3} {rows:11}  {method:9}  {relation}  {}",
                self.program.locate(position)
            )?;
            for order in join_orders {
                writeln!(out, "{:36}{}", "", order.join(" -> "))?;
            }
        }
        Ok(())
    }
}

fn join_orders(program: &Program, (rule, index): (&Rule, usize)) -> Vec<Vec<String>> {
    let (program, plans) = (&*program.definitions, &program.plans);
    let stratum = program.relations[rule.relation.index()].stratum;
    let driven_rules = stratum
        .iter()
        .flat_map(|&stratum| &plans.recursion(program, stratum).driven_rules);
    let own = driven_rules
        .flatten()
        .map(|driven| &driven.rule)
        .filter(|it| (it.relation, it.index) == (rule.relation, Some(index)));
    let mut drivers: Vec<_> = own.map(|it| it.driver).collect();
    if drivers.is_empty() {
        drivers.push(None);
    }
    let unbound = vec![false; rule.variables.len()];
    let describe = |driver| {
        let order = join_order(&rule.body, driver, &unbound).into_iter();
        order
            .map(|index| LiteralPrinter { program, rule }.literal(&rule.body[index]))
            .collect()
    };
    drivers.into_iter().map(describe).collect()
}

/// Writes literals in normal form, with `$1` for a variable that nobody wrote.
struct LiteralPrinter<'a> {
    program: &'a Definitions,
    rule: &'a Rule,
}

impl LiteralPrinter<'_> {
    fn term(&self, term: Term) -> String {
        match term.kind {
            TermKind::Variable(variable) => match self.program.variable_name(self.rule, variable) {
                "" => format!("${variable}"),
                name => name.to_owned(),
            },
            TermKind::Number(number) => number.to_string(),
            TermKind::Symbol(cell) => format!("{:?}", self.program.symbols.text(cell)),
            TermKind::Wildcard => "_".to_owned(),
        }
    }

    fn literal(&self, literal: &Literal) -> String {
        let mut terms: Vec<String> = literal.terms.iter().map(|&term| self.term(term)).collect();
        let name = match &literal.predicate {
            Predicate::Relation(relation) => self.program.name(*relation),
            Predicate::Aggregate(aggregate) => {
                let body: Vec<_> = aggregate
                    .body
                    .iter()
                    .map(|inner| self.literal(inner))
                    .collect();
                let mut fold = format!("{:?}", aggregate.fold).to_lowercase();
                if aggregate.fold != Fold::Count {
                    let targets = aggregate.targets.iter().map(|&target| self.term(target));
                    fold = format!("{fold} {}", targets.collect::<Vec<_>>().join(", "));
                }
                return format!(
                    "{} = {fold} : {{ {} }}",
                    terms[terms.len() - 1],
                    body.join(", ")
                );
            }
            Predicate::Builtin(Builtin::MapKeep(relation)) => {
                terms.insert(1, self.program.name(*relation).to_owned());
                "map_keep"
            }
            Predicate::Builtin(builtin) => {
                match Builtin::ATOMS.iter().find(|atom| atom.1 == *builtin) {
                    Some(atom) => atom.0,
                    None => return self.operator(*builtin, &terms),
                }
            }
        };
        format!(
            "{}{name}({})",
            if literal.negated { "!" } else { "" },
            terms.join(", ")
        )
    }

    fn operator(&self, builtin: Builtin, terms: &[String]) -> String {
        let (left, right, result) = (&terms[0], &terms[1], &terms[terms.len() - 1]);
        let compare = |sign| format!("{left} {sign} {right}");
        let mut functions = Builtin::FUNCTIONS.iter();
        if let Some((name, _)) =
            functions.find(|known| known.1 == builtin && !builtin.is_identity())
        {
            return format!("{result} = {name}({})", terms[..terms.len() - 1].join(", "));
        }
        match builtin {
            Builtin::Compare(Comparison::Equal) => compare("="),
            Builtin::Compare(Comparison::NotEqual) => compare("!="),
            Builtin::Compare(Comparison::Less) => compare("<"),
            Builtin::Compare(Comparison::LessOrEqual) => compare("<="),
            Builtin::Arithmetic(operator) => format!("{result} = {}", compare(operator.spelling())),
            Builtin::Cast(id) => format!(
                "{result} = as({left}, {})",
                self.program.type_declaration(id).name
            ),
            _ => unreachable!("{builtin:?} is written as an atom or a call"),
        }
    }
}
