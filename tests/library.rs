//! The library's typed questions, and relations that a caller supplies.

use std::collections::BTreeSet;

use tenure::ir::{EditError, Function, Language, OpRef, Source};
use tenure::{Analysis, Certainty, Checker, Error, Report, Rows, Supplied, Term};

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

/// Every input relation of the module, as `tenure facts` writes it.
fn supply_inputs<'c>(
    checker: &'c Checker,
    analysis: &Analysis<'_>,
    language: Language,
) -> Result<Supplied<'c>, Error> {
    let mut supplied = checker.supply(language)?;
    let types = analysis.export_declarations(&[])?;
    let is_symbol = |kind: &str| kind == "symbol" || types.contains(&format!(" {kind} <: symbol"));
    let relations = checker.catalog()?.relations.into_iter();
    for relation in relations.filter(|it| it.is_input && it.languages.contains(&language)) {
        for line in analysis.export_rows(&relation.name)?.lines() {
            let cells = line.split('\t').zip(&relation.columns);
            let row = cells.map(|(cell, (_, kind))| match is_symbol(kind) {
                true => Term::from(cell),
                false => Term::Wide(cell.parse().unwrap()),
            });
            supplied.add(&relation.name, row)?;
        }
    }
    Ok(supplied)
}

/// The tests of buffers do the same for their cases.
#[test]
fn exported_inputs_give_the_same_findings_when_supplied() -> Result<(), Error> {
    let checker = Checker::new();
    let cases = [
        (Language::Mlir, include_str!("inputs/chosen-buffer.mlir")),
        (Language::Mlir, include_str!("cases/dialects/catalyst.mlir")),
        (
            Language::Mlir,
            include_str!("cases/transform/use-after-foreach.mlir"),
        ),
        (Language::Mlir, include_str!("inputs/schedule.mlir")),
        (Language::Mlir, include_str!("cases/tbaa/conflicts.mlir")),
        (Language::Mlir, include_str!("cases/structure/values.mlir")),
        (Language::Sil, include_str!("inputs/borrow.sil")),
    ];
    for (language, text) in cases {
        let module = checker.read_one(language, Source::new("case", text))?;
        let analysis = checker.analyse(&module)?;
        let lines = analysis.export_rows("line")?;
        let line_of = |op: u32| -> u32 {
            let line = lines
                .lines()
                .find_map(|row| row.strip_prefix(&format!("{op}\t")));
            line.unwrap().parse().unwrap()
        };
        let expected: BTreeSet<_> = (analysis.report()?.findings.into_iter())
            .map(|it| (it.location.line(), it.rule, it.certainty, it.message))
            .collect();
        let faults = supply_inputs(&checker, &analysis, language)?
            .check()?
            .faults;
        let found: BTreeSet<_> = (faults.into_iter())
            .map(|it| (line_of(it.at.op), it.rule, it.certainty, it.at.message))
            .collect();
        assert!(!expected.is_empty(), "{text}");
        assert_eq!(found, expected, "{text}");
    }
    Ok(())
}

#[test]
fn supplied_facts_that_are_too_few_to_follow_a_buffer_say_so() -> Result<(), Error> {
    let checker = Checker::new();
    let mut supplied = checker.supply(Language::Mlir)?;
    supplied
        .add("op_block", [0, 0])?
        .add("op_block", [1, 0])?
        .add("allocates", [0, 7])?
        .add("defined_at", [7, 0])?
        .add("passes", [1, 7, 8])?;
    let report = supplied.check()?;
    assert!(report.faults.is_empty());
    let gaps: Vec<_> = report.gaps.iter().map(|gap| &*gap.message).collect();
    insta::with_settings!({
        snapshot_path => "../snapshots/buffers",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!("too-few-supplied-facts", gaps.join("\n"));
    });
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

#[test]
fn a_cut_dump_is_placed_in_its_own_file_of_a_log() {
    let cut = "// -----// IR Dump After CSE (cse) //----- //\nfunc.func @f() {\n";
    let whole = format!("{cut}  return\n}}\n");
    let input = tenure::Input::new("0_cse.mlir", whole.as_bytes());
    let checker = Checker::new();
    let events = checker.check_input(input.followed_by("1_cse.mlir", cut.as_bytes()));
    let files = events.filter_map(|event| match event.unwrap() {
        tenure::Event::Stopped(gap) => Some(gap.location.source.name().to_owned()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(files), ["1_cse.mlir"]);
}
