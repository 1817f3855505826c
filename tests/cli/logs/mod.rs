//! Which dump and which pass a fault is charged to. Whole logs are in `tests/cases/logs`.

mod forms;
mod lasting;

use crate::common::{Run, tenure_on};

const ALLOC: &str = "%a = memref.alloc() : memref<f32>";
const FREE: &str = "memref.dealloc %a : memref<f32>";
const LOAD: &str = "%x = memref.load %a[] : memref<f32>";
const CALL: &str = "call @g(%a) : (memref<f32>) -> ()";

fn function(header: &str, ops: &[&str]) -> String {
    let body: String = ops.iter().map(|op| format!("  {op}\n")).collect();
    format!("func.func {header} {{\n{body}  return\n}}\n")
}

fn f(ops: &[&str]) -> String {
    function("@f()", ops)
}

fn g(ops: &[&str]) -> String {
    function("@g(%a: memref<f32>)", ops)
}

fn module(functions: &[&str]) -> String {
    let body: String = functions
        .concat()
        .lines()
        .map(|line| format!("  {line}\n"))
        .collect();
    format!("module {{\n{body}}}\n")
}

/// Each dump comes after a banner such as `After A`.
fn log(dumps: &[(&str, &str)]) -> String {
    dumps
        .iter()
        .map(|(banner, ir)| format!("// -----// IR Dump {banner} //----- //\n{ir}\n"))
        .collect()
}

fn check(log: impl AsRef<[u8]>) -> Run {
    tenure_on(log, &["check", "--format", "json", "-"])
}

/// Each finding as `line rule pass`.
fn blamed(log: impl AsRef<[u8]>) -> Vec<String> {
    let run = check(log);
    assert!(run.status < 2, "{run}");
    let describe = |finding: &serde_json::Value| {
        let pass = finding["pass"]
            .as_str()
            .and_then(|banner| banner.split(' ').nth(5));
        format!(
            "{} {} {}",
            finding["line"],
            finding["rule"].as_str().unwrap(),
            pass.unwrap_or("none")
        )
    };
    run.json().iter().map(describe).collect()
}

#[test]
fn a_fault_is_reported_once_however_it_is_renumbered_or_lowered() {
    let renumbered = f(&[ALLOC, FREE, LOAD]).replace("%a", "%7");
    let lowered = renumbered.replace("memref.load", "vector.load");
    let dumps = [
        ("After A", &*f(&[ALLOC, LOAD, FREE])),
        ("After B", &f(&[ALLOC, FREE, LOAD])),
        ("After C", &renumbered),
        ("After D", &lowered),
    ];
    assert_eq!(blamed(log(&dumps)), ["13 use-after-free B"]);
}

#[test]
fn one_more_of_a_kind_is_a_new_fault_and_so_is_one_that_comes_back() {
    let other = "%y = memref.load %a[] {nontemporal = true} : memref<f32>";
    let (good, bad) = (f(&[ALLOC, FREE]), f(&[ALLOC, FREE, LOAD]));
    let dumps = [
        ("After A", &*bad),
        ("After B", &f(&[ALLOC, FREE, other, LOAD])),
        ("After C", &good),
        ("After D", &bad),
    ];
    assert_eq!(
        blamed(log(&dumps)),
        [
            "5 use-after-free A",
            "13 use-after-free B",
            "29 use-after-free D"
        ]
    );
    let firsts: Vec<_> = check(log(&dumps))
        .json()
        .iter()
        .map(|finding| finding["first_dump"] == true)
        .collect();
    assert_eq!(firsts, [true, false, false]);
}

#[test]
fn a_dump_before_a_pass_shows_what_the_last_pass_on_that_function_did() {
    let (good, bad) = (f(&[ALLOC, FREE]), f(&[ALLOC, FREE, LOAD]));
    let dumps = [
        ("Before A", &*good),
        ("Before B", &good),
        ("Before C", &g(&[])),
        ("Before D", &module(&[&bad, &g(&[])])),
    ];
    assert_eq!(blamed(log(&dumps)), ["25 use-after-free B"]);
    assert_eq!(
        blamed(log(&[("Before A", &bad), ("After A", &bad)])),
        ["5 use-after-free none"]
    );
    assert_eq!(
        blamed(log(&[("Before A", &good)]) + &module(&[&bad])),
        ["12 use-after-free A"]
    );
}

#[test]
fn a_dump_of_the_whole_module_names_the_function_that_the_pass_runs_on() {
    let (good, bad) = (
        module(&[&f(&[ALLOC, FREE]), &g(&[])]),
        module(&[&f(&[ALLOC, FREE, LOAD]), &g(&[])]),
    );
    let dumps = [
        ("Before A ('func.func' operation: @f)", &*good),
        ("Before B ('func.func' operation: @g)", &good),
        ("Before C", &bad),
    ];
    assert_eq!(blamed(log(&dumps)), ["30 use-after-free A"]);
}

#[test]
fn a_leak_counts_if_it_lasts_and_is_charged_to_the_start_of_that_run() {
    let (good, leaky) = (f(&[ALLOC, FREE]), f(&[ALLOC]));
    assert_eq!(
        blamed(log(&[("After A", &leaky), ("After B", &good)])),
        [""; 0]
    );
    let dumps = [
        ("After A", &*leaky),
        ("After B", &good),
        ("After C", &leaky),
        ("After D", &f(&[ALLOC, LOAD])),
    ];
    assert_eq!(blamed(log(&dumps)), ["16 leak C"]);
}

#[test]
fn a_leak_goes_with_its_function() {
    let dumps = [
        ("After A", &*module(&[&f(&[ALLOC]), &g(&[])])),
        ("After B", &module(&[&g(&[])])),
    ];
    assert_eq!(blamed(log(&dumps)), [""; 0]);
}

#[test]
fn a_function_dumped_alone_is_solved_with_its_callees_and_callers() {
    let (before, after) = (f(&[ALLOC, LOAD, CALL]), f(&[ALLOC, CALL, LOAD]));
    let dumps = [
        ("After A", &*module(&[&before, &g(&[FREE])])),
        ("After B", &after),
    ];
    assert_eq!(blamed(log(&dumps)), ["19 use-after-free B"]);
    let dumps = [
        ("After A", &*module(&[&f(&[ALLOC, CALL, FREE]), &g(&[])])),
        ("After B", &g(&[FREE])),
    ];
    assert_eq!(blamed(log(&dumps)), ["6 double-free B"]);
    let dumps = [
        ("After A", &*f(&[ALLOC, CALL, FREE])),
        ("After A", &g(&[])),
        ("After B", &g(&[FREE])),
    ];
    assert_eq!(blamed(log(&dumps)), ["5 double-free B"]);
}

#[test]
fn callers_that_are_too_big_to_solve_at_once_are_solved_in_the_end() {
    let caller = f(&[[ALLOC, CALL, FREE].as_slice(), &["test.nothing"; 3000]].concat());
    let dumps = [
        ("After A", &*module(&[&caller, &g(&[])])),
        ("After B", &g(&[FREE])),
        ("After C", &function("@h()", &[])),
    ];
    assert_eq!(blamed(log(&dumps)), ["6 double-free B"]);
}

#[test]
fn namesakes_in_nested_modules_are_told_apart() {
    let nested =
        |name: &str, ops: &[&str]| module(&[&f(ops)]).replace("module", &format!("module @{name}"));
    let (good, bad) = (
        nested("good", &[ALLOC, FREE]),
        nested("bad", &[ALLOC, FREE, LOAD]),
    );
    let dumps = [
        ("After A", &*bad),
        ("After A", &good),
        ("After B", &module(&[&good, &bad])),
        ("After C", &bad),
    ];
    assert_eq!(blamed(log(&dumps)), ["6 use-after-free A"]);
}

#[test]
fn only_what_changed_is_solved_again() {
    let first = module(&[&f(&[ALLOC, FREE]), &g(&[])]);
    let second = module(&[&f(&[ALLOC, FREE]), &g(&[LOAD])]);
    let run = check(log(&[
        ("After A", &first),
        ("After B", &first),
        ("After C", &f(&[ALLOC, FREE])),
        ("After D", &second),
    ]));
    assert!(
        run.stderr
            .starts_with("checked 3 functions in 4 dumps and followed 1 of 1"),
        "{run}"
    );
}

#[test]
fn a_log_may_stop_anywhere() {
    let bad = module(&[&f(&[ALLOC, FREE, LOAD]), &g(&[])]);
    let head = log(&[("After A", &bad)]);
    let whole = log(&[
        ("After A", &bad),
        ("After B", &module(&[&f(&[ALLOC, FREE, LOAD]), &g(&[])])),
    ]);
    let checker = tenure::Checker::new();
    for end in head.len()..whole.trim_end().len() {
        let input = tenure::Input::new("log", &whole.as_bytes()[..end]);
        let events: Vec<_> = checker
            .check_input(input)
            .collect::<Result<_, _>>()
            .unwrap();
        let count = |is_kind: fn(&&tenure::Event) -> bool| events.iter().filter(is_kind).count();
        assert_eq!(
            count(|event| matches!(event, tenure::Event::Fault(_))),
            1,
            "{end}"
        );
        let is_in_dump = whole[head.len()..end].contains('\n');
        assert!(
            !is_in_dump || count(|event| matches!(event, tenure::Event::CutShort(_))) == 1,
            "{end}"
        );
    }
}

#[test]
fn each_command_answers_for_a_log_that_stops_early_and_says_so() {
    let whole = log(&[("After A", &f(&[ALLOC, FREE, LOAD]))]);
    let cut = whole.clone() + &log(&[("After B", "func.func @f() {\n  %0 = memref.al")]);
    let crashed = whole.clone() + "Stack dump:\n";
    let commands: [&[&str]; 4] = [
        &["query", "-", "frees"],
        &["why", "-", "use-after-free"],
        &["graph", "-", "--format", "dot"],
        &["liveness", "-"],
    ];
    for command in commands {
        let complete = crate::common::tenure_on(&whole, command);
        assert!(
            complete.status == 0 && !complete.stdout.is_empty(),
            "{complete}"
        );
        for (text, words) in [(&cut, "truncated"), (&crashed, "crashed")] {
            let run = crate::common::tenure_on(text, command);
            crate::assert_refused(&run, words);
            assert_eq!(run.stdout, complete.stdout);
        }
    }
}

#[test]
fn a_long_log_in_utf_16_keeps_its_lines() {
    let good = f(&[
        ALLOC,
        &format!("test.op {{name = \"{}\"}}", "é".repeat(999)),
        FREE,
    ]);
    let mut dumps = vec![("After A", good.as_str()); 200];
    let bad = f(&[ALLOC, FREE, LOAD]);
    dumps.push(("After B", &bad));
    let text = format!("\u{feff}{}", log(&dumps).replace('\n', "\r\n"));
    assert_eq!(
        blamed(
            text.encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        ),
        ["1605 use-after-free B"]
    );
}

#[test]
fn a_coloured_diagnostic_that_quotes_ir_is_skipped() {
    let diagnostic = "\x1b[1ma.mlir:1:1: \x1b[0m\x1b[0;1;35mwarning: \x1b[0m\x1b[1modd\n\
        \x1b[0mmodule {\n\x1b[0;1;32m^\n\x1b[0m";
    let text = log(&[("After A", &f(&[ALLOC, FREE]))])
        + diagnostic
        + &log(&[("After B", &f(&[ALLOC, FREE, LOAD]))]);
    assert_eq!(blamed(text), ["15 use-after-free B"]);
}

#[test]
fn a_changed_line_is_shown_with_all_of_its_strings() {
    let op = r#"my.op {text = "a // b loc(c)"}"#;
    let commented = format!("{op} loc(unknown) // d");
    let dumps = [
        ("After A", &*f(&[ALLOC, FREE])),
        ("After B", &f(&[&commented, ALLOC, FREE, LOAD])),
    ];
    assert_eq!(check(log(&dumps)).json()[0]["changes"][0]["text"], op);
}
