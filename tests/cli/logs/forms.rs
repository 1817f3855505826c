//! Logs as people have them give the findings of the clean log, at their places in the file.

use super::{ALLOC, FREE, LOAD, blamed, check, f, g, log, module};
use crate::{Folder, assert_refused, places};

fn clean_log() -> String {
    let good = module(&[&f(&[ALLOC, LOAD, FREE])]);
    let declaration = "func.func private @d()\n";
    log(&[
        ("After A", &good),
        ("After B", declaration),
        ("After B", &f(&[ALLOC, FREE, LOAD])),
    ])
}

/// Asserts that the only finding is a use after free by the pass B, at the last load's operand.
#[track_caller]
fn assert_found(text: &str) {
    let before = &text[..text.rfind("%a[]").unwrap()];
    let (line, column) = (
        before.split('\n').count(),
        before.rsplit('\n').next().unwrap().chars().count() + 1,
    );
    let run = check(text);
    assert_eq!(
        places(&run),
        [format!("<stdin>:{line}:{column} use-after-free")],
        "{text}{run}"
    );
    assert_eq!(blamed(text), [format!("{line} use-after-free B")]);
    assert!(!run.stderr.contains("error:"), "{text}{run}");
}

#[test]
fn any_margin_is_taken_off() {
    let margins: [fn(usize) -> String; 12] = [
        |n| format!("2026-03-04T10:11:{:02}.{:07}Z ", n, n * 7919),
        |n| format!("#8 {}.{n} ", n * 3),
        |n| format!("{:6}\t", n + 1),
        |n| format!("[{:5}.{n:03}] ", n * n * n),
        |n| {
            format!(
                "{} 1 00:00:{n:02} hôte cc[{n}]: ",
                ["Dec", "Jan"][n / 19 % 2]
            )
        },
        |n| format!("\x1b[32m{n}\x1b[m\x1b[K:"),
        |n| format!("CHECK-MLIR\tRun\t10:11:{n:02} "),
        |_| "[//model:opt] ".into(),
        |_| "//model:opt ".into(),
        |_| "# | ".into(),
        |_| "12: ".into(),
        |_| "\t  ".into(),
    ];
    for margin in margins {
        let lines = clean_log()
            .lines()
            .enumerate()
            .map(|(n, line)| margin(n) + line)
            .collect::<Vec<_>>();
        assert_found(&(lines.join("\r\n") + "\r\n"));
        let trimmed: String = lines
            .iter()
            .map(|line| format!("{}\n", line.trim_end()))
            .collect();
        assert_found(&format!("Start 12: test\n{trimmed}1/1 Test passed\n"));
    }
}

#[test]
fn colour_is_taken_off() {
    assert_found(
        &clean_log()
            .replace('\n', "\x1b[0m\n\x1b[91m")
            .replace("memref.", "\x1b[1mmemref\x1b[m."),
    );
}

#[test]
fn a_banner_may_follow_other_output_on_its_line() {
    for front in [
        "..",
        "modu",
        "  func.func @sca",
        "}",
        "  \"memref.lo",
        "[ 50%] Building ",
    ] {
        assert_found(&clean_log().replace(
            "// -----// IR Dump After B",
            &format!("{front}// -----// IR Dump After B"),
        ));
    }
}

#[test]
fn a_banner_that_is_only_mentioned_makes_no_log() {
    let banner = "// -----// IR Dump After A //----- //";
    let mentions = format!("// CHECK: {banner}\n// see {banner}\n");
    let attribute = format!("my.op {{text = \"{banner}\"}}");
    assert_eq!(blamed(mentions + &f(&[&attribute, ALLOC])), ["5 leak none"]);
}

#[test]
fn standard_output_may_come_between_and_inside_dumps() {
    let scraps = [
        "module {\n  func.func @f() {\n    %a = memref.al",
        "loc() : memref<f32>\n    return\n  }\n}\n",
        "emref.dealloc %b : memref<f32>\n    return\n  }\n}\n",
        "llvm.call @k(%1) : (i1) -> ()\n    llvm.call @k(%2) : (i1) -> ()\n    llvm.c",
        "  compiling f\n",
    ];
    let banner = "// -----// IR Dump After B";
    for scrap in scraps {
        assert_found(&clean_log().replace(banner, &format!("{scrap}{banner}")));
    }
    assert_found(&clean_log().replace("  return\n", "  return\n[ RUN ] Pipeline.Lowers\n"));
    assert_found(&clean_log().replace("//----- //\n", "//----- //\nstep 2 of 3\n"));
}

#[test]
fn a_result_that_a_test_runner_prints_first_is_no_dump() {
    let result = module(&[&f(&[ALLOC, FREE, LOAD])]);
    assert_found(&format!(
        "Command Output (stdout):\n--\n{result}--\n{}",
        clean_log()
    ));
}

#[test]
fn ir_with_no_banner_may_have_a_tools_messages_around_it() {
    let ir = module(&[&f(&[ALLOC, FREE, LOAD])]);
    let rule = format!("==={}===", "-".repeat(73));
    let table =
        format!("{rule}\n  ... Execution time report ...\n{rule}\n\n  0.1 (100.0%)  Total\n");
    let warning = "a.mlir:1:1: warning: odd\nfunc.func @f() {\n^\n";
    let in_ci: String = format!("Run opt\n{ir}done\n")
        .lines()
        .map(|it| format!("10:11 | {it}\n"))
        .collect();
    let forms = [
        (format!("{table}{ir}"), "10:22"),
        (ir.replace("dealloc", &format!("dea{table}lloc")), "10:22"),
        (format!("{warning}{ir}"), "8:22"),
        (in_ci, "6:30"),
    ];
    for (text, place) in forms {
        let run = check(&text);
        assert_eq!(run.status, 1, "{text}{run}");
        assert_eq!(places(&run), [format!("<stdin>:{place} use-after-free")]);
    }
}

#[test]
fn a_tree_of_dumps_is_one_log() {
    let dump = |pass: &str, ir: &str| log(&[(&format!("After {pass}"), ir)]);
    let leaky = module(&[&f(&[ALLOC]), &g(&[])]);
    let mut files = vec![
        ("t/builtin_module_m/9_bufferize.mlir", dump("A", &leaky)),
        (
            "t/builtin_module_m/func_func_f/9_0_free.mlir",
            dump("B", &f(&[ALLOC, FREE])),
        ),
    ];
    let run = Folder::with(&files).check(&["t"]);
    assert_eq!((run.status, &*run.stdout), (0, ""));
    let bad = module(&[&f(&[ALLOC, FREE, LOAD]), &g(&[])]);
    files.push(("t/builtin_module_m/10_sink.mlir", dump("C", &bad)));
    files.push(("t/builtin_module_m/11_cse.mlir", dump("D", &bad)));
    let found = places(&Folder::with(&files).check(&["t"]));
    assert_eq!(found.len(), 1);
    assert!(
        found[0].ends_with("10_sink.mlir:6:22 use-after-free"),
        "{found:?}"
    );
}

#[test]
fn every_command_reads_a_tree_of_dumps() {
    let dump = |pass: &str, ops| log(&[(pass, &f(ops))]);
    let folder = Folder::with(&[
        ("t/func_func_f/0_a.mlir", dump("After A (a)", &[ALLOC])),
        ("t/func_func_f/1_b.mlir", dump("After B: b", &[ALLOC, FREE])),
        (
            "t/func_func_f/2_c.mlir",
            dump("After C Failed (c)", &[ALLOC, FREE]),
        ),
        ("other.mlir", f(&[])),
    ]);
    let run = folder.run(&["memory", "t", "--format", "json"]);
    assert_refused(&run, "2_c.mlir:1: the pass C (c) failed");
    assert_eq!(run.json()[0]["passes"].as_array().unwrap().len(), 3);
    assert_eq!(
        folder
            .run(&["query", "t", "frees", "--format", "json"])
            .json()
            .len(),
        2
    );
    assert_refused(
        &folder.run(&["graph", "t", "-o", "t/func_func_f/1_b.mlir"]),
        "overwrite",
    );
    assert_refused(&folder.run(&["memory", "."]), "holds 2 inputs");
}

#[test]
fn logs_with_numbers_in_their_names_stay_apart() {
    let dump = |pass, ops| log(&[(pass, &f(ops))]);
    for [first, second] in [
        ["builtin_module_m/1_a.log", "builtin_module_m/2_b.log"],
        ["logs/1_a.mlir", "logs/2_b.mlir"],
        ["logs_of_today/1_cpu.mlir", "logs_of_today/2_gpu.mlir"],
        [
            "builtin_module_m/x/1_1_a.mlir",
            "builtin_module_m/y/1_2_b.mlir",
        ],
    ] {
        let folder = Folder::with(&[
            (first, dump("After A (a)", &[ALLOC])),
            (second, dump("After B (b)", &[ALLOC, FREE])),
        ]);
        assert_eq!(
            places(&folder.check(&[first, second])),
            [format!("{first}:3:3 leak")]
        );
    }
}

#[test]
fn only_what_a_diagnostic_quotes_is_skipped() {
    let (good, bad) = (
        module(&[&f(&[ALLOC, FREE])]),
        module(&[&f(&[ALLOC, FREE, LOAD])]),
    );
    let remark = "a.mlir:1:1: remark: seen\n";
    let note = "a.mlir:1:1: note: see current operation:";
    for messages in [
        remark.into(),
        format!("{remark}  {ALLOC}\n  ^\n{note} {ALLOC}\n"),
        format!("{remark}module {{\n^\n{note} \n{}", module(&[&f(&[FREE])])),
        format!("{remark}of two lines\nmodule {{\n^~~~~~\n"),
    ] {
        assert_found(&(log(&[("Before B", &good)]) + &messages + &bad));
        for ir in [&bad, &f(&[ALLOC, FREE, LOAD])] {
            let run = check(messages.clone() + ir);
            assert_eq!((run.status, run.json().len()), (1, 1), "{messages}{run}");
        }
    }
}

#[test]
fn plain_ir_is_never_taken_for_a_tools_output() {
    let leaks = |name: &str, end: &str| {
        format!(
            "llvm.func @malloc(i64) -> !llvm.ptr\nllvm.func @f(%n: i64) {{\n  \
             %{name} = llvm.call @malloc(%n) : (i64) -> !llvm.ptr\n  \
             %a = llvm.load %{name} : !llvm.ptr -> i32\n  \
             %b = llvm.load %{name} : !llvm.ptr -> i32\n  llvm.return{end}"
        )
    };
    for name in ["module", "sub_module", "fossil_1"] {
        for end in ["\n}", " }\n", " }"] {
            assert_eq!(blamed(leaks(name, end)), ["3 leak none"], "{name}{end}");
        }
    }
    for text in [
        "gpu.module @k {\n  gpu.func @f() kernel { gpu.return }\n}",
        "gpu.module @k {\n  gpu.func @f() kernel {\n    gpu.return }}\n",
        "1: gpu.module @k {\n2:   gpu.func @f() kernel { gpu.return }\n3: }",
    ] {
        let run = check(text);
        assert!(run.stderr.starts_with("checked 1 function"), "{text}{run}");
    }
    let first = super::function("@e(%error: i1)", &[]);
    assert_eq!(
        blamed(format!("{first}\n  {}", f(&[ALLOC]))),
        ["6 leak none"]
    );
    assert_refused(&check(first + "<<<<<<< HEAD\n"), "merge conflict");
}
