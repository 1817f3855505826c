#![no_main]

use std::sync::Arc;

use tenure::datalog::{Database, NoFacts, Options, Program, RuleSource};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = RuleSource {
        name: "input.dl".into(),
        text: text.to_owned().into(),
    };
    let options = Options {
        row_limit: 1_000,
        round_limit: 100,
        step_limit: 100_000,
        ..Options::default()
    };
    match Program::compile(vec![source], options) {
        Ok(program) => {
            let relations: Vec<_> = program.relations().collect();
            let mut database = Database::new(Arc::new(program));
            for relation in relations {
                // Rules may well run into a limit.
                let _ = database.derive(relation, &mut NoFacts);
            }
        }
        Err(error) => drop(error.to_string()),
    }
});
