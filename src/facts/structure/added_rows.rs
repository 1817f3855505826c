//! Users' rules and op tables may add rows to the inputs of the structure rules. The nominating
//! passes do not see those rows, so then every function is nominated.

use crate::cfg::Batch;
use crate::datalog::{Program, RelationId};
use crate::ir::Name;

/// The inputs that the structure rules compare, and whether a user's rule derives rows of one.
struct ComparedInputs {
    names: Vec<Name>,
    has_derived_rows: bool,
}

impl ComparedInputs {
    fn new(program: &Program) -> Self {
        let is_compared = |&relation: &RelationId| {
            let declaration = program.declaration(relation);
            let file = &program.sources()[declaration.position.source()].name;
            declaration.is_input
                && (file.starts_with("rules/structure/")
                    || ["operand", "result", "value_type"].contains(&&*declaration.name))
        };
        let compared: Vec<_> = program.relations().filter(is_compared).collect();
        let first_of_user = program.options().first_shadowing_source;
        let mut rules = compared.iter().flat_map(|&input| program.rules(input));
        let name = |&input: &RelationId| Name::new(&program.declaration(input).name);
        Self {
            names: compared.iter().map(name).collect(),
            has_derived_rows: rules.any(|(position, _)| position.source() >= first_of_user),
        }
    }
}

pub(super) fn may_exist(batch: &Batch<'_>) -> bool {
    let (context, program) = (&batch.context, batch.program);
    let has_tables = !context.tables.user_tables().is_empty();
    if !has_tables && program.options().first_shadowing_source >= program.sources().len() {
        return false;
    }
    let compared = context.shared(|_| ComparedInputs::new(program));
    let mut facts = batch.entries.entries().iter().flat_map(|it| &it.effects);
    compared.has_derived_rows
        || has_tables && facts.any(|fact| compared.names.contains(&fact.relation))
}
