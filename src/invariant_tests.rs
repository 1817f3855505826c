//! Some invariants of `docs/architecture.md`, on every case under `tests/cases`.

use std::collections::BTreeSet;
use std::path::Path;

use crate::ir::{Language, Module, Source};
use crate::solve::Solver;
use crate::{Checker, Error, Report};

/// Each module of the cases that can be read with the built-in tables, and the name of its file.
fn modules(checker: &Checker) -> Vec<(String, Module)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let mut modules = Vec::new();
    for area in root.read_dir().unwrap() {
        for case in area.unwrap().path().read_dir().unwrap() {
            let path = case.unwrap().path();
            let extension = path.extension().and_then(|end| end.to_str());
            let has_it = |language: &Language| {
                extension.is_some_and(|end| language.definition().extensions.contains(&end))
            };
            let Some(language) = Language::ALL.into_iter().find(has_it) else {
                continue;
            };
            let name = path.display().to_string();
            let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
            let chunks = checker.read_leniently(language, Source::new(name.as_str(), text));
            modules.extend(
                chunks
                    .into_iter()
                    .flatten()
                    .map(|module| (name.clone(), module)),
            );
        }
    }
    assert!(modules.len() > 100);
    modules
}

/// The report of a module in which each set of functions that calls tie together is a batch of its own.
fn solved_apart(checker: &Checker, module: &Module) -> Result<Report, Error> {
    let (context, rules) = (checker.context(module), checker.rules_for(module)?);
    let mut reports = Vec::new();
    for tied in context.components().iter() {
        reports.extend(
            Solver::new(rules, context.clone(), tied)?
                .reports(crate::solve::Grouping::ByFunction, |_| true)?,
        );
    }
    Ok(Report::of_module(reports))
}

#[test]
fn batches_do_not_show() -> Result<(), Error> {
    let checker = Checker::new();
    let shown = |report: Report| {
        let (summary, mut lines) = (&report.summary, Vec::new());
        for finding in &report.findings {
            let place = finding.location.line();
            lines.push(format!(
                "{place}: {:?} {}",
                finding.certainty, finding.message
            ));
            let notes = finding.notes.iter().chain(&finding.path);
            lines.extend(notes.map(|note| format!("{}: {}", note.location.line(), note.message)));
        }
        let gaps = summary.gaps.iter().chain(&summary.unchecked);
        lines.extend(gaps.map(|gap| format!("{}: {}", gap.location.line(), gap.message)));
        lines.push(format!(
            "{} of {}, {} values\n",
            summary.followed(),
            summary.allocations.len(),
            summary.values
        ));
        lines.join("\n")
    };
    let mut differences = String::new();
    for (name, module) in modules(&checker) {
        let (together, apart) = (
            shown(checker.check(&module)?),
            shown(solved_apart(&checker, &module)?),
        );
        let difference = similar::TextDiff::from_lines(&together, &apart);
        differences += &difference
            .unified_diff()
            .header(&name, "solved apart")
            .to_string();
    }
    assert!(differences.is_empty(), "{differences}");
    Ok(())
}

#[test]
fn nothing_passes_in_silence() -> Result<(), Error> {
    let checker = Checker::new();
    let (mut unfollowed, mut silent) = (0, Vec::new());
    for (name, module) in modules(&checker) {
        let Report { findings, summary } = checker.check(&module)?;
        if !summary.unchecked.is_empty() {
            continue;
        }
        let mut named: Vec<_> = summary.gaps.iter().map(|gap| gap.function_id).collect();
        named.extend(findings.iter().map(|finding| finding.function_id));
        // The cause may lie in a caller or a callee.
        let sets = checker.context(&module).components();
        for allocation in summary.allocations.iter().filter(|it| !it.is_followed) {
            unfollowed += 1;
            let tied = sets
                .iter()
                .find(|tied| tied.contains(&allocation.function_id))
                .unwrap();
            if !tied.iter().any(|function| named.contains(function)) {
                let function = module.function(allocation.function_id).unwrap();
                silent.push(format!("{name}: {}", function.name()));
            }
        }
    }
    assert!(unfollowed > 10);
    assert_eq!(silent, [""; 0]);
    Ok(())
}

/// The module's text several times over, so that its lines repeat, and with other digits in some of the copies.
fn repeated(module: &Module) -> String {
    let text = &module.source().text()[module.span.range()];
    let (aliases, ops): (Vec<_>, Vec<_>) = text.lines().partition(|it| it.starts_with(['#', '!']));
    let same = format!("module {{\n{}\n}}\n", ops.join("\n"));
    let other = same
        .replace(" 1", " 7")
        .replace(" 0", " 1")
        .replace("@g", "@h");
    // A short text is not read by the shapes of its lines.
    let padding = "\n".repeat(1 << 14);
    [&aliases.join("\n"), &padding, &same, &other, &same, &other]
        .map(String::as_str)
        .concat()
}

/// Functions of a few shapes, each with more wordings than get a number.
fn many_wordings() -> String {
    const FUNCTIONS: [&str; 7] = [
        "func.func @aN(%a: memref<4xf32, N>) -> i32 {\n%b = arith.constant N : i32\nreturn %b : i32\n}",
        "func.func @bN(%a: !t.t<%xN>) -> !t.t<%xN> {\nreturn %a : !t.t<%xN>\n}",
        "func.func @cN(%a \"p\": i32) {\nLABEL\nreturn\n}",
        "func.func @dN() {\n%a = memref.alloc() {address = N} : memref<f32>\nreturn\n}",
        "func.func @eN() {\n%a = memref.alloc() {alignment = N} : memref<f32>\nreturn\n}",
        "func.func @gN(%a: memref<4xf32, N>, %c: i1) {\ncf.cond_br %c, ^tN(%a : memref<4xf32, N>), ^eN\n\
         ^tN(%b: memref<4xf32, 7>):\ncf.br ^eN\n^eN:\nreturn\n}",
        "transform.named_sequence @fN(%a: !transform.any_op) {\n\
         %b = transform.structured.match ops{[\"a N\"]} in %a : (!transform.any_op) -> !transform.any_op\n\
         %c = transform.structured.match ops{[\"a\"]} attributes {tag = N} in %a\
           : (!transform.any_op) -> !transform.any_op\n\
         %d = transform.structured.match attributes {interface = N} in %a\
           : (!transform.any_op) -> !transform.any_op\n\
         transform.yield\n}",
    ];
    let copy = |number: usize| {
        let label = if number % 7 == 6 {
            "^bb0(%b: i64):"
        } else {
            ""
        };
        (FUNCTIONS.join("\n") + "\n")
            .replace('N', &((number + 50) % 100).to_string())
            .replace("LABEL", label)
    };
    (0..100).map(copy).collect()
}

#[test]
fn the_likeness_of_ops_changes_no_fact() -> Result<(), Error> {
    let (checker, mut alike) = (Checker::new(), 0);
    let cases = modules(&checker)
        .into_iter()
        .filter(|it| it.1.language() == Language::Mlir);
    let cases =
        cases.filter_map(|(name, it)| Some((name, checker.read_mlir(&repeated(&it)).ok()?)));
    let own = ("many wordings".into(), checker.read_mlir(&many_wordings())?);
    for (name, module) in cases.chain([own]) {
        let mut plain = module.clone();
        for op in plain
            .functions
            .iter_mut()
            .flatten()
            .flat_map(|it| &mut it.ops)
        {
            alike += usize::from(std::mem::take(&mut op.likeness) > 0);
        }
        let program = &checker.rules_for(&module)?.program;
        let inputs = program.relations().map(|it| program.declaration(it));
        let (quick, slow) = (checker.analyse(&module)?, checker.analyse(&plain)?);
        for input in inputs.filter(|it| it.is_input) {
            let rows = [&quick, &slow].map(|analysis| {
                let rows = analysis.export_rows(&input.name).unwrap();
                BTreeSet::from_iter(rows.lines().map(String::from))
            });
            assert_eq!(rows[0], rows[1], "{} of {name}", input.name);
        }
    }
    assert!(alike > 10_000, "{alike}");
    Ok(())
}
