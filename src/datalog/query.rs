//! Ad-hoc questions: a rule body, compiled against a program.

use std::sync::Arc;

use smallvec::smallvec;

use super::check::{RuleChecker, check_declared, column, stratify};
use super::definitions::declaration::{BaseType, Column, MAX_COLUMNS, RelationId, TypeId};
use super::definitions::relation::{Relation, Role};
use super::definitions::rule::{
    Aggregate, Builtin, Comparison, Fold, Literal, Predicate, Rule, Span, Term, TermKind, Variable,
};
use super::definitions::{Definitions, RuleSource};
use super::error::{Checked, Mistake, RuleError};
use super::plan::demand::specialise_query;
use super::program::Program;
use super::store::facts::Name;
use super::syntax;

/// A compiled question. [`Database::derive_query`](crate::datalog::Database::derive_query) answers it.
#[derive(Debug, Clone)]
pub struct Query {
    pub(super) base: Arc<Program>,
    pub(super) program: Arc<Program>,
    answer: RelationId,
}

impl Query {
    /// Compiles a rule body, or the bare name of a relation.
    pub fn compile(base: &Arc<Program>, text: &str) -> Result<Self, RuleError> {
        match base.visible_relation(text.trim()) {
            Some(relation) => Self::of_relation(base, relation),
            None => Self::of_body(base, Definitions::clone(&base.definitions), text, &[]),
        }
    }

    /// Asks for all rows of a declared relation, even if another hides its name.
    pub(crate) fn of_relation(
        base: &Arc<Program>,
        relation: RelationId,
    ) -> Result<Self, RuleError> {
        let declaration = base.declaration(relation);
        // A column may be named like a constant or a hidden variable.
        let variable = |Column { name, .. }: &Column| match name.starts_with('_')
            || Definitions::may_be_constant(name)
        {
            true => format!("Column_{name}"),
            false => name.clone(),
        };
        let variables = Vec::from_iter(declaration.columns.iter().map(variable));
        let text = format!("{}({})", declaration.name, variables.join(", "));
        let mut program = Definitions::clone(&base.definitions);
        program
            .shadows
            .insert(declaration.name.as_str().into(), relation);
        Self::of_body(base, program, &text, &declaration.columns)
    }

    /// The columns of the answer get the names of `named`, as far as those go.
    fn of_body(
        base: &Arc<Program>,
        mut program: Definitions,
        text: &str,
        named: &[Column],
    ) -> Result<Self, RuleError> {
        program.sources.push(RuleSource {
            name: "query".into(),
            text: text.to_owned().into(),
        });
        let answer = add_answer(&mut program, text).map_err(|it| program.explain(*it))?;
        let columns = &mut program.relations[answer.index()].declaration.columns;
        for (column, named) in columns.iter_mut().zip(named) {
            column.name.clone_from(&named.name);
        }
        Ok(Self {
            base: Arc::clone(base),
            program: Arc::new(Program::new(program)),
            answer,
        })
    }

    /// The program that it was compiled against, with the query's own relations added.
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// The relation of [`Self::program`] that holds the answers.
    pub fn answer(&self) -> RelationId {
        self.answer
    }

    /// A column for each variable, in order of appearance, but for those that start with `_`.
    pub fn columns(&self) -> &[Column] {
        &self.program.declaration(self.answer).columns
    }

    /// The strings that stand for numbers.
    pub fn names(&self) -> impl Iterator<Item = Name<'_>> {
        let program = &*self.program.definitions;
        let own = self.base.definitions.relations.len()..program.relations.len();
        own.filter_map(|index| Name::of(program, &program.relations[index]))
    }
}

fn add_answer(program: &mut Definitions, text: &str) -> Checked<RelationId> {
    let known_symbols = program.symbols.len();
    let answer = program.add_relation(Relation {
        role: Role::Answer,
        ..Relation::default()
    });
    let mut rules = syntax::parse_query(program, text, answer)?;
    check_declared(program)?;

    let mut visible: Vec<Term> = Vec::new();
    for term in rules
        .iter()
        .flat_map(|rule| &rule.body)
        .flat_map(|literal| &literal.terms)
    {
        let name = term
            .variable()
            .map_or("", |variable| program.variable_name(&rules[0], variable));
        if !name.is_empty()
            && !name.starts_with('_')
            && program
                .constant_in(rules[0].position.source(), name)
                .is_none()
            && visible.iter().all(|other| other.kind != term.kind)
        {
            visible.push(*term);
        }
    }
    visible.sort_by_key(|term| term.variable());
    if let Some(extra) = visible.get(MAX_COLUMNS) {
        let message = format!("a query may show {MAX_COLUMNS} variables at most");
        return Err(Mistake::new(rules[0].position.at(extra.offset), message)
            .help("start a name with `_` to hide it"));
    }

    let mut checker = RuleChecker::default();
    for rule in &mut rules {
        rule.head = visible.iter().copied().collect();
        // A negation that is lifted becomes an aggregate, which would take an unbound variable for its own.
        checker.check_bound(program, rule.clone())?;
        let mut body = std::mem::take(&mut rule.body);
        Constants {
            program,
            rule,
            known_symbols,
        }
        .lift(&mut body, &[]);
        rule.body = body;
        checker.check(program, rule)?;
        // The first alternative decides the types, and the others are checked against them.
        if program.relations[answer.index()].types.is_empty() {
            for variable in visible.iter().filter_map(|term| term.variable()) {
                let id = checker.types[variable as usize].unwrap_or(TypeId::NUMBER);
                let column = column(program, program.variable_name(rule, variable), id);
                program.relations[answer.index()]
                    .declaration
                    .columns
                    .push(column);
                program.relations[answer.index()].types.push(id);
            }
        }
    }
    let relation = &mut program.relations[answer.index()];
    relation.declaration.name = "query".into();
    relation.declaration.position = rules[0].position;
    relation.rules = rules.into();
    specialise_query(program, answer);
    stratify(program)?;
    Ok(answer)
}

/// Replaces each string that only a database can give a cell by a relation that it fills.
struct Constants<'a> {
    program: &'a mut Definitions,
    rule: &'a mut Rule,
    known_symbols: u32,
}

impl Constants<'_> {
    fn lift(&mut self, body: &mut Vec<Literal>, enclosing: &[Literal]) {
        let scope = [enclosing, body].concat();
        for mut literal in std::mem::take(body) {
            if let Predicate::Aggregate(aggregate) = &mut literal.predicate {
                self.lift(&mut aggregate.body, &scope);
            }
            let mut lifted: Vec<Literal> = (0..literal.terms.len())
                .filter_map(|at| self.lift_term(&mut literal, at, &scope))
                .collect();
            let is_unequal = matches!(
                literal.predicate,
                Predicate::Builtin(Builtin::Compare(Comparison::NotEqual))
            );
            if lifted.is_empty() || !(literal.negated || is_unequal) {
                body.extend(lifted.into_iter().chain([literal]));
                continue;
            }
            // A name may have several meanings, and a negation must hold for all of them.
            if is_unequal {
                literal.predicate = Predicate::Builtin(Builtin::Compare(Comparison::Equal));
            }
            let offset = literal.offset;
            let [zero, one] = [0, 1].map(|number| Term {
                kind: TermKind::Number(number),
                offset,
            });
            lifted.push(Literal {
                negated: false,
                ..literal
            });
            let aggregate = Aggregate {
                fold: Fold::Count,
                targets: smallvec![one],
                body: lifted,
            };
            body.push(Literal::new(
                Predicate::Aggregate(Box::new(aggregate)),
                smallvec![zero],
                offset,
            ));
        }
    }

    fn lift_term(
        &mut self,
        literal: &mut Literal,
        at: usize,
        scope: &[Literal],
    ) -> Option<Literal> {
        let Term {
            kind: TermKind::Symbol(symbol),
            offset,
        } = literal.terms[at]
        else {
            return None;
        };
        let wanted = match literal.predicate {
            Predicate::Relation(relation) => self.program.relations[relation.index()]
                .types
                .get(at)
                .copied(),
            Predicate::Builtin(Builtin::Compare(_)) => literal.terms[1 - at]
                .variable()
                .and_then(|other| self.type_in(scope, other)),
            _ => None,
        };
        let is_named = |&id: &TypeId| {
            id != TypeId::NUMBER && self.program.type_declaration(id).base == BaseType::Number
        };
        let id = wanted
            .filter(is_named)
            .or((symbol >= self.known_symbols).then_some(TypeId::SYMBOL))?;

        let mut relation = Relation {
            role: Role::Constant(symbol),
            types: smallvec![id],
            ..Relation::default()
        };
        relation.declaration.name = format!("{:?}", self.program.symbols.text(symbol));
        relation
            .declaration
            .columns
            .push(column(self.program, "Meaning", id));
        relation.declaration.position = self.rule.position.at(offset);
        let predicate = Predicate::Relation(self.program.add_relation(relation));
        literal.terms[at].kind = TermKind::Variable(self.rule.variables.len() as Variable);
        self.rule.variables.push(Span::default());
        Some(Literal::new(
            predicate,
            smallvec![literal.terms[at]],
            offset,
        ))
    }

    /// The type of the first column that `variable` stands in.
    fn type_in(&self, scope: &[Literal], variable: Variable) -> Option<TypeId> {
        scope.iter().find_map(|literal| {
            let at = literal
                .terms
                .iter()
                .position(|term| term.variable() == Some(variable))?;
            self.program.relations[literal.positive()?.index()]
                .types
                .get(at)
                .copied()
        })
    }
}
