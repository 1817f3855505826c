//! Compiling rule text and printing rows.

use std::sync::Arc;

use tenure::datalog::{BaseType, Database, NoFacts, Options, Program, RuleError, RuleSource};

pub fn try_compile(text: &str, options: Options) -> Result<Arc<Program>, RuleError> {
    let source = RuleSource {
        name: "test.dl".into(),
        text: text.to_owned().into(),
    };
    Program::compile(vec![source], options).map(Arc::new)
}

pub fn compile(text: &str, options: Options) -> Arc<Program> {
    try_compile(text, options).unwrap_or_else(|error| panic!("{error}"))
}

fn show_cell(database: &Database, base: BaseType, cell: u32) -> String {
    match base {
        BaseType::Number => cell.cast_signed().to_string(),
        BaseType::Symbol => database.text(cell).to_owned(),
        BaseType::Map => {
            let entries = database.map(cell).iter();
            let entries = entries
                .map(|&(key, value)| format!("{}={}", key.cast_signed(), database.text(value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(" "))
        }
    }
}

/// The rows of `name`, sorted as text, as in `1,a; 2,b`.
pub fn show(database: &mut Database, name: &str) -> String {
    let program = Arc::clone(database.program());
    let relation = program.relation(name).unwrap();
    database.derive(relation, &mut NoFacts).unwrap();
    let columns = &program.declaration(relation).columns;
    let show_row = |row: &[u32]| {
        let cells = columns
            .iter()
            .zip(row)
            .map(|(column, &cell)| show_cell(database, column.base, cell));
        cells.collect::<Vec<_>>().join(",")
    };
    let mut rows: Vec<_> = database.rows(relation).map(|row| show_row(&row)).collect();
    assert_eq!(rows.len(), database.len(relation));
    rows.sort();
    rows.join("; ")
}

/// The rows of the relation `out` in a program whose facts are inline.
pub fn solve(text: &str) -> String {
    show(&mut Database::new(compile(text, Options::default())), "out")
}
