//! What a pass did to a function. Passes renumber values and blocks, which is no change.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::check::ChangedLine;
use crate::ir::{Function, OpId, scan};
use crate::lang::log::{is_in_string, without_comment};
use crate::solve::Finding;

/// A change of so few lines is shown whole. Of a larger one, at most twice as many are picked.
const FEW_LINES: usize = 8;
const LONGEST_LINE: usize = 160;

pub(super) struct Changes {
    lines: Vec<ChangedLine>,
    /// The changed lines that mention each value, by its name in the later dump.
    mentions: FxHashMap<String, Vec<usize>>,
}

/// A line without its indentation, comment and location.
fn code(line: &str) -> &str {
    let line = without_comment(line);
    let ends = [" loc(", ", loc \"", ", scope "].map(|start| {
        let mut found = line.match_indices(start).map(|(at, _)| at);
        found.find(|&at| !is_in_string(&line[..at]))
    });
    line[..ends.into_iter().flatten().min().unwrap_or(line.len())].trim()
}

/// The names of the values that a line mentions.
fn names(line: &str) -> impl Iterator<Item = &str> {
    line.match_indices('%').map(|(at, _)| {
        let is_outside = |c: char| !(c.is_alphanumeric() || "_.$".contains(c));
        let len = line[at + 1..]
            .find(is_outside)
            .unwrap_or(line.len() - at - 1);
        &line[at..=at + len]
    })
}

/// What is left of a line when the numbers of its values and blocks are taken out.
pub(super) fn shape(line: &str) -> String {
    // The number of an alias stays, since a pass may do no more than to give an op another tag or map.
    let words = scan::tokens(code(line)).map(|token| match token.text.starts_with(['#', '!']) {
        true => token.text,
        false => scan::stem(token.text),
    });
    words.flat_map(|word| [word, " "]).collect()
}

impl Changes {
    pub(super) fn between(old: &Function, new: &Function) -> Self {
        let renumbered = Self::by_key(old, new, |line| shape(line).into());
        // A pass may do no more than to swap one numbered value for another.
        match renumbered.lines.is_empty() {
            true => Self::by_key(old, new, |line| code(line).into()),
            false => renumbered,
        }
    }

    fn by_key(old: &Function, new: &Function, key: fn(&str) -> Cow<'_, str>) -> Self {
        let [old, new] = [old, new].map(|function| {
            let first = function
                .source
                .line_column(function[OpId::ROOT].span.start)
                .line;
            let lines = (first..).zip(function.whole_text().lines());
            lines
                .filter(|(_, line)| !line.trim_start().starts_with("//") && !line.trim().is_empty())
                .collect::<Vec<_>>()
        });
        let [old_keys, new_keys] =
            [&old, &new].map(|lines| lines.iter().map(|(_, line)| key(line)).collect::<Vec<_>>());
        let mut renamed = FxHashMap::default();
        let mut changed = Vec::new();
        for step in capture_diff_slices(Algorithm::Myers, &old_keys, &new_keys) {
            let (tag, before, after) = step.as_tag_tuple();
            if tag == DiffTag::Equal {
                for ((_, before), (_, after)) in old[before].iter().zip(&new[after]) {
                    renamed.extend(names(code(before)).zip(names(code(after))));
                }
            } else {
                changed.extend(old[before].iter().map(|line| (false, line)));
                changed.extend(new[after].iter().map(|line| (true, line)));
            }
        }
        let mut mentions: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        let lines = changed
            .into_iter()
            .enumerate()
            .map(|(index, (added, &(line, text)))| {
                let text = code(text);
                for name in names(text) {
                    let name = if added {
                        name
                    } else {
                        renamed.get(name).unwrap_or(&name)
                    };
                    mentions.entry(name.into()).or_default().push(index);
                }
                let shown = &text[..text.floor_char_boundary(LONGEST_LINE)];
                let text = format!("{shown}{}", if shown == text { "" } else { "..." });
                ChangedLine { added, line, text }
            });
        Self {
            lines: lines.collect(),
            mentions,
        }
    }

    /// The lines to show with a finding, and how many others there are.
    pub(super) fn bearing_on(&self, finding: &Finding) -> (Vec<ChangedLine>, usize) {
        let notes = finding.notes.iter().map(|note| &note.location);
        let involved = notes.chain([&finding.location]).flat_map(|location| {
            let text = location.source.text();
            let marked = text
                .get(location.span.range())
                .filter(|marked| marked.contains('%'));
            names(marked.unwrap_or_else(|| {
                code(&text[location.source.line_around(location.span.start).range()])
            }))
        });
        let mentions = involved.filter_map(|name| self.mentions.get(name));
        let picked: FxHashSet<_> = mentions
            .flat_map(|lines| lines.iter().copied().take(2 * FEW_LINES))
            .collect();
        let mut picked: Vec<_> = picked.into_iter().collect();
        if picked.is_empty() || self.lines.len() <= FEW_LINES {
            picked = (0..self.lines.len().min(FEW_LINES)).collect();
        }
        picked.sort_unstable();
        picked.truncate(2 * FEW_LINES);
        let lines = picked.iter().map(|&index| self.lines[index].clone());
        (lines.collect(), self.lines.len() - picked.len())
    }
}
