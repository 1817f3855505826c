//! What only makes the states of one function many does not leave it undecided.

use tenure::{Checker, Report};

use crate::program::BUFFER;
use crate::{check, with_bounds};

pub fn repeated(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| part(index) + "\n").collect()
}

pub fn rules(report: &Report) -> Vec<&str> {
    report.findings.iter().map(|it| &*it.rule).collect()
}

pub fn count(text: &str, query: &str) -> usize {
    let checker = Checker::new();
    let module = checker.read_mlir(text).unwrap();
    let analysis = checker.analyse(&module).unwrap();
    analysis.query(query).unwrap().iter().count()
}

/// A function that allocates `%a` and `%b`, and has the constants `%c0` to `%c9`. `B` stands for their type.
fn function(body: &str) -> String {
    let constants = repeated(10, |k| format!("%c{k} = arith.constant {k} : i32"));
    let text = format!(
        "func.func private @coin() -> i1
        func.func @f(%p: i1, %k: i32, %n: i32) {{
          {constants} %a = memref.alloc() : B
          %b = memref.alloc() : B
          {body}
          return
        }}"
    );
    text.replace('B', BUFFER)
}

const FREES: &str = "memref.dealloc %a : B\nmemref.dealloc %b : B";

#[test]
fn a_long_straight_function_forgets_its_dead_variables() {
    let choices = repeated(4, |k| {
        format!("%p{k} = func.call @coin() : () -> i1\n%n{k} = arith.select %p{k}, %a, %b : B")
    });
    let moves = repeated(400, |k| {
        format!("%m{} = arith.select %p, %m{k}, %m{k} : B", k + 1)
    });
    let uses = repeated(4, |k| format!("memref.copy %n{k}, %m400 : B to B"));
    let start = format!("{choices} %m0 = arith.select %p, %b, %b : B\n{moves}");
    for (end, found) in [([&*uses, FREES], 0), ([FREES, &*uses], 4)] {
        let text = function(&format!("{start}{}", end.join("\n")));
        let report = check(&Checker::new(), &text);
        assert!(report.summary.unchecked.is_empty());
        let lines = report.findings.iter().map(|it| it.location.line());
        assert_eq!(std::collections::BTreeSet::from_iter(lines).len(), found);
    }
}

#[test]
fn small_numbers_merge_as_flags_do() {
    let codes = |name: &str| {
        let choices = repeated(8, |k| {
            format!(
                "%{name}p{k} = func.call @coin() : () -> i1
                %{name}{} = scf.if %{name}p{k} -> i32 {{ scf.yield %c{} : i32 }} else {{ scf.yield %{name}{k} : i32 }}",
                k + 1,
                k + 2
            )
        });
        format!("%{name}0 = arith.select %p, %c0, %c1 : i32\n{choices}")
    };
    let test = |name: &str| {
        format!(
            "%{name}is = arith.cmpi eq, %{name}8, %c5 : i32
            scf.if %{name}is {{ memref.copy %s, %s : B to B }}\n"
        )
    };
    let body = ["x", "y"].map(codes).concat() + &["x", "y"].map(test).concat();
    let text = function(&format!("%s = arith.select %p, %a, %b : B\n{body}{FREES}"));
    assert_eq!(count(&text, "has_merged_states"), 1);
    assert_eq!(count(&text, "path_overflow"), 0);
}

#[test]
fn integers_that_pass_a_bound_refute_nothing_and_leave_nothing_undecided() {
    let uses = repeated(8, |k| {
        format!(
            "%less{k} = arith.cmpi slt, %{}, %c{k} : i32
            scf.if %less{k} {{ memref.copy %a, %a : B to B }}",
            ["k", "n"][k % 2]
        )
    });
    let text = function(&format!(
        "%large = arith.cmpi sgt, %k, %c5 : i32
        scf.if %large {{ memref.dealloc %a : B }}
        scf.if %large {{ }} else {{ {uses} }}
        %three = arith.cmpi eq, %k, %c3 : i32
        scf.if %three {{ memref.copy %a, %a : B to B }}
        scf.if %large {{ }} else {{ memref.dealloc %a : B }}
        memref.dealloc %b : B"
    ));
    assert_eq!(rules(&check(&Checker::new(), &text)), [""; 0]);
    let rough = r#"path_state(Step, Slice, Source, Entry, Map), map_get(Map, REFINED, "no")"#;
    let enough_for_rough = with_bounds(32, 64, count(&text, rough) as u32 + 1);
    let report = check(&enough_for_rough, &text);
    assert_eq!(rules(&report), ["use-after-free"]);
    assert!(report.summary.unchecked.is_empty());
}

#[test]
fn a_fault_that_hangs_on_no_flag_is_found_among_merged_states() {
    let starts = repeated(40, |k| format!("%b{k} = memref.alloc() : B"));
    let coins = repeated(5, |k| format!("%p{k} = func.call @coin() : () -> i1"));
    let mixes = repeated(40, |k| {
        format!("%g{} = arith.xori %g{k}, %p{} : i1", k + 1, k % 5)
    });
    let frees = repeated(40, |k| {
        let free = format!("{{ memref.dealloc %b{k} : B }}");
        format!("scf.if %g40 {free}\nscf.if %g40 {{ }} else {free}")
    });
    let text = function(&format!(
        "{starts}{coins} %g0 = arith.xori %p, %p0 : i1\n{mixes}{frees} memref.dealloc %b0 : B\n{FREES}"
    ));
    let checker = with_bounds(32, 64, 10_000);
    let module = checker.read_mlir(&text).unwrap();
    let analysis = checker.analyse(&module).unwrap();
    assert!(analysis.query("has_merged_states").unwrap().iter().count() > 0);
    assert_eq!(rules(&analysis.report().unwrap()), ["double-free"]);
}
