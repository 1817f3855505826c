//! Diagnostics, and the comment that silences them.

use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{FAULTY, URI, case, common, listed, place, start};

#[test]
fn a_finding_has_its_notes_and_follows_edits() {
    let mut client = start();
    let found = client.open(URI, FAULTY);
    assert_eq!(listed(&found), ["5:19-24 use-after-free"]);
    assert_eq!(found[0]["severity"], 1);
    let notes = found[0]["relatedInformation"].as_array().unwrap();
    let is_free = |note: &&Value| note["message"].as_str().unwrap().starts_with("freed here");
    let free = &notes.iter().find(is_free).unwrap()["location"];
    assert_eq!(free["uri"], URI);
    assert_eq!(free["range"]["start"]["line"], 4);

    let moved = client.change(URI, &range((0, 0), (0, 0)), "// Two more\n// lines.\n");
    assert_eq!(listed(&moved), ["7:19-24 use-after-free"]);
    let fill =
        "%0 = arith.constant 0.0 : f32\nlinalg.fill ins(%0 : f32) outs(%buf : memref<8xf32>)\n";
    let leaky = client.change(URI, &range((6, 0), (7, 0)), fill);
    assert_eq!(listed(&leaky), ["3:2-6 leak"]);
    assert!(client.change(URI, &Value::Null, "").is_empty());

    client.change(URI, &Value::Null, FAULTY);
    let closed = json!({ "textDocument": { "uri": URI } });
    client.notify("textDocument/didClose", closed);
    assert!(client.diagnostics().is_empty());
}

#[test]
fn a_warning_has_its_path_and_a_gap_is_a_hint() {
    let text = "func.func @f(%c: i1) {
  %a = memref.alloc() : memref<f32>
  scf.if %c {
    memref.dealloc %a : memref<f32>
  }
  memref.dealloc %a : memref<f32>
  %b = memref.alloc() : memref<f32>
  my.keep %b : memref<f32>
  return
}";
    let found = start().open(URI, text);
    let kinds: Vec<_> = found
        .iter()
        .map(|it| json!([it["code"], it["severity"]]))
        .collect();
    assert_eq!(kinds, [json!(["double-free", 2]), json!(["gap", 4])]);
    assert!(found[0]["relatedInformation"].to_string().contains("(1) "));
    assert_eq!(found[1]["range"]["start"]["line"], 7);
}

#[test]
fn columns_are_utf16_with_any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = FAULTY.replace("%x = ", r#""my.note"() {a = "é😀"} : () -> () %x = "#);
        let mut client = start();
        let found = client.open(URI, &text.replace('\n', ending));
        assert_eq!(listed(&found), ["5:54-59 use-after-free"]);
        let renamed = client.change(URI, &range((5, 55), (5, 59)), "buf");
        assert_eq!(listed(&renamed), ["5:54-58 use-after-free"]);
        let definition = client.result("textDocument/definition", crate::at(URI, 5, 54));
        assert_eq!(place(&definition["range"]), "1:2-6");
    }
}

#[test]
fn columns_count_the_prefix_of_a_log() {
    let log = format!("// -----// IR Dump After A //----- //\n{FAULTY}");
    let text: String = log.lines().map(|it| format!("[😀] 10:11 {it}\n")).collect();
    let mut client = start();
    assert_eq!(listed(&client.open(URI, &text)), ["6:30-35 use-after-free"]);
    let definition = client.result("textDocument/definition", crate::at(URI, 6, 31));
    assert_eq!(place(&definition["range"]), "4:13-18");
}

#[test]
fn a_compilers_error_before_the_ir_is_shown() {
    let found = start().open(URI, &format!("a.mlir:1:1: error: no\n\n{FAULTY}"));
    assert_eq!(
        listed(&found),
        ["7:19-24 use-after-free", "0:0-21 unchecked"]
    );
}

/// The lines and checks of the findings, without hints and such.
fn findings(diagnostics: &[Value]) -> Vec<(u64, String)> {
    let all = diagnostics
        .iter()
        .filter(|it| it.get("relatedInformation").is_some());
    let line = |it: &Value| it["range"]["start"]["line"].as_u64().unwrap();
    all.map(|it| (line(it), it["code"].as_str().unwrap().into()))
        .collect()
}

const CASES: [&str; 7] = [
    "buffers/callee-frees-then-caller-reads.mlir",
    "buffers/copy-in-copy-out-hlfir-copy-out-removed.fir",
    "structure/symbols.mlir",
    "transform/use-after-foreach.mlir",
    "sil/double-free.sil",
    "vplan/cfg-duplicate-successor.vplan",
    "vplan/type-select-arms.vplan",
];

#[test]
fn every_language_and_log_has_the_findings_of_the_command() {
    let mut client = start();
    for name in CASES
        .into_iter()
        .chain(["logs/before-each-pass.log", "logs/swift.log"])
    {
        let run = common::tenure(&["check", "--format=json", &format!("tests/cases/{name}")]);
        let line = |it: &Value| it["line"].as_u64().unwrap() - 1;
        let pair = |it: &Value| (line(it), it["rule"].as_str().unwrap().to_owned());
        let expected: Vec<_> = run.json().iter().map(pair).collect();
        assert!(!expected.is_empty(), "{name}");
        let found = client.open(&format!("untitled:{name}"), &case(name));
        assert_eq!(findings(&found), expected, "{name}");
    }
}

/// Takes the first action that is offered on a line.
fn ignore(client: &mut Client, uri: &str, line: u64) -> (String, Vec<Value>) {
    let cursor = (line as usize, 0);
    let params = json!({
        "textDocument": { "uri": uri },
        "range": range(cursor, cursor),
        "context": { "diagnostics": [] },
    });
    let actions = client.result("textDocument/codeAction", params);
    let edit = &actions[0]["edit"]["changes"][uri][0];
    let text = edit["newText"].as_str().unwrap();
    (text.into(), client.change(uri, &edit["range"], text))
}

#[test]
fn the_action_silences_each_finding_in_every_language() {
    let mut client = start();
    for name in CASES {
        let uri = format!("untitled:{name}");
        let mut left = findings(&client.open(&uri, &case(name)));
        while let Some(&(line, _)) = left.first() {
            let (_, diagnostics) = ignore(&mut client, &uri, line);
            let before = std::mem::replace(&mut left, findings(&diagnostics));
            assert!(left.len() < before.len(), "{name}: {left:?}");
            assert!(
                diagnostics.iter().all(|it| it["code"] != "syntax"),
                "{name}"
            );
        }
    }
}

#[test]
fn the_action_keeps_line_endings_and_adds_to_a_comment() {
    let mut client = start();
    client.open(URI, &FAULTY.replace('\n', "\r\n"));
    let comment = "  // tenure: ignore[use-after-free]\r\n";
    assert_eq!(ignore(&mut client, URI, 5), (comment.into(), vec![]));
    client.change(URI, &range((5, 20), (5, 34)), "leak");
    assert_eq!(
        ignore(&mut client, URI, 6),
        (", use-after-free".into(), vec![])
    );
}
