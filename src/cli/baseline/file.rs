//! The text of a baseline. Users keep it, so every later release must read this version.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tenure::Finding;

const HEADING: &str = "tenure baseline ";
const VERSION: u32 = 1;
const COLUMNS: &str = "input function check op fingerprint shape";

/// One known finding. Its words are [escaped].
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    function: String,
    pub check: String,
    op: String,
    pub fingerprint: u64,
    pub shape: u64,
}

/// By the [escaped] name of the input, each list in order. The chunks of a file may have equal entries.
pub type Entries = BTreeMap<String, Vec<Entry>>;

impl Entry {
    pub fn of(finding: &Finding) -> Self {
        Self {
            function: format!("@{}", escaped(&finding.function)),
            check: escaped(or_blank(&finding.rule)),
            op: escaped(or_blank(&finding.op)),
            fingerprint: finding.fingerprint,
            shape: finding.shape,
        }
    }

    fn parse(line: &str) -> Option<(&str, Self)> {
        let words: Vec<_> = line.split_whitespace().collect();
        let [input, function, check, op, fingerprint, shape] = words[..] else {
            return None;
        };
        let hash = |word: &str| {
            u64::from_str_radix(word, 16)
                .ok()
                .filter(|_| word.len() == 16)
        };
        let entry = Self {
            function: function.into(),
            check: check.into(),
            op: op.into(),
            fingerprint: hash(fingerprint)?,
            shape: hash(shape)?,
        };
        Some((input, entry))
    }
}

/// No word may be empty. A block at fault has no op, and a user's check may have no name.
fn or_blank(name: &str) -> &str {
    if name.is_empty() { "-" } else { name }
}

/// The text as one word that starts no comment, with `%XX` for the bytes that are in the way of that.
pub fn escaped(text: &str) -> String {
    let mut word = String::new();
    for piece in text.split_inclusive(|_| true) {
        match piece.contains(|c: char| c.is_whitespace() || c.is_control() || "%#<".contains(c)) {
            true => word.extend(utf8_percent_encode(piece, NON_ALPHANUMERIC)),
            false => word.push_str(piece),
        }
    }
    word
}

pub fn parse(text: &str) -> Result<Entries, String> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let version = |(line, _): (&str, _)| line.strip_prefix(HEADING)?.parse::<u32>().ok();
    match lines.next().and_then(version) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => {
            return Err(format!(
                "this baseline has version {newer}, and this release reads version {VERSION}; upgrade tenure"
            ));
        }
        None if text.trim().is_empty() => {}
        _ => {
            return Err(format!(
                "this is no baseline, which would start with `{HEADING}{VERSION}`"
            ));
        }
    }
    let mut entries = Entries::new();
    for (line, number) in lines {
        let (input, entry) = Entry::parse(line)
            .ok_or_else(|| format!("line {number} of this baseline is not `{COLUMNS}`"))?;
        entries.entry(input.into()).or_default().push(entry);
    }
    entries.values_mut().for_each(|list| list.sort());
    Ok(entries)
}

pub fn text(entries: &Entries) -> String {
    let mut text = format!("{HEADING}{VERSION}\n# {COLUMNS}\n");
    for (input, list) in entries {
        for Entry {
            function,
            check,
            op,
            fingerprint,
            shape,
        } in list
        {
            let _ = writeln!(
                text,
                "{input} {function} {check} {op} {fingerprint:016x} {shape:016x}"
            );
        }
    }
    text
}

/// Replaces the file in one step, so that it is never seen or left half written.
pub fn write(path: &Path, entries: &Entries) -> io::Result<()> {
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text(entries).as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
