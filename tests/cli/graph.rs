//! `tenure graph`.

use crate::common::{snapshot, tenure, tenure_on};
use crate::{FAULTY, Folder, LEAKY, assert_refused};

const MAY: &str = "tests/cases/command/view-read-after-free.mlir";

/// A buffer that is freed at the start, and read after this many branches that join again.
fn diamonds(count: usize) -> String {
    let diamond = |n| {
        format!(
            "^a{n}:\n  cf.cond_br %c, ^b{n}, ^a{0}\n^b{n}:\n  cf.br ^a{0}\n",
            n + 1
        )
    };
    format!(
        "func.func @long(%c: i1) {{\n  %m = memref.alloc() : memref<f32>\n  \
         memref.dealloc %m : memref<f32>\n  cf.br ^a0\n\
         {}^a{count}:\n{}  %x = memref.load %m[] : memref<f32>\n  return\n}}\n",
        (0..count).map(diamond).collect::<String>(),
        "  test.nothing\n".repeat(count),
    )
}

#[test]
fn both_formats_show_the_states_and_the_path() {
    snapshot(
        "command/graph-dot",
        tenure(&["graph", "--format", "dot", MAY]),
    );
    let page = tenure(&["graph", MAY]).stdout;
    let (_, body) = page.split_once("</style>").unwrap();
    snapshot("command/graph-html", body);
    assert!(!page.contains("http") && !page.contains("<script"));
}

#[test]
fn a_big_function_is_folded_around_the_fault() {
    snapshot(
        "command/graph-folded",
        tenure_on(diamonds(300), &["graph", "--format", "dot", "-"]),
    );
    assert_eq!(tenure_on(diamonds(300), &["graph", "-"]).status, 0);
    assert_refused(
        &tenure_on(diamonds(300), &["graph", "--blocks", "999", "-"]),
        "limited to 400 blocks",
    );
}

#[test]
fn source_text_stays_text() {
    let text = r#"func.func @"<b>"() { test.op {a = "</code><script>&lt;\N"} }"#;
    for (format, shown) in [("html", r"\N"), ("dot", r"\\N")] {
        let drawing = tenure_on(text, &["graph", "--format", format, "-"]).stdout;
        assert!(
            drawing.contains(&format!(
                "&quot;&lt;/code&gt;&lt;script&gt;&amp;lt;{shown}&quot;"
            )),
            "{drawing}"
        );
        assert!(
            drawing.contains("@&lt;b&gt;") && !drawing.contains("@<b>"),
            "{drawing}"
        );
    }
}

#[test]
fn flags_choose_what_is_drawn() {
    let text = format!("func.func @clean(%n: i1) {{\n  return\n}}\n{LEAKY}{FAULTY}");
    let draw =
        |flags: &[&str]| tenure_on(&text, &[&["graph", "--format", "dot", "-"], flags].concat());
    assert!(draw(&[]).stdout.contains("<@f<br/>double-free"));
    assert!(draw(&["--function", "@g"]).stdout.contains("<@g<br/>leak"));
    assert!(draw(&["--line", "6"]).stdout.contains("<@g>"));
    assert!(
        draw(&["--value", "n"])
            .stdout
            .contains("<@clean<br/>state of %n")
    );
    assert_refused(
        &draw(&["--function", "g", "--value", "%n"]),
        "no function `g` with a value `%n`",
    );
}

#[test]
fn the_output_file_tells_the_format_and_is_never_the_input() {
    let folder = Folder::with(&[("a.mlir", FAULTY)]);
    let read = |name| std::fs::read_to_string(folder.0.path().join(name)).unwrap();
    folder.run(&["graph", "a.mlir", "-o", "a.dot"]);
    assert!(read("a.dot").starts_with("digraph"));
    assert_refused(
        &folder.run(&["graph", "a.mlir", "-o", "./a.mlir"]),
        "overwrite",
    );
    let input = folder.0.path().join("a.mlir");
    std::fs::hard_link(&input, folder.0.path().join("link")).unwrap();
    assert_refused(&folder.run(&["graph", "a.mlir", "-o", "link"]), "overwrite");
    let mut piped = crate::common::command(&["graph", "-", "-o", input.to_str().unwrap()]);
    let piped = piped.stdin(std::fs::File::open(&input).unwrap());
    assert_refused(&crate::Run::of(piped), "overwrite");
    assert_eq!(read("a.mlir"), FAULTY);
}

#[test]
fn slashes_in_a_string_start_no_comment() {
    let text = "func.func @f(%c: i1) {\n  cf.assert %c, \"one // two\"\n  return\n}\n";
    let run = crate::common::tenure_on(text, &["graph", "-", "--format", "dot"]);
    assert!(run.stdout.contains("one // two"), "{run}");
}

#[test]
fn each_op_is_drawn_once_whatever_the_order_of_the_blocks() {
    let text = "func.func @f(%c: i1) {\n  cf.br ^late\n^dead:\n  test.dead\n  cf.br ^early\n\
        ^early:\n  test.early\n  return\n\
                ^late:\n  test.late\n  cf.br ^early\n}\n";
    let drawing = tenure_on(text, &["graph", "--format", "dot", "-"]).stdout;
    for name in ["dead", "early", "late"] {
        let boxes = drawing
            .split("<table")
            .filter(|node| node.contains(&format!("test.{name}")));
        let titled: Vec<_> = boxes
            .map(|node| node.contains(&format!(">^{name} <")))
            .collect();
        assert_eq!(titled, [true], "{drawing}");
    }
}
