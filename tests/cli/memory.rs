//! `tenure memory`.

use serde_json::{Value, json};

use crate::common::{tenure, tenure_on};
use crate::{Folder, assert_refused};

const EXAMPLE: &str = "examples/layers.mlir";

/// A function that holds a buffer of each size in turn, and calls `callee` while it holds the first.
fn function(name: &str, sizes: &[u32], callee: &str) -> String {
    let mut text = format!("func.func @{name}() {{\n");
    for (index, size) in sizes.iter().enumerate() {
        text += &format!("  %{index} = memref.alloc() : memref<{size}xi8>\n");
        if index == 0 && !callee.is_empty() {
            text += &format!("  func.call @{callee}() : () -> ()\n");
        }
        text += &format!("  memref.dealloc %{index} : memref<{size}xi8>\n");
    }
    text + "  return\n}\n"
}

fn dump(moment: &str, pass: &str, text: &str) -> String {
    format!(
        "// -----// IR Dump {moment} {pass} ({}) //----- //\n{text}\n",
        pass.to_lowercase()
    )
}

fn module(functions: &[String]) -> String {
    format!("module {{\n{}}}\n", functions.concat())
}

fn objects(text: &str, arguments: &[&str]) -> Vec<Value> {
    let run = tenure_on(
        text,
        &[&["memory", "-", "--format", "json"], arguments].concat(),
    );
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{run}");
    run.json()
}

/// Each as `pass peak`.
fn passes(object: &Value) -> Vec<String> {
    let row = |it: &Value| {
        format!(
            "{} {}",
            it["pass"].as_str().unwrap_or("-"),
            it["peak_bytes"]
        )
    };
    object["passes"]
        .as_array()
        .unwrap()
        .iter()
        .map(row)
        .collect()
}

#[test]
fn json_has_one_object_for_each_function_with_a_body() {
    let text = function("f", &[8, 16], "") + &function("g", &[], "") + "func.func private @h()\n";
    let found = objects(&text, &[]);
    let peaks: Vec<_> = found
        .iter()
        .map(|it| json!([it["function"], it["peak_bytes"]]))
        .collect();
    assert_eq!(peaks, [json!(["f", 16]), json!(["g", 0])]);
    let heap = &found[0]["spaces"][0];
    assert_eq!(heap["space"], "heap");
    assert_eq!(heap["peak_at"], json!({"line": 4, "op": "memref.alloc"}));
    assert_eq!(
        [0, 1].map(|it| &heap["buffers"][it]["at_peak"]),
        [false, true]
    );
    assert_eq!(objects(&text, &["--function", "@g"]), found[1..]);
}

#[test]
fn a_use_in_a_loop_lasts_until_the_loop_ends() {
    let text = "func.func @f(%n: index, %x: f32) {
      %a = memref.alloc() : memref<4xf32>
      scf.for %i = %n to %n step %n {
        memref.store %x, %a[%i] : memref<4xf32>
        %y = arith.addf %x, %x : f32
      }
      %z = arith.addf %x, %x : f32
      memref.dealloc %a : memref<4xf32>
      return
    }";
    let buffer = &objects(text, &[])[0]["spaces"][0]["buffers"][0];
    assert_eq!(buffer["last_use"]["line"], 4);
    assert_eq!(
        buffer["late_free"],
        json!({"line": 8, "op": "memref.dealloc", "ops_late": 1})
    );
}

#[test]
fn a_log_gives_the_peak_after_each_pass_with_functions_that_are_dumped_alone() {
    let main = function("main", &[100], "inner");
    let log = [
        dump(
            "After",
            "First",
            &module(&[main.clone(), function("inner", &[10], "")]),
        ),
        dump("After", "Same", &main),
        dump("After", "Grow", &function("inner", &[10, 50], "")),
        dump("After", "Shrink", &function("main", &[20], "inner")),
    ]
    .concat();
    let found = objects(&log, &[]);
    let expected = [
        "First (first) 110",
        "Same (same) 110",
        "Grow (grow) 150",
        "Shrink (shrink) 70",
    ];
    assert_eq!(passes(&found[0]), expected);
    assert_eq!(passes(&found[1]), ["First (first) 10", "Grow (grow) 50"]);
    assert_eq!([0, 1].map(|it| &found[it]["peak_bytes"]), [70, 50]);

    let earlier = objects(&log, &["--after", "same"]);
    assert_eq!((earlier.len(), &earlier[0]["peak_bytes"]), (1, &json!(110)));
    let text = tenure_on(&log, &["memory", "-"]).stdout;
    assert!(text.contains("150  +40  Grow (grow)"), "{text}");
    let page = tenure_on(&log, &["memory", "-", "--format", "html"]).stdout;
    assert_eq!(page.matches("<tr class=\"raised\">").count(), 2, "{page}");
}

#[test]
fn a_dump_before_a_pass_shows_what_the_last_one_did() {
    let dumps = [("Grow", 10), ("Same", 50), ("Last", 50)];
    let log =
        dumps.map(|(pass, size)| dump("Before", pass, &module(&[function("f", &[size], "")])));
    assert_eq!(
        passes(&objects(&log.concat(), &[])[0]),
        ["- 10", "Grow (grow) 50", "Same (same) 50"]
    );
}

#[test]
fn what_cannot_be_measured_is_an_error_and_the_rest_is_printed() {
    let whole = function("f", &[8], "");
    let chunks = format!("func.func @g( {{\n// -----\n{whole}");
    let failed = dump("After", "Good", &whole) + &dump("After", "Bad Failed", &whole);
    let cut = dump("After", "Good", &whole)
        + &dump("After", "Next", "func.func @f() {\n  %0 = memref.al");
    for (text, words) in [
        (chunks, "<stdin>:1"),
        (failed, "failed"),
        (cut, "truncated"),
    ] {
        let run = tenure_on(text, &["memory", "-", "--format", "json"]);
        assert_refused(&run, words);
        assert_eq!(run.json()[0]["peak_bytes"], 8);
    }
    assert_refused(&tenure_on("\n", &["memory", "-"]), "empty");
    assert_refused(&tenure(&["memory", "missing.mlir"]), "missing.mlir");
    assert_refused(&tenure(&["memory", "tests/inputs/borrow.sil"]), "only MLIR");
    assert_refused(
        &tenure(&["memory", EXAMPLE, "--function", "g"]),
        "no function `g`",
    );
    assert_refused(
        &tenure(&["memory", EXAMPLE, "--after", "cse"]),
        "pass `cse`",
    );
}

#[test]
fn the_output_is_replaced_unless_it_is_the_input_or_nothing_was_measured() {
    let text = function("f", &[8], "");
    let folder = Folder::with(&[
        ("f.mlir", text.as_str()),
        ("bad.mlir", "func.func @f( {"),
        ("out.html", "old"),
    ]);
    let read = |name| std::fs::read_to_string(folder.0.path().join(name)).unwrap();
    assert_refused(
        &folder.run(&["memory", "f.mlir", "-o", "./f.mlir"]),
        "overwrite",
    );
    assert_refused(
        &folder.run(&["memory", "bad.mlir", "-o", "out.html"]),
        "bad.mlir",
    );
    assert_eq!([read("f.mlir"), read("out.html")], [text, "old".into()]);
    for (name, start) in [
        ("out.html", "<!DOCTYPE"),
        ("out.JSON", "{\"function\""),
        ("out.txt", "@f at"),
    ] {
        let run = folder.run(&["memory", "f.mlir", "-o", name]);
        assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{run}");
        assert!(read(name).starts_with(start), "{name}");
    }
}

#[test]
fn the_page_fetches_nothing_and_text_stays_text() {
    let text = "func.func @\"<script>&\"() {\n  %a = memref.alloc() : memref<4xf32, \"<img src=x>\">\n  return\n}\n";
    let page = tenure_on(
        dump("After", "<iframe>", text),
        &["memory", "-", "--format", "html"],
    )
    .stdout;
    for escaped in ["&lt;script&gt;&amp;", "&lt;img src=x&gt;", "&lt;iframe&gt;"] {
        assert!(page.contains(escaped), "{escaped}: {page}");
    }
    for banned in ["<script", "<img", "<iframe", "<link", "url(", "http"] {
        assert!(!page.contains(banned), "{banned}: {page}");
    }
}

#[test]
fn the_page_has_a_bar_for_each_buffer_and_marks_the_peak() {
    let page = tenure(&["memory", EXAMPLE, "--format", "html"]).stdout;
    let count = |words| page.matches(words).count();
    assert_eq!(
        [
            "<rect class=\"peak\"",
            "<line class=\"peak\"",
            "<rect class=\"idle\""
        ]
        .map(count),
        [5, 1, 4]
    );
}

#[test]
fn a_plan_is_drawn_at_its_offsets_with_its_overlap() {
    let text = "func.func @f(%x: f32) -> f32 {
      %c0 = arith.constant 0 : index
      %c32 = arith.constant 32 : index
      %arena = memref.alloc() : memref<128xi8>
      %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
      %b = memref.view %arena[%c32][] : memref<128xi8> to memref<16xf32>
      linalg.fill ins(%x : f32) outs(%a : memref<16xf32>)
      linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
      linalg.add ins(%b, %b : memref<16xf32>, memref<16xf32>) outs(%b : memref<16xf32>)
      %c15 = arith.constant 15 : index
      %y = memref.load %a[%c15] : memref<16xf32>
      memref.dealloc %arena : memref<128xi8>
      return %y : f32
    }";
    let found = &objects(text, &[])[0];
    let plan = &found["plans"][0];
    assert_eq!([&found["peak_bytes"], &plan["bytes"]], [128, 128]);
    assert_eq!([0, 1].map(|it| &plan["buffers"][it]["offset"]), [0, 32]);
    let page = tenure_on(text, &["memory", "-", "--format", "html"]).stdout;
    assert_eq!(page.matches(" placed\"").count(), 2);
    let overlap = &plan["overlaps"][0];
    assert_eq!(
        [
            &overlap["offset"],
            &overlap["bytes"],
            &overlap["read"]["line"]
        ],
        [32, 32, 11]
    );
    assert_eq!(page.matches("<rect class=\"overlap\"").count(), 1);
}

#[test]
fn the_figures_can_be_queried() {
    let run = tenure(&["query", EXAMPLE, "memory_peak(_, \"heap\", Bytes, _)"]);
    assert!(run.status == 0 && run.stdout.contains("458752"), "{run}");
}
