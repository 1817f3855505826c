//! The quick ways of reading give what the plain way gives.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::ir::{Likeness, OpId};

static TABLES: std::sync::LazyLock<Tables> = std::sync::LazyLock::new(Tables::default);

fn read_plainly(text: &str, shapes: Option<Shapes>) -> String {
    let source = Arc::new(Source::new("test", text));
    match read_chunk(&source, Span::new(0, text.len()), &TABLES, shapes) {
        Ok(module) => contents(&module),
        Err(error) => error.to_string(),
    }
}

/// How many functions the outline leaves out, and the module with them.
fn read_by_outline(text: &str) -> Option<(usize, String)> {
    let source = Arc::new(Source::new("test", text));
    let outline = outline::of_chunk(&source, Span::new(0, text.len()), &TABLES)?;
    Some((
        outline.module.skipped.iter().flatten().count(),
        contents(&outline.filled()?),
    ))
}

/// Every arena of every function, but for what only a reader by shapes notes.
fn contents(module: &Module) -> String {
    let functions = module.functions().map(|(_, f)| {
        let mut ops = f.ops.clone();
        ops.iter_mut().for_each(|op| op.likeness = 0);
        format!(
            "{:?}\n",
            (
                f.name,
                f.parent,
                &ops,
                &f.values,
                &f.blocks,
                &f.regions,
                &f.operands,
                &f.successors
            )
        )
    });
    functions.collect()
}

/// Lines that resemble one another but are read differently. `N` is a fresh number, and `M` an earlier one.
const BODY: &[&str] = &[
    "%N = my.make N : i32",
    "%N, %xN = my.make %M, %M#0 {tag = N, map = #mapM} : i32, memref<4 x f32, 1>",
    "%N:2 = my.make N : i32",
    "%N = \"my.make\"(%M) {callee = @fN} : (i32) -> memref<4xf32, N> loc(#locN)",
    "\"my.make\"(%M) : (i32) -> i32",
    "my.use %M",
    "my.use %M // %M",
    "my.use %M \"%M @fN ^bN\"",
    "my.use %M as i32",
    "my.use %M : i32 my.use %M",
    "my.use %M\n    to %M : i32",
    "my.use %M\n    %M = %M",
    "my.use %M\n    loc(#locN)",
    "my.use %M {}",
    "my.use %M\n  {\nyield %M\n}",
    "my.use %M :",
    "call @fN(%M) : (i32) -> ()",
    "transform.sequence {\nmy.use %M : i32 print\nmy.use %M\n}",
    "my.use %M : i32 print",
    "scf.for %N = %M to %M step %M {\nmy.use %M\n}",
    "%N = scf.for %xN = %M to %M step %M iter_args(%yN = %M) -> (i32) {\nscf.yield %M\n}",
    "my.op %M : i32 {\nmy.use %M\n}",
    "my.op %M : i32 {\ntag = N\n} my.use %M",
    "my.op %N, %M {\n^b(%xN: i32):\nmy.use %M\n}",
    "my.op %N, %M {\nmy.use %N\n}",
    "my.op {} {\nmy.use %M\n}",
    "my.op {} {\ntag = N}",
    "my.op {\nmodule(@mN) {\n}\nmy.use %M\nmodule(@mN) {\n}\n}",
    "func.func @innerN(%N: i32) {\nreturn\n}",
    "cf.cond_br %M, ^bM(%M : i32), ^bN\n^bM_N:",
    "\"cf.cond_br\"(%M, %M)[^bM, ^bN] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()",
    "\"cf.cond_br\"(%M, %M)[^bM, ^bN] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()",
];

/// What stands around a function.
const SURROUNDINGS: &[(&str, &str)] = &[
    ("", ""),
    ("", "func.func private @dN(i32)"),
    ("memref.global @gN : memref<f32>", ""),
    ("module @mN {", "}"),
    ("module {\n%topN = my.make", "}"),
    ("transform.sequence {", "}"),
    ("func.func @outerN() {", "}"),
    ("my.op {text = [", "]}"),
];

fn text(functions: &[((&str, &str), Vec<&str>)]) -> String {
    let lines = functions.iter().flat_map(|&((before, after), ref body)| {
        [before, "func.func @fN(%N: i32) {"]
            .into_iter()
            .map(String::from)
            // Only a line's start is indented, so the layout of some bodies misleads.
            .chain(body.iter().map(|line| format!(" {line}")))
            .chain([" return", "}", after].map(String::from))
    });
    let numbered = (1..).zip(lines).map(|(number, line): (usize, _)| {
        let (fresh, earlier) = (number * 37, number.saturating_sub(2) * 37);
        line.replace('N', &fresh.to_string())
            .replace('M', &earlier.to_string())
            + "\n"
    });
    numbered.collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn shapes_and_outlines_change_nothing(
        functions in prop::collection::vec(
            (prop::sample::select(SURROUNDINGS), prop::collection::vec(prop::sample::select(BODY), 0..12)),
            1..16,
        ),
    ) {
        let text = text(&functions);
        let plain = read_plainly(&text, None);
        prop_assert_eq!(&read_plainly(&text, Some(Shapes::default())), &plain);
        if let Some((_, by_outline)) = read_by_outline(&text) {
            prop_assert_eq!(&by_outline, &plain);
        }
    }
}

/// An op's text with a `%` for the name of each value, and with `is_exact` off, a `_` for each literal.
fn without_names(text: &str, is_exact: bool) -> String {
    let values = regex_lite::Regex::new(r"%\w+(#\d+)?").unwrap();
    let literals = regex_lite::Regex::new(r"[@#^]\w+| \d\w*").unwrap();
    let text = values.replace_all(text, "%");
    match is_exact {
        true => text.into(),
        false => literals.replace_all(&text, "_").into(),
    }
}

#[test]
fn the_ops_of_one_likeness_are_written_alike() {
    let numbers = (0..3 * Likeness::MOST_SHAPES).map(|it| (it % 40, it / 2));
    let lines = numbers.map(|(number, width)| {
        let uses = format!("my.use %a @g{number}, 1{number:020} : i32\nmy.use %a : i{width}");
        let jump = format!("cf.br ^b{number}\n^b{number}:");
        format!("func.func @f() {{\n%a = my.make {number} : i32\n{jump}\n{uses}\n}}\n")
    });
    let text: String = lines.collect();
    let source = Arc::new(Source::new("test", text.as_str()));
    let all = Span::new(0, text.len());
    let module = read_chunk(&source, all, &TABLES, Some(Shapes::default())).unwrap();
    let (mut known, mut counts) = (std::collections::HashMap::new(), [0; 2]);
    for (_, function) in module.functions() {
        for op in (0..function.ops.len()).map(OpId::new) {
            if let Some(likeness) = function.likeness(op) {
                let first_line = function.text(function[op].span).lines().next().unwrap();
                let own = without_names(first_line, likeness.is_exact());
                assert_eq!(known.entry(likeness).or_insert_with(|| own.clone()), &own);
                counts[usize::from(likeness.is_exact())] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > Likeness::MOST_SHAPES));
}

#[test]
fn an_outline_leaves_out_all_the_functions_of_a_plain_file() {
    let text = text(&vec![(("module @mN {", "}"), vec![BODY[0], BODY[1]]); 400]);
    assert_eq!(
        read_by_outline(&text),
        Some((400, read_plainly(&text, None)))
    );
}

#[test]
fn an_outline_that_the_layout_misled_is_not_used() {
    let text = "func.func @f() {\n  return }\nfunc.func @g() {\n  return\n}\n";
    assert_eq!(read_by_outline(text), None);
}

#[test]
fn the_limit_on_nesting_counts_what_is_around_a_body() {
    let nested = |depth| {
        let (open, close) = (" my.op {\n".repeat(depth), " my.end\n }\n".repeat(depth));
        read_by_outline(&format!(
            "module {{\nfunc.func @f() {{\n{open}{close}}}\n}}"
        ))
    };
    assert!(nested(crate::ir::MAX_NESTING - 2).is_some());
    assert!(nested(crate::ir::MAX_NESTING - 1).is_none());
}
