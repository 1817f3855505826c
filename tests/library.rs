//! The library's typed questions, and relations that a caller supplies.

use tenure::ir::{EditError, Function, Language, OpRef};
use tenure::{Analysis, Certainty, Checker, Error, Report, Rows, Term};

const INPUT: &str = include_str!("inputs/relations.mlir");

fn op_on(function: &Function, line: u32) -> OpRef<'_> {
    function.walk().find(|op| op.line() == Some(line)).unwrap()
}

#[test]
fn results_can_cross_threads() {
    fn shareable<T: Send + Sync>() {}
    let _ = [
        shareable::<Checker>,
        shareable::<Analysis>,
        shareable::<Report>,
        shareable::<Rows>,
        shareable::<Error>,
    ];
    let checker = Checker::new();
    let module = checker.read_mlir(INPUT).unwrap();
    let analysis = checker.analyse(&module).unwrap();
    let report = std::thread::scope(|scope| scope.spawn(|| analysis.report()).join().unwrap());
    assert_eq!(report.unwrap(), checker.check(&module).unwrap());
}

#[test]
fn typed_questions_agree_with_the_listed_rows() -> Result<(), Error> {
    let checker = Checker::new();
    let module = checker.read_mlir(INPUT)?;
    let analysis = checker.analyse(&module)?;
    let ops = analysis.ops()?;
    let values: Vec<_> = analysis
        .query("defined_at(Value, _)")?
        .iter()
        .filter_map(|row| row[0].as_value())
        .collect();
    let pairs = || {
        ops.iter()
            .flat_map(|&op| values.iter().map(move |&value| (op, value)))
    };
    type Question<'m> =
        fn(&Analysis<'m>, OpRef<'m>, tenure::ir::ValueRef<'m>) -> Result<bool, Error>;
    let questions: [(&str, Question); 7] = [
        ("allocates(Op, Value)", |analysis, op, value| {
            analysis.allocates(op, value)
        }),
        ("frees(Op, Value)", |analysis, op, value| {
            analysis.frees(op, value)
        }),
        ("may_free(Op, Value)", |analysis, op, value| {
            analysis.may_free(op, value)
        }),
        ("must_free(Op, Value)", |analysis, op, value| {
            analysis.must_free(op, value)
        }),
        ("op(Op, _), live_at(Value, Op)", |analysis, op, value| {
            analysis.live_at(value, op)
        }),
        (
            "op(Op, _), may_be_freed_at(Value, Op)",
            |analysis, op, value| analysis.may_be_freed_at(value, op),
        ),
        (
            "op(Op, _), must_be_freed_at(Value, Op)",
            |analysis, op, value| analysis.must_be_freed_at(value, op),
        ),
    ];
    for (query, holds) in questions {
        let rows = analysis.query(query)?;
        assert!(!rows.is_empty(), "{query}");
        for (op, value) in pairs() {
            let is_listed = rows
                .iter()
                .any(|row| row[0].as_op() == Some(op) && row[1].as_value() == Some(value));
            assert_eq!(
                holds(&analysis, op, value)?,
                is_listed,
                "{query} for {} and {}",
                op.name(),
                value.name()
            );
        }
    }
    Ok(())
}

#[test]
fn an_op_reaches_itself_only_in_a_loop() -> Result<(), Error> {
    let checker = Checker::new();
    let module = checker.read_mlir(INPUT)?;
    let (analysis, main) = (
        checker.analyse(&module)?,
        module.function_named("main").unwrap(),
    );
    let [cast, load] = [8, 10].map(|line| op_on(main, line));
    let reaches = [(cast, cast), (cast, load), (load, cast), (load, load)]
        .map(|(from, to)| analysis.reaches(from, to).unwrap());
    assert_eq!(reaches, [false, true, false, true]);
    assert!(analysis.forwards(
        main.value_named("%a").unwrap(),
        main.value_named("%view").unwrap()
    )?);
    Ok(())
}

#[test]
fn a_part_of_another_module_is_an_error() -> Result<(), Error> {
    let checker = Checker::new();
    let (module, other) = (checker.read_mlir(INPUT)?, checker.read_mlir(INPUT)?);
    let op = op_on(other.function_named("main").unwrap(), 8);
    assert!(matches!(
        checker.analyse(&module)?.reaches(op, op),
        Err(Error::Edit(EditError::OtherModule))
    ));
    Ok(())
}

#[test]
fn exported_inputs_give_the_same_findings_when_supplied() -> Result<(), Error> {
    let checker = Checker::new();
    let module = checker.read_mlir(include_str!("../examples/kernel.mlir"))?;
    let analysis = checker.analyse(&module)?;
    let mut supplied = checker.supply(Language::Mlir)?;
    let catalog = checker.catalog()?;
    let is_input = |relation: &&tenure::RelationDoc| {
        relation.is_input && relation.languages.contains(&Language::Mlir)
    };
    for relation in catalog.relations.iter().filter(is_input) {
        for line in analysis.export_rows(&relation.name)?.lines() {
            let cells = line.split('\t').zip(&relation.columns);
            let term = |(cell, (_, kind)): (&str, &(String, String))| match cell.parse() {
                Ok(number) if kind != "symbol" => Term::Number(number),
                _ => Term::from(cell),
            };
            supplied.add(&relation.name, cells.map(term))?;
        }
    }
    let expected: Vec<_> = analysis
        .report()?
        .findings
        .into_iter()
        .map(|found| (found.rule, found.certainty, found.message))
        .collect();
    let faults: Vec<_> = supplied
        .check()?
        .faults
        .into_iter()
        .map(|fault| (fault.rule, fault.certainty, fault.at.message))
        .collect();
    assert_eq!((faults.len(), faults), (2, expected));
    Ok(())
}

/// Block 0 allocates, block 1 frees and can be skipped, block 2 uses, and block 3 is the exit.
#[test]
fn a_few_relations_are_enough_to_tell_may_from_must() -> Result<(), Error> {
    let checker = Checker::new();
    let mut supplied = checker.supply(Language::Mlir)?;
    for block in 0..4 {
        supplied
            .add("op_block", [block, block])?
            .add("block_function", [block, 0])?;
    }
    for edge in [[0, 1], [0, 2], [1, 2], [2, 3]] {
        supplied.add("edge", edge)?;
    }
    let buffer = 2_000_000_000;
    supplied
        .add("exit_block", [0, 3])?
        .add("allocates", [0, buffer])?
        .add("frees", [1, buffer])?
        .add("uses", [2, buffer])?;
    let faults = supplied.check()?.faults;
    let faults: Vec<_> = faults
        .iter()
        .map(|fault| (fault.at.op, fault.rule.as_str(), fault.certainty))
        .collect();
    assert_eq!(
        faults,
        [
            (0, "leak", Certainty::May),
            (2, "use-after-free", Certainty::May)
        ]
    );
    Ok(())
}

#[test]
fn a_row_that_does_not_fit_is_refused() -> Result<(), Error> {
    let checker = Checker::new();
    let mut supplied = checker.supply(Language::Mlir)?;
    assert!(matches!(supplied.add("edge", [1]), Err(Error::Row { .. })));
    assert!(matches!(
        supplied.add("edge", ["a", "b"]),
        Err(Error::Row { .. })
    ));
    assert!(matches!(
        supplied.add("reaches", [1, 2]),
        Err(Error::Row { .. })
    ));
    assert!(matches!(
        supplied.add("egde", [1, 2]),
        Err(Error::NotFound { .. })
    ));
    Ok(())
}
