//! What the MLIR reader makes of each file in `tests/reading`, and of text that is wrong.
#![cfg(feature = "cli")]

mod common;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use tenure::Checker;
use tenure::ir::{Language, MAX_NESTING, Module, OpRef, Origin, Source, ValueRef};

fn read(text: &str) -> Vec<Result<Module, String>> {
    let modules = Checker::new().read(Language::Mlir, Source::new("test.mlir", text));
    modules
        .into_iter()
        .map(|module| module.map_err(|error| error.to_string()))
        .collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect();
    paths.sort();
    paths
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn definition(value: ValueRef) -> String {
    let type_text = value.type_text().map(|text| format!(": {text}"));
    value.name().into_owned() + &type_text.unwrap_or_default()
}

/// A use, with the line of the op that defines the value or owns its block.
fn link(value: ValueRef) -> String {
    let origin = match value.origin() {
        Origin::Result(op) => op.line().unwrap().to_string(),
        Origin::Argument(block) => block.region().op().line().unwrap().to_string(),
        other => format!("{other:?}"),
    };
    format!("{}@{origin}", value.name())
}

fn outline_op(op: OpRef, indent: usize, out: &mut String) {
    write!(
        out,
        "{:indent$}{} {}({})",
        "",
        op.line().unwrap(),
        op.name(),
        list(op.operands().map(link))
    )
    .unwrap();
    if op.results().len() > 0 {
        write!(out, " -> {}", list(op.results().map(definition))).unwrap();
    }
    for (index, block) in op.successors().enumerate() {
        let label = block.map_or("undefined", |block| block.label());
        write!(out, " [{label} {:?}]", op.successor_operands(index)).unwrap();
    }
    out.push('\n');
    for region in op.regions() {
        writeln!(out, "{:indent$}  region", "").unwrap();
        for block in region.blocks() {
            writeln!(
                out,
                "{:indent$}  {}({}):",
                "",
                block.label(),
                list(block.arguments().map(definition))
            )
            .unwrap();
            block
                .ops()
                .for_each(|inner| outline_op(inner, indent + 4, out));
        }
    }
}

fn outline(text: &str) -> String {
    let mut out = String::new();
    for module in read(text) {
        for (_, function) in module.unwrap().functions() {
            writeln!(out, "@{}", function.name()).unwrap();
            outline_op(function.root(), 2, &mut out);
        }
    }
    out
}

#[test]
fn each_file_has_its_outline_however_it_was_saved() {
    for path in files(Path::new("tests/reading")) {
        let text = std::fs::read_to_string(&path).unwrap();
        let expected = outline(&text);
        common::snapshot(
            &format!("reading/{}", path.file_name().unwrap().display()),
            &expected,
        );
        let saved = format!(
            "\u{feff}{}",
            text.trim_end().replace('\n', " \r\n").replace("  ", "\t")
        );
        assert_eq!(outline(&saved), expected, "{path:?}");
        assert_eq!(outline(&text.replace('\n', "\r")), expected, "{path:?}");
    }
}

#[test]
fn a_mistake_says_where_it_is_and_what_was_expected() {
    let in_function = |body: &str| format!("func.func @f(%a: i32) {{\n{body}\n  return\n}}");
    let bodies = [
        "%x = memref.alloc( : memref<4xf32>",
        "%x = memref.alloc() : memref<4xf32",
        "%x = memref.alloc()) : memref<4xf32>",
        "%x = \n%y = my.op",
        "%x my.op",
        "%x = addi %a, %a",
        "%x:0 = my.op",
        "%x:4000000000 = my.op",
        "%a = arith.constant 1 : i32",
        "memref.dealloc %a :",
        "my.op \"open",
        "my.op “quoted”",
        "nonsense",
        "^bb1(%b):",
        "^bb1:\n^bb1:",
        "\"my.op\"(%a) -> ()",
        "\"my.op\"(%a) : () -> ()",
        "%x = \"my.op\"() : () -> ()",
        "\"my.op\"() (%a) : () -> ()",
    ];
    let files = [
        "func.func @f() {\n  return",
        "}",
        "Segmentation fault",
        "#a = 1\n#a = 2",
        "!t =",
        "{-# x: {} }",
    ];
    let mut out = String::new();
    for text in bodies
        .map(in_function)
        .iter()
        .map(String::as_str)
        .chain(files)
    {
        let quoted = text.lines().nth(1).unwrap_or(text);
        writeln!(out, "{quoted}\n    {}", read(text).remove(0).unwrap_err()).unwrap();
    }
    common::snapshot("reading/mistakes", out);
}

#[test]
fn a_mistake_in_one_chunk_hides_no_other() {
    let chunks =
        read("func.func @a() {\n// -----\n// only a comment\n// -----\nfunc.func private @b()");
    assert_eq!(
        chunks.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [false, true, true]
    );
    assert!(chunks[2].as_ref().unwrap().function_named("b").is_some());
}

#[test]
fn a_marker_inside_a_region_splits_nothing() {
    assert!(matches!(read("module {\n// -----\n}")[..], [Ok(_)]));
}

#[test]
fn nesting_is_checked_up_to_its_limit_on_a_small_stack_and_refused_beyond() {
    let nested = |depth: usize| {
        let (open, close) = ("scf.if %c {\n".repeat(depth - 1), "}\n".repeat(depth - 1));
        let free = "memref.dealloc %m : memref<f32>\n";
        let alloc = "%m = memref.alloc() : memref<f32>\n";
        format!("func.func @f(%c: i1) {{\n{alloc}{free}{open}{free}{close}return\n}}")
    };
    let check = move || {
        let module = read(&nested(MAX_NESTING)).remove(0).unwrap();
        assert_eq!(
            Checker::new().check(&module).unwrap().findings[0].rule,
            "double-free"
        );
        assert!(
            read(&nested(MAX_NESTING + 1))
                .remove(0)
                .unwrap_err()
                .contains("limit of 1024")
        );
        let brackets = format!("my.op {}{}", "[(<".repeat(100_000), ">)]".repeat(100_000));
        assert!(read(&brackets)[0].is_ok());
    };
    std::thread::Builder::new()
        .stack_size(2 << 20)
        .spawn(check)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn every_prefix_of_a_file_gives_findings_or_a_clear_error() {
    // Reading is cheap, so every prefix is read. They are checked for the smallest files of each language.
    const CHECKED_FILES: usize = 4;
    let checker = Checker::new();
    let mut paths = [
        files(Path::new("tests/reading")),
        files(Path::new("tests/cases")),
    ]
    .concat();
    paths.sort_by_key(|path| path.metadata().unwrap().len());
    for language in Language::ALL {
        let paths = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|end| end == language.name()));
        let texts = paths.filter_map(|path| std::fs::read_to_string(path).ok());
        let is_valid = |text: &String| {
            checker
                .read(language, Source::new("whole", text))
                .iter()
                .all(Result::is_ok)
        };
        let texts: Vec<_> = texts.filter(is_valid).take(6 * CHECKED_FILES).collect();
        assert!(!texts.is_empty(), "there is no {language:?} file");
        for (index, text) in texts.iter().enumerate() {
            for (end, _) in text.char_indices() {
                for module in checker.read(language, Source::new("prefix", &text[..end])) {
                    match module {
                        Ok(module) if index < CHECKED_FILES => {
                            drop(checker.check(&module).unwrap())
                        }
                        Ok(_) => {}
                        Err(error) => {
                            assert!(error.message.contains("expected"), "{error}");
                            assert!(text[..end].get(error.span.range()).is_some(), "{error}");
                        }
                    }
                }
            }
        }
    }
}
