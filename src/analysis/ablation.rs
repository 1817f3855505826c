//! The checks stand on the public relations: take one's rows away, and findings go.

use std::borrow::Cow;

use super::Checker;
use super::rule_set::RuleSet;
use crate::datalog::{Options, RuleSource};
use crate::ir::{Language, Source};

/// The checks that fire on `text` when `emptied` has no input rows and no rules.
fn rules_broken(language: Language, text: &str, emptied: &str) -> Vec<String> {
    let redirect = |line: &str| match line.strip_prefix(emptied) {
        Some(rest) if rest.starts_with('(') => format!("discarded{rest}\n"),
        _ if line.strip_prefix(".input ") == Some(emptied) => "\n".into(),
        _ if line.starts_with(&format!(".decl {emptied}(")) => format!("{line} {}\n", line.replace(emptied, "discarded")),
        _ => format!("{line}\n"),
    };
    let without = |source: RuleSource| RuleSource { text: Cow::Owned(source.text.lines().map(redirect).collect()), ..source };
    let rules = RuleSet::compile(RuleSet::built_in(language).map(without).collect(), Vec::new(), Options::default());
    let checker = Checker::new();
    checker.rule_sets[language as usize].get_or_init(|| rules);
    let module = checker.read_one(language, Source::new("test", text)).unwrap();
    checker.check(&module).unwrap().findings.into_iter().map(|finding| finding.rule).collect()
}

fn assert_stands_on(language: Language, text: &str, relations: &[&str]) {
    let [broken] = &rules_broken(language, text, "nothing")[..] else { panic!("the text has one fault") };
    for relation in relations {
        assert!(!rules_broken(language, text, relation).contains(broken), "without `{relation}`");
    }
}

#[test]
fn a_buffer_that_is_read_through_a_view() {
    let text = "func.func @f() {
        %a = memref.alloc() : memref<f32>
        %view = memref.cast %a : memref<f32> to memref<f32>
        memref.dealloc %a : memref<f32>
        %x = memref.load %view[] : memref<f32>
        return
    }";
    assert_stands_on(Language::Mlir, text, &["frees", "forwards"]);
}

#[test]
fn a_leak() {
    let text = "func.func @f() {
        %a = memref.alloc() : memref<f32>
        return
    }";
    assert_eq!(rules_broken(Language::Mlir, text, "nothing"), ["leak"]);
    assert_eq!(rules_broken(Language::Mlir, text, "allocates"), [""; 0]);
}

#[test]
fn a_buffer_that_is_followed_path_by_path() {
    let text = "func.func @f(%c: i1, %other: memref<f32>) {
        %a = memref.alloc() : memref<f32>
        %either = arith.select %c, %a, %other : memref<f32>
        memref.dealloc %a : memref<f32>
        %x = memref.load %either[] : memref<f32>
        return
    }";
    assert_stands_on(Language::Mlir, text, &["frees", "forwards"]);
}

#[test]
fn a_transform_handle() {
    let text = "transform.named_sequence @f(%root: !transform.any_op {transform.readonly}) {
        %a = transform.get_parent_op %root : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %a : !transform.any_op
        transform.print %a : !transform.any_op
        transform.yield
    }";
    assert_stands_on(Language::Mlir, text, &["allocates", "frees"]);
}

#[test]
fn a_swift_value_that_is_used_through_a_projection() {
    let text = "sil [ossa] @f : $@convention(thin) (@guaranteed Node) -> () {
    bb0(%0 : @guaranteed $Node):
      %b = begin_borrow %0
      %l = unchecked_ref_cast %b to $Leaf
      end_borrow %b
      fix_lifetime %l
      %r = tuple ()
      return %r
    }";
    assert_stands_on(Language::Sil, text, &["allocates", "frees", "forwards"]);
}
