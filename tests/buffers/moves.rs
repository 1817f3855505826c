//! Past the bound on states, buffers that move from name to name are still proven right, and only those.

use tenure::Checker;

use crate::program::BUFFER;
use crate::{check, unbounded, with_bounds};

/// Whether the function with this body, in which `B` is a buffer's type, is found right.
fn is_right(checker: &Checker, body: &str) -> bool {
    let start = "func.func @f(%n: index, %m: index, %p: i1) {\n%a = memref.alloc() : B\n%b = memref.alloc() : B";
    let report = check(
        checker,
        &format!("{start}\n{body}\nreturn\n}}").replace('B', BUFFER),
    );
    report.findings.is_empty() && report.summary.unchecked.is_empty()
}

#[test]
fn of_all_small_loops_just_the_right_ones_are_proven() {
    let (exact, tight) = (unbounded(), with_bounds(16, 64, 1));
    let free = |name: &str| format!("memref.dealloc {name} : B\n");
    let bodies = [
        String::new(),
        free("%x"),
        free("%x") + "memref.copy %x, %y : B to B\n",
    ];
    let yields = [
        "%x, %y", "%y, %x", "%x, %x", "%y, %a", "%y, %new", "%x, %new",
    ];
    let ends = [
        free("%r#0") + &free("%r#1"),
        free("%r#0"),
        free("%r#0") + &free("%b"),
        free("%r#0") + "memref.copy %a, %r#1 : B to B\n" + &free("%r#1"),
    ];
    let mut right = 0;
    for body in &bodies {
        for yielded in yields {
            for end in &ends {
                let new = if yielded.contains("%new") {
                    "%new = memref.alloc() : B"
                } else {
                    ""
                };
                let text = format!(
                    "%r:2 = scf.for %i = %n to %m step %n iter_args(%x = %a, %y = %b) -> (B, B) {{
                    {new}\n{body}scf.yield {yielded} : B, B\n}}\n{end}"
                );
                // With no swap, `%b` and `%r#1` are one buffer, which only states can tell.
                if yielded != "%x, %y" || *end == ends[0] {
                    let expected = is_right(&exact, &text);
                    assert_eq!(is_right(&tight, &text), expected, "\n{text}");
                    right += usize::from(expected);
                }
            }
        }
    }
    assert_eq!(right, 4);
}

#[test]
fn a_choice_that_only_borrows_is_proven_unless_it_is_used_after_a_free() {
    let tight = with_bounds(16, 64, 1);
    let chosen = |ops: [&str; 3]| {
        is_right(
            &tight,
            &format!("%c = arith.select %p, %a, %b : B\n{}", ops.join("\n")),
        )
    };
    let used = "memref.copy %c, %c : B to B";
    let [a, b, c] = ["%a", "%b", "%c"].map(|name| format!("memref.dealloc {name} : B"));
    assert!(chosen([used, &a, &b]));
    assert!(!chosen([&a, used, &b]));
    assert!(!chosen([used, &a, ""]));
    assert!(!chosen([used, &a, &c]));
}
