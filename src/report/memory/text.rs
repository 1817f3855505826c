//! The memory of functions, for a terminal.

use std::cmp::Reverse;

use super::{
    AND_MORE, NOTHING_NOW, change, exact, grouped, late_frees, least_in_words, parts_of_peak,
    pass_name, peak_in_words, plan_in_words, space_in_words, steps, title, uncounted_in_words,
};
use crate::memory::{Memory, MemoryPlan, SpaceUsage};
use crate::report::printable;
use crate::wording::counted;

/// Each function that holds anything. A list has its first `top` entries, but that of the passes has all.
pub fn text(functions: &[Memory], top: usize) -> String {
    let mut lines = Vec::new();
    let holding = || functions.iter().filter(|memory| !memory.is_empty());
    for memory in holding() {
        lines.push(format!(
            "{} at {}:{}",
            title(memory),
            memory.file,
            memory.line
        ));
        lines.extend(memory.spaces.iter().flat_map(|it| space(it, top)));
        lines.extend(memory.plans.iter().flat_map(|it| plan(it, top)));
        if memory.spaces.is_empty() && memory.plans.is_empty() {
            lines.push(format!("  {NOTHING_NOW}"));
        }
        lines.extend(passes(memory));
        lines.push(String::new());
    }
    let measured = counted(functions.len(), "function");
    lines.push(
        match holding()
            .filter(|it| !it.spaces.is_empty())
            .max_by_key(|it| (it.peak_bytes, Reverse(it.line)))
        {
            Some(most) => format!(
                "measured {measured}; {} holds the most, {}{}",
                title(most),
                exact(most.peak_bytes),
                if most.complete { "" } else { AND_MORE }
            ),
            None => format!("measured {measured}; none holds memory of its own"),
        },
    );
    lines
        .iter()
        .map(|line| printable(line.trim_end()) + "\n")
        .collect()
}

fn space(space: &SpaceUsage, top: usize) -> Vec<String> {
    let mut lines = vec![format!(
        "  {}: peak of {}",
        space_in_words(&space.space),
        peak_in_words(space)
    )];
    lines.extend(least_in_words(space).map(|words| format!("    {words}")));

    let held = parts_of_peak(space);
    let held = held
        .iter()
        .map(|&(bytes, name, line)| [size(bytes), name.into(), format!("line {line}")]);
    lines.extend(list("held at the peak", held, top));

    let late = late_frees(space).into_iter().filter_map(|buffer| {
        let (free, last_use) = buffer.late_free.zip(buffer.last_use)?;
        let words = format!(
            "freed on line {}, {} late; last used on line {}",
            free.at.line,
            counted(free.ops_late as usize, "op"),
            last_use.line
        );
        Some([size(buffer.bytes), buffer.name.clone(), words])
    });
    lines.extend(list("freed latest", late, top));

    let uncounted = space.uncounted.iter();
    let uncounted = uncounted.map(|it| {
        [
            format!("line {}", it.at.line),
            uncounted_in_words(it),
            String::new(),
        ]
    });
    lines.extend(list("not counted", uncounted, top));
    lines
}

fn plan(plan: &MemoryPlan, top: usize) -> Vec<String> {
    let mut lines = vec![format!(
        "  plan of {}: {}",
        space_in_words(&plan.name),
        plan_in_words(plan)
    )];
    let overlaps = plan.overlaps.iter().map(|it| {
        let words = format!(
            "read on line {}, after a write to {} on line {}",
            it.read.line, it.other, it.overwrite.line
        );
        [grouped(it.bytes), it.buffer.clone(), words]
    });
    lines.extend(list("overlaps", overlaps, top));
    lines
}

fn passes(memory: &Memory) -> Vec<String> {
    let rows = steps(memory).map(|(before, pass)| {
        let more = if pass.complete { "" } else { AND_MORE };
        let words = format!("{}, line {}{more}", pass_name(pass), pass.line);
        [grouped(pass.peak_bytes), change(before, pass), words]
    });
    let lines = list("peak after each pass", rows, usize::MAX).into_iter();
    lines.map(|line| line[2..].into()).collect()
}

fn size(bytes: Option<u64>) -> String {
    bytes.map_or("?".into(), grouped)
}

/// A heading and its first rows, in columns of which the first is flush right. With no rows, nothing.
fn list(heading: &str, mut rows: impl Iterator<Item = [String; 3]>, top: usize) -> Vec<String> {
    let shown: Vec<_> = rows.by_ref().take(top).collect();
    let more = rows.count();
    if shown.is_empty() {
        return Vec::new();
    }
    // A very long name would push every other row aside.
    let width = |column: usize| {
        shown
            .iter()
            .map(|row| row[column].chars().count().min(60))
            .max()
    };
    let (first, second) = (width(0).unwrap_or(0), width(1).unwrap_or(0));
    let mut lines = vec![format!("    {heading}:")];
    lines.extend(
        shown
            .iter()
            .map(|[a, b, c]| format!("      {a:>first$}  {b:second$}  {c}")),
    );
    lines.extend((more > 0).then(|| format!("      and {} more", grouped(more as u64))));
    lines
}
