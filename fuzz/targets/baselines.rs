#![no_main]

#[allow(dead_code, reason = "no file is written here")]
#[path = "../../src/cli/baseline/file.rs"]
mod file;

use file::{Entries, Entry};

/// What is written must be read again as it was.
fn assert_kept(entries: &Entries) {
    let text = file::text(entries);
    assert!(file::parse(&text).as_ref() == Ok(entries), "{text}");
}

// The text is taken for a baseline, and else for IR whose findings are recorded under the name in its last line.
libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(entries) = file::parse(text) {
        return assert_kept(&entries);
    }
    let faults = tenure_fuzz::check_input("input", text.as_bytes());
    let mut found: Vec<_> = faults.iter().map(|it| Entry::of(&it.finding)).collect();
    found.sort();
    if let Some(name) = text.lines().rfind(|line| !line.is_empty())
        && !found.is_empty()
    {
        assert_kept(&Entries::from([(file::escaped(name), found)]));
    }
});
