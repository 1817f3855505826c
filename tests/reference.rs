//! The pages of relations and effects in `docs/reference/` are made from the doc comments in `rules/`.
//!
//! To write them again: `UPDATE_REFERENCE=1 cargo test --test reference`.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use regex_lite::Regex;
use tenure::ir::Language;
use tenure::{Catalog, Checker, RelationDoc};

const ORIGIN: &str =
    "<!-- Made from rules/ by `UPDATE_REFERENCE=1 cargo test --test reference`. -->";

const RELATIONS: &str = "# Relations

Queries and rule files can rely on these relations, which keep their names and columns from release to release. This
query lists each op that frees a value, with its line:

    tenure query kernel.mlir 'frees(Op, Value), line(Op, Line)'

A rule file may also add rows to them. What an op table says of ops is on the page of [effects](effects.md), and can be
read in the same way. Every other relation is a helper of the built-in rules, and may change: `tenure explain --all`
lists those, and `tenure explain NAME` prints the documentation and the rules of any relation.
";

const EFFECTS: &str = "# Effects

An effect says what an op does. It is an input relation whose first column is the op, and an [op table](../op-tables.md)
leaves that column out. So this entry states the row `frees(Op, Value)` for each `pool.give_back`:

```toml
[[op]]
names = [\"pool.give_back\"]
effects = [\"frees(operands[0])\"]
```

A rule file can give the same row, with `frees(Op, Value) :- op(Op, \"pool.give_back\"), operand(Op, 0, Value).` This
page lists the effects that the built-in tables use. `tenure explain NAME` prints all that is documented of one.
";

/// The title of each section, and how the paths of its files begin within `rules/`.
const SUBJECTS: [(&str, &[&str]); 14] = [
    ("Lifetimes", &["core/"]),
    ("Ops, values, control flow and calls", &["schema.dl"]),
    ("Structure", &["structure/"]),
    ("Buffers and pointers", &["packs/buffers/"]),
    ("Numbers and paths", &["packs/paths/", "packs/integers/"]),
    ("Fortran", &["packs/fortran/"]),
    ("Sizes and places", &["packs/layout/"]),
    ("Reads and writes", &["packs/contents/"]),
    ("Held memory", &["packs/memory/"]),
    ("Tasks and threads", &["packs/order/"]),
    (
        "Transform handles and other consumed values",
        &["packs/handles/", "packs/consumed/"],
    ),
    ("Alias tags", &["packs/tbaa/"]),
    ("Swift SIL", &["sil/"]),
    ("VPlan", &["vplan/"]),
];

fn catalog() -> Catalog {
    Checker::new().catalog().unwrap()
}

/// The language and the name of each effect that a built-in table uses.
fn used_effects() -> BTreeSet<(&'static str, String)> {
    let effect = Regex::new(r#"["'](\w+)\("#).unwrap();
    let tables = Path::new(env!("CARGO_MANIFEST_DIR")).join("rules/tables");
    let mut used = BTreeSet::new();
    for language in Language::ALL.map(Language::name) {
        let mut pending = vec![
            tables.join(language),
            tables.join(format!("{language}.toml")),
        ];
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else if path.is_file() {
                let text = fs::read_to_string(path).unwrap();
                let names = effect.captures_iter(&text);
                used.extend(names.map(|found| (language, found[1].to_owned())));
            }
        }
    }
    used
}

/// Whether it is one of the plain facts about the text.
fn is_fact(relation: &RelationDoc) -> bool {
    let file = &relation.file;
    let is_of_structure = file.starts_with("rules/structure/") && file.ends_with("/schema.dl");
    relation.is_input && (file == "rules/schema.dl" || is_of_structure)
}

fn subject(relation: &RelationDoc, is_effect: bool) -> &'static str {
    // The shared schema's effects belong with the relations that they feed.
    if is_effect && relation.file == "rules/schema.dl" {
        return SUBJECTS[0].0;
    }
    let path = relation.file.trim_start_matches("rules/");
    let mut subjects = SUBJECTS.iter();
    let found = subjects.find(|(_, starts)| starts.iter().any(|start| path.starts_with(start)));
    found.unwrap_or_else(|| panic!("{path} has no subject")).0
}

/// A page with a table for each subject that it has relations of.
fn page(opening: &str, relations: &[(&str, &RelationDoc)]) -> String {
    let mut page = format!("{ORIGIN}\n{opening}");
    for (title, _) in SUBJECTS {
        let mut rows = String::new();
        for (_, relation) in relations.iter().filter(|(subject, _)| *subject == title) {
            let languages: Vec<_> = relation.languages.iter().map(|it| it.name()).collect();
            let languages = match relation.languages == Language::ALL {
                true => "all".into(),
                false => languages.join(", "),
            };
            let meaning = relation.summary().replace('|', "\\|");
            writeln!(
                rows,
                "| `{}` | {languages} | {meaning} |",
                relation.signature()
            )
            .unwrap();
        }
        if !rows.is_empty() {
            let head = "| relation | languages | meaning |\n| --- | --- | --- |";
            write!(page, "\n## {title}\n\n{head}\n{rows}").unwrap();
        }
    }
    page
}

#[test]
fn the_reference_pages_are_up_to_date() {
    let (catalog, used) = (catalog(), used_effects());
    let (mut relations, mut effects) = (Vec::new(), Vec::new());
    for relation in &catalog.relations {
        let is_used = |it: &Language| used.contains(&(it.name(), relation.name.clone()));
        let is_effect = relation.is_input && relation.languages.iter().any(is_used);
        if relation.is_public || is_fact(relation) {
            relations.push((subject(relation, is_effect), relation));
        }
        if is_effect {
            effects.push((subject(relation, is_effect), relation));
        }
    }
    let pages = [
        ("relations", page(RELATIONS, &relations)),
        ("effects", page(EFFECTS, &effects)),
    ];
    for (name, page) in pages {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/reference/{name}.md"));
        if std::env::var_os("UPDATE_REFERENCE").is_some() {
            fs::write(&path, &page).unwrap();
        }
        let written = fs::read_to_string(&path).unwrap_or_default();
        assert!(
            written.replace("\r\n", "\n") == page,
            "{} is stale: run `UPDATE_REFERENCE=1 cargo test --test reference`",
            path.display()
        );
    }
}

#[test]
fn every_relation_has_a_doc_comment() {
    let bare: Vec<_> = catalog()
        .relations
        .into_iter()
        .filter(|relation| relation.doc.is_empty())
        .map(|relation| relation.name)
        .collect();
    assert_eq!(bare, [""; 0]);
}

#[test]
fn every_language_has_the_public_relations() {
    let catalog = catalog();
    let public = catalog
        .relations
        .iter()
        .filter(|relation| relation.is_public && relation.languages == Language::ALL);
    let mut names: Vec<_> = public.map(|relation| relation.name.as_str()).collect();
    names.sort_unstable();
    let promised = [
        "allocates",
        "forwards",
        "frees",
        "live_at",
        "may_be_freed_at",
        "may_free",
        "must_be_freed_at",
        "must_free",
        "op",
        "reaches",
    ];
    assert_eq!(names, promised);
}
