//! The checks stand on the public relations: a relation with no rows takes its findings with it.

use super::Solver;
use super::rule_set::RuleSet;
use crate::Checker;
use crate::datalog::{Options, RuleSource};
use crate::ir::Language;

/// A use after free through a view, which needs no knowledge of paths.
const PLAIN: &str = "func.func @f(%i: index) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.cast %a : memref<4xf32> to memref<?xf32>
  memref.dealloc %a : memref<4xf32>
  %x = memref.load %b[%i] : memref<?xf32>
  return
}";

/// One that does.
const GUARDED: &str = "func.func @f(%i: index, %c: i1, %other: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = scf.if %c -> memref<4xf32> {
    scf.yield %a : memref<4xf32>
  } else {
    scf.yield %other : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  %x = memref.load %b[%i] : memref<4xf32>
  return
}";

/// The checks that find something if `relation` is neither stated nor derived.
fn found_without(relation: &str, text: &str) -> Vec<String> {
    let empty = |mut source: RuleSource| {
        let declared = format!("\n.decl {relation}(");
        let columns = source
            .text
            .split_once(&declared)
            .and_then(|(_, rest)| rest.lines().next());
        let twin = columns
            .map(|columns| format!("\n.decl diverted({columns}\n"))
            .unwrap_or_default();
        let text = source.text.replace(&format!("\n.input {relation}\n"), "\n");
        source.text = (text.replace(&format!("\n{relation}("), "\ndiverted(") + &twin).into();
        source
    };
    let sources = RuleSet::built_in(Language::Mlir).map(empty).collect();
    let rules = RuleSet::compile(sources, Options::default()).unwrap();
    let checker = Checker::new();
    let module = checker.read_mlir(text).unwrap();
    let functions: Vec<_> = module.function_ids().collect();
    let report = Solver::new(&rules, checker.context(&module), &functions).report(|_| true);
    let findings = report.unwrap().findings.into_iter();
    findings.map(|finding| finding.rule).collect()
}

#[test]
fn emptying_a_public_relation_removes_findings() {
    for text in [PLAIN, GUARDED] {
        assert_eq!(found_without("reaches", text), ["use-after-free"]);
        assert_eq!(found_without("frees", text), ["leak"]);
        assert_eq!(found_without("forwards", text), [""; 0]);
    }
    // What is freed still counts as a buffer, but as somebody else's.
    for text in [PLAIN, GUARDED].map(|text| text.replace("memref.dealloc %a : memref<4xf32>", "")) {
        assert_eq!(found_without("reaches", &text), ["leak"]);
        assert_eq!(found_without("allocates", &text), [""; 0]);
    }
}
