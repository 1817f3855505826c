//! Paths, folders, encodings, and inputs that are refused.

use std::io::Read;
use std::process::Stdio;

use crate::common::{command, tenure, tenure_on};
use crate::{FAULTY, Folder, LEAKY, assert_refused, places};

#[test]
fn files_as_people_save_them_give_the_same_finding() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        let text = format!("\u{feff}{}", FAULTY.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let variants = [
        ("crlf.mlir", FAULTY.replace('\n', "\r\n").into_bytes()),
        ("mark.mlir", format!("\u{feff}{FAULTY}").into_bytes()),
        ("little.mlir", utf16(u16::to_le_bytes)),
        ("big.mlir", utf16(u16::to_be_bytes)),
        (
            "latin.mlir",
            [FAULTY.as_bytes(), b"// caf\xe9 \xff\n"].concat(),
        ),
        ("tabs.mlir", FAULTY.replace(' ', "\t").into_bytes()),
        ("unended.mlir", FAULTY.trim_end().into()),
        ("UPPER.MLIR", FAULTY.into()),
        ("mes données/é, 100%.mlir", FAULTY.into()),
    ];
    for (name, bytes) in variants {
        let folder = Folder::with(&[(name, &bytes)]);
        let name = name.replace('/', std::path::MAIN_SEPARATOR_STR);
        assert_eq!(
            places(&folder.check(&[])),
            [format!("{name}:4:18 double-free")]
        );
        let piped = tenure_on(&bytes, &["check", "--format", "json", "-"]);
        assert_eq!(places(&piped), ["<stdin>:4:18 double-free"]);
    }
}

#[test]
fn only_the_ignore_files_of_the_repository_hide_files() {
    let folder = Folder::with(&[
        (".gitignore", "*\n"),
        ("repository/.git/HEAD", ""),
        ("repository/.gitignore", "[z-a]\nb.mlir\n"),
        ("repository/ir/a.ttir", LEAKY),
        ("repository/ir/b.mlir", LEAKY),
        ("loose/c.ttgir", LEAKY),
    ]);
    let run = folder.check(&["repository/ir", "loose"]);
    let found = places(&run).join(" ").replace('\\', "/");
    assert_eq!(
        found,
        "repository/ir/a.ttir:2:3 leak loose/c.ttgir:2:3 leak"
    );
    assert_eq!(run.status, 1, "{run}");
}

#[test]
#[cfg(unix)]
fn a_broken_link_is_named() {
    let folder = Folder::with(&[("a.mlir", LEAKY)]);
    std::os::unix::fs::symlink("gone.mlir", folder.0.path().join("b.mlir")).unwrap();
    for path in [".", "b.mlir"] {
        assert_refused(
            &folder.check(&[path]),
            "b.mlir: this is a broken link to gone.mlir",
        );
    }
}

#[test]
fn a_folder_is_walked_by_name_and_without_what_is_ignored() {
    let folder = Folder::with(&[
        ("b.mlir", FAULTY),
        ("a.fir", LEAKY),
        ("notes.txt", FAULTY),
        ("build/c.mlir", FAULTY),
        (".gitignore", "build/\n"),
    ]);
    assert_eq!(
        places(&folder.check(&[".", "b.mlir"])),
        ["a.fir:2:3 leak", "b.mlir:4:18 double-free"]
    );
    assert_eq!(
        places(&folder.check(&["build/c.mlir"])),
        ["build/c.mlir:4:18 double-free"]
    );
}

#[test]
fn many_files_come_out_in_the_order_given() {
    let names: Vec<_> = (0..60)
        .rev()
        .map(|number| format!("{number}.mlir"))
        .collect();
    let padding = |index: usize| {
        "func.func private @d()\n// -----\n".repeat(if index == 0 { 500 } else { 0 })
    };
    let files = names
        .iter()
        .enumerate()
        .map(|(index, name)| (name.as_str(), format!("{LEAKY}{}", padding(index))));
    let run = Folder::with(&files.collect::<Vec<_>>())
        .check(&names.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(
        places(&run),
        names
            .iter()
            .map(|name| format!("{name}:2:3 leak"))
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_bad_file_or_chunk_hides_nothing_else() {
    let chunks = format!("func.func @broken( {{\n// -----\n{LEAKY}");
    let folder = Folder::with(&[("a.mlir", chunks.as_str()), ("b.mlir", FAULTY)]);
    let run = folder.check(&["missing.mlir", "a.mlir", "b.mlir"]);
    assert_eq!(places(&run), ["a.mlir:4:3 leak", "b.mlir:4:18 double-free"]);
    assert_refused(&run, "missing.mlir");
    assert_refused(&run, "--> a.mlir:");
}

#[test]
fn what_is_not_mlir_text_is_told_how_to_become_it() {
    let llvm = b"; ModuleID = 'a.c'\ndefine void @f() {\n  ret void\n}\n".as_slice();
    let folder = Folder::with(&[
        ("a.mlir", b"ML\xefR\x0dMLIR22".as_slice()),
        ("a.ll", b"@g = global i8 0"),
        ("dump", llvm),
    ]);
    assert_refused(&folder.check(&["a.mlir"]), "mlir-opt");
    assert_refused(&folder.check(&["a.ll"]), "mlir-translate --import-llvm");
    assert_refused(&folder.check(&["dump"]), "mlir-translate --import-llvm");
}

#[test]
fn only_comments_may_stand_in_for_ir() {
    assert_eq!(tenure_on("// nothing yet\n", &["check", "-"]).status, 0);
    assert_refused(
        &tenure_on("Segmentation fault\n", &["check", "-"]),
        "expected",
    );
    assert_refused(
        &Folder::with(&[("notes.txt", FAULTY)]).check(&[]),
        "this folder has no",
    );
}

#[test]
fn the_text_tells_the_language_unless_it_is_given() {
    let sil = "sil_stage raw\n\nsil [ossa] @f : $@convention(thin) () -> () {\n\
        bb0:\n  %0 = tuple ()\n  return %0 : $()\n}\n";
    assert!(
        tenure_on(sil, &["check", "-"])
            .stderr
            .starts_with("checked 1 function")
    );
    assert_eq!(
        tenure_on(sil, &["check", "--language", "mlir", "-"]).status,
        2
    );
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let folder = Folder::with(&[("huge.mlir", FAULTY)]);
    let file = std::fs::File::options()
        .write(true)
        .open(folder.0.path().join("huge.mlir"));
    file.unwrap().set_len(3 << 30).unwrap();
    assert_refused(&folder.check(&["huge.mlir"]), "limit of 2 GiB");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let many = vec![FAULTY; 1000].join("// -----\n");
    let folder = Folder::with(&[("a.mlir", &many), ("b.mlir", &many)]);
    for path in ["a.mlir", "."] {
        let mut child = command(&["check", path]);
        let child = child
            .current_dir(folder.0.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = child.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.as_slice()),
            (Some(1), b"".as_slice())
        );
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "fish", "zsh"] {
        assert!(
            tenure(&["completions", shell])
                .stdout
                .contains("verify-diagnostics")
        );
    }
}

#[test]
fn a_syntax_error_outside_the_functions_leaves_them_checked() {
    let indented: String = FAULTY.lines().map(|line| format!("  {line}\n")).collect();
    let texts = [
        format!("#map = affine_map<(d0) -> (d0>\n{FAULTY}"),
        format!("module attributes {{x = (}} {{\n{indented}}}\n"),
        format!("?map = 1\nmodule {{\n{FAULTY}}}\n"),
    ];
    for (text, place) in texts.iter().zip(["5:18", "5:20", "6:18"]) {
        let run = tenure_on(text, &["check", "--format", "json", "-"]);
        assert_eq!(run.status, 2, "{run}");
        assert_eq!(places(&run), [format!("<stdin>:{place} double-free")]);
        assert!(run.stderr.contains("1 part could not be checked"), "{run}");
    }
}

#[test]
fn a_function_that_a_syntax_error_hides_may_free_what_it_is_given() {
    let text = "?unc.func @release(%a: memref<f32>) {
  memref.dealloc %a : memref<f32>
  return
}
func.func @caller() {
  %a = memref.alloc() : memref<f32>
  call @release(%a) : (memref<f32>) -> ()
  return
}
";
    let run = tenure_on(text, &["check", "--format", "json", "-"]);
    assert_eq!((run.status, &*run.stdout), (2, ""), "{run}");
    assert!(run.stderr.contains("followed 0 of 1 allocation"), "{run}");
}

#[test]
fn swift_declarations_outlast_a_syntax_error_beside_them() {
    let text = "import Builtin )
typealias Size = Builtin.Word
sil @f : $@convention(thin) (Builtin.Word) -> Size {
bb0(%0 : $Builtin.Word):
  debug_value %9
  return %0 : $Size
}
";
    let run = tenure_on(text, &["check", "--format", "json", "-"]);
    assert_eq!(places(&run), ["<stdin>:5:15 undefined-value"]);
    assert!(run.stderr.contains("1 part could not be checked"), "{run}");
}

#[test]
fn a_file_is_checked_once_however_its_path_is_spelled() {
    let folder = Folder::with(&[("in/a.mlir", LEAKY)]);
    let absolute = folder.0.path().join("in/a.mlir");
    let run = folder.check(&["in/a.mlir", absolute.to_str().unwrap(), "in/../in"]);
    assert_eq!(places(&run), ["in/a.mlir:2:3 leak"]);
}

#[test]
fn a_closed_pipe_does_not_cost_the_summary() {
    let folder = Folder::with(&[("a.mlir", vec![FAULTY; 1000].join("// -----\n"))]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = command(&["check", "a.mlir", "--summary", "sum.json"]);
    let run = crate::Run::of(check.current_dir(folder.0.path()).stdout(writer));
    assert_eq!(run.status, 1, "{run}");
    let summary = std::fs::read_to_string(folder.0.path().join("sum.json")).unwrap();
    assert!(summary.starts_with(r#"{"functions":1000,"#), "{summary}");
}

#[test]
fn every_command_answers_for_the_functions_beside_a_syntax_error() {
    let commands: [&[&str]; 5] = [
        &["query", "-", "frees"],
        &["why", "-", "double-free"],
        &["graph", "-", "--format", "dot"],
        &["liveness", "-"],
        &["memory", "-"],
    ];
    let in_function = "func.func @broken() {\n  %x = (\n}\n";
    let banner = "// -----// IR Dump After A //----- //\n";
    for command in commands {
        for (start, broken) in [
            ("", in_function),
            ("", "#alias = (\n"),
            (banner, in_function),
        ] {
            let whole = tenure_on(format!("{start}{FAULTY}"), command);
            let run = tenure_on(format!("{start}{FAULTY}{broken}"), command);
            assert_refused(&run, "error: ");
            assert!(
                !run.stdout.is_empty() && run.stdout == whole.stdout,
                "{run}{whole}"
            );
        }
    }
}

#[test]
fn the_facts_of_a_chunk_go_to_the_folder_with_its_number() {
    let chunks = [
        "func.func @broken( {\n",
        "#a = (\n",
        &format!("{FAULTY}#b = (\n"),
        LEAKY,
    ];
    let folder = Folder::with(&[("a.mlir", chunks.join("// -----\n"))]);
    let run = folder.run(&["facts", "a.mlir", "-D", "out", "--relation", "frees"]);
    assert_eq!(run.status, 2);
    let rows = |number| {
        let path = folder.0.path().join(format!("out/{number}/frees.facts"));
        std::fs::read_to_string(path).unwrap().lines().count()
    };
    assert_eq!([3, 4].map(rows), [2, 0]);
}
