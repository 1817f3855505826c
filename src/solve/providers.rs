//! That op tables and rules fit each other: each effect has an input, and each input has a provider.

use super::Error;
use super::rule_set::RuleSet;
use crate::datalog::RelationId;
use crate::tables::Table;

impl RuleSet {
    /// Checks that each effect of a table fits an input relation.
    pub(crate) fn validate(&self, table: &Table) -> Result<(), Error> {
        for effect in table.effects() {
            let relation = self.users_relation(effect.relation.as_str());
            relation
                .map_err(|unknown| unknown.to_string())
                .and_then(|relation| effect.check(self.program.declaration(relation)))
                .map_err(|message| table.error_at(effect, message))?;
        }
        Ok(())
    }

    /// Checks that something states each input of the user's rules when a module is solved. A table of any
    /// language counts, because a rule file applies to all of them.
    pub(crate) fn check_providers(&self, tables: &[Table]) -> Result<(), Error> {
        let program = &self.program;
        let first_of_user = program.options().first_shadowing_source;
        if program.sources().len() == first_of_user {
            return Ok(());
        }
        let is_of_user = |&relation: &RelationId| {
            program.declaration(relation).position.source() >= first_of_user
        };
        let mut relations = program.relations().filter(is_of_user);
        let Some(relation) = relations.find(|&relation| self.lacks_provider(relation, tables))
        else {
            return Ok(());
        };
        let declaration = program.declaration(relation);
        let message = format!(
            "nothing states the input `{}`: load the op table that has it as an effect (--dialect), \
             or give it rules or facts",
            declaration.name
        );
        Err(program.error_at(declaration.position, message).into())
    }

    fn lacks_provider(&self, relation: RelationId, tables: &[Table]) -> bool {
        let declaration = self.program.declaration(relation);
        let mut effects = tables.iter().flat_map(Table::effects);
        declaration.is_input
            && !self.inputs.states(relation)
            && self.program.rules(relation).next().is_none()
            && !effects.any(|effect| effect.relation.as_str() == declaration.name)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::ir::Language;
    use crate::{Checker, embedded};

    /// What says which question is asked, and so is stated by whoever asks it.
    const ASKED: [&str; 4] = ["asked", "asked_path", "asked_tags", "first_look"];

    fn built_in_tables(language: Language) -> Vec<Table> {
        let tables = embedded::TABLES.iter().map(|table| {
            let path = format!(
                "{}/rules/tables/{}.toml",
                env!("CARGO_MANIFEST_DIR"),
                table.name
            );
            Table::parse(&path, &std::fs::read_to_string(&path).unwrap()).unwrap()
        });
        tables.filter(|table| table.language == language).collect()
    }

    /// An input in a file that several languages load needs a provider in one of them.
    #[test]
    fn every_built_in_input_has_a_provider() {
        let checker = Checker::new();
        let mut is_provided = BTreeMap::<_, bool>::new();
        for language in Language::ALL {
            let (rules, tables) = (
                checker.rule_set(language).unwrap(),
                built_in_tables(language),
            );
            for relation in rules.program.relations() {
                let declaration = rules.program.declaration(relation);
                let key = (
                    rules.program.locate(declaration.position).file,
                    &*declaration.name,
                );
                *is_provided.entry(key).or_default() |= !rules.lacks_provider(relation, &tables);
            }
        }
        let mut lacking: Vec<_> = is_provided
            .iter()
            .filter(|(_, is)| !**is)
            .map(|((_, name), _)| *name)
            .collect();
        lacking.sort_unstable();
        assert_eq!(lacking, ASKED);
    }
}
