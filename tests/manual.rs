//! Runs the commands in the manual, and compares what they print with what it shows.
//!
//! To write the output into the pages again: `UPDATE_MANUAL=1 cargo test --test manual`.
#![cfg(feature = "cli")]

mod common;

use std::path::Path;

use common::{Run, command};

const PROMPTS: [&str; 2] = ["$ tenure ", "$ cargo run --release -- "];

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

/// Follows a page in `folder`, and gives the number of commands run.
fn follow(page: &str, folder: &Path) -> usize {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(page);
    let written = std::fs::read_to_string(&path)
        .unwrap()
        .replace("\r\n", "\n");
    // Prose and fenced blocks take turns.
    let mut parts: Vec<String> = written.split("```").map(String::from).collect();
    let mut commands = 0;
    for index in (1..parts.len()).step_by(2) {
        let (kind, text) = parts[index].split_once('\n').unwrap();
        let first_line = text.lines().next().unwrap_or_default();
        if let Some(name) = file_name(&parts[index - 1]) {
            std::fs::write(folder.join(name), text).unwrap();
        } else if let Some(line) = PROMPTS
            .iter()
            .find_map(|prompt| first_line.strip_prefix(prompt))
        {
            let run = Run::of(command(&arguments(line)).current_dir(folder));
            assert!(run.status < 2, "{first_line}\n{run}");
            parts[index] = format!("{kind}\n{first_line}\n{}{}", run.stdout, run.stderr);
            commands += 1;
        }
    }
    let actual = parts.join("```");
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        std::fs::write(&path, &actual).unwrap();
    } else {
        let difference = similar::TextDiff::from_lines(&written, &actual)
            .unified_diff()
            .to_string();
        assert!(difference.is_empty(), "{page} is stale:\n{difference}");
    }
    commands
}

#[test]
fn the_guide_works_outside_the_checkout() {
    assert_eq!(
        follow("docs/guide.md", tempfile::tempdir().unwrap().path()),
        7
    );
}

#[test]
fn the_page_on_asynchrony_shows_what_its_example_prints() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(follow("docs/asynchrony.md", folder.path()), 2);
}

#[test]
fn the_page_on_memory_shows_what_its_example_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(follow("docs/memory.md", root), 2);
}

#[test]
fn the_page_on_contents_shows_what_its_example_prints() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(follow("docs/contents.md", folder.path()), 1);
}

#[test]
fn the_readme_shows_what_its_example_prints() {
    assert_eq!(
        follow("README.md", Path::new(env!("CARGO_MANIFEST_DIR"))),
        1
    );
}
