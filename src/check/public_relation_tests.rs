//! The checks stand on the public relations: a relation with no rows takes its findings with it.

use std::collections::BTreeSet;

use super::Checker;
use crate::datalog::{Options, Program, RuleSource};
use crate::ir::{Language, Source};
use crate::solve::Solver;
use crate::solve::rule_set::RuleSet;

/// A use after free through a view, which needs no knowledge of paths.
const PLAIN: &str = "func.func @f(%i: index) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.cast %a : memref<4xf32> to memref<?xf32>
  memref.dealloc %a : memref<4xf32>
  %x = memref.load %b[%i] : memref<?xf32>
  return
}";

/// One that does.
const GUARDED: &str = "func.func @f(%i: index, %c: i1) {
  %a = memref.alloc() : memref<4xf32>
  %b = scf.if %c -> memref<4xf32> {
    scf.yield %a : memref<4xf32>
  } else {
    scf.yield %a : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  %x = memref.load %b[%i] : memref<4xf32>
  return
}";

const LEAKING: &str = "func.func @f() {
  %a = memref.alloc() : memref<4xf32>
  return
}";

const SCHEDULE: &str =
    "transform.named_sequence @f(%root: !transform.any_op {transform.readonly}) {
  %a = transform.get_parent_op %root : (!transform.any_op) -> !transform.any_op
  transform.structured.vectorize %a : !transform.any_op
  transform.print %a : !transform.any_op
  transform.yield
}";

const SWIFT: &str = "sil [ossa] @f : $@convention(thin) (@guaranteed Node) -> () {
bb0(%0 : @guaranteed $Node):
  %b = begin_borrow %0
  %l = unchecked_ref_cast %b to $Leaf
  end_borrow %b
  fix_lifetime %l
  %r = tuple ()
  return %r
}";

/// A load at one unknown index, after a store at another under a tag that it denies.
const TAGGED: &str = r#"#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>
llvm.func @f(%p: !llvm.ptr, %x: f32, %i: i64, %j: i64) -> i32 {
  %to = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %from = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %x, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %y = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %y : i32
}"#;

/// A view that ends past its arena.
const CARVED: &str = "func.func @f(%arena: memref<64xi8>) {
  %c8 = arith.constant 8 : index
  %a = memref.view %arena[%c8][] : memref<64xi8> to memref<16xf32>
  return
}";

const REINTERPRETED: &str = "func.func @f(%arena: memref<64xi8>, %at: index) {
  %a = memref.view %arena[%at][] : memref<64xi8> to memref<4xf32>
  %b = memref.reinterpret_cast %a to offset: [0], sizes: [5], strides: [1] : memref<4xf32> to memref<5xf32>
  return
}";

const INDEXED: &str = "func.func @f(%a: memref<4xf32>) {
  %x = affine.load %a[4] : memref<4xf32>
  return
}";

const SCRATCH: &str = "module attributes {ttg.shared = 64 : i32} {
  tt.func @f(%t: tensor<32xf32>) {
    %0 = ttg.convert_layout %t {allocation.offset = 0, allocation.size = 128} : tensor<32xf32> -> tensor<32xf32>
    tt.return
  }
}";

const PILED_UP: &str = "func.func @f() {
  affine.for %i = 0 to 10000 {
    %a = memref.alloca() : memref<256xf32>
  }
  return
}";

/// A sum over two elements, of which one is written.
const HALF_WRITTEN: &str = "func.func @f(%x: f32, %out: memref<f32>) {
  %a = memref.alloca() : memref<2xf32>
  affine.store %x, %a[0] : memref<2xf32>
  linalg.dot ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%out : memref<f32>)
  return
}";

/// A copy between two buffers at one address, which reads by columns and writes by rows.
const TRANSPOSED: &str = "func.func @f(%x: f32) {
  %a = memref.alloc() {address = 0} : memref<2x2xf32>
  %b = memref.alloc() {address = 0} : memref<2x2xf32>
  %t = memref.transpose %a (i, j) -> (j, i) : memref<2x2xf32> to memref<2x2xf32, strided<[1, 2]>>
  linalg.fill ins(%x : f32) outs(%a : memref<2x2xf32>)
  memref.copy %t, %b : memref<2x2xf32, strided<[1, 2]>> to memref<2x2xf32>
  memref.dealloc %a : memref<2x2xf32>
  memref.dealloc %b : memref<2x2xf32>
  return
}";

const SHARED: &str = "func.func @f(%arena: memref<4xi8>, %x: f32) -> (f32, f32) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<4xi8> to memref<f32>
  %b = memref.view %arena[%c0][] : memref<4xi8> to memref<f32>
  memref.store %x, %a[] : memref<f32>
  memref.store %x, %b[] : memref<f32>
  %y = memref.load %a[] : memref<f32>
  %z = memref.load %b[] : memref<f32>
  return %y, %z : f32, f32
}";

/// A text, its one finding, and what is found when each of some relations is empty.
type Case = (
    &'static str,
    &'static str,
    &'static [(&'static str, &'static str)],
);

const OF_BUFFERS: &[(&str, &str)] = &[
    ("frees", "must leak"),
    ("forwards", ""),
    ("may_be_freed_at", ""),
    ("must_be_freed_at", "may use-after-free"),
];

const CASES: &[Case] = &[
    (
        CARVED,
        "must out-of-bounds",
        &[("places", ""), ("buffer_type", ""), ("buffer_bytes", "")],
    ),
    (
        REINTERPRETED,
        "must out-of-bounds",
        &[
            ("tenant", ""),
            ("buffer_root", ""),
            ("view_start", ""),
            ("buffer_offset", ""),
            ("element_bytes", ""),
        ],
    ),
    (INDEXED, "must out-of-bounds", &[("buffer_extent", "")]),
    (
        SCRATCH,
        "must out-of-bounds",
        &[("scratch", ""), ("space_name", "")],
    ),
    (PILED_UP, "must stack-growth", &[("allocated_bytes", "")]),
    (
        HALF_WRITTEN,
        "must uninitialized-read",
        &[
            ("access_bytes", ""),
            ("view_bytes", ""),
            ("buffer_rank", ""),
        ],
    ),
    (
        TRANSPOSED,
        "may buffer-overlap",
        &[("buffer_stride", ""), ("lies_at", "")],
    ),
    (
        SHARED,
        "must buffer-overlap",
        &[("space_arena", ""), ("lies_within", "")],
    ),
    (PLAIN, "must use-after-free", OF_BUFFERS),
    (GUARDED, "must use-after-free", OF_BUFFERS),
    (LEAKING, "must leak", &[("allocates", "")]),
    (
        SCHEDULE,
        "must use-after-free",
        &[
            ("allocates", ""),
            ("frees", ""),
            ("may_be_freed_at", ""),
            ("must_be_freed_at", "may use-after-free"),
        ],
    ),
    (
        SWIFT,
        "must outside-borrow",
        &[
            ("allocates", ""),
            ("frees", "must leak"),
            ("forwards", ""),
            ("may_be_freed_at", ""),
            ("must_be_freed_at", "may outside-borrow"),
        ],
    ),
    (TAGGED, "may tbaa-conflict", &[("reaches", ""), ("op", "")]),
];

/// The certainty and the check of each finding, if the relation is neither stated nor derived.
fn found_without(relation: Option<&str>, text: &str) -> String {
    let language = if text.starts_with("sil ") {
        Language::Sil
    } else {
        Language::Mlir
    };
    let empty = |mut source: RuleSource| {
        let Some(relation) = relation else {
            return source;
        };
        let declared = format!("\n.decl {relation}(");
        let columns = source
            .text
            .split_once(&declared)
            .and_then(|(_, rest)| rest.lines().next());
        let twin = columns
            .map(|columns| format!("\n.decl diverted({columns}\n"))
            .unwrap_or_default();
        let text = source.text.replace(&format!("\n.input {relation}\n"), "\n");
        // `Roots` adds rows to its last argument.
        let divert = |line: &str| match line.contains(" = Roots<") {
            true => line.replace(&format!(", {relation}>"), ", diverted>"),
            false => line.into(),
        };
        let text: String = text.split_inclusive('\n').map(divert).collect();
        source.text = (text.replace(&format!("\n{relation}("), "\ndiverted(") + &twin).into();
        source
    };
    let sources = RuleSet::built_in(language).map(empty).collect();
    let rules = RuleSet::new(
        language,
        Program::compile(sources, Options::default()).unwrap(),
    )
    .unwrap();
    let checker = Checker::new();
    let module = checker
        .read_one(language, Source::new("test", text))
        .unwrap();
    let functions: Vec<_> = module.function_ids().collect();
    let reports = Solver::new(&rules, checker.context(&module), &functions)
        .unwrap()
        .reports(crate::solve::Grouping::Together, |_| true);
    let findings = reports.unwrap().into_iter().flat_map(|it| it.1.findings);
    let found: Vec<_> = findings
        .map(|finding| format!("{:?} {}", finding.certainty, finding.rule).to_lowercase())
        .collect();
    found.join(", ")
}

#[test]
fn emptying_a_public_relation_changes_the_findings() {
    for &(text, fault, changes) in CASES {
        assert_eq!(found_without(None, text), fault, "{text}");
        for &(relation, left) in changes {
            let found = found_without(Some(relation), text);
            assert_eq!(found, left, "without `{relation}`:\n{text}");
        }
    }
}

#[test]
fn each_public_relation_that_a_check_reads_is_emptied() {
    let checker = Checker::new();
    let mut read = BTreeSet::new();
    for language in Language::ALL {
        let program = &checker.rule_set(language).unwrap().program;
        let has = |relation, name| {
            let mut annotations = program.declaration(relation).annotations.iter();
            annotations.any(|annotation| annotation.name == name)
        };
        let mut pending: Vec<_> = program.relations().filter(|&it| has(it, "check")).collect();
        let mut seen = BTreeSet::new();
        while let Some(relation) = pending.pop() {
            let needed = program.dependencies(relation).into_iter();
            pending.extend(needed.filter(|&other| seen.insert(other)));
        }
        let public = seen.into_iter().filter(|&relation| has(relation, "public"));
        read.extend(public.map(|relation| program.declaration(relation).name.clone()));
    }
    let emptied = CASES.iter().flat_map(|case| case.2);
    assert_eq!(read, emptied.map(|change| change.0.to_owned()).collect());
}
