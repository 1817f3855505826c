//! In a call graph like that of a whole library, the states stay few enough to decide it.

use tenure::Checker;

use crate::bounds::{count, repeated, rules};
use crate::{bounds, check};

const DECLARATIONS: &str = "llvm.func @malloc(i64) -> !llvm.ptr
    llvm.func @free(!llvm.ptr)
    llvm.func @coin() -> i1";

/// `%other` may stand in for an allocation, and is also one of a second choice, which `end` does something with.
fn with_stand_in(end: &str) -> String {
    format!(
        "{DECLARATIONS}
        llvm.func @f(%size: i64, %p: i1, %q: i1, %other: !llvm.ptr, %third: !llvm.ptr) {{
          %own = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
          %first = llvm.select %p, %own, %other : i1, !llvm.ptr
          %second = llvm.select %q, %other, %third : i1, !llvm.ptr
          {end}
          llvm.store %size, %first : i64, !llvm.ptr
          llvm.call @free(%own) : (!llvm.ptr) -> ()
          llvm.return
        }}"
    )
}

#[test]
fn a_stand_in_is_followed_further_only_if_it_can_have_a_fault() {
    let used = with_stand_in("llvm.store %size, %second : i64, !llvm.ptr");
    assert_eq!(count(&used, r#"buffer_variable("%other")"#), 1);
    assert_eq!(count(&used, r#"buffer_variable("%second")"#), 0);
    let freed = with_stand_in("llvm.call @free(%second) : (!llvm.ptr) -> ()");
    assert_eq!(rules(&check(&Checker::new(), &freed)), ["use-after-free"]);
}

#[test]
fn pointers_that_name_no_doubtful_buffer_are_still_compared_as_addresses() {
    let text = with_stand_in(
        "%null = llvm.mlir.zero : !llvm.ptr
        %current = llvm.select %q, %other, %null : i1, !llvm.ptr
        %last = llvm.select %q, %null, %null : i1, !llvm.ptr
        %same = llvm.icmp \"eq\" %current, %last : !llvm.ptr
        %either = llvm.or %same, %q : i1
        llvm.cond_br %either, ^on, ^never
        ^never: llvm.return
        ^on:",
    );
    assert_eq!(count(&text, r#"buffer_variable("%current")"#), 0);
    assert_eq!(rules(&check(&Checker::new(), &text)), [""; 0]);
}

/// Two functions pass a pointer through one helper. `@local` passes its stack memory, and returns `returned`.
fn through_helper(returned: &str) -> String {
    format!(
        "llvm.func @same(%pointer: !llvm.ptr) -> !llvm.ptr {{
          llvm.return %pointer : !llvm.ptr
        }}
        llvm.func @lent(%given: !llvm.ptr) -> !llvm.ptr {{
          %back = llvm.call @same(%given) : (!llvm.ptr) -> !llvm.ptr
          llvm.return %back : !llvm.ptr
        }}
        llvm.func @local(%size: i64, %given: !llvm.ptr) -> !llvm.ptr {{
          %stack = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
          %back = llvm.call @same(%stack) : (!llvm.ptr) -> !llvm.ptr
          llvm.return {returned} : !llvm.ptr
        }}"
    )
}

#[test]
fn stack_memory_needs_states_only_if_its_own_function_may_return_it() {
    assert_eq!(count(&through_helper("%given"), "path_state"), 0);
    let report = check(&Checker::new(), &through_helper("%back"));
    assert_eq!(rules(&report), ["stack-escape"]);
}

#[test]
fn a_copied_parameter_may_be_returned_through_a_callee() {
    let text = through_helper("%given").replace(
        "@lent(%given: !llvm.ptr)",
        "@lent(%given: !llvm.ptr {llvm.byval = i64})",
    );
    assert_eq!(rules(&check(&Checker::new(), &text)), ["stack-escape"]);
}

const FIELDS: usize = 9;

/// `@visit` tests each flag in a struct, and then does `end`. It is called with every setting of them, and one
/// buffer that is freed afterwards.
fn with_every_setting(end: &str) -> String {
    let field =
        |k| format!("%field{k} = llvm.getelementptr %flags[{k}] : (!llvm.ptr) -> !llvm.ptr, i8");
    let tests = repeated(FIELDS, |k| {
        format!(
            "{}\n%set{k} = llvm.load %field{k} : !llvm.ptr -> i1
            llvm.cond_br %set{k}, ^use{k}, ^next{k}
            ^use{k}: llvm.store %size, %buffer : i64, !llvm.ptr
            llvm.br ^next{k}
            ^next{k}:",
            field(k)
        )
    });
    let calls = repeated(1 << FIELDS, |n| {
        let stores = repeated(FIELDS, |k| {
            format!("llvm.store %bit{}, %field{k} : i1, !llvm.ptr", n >> k & 1)
        });
        format!(
            "{stores}llvm.call @visit(%size, %flags, %buffer) : (i64, !llvm.ptr, !llvm.ptr) -> ()"
        )
    });
    format!(
        "{DECLARATIONS}
        llvm.func internal @visit(%size: i64, %flags: !llvm.ptr, %buffer: !llvm.ptr) {{
          {tests} {end}
          llvm.return
        }}
        llvm.func @f(%size: i64, %p: i1) {{
          %bit0 = llvm.mlir.constant(false) : i1
          %bit1 = llvm.mlir.constant(true) : i1
          %length = llvm.mlir.constant({FIELDS} : i64) : i64
          %flags = llvm.alloca %length x i8 : (i64) -> !llvm.ptr
          {}
          %own = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
          %buffer = llvm.select %p, %own, %own : i1, !llvm.ptr
          {calls}
          llvm.call @free(%own) : (!llvm.ptr) -> ()
          llvm.return
        }}",
        repeated(FIELDS, field)
    )
}

#[test]
fn a_callee_is_not_run_for_every_setting_of_a_struct() {
    let text = with_every_setting("");
    assert!((1..1 << FIELDS).contains(&count(&text, "exact_entry")));
    let report = check(&Checker::new(), &text);
    assert!(report.findings.is_empty() && report.summary.unchecked.is_empty());
}

#[test]
fn a_fault_of_a_late_setting_is_undecided() {
    let all_set = repeated(FIELDS - 1, |k| {
        let before = if k == 0 { "set" } else { "all" };
        format!("%all{} = llvm.and %{before}{k}, %set{} : i1", k + 1, k + 1)
    });
    let end = format!(
        "{all_set} llvm.cond_br %all{}, ^free, ^end
        ^free: llvm.call @free(%buffer) : (!llvm.ptr) -> ()
        llvm.br ^end
        ^end:",
        FIELDS - 1
    );
    let report = check(&Checker::new(), &with_every_setting(&end));
    assert_eq!(rules(&report), [""; 0]);
    let mut unchecked = report.summary.unchecked.iter();
    assert!(unchecked.any(|it| it.message.contains("a possible double-free")));
}

/// Each of a chain of functions tests five flags twice, and frees a buffer of its own under the first.
fn chain_with_flags(functions: usize) -> String {
    let function = |n: usize| {
        let coins = repeated(5, |k| format!("%p{k} = llvm.call @coin() : () -> i1"));
        let tests = repeated(10, |k| {
            format!(
                "llvm.cond_br %p{}, ^use{k}, ^next{k}
                ^use{k}: llvm.store %size, %buffer : i64, !llvm.ptr
                llvm.br ^next{k}
                ^next{k}:",
                k % 5
            )
        });
        format!(
            "llvm.func @f{n}(%size: i64, %given: !llvm.ptr) {{
              {coins}
              %own = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
              %buffer = llvm.select %p0, %own, %given : i1, !llvm.ptr
              {tests}
              llvm.call @f{}(%size, %buffer) : (i64, !llvm.ptr) -> ()
              llvm.call @free(%own) : (!llvm.ptr) -> ()
              llvm.return
            }}",
            n + 1
        )
    };
    let last = format!("llvm.func @f{functions}(%size: i64, %given: !llvm.ptr) {{ llvm.return }}");
    format!("{DECLARATIONS}\n{}{last}", repeated(functions, function))
}

#[test]
fn slices_that_are_crowded_together_merge_their_states_and_stay_decided() {
    let has_merged_states = |functions| {
        let checker = Checker::builder().engine(bounds(32, 64, 10_000));
        let checker = checker.build().unwrap();
        let module = checker.read_mlir(&chain_with_flags(functions)).unwrap();
        let analysis = checker.analyse(&module).unwrap();
        let report = analysis.report().unwrap();
        assert!(report.findings.is_empty() && report.summary.unchecked.is_empty());
        analysis.query("has_merged_states").unwrap().iter().count() > 0
    };
    assert_eq!([2, 60].map(has_merged_states), [false, true]);
}
