//! Relations in the form that Soufflé reads.

use std::fmt::Write;

use super::Analysis;
use super::questions::QUADRATIC;
use crate::datalog::{BaseType, Declaration};
use crate::solve::Error;
use crate::solve::kind::Kind;

impl Analysis<'_> {
    /// The relations that describe the module in a size like its own: inputs, checks and most public relations.
    pub fn relations_to_export(&self) -> Vec<&str> {
        let is_marked = |declaration: &Declaration| {
            declaration
                .annotations
                .iter()
                .any(|annotation| ["public", "check"].contains(&annotation.name.as_str()))
        };
        let program = &self.rules.program;
        // A name stands for one file, so a relation that a user's hides is left out.
        let declarations = program.relations().filter_map(|relation| {
            let declaration = program.declaration(relation);
            (program.visible_relation(&declaration.name) == Some(relation)).then_some(declaration)
        });
        let wanted =
            declarations.filter(|declaration| declaration.is_input || is_marked(declaration));
        wanted
            .map(|declaration| declaration.name.as_str())
            .filter(|&name| QUADRATIC.iter().all(|it| it.name != name))
            .collect()
    }

    /// A Soufflé program that declares `relations` and reads each from `NAME.facts`.
    pub fn export_declarations(&self, relations: &[&str]) -> Result<String, Error> {
        let program = &self.rules.program;
        let mut text = String::from(".type map <: number\n");
        // A user's type may have the name of a built-in one. The later stands for both.
        let types: Vec<_> = program.types().collect();
        let is_last = |index: usize| {
            types[index + 1..]
                .iter()
                .all(|it| it.name != types[index].name)
        };
        for declared in (0..types.len())
            .filter(|&index| is_last(index))
            .map(|index| types[index])
        {
            let base = if declared.base == BaseType::Symbol {
                "symbol"
            } else {
                "number"
            };
            let _ = writeln!(text, ".type {} <: {base}", declared.name);
        }
        for name in relations {
            let declaration = program.declaration(self.rules.users_relation(name)?);
            let columns: Vec<_> = declaration
                .columns
                .iter()
                .map(|column| format!("{}: {}", column.name, column.type_name))
                .collect();
            text.push('\n');
            text.extend(declaration.doc.lines().flat_map(|line| ["// ", line, "\n"]));
            let _ = writeln!(text, ".decl {name}({})\n.input {name}", columns.join(", "));
        }
        Ok(text)
    }

    /// The text of `NAME.facts`: a line for each row, with a tab between cells.
    ///
    /// Ops, values, blocks and functions are numbers, which `op`, `line`, `value_name` and `function` explain.
    /// In a symbol, a tab, line break or backslash is written `\t`, `\n`, `\r` or `\\`.
    pub fn export_rows(&self, relation: &str) -> Result<String, Error> {
        self.with_whole_module(|solver| {
            let relation = self.rules.users_relation(relation)?;
            solver.derive(relation)?;
            let kinds: Vec<_> = self
                .rules
                .program
                .declaration(relation)
                .columns
                .iter()
                .map(Kind::of)
                .collect();
            let mut text = String::new();
            for row in solver.database.rows(relation) {
                if row.is_empty() {
                    text.push_str("()");
                }
                for (column, (&cell, &kind)) in row.iter().zip(&kinds).enumerate() {
                    text.extend((column > 0).then_some('\t'));
                    match kind {
                        Kind::Symbol => push_escaped(&mut text, solver.database.text(cell)),
                        _ => drop(write!(text, "{}", solver.database.number(cell))),
                    }
                }
                text.push('\n');
            }
            Ok(text)
        })
    }
}

/// Appends `field` so that it stays one cell of a tab-separated line.
pub(crate) fn push_escaped(line: &mut String, field: &str) {
    if !field
        .bytes()
        .any(|byte| matches!(byte, b'\t' | b'\n' | b'\r' | b'\\'))
    {
        return line.push_str(field);
    }
    for character in field.chars() {
        match character {
            '\t' | '\n' | '\r' | '\\' => line.extend(character.escape_default()),
            _ => line.push(character),
        }
    }
}
