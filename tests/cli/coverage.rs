//! What the command says of the parts that it could not follow or check.

use serde_json::{Value, json};

use crate::common::{tenure, tenure_on};
use crate::{FAULTY, Folder, LEAKY, assert_refused, places};

/// One allocation that an unknown op takes, on line 3.
const GAP: &str = "func.func @h() {
  %a = memref.alloc() : memref<f32>
  pool.adopt %a : memref<f32>
  return
}
";

/// A syntax error on line 2.
const BROKEN: &str = "func.func @broken() {\n  %x = memref.alloc( : memref<f32>\n  return\n}\n";

#[test]
fn a_gap_fails_only_a_strict_run() {
    let folder = Folder::with(&[
        ("loose/a.mlir", GAP),
        ("strict/a.mlir", GAP),
        ("strict/tenure.toml", "strict = true"),
    ]);
    let loose = folder.check(&["loose"]);
    assert!(
        loose.status == 0 && !loose.stderr.contains("no faults"),
        "{loose}"
    );
    assert_eq!(folder.check(&["loose", "--strict"]).status, 1);
    assert_eq!(folder.check(&["strict"]).status, 1);
    let verified = folder.run(&["check", "strict", "--verify-diagnostics"]);
    assert!(
        verified.status == 1 && verified.stderr.contains("pool.adopt"),
        "{verified}"
    );
}

#[test]
fn the_summary_file_lists_what_was_left_out() {
    let folder = Folder::with(&[("a.mlir", format!("{GAP}{BROKEN}{LEAKY}"))]);
    for _ in 0..2 {
        let run = folder.check(&["a.mlir", "missing.mlir", "--summary", "out.json"]);
        assert_eq!(
            (run.status, places(&run)),
            (2, vec!["a.mlir:11:3 leak".into()])
        );
    }
    let text = std::fs::read_to_string(folder.0.path().join("out.json")).unwrap();
    let summary: Value = serde_json::from_str(&text).unwrap();
    let counts = ["functions", "allocations", "followed"].map(|key| &summary[key]);
    assert_eq!(counts, [2, 2, 1]);
    let listed = |key: &str| -> Value {
        let entries = summary[key].as_array().unwrap().iter();
        entries.map(|it| json!([it["file"], it["line"]])).collect()
    };
    assert_eq!(listed("gaps"), json!([["a.mlir", 3]]));
    assert_eq!(
        listed("unchecked"),
        json!([["a.mlir", 7], ["missing.mlir", 0]])
    );

    assert_refused(&folder.check(&["--summary", "a.mlir"]), "would replace");
}

#[test]
fn gaps_and_unreadable_inputs_reach_sarif_and_github() {
    let folder = Folder::with(&[("a.mlir", format!("{GAP}{BROKEN}"))]);
    let output = |format| folder.run(&["check", "--format", format]).stdout;
    let github = output("github");
    let commands: Vec<_> = github
        .lines()
        .map(|it| it.split(",col=").next().unwrap())
        .collect();
    assert_eq!(
        commands,
        ["::error file=a.mlir,line=7", "::notice file=a.mlir,line=3"]
    );

    let log: Value = serde_json::from_str(&output("sarif")).unwrap();
    let invocation = &log["runs"][0]["invocations"][0];
    let notifications = invocation["toolExecutionNotifications"]
        .as_array()
        .unwrap()
        .iter();
    let placed = |it: &Value| {
        json!([
            it["level"],
            it["locations"][0]["physicalLocation"]["region"]["startLine"]
        ])
    };
    assert_eq!(
        notifications.map(placed).collect::<Value>(),
        json!([["error", 7], ["note", 3]])
    );
    assert_eq!(invocation["executionSuccessful"], false);
}

#[test]
fn an_empty_input_is_an_error_unless_a_folder_holds_it() {
    for flags in [&[][..], &["--verify-diagnostics"]] {
        assert_refused(
            &tenure_on(" \n", &[&["check", "-"], flags].concat()),
            "is empty",
        );
    }
    let folder = Folder::with(&[("a.mlir", "")]);
    for command in [
        &["query", "a.mlir", "frees"][..],
        &["why", "a.mlir", "leak"],
        &["liveness", "a.mlir"],
        &["tags", "a.mlir"],
        &["facts", "a.mlir", "-D", "out"],
    ] {
        assert_refused(&folder.run(command), "is empty");
    }
    assert_refused(&folder.check(&["a.mlir"]), "is empty");
    assert_eq!(folder.check(&["."]).status, 0);
}

#[test]
fn one_language_does_not_pass_for_another() {
    let run = tenure_on(FAULTY, &["check", "--language", "sil", "-"]);
    assert_refused(&run, "`--language mlir`");
}

#[test]
fn a_users_rule_can_leave_something_unchecked() {
    let rules = r#"@unchecked(message = "`{Op}` is beyond us")
        .decl beyond(Op: Op)
        beyond(Op) :- op(Op, "pool.adopt")."#;
    let folder = Folder::with(&[("a.mlir", GAP), ("r.dl", rules)]);
    let run = folder.check(&["--rules", "r.dl"]);
    assert_refused(&run, "error: `pool.adopt` is beyond us (at a.mlir:3:3)");
}

#[test]
fn fingerprints_outlast_moves_and_renumbering() {
    let fingerprints = |text: &str| -> Vec<Value> {
        let findings = tenure_on(text, &["check", "--format", "json", "-"]).json();
        findings
            .iter()
            .map(|it| it["fingerprint"].clone())
            .collect()
    };
    let function = |names: [&str; 2], location: &str| {
        let allocations =
            names.map(|it| format!("  {it} = memref.alloc() : memref<f32> {location}\n"));
        format!("func.func @f() {{\n{}  return\n}}\n", allocations.concat())
    };
    let before = fingerprints(&function(["%alloc", "%alloc_0"], ""));
    assert!(before[0].is_string() && before[0] != before[1]);
    let moved = format!(
        "\n\n{}",
        function(["%alloc_7", "%alloc_12"], "loc(\"a.py\":1:2)")
    );
    assert_eq!(fingerprints(&moved), before);
    assert_ne!(fingerprints(&moved.replace("@f", "@g"))[0], before[0]);
}

#[test]
fn a_finding_in_a_pipe_points_at_its_origin() {
    let text = FAULTY.replace(">\n  return", "> loc(\"./src/k.py\":7:2)\n  return");
    let github = tenure_on(&text, &["check", "--format", "github", "-"]).stdout;
    assert!(
        github.starts_with("::error file=src/k.py,line=7,col=2,"),
        "{github}"
    );
    let sarif = tenure_on(&text, &["check", "--format", "sarif", "-"]).stdout;
    let log: Value = serde_json::from_str(&sarif).unwrap();
    let place = &log["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "src/k.py");
    assert_eq!(place["region"]["startLine"], 7);

    let in_file = Folder::with(&[("a.mlir", text)]).run(&["check", "--format", "github"]);
    assert!(in_file.stdout.starts_with("::error file=a.mlir,line=4,"));
}

#[test]
#[cfg(unix)]
fn no_command_prints_a_control_character_of_its_input() {
    const ESCAPES: &str = "\x1b[8m\x1b]0;x\x07\u{9b}2J\x7f\x08";
    let text = FAULTY.replace("@f", &format!("@\"f{ESCAPES}\"")).replace(
        "  return",
        &format!("  \"my.{ESCAPES}\"(%a) : (memref<f32>) -> () // {ESCAPES}\n  return"),
    );
    let name = format!("a{ESCAPES}.mlir");
    let folder = Folder::with(&[(&name, text), (&format!("b{name}"), format!("{ESCAPES}!"))]);
    let mut commands = vec![
        vec!["query", &name, "op"],
        vec!["query", &name, "function", "--format", "json"],
        vec!["why", &name, "use-after-free"],
        vec!["liveness", &name],
        vec!["graph", &name],
        vec!["tags", &name, "--attach"],
        vec!["check", "--summary", "-"],
    ];
    for format in ["text", "concise", "json", "github", "sarif"] {
        commands.push(vec!["check", "--format", format]);
    }
    for mut command in commands {
        command.extend(["--color", "always"]);
        let printed = folder.run(&command).to_string();
        assert!(!printed.contains("\x1b[8m"), "{command:?}: {printed:?}");
        let is_control = |c: char| c.is_control() && !"\n\t".contains(c);
        assert!(
            !printed.replace("\x1b[", "").contains(is_control),
            "{command:?}: {printed:?}"
        );
    }
    let missing = tenure(&["explain", ESCAPES]).stderr;
    assert!(!missing.contains('\x1b'), "{missing:?}");
}

#[test]
fn text_that_only_passes_for_ir_is_refused() {
    let dump = |pass| format!("// -----// IR Dump After {pass} //----- //\nfunc.func @f() ");
    let cut = format!("{}{{\n  return\n}}\n\n{}", dump("A"), dump("B"));
    let swift = "import Foundation\nfunc f() -> Int {\n  return 1\n}\n";
    for (name, text, cause) in [
        ("zeros.mlir", "\0\0\0\0", "only zero bytes"),
        ("source.sil", swift, "only Swift"),
        ("cut.log", &cut, "middle of a dump"),
    ] {
        let run = Folder::with(&[(name, text)]).check(&[name]);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run}");
    }
}
