//! Runs the commands in the manual, compares what they print with what it shows, and follows its links.
//!
//! Each page gets a folder that holds `examples/`. A block after "save this as `NAME`:" is written there, and a block
//! that starts with `$ tenure` is run there.
//!
//! To write the output into the pages again: `UPDATE_MANUAL=1 cargo test --test manual`.
#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, command};
use rayon::prelude::*;
use regex_lite::Regex;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

const PROMPTS: [&str; 2] = ["$ tenure ", "$ cargo run --release -- "];
/// Ends a command that is meant to leave something unchecked.
const MEANT_TO_FAIL: &str = "# exit status 2";

/// The files in a folder of the project and below it, as paths from the project's root.
fn files(folder: &str) -> Vec<PathBuf> {
    let entries = ignore::Walk::new(Path::new(ROOT).join(folder));
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.is_file());
    files
        .map(|path| path.strip_prefix(ROOT).unwrap().into())
        .collect()
}

fn pages() -> Vec<PathBuf> {
    let mut pages = files("docs");
    pages.retain(|path| path.extension().is_some_and(|end| end == "md"));
    pages.extend(["README.md", "CHANGELOG.md"].map(PathBuf::from));
    pages
}

fn read(page: &Path) -> String {
    fs::read_to_string(Path::new(ROOT).join(page))
        .unwrap()
        .replace("\r\n", "\n")
}

/// A page without its fenced blocks.
fn prose(page: &Path) -> String {
    read(page).split("```").step_by(2).collect()
}

/// Words, and stretches in single quotes.
fn arguments(line: &str) -> Vec<&str> {
    let parts = line.split('\'').enumerate();
    parts
        .flat_map(|(index, part)| {
            if index % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        })
        .collect()
}

/// The name in a sentence that ends with "save this as `NAME`:".
fn file_name(prose: &str) -> Option<&str> {
    let (before, name) = prose.trim_end().strip_suffix("`:")?.rsplit_once('`')?;
    before.ends_with("ave this as ").then_some(name)
}

/// Follows a page, and gives the number of commands run.
fn follow(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for example in files("examples") {
        fs::create_dir_all(folder.join(example.parent().unwrap())).unwrap();
        fs::copy(Path::new(ROOT).join(&example), folder.join(&example)).unwrap();
    }
    let written = read(page);
    // Prose and fenced blocks take turns.
    let mut parts: Vec<String> = written.split("```").map(String::from).collect();
    let mut commands = 0;
    for index in (1..parts.len()).step_by(2) {
        let (kind, text) = parts[index].split_once('\n').unwrap();
        let first_line = text.lines().next().unwrap_or_default();
        if let Some(name) = file_name(&parts[index - 1]) {
            fs::write(folder.join(name), text).unwrap();
        } else if let Some(line) = PROMPTS
            .iter()
            .find_map(|prompt| first_line.strip_prefix(prompt))
        {
            let failing = line.strip_suffix(MEANT_TO_FAIL);
            let run = Run::of(command(&arguments(failing.unwrap_or(line))).current_dir(folder));
            assert_eq!(run.status == 2, failing.is_some(), "{first_line}\n{run}");
            parts[index] = format!("{kind}\n{first_line}\n{}{}", run.stdout, run.stderr);
            commands += 1;
        }
    }
    let actual = parts.join("```");
    if actual != written && std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(Path::new(ROOT).join(page), &actual).unwrap();
    } else {
        let difference = similar::TextDiff::from_lines(&written, &actual)
            .unified_diff()
            .to_string();
        assert!(difference.is_empty(), "{page:?} is stale:\n{difference}");
    }
    commands
}

/// The anchors that GitHub gives to the headings of a page.
fn anchors(page: &Path) -> Vec<String> {
    let text = prose(page).to_lowercase();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let kept = |letter: &char| letter.is_alphanumeric() || "-_".contains(*letter);
    headings
        .map(|line| line.trim_start_matches('#').trim().replace(' ', "-"))
        .map(|heading| heading.chars().filter(kept).collect())
        .collect()
}

/// The links of a page that stay within the project.
fn links(page: &Path) -> Vec<String> {
    let (code, link) = (
        Regex::new("`[^`\n]*`").unwrap(),
        Regex::new(r"\]\(([^):]+)\)").unwrap(),
    );
    let text = prose(page);
    let text = code.replace_all(&text, "");
    link.captures_iter(&text)
        .map(|found| found[1].to_owned())
        .collect()
}

#[test]
fn each_page_shows_what_its_commands_print() {
    // `tests/reference.rs` writes the pages of the reference.
    let mut written = pages();
    written.retain(|page| !page.starts_with("docs/reference"));
    written.par_iter().for_each(|page| {
        let text = read(page);
        let shown: usize = PROMPTS
            .iter()
            .map(|prompt| text.matches(prompt).count())
            .sum();
        assert_eq!(
            follow(page),
            shown,
            "each command in {page:?} must start a block"
        );
    });
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let resolves = Path::new(ROOT).join(&target).exists()
                && (anchor.is_empty() || anchors(&target).iter().any(|own| own == anchor));
            if !resolves {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_readme_links_to_each_page() {
    let linked = links(Path::new("README.md"));
    let mut missing = pages();
    missing.retain(|page| {
        !page.ends_with("README.md") && !linked.iter().any(|link| Path::new(link) == page)
    });
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn each_table_on_the_page_of_op_tables_loads() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("table.toml");
    let page = read(Path::new("docs/op-tables.md"));
    let blocks = page
        .split("```")
        .filter_map(|part| part.strip_prefix("toml\n"));
    let tables: Vec<_> = blocks.collect();
    assert!(tables.len() > 5);
    for table in tables {
        fs::write(&file, table).unwrap();
        let run = Run::of(command(&["check", "examples/kernel.mlir", "--dialect"]).arg(&file));
        assert_eq!(run.status, 1, "{table}{run}");
    }
}
