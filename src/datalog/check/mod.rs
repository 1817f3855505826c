//! Checks names, arities, bindings and types, and finds the recursions.

mod binding;
mod bound;
mod strata;
mod types;
mod values;

use super::definitions::Definitions;
use super::definitions::declaration::{Column, RelationId, TypeId};
use super::definitions::relation::Role;
use super::definitions::rule::{Builtin, Literal, Predicate, Rule, Term, TermKind, Variable};
use super::error::{Checked, Mistake, closest};
pub use strata::stratify;

const MAX_TYPE_DEPTH: usize = 32;

pub fn check_program(program: &mut Definitions) -> Checked {
    check_declared(program)?;
    resolve_types(program)?;
    let mut checker = RuleChecker::default();
    for index in 0..program.relations.len() {
        if let Some(bound) = &program.relations[index].bound {
            bound::check_settings(program, bound, RelationId(index as u32))?;
        }
        let mut rules = std::mem::take(&mut *program.relations[index].rules);
        rules
            .iter_mut()
            .try_for_each(|rule| checker.check(program, rule))?;
        *program.relations[index].rules = rules;
    }
    Ok(())
}

/// Buffers that serve one rule after another.
#[derive(Default)]
pub struct RuleChecker {
    bound: Vec<bool>,
    /// The type of each variable of the last rule checked.
    pub types: Vec<Option<TypeId>>,
}

impl RuleChecker {
    pub fn check(&mut self, program: &Definitions, rule: &mut Rule) -> Checked {
        resolve_variables(program, rule);
        types::check_types(program, rule, &mut self.types)?;
        values::check_constants(program, rule, &self.types)?;
        binding::check_bound(program, rule, &mut self.bound)
    }

    /// Only whether each variable gets a value.
    pub fn check_bound(&mut self, program: &Definitions, mut rule: Rule) -> Checked {
        resolve_variables(program, &mut rule);
        binding::check_bound(program, &rule, &mut self.bound)
    }
}

/// Decides which words of a parsed rule are constants, and which variables are an aggregate's own.
fn resolve_variables(program: &Definitions, rule: &mut Rule) {
    substitute_constants(program, rule);
    binding::scope_aggregates(rule);
}

/// A `.const` may come after its uses, so the parser takes its name for a variable.
fn substitute_constants(program: &Definitions, rule: &mut Rule) {
    fn visit(body: &mut [Literal], replace: &impl Fn(&mut Term)) {
        for literal in body {
            literal.terms.iter_mut().for_each(replace);
            if let Predicate::Aggregate(aggregate) = &mut literal.predicate {
                aggregate.targets.iter_mut().for_each(replace);
                visit(&mut aggregate.body, replace);
            }
        }
    }
    for variable in 0..rule.variables.len() as Variable {
        let name = program.variable_name(rule, variable);
        if let Some(value) = program.constant_in(rule.position.source(), name) {
            let replace = |term: &mut Term| {
                if term.variable() == Some(variable) {
                    term.kind = TermKind::Number(value);
                }
            };
            rule.head.iter_mut().for_each(replace);
            visit(&mut rule.body, &replace);
        }
    }
}

pub fn check_declared(program: &Definitions) -> Checked {
    if let Some(unknown) = program.types.iter().find(|entry| entry.parent.is_none()) {
        let name = &unknown.declaration.name;
        let known = program.types.iter().filter(|entry| entry.parent.is_some());
        let mistake = Mistake::new(
            unknown.declaration.position,
            format!("unknown type `{name}`"),
        );
        return Err(mistake.suggest(closest(name, known.map(|entry| &*entry.declaration.name))));
    }
    if let Some(unknown) = program
        .relations
        .iter()
        .find(|relation| relation.role == Role::Mentioned)
    {
        let name = &unknown.declaration.name;
        let builtins = Builtin::ATOMS.iter().map(|atom| atom.0);
        let known = program
            .relations()
            .map(|relation| program.name(relation))
            .chain(builtins);
        return Err(Mistake::new(
            unknown.declaration.position,
            format!("unknown relation `{name}`"),
        )
        .help("a relation needs a `.decl`")
        .suggest(closest(name, known)));
    }
    Ok(())
}

/// `id`, its parent, and so on, up to a built-in or undeclared type.
fn ancestors(program: &Definitions, id: TypeId) -> impl Iterator<Item = TypeId> {
    let parent = |id: &TypeId| {
        program.types[id.0 as usize]
            .parent
            .filter(|_| id.0 as usize >= TypeId::BUILT_IN.len())
    };
    std::iter::successors(Some(id), parent)
}

fn resolve_types(program: &mut Definitions) -> Checked {
    for index in 0..program.types.len() {
        let id = TypeId(index as u32);
        if ancestors(program, id).nth(MAX_TYPE_DEPTH).is_some() {
            let declaration = program.type_declaration(id);
            let name = &declaration.name;
            let message =
                format!("`{name}` does not reach a built-in type in {MAX_TYPE_DEPTH} steps");
            return Err(Mistake::new(declaration.position, message));
        }
        let root = ancestors(program, id).last().unwrap_or(id);
        program.types[index].declaration.base = program.type_declaration(root).base;
    }
    values::inherit_lists(program)?;
    for index in 0..program.relations.len() {
        let relation = &program.relations[index];
        let written = relation.declaration.columns.iter().zip(&relation.types);
        let columns = written.map(|(written, &id)| column(program, &written.name, id));
        program.relations[index].declaration.columns = columns.collect();
    }
    Ok(())
}

/// A column of a type that has been resolved.
pub fn column(program: &Definitions, name: &str, id: TypeId) -> Column {
    let is_declared = |id: &TypeId| id.0 as usize >= TypeId::BUILT_IN.len();
    let supertype = ancestors(program, id).skip(1).filter(is_declared).last();
    let declaration = program.type_declaration(id);
    Column {
        name: name.into(),
        type_name: declaration.name.clone(),
        supertype: supertype.map(|id| program.type_declaration(id).name.clone()),
        base: declaration.base,
        values: declaration.values.clone(),
    }
}
