//! It makes no difference who gives the facts: an op table, a rule, or a caller of `Checker::supply`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use tenure::ir::Language;
use tenure::{Analysis, Certainty, Checker, CheckerBuilder, Supplied, Term, UnknownOps};

use crate::{POINTERS, check, programs};

/// Every effect that says something about buffers.
const EFFECTS: &str = "allocates allocates_when blurs_paths casts compares computes decides \
    decides_frees equals frees frees_when halts indexes is_address is_private keeps loads obscures \
    packs points_into retains scopes_stack selects shifts storage stores uses views";

fn files_in(folder: &str) -> Vec<(PathBuf, String)> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.is_file());
    paths.sort();
    let with_text = |path| (std::fs::read_to_string(&path).unwrap(), path);
    let files = paths.into_iter().map(with_text);
    files.map(|(text, path)| (path, text)).collect()
}

/// Calls `compare` with the cases that have buffers and some random programs, and two checkers for each:
/// the usual one, and the one that `other` builds. `compare` gives how many findings it has compared.
fn for_each_input(other: fn() -> CheckerBuilder, compare: fn(&Checker, &Checker, &str) -> usize) {
    // In `fortran`, the effects of ALLOCATE with STAT= need their written order, which a rule cannot give.
    let cases = ["buffers", "command", "dialects"].into_iter();
    let cases = cases.flat_map(|folder| files_in(&format!("tests/cases/{folder}")));
    // An odd step takes both kinds of control flow.
    let random = programs(POINTERS).step_by(3).map(|(_, text)| text);
    let pair =
        |reading| [Checker::builder(), other()].map(|b| b.unknown_ops(reading).build().unwrap());
    let (keeping, freeing) = (pair(UnknownOps::Read), pair(UnknownOps::MayFree));
    let mut findings = 0;
    for text in cases.map(|(_, text)| text).chain(random) {
        let [usual, other] = match text.contains("// ARGS: --unknown-ops may-free") {
            true => &freeing,
            false => &keeping,
        };
        findings += compare(usual, other, &text);
    }
    assert!(findings > 100, "{findings} findings are too few to tell");
}

/// The built-in tables state `given_frees` in place of `frees` and so on, and rules turn the one into the other.
fn with_effects_from_rules() -> CheckerBuilder {
    let mut builder = Checker::builder();
    let folders = ["rules/tables/mlir", "rules/tables/mlir/functions"];
    for (path, mut table) in folders.into_iter().flat_map(files_in) {
        if table.contains("\"transform.") {
            continue;
        }
        for effect in EFFECTS.split_whitespace() {
            for quote in ['"', '\''] {
                table = table.replace(
                    &format!("{quote}{effect}("),
                    &format!("{quote}given_{effect}("),
                );
            }
        }
        builder = builder.dialect(path.to_string_lossy(), table);
    }
    let (catalog, mut rules) = (Checker::new().catalog().unwrap(), String::new());
    for effect in EFFECTS.split_whitespace() {
        let mut relations = catalog.relations.iter();
        let relation =
            relations.find(|it| it.name == effect && it.languages.contains(&Language::Mlir));
        let columns = relation.unwrap().columns.iter();
        let (names, typed): (Vec<_>, Vec<_>) = columns
            .map(|(name, kind)| (name.clone(), format!("{name}: {kind}")))
            .unzip();
        let (names, typed) = (names.join(", "), typed.join(", "));
        writeln!(
            rules,
            ".decl given_{effect}({typed})\n.input given_{effect}"
        )
        .unwrap();
        writeln!(rules, "{effect}({names}) :- given_{effect}({names}).").unwrap();
    }
    builder.rules("given.dl", rules)
}

#[test]
fn effects_from_rules_give_the_reports_of_effects_from_tables() {
    for_each_input(with_effects_from_rules, |by_table, by_rule, text| {
        let module = by_rule.read_mlir(text).unwrap();
        let analysis = by_rule.analyse(&module).unwrap();
        let from_tables = r#"op(Op, "memref.alloc"), !given_allocates(Op, _)"#;
        assert!(analysis.query(from_tables).unwrap().is_empty(), "\n{text}");
        let report = analysis.report().unwrap();
        assert_eq!(report, check(by_table, text), "\n{text}");
        report.findings.len()
    });
}

/// Every input relation, as `tenure facts` writes it, but for the nominations, which only save time.
fn supply_all<'c>(checker: &'c Checker, analysis: &Analysis<'_>) -> Supplied<'c> {
    let mut supplied = checker.supply(Language::Mlir).unwrap();
    let types = analysis.export_declarations(&[]).unwrap();
    let is_symbol = |kind: &str| kind == "symbol" || types.contains(&format!(" {kind} <: symbol"));
    for relation in checker.catalog().unwrap().relations {
        if !relation.is_input
            || relation.name.starts_with("nominated_for_")
            || !relation.languages.contains(&Language::Mlir)
        {
            continue;
        }
        for line in analysis.export_rows(&relation.name).unwrap().lines() {
            let cells = line.split('\t').zip(&relation.columns);
            let row = cells.map(|(cell, (_, kind))| match is_symbol(kind) {
                true => Term::from(cell),
                false => Term::Wide(cell.parse().unwrap()),
            });
            supplied.add(&relation.name, row).unwrap();
        }
    }
    supplied
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items.dedup();
    items
}

#[test]
fn supplied_facts_give_the_findings_of_the_text() {
    for_each_input(Checker::builder, |reading, supplying, text| {
        let module = reading.read_mlir(text).unwrap();
        let analysis = reading.analyse(&module).unwrap();
        let lines = analysis.export_rows("line").unwrap();
        let line_of = |op: u32| -> u32 {
            let mut rows = lines.lines();
            let line = rows.find_map(|row| row.strip_prefix(&format!("{op}\t")));
            line.unwrap().parse().unwrap()
        };
        let report = analysis.report().unwrap();
        let supplied = supply_all(supplying, &analysis).check().unwrap();

        let expected = report.findings.iter().map(|it| {
            let notes = sorted(it.notes.iter().map(|note| &note.message));
            (
                it.location.line(),
                &it.rule,
                it.certainty,
                &it.message,
                notes,
            )
        });
        let found = supplied.faults.iter().map(|it| {
            let notes = sorted(it.notes.iter().map(|note| &note.message));
            (
                line_of(it.at.op),
                &it.rule,
                it.certainty,
                &it.at.message,
                notes,
            )
        });
        assert_eq!(sorted(found), sorted(expected), "\n{text}");
        assert_eq!(
            sorted(supplied.gaps.iter().map(|gap| &gap.message)),
            sorted(report.summary.gaps.iter().map(|gap| &gap.message)),
            "\n{text}"
        );
        report.findings.len()
    });
}

#[test]
fn supplied_facts_give_the_structural_findings_too() {
    let checker = Checker::new();
    let module = checker
        .read_mlir(include_str!("../cases/structure/values.mlir"))
        .unwrap();
    let analysis = checker.analyse(&module).unwrap();
    let findings = analysis.report().unwrap().findings;
    let faults = supply_all(&checker, &analysis).check().unwrap().faults;
    assert!(!findings.is_empty());
    assert_eq!(
        sorted(faults.iter().map(|it| (&it.rule, &it.at.message))),
        sorted(findings.iter().map(|it| (&it.rule, &it.message)))
    );
}

/// Op 0 allocates. Block 1 frees if a flag holds, and block 3 if a flag does not. Block 4 is the exit.
#[test]
fn supplied_segments_are_enough_to_follow_flags() -> Result<(), tenure::Error> {
    let checker = Checker::new();
    let (buffer, flag, other_flag, prologue) = (0, 1, 2, 5);
    for (second_flag, faults) in [(flag, &[][..]), (other_flag, &["leak", "double-free"])] {
        let mut facts = checker.supply(Language::Mlir)?;
        for block in 0..5 {
            facts
                .add("op_block", [block, block])?
                .add("op_segment", [block, block])?;
            facts
                .add("block_function", [block, 0])?
                .add("segment_function", [block, 0])?;
        }
        facts
            .add("segment_function", [prologue, 0])?
            .add("first_segments", [0, prologue, 0])?;
        facts
            .add("exit_block", [0, 4])?
            .add("last_segment", [0, 4])?;
        facts.add("segment_jump", [prologue, 0, -1])?;
        for (from, to) in [(1, 2), (3, 4)] {
            facts
                .add("edge", [from, to])?
                .add("segment_jump", [from, to, -1])?;
        }
        for (from, to, flag, truth) in [
            (0, 1, flag, "nonzero"),
            (0, 2, flag, "zero"),
            (2, 3, second_flag, "zero"),
            (2, 4, second_flag, "nonzero"),
        ] {
            let row: [Term; 5] = [
                from.into(),
                to.into(),
                flag.into(),
                truth.into(),
                (-1).into(),
            ];
            facts
                .add("edge", [from, to])?
                .add("segment_branch", row)?
                .add("defined_at", [flag, 0])?;
        }
        facts
            .add("allocates", [0, buffer])?
            .add("frees", [1, buffer])?
            .add("frees", [3, buffer])?;
        let found = facts.check()?.faults.into_iter().map(|fault| fault.rule);
        assert_eq!(found.collect::<Vec<_>>(), faults);
    }
    Ok(())
}

/// No table knows these ops, and the function has no other buffer.
#[test]
fn rules_alone_can_describe_an_allocator() {
    let rules = r#"
        allocates(Op, Value) :- op(Op, "pool.take"), result(Op, 0, Value).
        frees(Op, Value) :- op(Op, "pool.give_back"), operand(Op, 0, Value)."#;
    let checker = Checker::builder().rules("pool.dl", rules).build().unwrap();
    let found = |body: &str| -> Vec<_> {
        let text =
            format!("func.func @f(%c: i1) {{\n%a = pool.take : memref<f32>\n{body}\nreturn\n}}");
        let findings = check(&checker, &text).findings.into_iter();
        findings.map(|it| (it.rule, it.certainty)).collect()
    };
    let free = "pool.give_back %a : memref<f32>\n";
    let (when, unless) = (
        format!("scf.if %c {{\n{free}}}\n"),
        format!("scf.if %c {{\n}} else {{\n{free}}}\n"),
    );
    assert_eq!(
        found(&free.repeat(2)),
        [("double-free".into(), Certainty::Must)]
    );
    assert_eq!(found(&when), [("leak".into(), Certainty::May)]);
    assert_eq!(found(&(when + &unless)), []);
}

/// A table's order is kept, whatever the order of effects that no table lists.
#[test]
fn listed_effects_take_place_in_the_order_written() {
    let text = "func.func @f() {
      %a = memref.alloc() : memref<f32>
      pool.last_use %a : memref<f32>
      return
    }";
    let found = |effects: &str| -> Vec<_> {
        let table = format!("[[op]]\nnames = ['pool.last_use']\neffects = [{effects}]");
        let builder = Checker::builder().dialect("pool.toml", table);
        let checker = builder.setting("follow-every-buffer").build().unwrap();
        let findings = check(&checker, text).findings.into_iter();
        findings.map(|it| it.rule).collect()
    };
    assert_eq!(found("'uses(operands)', 'frees(operands)'"), [""; 0]);
    assert_eq!(
        found("'frees(operands)', 'uses(operands)'"),
        ["use-after-free"]
    );
}
