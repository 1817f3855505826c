//! A fault stays, with its pass, until a dump proves it gone.

use super::{ALLOC, CALL, FREE, LOAD, blamed, check, f, function, g, log, module};

const NONE: [&str; 0] = [];
const HIDE: &str = "%h = my.hide %a : memref<f32> to !my.buffer";

#[test]
fn a_leak_outlasts_dumps_that_do_not_follow_its_buffer() {
    let (good, leaky, hidden) = (f(&[ALLOC, FREE]), f(&[ALLOC]), f(&[ALLOC, HIDE]));
    let start = [
        ("After A", &*good),
        ("After B", &leaky),
        ("After C", &hidden),
    ];
    let run = check(log(&start));
    assert!(
        run.stderr
            .contains("allocations are no longer followed after C"),
        "{run}"
    );
    assert!(run.stderr.contains("followed 0 of 1 allocation"), "{run}");
    let ending = |last: &str| blamed(log(&start) + &log(&[("After D", last)]));
    assert_eq!(ending(&f(&[ALLOC, LOAD, HIDE])), ["10 leak B"]);
    assert_eq!(ending(&f(&[ALLOC, LOAD])), ["10 leak B"]);
    assert_eq!(ending(&good), NONE);
    assert_eq!(ending(&f(&[])), NONE);
}

#[test]
fn a_leak_outlasts_its_allocation_becoming_an_unknown_op() {
    let unknown = f(&["%a = my.make : !my.buffer"]);
    let dumps = [
        ("After A", &*f(&[ALLOC, FREE])),
        ("After B", &f(&[ALLOC])),
        ("After C", &unknown),
    ];
    assert_eq!(blamed(log(&dumps)), ["10 leak B"]);
    // Where nothing was ever freed, such a buffer may need no free.
    assert_eq!(blamed(log(&dumps[1..])), NONE);
}

#[test]
fn a_free_that_appears_while_the_buffer_is_not_followed_leaves_a_gap() {
    let freed = f(&[ALLOC, HIDE, "my.release %h : !my.buffer"]);
    let dumps = [
        ("After A", &*f(&[ALLOC])),
        ("After B", &f(&[ALLOC, HIDE])),
        ("After C", &freed),
    ];
    let run = check(log(&dumps));
    assert_eq!((run.status, &*run.stdout), (0, ""));
    assert!(run.stderr.contains("no longer followed after B"), "{run}");
}

#[test]
fn a_new_free_in_a_callee_may_mend_a_leak_that_is_not_followed() {
    let dump = |caller: &[&str], callee: &[&str]| module(&[&f(caller), &g(callee)]);
    let hidden = [ALLOC, CALL, HIDE];
    let start = log(&[
        ("After A", &dump(&[ALLOC, CALL], &[])),
        ("After B", &dump(&hidden, &[])),
    ]);
    let ending =
        |callee: &[&str]| blamed(start.clone() + &log(&[("After C", &dump(&hidden, callee))]));
    assert_eq!(ending(&[LOAD]), ["4 leak A"]);
    assert_eq!(ending(&["my.release_all"]), NONE);
}

#[test]
fn each_leak_that_is_out_of_sight_needs_an_allocation_of_its_own() {
    let [other, hide_other] = [ALLOC, HIDE].map(|op| op.replace("%a", "%b").replace("%h", "%i"));
    let start = log(&[
        ("After A", &f(&[ALLOC, &other])),
        ("After B", &f(&[ALLOC, &other, HIDE, &hide_other])),
    ]);
    assert_eq!(blamed(&start), ["3 leak A", "4 leak A"]);
    assert_eq!(
        blamed(start + &log(&[("After C", &f(&[ALLOC, HIDE]))])),
        ["3 leak A"]
    );
}

#[test]
fn a_use_after_free_that_comes_back_into_sight_is_not_new() {
    let bad = f(&[ALLOC, FREE, LOAD]);
    let hidden = f(&[ALLOC, HIDE, "my.release %h : !my.buffer", LOAD]);
    let dumps = [("After A", &*bad), ("After B", &hidden), ("After C", &bad)];
    assert_eq!(blamed(log(&dumps)), ["5 use-after-free A"]);
}

#[test]
fn a_fault_keeps_its_pass_when_its_function_is_renamed() {
    let named = |name: &str, ops: &[&str]| module(&[&function(&format!("@{name}()"), ops)]);
    let other = ALLOC.replace("%a", "%b");
    let bad = [ALLOC, FREE, LOAD, &other];
    let dumps = [
        ("After A", &*named("_QPf", &[])),
        ("After B", &named("_QPf", &bad)),
        ("After C", &named("f_", &bad)),
    ];
    assert_eq!(blamed(log(&dumps)), ["13 use-after-free B", "14 leak B"]);
    let mended = named("f_", &[ALLOC, FREE]);
    assert_eq!(
        blamed(log(&dumps) + &log(&[("After D", &mended)])),
        ["13 use-after-free B"]
    );
}

#[test]
fn a_fault_keeps_its_pass_when_it_is_inlined_or_outlined() {
    let other = ALLOC.replace("%a", "%b");
    let bad = [ALLOC, FREE, LOAD, &other];
    let apart = module(&[
        &function("private @k()", &bad),
        &f(&["call @k() : () -> ()"]),
    ]);
    let together = module(&[&f(&bad)]);
    let found = ["6 use-after-free A", "7 leak A"];
    assert_eq!(
        blamed(log(&[("After A", &apart), ("After B", &together)])),
        found
    );
    assert_eq!(
        blamed(log(&[("After A", &together), ("After B", &apart)])),
        found
    );
    // The inliner prints the caller alone, before the callee is deleted.
    let dumps = [
        ("After A", &*apart),
        ("After B", &f(&bad)),
        ("After C", &together),
    ];
    assert_eq!(blamed(log(&dumps)), found);
}

#[test]
fn the_next_input_does_not_mend_a_leak() {
    let (good, leaky) = (module(&[&f(&[ALLOC, FREE])]), module(&[&f(&[ALLOC])]));
    let passes = |names: &[&str], dumps: &[&str]| {
        let dumps: Vec<_> = names.iter().copied().zip(dumps.iter().copied()).collect();
        log(&dumps)
    };
    let dumps = [&*good, &leaky, &leaky, &good];
    let twice = passes(&["After A", "After B", "After A", "After B"], &dumps);
    assert_eq!(blamed(&twice), ["13 leak B"]);
    // One result shows that it was one input, and so does a pass that only the end has.
    assert_eq!(blamed(twice + &good), NONE);
    assert_eq!(
        blamed(passes(
            &["After A", "After B", "After A", "After C"],
            &dumps
        )),
        NONE
    );

    let with_g = module(&[&f(&[ALLOC]), &g(&[])]);
    let dumps = [("After A", &*with_g), ("After A", &module(&[&g(&[])]))];
    assert_eq!(blamed(log(&dumps)), ["4 leak A"]);
}

#[test]
fn a_log_of_one_pass_is_of_one_input_if_its_allocations_come_later() {
    let [none, leaky, good] = [&[][..], &[ALLOC], &[ALLOC, FREE]].map(|ops| module(&[&f(ops)]));
    let text = log(&[("After A", &none), ("After A", &leaky), ("After A", &good)]);
    assert_eq!(blamed(&text), NONE);
    let results = [&*none, &leaky, &good].join("\n// -----\n");
    assert_eq!(blamed(text + &results), ["11 leak A"]);
}

#[test]
fn a_fault_in_the_first_dump_of_the_next_input_is_no_change() {
    let (good, bad) = (f(&[ALLOC, FREE]), f(&[ALLOC, FREE, LOAD]));
    for (last, is_first_dump) in [("After B", true), ("After C", false)] {
        let dumps = [
            ("After A", &*good),
            ("After B", &good),
            ("After A", &bad),
            (last, &bad),
        ];
        let found = check(log(&dumps)).json();
        assert_eq!(found.len(), 1);
        assert_eq!(found[0]["first_dump"], is_first_dump);
        assert_eq!(found[0]["changes"][0].is_null(), is_first_dump);
    }
}

#[test]
fn a_log_that_stops_never_passes() {
    let (good, bad) = (f(&[ALLOC, FREE]), f(&[ALLOC, FREE, LOAD]));
    let failed = log(&[("After B Failed (b)", &good)]);
    let endings = [
        (&*failed, "the pass B (b) failed"),
        ("a.mlir:1:1: error: cannot\n", "reported an error"),
        ("PLEASE submit a bug report\nStack dump:\n", "crashed"),
        (
            "// -----// IR Dump After B //----- //\nmodule {\n",
            "truncated",
        ),
    ];
    for (ending, cause) in endings {
        for (first, status) in [(&good, 2), (&bad, 1)] {
            let run = check(log(&[("After A", first)]) + ending);
            assert!(run.status == status && run.stderr.contains(cause), "{run}");
        }
    }
    let mismatch = "a.mlir:1:1: error: CHECK-NEXT: expected string not found in input\n";
    assert_eq!(check(log(&[("After A", &good)]) + mismatch).status, 0);
}

#[test]
fn a_log_that_stops_before_any_free_has_no_leak_yet() {
    let run = check(log(&[
        ("After A", &f(&[ALLOC])),
        ("After B Failed", &f(&[ALLOC])),
    ]));
    assert!(
        run.status == 2 && run.stderr.contains("no leak yet"),
        "{run}"
    );
    let dumps = [
        ("After A", &*f(&[ALLOC, FREE])),
        ("After B Failed", &f(&[ALLOC])),
    ];
    assert_eq!(blamed(log(&dumps)), ["10 leak B"]);
}

#[test]
fn a_callee_is_a_gap_only_if_no_dump_ever_shows_it() {
    let caller = log(&[("After A", &f(&[ALLOC, CALL, FREE]))]);
    let alone = check(&caller);
    assert!(alone.stderr.contains("has no body here"), "{alone}");
    let both = check(caller + &log(&[("After A", &g(&[LOAD]))]));
    assert!(both.stderr.ends_with("no faults\n"), "{both}");
}

#[test]
fn a_long_chain_of_calls_costs_no_more_than_its_length() {
    let link = |number: usize, ops: &[&str]| {
        let call = CALL.replace("@g", &format!("@g{}", number + 1));
        function(
            &format!("@g{number}(%a: memref<f32>)"),
            &[ops, &[&call]].concat(),
        )
    };
    let links = |ops: &'static [&str]| (0..250).map(move |number| link(number, ops));
    let mut dumps: Vec<_> = links(&[]).map(|it| ("After A", it)).collect();
    dumps.extend(links(&["%c = arith.constant 0 : index"]).map(|it| ("After B", it)));
    dumps.extend([("After C", link(1, &[LOAD])), ("After D", link(0, &[FREE]))]);
    dumps.push(("After E", link(0, &[FREE, "%c = arith.constant 0 : index"])));
    let dumps: Vec<_> = dumps.iter().map(|(pass, ir)| (*pass, &**ir)).collect();
    let run = check(log(&dumps));
    let passes: Vec<_> = run.json().iter().map(|it| it["pass"].to_string()).collect();
    assert!(
        !passes.is_empty() && passes.iter().all(|it| it.contains("After D")),
        "{passes:?}"
    );
    let (_, counts) = run.stderr.rsplit_once("checked ").unwrap();
    let solves: usize = counts.split(' ').next().unwrap().parse().unwrap();
    assert!(solves < 40 * dumps.len(), "{solves}");
}

#[test]
fn a_private_function_that_is_inlined_takes_its_leak_along() {
    // With the same ops, the caller would be taken for the helper under a new name.
    const CONSTANT: &str = "%c = arith.constant 0 : index";
    let inlined = |header| {
        blamed(log(&[
            ("After A", &function(header, &[ALLOC])),
            ("After Inliner", &module(&[&f(&[ALLOC, CONSTANT])])),
            ("After B", &module(&[&f(&[ALLOC, FREE])])),
        ]))
    };
    let of_helper = |findings: Vec<String>| findings.iter().any(|it| it.starts_with("3 leak"));
    assert!(!of_helper(inlined("private @helper()")));
    // A public one may be of another input.
    assert!(of_helper(inlined("@helper()")));
}

#[test]
fn a_dump_of_a_nested_module_says_nothing_of_the_functions_outside_it() {
    let inner = function("@inner()", &[]);
    let unnamed = module(&[&inner]);
    let named = unnamed.replace("module", "module @nested");
    let leaky = f(&[ALLOC]);
    let with = |nested: &str| {
        log(&[
            ("After A", &leaky),
            ("After A", &inner),
            ("After B", nested),
        ])
    };
    assert_eq!(blamed(with(&named)), ["3 leak A"]);
    let doubtful = check(with(&unnamed));
    assert!(
        doubtful.status == 0 && doubtful.stderr.contains("unless a pass has removed it"),
        "{doubtful}"
    );
    assert_eq!(
        blamed(with(&unnamed) + &module(&[&leaky, &unnamed])),
        ["3 leak A"]
    );
    let removed = check(with(&named) + &module(&[&named]));
    assert!(removed.stderr.ends_with("no faults\n"), "{removed}");

    let dumps = [
        ("After A", &*function("private @helper()", &[ALLOC])),
        ("After A", &f(&["call @helper() : () -> ()"])),
        ("After A", &inner),
        ("After B", &named),
    ];
    assert_eq!(blamed(log(&dumps)), ["3 leak A"]);
    let inlined = module(&[&f(&[ALLOC, FREE]), &named]);
    assert_eq!(blamed(log(&dumps) + &log(&[("After C", &inlined)])), NONE);
}

#[test]
fn an_error_about_ir_counts_before_the_first_banner_too() {
    let good = log(&[("After A", &f(&[ALLOC, FREE]))]);
    for error in [
        "a.mlir:1:16: error: expected a type\n",
        "<stdin>:1:16: error: expected a type\n",
        "within split at a.txt:3 offset :2:1: error: expected a type\n",
        "a.py:1:1: error: bad op\na.py:1:1: note: see current operation: \"my.op\"() : () -> ()\n",
    ] {
        crate::assert_refused(&check(format!("{error}{good}")), "reported an error");
        // The input that is dumped has got to its end.
        let leaky = log(&[("After A", &f(&[ALLOC]))]);
        assert_eq!(blamed(format!("{error}{leaky}")).len(), 1);
    }
    assert_eq!(check(format!("main.cpp:1:1: error: no\n{good}")).status, 0);
}
