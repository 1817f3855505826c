//! The direction of imports between the crate's modules, and what their code may not know: languages, checks and ops.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// A module imports only those before it.
const LAYERS: [&str; 18] = [
    "embedded", "wording", "datalog", "ir", "tables", "cfg", "facts", "lang", "input", "solve",
    "check", "query", "pass_log", "stream", "memory", "document", "report", "tbaa",
];

fn files_below(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = path.read_dir().unwrap();
    entries
        .flat_map(|it| files_below(&it.unwrap().path()))
        .collect()
}

/// Each source file of the library: its path, its top module, and its code without comments and tests.
fn sources() -> Vec<(PathBuf, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for path in files_below(&root) {
        let short = path.strip_prefix(&root).unwrap();
        let top = Path::new(short.iter().next().unwrap()).file_stem().unwrap();
        let top = top.to_str().unwrap();
        let is_code = path.extension().is_some_and(|end| end == "rs")
            && !path.to_string_lossy().ends_with("tests.rs");
        if is_code && !["cli", "python", "main", "exhaustion", "lib"].contains(&top) {
            let text = fs::read_to_string(&path).unwrap();
            let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code = before_tests
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            sources.push((
                short.into(),
                top.into(),
                code.collect::<Vec<_>>().join("\n"),
            ));
        }
    }
    assert!(sources.len() > LAYERS.len());
    sources
}

#[test]
fn a_module_imports_only_those_before_it() {
    let import = Regex::new(r"\bcrate::(\w*)").unwrap();
    let mut wrong = Vec::new();
    for (path, module, code) in sources() {
        let own = LAYERS.iter().position(|&layer| layer == module);
        let allowed = &LAYERS[..=own.unwrap_or_else(|| panic!("`{module}` is in no layer"))];
        let imported = import.captures_iter(&code).map(|found| found[1].to_owned());
        let upward = imported.filter(|name| !allowed.contains(&name.as_str()));
        wrong.extend(upward.map(|name| format!("{} imports `crate::{name}`", path.display())));
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn shared_code_never_asks_which_language_it_has() {
    let test = Regex::new(r"[=!]= Language::|Language::(Mlir|Sil|VPlan) (=>|\|)").unwrap();
    let shared = [
        "cfg", "facts", "input", "solve", "check", "pass_log", "stream", "document", "report",
    ];
    let asking: Vec<_> = sources()
        .into_iter()
        .filter(|(_, module, code)| shared.contains(&module.as_str()) && test.is_match(code))
        .map(|(path, ..)| path)
        .collect();
    assert!(asking.is_empty(), "{asking:?}");
}

/// Each string in the library's code that is one of `names`, with its file.
fn quoted(names: &BTreeSet<String>) -> Vec<String> {
    let string = Regex::new(r#""([\w.-]+)""#).unwrap();
    let mut found = BTreeSet::new();
    for (path, _, code) in sources() {
        let strings = string.captures_iter(&code).map(|it| it[1].to_owned());
        let path = path.to_string_lossy().replace('\\', "/");
        found.extend(
            strings
                .filter(|it| names.contains(it))
                .map(|it| format!("{path}: {it}")),
        );
    }
    found.into_iter().collect()
}

/// What the first group of `pattern` matches in the files under `rules/`.
fn in_rules(pattern: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    let mut found = BTreeSet::new();
    for path in files_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("rules")) {
        let text = fs::read_to_string(&path).unwrap();
        found.extend(pattern.captures_iter(&text).map(|it| it[1].to_owned()));
    }
    found
}

#[test]
fn the_library_names_no_check() {
    let checks = in_rules(r#"@check\(\s*name = "([^"]+)""#);
    assert!(checks.contains("leak"));
    assert_eq!(quoted(&checks), [""; 0]);
}

#[test]
fn the_library_names_only_the_ops_that_hold_code() {
    // A name of one word, such as SIL's `load`, cannot be told from other strings.
    let lists = in_rules(r"(?m)^names = \[([^\]]*)\]");
    let names = lists
        .iter()
        .flat_map(|list| list.split('"').skip(1).step_by(2));
    let ops: BTreeSet<_> = names
        .filter(|name| name.contains(['.', '_']))
        .map(String::from)
        .collect();
    assert!(ops.contains("memref.alloc") && ops.contains("copy_value"));
    let holders = [
        "builtin.module",
        "func.func",
        "sil_module",
        "sil_global",
        "stray_blocks",
    ];
    let mut named = quoted(&ops);
    named.retain(|it| !holders.iter().any(|op| it.ends_with(op)));
    assert_eq!(named, [""; 0]);
}
